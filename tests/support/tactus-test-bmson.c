/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-bmson.h"

#include <string.h>

#define ROWS_PER_MEASURE 16
#define NOTES_PER_ROW 4
#define N_LANES 16

/* Each of a row's notes has a quarter of the lanes, and of the sounds, to itself. */
static TactusNote
make_note (GRand *random, const TactusMode *mode, guint index, guint n_sounds)
{
  guint column = index % NOTES_PER_ROW;
  guint row = index / NOTES_PER_ROW % ROWS_PER_MEASURE;
  guint lane = column * (N_LANES / NOTES_PER_ROW) + g_rand_int_range (random, 0, NOTES_PER_ROW);
  TactusNote note = {
    .at = { (gint32) row, ROWS_PER_MEASURE },
    .kind = TACTUS_NOTE_KEY,
    .lane = (gint16) (g_rand_int_range (random, 0, 4) == 0 ? 0 : mode->lanes[lane]),
    .sound = index % MAX (n_sounds, 1),
  };

  if (note.lane != 0 && g_rand_int_range (random, 0, 10) == 0)
    note.length = TACTUS_FRACTION (1, 2 * ROWS_PER_MEASURE);

  return note;
}

GBytes *
tactus_test_bmson_generate (guint n_notes, guint n_sounds)
{
  const TactusMode *mode = tactus_mode_find ("ez2-14k");
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_autoptr (GRand) random = g_rand_new_with_seed (14);
  g_autoptr (GPtrArray) measures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);
  TactusChart *chart = tactus_bmson_new_chart (mode, "Big");

  for (guint i = 0; i < n_sounds; i++)
    {
      g_autofree char *name = g_strdup_printf ("sound%04u.wav", i);

      g_ptr_array_add (chart->sounds, tactus_field_new (name, NULL, NULL));
    }

  for (guint next = 0; next < n_notes;)
    {
      TactusEvent tempo = { { 0, 1 }, TACTUS_EVENT_BPM, .value = 150 + measures->len % 40 };
      TactusNote notes[ROWS_PER_MEASURE * NOTES_PER_ROW];
      guint count = 0;

      while (count < G_N_ELEMENTS (notes) && next < n_notes)
        notes[count++] = make_note (random, mode, next++, n_sounds);

      g_ptr_array_add (measures,
                       tactus_measure_new (notes, count, &tempo, measures->len % 16 == 15));
    }

  tactus_chart_splice (chart, 0, 0, (TactusMeasure **) measures->pdata, measures->len);
  g_ptr_array_add (song->charts, chart);

  return tactus_bmson_write (song, 0, NULL);
}

static TactusSong *
read_bytes (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  TactusSong *song = tactus_bmson_read (bytes, "test.bmson", NULL, &error);

  g_assert_no_error (error);

  return song;
}

TactusSong *
tactus_test_bmson_read (const char *format, ...)
{
  g_autoptr (GBytes) bytes = NULL;
  va_list arguments;
  char *text;

  va_start (arguments, format);
  text = g_strdelimit (g_strdup_vprintf (format, arguments), "'", '"');
  va_end (arguments);
  bytes = g_bytes_new_take (text, strlen (text));

  return read_bytes (bytes);
}

char *
tactus_test_bmson_save (const TactusSong *song)
{
  g_autoptr (GRegex) layout = g_regex_new ("\n *|(?<=\":) ", 0, 0, NULL);
  g_autoptr (GBytes) once = tactus_bmson_write (song, 0, NULL);
  g_autoptr (TactusSong) again = read_bytes (once);
  g_autoptr (GBytes) twice = tactus_bmson_write (again, 0, NULL);
  char *text = g_regex_replace_literal (layout, g_bytes_get_data (once, NULL),
                                        (gssize) g_bytes_get_size (once), 0, "", 0, NULL);

  g_assert_true (g_bytes_equal (once, twice));

  return g_strdelimit (text, "\"", '\'');
}

char *
tactus_test_bmson_remarks (const TactusSong *song, const char *rule)
{
  const GPtrArray *remarks = tactus_song_get_chart (song, 0)->remarks;
  GString *messages = g_string_new (NULL);

  for (guint i = 0; i < remarks->len; i++)
    {
      const TactusField *remark = g_ptr_array_index (remarks, i);

      if (g_str_equal (remark->name, rule))
        g_string_append_printf (messages, "%s\n", tactus_field_get_text (remark));
    }

  return g_string_free (messages, FALSE);
}
