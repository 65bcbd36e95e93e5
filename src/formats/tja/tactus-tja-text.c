/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-text.h"

#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-writer-private.h"
#include "model/tactus-sorted.h"

struct _TactusTjaText
{
  GString *text;
  GArray *marks;
  GArray *line_starts;
  guint n_charts;
};

TactusTjaText *
tactus_tja_text_new (const TactusSong *song)
{
  TactusTjaText *self = g_new0 (TactusTjaText, 1);

  self->marks = g_array_new (FALSE, FALSE, sizeof (TactusTjaMark));
  self->line_starts = g_array_new (FALSE, FALSE, sizeof (gsize));
  self->text = tactus_tja_write_text (song, self->marks);
  self->n_charts = song->charts->len;

  for (const char *line = self->text->str; *line != '\0'; line = tactus_text_next_line (line))
    {
      gsize offset = line - self->text->str;

      g_array_append_val (self->line_starts, offset);
    }

  return self;
}

void
tactus_tja_text_free (TactusTjaText *self)
{
  g_string_free (self->text, TRUE);
  g_array_unref (self->marks);
  g_array_unref (self->line_starts);
  g_free (self);
}

const char *
tactus_tja_text_get (const TactusTjaText *self)
{
  return self->text->str;
}

static gboolean
is_in_earlier_measure (gconstpointer element, gconstpointer key)
{
  const TactusTjaMark *mark = element;
  const TactusTjaMark *wanted = key;

  return mark->chart != wanted->chart ? mark->chart < wanted->chart
                                      : mark->measure < wanted->measure;
}

static gsize
find (const TactusTjaText *self, const TactusTjaMark *wanted, TactusFraction at)
{
  guint first = tactus_array_bisect (self->marks, is_in_earlier_measure, wanted);

  for (guint i = first; i < self->marks->len; i++)
    {
      const TactusTjaMark *mark = &g_array_index (self->marks, TactusTjaMark, i);
      guint cell = (guint) ((gint64) at.num * mark->n_cells / at.den);

      if (is_in_earlier_measure (wanted, mark))
        break;
      if (mark->kind != wanted->kind)
        continue;

      if (mark->kind != TACTUS_TJA_MARK_SYMBOLS && mark->index == wanted->index)
        return mark->offset;
      if (mark->kind == TACTUS_TJA_MARK_SYMBOLS
          && (cell < mark->index + mark->length || mark->index + mark->length == mark->n_cells))
        return mark->offset + cell - mark->index;
    }

  if (first == self->marks->len
      || g_array_index (self->marks, TactusTjaMark, first).chart != wanted->chart)
    first--;

  return first < self->marks->len ? g_array_index (self->marks, TactusTjaMark, first).offset : 0;
}

gsize
tactus_tja_text_find_field (const TactusTjaText *self, guint chart, guint field)
{
  return find (self, &(TactusTjaMark){ TACTUS_TJA_MARK_FIELD, chart, 0, field },
               TACTUS_FRACTION (0, 1));
}

gsize
tactus_tja_text_find_event (const TactusTjaText *self, guint chart, guint measure, guint event)
{
  return find (self, &(TactusTjaMark){ TACTUS_TJA_MARK_EVENT, chart, measure + 1, event },
               TACTUS_FRACTION (0, 1));
}

gsize
tactus_tja_text_find_position (const TactusTjaText *self, guint chart, TactusPosition position)
{
  return find (self, &(TactusTjaMark){ TACTUS_TJA_MARK_SYMBOLS, chart, position.measure + 1 },
               position.at);
}

static gboolean
mark_is_not_after (gconstpointer mark, gconstpointer offset)
{
  return ((const TactusTjaMark *) mark)->offset <= *(const gsize *) offset;
}

gboolean
tactus_tja_text_locate (const TactusTjaText *self,
                        gsize offset,
                        guint *chart,
                        TactusPosition *position)
{
  guint count = tactus_array_bisect (self->marks, mark_is_not_after, &offset);
  const TactusTjaMark *mark =
      count > 0 ? &g_array_index (self->marks, TactusTjaMark, count - 1) : NULL;
  const TactusTjaMark *end = (const TactusTjaMark *) self->marks->data + self->marks->len;
  guint cell;

  *chart = mark != NULL ? MIN (mark->chart, self->n_charts - 1) : 0;
  if (mark == NULL || mark->measure == 0)
    return FALSE;

  /* A command belongs to the symbols after it. */
  while (mark->kind == TACTUS_TJA_MARK_EVENT && mark + 1 < end && mark[1].measure != 0)
    mark++;

  cell =
      mark->kind == TACTUS_TJA_MARK_SYMBOLS
          ? mark->index + MIN (MAX (offset, mark->offset) - mark->offset, MAX (mark->length, 1) - 1)
          : 0;
  *position = (TactusPosition){
    mark->measure - 1, tactus_fraction_new (MIN (cell, MAX (mark->n_cells, 1) - 1), mark->n_cells)
  };

  return TRUE;
}

static gboolean
line_is_not_after (gconstpointer start, gconstpointer offset)
{
  return *(const gsize *) start <= *(const gsize *) offset;
}

guint
tactus_tja_text_get_line (const TactusTjaText *self, gsize offset)
{
  return MAX (tactus_array_bisect (self->line_starts, line_is_not_after, &offset), 1);
}
