/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sample.h"
#include "model/tactus-note.h"

typedef enum
{
  TACTUS_HIT_DON,
  TACTUS_HIT_KA,
  TACTUS_HIT_BIG_DON,
  TACTUS_HIT_BIG_KA,
  TACTUS_HIT_POP,
  TACTUS_HIT_CLICK, /* the metronome's */
  TACTUS_HIT_ACCENT,
  TACTUS_N_HIT_SOUNDS
} TactusHitSound;

/* What striking a taiko note sounds like. */
TactusHitSound tactus_hit_sound_for_note (const TactusNote *note);

double tactus_hit_sound_get_duration (TactusHitSound sound);

/* Its attack is on the first frame. */
TactusSample *tactus_hit_sound_synthesize (TactusHitSound sound, guint rate);
