/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/tja/tactus-tja.h"
#include "lint/tactus-fix.h"
#include "model/tactus-note-iter.h"
#include "support/tactus-test-lines.h"
#include "support/tactus-test-songs.h"

#define N_SONGS 120
#define MAX_ROUNDS 4

static const TactusLintOptions everyone = { .targets = TACTUS_TARGETS_ALL };

/* Makes the mistakes that the rules look for, in a song that is untidy already. */
static TactusSong *
new_faulty_song (guint seed)
{
  static const char *const faults[] = {
    "#GOGSTART\n",
    "#scroll1,5,\n",
    "#BPMCHANGE 0\n",
    "#MEASURE 3\n",
    "#MEASURE 5/4\n",
    "#DELAY 0\n",
    "#DELAY 0.5\n",
    "#E\n",
    "#BRANCHEDN\n",
    "#BRANCHSTART p\n",
    "#BRANCHSTART r,9,2,\n",
    "#END\n",
    " #end\n",
    "#EDN\n",
    ",\n",
    "11\n",
    "100100100010100100100100100100100100100100100100,\n",
    "101010101010111,\n",
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, TACTUS_FAMILY_TAIKO);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GBytes) faulty = NULL;

  for (gsize i = text->len; seed % 2 == 1 && i-- > 0;)
    if (text->str[i] == '\n' && g_rand_int_range (rand, 0, 8) == 0)
      g_string_insert (text, (gssize) i + 1,
                       faults[g_rand_int_range (rand, 0, G_N_ELEMENTS (faults))]);

  faulty = g_bytes_new (text->str, text->len);

  return tactus_tja_read (faulty, "song.tja", NULL, NULL);
}

static void
assert_comments_kept (const char *before, const char *after)
{
  for (const char *comment = before; (comment = strstr (comment, "//c")) != NULL; comment++)
    {
      g_autofree char *whole = g_strndup (comment, strcspn (comment, ";") + 1);
      const char *found = strstr (after, whole);

      if (found == NULL || strstr (found + 1, whole) != NULL)
        g_error ("%s is lost or doubled in\n%s\nwhich was\n%s", whole, after, before);
    }
}

static void
assert_sound (const TactusSong *before, const TactusSong *after, const char *what)
{
  g_autofree char *old_text = tactus_tja_to_text (before);
  g_autofree char *text = tactus_tja_to_text (after);
  g_autoptr (TactusSong) loaded = tactus_tja_parse (text, &after->form, NULL);
  g_autofree char *meant = tactus_test_describe_song (after);
  g_autofree char *read = tactus_test_describe_song (loaded);

  if (!g_str_equal (meant, read))
    g_test_message ("After %s, this does not load as saved:\n%s\nIt was:\n%s", what, text,
                    old_text);

  g_assert_cmpstr (read, ==, meant);
  assert_comments_kept (old_text, text);
}

static TactusSong *
apply_or_refuse (const GPtrArray *fixes, const TactusSong *song, const char *what)
{
  g_autoptr (GError) error = NULL;
  TactusSong *fixed = tactus_fixes_apply (fixes, song, &error);

  g_assert_true ((fixed == NULL) == (error != NULL));
  if (fixed != NULL)
    assert_sound (song, fixed, what);

  return fixed;
}

static void
assert_fix_is_sound (const TactusFix *fix)
{
  const TactusFinding *finding = fix->finding;
  g_autofree char *what =
      g_strdup_printf ("“%s” for %s on line %u", fix->title, finding->rule->name, finding->line);
  g_autoptr (GPtrArray) fixes = g_ptr_array_new ();
  g_autoptr (TactusSong) fixed = NULL;
  g_autofree char *disturbed = NULL;

  g_ptr_array_add (fixes, (gpointer) fix);
  fixed = apply_or_refuse (fixes, finding->song, what);

  /* The check follows measures, and so knows nothing of a spare #END after them. */
  if (fixed != NULL && tactus_place_has_position (&finding->place)
      && finding->place.key.position.measure
             < tactus_chart_get_n_measures (tactus_song_get_chart (finding->song, finding->chart))
      && (disturbed = tactus_test_find_disturbed_line (finding->song, fixed, -1)) != NULL)
    g_error ("%s disturbs %s in\n%s", what, disturbed, tactus_tja_to_text (finding->song));
}

