/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-bmson.h"
#include "support/tactus-test-rules.h"

#define LIST(name, entries) KEYS_WITH ("", ",'" name "':[" entries "]", "")
#define BPM(y, bpm) "{'bpm':" #bpm ",'y':" #y "}"
#define RATE(y, rate) "{'rate':" #rate ",'y':" #y "}"

static TactusSong *
add_scrolls (const char *folder, const char *count)
{
  g_autoptr (GString) scrolls = g_string_new (NULL);

  for (guint64 i = g_ascii_strtoull (count, NULL, 10); i > 0; i--)
    g_string_append_printf (scrolls, "{'rate':2,'y':%u}%s", (guint) i * 5, i > 1 ? "," : "");

  return tactus_test_bmson_read (LIST ("x_scroll_events", "%s"), scrolls->str);
}

static const TactusRuleCase cases[] = {
  { "bpm", "accepts-1000", LIST ("bpm_events", BPM (5, 1000)), QUIET },
  { "bpm", "deletes-the-changes",
    LIST ("bpm_events", BPM (5, 2008) "," BPM (10, 90) "," BPM (15, -1)), "2008", 2, 0,
    "[" BPM (10, 90) "]" },
  { "bpm", "checks-the-start", "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':0}}",
    "start at 0", 1 },

  { "init-bpm", "accepts-the-same-tempo", LIST ("bpm_events", BPM (0, 120)), QUIET },
  { "init-bpm", "takes-the-last-change", LIST ("bpm_events", BPM (0, 90) "," BPM (0, 180)), "180",
    1, 0, "'init_bpm':180", SAFE },

  { "bpm-same-tick", "accepts-the-next-tick", LIST ("bpm_events", BPM (5, 90) "," BPM (10, 180)),
    QUIET },
  { "bpm-same-tick", "is-safe-on-one-pulse", LIST ("bpm_events", BPM (5, 90) "," BPM (5, 180)),
    "tempo", 1, 0, "[" BPM (5, 180) "]", SAFE },
  { "bpm-same-tick", "is-unsafe-on-two", LIST ("bpm_events", BPM (5, 90) "," BPM (6, 180)), "tempo",
    1, 0, "[" BPM (6, 180) "]" },

  { "stops", "accepts-no-duration", LIST ("stop_events", "{'y':0,'duration':0}"), QUIET },
  { "stops", "fires-once", LIST ("stop_events", "{'y':0,'duration':5},{'y':5,'duration':5}"),
    "2 stops", 1 },

  { "scroll-rate", "accepts-a-crawl", LIST ("x_scroll_events", RATE (0, 0.01)), QUIET },
  { "scroll-rate", "deletes-a-standstill", LIST ("x_scroll_events", RATE (0, 0) "," RATE (5, 2)),
    "rate of 0", 1, 0, "[" RATE (5, 2) "]" },

  { "scroll-same-tick", "accepts-the-same-rate",
    LIST ("x_scroll_events", RATE (5, 2) "," RATE (5, 2)), QUIET },
  { "scroll-same-tick", "keeps-the-last", LIST ("x_scroll_events", RATE (5, 3) "," RATE (5, 2)),
    "scroll", 1, 0, "[" RATE (5, 2) "]", SAFE },

  { "scroll-count", "accepts-4096", "4096", QUIET, .prepare = add_scrolls },
  { "scroll-count", "fires-on-more", "4097", "4097", 1, .prepare = add_scrolls },

  { "scroll-legacy", "accepts-other-records", LIST ("x_ez_records", "{'track':0,'y':5,'type':5}"),
    QUIET },
  { "scroll-legacy", "adopts-them", LIST ("x_ez_records", "{'track':0,'y':5,'type':6,'scroll':2}"),
    "1 scroll speed", 1, 0, RATE (5, 2), SAFE },

  { "lines", "accepts-fourth-beats", LIST ("lines", "{'y':0},{'y':1920}"), QUIET },
  { "lines", "removes-them", LIST ("lines", "{'y':720},{'y':1440}"), "four beats", 1, 0,
    "'ez2-5k'},'sound_channels'" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_keys_timing_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
