/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "document/tactus-document.h"
#include "edit/keys/tactus-chart-edit.h"
#include "edit/tactus-command.h"
#include "edit/tactus-header-edit.h"
#include "edit/tactus-new-song.h"
#include "formats/bmson/tactus-song-json.h"
#include "model/tactus-port-names.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"

#define SONG_FILE TACTUS_SONG_FILE_NAME
#define NM "streetmix1p-a.bmson"
#define HD "streetmix1p-a-hd.bmson"
#define BMSON(hint, level)                                                                         \
  "{\"version\": \"1.0.0\", \"info\": {\"title\": \"Title\", \"init_bpm\": 170, \"level\": " level \
  ", \"mode_hint\": \"" hint "\"}, \"bpm_events\": [{\"y\": 960, \"bpm\": 85}],"                   \
  " \"sound_channels\": [{\"name\": \"s.wav\", \"notes\": [{\"x\": 0, \"y\": 0, \"l\": 0, \"c\": " \
  "false}, {\"x\": 10, \"y\": 240, \"l\": 120, \"c\": true}]}]}"

typedef struct
{
  TactusTestFolder *folder;
  TactusDocument *document;
  const TactusEditorState *state;
} Fixture;

static void
put (Fixture *self, const char *name, const char *contents)
{
  g_free (tactus_test_write (self->folder, name, contents, -1));
}

/* The NM chart is shown. */
static void
reopen (Fixture *self)
{
  g_autofree char *path = g_build_filename (self->folder, NM, NULL);

  g_clear_object (&self->document);
  self->document = tactus_document_open (path, NULL, NULL);
  self->state = tactus_editor_get_state (tactus_document_get_editor (self->document));
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = tactus_test_folder_new ();
  put (self, NM, BMSON ("ez2-5k", "3"));
  put (self, HD, BMSON ("ez2-5k", "8"));
  reopen (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->document);
  tactus_test_folder_free (self->folder);
}

static gboolean
attempt (Fixture *self, const char *command, const char *text)
{
  return tactus_command_run (tactus_command_find (command),
                             tactus_document_get_editor (self->document), text, NULL);
}

static void
run (Fixture *self, const char *command, const char *text)
{
  g_assert_true (attempt (self, command, text));
}

