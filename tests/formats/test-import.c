/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "document/tactus-importing.h"
#include "lint/tactus-library.h"
#include "model/tactus-mode.h"
#include "model/tactus-song-file.h"
#include "support/tactus-test-files.h"

#define CHART(title) "#TITLE " title "\n#BPM 120\n#WAV01 a.wav\n#00011:01\n"

static void
put (const char *folder, const char *name, const char *text)
{
  g_free (tactus_test_write (folder, name, text, -1));
}

static void
assert_text (const char *folder, const char *name, const char *part)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = tactus_test_read (path);

  g_assert_nonnull (strstr (text, part));
}

static void
saved_cb (GObject *document, GAsyncResult *result, gpointer is_done)
{
  g_assert_true (tactus_document_save_finish (TACTUS_DOCUMENT (document), result, NULL));
  *(gboolean *) is_done = TRUE;
}

static void
open_and_save (const char *path)
{
  g_autoptr (TactusDocument) document = tactus_document_open (path, NULL, NULL);
  gboolean is_done = FALSE;
  guint chart;

  g_assert_true (tactus_document_is_modified (document));
  g_assert_false (tactus_document_find_unnamed (document, &chart));
  tactus_document_save_async (document, 0, NULL, saved_cb, &is_done);
  while (!is_done)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (tactus_document_is_modified (document));
}

static void
test_saves_every_chart_under_a_new_name (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *first = tactus_test_write (folder, "a.bms", CHART ("Tide (one)"), -1);

  put (folder, "b.BME", CHART ("Tide (two)"));
  put (folder, "c.bml", CHART ("Tide [HYPER]"));
  open_and_save (folder);

  assert_text (folder, "streetmix1p-tide.bmson", "(one)");
  assert_text (folder, "streetmix1p-tide-2.bmson", "(two)");
  assert_text (folder, "streetmix1p-tide-hd.bmson", "HYPER");
  assert_text (folder, "a.bms", CHART ("Tide (one)"));
  assert_text (folder, TACTUS_SONG_FILE_NAME, "\"streetmix1p-tide-2.bmson\": \"b.BME\"");
  g_assert_false (tactus_import_is_needed (folder));

  put (folder, "a.bms", CHART ("Tide (again)"));
  open_and_save (first);
  assert_text (folder, "streetmix1p-tide.bmson", "(one)");
  assert_text (folder, "streetmix1p-tide-3.bmson", "(again)");
}

static void
test_follows_the_choices (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (
      folder, "c.bms", CHART ("\xb0\xa1") "#RANDOM 2\n#IF 2\n#00012:01\n#ENDIF\n", -1);
  g_autoptr (TactusImport) import = NULL;
  g_autoptr (TactusSong) song = NULL;
  guint chart;

  put (folder, "a.bms", CHART ("unwanted"));
  put (folder, "b.bms", CHART ("Café"));
  put (folder, "d.bms", "no chart");
  import = tactus_import_new (path, NULL, NULL);
  tactus_import_make_previews (import);
  g_assert_true (tactus_import_has_choices (import));
  g_assert_cmpstr (import->previews[1], ==, "가");

  tactus_import_get_file (import, 0)->is_wanted = FALSE;
  g_array_index (tactus_import_get_file (import, 2)->choices.random, TactusRandomChoice, 0).value =
      2;
  import->options.encoding = g_intern_string ("CP949");
  song = tactus_import_finish (import, &chart, NULL);

  g_assert_cmpuint (song->charts->len, ==, 2);
  g_assert_cmpstr (tactus_song_get_title (song, 0), ==, "Café");
  g_assert_cmpstr (tactus_song_get_title (song, chart), ==, "가");
  g_assert_cmpuint (tactus_chart_count_notes (tactus_song_get_chart (song, chart)), ==, 2);
  g_assert_nonnull (strstr (tactus_field_get_text (tactus_fields_lookup (
                                tactus_song_get_chart (song, chart)->remarks, "import-left-out")),
                            "d.bms"));
}

static void
test_a_copy_shows_the_mode_to_come (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (
      folder, "a.bms", CHART ("Tide") "#RANDOM 2\n#IF 2\n#00021:01\n#ENDIF\n", -1);
  g_autoptr (TactusImport) import = tactus_import_new (path, NULL, NULL);
  const TactusImportFile *file = tactus_import_get_file (import, 0);
  g_autoptr (TactusImport) copy = NULL;
  g_autoptr (TactusSong) song = NULL;
  const TactusMode *mode;
  guint chart;

  g_array_index (file->choices.random, TactusRandomChoice, 0).value = 2;
  copy = tactus_import_copy (import);
  tactus_import_follow_choices (copy);
  mode = tactus_song_get_mode (tactus_import_get_file (copy, 0)->song, 0);
  g_assert_true (mode != tactus_song_get_mode (file->song, 0));

  song = tactus_import_finish (import, &chart, NULL);
  g_assert_true (mode == tactus_song_get_mode (song, chart));
}

static void
count_left_alone (const TactusLintResult *result, gpointer count)
{
  *(guint *) count += result->is_left_alone;
}

static void
test_a_plain_file_needs_no_question_and_is_never_fixed (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "a.bms", CHART ("Tide"), -1);
  g_autoptr (TactusImport) import = tactus_import_new (path, NULL, NULL);
  guint count = 0;

  g_assert_false (tactus_import_has_choices (import));
  tactus_lint_library ((const char *[]){ folder, NULL },
                       &(TactusLibraryOptions){ .flags = TACTUS_LINT_FIX }, count_left_alone,
                       &count);
  g_assert_cmpuint (count, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/saves-every-chart-under-a-new-name",
                   test_saves_every_chart_under_a_new_name);
  g_test_add_func ("/import/follows-the-choices", test_follows_the_choices);
  g_test_add_func ("/import/a-copy-shows-the-mode-to-come", test_a_copy_shows_the_mode_to_come);
  g_test_add_func ("/import/a-plain-file-needs-no-question-and-is-never-fixed",
                   test_a_plain_file_needs_no_question_and_is_never_fixed);

  return g_test_run ();
}
