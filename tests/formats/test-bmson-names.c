/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-bmson.h"

static void
assert_keyword (const char *chart_name, const char *file_name, const char *hint)
{
  const TactusMode *mode = tactus_port_find_mode (chart_name, file_name);

  g_assert_cmpstr (mode != NULL ? mode->hint : NULL, ==, hint);
}

static void
test_keyword_order (void)
{
  static const char *const keywords[][2] = {
    { "7Street", "ez2-7k" },   { "7Radio", "ez2-7k" },   { "Space", "ez2-14k" },
    { "Club", "ez2-10k" },     { "10Radio", "ez2-10k" }, { "Ruby", "ez2-ruby" },
    { "5Radio", "ez2-5k" },    { "Street", "ez2-5k" },   { "Scratch", "ez2-5k-scratch" },
    { "5Key", "ez2-5k-only" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    for (guint later = i; later < G_N_ELEMENTS (keywords); later++)
      {
        assert_keyword (keywords[i][0], keywords[later][0], keywords[i][1]);
        assert_keyword (keywords[later][0], keywords[i][0], keywords[i][1]);
      }
}

static void
test_keyword_places (void)
{
  assert_keyword (NULL, "streetmix1p-spacecat.bmson", "ez2-14k");
  assert_keyword ("Hyper", "club/a.bmson", NULL);
  assert_keyword ("clu", "b.bmson", NULL);
  assert_keyword (NULL, NULL, NULL);
}

static void
test_tier_words (void)
{
  static const char *const cases[][3] = {
    { NULL, "streetmix1p-a.bmson", "NM" },
    { NULL, "a-hd.bmson", "HD" },
    { NULL, "a-SHD.bmson", "SHD" },
    { "S.HD", "a.bmson", "SHD" },
    { "7ex2", "a.bmson", "EX" },
    { "HD", "a-ex.bmson", "HD" },
    { "shd", "a-hd.bmson", "SHD" },
    { "Extra", "hdmi-apex.bmson", "NM" },
    { "next ex", NULL, "EX" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (tactus_tiers[tactus_port_find_tier (cases[i][0], cases[i][1])].name, ==,
                     cases[i][2]);
}

/* The mode and the tier, as the chart's file name would say them. */
static void
assert_reading (const char *info, const char *file_name)
{
  g_autoptr (TactusSong) song =
      tactus_test_bmson_read ("{'version':'1.0.0','info':{'init_bpm':1,'title':'a',%s}}", info);
  g_autofree char *name = tactus_song_name_chart_file (song, 0);

  g_assert_cmpstr (name, ==, file_name);
}

static void
test_hint_wins (void)
{
  assert_reading ("'mode_hint':'EZ2-7K','chart_name':'Club'", "7streetmix1p-a.bmson");
  assert_reading ("'mode_hint':'beat-14k','chart_name':'Club'", "spacemix1p-a.bmson");
  assert_reading ("'mode_hint':'beat-3k','chart_name':'Club'", "clubmix1p-a.bmson");
  assert_reading ("'mode_hint':'beat-3k'", "streetmix1p-a.bmson");
}

static void
test_x_tier_wins (void)
{
  assert_reading ("'mode_hint':'ez2-ruby','chart_name':'HD','x_tier':'EX'", "rubymix1p-a-ex.bmson");
  assert_reading ("'mode_hint':'ez2-ruby','chart_name':'HD','x_tier':'ex'", "rubymix1p-a-hd.bmson");
  assert_reading ("'mode_hint':'ez2-ruby','chart_name':'SHD'", "rubymix1p-a-shd.bmson");
}

static void
test_file_names (void)
{
  for (guint i = 0; i < TACTUS_N_MODES * TACTUS_N_TIERS; i++)
    {
      const TactusMode *mode = &tactus_modes[i / TACTUS_N_TIERS];
      gboolean is_for_cabinets =
          g_strv_contains ((const char *[]){ "ez2-andromeda", "ez2-catch", NULL }, mode->hint);
      g_autofree char *name = tactus_port_name_file (mode, "demo2", i % TACTUS_N_TIERS);
      g_autofree char *key = tactus_port_dup_file_key (name);

      g_assert_cmpstr (key, ==, "demo2");
      g_assert_cmpint (tactus_port_find_tier (NULL, name), ==, i % TACTUS_N_TIERS);
      assert_keyword (NULL, name, is_for_cabinets ? NULL : mode->hint);
    }
}

static void
test_keys (void)
{
  g_autofree char *key = tactus_port_make_key ("Ça va? No. 9, and then some more");
  g_autofree char *fallback = tactus_port_make_key ("鍵盤");

  g_assert_cmpstr (key, ==, "avano9andthenso");
  g_assert_cmpstr (fallback, ==, "song");
  g_assert_true (tactus_port_is_key (key));
  g_assert_false (tactus_port_is_key ("avano9andthensom"));
  g_assert_false (tactus_port_is_key ("Demo"));
  g_assert_false (tactus_port_is_key (""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bmson/names/the-ports-first-keyword-wins", test_keyword_order);
  g_test_add_func ("/bmson/names/keywords-count-in-the-key-but-not-the-folder",
                   test_keyword_places);
  g_test_add_func ("/bmson/names/a-tier-is-a-word-of-its-own", test_tier_words);
  g_test_add_func ("/bmson/names/our-mode-is-the-hint-then-the-keyword-then-5k", test_hint_wins);
  g_test_add_func ("/bmson/names/our-tier-is-x_tier-then-the-ports", test_x_tier_wins);
  g_test_add_func ("/bmson/names/the-port-reads-our-file-names-back", test_file_names);
  g_test_add_func ("/bmson/names/a-key-is-15-small-letters-and-digits", test_keys);

  return g_test_run ();
}
