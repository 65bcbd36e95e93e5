/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "support/tactus-test-tja.h"
#include "tactus-bench.h"

#define N_RUNS 41
#define MEASURE "1212112212341122,\n"

static void
load (gpointer bytes)
{
  tactus_song_unref (tactus_tja_read (bytes, "big.tja", NULL, NULL));
}

static void
save (gpointer song)
{
  g_bytes_unref (tactus_tja_write (song, 0, NULL));
}

static GBytes *
generate (const char *body, guint n_times)
{
  char *text = tactus_test_tja_repeat ("TITLE:Big\nBPM:150\n#START\n", body, n_times);

  return g_bytes_new_take (text, strlen (text));
}

static void
measure (const char *title, const char *body)
{
  g_autoptr (GBytes) bytes = generate (body, 6250);
  g_autoptr (TactusSong) song = tactus_tja_read (bytes, "big.tja", NULL, NULL);

  g_print ("%s\n", title);
  tactus_bench_time ("Load and free", 3.5, load, bytes, N_RUNS);
  tactus_bench_time ("Save", 5, save, song, N_RUNS);
}

static double
time_load (const char *body, guint n_times)
{
  g_autoptr (GBytes) bytes = generate (body, n_times);

  return tactus_bench_run (load, bytes, 3).cpu_best;
}

/* In proportion, the figure is 1, or a little more once caches run out. If time grew with the
 * square of the size, it would be 10. */
static void
measure_growth (const char *shape, const char *body, guint n_times)
{
  double most = time_load (body, n_times);
  g_autofree char *work = g_strdup_printf ("%s (%.0f ms)", shape, most);

  tactus_bench_report (work, most / 10 / time_load (body, n_times / 10), 0, "×");
}

int
main (void)
{
  measure ("A TJA of 6,250 × 16 notes", MEASURE);
  measure ("The same with a tempo change in each measure", "#BPMCHANGE 187.5\n" MEASURE);

  g_print ("Load time for each byte at the limits, against a tenth of the size\n");
  measure_growth ("2,000,000 notes", MEASURE, 125000);
  measure_growth ("One measure of 2,000,000 notes", "12", 1000000);
  measure_growth ("1,000,000 empty measures", ",\n", 1000000);
  measure_growth ("500,000 commands in one measure", "1\n#SCROLL 2\n", 500000);
  measure_growth ("500,000 headers inside a chart", "EXAM1:g,90,100,m\n", 500000);
  measure_growth ("1,000 charts", MEASURE MEASURE "7008,\n#END\nBALLOON:4\n#START\n", 999);

  return 0;
}
