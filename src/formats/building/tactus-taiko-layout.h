/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/building/tactus-taiko-builder.h"

/* The taiko builder's second half: from times to the text of measures. */

/* A symbol, or with a symbol of 0 a command. */
typedef struct
{
  double time;
  char symbol;
  TactusEventKind command;
  double value;

  /* Laying out fills in where it is, and how far a symbol may go from there. */
  double beat;
  double least;
  double most;
  guint division; /* the parts to a beat that its place needs, or 0 if it is free to move */
} TactusTaikoMark;

/* Appends the measures to @text. Both arrays are sorted by time, no two symbols share one, and the
 * first point begins a bar and is not after the first symbol. */
gboolean tactus_taiko_lay_out (const GArray *points,
                               const GArray *marks,
                               TactusTolerance tolerance,
                               GString *text,
                               GError **error);
