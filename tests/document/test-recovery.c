/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>

#include "edit/tactus-command.h"
#include "formats/tactus-format.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-song-file.h"
#include "recovery/tactus-drafter.h"
#include "recovery/tactus-recovery.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-saving.h"

#define TJA "TITLE:Tune\nBPM:120\nCOURSE:Oni\n#START\n1000,\n2000,\n#END\n"

/* CP932 with CRLF, a second spelling of U+2252, and a byte that does not decode. */
#define OLD_TJA                                                                                    \
  "TITLE:\x82\xa0\x87\x90\r\nBPM:120\r\n//\xff\r\nCOURSE:Oni\r\n#START\r\n1000,\r\n#END\r\n"

#define BMSON(hint, name)                                                                          \
  "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Tune\",\"init_bpm\":150,\"mode_hint\":\"" hint     \
  "\",\"chart_name\":\"" name "\"},\"sound_channels\":[{\"name\":\"kick.wav\",\"notes\":[]}]}"

static TactusEditor *
get_editor (TactusDocument *document)
{
  return tactus_document_get_editor (document);
}

static const TactusEditorState *
get_state (TactusDocument *document)
{
  return tactus_editor_get_state (get_editor (document));
}

static const char *
get_title (TactusDocument *document)
{
  return tactus_song_get_title (get_state (document)->song, get_state (document)->chart);
}

static void
run (TactusDocument *document, const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;

  tactus_command_run (tactus_command_find (name), get_editor (document), text, &error);
  g_assert_no_error (error);
}

static TactusDocument *
open_new_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = tactus_test_write (folder, name, text, -1);

  return tactus_document_open (path, NULL, NULL);
}

static void
saved_cb (GObject *object, GAsyncResult *result, gpointer outcome)
{
  *(int *) outcome = tactus_document_save_finish (TACTUS_DOCUMENT (object), result, NULL);
}

static gboolean
save (TactusDocument *document)
{
  int outcome = -1;

  tactus_document_save_async (document, 0, NULL, saved_cb, &outcome);
  while (outcome < 0)
    g_main_context_iteration (NULL, TRUE);

  return outcome;
}

static void
close_drafter (TactusDrafter *drafter)
{
  g_object_add_weak_pointer (G_OBJECT (drafter), (gpointer *) &drafter);
  tactus_drafter_close (drafter);
  while (drafter != NULL)
    g_main_context_iteration (NULL, FALSE);
}

static guint
count_offers (void)
{
  g_autoptr (GPtrArray) list = tactus_recovery_list ();

  return list->len;
}

static TactusRecovery *
get_only_offer (void)
{
  g_autoptr (GPtrArray) list = tactus_recovery_list ();

  g_assert_cmpuint (list->len, ==, 1);

  return g_ptr_array_steal_index (list, 0);
}

static TactusRecovery *
take_only_offer (void)
{
  g_autoptr (TactusRecovery) offer = get_only_offer ();

  g_assert_nonnull (offer->document);
  g_assert_true (tactus_recovery_discard (offer, NULL));

  return g_steal_pointer (&offer);
}

static void
leave_draft (TactusDocument *document)
{
  close_drafter (tactus_drafter_new (document));
}

/* Checks that Save would write the same to the same places. */
static TactusDocument *
pass_through_draft (TactusDocument *document)
{
  g_autoptr (TactusRecovery) offer = (leave_draft (document), take_only_offer ());
  g_autoptr (GPtrArray) paths = tactus_document_plan_paths (document);
  g_autoptr (GPtrArray) new_paths = tactus_document_plan_paths (offer->document);
  const TactusEditorState *before = get_state (document), *after = get_state (offer->document);
  const TactusFormat *format = tactus_format_for_family (before->song->family);

  g_assert_cmpstr (offer->notes, ==, "");
  g_assert_true (tactus_document_is_modified (offer->document));
  g_assert_cmpstr (tactus_document_get_folder (offer->document), ==,
                   tactus_document_get_folder (document));
  g_assert_cmpuint (after->chart, ==, before->chart);
  g_assert_cmpint (tactus_position_compare (after->cursor, before->cursor), ==, 0);
  g_assert_cmpuint (new_paths->len, ==, paths->len);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) bytes = format->write (before->song, i, NULL);
      g_autoptr (GBytes) new_bytes = format->write (after->song, i, NULL);

      g_assert_cmpstr (new_paths->pdata[i], ==, paths->pdata[i]);
      g_assert_true (bytes == NULL ? new_bytes == NULL : g_bytes_equal (bytes, new_bytes));
    }

  return g_steal_pointer (&offer->document);
}

