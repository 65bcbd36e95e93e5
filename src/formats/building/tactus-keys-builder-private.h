/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/building/tactus-keys-builder.h"

typedef struct
{
  double beat;
  double end;
  guint sound;
  gint16 lane;
  guint8 velocity;
  guint8 pan;
} Note;

typedef struct
{
  double beat;
  guint id;
} Picture;

typedef struct
{
  double beat;
  double rate;
} Scroll;

struct _TactusKeysBuilder
{
  TactusChart *chart;
  const TactusMode *mode; /* NULL to go by the lanes */
  double bpm;
  guint64 lanes;      /* a bit for each that has notes */
  GHashTable *sounds; /* folded name to index */
  GArray *beats;      /* every place but those of the changes */
  GArray *notes;
  GArray *changes;
  GArray *scrolls;
  GArray *lines;
  GPtrArray *picture_names;
  GArray *pictures[TACTUS_N_BGA_TRACKS];
};
