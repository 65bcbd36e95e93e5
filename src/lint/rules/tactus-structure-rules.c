/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <string.h>

#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-headers.h"
#include "lint/tactus-command-lines.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"
#include "lint/tactus-spelling.h"

static gboolean
has_start (const TactusChart *chart)
{
  return tactus_fields_find (chart->fields, "#START") >= 0;
}

static void
check_missing_start (TactusCheck *check)
{
  if (!has_start (check->chart))
    tactus_check_report (check, AT_CHART,
                         _ ("There is no #START, so no simulator finds any notes to play."));
}

static gboolean
add_comma (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_set_form (draft, fix->finding->place.key.position.measure, TACTUS_MEASURE_PLAIN);

  return TRUE;
}

/* Stray words read as symbols too, and a comma would make a real measure of them. */
static gboolean
has_only_digits (const TactusMeasure *measure)
{
  for (guint i = 0; i < measure->n_notes; i++)
    if (!g_ascii_isdigit (measure->notes[i].kind))
      return FALSE;

  return TRUE;
}

static void
check_missing_comma (TactusCheck *check)
{
  for (guint i = 0; i < check->map->n_measures; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, i);
      TactusFinding *finding;
      TactusPosition last_cell;

      if (measure->form != TACTUS_MEASURE_UNCLOSED)
        continue;

      last_cell = TACTUS_POSITION (i, (gint32) measure->division - 1, (gint32) measure->division);
      finding = tactus_check_report (
          check, tactus_check_at_position (check, last_cell),
          _ ("This measure has no comma, so TJAPlayer3 plays it with the wrong timing."));
      tactus_check_soften (check, finding, measure->n_notes > 0 ? TACTUS_TARGET_TJAPLAYER3 : 0);
      tactus_finding_add_fix (finding, _ ("Add the Comma"), has_only_digits (measure), add_comma,
                              NULL);
    }
}

static void
end_last_line (TactusDraft *draft)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  const char *tail =
      map->n_measures > 0 ? tactus_chart_get_measure (map->chart, map->n_measures - 1)->tail : NULL;
  g_autofree char *ended = NULL;

  if (tail == NULL || strpbrk (tail, "\r\n") != NULL)
    return;

  ended = g_strconcat (tail, map->song->form.newline, NULL);
  tactus_draft_set_tail (draft, map->n_measures - 1, ended);
}

static gboolean
add_end (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);

  end_last_line (draft);
  tactus_song_edit_chart (song, fix->finding->chart)->closing =
      g_strconcat ("#END", song->form.newline, NULL);

  return TRUE;
}

static const GPtrArray *
get_lines_after (const TactusSong *song, guint chart)
{
  return chart + 1 < song->charts->len ? tactus_song_get_chart (song, chart + 1)->fields
                                       : song->trailer;
}

static GPtrArray *
edit_lines_after (TactusSong *song, guint chart)
{
  return chart + 1 < song->charts->len
             ? tactus_chart_edit_fields (tactus_song_edit_chart (song, chart + 1))
             : song->trailer;
}

/* The chart's last command, if that is a slip for #END. */
static const TactusEvent *
find_misspelt_end (const TactusCheck *check)
{
  guint n_measures = check->map->n_measures;
  const TactusMeasure *last =
      n_measures > 0 ? tactus_chart_get_measure (check->chart, n_measures - 1) : NULL;
  guint end = last != NULL && last->form == TACTUS_MEASURE_SEAM ? last->n_events : 0;
  g_autofree char *name = NULL;
  TactusTjaLine line;

  while (end > 0 && last->events[end - 1].kind == TACTUS_EVENT_LAYOUT)
    end--;
  if (end == 0 || last->events[end - 1].kind != TACTUS_EVENT_OTHER)
    return NULL;

  line = tactus_event_split (&last->events[end - 1]);
  name = g_strndup (line.name, line.name_end - line.name);

  return tactus_spelling_count_slips (name, "#END") == 1 ? &last->events[end - 1] : NULL;
}

/* The blank lines and comments below it are then no longer the chart's. */
static gboolean
correct_end (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  GArray *events = tactus_draft_edit_events (draft, place->key.position.measure);
  const TactusEvent *slip = &g_array_index (events, TactusEvent, place->index);
  char *closing = g_strconcat ("#END", tactus_event_split (slip).name_end, NULL);
  g_autoptr (GString) below = g_string_new (NULL);
  TactusSong *song;

  for (guint i = place->index + 1; i < events->len; i++)
    g_string_append (below, g_array_index (events, TactusEvent, i).text);
  g_array_set_size (events, place->index);

  song = tactus_draft_get_song (draft);
  tactus_song_edit_chart (song, fix->finding->chart)->closing = closing;
  if (below->len > 0)
    g_ptr_array_insert (edit_lines_after (song, fix->finding->chart), 0,
                        tactus_tja_field_parse (below->str, -1));

  return TRUE;
}

