/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <string.h>

#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-feature.h"

#define FIRST_RARE_NOTE TACTUS_NOTE_KUSUDAMA

typedef void (*NoteCheck) (TactusCheck *check, TactusPlace place, const TactusNote *note);

/* Without these, a chart only looks different. Any other header that a simulator lacks does too. */
static const char *const looks_commands[] = {
  "#LYRIC", "#SENOTECHANGE", "#BARLINE", "#NMSCROLL", "#BGAON", "#BGAOFF", NULL,
};

static const char *const play_headers[] = {
  "BALLOONNOR", "BALLOONEXP", "BALLOONMAS", "HEADSCROLL", "EXAM*", NULL,
};

static const TactusFeature *
find_course (const TactusCheck *check)
{
  return tactus_feature_find (
      TACTUS_FEATURE_COURSE,
      tactus_course_names[tactus_song_get_course (check->song, check->chart_index)]);
}

/* Where the whole course is missing, its parts are not worth a word. */
static TactusTargets
get_players (const TactusCheck *check)
{
  return check->targets & ~tactus_feature_get_lacking (find_course (check), check->targets);
}

static void
check_course (TactusCheck *check)
{
  const TactusFeature *course = find_course (check);
  g_autofree char *games =
      tactus_targets_describe (tactus_feature_get_lacking (course, check->targets));

  if (games != NULL)
    tactus_check_report (check, tactus_check_at_field (check, "COURSE"),
                         _ ("There is no %s course in %s, so this chart is not played as one."),
                         _ (course->name), games);
}

static void
check_side (TactusCheck *check)
{
  g_autofree char *games = NULL;

  if (tactus_song_get_player (check->song, check->chart_index) != 1)
    return;

  games = tactus_targets_describe (tactus_feature_get_lacking (
      tactus_feature_find (TACTUS_FEATURE_COMMAND, TACTUS_FEATURE_PLAYER_SIDE), check->targets));
  if (games != NULL)
    tactus_check_report (check, tactus_check_at_field (check, "#START"),
                         _ ("Separate charts for P1 and P2 are not played in %s."), games);
}

static void
check_score_mode (TactusCheck *check)
{
  const char *text = tactus_check_get_own_text (check, "SCOREMODE");
  g_autofree char *games = NULL;
  TactusFinding *finding;

  if (text == NULL || text[strspn (text, "0123456789")] != '\0')
    return;

  games = tactus_targets_describe (
      text[1] == '\0' && *text > '3'
          ? check->targets
          : tactus_feature_get_lacking (tactus_feature_find (TACTUS_FEATURE_SCORE_MODE, text),
                                        check->targets));
  if (games == NULL)
    return;

  finding = tactus_check_report (
      check, tactus_check_at_field (check, "SCOREMODE"),
      _ ("There is no score mode %s in %s, so the score is counted another way."), text, games);
  tactus_finding_offer_value (finding, "2", FALSE);
  tactus_finding_offer_value (finding, "1", FALSE);
}

/* A search for features, which names each of them once. */
typedef struct
{
  TactusCheck *check;
  TactusTargets targets;
  GPtrArray *seen;
} Search;

/* Returns the finding, if there is one. */
static TactusFinding *
report_once (Search *search, TactusPlace place, const TactusFeature *feature, const char *name)
{
  TactusTargets lacking = tactus_feature_get_lacking (feature, search->targets);
  g_autofree char *games = NULL;
  TactusFinding *finding;

  if (lacking == 0 || g_ptr_array_find (search->seen, feature, NULL))
    return NULL;

  g_ptr_array_add (search->seen, (gpointer) feature);
  games = tactus_targets_describe (lacking);
  finding = tactus_check_report (search->check, place, _ ("%s has no effect in %s."), name, games);
  if (feature->kind == TACTUS_FEATURE_HEADER ? !g_strv_contains (play_headers, feature->name)
                                             : g_strv_contains (looks_commands, feature->name))
    finding->severity = TACTUS_SEVERITY_INFO;

  return finding;
}

