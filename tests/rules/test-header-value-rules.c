/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define NOTES CHART ("1,\n")

static const TactusRuleCase cases[] = {
  { "bad-bpm", "allows-a-negative-tempo", "BPM:-120\n" NOTES, QUIET },
  { "bad-bpm", "offers-the-opening-tempo", "BPM:0\n" CHART ("#BPMCHANGE 90\n1,\n"), "“0”", 1, 1,
    "BPM:90\n" CHART ("#BPMCHANGE 90\n1,\n") },
  { "bad-bpm", "offers-the-default", "BPM:0\n" NOTES, "“0”", 1, 1, "BPM:120\n" NOTES },
  { "bad-bpm", "reads-full-width-digits", "BPM:１５０\n" NOTES, "not a tempo", 1, 1,
    "BPM:150\n" NOTES },

  { "bad-header-number", "accepts-every-real-form",
    "OFFSET:-.5\nBPM:+3.\nLEVEL:\nSCOREINIT:1,2\nSCOREDIFF:3d\n" NOTES, QUIET },
  { "bad-header-number", "drops-a-unit", "OFFSET:-1.5s\n" NOTES, "“-1.5s”", 1, 1,
    "OFFSET:-1.5\n" NOTES },
  { "bad-header-number", "keeps-the-comment-of-a-removed-line", "DEMOSTART:? //a\n" NOTES,
    "DEMOSTART", 1, 1, "//a\n" NOTES },
  { "bad-header-number", "removes-several-lines", "LEVEL:x\nLIFE:y\nBPM:1\n" NOTES, "LEVEL", 2, 1,
    "BPM:1\n" NOTES },

  { "header-decimal-comma", "leaves-lists-alone", "SCOREINIT:1,2\nBALLOON:1,2\n" NOTES, QUIET },
  { "header-decimal-comma", "suits-tjaplayer3-in-bpm", "BPM:1,5\n" NOTES, QUIET,
    .targets = TACTUS_TARGET_TJAPLAYER3 },
  { "header-decimal-comma", "becomes-a-point", "BPM:128,5\nOFFSET:-1,25\n" NOTES, "decimal comma",
    2, 1, "BPM:128.5\nOFFSET:-1.25\n" NOTES, SAFE },

  { "loud-volume", "allows-100", "SONGVOL:100\n" NOTES, QUIET },
  { "loud-volume", "finds-both", "SONGVOL:101\nSEVOL:200\n" NOTES, "SONGVOL", 2, 1,
    "SONGVOL:100\nSEVOL:100\n" NOTES },

  { "star-range", "allows-decimals-and-dans", "LEVEL:10.9\n" NOTES "COURSE:Dan\nLEVEL:12\n" NOTES,
    QUIET },
  { "star-range", "changes-one-chart", "COURSE:Easy\nLEVEL:6\n" NOTES "COURSE:Hard\n" NOTES,
    "1 to 5", 1, 2, "COURSE:Easy\nLEVEL:5\n" NOTES "COURSE:Hard\nLEVEL:6\n" NOTES },

  { "unknown-genre", "accepts-outfox's", "GENRE:アニメ\n" NOTES, QUIET },
  { "unknown-genre", "translates", "GENRE:Game Music\n" NOTES, "“Game Music”", 1, 1,
    "GENRE:ゲームミュージック\n" NOTES },
  { "unknown-genre", "does-not-guess", "GENRE:Polka\n" NOTES, "“Polka”", 1, 1 },

  { "subtitle-prefix", "accepts-dashes", "SUBTITLE:--a\n" NOTES, QUIET },
  { "subtitle-prefix", "replaces-pluses", "SUBTITLE:++a\n" NOTES, "“--”", 1, 1,
    "SUBTITLE:--a\n" NOTES },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_header_value_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
