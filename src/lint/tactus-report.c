/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-report.h"

#include "formats/tja/tactus-tja-text.h"
#include "lint/tactus-check.h"
#include "lint/tactus-ignored.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-sorted.h"

static void
check_group (TactusCheck *check,
             const TactusRuleGroup *group,
             GStrv ignored,
             GCancellable *cancellable)
{
  for (check->rule = group->rules;
       check->rule->name != NULL && !g_cancellable_is_cancelled (cancellable); check->rule++)
    if ((check->rule->targets == 0 || (check->rule->targets & check->targets))
        && !g_strv_contains ((const char *const *) ignored, check->rule->name)
        && (check->options->only == NULL
            || g_strv_contains (check->options->only, check->rule->name)))
      check->rule->check (check);
}

/* Fixes leave a converted chart alone, so another is better if there is one. */
static guint
find_speaker (const TactusSong *song, const TactusLintOptions *options)
{
  guint speaker = G_MAXUINT;

  for (guint i = 0; i < song->charts->len; i++)
    if (tactus_lint_options_want (options, i) && !tactus_song_get_chart (song, i)->converted)
      return i;
    else if (tactus_lint_options_want (options, i))
      speaker = MIN (speaker, i);

  return speaker;
}

static void
check_chart (TactusReport *self,
             guint chart,
             const TactusLintOptions *options,
             TactusSoundFolder *folder,
             GStrv ignored,
             GHashTable *audio,
             GCancellable *cancellable)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->song, chart);
  TactusCheck check = {
    .song = self->song,
    .chart_index = chart,
    .chart = map->chart,
    .map = map,
    .folder = folder,
    .analyses = options->analyses,
    .targets = tactus_targets_for_family (options->targets, self->song->family),
    .options = options,
    .speaks_for_song = chart == find_speaker (self->song, options),
    .findings = self->findings,
    .audio = audio,
  };

  for (const TactusRuleGroup *group = tactus_rule_groups; group->title != NULL; group++)
    if (group->family == self->song->family)
      check_group (&check, group, ignored, cancellable);

  g_clear_pointer (&check.survey, tactus_keys_survey_free);
}

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  return tactus_finding_compare (*(TactusFinding *const *) a, *(TactusFinding *const *) b);
}

static void
add_finding (TactusReport *self, TactusFinding *finding)
{
  g_ptr_array_add (self->findings, finding);
  self->counts[finding->severity]++;
  self->n_safe += tactus_finding_get_safe_fix (finding) != NULL;
}

/* Paths share their common measures, so a rule that walks each of them repeats itself. */
static void
sort_without_repeats (TactusReport *self)
{
  gsize length;
  g_autofree gpointer *all = NULL;
  TactusFinding *kept = NULL;

  g_ptr_array_sort (self->findings, compare_findings);
  all = g_ptr_array_steal (self->findings, &length);

  for (gsize i = 0; i < length; i++)
    if (kept != NULL && tactus_finding_compare (kept, all[i]) == 0)
      tactus_finding_free (all[i]);
    else
      {
        kept = all[i];
        add_finding (self, kept);
      }
}

static gsize
find_offset (const TactusTjaText *text, guint chart, const TactusPlace *place)
{
  if (place->kind == TACTUS_PLACE_TRAILER)
    return tactus_tja_text_find_field (text, chart + 1, place->index);
  if (place->kind == TACTUS_PLACE_EVENT)
    return tactus_tja_text_find_event (text, chart, place->key.position.measure, place->index);
  if (tactus_place_has_position (place))
    return tactus_tja_text_find_position (text, chart, place->key.position);

  return tactus_tja_text_find_field (text, chart, place->index);
}

static void
find_lines (TactusReport *self)
{
  g_autoptr (TactusTjaText) text = tactus_tja_text_new (self->song);

  for (guint i = 0; i < self->findings->len; i++)
    {
      TactusFinding *finding = g_ptr_array_index (self->findings, i);

      finding->line =
          tactus_tja_text_get_line (text, find_offset (text, finding->chart, &finding->place));
    }
}

