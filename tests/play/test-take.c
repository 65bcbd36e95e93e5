/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/tactus-command.h"
#include "edit/tactus-editor-notes.h"
#include "play/tactus-take.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-script.h"
#include "support/tactus-test-songs.h"
#include "support/tactus-test-tja.h"

#define BRANCH(normal, expert, master) "#BRANCHSTART p,1,2\n#N\n" normal "#E\n" expert "#M\n" master
#define KEYS(more, notes)                                                                          \
  "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120}," more                          \
  "'sound_channels':[{'name':'a','notes':[" notes "]},{'name':'b','notes':[]}]}"

/* At 120 BPM on a snap of 1/4, so there is a grid line every half second. Presses are as in "f@1",
 * "11@2-3": a drum key or a lane, when it goes down, and perhaps when it comes up. */
typedef struct
{
  const char *name;
  const char *chart;
  const char *presses;
  const char *notes;
  guint n_left_out;
  double start;
  TactusPace pace;
} Case;

static const Case cases[] = {
  { "presses-snap", "0,\n", "f@0.04 k@0.4 j@1.2 d@1.9", "1@0 2@0.5 1@1 2@2" },
  { "count-in-is-ignored", "0,\n", "f@-1 f@-0.5 k@-0.1", "2@0" },
  { "starts-at-the-cursor", "0,\n", "f@0.5 k@0.9", "2@1", .start = 1 },
  { "both-hands-are-big", "0,\n", "f@0 j@0.04 k@0.5 d@0.5 f@1 j@1.06", "3@0 4@0.5 1@1", 1 },
  { "held-key-rolls", "0,\n", "f@0-1.1 f@1.5-1.74 k@2.1-2.36", "5@0-1 1@1.5 5@2-2.5" },
  { "both-held-roll-big", "0,\n", "f@0-1 j@0.01-1.02", "6@0-1" },
  { "threshold-is-real-time", "0,\n", "f@0.2-0.33", "5@0-0.5", .pace = { 50 } },
  { "fast-taps-stay-taps", "0,\n", "f@0-0.45", "1@0", .pace = { 200 } },
  { "roll-gives-way-to-next-press", "0,\n", "f@0-1.4 k@1.5", "5@0-1 2@1.5" },
  { "notes-are-not-replaced", "0200,\n", "f@0 f@0.5", "1@0 2@0.5", 1 },
  { "rolls-are-not-cut", "5080,\n", "f@0.5 f@1 f@1.5", "5@0-1 1@1.5", 2 },
  { "endless-roll-is-not-cut", "0500,\n", "f@0 f@1 f@6", "1@0 5@0.5-2", 2 },
  { "roll-stops-short", "0002,\n", "f@0-3", "5@0-1 2@1.5" },
  { "roll-without-room-is-a-hit", "0200,\n", "f@0-3", "1@0 2@0.5" },
  { "stray-symbols-stay", "0080,\n", "f@0-2 f@1", "5@0-0.5", 1 },
  { "tempo-change", "00\n#BPMCHANGE 60\n00,\n", "f@0.6 f@1.4 f@2.4", "1@0.5 1@1 1@2" },
  { "odd-measure", "#MEASURE 5/8\n0,\n0,\n", "f@1.05 f@1.2 f@1.8", "1@1 1@1.25 1@1.75" },
  { "delay", "00\n#DELAY 3\n00,\n", "f@1.2 k@3.9", "1@0.5 2@4" },
  { "loop-collects-passes", "0,\n", "f@0.5 f@1.5 k@3 k@3.5 j@4.1", "1@0 1@0.5 2@1 1@1.5", 1,
    .pace = { 100, 0, 2 } },
  { "loop-end-is-its-start", "0,\n0,\n", "k@3.9", "2@2", .start = 2, .pace = { 100, 2, 4 } },
  { "roll-from-before-loop-start", "0,\n", "f@1.9-3", "5@0-1", .pace = { 100, 0, 2 } },
  { "roll-ends-with-loop", "0,\n", "f@1-3", "5@1-2", .pace = { 100, 0, 2 } },
  { "earlier-pass-is-safe", "0,\n", "f@0.5-1.5 k@2-2.9 k@3", "2@0 5@0.5-1.5", 1,
    .pace = { 100, 0, 2 } },
  { "roll-stops-at-branch", "0,\n" BRANCH ("0,\n", "0,\n", "0,\n"), "f@0-3", "5@0-1.5" },
  { "other-paths-are-safe", BRANCH ("0,\n", "0005,\n", "0,\n") "#BRANCHEND\n0080,\n", "f@2.5 f@3.5",
    "1@3.5", 1 },
  { "keys/chords-and-holds", KEYS ("", ""), "11@0-1 12@0.01 11@2", "11@0-1 12@0 11@2" },
  { "keys/lanes-are-safe", KEYS ("", "{'x':11,'y':720,'l':240}"), "11@0-1.6 11@2 12@2",
    "11@0-1 11@1.5-2 12@2", 1 },
  { "keys/stop", KEYS ("'stop_events':[{'y':240,'duration':960}],", ""), "11@0.6 12@2.4",
    "11@0.5 12@3" },
};

