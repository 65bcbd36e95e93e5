/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>

#include "edit/tactus-command.h"
#include "model/tactus-sorted.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-saving.h"

#define BMSON                                                                                      \
  "{\"version\":\"1.0.0\",\"info\":{\"mode_hint\":\"ez2-7k\",\"init_bpm\":120,\"back_image\":"     \
  "\"back.bmp\"},\"sound_channels\":[{\"name\":\"KICK.wav\",\"notes\":[{\"x\":1,\"y\":0}]}]}"
#define SONG_FILE "{\"key\":\"tune\",\"disc\":{\"src\":\"art/disc.png\"}}"
#define KEYS_SONG "a.bmson art art/disc.png b.bmson back.png ez2bms.song.json kick.ogg notes.txt"

typedef struct
{
  TactusTestFolder *old;
  TactusTestFolder *new;
  TactusDocument *document;
} Fixture;

static void
put (const char *folder, const char *name, const char *text)
{
  g_free (tactus_test_write (folder, name, text, -1));
}

/* Each of @names holds its own name. */
static void
put_media (const char *folder, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (GStrv name = list; *name != NULL; name++)
    put (folder, *name, *name);
}

static void
assert_tree (const char *folder, const char *expected)
{
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (folder);
  g_autoptr (GString) names = g_string_new (NULL);

  g_ptr_array_sort (paths, tactus_string_compare);
  for (guint i = 0; i < paths->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            (char *) paths->pdata[i] + strlen (folder) + 1);

  g_assert_cmpstr (g_strdelimit (names->str, G_DIR_SEPARATOR_S, '/'), ==, expected);
}

static void
open_song (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *path = tactus_test_write (fixture->old, name, text, -1);

  fixture->document = tactus_document_open (path, NULL, NULL);
}

static void
open_keys_song (Fixture *fixture)
{
  put_media (fixture->old, "kick.ogg back.png art/disc.png notes.txt");
  put (fixture->old, "ez2bms.song.json", SONG_FILE);
  put (fixture->old, "b.bmson", BMSON);
  open_song (fixture, "a.bmson", BMSON);
}

static TactusBelongings *
find_belongings (Fixture *fixture, const char *path)
{
  return tactus_belongings_new (
      tactus_editor_get_state (tactus_document_get_editor (fixture->document))->song,
      tactus_document_get_folder (fixture->document), path);
}