static gboolean
has_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_tja_bytes (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = open_new_file (folder, "a.tja", OLD_TJA);
  g_autoptr (TactusDocument) recovered = NULL;
  g_autoptr (GBytes) saved = NULL;

  run (document, "step-forward", NULL);
  run (document, "put-ka", NULL);
  recovered = pass_through_draft (document);

  run (recovered, "undo", NULL);
  g_assert_false (tactus_document_is_modified (recovered));
  saved = tactus_tja_write (get_state (recovered)->song, 0, NULL);
  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), OLD_TJA,
                   strlen (OLD_TJA));
}

static void
test_text_beyond_encoding (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = open_new_file (folder, "a.tja", OLD_TJA);
  g_autoptr (TactusDocument) recovered = NULL;

  run (document, "set-title", "한글");
  recovered = pass_through_draft (document);
  g_assert_cmpstr (get_title (recovered), ==, "한글");
  g_assert_cmpstr (get_state (recovered)->song->form.encoding, ==, "CP932");
}

static void
test_never_saved (void)
{
  for (TactusFamily family = 0; family < G_N_ELEMENTS (tactus_families); family++)
    {
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
      g_autofree char *audio = tactus_test_write (folder, "a.wav", "", 0);
      g_autoptr (TactusDocument) document = tactus_document_new (family);

      g_assert_true (tactus_document_use_audio (document, audio, NULL));
      g_object_unref (pass_through_draft (document));
    }
}

static void
test_keys_song (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = NULL;
  g_autoptr (TactusDocument) recovered = NULL;
  g_autofree char *song_file = tactus_test_write (folder, TACTUS_SONG_FILE_NAME, "{\"x\":[1]}", -1);
  g_autofree char *text = NULL;

  g_free (tactus_test_write (folder, "kick.wav", "sound", -1));
  g_free (tactus_test_write (folder, "b.bmson", BMSON ("ez2-7k", "NM"), -1));
  document = open_new_file (folder, "a.bmson", BMSON ("ez2-5k", "NM"));
  run (document, "delete-chart", NULL);
  run (document, "rename-sound", "boom");
  run (document, "duplicate-chart", "10K EX");
  run (document, "toggle-classic", NULL);
  recovered = pass_through_draft (document);

  run (recovered, "undo", NULL);
  g_assert_false (tactus_document_is_modified (recovered));
  run (recovered, "redo", NULL);

  g_assert_true (save (recovered));
  g_assert_false (tactus_document_is_modified (recovered));
  g_assert_true (has_file (folder, "boom.wav"));
  g_assert_false (has_file (folder, "kick.wav") || has_file (folder, "a.bmson"));
  text = tactus_test_read (song_file);
  g_assert_true (strstr (text, "\"classic\": true") != NULL && strstr (text, "\"x\"") != NULL);
}

static void
test_converted (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = open_new_file (folder, "a.bmson", BMSON ("beat-7k", "NM"));
  g_autoptr (TactusDocument) recovered = NULL;
  g_autofree char *copies = NULL;
  g_autofree char *text = NULL;

  run (document, "set-title", "New");
  recovered = pass_through_draft (document);
  copies = tactus_document_describe_copies (recovered);
  g_assert_nonnull (copies);

  tactus_document_accept_copies (recovered);
  g_assert_true (save (recovered));
  text = tactus_test_read (tactus_document_get_path (document, 0));
  g_assert_cmpstr (text, ==, BMSON ("beat-7k", "NM"));
}

