/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-survey-file.h"

#include <string.h>

#include "lint/tactus-listing.h"

G_DEFINE_FINAL_TYPE (TactusSurveyItem, tactus_survey_item, G_TYPE_OBJECT)

static void
add_finding (TactusSurveyFile *self, guint first_chart, const TactusListedFinding *listed)
{
  const TactusFinding *finding = listed->finding;
  g_autofree char *where = tactus_finding_describe_place (finding);
  TactusSurveyFinding kept = {
    .rule = finding->rule,
    .severity = finding->severity,
    .chart = finding->chart - first_chart,
    .place = finding->place,
    .message = g_string_chunk_insert_const (self->texts, listed->message),
    .where = g_string_chunk_insert (self->texts, where),
  };

  g_array_append_val (self->findings, kept);
}

static char *
name_within (const char *folder, const char *path)
{
  g_autoptr (GFile) parent = g_file_new_for_path (folder);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *relative = g_file_get_relative_path (parent, file);

  return g_filename_display_name (relative != NULL ? relative : path);
}

/* The message names the file, as the list does already. */
static char *
describe_failure (const TactusLintResult *result)
{
  g_autofree char *path = g_filename_display_name (result->path);
  const char *message = result->error->message;

  if (g_str_has_prefix (message, path))
    {
      message += strlen (path);
      message += strspn (message, ": ");
    }

  return g_utf8_make_valid (message, -1);
}

TactusSurveyFile *
tactus_survey_file_new (const char *folder, const TactusLintResult *result)
{
  TactusSurveyFile *self = g_atomic_rc_box_new0 (TactusSurveyFile);
  g_autoptr (GArray) listing = tactus_listing_new (result);

  self->path = g_strdup (result->path);
  self->name = name_within (folder, result->path);
  self->failure = result->error != NULL ? describe_failure (result) : NULL;
  self->findings = g_array_new (FALSE, FALSE, sizeof (TactusSurveyFinding));
  self->texts = g_string_chunk_new (512);

  self->n_safe = tactus_lint_result_count_fixable (result);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    for (guint i = 0; i < listing->len; i++)
      if (g_array_index (listing, TactusListedFinding, i).finding->severity == severity)
        add_finding (self, result->chart, &g_array_index (listing, TactusListedFinding, i));

  return self;
}

TactusSurveyFile *
tactus_survey_file_ref (const TactusSurveyFile *self)
{
  return g_atomic_rc_box_acquire ((TactusSurveyFile *) self);
}

static void
file_clear (gpointer data)
{
  TactusSurveyFile *self = data;

  g_free (self->path);
  g_free (self->name);
  g_free (self->failure);
  g_array_unref (self->findings);
  g_string_chunk_free (self->texts);
}

void
tactus_survey_file_unref (TactusSurveyFile *self)
{
  g_atomic_rc_box_release_full (self, file_clear);
}

static guint
rate_likeness (const TactusSurveyFinding *old, const TactusFinding *finding)
{
  gboolean is_there =
      !tactus_place_has_position (&old->place) || !tactus_place_has_position (&finding->place)
      || tactus_position_compare (old->place.key.position, finding->place.key.position) == 0;

  return 1 + (old->place.index == finding->place.index)
         + 2 * g_str_equal (old->message, finding->message) + 4 * is_there;
}

gboolean
tactus_survey_finding_find_again (const TactusSurveyFinding *self,
                                  const TactusReport *report,
                                  guint chart,
                                  guint *index)
{
  guint best = 0;

  for (guint i = 0; i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);
      guint likeness = finding->chart == chart && finding->rule == self->rule
                           ? rate_likeness (self, finding)
                           : 0;

      if (likeness > best)
        {
          best = likeness;
          *index = i;
        }
    }

  return best > 0;
}

