/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Keeps a mix within full scale. It turns down at once, holds for longer than a bass wave lasts,
 * then recovers slowly. It does not look ahead, since that would delay the sound. */
typedef struct
{
  float gain; /* 1 at rest */
  guint hold; /* frames */
} TactusLimiter;

/* @frames are stereo. */
void tactus_limiter_apply (TactusLimiter *self, guint rate, float *frames, guint n_frames);
