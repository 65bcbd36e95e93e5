/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <string.h>

/* An end symbol takes at most this part off a roll's last measure. */
#define MIN_ROLL_CELLS 4

static gboolean
has_start (const TactusChart *chart)
{
  return tactus_fields_find (chart->fields, "#START") >= 0;
}

static void
check_missing_start (TactusCheck *check)
{
  if (!has_start (check->chart))
    tactus_check_report (check, (TactusPlace){ TACTUS_PLACE_CHART },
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

static void
check_missing_end (TactusCheck *check)
{
  gboolean is_last = check->chart_index + 1 == check->song->charts->len;
  guint last = check->map->n_measures;
  TactusFinding *finding;
  TactusPlace place;

  if (check->chart->closing != NULL || !has_start (check->chart))
    return;

  place = tactus_time_map_previous (check->map, TACTUS_PATH_MASTER, &last)
              ? tactus_check_at_position (check, TACTUS_POSITION (last, 0, 1))
              : tactus_check_at_field (check, "#START");
  finding = tactus_check_report (
      check, place, "%s",
      is_last ? _ ("The chart has no #END, so simulators are not told where it stops.")
              : _ ("The chart has no #END, so simulators read the next course as part of it."));
  tactus_finding_add_fix (finding, _ ("Add #END"), is_last, add_end, NULL);

  if (is_last)
    finding->severity = TACTUS_SEVERITY_WARNING;
}

/* The cell before @end, or half of it if that is taken. */
static TactusPosition
find_last_free_cell (const TactusTimeMap *map, TactusPath path, TactusPosition end)
{
  const TactusMeasure *measure;
  TactusFraction at;
  gint64 n_cells;

  if (end.at.num == 0 && tactus_time_map_previous (map, path, &end.measure))
    end.at = TACTUS_FRACTION (1, 1);

  measure = tactus_chart_get_measure (map->chart, end.measure);
  n_cells = MAX (tactus_measure_count_cells (measure, measure->division, G_MAXINT32), 1);
  while (n_cells < MIN_ROLL_CELLS)
    n_cells *= 2;

  at = tactus_fraction_subtract (end.at, tactus_fraction_new (1, n_cells));
  if (tactus_measure_find_note (measure, at) != tactus_measure_find_note (measure, end.at))
    at = tactus_fraction_subtract (end.at, tactus_fraction_new (1, 2 * n_cells));

  return (TactusPosition){ end.measure, at };
}

static gboolean
end_roll (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_add_note (draft, fix->position,
                         &(TactusNote){ .kind = TACTUS_NOTE_END, .count = TACTUS_COUNT_MISSING });

  return TRUE;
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
  const TactusMeasure *measure = tactus_chart_get_measure (check->chart, placed->start.measure);
  const TactusNote *head = &measure->notes[tactus_measure_find_note (measure, placed->start.at)];
  TactusPlace place = tactus_check_at_note (check, placed->start.measure, head);
  TactusFinding *finding;

  place.path = path;
  finding = tactus_check_report (check, place, "%s", describe_unended (placed));
  tactus_finding_add_fix (finding, _ ("Add the End"), FALSE, end_roll, NULL)->position =
      find_last_free_cell (check->map, path, placed->end);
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
  { "missing-comma", AS_WARNING, N_ ("The last measure of a chart or path has no comma"),
    check_missing_comma },
  { "missing-end", AS_ERROR, N_ ("A chart has no #END"), check_missing_end },
  { "unended-roll", AS_WARNING, N_ ("A roll or balloon has no end symbol"), check_unended_roll },
  { NULL },
};
