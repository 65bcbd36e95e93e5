/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-channels.h"
#include "audio/tactus-mixer.h"
#include "audio/tactus-schedule-compare.h"
#include "edit/keys/tactus-chop.h"
#include "edit/keys/tactus-classic.h"
#include "edit/keys/tactus-step-input.h"
#include "edit/tactus-clipboard.h"
#include "edit/tactus-command.h"
#include "model/tactus-mode.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"

#define RATE 8000
#define RENDERED_SECONDS 14
#define N_SEEDS (g_test_slow () ? 3000U : 40U)
#define N_EDITS 60

#define STEM(notes) "{'name':'stem.wav','notes':[" notes "]}"
#define HIT(notes) "{'name':'hit.wav','notes':[" notes "]}"
#define GAPS(notes) "{'name':'gaps.wav','notes':[" notes "]}"
#define START "{'x':0,'y':0,'l':0,'c':false}"
#define CUT(y) ",{'x':0,'y':" #y ",'l':0,'c':true}"

static TactusSoundBank *bank;

/* At 120 BPM, the stem lasts 12 beats and the hit half a beat. The third sound lasts 8 beats, and
 * is silent from beat 2 to beat 6. */
static void
load_sounds (const char *folder)
{
  g_autofree float *noise = tactus_test_make_noise ((gsize) 6 * RATE);

  for (guint i = 0; i < 6 * RATE; i++)
    noise[i] /= 4;

  g_free (tactus_test_write_audio (folder, "stem.wav", TACTUS_TEST_WAV, RATE, 1, noise,
                                   (gint64) 6 * RATE));
  g_free (
      tactus_test_write_audio (folder, "hit.wav", TACTUS_TEST_WAV, RATE, 1, noise + 99, RATE / 4));

  for (guint i = RATE * 9 / 10; i < RATE * 31 / 10; i++)
    noise[i] = 0;

  g_free (tactus_test_write_audio (folder, "gaps.wav", TACTUS_TEST_WAV, RATE, 1, noise,
                                   (gint64) 4 * RATE));
  bank = tactus_sound_bank_new (folder, TACTUS_FAMILY_KEYS);
  tactus_sound_bank_request (bank, (const char *[]){ "stem.wav", "hit.wav", "gaps.wav", NULL });
  tactus_sound_bank_wait (bank);
}

static gboolean
run (TactusEditor *editor, const char *command)
{
  return tactus_command_run (tactus_command_find (command), editor, NULL, NULL);
}

static TactusEditor *
open_chart (const char *events, const char *channels, gboolean is_classic)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'init_bpm':120,'mode_hint':'ez2-7k'},%s'sound_channels':[%s]}",
      events, channels);
  TactusEditor *editor = tactus_editor_new (song, 0);

  tactus_editor_set_sound_bank (editor, bank);
  tactus_editor_set_snap (editor, 4);
  if (tactus_editor_is_classic (editor) != is_classic)
    run (editor, "toggle-classic");

  return editor;
}

static TactusPosition
at_beat (guint beat)
{
  return TACTUS_POSITION (beat / 4, (gint32) beat % 4, 4);
}

