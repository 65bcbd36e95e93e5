/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-envelope.h"

#define RATE 48000
#define WIDTH 0.002
#define N_COLUMNS 150
#define ATTACK_COLUMN 50

/* Silence, and then a bass note at half of full scale. */
static TactusSample *
new_bass_note (void)
{
  TactusSample *sample = tactus_sample_new (RATE, 1, TACTUS_SAMPLE_BLOCK);
  int attack = (int) round (ATTACK_COLUMN * WIDTH * RATE);

  for (int i = attack; i < TACTUS_SAMPLE_BLOCK; i++)
    sample->data[i] = (float) (0.5 * cos (2 * G_PI * 50 * (i - attack) / RATE));
  tactus_sample_publish (sample, 0);

  return sample;
}

static void
test_attack_and_ripple (void)
{
  g_autoptr (TactusSample) sample = new_bass_note ();
  TactusPeak columns[N_COLUMNS];

  tactus_envelope_measure (sample, 0, WIDTH, columns, N_COLUMNS);

  for (guint i = 0; i < N_COLUMNS; i++)
    {
      g_assert_cmpfloat_with_epsilon (columns[i].max, i < ATTACK_COLUMN ? 0 : 0.5, 0.001);
      g_assert_cmpfloat (columns[i].min, ==, -columns[i].max);
      g_assert_cmpint (columns[i].rms > 0, ==, i >= ATTACK_COLUMN);
    }
}

static void
test_pieces (gconstpointer is_trace)
{
  g_autoptr (TactusSample) sample = new_bass_note ();
  TactusPeak whole[N_COLUMNS];
  TactusPeak piece;

  (is_trace ? tactus_envelope_trace : tactus_envelope_measure) (sample, 0, WIDTH, whole, N_COLUMNS);

  for (guint i = 0; i < N_COLUMNS; i++)
    {
      (is_trace ? tactus_envelope_trace : tactus_envelope_measure) (sample, i * WIDTH, WIDTH,
                                                                    &piece, 1);
      g_assert_cmpfloat (piece.min, ==, whole[i].min);
      g_assert_cmpfloat (piece.max, ==, whole[i].max);
      g_assert_cmpfloat_with_epsilon (piece.rms, whole[i].rms, 0.001);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/envelope/keeps-the-attack-and-drops-the-ripple", test_attack_and_ripple);
  g_test_add_data_func ("/envelope/outline-is-the-same-in-pieces", NULL, test_pieces);
  g_test_add_data_func ("/envelope/trace-is-the-same-in-pieces", "trace", test_pieces);

  return g_test_run ();
}
