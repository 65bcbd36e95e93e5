/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define NOTES CHART ("1,\n")
#define JIRO .targets = TACTUS_TARGET_TAIKOJIRO
#define WEB .targets = TACTUS_TARGET_TAIKO_WEB
#define OUTFOX .targets = TACTUS_TARGET_OUTFOX

static const TactusRuleCase cases[] = {
  { "unsupported-course", "accepts-a-tower", "COURSE:Tower\n" NOTES, QUIET, JIRO },
  { "unsupported-course", "names-those-that-lack-it", "COURSE:Dan\n" NOTES,
    "in TaikoJiro and taiko-web,", 1, 1 },

  { "unsupported-sides", "says-nothing-of-the-unknown", "#START P1\n#END\n", QUIET, JIRO },
  { "unsupported-sides", "speaks-once-for-a-pair", "#START P1\n#END\n#START P2\n#END\n",
    "in taiko-web.", 1, 1 },

  { "unsupported-score-mode", "accepts-3-for-outfox", "SCOREMODE:3\n" NOTES, QUIET,
    .targets = TACTUS_TARGETS_DEFAULT },
  { "unsupported-score-mode", "offers-the-common-ones", "SCOREMODE:0\n" NOTES, "in taiko-web,", 1,
    1, "SCOREMODE:2\n" NOTES, .other_fixes = { "SCOREMODE:1\n" NOTES } },

  { "unsupported-header", "passes-over-defaults", "SONGVOL:100\nPREIMAGE:\n" NOTES, QUIET, WEB },
  { "unsupported-header", "speaks-once-for-a-file",
    NOTES "NOTESDESIGNER1:a\n" NOTES "NOTESDESIGNER2:a\n" NOTES,
    "NOTESDESIGNER1 has no effect in taiko-web.", 1, 4, WEB },

  { "unsupported-command", "says-nothing-of-the-unknown", CHART ("#SCROLL 1+2i\n#WHAT\n1,\n"),
    QUIET, JIRO },
  { "unsupported-command", "passes-over-a-course-that-is-lacking",
    "COURSE:Dan\n" CHART ("#NEXTSONG a\n1,\n"), QUIET, WEB },
  { "unsupported-command", "speaks-once-for-a-chart",
    CHART ("#SUDDEN 1 1\n1,\n#sudden 0 0\n1,\n#CAMZOOM 1\n#CAMRESET\n"),
    "#SUDDEN has no effect in TaikoJiro and taiko-web.", 2, 2 },
  { "unsupported-command", "finds-a-complex-scroll", CHART ("#SCROLL 2\n1,\n#SCROLL 1+i\n1,\n"),
    "vertical", 1, 4 },
  { "unsupported-command", "looks-above-start", "#HBSCROLL\n" NOTES, "#HBSCROLL", 1, 1 },

  { "unsupported-note", "accepts-what-is-played-as-another", CHART ("AB98,\n"), QUIET, WEB },
  { "unsupported-note", "substitutes-every-kind", "BALLOON:9\n" CHART ("1A0B,\nCFGA,\nD8H8I8,\n"),
    "TaikoJiro mistimes", 8, 3, "BALLOON:9\n" CHART ("1304,\n0033,\n786858,\n") },
  { "unsupported-note", "names-only-the-chosen", CHART ("g,\n"), "not played in taiko-web.", 1, 2,
    CHART ("3,\n"), WEB },

  { "rare-note", "is-nothing-to-opentaiko", CHART ("ACG98,\n"), QUIET,
    .targets = TACTUS_TARGET_OPENTAIKO },
  { "rare-note", "tells-how-it-is-played", CHART ("A0A,\n"), "played as 3 in OutFox", 1, 2,
    CHART ("303,\n"), OUTFOX },
  { "rare-note", "mentions-older-simulators", CHART ("1C,\n"), "older", 1, 2, CHART ("10,\n"),
    OUTFOX },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_feature_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
