/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/osu/tactus-osu-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-number.h"
#include "model/tactus-sorted.h"

/* osu! refuses a longer path, so a longer roll goes back and forth. */
#define MAX_SLIDER_LENGTH 100000
#define MAX_SINGLE_STAGE 10

/* Rounding must not take a note to before the tempo and speed that it has. */
static gint64
round_start (const TactusOsuSheet *self, double seconds)
{
  double time = tactus_osu_sheet_get_time (self, seconds);
  const TactusOsuSpan *span = TACTUS_IN_FORCE (self->spans, TactusOsuSpan, time, time);

  return llround (span->time <= time ? MAX (rint (time), ceil (span->earliest - 1e-9)) : time);
}

static gint64
round_end (const TactusOsuSheet *self, const TactusFlatNote *note)
{
  return MAX (llround (tactus_osu_sheet_get_time (self, note->end_time)),
              round_start (self, note->time) + 1);
}

static void
write_object (TactusOsuSheet *self, int x, const TactusFlatNote *note, int type, int hit_sound)
{
  g_string_append_printf (self->text, "%d,192,%" G_GINT64_FORMAT ",%d,%d,", x,
                          round_start (self, note->time), type, hit_sound);
}

static void
write_roll (TactusOsuSheet *self, const TactusFlatNote *note, int hit_sound)
{
  double start = (double) round_start (self, note->time);
  const TactusOsuSpan *span = TACTUS_IN_FORCE (self->spans, TactusOsuSpan, time,
                                               tactus_osu_sheet_get_time (self, note->time));
  double duration = MAX (tactus_osu_sheet_get_time (self, note->end_time) - start, 1);
  double length = duration / span->beat_length * 100 * TACTUS_OSU_MULTIPLIER * span->speed;
  double n_slides = ceil (length / MAX_SLIDER_LENGTH);
  g_autofree char *text = tactus_number_to_string (length / n_slides);

  write_object (self, TACTUS_OSU_WIDTH / 2, note, TACTUS_OSU_SLIDER, hit_sound);
  g_string_append_printf (self->text, "L|400:192,%.0f,%s\r\n", n_slides, text);
}

static void
write_balloon (TactusOsuSheet *self, const TactusFlatNote *note)
{
  double seconds = (double) (round_end (self, note) - round_start (self, note->time)) / 1000;

  write_object (self, TACTUS_OSU_WIDTH / 2, note, TACTUS_OSU_SPINNER, 0);
  g_string_append_printf (self->text, "%" G_GINT64_FORMAT ",0:0:0:0:\r\n", round_end (self, note));
  tactus_export_lose (self->export, "balloon-count", (int) self->flat->chart, &note->placed.start,
                      tactus_osu_count_spinner_hits (seconds, self->difficulty)
                          != tactus_note_get_count (&note->placed.note),
                      _ ("Balloons become spinners, whose hits osu! works out from their length."));
}

static void
report_kind (const TactusOsuSheet *self, const TactusFlatNote *note)
{
  const TactusNote *written = &note->placed.note;
  const char *name = _ (tactus_note_kinds[written->kind].name);

  if (!tactus_note_has (written, TACTUS_TRAIT_HIT | TACTUS_TRAIT_LONG))
    tactus_export_lose (self->export, "note-left-out", (int) self->flat->chart, &note->placed.start,
                        1, _ ("osu! has no “%s” notes, so they are left out."), name);
  else if (written->kind > TACTUS_NOTE_BALLOON)
    tactus_export_lose (self->export, "note-kind", (int) self->flat->chart, &note->placed.start, 1,
                        _ ("“%s” notes become the plain kind that is most like them."), name);
}

void
tactus_osu_write_taiko (TactusOsuSheet *self)
{
  for (guint i = 0; i < self->flat->notes->len; i++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (self->flat, i);
      const TactusNote *written = &note->placed.note;
      int finish = tactus_note_has (written, TACTUS_TRAIT_BIG) ? TACTUS_OSU_FINISH : 0;

      report_kind (self, note);
      if (tactus_note_has (written, TACTUS_TRAIT_COUNTED))
        write_balloon (self, note);
      else if (tactus_note_has (written, TACTUS_TRAIT_LONG))
        write_roll (self, note, finish);
      else if (tactus_note_has (written, TACTUS_TRAIT_HIT))
        {
          write_object (self, TACTUS_OSU_WIDTH / 2, note, TACTUS_OSU_CIRCLE,
                        finish
                            | (tactus_note_has (written, TACTUS_TRAIT_DON) ? 0 : TACTUS_OSU_CLAP));
          g_string_append (self->text, "0:0:0:0:\r\n");
        }
    }
}

