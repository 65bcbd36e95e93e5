/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-count-in.h"
#include "audio/tactus-fade.h"
#include "audio/tactus-pace.h"
#include "audio/tactus-schedule.h"
#include "audio/tactus-sound-bank.h"

/* Plays a schedule on the sound device. Link with output_dep. No call waits for the device.
 *
 * Property "playing" (read only).
 * Signal "failed" (const char *message): there is no sound device, or it broke down. Time runs on
 * in silence. It is not repeated while the trouble stays the same. */
#define TACTUS_TYPE_PLAYER (tactus_player_get_type ())
G_DECLARE_FINAL_TYPE (TactusPlayer, tactus_player, TACTUS, PLAYER, GObject)

TactusPlayer *tactus_player_new (void);

/* Loads GStreamer in the background, so that the first play is as quick as the rest. Call it once
 * the window is on screen. */
void tactus_player_prepare (TactusPlayer *self);

/* Takes effect at once, also while playing. Requests the schedule's sounds from @bank, and plays
 * them as they arrive. Either may be NULL. */
void tactus_player_set_schedule (TactusPlayer *self,
                                 const TactusSchedule *schedule,
                                 TactusSoundBank *bank);
void tactus_player_set_gain (TactusPlayer *self, TactusCueKind kind, double gain);

/* These take effect without a gap. @metronome may be NULL. */
void tactus_player_set_metronome (TactusPlayer *self, const TactusSchedule *metronome);
void tactus_player_set_pace (TactusPlayer *self, const TactusPace *pace);

/* Shapes the next play or audition, and only that. */
void tactus_player_fade_next (TactusPlayer *self, const TactusFade *fade);

/* How much later sound is heard than the device reports. It moves only tactus_player_get_time(). */
void tactus_player_set_latency (TactusPlayer *self, double seconds);

/* Plays from @time until stopped, past the end too. While playing, it jumps there. */
void tactus_player_play (TactusPlayer *self, double time);
void tactus_player_stop (TactusPlayer *self);
gboolean tactus_player_get_playing (TactusPlayer *self);

/* Whether it plays but the device is not running, as for seconds when it wakes. Time stands still
 * meanwhile, so it says nothing about when a key was pressed. */
gboolean tactus_player_is_waiting (TactusPlayer *self);

/* Plays from the start of @count_in, with its clicks and the TactusCue of @hits, or NULL. */
void tactus_player_count_in (TactusPlayer *self, const TactusCountIn *count_in, const GArray *hits);

/* As tactus_mixer_leave_out() and tactus_mixer_strike(). Strikes sound only while it plays. */
void tactus_player_leave_out (TactusPlayer *self, const GArray *lanes, double from);
void tactus_player_strike (TactusPlayer *self, int input, const TactusCue *cues, guint n_cues);

/* The time being heard, or where it stopped. Smooth enough to read in a tick callback, and never
 * going back within one play, except with the loop. */
double tactus_player_get_time (TactusPlayer *self);

/* The time that was being heard so many real @seconds ago. */
double tactus_player_get_time_before (TactusPlayer *self, double seconds);

/* When the last sound that has loaded is over. */
double tactus_player_get_end (TactusPlayer *self);

/* Plays a short grain of the schedule, unless it is playing. */
void tactus_player_scrub (TactusPlayer *self, double time);

/* These sound at once, playing or not. @duration may be INFINITY. */
void tactus_player_audition_hit (TactusPlayer *self, TactusHitSound sound);
void
tactus_player_audition_slice (TactusPlayer *self, const char *name, double offset, double duration);
