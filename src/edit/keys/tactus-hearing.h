/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"
#include "audio/tactus-sound-bank.h"
#include "edit/tactus-editor.h"

/* What the editor's keys chart plays where, for the edits that must not change it. */

/* Tells the editor how long and how loud its sounds are. Until then, they all play on for ever. */
void tactus_editor_set_sound_bank (TactusEditor *self, TactusSoundBank *sounds);

/* Tells @fork what the editor knows of its sounds now, in a form that another thread may use. */
void tactus_editor_lend_sounds (TactusEditor *self, TactusEditor *fork);

gboolean tactus_editor_is_loading (TactusEditor *self, guint sound);

/* NULL unless the sound has loaded. */
const TactusSample *tactus_editor_get_sample (TactusEditor *self, guint sound);

/* A schedule without names that has all the cues of @sound, and maybe others. It and the cues that
 * the functions below return are valid until the next attempt at an edit. */
const TactusSchedule *tactus_editor_get_channel (TactusEditor *self, guint sound);

/* Where a cue stops: at its channel's next note, or sooner at the end of its file. */
double tactus_editor_get_cue_end (TactusEditor *self, const TactusCue *cue);

/* The peak of a cue's file between two times of the chart, from 0 to 1. It is 1 if unknown. */
float tactus_editor_measure_cue (TactusEditor *self, const TactusCue *cue, double from, double to);

#define TACTUS_SILENCE 0.004F /* -48 dBFS */

/* The cues that begin at @time or are still sounding then, in the order of their sounds. */
GPtrArray *tactus_editor_list_playing (TactusEditor *self, double time);

/* That of one sound, or NULL. */
const TactusCue *tactus_editor_find_playing (TactusEditor *self, guint sound, double time);
gboolean tactus_cue_begins_at (const TactusCue *cue, double time);

/* Like tactus_editor_apply_draft(), but refuses a draft that would sound different. */
gboolean tactus_editor_apply_unheard (TactusEditor *self,
                                      const char *title,
                                      TactusDraft *draft,
                                      GArray *selection,
                                      GError **error);