gboolean
tactus_survey_filter_passes (const TactusSurveyFilter *filter, const TactusSurveyFinding *finding)
{
  return !filter->hides[finding->severity]
         && (filter->rule == NULL || g_str_equal (filter->rule, finding->rule->name));
}

static void
tactus_survey_item_finalize (GObject *object)
{
  tactus_survey_file_unref (TACTUS_SURVEY_ITEM (object)->file);

  G_OBJECT_CLASS (tactus_survey_item_parent_class)->finalize (object);
}

static void
tactus_survey_item_class_init (TactusSurveyItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_survey_item_finalize;
}

static void
tactus_survey_item_init (TactusSurveyItem *self)
{
}

static TactusSurveyItem *
item_new (const TactusSurveyFile *file, const TactusSurveyFinding *finding)
{
  TactusSurveyItem *self = g_object_new (TACTUS_TYPE_SURVEY_ITEM, NULL);

  self->file = tactus_survey_file_ref (file);
  self->finding = finding;

  return self;
}

TactusSurveyItem *
tactus_survey_item_new (const TactusSurveyFile *file, const TactusSurveyFilter *filter)
{
  g_autoptr (TactusSurveyItem) self = item_new (file, NULL);
  gboolean is_shown =
      file->failure != NULL && !filter->hides[TACTUS_SEVERITY_ERROR] && filter->rule == NULL;

  self->filter = *filter;

  for (guint i = 0; i < file->findings->len; i++)
    {
      const TactusSurveyFinding *finding = &g_array_index (file->findings, TactusSurveyFinding, i);

      if (tactus_survey_filter_passes (filter, finding))
        {
          self->counts[finding->severity]++;
          is_shown = TRUE;
        }
    }

  return is_shown ? g_steal_pointer (&self) : NULL;
}

/* A view asks for this list just to see whether there is one, so it makes items only on demand. */
#define TACTUS_TYPE_SURVEY_FINDINGS (tactus_survey_findings_get_type ())
G_DECLARE_FINAL_TYPE (TactusSurveyFindings,
                      tactus_survey_findings,
                      TACTUS,
                      SURVEY_FINDINGS,
                      GObject)

struct _TactusSurveyFindings
{
  GObject parent_instance;
  TactusSurveyFile *file;
  GPtrArray *shown;
};

static GType
get_item_type (GListModel *model)
{
  return TACTUS_TYPE_SURVEY_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return TACTUS_SURVEY_FINDINGS (model)->shown->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  TactusSurveyFindings *self = TACTUS_SURVEY_FINDINGS (model);

  return index < self->shown->len ? item_new (self->file, self->shown->pdata[index]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TactusSurveyFindings,
                               tactus_survey_findings,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
tactus_survey_findings_finalize (GObject *object)
{
  tactus_survey_file_unref (TACTUS_SURVEY_FINDINGS (object)->file);
  g_ptr_array_unref (TACTUS_SURVEY_FINDINGS (object)->shown);

  G_OBJECT_CLASS (tactus_survey_findings_parent_class)->finalize (object);
}

static void
tactus_survey_findings_class_init (TactusSurveyFindingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_survey_findings_finalize;
}

static void
tactus_survey_findings_init (TactusSurveyFindings *self)
{
  self->shown = g_ptr_array_new ();
}

GListModel *
tactus_survey_item_list_findings (TactusSurveyItem *self)
{
  GArray *findings = self->file->findings;
  TactusSurveyFindings *list;

  if (self->finding != NULL || findings->len == 0)
    return NULL;

  list = g_object_new (TACTUS_TYPE_SURVEY_FINDINGS, NULL);
  list->file = tactus_survey_file_ref (self->file);

  for (guint i = 0; i < findings->len; i++)
    if (tactus_survey_filter_passes (&self->filter,
                                     &g_array_index (findings, TactusSurveyFinding, i)))
      g_ptr_array_add (list->shown, &g_array_index (findings, TactusSurveyFinding, i));

  return G_LIST_MODEL (list);
}
