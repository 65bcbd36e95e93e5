/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-keys-scene.h"

#include <math.h>

#include "model/tactus-mode.h"
#include "model/tactus-note-iter.h"
#include "model/tactus-sorted.h"
#include "play/tactus-keys-scroll.h"

#define PIXELS_PER_TICK 1.6
#define SAME_TICK 1e-6

struct _TactusKeysScene
{
  TactusKeysScroll *scroll;
  GHashTable *lanes; /* x to a GArray of TactusLaneNote, none of which overlap */
};

/* Layered notes are one, as long as the longest, and a note inside a hold ends it. */
static void
add_note (GArray *lane, TactusLaneNote note)
{
  TactusLaneNote *last =
      lane->len > 0 ? &g_array_index (lane, TactusLaneNote, lane->len - 1) : NULL;

  if (last != NULL && note.tick - last->tick < SAME_TICK)
    {
      note.combo_before = last->combo_before;
      if (note.end_tick > last->end_tick)
        *last = note;
      return;
    }

  if (last != NULL)
    {
      last->end_tick = MIN (last->end_tick, note.tick);
      last->end_time = MIN (last->end_time, note.time);
      last->terms = tactus_hold_get_terms (last->hold_kind, last->end_tick - last->tick);
      note.combo_before = last->combo_before + 1 + last->terms.count;
    }

  g_array_append_val (lane, note);
}

static GArray *
get_lane (const TactusKeysScene *self, int x)
{
  return g_hash_table_lookup (self->lanes, GINT_TO_POINTER (x));
}

static void
place_note (TactusKeysScene *self, const TactusTimeMap *map, const TactusPlacedNote *placed)
{
  GArray *lane = get_lane (self, placed->note.lane);
  TactusLaneNote note = { .position = placed->start };

  if (lane == NULL)
    return;

  note.time = tactus_time_map_get_time (map, placed->start);
  note.end_time = tactus_time_map_get_time (map, placed->end);
  note.tick = tactus_keys_scroll_get_tick (self->scroll, note.time);
  note.end_tick = tactus_keys_scroll_get_tick (self->scroll, note.end_time);
  note.hold_kind = tactus_note_get_byte (&placed->note, "x_kind", 0);
  note.terms = tactus_hold_get_terms (note.hold_kind, note.end_tick - note.tick);
  add_note (lane, note);
}

TactusKeysScene *
tactus_keys_scene_new (const TactusTimeMap *map)
{
  TactusKeysScene *self = g_new (TactusKeysScene, 1);
  g_autoptr (GArray) lanes = tactus_song_list_lanes (map->song, map->chart_index);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  self->scroll = tactus_keys_scroll_new (map);
  self->lanes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  for (guint i = 0; i < lanes->len; i++)
    g_hash_table_insert (self->lanes, GINT_TO_POINTER (g_array_index (lanes, TactusLane, i).x),
                         g_array_new (FALSE, FALSE, sizeof (TactusLaneNote)));

  tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);
  while (tactus_note_iter_next (&iter, &placed))
    place_note (self, map, &placed);

  return self;
}

void
tactus_keys_scene_free (TactusKeysScene *self)
{
  tactus_keys_scroll_free (self->scroll);
  g_hash_table_unref (self->lanes);
  g_free (self);
}

static guint
count_hit (const GArray *lane, double tick)
{
  return lane != NULL ? tactus_count_before (lane, tick - SAME_TICK) : 0;
}

static const TactusLaneNote *
find_last_hit (const GArray *lane, double tick)
{
  guint n_hit = count_hit (lane, tick);

  return n_hit > 0 ? &g_array_index (lane, TactusLaneNote, n_hit - 1) : NULL;
}

static guint
count_combo (const TactusKeysScene *self, double tick)
{
  GHashTableIter iter;
  gpointer lane;
  double combo = 0;

  g_hash_table_iter_init (&iter, self->lanes);
  while (g_hash_table_iter_next (&iter, NULL, &lane))
    {
      const TactusLaneNote *note = find_last_hit (lane, tick);

      if (note != NULL)
        combo += note->combo_before + 1
                 + tactus_hold_terms_count_due (&note->terms, tick - SAME_TICK - note->tick);
    }

  return (guint) CLAMP (combo, 0, G_MAXINT);
}

TactusKeysMoment
tactus_keys_scene_get_moment (const TactusKeysScene *self, double time, double speed)
{
  double tick = tactus_keys_scroll_get_tick (self->scroll, time);
  double scale = PIXELS_PER_TICK * speed * tactus_keys_scroll_get_rate (self->scroll, time);
  double line = MAX (ceil ((tick - SAME_TICK) / TACTUS_EZ2_TICKS_PER_MEASURE), 0)
                * TACTUS_EZ2_TICKS_PER_MEASURE;

  return (TactusKeysMoment){
    .time = time,
    .tick = tick,
    .pixels_per_tick = scale,
    .first_line = MAX (line - tick, 0) * scale,
    .line_spacing = TACTUS_EZ2_TICKS_PER_MEASURE * scale,
    .combo = count_combo (self, tick),
  };
}

static double
get_height (const TactusKeysMoment *moment, double tick)
{
  return MAX (tick - moment->tick, 0) * moment->pixels_per_tick;
}

guint
tactus_keys_scene_list_notes (const TactusKeysScene *self,
                              const TactusKeysMoment *moment,
                              int x,
                              double height,
                              TactusKeysNote *notes,
                              guint limit)
{
  const GArray *lane = get_lane (self, x);
  guint next = count_hit (lane, moment->tick);
  guint count = 0;

  if (next > 0 && g_array_index (lane, TactusLaneNote, next - 1).end_tick > moment->tick)
    next--;

  for (; lane != NULL && next < lane->len && count < limit; next++)
    {
      const TactusLaneNote *note = &g_array_index (lane, TactusLaneNote, next);

      if (get_height (moment, note->tick) > height)
        break;

      notes[count++] =
          (TactusKeysNote){ get_height (moment, note->tick), get_height (moment, note->end_tick) };
    }

  return count;
}

double
tactus_keys_scene_get_rest (const TactusKeysScene *self, const TactusKeysMoment *moment, int x)
{
  const TactusLaneNote *note = find_last_hit (get_lane (self, x), moment->tick);

  return note != NULL ? MAX (moment->time - note->end_time, 0) : INFINITY;
}

const GArray *
tactus_keys_scene_get_lane (const TactusKeysScene *self, int x)
{
  return get_lane (self, x);
}

double
tactus_keys_scene_get_time (const TactusKeysScene *self, double tick)
{
  return tactus_keys_scroll_get_time (self->scroll, tick);
}
