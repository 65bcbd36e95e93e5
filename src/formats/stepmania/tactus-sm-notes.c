/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/stepmania/tactus-sm-private.h"
#include "formats/tactus-file.h"

#define SPACES " \t\r\n"

typedef struct
{
  TactusSmChart *chart;
  int open_holds[TACTUS_MAX_COLUMNS]; /* the index of each column's note, plus 1 */
} Reader;

static gboolean
is_head (char symbol)
{
  return symbol == '2' || symbol == '4';
}

static void
read_cell (Reader *reader, const TactusSmNote *note)
{
  GArray *notes = reader->chart->notes;
  int *open = &reader->open_holds[note->column];

  if (note->symbol == '3' && *open > 0)
    {
      TactusSmNote *head = &g_array_index (notes, TactusSmNote, *open - 1);

      head->end_row = MAX (note->row, head->row);
      *open = 0;
    }
  else if (note->symbol != '3' && note->symbol != '0')
    {
      g_array_append_vals (notes, note, 1);
      if (is_head (note->symbol))
        *open = (int) notes->len;
    }
}

/* A symbol may have an attack in braces and a keysound in brackets. */
static const char *
read_suffixes (const char *c, const char *end, int *keysound)
{
  while (c < end && (*c == '[' || *c == '{'))
    {
      const char *closing = memchr (c, *c == '[' ? ']' : '}', end - c);

      if (*c == '[' && g_ascii_isdigit (c[1]))
        *keysound = (int) MIN (g_ascii_strtoull (c + 1, NULL, 10), G_MAXINT);
      c = closing != NULL ? closing + 1 : end;
    }

  return c;
}

static void
read_row (Reader *reader, const char *c, const char *end, int row)
{
  for (guint column = 0; c < end && !g_ascii_isspace (*c) && column <= TACTUS_MAX_COLUMNS; column++)
    {
      TactusSmNote note = {
        .row = row, .end_row = -1, .column = column, .keysound = -1, .symbol = g_ascii_toupper (*c)
      };

      c = read_suffixes (c + 1, end, &note.keysound);
      reader->chart->n_columns = MAX (reader->chart->n_columns, column + 1);
      if (column < TACTUS_MAX_COLUMNS)
        read_cell (reader, &note);
    }
}

static const char *
find_row_end (const char *row)
{
  return row + strcspn (row, "\r\n,&");
}

static const char *
skip_spaces (const char *c)
{
  return c + strspn (c, SPACES);
}

static gboolean
read_measure (Reader *reader, const char *start, const char *end, guint measure, GError **error)
{
  guint n_rows = 0, index = 0;

  for (const char *c = skip_spaces (start); c < end; c = skip_spaces (find_row_end (c)))
    n_rows++;

  for (const char *c = skip_spaces (start); c < end; c = skip_spaces (find_row_end (c)))
    {
      read_row (reader, c, find_row_end (c),
                (int) lround ((measure + (double) index++ / n_rows) * TACTUS_SM_MEASURE_ROWS));
      if (!tactus_check_note_limit (reader->chart->file->n_notes + reader->chart->notes->len,
                                    error))
        return FALSE;
    }

  return TRUE;
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  return ((const TactusSmNote *) a)->row - ((const TactusSmNote *) b)->row;
}

gboolean
tactus_sm_chart_read_notes (TactusSmChart *self, GError **error)
{
  const char *c = tactus_sm_tags_get (self->tags, "NOTES");
  Reader reader = { .chart = self };
  guint measure = 0;

  while (c != NULL && *c != '\0')
    {
      const char *end = c + strcspn (c, ",&");

      if (!tactus_check_measure_limit ((double) self->file->n_measures + measure, error)
          || (end > c && !read_measure (&reader, c, end, measure++, error)))
        return FALSE;

      self->n_measures = MAX (self->n_measures, measure);
      /* In a routine, the second player's notes follow. */
      if (*end == '&')
        measure = 0;
      c = end + (*end != '\0');
    }

  g_array_sort (self->notes, compare_notes);
  self->file->n_notes += self->notes->len;
  self->file->n_measures += self->n_measures;

  return TRUE;
}

