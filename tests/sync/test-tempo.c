/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "support/tactus-test-music.h"
#include "sync/tactus-tempo.h"

#define RATE 22050
#define BPM_TOLERANCE 0.01
#define TIME_TOLERANCE 0.001

static TactusAnalysis *
analyse (const TactusTestMusic *music)
{
  g_autoptr (TactusSample) sample = tactus_test_music_render (music);

  return tactus_analysis_new (sample, NULL);
}

static void
assert_on_downbeat (const TactusTempo *tempo, double downbeat, double from)
{
  double bar = 60 / tempo->bpm * tempo->beats_per_bar;

  g_assert_cmpfloat_with_epsilon (remainder (tempo->first_beat - downbeat, bar), 0, TIME_TOLERANCE);
  g_assert_cmpfloat (tempo->first_beat, >, from - TIME_TOLERANCE);
  g_assert_cmpfloat (tempo->first_beat, <, from + bar);
}

static void
test_steady (gconstpointer data)
{
  const TactusTestMusic *music = data;
  g_autoptr (TactusAnalysis) analysis = analyse (music);
  g_autoptr (TactusTempo) tempo = tactus_tempo_detect (analysis, 0, INFINITY, NULL);

  g_assert_true (tempo->has_beat);
  g_assert_cmpfloat_with_epsilon (tempo->bpm, music->bpm, BPM_TOLERANCE);
  g_assert_cmpuint (tempo->beats_per_bar, ==, music->beats_per_bar == 3 ? 3 : 4);
  assert_on_downbeat (tempo, music->first_beat, 0);
  g_assert_cmpfloat (tempo->confidence, >, 0.9);
  g_assert_cmpfloat (tempo->steadiness, >, 0.9);
  g_assert_cmpuint (tempo->tempo_map->len, ==, 1);
  g_assert_cmpfloat (g_array_index (tempo->tempo_map, TactusTempoPoint, 0).time, ==,
                     tempo->first_beat);
}

static void
test_candidates (void)
{
  g_autoptr (TactusAnalysis) analysis = analyse (&(TactusTestMusic){ 190, 0.3, 30, .rate = RATE });
  g_autoptr (TactusTempo) tempo = tactus_tempo_detect (analysis, 0, INFINITY, NULL);
  gboolean offers_half = FALSE;

  g_assert_cmpfloat (tempo->candidates[0].bpm, ==, 190);
  g_assert_cmpfloat (tempo->candidates[0].score, ==, 1);

  for (guint i = 1; i < tempo->n_candidates; i++)
    {
      g_assert_cmpfloat (tempo->candidates[i].score, <=, tempo->candidates[i - 1].score);
      offers_half |= tempo->candidates[i].bpm == 95;
    }

  g_assert_true (offers_half);
}

static void
test_range (void)
{
  TactusTestMusic music = { 120, 0.5, 60, .rate = RATE, .change_beat = 60, .later_bpm = 157 };
  g_autoptr (TactusAnalysis) analysis = analyse (&music);
  g_autoptr (TactusTempo) early = tactus_tempo_detect (analysis, -5, 28, NULL);
  g_autoptr (TactusTempo) late = tactus_tempo_detect (analysis, 33, INFINITY, NULL);
  g_autoptr (TactusTempo) whole = tactus_tempo_detect (analysis, 0, INFINITY, NULL);
  g_autoptr (TactusTempo) outside = tactus_tempo_detect (analysis, 70, 90, NULL);
  g_autoptr (TactusTempo) moment = tactus_tempo_detect (analysis, 10, 11, NULL);

  g_assert_cmpfloat (early->bpm, ==, 120);
  assert_on_downbeat (early, 0.5, 0);
  g_assert_cmpfloat (late->bpm, ==, 157);
  assert_on_downbeat (late, tactus_test_music_get_time (&music, 60), 33);
  g_assert_true (whole->has_beat);
  g_assert_cmpfloat (whole->steadiness, <, 0.65);
  g_assert_false (outside->has_beat);
  g_assert_false (moment->has_beat);
}

static void
test_onsets (void)
{
  TactusTestMusic music = { 133.3, 1.2345, 10 };
  g_autoptr (TactusAnalysis) analysis = analyse (&music);

  g_assert_cmpuint (analysis->n_onsets, ==, 39);

  for (guint beat = 0; beat < 20; beat++)
    {
      double time = tactus_test_music_get_time (&music, beat);
      guint index = tactus_analysis_find_onset (analysis, time - 0.05);

      g_assert_cmpuint (index, ==, beat + beat);
      g_assert_cmpfloat_with_epsilon (analysis->onsets[index].time, time, TIME_TOLERANCE);
      g_assert_cmpfloat (tactus_analysis_get_strength (analysis, time), >,
                         tactus_analysis_get_strength (analysis, time + 0.015));
    }

  g_assert_cmpfloat_with_epsilon (tactus_analysis_refine (analysis, &(double){ 1.25 }, 1, 0.03),
                                  1.2345 - 1.25, 0.0005);
  g_assert_cmpfloat (tactus_analysis_refine (analysis, &(double){ 0.5 }, 1, 0.03), ==, 0);
}

