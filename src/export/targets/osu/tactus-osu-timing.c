/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/osu/tactus-osu-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-marks.h"
#include "model/tactus-number.h"

#define SAME_MS 1e-5
#define MAX_METER 1000000

/* Of the skin's hit sounds, which in mania only stand in for keysounds. */
#define TAIKO_VOLUME 100
#define MANIA_VOLUME 20

typedef struct
{
  double time;
  const TactusFlatPoint *point; /* NULL for a bar line that the chart lists apart */
  gboolean is_bar;
  gboolean ends_pause;
} Change;

typedef struct
{
  double bpm;
  double scroll;
  gboolean is_gogo;
  gboolean is_stopped;
  gboolean begins_bar;
  gboolean shows_line;
  gboolean restarts_beat;
} Wanted;

typedef struct
{
  TactusOsuSheet *sheet;
  TactusOsuSpan span;
  double tempo_time;
  double bar_length;
  double next_line;
  gboolean is_kiai;
} Writer;

static void
add_change (GArray *changes, Change change)
{
  g_array_append_val (changes, change);
}

static GArray *
list_changes (const TactusOsuSheet *sheet)
{
  const TactusFlat *flat = sheet->flat;
  g_autoptr (GArray) lines = tactus_chart_list_lines (flat->map->chart);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Change));

  for (guint i = 0; i < flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (flat, i);
      double time = tactus_osu_sheet_get_time (sheet, point->time);

      add_change (changes,
                  (Change){ time, point, point->kind == TACTUS_POINT_MEASURE && lines == NULL });
      if ((point->kind == TACTUS_POINT_DELAY || point->kind == TACTUS_POINT_STOP)
          && point->time + point->value < TACTUS_FLAT_MAX_SECONDS)
        add_change (changes, (Change){ time + 1000 * point->value, .ends_pause = TRUE });
    }

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      double time = tactus_time_map_get_time (flat->map, g_array_index (lines, TactusPosition, i));

      if (time >= 0 && time < TACTUS_FLAT_MAX_SECONDS)
        add_change (changes, (Change){ tactus_osu_sheet_get_time (sheet, time), .is_bar = TRUE });
    }

  g_array_sort (changes, tactus_number_compare);
  return changes;
}

static double
get_least_speed (const TactusOsuSheet *sheet)
{
  return tactus_osu_sheet_is_taiko (sheet) ? TACTUS_OSU_LEAST_TAIKO_SPEED
                                           : TACTUS_OSU_LEAST_MANIA_SPEED;
}

static double
fit_beat_length (double bpm)
{
  return CLAMP (60000 / bpm, TACTUS_OSU_LEAST_BEAT_MS, TACTUS_OSU_MOST_BEAT_MS);
}

static void
report (const TactusOsuSheet *sheet, const TactusFlatPoint *point)
{
  TactusExport *export = sheet->export;
  int chart = (int) sheet->flat->chart;

  if (point->kind == TACTUS_POINT_TEMPO && fit_beat_length (point->value) != 60000 / point->value)
    tactus_export_lose (export, "tempo-range", chart, &point->position, 1,
                        _ ("Tempi are kept from 1 to 10,000 BPM. The notes keep their times."));
  else if (point->kind == TACTUS_POINT_STOP)
    tactus_export_lose (export, "stop", chart, &point->position, 1,
                        _ ("osu! has no stops, so the notes creep at 1%% of their speed instead."));
  else if (point->kind == TACTUS_POINT_SCROLL
           && (point->value2 != 0 || point->value < get_least_speed (sheet)
               || point->value > TACTUS_OSU_MOST_SPEED))
    tactus_export_lose (export, "scroll-range", chart, &point->position, 1,
                        _ ("Scrolling goes forwards only, at %g to 10 times the usual speed."),
                        get_least_speed (sheet));
}

static void
follow (Wanted *wanted, const Change *change)
{
  const TactusFlatPoint *point = change->point;

  if (change->is_bar)
    {
      wanted->begins_bar = TRUE;
      wanted->shows_line = point == NULL || point->state->bar_lines;
    }
  if (change->ends_pause)
    {
      wanted->is_stopped = FALSE;
      wanted->restarts_beat = TRUE;
    }
  if (point == NULL)
    return;

  if (point->kind == TACTUS_POINT_TEMPO)
    wanted->bpm = point->value;
  else if (point->kind == TACTUS_POINT_SCROLL)
    wanted->scroll = hypot (point->value, point->value2);
  else if (point->kind == TACTUS_POINT_GOGO)
    wanted->is_gogo = point->value != 0;
  else if (point->kind == TACTUS_POINT_STOP)
    wanted->is_stopped = TRUE;
}

