/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-note-sprite.h"

#include <math.h>

#define MAX_SPRITES 512

/* A glow with a white core, from which a ring spreads. */
static void
paint_burst (cairo_t *cr, double age, int radius)
{
  double reach = radius * (0.6 + 0.4 * age);
  cairo_pattern_t *glow = cairo_pattern_create_radial (0, 0, 0, 0, 0, reach);

  cairo_pattern_add_color_stop_rgba (glow, 0.2, 1, 1, 1, 1 - age);
  cairo_pattern_add_color_stop_rgba (glow, 0.45, 1, 0.85, 0.54, 0.65 * (1 - age));
  cairo_pattern_add_color_stop_rgba (glow, 1, 1, 0.65, 0.25, 0);
  cairo_set_source (cr, glow);
  cairo_paint (cr);
  cairo_pattern_destroy (glow);

  cairo_set_source_rgba (cr, 1, 0.93, 0.75, 0.9 * (1 - age));
  cairo_set_line_width (cr, MAX (radius / 16.0, 1));
  cairo_arc (cr, 0, 0, radius * (0.4 + 0.55 * sqrt (age)), 0, 2 * G_PI);
  cairo_stroke (cr);
}

static void
paint (cairo_t *cr, guint8 kind, TactusSpritePart part, int radius)
{
  if (part == TACTUS_SPRITE_RING || part == TACTUS_SPRITE_TAKE_RING)
    {
      gdk_cairo_set_source_rgba (cr, part == TACTUS_SPRITE_RING ? &tactus_palette_get ()->selection
                                                                : &TACTUS_TAKE_COLOR);
      cairo_set_line_width (cr, 3);
      cairo_arc (cr, 0, 0, radius + 1.5, 0, 2 * G_PI);
      cairo_stroke (cr);
    }
  else if (part == TACTUS_SPRITE_JUDGE || part == TACTUS_SPRITE_JUDGE_HIT)
    tactus_note_art_paint_judge_mark (cr, part == TACTUS_SPRITE_JUDGE_HIT, radius);
  else if (part == TACTUS_SPRITE_BURST)
    paint_burst (cr, (double) kind / TACTUS_BURST_FRAMES, radius);
  else if (part == TACTUS_SPRITE_TAIL)
    tactus_note_art_paint_tail (cr, kind, radius);
  else
    tactus_note_art_paint_head (cr, kind, radius);
}

static GdkTexture *
new_texture (guint8 kind, TactusSpritePart part, int radius, int scale)
{
  int size = 2 * (radius + TACTUS_NOTE_ART_MARGIN) * scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  cairo_translate (cr, size / 2.0, size / 2.0);
  cairo_scale (cr, scale, scale);
  paint (cr, kind, part, radius);
  cairo_destroy (cr);

  /* GTK 4.8's cairo renderer converts a texture each time that it draws it, and has a quick way
   * only from a pixbuf's format. */
  pixbuf = gdk_pixbuf_get_from_surface (surface, 0, 0, size, size);
  cairo_surface_destroy (surface);

  return gdk_texture_new_for_pixbuf (pixbuf);
}

GdkTexture *
tactus_note_sprite_get (guint8 kind, TactusSpritePart part, int radius, int scale)
{
  static GHashTable *sprites;
  gpointer key = GUINT_TO_POINTER (kind | part << 8 | scale << 12 | radius << 16);
  GdkTexture *texture;

  if (sprites == NULL)
    sprites = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  if ((texture = g_hash_table_lookup (sprites, key)) != NULL)
    return texture;

  if (g_hash_table_size (sprites) == MAX_SPRITES)
    g_hash_table_remove_all (sprites);

  texture = new_texture (kind, part, radius, scale);
  g_hash_table_insert (sprites, key, texture);

  return texture;
}

void
tactus_note_sprite_append (GtkSnapshot *snapshot,
                           guint8 kind,
                           TactusSpritePart part,
                           int radius,
                           int scale,
                           double x,
                           double y)
{
  float half = (float) (radius + TACTUS_NOTE_ART_MARGIN);

  gtk_snapshot_append_texture (
      snapshot, tactus_note_sprite_get (kind, part, radius, scale),
      &GRAPHENE_RECT_INIT ((float) round (x) - half, (float) round (y) - half, 2 * half, 2 * half));
}