/* Leaving it out would change nothing, or another rule speaks of it. */
static gboolean
goes_without_saying (const TactusField *field)
{
  const char *text = tactus_field_get_text (field);

  return *text == '\0' || g_str_equal (field->name, "STYLE")
         || (g_str_equal (field->name, "SONGVOL") && g_str_equal (text, "100"))
         || (g_str_equal (field->name, "HEADSCROLL") && g_str_equal (text, "1"));
}

/* The first chart's turn covers the whole file, so that each header is named once. */
static void
check_headers (TactusCheck *check)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();
  Search search = { check, get_players (check), seen };

  for (guint chart = 0; check->chart_index == 0 && chart < check->song->charts->len; chart++)
    {
      const GPtrArray *fields = tactus_song_get_chart (check->song, chart)->fields;

      for (guint i = 0; i < fields->len; i++)
        {
          const TactusField *field = g_ptr_array_index (fields, i);
          TactusFinding *finding =
              field->name == NULL || goes_without_saying (field)
                  ? NULL
                  : report_once (&search, (TactusPlace){ TACTUS_PLACE_FIELD, i },
                                 tactus_feature_find (TACTUS_FEATURE_HEADER, field->name),
                                 field->name);

          if (finding != NULL)
            finding->chart = chart;
        }
    }
}

static void
check_event (Search *search, guint measure, const TactusEvent *event)
{
  const char *name = TACTUS_FEATURE_COMPLEX_SCROLL;
  g_autofree char *written = NULL;
  TactusTjaLine line;

  if (event->kind != TACTUS_EVENT_SCROLL && tactus_tja_line_split (event->text, &line))
    name = written = g_ascii_strup (line.name, line.name_end - line.name);

  report_once (
      search, tactus_check_at_event (search->check, measure, event),
      tactus_feature_find (*name == '#' ? TACTUS_FEATURE_COMMAND : TACTUS_FEATURE_HEADER, name),
      written != NULL ? written : _ ("The vertical part of #SCROLL"));
}

static void
check_commands (TactusCheck *check)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();
  Search search = { check, get_players (check), seen };
  gboolean is_checked[TACTUS_N_EVENT_KINDS] = { [TACTUS_EVENT_LAYOUT] = TRUE };

  for (guint i = 0; i < check->chart->fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (check->chart->fields, i);

      if (field->name != NULL && *field->name == '#')
        report_once (&search, (TactusPlace){ TACTUS_PLACE_FIELD, i },
                     tactus_feature_find (TACTUS_FEATURE_COMMAND, field->name), field->name);
    }

  for (guint i = 0; i < check->map->n_measures; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, i);

      for (guint e = 0; e < measure->n_events; e++)
        {
          const TactusEvent *event = &measure->events[e];

          if (is_checked[event->kind] || (event->kind == TACTUS_EVENT_SCROLL && event->value2 == 0))
            continue;

          check_event (&search, i, event);
          is_checked[event->kind] =
              event->kind != TACTUS_EVENT_OTHER && event->kind != TACTUS_EVENT_HEADER;
        }
    }
}

/* The first note of each kind that not every simulator plays. */
static void
check_rare_kinds (TactusCheck *check, NoteCheck check_note)
{
  gboolean is_checked[G_N_ELEMENTS (tactus_note_kinds)] = { FALSE };

  for (guint i = 0; i < check->map->n_measures; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, i);

      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        if (note->kind >= FIRST_RARE_NOTE && !is_checked[note->kind])
          {
            is_checked[note->kind] = TRUE;
            if (tactus_note_kinds[note->kind].name != NULL)
              check_note (check, tactus_check_at_note (check, i, note), note);
          }
    }
}

static void
substitute_in (GArray *notes, guint8 kind)
{
  guint8 substitute = tactus_feature_find_note ((char) kind)->substitute;

  for (guint i = notes->len; i-- > 0;)
    {
      TactusNote *note = &g_array_index (notes, TactusNote, i);

      if (note->kind == kind && substitute == '0')
        g_array_remove_index (notes, i);
      else if (note->kind == kind)
        {
          note->kind = substitute;
          note->lower_case = FALSE;
        }
    }
}

