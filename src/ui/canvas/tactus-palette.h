/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/tactus-mode.h"

#define TACTUS_RGBA(hex, opacity)                                                                  \
  {                                                                                                \
    (float) ((hex) >> 16) / 255, (float) (((hex) >> 8) & 0xff) / 255, (float) ((hex) &0xff) / 255, \
        (float) (opacity)                                                                          \
  }
#define TACTUS_COLOR(hex, opacity) ((GdkRGBA) TACTUS_RGBA (hex, opacity))

typedef struct
{
  GdkRGBA background;
  GdkRGBA text;
  GdkRGBA dim_text;
  GdkRGBA border;
  GdkRGBA bar_line;
  GdkRGBA beat_line;
  GdkRGBA snap_line;
} TactusSurface;

/* The notefield is dark in either style, as in the games. */
typedef struct
{
  TactusSurface chrome;
  TactusSurface view;
  TactusSurface field;
  GdkRGBA wave;
  GdkRGBA wave_body;
  GdkRGBA accent;
  GdkRGBA selection;
  GdkRGBA playhead;
  GdkRGBA gogo;
} TactusPalette;

/* For the style in use. */
const TactusPalette *tactus_palette_get (void);

GdkRGBA tactus_color_fade (GdkRGBA color, double opacity);
GdkRGBA tactus_color_for_note (guint8 kind);
GdkRGBA tactus_color_for_lane (TactusLaneKind kind);
