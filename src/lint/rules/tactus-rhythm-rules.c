/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <math.h>

#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"

/* What a chart does more often than this, it does on purpose. */
#define MOST_SLIPS 2

#define MIN_GAP 0.015  /* seconds between two hits that can both be played */
#define MAX_SLIP 0.045 /* a longer step is heard as a rhythm of its own */
#define MIN_NOTES_ON_GRID 4

/* Takes back the findings from @first on if there are too many for slips. */
static void
forgive_habit (TactusCheck *check, guint first)
{
  if (check->findings->len - first > MOST_SLIPS)
    g_ptr_array_set_size (check->findings, (gint) first);
}

static gboolean
can_run_backwards (const TactusTimeMap *map)
{
  for (guint m = 0; m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
           event++)
        if (event->kind >= TACTUS_EVENT_BPM && event->kind <= TACTUS_EVENT_DELAY
            && (event->value < 0 || event->value2 < 0))
          return TRUE;
    }

  return FALSE;
}

/* A gimmick does it again and again, so each path tells of its first time only. */
static void
check_time_backwards (TactusCheck *check)
{
  guint n_paths = can_run_backwards (check->map) ? tactus_check_count_paths (check) : 0;

  for (TactusPath path = 0; path < n_paths; path++)
    {
      double latest = -INFINITY;
      TactusPlacedNote placed;
      TactusNoteIter iter;

      tactus_note_iter_init (&iter, check->map, path);
      while (tactus_note_iter_next (&iter, &placed))
        {
          double time = tactus_time_map_get_time (check->map, placed.start);

          if (time < latest - 1e-6)
            {
              tactus_check_report (check, tactus_check_at_head (check, path, &placed),
                                   _ ("Time runs backwards here, so this note comes before one "
                                      "written above it and simulators overlap them."));
              break;
            }

          latest = time;
        }
    }
}

/* Most measures are too coarse for it, and need no look at their notes. */
static gboolean
may_be_crowded (const TactusTimeMap *map, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);
  TactusMeasureTiming timing = tactus_time_map_get_timing (map, index);

  return (measure->traits & TACTUS_TRAIT_HIT)
         && (measure->n_events > 0
             || timing.end - timing.start < MIN_GAP * tactus_measure_count_symbols (measure));
}

static void
check_gap (TactusCheck *check,
           guint measure,
           const TactusNote *before,
           guint next_measure,
           const TactusNote *note)
{
  TactusFinding *finding;
  double gap;

  if (!tactus_note_has (before, TACTUS_TRAIT_HIT) || !tactus_note_has (note, TACTUS_TRAIT_HIT))
    return;

  gap = tactus_time_map_get_time (check->map, (TactusPosition){ next_measure, note->at })
        - tactus_time_map_get_time (check->map, (TactusPosition){ measure, before->at });
  if (gap < 0 || gap >= MIN_GAP)
    return;

  finding = tactus_check_report (
      check, tactus_check_at_note (check, next_measure, note),
      _ ("This note comes %d ms after the one before, too soon to hit both in any simulator."),
      (int) round (1000 * gap));
  tactus_finding_add_fix (finding, _ ("Remove the Note"), FALSE, tactus_fix_remove_note, NULL);
}

static void
check_hits_too_close (TactusCheck *check)
{
  guint first = check->findings->len;

  for (guint m = 0; m < check->map->n_measures && check->findings->len - first <= MOST_SLIPS; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);
      const TactusMeasure *next = tactus_chart_get_measure (check->chart, m + 1);

      if (!may_be_crowded (check->map, m))
        continue;

      for (guint i = 1; i < measure->n_notes; i++)
        check_gap (check, m, &measure->notes[i - 1], m, &measure->notes[i]);
      if (next->n_notes > 0)
        check_gap (check, m, &measure->notes[measure->n_notes - 1], m + 1, next->notes);
    }

  forgive_habit (check, first);
}

static gint64
get_cell (const TactusNote *note, guint n_cells)
{
  return (gint64) note->at.num * n_cells / note->at.den;
}

/* The one hit that is not on every @step-th cell, if all others are. */
static const TactusNote *
find_outlier (const TactusMeasure *measure, guint n_cells, guint step)
{
  const TactusNote *outlier = NULL;
  guint n_on_grid = 0;

  for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes; note++)
    if (!tactus_note_has (note, TACTUS_TRAIT_HIT))
      continue;
    else if (get_cell (note, n_cells) % step == 0)
      n_on_grid++;
    else if (outlier != NULL)
      return NULL;
    else
      outlier = note;

  return n_on_grid >= MIN_NOTES_ON_GRID ? outlier : NULL;
}

static gboolean
move_note (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;

  tactus_fix_remove_note (draft, fix, error);
  tactus_draft_add_note (
      draft, fix->position,
      &tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, fix->position.measure)
           ->notes[place->index]);

  return TRUE;
}

