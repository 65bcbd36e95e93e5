/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-warp.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "edit/tactus-grid.h"
#include "edit/tactus-ordering.h"
#include "model/tactus-error.h"
#include "model/tactus-ez2-ticks.h"

TactusPosition
tactus_warp_to_grid (const TactusTimeMap *map, TactusPath path, guint snap, TactusPosition position)
{
  TactusPosition after = tactus_grid_step (map, path, snap, position, 1);
  TactusPosition before = tactus_grid_step (map, path, snap, after, -1);

  if (tactus_position_compare (before, position) == 0)
    return before;

  return tactus_fraction_compare (tactus_grid_get_distance (map, path, before, position),
                                  tactus_grid_get_distance (map, path, position, after))
                 <= 0
             ? before
             : after;
}

static TactusPosition
to_tick (const TactusTimeMap *map, TactusPosition position)
{
  gint64 snap = tactus_gcd (4 * (gint64) map->chart->resolution, TACTUS_EZ2_TICKS_PER_MEASURE);

  return map->song->family == TACTUS_FAMILY_KEYS
             ? tactus_warp_to_grid (map, TACTUS_PATH_NORMAL, (guint) snap, position)
             : position;
}

TactusPosition
tactus_warp_to_pulse (const TactusTimeMap *map, TactusPosition position)
{
  return 4 * (gint64) map->chart->resolution * position.at.num % position.at.den == 0
             ? position
             : to_tick (map, position);
}

gboolean
tactus_warp_position (TactusWarp *self, TactusPosition *position, GError **error)
{
  TactusFraction distance =
      tactus_grid_get_distance (self->source, self->path, self->from, *position);

  if (!tactus_grid_shift (self->target, self->path, &self->to,
                          tactus_fraction_multiply (distance, self->factor)))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("A note cannot stand before the first measure"));
  if (self->to.measure > TACTUS_MAX_MEASURES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("A file holds at most %d measures"),
                        TACTUS_MAX_MEASURES);

  self->from = *position;
  *position = (abs (self->factor.num) == self->factor.den ? tactus_warp_to_pulse
                                                          : to_tick) (self->target, self->to);

  return TRUE;
}

static gboolean
warp_note (TactusWarp *self, TactusPlacedNote *placed, GError **error)
{
  TactusPosition start = placed->start;
  TactusPosition end = placed->end;
  gboolean reverses = self->factor.num < 0;

  if (!tactus_warp_position (self, &start, error)
      || (tactus_placed_note_has_deadline (placed)
          && !tactus_warp_position (self, &placed->deadline, error)))
    return FALSE;

  if (tactus_position_compare (placed->start, placed->end) == 0)
    end = start;
  else if (!tactus_warp_position (self, &end, error))
    return FALSE;

  placed->start = reverses ? end : start;
  placed->end = reverses ? start : end;

  /* The time to pop a kusudama still counts from its head. */
  if (reverses && tactus_placed_note_has_deadline (placed))
    {
      TactusFraction time =
          tactus_grid_get_distance (self->target, self->path, placed->deadline, start);

      placed->deadline = placed->start;
      tactus_grid_shift (self->target, self->path, &placed->deadline, time);
    }

  return TRUE;
}

gboolean
tactus_warp_notes (TactusWarp *self, GArray *notes, GError **error)
{
  for (guint i = 0; i < notes->len; i++)
    if (!warp_note (self, &g_array_index (notes, TactusPlacedNote, i), error))
      return FALSE;

  tactus_placed_notes_settle (notes);

  return TRUE;
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return tactus_position_compare (((const TactusPlacedNote *) a)->start,
                                  ((const TactusPlacedNote *) b)->start);
}

void
tactus_placed_notes_settle (GArray *notes)
{
  tactus_array_put_in_order (notes, compare_starts);

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);
      gboolean is_cut_off = i + 1 < notes->len && tactus_note_ends_long_note (&placed[1].note)
                            && tactus_position_compare (placed->end, placed[1].start) == 0;

      if (placed->ending > TACTUS_ENDING_OWN && !is_cut_off)
        placed->ending = TACTUS_ENDING_OWN;
    }
}
