/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#define WITH(y, member) "{'c':false,'l':0,'x':11," member ",'y':" #y "}"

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
  { "bmson-read", "drops-a-length-in-words",
    KEYS ("ez2-5k", "a", "{'x':11,'y':0,'l':'long','c':false}"), "“l”", 1, 0, NOTE (11, 0, 0) },
  { "bmson-read", "reads-a-length-in-quotes",
    KEYS ("ez2-5k", "a", "{'x':11,'y':0,'l':'2400','c':false}"), "“l”", 1, 0, NOTE (11, 0, 2400),
    .other_fixes = { NOTE (11, 0, 0) } },
  { "bmson-read", "reads-1-as-continuing", KEYS ("ez2-5k", "a", "{'x':11,'y':0,'l':0,'c':1}"),
    "“c”", 1, 0, "'c':true", .other_fixes = { NOTE (11, 0, 0) } },
  { "bmson-read", "lists-a-lone-note",
    KEYS_WITH ("", "", "{'name':'a','notes':" NOTE (11, 5, 0) "}"), "“notes”", 1, 0,
    "[" NOTE (11, 5, 0) "]" },
  { "bmson-read", "reads-a-number-as-a-name", KEYS_WITH ("", "", "{'name':12,'notes':[]}"),
    "“name”", 1, 0, "'name':'12'" },
  { "bmson-read", "lists-a-lone-tempo", KEYS_WITH ("", ",'bpm_events':{'bpm':90,'y':5}", ""),
    "“bpm_events”", 1, 0, "[{'bpm':90,'y':5}]" },
  { "bmson-read",
    "reads-a-level-in-quotes",
    "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120,'level':' 12'}}",
    "level",
    1,
    0,
    "'level':12",
    SAFE,
    { "120,'mode" } },
  { "bmson-read",
    "reads-a-tier-in-small-letters",
    KEYS_WITH (",'x_tier':'hd'", "", ""),
    "x_tier",
    1,
    0,
    "'x_tier':'HD'",
    FALSE,
    { "'ez2-5k'}" } },
  { "bmson-read",
    "reads-one-credit-as-a-list",
    KEYS_WITH (",'subartists':'Bo'", "", ""),
    "subartists",
    1,
    0,
    "['Bo']",
    SAFE,
    { "'ez2-5k'}" } },
  { "bmson-read",
    "reads-velocities-in-quotes",
    KEYS ("ez2-5k", "a", WITH (0, "'x_vel':'90'") "," WITH (5, "'x_vel':'80'")),
    "x_vel",
    1,
    0,
    WITH (5, "'x_vel':80"),
    FALSE,
    { NOTE (11, 0, 0) "," NOTE (11, 5, 0) } },
  { "bmson-read",
    "reads-1-as-true",
    KEYS ("ez2-5k", "a", WITH (0, "'up':1")),
    "up",
    1,
    0,
    "'up':true",
    FALSE,
    { NOTE (11, 0, 0) } },
  { "bmson-read", "removes-what-means-nothing", KEYS_WITH (",'genre':null", "", ""), "genre", 1, 0,
    "{'init_bpm'" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_loading_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
