/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define ONE(notes) KEYS ("ez2-5k", "a", notes)
#define TWO(a, b) KEYS_WITH ("", "", CHANNEL ("a", a) "," CHANNEL ("b", b))
#define WITH(l, member) ONE ("{'c':false,'l':" #l ",'x':11,'y':0," member "}")

static const TactusRuleCase cases[] = {
  { "off-mode", "accepts-lanes-and-background",
    KEYS ("ez2-5k", "a", NOTE (11, 0, 0) "," NOTE (0, 9, 0)), QUIET },
  { "off-mode", "leaves-unknown-modes-alone", KEYS ("popn-9k", "a", NOTE (9, 0, 0)), QUIET },
  { "off-mode", "moves-to-the-background",
    KEYS ("ez2-5k", "a", NOTE (31, 0, 60) "," NOTE (32, 9, 0)), "lane 31", 2, 0,
    NOTE (0, 0, 0) "," NOTE (0, 9, 0) },

  { "lane-duplicates", "takes-layers-for-one-note", TWO (NOTE (11, 0, 0), NOTE (11, 0, 0)), QUIET },
  { "lane-duplicates", "accepts-the-next-tick", ONE (NOTE (11, 0, 0) "," NOTE (11, 3, 0)), QUIET },
  { "lane-duplicates", "moves-every-layer-away",
    TWO (NOTE (11, 0, 0) "," NOTE (11, 2, 0), NOTE (11, 2, 0)), "same tick", 1, 0,
    CHANNEL ("b", NOTE (0, 2, 0)) },

  { "double-note", "accepts-a-chord-of-one-sound", ONE (NOTE (11, 0, 0) "," NOTE (12, 0, 0)),
    QUIET },
  { "double-note", "deletes-the-copies",
    ONE (NOTE (11, 0, 0) "," NOTE (11, 0, 0) "," NOTE (11, 0, 0)), "twice", 2, 0,
    "[" NOTE (11, 0, 0) "]" },

  { "same-pulse-sound", "accepts-two-sounds", TWO (NOTE (0, 0, 0), NOTE (11, 0, 0)), QUIET },
  { "same-pulse-sound", "keeps-one-in-the-background", ONE (NOTE (0, 0, 0) "," NOTE (0, 0, 0)),
    "once", 1, 0, "[" NOTE (0, 0, 0) "]" },
  { "same-pulse-sound", "keeps-only-the-lane-notes",
    ONE (NOTE (0, 0, 0) "," NOTE (0, 0, 0) "," NOTE (11, 0, 0) "," NOTE (12, 0, 0)), "missed", 2, 0,
    "[" NOTE (11, 0, 0) "," NOTE (12, 0, 0) "]" },

  { "layered-note", "accepts-the-background", TWO (NOTE (0, 0, 0), NOTE (0, 0, 0)), QUIET },
  { "layered-note", "keeps-the-first-sound", TWO (NOTE (11, 0, 0), NOTE (11, 0, 0)), "2 sounds", 1,
    0, CHANNEL ("a", NOTE (11, 0, 0)) "," CHANNEL ("b", NOTE (0, 0, 0)) },

  { "layer-lengths", "accepts-equal-holds", TWO (NOTE (11, 0, 60), NOTE (11, 0, 60)), QUIET },
  { "layer-lengths",
    "offers-either-length",
    TWO (NOTE (11, 0, 0), NOTE (11, 0, 60)),
    "differ",
    1,
    0,
    CHANNEL ("a", NOTE (11, 0, 60)),
    FALSE,
    { CHANNEL ("b", NOTE (11, 0, 0)) } },

  { "hold-kind-max", "accepts-a-tap", WITH (0, "'x_kind':4"), QUIET },
  { "hold-kind-max", "accepts-kind-13", WITH (60, "'x_kind':13"), QUIET },
  { "hold-kind-max", "uses-the-usual-kind", WITH (60, "'x_kind':12"), "kind 12", 1, 0,
    NOTE (11, 0, 60) },

  { "velocity-range", "accepts-127", WITH (0, "'x_vel':127"), QUIET },
  { "velocity-range", "limits-it", WITH (0, "'x_vel':200"), "200", 1, 0, NOTE (11, 0, 0) },

  { "pan-range", "accepts-127", WITH (0, "'x_pan':127"), QUIET },
  { "pan-range", "limits-it", WITH (0, "'x_pan':128"), "128", 1, 0, "'x_pan':127" },

  { "up-notes", "accepts-false", WITH (0, "'up':false"), QUIET },
  { "up-notes", "removes-the-flag", WITH (60, "'up':true"), "release", 1, 0, NOTE (11, 0, 60) },

  { "sound-stop", "accepts-never", WITH (0, "'x_stop':0"), QUIET },
  { "sound-stop", "removes-the-member", WITH (0, "'x_stop':30"), "x_stop", 1, 0, NOTE (11, 0, 0) },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_keys_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
