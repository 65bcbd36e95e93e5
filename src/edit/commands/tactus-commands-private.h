/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib/gi18n.h>

#include "edit/tactus-command.h"
#include "edit/tactus-editor-notes.h"
#include "edit/tactus-grid.h"
#include "model/tactus-error.h"

#define TAIKO TACTUS_COMMAND_TAIKO
#define KEYS TACTUS_COMMAND_KEYS
#define BOTH TACTUS_COMMAND_BOTH
#define SELECTED TACTUS_COMMAND_NEEDS_SELECTION
#define SWEEPS TACTUS_COMMAND_SWEEPS

extern const TactusCommand tactus_branch_commands[];
extern const TactusCommand tactus_chart_commands[];
extern const TactusCommand tactus_clipboard_commands[];
extern const TactusCommand tactus_course_commands[];
extern const TactusCommand tactus_cursor_commands[];
extern const TactusCommand tactus_dan_commands[];
extern const TactusCommand tactus_event_commands[];
extern const TactusCommand tactus_field_commands[];
extern const TactusCommand tactus_fill_commands[];
extern const TactusCommand tactus_header_commands[];
extern const TactusCommand tactus_history_commands[];
extern const TactusCommand tactus_keysound_commands[];
extern const TactusCommand tactus_kind_commands[];
extern const TactusCommand tactus_lane_commands[];
extern const TactusCommand tactus_measure_commands[];
extern const TactusCommand tactus_note_commands[];
extern const TactusCommand tactus_selection_commands[];
extern const TactusCommand tactus_slice_commands[];
extern const TactusCommand tactus_song_commands[];
extern const TactusCommand tactus_sound_commands[];
extern const TactusCommand tactus_timing_commands[];
extern const TactusCommand tactus_transform_commands[];

/* Reads the call's text as a taiko note's symbol or name. */
gboolean tactus_call_get_kind (const TactusCall *call, guint8 *kind, GError **error);

/* Takes over @song, which is NULL if the edit failed, and shows @chart or else its last. */
gboolean tactus_call_apply_rearranged (const TactusCall *call, TactusSong *song, guint chart);
