/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactus-demo-score.h"

#define DEMO_RATE 44100

typedef struct
{
  float left;
  float right;
} TactusDemoFrame;

/* A sound is a GArray of TactusDemoFrame. These give one as long as the song. */
GArray *tactus_demo_render_part (TactusDemoPart part);
GArray *tactus_demo_render_lead_in (void);

/* One stroke of a drum. */
GArray *tactus_demo_render_drum (TactusDemoPart drum);

double tactus_demo_get_gain (const TactusDemoNote *note);
void tactus_demo_mix (GArray *song, const GArray *sound, guint start, double gain);
