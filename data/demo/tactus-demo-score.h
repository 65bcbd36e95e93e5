/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The score is a grid of sixteenth notes, called cells. Its first bar is the lead-in. */
#define DEMO_BPM 150
#define DEMO_BAR_CELLS 16
#define DEMO_N_BARS 26
#define DEMO_N_CELLS (DEMO_N_BARS * DEMO_BAR_CELLS)

typedef enum
{
  /* Drums: x is a hit, o a soft one, and X a hit that the keys chart gives to the player. */
  DEMO_KICK,
  DEMO_SNARE,
  DEMO_TAIKO,
  DEMO_CRASH,
  DEMO_HAT,
  /* Accompaniment: a digit picks a note of the bar's chord, from its root up; - holds it. */
  DEMO_BASS,
  DEMO_PIANO,
  DEMO_PAD,
  DEMO_HARP,
  /* The tune: c to b, C to B an octave up, then X and Y for the next C and D; - holds a note. */
  DEMO_LEAD,
  DEMO_N_PARTS
} TactusDemoPart;

typedef struct
{
  char symbol;
  int length; /* in cells */
  int degree; /* steps of the scale from middle C */
} TactusDemoNote;

/* Whether a note of @part begins at @cell. */
gboolean tactus_demo_find_note (TactusDemoPart part, int cell, TactusDemoNote *note);

/* In hertz. */
double tactus_demo_get_frequency (int degree);
