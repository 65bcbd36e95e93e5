/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "mid-measure-signature", "accepts-edges-and-repeats",
    CHART ("#MEASURE 3/4\n1\n#MEASURE 6/8\n1\n#MEASURE 4/4\n,\n"), QUIET },
  { "mid-measure-signature", "moves-either-way", CHART ("11\n#MEASURE 3/4 //x\n22,\n1,\n"),
    "stretches", 1, 3, CHART ("#MEASURE 3/4 //x\n11\n22,\n1,\n"),
    .other_fixes = { CHART ("11\n22,\n#MEASURE 3/4 //x\n1,\n"),
                     CHART ("#MEASURE 7/8\n1000000010000000\n//x\n200000200000,\n#MEASURE "
                            "3/4\n1,\n") } },

  { "mid-measure-delay", "accepts-one-before-all-notes", CHART ("00\n#DELAY 1\n11,\n"), QUIET },
  { "mid-measure-delay", "is-for-taiko-web", CHART ("1\n#DELAY 1\n1,\n"), QUIET,
    .targets = TACTUS_TARGETS_DEFAULT },
  { "mid-measure-delay", "splits-at-each", CHART ("1\n#DELAY 1\n2\n#DELAY 2\n12,\n1,\n"),
    "whole measure", 1, 3,
    CHART ("#MEASURE 1/4\n1,\n#MEASURE 1/4\n#BARLINEOFF\n#DELAY 1\n2,\n#MEASURE 2/4\n#DELAY "
           "2\n12,\n#MEASURE 4/4\n#BARLINEON\n1,\n") },

  { "idle-delay", "accepts-a-short-one-elsewhere", CHART ("#DELAY 0.0001\n1,\n"), QUIET,
    .targets = TACTUS_TARGETS_DEFAULT },
  { "idle-delay", "accepts-none-for-a-dan-song",
    CHART ("#NEXTSONG a,b,c,Song.ogg,1,1\n#DELAY 0\n1,\n"), QUIET },
  { "idle-delay", "fires-on-zero-and-nearly", CHART ("#DELAY 0\n#DELAY 0.0001\n1,\n"), "nothing", 2,
    2, CHART ("1,\n") },

  { "zero-length-measure", "accepts-one-without-notes", CHART ("#MEASURE 0/4\n,\n"), QUIET },
  { "zero-length-measure", "fires-on-notes", CHART ("#MEASURE 0/4\n11,\n"), "at once", 1, 2,
    CHART ("11,\n") },

  { "still-or-reversed-scroll", "is-for-taiko-web", CHART ("#SCROLL 0\n1,\n"), QUIET,
    .targets = TACTUS_TARGETS_DEFAULT },
  { "still-or-reversed-scroll", "says-each-once",
    CHART ("#SCROLL 0\n1,\n#SCROLL -1\n1,\n#SCROLL -2\n1,\n"), "ignores", 2, 2 },

  { "idle-gogo", "accepts-a-replay", CHART ("#GOGOSTART\n1,\n#GOGOEND\n#GOGOSTART\n1,\n"), QUIET },
  { "idle-gogo", "accepts-one-in-each-path",
    CHART (
        BRANCH ("#GOGOSTART\n1,\n", "#GOGOSTART\n1,\n", "#GOGOEND\n1,\n") "#BRANCHEND\n#GOGOEND\n"),
    QUIET },
  { "idle-gogo", "keeps-the-line-break", CHART ("1,#GOGOEND\n"), "not on", 1, 2, CHART ("1,\n") },
  { "idle-gogo", "fires-on-both-kinds", CHART ("#GOGOEND\n#GOGOSTART\n1,\n#GOGOSTART\n1,\n"),
    "not on", 2, 2, CHART ("#GOGOSTART\n1,\n1,\n") },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_timing_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
