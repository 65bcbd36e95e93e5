/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/canvas/tactus-scene-source.h"
#include "ui/canvas/tactus-taiko-field.h"

/* The lane as a simulator shows it at the cursor or playhead. */
typedef struct
{
  TactusBand band;
  TactusSceneSource source;
  TactusTaikoField field;
} PreviewBand;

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
  TactusTaikoField *field = &self->field;

  g_array_set_size (field->items, 0);
  field->moment = scene != NULL
                      ? tactus_scene_show (scene, tactus_workspace_get_time (band->workspace),
                                           field->items, TACTUS_TAIKO_FIELD_MOST_ITEMS)
                      : (TactusSceneMoment){ 0 };
  field->start = band->start;
  field->breadth = band->breadth;
  field->is_playing = tactus_workspace_is_playing (band->workspace);
  tactus_taiko_field_paint (field, painter);

  if (field->moment.lyric != NULL)
    paint_lyric (band, painter, field->moment.lyric);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  const TactusTaikoField *field = &((PreviewBand *) band)->field;
  double middle = tactus_taiko_field_get_middle (field);
  double spacing = painter->origin / 9; /* the gutter grows with the text */
  char combo[16];

  g_snprintf (combo, sizeof combo, "%u", field->moment.combo);
  tactus_painter_fill (painter, TACTUS_COLOR (0xd9391e, 1), -painter->origin, painter->origin,
                       band->start, band->breadth);
  tactus_painter_label (painter, combo, TACTUS_COLOR (0xffffff, 1), -painter->origin / 2,
                        middle - spacing, 0, TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
  tactus_painter_label (painter, band->label, TACTUS_COLOR (0xffffff, 0.9), -painter->origin / 2,
                        middle + spacing, (int) painter->origin, TACTUS_LABEL_CENTER);
}

static void
clear (TactusBand *band)
{
  tactus_scene_source_clear (&((PreviewBand *) band)->source);
  g_array_unref (((PreviewBand *) band)->field.items);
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
  self->field.items = g_array_new (FALSE, FALSE, sizeof (TactusSceneItem));

  return &self->band;
}
