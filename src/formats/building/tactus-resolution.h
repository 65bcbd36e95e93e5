/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A change of tempo, or a pause of some beats at the tempo that then holds. */
typedef struct
{
  double beat;
  double bpm; /* 0 for a pause */
  double pause;
} TactusTimingChange;

/* The least multiple of 240 that puts all @beats, which are doubles, and all @changes, which are
 * sorted, on whole pulses. If that is too large for games, it is one fine enough that rounding
 * cannot be heard, and @shift is set to the most seconds by which a beat moves; else to NAN. */
guint tactus_resolution_fit (const GArray *beats, const GArray *changes, double bpm, double *shift);