static void
test_imported (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document =
      open_new_file (folder, "a.bms", "#TITLE \x82\xa0\n#BPM 150\n#WAV01 a.wav\n#00111:01\n");
  g_autoptr (TactusDocument) recovered = pass_through_draft (document);
  const TactusChart *chart = get_state (recovered)->map->chart;

  g_assert_true (chart->converted);
  g_assert_cmpstr (chart->origin->name, ==, "a.bms");
  g_assert_cmpuint (chart->remarks->len, ==, get_state (document)->map->chart->remarks->len);
  g_assert_null (tactus_document_get_path (recovered, 0));
}

static void
test_changed_on_disk (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = open_new_file (folder, "a.tja", TJA);
  g_autoptr (TactusRecovery) offer = NULL;

  run (document, "set-title", "Mine");
  leave_draft (document);
  g_free (tactus_test_write (folder, "a.tja", "TITLE:Theirs\n", -1));

  offer = take_only_offer ();
  g_assert_nonnull (strstr (offer->notes, "“a.tja” has changed"));
  g_assert_cmpstr (get_title (offer->document), ==, "Mine");
  run (offer->document, "undo", NULL);
  g_assert_cmpstr (get_title (offer->document), ==, "Theirs");
  run (offer->document, "redo", NULL);

  /* A second crash must not make it forget. */
  leave_draft (offer->document);
  tactus_recovery_free (offer);
  offer = take_only_offer ();
  g_assert_false (save (offer->document));
  tactus_document_overrule (offer->document);
  g_assert_true (save (offer->document));
}

static void
test_changed_after_recovery (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = open_new_file (folder, "a.tja", TJA);
  g_autoptr (TactusDocument) recovered = NULL;

  run (document, "set-title", "Mine");
  recovered = pass_through_draft (document);
  g_free (tactus_test_write (folder, "a.tja", "TITLE:Theirs\n", -1));
  g_assert_false (save (recovered));
}

static void
test_gone_from_disk (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = open_new_file (folder, "a.tja", TJA);
  g_autoptr (TactusRecovery) offer = NULL;

  run (document, "set-title", "Mine");
  leave_draft (document);
  g_unlink (tactus_document_get_path (document, 0));

  offer = take_only_offer ();
  g_assert_nonnull (strstr (offer->notes, "“a.tja” is no longer"));
  g_assert_cmpstr (get_title (offer->document), ==, "Mine");
  g_assert_true (save (offer->document));
  g_assert_true (has_file (folder, "a.tja"));
}

/* Returns the folder of the one draft, once it is written. */
static char *
wait_for_draft (void)
{
  g_autofree char *folder = tactus_drafts_dup_folder ();

  for (;; g_usleep (10000))
    {
      g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        if (strchr (name, '.') == NULL)
          return g_build_filename (folder, name, NULL);

      g_main_context_iteration (NULL, FALSE);
    }
}

static void
test_draft_goes (gconstpointer way)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusDocument) document = open_new_file (folder, "a.tja", TJA);
  TactusDrafter *drafter = tactus_drafter_new (document);
  g_autofree char *draft = NULL;

  run (document, "set-title", "Mine");
  draft = wait_for_draft ();

  if (g_str_equal (way, "save"))
    g_assert_true (save (document));
  else if (g_str_equal (way, "undo"))
    run (document, "undo", NULL);
  else
    tactus_drafter_discard (drafter);

  while (g_file_test (draft, G_FILE_TEST_EXISTS))
    g_usleep (1000);

  close_drafter (drafter);
  g_assert_cmpuint (count_offers (), ==, 0);
}

