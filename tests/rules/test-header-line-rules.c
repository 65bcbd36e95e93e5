/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define NOTES CHART ("1,\n")

static const TactusRuleCase cases[] = {
  { "misspelt-header", "leaves-other-words-alone",
    "NAME:a\nBGOFFSET:1\nARTIST:b\nTITLEKO:c\nEXAMPLE:d\n" NOTES, QUIET },
  { "misspelt-header", "leaves-it-if-the-header-is-there", "LEVEL:1\nLEVELS:2\n" NOTES, QUIET },
  { "misspelt-header", "keeps-the-language", "SUBTETLEZH:a //b\n" NOTES, "SUBTITLEZH", 1, 1,
    "SUBTITLEZH:a //b\n" NOTES },
  { "misspelt-header", "keeps-the-course-number", "NOTEDESIGNER3:a\n" NOTES, "NOTESDESIGNER3", 1, 1,
    "NOTESDESIGNER3:a\n" NOTES },
  { "misspelt-header", "mends-swapped-letters", "BMP:150\n" NOTES, "BPM", 1, 1, "BPM:150\n" NOTES },
  { "misspelt-header", "mends-a-balloon-list", "BALOON:9\n" CHART ("78,\n"), "BALLOON", 1, 1,
    "BALLOON:9\n" CHART ("78,\n") },
  { "misspelt-header", "mends-a-way-to-scroll", "#HBSCROL\n" NOTES, "#HBSCROLL", 1, 1,
    "#HBSCROLL\n" NOTES },

  { "header-case", "ignores-prose", "Example: a\nnote: b\n" NOTES, QUIET },
  { "header-case", "is-nothing-to-taiko-web", "bpm:1\n" NOTES, QUIET,
    .targets = TACTUS_TARGET_TAIKO_WEB },
  { "header-case", "keeps-values-and-comments", "Title:a //b\r\n#start p1\n1,\n#END\n",
    "so OpenTaiko may", 2, 1, "TITLE:a //b\r\n#START p1\n1,\n#END\n", SAFE,
    .targets = TACTUS_TARGETS_DEFAULT },

  { "header-indent", "allows-it-for-comments-and-notes", "  //a\n" CHART ("  #GOGOSTART\n  1,\n"),
    QUIET },
  { "header-indent", "finds-headers-and-start", " BPM:1\n\t" NOTES, "BPM is indented", 2, 1,
    "BPM:1\n" NOTES, SAFE },

  { "header-space", "allows-a-blank-value", "BALLOON: \nSCOREINIT: //a\nTITLE:a : b\n" NOTES,
    QUIET },
  { "header-space", "before-the-colon", "BPM :150\n" NOTES, "before", 1, 1, "BPM:150\n" NOTES,
    SAFE },
  { "header-space", "after-the-colon", "WAVE: Song.ogg //a\n" NOTES, "after", 1, 1,
    "WAVE:Song.ogg //a\n" NOTES, SAFE },

  { "header-as-command", "leaves-commands-alone", "#HBSCROLL\n" NOTES, QUIET },
  { "header-as-command", "is-safe-for-a-title", "#TITLEJA a b //c\n" NOTES, "TITLEJA", 1, 1,
    "TITLEJA:a b //c\n" NOTES, SAFE },
  { "header-as-command", "asks-before-changing-the-tempo", "#BPM 150\n" NOTES, "BPM", 1, 1,
    "BPM:150\n" NOTES },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_header_line_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
