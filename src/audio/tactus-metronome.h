/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

/* A click on each beat of @path and an accent on each bar line, going on past the last measure for
 * as long as audio can last. A beat is an eighth note in signatures over 8, and else a quarter. */
TactusSchedule *tactus_metronome_new (const TactusTimeMap *map, TactusPath path);

/* Plain clicks from time 0. */
TactusSchedule *tactus_metronome_new_steady (double period);

/* How late @taps (double), made along to a steady metronome, typically are. A tap may be a quarter
 * of the period early, or three quarters late. There must be at least one. */
double tactus_metronome_measure_lag (GArray *taps, double period);
