/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "document/tactus-document.h"
#include "edit/tactus-command.h"
#include "edit/tactus-editor-notes.h"
#include "edit/tactus-grid.h"
#include "edit/taiko/tactus-source.h"
#include "formats/tactus-format.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-lines.h"
#include "support/tactus-test-songs.h"

#define N_SONGS (g_test_slow () ? 3000U : 120U)
#define N_EDITS 30

typedef struct
{
  GRand *rand;
  TactusEditor *editor;
  const TactusEditorState *state;
  const TactusFormat *format;
  GString *story; /* what was done, for the report of a failure */
} Trial;

static GPtrArray *commands;
static GHashTable *commands_that_edited;

static int
roll (Trial *trial, int n)
{
  return g_rand_int_range (trial->rand, 0, n);
}

static void
require (Trial *trial, gboolean holds, const char *claim, const char *before, const char *after)
{
  if (!holds)
    g_error ("Not so: %s\nAfter %s\n--- One side\n%s\n--- The other\n%s", claim, trial->story->str,
             before, after);
}

static char *
write_text (Trial *trial, const TactusSong *song)
{
  g_autoptr (GBytes) bytes = NULL;

  if (song->family == TACTUS_FAMILY_TAIKO)
    return tactus_tja_to_text (song);

  bytes = trial->format->write (song, 0, NULL);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static TactusPosition
random_position (Trial *trial)
{
  const TactusEditorState *state = trial->state;
  guint measure = roll (trial, (int) state->map->n_measures + 2);
  TactusPosition position =
      TACTUS_POSITION (tactus_time_map_next (state->map, state->path, measure), 0, 1);

  for (int n = roll (trial, 6); n > 0; n--)
    position = tactus_grid_step (state->map, state->path, state->snap, position, 1);

  return position;
}

static TactusFraction
random_distance (Trial *trial)
{
  return tactus_fraction_new (roll (trial, 25) - 12, trial->state->snap);
}

static void
select_some (Trial *trial)
{
  TactusPosition from = random_position (trial);
  g_autoptr (GArray) notes =
      tactus_editor_list_between (trial->editor, from, random_position (trial));
  g_autoptr (GArray) selection = NULL;

  for (guint i = notes->len; i-- > 0;)
    if (roll (trial, 3) == 0)
      g_array_remove_index (notes, i);

  selection = tactus_selection_new (notes);
  tactus_editor_set_selection (trial->editor, selection);
}

static const TactusCommand *
pick_command (Trial *trial)
{
  const TactusCommand *command;

  do
    command = g_ptr_array_index (commands, roll (trial, (int) commands->len));
  while (!tactus_command_is_enabled (command, trial->editor));

  return command;
}

static gboolean
run_command (Trial *trial, const TactusCommand *command, GError **error)
{
  g_autoptr (TactusSong) before = tactus_song_ref (trial->state->song);
  gboolean done;

  g_string_append_printf (trial->story, " %s", command->name);

  done = tactus_command_run (command, trial->editor, command->example, error);
  if (trial->state->song != before)
    g_hash_table_add (commands_that_edited, (gpointer) command);

  return done;
}

static gboolean
draw_note (Trial *trial, GError **error)
{
  gboolean is_taiko = trial->state->song->family == TACTUS_FAMILY_TAIKO;
  guint8 kind = is_taiko ? "1245779D"[roll (trial, 8)] : TACTUS_NOTE_KEY;
  int lane = tactus_editor_get_lane_of_column (trial->editor, roll (trial, 9));
  TactusPosition start = random_position (trial);
  TactusPlacedNote placed = tactus_editor_make_note (
      trial->editor, kind, lane, start, roll (trial, 2) ? start : random_position (trial));
  g_autoptr (TactusSong) before = tactus_song_ref (trial->state->song);
  g_autoptr (GArray) selected = NULL;

  g_string_append (trial->story, " (draw)");
  if (!tactus_editor_put_note (trial->editor, &placed, error))
    return FALSE;

  selected = tactus_editor_list_selected (trial->editor);
  if (selected->len == 0)
    require (trial, FALSE, "the new note is there, and selected", write_text (trial, before),
             write_text (trial, trial->state->song));

  return TRUE;
}

static void
drag (Trial *trial)
{
  guint n_done = tactus_editor_get_history (trial->editor)->n_done;
  const TactusSong *start = trial->state->song;
  gboolean keep = roll (trial, 4) > 0;
  gboolean resizes = roll (trial, 2);
  int columns = start->family == TACTUS_FAMILY_KEYS ? roll (trial, 3) - 1 : 0;

  g_string_append (trial->story, resizes ? " (stretch)" : " (drag)");
  tactus_editor_begin_gesture (trial->editor);

  for (int i = 0; i < 3; i++)
    {
      tactus_editor_rewind_gesture (trial->editor);
      if (resizes)
        tactus_editor_resize_selection (trial->editor, random_distance (trial), NULL);
      else
        tactus_editor_move_selection (trial->editor, random_distance (trial), columns, NULL);
    }

  tactus_editor_end_gesture (trial->editor, keep);
  g_assert_true (keep || trial->state->song == start);
  g_assert_cmpuint (tactus_editor_get_history (trial->editor)->n_done, ==,
                    n_done + (trial->state->song != start));
}

/* Returns whether it was an edit of notes by pointer. */
static gboolean
edit_at_random (Trial *trial)
{
  g_autoptr (TactusSong) before = tactus_song_ref (trial->state->song);
  g_autoptr (GError) error = NULL;
  int choice = roll (trial, 10);
  gboolean done = TRUE;

  if (roll (trial, 2))
    tactus_editor_set_cursor (trial->editor, random_position (trial));
  if (roll (trial, 8) == 0)
    tactus_editor_set_range (trial->editor, random_position (trial), trial->state->cursor);
  if (roll (trial, 3) == 0)
    select_some (trial);

  if (choice == 0)
    done = draw_note (trial, &error);
  else if (choice == 1)
    drag (trial);
  else if (choice == 2)
    done = tactus_editor_delete_notes (trial->editor, trial->state->selection, &error);
  else
    done = run_command (trial, pick_command (trial), &error);

  require (trial, done == (error == NULL), "a refusal gives its reason", "", "");
  require (trial, done || trial->state->song == before, "a refusal changes nothing", "", "");
  require (
      trial,
      tactus_time_map_plays (trial->state->map, trial->state->path, trial->state->cursor.measure),
      "the cursor is on the path", "", "");

  return choice <= 2;
}

/* Each bmson chart has a file of its own. */
static TactusSong *
save_and_load (Trial *trial, const TactusSong *song)
{
  TactusSong *loaded = NULL;

  for (guint i = 0; i < (song->family == TACTUS_FAMILY_KEYS ? song->charts->len : 1); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = trial->format->write (song, i, &error);
      g_autoptr (TactusSong) file =
          bytes != NULL ? trial->format->read (bytes, "song", NULL, &error) : NULL;

      if (file == NULL)
        g_error ("After %s: %s", trial->story->str, error->message);

      if (loaded == NULL)
        loaded = g_steal_pointer (&file);
      else
        g_ptr_array_add (loaded->charts, tactus_chart_ref (tactus_song_get_chart (file, 0)));
    }

  return loaded;
}

static void
check_loads_equal (Trial *trial, const TactusSong *song)
{
  g_autoptr (TactusSong) loaded = save_and_load (trial, song);
  g_autofree char *edited = tactus_test_describe_song (song);
  g_autofree char *read_back = tactus_test_describe_song (loaded);

  if (!g_str_equal (edited, read_back))
    g_printerr ("%s\n", write_text (trial, song));

  require (trial, g_str_equal (edited, read_back), "it loads as it was saved", edited, read_back);
}

static void
check_comments_stay (Trial *trial, const char *before, const char *after)
{
  for (const char *next = before; (next = strstr (next, "//c")) != NULL; next++)
    {
      g_autofree char *comment = g_strndup (next, strcspn (next, ";") + 1);

      require (trial, strstr (after, comment) != NULL, "comments stay", before, after);
    }
}

/* Leaves out the lines of notes and bar lines, and the brackets that come and go with them. */
static char *
strip_notes (const char *bmson)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("\\{[^{}]*\"x\":[^{}]*\\}|\\{\\s*\"y\": ?\\d+\\s*\\}|[\\s,]", 0, 0, NULL);

  return g_regex_replace_literal (regex, bmson, -1, 0, "", 0, NULL);
}

