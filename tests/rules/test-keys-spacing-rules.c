/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define ONE(notes) KEYS ("ez2-5k", "a", notes)
#define REGULAR(notes)                                                                             \
  ONE (NOTE (11, 0, 0) "," NOTE (12, 60, 0) "," NOTE (13, 120, 0) "," NOTE (14, 240, 0) "," notes)
#define AFTER_STOP(notes)                                                                          \
  KEYS_WITH ("", ",'stop_events':[{'y':0,'duration':2}]", CHANNEL ("a", notes))

static const TactusRuleCase cases[] = {
  { "note-in-hold", "accepts-a-tick-of-room", ONE (NOTE (11, 0, 235) "," NOTE (11, 240, 0)),
    QUIET },
  { "note-in-hold", "accepts-other-lanes", ONE (NOTE (11, 0, 480) "," NOTE (12, 240, 0)), QUIET },
  { "note-in-hold",
    "counts-the-very-end",
    ONE (NOTE (11, 0, 240) "," NOTE (11, 240, 0)),
    "runs into",
    1,
    0,
    NOTE (11, 0, 235),
    FALSE,
    { NOTE (0, 240, 0) } },
  { "note-in-hold",
    "clears-only-what-is-inside",
    ONE (NOTE (11, 0, 1000) "," NOTE (11, 5, 0) "," NOTE (11, 990, 0) "," NOTE (11, 1005, 0)),
    "runs into",
    1,
    0,
    NOTE (11, 0, 0),
    FALSE,
    { NOTE (0, 5, 0) "," NOTE (0, 990, 0) "," NOTE (11, 1005, 0) } },

  { "off-grid", "accepts-ticks", ONE (NOTE (11, 5, 7)), QUIET },
  { "off-grid", "counts-the-gap-of-a-stop", AFTER_STOP (NOTE (11, 8, 0)), QUIET },
  { "off-grid", "leaves-other-modes-alone", KEYS ("popn-9k", "a", NOTE (1, 7, 0)), QUIET },
  { "off-grid", "snaps-both-ends", ONE (NOTE (11, 7, 1) "," NOTE (12, 959, 62)), "between", 2, 0,
    NOTE (11, 5, 5) "," NOTE (12, 960, 60) },
  { "off-grid", "snaps-after-a-stop", AFTER_STOP (NOTE (11, 240, 0)), "between", 1, 0,
    NOTE (11, 238, 0) },

  { "lane-too-fast", "accepts-32nd-notes", ONE (NOTE (11, 0, 0) "," NOTE (11, 30, 0)), QUIET },
  { "lane-too-fast", "accepts-a-flam", ONE (NOTE (11, 0, 0) "," NOTE (12, 10, 0)), QUIET },
  { "lane-too-fast", "moves-the-second-away", ONE (NOTE (11, 0, 0) "," NOTE (11, 10, 0)), "21 ms",
    1, 0, NOTE (0, 10, 0) },

  { "stray-lane-note", "accepts-a-triplet", REGULAR (NOTE (11, 560, 0)), QUIET },
  { "stray-lane-note", "accepts-a-flam", REGULAR (NOTE (11, 245, 0)), QUIET },
  { "stray-lane-note", "accepts-swing", REGULAR (NOTE (11, 490, 0) "," NOTE (11, 730, 0)), QUIET },
  { "stray-lane-note", "moves-it-onto-the-grid", REGULAR (NOTE (11, 485, 0)), "1/16", 1, 0,
    NOTE (11, 480, 0) },
  { "stray-lane-note", "crosses-the-measure-line", REGULAR (NOTE (11, 955, 60)), "1/16", 1, 0,
    NOTE (11, 960, 60) },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_keys_spacing_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
