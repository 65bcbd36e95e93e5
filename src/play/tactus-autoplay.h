/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A press or, without hits, a release. */
typedef struct
{
  double time;
  int input;
  guint n_hits; /* more than one only where autoplay drums faster than hands could */
} TactusStroke;

/* Turns what is to be played into presses and releases, in order of time. */
typedef struct _TactusAutoplay TactusAutoplay;

TactusAutoplay *tactus_autoplay_new (void);
void tactus_autoplay_free (TactusAutoplay *self);

void tactus_autoplay_add_press (TactusAutoplay *self, int input, double time, double release);

/* Spreads @n_hits in the colour of @input over @seconds, hand after hand. */
void tactus_autoplay_add_drumming (TactusAutoplay *self,
                                   int input,
                                   double time,
                                   double seconds,
                                   guint n_hits);

/* @input, or the same colour in the other hand, by turns. */
int tactus_autoplay_take_hand (TactusAutoplay *self, int input);

/* INFINITY if nothing is left. */
double tactus_autoplay_get_next_time (const TactusAutoplay *self);

/* Moves on to that time. FALSE for the release of a key that a later note still needs. */
gboolean tactus_autoplay_step (TactusAutoplay *self, TactusStroke *stroke);
