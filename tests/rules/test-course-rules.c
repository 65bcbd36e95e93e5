/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define NOTES CHART ("1,\n")
#define P1 "#START P1\n1,\n#END\n"
#define P2 "#START P2\n1,\n#END\n"
#define TWO(course) "COURSE:Oni\n" NOTES "COURSE:" course "\n" NOTES

static const TactusRuleCase cases[] = {
  { "duplicate-course", "tells-sides-apart", NOTES "STYLE:Double\n" P1 P2, QUIET },
  { "duplicate-course", "tells-games-apart", NOTES "GAME:Konga\n" NOTES, QUIET },
  { "duplicate-course", "offers-free-courses", TWO ("3"), "Oni", 1, 6, TWO ("Edit"),
    .other_fixes = { TWO ("Hard"), TWO ("Normal") } },

  { "lone-side", "accepts-a-pair", P2 P1, QUIET },
  { "lone-side", "can-become-single", "STYLE:Double\n" P1, "no chart for P2", 1, 2,
    "STYLE:Single\n" NOTES },
  { "lone-side", "does-not-replace-the-single-chart", NOTES P2, "no chart for P1", 1, 4 },

  { "missing-style", "accepts-couple", "STYLE:couple\n" P1 P2, QUIET },
  { "missing-style", "leaves-the-next-chart-single", P1 P2 "COURSE:0\n" NOTES, "STYLE:Double", 1, 1,
    "STYLE:Double\n" P1 P2 "COURSE:0\nSTYLE:Single\n" NOTES },

  { "course-ura", "suits-taiko-web", TWO ("Ura"), QUIET, .targets = TACTUS_TARGET_TAIKO_WEB },
  { "course-ura", "becomes-edit", TWO ("ura"), "in TJAPlayer3,", 1, 5, TWO ("Edit"), SAFE,
    .targets = TACTUS_TARGET_TJAPLAYER3 | TACTUS_TARGET_TAIKO_WEB },

  { "unknown-course", "accepts-numbers-and-any-case", "COURSE:3\n" NOTES "COURSE:hard\n" NOTES,
    QUIET },
  { "unknown-course", "guesses", TWO ("Nromal"), "“Nromal”", 1, 5, TWO ("Normal"),
    .other_fixes = { TWO ("Oni") } },

  { "missing-course", "accepts-an-inherited-one", "COURSE:0\n" P1 P2, QUIET },
  { "missing-course", "offers-oni-and-free-courses", NOTES "COURSE:Hard\n" NOTES, "as Oni", 1, 1,
    "COURSE:Oni\n" NOTES "COURSE:Hard\n" NOTES,
    .other_fixes = { "COURSE:Normal\n" NOTES "COURSE:Hard\n" NOTES,
                     "COURSE:Easy\n" NOTES "COURSE:Hard\n" NOTES } },

  { "missing-bpm", "accepts-an-inherited-one", "BPM:90\n" NOTES NOTES, QUIET },
  { "missing-bpm", "accepts-an-opening-change", CHART ("#BPMCHANGE 90\n1,\n"), QUIET },
  { "missing-bpm", "fills-an-empty-header", "BPM:\n" NOTES NOTES, "at 120", 1, 2,
    "BPM:120\n" NOTES NOTES },

  { "course-bpm", "accepts-a-repeat", "BPM:90\n" NOTES "BPM:90.0\n" NOTES, QUIET },
  { "course-bpm", "states-the-tempo", "BPM:90\n" NOTES "BPM:180\n" NOTES, "180", 1, 2,
    "BPM:90\n" CHART ("#BPMCHANGE 90\n1,\n") "BPM:180\n" NOTES },
  { "course-bpm", "states-it-above-a-branch",
    "BPM:90\n" CHART (BRANCH ("1,\n", "1,\n", "1,\n")) "BPM:180\n" NOTES, "180", 1, 2,
    "BPM:90\n" CHART ("#BPMCHANGE 90\n" BRANCH ("1,\n", "1,\n", "1,\n")) "BPM:180\n" NOTES },

  { "course-offset", "is-only-for-tjaplayer3", "OFFSET:-2\n" NOTES "OFFSET:-1\n" NOTES, QUIET,
    .targets = TACTUS_TARGETS_DEFAULT },
  { "course-offset", "delays-instead", "OFFSET:-2\n" NOTES NOTES "OFFSET:-0.5\n" NOTES, "-0.5", 2,
    2,
    "OFFSET:-0.5\n" CHART ("#DELAY 1.5\n1,\n") "OFFSET:-0.5\n" CHART (
        "#DELAY 1.5\n1,\n") "OFFSET:-0.5\n" NOTES },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_course_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
