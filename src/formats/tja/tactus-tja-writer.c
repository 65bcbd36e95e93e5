/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-writer-private.h"

#include <string.h>

#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-limits.h"
#include "formats/tja/tactus-tja-line.h"
#include "formats/tja/tactus-tja.h"

typedef struct
{
  GString *text;
  const char *newline;
  gboolean owes_newline; /* the line so far would swallow whatever came next */
  GArray *marks;
  TactusTjaMark place;
} Writer;

static gboolean
is_newline (char c)
{
  return c == '\n' || c == '\r';
}

static void
pay_newline (Writer *writer)
{
  if (writer->owes_newline)
    g_string_append (writer->text, writer->newline);

  writer->owes_newline = FALSE;
}

static void
mark (Writer *writer, int kind, guint index, guint length)
{
  pay_newline (writer);
  if (writer->marks == NULL)
    return;

  writer->place.kind = kind;
  writer->place.index = index;
  writer->place.length = length;
  writer->place.offset = writer->text->len;
  g_array_append_val (writer->marks, writer->place);
}

static void
write_text (Writer *writer, const char *text, gboolean is_whole_line)
{
  const char *last_line = text + strlen (text);

  if (last_line == text)
    return;

  pay_newline (writer);

  /* Two stray slashes that an edit brings together would begin a comment. */
  if (*text == '/' && writer->text->len > 0 && writer->text->str[writer->text->len - 1] == '/')
    g_string_append_c (writer->text, ' ');
  g_string_append_len (writer->text, text, last_line - text);

  while (last_line > text && !is_newline (last_line[-1]))
    last_line--;

  writer->owes_newline = *last_line != '\0' && (is_whole_line || strstr (last_line, "//") != NULL);
}

static void
begin_line (Writer *writer)
{
  gsize length = writer->text->len;

  while (length > 0
         && (writer->text->str[length - 1] == ' ' || writer->text->str[length - 1] == '\t'))
    length--;

  writer->owes_newline |= length > 0 && !is_newline (writer->text->str[length - 1]);
}

/* Symbols that begin a line with a letter would become a header's name before a colon. */
static gboolean
would_make_header (const GString *text, const char *next)
{
  gsize start = text->len;
  g_autofree char *joined = NULL;
  TactusTjaLine line;

  if (strchr (next, ':') == NULL)
    return FALSE;

  while (start > 0 && strchr ("\r\n:", text->str[start - 1]) == NULL)
    start--;
  if (start > 0 && !is_newline (text->str[start - 1]))
    return FALSE;

  joined = g_strconcat (text->str + start, next, NULL);

  return tactus_tja_line_split (joined, &line) && *line.name != '#';
}

static void
write_event (Writer *writer, const TactusEvent *event, guint index)
{
  gboolean is_command = event->kind != TACTUS_EVENT_LAYOUT;

  if (is_command ? !event->shares_line : would_make_header (writer->text, event->text))
    begin_line (writer);

  mark (writer, TACTUS_TJA_MARK_EVENT, index, 0);
  write_text (writer, event->text, is_command);
}

static guint
cell_of (TactusFraction at, guint n_cells)
{
  return at.den == (gint32) n_cells ? (guint) at.num
                                    : (guint) (((gint64) at.num * n_cells + at.den - 1) / at.den);
}

/* Writes the cells from @first to before @end, and returns the first note after them. */
static guint
write_symbols (Writer *writer, const TactusMeasure *measure, guint note, guint first, guint end)
{
  char *symbols;

  mark (writer, TACTUS_TJA_MARK_SYMBOLS, first, end - first);
  g_string_set_size (writer->text, writer->text->len + end - first);
  symbols = memset (writer->text->str + writer->text->len - (end - first), '0', end - first);

  for (; note < measure->n_notes; note++)
    {
      const TactusNote *next = &measure->notes[note];
      guint cell = cell_of (next->at, writer->place.n_cells);

      if (cell >= end)
        break;

      symbols[cell - first] = (char) (next->lower_case ? next->kind - 'A' + 'a' : next->kind);
    }

  return note;
}

static guint
count_cells (const TactusMeasure *measure)
{
  guint n_cells = tactus_measure_count_cells (measure, measure->division, G_MAXINT32);
  gboolean needs_symbols = measure->division > 0 || measure->n_notes > 0 || n_cells > 1;

  return needs_symbols && measure->form != TACTUS_MEASURE_SEAM ? n_cells : 0;
}

static void
write_measure (Writer *writer, const TactusMeasure *measure)
{
  guint n_cells = writer->place.n_cells = count_cells (measure);
  guint cell = 0;
  guint note = 0;

  for (guint i = 0; i < measure->n_events; i++)
    {
      guint event_cell = cell_of (measure->events[i].at, n_cells);

      if (event_cell > cell)
        note = write_symbols (writer, measure, note, cell, event_cell);

      cell = event_cell;
      write_event (writer, &measure->events[i], i);
    }

  if (measure->form == TACTUS_MEASURE_SEAM)
    return;

  write_symbols (writer, measure, note, cell, n_cells);
  if (measure->form == TACTUS_MEASURE_PLAIN)
    g_string_append_c (writer->text, ',');
  else if (measure->tail != NULL && would_make_header (writer->text, measure->tail))
    begin_line (writer);

  write_text (writer, measure->tail != NULL ? measure->tail : writer->newline, FALSE);
}

static void
write_fields (Writer *writer, const GPtrArray *fields)
{
  writer->place.measure = 0;

  for (guint i = 0; i < fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (fields, i);

      /* Only #START can follow the symbols of a chart that lacks its #END. */
      if (g_strcmp0 (field->name, "#START") != 0)
        begin_line (writer);

      mark (writer, TACTUS_TJA_MARK_FIELD, i, 0);
      write_text (writer, field->text, TRUE);
    }
}

static void
write_chart (Writer *writer, const TactusChart *chart)
{
  write_fields (writer, chart->fields);

  for (guint i = 0; i < tactus_chart_get_n_measures (chart); i++)
    {
      writer->place.measure = i + 1;
      write_measure (writer, tactus_chart_get_measure (chart, i));
    }

  if (chart->closing == NULL)
    return;

  writer->place.measure++;
  writer->place.n_cells = 0;
  mark (writer, TACTUS_TJA_MARK_SYMBOLS, 0, 0);
  write_text (writer, chart->closing, TRUE);
}

GString *
tactus_tja_write_text (const TactusSong *song, GArray *marks)
{
  Writer writer = { g_string_sized_new (4096), song->form.newline, FALSE, marks };

  for (; writer.place.chart < song->charts->len; writer.place.chart++)
    write_chart (&writer, tactus_song_get_chart (song, writer.place.chart));

  write_fields (&writer, song->trailer);

  return writer.text;
}

char *
tactus_tja_to_text (const TactusSong *song)
{
  return g_string_free (tactus_tja_write_text (song, NULL), FALSE);
}

GBytes *
tactus_tja_write (const TactusSong *song, guint chart, GError **error)
{
  g_autoptr (GString) text = NULL;

  if (!tactus_tja_check_limits (song, error))
    return NULL;

  text = tactus_tja_write_text (song, NULL);

  return tactus_text_encode (text->str, text->len, &song->form, error);
}
