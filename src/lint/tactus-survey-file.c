/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-survey-file.h"

#include <string.h>

#include "lint/tactus-listing.h"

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
