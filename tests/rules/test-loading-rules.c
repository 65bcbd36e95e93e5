/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "legacy-lanes", "accepts-an-ez2-mode", KEYS ("ez2-7k", "a", NOTE (11, 0, 0)), QUIET },
  { "legacy-lanes", "says-what-moved", KEYS ("beat-7k", "a", NOTE (1, 0, 0)), "1 → 11", 1 },

  { "legacy-10k-numbering", "accepts-one-side", KEYS ("beat-10k", "a", NOTE (1, 0, 0)), QUIET },
  { "legacy-10k-numbering", "fires-on-doubtful-lanes", KEYS ("beat-10k", "a", NOTE (11, 0, 0)),
    "beat-10k", 1 },

  { "bmson-0.21", "accepts-1.0", KEYS ("ez2-5k", "a", ""), QUIET },
  { "bmson-0.21", "fires-on-the-old-layout", "{'info':{'initBPM':120},'soundChannel':[]}", "0.21",
    1 },

  { "bmson-read", "accepts-sound-members", KEYS ("ez2-5k", "a", NOTE (11, 0, 0)), QUIET },
  { "bmson-read", "names-a-mistyped-member",
    KEYS ("ez2-5k", "a", "{'x':11,'y':0,'l':'long','c':false}"), "l", 1 },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_loading_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