void
tactus_osu_choose_columns (TactusOsuSheet *self)
{
  gboolean is_used[TACTUS_OSU_MAX_COLUMNS] = { FALSE };
  guint n_used = 0;

  for (guint i = 0; i < self->lanes->sources->len; i++)
    {
      int column = g_array_index (self->lanes->sources, TactusLaneSource, i).column;

      if (column != TACTUS_COLUMN_BACKGROUND)
        is_used[column] = TRUE;
    }

  for (guint i = 0; i < TACTUS_OSU_MAX_COLUMNS; i++)
    self->columns[i] = is_used[i] ? (int) n_used++ : TACTUS_COLUMN_BACKGROUND;

  self->n_columns = MAX (n_used, 1);
  if (n_used <= MAX_SINGLE_STAGE || n_used % 2 == 0)
    return;

  /* Two stages of one size, with the spare column where they meet. */
  self->n_columns++;
  for (guint i = 0; i < TACTUS_OSU_MAX_COLUMNS; i++)
    self->columns[i] += self->columns[i] > (int) n_used / 2;

  tactus_export_lose (
      self->export, "empty-column", (int) self->flat->chart, NULL, 1,
      _ ("osu!mania cannot play %u columns, so an empty one is added in the middle."), n_used);
}

static int
find_column (const TactusOsuSheet *self, const TactusFlatNote *note)
{
  int column = tactus_column_map_get (self->lanes, note->lane);

  return column != TACTUS_COLUMN_BACKGROUND ? self->columns[column] : column;
}

/* For each note, when the next one of its column starts. */
static gint64 *
list_next_starts (const TactusOsuSheet *self)
{
  gint64 *next_starts = g_new (gint64, self->flat->notes->len + 1);
  gint64 starts[TACTUS_OSU_MAX_COLUMNS], later[TACTUS_OSU_MAX_COLUMNS];

  for (guint i = 0; i < TACTUS_OSU_MAX_COLUMNS; i++)
    starts[i] = later[i] = G_MAXINT64;

  for (guint i = self->flat->notes->len; i-- > 0;)
    {
      const TactusFlatNote *note = tactus_flat_get_note (self->flat, i);
      gint64 start = round_start (self, note->time);
      int column = find_column (self, note);

      if (column != TACTUS_COLUMN_BACKGROUND && start != starts[column])
        {
          later[column] = starts[column];
          starts[column] = start;
        }
      next_starts[i] = column != TACTUS_COLUMN_BACKGROUND ? later[column] : G_MAXINT64;
    }

  return next_starts;
}

static void
write_key (TactusOsuSheet *self, const TactusFlatNote *note, int column, gint64 next_start)
{
  static const TactusAudioStyle style = { .copies = TACTUS_AUDIO_WAV | TACTUS_AUDIO_OGG,
                                          .container = TACTUS_AUDIO_WAV,
                                          .bakes_voicing = TRUE };
  const char *sound = tactus_export_add_note_sound (self->export, self->flat, note, &style);
  gint64 end = MIN (round_end (self, note), next_start - 1);
  gboolean is_hold = note->is_long && end > round_start (self, note->time);

  write_object (self, (int) ((column + 0.5) * TACTUS_OSU_WIDTH / self->n_columns), note,
                is_hold ? TACTUS_OSU_HOLD : TACTUS_OSU_CIRCLE, 0);
  if (is_hold)
    g_string_append_printf (self->text, "%" G_GINT64_FORMAT ":", end);
  g_string_append_printf (self->text, "0:0:0:%d:%s\r\n", sound != NULL ? 100 : 0,
                          sound != NULL ? sound : "");

  tactus_export_lose (self->export, "hold-cut", (int) self->flat->chart, &note->placed.start,
                      note->is_long && end != round_end (self, note),
                      _ ("Holds that reach the next note of their column end just before it."));
}

void
tactus_osu_write_mania (TactusOsuSheet *self, gboolean *played)
{
  g_autofree gint64 *next_starts = list_next_starts (self);
  gint64 last_next[TACTUS_OSU_MAX_COLUMNS];

  for (guint i = 0; i < TACTUS_OSU_MAX_COLUMNS; i++)
    last_next[i] = G_MININT64;

  for (guint i = 0; i < self->flat->notes->len; i++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (self->flat, i);
      int column = find_column (self, note);

      if (column == TACTUS_COLUMN_BACKGROUND)
        tactus_export_lose_lane (self->export, self->flat->chart, &note->placed);
      else if (next_starts[i] == last_next[column])
        tactus_export_lose (
            self->export, "same-column", (int) self->flat->chart, &note->placed.start, 1,
            _ ("Notes that share a column and a millisecond with another become background."));
      else
        {
          played[i] = TRUE;
          last_next[column] = next_starts[i];
          write_key (self, note, column, next_starts[i]);
        }
    }
}
