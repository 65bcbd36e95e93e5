/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define BEAT "100000100000"
#define LATE BEAT BEAT BEAT "100000020000,\n"

static const TactusRuleCase cases[] = {
  { "time-runs-backwards", "accepts-a-small-step-back", CHART ("1,\n#DELAY -1\n1,\n"), QUIET },
  { "time-runs-backwards", "says-it-once", CHART ("11,\n#DELAY -2\n11,\n#BPMCHANGE -120\n11,\n"),
    "backwards", 1, 4 },

  { "hits-too-close", "accepts-a-deliberate-run", CHART ("#MEASURE 1/64\n11111111,\n"), QUIET },
  { "hits-too-close", "accepts-a-fast-stream",
    CHART ("#BPMCHANGE 300\n" BEAT BEAT BEAT "111111111111,\n"), QUIET },
  { "hits-too-close", "sees-across-a-bar-line", CHART ("#MEASURE 1/200\n1,\n#MEASURE 4/4\n2010,\n"),
    "10 ms", 1, 5, CHART ("#MEASURE 1/200\n1,\n#MEASURE 4/4\n0010,\n") },

  { "note-off-grid", "accepts-triplets-and-flams",
    CHART (BEAT BEAT BEAT "100010000000,\n" BEAT BEAT BEAT "110000000000,\n"), QUIET },
  { "note-off-grid", "accepts-a-habit", CHART (LATE LATE LATE), QUIET },
  { "note-off-grid", "moves-the-note", CHART (LATE), "behind", 1, 2,
    CHART (BEAT BEAT BEAT "100000200000,\n") },

  { "miscounted-measure", "accepts-tuplets-and-odd-signatures",
    CHART ("100100100100100,\n#MEASURE 15/16\n101010101010111,\n"), QUIET },
  { "miscounted-measure", "adds-a-rest", CHART ("101010101010111,\n"), "15 symbols where 16", 1, 2,
    CHART ("1010101010101110,\n") },
  { "miscounted-measure", "removes-a-rest", CHART ("10101010101011100, //x\n"), "17 symbols", 1, 2,
    CHART ("1010101010101110, //x\n") },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_rhythm_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
