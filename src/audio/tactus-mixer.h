/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-fade.h"
#include "audio/tactus-pace.h"
#include "audio/tactus-schedule.h"
#include "audio/tactus-sound-bank.h"

/* Turns a schedule into interleaved stereo. A mix within full scale comes out untouched; a louder
 * one is turned down, not clipped. For one thread at a time. */
typedef struct TactusMixer TactusMixer;

TactusMixer *tactus_mixer_new (guint rate);
void tactus_mixer_free (TactusMixer *self);

/* Carries on from the same time with @schedule and the samples that @bank has now. Either may be
 * NULL. Call it on the bank's thread. */
void tactus_mixer_set_schedule (TactusMixer *self,
                                const TactusSchedule *schedule,
                                TactusSoundBank *bank);

/* A second schedule, of clicks only, or NULL. */
void tactus_mixer_set_metronome (TactusMixer *self, const TactusSchedule *metronome);

/* A third, of clicks and hit sounds, or NULL. It is not repeated with the loop. */
void tactus_mixer_set_count_in (TactusMixer *self, const TactusSchedule *count_in);

/* Leaves the notes to a player: the schedule's hit sounds, and what its cues in @lanes (TactusLane)
 * play from @from on. NULL takes them back. */
void tactus_mixer_leave_out (TactusMixer *self, const GArray *lanes, double from);

/* Plays @cues at once, in place of the files that @input was playing. Files are the schedule's. */
void tactus_mixer_strike (TactusMixer *self, int input, const TactusCue *cues, guint n_cues);

/* Carries on from the same time. Only files change their speed, and their pitch with it; hit sounds
 * and clicks keep theirs, and ring on across the loop's seam. */
void tactus_mixer_set_pace (TactusMixer *self, const TactusPace *pace);

/* The time of the next frame. */
double tactus_mixer_get_time (TactusMixer *self);

/* All start at 1. */
void tactus_mixer_set_gain (TactusMixer *self, TactusCueKind kind, double gain);

/* Shapes all that it plays of the schedule, or an audition by the time in its file.
 */
void tactus_mixer_set_fade (TactusMixer *self, const TactusFade *fade);

/* When the last sound is over; 0 if there is none. */
double tactus_mixer_get_end (TactusMixer *self);

/* Follows the schedule from @time, which may be negative, picking up the sounds under way. A new
 * mixer follows it from 0. */
void tactus_mixer_seek (TactusMixer *self, double time);

/* Falls silent, except for later auditions, until the next seek. */
void tactus_mixer_stop (TactusMixer *self);

/* While stopped: plays a grain of the schedule from @time, once the last grain is over. */
void tactus_mixer_scrub (TactusMixer *self, double time);

/* Plays @cue at once, in place of the last audition. @sample is NULL for a hit sound. */
void tactus_mixer_audition (TactusMixer *self, const TactusCue *cue, const TactusSample *sample);
gboolean tactus_mixer_is_auditioning (TactusMixer *self);

/* Writes the next frames. Never allocates. */
void tactus_mixer_render (TactusMixer *self, float *frames, guint n_frames);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusMixer, tactus_mixer_free)