static TactusFinding *
report_misspelt_end (TactusCheck *check, const TactusEvent *slip)
{
  TactusTjaLine line = tactus_event_split (slip);
  g_autofree char *title = g_strdup_printf (_ ("Change to %s"), "#END");
  TactusFinding *finding = tactus_check_report (
      check, tactus_check_at_event (check, check->map->n_measures - 1, slip),
      _ ("“%.*s” looks like a slip for #END, so simulators miss where the chart stops."),
      (int) (line.name_end - line.name), line.name);

  tactus_finding_add_fix (finding, title, FALSE, correct_end, NULL);

  return finding;
}

static TactusFinding *
report_no_end (TactusCheck *check, gboolean is_last)
{
  guint last = check->map->n_measures;
  TactusPlace place = tactus_time_map_previous (check->map, TACTUS_PATH_MASTER, &last)
                          ? tactus_check_at_position (check, TACTUS_POSITION (last, 0, 1))
                          : tactus_check_at_field (check, "#START");
  TactusFinding *finding = tactus_check_report (
      check, place, "%s",
      is_last ? _ ("The chart has no #END, so simulators are not told where it stops.")
              : _ ("The chart has no #END, so simulators read the next course as part of it."));

  tactus_finding_add_fix (finding, _ ("Add #END"), is_last, add_end, NULL);

  return finding;
}

static void
check_missing_end (TactusCheck *check)
{
  gboolean is_last = check->chart_index + 1 == check->song->charts->len;
  const TactusEvent *slip;
  TactusFinding *finding;

  if (check->chart->closing != NULL || !has_start (check->chart))
    return;

  slip = find_misspelt_end (check);
  finding = slip != NULL ? report_misspelt_end (check, slip) : report_no_end (check, is_last);
  if (is_last)
    finding->severity = TACTUS_SEVERITY_WARNING;
}

/* Its comment stays. */
static void
remove_line (GPtrArray *fields, int index)
{
  g_autoptr (TactusField) field = g_ptr_array_steal_index (fields, index);
  const char *comment = strstr (field->text, "//");

  if (comment != NULL)
    g_ptr_array_insert (fields, index, tactus_tja_field_parse (comment, -1));
}

static gboolean
remove_spare_ends (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  GPtrArray *fields = edit_lines_after (tactus_draft_get_song (draft), fix->finding->chart);

  for (int index; (index = tactus_fields_find (fields, "#END")) >= 0;)
    remove_line (fields, index);

  return TRUE;
}

static gboolean
has_symbols (const TactusField *field)
{
  for (const char *line = field->text; field->name == NULL && *line != '\0';
       line = tactus_text_next_line (line))
    if (g_ascii_isdigit (line[strspn (line, " \t")]))
      return TRUE;

  return FALSE;
}

static void
check_spare_end (TactusCheck *check)
{
  const GPtrArray *fields = get_lines_after (check->song, check->chart_index);
  int index = check->chart->closing != NULL ? tactus_fields_find (fields, "#END") : -1;
  gboolean loses_notes = FALSE;
  TactusFinding *finding;

  if (index < 0)
    return;

  while (index-- > 0)
    loses_notes |= has_symbols (g_ptr_array_index (fields, index));

  finding = tactus_check_report (
      check, tactus_check_at_position (check, TACTUS_POSITION (check->map->n_measures, 0, 1)), "%s",
      loses_notes
          ? _ ("No simulator plays the notes between this #END and the next; this one may be too "
               "early, or a #START is missing.")
          : _ ("A second #END follows this one, and has no chart to end in any simulator."));
  if (!loses_notes)
    tactus_finding_add_fix (finding, _ ("Remove the Spare #END"), TRUE, remove_spare_ends, NULL);
}

static gboolean
remove_late_header (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  GPtrArray *trailer = tactus_draft_get_song (draft)->trailer;

  for (int index; (index = tactus_fields_find (trailer, fix->text)) >= 0;)
    remove_line (trailer, index);

  return TRUE;
}

static gboolean
move_late_header (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusFinding *finding = fix->finding;
  const char *value =
      tactus_field_get_text (tactus_fields_lookup (finding->song->trailer, fix->text));

  return remove_late_header (draft, fix, error)
         && tactus_tja_set_header (tactus_draft_get_song (draft), finding->chart, fix->text, value,
                                   error);
}

static void
report_late_header (TactusCheck *check, guint index, const char *name)
{
  TactusFinding *finding = tactus_check_report (
      check, (TactusPlace){ TACTUS_PLACE_TRAILER, index },
      _ ("%s stands below the last #END, so simulators disagree on whether it counts."), name);

  if (!g_str_has_prefix (name, "BALLOON"))
    tactus_finding_add_fix (finding, _ ("Move It Above the Notes"), FALSE, move_late_header, name);
  tactus_finding_add_fix (finding, _ ("Remove the Header"), FALSE, remove_late_header, name);
}

