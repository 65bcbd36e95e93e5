/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-bmson.h"
#include "support/tactus-test-rules.h"

#define INFO(members) KEYS_WITH (members, "", "")
#define LEVEL(level) "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','level':" #level "}}"

/* The text is the file's name, and the chart is 5K HD. */
static TactusSong *
name_file (const char *folder, const char *name)
{
  TactusSong *song = tactus_test_read_chart_text (INFO (",'x_tier':'HD'"));
  TactusChart *chart = tactus_song_edit_chart (song, 0);

  g_free (chart->file_name);
  chart->file_name = g_strdup (name);

  return song;
}

/* The text says how many sounds there are, each with one note. */
static TactusSong *
add_sounds (const char *folder, const char *count)
{
  g_autoptr (GString) channels = g_string_new (NULL);

  for (guint64 i = g_ascii_strtoull (count, NULL, 10); i > 0; i--)
    g_string_append_printf (channels, CHANNEL ("", "{'x':0,'y':%u,'l':0,'c':false}") "%s",
                            (guint) i * 5, i > 1 ? "," : "");

  return tactus_test_bmson_read (KEYS_WITH ("", "", "%s"), channels->str);
}

static const TactusRuleCase cases[] = {
  { "mode-unsupported", "accepts-any-letter-case", KEYS ("EZ2-14K", "a", ""), QUIET },
  { "mode-unsupported", "names-a-foreign-mode",
    KEYS ("popn-9k", "a", NOTE (1, 0, 0) "," NOTE (9, 7, 0)), "popn-9k", 1,
    .fixed = NOTE (32, 7, 0) },
  { "mode-unsupported", "knows-the-arcade-modes", KEYS ("ez2-catch", "a", ""), "EZ2CATCH", 1 },

  { "mode-keyword", "accepts-its-own-word", INFO (",'chart_name':'Street'"), QUIET },
  { "mode-keyword",
    "reads-the-chart-name",
    INFO (",'chart_name':'Outer Space'"),
    "14 KEY",
    1,
    0,
    "'chart_name':'NM'",
    FALSE,
    { "ez2-14k" } },
  { "mode-keyword", "reads-the-song-key", "streetmix1p-spacecat-hd.bmson", "spacecat", 1, 0,
    "ez2-14k", .prepare = name_file },

  { "tier-keyword", "accepts-a-suffix", "song-hd.bmson", QUIET, .prepare = name_file },
  { "tier-keyword",
    "offers-either-tier",
    "song.bmson",
    "for NM",
    1,
    0,
    "'chart_name':'HD'",
    FALSE,
    { "'x_tier':'NM'" },
    .prepare = name_file },

  { "chart-file-name", "accepts-a-free-name", "hard.bmson", QUIET, .prepare = name_file },
  { "chart-file-name", "accepts-any-letter-case", "StreetMix1p-Tide-HD.bmson", QUIET,
    .prepare = name_file },
  { "chart-file-name", "says-the-right-name", "streetmix1p-tide.bmson", "streetmix1p-tide-hd.bmson",
    1, .prepare = name_file },

  { "level", "accepts-20", LEVEL (20), QUIET },
  { "level", "rounds", LEVEL (7.5), "7.5", 1, 0, "'level':8" },
  { "level", "limits", LEVEL (99), "99", 1, 0, "'level':20" },
  { "level", "adds-one", KEYS ("ez2-5k", "a", ""), "no level", 1, 0, "'level':1" },

  { "empty", "accepts-one-note", KEYS ("ez2-5k", "a", NOTE (11, 0, 0)), QUIET },
  { "empty", "does-not-count-other-lanes", KEYS ("ez2-5k", "a", NOTE (0, 0, 0) "," NOTE (25, 5, 0)),
    "nothing to play", 1 },

  { "notes-limit", "accepts-32768", "32768", QUIET, .prepare = add_sounds },
  { "notes-limit", "counts-the-background", "32769", "32769", 1, .prepare = add_sounds },

  { "slots", "accepts-2047", "2047", QUIET, .prepare = add_sounds },
  { "slots", "warns-of-the-arcade-game", "2048", "arcade", 1, .prepare = add_sounds },
  { "slots", "knows-the-ports-limit", "65536", "only 65535", 1, .prepare = add_sounds },

  { "bms-judge", "accepts-100", INFO (",'judge_rank':100,'total':100"), QUIET },
  { "bms-judge", "names-each", INFO (",'judge_rank':50,'total':200"), "judgement_deltas", 2 },

  { "unplayed-members", "accepts-an-empty-list", KEYS_WITH ("", ",'mine_channels':[]", ""), QUIET },
  { "unplayed-members", "names-mines", KEYS_WITH ("", ",'mine_channels':[{}]", ""), "mine_channels",
    1 },

  { "title", "accepts-32-bytes", INFO (",'title':'一二三四五六七八九十ab'"), QUIET },
  { "title", "counts-bytes", INFO (",'title':'一二三四五六七八九十百'"), "33 bytes", 1 },

  { "title-semicolon", "accepts-a-comma", INFO (",'title':'a,b'"), QUIET },
  { "title-semicolon", "uses-commas", INFO (",'title':'a;b;c'"), "semicolon", 1, 0, "'a,b,c'" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_keys_chart_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
