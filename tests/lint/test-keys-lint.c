/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bmson/tactus-bmson.h"
#include "lint/tactus-fix.h"
#include "lint/tactus-library.h"
#include "lint/tactus-report-range.h"
#include "model/tactus-song-file.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-rules.h"
#include "support/tactus-test-songs.h"
#include "support/tactus-test-tja.h"

#define N_SONGS 60

#define TIER(tier, more)                                                                           \
  KEYS_WITH (",'title':'Tide','x_tier':'" tier "'" more, "", CHANNEL ("", NOTE (11, 0, 0)))

/* Faults that the messy songs lack, each put in by chance. */
static const char *const faults[][2] = {
  { "\"x_vel\": 90", "\"x_vel\": 200, \"up\": true" },
  { "\"x_vel\": 90", "\"x_vel\": \"90\", \"x_kind\": 4, \"x_stop\": 9" },
  { "\"x\": 12", "\"x\": 11" },
  { "\"x\": 13", "\"x\": 11" },
  { "\"x\": 14", "\"x\": 31" },
  { "\"l\": 0", "\"l\": 24" },
  { "\"notes\": [{",
    "\"notes\": [{\"x\": 0, \"y\": 0}, {\"x\": 11, \"y\": 0}, {\"x\": 11, \"y\": 1}, {" },
  { "\"bpm_events\": [", "\"bpm_events\": [{\"y\": 0, \"bpm\": 90}, {\"y\": 0, \"bpm\": 99}, "
                         "{\"y\": 9, \"bpm\": 2000}, " },
  { "\"title\": \"Messy\"", "\"title\": \"a;b\", \"level\": \"30\", \"chart_name\": \"club\"" },
};

static TactusSong *
make_faulty_song (GRand *rand)
{
  g_autoptr (GBytes) messy = tactus_test_messy_song (rand, TACTUS_FAMILY_KEYS);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (messy, NULL), (gssize) g_bytes_get_size (messy));

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    if (g_rand_boolean (rand))
      g_string_replace (text, faults[i][0], faults[i][1], 0);

  return tactus_test_read_chart_text (text->str);
}

static void
assert_loads_as_saved (const TactusSong *song)
{
  g_autoptr (GBytes) bytes = tactus_bmson_write (song, 0, NULL);
  g_autoptr (TactusSong) loaded = tactus_bmson_read (bytes, "song.bmson", NULL, NULL);
  g_autoptr (GBytes) again = tactus_bmson_write (loaded, 0, NULL);
  g_autofree char *expected = tactus_test_describe_song (song);
  g_autofree char *found = tactus_test_describe_song (loaded);

  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_cmpstr (found, ==, expected);
}

static void
assert_applies_or_refuses (const GPtrArray *fixes, const TactusSong *song)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusSong) fixed = tactus_fixes_apply (fixes, song, &error);

  g_assert_true ((fixed == NULL) == (error != NULL));
  if (fixed != NULL)
    assert_loads_as_saved (fixed);
}

static void
test_fixes_apply_alone_and_together (void)
{
  for (guint seed = 0; seed < N_SONGS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = make_faulty_song (rand);
      g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
      g_autoptr (GPtrArray) mixed = g_ptr_array_new ();

      for (guint i = 0; i < report->findings->len; i++)
        {
          const TactusFinding *finding = tactus_report_get_finding (report, i);

          for (TactusFix *fix = finding->fixes; fix < finding->fixes + finding->n_fixes; fix++)
            {
              g_autoptr (GPtrArray) alone = g_ptr_array_new ();
              g_autoptr (GPtrArray) alike = tactus_fixes_list_like (report, fix);

              g_ptr_array_add (alone, fix);
              assert_applies_or_refuses (alone, song);
              if (alike->len > 1 && alike->pdata[0] == fix)
                assert_applies_or_refuses (alike, song);
            }

          if (finding->n_fixes > 0)
            g_ptr_array_add (mixed,
                             &finding->fixes[g_rand_int_range (rand, 0, (int) finding->n_fixes)]);
        }

      assert_applies_or_refuses (mixed, song);
    }
}

static void
test_safe_fixes_change_no_note (void)
{
  guint n_fixes = 0;

  for (guint seed = 0; seed < N_SONGS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = make_faulty_song (rand);
      g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
      g_autoptr (GPtrArray) fixes = tactus_fixes_list_safe (report);
      g_autoptr (TactusSong) fixed = tactus_fixes_apply (fixes, song, NULL);
      g_autoptr (TactusReport) after = tactus_report_new (fixed, NULL, NULL);
      g_autofree char *expected = tactus_test_list_notes (song, 0, TACTUS_PATH_NORMAL);

      tactus_assert_notes (fixed, 0, TACTUS_PATH_NORMAL, expected);
      g_assert_cmpuint (after->n_safe, ==, 0);
      n_fixes += fixes->len;
    }

  g_assert_cmpuint (n_fixes, >, N_SONGS);
}

static char *
put (const char *folder, const char *name, const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  return tactus_test_write (folder, name, json, -1);
}

static void
list_result (const TactusLintResult *result, gpointer text)
{
  g_autofree char *name = g_path_get_basename (result->path);

  g_string_append_printf (text, "%s:%s", name, result->error != NULL ? " failed" : "");
  for (guint i = 0; result->report != NULL && i < result->report->findings->len; i++)
    if (tactus_report_get_finding (result->report, i)->severity != TACTUS_SEVERITY_INFO)
      g_string_append_printf (text, " %s",
                              tactus_report_get_finding (result->report, i)->rule->name);
  g_string_append_c (text, '\n');
}

