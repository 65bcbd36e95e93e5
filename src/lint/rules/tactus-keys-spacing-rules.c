/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-pulses.h"

#define TICKS_PER_MEASURE (4 * TACTUS_EZ2_TICKS_PER_BEAT)

/* 25 presses a second on one key. Even at the highest tempo, that is under a beat. */
#define SHORTEST_GAP_MS 40

/* More notes than these that are too close are the chart's style, and get one finding. */
#define MAX_SLIPS 50

#define FEWEST_REGULAR_NOTES 4
#define FARTHEST_STRAY_TICKS 2

static double
count_pulses (guint resolution, TactusPosition position)
{
  return tactus_pulses_count (resolution, position.measure, position.at);
}

static TactusPosition
get_end (TactusPosition start, const TactusNote *note)
{
  return note->length.num != 0 ? tactus_position_add (start, note->length) : start;
}

/* The pulses from one whole pulse that is on a tick to the next. */
static double
get_exact_step (guint resolution)
{
  gint64 step = resolution / tactus_gcd (resolution, TACTUS_EZ2_TICKS_PER_BEAT);

  return (double) step;
}

/* The last such pulse at or before @position, unless a stop lies between. */
static double
find_exact_pulse (const TactusTickMap *ticks, guint resolution, TactusPosition position)
{
  return count_pulses (resolution, position)
         - fmod (tactus_tick_map_count_pulses (ticks, position), get_exact_step (resolution));
}

/* The earlier of two that are as near. */
static gboolean
snap_to_tick (const TactusTickMap *ticks, guint resolution, TactusPosition *position)
{
  double step = get_exact_step (resolution);
  double y = find_exact_pulse (ticks, resolution, *position);

  if (count_pulses (resolution, *position) - y > step / 2)
    y += step;

  return tactus_pulses_place (resolution, round (y), position)
         && tactus_tick_map_is_exact (ticks, *position);
}

/* To the fix's position. */
static void
move_note (TactusDraft *draft, const TactusFix *fix, guint index, TactusFraction length)
{
  GArray *notes = tactus_draft_edit_notes (draft, fix->finding->place.key.position.measure);
  TactusNote moved = tactus_note_copy (&g_array_index (notes, TactusNote, index));

  moved.length = length;
  g_array_remove_index (notes, index);
  tactus_draft_add_note (draft, fix->position, &moved);
  tactus_note_clear (&moved);
}

/* From the note's new start to the tick nearest to its end, and no less than a step. */
static TactusFraction
snap_length (const TactusTickMap *ticks, guint resolution, TactusPosition start, TactusPosition end)
{
  TactusFraction length = TACTUS_FRACTION (0, 1);
  TactusPosition snapped = end;
  double pulses =
      count_pulses (resolution, snap_to_tick (ticks, resolution, &snapped) ? snapped : end)
      - count_pulses (resolution, start);

  tactus_pulses_to_length (resolution, MAX (round (pulses), get_exact_step (resolution)), &length);

  return length;
}

static gboolean
move_to_tick (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  if (tactus_fix_edit_key_note (draft, fix) != NULL)
    move_note (draft, fix, fix->finding->place.index, fix->length);

  return TRUE;
}

static void
report_off_grid (TactusCheck *check, const TactusTickMap *ticks, const TactusKeyNote *key)
{
  guint resolution = check->chart->resolution;
  TactusPosition start = tactus_key_note_get_position (key);
  TactusPosition snapped = start;
  TactusFinding *finding = tactus_check_report (
      check, tactus_check_at_key_note (check, key),
      _ ("This note lies between EZ2’s ticks, 48 to a beat, so EZ2PORT plays it on the nearest."));
  TactusFix *fix;

  if (!key->is_played)
    finding->severity = AS_INFO;
  if (!snap_to_tick (ticks, resolution, &snapped))
    return;

  fix = tactus_finding_add_fix (finding, _ ("Move onto a Tick"), FALSE, move_to_tick, NULL);
  fix->position = snapped;
  fix->length = key->note->length.num != 0
                    ? snap_length (ticks, resolution, snapped, get_end (start, key->note))
                    : key->note->length;
}

static void
check_off_grid (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    if (!key->is_exact)
      report_off_grid (check, survey->ticks, key);
}

static gboolean
shorten_hold (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusNote *layers;

  for (guint i = tactus_fix_edit_layers (draft, fix, &layers); i-- > 0;)
    if (layers[i].length.num != 0 && tactus_fraction_compare (layers[i].length, fix->length) > 0)
      layers[i].length = fix->length;

  return TRUE;
}

