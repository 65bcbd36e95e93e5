/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-search.h"

static const TactusSearchItem items[] = {
  { "Save As", "save-as", "Files" },
  { "Save", "save", "Files" },
  { "Go to the Start", "go-to-start", "Getting Around" },
  { "Go to Measure or Time", "go-to", "Getting Around", TRUE },
  { "Set Snap", "set-snap", "Getting Around", TRUE },
  { "Finer Snap", "finer-snap", "Getting Around" },
  { "Set BPM", "set-bpm", "Song", TRUE },
  { "Set Title", "set-title", "Song", TRUE },
  { "Écouter", "play", "Lecture" },
  { "譜面を複製", "duplicate", "編集" },
  { "風船の打数を設定", "hits", "種類", TRUE },
};

/* The names of the matches in order, each with "=" and its text if it has one. */
static void
assert_finds (const char *query, const char *const *recent, const char *expected)
{
  g_autoptr (GArray) matches = tactus_search (items, G_N_ELEMENTS (items), query, recent);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < matches->len; i++)
    {
      const TactusSearchMatch *match = &g_array_index (matches, TactusSearchMatch, i);

      g_string_append_printf (found, "%s%s", i > 0 ? "," : "", items[match->item].name);
      if (match->text != NULL)
        g_string_append_printf (found, "=%s", match->text);
    }

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_matching (void)
{
  assert_finds ("  SAVE ", NULL, "save,save-as");
  assert_finds ("snap finer", NULL, "finer-snap,set-snap=finer");
  assert_finds ("fnr", NULL, "finer-snap");
  assert_finds ("gtts", NULL, "go-to-start");
  assert_finds ("files", NULL, "save,save-as");
  assert_finds ("play", NULL, "play");
  assert_finds ("ecout", NULL, "play");
  assert_finds ("複製", NULL, "duplicate");
  assert_finds ("zzz", NULL, "");
  assert_finds ("<&>", NULL, "");
}

static void
test_text (void)
{
  assert_finds ("bpm 174", NULL, "set-bpm=174");
  assert_finds ("set bpm  174", NULL, "set-bpm=174,set-snap=bpm  174,set-title=bpm  174");
  assert_finds ("goto 1:23.5", NULL, "go-to=1:23.5");
  assert_finds ("goto", NULL, "go-to,go-to-start");
  assert_finds ("snap 1/12", NULL, "set-snap=1/12");
  assert_finds ("title Song of the Sea", NULL, "set-title=Song of the Sea");
  assert_finds ("save 3", NULL, "");
  assert_finds ("風船　打数 5", NULL, "hits=5");
}

static void
test_recent (void)
{
  const char *recent[] = { "play", "gone", "save-as", NULL };

  assert_finds (
      "", recent,
      "play,save-as,save,go-to-start,go-to,set-snap,finer-snap,set-bpm,set-title,duplicate,hits");
  assert_finds ("save", recent, "save-as,save");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/search/matches-title-name-and-group", test_matching);
  g_test_add_func ("/search/splits-off-the-text", test_text);
  g_test_add_func ("/search/recent-come-first", test_recent);

  return g_test_run ();
}
