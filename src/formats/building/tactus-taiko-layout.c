/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/building/tactus-taiko-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/tactus-file.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define HAIR 1e-7
#define FINEST_DIVISION 65536
#define MAX_BAR_BEATS 64

typedef struct
{
  double beat;
  double length;
  gboolean hides_line;
} Bars;

typedef struct
{
  TactusTolerance tolerance;
  const TactusTaikoMark *waiting; /* the marks that have no beat yet */
  const TactusTaikoMark *waiting_end;
  GArray *marks; /* those that have, with the changes of tempo and the delays */
  GArray *bars;
  double time; /* as the chart has it, at beat */
  double beat;
  double last_symbol;

  GString *text;
  guint n_written;
  guint n_measures;
  double bar_length;
  gboolean hides_lines;
} Layout;

/* Places are sums of thirds and of powers of two, unless a bar has some other length. */
static guint
find_division (double beats)
{
  guint division = 1;

  while (division < 3 * FINEST_DIVISION
         && fabs (beats * division - rint (beats * division)) >= HAIR * division)
    if (division < 1024)
      division++;
    else
      division += division / (division % 3 == 0 ? 3 : 2);

  return division;
}

static void
add_command (Layout *self, TactusEventKind command, double value)
{
  TactusTaikoMark mark = { .command = command, .value = value, .beat = self->beat, .division = 1 };

  g_array_append_val (self->marks, mark);
}

/* The beats up to the next point, which lies @beats on. What that leaves out is a delay. */
static double
fit_length (const Layout *self, double beats, double rate, const TactusTaikoMark *end)
{
  double reach = self->tolerance.tempo * rate;
  double last = -1;
  double division = 4;

  for (const TactusTaikoMark *mark = self->waiting; mark < end; mark++)
    if (mark->symbol != 0)
      last = MAX ((mark->time - self->time) * rate, 0);

  if (tactus_snap_simply (&beats, MAX (beats - reach, last + HAIR), beats + reach) != 0)
    return MAX (beats, 0);

  while (floor (beats * division + HAIR) / division <= last + HAIR && division < FINEST_DIVISION)
    division *= 2;

  return MAX (floor (beats * division + HAIR) / division, 0);
}

static void
place_mark (Layout *self, TactusTaikoMark mark, double rate, double length)
{
  double reach = self->tolerance.note * rate;
  double exact = (mark.time - self->time) * rate;
  double beat = CLAMP (exact, 0, length);
  double least = MAX (MIN (exact - reach, beat - reach / 8), 0);
  double most = MIN (MAX (exact + reach, beat + reach / 8), length - HAIR);

  if (mark.symbol != 0)
    least = MAX (least, self->last_symbol - self->beat + HAIR);

  mark.division = tactus_snap_simply (&beat, least, most);
  mark.beat = self->beat + beat;
  mark.least = mark.division != 0 ? mark.beat : self->beat + least;
  mark.most = mark.division != 0 ? mark.beat : self->beat + most;
  if (mark.symbol != 0)
    self->last_symbol = mark.beat = MAX (mark.beat, mark.least);

  g_array_append_val (self->marks, mark);
}

/* @next is NULL for the last. */
static void
place_section (Layout *self, const TactusTempoPoint *point, const TactusTempoPoint *next)
{
  double rate = point->bpm / 60;
  double until = next != NULL ? next->time : INFINITY;
  const TactusTaikoMark *end = self->waiting;
  double length = INFINITY;

  while (end < self->waiting_end
         && end->time < until - (self->tolerance.note - self->tolerance.tempo))
    end++;

  if (next != NULL)
    length = fit_length (self, (until - next->delay - self->time) * rate, rate, end);
  if (point->bar_beats > 0)
    g_array_append_vals (self->bars, &(Bars){ self->beat, point->bar_beats, point->hides_line }, 1);

  for (; self->waiting < end; self->waiting++)
    place_mark (self, *self->waiting, rate, length);

  if (next == NULL)
    return;

  self->beat += length;
  self->time += length / rate;
  if (until - self->time > self->tolerance.tempo)
    {
      add_command (self, TACTUS_EVENT_DELAY, until - self->time);
      self->time = until;
    }
  if (next->bpm != point->bpm)
    add_command (self, TACTUS_EVENT_BPM, next->bpm);
}

