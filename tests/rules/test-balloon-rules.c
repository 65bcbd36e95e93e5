/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "too-few-balloon-counts", "counts-a-repeated-head-once", "BALLOON:9\n" CHART ("9098,\n"),
    QUIET },
  { "too-few-balloon-counts", "appends-the-default", "BALLOON:9\n" CHART ("78,\n7878,\n"),
    "2 balloons", 1, 4, "BALLOON:9,5,5\n" CHART ("78,\n7878,\n") },
  { "too-few-balloon-counts", "knows-the-paths-lists",
    "BALLOONNOR:2\nBALLOONEXP:3\n" CHART (BRANCH ("78,\n", "78,\n", "78,\n")), "BALLOONMAS", 1, 10,
    "BALLOONNOR:2\nBALLOONEXP:3\nBALLOONMAS:5\n" CHART (BRANCH ("78,\n", "78,\n", "78,\n")) },

  { "too-many-balloon-counts", "accepts-a-placeholder", "BALLOON:0\n" CHART ("1,\n"), QUIET },
  { "too-many-balloon-counts", "trims-but-spares-later-charts",
    "BALLOON:2,3\n" CHART ("78,\n") CHART ("7878,\n"), "2 counts", 1, 1,
    "BALLOON:2\n" CHART ("78,\n") "BALLOON:2,3\n" CHART ("7878,\n") },
  { "too-many-balloon-counts", "accepts-padding", "BALLOON:4,0\n" CHART ("78,\n"), QUIET },

  { "inherited-balloon-counts", "needs-a-balloon",
    "BALLOON:2\n" CHART ("78,\n") "COURSE:0\n" CHART ("1,\n"), QUIET },
  { "inherited-balloon-counts", "accepts-the-same-course",
    "COURSE:0\nBALLOON:2\n" CHART ("78,\n") CHART ("78,\n"), QUIET },
  { "inherited-balloon-counts", "writes-them-out",
    "BALLOON:2,3\n" CHART ("7878,\n") "COURSE:0\n" CHART ("78,\n") CHART ("7878,\n"), "earlier", 2,
    7,
    "BALLOON:2,3\n" CHART ("7878,\n") "COURSE:0\nBALLOON:2\n" CHART (
        "78,\n") "BALLOON:2,3\n" CHART ("7878,\n"),
    SAFE },

  { "zero-balloon-count", "accepts-spare-zeros", "BALLOON:3,0\n" CHART ("7008,\n"), QUIET },
  { "zero-balloon-count", "offers-a-usual-count", "BALLOON:0,4\n" CHART ("7878,\n"), "0 hits", 1, 3,
    "BALLOON:8,4\n" CHART ("7878,\n") },

  { "unpoppable-balloon", "accepts-a-hard-one", "BALLOON:45\n" CHART ("78,\n"), QUIET },
  { "unpoppable-balloon", "accepts-a-joke", "BALLOON:999\n" CHART ("78,\n"), QUIET },
  { "unpoppable-balloon", "offers-a-usual-count", "BALLOON:200\n" CHART ("78,\n"), "200 hits", 1, 3,
    "BALLOON:16\n" CHART ("78,\n") },

  { "one-balloon-list-for-paths", "accepts-balloons-on-normal",
    "BALLOON:3\n" CHART (BRANCH ("78,\n", "1,\n", "1,\n")), QUIET },
  { "one-balloon-list-for-paths", "writes-three-lists",
    "BALLOON:2,3,4,6\n" CHART ("78,\n" BRANCH ("78,\n", "78,\n", "78,\n")), "Normal path only", 1,
    8,
    "BALLOON:2,3,4,6\nBALLOONNOR:2,3\nBALLOONEXP:4\nBALLOONMAS:6\n" CHART (
        "78,\n" BRANCH ("78,\n", "78,\n", "78,\n")) },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_balloon_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
