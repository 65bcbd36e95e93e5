/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "export/tactus-simulator.h"
#include "support/tactus-test-export.h"

static TactusExportChoices *
new_choices (const char *target, const char *folder, const char *title)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (TactusSong) song = tactus_test_random_song (rand, TACTUS_FAMILY_KEYS, title);

  tactus_test_write_song_audio (folder);

  return tactus_export_choices_new (tactus_exporter_find (target, TACTUS_FAMILY_KEYS), song,
                                    folder);
}

static char *export(const TactusExportChoices *choices, guint chart)
{
  g_autoptr (GError) error = NULL;
  char *file = tactus_simulator_export (choices, chart, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (g_file_test (file, G_FILE_TEST_IS_REGULAR));

  return file;
}

static void
keep_result_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static gboolean
start (const char *program,
       const char *arguments,
       const char *file,
       const char *folder,
       GError **error)
{
  g_autoptr (TactusSimulator) simulator = tactus_simulator_new (program, "bms", arguments);
  g_autoptr (GAsyncResult) result = NULL;

  tactus_simulator_start_async (simulator, file, folder, keep_result_cb, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return tactus_simulator_start_finish (result, error);
}

/* Returns what the stand-in was given after its status. */
static char *
record (const char *words, const char *file, const char *folder, GError **error)
{
  g_autoptr (TactusTestFolder) scratch = tactus_test_folder_new ();
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "stand-in", NULL);
  g_autofree char *path = g_build_filename (scratch, "record", NULL);
  g_autofree char *arguments = g_strdup_printf ("'%s' %s", path, words);

  return start (program, arguments, file, folder, error) ? tactus_test_read (path) : NULL;
}

static void
test_names_stay_inside_their_words (void)
{
  g_autofree char *words = record ("0 -a {file} --songs={folder}/.. 'two words' {other} $HOME",
                                   "/a b/-x '{folder}\" $(y); 曲.bms", "/a b", NULL);

  g_assert_cmpstr (words, ==,
                   "[-a]\n[/a b/-x '{folder}\" $(y); 曲.bms]\n[--songs=/a b/..]\n[two "
                   "words]\n[{other}]\n[$HOME]\n");
}

static void
test_reports_what_goes_wrong (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *missing = g_build_filename (folder, "gone", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (record ("3", "/f", "/", &error));
  g_assert_nonnull (strstr (error->message, "status 3"));
  g_clear_error (&error);

  g_assert_null (record ("0 'open", "/f", "/", &error));
  g_assert_nonnull (strstr (error->message, "quote"));
  g_clear_error (&error);

  g_assert_false (start (missing, "", "/f", "/", &error));
  g_assert_nonnull (strstr (error->message, "gone: there is no such program"));
}

static void
test_leaves_a_running_program_alone (void)
{
  g_autofree char *words = record ("stay {file}", "/f", "/", NULL);

  g_assert_cmpstr (words, ==, "[/f]\n");
}

static void
test_reuses_one_tidy_folder (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusExportChoices) bms = new_choices ("bms", folder, "--help ../x");
  g_autoptr (TactusExportChoices) beat = new_choices ("beat", folder, "Renamed");
  g_autofree char *scratch = tactus_simulator_dup_folder (folder);
  g_autofree char *first = export(bms, 0);
  g_autofree char *again = export(bms, 0);
  g_autofree char *second = export(beat, 0);

  g_assert_true (g_str_has_prefix (scratch, g_get_user_cache_dir ()));
  g_assert_true (g_str_has_prefix (first, scratch));
  g_assert_cmpstr (first, ==, again);
  g_assert_true (g_str_has_prefix (second, scratch));
  g_assert_true (g_str_has_suffix (second, ".bmson"));
  g_assert_false (g_file_test (first, G_FILE_TEST_EXISTS));
}

static void
test_removes_only_old_folders (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusExportChoices) choices = new_choices ("beat", folder, NULL);
  g_autofree char *old = tactus_simulator_dup_folder ("/old");
  g_autofree char *recent = tactus_simulator_dup_folder ("/recent");
  g_autofree char *kept = tactus_test_write (folder, "mine.txt", "mine", -1);
  g_autoptr (GFile) old_file = g_file_new_for_path (old);
  g_autoptr (GFile) link = g_file_get_child (old_file, "link");

  g_free (tactus_test_write (old, "song/a.bms", "", -1));
  g_free (tactus_test_write (recent, "song/a.bms", "", -1));
  g_file_make_symbolic_link (link, folder, NULL, NULL);
  g_assert_true (g_file_set_attribute_uint64 (old_file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000000, 0,
                                              NULL, NULL));
  g_free (export(choices, 0));

  g_assert_false (g_file_test (old, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (recent, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (kept, G_FILE_TEST_EXISTS));
}

static int
get_column (const TactusExport *plan, int lane)
{
  g_autoptr (TactusColumnMap) map = tactus_export_dup_lanes (plan, "lanes", 0);

  return tactus_column_map_get (map, lane);
}

static void
test_choices_forgive_stale_settings (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusExportChoices) choices = new_choices ("beat", folder, NULL);
  g_autoptr (TactusExport) plan = NULL;

  tactus_export_choices_add (choices, (const char *[]){ "gone=1", "mode=gone", "", "mode",
                                                        "lanes.0=11=bg,12=gone", NULL });
  plan = tactus_export_choices_plan (choices, NULL);

  g_assert_nonnull (plan);
  g_assert_cmpint (get_column (plan, 11), !=, TACTUS_COLUMN_BACKGROUND);
}

static void
test_choices_keep_changed_lanes (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusExportChoices) choices = new_choices ("beat", folder, NULL);
  g_autoptr (GArray) list = tactus_export_choices_list_lanes (choices);
  TactusChartLanes *lanes = &g_array_index (list, TactusChartLanes, 0);
  g_autoptr (TactusExport) plan = NULL;
  g_auto (GStrv) kept = NULL;

  tactus_column_map_set (lanes->map, 11, TACTUS_COLUMN_BACKGROUND);
  tactus_export_choices_set_lanes (choices, lanes);
  kept = tactus_export_choices_list (choices, TRUE);
  plan = tactus_export_choices_plan (choices, NULL);

  g_assert_cmpstrv (kept, ((const char *[]){ "lanes.0=11=bg", NULL }));
  g_assert_cmpint (get_column (plan, 11), ==, TACTUS_COLUMN_BACKGROUND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/simulator/names-stay-inside-their-words", test_names_stay_inside_their_words);
  g_test_add_func ("/simulator/reports-what-goes-wrong", test_reports_what_goes_wrong);
  g_test_add_func ("/simulator/leaves-a-running-program-alone",
                   test_leaves_a_running_program_alone);
  g_test_add_func ("/simulator/reuses-one-tidy-folder", test_reuses_one_tidy_folder);
  g_test_add_func ("/simulator/removes-only-old-folders", test_removes_only_old_folders);
  g_test_add_func ("/choices/forgive-stale-settings", test_choices_forgive_stale_settings);
  g_test_add_func ("/choices/keep-changed-lanes", test_choices_keep_changed_lanes);

  return g_test_run ();
}
