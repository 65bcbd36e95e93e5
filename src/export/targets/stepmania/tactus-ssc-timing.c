/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/targets/stepmania/tactus-ssc-private.h"
#include "model/tactus-number.h"

#define SAME_ROW 1e-5
#define MAX_SIGNATURE 1000

typedef enum
{
  LIST_BPMS,
  LIST_STOPS,
  LIST_DELAYS,
  LIST_SIGNATURES,
  LIST_SCROLLS,
  N_LISTS
} List;

static const char *const list_tags[N_LISTS] = { "BPMS", "STOPS", "DELAYS", "TIMESIGNATURES",
                                                "SCROLLS" };

typedef struct
{
  double row;
  double value;
  double value2; /* of a time signature */
} Entry;

typedef struct
{
  TactusExport *export;
  int chart;
  GArray *lists[N_LISTS];
  double bpm;
  double split_row;  /* the last that a tempo changed after the start of */
  double split_pace; /* its mean of 1 / BPM */
} Timing;

double
tactus_ssc_count_rows (double beat)
{
  double rows = beat * TACTUS_SM_BEAT_ROWS;

  return fabs (rows - round (rows)) < SAME_ROW ? round (rows) : rows;
}

static Entry *
get_last (GArray *list)
{
  return list->len > 0 ? &g_array_index (list, Entry, list->len - 1) : NULL;
}

/* The value holds from its row on, whatever was said about those. */
static void
set_from (GArray *list, Entry entry)
{
  while (list->len > 0 && get_last (list)->row >= entry.row)
    g_array_set_size (list, list->len - 1);

  if (list->len == 0 || get_last (list)->value != entry.value
      || get_last (list)->value2 != entry.value2)
    g_array_append_val (list, entry);
}

static void
add_pause (GArray *list, double row, double seconds)
{
  if (list->len > 0 && get_last (list)->row == row)
    get_last (list)->value += seconds;
  else
    g_array_append_vals (list, &(Entry){ row, seconds }, 1);
}

/* Rounding a change to a row would shift the rest of the song. The row that it splits gets the mean
 * tempo instead. */
static void
add_tempo (Timing *self, double rows, double bpm)
{
  double row = floor (rows);

  if (rows > row)
    {
      if (row != self->split_row)
        self->split_pace = 1 / self->bpm;
      self->split_row = row;
      self->split_pace += (row + 1 - rows) * (1 / bpm - 1 / self->bpm);
      set_from (self->lists[LIST_BPMS], (Entry){ row, 1 / self->split_pace });
    }

  set_from (self->lists[LIST_BPMS], (Entry){ ceil (rows), bpm });
  self->bpm = bpm;
}

static gboolean
is_plain_term (double term)
{
  return term >= 1 && term <= MAX_SIGNATURE && term == floor (term);
}

static void
add_measure (Timing *self, double rows, const TactusFlatPoint *point)
{
  Entry entry = { round (rows), point->state->numerator, point->state->denominator };

  if (is_plain_term (entry.value) && is_plain_term (entry.value2))
    set_from (self->lists[LIST_SIGNATURES], entry);
  else
    tactus_export_lose (self->export, "bar-lines", self->chart, &point->position, 1,
                        _ ("StepMania has no such time signature. The notes keep their times."));

  if (!point->state->bar_lines)
    tactus_export_lose (self->export, "bar-lines", self->chart, &point->position, 1,
                        _ ("StepMania cannot hide a bar line."));
}

static void
add_point (Timing *self, const TactusFlatPoint *point)
{
  double rows = tactus_ssc_count_rows (point->beat);

  if (point->kind == TACTUS_POINT_TEMPO)
    add_tempo (self, rows, point->value);
  else if (point->kind == TACTUS_POINT_STOP)
    add_pause (self->lists[LIST_STOPS], floor (rows), point->value);
  else if (point->kind == TACTUS_POINT_DELAY)
    add_pause (self->lists[LIST_DELAYS], ceil (rows), point->value);
  else if (point->kind == TACTUS_POINT_SCROLL)
    set_from (self->lists[LIST_SCROLLS], (Entry){ round (rows), point->value });
  else if (point->kind == TACTUS_POINT_MEASURE)
    add_measure (self, rows, point);
}

static void
report_point (const Timing *self, const TactusFlatPoint *point)
{
  double rows = tactus_ssc_count_rows (point->beat);

  if (point->kind == TACTUS_POINT_GOGO)
    tactus_export_lose (self->export, "gogo", self->chart, &point->position, point->value != 0,
                        _ ("StepMania has no Go-Go time."));
  else if (point->kind != TACTUS_POINT_MEASURE && rows != floor (rows))
    tactus_export_lose (self->export, "timing-moved", self->chart, &point->position, 1,
                        _ ("A tempo change, pause or scroll speed between StepMania’s rows moves "
                           "to one. Later notes keep their times."));

  if (point->kind == TACTUS_POINT_SCROLL && point->value2 != 0)
    tactus_export_lose (self->export, "complex-scroll", self->chart, &point->position, 1,
                        _ ("Notes cannot scroll sideways in StepMania."));
}

static void
append_number (GString *text, const char *before, double number)
{
  g_autofree char *digits = tactus_number_to_string (number);

  g_string_append_printf (text, "%s%s", before, digits);
}

static void
append_list (GString *text, List list, const GArray *entries)
{
  g_string_append_printf (text, "#%s:", list_tags[list]);
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      append_number (text, i > 0 ? "," : "", entry->row / TACTUS_SM_BEAT_ROWS);
      append_number (text, "=", entry->value);
      if (list == LIST_SIGNATURES)
        append_number (text, "=", entry->value2);
    }
  g_string_append (text, ";\n");
}

char *
tactus_ssc_dup_timing (TactusExport *export, const TactusFlat *flat)
{
  Timing self = { .export = export, .chart = (int) flat->chart, .bpm = flat->bpm, .split_row = -1 };
  GString *text = g_string_new (NULL);

  for (List list = 0; list < N_LISTS; list++)
    self.lists[list] = g_array_new (FALSE, FALSE, sizeof (Entry));
  set_from (self.lists[LIST_SIGNATURES], (Entry){ 0, 4, 4 });
  set_from (self.lists[LIST_SCROLLS], (Entry){ 0, 1 });

  for (guint i = 0; i < flat->points->len; i++)
    {
      add_point (&self, tactus_flat_get_point (flat, i));
      report_point (&self, tactus_flat_get_point (flat, i));
    }

  /* OutFox has misread empty lists. */
  for (List list = 0; list < N_LISTS; list++)
    {
      if (self.lists[list]->len > 0)
        append_list (text, list, self.lists[list]);
      g_array_unref (self.lists[list]);
    }

  return g_string_free (text, FALSE);
}
