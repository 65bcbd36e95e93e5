/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-bmson.h"
#include "support/tactus-test-rules.h"

/* The text has a word for each chart: its mode, tier, level and title, as in "5k,NM,1,Tide". */
static TactusSong *
make_charts (const char *folder, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  TactusSong *song = tactus_song_new (TACTUS_FAMILY_KEYS);

  for (GStrv word = words; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, ",", -1);
      g_autoptr (TactusSong) one = tactus_test_bmson_read (
          "{'version':'1.0.0','info':{'mode_hint':'ez2-%s','x_tier':'%s','level':%s,'title':'%s'}}",
          parts[0], parts[1], parts[2], parts[3]);

      g_ptr_array_add (song->charts, tactus_chart_ref (tactus_song_get_chart (one, 0)));
    }

  return song;
}

#define FOUR(mode) mode ",NM,1,A " mode ",HD,1,A " mode ",SHD,1,A " mode ",EX,1,A"
#define SIXTEEN FOUR ("5k") " " FOUR ("7k") " " FOUR ("10k") " " FOUR ("14k")
#define CHARTS .prepare = make_charts
#define SONG_FILE .prepare = tactus_test_read_with_song_file

static const TactusRuleCase cases[] = {
  { "song-key", "accepts-no-song-file", "5k,NM,1,A", QUIET, CHARTS },
  { "song-key", "accepts-letters-and-digits", "{'key':'tide2'}", QUIET, SONG_FILE },
  { "song-key", "derives-one", "{'key':'High Tide'}", "High Tide", 1, 0, "'key': 'tide'", SAFE,
    SONG_FILE },

  { "category", "accepts-48", "{'key':'a','category':48}", QUIET, SONG_FILE },
  { "category", "falls-back-on-custom", "{'key':'a','category':0}", "1 to 48", 1, 0,
    "'category': 48", SAFE, SONG_FILE },
  { "category", "reads-a-number-in-quotes", "{'key':'a','category':'7'}", "1 to 48", 1, 0,
    "'category': 7", SAFE, SONG_FILE },

  { "chart-count", "counts-only-the-ports-modes", SIXTEEN " catch,NM,1,A", QUIET, CHARTS },
  { "chart-count", "fires-once", SIXTEEN " ruby,NM,1,A", "17 charts", 1, CHARTS },

  { "duplicate-chart", "accepts-other-modes-and-tiers", "5k,NM,1,A 5k,HD,1,A 7k,NM,1,A", QUIET,
    CHARTS },
  { "duplicate-chart",
    "offers-the-free-tiers",
    "5k,NM,1,A 5k,HD,1,A 5k,NM,2,A",
    "NM too",
    1,
    0,
    "'x_tier':'SHD'",
    FALSE,
    { "'x_tier':'EX'" },
    CHARTS },

  { "song-invisible", "accepts-any-mode", "5k,HD,1,A 7k,NM,1,A", QUIET, CHARTS },
  { "song-invisible", "fires-once", "5k,HD,1,A 7k,HD,1,A", "does not list", 1, 0, "'x_tier':'NM'",
    CHARTS },
  { "song-invisible", "needs-a-level", "5k,NM,0,A", "does not list", 1, CHARTS },

  { "mode-invisible", "leaves-a-whole-song-to-its-own-rule", "5k,HD,1,A", QUIET, CHARTS },
  { "mode-invisible", "fires-once-a-mode", "5k,HD,1,A 5k,EX,1,A 7k,NM,1,A", "5K STANDARD", 1, 0,
    "'x_tier':'NM'", CHARTS },

  { "song-meta", "accepts-other-levels", "5k,HD,9,A 5k,NM,1,A", QUIET, CHARTS },
  { "song-meta", "follows-the-nm-chart", "5k,HD,9,B 5k,NM,1,A", "“A”", 1, 0, "'A','x_tier':'HD'",
    CHARTS },

  { "preview-late", "accepts-a-start-within", "{'key':'a','preview':{'startMs':1500}}", QUIET,
    SONG_FILE },
  { "preview-late", "accepts-its-own-file",
    "{'key':'a','preview':{'file':'Song.ogg','startMs':9000}}", QUIET, SONG_FILE },
  { "preview-late", "removes-the-start", "{'key':'a','preview':{'startMs':9000}}", "after", 1, 0,
    "'key': 'a'\n}", SONG_FILE },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_keys_song_rules, cases, G_N_ELEMENTS (cases));

  return g_test_run ();
}
