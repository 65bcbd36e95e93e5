/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define THEN_A_NOTE(...) CHART (BRANCH (__VA_ARGS__) "#BRANCHEND\n1,\n")

static const TactusRuleCase cases[] = {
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
  tactus_test_add_rule_cases (tactus_path_state_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