static void
test_live_draft (void)
{
  g_autoptr (TactusDocument) document = tactus_document_new (TACTUS_FAMILY_TAIKO);
  TactusDrafter *drafter = tactus_drafter_new (document);
  g_autoptr (TactusRecovery) taken = NULL;
  g_autofree char *draft = NULL;
  GStatBuf status;

  run (document, "set-title", "Mine");
  draft = wait_for_draft ();
  g_assert_cmpint (g_stat (draft, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 077, ==, 0);

  /* More often than the lock's queue of calls is long. */
  for (guint i = 0; i < 50; i++)
    g_assert_cmpuint (count_offers (), ==, 0);
  g_assert_null (tactus_recovery_take (draft, NULL));

  close_drafter (drafter);
  taken = tactus_recovery_take (draft, NULL);
  g_assert_nonnull (taken);
  g_assert_null (tactus_recovery_take (draft, NULL));
  g_assert_cmpuint (count_offers (), ==, 0);

  drafter = tactus_drafter_new (taken->document);
  tactus_drafter_adopt (drafter, g_steal_pointer (&taken->lock));
  close_drafter (drafter);
  tactus_recovery_free (take_only_offer ());
}

/* Returns the path of the copy's index. */
static char *
install_fixture (const char *name)
{
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "drafts", name, NULL);
  g_autofree char *drafts = tactus_drafts_dup_folder ();
  g_autofree char *folder = g_build_filename (drafts, name, NULL);
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (source);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *file = g_path_get_basename (paths->pdata[i]);
      g_autofree char *text = tactus_test_read (paths->pdata[i]);

      g_free (tactus_test_write (folder, file, text, -1));
    }

  return g_build_filename (folder, "draft.ini", NULL);
}

static void
test_version_1 (void)
{
  g_autoptr (TactusRecovery) taiko = (g_free (install_fixture ("1-taiko")), take_only_offer ());
  g_autoptr (TactusRecovery) keys = (g_free (install_fixture ("1-keys")), take_only_offer ());
  g_autoptr (GBytes) bytes = tactus_tja_write (get_state (taiko->document)->song, 0, NULL);
  const TactusSong *song = get_state (keys->document)->song;

  g_assert_true (g_str_has_prefix (g_bytes_get_data (bytes, NULL),
                                   "TITLE:\x82\xa0\x87\x90\r\nBPM:120\r\n//\xff\r\n"));
  g_assert_cmpuint (tactus_chart_count_notes (get_state (taiko->document)->map->chart), ==, 2);
  g_assert_cmpstr (tactus_document_get_path (taiko->document, 0), ==, "/songs/tune/a.tja");

  g_assert_cmpuint (song->charts->len, ==, 2);
  g_assert_cmpuint (get_state (keys->document)->chart, ==, 1);
  g_assert_cmpstr (tactus_chart_get_sound_name (tactus_song_get_chart (song, 1), 0), ==,
                   "boom.wav");
  g_assert_true (tactus_song_is_classic (song));
}

static void
assert_left_alone (const char *index, const char *text, gssize length, const char *reason)
{
  g_autoptr (TactusRecovery) offer = NULL;

  g_unlink (index);
  g_assert_true (g_file_set_contents (index, text, length, NULL));
  offer = get_only_offer ();
  g_assert_null (offer->document);
  g_assert_nonnull (strstr (offer->notes, reason));
  g_assert_null (tactus_recovery_take (offer->path, NULL));
  g_assert_true (g_file_test (index, G_FILE_TEST_EXISTS));
}

static void
test_unreadable (gconstpointer fixture)
{
  g_autofree char *index = install_fixture (fixture);
  g_autofree char *folder = g_path_get_dirname (index);
  g_autofree char *text = tactus_test_read (index);
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (folder);

  assert_left_alone (index, "[Draft]\nversion=2\n", -1, "newer version");
  for (gsize length = 0; length + 1 < strlen (text); length += 3)
    assert_left_alone (index, text, (gssize) length, "damaged");

  for (guint i = 0; i < paths->len; i++)
    g_assert_true (g_file_set_contents (paths->pdata[i], "{}", -1, NULL));
  assert_left_alone (index, text, -1, "“part”");

  tactus_drafts_prune (folder, NULL);
  g_rmdir (folder);
}

