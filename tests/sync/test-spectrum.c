/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "sync/tactus-spectrum.h"

#define RATE 44100

/* A second of silence, then one of a tone. */
static TactusSpectrum *
measure_tone (double hertz)
{
  g_autoptr (TactusSample) sample = tactus_sample_new (RATE, 1, (gint64) 2 * RATE);

  for (int i = 0; i < 2 * RATE; i++)
    sample->data[i] = i < RATE ? 0 : (float) (0.3 * sin (2 * G_PI * hertz * i / RATE));
  tactus_sample_publish_all (sample);

  return tactus_spectrum_new (sample, NULL);
}

static guint
find_most (const guint8 *values, guint n_values)
{
  guint most = 0;

  for (guint i = 0; i < n_values; i++)
    most = values[i] > values[most] ? i : most;

  return most;
}

static void
test_tones (void)
{
  static const double tones[TACTUS_N_RANGES] = { 70, 900, 9000 };

  for (guint range = 0; range < TACTUS_N_RANGES; range++)
    {
      g_autoptr (TactusSpectrum) spectrum = measure_tone (tones[range]);
      guint8 levels[TACTUS_N_RANGES];
      guint8 rows[TACTUS_SPECTRUM_ROWS];

      tactus_spectrum_get_levels (spectrum, 0.9, 0.999, levels);
      g_assert_cmpuint (levels[range], ==, 0);
      tactus_spectrum_get_levels (spectrum, 1.5, 1.6, levels);
      g_assert_cmpuint (find_most (levels, TACTUS_N_RANGES), ==, range);

      tactus_spectrum_get_rows (spectrum, 1.5, 1.6, rows);
      g_assert_cmpuint (find_most (rows, TACTUS_SPECTRUM_ROWS) * TACTUS_N_RANGES
                            / TACTUS_SPECTRUM_ROWS,
                        ==, range);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spectrum/shows-a-tone-in-its-range-and-at-its-time", test_tones);

  return g_test_run ();
}