static void
store_result_cb (GObject *document, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* @expected is all that the folder then has, sorted. */
static void
save (Fixture *self, const char *expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GString) names = g_string_new (NULL);
  guint chart;

  g_assert_false (tactus_document_find_unnamed (self->document, &chart));
  tactus_document_save_async (self->document, 0, NULL, store_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  tactus_document_save_finish (self->document, result, &error);
  g_assert_no_error (error);
  g_assert_false (tactus_document_is_modified (self->document));

  paths = tactus_test_list_tree (self->folder);
  g_ptr_array_sort (paths, compare_names);
  for (guint i = 0; i < paths->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            (char *) paths->pdata[i] + strlen (self->folder) + 1);
  g_assert_cmpstr (names->str, ==, expected);
}

static char *
read_file (Fixture *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return tactus_test_read (path);
}

static void
assert_holds (Fixture *self, const char *name, const char *expected)
{
  g_autofree char *contents = read_file (self, name);

  g_assert_cmpstr (contents, ==, expected);
}

static void
assert_has (Fixture *self, const char *name, const char *part)
{
  g_autofree char *contents = read_file (self, name);

  g_assert_nonnull (strstr (contents, part));
}

static void
test_tier_words (void)
{
  g_assert_cmpint (tactus_port_find_tier (NULL, "streetmix1p-a-SHD.bmson"), ==, TACTUS_TIER_SHD);
  g_assert_cmpint (tactus_port_find_tier ("S.HD", "a-ex.bmson"), ==, TACTUS_TIER_SHD);
  g_assert_cmpint (tactus_port_find_tier ("EX", "7hd2.bmson"), ==, TACTUS_TIER_HD);
  g_assert_cmpint (tactus_port_find_tier ("ex", NULL), ==, TACTUS_TIER_EX);
  g_assert_cmpint (tactus_port_find_tier ("Expert", "hd/birthday.bmson"), ==, TACTUS_TIER_NM);
}

static void
test_file_names (void)
{
  g_autofree char *name =
      tactus_port_name_file (tactus_mode_find ("ez2-14k"), "a1", TACTUS_TIER_EX);
  g_autofree char *key = tactus_port_dup_file_key ("SpaceMix1p-A1-shd.bmson");

  g_assert_cmpstr (name, ==, "spacemix1p-a1-ex.bmson");
  g_assert_cmpstr (key, ==, "a1");
  g_assert_null (tactus_port_dup_file_key ("spacemix1p-a1-old.bmson"));
  g_assert_null (tactus_port_dup_file_key ("1p-a.bmson"));
  g_assert_false (tactus_port_is_key ("sixteenletterssss"));
  g_assert_false (tactus_port_is_key (""));
}

static void
test_song_file_layout (Fixture *self, gconstpointer data)
{
  static const char odd[] =
      "\xEF\xBB\xBF{\"z\": [1, {\"b\": null}, []], \"category\": \"x\",\r\n"
      "\"a\": {}, \"preview\": {\"y\": true, \"startMs\": 5}, \"key\": \"a\"}";

  put (self, SONG_FILE, odd);
  reopen (self);
  run (self, "set-header", "genre:Jazz");
  save (self, SONG_FILE " " HD " " NM);
  assert_holds (self, SONG_FILE, odd);

  run (self, "set-header", "preview.startMs:1500.5");
  save (self, SONG_FILE " " HD " " NM);
  assert_holds (self, SONG_FILE,
                "{\n  \"key\": \"a\",\n  \"category\": \"x\",\n  \"preview\": {\n    \"y\": true,\n"
                "    \"startMs\": 1500.5\n  },\n  \"z\": [\n    1,\n    {\n      \"b\": null\n"
                "    },\n    []\n  ],\n  \"a\": {}\n}\n");

  run (self, "undo", NULL);
  save (self, SONG_FILE " " HD " " NM);
  assert_holds (self, SONG_FILE, odd);
}

static void
test_song_file_comes_and_goes (Fixture *self, gconstpointer data)
{
  g_assert_true (tactus_song_is_classic (self->state->song));
  g_assert_false (attempt (self, "set-header", "category:49"));
  run (self, "remove-header", "disc.src");
  save (self, HD " " NM);

  run (self, "set-header", "category:7");
  g_assert_true (tactus_document_is_modified (self->document));
  save (self, SONG_FILE " " HD " " NM);
  assert_holds (self, SONG_FILE, "{\n  \"key\": \"a\",\n  \"category\": 7\n}\n");

  run (self, "undo", NULL);
  save (self, HD " " NM);
}

static void
test_unreadable_song_file (Fixture *self, gconstpointer data)
{
  put (self, SONG_FILE, "{\"key\": ");
  reopen (self);
  g_assert_nonnull (strstr (
      tactus_field_get_text (tactus_fields_lookup (self->state->map->chart->remarks, "bmson-read")),
      SONG_FILE));
  save (self, SONG_FILE " " HD " " NM);

  run (self, "set-header", "category:7");
  save (self, SONG_FILE " " TACTUS_SONG_FILE_UNREADABLE " " HD " " NM);
  assert_holds (self, TACTUS_SONG_FILE_UNREADABLE, "{\"key\": ");

  run (self, "undo", NULL);
  save (self, SONG_FILE " " HD " " NM);
  assert_holds (self, SONG_FILE, "{\"key\": ");
}

static void
test_shared_fields (Fixture *self, gconstpointer data)
{
  run (self, "set-header", "subartists: vocal:Ann;;chart:Bo\nartist:Cy\ninit_bpm:99");

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *credits = tactus_header_dup_value (self->state->song, i, "subartists");

      g_assert_cmpstr (credits, ==, "vocal:Ann; chart:Bo");
      g_assert_cmpstr (tactus_song_get_text (self->state->song, i, "artist"), ==, "Cy");
      g_assert_cmpfloat (tactus_song_get_bpm (self->state->song, i), ==,
                         i == self->state->chart ? 99 : 170);
    }
}

static void
test_new_chart (Fixture *self, gconstpointer data)
{
  static const char added[] = "7streetmix1p-a-shd.bmson";

  g_assert_false (attempt (self, "add-chart", "hd"));
  g_assert_false (attempt (self, "add-chart", "8K"));
  run (self, "add-chart", "7k shd");
  run (self, "duplicate-chart", "14 KEY");
  save (self, "7streetmix1p-a-shd.bmson spacemix1p-a-shd.bmson " HD " " NM);

  assert_has (self, added, "{\"c\":true,\"l\":0,\"x\":0,\"y\":240}");
  assert_has (self, added, "{\"bpm\":85,\"y\":960}");
  assert_has (self, added, "\"init_bpm\": 170");
  assert_has (self, added, "\"KOOL\": 9");
  assert_has (self, added, "\"level\": 1,");
  assert_has (self, added, "\"title\": \"Title\"");
  assert_has (self, added, "\"x_tier\": \"SHD\"");
  assert_holds (self, NM, BMSON ("ez2-5k", "3"));
}

