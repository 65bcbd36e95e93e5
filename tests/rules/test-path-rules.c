/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define THEN_A_NOTE(normal, expert, master)                                                        \
  CHART (BRANCH (normal, expert, master) "#BRANCHEND\n1,\n")

static const TactusRuleCase cases[] = {
  { "missing-path", "accepts-one-that-nobody-earns",
    CHART ("#BRANCHSTART p,-1,0\n#M\n1,\n#BRANCHSTART p,101,102\n#N\n1,\n"), QUIET },
  { "missing-path", "copies-or-rests",
    CHART ("#BRANCHSTART p,1,2\n#N\n12, //x\n#GOGOEND\n#M\n3,\n"), "no Expert", 1, 2,
    CHART (BRANCH ("12, //x\n#GOGOEND\n", "12,\n#GOGOEND\n", "3,\n")),
    .other_fixes = { CHART (BRANCH ("12, //x\n#GOGOEND\n", ",\n#GOGOEND\n", "3,\n")) } },
  { "missing-path", "adds-two-at-the-end", CHART ("#BRANCHSTART p,1,2\n#N\n1,\n"), "no Expert", 1,
    2, CHART (BRANCH ("1,\n", "1,\n", "1,\n")),
    .other_fixes = { CHART (BRANCH ("1,\n", ",\n", ",\n")) } },

  { "unequal-paths", "compares-time-not-measures",
    THEN_A_NOTE ("1,\n,\n", "#BPMCHANGE 60\n1,\n", "1,\n#DELAY 2\n"), QUIET },
  { "unequal-paths", "accepts-the-end-of-the-chart", CHART (BRANCH ("1,\n", "1,\n1,\n", "1,\n")),
    QUIET },
  { "unequal-paths", "pads-with-rests", THEN_A_NOTE ("1,\n", "1,\n2,\n", "1,\n2,\n"),
    "Normal path is 2 s shorter", 1, 3, THEN_A_NOTE ("1,\n,\n", "1,\n2,\n", "1,\n2,\n"),
    .other_fixes = { THEN_A_NOTE (",\n1,\n", "1,\n2,\n", "1,\n2,\n") } },
  { "unequal-paths", "pads-the-rest-with-a-delay",
    THEN_A_NOTE ("1,\n", "1,\n", "#MEASURE 3/4\n1,\n"), "come early", 1, 7,
    THEN_A_NOTE ("1,\n", "1,\n", "#MEASURE 3/4\n1,\n#DELAY 0.5\n"),
    .other_fixes = { THEN_A_NOTE ("1,\n", "1,\n", "#DELAY 0.5\n#MEASURE 3/4\n1,\n") } },

  { "paths-end-differently", "accepts-a-restatement",
    CHART (BRANCH ("1,\n", "1,\n", "#SCROLL 2\n1,\n") "#BRANCHEND\n0\n#SCROLL 1\n1,\n"), QUIET },
  { "paths-end-differently", "sees-commands-after-the-last-measure",
    THEN_A_NOTE ("#SCROLL 2\n1,\n#SCROLL 1\n", "1,\n", "1,\n"), QUIET },
  { "paths-end-differently", "accepts-a-command-below-the-last-path",
    THEN_A_NOTE ("1,\n", "1,\n", "1,\n#GOGOSTART\n#SCROLL 2\n"), QUIET,
    .targets = TACTUS_TARGETS_DEFAULT },
  { "paths-end-differently", "restates-the-last", THEN_A_NOTE ("1,\n", "1,\n", "#SCROLL 2\n1,\n"),
    "scroll speed", 1, 10,
    CHART (BRANCH ("1,\n", "1,\n", "#SCROLL 2\n1,\n") "#BRANCHEND\n#SCROLL 2\n1,\n") },
  { "paths-end-differently", "restates-in-the-next-branch",
    CHART (BRANCH ("#GOGOSTART\n1,\n", "1,\n", "1,\n") BRANCH ("1,\n", "2,\n", "3,\n")), "Go-Go", 1,
    10,
    CHART (BRANCH ("#GOGOSTART\n1,\n", "1,\n", "1,\n")
               BRANCH ("#GOGOEND\n1,\n", "#GOGOEND\n2,\n", "#GOGOEND\n3,\n")) },

  { "path-leaks-into-next", "accepts-a-signature-in-each",
    CHART (BRANCH ("#MEASURE 3/4\n1,\n", "#MEASURE 3/4\n1,\n", "#MEASURE 3/4\n1,\n")), QUIET },
  { "path-leaks-into-next", "names-the-chosen-targets",
    CHART (BRANCH ("1,\n#MEASURE 3/4\n1,\n", "1,\n", "1,\n")), "In taiko-web, the Expert", 1, 7,
    CHART (BRANCH ("1,\n#MEASURE 3/4\n1,\n", "#MEASURE 4/4\n1,\n", "1,\n")),
    .targets = TACTUS_TARGET_TAIKO_WEB },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_path_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
