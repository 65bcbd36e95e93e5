/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-shown-lanes.h"
#include "ui/canvas/tactus-keys-field.h"
#include "ui/canvas/tactus-scene-source.h"
#include "ui/tactus-settings.h"

#define LEAST_BREADTH 90
#define CAPTIONED_BREADTH 150 /* has room for the words before the speed */
#define LEAST_KEY_BREADTH 10
#define KEY_BREADTH 24

/* The game's field at the cursor or playhead. */
typedef struct
{
  TactusBand band;
  TactusSceneSource source;
  TactusKeysField field;
  int speed; /* percent */
  gulong speed_handler;
} KeysPreviewBand;

static gpointer
build_scene (const TactusTimeMap *map, TactusPath path)
{
  return tactus_keys_scene_new (map);
}

static void
take_lanes (KeysPreviewBand *self)
{
  self->field.lanes = (const TactusLane *) self->band.state->lanes->data;
  self->field.n_lanes = tactus_shown_lanes_count_played (self->band.state->lanes);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  KeysPreviewBand *self = (KeysPreviewBand *) band;
  graphene_rect_t bounds =
      tactus_painter_get_rect (painter, 0, painter->viewport->length, band->start, band->breadth);

  take_lanes (self);
  self->field.scene = tactus_scene_source_get (&self->source, band);
  self->field.time = tactus_workspace_get_time (band->workspace);
  self->field.speed = self->speed / 100.0;
  self->field.is_playing = tactus_workspace_is_playing (band->workspace);
  tactus_keys_field_paint (&self->field, painter->widget, painter->snapshot, &bounds);
}

static void
paint_gutter (TactusBand *band, const TactusPainter *painter)
{
  g_autofree char *label =
      g_strdup_printf (band->breadth >= CAPTIONED_BREADTH ? _ ("Player Speed %d%%") : "%d%%",
                       ((KeysPreviewBand *) band)->speed);

  tactus_painter_label (painter, label, painter->palette->chrome.dim_text, -14,
                        band->start + band->breadth / 2, (int) band->breadth, TACTUS_LABEL_CENTER);
}

static char *
dup_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  return g_strdup (_ ("Game preview. Right-click to set the player speed."));
}

static const char *
release (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  return pointer->button == GDK_BUTTON_SECONDARY ? "player_speed_menu" : NULL;
}

static void
speed_changed_cb (KeysPreviewBand *self)
{
  self->speed = g_settings_get_int (tactus_settings_get (), "player-speed");
  if (self->band.widget != NULL)
    gtk_widget_queue_draw (self->band.widget);
}

static void
clear (TactusBand *band)
{
  KeysPreviewBand *self = (KeysPreviewBand *) band;

  g_signal_handler_disconnect (tactus_settings_get (), self->speed_handler);
  tactus_scene_source_clear (&self->source);
  tactus_keys_field_clear (&self->field);
}

static const TactusBandClass keys_preview_class = {
  sizeof (KeysPreviewBand), paint,          paint_gutter,          .dup_tooltip = dup_tooltip,
  .release = release,       .clear = clear, .has_own_scale = TRUE,
};

TactusBand *
tactus_keys_preview_band_new (TactusWorkspace *workspace)
{
  KeysPreviewBand *self = tactus_band_new (&keys_preview_class, workspace, NULL, 0, 0, 2);
  double breadth;

  take_lanes (self);
  breadth = tactus_keys_field_get_breadth (&self->field);
  self->band.least = MAX (round (breadth * LEAST_KEY_BREADTH), LEAST_BREADTH);
  self->band.most = MAX (round (breadth * KEY_BREADTH), CAPTIONED_BREADTH);
  self->band.is_optional = TRUE;
  self->source = (TactusSceneSource){ build_scene, (GDestroyNotify) tactus_keys_scene_free };
  self->speed_handler = g_signal_connect_swapped (tactus_settings_get (), "changed::player-speed",
                                                  G_CALLBACK (speed_changed_cb), self);
  speed_changed_cb (self);

  return &self->band;
}
