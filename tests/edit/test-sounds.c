/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>

#include "audio/tactus-muting.h"
#include "audio/tactus-sound-bank.h"
#include "document/tactus-document.h"
#include "document/tactus-sound-moves.h"
#include "edit/keys/tactus-hearing.h"
#include "edit/keys/tactus-sound-edit.h"
#include "edit/keys/tactus-sound-import.h"
#include "edit/keys/tactus-sound-list.h"
#include "edit/tactus-command.h"
#include "edit/tactus-field-edit.h"
#include "edit/tactus-new-song.h"
#include "model/tactus-sound-group.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"

#define CHART(info, channels, rest)                                                                \
  "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120" info                            \
  "},'sound_channels':[" channels "]" rest "}"
#define CHANNEL(name, x) "{'name':'" name "','notes':[{'x':" #x ",'y':240,'l':0,'c':false}]}"
#define FILES "a.bmson b.bmson drums drums/hat.wav ez2bms.song.json "
#define FILES_AT_FIRST FILES "kick.wav pad10.wav pad9.wav snare.wav"

/* Each sound is known by its number of frames. */
enum
{
  KICK = 100,
  SNARE,
  HAT,
  OTHER,
};

typedef struct
{
  TactusTestFolder *folder;
  TactusDocument *document;
  TactusEditor *editor;
  const TactusEditorState *state;
} Song;

static char *
write_sound (const char *folder, const char *name, int n_frames)
{
  g_autofree float *noise = tactus_test_make_noise (n_frames);

  return tactus_test_write_audio (folder, name, TACTUS_TEST_WAV, 44100, 1, noise, n_frames);
}

static void
write_text (Song *song, const char *name, const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  g_free (tactus_test_write (song->folder, name, json, -1));
}

static void
set_up (Song *song, gconstpointer data)
{
  g_autofree char *path = NULL;

  song->folder = tactus_test_folder_new ();
  write_text (song, "drums/hat.wav", "");
  g_free (write_sound (song->folder, "drums/hat.wav", HAT));
  g_free (write_sound (song->folder, "kick.wav", KICK));
  g_free (write_sound (song->folder, "snare.wav", SNARE));
  g_free (write_sound (song->folder, "pad9.wav", OTHER));
  g_free (write_sound (song->folder, "pad10.wav", OTHER));
  write_text (song, "ez2bms.song.json", "{'key':'a','preview':{'file':'Kick.wav'}}");
  write_text (song, "a.bmson",
              CHART ("",
                     "{'name':'gone.wav','notes':[]}," CHANNEL ("kick.wav", 11) "," CHANNEL (
                         "snare.wav", 0) "," CHANNEL ("Drums\\\\hat", 12),
                     ""));
  write_text (song, "b.bmson",
              CHART (",'preview_music':'kick'", CHANNEL ("KICK.ogg", 11) "," CHANNEL ("pad9", 0),
                     ",'mine_channels':[{'name':'kick.wav','notes':[]}]"));

  path = g_build_filename (song->folder, "a.bmson", NULL);
  song->document = tactus_document_open (path, NULL, NULL);
  song->editor = tactus_document_get_editor (song->document);
  song->state = tactus_editor_get_state (song->editor);
  tactus_editor_set_sound (song->editor, 1);
}

static void
tear_down (Song *song, gconstpointer data)
{
  g_object_unref (song->document);
  tactus_test_folder_free (song->folder);
}

static gboolean
try (Song *song, const char *command, const char *text)
{
  g_autoptr (GError) error = NULL;

  return tactus_command_run (tactus_command_find (command), song->editor, text, &error);
}

static void
rename_sound (Song *song, guint sound, const char *name)
{
  tactus_editor_set_sound (song->editor, sound);
  g_assert_true (try (song, "rename-sound", name));
}

static void
saved_cb (GObject *document, GAsyncResult *result, gpointer outcome)
{
  *(int *) outcome = tactus_document_save_finish (TACTUS_DOCUMENT (document), result, NULL);
}

