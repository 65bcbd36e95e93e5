/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-room.h"

static guint
get_paths (const TactusTimeMap *map, guint measure)
{
  guint paths = 0;

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    paths |= tactus_time_map_plays (map, path, measure) ? 1U << path : 0;

  return paths;
}

/* Stray end symbols and unknown letters are the author's too, so this looks at symbols. */
static gboolean
find_symbol (const TactusTimeMap *map, int lane, TactusPosition *from)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, from->measure);

  for (guint i = tactus_measure_find_note (measure, from->at); i < measure->n_notes; i++)
    if (measure->notes[i].lane == lane)
      {
        from->at = measure->notes[i].at;
        return TRUE;
      }

  return FALSE;
}

static gboolean
is_covered (const TactusTimeMap *map, TactusPath path, int lane, TactusPosition position)
{
  guint first = MIN (position.measure, map->n_measures);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  /* A roll that was never ended would grow with the chart. */
  if (first == map->n_measures)
    tactus_time_map_previous (map, path, &first);

  tactus_note_iter_init_range (&iter, map, path, first, position.measure + 1);

  while (tactus_note_iter_next (&iter, &placed))
    if (placed.note.lane == lane && tactus_position_compare (placed.start, position) <= 0
        && (placed.ending == TACTUS_ENDING_CHART
            || tactus_position_compare (position, placed.end) <= 0))
      return TRUE;

  return FALSE;
}

gboolean
tactus_room_is_free (const TactusTimeMap *map, int lane, TactusPosition position)
{
  TactusPosition symbol = position;

  if (find_symbol (map, lane, &symbol) && tactus_position_compare (symbol, position) == 0)
    return FALSE;

  for (guint path = 0; path < tactus_time_map_count_paths (map); path++)
    if (tactus_time_map_plays (map, path, position.measure)
        && is_covered (map, path, lane, position))
      return FALSE;

  return TRUE;
}

gboolean
tactus_room_find_limit (const TactusTimeMap *map,
                        TactusPath path,
                        int lane,
                        TactusPosition start,
                        TactusPosition *end)
{
  guint paths = get_paths (map, start.measure);

  for (TactusPosition from = start; from.measure <= end->measure;
       from = TACTUS_POSITION (tactus_time_map_next (map, path, from.measure + 1), 0, 1))
    {
      /* Where paths part or meet, the others would get only one end of a roll. */
      if ((get_paths (map, from.measure) != paths || find_symbol (map, lane, &from))
          && tactus_position_compare (from, *end) <= 0)
        {
          *end = from;
          return TRUE;
        }
    }

  return FALSE;
}
