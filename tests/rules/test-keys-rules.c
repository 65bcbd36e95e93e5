/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

static const TactusRuleCase cases[] = {
  { "missing-sound", "accepts-another-extension",
    KEYS ("ez2-5k", "drums/kick.wav", NOTE (11, 0, 0)), QUIET },
  { "missing-sound", "ignores-an-unused-sound", KEYS ("ez2-5k", "gone.wav", ""), QUIET },
  { "missing-sound", "fires-once-a-sound",
    KEYS ("ez2-5k", "gone.wav", NOTE (11, 0, 0) "," NOTE (0, 9, 0)), "“gone.wav”", 1 },
  { "missing-sound", "finds-a-moved-sound", KEYS ("ez2-5k", "../Song.ogg", NOTE (11, 0, 0)),
    "outside", 1, 0, "'name':'Song.ogg'" },

  { "off-mode", "accepts-lanes-and-background",
    KEYS ("ez2-5k", "a", NOTE (11, 0, 0) "," NOTE (0, 9, 0)), QUIET },
  { "off-mode", "leaves-unknown-modes-alone", KEYS ("popn-9k", "a", NOTE (9, 0, 0)), QUIET },
  { "off-mode", "moves-to-the-background",
    KEYS ("ez2-5k", "a", NOTE (31, 0, 60) "," NOTE (32, 9, 0)), "lane 31", 2, 0,
    NOTE (0, 0, 0) "," NOTE (0, 9, 0) },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_keys_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
