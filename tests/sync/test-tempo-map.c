/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "sync/tactus-tempo-map.h"

#define RATE 22050
#define LEAD_IN 0.37
#define N_BEATS 128

typedef double (*TempoFunc) (guint beat);

/* A drum part. */
typedef struct
{
  TempoFunc get_bpm;
  double off_beat; /* where in the beat the hi-hat falls */
  double jitter;   /* the most seconds by which a stroke misses */
  guint rest_from, rest_to;
  guint late_from, late_to; /* these beats sound 25 ms late, as from a softer instrument */
} Part;

static double
time_of (const Part *part, guint beat)
{
  double time = LEAD_IN;

  for (guint i = 0; i < beat; i++)
    time += 60 / part->get_bpm (i);

  return time;
}

static void
add_stroke (TactusSample *sample, GRand *rand, double time, double pitch, double level)
{
  float *data = sample->data + lround (time * RATE);

  for (int i = 0; i < RATE / 8; i++)
    {
      double age = (double) i / RATE;

      data[i] += (float) (level
                          * (exp (-age * 40) * sin (2 * G_PI * pitch * age)
                             + exp (-age * 90) * g_rand_double_range (rand, -0.6, 0.6)));
    }
}

static TactusAnalysis *
analyse (const Part *part)
{
  g_autoptr (TactusSample) sample =
      tactus_sample_new (RATE, 1, lround ((time_of (part, N_BEATS) + 1) * RATE));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint beat = 0; beat < N_BEATS; beat++)
    {
      double time = time_of (part, beat) + part->jitter * g_rand_double_range (rand, -1, 1);

      time += beat >= part->late_from && beat < part->late_to ? 0.025 : 0;
      if (beat >= part->rest_from && beat < part->rest_to)
        continue;
      add_stroke (sample, rand, time, beat % 2 == 0 ? 60 : 200, beat % 4 == 0 ? 0.5 : 0.35);
      add_stroke (sample, rand, time + part->off_beat * 60 / part->get_bpm (beat), 6000, 0.06);
    }

  tactus_sample_publish_all (sample);

  return tactus_analysis_new (sample, NULL);
}

static TactusTempo *
detect (const Part *part, double from, double to)
{
  g_autoptr (TactusAnalysis) analysis = analyse (part);
  TactusTempo *tempo = tactus_tempo_detect (analysis, from, to, NULL);

  g_assert_true (tempo->has_beat);
  for (guint i = 0; i < tempo->tempo_map->len; i++)
    {
      const TactusTempoPoint *point = &g_array_index (tempo->tempo_map, TactusTempoPoint, i);
      double n_beats = i > 0 ? (point->time - point[-1].time) * point[-1].bpm / 60 : 0;

      g_test_message ("%.4f s: %.3f BPM", point->time, point->bpm);
      g_assert_cmpfloat_with_epsilon (n_beats, round (n_beats), 1e-6);
    }
  g_assert_cmpfloat (g_array_index (tempo->tempo_map, TactusTempoPoint, 0).time, ==,
                     tempo->first_beat);

  return tempo;
}

/* The seconds between the worst-served beat of @part and the grid. */
static double
worst_miss (const TactusTempo *tempo, const Part *part)
{
  const TactusTempoPoint *points = &g_array_index (tempo->tempo_map, TactusTempoPoint, 0);
  double worst = 0;

  for (guint beat = 0, i = 0; beat < N_BEATS; beat++)
    {
      double time = time_of (part, beat);

      while (i + 1 < tempo->tempo_map->len && points[i + 1].time < time)
        i++;
      worst = MAX (worst, fabs (remainder (time - points[i].time, 60 / points[i].bpm)));
    }

  return worst;
}

static double
steady (guint beat)
{
  return 133.7;
}

static double
step_up (guint beat)
{
  return beat < 80 ? 130 : 146;
}

static double
slight_step (guint beat)
{
  return beat < 80 ? 140 : 141;
}

static double
slow_start (guint beat)
{
  return beat < 32 ? 118 : 150;
}

static double
ramp (guint beat)
{
  return 120 + CLAMP (beat - 56.0, 0, 24);
}

static double
drift (guint beat)
{
  return 126 + 1.5 * sin (beat / 9.0) + sin (beat / 23.0);
}