/* A command must not pass a symbol, in either direction. */
static void
order_commands (GArray *marks)
{
  double bound = -INFINITY;

  for (guint i = 0; i < marks->len; i++)
    {
      TactusTaikoMark *mark = &g_array_index (marks, TactusTaikoMark, i);

      bound = mark->beat = MAX (mark->beat, bound);
    }
}

static double
find_cell (const TactusTaikoMark *mark, double start, double division, double taken)
{
  double cell = rint ((mark->beat - start) * division);

  return MAX (MAX (cell, ceil ((mark->least - start - HAIR / 4) * division)), taken + 1);
}

static gboolean
symbols_fit (const TactusTaikoMark *marks, guint n_marks, const Bars *bar, double division)
{
  double cell = -1;

  for (guint i = 0; i < n_marks; i++)
    if (marks[i].symbol != 0)
      {
        cell = find_cell (&marks[i], bar->beat, division, cell);
        if (cell >= rint (bar->length * division)
            || bar->beat + cell / division > marks[i].most + HAIR / 4)
          return FALSE;
      }

  return TRUE;
}

/* The parts to a beat. */
static double
choose_division (const TactusTaikoMark *marks, guint n_marks, const Bars *bar)
{
  gint64 step = find_division (bar->length);
  gint64 division;

  for (guint i = 0; i < n_marks; i++)
    if (marks[i].division != 0)
      step = MIN (tactus_lcm (step, find_division (marks[i].beat - bar->beat)), G_MAXINT32);

  for (division = step; division < FINEST_DIVISION; division += step)
    if (symbols_fit (marks, n_marks, bar, (double) division))
      break;

  return (double) division;
}

static void
write_command (GString *text, const char *name, const char *value)
{
  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');

  g_string_append_printf (text, "#%s%s%s\n", name, *value != '\0' ? " " : "", value);
}

static void
write_mark_command (GString *text, const TactusTaikoMark *mark)
{
  g_autofree char *value = tactus_number_to_string (mark->value);

  if (mark->command == TACTUS_EVENT_BPM)
    write_command (text, "BPMCHANGE", value);
  else if (mark->command == TACTUS_EVENT_DELAY)
    write_command (text, "DELAY", value);
  else if (mark->command == TACTUS_EVENT_SCROLL)
    write_command (text, "SCROLL", value);
  else
    write_command (text, mark->value != 0 ? "GOGOSTART" : "GOGOEND", "");
}

static void
write_opening (Layout *self, const Bars *bar)
{
  if (fabs (bar->length - self->bar_length) > HAIR)
    {
      guint division = find_division (bar->length);
      g_autofree char *signature =
          g_strdup_printf ("%.0f/%u", rint (bar->length * division), 4 * division);

      write_command (self->text, "MEASURE", signature);
    }
  if (bar->hides_line != self->hides_lines)
    write_command (self->text, bar->hides_line ? "BARLINEOFF" : "BARLINEON", "");

  self->bar_length = bar->length;
  self->hides_lines = bar->hides_line;
}

static void
write_rests (GString *text, double *n_cells, double until)
{
  for (; *n_cells < until; ++*n_cells)
    g_string_append_c (text, '0');
}

