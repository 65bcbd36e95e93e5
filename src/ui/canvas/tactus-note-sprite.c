/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-note-sprite.h"

#include <math.h>

#include "ui/canvas/tactus-palette.h"

#define MAX_SPRITES 512
#define SMALLEST_WITH_FACE 7
#define SMALLEST_WITH_THICK_OUTLINE 10

static const GdkRGBA ink = TACTUS_RGBA (0x111014, 1);
static const GdkRGBA skin = TACTUS_RGBA (0xfbf3e2, 1);

int
tactus_note_sprite_get_radius (guint8 kind, int radius)
{
  return tactus_note_kinds[kind].traits & TACTUS_TRAIT_BIG ? (radius * 29 + 10) / 20 : radius;
}

double
tactus_note_sprite_get_outline (int radius)
{
  return radius < SMALLEST_WITH_THICK_OUTLINE ? 1 : 2;
}

static void
disc (cairo_t *cr, GdkRGBA color, double x, double y, double radius)
{
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
line (cairo_t *cr, double x, double y, double to_x, double to_y)
{
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, to_x, to_y);
  cairo_stroke (cr);
}

/* Don has round eyes and ka has narrow ones, so that they differ by more than colour. */
static void
paint_face (cairo_t *cr, TactusNoteTraits traits)
{
  for (int side = -1; side <= 1; side += 2)
    if ((traits & TACTUS_TRAIT_KA) && (side > 0 || !(traits & TACTUS_TRAIT_DON)))
      {
        gdk_cairo_set_source_rgba (cr, &ink);
        line (cr, side * 0.2, -0.08, side * 0.46, -0.16);
      }
    else
      disc (cr, ink, side * 0.33, -0.12, 0.12);

  if (traits & TACTUS_TRAIT_LONG)
    disc (cr, ink, 0, 0.28, 0.14);
  else
    {
      cairo_arc (cr, 0, 0.1, 0.22, G_PI * 0.15, G_PI * 0.85);
      cairo_stroke (cr);
    }
}

static void
paint_mark (cairo_t *cr, guint8 kind)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 0.1);

  if (kind == 'C')
    {
      gdk_cairo_set_source_rgba (cr, &skin);
      cairo_set_line_width (cr, 0.17);
      line (cr, -0.33, -0.33, 0.33, 0.33);
      line (cr, -0.33, 0.33, 0.33, -0.33);
    }
  else if (kind == TACTUS_NOTE_ROLL || kind == TACTUS_NOTE_BIG_ROLL)
    {
      gdk_cairo_set_source_rgba (cr, &ink);
      cairo_set_line_width (cr, 0.14);
      for (int stroke = -1; stroke <= 1; stroke++)
        line (cr, stroke * 0.34 + 0.08, -0.3, stroke * 0.34 - 0.08, 0.3);
    }
  else if (!(tactus_note_kinds[kind].traits & TACTUS_TRAIT_COUNTED))
    paint_face (cr, tactus_note_kinds[kind].traits);
}

static void
paint_ad_lib (cairo_t *cr, int radius)
{
  GdkRGBA color = tactus_color_for_note ('F');

  disc (cr, tactus_color_fade (color, 0.25), 0, 0, radius - 1);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_dash (cr, (double[]){ G_PI * (radius - 1) / 8 }, 1, 0);
  cairo_arc (cr, 0, 0, radius - 1, 0, 2 * G_PI);
  cairo_stroke (cr);
}

/* Hands for the partner notes, a knot for a balloon and a spark for a fuse. */
static void
paint_knobs (cairo_t *cr, guint8 kind, int radius)
{
  gboolean has_hands = kind == 'A' || kind == 'B';
  double size = MIN (radius * 0.26, TACTUS_NOTE_SPRITE_MARGIN + 1);

  for (int side = -1; side <= 1; side += 2)
    if (has_hands || kind == '9' || (kind == '7' && side > 0) || (kind == 'D' && side < 0))
      {
        disc (cr, ink, 0, side * (radius - 1), size);
        disc (cr,
              has_hands     ? skin
              : kind == 'D' ? tactus_color_for_note ('5')
                            : tactus_color_for_note (kind),
              0, side * (radius - 1), size - 1);
      }
}

static void
paint_head (cairo_t *cr, guint8 kind, int radius)
{
  double inside = radius - tactus_note_sprite_get_outline (radius);

  disc (cr, ink, 0, 0, radius);
  disc (cr, skin, 0, 0, inside);
  disc (cr, tactus_color_for_note (kind), 0, 0, inside * 0.8);
  paint_knobs (cr, kind, radius);

  if (radius >= SMALLEST_WITH_FACE)
    {
      cairo_scale (cr, inside, inside);
      paint_mark (cr, kind);
    }
}

static void
paint_judge_mark (cairo_t *cr, GdkRGBA color, int radius)
{
  disc (cr, tactus_color_fade (color, 0.6), 0, 0, radius * 0.52);
  gdk_cairo_set_source_rgba (cr, &color);

  for (int ring = 0; ring < 2; ring++)
    {
      cairo_arc (cr, 0, 0, radius * (ring == 0 ? 0.68 : 1), 0, 2 * G_PI);
      cairo_stroke (cr);
    }
}

static void
paint (cairo_t *cr, guint8 kind, TactusSpritePart part, int radius)
{
  if (part == TACTUS_SPRITE_RING)
    {
      gdk_cairo_set_source_rgba (cr, &tactus_palette_get ()->selection);
      cairo_set_line_width (cr, 3);
      cairo_arc (cr, 0, 0, radius + 1.5, 0, 2 * G_PI);
      cairo_stroke (cr);
    }
  else if (part == TACTUS_SPRITE_JUDGE || part == TACTUS_SPRITE_JUDGE_HIT)
    paint_judge_mark (cr,
                      part == TACTUS_SPRITE_JUDGE ? tactus_color_fade (skin, 0.4)
                                                  : tactus_color_for_note (TACTUS_NOTE_ROLL),
                      radius);
  else if (part == TACTUS_SPRITE_TAIL)
    {
      disc (cr, ink, 0, 0, radius);
      disc (cr, tactus_color_for_note (kind), 0, 0,
            radius - tactus_note_sprite_get_outline (radius));
    }
  else if (kind == 'F')
    paint_ad_lib (cr, radius);
  else
    paint_head (cr, kind, radius);
}

static GdkTexture *
new_texture (guint8 kind, TactusSpritePart part, int radius, int scale)
{
  int size = 2 * (radius + TACTUS_NOTE_SPRITE_MARGIN) * scale;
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
  float half = (float) (radius + TACTUS_NOTE_SPRITE_MARGIN);

  gtk_snapshot_append_texture (
      snapshot, tactus_note_sprite_get (kind, part, radius, scale),
      &GRAPHENE_RECT_INIT ((float) round (x) - half, (float) round (y) - half, 2 * half, 2 * half));
}