static void
check_edit (Trial *trial, const TactusSong *before, gboolean only_notes)
{
  const TactusSong *after = trial->state->song;
  g_autofree char *before_text = write_text (trial, before);
  g_autofree char *after_text = write_text (trial, after);

  if (before->charts->len != after->charts->len)
    return;

  if (after->family == TACTUS_FAMILY_TAIKO)
    {
      g_autofree char *disturbed = tactus_test_find_disturbed_line (
          before, after, only_notes ? (int) trial->state->chart : -1);

      require (trial, disturbed == NULL, "untouched lines stay", disturbed, after_text);
      check_comments_stay (trial, before_text, after_text);
    }
  else if (only_notes && tactus_song_get_chart (before, 0)->sounds->len > 0)
    {
      g_autofree char *before_rest = strip_notes (before_text);
      g_autofree char *after_rest = strip_notes (after_text);

      require (trial, g_str_equal (before_rest, after_rest), "only notes change", before_rest,
               after_rest);
    }
}

static void
check_undoing_all (Trial *trial, TactusDocument *document, GBytes *original)
{
  const TactusHistory *history = tactus_editor_get_history (trial->editor);
  g_autoptr (TactusSong) edited = tactus_song_ref (trial->state->song);
  g_autoptr (GBytes) saved = NULL;
  guint n_done = history->n_done;

  while (history->n_done > 0)
    tactus_editor_undo (trial->editor);

  saved = edited->family == TACTUS_FAMILY_TAIKO ? tactus_tja_write (trial->state->song, 0, NULL)
                                                : g_bytes_ref (trial->state->map->chart->source);
  g_assert_true (g_bytes_equal (saved, original));
  g_assert_false (tactus_document_is_modified (document));

  tactus_editor_go_to_step (trial->editor, n_done);
  g_assert_true (trial->state->song == edited);
}