/* As in "0@0 11@1c": lane, beat, whether it continues, and any velocity. */
static void
assert_sound (TactusEditor *editor, guint sound, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, tactus_editor_get_state (editor)->map, TACTUS_PATH_NORMAL);
  while (tactus_note_iter_next (&iter, &placed))
    {
      if (placed.note.sound != sound)
        continue;

      g_string_append_printf (
          text, "%s%d@%g%s", text->len > 0 ? " " : "", placed.note.lane,
          4 * (placed.start.measure + tactus_fraction_to_double (placed.start.at)),
          placed.note.continues ? "c" : "");
      if (placed.note.extra != NULL)
        g_string_append_printf (text, "v%g", tactus_note_get_number (&placed.note, "x_vel", 127));
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static gboolean
run_at (TactusEditor *editor, const char *command, guint beat, int lane)
{
  tactus_editor_set_selection (editor, NULL);
  tactus_editor_set_cursor (editor, at_beat (beat));
  tactus_editor_set_lane (editor, lane);

  return run (editor, command);
}

static void
test_cut_move_heal (void)
{
  g_autoptr (TactusEditor) editor =
      open_chart ("", STEM ("{'x':0,'y':0,'l':0,'c':false,'x_vel':90}"), FALSE);

  g_assert_true (run_at (editor, "cut-slice", 2, 0));
  g_assert_true (run_at (editor, "cut-slice", 4, 0));
  g_assert_false (run_at (editor, "cut-slice", 4, 0));
  g_assert_false (run_at (editor, "cut-slice", 12, 0));
  g_assert_false (tactus_editor_is_classic (editor));
  g_assert_true (run_at (editor, "move-cut-later", 2, 0));
  g_assert_false (run (editor, "move-cut-later"));
  g_assert_true (run_at (editor, "key-slice", 5, 12));
  assert_sound (editor, 0, "0@0v90 0@3cv90 12@4cv90");

  g_assert_false (run_at (editor, "heal-cuts", 4, 0));
  g_assert_false (run_at (editor, "heal-cuts", 0, 0));
  g_assert_true (run_at (editor, "unkey-slice", 4, 0));
  g_assert_true (run (editor, "heal-all-cuts"));
  assert_sound (editor, 0, "0@0v90");
}

static void
test_velocity_keeps_its_cut (void)
{
  g_autoptr (TactusEditor) editor =
      open_chart ("", STEM (START ",{'x':0,'y':480,'l':0,'c':true,'x_vel':50}"), FALSE);

  g_assert_false (run_at (editor, "heal-cuts", 2, 0));
  g_assert_false (run_at (editor, "move-cut-later", 2, 0));
}

static void
test_chop (void)
{
  g_autoptr (TactusEditor) editor = open_chart ("", GAPS (START) "," STEM (START), FALSE);

  g_assert_true (run (editor, "chop-to-grid"));
  assert_sound (editor, 0, "0@0 0@1c 0@2c 0@6c 0@7c");
  g_assert_false (run (editor, "chop-to-grid"));

  tactus_editor_set_sound (editor, 1);
  tactus_editor_set_range (editor, at_beat (5), at_beat (3));
  g_assert_true (run (editor, "chop-to-grid"));
  assert_sound (editor, 1, "0@0 0@3c 0@4c 0@5c");
}

static void
test_onsets (void)
{
  static const double onsets[] = { 0, 0.49, 0.52, 1.38 };
  g_autoptr (TactusEditor) editor =
      open_chart ("", STEM ("{'x':0,'y':240,'l':0,'c':false}"), FALSE);

  g_assert_true (tactus_editor_chop_at_onsets (editor, 0, onsets, 4, TRUE, NULL));
  assert_sound (editor, 0, "0@1 0@2c 0@4c");
  tactus_editor_undo (editor);
  g_assert_true (tactus_editor_chop_at_onsets (editor, 0, onsets + 3, 1, FALSE, NULL));
  assert_sound (editor, 0, "0@1 0@3.75c");
}

static void
test_classic_takes_and_gives_back (void)
{
  g_autoptr (TactusEditor) editor = open_chart ("", STEM (START CUT (240)), TRUE);

  g_assert_true (run_at (editor, "put-note", 0, 11));
  g_assert_true (run_at (editor, "put-note", 1, 12));
  g_assert_true (run_at (editor, "put-note", 3, 13));
  g_assert_true (run (editor, "move-later"));
  assert_sound (editor, 0, "11@0 12@1c 13@4c");

  g_assert_true (run_at (editor, "put-note", 0, 15));
  g_assert_true (run_at (editor, "delete", 0, 11));
  assert_sound (editor, 0, "15@0 12@1c 13@4c");

  g_assert_true (run (editor, "select-all") && run (editor, "delete"));
  assert_sound (editor, 0, "0@0 0@1c 0@4c");
  g_assert_false (run_at (editor, "delete", 0, 0));
  g_assert_false (run_at (editor, "put-note", 12, 11));
}

static void
test_classic_candidates (void)
{
  g_autoptr (TactusEditor) editor = open_chart (
      "", HIT ("{'x':0,'y':240,'l':0,'c':false}") "," GAPS (START) "," STEM (START), TRUE);

  /* The hit is over by then, and the second sound is silent. */
  g_assert_true (run_at (editor, "put-note", 3, 11));
  assert_sound (editor, 2, "0@0 11@3c");

  g_assert_true (run_at (editor, "put-note", 1, 11));
  assert_sound (editor, 0, "11@1");
  g_assert_true (run (editor, "next-candidate"));
  assert_sound (editor, 0, "0@1");
  assert_sound (editor, 1, "0@0 11@1c");
}

static void
test_classic_paste (void)
{
  g_autoptr (TactusEditor) editor =
      open_chart ("", STEM ("{'x':11,'y':0,'l':0,'c':false}" CUT (240) CUT (1200)), TRUE);
  g_autofree char *text = NULL;

  tactus_editor_set_range (editor, at_beat (0), at_beat (4));
  text = tactus_editor_copy (editor, NULL);
  g_assert_true (tactus_editor_paste (editor, "", text, at_beat (4), NULL));
  assert_sound (editor, 0, "11@0 0@1c 11@4c 0@5c");
}

static void
test_classic_step_input (void)
{
  g_autoptr (TactusEditor) editor = open_chart ("", STEM (START) "," GAPS (START), TRUE);
  TactusStepInput *input = tactus_step_input_new (editor);

  tactus_editor_set_cursor (editor, at_beat (1));
  g_assert_true (tactus_step_input_press (input, 11, NULL));
  g_assert_true (tactus_step_input_press (input, 13, NULL));
  assert_sound (editor, 0, "0@0 11@1c");
  assert_sound (editor, 1, "0@0 13@1c");
  tactus_step_input_free (input);
}

static char *
make_up_channel (GRand *rand, const char *name)
{
  static const int lanes[] = { 0, 0, 0, 0, 11, 12, 21 };
  GString *text = g_string_new (NULL);
  int y = 0;

  g_string_printf (text, "{'name':'%s','notes':[", name);

  for (guint i = 0; i < 7; i++)
    {
      /* Some share a pulse with the one before. */
      y += g_rand_int_range (rand, 0, 5) * 120;
      g_string_append_printf (text, "%s{'x':%d,'y':%d,'l':0,'c':%s", i > 0 ? "," : "",
                              lanes[g_rand_int_range (rand, 0, G_N_ELEMENTS (lanes))], y,
                              g_rand_int_range (rand, 0, 3) > 0 ? "true" : "false");
      if (g_rand_int_range (rand, 0, 3) == 0)
        g_string_append_printf (text, ",'x_vel':%d,'x_pan':%d", g_rand_int_range (rand, 90, 127),
                                g_rand_int_range (rand, 50, 80));
      g_string_append_c (text, '}');
    }

  return g_string_free (g_string_append (text, "]}"), FALSE);
}

static TactusEditor *
make_up_chart (GRand *rand)
{
  static const char *const names[] = { "stem.wav", "gaps.wav", "hit.wav", "stem.wav" };
  g_auto (GStrv) channels = g_new0 (char *, G_N_ELEMENTS (names) + 1);
  g_autofree char *joined = NULL;
  g_autofree char *events =
      g_strdup_printf ("'bpm_events':[{'y':%d,'bpm':173.5},{'y':1500,'bpm':97}],'stop_events':[{'y'"
                       ":%d,'duration':100},{'y':1500,'duration':240}],",
                       g_rand_int_range (rand, 1, 900), g_rand_int_range (rand, 0, 12) * 120);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    channels[i] = make_up_channel (rand, names[i]);

  joined = g_strjoinv (",", channels);

  return open_chart (events, joined, TRUE);
}

static float *
render (TactusEditor *editor)
{
  g_autoptr (TactusSchedule) schedule =
      tactus_schedule_new (tactus_editor_get_state (editor)->map, TACTUS_PATH_NORMAL);
  g_autoptr (TactusMixer) mixer = tactus_mixer_new (RATE);
  float *frames = g_new0 (float, (gsize) 2 * RATE * RENDERED_SECONDS);

  tactus_mixer_set_schedule (mixer, schedule, bank);
  tactus_mixer_render (mixer, frames, RATE * RENDERED_SECONDS);

  return frames;
}

static const char *const edits[] = {
  "cut-slice",  "heal-cuts",      "heal-all-cuts", "move-cut-later", "move-cut-earlier",
  "key-slice",  "unkey-slice",    "chop-to-grid",  "put-note",       "delete",
  "move-later", "move-earlier",   "move-left",     "move-right",     "lengthen",
  "duplicate",  "next-candidate", "onsets",
};

static void
edit_somewhere (TactusEditor *editor, GRand *rand, const char *edit)
{
  static const double onsets[] = { 0.1, 0.77, 1.3, 2.91 };
  const TactusEditorState *state = tactus_editor_get_state (editor);
  TactusPosition cursor =
      TACTUS_POSITION (g_rand_int_range (rand, 0, 3), g_rand_int_range (rand, 0, 8), 8);
  TactusPosition anchor =
      tactus_position_add (cursor, TACTUS_FRACTION (g_rand_int_range (rand, 0, 4) == 0, 4));
  g_autoptr (GArray) notes = tactus_editor_list_between (editor, cursor, anchor);
  g_autoptr (GArray) selection = NULL;

  while (notes->len > 1 && g_rand_int_range (rand, 0, 4) > 0)
    g_array_remove_index (notes, g_rand_int_range (rand, 0, (int) notes->len));

  selection = tactus_selection_new (notes);
  tactus_editor_set_selection (editor, selection);
  tactus_editor_set_range (editor, anchor, cursor);
  tactus_editor_set_sound (editor, g_rand_int_range (rand, 0, 4));
  tactus_editor_set_lane (
      editor, tactus_editor_get_lane_of_column (editor, g_rand_int_range (rand, 0, 12)));
  tactus_editor_set_snap (editor, 4 << g_rand_int_range (rand, 0, 3));

  if (g_str_equal (edit, "onsets"))
    tactus_editor_chop_at_onsets (editor, state->sound, onsets, G_N_ELEMENTS (onsets),
                                  g_rand_boolean (rand), NULL);
  else
    run (editor, edit);
}

/* Voices are summed in the order in which they start, so the last bits of a sample may differ. */
static void
assert_same_samples (const float *before, const float *after)
{
  float loudest = 0;
  float worst = 0;

  for (guint i = 0; i < 2 * RATE * RENDERED_SECONDS; i++)
    {
      loudest = MAX (loudest, fabsf (before[i]));
      worst = MAX (worst, fabsf (before[i] - after[i]));
    }

  g_assert_cmpfloat (loudest, >, 0.01);
  g_assert_cmpfloat (worst, <, 2e-7);
}

static void
test_edits_keep_the_samples (void)
{
  guint n_made[G_N_ELEMENTS (edits)] = { 0 };

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusEditor) editor = make_up_chart (rand);
      g_autofree float *before = render (editor);
      g_autofree float *after = NULL;

      for (guint i = 0; i < N_EDITS; i++)
        {
          guint edit = g_rand_int_range (rand, 0, G_N_ELEMENTS (edits));
          guint n_done = tactus_editor_get_history (editor)->n_done;

          edit_somewhere (editor, rand, edits[edit]);
          n_made[edit] += tactus_editor_get_history (editor)->n_done - n_done;
        }

      after = render (editor);
      assert_same_samples (before, after);
    }

  /* Refusing everything would keep the samples too. */
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_test_message ("%s: %u", edits[i], n_made[i]);
      g_assert_cmpuint (n_made[i], >=, 5);
    }
}

