/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib/gi18n.h>

#include "lint/tactus-check.h"

#define AS_ERROR TACTUS_SEVERITY_ERROR
#define AS_WARNING TACTUS_SEVERITY_WARNING
#define AS_INFO TACTUS_SEVERITY_INFO

#define AT_CHART ((TactusPlace){ TACTUS_PLACE_CHART })

extern const TactusRule tactus_audio_rules[];
extern const TactusRule tactus_balloon_rules[];
extern const TactusRule tactus_command_rules[];
extern const TactusRule tactus_command_value_rules[];
extern const TactusRule tactus_timing_rules[];
extern const TactusRule tactus_symbol_rules[];
extern const TactusRule tactus_branch_rules[];
extern const TactusRule tactus_path_rules[];
extern const TactusRule tactus_path_state_rules[];
extern const TactusRule tactus_rhythm_rules[];
extern const TactusRule tactus_keys_chart_rules[];
extern const TactusRule tactus_keys_file_rules[];
extern const TactusRule tactus_keys_song_rules[];
extern const TactusRule tactus_keys_spacing_rules[];
extern const TactusRule tactus_keys_timing_rules[];
extern const TactusRule tactus_course_rules[];
extern const TactusRule tactus_encoding_rules[];
extern const TactusRule tactus_feature_rules[];
extern const TactusRule tactus_header_line_rules[];
extern const TactusRule tactus_header_value_rules[];
extern const TactusRule tactus_import_rules[];
extern const TactusRule tactus_keys_rules[];
extern const TactusRule tactus_loading_rules[];
extern const TactusRule tactus_media_rules[];
extern const TactusRule tactus_structure_rules[];
extern const TactusRule tactus_sync_rules[];

/* Reports the remarks of the loader that belong to the rule. */
void tactus_check_remarks (TactusCheck *check);