TactusReport *
tactus_report_new (const TactusSong *song,
                   const TactusLintOptions *options,
                   GCancellable *cancellable)
{
  const TactusLintOptions *chosen = options != NULL ? options : &(TactusLintOptions){ 0 };
  g_autoptr (TactusReport) self = g_atomic_rc_box_new0 (TactusReport);
  g_auto (GStrv) ignored = tactus_ignored_list (song);
  g_autoptr (TactusSoundFolder) sounds =
      chosen->sounds != NULL   ? tactus_sound_folder_ref (chosen->sounds)
      : chosen->folder != NULL ? tactus_sound_folder_new_for_song (chosen->folder, song)
                               : NULL;
  g_autoptr (GHashTable) audio = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  self->song = tactus_song_ref (song);
  self->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_finding_free);

  for (guint i = 0; i < song->charts->len; i++)
    {
      if (tactus_lint_options_want (chosen, i))
        check_chart (self, i, chosen, sounds, ignored, audio, cancellable);
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
    }

  sort_without_repeats (self);
  if (song->family == TACTUS_FAMILY_TAIKO && self->findings->len > 0)
    find_lines (self);

  return g_steal_pointer (&self);
}

TactusReport *
tactus_report_new_part (const TactusReport *whole, guint chart)
{
  TactusReport *self = g_atomic_rc_box_new0 (TactusReport);

  self->song = tactus_song_ref (whole->song);
  self->findings = g_ptr_array_new ();
  self->whole = tactus_report_ref (whole);

  for (guint i = 0; i < whole->findings->len; i++)
    {
      TactusFinding *finding = g_ptr_array_index (whole->findings, i);

      if (finding->chart == chart)
        add_finding (self, finding);
    }

  return self;
}

TactusReport *
tactus_report_ref (const TactusReport *self)
{
  return g_atomic_rc_box_acquire ((TactusReport *) self);
}

static void
report_clear (gpointer data)
{
  TactusReport *self = data;

  g_ptr_array_unref (self->findings);
  tactus_song_unref (self->song);
  g_clear_pointer (&self->whole, tactus_report_unref);
}

void
tactus_report_unref (TactusReport *self)
{
  g_atomic_rc_box_release_full (self, report_clear);
}

static gboolean
is_in_earlier_measure (gconstpointer element, gconstpointer key)
{
  const TactusFinding *finding = *(TactusFinding *const *) element;
  const TactusFinding *other = key;

  return finding->chart != other->chart
             ? finding->chart < other->chart
             : finding->place.key.position.measure < other->place.key.position.measure;
}

guint
tactus_report_find_measure (const TactusReport *self, guint chart, guint measure)
{
  TactusFinding first = { .chart = chart, .place.key.position.measure = measure };

  return tactus_bisect (self->findings->pdata, self->findings->len, sizeof (gpointer),
                        is_in_earlier_measure, &first);
}

/* An edit nearby may have given it another index, so that does not count. */
guint
tactus_report_find (const TactusReport *self, const TactusFinding *finding)
{
  guint measure = finding->place.key.position.measure;
  guint end = tactus_report_find_measure (self, finding->chart, measure + 1);
  guint found = TACTUS_NO_FINDING;

  for (guint i = tactus_report_find_measure (self, finding->chart, measure); i < end; i++)
    {
      const TactusFinding *other = tactus_report_get_finding (self, i);
      TactusFinding moved = *finding;

      if (other->rule != finding->rule)
        continue;
      if (tactus_finding_compare (other, finding) == 0)
        return i;

      moved.place.index = other->place.index;
      if (found == TACTUS_NO_FINDING && tactus_finding_compare (other, &moved) == 0)
        found = i;
    }

  return found;
}