typedef struct
{
  double time;
  int input;
  gboolean is_down;
} Key;

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  const Key *left = a;
  const Key *right = b;

  return (left->time > right->time) - (left->time < right->time);
}

static void
add_press (GArray *keys, int input, double down, double up)
{
  g_array_append_vals (keys, (Key[]){ { down, input, TRUE }, { up, input, FALSE } }, 2);
}

/* The clock ticks between the keys, and goes back with the loop as the player's does. */
static void
play_keys (TactusTake *take, GArray *keys, const TactusPace *pace)
{
  double clock = -2;

  g_array_sort (keys, compare_keys);

  for (guint i = 0; i < keys->len;)
    {
      const Key *key = &g_array_index (keys, Key, i);
      double time = clock = MIN (clock + 0.2, key->time);

      while (pace->loop_end > 0 && time >= pace->loop_end)
        time -= pace->loop_end - pace->loop_start;

      if (clock < key->time)
        tactus_take_advance (take, time);
      else
        {
          (key->is_down ? tactus_take_press : tactus_take_release) (take, key->input, time);
          i++;
        }
    }

  tactus_take_stop (take);
}

static TactusTake *
record_paced (TactusEditor *editor, const char *presses, double start, TactusPace pace)
{
  static const char drum_keys[] = "dfjk";
  g_auto (GStrv) words = g_strsplit (presses, " ", -1);
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (Key));
  TactusTake *take;

  for (GStrv word = words; *word != NULL; word++)
    {
      const char *drum = strchr (drum_keys, **word);
      char *rest;
      double down = g_ascii_strtod (strchr (*word, '@') + 1, &rest);

      add_press (keys, (int) (drum != NULL ? drum - drum_keys : g_ascii_strtoll (*word, NULL, 10)),
                 down, *rest == '-' ? g_ascii_strtod (rest + 1, NULL) : down + 0.03);
    }

  pace.speed = pace.speed > 0 ? pace.speed : TACTUS_USUAL_SPEED;
  take = tactus_take_new (editor, start, &pace);
  play_keys (take, keys, &pace);

  return take;
}

static TactusTake *
record (TactusEditor *editor, const char *presses)
{
  return record_paced (editor, presses, 0, TACTUS_USUAL_PACE);
}

static TactusEditor *
open_chart (const char *chart, const char *script)
{
  g_autoptr (TactusSong) song =
      *chart == '{' ? tactus_test_bmson_read ("%s", chart) : tactus_test_tja_read_chart (chart);

  return tactus_test_play (song, script);
}

static const TactusSong *
get_song (TactusEditor *editor)
{
  return tactus_editor_get_state (editor)->song;
}

static void
run (TactusEditor *editor, const char *command)
{
  g_assert_true (tactus_command_run (tactus_command_find (command), editor, NULL, NULL));
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TactusEditor) editor = open_chart (test->chart, "go-to-start");
  g_autoptr (TactusTake) take = record_paced (editor, test->presses, test->start, test->pace);
  TactusTakeSummary summary = tactus_take_summarise (take);

  tactus_assert_notes (get_song (editor), 0, 0, test->notes);
  g_assert_cmpuint (summary.n_left_out, ==, test->n_left_out);
  g_assert_cmpuint (summary.n_notes, ==, tactus_editor_get_state (editor)->selection->len);
}

