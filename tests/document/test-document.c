/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>

#include "document/tactus-document.h"
#include "edit/tactus-command.h"
#include "formats/tactus-file.h"
#include "model/tactus-error.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-saving.h"

#define TJA "TITLE:a\r\n#START\r\n0,\r\n#END"
#define BMSON(mode)                                                                                \
  "{\"version\":\"1.0.0\", \"info\":{\"mode_hint\":\"" mode                                        \
  "\",\"init_bpm\":120},\"sound_channels\":[{\"name\":\"a\",\"notes\":[{\"x\":1,\"y\":240}]}]}"

static void
run (TactusDocument *document, const char *name)
{
  g_assert_true (tactus_command_run (tactus_command_find (name),
                                     tactus_document_get_editor (document), NULL, NULL));
}

static gboolean
holds (const char *path, const char *expected)
{
  g_autofree char *contents = tactus_test_read (path);

  return g_str_equal (contents, expected);
}

static void
test_modified_mark (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "Song.TJA", TJA, -1);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (TactusDocument) document = NULL;

  tactus_document_open_async (path, NULL, NULL, tactus_test_store_result_cb, &result);
  document = tactus_document_open_finish (tactus_test_wait_for_result (&result), NULL);
  g_assert_false (tactus_document_is_modified (document));

  run (document, "put-don");
  g_assert_true (tactus_document_is_modified (document));
  g_assert_true (tactus_test_save (document, NULL, NULL));
  g_assert_false (tactus_document_is_modified (document));
  g_assert_true (holds (path, "TITLE:a\r\n#START\r\n1,\r\n#END"));

  run (document, "undo");
  g_assert_true (tactus_document_is_modified (document));
  g_assert_true (tactus_test_save (document, NULL, NULL));
  g_assert_true (holds (path, TJA));
}

static void
test_failed_save (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "song.tja", "TITLE:\x94\x5c", -1);
  g_autofree char *nowhere = g_build_filename (folder, "missing", "song.tja", NULL);
  g_autoptr (TactusDocument) document = tactus_document_open (path, NULL, NULL);
  g_autoptr (GError) error = NULL;

  tactus_command_run (tactus_command_find ("set-title"), tactus_document_get_editor (document),
                      "북", NULL);
  g_assert_false (tactus_test_save (document, NULL, &error));
  g_assert_nonnull (strstr (error->message, "song.tja"));
  run (document, "use-utf8");
  g_assert_false (tactus_test_save (document, nowhere, NULL));

  g_assert_true (holds (path, "TITLE:\x94\x5c"));
  g_assert_true (tactus_document_is_modified (document));
  g_assert_cmpstr (tactus_document_get_path (document, 0), ==, path);
}

static void
test_new_song (gconstpointer family)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = tactus_document_new (GPOINTER_TO_INT (family));
  g_autoptr (TactusDocument) reopened = NULL;
  g_autofree char *name = tactus_document_suggest_name (document, 0);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  guint chart;

  run (document, "put-note");
  g_assert_true (tactus_document_find_unnamed (document, &chart));
  g_assert_true (tactus_test_save (document, path, NULL));
  g_assert_false (tactus_document_find_unnamed (document, &chart));
  g_assert_cmpstr (tactus_document_get_folder (document), ==, folder);

  reopened = tactus_document_open (path, NULL, NULL);
  run (reopened, "select-all");
  g_assert_cmpuint (tactus_editor_get_state (tactus_document_get_editor (reopened))->selection->len,
                    ==, 1);
}

static void
test_several_files (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *first = tactus_test_write (folder, "a.bmson", BMSON ("ez2-5k"), -1);
  g_autofree char *second = tactus_test_write (folder, "b.bmson", BMSON ("ez2-7k"), -1);
  g_autofree char *roundabout = g_build_filename (folder, ".", "b.bmson", NULL);
  g_autoptr (TactusDocument) document = tactus_document_open (second, NULL, NULL);

  g_assert_cmpstr (tactus_document_get_path (document, 0), ==, first);
  run (document, "put-note");
  g_assert_true (tactus_test_save (document, NULL, NULL));
  g_assert_true (holds (first, BMSON ("ez2-5k")));
  g_assert_false (holds (second, BMSON ("ez2-7k")));

  run (document, "undo");
  g_assert_true (tactus_test_save (document, NULL, NULL));
  g_assert_false (tactus_test_save (document, roundabout, NULL));
  g_assert_true (holds (second, BMSON ("ez2-7k")));
}

