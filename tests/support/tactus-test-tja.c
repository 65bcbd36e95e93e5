/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-tja.h"

#include <string.h>

#include "model/tactus-note-iter.h"

TactusSong *
tactus_test_tja_read (const char *bytes, gssize length)
{
  g_autoptr (GBytes) original = g_bytes_new (bytes, length < 0 ? strlen (bytes) : (gsize) length);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = NULL;
  TactusSong *song = tactus_tja_read (original, "test.tja", NULL, &error);

  g_assert_no_error (error);
  saved = tactus_tja_write (song, 0, &error);
  g_assert_no_error (error);

  if (!g_bytes_equal (saved, original))
    g_error ("Saving changed “%s”",
             g_strescape (g_strndup (bytes, g_bytes_get_size (original)), NULL));

  return song;
}

TactusSong *
tactus_test_tja_read_chart (const char *measures)
{
  g_autofree char *text = g_strconcat ("#START\n", measures, "#END\n", NULL);

  return tactus_test_tja_read (text, -1);
}

char *
tactus_test_tja_repeat (const char *head, const char *body, guint n_times)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < n_times; i++)
    g_string_append (text, body);

  return g_string_free (g_string_append (text, "#END\n"), FALSE);
}

static void
append_time (GString *text, char mark, const TactusTimeMap *map, TactusPosition position)
{
  char time[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (time, sizeof time, "%.6g", tactus_time_map_get_audio_time (map, position));
  g_string_append_printf (text, "%c%s", mark, time);
}

char *
tactus_test_list_notes (const TactusSong *song, guint chart, guint path)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  GString *text = g_string_new (NULL);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, path);
  while (tactus_note_iter_next (&iter, &placed))
    {
      if (placed.note.kind == TACTUS_NOTE_KEY)
        g_string_append_printf (text, " %d", placed.note.lane);
      else
        g_string_append_printf (text, " %c", placed.note.kind);

      append_time (text, '@', map, placed.start);
      if (placed.ending != TACTUS_ENDING_NONE)
        append_time (text, '-', map, placed.end);
      if (tactus_note_has (&placed.note, TACTUS_TRAIT_COUNTED))
        g_string_append_printf (text, "x%d", tactus_note_get_count (&placed.note));
    }

  return g_strchug (g_string_free (text, FALSE));
}
