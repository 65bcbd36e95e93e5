/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "play/tactus-scene.h"
#include "ui/canvas/tactus-note-sprite.h"
#include "ui/canvas/tactus-scene-source.h"
#include "ui/canvas/tactus-taiko-note.h"

#define MOST_ITEMS 160
#define FLASH_SECONDS 0.09

/* The game's own proportions, in radii of a small note. */
#define LANE_LENGTH 25
#define JUDGE_HOME 3

/* The lane as a simulator shows it at the cursor or playhead. */
typedef struct
{
  TactusBand band;
  TactusSceneSource source;
  TactusSceneMoment moment;
  GArray *items;
} PreviewBand;

static int
get_radius (const TactusBand *band)
{
  return (int) (band->breadth * 0.26);
}

static double
to_along (const TactusBand *band, double x)
{
  return round ((JUDGE_HOME + CLAMP (x, -1, TACTUS_SCENE_REACH + 1) * LANE_LENGTH)
                * get_radius (band));
}

static double
get_middle (const TactusBand *band)
{
  return band->start + floor (band->breadth / 2);
}

static void
paint_item (TactusBand *band, const TactusPainter *painter, const TactusSceneItem *item)
{
  TactusPlacedNote placed = { .note = { .kind = item->kind, .count = item->count } };
  double along = to_along (band, item->x);
  double end = to_along (band, item->end_x);
  double across = round (get_middle (band) - item->y * LANE_LENGTH * get_radius (band));

  if (MIN (along, end) > painter->viewport->length + band->breadth
      || MAX (along, end) < -band->breadth || fabs (across - get_middle (band)) > band->breadth)
    return;

  placed.ending = along != end ? TACTUS_ENDING_OWN : TACTUS_ENDING_NONE;

  if (item->kind == TACTUS_SCENE_BAR_LINE)
    tactus_painter_fill (painter, TACTUS_COLOR (0xffffff, 0.7), along, 2,
                         across - floor (band->breadth / 2), band->breadth);
  else
    tactus_taiko_note_paint (painter, &placed, FALSE, get_radius (band), along, end, across);
}

static void
paint_lyric (TactusBand *band, const TactusPainter *painter, const char *lyric)
{
  double length = painter->viewport->length;

  tactus_painter_fill (painter, TACTUS_COLOR (0, 0.55), 0, length, band->start + band->breadth - 18,
                       18);
  tactus_painter_label (painter, lyric, painter->palette->field.text, length / 2,
                        band->start + band->breadth - 9, (int) length,
                        TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  PreviewBand *self = (PreviewBand *) band;
  const TactusScene *scene = tactus_scene_source_get (&self->source, band);
  graphene_rect_t bounds =
      tactus_painter_get_rect (painter, 0, painter->viewport->length, band->start, band->breadth);
  gboolean flashes;

  g_array_set_size (self->items, 0);
  self->moment = scene != NULL ? tactus_scene_show (
                     scene, tactus_workspace_get_time (band->workspace), self->items, MOST_ITEMS)
                               : (TactusSceneMoment){ 0 };
  flashes = tactus_workspace_is_playing (band->workspace) && self->moment.since_hit < FLASH_SECONDS;

  gtk_snapshot_push_clip (painter->snapshot, &bounds);
  gtk_snapshot_append_color (
      painter->snapshot,
      self->moment.gogo ? &TACTUS_COLOR (0x5c2a2e, 1) : &TACTUS_COLOR (0x302e33, 1), &bounds);
  tactus_note_sprite_append (
      painter->snapshot, TACTUS_NOTE_DON, flashes ? TACTUS_SPRITE_JUDGE_HIT : TACTUS_SPRITE_JUDGE,
      tactus_note_art_get_radius (TACTUS_NOTE_BIG_DON, get_radius (band)),
      gtk_widget_get_scale_factor (painter->widget),
      painter->origin + to_along (band, self->moment.judge_x), get_middle (band));

  for (int bar_lines = TRUE; bar_lines >= FALSE; bar_lines--)
    for (guint i = self->items->len; i-- > 0;)
      if ((g_array_index (self->items, TactusSceneItem, i).kind == TACTUS_SCENE_BAR_LINE)
          == bar_lines)
        paint_item (band, painter, &g_array_index (self->items, TactusSceneItem, i));

  if (self->moment.lyric != NULL)
    paint_lyric (band, painter, self->moment.lyric);
  gtk_snapshot_pop (painter->snapshot);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  char combo[16];

  g_snprintf (combo, sizeof combo, "%u", ((PreviewBand *) band)->moment.combo);
  tactus_painter_fill (painter, TACTUS_COLOR (0xd9391e, 1), -painter->origin, painter->origin,
                       band->start, band->breadth);
  tactus_painter_label (painter, combo, TACTUS_COLOR (0xffffff, 1), -painter->origin / 2,
                        get_middle (band) - 8, 0, TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
  tactus_painter_label (painter, band->label, TACTUS_COLOR (0xffffff, 0.9), -painter->origin / 2,
                        get_middle (band) + 9, (int) painter->origin, TACTUS_LABEL_CENTER);
}

static void
clear (TactusBand *band)
{
  tactus_scene_source_clear (&((PreviewBand *) band)->source);
  g_array_unref (((PreviewBand *) band)->items);
}

static gpointer
build_scene (const TactusTimeMap *map, TactusPath path)
{
  return tactus_scene_new (map, path);
}

static const TactusBandClass preview_class = { sizeof (PreviewBand), paint, paint_gutter,
                                               .clear = clear, .has_own_scale = TRUE };

TactusBand *
tactus_preview_band_new (TactusWorkspace *workspace)
{
  PreviewBand *self = tactus_band_new (&preview_class, workspace, _ ("Combo"), 64, 92, 1);

  self->band.is_optional = TRUE;
  self->source = (TactusSceneSource){ build_scene, (GDestroyNotify) tactus_scene_free };
  self->items = g_array_new (FALSE, FALSE, sizeof (TactusSceneItem));

  return &self->band;
}
