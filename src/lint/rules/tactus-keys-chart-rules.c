/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "edit/keys/tactus-chart-edit.h"
#include "edit/keys/tactus-sound-edit.h"
#include "edit/tactus-field-edit.h"
#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-columns.h"
#include "model/tactus-members.h"
#include "model/tactus-number.h"
#include "model/tactus-port-names.h"

#define MAX_LEVEL 20
#define MAX_NOTES 32768
#define MAX_CABINET_SOUNDS 2047
#define MAX_SOUNDS 65535
#define MAX_TITLE_BYTES 32

static const TactusMode *
get_mode (const TactusCheck *check)
{
  return tactus_song_get_mode (check->song, check->chart_index);
}

static const char *
get_text (const TactusCheck *check, const char *member)
{
  return tactus_song_get_text (check->song, check->chart_index, member);
}

/* The name that the chart will be saved under. */
static char *
dup_file_name (const TactusCheck *check)
{
  const GPtrArray *paths = check->options->save_paths;

  if (paths != NULL && paths->pdata[check->chart_index] != NULL)
    return g_filename_display_basename (paths->pdata[check->chart_index]);
  if (check->chart->origin != NULL || check->chart->file_name == NULL)
    return tactus_song_name_chart_file (check->song, check->chart_index);

  return g_filename_display_name (check->chart->file_name);
}

static gboolean
adopt_mode (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_set_mode (draft, fix->finding->chart, tactus_mode_find (fix->text));

  return TRUE;
}

static void
offer_fitting_mode (TactusFinding *finding)
{
  const TactusMode *mode =
      tactus_mode_for_columns (tactus_song_count_columns (finding->song, finding->chart));
  g_autofree char *title = NULL;

  if (mode == NULL || !tactus_port_has_mode (mode))
    return;

  title = g_strdup_printf (_ ("Put Its Lanes on Those of %s"), mode->name);
  tactus_finding_add_fix (finding, title, FALSE, adopt_mode, mode->hint);
}

static void
check_mode (TactusCheck *check)
{
  const TactusMode *mode = get_mode (check);
  const char *hint = get_text (check, "mode_hint");
  TactusPlace place = tactus_check_at_field (check, "mode_hint");

  if (mode == NULL)
    offer_fitting_mode (tactus_check_report (
        check, place,
        _ ("“%s” is none of EZ2’s modes, so EZ2PORT cannot play this chart and "
           "its notes are not checked."),
        hint != NULL ? hint : "?"));
  else if (!tactus_port_has_mode (mode))
    tactus_check_report (check, place, _ ("EZ2PORT has no %s mode, so it cannot play this chart."),
                         mode->name);
}

static gboolean
set_mode (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_song_set_text (tactus_draft_get_song (draft), fix->finding->chart, "mode_hint",
                               fix->text, error);
}

static gboolean
set_tier (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_song_set_text (tactus_draft_get_song (draft), fix->finding->chart, "x_tier",
                               fix->text, error);
}

static gboolean
set_chart_name (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_song_set_text (tactus_draft_get_song (draft), fix->finding->chart, "chart_name",
                               fix->text, error);
}

static void
offer_tier_as_name (TactusFinding *finding)
{
  const char *name = tactus_tiers[tactus_song_get_tier (finding->song, finding->chart)].name;
  g_autofree char *title = g_strdup_printf (_ ("Name the Chart “%s”"), name);

  tactus_finding_add_fix (finding, title, FALSE, set_chart_name, name);
}

static void
check_mode_keyword (TactusCheck *check)
{
  const TactusMode *mode = get_mode (check);
  g_autofree char *file_name = dup_file_name (check);
  const TactusMode *read = tactus_port_find_mode (get_text (check, "chart_name"), file_name);
  const TactusMode *by_file = tactus_port_find_mode (NULL, file_name);
  g_autofree char *title = NULL;
  TactusFinding *finding;

  if (mode == NULL || !tactus_port_has_mode (mode) || read == NULL || read == mode)
    return;

  finding = tactus_check_report (
      check, tactus_check_at_field (check, "mode_hint"),
      _ ("The chart is %s, but EZ2PORT’s bmson importer goes by a word in “%s” and takes it for "
         "%s."),
      mode->name, by_file == read ? file_name : get_text (check, "chart_name"), read->name);
  if (by_file == NULL || by_file == mode)
    offer_tier_as_name (finding);

  title = g_strdup_printf (_ ("Change the Mode to %s"), read->name);
  tactus_finding_add_fix (finding, title, FALSE, set_mode, read->hint);
}