static void
test_deleting (Fixture *self, gconstpointer data)
{
  run (self, "delete-chart", NULL);
  g_assert_false (attempt (self, "delete-chart", NULL));
  g_assert_true (tactus_document_is_modified (self->document));
  save (self, HD);

  run (self, "undo", NULL);
  save (self, HD " " NM);
  assert_holds (self, NM, BMSON ("ez2-5k", "3"));
}

static void
test_names_follow (Fixture *self, gconstpointer data)
{
  put (self, "mine.bmson", BMSON ("ez2-10k", "1"));
  reopen (self);

  run (self, "change-mode", "14K");
  run (self, "add-chart", "5K NM");
  save (self, "mine.bmson spacemix1p-a.bmson " HD " " NM);
  assert_has (self, "spacemix1p-a.bmson", "{\"c\":true,\"l\":120,\"x\":10,\"y\":240}");

  g_assert_false (attempt (self, "set-header", "key:no spaces"));
  run (self, "set-header", "key:B");
  save (self,
        SONG_FILE " mine.bmson spacemix1p-b.bmson streetmix1p-b-hd.bmson streetmix1p-b.bmson");

  tactus_editor_go_to_step (tactus_document_get_editor (self->document), 0);
  save (self, "mine.bmson " HD " " NM);
  assert_holds (self, NM, BMSON ("ez2-5k", "3"));
}

static void
assert_lanes (Fixture *self, int first, int second)
{
  const TactusMeasure *measure = tactus_chart_get_measure (self->state->map->chart, 0);

  g_assert_cmpint (measure->notes[0].lane, ==, first);
  g_assert_cmpint (measure->notes[1].lane, ==, second);
}

static void
test_other_games_lanes (Fixture *self, gconstpointer data)
{
  put (self, NM, BMSON ("generic-10keys", "3"));
  reopen (self);

  run (self, "duplicate-chart", "16K EX");
  assert_lanes (self, 0, 21);

  reopen (self);
  run (self, "change-mode", "10K");
  assert_lanes (self, 0, 25);
  run (self, "change-mode", "7K");
  assert_lanes (self, 0, 25);

  reopen (self);
  run (self, "change-mode", "Ruby");
  assert_lanes (self, 0, 10);
}

static void
test_swapping_names (Fixture *self, gconstpointer data)
{
  TactusEditor *editor;

  put (self, "rubymix1p-a.bmson", BMSON ("ez2-ruby", "5"));
  reopen (self);
  editor = tactus_document_get_editor (self->document);

  run (self, "change-mode", "7K");
  tactus_editor_show_chart (editor, 0, TACTUS_PATH_NORMAL);
  run (self, "change-mode", "5K");
  tactus_editor_show_chart (editor, 2, TACTUS_PATH_NORMAL);
  run (self, "change-mode", "Ruby");
  save (self, "rubymix1p-a.bmson " HD " " NM);

  assert_has (self, NM, "\"level\": 5");
  assert_has (self, "rubymix1p-a.bmson", "\"level\": 3");
}

static void
test_file_in_the_way (Fixture *self, gconstpointer data)
{
  g_autofree char *message = NULL;
  guint chart;

  g_assert_null (tactus_document_describe_kept_name (self->document));
  put (self, "clubmix1p-a.bmson", "another's");
  run (self, "change-mode", "10K");
  save (self, "clubmix1p-a.bmson " HD " " NM);
  message = tactus_document_describe_kept_name (self->document);
  g_assert_nonnull (strstr (message, "clubmix1p-a.bmson"));

  run (self, "undo", NULL);
  run (self, "add-chart", "10K");
  g_assert_true (tactus_document_find_unnamed (self->document, &chart));
  g_assert_cmpuint (chart, ==, 2);
  assert_holds (self, "clubmix1p-a.bmson", "another's");
}

