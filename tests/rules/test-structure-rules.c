/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "missing-start", "accepts-a-chart", CHART (""), QUIET },
  { "missing-start", "fires-on-headers-alone", "TITLE:a\n1111,\n", "#START", 1, 1 },

  { "missing-comma", "accepts-a-comma-on-its-own-line", CHART ("11\n#GOGOEND\n,\n"), QUIET },
  { "missing-comma", "keeps-the-comment", CHART ("1,\n11\n22 //x\n"), "comma", 1, 4,
    CHART ("1,\n11\n22, //x\n"), SAFE },
  { "missing-comma", "fires-in-a-path", CHART (BRANCH ("1,\n", "2\n", "3,\n")), "comma", 1, 6,
    CHART (BRANCH ("1,\n", "2,\n", "3,\n")), SAFE },
  { "missing-comma", "distrusts-stray-words", CHART ("1,\nbad\n"), "comma", 1, 3,
    CHART ("1,\nbad,\n") },

  { "missing-end", "accepts-an-end", CHART ("1,\n"), QUIET },
  { "missing-end", "leaves-headers-alone-to-missing-start", "TITLE:a\n", QUIET },
  { "missing-end", "ends-the-last-line-first", "#START\r\n1,", "#END", 1, 2,
    "#START\r\n1,\r\n#END\r\n", SAFE },
  { "missing-end", "goes-before-the-next-course", "#START\n1,\nCOURSE:0\n" CHART ("2,\n"),
    "next course", 1, 2, CHART ("1,\n") "COURSE:0\n" CHART ("2,\n") },

  { "missing-end", "corrects-a-slip", "#START\n1,\n#EDN //x\n\n//y\nCOURSE:0\n" CHART ("2,\n"),
    "“#EDN”", 1, 3, "#START\n1,\n#END //x\n\n//y\nCOURSE:0\n" CHART ("2,\n") },
  { "missing-end", "corrects-a-slip-below-a-command", "#START\n1,\n#GOGOEND\n#EMD", "“#EMD”", 1, 4,
    "#START\n1,\n#GOGOEND\n#END" },

  { "header-after-end", "accepts-an-unwritten-course", CHART ("1,\n") "COURSE:0\nLEVEL:2\n",
    QUIET },
  { "header-after-end", "accepts-a-repeat", "BPM:90\n" CHART ("1,\n") "BPM:90\nLEVEL:\n", QUIET },
  { "header-after-end", "moves-or-removes-it", CHART ("1,\n") "OFFSET:-1 //x\n", "OFFSET", 1, 4,
    "OFFSET:-1\n" CHART ("1,\n") "//x\n", .other_fixes = { CHART ("1,\n") "//x\n" } },

  { "spare-end", "accepts-one-for-each-chart", CHART ("1,\n") CHART ("2,\n"), QUIET },
  { "spare-end", "keeps-the-comment", CHART ("1,\n") "#END //x\n" CHART ("2,\n") "#END\n",
    "second #END", 2, 3, CHART ("1,\n") "//x\n" CHART ("2,\n"), SAFE },
  { "spare-end", "leaves-lost-notes-to-the-author", CHART ("1,\n") "2,\n#END\n", "too early", 1,
    3 },

  { "end-spelling", "accepts-comments-around-it", "#START\n1,\n //x\n#END //y\n", QUIET },
  { "end-spelling", "keeps-comments", "#START\n1,\n //x\n #end //y", "capitals", 1, 3,
    "#START\n1,\n //x\n#END //y", SAFE },

  { "empty-chart", "accepts-one-note", CHART (",\n1,\n"), QUIET },
  { "empty-chart", "fires-on-rests", "LEVEL:1\n" CHART ("0000,\n"), "no notes", 1, 2 },

  { "unended-roll", "accepts-fillers-and-repeated-heads", CHART ("5558,\n9090,\n8,\n"), QUIET },
  { "unended-roll", "uses-the-last-free-cell", CHART ("50000010,\n"), "cuts this roll", 1, 2,
    CHART ("50000810,\n") },
  { "unended-roll", "subdivides-if-there-is-none", CHART ("1511,\n"), "cuts", 1, 2,
    CHART ("10581010,\n") },
  { "unended-roll", "ends-in-the-measure-before", CHART ("6,\n,\n1,\n"), "cuts", 1, 2,
    CHART ("6,\n0008,\n1,\n") },
  { "unended-roll", "fires-at-the-end-of-the-chart", "BALLOON:3\n" CHART ("7000,\n"), "never ended",
    1, 3, "BALLOON:3\n" CHART ("7008,\n") },
  { "unended-roll", "fixes-several-in-a-measure", CHART ("50105010,\n"), "cuts", 2, 2,
    CHART ("58105810,\n") },
  { "unended-roll", "reports-common-notes-once", CHART ("5001,\n" BRANCH ("1,\n", "1,\n", "1,\n")),
    "cuts", 1, 2, CHART ("5081,\n" BRANCH ("1,\n", "1,\n", "1,\n")) },
  { "unended-roll", "fires-on-one-path",
    CHART (BRANCH ("5008,\n", "5000,\n", "1,\n") "#BRANCHEND\n1,\n"), "cuts", 1, 6,
    CHART (BRANCH ("5008,\n", "5008,\n", "1,\n") "#BRANCHEND\n1,\n") },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_structure_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