static gboolean
substitute_notes (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);

  for (guint i = 0; i < map->n_measures; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, i);
      guint n = 0;

      while (n < measure->n_notes && measure->notes[n].kind != (guint8) *fix->text)
        n++;
      if (n < measure->n_notes)
        substitute_in (tactus_draft_edit_notes (draft, i), *fix->text);
    }

  return TRUE;
}

static void
offer_substitute (TactusFinding *finding, const TactusFeature *note)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Replace Every %s in This Chart with %c"), note->name, note->substitute);

  tactus_finding_add_fix (finding, title, FALSE, substitute_notes, note->name);
}

static void
check_lacking_note (TactusCheck *check, TactusPlace place, const TactusNote *note)
{
  const TactusFeature *feature = tactus_feature_find_note ((char) note->kind);
  TactusTargets lacking = tactus_feature_get_lacking (feature, get_players (check));
  g_autofree char *games = tactus_targets_describe (lacking);
  gboolean shifts = (lacking & TACTUS_TARGET_TAIKOJIRO) != 0;
  TactusFinding *finding;

  if (lacking == 0)
    return;

  finding = tactus_check_report (
      check, place,
      shifts
          ? _ ("Note %s (%s) is not played in %s, and TaikoJiro mistimes the rest of its measure.")
          : _ ("Note %s (%s) is not played in %s."),
      feature->name, _ (tactus_note_kinds[note->kind].name), games);
  if (!shifts && feature->substitute == '0')
    finding->severity = TACTUS_SEVERITY_WARNING;

  offer_substitute (finding, feature);
}

static void
check_lacking_notes (TactusCheck *check)
{
  check_rare_kinds (check, check_lacking_note);
}

static void
check_rare_note (TactusCheck *check, TactusPlace place, const TactusNote *note)
{
  const TactusFeature *feature = tactus_feature_find_note ((char) note->kind);
  const char *name = _ (tactus_note_kinds[note->kind].name);
  TactusTargets players = get_players (check);
  g_autofree char *games =
      tactus_targets_describe (tactus_feature_select (feature, players, TACTUS_SUPPORT_PLAYED_AS));

  if (tactus_feature_get_lacking (feature, players) != 0)
    return;

  if (games != NULL)
    offer_substitute (tactus_check_report (check, place, _ ("Note %s (%s) is played as %c in %s."),
                                           feature->name, name, feature->substitute, games),
                      feature);
  else if ((players & TACTUS_TARGET_OUTFOX) && g_ascii_isalpha (note->kind))
    offer_substitute (
        tactus_check_report (check, place,
                             _ ("Note %s (%s) is missing from older simulators, which matters only "
                                "if the chart is to be played there too."),
                             feature->name, name),
        feature);
}

static void
check_rare_notes (TactusCheck *check)
{
  check_rare_kinds (check, check_rare_note);
}

/* OpenTaiko has every feature, and OutFox is not known to lack one. */
#define OLDER (TACTUS_TARGET_TAIKOJIRO | TACTUS_TARGET_TJAPLAYER3 | TACTUS_TARGET_TAIKO_WEB)

const TactusRule tactus_feature_rules[] = {
  { "unsupported-course", AS_ERROR, N_ ("A target lacks the chart’s course"), check_course, OLDER },
  { "unsupported-sides", AS_WARNING, N_ ("A target lacks charts for two players"), check_side,
    OLDER },
  { "unsupported-score-mode", AS_WARNING, N_ ("A target lacks the SCOREMODE"), check_score_mode },
  { "unsupported-header", AS_WARNING, N_ ("A target lacks a header"), check_headers, OLDER },
  { "unsupported-command", AS_WARNING, N_ ("A target lacks a command"), check_commands, OLDER },
  { "unsupported-note", AS_ERROR, N_ ("A target lacks a kind of note"), check_lacking_notes,
    OLDER },
  { "rare-note", AS_INFO, N_ ("A kind of note is played as another, or few simulators have it"),
    check_rare_notes },
  { NULL },
};