/* Up to the last exact pulse of a tick before the next note's; 0 if there is no room. */
static TactusFraction
find_room (const TactusTickMap *ticks, guint resolution, const TactusKeyNote *hold)
{
  double start = count_pulses (resolution, tactus_key_note_get_position (hold));
  double y = find_exact_pulse (ticks, resolution, tactus_key_note_get_position (hold->next));
  TactusFraction length = TACTUS_FRACTION (0, 1);
  TactusPosition end;

  while (y > start && tactus_pulses_place (resolution, y, &end)
         && tactus_tick_map_get_tick (ticks, end) >= hold->next->tick)
    y -= get_exact_step (resolution);

  if (y > start && !tactus_pulses_to_length (resolution, y - start, &length))
    return TACTUS_FRACTION (0, 1);

  return length;
}

/* The fix's position is that of the last note which starts during the hold. */
static gboolean
clear_hold (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusNoteKey *hold = &fix->finding->place.key;

  for (guint m = hold->position.measure; m <= fix->position.measure; m++)
    {
      GArray *notes = tactus_draft_edit_notes (draft, m);

      for (guint i = 0; i < notes->len; i++)
        {
          TactusNote *note = &g_array_index (notes, TactusNote, i);
          TactusPosition position = { m, note->at };

          if (note->lane == hold->lane && tactus_position_compare (position, hold->position) > 0
              && tactus_position_compare (position, fix->position) <= 0)
            tactus_note_send_to_background (note);
        }
    }

  return TRUE;
}

/* Of the longest layer. */
static gint64
find_end_tick (const TactusTickMap *ticks, const TactusKeyNote *key)
{
  gint64 end = key->tick;

  for (guint i = 0; i < key->n_layers; i++)
    if (key[i].note->length.num != 0)
      end = MAX (end, tactus_tick_map_get_tick (
                          ticks, get_end (tactus_key_note_get_position (key), key[i].note)));

  return end;
}

/* Of the last note on any lane up to tick @end. */
static TactusPosition
find_last_inside (const TactusKeysSurvey *survey, const TactusKeyNote *hold, gint64 end)
{
  const TactusKeyNote *last = hold->next;

  for (const TactusKeyNote *after = survey->end; after - last > 1;)
    {
      const TactusKeyNote *middle = last + (after - last) / 2;

      if (middle->tick <= end)
        last = middle;
      else
        after = middle;
    }

  return tactus_key_note_get_position (last);
}

static void
check_note_in_hold (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    {
      gint64 end = key->next != NULL ? find_end_tick (survey->ticks, key) : key->tick;
      TactusFinding *finding;
      TactusFraction room;

      if (key->next == NULL || end == key->tick || key->next->tick > end)
        continue;

      room = find_room (survey->ticks, check->chart->resolution, key);
      finding = tactus_check_report (check, tactus_check_at_key_note (check, key),
                                     _ ("This hold runs into the next note of its lane, which in "
                                        "EZ2PORT cannot be hit while the key is held."));
      tactus_finding_add_fix (finding, room.num != 0 ? _ ("Shorten the Hold") : _ ("Make It a Tap"),
                              FALSE, shorten_hold, NULL)
          ->length = room;
      tactus_finding_add_fix (finding, _ ("Move the Notes in It to Background"), FALSE, clear_hold,
                              NULL)
          ->position = find_last_inside (survey, key, end);
    }
}

static double
get_time (const TactusCheck *check, const TactusKeyNote *key)
{
  return tactus_time_map_get_time (check->map, tactus_key_note_get_position (key));
}

/* In milliseconds, to the next note of its lane. 0 unless that is too soon. */
static int
measure_short_gap (const TactusCheck *check, const TactusKeyNote *key)
{
  gint64 n_ticks = key->next != NULL ? key->next->tick - key->tick : 0;
  double gap;

  if (n_ticks == 0 || n_ticks >= TACTUS_EZ2_TICKS_PER_BEAT || key->note->length.num != 0)
    return 0;

  gap = 1000 * (get_time (check, key->next) - get_time (check, key));

  return gap > 0 && round (gap) < SHORTEST_GAP_MS ? MAX ((int) round (gap), 1) : 0;
}

