/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "misspelt-command", "accepts-other-simulators-commands",
    CHART (
        "#BARLINESCROLL 2\n#JUDGEDELAY 1\n#CAMZOOM 2\n#SIZE 2\n#RESETCOMMAND\n#BMSCROLL\n#O\n1,\n"),
    QUIET },
  { "misspelt-command", "accepts-values-that-are-letters",
    CHART ("#SCROLLi\n#LYRICla\n#BRANCHSTARTp,1,2\n1,\n"), QUIET },
  { "misspelt-command", "corrects-each-kind-of-slip",
    CHART ("#GOGSTART //x\n #SCROL 2\n#BARLIENOFF\n#SCROLLL 3\n#SCCROL1\n1,\n"), "#GOGOSTART", 5, 2,
    CHART ("#GOGOSTART //x\n #SCROLL 2\n#BARLINEOFF\n#SCROLL 3\n#SCROLL1\n1,\n") },
  { "misspelt-command", "joins-words", CHART ("#GOGO START\n#BARLINE OFF\n# GOGOEND\n1,\n"),
    "#GOGO START", 3, 2, CHART ("#GOGOSTART\n#BARLINEOFF\n#GOGOEND\n1,\n") },
  { "misspelt-command", "offers-a-choice", CHART ("#BARLINEOF\n1,\n"), "slip", 1, 2,
    CHART ("#BARLINEOFF\n1,\n"), .other_fixes = { CHART ("#BARLINEON\n1,\n") } },
  { "misspelt-command", "restores-a-branch", CHART ("#SECTION\n#BRANCHSTRAT p,1,2\n#N\n1,\n"),
    "#BRANCHSTART", 1, 3, CHART ("#SECTION\n#BRANCHSTART p,1,2\n#N\n1,\n") },

  { "no-space-after-command", "accepts-spaces-and-misspellings",
    CHART ("#SCROLL 2\n#SCROLLL 2\n#GOGOEND//x\n#CAM2\n1,\n"), QUIET },
  { "no-space-after-command", "tells-everyone", CHART ("#MEASURE2/4 //x\n#BRANCHSTARTp,1,2\n1,\n"),
    "taiko-web", 2, 2, CHART ("#MEASURE 2/4 //x\n#BRANCHSTART p,1,2\n1,\n"), SAFE,
    .targets = TACTUS_TARGETS_DEFAULT },

  { "lower-case-command", "leaves-values-and-unknown-names", CHART ("#LYRIC la\n#wobble\n1,\n"),
    QUIET },
  { "lower-case-command", "changes-only-the-name", CHART (" #Lyric la //x\n1,\n"), "#Lyric", 1, 2,
    CHART (" #LYRIC la //x\n1,\n"), SAFE },

  { "spare-comma", "accepts-text-and-comments", CHART ("#LYRIC oh,\n#SCROLL 1 //a,\n1,\n"), QUIET },
  { "spare-comma", "tells-everyone", CHART ("#BRANCHSTART p,0,101, //x\n1,\n"), "TJAPlayer3", 1, 2,
    CHART ("#BRANCHSTART p,0,101 //x\n1,\n"), SAFE, .targets = TACTUS_TARGETS_DEFAULT },
  { "spare-comma", "may-be-the-measures-own", CHART ("#GOGOEND,\n1,\n"), "ends no measure", 1, 2,
    CHART ("#GOGOEND\n1,\n") },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_command_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
