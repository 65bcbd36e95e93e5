/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-survey.h"

#include <string.h>

#include "formats/tactus-file.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static void
count_rule (TactusSurvey *self, const TactusRule *rule)
{
  guint i = 0;

  while (i < self->rules->len
         && !g_str_equal (g_array_index (self->rules, TactusRuleCount, i).rule->name, rule->name))
    i++;

  if (i == self->rules->len)
    g_array_append_val (self->rules, ((TactusRuleCount){ .rule = rule }));

  g_array_index (self->rules, TactusRuleCount, i).count++;
}

static void
add_result (const TactusLintResult *result, gpointer data)
{
  TactusSurvey *self = data;
  TactusSurveyFile *file = tactus_survey_file_new (self->folder, result);

  g_atomic_int_set (&self->n_files, (int) result->n_files);
  g_atomic_int_inc (&self->n_done);
  self->n_failed += result->error != NULL;
  self->n_changed += result->n_fixed > 0;
  self->n_fixable += file->n_safe > 0;
  if (result->report != NULL)
    self->targets |=
        tactus_targets_for_family (self->options.targets, result->report->song->family);

  for (guint i = 0; i < file->findings->len; i++)
    {
      const TactusSurveyFinding *finding = &g_array_index (file->findings, TactusSurveyFinding, i);

      self->counts[finding->severity]++;
      count_rule (self, finding->rule);
    }

  if (file->findings->len > 0 || file->failure != NULL)
    g_ptr_array_add (self->files, file);
  else
    tactus_survey_file_unref (file);
}

static int
compare_rule_counts (gconstpointer a, gconstpointer b)
{
  return COMPARE (((const TactusRuleCount *) b)->count, ((const TactusRuleCount *) a)->count);
}

static void
survey_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TactusSurvey *self = data;

  tactus_lint_library ((const char *const *) self->paths, &self->options, add_result, self);
  g_array_sort (self->rules, compare_rule_counts);
  g_task_return_boolean (task, TRUE);
}

TactusSurvey *
tactus_survey_start (const char *folder,
                     const char *const *to_fix,
                     TactusTargets targets,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  TactusSurvey *self = g_atomic_rc_box_new0 (TactusSurvey);

  self->files = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_survey_file_unref);
  self->rules = g_array_new (FALSE, FALSE, sizeof (TactusRuleCount));
  self->folder = g_strdup (folder);
  self->paths = g_strdupv (to_fix != NULL ? (GStrv) to_fix : (char *[]){ self->folder, NULL });
  self->options = (TactusLibraryOptions){
    .flags = to_fix != NULL ? TACTUS_LINT_FIX : 0,
    .targets = targets,
    .cancellable = cancellable,
  };

  g_task_set_task_data (task, tactus_survey_ref (self), (GDestroyNotify) tactus_survey_unref);
  g_task_run_in_thread (task, survey_worker);

  return self;
}

TactusSurvey *
tactus_survey_ref (TactusSurvey *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
survey_clear (gpointer data)
{
  TactusSurvey *self = data;

  g_ptr_array_unref (self->files);
  g_array_unref (self->rules);
  g_free (self->folder);
  g_strfreev (self->paths);
}

void
tactus_survey_unref (TactusSurvey *self)
{
  g_atomic_rc_box_release_full (self, survey_clear);
}

static int
compare_items (gconstpointer first, gconstpointer second)
{
  const TactusSurveyItem *a = *(TactusSurveyItem *const *) first;
  const TactusSurveyItem *b = *(TactusSurveyItem *const *) second;
  int order = COMPARE (b->file->failure != NULL, a->file->failure != NULL);

  for (guint i = 0; order == 0 && i < TACTUS_N_SEVERITIES; i++)
    order = COMPARE (b->counts[i], a->counts[i]);

  return order != 0 ? order : strcmp (a->file->name, b->file->name);
}

GPtrArray *
tactus_survey_list_files (const TactusSurvey *self, const TactusSurveyFilter *filter)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->files->len; i++)
    {
      TactusSurveyItem *item = tactus_survey_item_new (self->files->pdata[i], filter);

      if (item != NULL)
        g_ptr_array_add (items, item);
    }

  g_ptr_array_sort (items, compare_items);

  return items;
}

/* Links can give a file many paths. Only files of the same name are looked up on the disk. */
static gboolean
is_among (const char *path, const char *const *others)
{
  g_autofree char *name = g_path_get_basename (path);

  for (; *others != NULL; others++)
    if (g_str_has_suffix (*others, name) && tactus_file_is_same (path, *others))
      return TRUE;

  return FALSE;
}

GStrv
tactus_survey_list_fixable (const TactusSurvey *self, const char *const *spared, guint *n_spared)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  *n_spared = 0;

  for (guint i = 0; i < self->files->len; i++)
    {
      const TactusSurveyFile *file = self->files->pdata[i];

      if (file->n_safe > 0 && is_among (file->path, spared))
        ++*n_spared;
      else if (file->n_safe > 0)
        g_strv_builder_add (paths, file->path);
    }

  return g_strv_builder_end (paths);
}