static void
assert_same_cues (TactusChannels *channels, const TactusSchedule *whole, guint sound)
{
  const TactusSchedule *part = tactus_channels_get_schedule (channels, sound);
  guint n_left = 0;

  for (guint i = 0; i < part->n_cues; i++)
    n_left += part->cues[i].sound == sound;

  for (const TactusCue *cue = whole->cues; cue < whole->cues + whole->n_cues; cue++)
    if (cue->sound == sound)
      {
        const TactusCue *found = tactus_schedule_find_slice (part, sound, cue->time);

        g_assert_nonnull (found);
        g_assert_true (found->end == cue->end && found->origin == cue->origin);
        g_assert_true (found->gain == cue->gain && found->pan == cue->pan);
        g_assert_cmpint (found->lane, ==, cue->lane);
        n_left--;
      }

  g_assert_cmpuint (n_left, ==, 0);
}

/* Returns whether the chart sounds different from @before, which then becomes its schedule. */
static gboolean
follow_both_ways (TactusChannels *channels, TactusSchedule **before, const TactusTimeMap *map)
{
  g_autoptr (TactusSchedule) old = *before;
  guint sound = 0, local_sound;
  double time, local_time;
  gboolean differs;

  *before = tactus_schedule_new (map, TACTUS_PATH_NORMAL);
  differs = tactus_schedule_find_difference (old, *before, &sound, &time);
  g_assert_cmpint (tactus_channels_find_difference (channels, map, &local_sound, &local_time), ==,
                   differs);
  g_assert_cmpuint (local_sound, ==, sound);
  g_assert_cmpfloat (local_time, ==, time);

  for (guint i = 0; i < map->chart->sounds->len; i++)
    assert_same_cues (channels, *before, i);

  return differs;
}