static void
check_step (Trial *trial, const TactusSong *before, guint n_done_before, gboolean only_notes)
{
  guint n_done = tactus_editor_get_history (trial->editor)->n_done;

  if (trial->state->song == before || n_done < n_done_before)
    return;

  require (trial, n_done == n_done_before + 1, "an edit is one step", "", "");
  check_loads_equal (trial, trial->state->song);
  check_edit (trial, before, only_notes);
}

static gboolean
only_looks (const TactusCommandGroup *group)
{
  return g_str_equal (group->title, "Getting Around") || g_str_equal (group->title, "Selection");
}

/* Chance alone would seldom meet the needs of some. */
static void
try_idle_commands (Trial *trial)
{
  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      if (!only_looks (group) && !g_hash_table_contains (commands_that_edited, command))
        {
          g_autoptr (TactusSong) before = tactus_song_ref (trial->state->song);
          guint n_done = tactus_editor_get_history (trial->editor)->n_done;

          run_command (trial, command, NULL);
          check_step (trial, before, n_done, FALSE);
        }
}

static void
try_song (TactusFamily family, guint seed, const char *folder)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) story = g_string_new (NULL);
  g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, family);
  const TactusFormat *format = tactus_format_for_family (family);
  g_autofree char *name = g_strconcat ("song", format->extension, NULL);
  g_autofree char *path = tactus_test_write (folder, name, g_bytes_get_data (bytes, NULL),
                                             (gssize) g_bytes_get_size (bytes));
  g_autoptr (TactusDocument) document = tactus_document_open (path, NULL, NULL);
  TactusEditor *editor = tactus_document_get_editor (document);
  Trial trial = { rand, editor, tactus_editor_get_state (editor), format, story };
  const TactusHistory *history = tactus_editor_get_history (editor);

  g_string_printf (story, "seed %u:", seed);

  for (guint i = 0; i < N_EDITS; i++)
    {
      g_autoptr (TactusSong) before = tactus_song_ref (trial.state->song);
      guint n_done = history->n_done;
      gboolean only_notes = edit_at_random (&trial);

      check_step (&trial, before, n_done, only_notes);
      try_idle_commands (&trial);
    }

  check_undoing_all (&trial, document, bytes);
}

/* The properties say nothing of a command that was always refused, or had nothing to do. */
static void
check_every_command_edited (void)
{
  g_autoptr (GString) wrong = g_string_new (NULL);

  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      if (g_hash_table_contains (commands_that_edited, command) == only_looks (group))
        g_string_append_printf (wrong, " %s", command->name);

  g_assert_cmpstr (wrong->str, ==, "");
}

static void
test_random_edits (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  /* A sound is only replaced by a file that exists. */
  g_free (tactus_test_write (folder, tactus_command_find ("replace-sound")->example, "", 0));
  g_free (
      tactus_test_write (folder, tactus_command_find ("replace-sound-everywhere")->example, "", 0));

  for (guint seed = 0; seed < N_SONGS; seed++)
    {
      try_song (TACTUS_FAMILY_TAIKO, seed, folder);
      try_song (TACTUS_FAMILY_KEYS, seed, folder);
    }

  check_every_command_edited ();
}

