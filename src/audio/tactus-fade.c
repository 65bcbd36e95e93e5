/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-fade.h"

void
tactus_fade_apply (const TactusFade *self, float *frames, guint n_frames, double time, double step)
{
  for (guint i = 0; self->duration > 0 && i < n_frames; i++, frames += 2)
    {
      double edge = MIN (time + i * step - self->start, self->end - time - i * step);
      float gain = (float) CLAMP (edge / self->duration, 0, 1);

      frames[0] *= gain;
      frames[1] *= gain;
    }
}
