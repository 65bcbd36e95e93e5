/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-classic.h"
#include "edit/keys/tactus-sound-edit.h"
#include "edit/tactus-command.h"
#include "edit/tactus-editor-notes.h"
#include "edit/taiko/tactus-source.h"
#include "model/tactus-song-file.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-tja.h"
#include "tactus-bench.h"

#define N_RUNS 201
#define MEASURE "1212112212341122,\n"

static void
run (TactusEditor *editor, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (!tactus_command_run (tactus_command_find (name), editor, NULL, &error))
    g_error ("%s: %s", name, error->message);
}

static void
undo_all (TactusEditor *editor, guint n_steps)
{
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==, n_steps);

  while (n_steps-- > 0)
    tactus_editor_undo (editor);
}

static void
place_move_undo (gpointer editor)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);

  tactus_editor_set_cursor (editor, TACTUS_POSITION (state->map->n_measures / 2, 1, 192));
  run (editor, "put-note");
  run (editor, "move-later");
  undo_all (editor, 2);
}

static void
move_all (gpointer editor)
{
  run (editor, "select-all");
  run (editor, "move-later");
  undo_all (editor, 1);
}

static TactusSong *
repeat (const char *head, const char *body, guint n_times)
{
  g_autofree char *text = tactus_test_tja_repeat (head, body, n_times);

  return tactus_tja_parse (text, NULL, NULL);
}

/* Eight measures of 125 notes, with a roll and a balloon. */
static TactusSong *
taiko_song (guint n_notes)
{
  g_autoptr (GString) head = g_string_new ("BALLOON:");

  for (guint i = 0; i < n_notes / 125; i++)
    g_string_append (head, "12,");
  g_string_append (head, "\n#START\n");

  return repeat (head->str,
                 MEASURE MEASURE MEASURE "1212112212341508,\n" MEASURE MEASURE
                                         "#BPMCHANGE 150\n" MEASURE "1212112212341178,\n",
                 n_notes / 125);
}

static TactusSong *
read_keys_song (guint n_notes, gboolean is_classic)
{
  g_autoptr (GBytes) bytes = tactus_test_bmson_generate (n_notes, TACTUS_TEST_BIG_SOUNDS);
  TactusSong *song = tactus_bmson_read (bytes, "big.bmson", NULL, NULL);

  tactus_song_file_set (song, "classic", g_variant_new_boolean (is_classic));

  return song;
}

static TactusSong *
keys_song (guint n_notes)
{
  return read_keys_song (n_notes, FALSE);
}

static TactusSong *
classic_song (guint n_notes)
{
  return read_keys_song (n_notes, TRUE);
}

static TactusSong *
one_measure (guint n_notes)
{
  return repeat ("#START\n", "12", n_notes / 2);
}

static TactusSong *
empty_measures (guint n_measures)
{
  return repeat ("#START\n", ",\n", n_measures);
}

static TactusSong *
many_charts (guint n_charts)
{
  return repeat ("#START\n", MEASURE "7008,\n#END\nBALLOON:4\n#START\n1,\n", n_charts - 1);
}

static TactusEditor *
open_song (TactusSong *(*generate) (guint size), guint size)
{
  g_autoptr (TactusSong) song = generate (size);
  TactusEditor *editor = tactus_editor_new (song, 0);

  /* The background always has room for one more note. */
  tactus_editor_set_lane (editor, TACTUS_LANE_BACKGROUND);

  return editor;
}

/* In proportion, the figure is 1, or a little more once caches run out. If time grew with the
 * square of the size, it would be 10. */
static void
measure_growth (const char *title,
                TactusBenchFunc edit,
                TactusSong *(*generate) (guint size),
                guint size)
{
  g_autoptr (TactusEditor) small = open_song (generate, size / 10);
  g_autoptr (TactusEditor) large = open_song (generate, size);
  double most = tactus_bench_run (edit, large, 1).cpu_best;
  g_autofree char *work = g_strdup_printf ("%s (%.0f ms)", title, most);

  tactus_bench_report (work, most / 10 / tactus_bench_run (edit, small, 1).cpu_best, 0, "×");
}

/* Changes the last note of the file, to and fro. */
static void
type_one_key (gpointer source)
{
  g_autofree char *text = g_strdup (tactus_source_get_text (source));
  char *symbol = strrchr (text, ',') - 3;

  *symbol = *symbol == '1' ? '2' : '1';
  tactus_source_type (source, text);
}

static void
measure_typing (void)
{
  g_autoptr (TactusEditor) editor = open_song (taiko_song, 100000);
  g_autoptr (TactusSource) source = tactus_source_new (editor);

  tactus_bench_time ("Type a key in the source: 100,000 notes", 0, type_one_key, source, N_RUNS);
}

/* What the timeline asks when the pointer moves and the current sound is not playing. */
static void
hover (gpointer editor)
{
  g_assert_nonnull (tactus_classic_choose (editor, 600, G_MAXUINT));
}

static void
chop (gpointer editor)
{
  tactus_editor_set_range (editor, TACTUS_POSITION (0, 0, 1), TACTUS_POSITION (93, 3, 4));
  run (editor, "chop-to-grid");
  undo_all (editor, 1);
}

/* One more sound plays from the start, and is chopped into sixteenths. */
static void
measure_slicing (void)
{
  g_autoptr (TactusEditor) editor = open_song (keys_song, 50000);
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (TactusEditor) fresh = NULL;

  tactus_editor_add_sounds (editor, "", (const char *[]){ "stem.wav", NULL });
  run (editor, "put-note");
  fresh = tactus_editor_new (state->song, 0);
  tactus_editor_set_sound (fresh, state->sound);
  tactus_editor_set_snap (fresh, 16);
  tactus_bench_time ("Chop a stem into 1,500 cuts among them, and undo", 69, chop, fresh, 21);
}

int
main (void)
{
  g_autoptr (TactusEditor) taiko = open_song (taiko_song, 50000);
  g_autoptr (TactusEditor) keys = open_song (keys_song, 50000);
  g_autoptr (TactusEditor) classic = open_song (classic_song, 50000);

  tactus_bench_time ("Place, move, undo twice: 50,000 taiko notes", 1, place_move_undo, taiko,
                     N_RUNS);
  tactus_bench_time ("Place, move, undo twice: 50,000 key notes", 1, place_move_undo, keys, N_RUNS);
  tactus_editor_set_lane (classic, 11);
  tactus_bench_time ("The same in Classic mode", 1, place_move_undo, classic, N_RUNS);
  tactus_bench_time ("Choose among 1,500 playing sounds for a hover", 0.7, hover, classic, N_RUNS);
  measure_slicing ();

  measure_typing ();

  g_print ("Time for each note or measure, against a tenth of the size\n");
  measure_growth ("One note among 1,900,000", place_move_undo, taiko_song, 1900000);
  measure_growth ("One note in 1,000,000 empty measures", place_move_undo, empty_measures, 1000000);
  measure_growth ("One note in 1,000 charts", place_move_undo, many_charts, 1000);
  measure_growth ("Move all of 500,000 taiko notes", move_all, taiko_song, 500000);
  measure_growth ("Move all of 200,000 key notes", move_all, keys_song, 200000);
  measure_growth ("Move all of one measure of 480,000", move_all, one_measure, 480000);

  return 0;
}