/* Replaces a few characters, or now and then a great many, as a text view would. */
static void
type_at_random (Trial *trial, GString *typed)
{
  static const char *const pieces[] = {
    "",
    "",
    "",
    "1",
    "20",
    "7",
    "8",
    "b",
    ",",
    ",\n",
    "\n",
    "\r",
    "\r\n",
    " ",
    "\t",
    "/",
    "//",
    "#",
    ":",
    "あ",
    "　",
    "#START",
    "#START\n",
    "#END\n",
    "#N\n",
    "#M",
    "#BRANCHSTART p,1,2\n",
    "#BPMCHANGE ",
    "#MEASURE 0/",
    "#DELAY -1\n",
    "COURSE:",
    "BALLOON:3,",
    "\xf4\x8f\xbb\xbf",
  };
  int length = (int) g_utf8_strlen (typed->str, -1);
  int first = roll (trial, length + 1);
  int most = roll (trial, 12) == 0 ? length : roll (trial, 3);
  const char *start = g_utf8_offset_to_pointer (typed->str, first);
  const char *end = g_utf8_offset_to_pointer (start, roll (trial, MIN (most, length - first) + 1));
  gssize offset = start - typed->str;

  g_string_erase (typed, offset, end - start);
  g_string_insert (typed, offset, pieces[roll (trial, G_N_ELEMENTS (pieces))]);
  g_string_append (trial->story, " (type)");
}

static void
check_saves_as_typed (Trial *trial, const GString *typed)
{
  const TactusSong *song = trial->state->song;
  g_autofree char *text = tactus_tja_to_text (song);
  g_autoptr (TactusSong) fresh = tactus_tja_parse (typed->str, &song->form, NULL);
  g_autofree char *shared_notes = tactus_test_describe_song (song);
  g_autofree char *fresh_notes = tactus_test_describe_song (fresh);

  require (trial, g_str_equal (text, typed->str), "it saves as typed", typed->str, text);
  require (trial, g_str_equal (shared_notes, fresh_notes), "it means what the text says",
           shared_notes, fresh_notes);
}

static void
follow_edit (Trial *trial, TactusSource *source, GString *shown)
{
  g_autofree char *text = write_text (trial, trial->state->song);
  TactusTextChange change;

  g_free (tactus_source_catch_up (source, &change));
  g_string_erase (shown, (gssize) change.start, (gssize) (change.old_end - change.start));
  g_assert_true (g_utf8_validate (shown->str, -1, NULL));
  g_string_insert_len (shown, (gssize) change.start, text + change.start,
                       (gssize) (change.new_end - change.start));
  require (trial, g_str_equal (shown->str, text), "the change gives the new text", shown->str,
           text);
}

static void
try_typing (guint seed, const char *folder)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) story = g_string_new (NULL);
  g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, TACTUS_FAMILY_TAIKO);
  g_autofree char *path = tactus_test_write (folder, "song.tja", g_bytes_get_data (bytes, NULL),
                                             (gssize) g_bytes_get_size (bytes));
  g_autoptr (TactusDocument) document = tactus_document_open (path, NULL, NULL);
  TactusEditor *editor = tactus_document_get_editor (document);
  Trial trial = { rand, editor, tactus_editor_get_state (editor),
                  tactus_format_for_family (TACTUS_FAMILY_TAIKO), story };
  g_autoptr (TactusSource) source = tactus_source_new (editor);
  g_autoptr (GString) shown = g_string_new (tactus_source_get_text (source));

  g_string_printf (story, "seed %u:", seed);

  for (guint i = 0; i < 2 * N_EDITS; i++)
    if (roll (&trial, 4) == 0)
      {
        edit_at_random (&trial);
        follow_edit (&trial, source, shown);
      }
    else
      {
        type_at_random (&trial, shown);
        tactus_source_type (source, shown->str);
        g_assert_false (tactus_source_is_behind (source));
        check_saves_as_typed (&trial, shown);
        tactus_source_go_to (source, roll (&trial, (int) shown->len + 1));
        g_assert_cmpuint (tactus_source_find (source, trial.state->cursor), <=, shown->len);
      }

  check_undoing_all (&trial, document, bytes);
}

static void
test_random_typing (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  for (guint seed = 0; seed < N_SONGS; seed++)
    try_typing (seed, folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  commands_that_edited = g_hash_table_new (NULL, NULL);
  commands = g_ptr_array_new ();
  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      g_ptr_array_add (commands, (gpointer) command);

  g_test_add_func ("/edit/random-edits", test_random_edits);
  g_test_add_func ("/edit/random-typing", test_random_typing);

  return g_test_run ();
}