typedef enum
{
  FATE_KEPT,
  FATE_ROLL,
  FATE_LIFT,
  FATE_MINE, /* from here on, the note is left out */
  FATE_FAKE,
  FATE_SKIPPED,
  FATE_ENDLESS,
  FATE_DOUBLED,
  FATE_UNKNOWN,
  N_FATES
} Fate;

static const char *const fate_texts[N_FATES] = {
  [FATE_ROLL] = N_ ("Rolls that became holds"),
  [FATE_LIFT] = N_ ("Lifts that became taps"),
  [FATE_MINE] = N_ ("Mines that were left out"),
  [FATE_FAKE] = N_ ("Fake notes that were left out"),
  [FATE_SKIPPED] =
      N_ ("Notes in warps and fake stretches, which are never played and were left out"),
  [FATE_ENDLESS] = N_ ("Holds without an end, which StepMania deletes too"),
  [FATE_DOUBLED] = N_ ("Notes that fell on another in their lane, and were left out"),
  [FATE_UNKNOWN] = N_ ("Unknown symbols, and notes beyond the last column, that were left out"),
};

static Fate
judge (const TactusSmChart *self,
       const TactusSmNote *note,
       const TactusSmRow *row,
       double last_beat)
{
  if (note->symbol == 'K')
    return FATE_KEPT;
  if (note->symbol == 'M' || note->symbol == 'F')
    return note->symbol == 'M' ? FATE_MINE : FATE_FAKE;
  if (strchr ("124L", note->symbol) == NULL || note->column >= self->n_columns)
    return FATE_UNKNOWN;
  if (is_head (note->symbol) && note->end_row < 0)
    return FATE_ENDLESS;
  if (row->is_skipped)
    return FATE_SKIPPED;
  if (row->beat == last_beat)
    return FATE_DOUBLED;
  if (note->symbol == 'L')
    return FATE_LIFT;

  return note->symbol == '4' ? FATE_ROLL : FATE_KEPT;
}

void
tactus_sm_chart_add_notes (TactusSmChart *self)
{
  int n_keysounds = (int) g_strv_length (self->file->keysounds);
  double last_beats[TACTUS_MAX_COLUMNS];
  guint counts[N_FATES] = { 0 };
  guint n_unlisted = 0;

  for (guint i = 0; i < TACTUS_MAX_COLUMNS; i++)
    last_beats[i] = -1;

  for (guint i = 0; i < self->notes->len; i++)
    {
      const TactusSmNote *note = &g_array_index (self->notes, TactusSmNote, i);
      const TactusSmRow *row = tactus_sm_chart_find_row (self, note->row);
      Fate fate = judge (self, note, row, last_beats[note->column]);
      gboolean is_listed = note->keysound >= 0 && note->keysound < n_keysounds;
      gboolean is_played = note->symbol != 'K';

      counts[fate]++;
      n_unlisted += note->keysound >= n_keysounds;
      if (fate >= FATE_MINE || !(is_played || is_listed))
        continue;

      if (is_played)
        last_beats[note->column] = row->beat;
      tactus_keys_builder_add_note (
          self->builder, row->beat,
          note->end_row >= 0 ? tactus_sm_chart_find_row (self, note->end_row)->beat : row->beat,
          is_played ? self->lanes[note->column] : TACTUS_LANE_BACKGROUND,
          tactus_keys_builder_add_sound (self->builder,
                                         is_listed ? self->file->keysounds[note->keysound] : ""));
    }

  for (guint fate = FATE_ROLL; fate < N_FATES; fate++)
    tactus_keys_builder_remark_count (
        self->builder, fate < FATE_MINE ? TACTUS_REMARK_CHANGED : TACTUS_REMARK_LEFT_OUT,
        _ (fate_texts[fate]), counts[fate]);
  tactus_keys_builder_remark_count (
      self->builder, TACTUS_REMARK_CHANGED,
      _ ("Notes that are silent, since #KEYSOUNDS lacks their number"), n_unlisted);
}
