/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define THEN_A_NOTE(...) CHART (BRANCH (__VA_ARGS__) "#BRANCHEND\n1,\n")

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
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_path_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
