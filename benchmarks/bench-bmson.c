/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "lint/tactus-report.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"
#include "tactus-bench.h"

#define N_RUNS 11
#define N_VOICINGS 3000

typedef struct
{
  const char *title;
  GBytes *bytes;
  TactusBenchTimes open;
} Shape;

static const char *sound_folder;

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
lint_chart (gpointer song)
{
  tactus_report_unref (
      tactus_report_new (song, &(TactusLintOptions){ .folder = sound_folder }, NULL));
}

static void
measure (Shape *shape)
{
  g_autoptr (TactusSong) song = tactus_bmson_read (shape->bytes, "big.bmson", NULL, NULL);
  TactusBenchTimes lint, save;

  g_print ("%s\n", shape->title);
  shape->open = tactus_bench_time ("Open", 0, open_chart, shape->bytes, N_RUNS);
  lint = tactus_bench_time ("Lint", 0, lint_chart, song, N_RUNS);
  save = tactus_bench_time ("Save", 0, save_chart, song, N_RUNS);
  tactus_bench_report ("Open, lint and save, best CPU",
                       shape->open.cpu_best + lint.cpu_best + save.cpu_best, 145, "ms");
}

static void
compare_with_parse (const Shape *shape)
{
  TactusBenchTimes parse;

  g_print ("%s\n", shape->title);
  parse = tactus_bench_time ("json-glib's parse alone", 0, parse_only, shape->bytes, N_RUNS);
  tactus_bench_report ("Open against the parse, best CPU", shape->open.cpu_best / parse.cpu_best,
                       1.3, "times");
}

static void
add_voicing (GString *text, guint note)
{
  guint pair = note * 7 % N_VOICINGS;

  g_string_append_printf (text, "\"x_pan\":%u,\"x_vel\":%u,", pair % 100, 64 + pair / 100);
}

static void
add_serial (GString *text, guint note)
{
  g_string_append_printf (text, "\"x_id\":%u,", note);
}

static void
add_label (GString *text, guint note)
{
  g_string_append_printf (text, "\"x_id\":\"note-%u\",", note);
}

/* A note's "y" is the last of its members, and only a note has a "c" before it. */
static GBytes *
add_to_notes (GBytes *plain, void (*add) (GString *text, guint note))
{
  g_autofree char *source = g_strndup (g_bytes_get_data (plain, NULL), g_bytes_get_size (plain));
  g_auto (GStrv) lines = g_strsplit (source, "\n", -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *y = strstr (lines[i], "{\"c\":") != NULL ? strstr (lines[i], "\"y\":") : NULL;

      if (y != NULL)
        add (g_string_append_len (text, lines[i], y - lines[i]), i);
      g_string_append_printf (text, "%s\n", y != NULL ? y : lines[i]);
    }

  return g_string_free_to_bytes (text);
}

int
main (void)
{
  g_autoptr (GBytes) plain =
      tactus_test_bmson_generate (TACTUS_TEST_BIG_NOTES, TACTUS_TEST_BIG_SOUNDS);
  g_autoptr (TactusSong) song = tactus_bmson_read (plain, "big.bmson", NULL, NULL);
  const TactusChart *chart = tactus_song_get_chart (song, 0);
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  Shape shapes[] = {
    { "A bmson of 50,000 notes and 1,500 sounds", g_bytes_ref (plain) },
    { "With 3,000 pairs of velocity and pan", add_to_notes (plain, add_voicing) },
    { "With a serial number on each note", add_to_notes (plain, add_serial) },
    { "With a text of its own on each note", add_to_notes (plain, add_label) },
  };

  sound_folder = folder;
  for (guint i = 0; i < chart->sounds->len; i++)
    g_free (tactus_test_write (folder, tactus_chart_get_sound_name (chart, i), "RIFF", -1));

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    measure (&shapes[i]);

  /* Last, since freeing a whole parse scatters GSlice's lists and slows whatever follows. */
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      compare_with_parse (&shapes[i]);
      g_bytes_unref (shapes[i].bytes);
    }

  return 0;
}