static gboolean
write_measure (Layout *self, const Bars *bar, GError **error)
{
  const TactusTaikoMark *marks = (TactusTaikoMark *) self->marks->data + self->n_written;
  guint n_marks = 0;
  double division, length, n_cells = 0;

  while (self->n_written + n_marks < self->marks->len
         && marks[n_marks].beat < bar->beat + bar->length - HAIR / 2)
    n_marks++;

  division = choose_division (marks, n_marks, bar);
  length = n_marks > 0 ? rint (bar->length * division) : 1;
  if (length > TACTUS_TJA_MAX_CELLS || self->text->len > TACTUS_MAX_FILE_BYTES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("the notes need finer measures than a TJA file can hold"));

  write_opening (self, bar);
  for (guint i = 0; i < n_marks; i++)
    if (marks[i].symbol != 0)
      {
        write_rests (self->text, &n_cells, find_cell (&marks[i], bar->beat, division, n_cells - 1));
        g_string_append_c (self->text, marks[i].symbol);
        n_cells++;
      }
    else
      {
        write_rests (self->text, &n_cells, floor ((marks[i].beat - bar->beat + HAIR) * division));
        write_mark_command (self->text, &marks[i]);
      }

  write_rests (self->text, &n_cells, length);
  g_string_append (self->text, ",\n");
  self->n_written += n_marks;

  return TRUE;
}

/* Where a run of bars ends. The last one ends with the bar that holds the last mark. */
static double
find_end (const Layout *self, guint index)
{
  const Bars *bars = &g_array_index (self->bars, Bars, index);
  double length = bars->length <= MAX_BAR_BEATS ? bars->length : 4;
  double last = self->marks->len > 0
                    ? g_array_index (self->marks, TactusTaikoMark, self->marks->len - 1).beat
                    : 0;

  if (index + 1 < self->bars->len)
    return bars[1].beat;

  return bars->beat + (floor ((MAX (last - bars->beat, 0) + HAIR) / length) + 1) * length;
}

/* A bar that is very long, which is a way to do without lines, becomes measures that have none. */
static gboolean
write_bar (Layout *self, Bars bar, GError **error)
{
  double end = bar.beat + bar.length;

  for (gboolean is_long = bar.length > MAX_BAR_BEATS; bar.beat < end - HAIR; bar.beat += bar.length)
    {
      bar.length = is_long ? MIN (4, end - bar.beat) : bar.length;
      if (!tactus_check_measure_limit (self->n_measures++, error)
          || !write_measure (self, &bar, error))
        return FALSE;
      bar.hides_line = TRUE;
    }

  return TRUE;
}

static gboolean
write_measures (Layout *self, GError **error)
{

  for (guint i = 0; i < self->bars->len; i++)
    {
      const Bars *bars = &g_array_index (self->bars, Bars, i);
      double end = find_end (self, i);
      Bars bar = *bars;

      if (!tactus_check_measure_limit ((end - bars->beat) / bars->length, error))
        return FALSE;

      for (guint n = 1; bar.beat < end - HAIR; n++)
        {
          bar.length = MIN (bars->length, end - bar.beat);
          if (!write_bar (self, bar, error))
            return FALSE;
          bar = (Bars){ .beat = bars->beat + n * bars->length };
        }
    }

  return TRUE;
}

gboolean
tactus_taiko_lay_out (const GArray *points,
                      const GArray *marks,
                      TactusTolerance tolerance,
                      GString *text,
                      GError **error)
{
  const TactusTempoPoint *first = &g_array_index (points, TactusTempoPoint, 0);
  g_autoptr (GArray) placed = g_array_sized_new (FALSE, FALSE, sizeof (TactusTaikoMark), 1);
  g_autoptr (GArray) bars = g_array_new (FALSE, FALSE, sizeof (Bars));
  Layout self = { .tolerance = tolerance,
                  .waiting = (TactusTaikoMark *) marks->data,
                  .waiting_end = (TactusTaikoMark *) marks->data + marks->len,
                  .marks = placed,
                  .bars = bars,
                  .time = first->time,
                  .last_symbol = -1,
                  .text = text,
                  .bar_length = 4 };

  for (guint i = 0; i < points->len; i++)
    place_section (&self, first + i, i + 1 < points->len ? first + i + 1 : NULL);

  order_commands (placed);

  return write_measures (&self, error);
}
