/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workspace/tactus-viewport.h"

#include <math.h>

/* About twenty pixels to a sample. */
#define MAX_ZOOM 1e6
#define MARGIN 40

static double
fitting_zoom (const TactusViewport *self)
{
  return MAX (self->length - 2 * MARGIN, 1) / MAX (self->latest - self->earliest, 1);
}

void
tactus_viewport_place (TactusViewport *self, double time, double pixel)
{
  double least = self->earliest * self->zoom - self->length / 2;
  double most = self->latest * self->zoom + self->length;

  /* Whole pixels keep the waveform's columns from shimmering. */
  self->start = round (CLAMP (time * self->zoom - pixel, least, most)) / self->zoom;
}

void
tactus_viewport_zoom_by (TactusViewport *self, double factor, double pixel)
{
  double time = tactus_viewport_to_time (self, pixel);

  self->zoom = CLAMP (self->zoom * factor, MIN (fitting_zoom (self), 20), MAX_ZOOM);
  tactus_viewport_place (self, time, pixel);
}

void
tactus_viewport_fit (TactusViewport *self)
{
  self->zoom = fitting_zoom (self);
  tactus_viewport_place (self, self->earliest, MARGIN);
}

void
tactus_viewport_reveal (TactusViewport *self, double time)
{
  double pixel = tactus_viewport_to_pixel (self, time);

  self->latest = MAX (self->latest, time);

  if (pixel < -self->length / 4 || pixel > self->length * 5 / 4)
    tactus_viewport_place (self, time, self->length / 4);
  else if (pixel < MARGIN || pixel > self->length * 3 / 4)
    tactus_viewport_place (self, time, CLAMP (pixel, MARGIN, self->length * 3 / 4));
}
