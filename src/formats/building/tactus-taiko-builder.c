/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/building/tactus-taiko-builder.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/building/tactus-taiko-layout.h"
#include "formats/tactus-file.h"
#include "formats/tactus-remark.h"
#include "formats/tja/tactus-tja-headers.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-number.h"

#define SAME_SECONDS 1e-4
#define MAX_LEAD_IN_BEATS 16

typedef struct
{
  double time;
  double end;
  int count;
  char kind;
} Note;

struct _TactusTaikoBuilder
{
  char *origin;
  TactusTolerance tolerance;
  GPtrArray *headers; /* TactusField */
  GArray *points;
  GArray *commands; /* TactusTaikoMark */
  GArray *notes;
  guint n_dropped;
  guint n_cut;
};

TactusTaikoBuilder *
tactus_taiko_builder_new (const char *origin, TactusTolerance tolerance)
{
  TactusTaikoBuilder *self = g_new0 (TactusTaikoBuilder, 1);

  self->origin = g_strdup (origin);
  self->tolerance = tolerance;
  self->headers = tactus_fields_new ();
  self->points = g_array_new (FALSE, FALSE, sizeof (TactusTempoPoint));
  self->commands = g_array_new (FALSE, FALSE, sizeof (TactusTaikoMark));
  self->notes = g_array_new (FALSE, FALSE, sizeof (Note));

  return self;
}

void
tactus_taiko_builder_free (TactusTaikoBuilder *self)
{
  g_free (self->origin);
  g_ptr_array_unref (self->headers);
  g_array_unref (self->points);
  g_array_unref (self->commands);
  g_array_unref (self->notes);
  g_free (self);
}

void
tactus_taiko_builder_set_header (TactusTaikoBuilder *self, const char *name, const char *value)
{
  g_autoptr (GString) clean = g_string_new (value);

  g_string_replace (clean, "//", "／／", 0);
  if (*g_strstrip (g_strdelimit (clean->str, "\r\n", ' ')) != '\0')
    g_ptr_array_add (self->headers, tactus_field_new (name, NULL, clean->str));
}

void
tactus_taiko_builder_set_number (TactusTaikoBuilder *self, const char *name, double value)
{
  g_autofree char *text = tactus_number_to_string (value);

  tactus_taiko_builder_set_header (self, name, text);
}

void
tactus_taiko_builder_add_tempo (TactusTaikoBuilder *self, const TactusTempoPoint *point)
{
  g_array_append_vals (self->points, point, 1);
}

void
tactus_taiko_builder_add_scroll (TactusTaikoBuilder *self, double time, double scroll)
{
  TactusTaikoMark mark = { .time = time, .command = TACTUS_EVENT_SCROLL, .value = scroll };

  g_array_append_val (self->commands, mark);
}

void
tactus_taiko_builder_add_gogo (TactusTaikoBuilder *self, double time, gboolean is_on)
{
  TactusTaikoMark mark = { .time = time, .command = TACTUS_EVENT_GOGO_START, .value = is_on };

  g_array_append_val (self->commands, mark);
}

void
tactus_taiko_builder_add_note (TactusTaikoBuilder *self,
                               char kind,
                               double time,
                               double end,
                               int count)
{
  g_array_append_vals (self->notes, &(Note){ time, end, count, kind }, 1);
}

/* Leaves one note at each time. */
static void
sort_notes (TactusTaikoBuilder *self)
{
  Note *notes = (Note *) self->notes->data;
  guint n_kept = 0;

  g_array_sort (self->notes, tactus_number_compare);
  for (guint i = 0; i < self->notes->len; i++)
    if (n_kept == 0 || notes[i].time - notes[n_kept - 1].time > SAME_SECONDS)
      notes[n_kept++] = notes[i];

  self->n_dropped = self->notes->len - n_kept;
  g_array_set_size (self->notes, n_kept);
}

/* The chart begins with a bar, whole bars early if a note comes before the first point. */
static void
sort_points (TactusTaikoBuilder *self)
{
  double first_note = self->notes->len > 0 ? g_array_index (self->notes, Note, 0).time : INFINITY;
  TactusTempoPoint *first;
  TactusTempoPoint lead_in;
  double bar_seconds;

  if (self->points->len == 0)
    tactus_taiko_builder_add_tempo (
        self, &(TactusTempoPoint){ .bpm = tactus_families[TACTUS_FAMILY_TAIKO].default_bpm });

  g_array_sort (self->points, tactus_number_compare);
  first = &g_array_index (self->points, TactusTempoPoint, 0);
  if (first->bar_beats <= 0)
    first->bar_beats = 4;
  if (first_note >= first->time - self->tolerance.note)
    return;

  lead_in = (TactusTempoPoint){ .bpm = first->bpm,
                                .bar_beats =
                                    first->bar_beats <= MAX_LEAD_IN_BEATS ? first->bar_beats : 4 };
  bar_seconds = lead_in.bar_beats * 60 / lead_in.bpm;
  lead_in.time =
      first->time
      - ceil ((first->time - first_note - self->tolerance.note) / bar_seconds) * bar_seconds;
  g_array_prepend_val (self->points, lead_in);
}

/* Of the commands of one kind at one time, only the last counts. */
static void
list_commands (TactusTaikoBuilder *self, GArray *marks)
{
  const TactusTaikoMark *commands = (TactusTaikoMark *) self->commands->data;
  TactusTaikoMark wanted[] = { { .value = 1 }, { .value = 0 } };
  double in_force[] = { 1, 0 };

  g_array_sort (self->commands, tactus_number_compare);
  for (guint i = 0; i < self->commands->len; i++)
    {
      wanted[commands[i].command != TACTUS_EVENT_SCROLL] = commands[i];
      if (i + 1 < self->commands->len && commands[i + 1].time == commands[i].time)
        continue;

      for (guint kind = 0; kind < G_N_ELEMENTS (wanted); kind++)
        if (wanted[kind].value != in_force[kind])
          {
            in_force[kind] = wanted[kind].value;
            g_array_append_val (marks, wanted[kind]);
          }
    }
}