static void
test_stems (Fixture *self, gconstpointer data)
{
  g_autoptr (TactusTestFolder) elsewhere = tactus_test_folder_new ();
  g_autofree char *bass =
      tactus_test_write_tagged_audio (self->folder, "bass.flac", "My Song", "Me");
  g_autofree char *lead = tactus_test_write_tagged_audio (self->folder, "lead.flac", "", "");
  g_autofree char *stray = tactus_test_write_tagged_audio (elsewhere, "stray.flac", "", "");
  const TactusMode *mode = tactus_mode_find ("ez2-10k");
  g_autoptr (TactusSong) song =
      tactus_song_new_from_stems (mode, (const char *[]){ bass, lead, NULL }, NULL);

  g_assert_null (tactus_song_new_from_stems (mode, (const char *[]){ bass, stray, NULL }, NULL));
  g_assert_cmpuint (tactus_chart_count_notes (tactus_song_get_chart (song, 0)), ==, 2);

  g_object_unref (self->document);
  self->document = tactus_document_new_in_folder (song, self->folder);
  save (self, "bass.flac clubmix1p-mysong.bmson " SONG_FILE " lead.flac " HD " " NM);
  assert_has (self, SONG_FILE, "\"classic\": true");
  assert_has (self, "clubmix1p-mysong.bmson", "\"artist\": \"Me\"");

  run (self, "set-header", "title:Rain");
  save (self, "bass.flac clubmix1p-rain.bmson " SONG_FILE " lead.flac " HD " " NM);
}

static void
test_converted (Fixture *self, gconstpointer data)
{
  g_autofree char *copies = NULL;

  put (self, "one.bmson", BMSON ("beat-7k", "1"));
  put (self, "two.bmson", BMSON ("beat-7k", "2"));
  reopen (self);
  g_assert_null (tactus_document_describe_copies (self->document));

  run (self, "set-header", "artist:Us");
  copies = tactus_document_describe_copies (self->document);
  g_assert_cmpstr (copies, ==,
                   "one.bmson → 7streetmix1p-a.bmson\ntwo.bmson → 7streetmix1p-a-2.bmson");
  tactus_document_accept_copies (self->document);
  save (self, "7streetmix1p-a-2.bmson 7streetmix1p-a.bmson one.bmson " HD " " NM " two.bmson");
  assert_has (self, "7streetmix1p-a-2.bmson", "\"artist\": \"Us\"");
  assert_holds (self, "one.bmson", BMSON ("beat-7k", "1"));
  assert_holds (self, "two.bmson", BMSON ("beat-7k", "2"));

  reopen (self);
  for (guint i = 0; i < self->state->song->charts->len; i++)
    if (tactus_song_get_chart (self->state->song, i)->converted)
      g_assert_false (tactus_song_chart_has_slot (self->state->song, i));

  run (self, "set-header", "artist:Them");
  g_assert_null (tactus_document_describe_copies (self->document));
}

static void
test_copy_is_overtaken (Fixture *self, gconstpointer data)
{
  g_autofree char *copies = NULL;

  put (self, "one.bmson", BMSON ("beat-7k", "1"));
  reopen (self);
  run (self, "set-header", "artist:Us");
  tactus_document_accept_copies (self->document);
  put (self, "7streetmix1p-a.bmson", "another's");

  copies = tactus_document_describe_copies (self->document);
  g_assert_cmpstr (copies, ==, "one.bmson → 7streetmix1p-a-2.bmson");
}

static void
test_convert (Fixture *self, gconstpointer data)
{
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "..", "src", "tactus-cli", NULL);
  g_autofree char *out = g_build_filename (self->folder, "out", NULL);
  const char *argv[] = { cli, "convert", self->folder, out, "--to", "bmson", NULL };
  int status;

  put (self, SONG_FILE, "{\"key\":\"a\",\"x\":1}");
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  assert_holds (self, "out/" SONG_FILE, "{\"key\":\"a\",\"x\":1}");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  /* Deleted charts must not reach the user's own trash. */
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/port-names/tier-is-a-whole-word", test_tier_words);
  g_test_add_func ("/port-names/file-names-hold-the-key", test_file_names);
  add ("/song-file/keeps-everything-in-its-layout", test_song_file_layout);
  add ("/song-file/exists-only-when-needed", test_song_file_comes_and_goes);
  add ("/song-file/unreadable-one-is-kept", test_unreadable_song_file);
  add ("/song-file/goes-along-in-convert", test_convert);
  add ("/song-folder/metadata-is-shared", test_shared_fields);
  add ("/song-folder/new-chart-has-timing-and-background", test_new_chart);
  add ("/song-folder/deleting-can-be-undone-after-saving", test_deleting);
  add ("/song-folder/names-follow-mode-and-key", test_names_follow);
  add ("/song-folder/another-games-columns-go-on-the-keys", test_other_games_lanes);
  add ("/song-folder/charts-can-swap-names", test_swapping_names);
  add ("/song-folder/never-replaces-a-stranger", test_file_in_the_way);
  add ("/song-folder/converted-charts-are-copied-together", test_converted);
  add ("/song-folder/a-copy-gives-way-to-a-new-file", test_copy_is_overtaken);
  add ("/song-folder/starts-from-stems", test_stems);

  return g_test_run ();
}