/* Swapping two sounds takes four moves, and a crash may follow any of them. */
static void
test_interrupted_swap (void)
{
  static const char *const moves[][2] = { { "a.wav", "a.wav.renaming" },
                                          { "b.wav", "b.wav.renaming" },
                                          { "a.wav.renaming", "b.wav" },
                                          { "b.wav.renaming", "a.wav" } };

  for (guint n_made = 0; n_made <= G_N_ELEMENTS (moves); n_made++)
    {
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
      g_autofree char *a = tactus_test_write (folder, "a.wav", "first", -1);
      g_autofree char *b = tactus_test_write (folder, "b.wav", "second", -1);
      g_autofree char *path =
          tactus_test_write (folder, "a.bmson",
                             "{\"version\":\"1.0.0\",\"info\":{\"mode_hint\":\"ez2-7k\"},\"sound_"
                             "channels\":[{\"name\":\"a.wav\"},{\"name\":\"b.wav\"}]}",
                             -1);
      g_autoptr (TactusDocument) document = tactus_document_open (path, NULL, NULL);
      TactusEditor *editor = tactus_document_get_editor (document);
      g_autoptr (GPtrArray) offered = NULL;
      g_autoptr (GPtrArray) files = NULL;
      g_autofree char *in_a = NULL;
      g_autofree char *in_b = NULL;

      for (guint i = 0; i < 3; i++)
        {
          tactus_editor_set_sound (editor, i % 2);
          g_assert_true (tactus_command_run (tactus_command_find ("rename-sound"), editor,
                                             (const char *[]){ "c", "a", "b" }[i], NULL));
        }
      tactus_drafter_close (tactus_drafter_new (document));

      for (guint i = 0; i < n_made; i++)
        {
          g_autofree char *from = g_build_filename (folder, moves[i][0], NULL);
          g_autofree char *to = g_build_filename (folder, moves[i][1], NULL);

          g_assert_no_errno (g_rename (from, to));
        }

      offered = tactus_recovery_list ();
      g_assert_true (
          tactus_test_save (((TactusRecovery *) offered->pdata[0])->document, NULL, NULL));
      g_assert_true (tactus_recovery_discard (offered->pdata[0], NULL));
      in_a = tactus_test_read (a);
      in_b = tactus_test_read (b);
      files = tactus_test_list_tree (folder);
      g_assert_cmpstr (in_a, ==, "second");
      g_assert_cmpstr (in_b, ==, "first");
      g_assert_cmpuint (files->len, ==, 3);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (TactusTestFolder) home = tactus_test_folder_new ();

  g_setenv ("XDG_STATE_HOME", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", home, TRUE);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recovery/whole/tja-bytes", test_tja_bytes);
  g_test_add_func ("/recovery/whole/text-beyond-the-encoding", test_text_beyond_encoding);
  g_test_add_func ("/recovery/whole/never-saved", test_never_saved);
  g_test_add_func ("/recovery/whole/keys-song", test_keys_song);
  g_test_add_func ("/recovery/whole/converted-stays-protected", test_converted);
  g_test_add_func ("/recovery/whole/imported", test_imported);
  g_test_add_func ("/recovery/disk/changed", test_changed_on_disk);
  g_test_add_func ("/recovery/disk/changed-after-recovery", test_changed_after_recovery);
  g_test_add_func ("/recovery/disk/gone", test_gone_from_disk);
  g_test_add_data_func ("/recovery/draft-goes/when-saved", "save", test_draft_goes);
  g_test_add_data_func ("/recovery/draft-goes/when-undone", "undo", test_draft_goes);
  g_test_add_data_func ("/recovery/draft-goes/when-discarded", "discard", test_draft_goes);
  g_test_add_func ("/recovery/disk/sounds-half-swapped", test_interrupted_swap);
  g_test_add_func ("/recovery/live-draft-is-not-taken", test_live_draft);
  g_test_add_func ("/recovery/format/version-1-opens", test_version_1);
  g_test_add_data_func ("/recovery/format/unreadable-taiko-is-left-alone", "1-taiko",
                        test_unreadable);
  g_test_add_data_func ("/recovery/format/unreadable-keys-is-left-alone", "1-keys",
                        test_unreadable);

  return g_test_run ();
}