static void
write_point (const Writer *self, double time, double length, guint effects)
{
  g_autofree char *time_text = tactus_number_to_string (time);
  char length_text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (self->sheet->text, "%s,%s,%.0f,1,0,%d,%d,%u\r\n", time_text,
                          g_ascii_formatd (length_text, sizeof length_text, "%.15g", length),
                          self->bar_length / self->span.beat_length,
                          tactus_osu_sheet_is_taiko (self->sheet) ? TAIKO_VOLUME : MANIA_VOLUME,
                          length > 0, effects);
}

/* A tempo point restarts the bars, so its meter is made long enough to reach the next real one. */
static gboolean
write_tempo (Writer *self, const Wanted *wanted, double time, double next_bar)
{
  double beat_length = fit_beat_length (wanted->bpm);
  double beats = next_bar > time + SAME_MS ? ceil ((next_bar - time - SAME_MS) / beat_length) : 4;
  double bar_length = CLAMP (beats, 1, MAX_METER) * beat_length;
  gboolean has_line = wanted->begins_bar && wanted->shows_line;
  gboolean is_in_step =
      has_line && fabs (time - self->next_line) < SAME_MS && bar_length == self->bar_length;

  if (beat_length == self->span.beat_length
      && (wanted->begins_bar ? is_in_step : !wanted->restarts_beat))
    {
      self->next_line += wanted->begins_bar ? self->bar_length : 0;
      return FALSE;
    }

  self->span.beat_length = beat_length;
  self->span.speed = 1;
  self->is_kiai = wanted->is_gogo;
  self->tempo_time = time;
  self->bar_length = bar_length;
  self->next_line = time + bar_length;
  write_point (self, time, beat_length,
               (wanted->is_gogo ? TACTUS_OSU_KIAI : 0) | (has_line ? 0 : TACTUS_OSU_NO_LINE));

  return TRUE;
}

/* It goes on a whole millisecond, as the notes do. */
static void
write_speed (Writer *self, const Wanted *wanted, double time)
{
  double own_length = 60000 / wanted->bpm;
  double speed = wanted->is_stopped ? 0 : wanted->scroll * (self->span.beat_length / own_length);

  speed = CLAMP (speed, get_least_speed (self->sheet), TACTUS_OSU_MOST_SPEED);
  if (speed == self->span.speed && wanted->is_gogo == self->is_kiai)
    return;

  self->span.speed = speed;
  self->is_kiai = wanted->is_gogo;
  self->span.earliest = MAX (time, self->tempo_time);
  write_point (self, self->span.earliest, -100 / speed, wanted->is_gogo ? TACTUS_OSU_KIAI : 0);
}

void
tactus_osu_write_timing (TactusOsuSheet *self)
{
  g_autoptr (GArray) array = list_changes (self);
  const Change *changes = (Change *) array->data;
  Wanted wanted = { .bpm = self->flat->bpm, .scroll = 1 };
  Writer writer = { .sheet = self };
  double end = tactus_osu_sheet_get_time (self, tactus_time_map_get_end (self->flat->map));

  for (guint i = 0, bar = 0; i < array->len;)
    {
      double time = changes[i].time;
      gboolean has_tempo;

      wanted.begins_bar = wanted.restarts_beat = FALSE;
      for (guint first = i; i < array->len && (i == first || changes[i].time < time + SAME_MS); i++)
        {
          follow (&wanted, &changes[i]);
          if (changes[i].point != NULL)
            report (self, changes[i].point);
        }

      while (bar < array->len && (bar < i || !changes[bar].is_bar))
        bar++;

      has_tempo = write_tempo (&writer, &wanted, time, bar < array->len ? changes[bar].time : end);
      if (has_tempo)
        writer.span.earliest = time;
      write_speed (&writer, &wanted,
                   has_tempo ? time
                             : MIN (rint (time), i < array->len ? changes[i].time : INFINITY));

      writer.span.time = time - SAME_MS;
      g_array_append_val (self->spans, writer.span);
    }
}
