/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/targets/stepmania/tactus-ssc-private.h"
#include "model/tactus-error.h"

typedef struct
{
  TactusExport *export;
  const TactusFlat *flat;
  TactusSscNote *notes;
  TactusSscNote *latest[TACTUS_SSC_MAX_COLUMNS];

  guint n_moved;
  TactusPosition first_moved;
  double worst_shift;
} Placer;

static void
lose (const Placer *self, const TactusSscNote *note, const char *kind, const char *message)
{
  tactus_export_lose (self->export, kind, (int) self->flat->chart,
                      &tactus_flat_get_note (self->flat, note - self->notes)->placed.start, 1, "%s",
                      message);
}

/* The nearer in time, since the nearer in beats may be across a pause. */
static int
choose_row (const TactusFlat *flat, double beat, double time, double *shift)
{
  double rows = tactus_ssc_count_rows (beat);
  double early = fabs (tactus_flat_get_time (flat, floor (rows) / TACTUS_SM_BEAT_ROWS) - time);
  double late = fabs (tactus_flat_get_time (flat, ceil (rows) / TACTUS_SM_BEAT_ROWS) - time);

  if (rows != floor (rows) || early > 1e-6)
    *shift = fmax (*shift, fmin (early, late));

  return (int) (early <= late ? floor (rows) : ceil (rows));
}

static void
find_rows (Placer *self, TactusSscNote *note, const TactusFlatNote *from)
{
  double shift = -1;

  note->row = note->end_row = choose_row (self->flat, from->beat, from->time, &shift);
  if (from->is_long)
    note->end_row = choose_row (self->flat, from->end_beat, from->end_time, &shift);

  if (shift >= 0 && self->n_moved++ == 0)
    self->first_moved = from->placed.start;
  self->worst_shift = fmax (self->worst_shift, shift);
}

static void
end_at (const Placer *self, TactusSscNote *note, int row)
{
  note->end_row = MAX (row, note->row);
  if (note->end_row == note->row)
    {
      note->symbol = '1';
      lose (self, note, "hold-to-tap",
            _ ("A long note with no room for its end on a later row becomes a tap."));
    }
}

/* The end of a hold fills a cell too. */
static gboolean
make_room (Placer *self, TactusSscNote *note)
{
  TactusSscNote *before = self->latest[note->column];

  if (before != NULL && before->row >= note->row)
    {
      lose (self, note, "note-collision",
            _ ("A note falls on the row and column of another, and is left out. Any keysound goes "
               "into the music."));
      return FALSE;
    }

  if (before != NULL && before->end_row >= note->row)
    {
      end_at (self, before, note->row - 1);
      if (before->end_row > before->row)
        lose (self, before, "hold-shortened",
              _ ("A long note is shortened to end a row before the next note in its column."));
    }

  self->latest[note->column] = note;
  return TRUE;
}

static void
place_note (Placer *self, TactusSscNote *note, const TactusFlatNote *from)
{
  const TactusNote *written = &from->placed.note;

  find_rows (self, note, from);
  if (!make_room (self, note))
    {
      note->column = TACTUS_COLUMN_BACKGROUND;
      return;
    }

  note->symbol = written->kind == TACTUS_NOTE_BOMB ? 'M' : '1';
  if (from->is_long)
    {
      note->symbol = written->kind == TACTUS_NOTE_KEY ? '2' : '4';
      end_at (self, note, note->end_row);
    }

  if (tactus_note_has (written, TACTUS_TRAIT_COUNTED))
    lose (self, note, "balloon", _ ("A balloon becomes a roll, without its count."));
}

GArray *
tactus_ssc_place_notes (TactusExport *export, const TactusFlat *flat, const TactusColumnMap *map)
{
  gboolean is_taiko = export->song->family == TACTUS_FAMILY_TAIKO;
  GArray *notes =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (TactusSscNote)), flat->notes->len);
  Placer self = { .export = export, .flat = flat, .notes = (TactusSscNote *) notes->data };

  for (guint i = 0; i < notes->len; i++)
    {
      const TactusFlatNote *from = tactus_flat_get_note (flat, i);
      TactusSscNote *note = &self.notes[i];

      note->keysound = -1;
      note->column = tactus_column_map_get (map, is_taiko ? from->placed.note.kind : from->lane);
      if (note->column != TACTUS_COLUMN_BACKGROUND)
        place_note (&self, note, from);
      else if (is_taiko || from->placed.note.lane != TACTUS_LANE_BACKGROUND)
        lose (&self, note, "no-column",
              is_taiko ? _ ("A note whose kind has no column is left out.")
                       : _ ("A note whose lane has no column only sounds in the music."));
    }

  tactus_export_lose (export, "note-moved", (int) flat->chart, &self.first_moved, self.n_moved,
                      _ ("A note between StepMania’s rows, 48 to a beat, moves by up to %.1f ms."),
                      ceil (self.worst_shift * 1e4) / 10);

  return notes;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  const TactusSscNote *first = a;
  const TactusSscNote *second = b;

  return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static GArray *
list_cells (const GArray *notes)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (TactusSscNote));

  for (guint i = 0; i < notes->len; i++)
    {
      const TactusSscNote *note = &g_array_index (notes, TactusSscNote, i);
      TactusSscNote end = {
        .column = note->column, .row = note->end_row, .keysound = -1, .symbol = '3'
      };

      if (note->column == TACTUS_COLUMN_BACKGROUND)
        continue;

      g_array_append_vals (cells, note, 1);
      if (note->end_row > note->row)
        g_array_append_val (cells, end);
    }

  g_array_sort (cells, compare_cells);
  return cells;
}

/* The rows from one line to the next, in the measure that the cells from @next on begin with. */
static int
find_step (const GArray *cells, guint next, int end_row)
{
  int step = TACTUS_SM_BEAT_ROWS;

  for (; next < cells->len && g_array_index (cells, TactusSscNote, next).row < end_row; next++)
    step = (int) tactus_gcd (step, g_array_index (cells, TactusSscNote, next).row);

  /* The game's own files never have 96 lines. */
  return step == 2 ? 1 : step;
}

static void
append_row (GString *text, const GArray *cells, guint *next, int row, guint n_columns)
{
  for (int column = 0; column < (int) n_columns; column++)
    {
      const TactusSscNote *cell =
          *next < cells->len ? &g_array_index (cells, TactusSscNote, *next) : NULL;
      gboolean is_here = cell != NULL && cell->row == row && cell->column == column;

      g_string_append_c (text, is_here ? cell->symbol : '0');
      if (is_here && cell->keysound >= 0)
        g_string_append_printf (text, "[%d]", cell->keysound);
      *next += is_here;
    }

  g_string_append_c (text, '\n');
}

void
tactus_ssc_append_notes (GString *text, const GArray *notes, guint n_columns)
{
  g_autoptr (GArray) cells = list_cells (notes);
  guint next = 0;

  for (int row = 0; (row == 0 || next < cells->len) && text->len <= TACTUS_MAX_FILE_BYTES;)
    {
      int end_row = row + TACTUS_SM_MEASURE_ROWS;
      int step = find_step (cells, next, end_row);

      if (row > 0)
        g_string_append (text, ",\n");
      for (; row < end_row; row += step)
        append_row (text, cells, &next, row, n_columns);
    }
}
