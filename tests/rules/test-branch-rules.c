/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "path-outside-branch", "accepts-a-branch", CHART (BRANCH ("1,\n", "1,\n", "1,\n")), QUIET },
  { "path-outside-branch", "starts-one-or-removes", CHART ("1,\n#N\n2,\n"), "#N", 1, 3,
    CHART ("1,\n#BRANCHSTART p,70,80\n#N\n2,\n"), .other_fixes = { CHART ("1,\n2,\n") } },
  { "path-outside-branch", "starts-one-for-three-paths", CHART ("#N\n1,\n#E\n2,\n#M\n3,\n"), "#N",
    3, 2, CHART ("#BRANCHSTART p,70,80\n#N\n1,\n#E\n2,\n#M\n3,\n"),
    .other_fixes = { CHART ("1,\n2,\n3,\n") } },

  { "bad-branch-condition", "accepts-any-type-and-spaces", CHART ("#BRANCHSTART jb, -1, 2.5\n1,\n"),
    QUIET },
  { "bad-branch-condition", "keeps-what-it-can-read",
    CHART ("#BRANCHSTART r 5 9\n#BRANCHSTART 1,2\n#BRANCHSTART\n"), "two thresholds", 3, 2,
    CHART ("#BRANCHSTART r,5,9\n#BRANCHSTART p,1,2\n#BRANCHSTART p,70,80\n") },

  { "expert-above-master", "accepts-forced-paths",
    CHART ("#BRANCHSTART p,101,50\n#BRANCHSTART r,1,0\n#BRANCHSTART p,5,5\n"), QUIET },
  { "expert-above-master", "swaps", CHART ("#BRANCHSTART p,80,70\n"), "Expert", 1, 2,
    CHART ("#BRANCHSTART p,70,80\n") },

  { "roll-across-branch", "accepts-one-within-a-path",
    CHART (BRANCH ("5,\n8,\n", "1,\n,\n", "1,\n,\n")), QUIET },
  { "roll-across-branch", "fires-on-the-way-in", CHART ("5000,\n" BRANCH ("8,\n", "8,\n", "8,\n")),
    "edge", 1, 2, CHART ("5008,\n" BRANCH ("8,\n", "8,\n", "8,\n")) },
  { "roll-across-branch", "fires-on-the-way-out",
    CHART (BRANCH ("1,\n", "5000,\n", "1,\n") "#BRANCHEND\n08,\n"), "edge", 1, 6,
    CHART (BRANCH ("1,\n", "5008,\n", "1,\n") "#BRANCHEND\n08,\n") },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_branch_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