static gboolean
move (Fixture *fixture, const char *name, GCancellable *cancellable)
{
  g_autofree char *path = g_build_filename (fixture->new, name, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  tactus_document_move_async (fixture->document, 0, path, find_belongings (fixture, path),
                              cancellable, tactus_test_store_result_cb, &result);

  return tactus_document_save_finish (fixture->document, tactus_test_wait_for_result (&result),
                                      NULL);
}

static void
test_keys (Fixture *fixture, gconstpointer data)
{
  open_keys_song (fixture);
  g_assert_true (tactus_command_run (tactus_command_find ("rename-sound"),
                                     tactus_document_get_editor (fixture->document), "boom", NULL));

  g_assert_true (move (fixture, "b.bmson", NULL));
  g_assert_false (tactus_document_is_modified (fixture->document));
  g_assert_cmpstr (tactus_document_get_folder (fixture->document), ==, fixture->new);
  assert_tree (fixture->new,
               "art art/disc.png b-2.bmson b.bmson back.png boom.ogg ez2bms.song.json");
  assert_tree (fixture->old, KEYS_SONG);

  /* The rename counts as made in the new folder. */
  tactus_editor_undo (tactus_document_get_editor (fixture->document));
  g_assert_true (tactus_test_save (fixture->document, NULL, NULL));
  assert_tree (fixture->new,
               "art art/disc.png b-2.bmson b.bmson back.png ez2bms.song.json kick.ogg");
}

static void
test_obstacle (Fixture *fixture, gconstpointer name)
{
  g_autofree char *path = tactus_test_write (fixture->new, name, "theirs", -1);
  g_autofree char *art = g_build_filename (fixture->new, "art", NULL);
  g_autofree char *text = NULL;

  open_keys_song (fixture);
  g_assert_false (move (fixture, "a.bmson", NULL));
  g_assert_cmpstr (tactus_document_get_folder (fixture->document), ==, fixture->old);
  text = tactus_test_read (path);
  g_assert_cmpstr (text, ==, "theirs");
  g_assert_no_errno (g_unlink (path));
  g_rmdir (art);
  assert_tree (fixture->new, "");
}

static void
test_cancelling (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  put_media (fixture->old, "a.ogg");
  open_song (fixture, "a.tja", "WAVE:a.ogg\n#START\n#END\n");
  g_cancellable_cancel (cancellable);
  g_assert_false (move (fixture, "a.tja", cancellable));
  assert_tree (fixture->new, "");
}

static void
test_taiko (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (fixture->new, "b.tja", NULL);

  put_media (fixture->old, "a.ogg dan.ogg jacket.png one.vtt two.vtt other.ogg");
  put_media (fixture->new, "a.ogg");
  open_song (fixture, "a.tja",
             "WAVE:a.ogg\nPREIMAGE:jacket.png\nLYRICS:one.vtt, "
             "two.vtt\nCOURSE:Dan\n#START\n#NEXTSONG T,S,G,dan.ogg,1,1\n1,\n#END\n");

  g_assert_true (move (fixture, "b.tja", NULL));
  assert_tree (fixture->new, "a.ogg b.tja dan.ogg jacket.png one.vtt two.vtt");
  g_assert_null (find_belongings (fixture, path));
}

static void
test_outsider (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (fixture->new, "b.tja", NULL);
  g_autoptr (TactusBelongings) belongings = NULL;

  put_media (fixture->old, "a.ogg");
  open_song (fixture, "charts/a.tja", "WAVE:../a.ogg\n#START\n#END\n");
  belongings = find_belongings (fixture, path);
  g_assert_cmpstr (belongings->outsider, ==, "../a.ogg");
  g_assert_cmpuint (g_hash_table_size (belongings->media), ==, 0);
}

static void
test_import (Fixture *fixture, gconstpointer data)
{
  put_media (fixture->old, "kick.ogg");
  open_song (fixture, "a.bms", "#BPM 120\n#WAV01 kick.wav\n#00111:01\n");
  g_assert_true (move (fixture, "a.bmson", NULL));
  g_assert_false (tactus_document_is_modified (fixture->document));
  assert_tree (fixture->new, "a.bmson ez2bms.song.json kick.ogg");
}

static void
test_song_file (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (fixture->new, "a.bmson", NULL);

  put (fixture->old, "ez2bms.song.json", SONG_FILE);
  open_song (fixture, "a.bmson", BMSON);
  g_assert_true (tactus_test_save (fixture->document, path, NULL));
  g_assert_false (tactus_document_is_modified (fixture->document));
  assert_tree (fixture->new, "a.bmson ez2bms.song.json");
}

/* The second rename comes when the worker is done and the document does not know it yet. */
static void
test_renaming_meanwhile (Fixture *fixture, gconstpointer data)
{
  const TactusCommand *rename = tactus_command_find ("rename-sound");
  g_autoptr (GAsyncResult) result = NULL;

  open_keys_song (fixture);
  g_assert_true (
      tactus_command_run (rename, tactus_document_get_editor (fixture->document), "one", NULL));
  tactus_document_save_async (fixture->document, 0, NULL, tactus_test_store_result_cb, &result);
  tactus_test_wait_for_result (&result);
  assert_tree (fixture->old, KEYS_SONG " one.ogg");

  g_assert_true (
      tactus_command_run (rename, tactus_document_get_editor (fixture->document), "two", NULL));
  g_assert_true (tactus_document_save_finish (fixture->document, result, NULL));
  g_assert_true (tactus_test_save (fixture->document, NULL, NULL));
  assert_tree (fixture->old,
               "a.bmson art art/disc.png b.bmson back.png ez2bms.song.json notes.txt two.ogg");
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  *fixture = (Fixture){ tactus_test_folder_new (), tactus_test_folder_new () };
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->document);
  tactus_test_folder_free (fixture->old);
  tactus_test_folder_free (fixture->new);
}

static void
add_test (const char *name, void (*test) (Fixture *, gconstpointer), const char *data)
{
  g_autofree char *path = g_strconcat ("/saving-elsewhere/", name, NULL);

  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("a-keys-song-goes-whole", test_keys, NULL);
  add_test ("a-taiko-song-goes-whole", test_taiko, NULL);
  add_test ("an-import-takes-its-sounds", test_import, NULL);
  add_test ("a-lone-chart-takes-its-song-file", test_song_file, NULL);
  add_test ("another-chart-is-not-replaced", test_obstacle, "b.bmson");
  add_test ("another-song-file-is-not-replaced", test_obstacle, "ez2bms.song.json");
  add_test ("another-sound-is-not-replaced", test_obstacle, "kick.ogg");
  add_test ("cancelling-leaves-nothing", test_cancelling, NULL);
  add_test ("audio-outside-the-folder-is-named", test_outsider, NULL);
  g_test_add ("/saving/a-rename-meanwhile-keeps-its-file", Fixture, NULL, set_up,
              test_renaming_meanwhile, tear_down);

  return g_test_run ();
}
