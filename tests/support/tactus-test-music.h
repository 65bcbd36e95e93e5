/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sample.h"

/* Drums and a chord that changes with each bar, on beats that are known exactly. Members that are
 * 0 have the default. */
typedef struct
{
  double bpm;
  double first_beat; /* a downbeat, with silence before it */
  double duration;
  guint beats_per_bar; /* 4 */
  double off_beat;     /* where in the beat the second hi-hat is: 0.5, or more for swing */
  guint rate;          /* 44100 */

  /* From the beat of this number on, the tempo is later_bpm. */
  guint change_beat;
  double later_bpm;

  double drift; /* BPM added with every beat */
} TactusTestMusic;

/* The time of a beat, counted from 0. */
double tactus_test_music_get_time (const TactusTestMusic *music, guint beat);

/* Mono, and ready. */
TactusSample *tactus_test_music_render (const TactusTestMusic *music);

/* For other sounds: silence, to which a drum hit can be added before it is made ready. */
TactusSample *tactus_test_sample_new (guint rate, double duration);
void tactus_test_sample_add_hit (TactusSample *sample, double time, double level, double decay);
void tactus_test_sample_add_tone (TactusSample *sample,
                                  double time,
                                  double level,
                                  double decay,
                                  double frequency);
void tactus_test_sample_publish (TactusSample *sample);