static void
test_each_fix (void)
{
  guint n_fixes = 0;

  for (guint seed = 0; seed < N_SONGS; seed++)
    {
      g_autoptr (TactusSong) song = new_faulty_song (seed);
      g_autoptr (TactusReport) report = tactus_report_new (song, &everyone, NULL);

      for (guint i = 0; i < report->findings->len; i++)
        for (guint f = 0; f < tactus_report_get_finding (report, i)->n_fixes; f++, n_fixes++)
          assert_fix_is_sound (&tactus_report_get_finding (report, i)->fixes[f]);
    }

  g_assert_cmpuint (n_fixes, >, N_SONGS);
}

static void
test_fixes_alike (void)
{
  for (guint seed = 0; seed < N_SONGS; seed++)
    {
      g_autoptr (TactusSong) song = new_faulty_song (seed);
      g_autoptr (TactusReport) report = tactus_report_new (song, &everyone, NULL);

      for (guint i = 0; i < report->findings->len; i++)
        for (guint f = 0; f < tactus_report_get_finding (report, i)->n_fixes; f++)
          {
            const TactusFix *fix = &tactus_report_get_finding (report, i)->fixes[f];
            g_autoptr (GPtrArray) fixes = tactus_fixes_list_like (report, fix);
            G_GNUC_UNUSED g_autoptr (TactusSong) fixed =
                fixes->len > 1 && fixes->pdata[0] == fix
                    ? apply_or_refuse (fixes, song, fix->finding->rule->name)
                    : NULL;
          }
    }
}

static char *
list_note_times (const TactusSong *song)
{
  GString *text = g_string_new (NULL);

  for (guint chart = 0; chart < song->charts->len; chart++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);

      for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
        {
          TactusPlacedNote placed;
          TactusNoteIter iter;

          tactus_note_iter_init (&iter, map, path);
          while (tactus_note_iter_next (&iter, &placed))
            g_string_append_printf (text, "%c×%d %.6f-%.6f ", placed.note.kind,
                                    tactus_note_get_count (&placed.note),
                                    tactus_time_map_get_time (map, placed.start) + 1e-8,
                                    placed.ending == TACTUS_ENDING_CHART
                                        ? 0
                                        : tactus_time_map_get_time (map, placed.end) + 1e-8);
        }
    }

  return g_string_free (text, FALSE);
}

static void
test_safe_fixes (void)
{
  for (guint seed = 0; seed < 5 * N_SONGS; seed++)
    {
      g_autoptr (TactusSong) song = new_faulty_song (seed);
      g_autofree char *expected = list_note_times (song);

      for (guint round = 0;; round++)
        {
          g_autoptr (TactusReport) report = tactus_report_new (song, &everyone, NULL);
          g_autoptr (GPtrArray) fixes = tactus_fixes_list_safe (report);
          g_autofree char *times = NULL;

          if (fixes->len == 0)
            break;

          g_assert_cmpuint (round, <, MAX_ROUNDS);
          tactus_song_unref (song);
          song = apply_or_refuse (fixes, report->song, "the safe fixes");
          g_assert_nonnull (song);
          times = list_note_times (song);
          g_assert_cmpstr (times, ==, expected);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fixes/each-loads-as-saved-and-keeps-other-lines", test_each_fix);
  g_test_add_func ("/fixes/those-alike-work-together", test_fixes_alike);
  g_test_add_func ("/fixes/safe-ones-keep-every-note-and-come-to-an-end", test_safe_fixes);

  return g_test_run ();
}
