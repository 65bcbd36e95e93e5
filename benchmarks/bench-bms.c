/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bms/tactus-bms.h"
#include "tactus-bench.h"

#define N_MEASURES 450
#define N_SOUNDS 1000

static void
append_id (GString *text, int id)
{
  static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  g_string_append_printf (text, "%c%c", digits[id / 36], digits[id % 36]);
}

/* Sixteen notes a measure on each of eight channels. */
static GBytes *
generate (const char *more_lines)
{
  static const int channels[] = { 1, 11, 12, 13, 14, 15, 16, 18 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GString *text = g_string_new ("#TITLE Big\n#BPM 150\n");

  for (int id = 1; id <= N_SOUNDS; id++)
    {
      append_id (g_string_append (text, "#WAV"), id);
      g_string_append_printf (text, " sound%d.wav\n", id);
    }

  for (int measure = 0; measure < N_MEASURES; measure++)
    for (guint i = 0; i < G_N_ELEMENTS (channels); i++)
      {
        g_string_append_printf (text, "#%03d%02d:", measure, channels[i]);
        for (int slot = 0; slot < 16; slot++)
          append_id (text, g_rand_int_range (rand, 1, N_SOUNDS + 1));
        g_string_append_c (text, '\n');
      }

  return g_string_free_to_bytes (g_string_append (text, more_lines));
}

static void
import (gpointer bytes)
{
  tactus_song_unref (tactus_bms_import (bytes, "big.bme", &(TactusReadOptions){ NULL },
                                        &(TactusReadChoices){ NULL }, NULL));
}

int
main (void)
{
  g_autoptr (GBytes) plain = generate ("");
  g_autoptr (GBytes) odd = generate ("#ARTIST \x82\xa0\n#00102:0.1234567\n#00203:0080\n");

  tactus_bench_time ("Import a BMS of 57,600 notes", 30, import, plain, 21);
  tactus_bench_time ("The same in CP932, with rounding", 30, import, odd, 21);

  return 0;
}
