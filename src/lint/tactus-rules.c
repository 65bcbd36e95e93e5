/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

const char *const tactus_severity_names[TACTUS_N_SEVERITIES] = { "error", "warning", "info" };

const TactusRuleGroup tactus_rule_groups[] = {
  { N_ ("Text Encoding"), TACTUS_FAMILY_TAIKO, tactus_encoding_rules },
  { N_ ("Header Lines"), TACTUS_FAMILY_TAIKO, tactus_header_line_rules },
  { N_ ("Header Values"), TACTUS_FAMILY_TAIKO, tactus_header_value_rules },
  { N_ ("Courses and Sides"), TACTUS_FAMILY_TAIKO, tactus_course_rules },
  { N_ ("What a Target Lacks"), TACTUS_FAMILY_TAIKO, tactus_feature_rules },
  { N_ ("Audio"), TACTUS_FAMILY_TAIKO, tactus_audio_rules },
  { N_ ("Audio, Picture and Lyric Files"), TACTUS_FAMILY_TAIKO, tactus_media_rules },
  { N_ ("Charts and Measures"), TACTUS_FAMILY_TAIKO, tactus_structure_rules },
  { N_ ("Balloons"), TACTUS_FAMILY_TAIKO, tactus_balloon_rules },
  { N_ ("Commands"), TACTUS_FAMILY_TAIKO, tactus_command_rules },
  { N_ ("Values of Commands"), TACTUS_FAMILY_TAIKO, tactus_command_value_rules },
  { N_ ("Timing and Effects"), TACTUS_FAMILY_TAIKO, tactus_timing_rules },
  { N_ ("Symbols and Commas"), TACTUS_FAMILY_TAIKO, tactus_symbol_rules },
  { N_ ("Branches"), TACTUS_FAMILY_TAIKO, tactus_branch_rules },
  { N_ ("Paths of a Branch"), TACTUS_FAMILY_TAIKO, tactus_path_rules },
  { N_ ("What a Path Hands On"), TACTUS_FAMILY_TAIKO, tactus_path_state_rules },
  { N_ ("Rhythm"), TACTUS_FAMILY_TAIKO, tactus_rhythm_rules },
  { N_ ("Sync"), TACTUS_FAMILY_TAIKO, tactus_sync_rules },
  { N_ ("Importing"), TACTUS_FAMILY_TAIKO, tactus_import_rules },

  { N_ ("Song"), TACTUS_FAMILY_KEYS, tactus_keys_song_rules },
  { N_ ("Chart"), TACTUS_FAMILY_KEYS, tactus_keys_chart_rules },
  { N_ ("Sounds and Pictures"), TACTUS_FAMILY_KEYS, tactus_keys_file_rules },
  { N_ ("Tempo and Scrolling"), TACTUS_FAMILY_KEYS, tactus_keys_timing_rules },
  { N_ ("Notes"), TACTUS_FAMILY_KEYS, tactus_keys_rules },
  { N_ ("Spacing"), TACTUS_FAMILY_KEYS, tactus_keys_spacing_rules },
  { N_ ("Sync"), TACTUS_FAMILY_KEYS, tactus_sync_rules },
  { N_ ("Importing"), TACTUS_FAMILY_KEYS, tactus_import_rules },
  { N_ ("Opening"), TACTUS_FAMILY_KEYS, tactus_loading_rules },
  { NULL },
};
