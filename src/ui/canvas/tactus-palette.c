/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-palette.h"

#include <adwaita.h>

#include "play/tactus-note-art.h"

#define SURFACE(background, ink)                                                                   \
  {                                                                                                \
    TACTUS_RGBA (background, 1), TACTUS_RGBA (ink, 0.87), TACTUS_RGBA (ink, 0.58),                 \
        TACTUS_RGBA (ink, 0.13), TACTUS_RGBA (ink, 0.5), TACTUS_RGBA (ink, 0.2),                   \
        TACTUS_RGBA (ink, 0.07)                                                                    \
  }

#define STRONG_SURFACE(background, ink)                                                            \
  {                                                                                                \
    TACTUS_RGBA (background, 1), TACTUS_RGBA (ink, 1), TACTUS_RGBA (ink, 0.9),                     \
        TACTUS_RGBA (ink, 0.55), TACTUS_RGBA (ink, 0.95), TACTUS_RGBA (ink, 0.55),                 \
        TACTUS_RGBA (ink, 0.28)                                                                    \
  }

static const TactusPalette light = {
  .chrome = SURFACE (0xf6f5f4, 0x000000),
  .view = SURFACE (0xffffff, 0x000000),
  .field = SURFACE (TACTUS_FIELD_COLOR, 0xffffff),
  .wave = TACTUS_RGBA (0xb5d2f5, 1),
  .wave_body = TACTUS_RGBA (0x4a90e2, 1),
  .accent = TACTUS_RGBA (0x3584e4, 1),
  .selection = TACTUS_RGBA (0x57e389, 1),
  .playhead = TACTUS_RGBA (0xff7800, 1),
  .gogo = TACTUS_RGBA (TACTUS_GOGO_COLOR, 0.22),
};

static const TactusPalette dark = {
  .chrome = SURFACE (0x2a2a2a, 0xffffff),
  .view = SURFACE (0x1e1e1e, 0xffffff),
  .field = SURFACE (0x121115, 0xffffff),
  .wave = TACTUS_RGBA (0x274b78, 1),
  .wave_body = TACTUS_RGBA (0x62a0ea, 1),
  .accent = TACTUS_RGBA (0x78aeed, 1),
  .selection = TACTUS_RGBA (0x57e389, 1),
  .playhead = TACTUS_RGBA (0xffa348, 1),
  .gogo = TACTUS_RGBA (TACTUS_GOGO_COLOR, 0.2),
};

static const TactusPalette strong_light = {
  .chrome = STRONG_SURFACE (0xffffff, 0x000000),
  .view = STRONG_SURFACE (0xffffff, 0x000000),
  .field = STRONG_SURFACE (0x000000, 0xffffff),
  .wave = TACTUS_RGBA (0x4a90e2, 1),
  .wave_body = TACTUS_RGBA (0x0b3d82, 1),
  .accent = TACTUS_RGBA (0x1c71d8, 1),
  .selection = TACTUS_RGBA (0x57e389, 1),
  .playhead = TACTUS_RGBA (0xe04f00, 1),
  .gogo = TACTUS_RGBA (TACTUS_GOGO_COLOR, 0.35),
};

static const TactusPalette strong_dark = {
  .chrome = STRONG_SURFACE (0x000000, 0xffffff),
  .view = STRONG_SURFACE (0x000000, 0xffffff),
  .field = STRONG_SURFACE (0x000000, 0xffffff),
  .wave = TACTUS_RGBA (0x3d7fd1, 1),
  .wave_body = TACTUS_RGBA (0xc3ddfa, 1),
  .accent = TACTUS_RGBA (0x99c1f1, 1),
  .selection = TACTUS_RGBA (0x57e389, 1),
  .playhead = TACTUS_RGBA (0xffbe6f, 1),
  .gogo = TACTUS_RGBA (TACTUS_GOGO_COLOR, 0.35),
};

const TactusPalette *
tactus_palette_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return adw_style_manager_get_dark (style) ? &strong_dark : &strong_light;

  return adw_style_manager_get_dark (style) ? &dark : &light;
}

GdkRGBA
tactus_color_fade (GdkRGBA color, double opacity)
{
  color.alpha *= (float) opacity;

  return color;
}

GdkRGBA
tactus_color_for_note (guint8 kind)
{
  guint32 color = tactus_note_art_get_color (kind);

  return TACTUS_COLOR (color, 1);
}

GdkRGBA
tactus_color_for_lane (TactusLaneKind kind)
{
  return TACTUS_COLOR (tactus_lane_looks[kind].color, 1);
}
