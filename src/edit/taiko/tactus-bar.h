/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

typedef struct
{
  double numerator;
  double denominator;
} TactusSignature;

/* A measure to be. Its start and length are in whole notes. */
typedef struct
{
  TactusSignature signature;
  TactusFraction start;
  TactusFraction length;
  gboolean states_signature;
  guint division;
  const char *tail;
  GArray *notes;
  GArray *events;
} TactusBar;

/* Such as "3/4". */
char *tactus_signature_to_string (TactusSignature signature);
TactusEvent tactus_signature_to_event (TactusSignature signature);
void tactus_bar_clear (TactusBar *bar);

/* Deals out a measure that begins at @start, in @from. Returns the bar in which it ends. */
TactusBar *tactus_bars_deal (const GArray *bars,
                             const TactusMeasure *measure,
                             TactusBar *from,
                             TactusFraction start,
                             TactusFraction length);

/* The measure takes over the notes and events. */
TactusMeasure *tactus_bar_freeze (TactusBar *bar);
