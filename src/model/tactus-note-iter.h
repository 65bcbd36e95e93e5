/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

typedef enum
{
  TACTUS_ENDING_NONE,  /* not a long note */
  TACTUS_ENDING_OWN,   /* a hold, or a roll with its end symbol */
  TACTUS_ENDING_NOTE,  /* the next note cuts it off */
  TACTUS_ENDING_CHART, /* it runs to the end of the chart */
} TactusEnding;

/* A note as the player meets it: a long note is one, from its head to its end. */
typedef struct
{
  TactusNote note; /* its extra is borrowed */
  TactusPosition start;
  TactusPosition end; /* the start again, unless it is long */
  TactusEnding ending;
  TactusPosition deadline; /* a kusudama's last repeated 9, for its full bonus; else zeroed */
} TactusPlacedNote;

static inline gboolean
tactus_placed_note_has_deadline (const TactusPlacedNote *placed)
{
  return placed->deadline.at.den != 0;
}

/* A long note that something else ends does not own its last position. */
static inline gboolean
tactus_placed_note_covers (const TactusPlacedNote *placed, TactusPosition position)
{
  return tactus_position_compare (placed->start, position) <= 0
         && tactus_position_compare (position, placed->end) < (placed->ending <= TACTUS_ENDING_OWN);
}

/* Goes through the notes of one path in chart order. End symbols, heads inside a long note and
 * unknown letters are passed over. */
typedef struct
{
  /*< private >*/
  const TactusTimeMap *map;
  TactusPath path;
  guint measure;
  guint index;
  guint first;
  guint end;
} TactusNoteIter;

void tactus_note_iter_init (TactusNoteIter *self, const TactusTimeMap *map, TactusPath path);

/* Only the notes of the measures from @first to before @end, and long ones that run into them. */
void tactus_note_iter_init_range (TactusNoteIter *self,
                                  const TactusTimeMap *map,
                                  TactusPath path,
                                  guint first,
                                  guint end);
gboolean tactus_note_iter_next (TactusNoteIter *self, TactusPlacedNote *placed);