static void
test_channels_agree_with_the_whole (void)
{
  static const char *const others[] = { "set-bpm", "add-bpm", "add-stop", "insert-measure",
                                        "add-sound" };
  guint n_different = 0;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusEditor) editor = make_up_chart (rand);
      const TactusEditorState *state = tactus_editor_get_state (editor);
      g_autoptr (TactusChannels) channels = tactus_channels_new ();
      g_autoptr (TactusSchedule) before = NULL;

      run (editor, "toggle-classic");
      before = tactus_schedule_new (state->map, TACTUS_PATH_NORMAL);
      tactus_channels_follow (channels, state->map);

      for (guint i = 0; i < N_EDITS; i++)
        {
          const TactusCommand *other =
              tactus_command_find (others[g_rand_int_range (rand, 0, G_N_ELEMENTS (others))]);

          if (i % 10 == 9)
            tactus_command_run (other, editor, other->example, NULL);
          else if (i % 10 == 5)
            tactus_editor_undo (editor);
          else
            edit_somewhere (editor, rand, edits[g_rand_int_range (rand, 0, G_N_ELEMENTS (edits))]);

          n_different += follow_both_ways (channels, &before, state->map);
        }
    }

  g_assert_cmpuint (n_different, >, N_SEEDS);
}

int
main (int argc, char **argv)
{
  g_autoptr (TactusTestFolder) folder = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  folder = tactus_test_folder_new ();
  load_sounds (folder);

  g_test_add_func ("/slicing/cut-move-key-and-heal", test_cut_move_heal);
  g_test_add_func ("/slicing/a-change-of-velocity-keeps-its-cut", test_velocity_keeps_its_cut);
  g_test_add_func ("/slicing/chop-leaves-silence-whole-and-keeps-to-the-range", test_chop);
  g_test_add_func ("/slicing/onsets-snapped-or-exact", test_onsets);
  g_test_add_func ("/classic/takes-over-and-gives-back", test_classic_takes_and_gives_back);
  g_test_add_func ("/classic/chooses-among-sounds-that-are-heard", test_classic_candidates);
  g_test_add_func ("/classic/a-typed-chord-takes-different-sounds", test_classic_step_input);
  g_test_add_func ("/classic/pastes-the-pattern-only", test_classic_paste);
  g_test_add_func ("/slicing/any-run-of-edits-renders-the-same-samples",
                   test_edits_keep_the_samples);
  g_test_add_func ("/slicing/following-edits-agrees-with-scheduling-afresh",
                   test_channels_agree_with_the_whole);

  status = g_test_run ();
  g_object_unref (bank);

  return status;
}