static void
assert_no_beat (TactusSample *sample)
{
  g_autoptr (TactusAnalysis) analysis = tactus_analysis_new (sample, NULL);
  g_autoptr (TactusTempo) tempo = tactus_tempo_detect (analysis, 0, INFINITY, NULL);

  g_assert_false (tempo->has_beat);
  g_assert_cmpfloat (tempo->confidence, ==, 0);
  g_assert_cmpuint (tempo->n_candidates + tempo->tempo_map->len, ==, 0);
}

static void
test_silence (void)
{
  g_autoptr (TactusSample) sample = tactus_test_sample_new (RATE, 20);

  assert_no_beat (sample);
}

static void
test_noise (void)
{
  g_autoptr (TactusSample) sample = tactus_test_sample_new (RATE, 20);

  tactus_test_sample_add_hit (sample, 0, 0.5, 1000);
  assert_no_beat (sample);
}

static void
test_buzz (void)
{
  g_autoptr (TactusSample) sample = tactus_test_sample_new (44100, 20);

  for (gint64 i = 0; i < sample->n_frames; i++)
    sample->data[i] = (float) (i * 55 % 44100) / 44100 - 0.5F;

  assert_no_beat (sample);
}

static void
test_free_time (void)
{
  for (guint density = 1; density <= 8; density *= 2)
    {
      g_autoptr (TactusSample) sample = tactus_test_sample_new (RATE, 30);
      g_autoptr (GRand) chance = g_rand_new_with_seed (density);
      double time = 0;

      while (time < 30)
        {
          tactus_test_sample_add_tone (sample, time, 0.2, 0.1,
                                       g_rand_double_range (chance, 200, 900));
          time += g_rand_double_range (chance, 0.2, 1.8) / density;
        }

      assert_no_beat (sample);
    }
}

static void
test_extremes (void)
{
  static const guint rates[] = { 1, 50, 300, 8000, 384000 };
  static const double durations[] = { 0, 0.01, 4 };

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    for (guint j = 0; j < G_N_ELEMENTS (durations); j++)
      {
        g_autoptr (TactusSample) sample = tactus_test_sample_new (rates[i], durations[j]);

        tactus_test_sample_add_hit (sample, 0, 0.5, 1000);
        assert_no_beat (sample);
      }
}

static void
test_cancel (void)
{
  g_autoptr (TactusSample) sample = tactus_test_music_render (&(TactusTestMusic){ 120, 0, 5 });
  g_autoptr (TactusAnalysis) analysis = tactus_analysis_new (sample, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (tactus_analysis_new (sample, cancellable));
  g_assert_null (tactus_tempo_detect (analysis, 0, INFINITY, cancellable));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    TactusTestMusic music;
  } songs[] = {
    { "/tempo/finds/a-downbeat-at-the-very-start", { 140, 0, 30 } },
    { "/tempo/finds/an-odd-tempo", { 133.337, 0.731, 40, .rate = 48000 } },
    { "/tempo/finds/a-tempo-near-a-whole-number", { 174.03, 0.2, 60, .rate = RATE } },
    { "/tempo/finds/a-slow-tempo", { 106.5, 1.1, 40, .rate = RATE } },
    { "/tempo/finds/a-fast-tempo", { 198.76, 0.05, 30, .rate = 96000 } },
    { "/tempo/finds/swing", { 126.4, 0.4, 40, .off_beat = 2 / 3.0, .rate = RATE } },
    { "/tempo/finds/light-swing", { 151.2, 0.9, 40, .off_beat = 0.6, .rate = 32000 } },
    { "/tempo/finds/three-four", { 162.5, 0.6, 40, .beats_per_bar = 3, .rate = RATE } },
    { "/tempo/finds/a-beat-after-a-silent-intro", { 128, 31.7, 60, .rate = RATE } },
  };

  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (songs); i++)
    g_test_add_data_func (songs[i].path, &songs[i].music, test_steady);

  g_test_add_func ("/tempo/candidates-are-ranked-and-offer-the-other-octave", test_candidates);
  g_test_add_func ("/tempo/a-range-has-its-own-tempo", test_range);
  g_test_add_func ("/tempo/onsets-lie-on-the-attacks", test_onsets);
  g_test_add_func ("/tempo/no-beat/in-silence", test_silence);
  g_test_add_func ("/tempo/no-beat/in-noise", test_noise);
  g_test_add_func ("/tempo/no-beat/in-a-buzz", test_buzz);
  g_test_add_func ("/tempo/no-beat/in-free-time", test_free_time);
  g_test_add_func ("/tempo/no-beat/at-extreme-rates-and-lengths", test_extremes);
  g_test_add_func ("/tempo/can-be-cancelled", test_cancel);

  return g_test_run ();
}