static void
check_tier_keyword (TactusCheck *check)
{
  int tier = tactus_tier_find (get_text (check, "x_tier"));
  g_autofree char *file_name = dup_file_name (check);
  TactusTier read = tactus_port_find_tier (get_text (check, "chart_name"), file_name);
  g_autofree char *title = NULL;
  TactusFinding *finding;

  if (get_mode (check) == NULL || tier < 0 || (int) read == tier)
    return;

  finding = tactus_check_report (check, tactus_check_at_field (check, "x_tier"),
                                 _ ("The chart is %s, but EZ2PORT’s bmson importer goes by its "
                                    "name and its file’s, and takes it for %s."),
                                 tactus_tiers[tier].name, tactus_tiers[read].name);
  if ((int) tactus_port_find_tier (tactus_tiers[tier].name, file_name) == tier)
    offer_tier_as_name (finding);

  title = g_strdup_printf (_ ("Change the Tier to %s"), tactus_tiers[read].name);
  tactus_finding_add_fix (finding, title, FALSE, set_tier, tactus_tiers[read].name);
}

static void
check_file_name (TactusCheck *check)
{
  g_autofree char *name = dup_file_name (check);
  g_autofree char *key = tactus_port_dup_file_key (name);
  g_autofree char *wanted =
      key != NULL ? tactus_song_name_chart_file (check->song, check->chart_index) : NULL;

  if (wanted != NULL && g_ascii_strcasecmp (name, wanted) != 0)
    tactus_check_report (
        check, AT_CHART,
        _ ("By its mode, tier and song key, EZ2PORT expects this chart in “%s”, not “%s”."), wanted,
        name);
}

static gboolean
set_level (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_song_set_number (tactus_draft_get_song (draft), fix->finding->chart, "level",
                                 g_ascii_strtod (fix->text, NULL), error);
}

/* One of the wrong type is the loader's to report. */
static void
check_level (TactusCheck *check)
{
  gboolean has_level = tactus_fields_find (check->chart->fields, "level") >= 0;
  double level =
      has_level ? tactus_song_get_number (check->song, check->chart_index, "level", 1) : 0;
  double nearest = CLAMP (round (level), 1, MAX_LEVEL);
  TactusPlace place = tactus_check_at_field (check, "level");
  g_autofree char *written = tactus_number_to_string (level);
  g_autofree char *value = tactus_number_to_string (nearest);
  g_autofree char *title = NULL;

  if (get_mode (check) == NULL || level == nearest)
    return;

  title = g_strdup_printf (_ ("Use Level %s"), value);
  tactus_finding_add_fix (
      has_level
          ? tactus_check_report (
              check, place, _ ("The level is %s, but EZ2PORT’s are whole numbers from 1 to 20."),
              written)
          : tactus_check_report (check, place, _ ("The chart has no level for EZ2PORT to show.")),
      title, FALSE, set_level, value);
}

static void
check_empty (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  if (survey->mode != NULL && survey->n_played == 0)
    tactus_check_report (check, AT_CHART,
                         _ ("No note is on a lane of %s, so there is nothing to play in EZ2PORT."),
                         survey->mode->name);
}

static void
check_notes_limit (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);
  guint n_notes = survey->end - survey->notes;

  if (n_notes > MAX_NOTES)
    tactus_check_report (
        check, tactus_check_at_key_note (check, &survey->notes[MAX_NOTES]),
        _ ("The chart has %u notes with the background, and EZ2PORT holds only %d."), n_notes,
        MAX_NOTES);
}

/* Only sounds that have notes get a slot. */
static void
check_slots (TactusCheck *check)
{
  g_autofree guint *uses = NULL;
  TactusPlace place = { TACTUS_PLACE_CHART };
  guint n_used = 0;

  if (get_mode (check) == NULL || check->chart->sounds->len <= MAX_CABINET_SOUNDS)
    return;

  uses = tactus_chart_count_sound_uses (check->chart);
  for (guint i = 0; i < check->chart->sounds->len; i++)
    n_used += uses[i] > 0;

  if (n_used > MAX_SOUNDS)
    tactus_check_report (check, place, _ ("The chart uses %u sounds, and EZ2PORT holds only %d."),
                         n_used, MAX_SOUNDS);
  else if (n_used > MAX_CABINET_SOUNDS)
    tactus_check_report (
        check, place,
        _ ("The chart uses %u sounds: EZ2PORT plays them, but the arcade game holds only %d."),
        n_used, MAX_CABINET_SOUNDS)
        ->severity = AS_WARNING;
}

