/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-note-art.h"

#define SMALLEST_WITH_FACE 7
#define SMALLEST_WITH_THICK_OUTLINE 10

void
tactus_art_set_color (cairo_t *cr, guint32 color, double opacity)
{
  cairo_set_source_rgba (cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, opacity);
}

guint32
tactus_note_art_get_color (guint8 kind)
{
  static const guint32 colors[128] = {
    ['1'] = 0xf84828, ['2'] = 0x58bfc8, ['3'] = 0xf84828, ['4'] = 0x58bfc8,
    ['5'] = 0xfcb800, ['6'] = 0xfcb800, ['7'] = 0xff8a1f, ['9'] = 0xe9c64a,
    ['A'] = 0xf84828, ['B'] = 0x58bfc8, ['C'] = 0x3b3b58, ['D'] = 0x9141ac,
    ['F'] = 0xc0bfbc, ['G'] = 0xc061cb, ['H'] = 0xff8f7a, ['I'] = 0x9adfe5,
  };

  return colors[kind] != 0 ? colors[kind] : 0x77767b;
}

guint32
tactus_note_art_get_text_color (guint8 kind)
{
  return kind == TACTUS_NOTE_FUSE ? 0xffffff : TACTUS_NOTE_INK;
}

int
tactus_note_art_get_body_radius (guint8 kind, int radius)
{
  return tactus_note_kinds[kind].traits & TACTUS_TRAIT_COUNTED ? MAX (radius / 3, 2) : radius;
}

int
tactus_note_art_get_radius (guint8 kind, int radius)
{
  return tactus_note_kinds[kind].traits & TACTUS_TRAIT_BIG ? (radius * 29 + 10) / 20 : radius;
}

double
tactus_note_art_get_outline (int radius)
{
  return radius < SMALLEST_WITH_THICK_OUTLINE ? 1 : 2;
}

static void
disc (cairo_t *cr, guint32 color, double x, double y, double radius)
{
  tactus_art_set_color (cr, color, 1);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
wash (cairo_t *cr, guint32 color, double opacity, double radius)
{
  tactus_art_set_color (cr, color, opacity);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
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
        tactus_art_set_color (cr, TACTUS_NOTE_INK, 1);
        line (cr, side * 0.2, -0.08, side * 0.46, -0.16);
      }
    else
      disc (cr, TACTUS_NOTE_INK, side * 0.33, -0.12, 0.12);

  if (traits & TACTUS_TRAIT_LONG)
    disc (cr, TACTUS_NOTE_INK, 0, 0.28, 0.14);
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

  if (kind == TACTUS_NOTE_BOMB)
    {
      tactus_art_set_color (cr, TACTUS_NOTE_SKIN, 1);
      cairo_set_line_width (cr, 0.17);
      line (cr, -0.33, -0.33, 0.33, 0.33);
      line (cr, -0.33, 0.33, 0.33, -0.33);
    }
  else if (kind == TACTUS_NOTE_ROLL || kind == TACTUS_NOTE_BIG_ROLL)
    {
      tactus_art_set_color (cr, TACTUS_NOTE_INK, 1);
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
  guint32 color = tactus_note_art_get_color (TACTUS_NOTE_AD_LIB);

  wash (cr, color, 0.25, radius - 1);
  tactus_art_set_color (cr, color, 1);
  cairo_set_dash (cr, (double[]){ G_PI * (radius - 1) / 8 }, 1, 0);
  cairo_arc (cr, 0, 0, radius - 1, 0, 2 * G_PI);
  cairo_stroke (cr);
}

/* Hands for the partner notes, a knot for a balloon and a spark for a fuse. */
static void
paint_knobs (cairo_t *cr, guint8 kind, int radius)
{
  gboolean has_hands = kind == 'A' || kind == 'B';
  double size = MIN (radius * 0.26, TACTUS_NOTE_ART_MARGIN + 1);

  for (int side = -1; side <= 1; side += 2)
    if (has_hands || kind == TACTUS_NOTE_KUSUDAMA || (kind == TACTUS_NOTE_BALLOON && side > 0)
        || (kind == TACTUS_NOTE_FUSE && side < 0))
      {
        disc (cr, TACTUS_NOTE_INK, 0, side * (radius - 1), size);
        disc (cr,
              has_hands                  ? TACTUS_NOTE_SKIN
              : kind == TACTUS_NOTE_FUSE ? tactus_note_art_get_color (TACTUS_NOTE_ROLL)
                                         : tactus_note_art_get_color (kind),
              0, side * (radius - 1), size - 1);
      }
}

/* A ka is struck on the rim, and has a dark ring there that shows at any size and without colour.
 */
static void
paint_skin (cairo_t *cr, guint8 kind, double inside)
{
  double radius = inside * 0.8;

  if (tactus_note_kinds[kind].traits & TACTUS_TRAIT_KA)
    {
      disc (cr, TACTUS_NOTE_INK, 0, 0, radius);
      radius -= MAX (inside * 0.13, 1.2);
    }

  disc (cr, tactus_note_art_get_color (kind), 0, 0, MAX (radius, 0));
}

static void
paint_drum (cairo_t *cr, guint8 kind, int radius)
{
  double inside = radius - tactus_note_art_get_outline (radius);

  disc (cr, TACTUS_NOTE_INK, 0, 0, radius);
  disc (cr, TACTUS_NOTE_SKIN, 0, 0, inside);
  paint_skin (cr, kind, inside);
  paint_knobs (cr, kind, radius);

  if (radius >= SMALLEST_WITH_FACE)
    {
      cairo_scale (cr, inside, inside);
      paint_mark (cr, kind);
    }
}

void
tactus_note_art_paint_head (cairo_t *cr, guint8 kind, int radius)
{
  cairo_save (cr);
  if (kind == TACTUS_NOTE_AD_LIB)
    paint_ad_lib (cr, radius);
  else
    paint_drum (cr, kind, radius);
  cairo_restore (cr);
}

void
tactus_note_art_paint_tail (cairo_t *cr, guint8 kind, int radius)
{
  disc (cr, TACTUS_NOTE_INK, 0, 0, radius);
  disc (cr, tactus_note_art_get_color (kind), 0, 0, radius - tactus_note_art_get_outline (radius));
}

void
tactus_note_art_paint_judge_mark (cairo_t *cr, gboolean is_hit, int radius)
{
  guint32 color = is_hit ? tactus_note_art_get_color (TACTUS_NOTE_ROLL) : TACTUS_NOTE_SKIN;
  double opacity = is_hit ? 1 : 0.4;

  wash (cr, color, 0.6 * opacity, radius * 0.52);
  tactus_art_set_color (cr, color, opacity);

  for (int ring = 0; ring < 2; ring++)
    {
      cairo_arc (cr, 0, 0, radius * (ring == 0 ? 0.68 : 1), 0, 2 * G_PI);
      cairo_stroke (cr);
    }
}
