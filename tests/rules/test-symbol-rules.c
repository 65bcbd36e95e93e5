/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "unknown-symbol", "accepts-every-known-letter", CHART ("ABCFG,\nH8I8D8,\n"), QUIET },
  { "unknown-symbol", "rests-or-deletes", CHART ("1x1\n#GOGOSTART\n2E2, //x\n"), "“x”", 1, 2,
    CHART ("101\n#GOGOSTART\n202, //x\n"), .other_fixes = { CHART ("11\n#GOGOSTART\n22, //x\n") } },
  { "unknown-symbol", "makes-no-comment-of-two-slashes", CHART ("1/x/2,\n"), "“x”", 1, 2,
    CHART ("1/0/2,\n"), .other_fixes = { CHART ("1/ /2,\n") } },

  { "lone-comma", "accepts-a-rest-measure", CHART ("1,\n#GOGOSTART\n,\n11 ,\n"), QUIET },
  { "lone-comma", "accepts-one-that-moves-nothing", CHART ("10\n,\n"), QUIET },
  { "lone-comma", "is-for-tjaplayer3", CHART ("11\n,\n"), QUIET,
    .targets = TACTUS_TARGETS_DEFAULT },
  { "lone-comma", "keeps-commands-and-comments", CHART ("11 //a\n#BPMCHANGE 60\n,//b\n22\n,\n"),
    "adds a rest", 2, 2, CHART ("11, //a\n#BPMCHANGE 60\n//b\n22,\n"), SAFE },

  { "text-after-comma", "accepts-a-comment", CHART ("1, //2,\n"), QUIET },
  { "text-after-comma", "breaks-the-line", CHART ("1,2,#GOGOSTART\n1,"), "drops", 3, 2,
    CHART ("1,\n2,\n#GOGOSTART\n1,\n"), SAFE },
  { "text-after-comma", "distrusts-words", CHART ("1,verse\n2,\n"), "drops", 1, 2,
    CHART ("1,\nverse\n2,\n") },

  { "stray-roll-end", "accepts-one-that-some-player-needs",
    CHART ("5018,\n" BRANCH ("1,\n", "5,\n", "1,\n") "#BRANCHEND\n8,\n"), QUIET },
  { "stray-roll-end", "becomes-a-rest", CHART ("5088,\n1080,\n"), "no roll", 2, 2,
    CHART ("5080,\n1000,\n"), SAFE },

  { "head-in-long-note", "accepts-fillers-and-repeated-nines", CHART ("5555,\n5558,\n9090,\n8,\n"),
    QUIET },
  { "head-in-long-note", "accepts-a-head-that-one-path-needs",
    CHART (BRANCH ("5,\n", "1,\n", "1,\n") "#BRANCHEND\n6008,\n"), QUIET },
  { "head-in-long-note",
    "rests-or-ends-the-first",
    CHART ("5000,\n6008,\n"),
    "inside",
    1,
    3,
    CHART ("5000,\n0008,\n"),
    SAFE,
    { CHART ("5008,\n6008,\n") } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_symbol_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
