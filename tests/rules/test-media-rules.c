/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"

/* A measure lasts two seconds, and the audio ten. */
#define SONG "WAVE:Song.ogg\n"
#define NOTES CHART ("1,\n")
#define GOGO CHART ("1,\n#GOGOSTART\n1,\n")
#define NEXT_SONG "#NEXTSONG a,,,Song.ogg,1,1\n"
#define WITH_FILES .prepare = add_files

static TactusSong *
add_files (const char *folder, const char *text)
{
  static const char *const others[] = { "bad.ogg", "song.m4a", "Jacket.png", "a.lrc" };
  static const float frames[100];

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_free (tactus_test_write (folder, others[i], "text", -1));
  g_free (tactus_test_write_audio (folder, "fast.flac", TACTUS_TEST_FLAC, 48000, 1, frames,
                                   G_N_ELEMENTS (frames)));

  return tactus_test_read_chart_text (text);
}

static const TactusRuleCase cases[] = {
  { "unreadable-audio", "leaves-a-missing-file-to-its-rule", "WAVE:none.ogg\n" NOTES, QUIET },
  { "unreadable-audio", "speaks-once", "WAVE:bad.ogg\n" NOTES NOTES, "damaged", 1, 1, WITH_FILES },
  { "unreadable-audio", "doubts-another-format", "WAVE:song.m4a\n" NOTES, "may play", 1, 1,
    WITH_FILES },

  { "sample-rate", "accepts-44100", SONG NOTES, QUIET },
  { "sample-rate", "names-the-rate", "WAVE:fast.flac\n" NOTES, "48000 Hz", 1, 1, WITH_FILES },

  { "audio-format", "accepts-ogg", SONG NOTES, QUIET },
  { "audio-format", "leaves-outfox-out", "WAVE:fast.flac\n" NOTES, "for OpenTaiko.", 1, 1,
    .targets = TACTUS_TARGETS_DEFAULT, WITH_FILES },

  { "demostart-outside-audio", "accepts-the-last-second", SONG "DEMOSTART:9.5\n" NOTES, QUIET },
  { "demostart-outside-audio", "needs-the-audio", "DEMOSTART:999\n" NOTES, QUIET },
  { "demostart-outside-audio", "offers-go-go-time", SONG "DEMOSTART:99\n" GOGO, "10 seconds", 1, 2,
    SONG "DEMOSTART:2\n" GOGO, .other_fixes = { SONG "DEMOSTART:0\n" GOGO } },
  { "demostart-outside-audio", "refuses-a-negative-time", "DEMOSTART:-1\n" NOTES, "before", 1, 1,
    "DEMOSTART:0\n" NOTES },

  { "notes-before-audio", "allows-an-empty-lead-in", SONG "OFFSET:2\n" CHART (",\n1,\n"), QUIET },
  { "notes-before-audio", "marks-the-first", SONG "OFFSET:4\n" CHART (",\n11,\n1,\n"), "before", 1,
    5 },

  { "notes-after-audio", "allows-rests-and-a-roll's-end", SONG CHART (",\n,\n,\n,\n5,\n,\n8,\n"),
    QUIET },
  { "notes-after-audio", "marks-the-first", SONG "OFFSET:-8\n" CHART ("1,\n011,\n1,\n"), "over", 1,
    5 },
  { "notes-after-audio", "gives-each-dan-song-its-clock",
    CHART (NEXT_SONG "1,\n,\n,\n1,\n" NEXT_SONG "1,\n,\n,\n1,\n"), QUIET },
  { "notes-after-audio", "checks-dan-songs", CHART (NEXT_SONG "1,\n" NEXT_SONG "#DELAY 11\n1,\n"),
    "over", 1, 6 },

  { "missing-file", "accepts-those-that-are-there",
    "PREIMAGE:Jacket.png\nBGMOVIE:\nLYRICFILE:a.lrc, a.lrc\n" NOTES, QUIET, WITH_FILES },
  { "missing-file", "ignores-what-no-target-shows", "PREIMAGE:a.png\n" NOTES, QUIET,
    .targets = TACTUS_TARGET_TAIKOJIRO },
  { "missing-file", "removes-the-header", "PREIMAGE:a,b.png\nBGMOVIE:b.mp4\n" NOTES, "“a,b.png”", 2,
    1, NOTES },
  { "missing-file", "keeps-a-list", "LYRICFILE:a.lrc,b.lrc\n" NOTES, "“b.lrc”", 1, 1, WITH_FILES },

  { "file-spelling", "accepts-the-exact-name", "PREIMAGE:Jacket.png\n" NOTES, QUIET, WITH_FILES },
  { "file-spelling", "respells", "PREIMAGE:jacket.PNG\n" NOTES, "on Linux", 1, 1,
    "PREIMAGE:Jacket.png\n" NOTES, SAFE, WITH_FILES },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_media_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
