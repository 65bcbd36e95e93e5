/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "edit/tactus-bookmark.h"
#include "edit/tactus-field-edit.h"
#include "edit/tactus-new-song.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-music.h"
#include "support/tactus-test-tja.h"
#include "sync/tactus-analyser.h"
#include "sync/tactus-proof.h"
#include "sync/tactus-proposal.h"
#include "sync/tactus-stems.h"
#include "sync/tactus-taps.h"

#define MIDDLE (TACTUS_PROOF_COLUMNS / 2)

static TactusSample *
render_hits (void)
{
  TactusSample *sample = tactus_test_sample_new (44100, 20);

  for (guint beat = 0; beat < 47; beat++)
    tactus_test_sample_add_hit (sample, 0.5 + beat * 0.4, 0.5, 0.02);
  tactus_test_sample_publish (sample);

  return sample;
}

static TactusProof *
stack_hits (double first_beat, double bpm)
{
  g_autoptr (TactusSample) sample = render_hits ();
  g_autoptr (GArray) levels = tactus_proof_measure_levels (sample, NULL);
  g_autoptr (TactusSong) song = tactus_song_new_empty (TACTUS_FAMILY_TAIKO);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  g_autoptr (GArray) proposal = tactus_proposal_new (first_beat, bpm);
  TactusProof *proof = g_new (TactusProof, 1);

  g_assert_true (tactus_proposal_apply (proposal, editor, FALSE, NULL));
  tactus_proof_stack (proof, levels, tactus_editor_get_state (editor)->map, TACTUS_PATH_NORMAL, 0);

  return proof;
}

/* In milliseconds after the beat. */
static int
find_edge (const float *row)
{
  int column = 0;

  while (column < TACTUS_PROOF_COLUMNS && row[column] < 0.3F)
    column++;

  return column - MIDDLE;
}

static void
test_proof_edge (void)
{
  g_autofree TactusProof *right = stack_hits (0.5, 150);
  g_autofree TactusProof *early = stack_hits (0.47, 150);

  g_assert_cmpuint (right->n_rows, ==, 10);
  g_assert_cmpint (find_edge (right->total), ==, 0);

  for (guint y = 0; y < right->n_rows; y++)
    {
      g_assert_cmpint (find_edge (right->rows[y]), ==, 0);
      g_assert_cmpint (find_edge (early->rows[y]), ==, 30);
    }
}

static void
test_proof_slant (void)
{
  g_autofree TactusProof *fast = stack_hits (0.5, 150.5);

  for (guint y = 1; y < fast->n_rows; y++)
    g_assert_cmpint (find_edge (fast->rows[y]), >, find_edge (fast->rows[y - 1]));
}

static void
test_taps_fit (void)
{
  TactusTaps taps = { 0 };
  double bpm, first_beat;

  for (guint i = 0; i < 16; i++)
    {
      g_assert_cmpint (tactus_taps_fit (&taps, &bpm, &first_beat), ==, i >= 4);
      tactus_taps_add (&taps, 1000 + i * 0.4 + (i % 2 == 0 ? 0.02 : -0.02));
    }

  g_assert_true (tactus_taps_fit (&taps, &bpm, &first_beat));
  g_assert_cmpfloat_with_epsilon (bpm, 150, 0.25);
  g_assert_cmpfloat_with_epsilon (first_beat, 1000, 0.005);
}

static void
test_taps_restart (void)
{
  TactusTaps taps = { 0 };

  tactus_taps_add (&taps, 1);
  tactus_taps_add (&taps, 2);
  g_assert_cmpuint (taps.n_taps, ==, 2);
  tactus_taps_add (&taps, 5);
  g_assert_cmpuint (taps.n_taps, ==, 1);
  tactus_taps_add (&taps, 4);
  g_assert_cmpuint (taps.n_taps, ==, 1);
}

static void
test_proposal (void)
{
  g_autoptr (GArray) proposal =
      g_array_append_vals (tactus_proposal_new (8.25, 120), &(TactusTempoPoint){ 10.25, 150 }, 1);
  g_autofree char *description = NULL;

  g_assert_false (tactus_proposal_shift (proposal, 4));
  g_assert_true (tactus_proposal_shift (proposal, 1));
  tactus_proposal_start_near (proposal, 4, 1);
  g_assert_cmpfloat (g_array_index (proposal, TactusTempoPoint, 0).time, ==, 0.75);

  tactus_proposal_scale (proposal, 2);
  description = tactus_proposal_describe (proposal);
  g_assert_cmpstr (description, ==, "240 BPM, 1 tempo change");
  g_assert_cmpfloat (g_array_index (proposal, TactusTempoPoint, 1).bpm, ==, 300);
}