static gboolean
save_as (Song *song, const char *name)
{
  g_autofree char *path = name != NULL ? g_build_filename (song->folder, name, NULL) : NULL;
  int outcome = -1;

  tactus_document_save_async (song->document, 0, path, saved_cb, &outcome);
  while (outcome < 0)
    g_main_context_iteration (NULL, TRUE);

  return outcome;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
assert_files (Song *song, const char *expected)
{
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (song->folder);
  g_autoptr (GString) names = g_string_new (NULL);

  g_ptr_array_sort (paths, compare_paths);
  for (guint i = 0; i < paths->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            (char *) paths->pdata[i] + strlen (song->folder) + 1);

  g_assert_cmpstr (names->str, ==, expected);
}

static guint
count_in_file (Song *song, const char *name, const char *part)
{
  g_autofree char *path = g_build_filename (song->folder, name, NULL);
  g_autofree char *text = tactus_test_read (path);
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static const char *
get_name (Song *song, guint chart, guint sound)
{
  return tactus_chart_get_sound_name (tactus_song_get_chart (song->state->song, chart), sound);
}

/* Which sound @name plays in the song as it stands; 0 for none. */
static gint64
hear (Song *song, const char *name)
{
  g_autoptr (TactusSoundBank) bank =
      tactus_sound_bank_new_for_song (song->folder, song->state->song, NULL);
  const TactusSample *sample;

  tactus_sound_bank_request (bank, (const char *[]){ name, NULL });
  tactus_sound_bank_wait (bank);
  sample = tactus_sound_bank_get_sample (bank, name);

  return sample != NULL ? sample->n_frames : 0;
}

static void
test_rename (Song *song, gconstpointer data)
{
  rename_sound (song, 1, " thud ");
  g_assert_cmpstr (get_name (song, 1, 0), ==, "thud.wav");
  g_assert_cmpint (hear (song, "thud.wav"), ==, KICK);
  g_assert_cmpint (hear (song, "kick.wav"), ==, 0);
  assert_files (song, FILES_AT_FIRST);

  g_assert_true (save_as (song, NULL));
  assert_files (song, FILES "pad10.wav pad9.wav snare.wav thud.wav");
  g_assert_cmpuint (count_in_file (song, "a.bmson", "thud.wav"), ==, 1);
  g_assert_cmpuint (count_in_file (song, "b.bmson", "thud.wav"), ==, 3);
  g_assert_cmpuint (count_in_file (song, "ez2bms.song.json", "thud.wav"), ==, 1);

  tactus_editor_undo (song->editor);
  g_assert_cmpint (hear (song, "KICK.ogg"), ==, KICK);
  g_assert_true (save_as (song, NULL));
  assert_files (song, FILES_AT_FIRST);
  g_assert_cmpuint (count_in_file (song, "b.bmson", "KICK.ogg"), ==, 1);
}

static void
test_other_formats_keep_their_sounds (Song *song, gconstpointer data)
{
  write_text (song, "y.ezi", "1 1 snare.wav\n");
  write_text (song, "z.sm", "#KEYSOUNDS:lost.wav,kick.wav;\n");
  rename_sound (song, 1, "thud");
  rename_sound (song, 2, "tap");
  g_assert_true (save_as (song, NULL));
  assert_files (song, FILES_AT_FIRST " tap.wav thud.wav y.ezi z.sm");
}

static void
test_awkward_renames (Song *song, gconstpointer data)
{
  rename_sound (song, 1, "spare");
  rename_sound (song, 2, "kick");
  rename_sound (song, 1, "snare");
  rename_sound (song, 3, "HAT.wav");
  rename_sound (song, 0, "lost");

  for (int is_saved = 0; is_saved < 2; is_saved++)
    {
      g_assert_cmpint (hear (song, "snare.wav"), ==, KICK);
      g_assert_cmpint (hear (song, "kick.wav"), ==, SNARE);
      g_assert_cmpint (hear (song, "drums/HAT.wav"), ==, HAT);
      g_assert_true (save_as (song, NULL));
    }

  g_assert_cmpstr (get_name (song, 0, 0), ==, "lost.wav");
  assert_files (song, "a.bmson b.bmson drums drums/HAT.wav ez2bms.song.json kick.wav pad10.wav "
                      "pad9.wav snare.wav");
}

static void
test_refused_names (Song *song, gconstpointer data)
{
  static const char *const names[] = { "SNARE", "pad10.ogg", " ", "../up", "a:b", ".wav" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_false (try (song, "rename-sound", names[i]));

  g_assert_false (tactus_document_is_modified (song->document));
}

static void
test_failed_save (Song *song, gconstpointer data)
{
  g_autofree char *second = g_build_filename (song->folder, "b.bmson", NULL);

  rename_sound (song, 1, "thud");
  rename_sound (song, 2, "kick");
  g_unlink (second);
  g_mkdir (second, 0700);

  g_assert_false (save_as (song, NULL));
  assert_files (song, FILES_AT_FIRST);
  g_assert_cmpuint (count_in_file (song, "a.bmson", "thud"), ==, 0);
  g_assert_cmpint (hear (song, "thud.wav"), ==, KICK);

  g_rmdir (second);
  g_assert_true (save_as (song, NULL));
  g_assert_cmpuint (count_in_file (song, "a.bmson", "thud"), ==, 1);
  g_assert_cmpint (hear (song, "kick.wav"), ==, SNARE);
}

static void
test_late_clash (Song *song, gconstpointer data)
{
  rename_sound (song, 1, "thud");
  write_text (song, "thud.wav", "newer");

  g_assert_false (save_as (song, NULL));
  assert_files (song, FILES_AT_FIRST " thud.wav");
  g_assert_cmpuint (count_in_file (song, "thud.wav", "newer"), ==, 1);
  g_assert_cmpuint (count_in_file (song, "a.bmson", "thud"), ==, 0);
}

static void
test_both_names_while_saving (Song *song, gconstpointer data)
{
  TactusSoundMoves *moves;

  rename_sound (song, 1, "thud");
  moves = tactus_sound_moves_begin (song->state->song, song->folder, (const char *[]){ NULL }, TRUE,
                                    NULL);
  assert_files (song, FILES_AT_FIRST " thud.wav");
  g_assert_true (tactus_sound_moves_end (moves, FALSE));
  assert_files (song, FILES_AT_FIRST);
}

static void
test_unread_chart (Song *song, gconstpointer data)
{
  write_text (song, "z.bmson", "{'sound_channels':[{'name':'Kick.ogg'");
  rename_sound (song, 1, "thud");
  g_assert_true (save_as (song, NULL));
  assert_files (song, FILES_AT_FIRST " thud.wav z.bmson");

  tactus_editor_undo (song->editor);
  g_assert_true (save_as (song, NULL));
  assert_files (song, FILES_AT_FIRST " z.bmson");
}

static void
test_save_as (Song *song, gconstpointer data)
{
  rename_sound (song, 1, "thud");
  g_assert_true (save_as (song, "z.bmson"));
  assert_files (song, FILES_AT_FIRST " thud.wav z.bmson");
  g_assert_true (save_as (song, NULL));
  g_assert_cmpuint (count_in_file (song, "b.bmson", "thud.wav"), ==, 3);
}

static void
test_unplayable (Song *song, gconstpointer data)
{
  write_text (song, "kick.ogg", "not audio");
  g_assert_cmpint (hear (song, "KICK.ogg"), ==, KICK);
}

static void
test_reloading (Song *song, gconstpointer data)
{
  const char *names[] = { "kick.wav", "snare.wav", NULL };
  g_autoptr (TactusSoundBank) old = tactus_sound_bank_new (song->folder, TACTUS_FAMILY_KEYS);
  g_autoptr (TactusSoundBank) bank = NULL;

  tactus_sound_bank_request (old, names);
  tactus_sound_bank_wait (old);
  g_free (write_sound (song->folder, "snare.wav", OTHER));
  bank = tactus_sound_bank_new_for_song (song->folder, song->state->song, old);
  tactus_sound_bank_request (bank, names);
  tactus_sound_bank_wait (bank);

  g_assert_true (tactus_sound_bank_get_sample (bank, names[0])
                 == tactus_sound_bank_get_sample (old, names[0]));
  g_assert_cmpint (tactus_sound_bank_get_sample (bank, names[1])->n_frames, ==, OTHER);
}

static void
test_renewing (Song *song, gconstpointer data)
{
  g_autoptr (TactusEditor) editor = tactus_editor_new (song->state->song, 0);
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (song->folder, TACTUS_FAMILY_KEYS);
  g_autoptr (TactusSoundFolder) now = tactus_sound_folder_new (song->folder, TACTUS_FAMILY_KEYS);
  g_autoptr (GPtrArray) stale = g_ptr_array_new ();
  const char *names[] = { "kick.wav", NULL };

  tactus_editor_set_sound_bank (editor, bank);
  tactus_sound_bank_request (bank, names);
  tactus_sound_bank_wait (bank);
  g_assert_cmpint (tactus_editor_get_sample (editor, 1)->n_frames, ==, KICK);

  g_free (write_sound (song->folder, names[0], OTHER));
  g_ptr_array_add (stale, (gpointer) names[0]);
  g_assert_true (tactus_sound_bank_renew (bank, now, stale));
  tactus_sound_bank_wait (bank);
  g_assert_cmpint (tactus_editor_get_sample (editor, 1)->n_frames, ==, OTHER);
}

static void
test_replace (Song *song, gconstpointer data)
{
  g_assert_false (try (song, "replace-sound", "nothing.wav"));
  g_assert_true (try (song, "replace-sound", "pad9.wav"));
  g_assert_cmpstr (get_name (song, 0, 1), ==, "pad9.wav");
  g_assert_cmpstr (get_name (song, 1, 0), ==, "KICK.ogg");

  tactus_editor_undo (song->editor);
  g_assert_true (try (song, "replace-sound-everywhere", "pad9.wav"));
  g_assert_cmpstr (get_name (song, 1, 0), ==, "pad9.wav");
  g_assert_cmpstr (get_name (song, 0, 2), ==, "snare.wav");
}

static void
test_superseded (Song *song, gconstpointer data)
{
  g_autofree char *path = g_build_filename (song->folder, "a.bmson", NULL);
  guint original;

  write_text (song, "old.bmson",
              "{'info':{'mode_hint':'ez2-5k','initBPM':120},'soundChannel':[" CHANNEL ("kick.wav",
                                                                                       11) "]}");
  g_object_unref (song->document);
  song->document = tactus_document_open (path, NULL, NULL);
  song->editor = tactus_document_get_editor (song->document);
  song->state = tactus_editor_get_state (song->editor);
  for (original = 0; !tactus_song_get_chart (song->state->song, original)->converted;)
    original++;

  tactus_editor_set_sound (song->editor, 1);
  g_assert_true (try (song, "replace-sound-everywhere", "pad9.wav"));
  g_assert_cmpstr (get_name (song, original, 0), ==, "kick.wav");
  tactus_editor_undo (song->editor);

  rename_sound (song, 1, "thud");
  g_assert_null (tactus_document_describe_copies (song->document));
  g_assert_true (save_as (song, NULL));
  g_assert_cmpint (hear (song, "kick.wav"), ==, KICK);
  g_assert_cmpint (hear (song, "thud.wav"), ==, KICK);
}

static void
test_remove_unused (Song *song, gconstpointer data)
{
  g_autoptr (GArray) notes = NULL;

  g_assert_true (try (song, "select-sound", NULL));
  g_assert_true (try (song, "remove-unused-sounds", NULL));
  notes = tactus_selection_list_notes (song->state->selection, song->state->map, song->state->path);

  g_assert_cmpuint (song->state->map->chart->sounds->len, ==, 3);
  g_assert_cmpstr (get_name (song, 0, song->state->sound), ==, "kick.wav");
  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_cmpint (g_array_index (notes, TactusPlacedNote, 0).note.lane, ==, 11);
  g_assert_cmpuint (g_array_index (notes, TactusPlacedNote, 0).note.sound, ==, song->state->sound);
}

/* The groups of the chart and of the folder's other files. */
static void
assert_groups_differ (Song *song)
{
  g_autoptr (TactusSoundFolder) folder = tactus_sound_folder_new (song->folder, TACTUS_FAMILY_KEYS);
  g_autoptr (GArray) list = tactus_sound_list_new (song->state->song, 0, folder);
  const TactusSoundEntry *entries = (const TactusSoundEntry *) list->data;

  g_assert_cmpuint (list->len, ==, 6);
  for (guint i = 0; i < list->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_cmpint (entries[i].color == entries[j].color, ==,
                       *entries[i].group != '\0'
                           && g_str_equal (entries[i].group, entries[j].group));
}

static void
test_color (Song *song, gconstpointer data)
{
  assert_groups_differ (song);
  g_assert_false (try (song, "set-sound-color", "#12345"));
  g_assert_true (try (song, "set-sound-color", "#0102fF"));
  g_assert_cmphex (tactus_chart_get_sound_color (song->state->map->chart, 1, 7), ==, 0x0102ff);
  g_assert_true (try (song, "set-sound-color", "none"));
  g_assert_cmphex (tactus_chart_get_sound_color (song->state->map->chart, 1, 7), ==, 7);
}

static void
assert_lines (Song *song, TactusSoundFilter filter, const char *search, const char *expected)
{
  g_autoptr (TactusSoundFolder) folder =
      tactus_sound_folder_new_for_song (song->folder, song->state->song);
  g_autoptr (GArray) list = tactus_sound_list_new (song->state->song, 0, folder);
  g_autoptr (GArray) lines = tactus_sound_list_filter (list, filter, search, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const TactusSoundLine *line = &g_array_index (lines, TactusSoundLine, i);

      if (line->n_in_group > 0)
        g_string_append_printf (text, "[%s %u] ", line->entry->group, line->n_in_group);
      else
        g_string_append_printf (text, "%s ", line->entry->name);
    }

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_list (Song *song, gconstpointer data)
{
  assert_lines (song, TACTUS_SOUNDS_ALL, "",
                "[pad 2] pad9.wav pad10.wav [ 4] Drums\\hat gone.wav kick.wav snare.wav");
  assert_lines (song, TACTUS_SOUNDS_USED, "", "Drums\\hat kick.wav snare.wav");
  assert_lines (song, TACTUS_SOUNDS_UNUSED, "", "[pad 1] pad10.wav [ 1] gone.wav");
  assert_lines (song, TACTUS_SOUNDS_MISSING, "", "gone.wav");
  assert_lines (song, TACTUS_SOUNDS_ALL, "10 PAD", "pad10.wav");

  rename_sound (song, 1, "thud");
  assert_lines (song, TACTUS_SOUNDS_ALL, "kick", "");
  assert_lines (song, TACTUS_SOUNDS_MISSING, "", "gone.wav");
}

static void
assert_groups (const char *names, const char *expected)
{
  g_autoptr (TactusSong) song = tactus_song_new_empty (TACTUS_FAMILY_KEYS);
  g_auto (GStrv) sounds = g_strsplit (names, " ", -1);
  g_autoptr (GString) groups = g_string_new (NULL);
  g_autofree char *prefix = NULL;

  for (guint i = 0; sounds[i] != NULL; i++)
    tactus_song_add_sound (song, 0, sounds[i]);
  prefix = tactus_chart_dup_sound_prefix (tactus_song_get_chart (song, 0));

  for (guint i = 0; sounds[i] != NULL; i++)
    {
      g_autofree char *group = tactus_sound_dup_group (sounds[i], prefix);

      g_string_append_printf (groups, "%s%s", i > 0 ? " " : "", group);
    }

  g_assert_cmpstr (groups->str, ==, expected);
}

static void
test_shared_prefix (Song *song, gconstpointer data)
{
  assert_groups ("my_mix_key1.ogg My_Mix_key2.ogg a/my_mix_kick.ogg", "key key kick");
  assert_groups ("rain-pad.wav rain-bass.wav rain-lead.wav beep.wav", "pad bass lead beep");
  assert_groups ("kit_kick.wav kit_hat.wav bass.wav lead.wav", "kit kit bass lead");
  assert_groups ("piano_c4.wav piano_d4.wav piano_01.wav", "piano piano piano");
  assert_groups ("pad.wav pad.ogg", "pad pad");
  assert_groups ("one_sound.wav", "one");
}

static void
test_abbreviations (Song *song, gconstpointer data)
{
  static const char *const cases[][2] = { { "hat.wav", "hat" },          { "snare.ogg", "snar" },
                                          { "song_cymbal.ogg", "cymb" }, { "piano12.wav", "no12" },
                                          { "piano_c.wav", "no_c" },     { "", "" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tactus_sound_abbreviate (cases[i][0], 4);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_import (Song *song, gconstpointer data)
{
  g_autoptr (TactusTestFolder) elsewhere = tactus_test_folder_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = g_new0 (char *, 7);
  g_auto (GStrv) names = NULL;
  const char *expected[] = { "kick-2.wav", "snare.wav", "thud-2.wav", "new.wav", "pad9.wav", NULL };

  paths[0] = tactus_test_write (elsewhere, "words.wav", "not audio", -1);
  paths[1] = write_sound (elsewhere, "kick.wav", OTHER);
  paths[2] = write_sound (elsewhere, "Snare.wav", SNARE);
  paths[3] = write_sound (elsewhere, "thud.wav", OTHER);
  paths[4] = write_sound (elsewhere, "new.wav", OTHER);
  paths[5] = g_build_filename (song->folder, "pad9.wav", NULL);

  rename_sound (song, 1, "thud");
  names =
      tactus_sounds_import (song->state->song, song->folder, (const char *const *) paths, &error);
  g_assert_nonnull (strstr (error->message, "words.wav"));
  g_assert_cmpstrv (names, expected);
  g_assert_cmpint (hear (song, "thud.wav"), ==, KICK);

  tactus_editor_add_sounds (song->editor, "Add", expected);
  g_assert_cmpuint (song->state->map->chart->sounds->len, ==, 8);
  g_assert_cmpstr (get_name (song, 0, song->state->sound), ==, "kick-2.wav");
}

/* A bit for each channel. */
static guint
list_heard (Song *song, const TactusMuting *muting)
{
  g_autoptr (TactusSchedule) all = tactus_schedule_new (song->state->map, song->state->path);
  g_autoptr (TactusSchedule) heard = tactus_muting_apply (muting, all, song->state->map);
  guint channels = 0;

  for (guint i = 0; i < heard->n_cues; i++)
    channels |= 1U << heard->cues[i].sound;

  return channels;
}

static void
test_muting (Song *song, gconstpointer data)
{
  g_autoptr (TactusMuting) muting = tactus_muting_new ();

  tactus_muting_toggle (muting->muted, "kick.wav");
  g_assert_cmpuint (list_heard (song, muting), ==, 4 | 8);
  tactus_muting_toggle (muting->soloed, "snare.wav");
  g_assert_cmpuint (list_heard (song, muting), ==, 4);

  tactus_muting_reset (muting);
  muting->mutes_background = TRUE;
  g_assert_cmpuint (list_heard (song, muting), ==, 2 | 8);
  muting->solos_lane = TRUE;
  muting->lane = 12;
  g_assert_cmpuint (list_heard (song, muting), ==, 8);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Song *song, gconstpointer data);
  } tests[] = {
    { "/sounds/rename/reaches-every-file-and-is-undone-after-saving", test_rename },
    { "/sounds/rename/swaps-and-changes-case-in-subfolders", test_awkward_renames },
    { "/sounds/rename/keeps-files-for-charts-in-other-formats",
      test_other_formats_keep_their_sounds },
    { "/sounds/rename/refuses-bad-and-taken-names", test_refused_names },
    { "/sounds/rename/rolls-back-when-a-chart-fails", test_failed_save },
    { "/sounds/rename/spares-a-file-that-came-later", test_late_clash },
    { "/sounds/rename/has-both-names-while-saving", test_both_names_while_saving },
    { "/sounds/rename/leaves-an-unread-chart-its-sound", test_unread_chart },
    { "/sounds/rename/save-as-leaves-the-others-their-sound", test_save_as },
    { "/sounds/another-extension-stands-in-for-an-unplayable-file", test_unplayable },
    { "/sounds/reloading-reads-only-changed-files", test_reloading },
    { "/sounds/edits-hear-a-file-that-has-changed", test_renewing },
    { "/sounds/replaces-here-or-everywhere", test_replace },
    { "/sounds/removing-channels-leaves-notes-their-sounds", test_remove_unused },
    { "/sounds/a-converted-original-with-a-copy-is-left-alone", test_superseded },
    { "/sounds/colours", test_color },
    { "/sounds/lists-groups-and-filters", test_list },
    { "/sounds/a-shared-prefix-is-no-group", test_shared_prefix },
    { "/sounds/names-shorten-to-a-telling-part", test_abbreviations },
    { "/sounds/importing-overwrites-nothing", test_import },
    { "/sounds/mutes-and-solos", test_muting },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Song, NULL, set_up, tests[i].run, tear_down);

  return g_test_run ();
}