/* Files often end in the headers of courses that are yet to be written. */
static void
check_late_headers (TactusCheck *check)
{
  const GPtrArray *trailer = check->song->trailer;

  if (check->chart_index + 1 < check->song->charts->len)
    return;

  for (guint i = 0; i < trailer->len; i++)
    {
      const TactusField *field = g_ptr_array_index (trailer, i);
      const char *value =
          field->name != NULL && *field->name != '#'
              ? tactus_song_get_text (check->song, check->song->charts->len, field->name)
              : NULL;

      if (g_strcmp0 (field->name, "COURSE") == 0)
        return;
      if (value != NULL && tactus_tja_header_find (field->name) != NULL
          && g_strcmp0 (value, tactus_song_get_text (check->song, check->chart_index, field->name))
                 != 0)
        report_late_header (check, i, field->name);
    }
}

/* The #END line is the last of a chart's closing text. */
static const char *
find_end_line (const char *closing)
{
  while (*tactus_text_next_line (closing) != '\0')
    closing = tactus_text_next_line (closing);

  return closing;
}

static gboolean
write_end_plainly (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusChart *chart = tactus_song_edit_chart (tactus_draft_get_song (draft), fix->finding->chart);
  g_autofree char *old = chart->closing;
  const char *line = find_end_line (old);

  chart->closing =
      g_strdup_printf ("%.*s#END%s", (int) (line - old), old, strchr (line, '#') + strlen ("#END"));

  return TRUE;
}

static void
check_end_spelling (TactusCheck *check)
{
  const char *line = check->chart->closing != NULL ? find_end_line (check->chart->closing) : NULL;
  TactusFinding *finding;

  if (line == NULL || g_str_has_prefix (line, "#END"))
    return;

  finding = tactus_check_report (
      check, tactus_check_at_position (check, TACTUS_POSITION (check->map->n_measures, 0, 1)),
      _ ("#END is indented or not in capitals, so any simulator but taiko-web may miss where the "
         "chart stops."));
  tactus_finding_add_fix (finding, _ ("Write It as #END"), TRUE, write_end_plainly, NULL);
}

static void
check_empty_chart (TactusCheck *check)
{
  for (guint m = 0; m < check->map->n_measures; m++)
    if (tactus_chart_get_measure (check->chart, m)->traits != 0)
      return;

  if (has_start (check->chart))
    tactus_check_report (
        check, tactus_check_at_field (check, "#START"),
        _ ("The chart has no notes, so simulators list a course with nothing to play."));
}

static const char *
describe_unended (const TactusPlacedNote *placed)
{
  gboolean is_balloon = tactus_note_has (&placed->note, TACTUS_TRAIT_COUNTED);

  if (placed->ending == TACTUS_ENDING_CHART)
    return is_balloon ? _ ("This balloon is never ended, so it runs to the end of the chart in "
                           "every simulator.")
                      : _ ("This roll is never ended, so it runs to the end of the chart in every "
                           "simulator.");

  return is_balloon
             ? _ ("A note cuts this balloon off: TJAPlayer3 lets it run on, and in TaikoJiro the "
                  "note cannot be hit until it pops.")
             : _ ("A note cuts this roll off, but TJAPlayer3 lets it run on until it finds an 8.");
}

static void
report_unended (TactusCheck *check, TactusPath path, const TactusPlacedNote *placed)
{
  TactusFinding *finding = tactus_check_report (check, tactus_check_at_head (check, path, placed),
                                                "%s", describe_unended (placed));
  TactusTargets sufferers = TACTUS_TARGET_TJAPLAYER3;

  if (placed->ending == TACTUS_ENDING_NOTE && tactus_note_has (&placed->note, TACTUS_TRAIT_COUNTED))
    sufferers |= TACTUS_TARGET_TAIKOJIRO;

  tactus_check_soften (check, finding, sufferers);
  tactus_check_offer_end (check, finding, _ ("Add the End"), placed->end);
}

static void
check_unended_roll (TactusCheck *check)
{
  for (TactusPath path = 0; path < tactus_check_count_paths (check); path++)
    {
      TactusPlacedNote placed;
      TactusNoteIter iter;

      tactus_note_iter_init (&iter, check->map, path);
      while (tactus_note_iter_next (&iter, &placed))
        if (placed.ending == TACTUS_ENDING_NOTE || placed.ending == TACTUS_ENDING_CHART)
          report_unended (check, path, &placed);
    }
}

const TactusRule tactus_structure_rules[] = {
  { "missing-start", AS_ERROR, N_ ("The file has no #START"), check_missing_start },
  { "missing-comma", AS_ERROR, N_ ("The last measure of a chart or path has no comma"),
    check_missing_comma },
  { "missing-end", AS_ERROR, N_ ("A chart’s #END is missing or misspelt"), check_missing_end },
  { "spare-end", AS_WARNING, N_ ("A chart has a second #END"), check_spare_end },
  { "header-after-end", AS_WARNING, N_ ("A header stands below the last #END"),
    check_late_headers },
  { "end-spelling", AS_WARNING, N_ ("#END is indented or not in capitals"), check_end_spelling },
  { "empty-chart", AS_WARNING, N_ ("A chart has no notes"), check_empty_chart },
  { "unended-roll", AS_ERROR, N_ ("A roll or balloon has no end symbol"), check_unended_roll },
  { NULL },
};