static void
test_broken_sibling (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *good = tactus_test_write (folder, "a.bmson", BMSON ("ez2-5k"), -1);
  g_autoptr (TactusDocument) document = NULL;
  const TactusEditorState *state;

  g_free (tactus_test_write (folder, "b.bmson", "{", -1));
  document = tactus_document_open (good, NULL, NULL);
  state = tactus_editor_get_state (tactus_document_get_editor (document));

  g_assert_cmpuint (state->song->charts->len, ==, 1);
  g_assert_nonnull (strstr (
      tactus_field_get_text (tactus_fields_lookup (state->map->chart->remarks, "bmson-read")),
      "b.bmson"));
}

static void
test_hidden_sibling (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = NULL;
  const TactusEditorState *state;

  g_free (tactus_test_write (folder, "._a.bmson", "Mac OS X", -1));
  g_free (tactus_test_write (folder, "a.bmson", BMSON ("ez2-5k"), -1));
  document = tactus_document_open (folder, NULL, NULL);
  g_assert_nonnull (document);
  state = tactus_editor_get_state (tactus_document_get_editor (document));

  g_assert_cmpuint (state->song->charts->len, ==, 1);
  g_assert_null (tactus_fields_lookup (state->map->chart->remarks, "bmson-read"));
}

static void
test_converted_chart (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "old.bmson", BMSON ("beat-7k"), -1);
  g_autoptr (TactusDocument) document = tactus_document_open (folder, NULL, NULL);
  g_autofree char *name = tactus_document_suggest_name (document, 0);
  guint chart;

  run (document, "put-note");
  g_assert_true (tactus_document_find_unnamed (document, &chart));
  g_assert_cmpstr (name, ==, "old-ez2.bmson");
  tactus_test_save (document, NULL, NULL);
  g_assert_true (holds (path, BMSON ("beat-7k")));
  g_assert_true (tactus_document_is_modified (document));
}

static void
test_replacing (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "song.tja", "old", -1);
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "link.tja", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  GStatBuf before, after;

  if (!g_file_make_symbolic_link (link, "song.tja", NULL, NULL))
    {
      g_test_skip ("There are no symbolic links here");
      return;
    }

  g_chmod (path, 0660);
  g_stat (path, &before);
  g_assert_true (tactus_file_write (g_file_peek_path (link), bytes, NULL));
  g_stat (path, &after);

  g_assert_true (holds (path, "new"));
  g_assert_cmpuint (after.st_mode, ==, before.st_mode);
  g_assert_cmpuint (after.st_ino, !=, before.st_ino);
  g_assert_false (tactus_file_write (folder, bytes, NULL));
}

static void
test_huge_file (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "huge.tja", NULL);
  g_autoptr (GFileOutputStream) stream = g_file_create (file, 0, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_seekable_truncate (G_SEEKABLE (stream), TACTUS_MAX_FILE_BYTES + 1, NULL, NULL));
  g_assert_null (tactus_document_open (g_file_peek_path (file), NULL, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/modified-mark-follows-the-file", test_modified_mark);
  g_test_add_func ("/document/failed-save-changes-nothing", test_failed_save);
  g_test_add_data_func ("/document/new-song/taiko", GINT_TO_POINTER (TACTUS_FAMILY_TAIKO),
                        test_new_song);
  g_test_add_data_func ("/document/new-song/keys", GINT_TO_POINTER (TACTUS_FAMILY_KEYS),
                        test_new_song);
  g_test_add_func ("/document/saves-only-changed-files", test_several_files);
  g_test_add_func ("/document/names-a-chart-that-is-left-out", test_broken_sibling);
  g_test_add_func ("/document/hidden-files-are-no-charts", test_hidden_sibling);
  g_test_add_func ("/document/spares-a-converted-file", test_converted_chart);
  g_test_add_func ("/file/is-replaced-whole-through-links", test_replacing);
  g_test_add_func ("/file/refuses-a-huge-one", test_huge_file);

  return g_test_run ();
}