static void
check_bms_judge (TactusCheck *check)
{
  static const char *const members[][2] = { { "judge_rank", "judgement_deltas" },
                                            { "total", "life_deltas" } };

  for (guint i = 0; get_mode (check) != NULL && i < G_N_ELEMENTS (members); i++)
    if (tactus_song_get_number (check->song, check->chart_index, members[i][0], 100) != 100
        && tactus_fields_find (check->chart->fields, members[i][1]) < 0)
      tactus_check_report (
          check, tactus_check_at_field (check, members[i][0]),
          _ ("EZ2PORT ignores “%s” and goes by “%s”, which the chart leaves at the default."),
          members[i][0], members[i][1]);
}

static void
check_unplayed_members (TactusCheck *check)
{
  static const char *const members[] = { "mine_channels", "key_channels", "scroll_events" };

  for (guint i = 0; get_mode (check) != NULL && i < G_N_ELEMENTS (members); i++)
    {
      g_autoptr (GVariant) entries = tactus_members_dup_array (check->chart->extra, members[i]);

      if (entries != NULL && g_variant_n_children (entries) > 0)
        tactus_check_report (
            check, AT_CHART,
            _ ("beatoraja’s “%s” are kept in the file, but EZ2PORT does not play them."),
            members[i]);
    }
}

static void
check_title (TactusCheck *check)
{
  gsize length = strlen (tactus_song_get_title (check->song, check->chart_index));

  if (get_mode (check) != NULL && length > MAX_TITLE_BYTES
      && tactus_check_is_first_with_text (check, "title"))
    tactus_check_report (check, tactus_check_at_field (check, "title"),
                         _ ("The title takes %u bytes, and EZ2PORT may cut it after %d."),
                         (guint) length, MAX_TITLE_BYTES);
}

/* In each chart that has this title, so that they still agree. */
static gboolean
replace_semicolons (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  g_autofree char *title = g_strdelimit (g_strdup (fix->text), ";", ',');

  for (guint i = 0; i < song->charts->len; i++)
    if (g_str_equal (tactus_song_get_title (song, i), fix->text))
      tactus_song_set_member (song, i, "title", g_variant_new_string (title));

  return TRUE;
}

static void
check_title_semicolon (TactusCheck *check)
{
  const char *title = tactus_song_get_title (check->song, check->chart_index);

  if (get_mode (check) != NULL && strchr (title, ';') != NULL
      && tactus_check_is_first_with_text (check, "title"))
    tactus_finding_add_fix (
        tactus_check_report (
            check, tactus_check_at_field (check, "title"),
            _ ("EZ2PORT’s song list cannot hold a semicolon, so the title is shown with a comma.")),
        _ ("Use Commas"), FALSE, replace_semicolons, title);
}

const TactusRule tactus_keys_chart_rules[] = {
  { "mode-unsupported", AS_ERROR, N_ ("EZ2PORT lacks the chart’s mode"), check_mode },
  { "mode-keyword", AS_WARNING, N_ ("EZ2PORT reads another mode from the chart’s names"),
    check_mode_keyword },
  { "tier-keyword", AS_WARNING, N_ ("EZ2PORT reads another tier from the chart’s names"),
    check_tier_keyword },
  { "chart-file-name", AS_WARNING, N_ ("The file is named for another mode, tier or song"),
    check_file_name },
  { "level", AS_WARNING, N_ ("The level is not a whole number from 1 to 20"), check_level },
  { "empty", AS_WARNING, N_ ("No note is on the mode’s lanes"), check_empty },
  { "notes-limit", AS_ERROR, N_ ("The chart has over 32,768 notes"), check_notes_limit },
  { "slots", AS_ERROR, N_ ("The chart uses more sounds than EZ2 has slots"), check_slots },
  { "bms-judge", AS_INFO, N_ ("The judgement or gauge is set in a way that EZ2 ignores"),
    check_bms_judge },
  { "unplayed-members", AS_INFO,
    N_ ("The chart has beatoraja’s mines, invisible notes or scroll speeds"),
    check_unplayed_members },
  { "title", AS_WARNING, N_ ("The title is over 32 bytes long"), check_title },
  { "title-semicolon", AS_WARNING, N_ ("The title has a semicolon"), check_title_semicolon },
  { NULL },
};
