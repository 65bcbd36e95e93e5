/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-rules.h"

#include <glib/gi18n.h>

#include "lint/tactus-check.h"

#define AS_ERROR TACTUS_SEVERITY_ERROR
#define AS_WARNING TACTUS_SEVERITY_WARNING
#define AS_INFO TACTUS_SEVERITY_INFO
#define TAIKO TACTUS_FAMILY_TAIKO
#define KEYS TACTUS_FAMILY_KEYS

#define OFF_SYNC N_ ("The notes are early or late against the audio")
#define SYNC_DRIFT N_ ("The notes drift away from the audio")

const char *const tactus_severity_names[TACTUS_N_SEVERITIES] = { "error", "warning", "info" };

const TactusRule tactus_rules[] = {
  { "missing-audio", AS_ERROR, TAIKO, N_ ("The song’s audio is not named or not found"),
    tactus_check_missing_audio },
  { "audio-spelling", AS_WARNING, TAIKO, N_ ("The audio file’s name has another letter case"),
    tactus_check_audio_spelling },
  { "missing-start", AS_ERROR, TAIKO, N_ ("The file has no #START"), tactus_check_missing_start },
  { "missing-comma", AS_WARNING, TAIKO, N_ ("The last measure of a chart or path has no comma"),
    tactus_check_missing_comma },
  { "missing-end", AS_ERROR, TAIKO, N_ ("A chart has no #END"), tactus_check_missing_end },
  { "unended-roll", AS_WARNING, TAIKO, N_ ("A roll or balloon has no end symbol"),
    tactus_check_unended_roll },
  { "too-few-balloon-counts", AS_WARNING, TAIKO, N_ ("A balloon has no count"),
    tactus_check_too_few_counts },
  { "too-many-balloon-counts", AS_INFO, TAIKO, N_ ("There are more counts than balloons"),
    tactus_check_too_many_counts },
  { "inherited-balloon-counts", AS_WARNING, TAIKO,
    N_ ("Balloons take their counts from an earlier chart"), tactus_check_inherited_counts },
  { "off-sync", AS_WARNING, TAIKO, OFF_SYNC, tactus_check_off_sync },
  { "sync-drift", AS_WARNING, TAIKO, SYNC_DRIFT, tactus_check_sync_drift },

  { "missing-sound", AS_ERROR, KEYS, N_ ("A sound that notes use is not found"),
    tactus_check_missing_sound },
  { "off-mode", AS_WARNING, KEYS, N_ ("A note is on a lane that the mode lacks"),
    tactus_check_off_mode },
  { "off-sync", AS_WARNING, KEYS, OFF_SYNC, tactus_check_off_sync },
  { "sync-drift", AS_WARNING, KEYS, SYNC_DRIFT, tactus_check_sync_drift },
  { "bmson-0.21", AS_INFO, KEYS, N_ ("The file was converted from bmson 0.21"),
    tactus_check_remarks },
  { "legacy-lanes", AS_INFO, KEYS, N_ ("The lanes were renumbered for EZ2"), tactus_check_remarks },
  { "legacy-10k-numbering", AS_WARNING, KEYS,
    N_ ("The lanes of a beat-10k chart can be read in two ways"), tactus_check_remarks },
  { "bmson-read", AS_WARNING, KEYS,
    N_ ("A member, or another chart of the song, could not be read"), tactus_check_remarks },
  { NULL },
};