static void
count_cb (gpointer count)
{
  (*(guint *) count)++;
}

static void
test_analyser (void)
{
  g_autoptr (TactusSample) first = render_hits ();
  g_autoptr (TactusSample) second = tactus_test_sample_new (44100, 3);
  guint n_changes = 0;
  TactusAnalyser *analyser = tactus_analyser_new (count_cb, &n_changes);

  tactus_test_sample_publish (second);
  tactus_analyser_set_sample (analyser, first);
  tactus_analyser_set_sample (analyser, second);
  g_assert_null (tactus_analyser_get_analysis (analyser));

  while (tactus_analyser_is_busy (analyser))
    g_main_context_iteration (NULL, TRUE);

  tactus_analyser_set_sample (analyser, second);
  g_assert_cmpuint (n_changes, ==, 3);
  g_assert_cmpfloat_with_epsilon (tactus_analyser_get_analysis (analyser)->duration, 3, 0.01);

  tactus_analyser_set_sample (analyser, NULL);
  g_assert_null (tactus_analyser_get_analysis (analyser));
  tactus_analyser_free (analyser);
}

static void
set_tempo (TactusEditor *editor, double bpm, guint beats_per_bar)
{
  g_autoptr (GArray) proposal = tactus_proposal_new (0, bpm);

  g_assert_true (tactus_proposal_apply_with_metre (proposal, beats_per_bar, editor, FALSE, NULL));
}

static void
test_bookmark (void)
{
  g_autoptr (TactusSong) song = tactus_song_new_empty (TACTUS_FAMILY_TAIKO);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (TactusBookmark) bookmark = NULL;

  for (guint bpm = 101; bpm <= 103; bpm++)
    set_tempo (editor, bpm, 4);
  tactus_editor_go_to_step (editor, 1);

  bookmark = tactus_bookmark_new (editor);
  set_tempo (editor, 200, 4);
  tactus_bookmark_return (bookmark, editor);
  g_assert_cmpfloat (tactus_song_get_bpm (state->song, 0), ==, 101);
  g_assert_cmpuint (tactus_editor_get_history (editor)->steps->len, ==, 3);

  tactus_editor_redo (editor);
  g_assert_cmpfloat (tactus_song_get_bpm (state->song, 0), ==, 102);
}

static double
get_first_measure_seconds (TactusEditor *editor, guint chart)
{
  g_autoptr (TactusTimeMap) map =
      tactus_time_map_new (tactus_editor_get_state (editor)->song, chart);

  return tactus_time_map_get_timing (map, 0).end;
}

static void
test_metre (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read ("#START\n,\n#END\n#START\n1,\n#END\n#START\n#END\n", -1);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);

  set_tempo (editor, 60, 3);
  g_assert_cmpfloat_with_epsilon (get_first_measure_seconds (editor, 0), 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_first_measure_seconds (editor, 1), 4, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_first_measure_seconds (editor, 2), 3, 1e-9);
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==, 1);
}

/* At 150 BPM: a backing track, a stem that starts with it, and the channels in @more. */
static TactusTimeMap *
map_stems (const char *more)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':150},'sound_channels':["
      "{'name':'pad.wav','notes':[{'x':0,'y':960}]},"
      "{'name':'bass.wav','notes':[{'x':0,'y':960},{'x':11,'y':1920,'c':true}]}%s]}",
      more);

  return tactus_time_map_new (song, 0);
}

#define LATE_STEM ",{'name':'drums.wav','notes':[{'x':12,'y':2880},{'x':12,'y':3840,'c':true}]}"

static void
write_sound (const char *folder, const char *name, TactusSample *sound)
{
  g_autoptr (TactusSample) sample = sound;

  g_free (tactus_test_write_audio (folder, name, TACTUS_TEST_WAV, (int) sample->rate, 1,
                                   sample->data, sample->n_frames));
}