static void
test_shown_path (void)
{
  g_autoptr (TactusEditor) editor = open_chart (BRANCH ("1,\n", "0,\n", "0,\n"), "go-to-start");
  g_autoptr (TactusTake) take = NULL;

  tactus_editor_show_chart (editor, 0, TACTUS_PATH_MASTER);
  take = record (editor, "k@0 k@2 f@2.5");
  tactus_assert_notes (get_song (editor), 0, TACTUS_PATH_MASTER, "2@0 2@2 1@2.5");
  tactus_assert_notes (get_song (editor), 0, TACTUS_PATH_NORMAL, "1@0 2@2 1@2.5");
  g_assert_cmpuint (tactus_take_summarise (take).n_notes, ==, 3);
}

static void
test_requantising (void)
{
  g_autoptr (TactusEditor) editor = open_chart ("0,\n", "go-to-start");
  g_autoptr (TactusTake) take =
      record_paced (editor, "f@0.01 k@0.24 f@0.53", 0, (TactusPace){ .speed = 50 });

  tactus_assert_notes (get_song (editor), 0, 0, "1@0 1@0.5");
  g_assert_cmpfloat_with_epsilon (tactus_take_summarise (take).mean_offset, 0.04, 1e-9);

  tactus_editor_set_snap (editor, 8);
  tactus_take_follow_snap (take);
  tactus_assert_notes (get_song (editor), 0, 0, "1@0 2@0.25 1@0.5");
  g_assert_cmpuint (tactus_take_summarise (take).n_left_out, ==, 0);
  g_assert_cmpfloat_with_epsilon (tactus_take_summarise (take).mean_offset, 0.02, 1e-9);
}

static void
test_discarding (void)
{
  g_autoptr (TactusEditor) editor = open_chart ("0,\n", "put-ka undo");
  const TactusSong *song = get_song (editor);
  g_autoptr (TactusTake) take = record (editor, "f@0 f@1");

  run (editor, "undo");
  g_assert_false (tactus_take_is_open (take));
  tactus_take_press (take, TACTUS_DRUM_LEFT_DON, 1.5);
  g_assert_true (get_song (editor) == song);

  run (editor, "redo");
  tactus_assert_notes (get_song (editor), 0, 0, "2@0");
}

static void
test_editing_keeps (void)
{
  g_autoptr (TactusEditor) editor = open_chart ("0,\n", "go-to-start");
  g_autoptr (TactusTake) take = record (editor, "f@0.5 f@1");

  run (editor, "put-ka");
  g_assert_false (tactus_take_is_open (take));
  tactus_assert_notes (get_song (editor), 0, 0, "2@0 1@0.5 1@1");
  run (editor, "undo");
  tactus_assert_notes (get_song (editor), 0, 0, "1@0.5 1@1");
  run (editor, "undo");
  tactus_assert_notes (get_song (editor), 0, 0, "");
}

static void
test_redo_keeps (void)
{
  g_autoptr (TactusEditor) editor = open_chart ("0,\n", "put-ka undo");
  g_autoptr (TactusTake) take = record (editor, "f@1");

  run (editor, "redo");
  g_assert_false (tactus_take_is_open (take));
  tactus_assert_notes (get_song (editor), 0, 0, "1@1");
}

static guint
get_first_sound (TactusEditor *editor)
{
  return g_array_index (tactus_editor_get_state (editor)->selection, TactusNoteKey, 0).sound;
}

static void
test_current_sound (void)
{
  g_autoptr (TactusEditor) editor = open_chart (KEYS ("", ""), "go-to-start");
  g_autoptr (TactusTake) take = NULL;

  tactus_editor_set_sound (editor, 1);
  take = record (editor, "11@1");
  g_assert_cmpuint (tactus_take_summarise (take).n_notes, ==, 1);
  g_assert_cmpuint (get_first_sound (editor), ==, 1);
}

static void
test_classic (void)
{
  g_autoptr (TactusEditor) editor =
      open_chart (KEYS ("", "{'x':0,'y':480,'l':0}"), "toggle-classic");
  g_autoptr (TactusTake) take = NULL;

  tactus_editor_set_sound (editor, 1);
  take = record (editor, "11@0 12@1 13@1.5-2.5");
  tactus_assert_notes (get_song (editor), 0, 0, "12@1 13@1.5-2.5");
  g_assert_cmpuint (get_first_sound (editor), ==, 0);

  tactus_editor_set_snap (editor, 8);
  tactus_take_follow_snap (take);
  tactus_assert_notes (get_song (editor), 0, 0, "12@1 13@1.5-2.5");
  g_assert_cmpuint (tactus_take_summarise (take).n_left_out, ==, 1);
}