static void
check_close_notes (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);
  const TactusKeyNote *close[MAX_SLIPS];
  guint n_close = 0;

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    if (measure_short_gap (check, key) > 0 && n_close++ < MAX_SLIPS)
      close[n_close - 1] = key;

  if (n_close > MAX_SLIPS)
    tactus_check_report (check, tactus_check_at_key_note (check, close[0]->next),
                         _ ("From here on, %u notes come under %d ms after the one before on their "
                            "lane, sooner than a player can press again."),
                         n_close, SHORTEST_GAP_MS);
  else
    for (guint i = 0; i < n_close; i++)
      tactus_finding_add_fix (
          tactus_check_report (check, tactus_check_at_key_note (check, close[i]->next),
                               _ ("This note comes %d ms after the one before it on its lane, "
                                  "sooner than a player can press again."),
                               measure_short_gap (check, close[i])),
          _ ("Move to Background"), FALSE, tactus_fix_send_layers_to_background, NULL);
}

static gboolean
is_on_grid (TactusFraction at, int n_cells)
{
  return (gint64) at.num * n_cells % at.den == 0;
}

/* The measure's only lane note that is off the grid, if enough others are on it. */
static const TactusKeyNote *
find_stray (const TactusKeyNote *first, const TactusKeyNote *end, int n_cells)
{
  const TactusKeyNote *stray = NULL;
  guint n_regular = 0;

  for (const TactusKeyNote *key = first; key < end; key++)
    if (key->n_layers > 0 && is_on_grid (key->note->at, n_cells))
      n_regular++;
    else if (key->n_layers > 0 && stray != NULL)
      return NULL;
    else if (key->n_layers > 0)
      stray = key;

  return n_regular >= FEWEST_REGULAR_NOTES ? stray : NULL;
}

static gboolean
move_to_grid (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  GArray *notes = tactus_draft_edit_notes (draft, fix->finding->place.key.position.measure);
  TactusNote *layers;

  for (guint i = fix->finding->place.index, n = tactus_fix_edit_layers (draft, fix, &layers); n > 0;
       n--)
    move_note (draft, fix, i, g_array_index (notes, TactusNote, i).length);

  return TRUE;
}

/* A note just before or after a chord is a flam, and is meant. */
static gboolean
is_taken (const TactusKeyNote *first, const TactusKeyNote *end, TactusPosition position)
{
  for (const TactusKeyNote *key = first; key < end && key->measure <= position.measure; key++)
    if (key->is_played
        && tactus_position_compare (tactus_key_note_get_position (key), position) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
report_stray (TactusCheck *check, const TactusKeyNote *first, const TactusKeyNote *end, int n_cells)
{
  const TactusKeyNote *stray = find_stray (first, end, n_cells);
  guint resolution = check->chart->resolution;
  double cells, n_ticks, y;
  TactusPosition meant;

  if (stray == NULL || is_on_grid (stray->note->at, 32))
    return FALSE;

  cells = tactus_fraction_to_double (stray->note->at) * n_cells;
  n_ticks = fabs (cells - round (cells)) * TICKS_PER_MEASURE / n_cells;
  y = tactus_pulses_count (resolution, stray->measure,
                           TACTUS_FRACTION ((gint32) round (cells), n_cells));
  if (n_ticks < 0.5 || n_ticks > FARTHEST_STRAY_TICKS + 1e-6 || y != floor (y)
      || !tactus_pulses_place (resolution, y, &meant)
      || is_taken (first, tactus_check_survey (check)->end, meant))
    return FALSE;

  tactus_finding_add_fix (
      tactus_check_report (check, tactus_check_at_key_note (check, stray),
                           _ ("This note is just off the 1/%d grid that the rest of its measure "
                              "keeps, so players will be judged early or late on it."),
                           n_cells),
      _ ("Move onto the Grid"), FALSE, move_to_grid, NULL)
      ->position = meant;

  return TRUE;
}

static void
check_stray_note (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *first = survey->notes, *end; first < survey->end; first = end)
    {
      end = first + tactus_chart_get_measure (check->chart, first->measure)->n_notes;
      if (!report_stray (check, first, end, 16))
        report_stray (check, first, end, 12);
    }
}

const TactusRule tactus_keys_spacing_rules[] = {
  { "note-in-hold", AS_ERROR, N_ ("A hold runs into the next note of its lane"),
    check_note_in_hold },
  { "off-grid", AS_WARNING, N_ ("A note lies between EZ2’s ticks"), check_off_grid },
  { "lane-too-fast", AS_INFO, N_ ("Two notes of a lane are too close to play"), check_close_notes },
  { "stray-lane-note", AS_INFO, N_ ("One note is just off its measure’s grid"), check_stray_note },
  { NULL },
};
