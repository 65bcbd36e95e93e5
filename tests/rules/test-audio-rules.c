/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#include "support/tactus-test-files.h"

static TactusSong *
add_look_alikes (const char *folder, const char *text)
{
  g_free (tactus_test_write (folder, "a\u301cb.ogg", "", 0));

  return tactus_test_read_chart_text (text);
}

static const TactusRuleCase cases[] = {
  { "missing-audio", "accepts-a-file-that-is-there", "WAVE:Drums\\kick.ogg\n" CHART (""), QUIET },
  { "missing-audio", "offers-the-same-stem", "BPM:1\nWAVE: song.mp3 //x\n" CHART ("") CHART (""),
    "“song.mp3”", 1, 2, "BPM:1\nWAVE: Song.ogg //x\n" CHART ("") CHART ("") },
  { "missing-audio", "adds-an-absent-header", "BPM:1\n" CHART ("") CHART (""), "No WAVE", 1, 1,
    "BPM:1\nWAVE:Song.ogg\n" CHART ("") CHART ("") },
  { "missing-audio", "fills-an-empty-header", "WAVE:\n" CHART (""), "No WAVE", 1, 1,
    "WAVE:Song.ogg\n" CHART ("") },
  { "missing-audio", "lets-a-dan-do-without-wave", CHART ("#NEXTSONG a\\,b,,,Song.ogg,1,1\n1,\n"),
    QUIET },
  { "missing-audio", "checks-dan-songs", CHART ("1,\n#NEXTSONG a\\,b,,,Song.wav,1,1 //x\n1,\n"),
    "“Song.wav”", 1, 3, CHART ("1,\n#NEXTSONG a\\,b,,,Song.ogg,1,1 //x\n1,\n") },
  { "missing-audio", "does-not-guess-a-dan-song", CHART ("#NEXTSONG a,,,b.ogg\n1,\n"), "“b.ogg”", 1,
    2 },

  { "audio-spelling", "accepts-the-exact-name", "WAVE:./Song.ogg\n" CHART (""), QUIET },
  { "audio-spelling", "respells-folders-too", "WAVE:./drums/KICK.ogg\n" CHART (""),
    "“./Drums/kick.ogg”", 1, 1, "WAVE:./Drums/kick.ogg\n" CHART (""), SAFE },
  { "audio-spelling", "tells-the-dashes-apart", "WAVE:a\uff5eb.ogg\n" CHART (""), "look the same",
    1, 1, "WAVE:a\u301cb.ogg\n" CHART (""), SAFE, .prepare = add_look_alikes },
  { "audio-spelling", "offers-no-name-that-cp932-would-change",
    "WAVE:a\x81\x60"
    "b.ogg\n" CHART (""),
    "look the same", 1, 1, .prepare = add_look_alikes },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_audio_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
