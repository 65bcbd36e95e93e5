/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "support/tactus-test-bmson.h"
#include "tactus-bench.h"

#define N_RUNS 21

static void
parse_only (gpointer bytes)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!json_parser_load_from_data (parser, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes), NULL))
    g_error ("The chart is not JSON");
}

static void
open_chart (gpointer bytes)
{
  tactus_song_unref (tactus_bmson_read (bytes, "big.bmson", NULL, NULL));
}

static void
save_chart (gpointer song)
{
  g_bytes_unref (tactus_bmson_write (song, 0, NULL));
}

static void
measure (const char *title, GBytes *bytes)
{
  g_autoptr (TactusSong) song = tactus_bmson_read (bytes, "big.bmson", NULL, NULL);
  TactusBenchTimes parse, open, save;

  g_print ("%s\n", title);
  parse = tactus_bench_time ("json-glib's parse alone", 0, parse_only, bytes, N_RUNS);
  open = tactus_bench_time ("Open", 0, open_chart, bytes, N_RUNS);
  save = tactus_bench_time ("Save", 0, save_chart, song, N_RUNS);
  tactus_bench_report ("Open against the parse, best CPU", open.cpu_best / parse.cpu_best, 1.3,
                       "times");
  tactus_bench_report ("Open and save, best CPU", open.cpu_best + save.cpu_best, 145, "ms");
}

int
main (void)
{
  g_autoptr (GBytes) plain =
      tactus_test_bmson_generate (TACTUS_TEST_BIG_NOTES, TACTUS_TEST_BIG_SOUNDS);
  GString *text =
      g_string_new_len (g_bytes_get_data (plain, NULL), (gssize) g_bytes_get_size (plain));
  g_auto (GStrv) parts = g_strsplit (text->str, "\"x\":0,", -1);
  char *joined = g_strjoinv ("\"x\":0,\"x_track\":22,\"x_vel\":100,", parts);
  g_autoptr (GBytes) imported = g_bytes_new_take (joined, strlen (joined));

  g_string_free (text, TRUE);
  measure ("A bmson of 50,000 notes and 1,500 sounds", plain);
  measure ("The same with two more members on each background note", imported);

  return 0;
}
