/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-note-icon.h"

#include "model/tactus-note.h"
#include "ui/canvas/tactus-note-sprite.h"
#include "ui/canvas/tactus-palette.h"

#define RADIUS 8
#define BODY_LENGTH 12
#define OVERSAMPLING 2

static void
paint_body (GtkSnapshot *snapshot, guint8 kind, int radius, float middle)
{
  gboolean is_thin = (tactus_note_kinds[kind].traits & TACTUS_TRAIT_COUNTED) != 0;
  int half = is_thin ? 3 : radius;
  float length = (float) (BODY_LENGTH + radius - half);
  GdkRGBA color = tactus_color_for_note (kind);
  graphene_rect_t body =
      GRAPHENE_RECT_INIT (middle, middle - (float) half, length, 2.0F * (float) half);

  tactus_note_sprite_append (snapshot, kind, TACTUS_SPRITE_TAIL, half, OVERSAMPLING,
                             middle + length, middle);
  gtk_snapshot_append_color (snapshot, &TACTUS_COLOR (0x111014, 1), &body);
  gtk_snapshot_append_color (snapshot, &color, graphene_rect_inset (&body, 0, 1));
}

GtkWidget *
tactus_note_icon_new (guint8 kind)
{
  gboolean is_long = (tactus_note_kinds[kind].traits & TACTUS_TRAIT_LONG) != 0;
  int radius = tactus_note_art_get_radius (kind, RADIUS);
  float middle = (float) (radius + TACTUS_NOTE_ART_MARGIN);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GdkPaintable) picture = NULL;

  if (is_long)
    paint_body (snapshot, kind, radius, middle);
  tactus_note_sprite_append (snapshot, kind, TACTUS_SPRITE_HEAD, radius, OVERSAMPLING, middle,
                             middle);
  picture = gtk_snapshot_free_to_paintable (
      snapshot, &GRAPHENE_SIZE_INIT (2 * middle + (is_long ? BODY_LENGTH : 0), 2 * middle));

  return g_object_new (GTK_TYPE_PICTURE, "paintable", picture, "can-shrink", FALSE, "halign",
                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}
