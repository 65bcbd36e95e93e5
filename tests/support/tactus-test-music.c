/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-music.h"

#include <math.h>

/* A sound ends after this many of its decay times. */
#define N_DECAYS 6

TactusSample *
tactus_test_sample_new (guint rate, double duration)
{
  return tactus_sample_new (rate, 1, llround (duration * rate));
}

void
tactus_test_sample_publish (TactusSample *sample)
{
  tactus_sample_publish_all (sample);
}

static gint64
get_end (const TactusSample *sample, double time, double decay)
{
  return MIN (llround ((time + N_DECAYS * decay) * sample->rate), sample->n_frames);
}

void
tactus_test_sample_add_hit (TactusSample *sample, double time, double level, double decay)
{
  gint64 first = llround (time * sample->rate);
  gint64 end = get_end (sample, time, decay);
  g_autoptr (GRand) noise = g_rand_new_with_seed ((guint32) first);
  double fade = exp (-1 / (decay * sample->rate));

  for (gint64 i = first; i < end; i++)
    {
      sample->data[i] += (float) (level * (g_rand_int (noise) / (double) G_MAXINT32 - 1));
      level *= fade;
    }
}

void
tactus_test_sample_add_tone (TactusSample *sample,
                             double time,
                             double level,
                             double decay,
                             double frequency)
{
  gint64 end = get_end (sample, time, decay);
  double fade = exp (-1 / (decay * sample->rate));
  double turn = 2 * G_PI * frequency / sample->rate;
  double feedback = 2 * fade * cos (turn);
  double value = 0;
  double next = level * sin (turn);

  for (gint64 i = llround (time * sample->rate); i < end; i++)
    {
      double after = feedback * next - fade * fade * value;

      sample->data[i] += (float) value;
      value = next;
      next = after;
    }
}

static double
get_beat_length (const TactusTestMusic *music, guint beat)
{
  double bpm = music->later_bpm > 0 && beat >= music->change_beat ? music->later_bpm : music->bpm;

  return 60 / (bpm + beat * music->drift);
}

double
tactus_test_music_get_time (const TactusTestMusic *music, guint beat)
{
  double time = music->first_beat;

  for (guint i = 0; i < beat; i++)
    time += get_beat_length (music, i);

  return time;
}

static void
add_chord (TactusSample *sample, double time, double length, guint bar)
{
  static const int roots[] = { 0, 5, 10, 3, 8, 1, 7 };
  static const int intervals[] = { 0, 4, 7 };

  for (guint i = 0; i < G_N_ELEMENTS (intervals); i++)
    tactus_test_sample_add_tone (
        sample, time, 0.08, length / 2,
        220 * exp2 ((roots[bar % G_N_ELEMENTS (roots)] + intervals[i]) / 12.0));
}

TactusSample *
tactus_test_music_render (const TactusTestMusic *music)
{
  TactusSample *sample =
      tactus_test_sample_new (music->rate > 0 ? music->rate : 44100, music->duration);
  guint beats_per_bar = music->beats_per_bar > 0 ? music->beats_per_bar : 4;
  double off_beat = music->off_beat > 0 ? music->off_beat : 0.5;
  double time = music->first_beat;

  for (guint beat = 0; time < music->duration; beat++)
    {
      double length = get_beat_length (music, beat);
      guint place = beat % beats_per_bar;

      if (place == 0)
        add_chord (sample, time, length * beats_per_bar, beat / beats_per_bar);

      if (place == 0 || 2 * place == beats_per_bar)
        tactus_test_sample_add_tone (sample, time, 0.4, 0.05, 60);
      else
        tactus_test_sample_add_hit (sample, time, 0.2, 0.03);

      tactus_test_sample_add_hit (sample, time, 0.1, 0.01);
      tactus_test_sample_add_hit (sample, time + off_beat * length, 0.06, 0.01);
      time += length;
    }

  tactus_test_sample_publish (sample);

  return sample;
}