static void
assert_notes_remain (const TactusSong *before, const TactusSong *after, guint path)
{
  g_autofree char *old = tactus_test_list_notes (before, 0, path);
  g_autofree char *listed = tactus_test_list_notes (after, 0, path);
  g_auto (GStrv) olds = g_strsplit (old, " ", -1);
  g_auto (GStrv) news = g_strsplit (listed, " ", -1);

  /* Classic mode moves background notes to the lanes. */
  for (GStrv note = olds; *note != NULL; note++)
    if (!g_str_has_prefix (*note, "0@") && !g_strv_contains ((const char *const *) news, *note))
      g_error ("%s is gone from “%s”, which was “%s”", *note, listed, old);
}

static GBytes *
save (const TactusSong *song)
{
  return song->family == TACTUS_FAMILY_TAIKO ? tactus_tja_write (song, 0, NULL)
                                             : tactus_bmson_write (song, 0, NULL);
}

static TactusTake *
record_at_random (TactusEditor *editor, GRand *rand)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  TactusPace pace = { g_rand_int_range (rand, 25, 201), 0, g_rand_boolean (rand) ? 0 : 3 };
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (Key));
  TactusTake *take = tactus_take_new (editor, 0, &pace);

  for (int i = 0; i < 20; i++)
    {
      double down = g_rand_double_range (rand, -1, 14);
      int input = g_rand_int_range (rand, 0, 4);

      add_press (keys, state->song->family == TACTUS_FAMILY_TAIKO ? input : 11 + input, down,
                 down + g_rand_double_range (rand, 0.01, g_rand_boolean (rand) ? 0.1 : 3));
    }

  play_keys (take, keys, &pace);

  return take;
}

static guint
count_selected (TactusEditor *editor)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (editor);

  return notes->len;
}

static void
check_random_take (GRand *rand, TactusFamily family)
{
  g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, family);
  g_autoptr (TactusSong) song = family == TACTUS_FAMILY_TAIKO
                                    ? tactus_tja_read (bytes, "song.tja", NULL, NULL)
                                    : tactus_bmson_read (bytes, "song.bmson", NULL, NULL);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  g_autoptr (GBytes) before = save (song);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (TactusTake) take = NULL;
  guint n_notes = 0;

  tactus_editor_show_chart (editor, 0, g_rand_int_range (rand, 0, TACTUS_N_PATHS));
  take = record_at_random (editor, rand);

  for (guint snap = 16; snap >= 4; snap /= 4)
    {
      tactus_editor_set_snap (editor, snap);
      tactus_take_follow_snap (take);
      n_notes = tactus_take_summarise (take).n_notes;
      g_assert_cmpuint (count_selected (editor), ==, n_notes);
      for (guint path = 0; path < TACTUS_N_PATHS; path++)
        assert_notes_remain (song, get_song (editor), path);
    }

  tactus_editor_end_gesture (editor, TRUE);
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==, n_notes > 0);
  tactus_editor_undo (editor);
  after = save (get_song (editor));
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_property (void)
{
  for (guint seed = 0; seed < 400; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      check_random_take (rand, seed % 4 == 0 ? TACTUS_FAMILY_KEYS : TACTUS_FAMILY_TAIKO);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/take/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/take/goes-to-the-path-shown", test_shown_path);
  g_test_add_func ("/take/follows-the-snap", test_requantising);
  g_test_add_func ("/take/discarding-leaves-redo", test_discarding);
  g_test_add_func ("/take/an-edit-keeps-it-as-its-own-step", test_editing_keeps);
  g_test_add_func ("/take/redo-does-not-lose-it", test_redo_keeps);
  g_test_add_func ("/take/keys/get-the-current-sound", test_current_sound);
  g_test_add_func ("/take/keys/classic-takes-over-sounds", test_classic);
  g_test_add_func ("/take/existing-notes-never-change", test_property);

  return g_test_run ();
}