static void
test_stems_are_heard_together (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusTimeMap) map =
      map_stems (LATE_STEM ",{'name':'once.wav','notes':[{'x':13,'y':1000}]},{'name':'loop.wav','"
                           "notes':[{'x':0,'y':1000},{'x':0,'y':2000}]}");
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (folder, TACTUS_FAMILY_KEYS);
  g_autoptr (GArray) stems = NULL;
  g_autoptr (TactusAnalysis) mix = NULL;
  g_autoptr (TactusTempo) tempo = NULL;

  write_sound (folder, "pad.wav", tactus_test_sample_new (22050, 10));
  write_sound (folder, "drums.wav",
               tactus_test_music_render (
                   &(TactusTestMusic){ .bpm = 132, .first_beat = 0.1, .duration = 20 }));
  write_sound (folder, "once.wav", tactus_test_sample_new (22050, 2));
  write_sound (folder, "loop.wav", tactus_test_sample_new (22050, 10));
  tactus_sound_bank_request (
      bank, (const char *[]){ "pad.wav", "bass.wav", "drums.wav", "once.wav", "loop.wav", NULL });
  tactus_sound_bank_wait (bank);

  stems = tactus_stems_collect (map, bank);
  g_assert_cmpuint (stems->len, ==, 2);

  mix = tactus_stems_analyse (stems, NULL);
  tempo = tactus_tempo_detect (mix, 0, INFINITY, NULL);
  g_assert_cmpfloat (tempo->bpm, ==, 132);
  g_assert_cmpfloat_with_epsilon (remainder (tempo->first_beat - 3.3, 60.0 / 132), 0, 0.003);
}

static void
test_stems_stay_together (void)
{
  g_autoptr (TactusTimeMap) together = map_stems ("");
  g_autoptr (TactusTimeMap) apart = map_stems (LATE_STEM);
  g_autoptr (TactusSong) shifted = tactus_song_shift_audio (together, 0.1, NULL);
  g_autoptr (TactusTimeMap) after = tactus_time_map_new (shifted, 0);
  g_autoptr (GArray) starts = tactus_time_map_list_single_starts (after);
  g_autoptr (GArray) proposal = tactus_proposal_new (0.3, 120);
  g_autoptr (TactusSong) fitted =
      tactus_song_fit_tempo (apart, TACTUS_PATH_NORMAL, TACTUS_POSITION (2, 0, 1), 3.6, NULL);
  g_autoptr (TactusTimeMap) slower = tactus_time_map_new (fitted, 0);

  g_assert_cmpuint (starts->len, ==, 2);
  for (guint i = 0; i < starts->len; i++)
    g_assert_cmpfloat_with_epsilon (
        tactus_time_map_get_time (after, g_array_index (starts, TactusPlacedNote, i).start), 1.7,
        1e-9);

  g_assert_cmpfloat (tactus_song_get_bpm (fitted, 0), ==, 120);
  g_assert_cmpfloat_with_epsilon (tactus_time_map_get_audio_start (slower), 2, 1e-9);

  g_assert_false (tactus_time_map_has_fixed_stems (together));
  g_assert_true (tactus_time_map_has_fixed_stems (apart));
  tactus_proposal_hold_audio (proposal, apart);
  g_assert_cmpfloat (g_array_index (proposal, TactusTempoPoint, 0).time, ==, -2);
}

static void
test_swap_sound (void)
{
  g_autoptr (TactusTimeMap) map = map_stems ("");
  g_autoptr (TactusSong) song = tactus_song_copy (map->song);

  tactus_song_swap_sound (song, "pad.wav", "pad.ogg");
  g_assert_cmpstr (tactus_chart_get_sound_name (tactus_song_get_chart (song, 0), 0), ==, "pad.ogg");
  g_assert_cmpstr (tactus_chart_get_sound_name (tactus_song_get_chart (song, 0), 1), ==,
                   "bass.wav");
  g_assert_cmpstr (tactus_chart_get_sound_name (map->chart, 0), ==, "pad.wav");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sync/proof/offset-moves-a-straight-edge", test_proof_edge);
  g_test_add_func ("/sync/proof/wrong-tempo-slants-it", test_proof_slant);
  g_test_add_func ("/sync/taps/unsteady-taps-give-the-tempo", test_taps_fit);
  g_test_add_func ("/sync/taps/pause-or-rewind-starts-again", test_taps_restart);
  g_test_add_func ("/sync/proposal/shifts-and-scales", test_proposal);
  g_test_add_func ("/sync/proposal/three-four-goes-to-blank-courses", test_metre);
  g_test_add_func ("/sync/preview/withdrawing-restores-redo", test_bookmark);
  g_test_add_func ("/sync/stems/are-heard-together-without-one-shots",
                   test_stems_are_heard_together);
  g_test_add_func ("/sync/stems/stay-together", test_stems_stay_together);
  g_test_add_func ("/sync/backing/changes-its-file", test_swap_sound);
  g_test_add_func ("/sync/analyser/keeps-only-the-last-sound", test_analyser);

  return g_test_run ();
}
