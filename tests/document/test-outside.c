/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>
#include <utime.h>

#include "document/tactus-chart-watch.h"
#include "document/tactus-sound-watch.h"
#include "edit/tactus-command.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-saving.h"

#define COURSE(name, notes) "COURSE:" name "\n#START\n" notes "#END\n"
#define TJA(title) "TITLE:" title "\n" COURSE ("Hard", "0,\n0,\n") COURSE ("Oni", "0,\n0,\n")
#define BMSON(title)                                                                               \
  "{\"version\":\"1.0.0\",\"info\":{\"title\":\"" title "\",\"mode_hint\":\"ez2-7k\","             \
  "\"init_bpm\":120},\"sound_channels\":[]}"
#define SONG_FILE "ez2bms.song.json"

typedef struct
{
  TactusTestFolder *folder;
  TactusDocument *document;
  TactusEditor *editor;
  const TactusEditorState *state;
} Fixture;

static char *
locate (const Fixture *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

static void
put (const Fixture *self, const char *name, const char *text)
{
  g_free (tactus_test_write (self->folder, name, text, -1));
}

static void
take (const Fixture *self, const char *name)
{
  g_autofree char *path = locate (self, name);

  g_assert_no_errno (g_unlink (path));
}

static gboolean
holds (const Fixture *self, const char *name, const char *part)
{
  g_autofree char *path = locate (self, name);
  g_autofree char *text = tactus_test_read (path);

  return strstr (text, part) != NULL;
}

static void
set_up (Fixture *self, gconstpointer name)
{
  g_autofree char *path = NULL;

  self->folder = tactus_test_folder_new ();
  put (self, "a.tja", TJA ("old"));
  put (self, "a.bmson", BMSON ("a"));
  put (self, "b.bmson", BMSON ("b"));
  put (self, SONG_FILE, "{\"key\":\"one\"}");

  path = locate (self, name);
  self->document = tactus_document_open (path, NULL, NULL);
  self->editor = tactus_document_get_editor (self->document);
  self->state = tactus_editor_get_state (self->editor);
}

static void
tear_down (Fixture *self, gconstpointer name)
{
  g_object_unref (self->document);
  tactus_test_folder_free (self->folder);
}

static void
edit (const Fixture *self)
{
  g_assert_true (tactus_command_run (tactus_command_find ("add-bpm"), self->editor, "177", NULL));
}

static TactusReload *
look (const Fixture *self, TactusReloadState expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  TactusReload *reload;

  tactus_reload_new_async (self->document, NULL, tactus_test_store_result_cb, &result);
  reload = tactus_reload_new_finish (tactus_test_wait_for_result (&result));
  g_assert_cmpint (tactus_reload_get_state (reload), ==, expected);

  return reload;
}

static void
expect (const Fixture *self, TactusReloadState expected)
{
  tactus_reload_free (look (self, expected));
}

static void
reload (const Fixture *self)
{
  g_autoptr (TactusReload) found = look (self, TACTUS_RELOAD_READY);

  g_assert_true (tactus_reload_apply (found));
  expect (self, TACTUS_RELOAD_NOTHING);
}

static void
keep_mine (const Fixture *self, TactusReloadState expected)
{
  g_autoptr (TactusReload) found = look (self, expected);

  tactus_reload_decline (found);
  expect (self, TACTUS_RELOAD_NOTHING);
}

static void
save (const Fixture *self)
{
  g_autoptr (GError) error = NULL;

  tactus_test_save (self->document, NULL, &error);
  g_assert_no_error (error);
  g_assert_false (tactus_document_is_modified (self->document));
  expect (self, TACTUS_RELOAD_NOTHING);
}

static const char *
get_title (const Fixture *self)
{
  return tactus_song_get_title (self->state->song, self->state->chart);
}

static void
test_reload (Fixture *self, gconstpointer name)
{
  tactus_editor_show_chart (self->editor, 1, TACTUS_PATH_NORMAL);
  tactus_editor_set_cursor (self->editor, TACTUS_POSITION (1, 1, 4));
  put (self, "a.tja",
       "TITLE:new\nBPM:77\n" COURSE ("Easy", "0,\n") COURSE ("Hard", "0,\n")
           COURSE ("Oni", "1,\n2,\n"));
  reload (self);

  g_assert_cmpstr (get_title (self), ==, "new");
  g_assert_cmpuint (self->state->chart, ==, 2);
  g_assert_cmpint (tactus_position_compare (self->state->cursor, TACTUS_POSITION (1, 1, 4)), ==, 0);
  g_assert_false (tactus_document_is_modified (self->document));

  tactus_editor_undo (self->editor);
  save (self);
  g_assert_true (holds (self, "a.tja", TJA ("old")));
}

static void
test_same_bytes (Fixture *self, gconstpointer name)
{
  put (self, "a.tja", TJA ("old"));
  expect (self, TACTUS_RELOAD_NOTHING);
  edit (self);
  save (self);
}

static void
test_newer_file (Fixture *self, gconstpointer name)
{
  g_autofree char *path = locate (self, "a.tja");
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  edit (self);
  g_assert_no_errno (g_stat (path, &status));
  put (self, "a.tja", TJA ("new"));
  g_assert_no_errno (g_utime (path, &(struct utimbuf){ status.st_atime, status.st_mtime }));

  g_assert_false (tactus_test_save (self->document, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_nonnull (strstr (error->message, "a.tja"));
  g_assert_true (holds (self, "a.tja", TJA ("new")));

  /* Leave to replace one version is not leave to replace the next. */
  tactus_document_overrule (self->document);
  put (self, "a.tja", TJA ("end"));
  g_assert_false (tactus_test_save (self->document, NULL, NULL));
  tactus_document_overrule (self->document);
  save (self);
  g_assert_true (holds (self, "a.tja", "177"));
}

static void
test_overtaken (Fixture *self, gconstpointer name)
{
  g_autofree char *other = locate (self, "other.tja");
  g_autoptr (TactusReload) found = NULL;

  put (self, "a.tja", TJA ("new"));
  found = look (self, TACTUS_RELOAD_READY);
  g_assert_true (tactus_test_save (self->document, other, NULL));
  g_assert_false (tactus_reload_apply (found));
  expect (self, TACTUS_RELOAD_NOTHING);
}

static void
test_unreadable (Fixture *self, gconstpointer name)
{
  put (self, name, "");
  expect (self, TACTUS_RELOAD_UNREADABLE);
  put (self, name, "{\"version\":\"1.0");
  expect (self, TACTUS_RELOAD_UNREADABLE);
  put (self, name, BMSON ("whole"));
  reload (self);

  put (self, name, "{");
  put (self, SONG_FILE, "{");
  keep_mine (self, TACTUS_RELOAD_UNREADABLE);
  save (self);
  g_assert_true (holds (self, name, "whole"));
  g_assert_true (holds (self, SONG_FILE, "one"));
}

static void
test_missing (Fixture *self, gconstpointer name)
{
  g_autofree char *away = g_strconcat (self->folder, "-away", NULL);

  g_assert_no_errno (g_rename (self->folder, away));
  expect (self, TACTUS_RELOAD_MISSING);
  g_assert_true (tactus_document_is_modified (self->document));

  g_assert_no_errno (g_rename (away, self->folder));
  expect (self, TACTUS_RELOAD_NOTHING);
  g_assert_false (tactus_document_is_modified (self->document));

  take (self, "a.tja");
  take (self, "a.bmson");
  take (self, "b.bmson");
  expect (self, TACTUS_RELOAD_MISSING);
  save (self);
  g_assert_true (holds (self, name, "0"));
}

static void
test_charts_come_and_go (Fixture *self, gconstpointer name)
{
  take (self, "a.bmson");
  put (self, "c.bmson", BMSON ("c"));
  put (self, "broken.bmson", "{");
  reload (self);

  g_assert_cmpuint (self->state->song->charts->len, ==, 2);
  g_assert_cmpstr (get_title (self), ==, "b");
  g_assert_cmpstr (tactus_song_get_title (self->state->song, 1), ==, "c");
  g_assert_false (tactus_document_is_modified (self->document));

  tactus_editor_undo (self->editor);
  save (self);
  g_assert_true (holds (self, "a.bmson", BMSON ("a")));
  g_assert_true (holds (self, "c.bmson", BMSON ("c")));
}

static void
test_other_edits_stay (Fixture *self, gconstpointer name)
{
  edit (self);
  put (self, "a.bmson", BMSON ("theirs"));
  reload (self);
  save (self);

  g_assert_true (holds (self, "a.bmson", BMSON ("theirs")));
  g_assert_true (holds (self, "b.bmson", "177"));
}

static void
test_keep_mine (Fixture *self, gconstpointer name)
{
  put (self, "a.bmson", BMSON ("theirs"));
  put (self, "c.bmson", BMSON ("c"));
  take (self, "b.bmson");
  keep_mine (self, TACTUS_RELOAD_READY);
  save (self);

  g_assert_true (holds (self, "a.bmson", BMSON ("a")));
  g_assert_true (holds (self, "b.bmson", BMSON ("b")));
  g_assert_true (holds (self, "c.bmson", BMSON ("c")));
}

static void
test_song_file (Fixture *self, gconstpointer name)
{
  take (self, SONG_FILE);
  reload (self);
  g_assert_null (self->state->song->file);

  put (self, SONG_FILE, "{\"key\":\"two\"}");
  reload (self);
  put (self, SONG_FILE, "{\"key\":\"six\"}");
  reload (self);
  g_assert_nonnull (strstr (self->state->song->file->text, "six"));
  g_assert_false (tactus_document_is_modified (self->document));
}

static void
test_links (Fixture *self, gconstpointer name)
{
  g_autofree char *path = locate (self, "a.bmson");
  g_autofree char *hard = locate (self, "hard");
  g_autofree char *soft = locate (self, "soft");
  g_autofree char *through = locate (self, "soft/a.bmson");
  g_autofree char *other = locate (self, "a.tja");
  guint chart;

  g_assert_no_errno (link (path, hard));
  g_assert_no_errno (symlink (".", soft));

  g_assert_true (tactus_document_find_path (self->document, hard, &chart) && chart == 0);
  g_assert_true (tactus_document_find_path (self->document, through, &chart) && chart == 0);
  g_assert_true (tactus_document_find_path (self->document, soft, &chart) && chart == 1);
  g_assert_false (tactus_document_find_path (self->document, other, &chart));
  take (self, "soft");
}

static void
count_cb (gpointer count)
{
  ++*(guint *) count;
}

static void
wait_for_state (TactusChartWatch *watch, TactusReloadState state)
{
  while (tactus_chart_watch_get_reload (watch) == NULL
         || tactus_reload_get_state (tactus_chart_watch_get_reload (watch)) != state)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_watching (Fixture *self, gconstpointer name)
{
  guint n_looks = 0;
  TactusChartWatch *watch = tactus_chart_watch_new (self->document, count_cb, &n_looks);

  /* The second look is the last that starting brings about. */
  while (n_looks < 2)
    g_main_context_iteration (NULL, TRUE);

  take (self, name);
  wait_for_state (watch, TACTUS_RELOAD_MISSING);
  put (self, name, TJA ("new"));
  wait_for_state (watch, TACTUS_RELOAD_READY);
  g_assert_false (tactus_document_is_modified (self->document));
  tactus_chart_watch_free (watch);
}

static void
put_sound (const Fixture *self, const char *name, gint64 n_frames)
{
  g_autofree float *frames = tactus_test_make_noise (n_frames);

  g_free (
      tactus_test_write_audio (self->folder, name, TACTUS_TEST_WAV, 44100, 1, frames, n_frames));
}

static void
wait_for_sound (TactusSoundBank *bank, const char *name, gint64 n_frames)
{
  while (tactus_sound_bank_get_state (bank, name, NULL) != TACTUS_SOUND_READY
         || tactus_sound_bank_get_sample (bank, name)->n_frames != n_frames)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_sounds (Fixture *self, gconstpointer name)
{
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (self->folder, TACTUS_FAMILY_KEYS);
  guint n_changes = 0;
  TactusSoundWatch *watch = tactus_sound_watch_new (self->document, count_cb, &n_changes);
  g_autoptr (TactusSample) still = NULL;

  put (self, "sub/late.txt", "");
  put_sound (self, "still.wav", 100);
  put_sound (self, "mix.wav", 200);
  tactus_sound_watch_set_bank (watch, bank);
  tactus_sound_bank_request (bank,
                             (const char *[]){ "still.wav", "mix.wav", "sub/late.ogg", NULL });
  tactus_sound_bank_wait (bank);
  still = tactus_sample_ref (tactus_sound_bank_get_sample (bank, "still.wav"));

  put_sound (self, "mix.wav", 300);
  wait_for_sound (bank, "mix.wav", 300);
  put_sound (self, "sub/late.wav", 400);
  wait_for_sound (bank, "sub/late.ogg", 400);
  take (self, "mix.wav");
  while (tactus_sound_bank_get_state (bank, "mix.wav", NULL) != TACTUS_SOUND_MISSING)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (tactus_sound_bank_get_sample (bank, "still.wav") == still);
  g_assert_cmpuint (n_changes, >=, 3);
  tactus_sound_watch_free (watch);
}

static void
add (const char *path, const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, name, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/outside/reload-keeps-the-place-and-can-be-undone", "a.tja", test_reload);
  add ("/outside/same-bytes-and-own-saves-are-no-change", "a.tja", test_same_bytes);
  add ("/outside/save-spares-a-newer-file-of-the-same-size-and-time", "a.tja", test_newer_file);
  add ("/outside/a-save-outdates-a-reload", "a.tja", test_overtaken);
  add ("/outside/half-written-files-are-not-taken-in", "b.bmson", test_unreadable);
  add ("/outside/missing-tja-counts-as-unsaved", "a.tja", test_missing);
  add ("/outside/missing-keys-song-counts-as-unsaved", "b.bmson", test_missing);
  add ("/outside/charts-come-and-go", "b.bmson", test_charts_come_and_go);
  add ("/outside/reload-leaves-edits-of-other-charts", "b.bmson", test_other_edits_stay);
  add ("/outside/keeping-mine-rewrites-only-mine", "b.bmson", test_keep_mine);
  add ("/outside/song-file-goes-comes-and-changes", "b.bmson", test_song_file);
  add ("/outside/files-are-known-by-any-link", "b.bmson", test_links);
  add ("/outside/saving-in-two-steps-is-noticed", "a.tja", test_watching);
  add ("/outside/only-changed-sounds-load-again", "b.bmson", test_sounds);

  return g_test_run ();
}
