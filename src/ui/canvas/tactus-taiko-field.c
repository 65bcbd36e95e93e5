/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-taiko-field.h"

#include <math.h>

#include "ui/canvas/tactus-note-sprite.h"
#include "ui/canvas/tactus-taiko-note.h"
#include "ui/tactus-accessibility.h"

#define FLASH_SECONDS 0.09

/* The game's own proportions, in radii of a small note. */
#define LANE_LENGTH 25
#define JUDGE_HOME 3

int
tactus_taiko_field_get_radius (const TactusTaikoField *self)
{
  return (int) (self->breadth * 0.26);
}

static double
to_along (const TactusTaikoField *self, double x)
{
  return round ((JUDGE_HOME + CLAMP (x, -1, TACTUS_SCENE_REACH + 1) * LANE_LENGTH)
                * tactus_taiko_field_get_radius (self));
}

double
tactus_taiko_field_get_mark (const TactusTaikoField *self)
{
  return to_along (self, self->moment.judge_x);
}

double
tactus_taiko_field_get_middle (const TactusTaikoField *self)
{
  return self->start + floor (self->breadth / 2);
}

static void
paint_item (const TactusTaikoField *self, const TactusPainter *painter, const TactusSceneItem *item)
{
  TactusPlacedNote placed = { .note = { .kind = item->kind, .count = item->count } };
  int radius = tactus_taiko_field_get_radius (self);
  double middle = tactus_taiko_field_get_middle (self);
  double along = to_along (self, item->x);
  double end = to_along (self, item->end_x);
  double across = round (middle - item->y * LANE_LENGTH * radius);

  if (MIN (along, end) > painter->viewport->length + self->breadth
      || MAX (along, end) < -self->breadth || fabs (across - middle) > self->breadth)
    return;

  placed.ending = along != end ? TACTUS_ENDING_OWN : TACTUS_ENDING_NONE;

  if (item->kind == TACTUS_SCENE_BAR_LINE)
    tactus_painter_fill (painter, TACTUS_COLOR (0xffffff, 0.7), along, 2,
                         across - floor (self->breadth / 2), self->breadth);
  else
    tactus_taiko_note_paint (painter, &placed, FALSE, radius, along, end, across);
}

void
tactus_taiko_field_paint (const TactusTaikoField *self, const TactusPainter *painter)
{
  static const GdkRGBA grounds[TACTUS_N_PATHS] = { TACTUS_RGBA (0x302e33, 1),
                                                   TACTUS_RGBA (0x24485c, 1),
                                                   TACTUS_RGBA (0x4f2a5c, 1) };
  graphene_rect_t bounds =
      tactus_painter_get_rect (painter, 0, painter->viewport->length, self->start, self->breadth);
  gboolean flashes =
      self->is_playing && self->moment.since_hit < FLASH_SECONDS && !tactus_prefers_less_motion ();

  gtk_snapshot_push_clip (painter->snapshot, &bounds);
  gtk_snapshot_append_color (painter->snapshot,
                             self->moment.gogo ? &TACTUS_COLOR (0x5c2a2e, 1) : &grounds[self->path],
                             &bounds);
  tactus_note_sprite_append (
      painter->snapshot, TACTUS_NOTE_DON, flashes ? TACTUS_SPRITE_JUDGE_HIT : TACTUS_SPRITE_JUDGE,
      tactus_note_art_get_radius (TACTUS_NOTE_BIG_DON, tactus_taiko_field_get_radius (self)),
      gtk_widget_get_scale_factor (painter->widget),
      painter->origin + tactus_taiko_field_get_mark (self), tactus_taiko_field_get_middle (self));

  for (int bar_lines = TRUE; bar_lines >= FALSE; bar_lines--)
    for (guint i = self->items->len; i-- > 0;)
      if ((g_array_index (self->items, TactusSceneItem, i).kind == TACTUS_SCENE_BAR_LINE)
          == bar_lines)
        paint_item (self, painter, &g_array_index (self->items, TactusSceneItem, i));

  gtk_snapshot_pop (painter->snapshot);
}
