/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "edit/tactus-new-song.h"
#include "support/tactus-test-music.h"
#include "sync/tactus-analyser.h"
#include "sync/tactus-proof.h"
#include "sync/tactus-proposal.h"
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sync/proof/offset-moves-a-straight-edge", test_proof_edge);
  g_test_add_func ("/sync/proof/wrong-tempo-slants-it", test_proof_slant);
  g_test_add_func ("/sync/taps/unsteady-taps-give-the-tempo", test_taps_fit);
  g_test_add_func ("/sync/taps/pause-or-rewind-starts-again", test_taps_restart);
  g_test_add_func ("/sync/proposal/shifts-and-scales", test_proposal);
  g_test_add_func ("/sync/analyser/keeps-only-the-last-sound", test_analyser);

  return g_test_run ();
}
