/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "decimal-comma-in-command", "accepts-points", CHART ("#SCROLL 1.5 //1,5\n#MEASURE 3,4\n1,\n"),
    QUIET },
  { "decimal-comma-in-command", "writes-a-point", CHART ("#BPMCHANGE 150,5\n#MEASURE 3,5/4\n11,\n"),
    "150,5", 2, 2, CHART ("#BPMCHANGE 150.5\n#MEASURE 3.5/4\n11,\n"), SAFE },

  { "bad-command-value", "accepts-odd-numbers",
    CHART ("#BPMCHANGE -1e2\n#SCROLL .5-1.i\n#SCROLL 0\n#MEASURE 1.5 / 8000\n#DELAY +3\n1,\n"),
    QUIET },
  { "bad-command-value", "fires-on-no-tempo",
    CHART ("#BPMCHANGE 0 //x\n#DELAY\n#SCROLL fast\n1,\n"), "stall", 3, 2, CHART ("//x\n1,\n") },
  { "bad-command-value", "completes-a-signature", CHART ("#MEASURE 3/0\n#MEASURE 7,8\n1,\n"),
    "stall", 2, 2, CHART ("#MEASURE 3/4\n#MEASURE 7/8\n1,\n"), .other_fixes = { CHART ("1,\n") } },
  { "bad-command-value", "reads-wide-digits-and-leftovers",
    CHART ("#SCROLL 1.5x\n#BPMCHANGE １６０\n1,\n"), "more than a number", 2, 2,
    CHART ("#SCROLL 1.5\n#BPMCHANGE 160\n1,\n"), .other_fixes = { CHART ("1,\n") } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_command_value_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