static const Part steady_part = { steady, 0.5 };
static const Part loose_part = { steady, 0.5, .jitter = 0.012 };
static const Part resting_part = { steady, 0.5, .rest_from = 40, .rest_to = 72 };
static const Part sparse_part = { steady, 0.5, .rest_from = 20, .rest_to = 108 };
static const Part soft_part = { steady, 0.5, .late_from = 40, .late_to = 88 };
static const Part step_part = { step_up, 0.5 };
static const Part slight_step_part = { slight_step, 0.5 };
static const Part swung_step_part = { step_up, 2.0 / 3 };
static const Part slow_start_part = { slow_start, 0.5 };
static const Part resting_step_part = { step_up, 0.5, .rest_from = 24, .rest_to = 40 };

static void
test_steady (gconstpointer part)
{
  g_autoptr (TactusTempo) tempo = detect (part, 0, INFINITY);

  g_assert_cmpuint (tempo->tempo_map->len, ==, 1);
}

static void
test_step (gconstpointer data)
{
  const Part *part = data;
  g_autoptr (TactusTempo) tempo = detect (part, 0, INFINITY);
  const TactusTempoPoint *points = &g_array_index (tempo->tempo_map, TactusTempoPoint, 0);
  guint change = 0;

  while (part->get_bpm (change) == part->get_bpm (0))
    change++;

  g_assert_cmpuint (tempo->tempo_map->len, ==, 2);
  g_assert_cmpfloat (points[0].bpm, ==, part->get_bpm (0));
  g_assert_cmpfloat (points[1].bpm, ==, part->get_bpm (change));
  g_assert_cmpfloat_with_epsilon (points[1].time, time_of (part, change), 0.003);
}

static void
test_late_instrument_before_step (void)
{
  g_autoptr (TactusTempo) tempo =
      detect (&(Part){ step_up, 0.5, .late_from = 24, .late_to = 56 }, 0, INFINITY);

  g_assert_cmpuint (tempo->tempo_map->len, ==, 2);
}

static void
test_ramp (void)
{
  const Part part = { ramp, 0.5 };
  g_autoptr (TactusTempo) tempo = detect (&part, 0, INFINITY);

  g_assert_cmpuint (tempo->tempo_map->len, <=, 10);
  g_assert_cmpfloat (worst_miss (tempo, &part), <, 0.012);
}

static void
test_drift (void)
{
  const Part part = { drift, 0.5, .jitter = 0.006 };
  g_autoptr (TactusTempo) tempo = detect (&part, 0, INFINITY);

  g_assert_cmpuint (tempo->tempo_map->len, <=, N_BEATS / 8);
  g_assert_cmpfloat (worst_miss (tempo, &part), <, 0.015);
}

static void
test_range (void)
{
  g_autoptr (TactusTempo) before = detect (&step_part, 0, time_of (&step_part, 78));
  g_autoptr (TactusTempo) across = detect (&step_part, 15, INFINITY);

  g_assert_cmpuint (before->tempo_map->len, ==, 1);
  g_assert_cmpuint (across->tempo_map->len, ==, 2);
  g_assert_cmpfloat (across->first_beat, >, 14.9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/tempo-map/one-point/steady", &steady_part, test_steady);
  g_test_add_data_func ("/tempo-map/one-point/loose-playing", &loose_part, test_steady);
  g_test_add_data_func ("/tempo-map/one-point/long-rest", &resting_part, test_steady);
  g_test_add_data_func ("/tempo-map/one-point/mostly-silent", &sparse_part, test_steady);
  g_test_add_data_func ("/tempo-map/one-point/late-instrument", &soft_part, test_steady);
  g_test_add_data_func ("/tempo-map/two-points/step", &step_part, test_step);
  g_test_add_data_func ("/tempo-map/two-points/step-of-one-bpm", &slight_step_part, test_step);
  g_test_add_data_func ("/tempo-map/two-points/swing", &swung_step_part, test_step);
  g_test_add_data_func ("/tempo-map/two-points/slow-start", &slow_start_part, test_step);
  g_test_add_data_func ("/tempo-map/two-points/long-rest", &resting_step_part, test_step);
  g_test_add_func ("/tempo-map/two-points/late-instrument", test_late_instrument_before_step);
  g_test_add_func ("/tempo-map/follows-a-ramp", test_ramp);
  g_test_add_func ("/tempo-map/follows-live-drift", test_drift);
  g_test_add_func ("/tempo-map/keeps-to-the-range", test_range);

  return g_test_run ();
}