static void
assert_lint (const char *path, TactusLintFlags flags, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  tactus_lint_library ((const char *[]){ path, NULL }, &(TactusLibraryOptions){ .flags = flags },
                       list_result, text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_a_file_is_judged_with_its_siblings (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *hard = put (folder, "a-hd.bmson", TIER ("HD", ""));

  assert_lint (hard, 0, "a-hd.bmson: song-invisible\n");
  g_free (put (folder, "b.bmson", TIER ("NM", "")));
  assert_lint (hard, 0, "a-hd.bmson:\n");

  g_free (put (folder, "c-hd.bmson", TIER ("HD", "")));
  g_free (put (folder, "d.bmson", "{"));
  assert_lint (hard, 0, "a-hd.bmson: duplicate-chart bmson-read\n");
  assert_lint (folder, 0, "a-hd.bmson:\nb.bmson:\nc-hd.bmson: duplicate-chart\nd.bmson: failed\n");
}

static void
test_fixing_saves_only_what_changed (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *hard = put (folder, "a-hd.bmson", TIER ("HD", ""));
  g_autofree char *normal = put (folder, "b.bmson", TIER ("NM", ",'subartists':'Bo'"));
  g_autofree char *before = tactus_test_read (hard);
  g_autofree char *after = NULL;

  g_free (put (folder, TACTUS_SONG_FILE_NAME, "{'key':'?'}"));
  assert_lint (folder, 0, "a-hd.bmson: song-key\nb.bmson: bmson-read\n");
  assert_lint (hard, TACTUS_LINT_FIX, "a-hd.bmson:\n");
  assert_lint (folder, 0, "a-hd.bmson:\nb.bmson: bmson-read\n");
  assert_lint (folder, TACTUS_LINT_FIX, "a-hd.bmson:\nb.bmson:\n");
  assert_lint (normal, 0, "b.bmson:\n");

  after = tactus_test_read (hard);
  g_assert_cmpstr (after, ==, before);
}

static guint
count_findings (const TactusSong *song, const TactusLintOptions *options, const char *rule)
{
  g_autoptr (TactusReport) report = tactus_report_new (song, options, NULL);
  guint count = 0;

  for (guint i = 0; i < report->findings->len; i++)
    count += g_str_equal (tactus_report_get_finding (report, i)->rule->name, rule);

  return count;
}

static void
test_names_are_judged_as_they_will_be_saved (void)
{
  g_autoptr (TactusSong) song = tactus_test_read_chart_text (TIER ("HD", ""));
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  g_ptr_array_add (paths, (gpointer) "streetmix1p-tide-hd.bmson");
  g_assert_cmpuint (count_findings (song, NULL, "tier-keyword"), ==, 1);
  g_assert_cmpuint (
      count_findings (song, &(TactusLintOptions){ .save_paths = paths }, "tier-keyword"), ==, 0);
}

static void
test_a_foreign_mode_gets_one_finding (void)
{
  g_autoptr (TactusSong) song = tactus_test_read_chart_text (
      KEYS ("keyboard-24k", "a", NOTE (1, 1, 99) "," NOTE (1, 2, 0) "," NOTE (24, 2, 0)));
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);

  g_assert_cmpuint (report->findings->len, ==, 1);
}

/* Returns how many findings lie in the range. */
static guint
assert_range_is_exact (const TactusReport *report, const TactusTimeMap *map, double from, double to)
{
  guint first, end;

  tactus_report_find_range (report, map, 0, from, to, &first, &end);
  for (guint i = 0; i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);
      double time = tactus_time_map_get_time (map, finding->landing);

      if (tactus_place_has_position (&finding->place))
        g_assert_cmpint (i >= first && i < end, ==, time >= from && time < to);
    }

  return end - first;
}

static void
test_findings_are_found_by_time (void)
{
  guint n_found = 0;

  for (guint seed = 0; seed < N_SONGS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = make_faulty_song (rand);
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
      g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);

      for (guint i = 0; i < 20; i++)
        {
          double from = g_rand_double_range (rand, -1, tactus_time_map_get_end (map) + 1);

          n_found +=
              assert_range_is_exact (report, map, from, from + g_rand_double_range (rand, 0, 3));
        }
    }

  g_assert_cmpuint (n_found, >, N_SONGS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys-lint/fixes-apply-alone-and-together",
                   test_fixes_apply_alone_and_together);
  g_test_add_func ("/keys-lint/findings-are-found-by-time", test_findings_are_found_by_time);
  g_test_add_func ("/keys-lint/safe-fixes-change-no-note", test_safe_fixes_change_no_note);
  g_test_add_func ("/keys-lint/a-file-is-judged-with-its-siblings",
                   test_a_file_is_judged_with_its_siblings);
  g_test_add_func ("/keys-lint/fixing-saves-only-what-changed",
                   test_fixing_saves_only_what_changed);
  g_test_add_func ("/keys-lint/names-are-judged-as-they-will-be-saved",
                   test_names_are_judged_as_they_will_be_saved);
  g_test_add_func ("/keys-lint/a-foreign-mode-gets-one-finding",
                   test_a_foreign_mode_gets_one_finding);

  return g_test_run ();
}
