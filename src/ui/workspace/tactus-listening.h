/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-player.h"
#include "edit/tactus-editor.h"

/* How a window's player plays: its speed and its loop, and the volumes, latency and scrubbing that
 * the settings ask for. */
#define TACTUS_TYPE_LISTENING (tactus_listening_get_type ())
G_DECLARE_FINAL_TYPE (TactusListening, tactus_listening, TACTUS, LISTENING, GObject)

TactusListening *tactus_listening_new (TactusPlayer *player, TactusEditor *editor);

/* In percent. */
guint tactus_listening_get_speed (TactusListening *self);
void tactus_listening_set_speed (TactusListening *self, int speed);

/* Loops the editor's range, or without one the measure at @time. The loop keeps its beats when the
 * timing changes, and ends when another chart or path is shown. */
void tactus_listening_start_loop (TactusListening *self, double time);
void tactus_listening_end_loop (TactusListening *self);

/* Whether there is one. @start and @end may be NULL. */
gboolean tactus_listening_get_loop (TactusListening *self, double *start, double *end);

/* @time, or the loop's start if that lies outside the loop. */
double tactus_listening_confine (TactusListening *self, double time);

/* Plays a moment of the song, if scrubbing is switched on. */
void tactus_listening_scrub (TactusListening *self, double time);