/* A long note that has no room, or no length, is measured in sixteenths of @bpm. */
static double
fit_end (TactusTaikoBuilder *self, const Note *note, double next, double bpm)
{
  double end = note->end > note->time + SAME_SECONDS ? note->end : note->time + 15 / bpm;

  if (end >= next - SAME_SECONDS)
    end = next - MIN (15 / bpm, (next - note->time) / 2);

  self->n_cut += end != note->end;
  return end;
}

static void
list_symbols (TactusTaikoBuilder *self, GArray *marks)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  const TactusTempoPoint *points = (TactusTempoPoint *) self->points->data;
  guint point = 0;

  for (guint i = 0; i < self->notes->len; i++)
    {
      const Note *note = &g_array_index (self->notes, Note, i);
      TactusNoteTraits traits = tactus_note_kinds[(guchar) note->kind].traits;
      TactusTaikoMark mark = { .time = note->time, .symbol = note->kind };

      g_array_append_val (marks, mark);
      if (traits & TACTUS_TRAIT_COUNTED)
        g_string_append_printf (counts, "%s%d", counts->len > 0 ? "," : "", note->count);
      if (!(traits & TACTUS_TRAIT_LONG))
        continue;

      while (point + 1 < self->points->len && points[point + 1].time <= note->time)
        point++;

      mark.symbol = TACTUS_NOTE_END;
      mark.time = fit_end (self, note, i + 1 < self->notes->len ? note[1].time : INFINITY,
                           points[point].bpm);
      g_array_append_val (marks, mark);
    }

  tactus_taiko_builder_set_header (self, "BALLOON", counts->str);
}

static void
write_headers (const TactusTaikoBuilder *self, GString *text)
{
  for (const TactusTjaHeader *header = tactus_tja_headers; header->name != NULL; header++)
    for (guint i = 0; i < self->headers->len; i++)
      {
        const TactusField *field = self->headers->pdata[i];

        if (tactus_tja_header_find (field->name) == header)
          g_string_append_printf (text, "%s%s:%s\n",
                                  g_str_equal (field->name, "COURSE") ? "\n" : "", field->name,
                                  field->text);
      }
}

static void
describe (const TactusTaikoBuilder *self, TactusChart *chart)
{
  if (self->origin != NULL)
    {
      chart->origin = tactus_field_new (self->origin, NULL, NULL);
      chart->converted = TRUE;
    }

  if (self->n_dropped > 0)
    tactus_chart_remark (chart, TACTUS_REMARK_LEFT_OUT,
                         _ ("Notes left out because another is at the same time: %u."),
                         self->n_dropped);
  if (self->n_cut > 0)
    tactus_chart_remark (
        chart, TACTUS_REMARK_CHANGED,
        _ ("Rolls and balloons whose end moved, as they reached a note or had no length: %u."),
        self->n_cut);
}

TactusSong *
tactus_taiko_builder_finish (TactusTaikoBuilder *self, GError **error)
{
  g_autoptr (GArray) marks = g_array_sized_new (FALSE, FALSE, sizeof (TactusTaikoMark), 1);
  g_autoptr (GString) text = g_string_new (NULL);
  TactusTextForm form = { .encoding = g_intern_string ("UTF-8"), .has_bom = TRUE, .newline = "\n" };
  const TactusTempoPoint *first;
  TactusSong *song;

  if (!tactus_check_note_limit (self->notes->len, error))
    return NULL;

  sort_notes (self);
  sort_points (self);
  list_commands (self, marks);
  list_symbols (self, marks);
  g_array_sort (marks, tactus_number_compare);

  first = &g_array_index (self->points, TactusTempoPoint, 0);
  tactus_taiko_builder_set_number (self, "BPM", first->bpm);
  tactus_taiko_builder_set_number (self, "OFFSET", 0 - first->time);
  write_headers (self, text);

  g_string_append (text, "\n#START\n");
  if (!tactus_taiko_lay_out (self->points, marks, self->tolerance, text, error))
    return NULL;
  g_string_append (text, "#END\n");

  song = tactus_tja_parse (text->str, &form, error);
  if (song != NULL)
    describe (self, tactus_song_edit_chart (song, 0));

  return song;
}

static gboolean
is_in_force (const TactusSong *song, const TactusField *field)
{
  const TactusTjaHeader *header = field->name != NULL ? tactus_tja_header_find (field->name) : NULL;

  return header != NULL && header->scope == TACTUS_SCOPE_SONG
         && g_strcmp0 (tactus_song_get_text (song, song->charts->len - 1, field->name),
                       tactus_field_get_text (field))
                == 0;
}

void
tactus_taiko_song_append (TactusSong *song, const TactusSong *other)
{
  if (song->charts->len == 0)
    song->form = (TactusTextForm){ other->form.encoding, other->form.has_bom, other->form.newline };

  for (guint i = 0; i < other->charts->len; i++)
    {
      TactusChart *chart = tactus_chart_copy (tactus_song_get_chart (other, i));
      GPtrArray *fields = tactus_chart_edit_fields (chart);

      for (guint f = fields->len; song->charts->len > 0 && f-- > 0;)
        if (is_in_force (song, fields->pdata[f]))
          g_ptr_array_remove_index (fields, f);

      g_ptr_array_add (song->charts, chart);
    }
}
