/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-limiter.h"

#include <math.h>

#define HOLD_SECONDS 0.02
#define RELEASE_SECONDS 0.4

void
tactus_limiter_apply (TactusLimiter *self, guint rate, float *frames, guint n_frames)
{
  float recovery = (float) (1 / (RELEASE_SECONDS * rate));

  for (guint i = 0; i < n_frames; i++, frames += 2)
    {
      float level = MAX (fabsf (frames[0]), fabsf (frames[1]));

      if (self->hold > 0)
        self->hold--;
      else
        self->gain = MIN (self->gain + recovery, 1);

      if (level * self->gain > 1)
        {
          self->gain = 1 / level;
          self->hold = (guint) (HOLD_SECONDS * rate);
        }

      frames[0] *= self->gain;
      frames[1] *= self->gain;
    }
}