static void
check_grid (TactusCheck *check, guint index, guint n_cells, guint step)
{
  const TactusMeasure *measure = tactus_chart_get_measure (check->chart, index);
  const TactusNote *note = find_outlier (measure, n_cells, step);
  gint64 cell = note != NULL ? get_cell (note, n_cells) : 0;
  gint64 nearest = (cell + step / 2) / step * step;
  TactusFraction at = tactus_fraction_new (nearest, n_cells);
  TactusFinding *finding;
  guint next = tactus_measure_find_note (measure, at);

  /* A cell that a coarser division has too makes a triplet or the like, and a note beside another
   * makes a flam. */
  if (ABS (cell - nearest) != 1 || nearest == n_cells || tactus_gcd (cell, n_cells) > 1
      || (next < measure->n_notes && tactus_fraction_compare (measure->notes[next].at, at) == 0))
    return;

  finding =
      tactus_check_report (check, tactus_check_at_note (check, index, note),
                           cell < nearest ? _ ("This note is one cell of %u ahead of the grid that "
                                               "the rest of its measure keeps, so it plays early.")
                                          : _ ("This note is one cell of %u behind the grid that "
                                               "the rest of its measure keeps, so it plays late."),
                           n_cells);
  tactus_finding_add_fix (finding, _ ("Move onto the Grid"), FALSE, move_note, NULL)->position =
      (TactusPosition){ index, at };
}

static double
count_sixteenths (const TactusTimeMap *map, guint measure)
{
  const TactusState *state = tactus_time_map_get_state (map, TACTUS_POSITION (measure, 0, 1));

  return 16 * state->numerator / state->denominator;
}

static void
check_off_grid (TactusCheck *check)
{
  guint first = check->findings->len;

  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);
      TactusMeasureTiming timing;
      guint n_cells;
      double step;

      if (measure->n_notes <= MIN_NOTES_ON_GRID || measure->division <= 16
          || tactus_measure_has_late_event (measure, TACTUS_COMMAND_EVENTS))
        continue;

      timing = tactus_time_map_get_timing (check->map, m);
      n_cells = tactus_measure_count_symbols (measure);
      step = n_cells / count_sixteenths (check->map, m);
      if (step >= 3 && step <= n_cells && step == floor (step)
          && timing.end - timing.start < MAX_SLIP * n_cells)
        check_grid (check, m, n_cells, (guint) step);
    }

  forgive_habit (check, first);
}

static gboolean
recount (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusMeasure *measure =
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, fix->position.measure);
  g_autoptr (GArray) dropped = g_array_new (FALSE, FALSE, sizeof (guint));
  guint last = tactus_measure_count_symbols (measure) - 1;

  if ((guint) fix->position.at.den == last)
    g_array_append_val (dropped, last);

  tactus_draft_recount_cells (draft, fix->position.measure, dropped, 1 - dropped->len);

  return TRUE;
}

static void
report_miscount (TactusCheck *check, guint index, guint n_cells, guint n_usual)
{
  const TactusMeasure *measure = tactus_chart_get_measure (check->chart, index);
  TactusPosition start = TACTUS_POSITION (index, 0, (gint32) n_usual);
  TactusFinding *finding =
      tactus_check_report (check, tactus_check_at_position (check, start),
                           _ ("This measure has %u symbols where %u would fit its beats, so its "
                              "notes drift off the beat in every simulator."),
                           n_cells, n_usual);

  if (n_cells < n_usual)
    tactus_finding_add_fix (finding, _ ("Add a Rest at the End"), FALSE, recount, NULL)->position =
        start;
  else if (get_cell (&measure->notes[measure->n_notes - 1], n_cells) < n_usual)
    tactus_finding_add_fix (finding, _ ("Remove the Last Rest"), FALSE, recount, NULL)->position =
        start;
}

/* Evenly spread notes, such as five in a measure of fifteen, are a tuplet. */
static gboolean
is_tuplet (const TactusMeasure *measure, guint n_cells)
{
  return tactus_measure_count_cells (measure, 1, G_MAXINT32) < n_cells
         || measure->n_notes == n_cells;
}

static void
check_miscounted (TactusCheck *check)
{
  guint first = check->findings->len;

  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);
      guint n_cells = measure->division;
      guint n_usual = (n_cells + 1) / 4 * 4;
      double per_sixteenth;

      if (n_cells % 2 == 0 || n_usual < 12 || measure->n_notes < MIN_NOTES_ON_GRID
          || tactus_measure_has_late_event (measure, TACTUS_COMMAND_EVENTS)
          || tactus_measure_count_symbols (measure) != n_cells || is_tuplet (measure, n_cells))
        continue;

      per_sixteenth = n_usual / count_sixteenths (check->map, m);
      if (per_sixteenth == 1 || per_sixteenth == 1.5 || per_sixteenth == 2 || per_sixteenth == 3)
        report_miscount (check, m, n_cells, n_usual);
    }

  forgive_habit (check, first);
}

const TactusRule tactus_rhythm_rules[] = {
  { "time-runs-backwards", AS_INFO, N_ ("A note comes before one that is written above it"),
    check_time_backwards },
  { "hits-too-close", AS_WARNING, N_ ("Two notes are too close to hit both"),
    check_hits_too_close },
  { "note-off-grid", AS_INFO, N_ ("A note is one cell off an otherwise regular grid"),
    check_off_grid },
  { "miscounted-measure", AS_INFO, N_ ("A measure has one symbol too many or too few"),
    check_miscounted },
  { NULL },
};
