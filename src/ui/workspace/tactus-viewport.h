/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The stretch of time that the timeline shows. Pixels count along the time axis from its start,
 * whichever way that runs on screen. */
typedef struct
{
  double start;    /* seconds at pixel 0 */
  double zoom;     /* pixels a second */
  double length;   /* pixels */
  double earliest; /* what there is to see */
  double latest;
} TactusViewport;

static inline double
tactus_viewport_to_pixel (const TactusViewport *self, double time)
{
  return (time - self->start) * self->zoom;
}

static inline double
tactus_viewport_to_time (const TactusViewport *self, double pixel)
{
  return self->start + pixel / self->zoom;
}

static inline double
tactus_viewport_get_end (const TactusViewport *self)
{
  return tactus_viewport_to_time (self, self->length);
}

static inline gboolean
tactus_viewport_shows (const TactusViewport *self, double time)
{
  return time >= self->start && time <= tactus_viewport_get_end (self);
}

/* Shows @time at @pixel, as far as the song's extent allows. */
void tactus_viewport_place (TactusViewport *self, double time, double pixel);

/* Keeps what is at @pixel there. */
void tactus_viewport_zoom_by (TactusViewport *self, double factor, double pixel);
void tactus_viewport_fit (TactusViewport *self);

/* Scrolls just enough to show @time with some room around it. */
void tactus_viewport_reveal (TactusViewport *self, double time);
