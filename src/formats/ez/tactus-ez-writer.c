/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/ez/tactus-ez-private.h"
#include "model/tactus-error.h"
#include "model/tactus-marks.h"
#include "model/tactus-pulses.h"

#define NO_TRACK TACTUS_EZ_MOST_TRACKS
#define LAST_TRACK (TACTUS_EZ_MOST_TRACKS - 1)

typedef struct
{
  const TactusEzJob *job;
  const TactusChart *chart;
  const TactusMode *mode;
  TactusEzFile *file;
  TactusEzTiming timing;
  gint64 free_from[TACTUS_EZ_MOST_TRACKS]; /* the tick from which a track can take a note */
  gboolean is_lane[TACTUS_EZ_MOST_TRACKS];
  guint32 last_tick; /* of the notes and the tempi */
  guint32 end;       /* of every sound and hold */
} Writer;

GArray *
tactus_ez_number_sounds (const TactusChart *chart)
{
  guint n_sounds = chart->sounds->len;
  GArray *slots = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (guint)), n_sounds);
  g_autofree guint8 *is_taken = g_new0 (guint8, TACTUS_EZ_LAST_SLOT + n_sounds + 2);
  guint *slot = (guint *) slots->data;
  guint spare = 1;

  /* Those that name a slot have it first, then the others their place in the list. */
  for (guint pass = 0; pass < 3; pass++)
    for (guint i = 0; i < n_sounds; i++)
      {
        const TactusField *sound = g_ptr_array_index (chart->sounds, i);
        guint wanted = pass == 1 ? i + 1 : spare;

        if (pass == 0)
          wanted = tactus_ez_get_whole (sound->value, TACTUS_EZ_SLOT_MEMBER, TACTUS_EZ_LAST_SLOT,
                                        slot[i] = G_MAXUINT);
        if (slot[i] != G_MAXUINT || wanted == G_MAXUINT)
          continue;

        while (pass == 2 && is_taken[wanted])
          wanted = ++spare;
        if (!is_taken[wanted])
          is_taken[slot[i] = wanted] = TRUE;
      }

  return slots;
}

GArray *
tactus_ez_list_notes (const TactusChart *chart, const GArray *slots)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (TactusEzNote));

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (const TactusNote *from = measure->notes; from < measure->notes + measure->n_notes;
           from++)
        {
          TactusEzNote note = { .start = { m, from->at }, .note = *from };

          note.end =
              from->length.num > 0 ? tactus_position_add (note.start, from->length) : note.start;
          note.slot = from->sound < slots->len ? g_array_index (slots, guint, from->sound) : 0;
          g_array_append_val (notes, note);
        }
    }

  return notes;
}

static guint32
get_kept (const Writer *self, GVariant *extra, const char *name, guint32 most, guint32 fallback)
{
  return self->job->restores ? tactus_ez_get_whole (extra, name, most, fallback) : fallback;
}

static void
add_scroll (Writer *self, TactusPosition position, double rate, GVariant *extra)
{
  TactusEzRecord record = { tactus_ez_timing_get_tick (&self->timing, position), TACTUS_EZ_SCROLL };

  tactus_le_set_float (record.data, (float) CLAMP (rate, -G_MAXFLOAT, G_MAXFLOAT));
  tactus_le_set (record.data + 4, 4, get_kept (self, extra, "x_raw1", G_MAXUINT32, 0));
  tactus_ez_file_add (self->file, get_kept (self, extra, "x_track", LAST_TRACK, 0), &record);
}

static void
add_scrolls (Writer *self)
{
  for (guint m = 0; m < tactus_chart_get_n_measures (self->chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (self->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        if (measure->events[i].kind == TACTUS_EVENT_SCROLL)
          add_scroll (self, (TactusPosition){ m, measure->events[i].at }, measure->events[i].value,
                      measure->events[i].extra);
    }
}

static gboolean
restore_record (Writer *self, GVariant *entry)
{
  guint track = tactus_ez_get_whole (entry, "track", LAST_TRACK, NO_TRACK);
  double y = tactus_members_get_number (entry, "y");
  TactusPosition position;
  TactusEzRecord record;

  if (track == NO_TRACK || !(y >= 0 && y / (4.0 * self->chart->resolution) <= TACTUS_MAX_MEASURES)
      || !tactus_pulses_place (self->chart->resolution, y, &position)
      || !tactus_ez_record_from_entry (&record, entry))
    return FALSE;

  record.tick = tactus_ez_timing_get_tick (&self->timing, position);
  tactus_ez_file_add (self->file, track, &record);

  return TRUE;
}

static void
add_kept_records (Writer *self)
{
  g_autoptr (GVariant) array = tactus_members_dup_array (self->chart->extra, "x_ez_records");
  g_autoptr (GPtrArray) entries = tactus_array_thaw (array);
  g_autoptr (GArray) scrolls = tactus_chart_list_old_scrolls (self->chart);
  guint n_lost = entries->len;

  for (guint i = 0; self->job->restores && i < entries->len; i++)
    n_lost -= restore_record (self, entries->pdata[i]);
  for (guint i = 0; !self->job->restores && i < scrolls->len; i++, n_lost--)
    add_scroll (self, g_array_index (scrolls, TactusOldScroll, i).position,
                g_array_index (scrolls, TactusOldScroll, i).rate, NULL);

  while (n_lost-- > 0)
    tactus_ez_lose (self->job, "kept-records", NULL,
                    _ ("A record that was kept from a .ez file is left out."));
}

/* The track that a background note came from, if it can go there again. */
static guint
get_own_track (const Writer *self, const TactusNote *note)
{
  guint track = get_kept (self, note->extra, "x_track", LAST_TRACK, NO_TRACK);

  return track != NO_TRACK && !self->is_lane[track]
                 && tactus_ez_get_track (self->mode, note->lane) < 0
             ? track
             : NO_TRACK;
}

/* Track 0 is for tempi, and 21 for the lights. */
static guint
find_free_track (const Writer *self, guint32 tick)
{
  static const guint8 runs[][2] = { { 1, 2 }, { 22, TACTUS_EZ_USUAL_TRACKS - 1 }, { 3, 20 } };
  guint soonest = 1;

  for (guint run = 0; run < G_N_ELEMENTS (runs); run++)
    for (guint track = runs[run][0]; track <= runs[run][1]; track++)
      {
        if (!self->is_lane[track] && self->free_from[track] <= tick)
          return track;
        if (!self->is_lane[track] && self->free_from[track] < self->free_from[soonest])
          soonest = track;
      }

  return soonest;
}

/* -1 for the background. */
static int
choose_lane_track (const Writer *self, const TactusEzNote *note, guint32 tick)
{
  int track = tactus_ez_get_track (self->mode, note->note.lane);

  if (track < 0 && note->note.lane != TACTUS_LANE_BACKGROUND)
    tactus_ez_lose (self->job, "off-mode", &note->start,
                    _ ("A note on a lane that the mode lacks goes to the background."));
  if (track < 0 || self->free_from[track] <= tick)
    return track;

  tactus_ez_lose (
      self->job, "same-tick", &note->start,
      self->job->restores
          ? _ ("Notes that share a lane and a tick are separate notes to the game.")
          : _ (
              "A note that comes to share its lane and tick with another goes to the background."));

  return self->job->restores ? track : -1;
}

static guint
measure_note (Writer *self, const TactusEzNote *note, guint32 tick, gboolean is_played)
{
  guint32 end = is_played && tactus_position_compare (note->end, note->start) > 0
                    ? tactus_ez_timing_get_tick (&self->timing, note->end)
                    : tick;
  guint32 held = end > tick ? end - tick : 0;

  if (held == 0)
    return get_kept (self, note->note.extra, "x_len", is_played ? TACTUS_EZ_HOLD_BIAS : G_MAXUINT16,
                     0);

  if (held > G_MAXUINT16 - TACTUS_EZ_HOLD_BIAS)
    {
      held = G_MAXUINT16 - TACTUS_EZ_HOLD_BIAS;
      tactus_ez_lose (self->job, "long-hold", &note->start,
                      _ ("A hold that is longer than EZ2 can store is cut short."));
    }

  self->end = MAX (self->end, tick + held);

  return held + TACTUS_EZ_HOLD_BIAS;
}

static void
report_members (const Writer *self, const TactusEzNote *note)
{
  if (tactus_members_get_flag (note->note.extra, "up")
      || tactus_note_get_number (&note->note, "x_stop", 0) != 0)
    tactus_ez_lose (self->job, "note-members", &note->start,
                    _ ("EZ2 has no release sounds and no sound stops (“up” and “x_stop”)."));
}

static void
add_note (Writer *self, const TactusEzNote *note)
{
  TactusEzRecord record = { tactus_ez_timing_get_tick (&self->timing, note->start),
                            TACTUS_EZ_NOTE };
  guint32 over = tactus_ez_timing_wait (&self->timing, record.tick, note->duration);
  int lane_track = choose_lane_track (self, note, record.tick);
  guint track = lane_track >= 0 ? (guint) lane_track : get_own_track (self, &note->note);
  GVariant *voicing = note->is_voiced ? NULL : note->note.extra;

  if (track == NO_TRACK)
    track = find_free_track (self, record.tick);

  tactus_le_set (record.data + TACTUS_EZ_AT_SLOT, 2, note->slot);
  record.data[TACTUS_EZ_AT_VELOCITY] =
      tactus_ez_get_whole (voicing, "x_vel", G_MAXUINT8, TACTUS_EZ_FULL_VELOCITY);
  record.data[TACTUS_EZ_AT_PAN] =
      tactus_ez_get_whole (voicing, "x_pan", G_MAXUINT8, TACTUS_EZ_CENTRE_PAN);
  record.data[TACTUS_EZ_AT_KIND] = tactus_note_get_byte (&note->note, "x_kind", 0);
  tactus_le_set (record.data + TACTUS_EZ_AT_LENGTH, 2,
                 measure_note (self, note, record.tick, lane_track >= 0));
  tactus_ez_file_add (self->file, track, &record);
  report_members (self, note);

  self->free_from[track] = MAX (self->free_from[track], (gint64) record.tick + 1);
  if (lane_track < 0)
    self->free_from[track] = MAX (self->free_from[track], over);
  self->last_tick = MAX (self->last_tick, record.tick);
  self->end = MAX (self->end, over);
}

static void
add_notes (Writer *self)
{
  const TactusEzNote *notes = (const TactusEzNote *) self->job->notes->data;

  for (guint track = 0; track < TACTUS_EZ_MOST_TRACKS; track++)
    self->is_lane[track] = tactus_ez_get_lane (self->mode, track) != TACTUS_LANE_BACKGROUND;

  /* New sounds keep off the tracks that the old ones will come back to. */
  for (guint i = 0; i < self->job->notes->len; i++)
    {
      guint track = get_own_track (self, &notes[i].note);

      if (track != NO_TRACK)
        self->free_from[track] = G_MAXINT64;
    }

  for (guint i = 0; i < self->job->notes->len; i++)
    add_note (self, &notes[i]);
}

/* The port ends a stage just after its last record, so one is put where all is over. */
static void
add_closing (Writer *self)
{
  TactusEzRecord record = tactus_ez_timing_make_tempo (&self->timing, self->end);
  const GArray *tempi = self->timing.tempi;

  if (self->end > self->last_tick
      && self->end > g_array_index (tempi, TactusEzTempo, tempi->len - 1).tick)
    tactus_ez_file_add (self->file, 0, &record);
}

static void
finish_head (Writer *self, GVariant *head)
{
  guint32 last = tactus_ez_file_get_last_tick (self->file);
  guint32 total = (guint32) MIN ((guint64) last + TACTUS_EZ2_TICKS_PER_BEAT, G_MAXUINT32);

  if (head == NULL
      || (last > tactus_ez_get_whole (head, "last_tick", G_MAXUINT32, 0)
          && total > tactus_le_get (self->file->head + TACTUS_EZ_AT_TOTAL, 4)))
    tactus_le_set (self->file->head + TACTUS_EZ_AT_TOTAL, 4, total);

  if (tactus_ez_file_fits_version (self->file))
    return;

  self->file->head[TACTUS_EZ_AT_VERSION] = TACTUS_EZ_NEWEST;
  tactus_ez_lose (self->job, "ez-version", NULL,
                  _ ("The file becomes version 8, since its own has no room for so many sounds or "
                     "so long a hold."));
}

GBytes *
tactus_ez_write (const TactusEzJob *job, GError **error)
{
  const TactusChart *chart = tactus_song_get_chart (job->song, job->chart);
  g_autoptr (GVariant) head = job->restores ? tactus_ez_dup_head (chart) : NULL;
  g_autoptr (GBytes) kept = tactus_ez_dup_kept (job, TACTUS_EZ_FORM_MEMBER);
  g_autoptr (TactusEzFile) form = kept != NULL ? tactus_ez_file_parse (kept, NULL) : NULL;
  g_autoptr (TactusEzFile) file = tactus_ez_file_new ();
  Writer self = {
    .job = job, .chart = chart, .mode = tactus_song_get_mode (job->song, job->chart), .file = file
  };

  if (form != NULL)
    memcpy (file->head, form->head, sizeof file->head);
  if (head != NULL)
    tactus_ez_head_restore (file, head);
  else
    tactus_ez_head_set_name (file, TACTUS_EZ_AT_NAME, job->name);

  tactus_ez_timing_init (&self.timing, job, tactus_ez_file_get_measure (file));
  tactus_ez_form_add_tempi (form, file, &self.timing);
  add_scrolls (&self);
  add_kept_records (&self);
  add_notes (&self);
  if (head == NULL)
    add_closing (&self);
  tactus_ez_timing_clear (&self.timing);

  tactus_ez_form_finish_tracks (form, file);
  finish_head (&self, head);
  if (!self.timing.is_too_long)
    return tactus_ez_file_write (file);

  tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("the chart is longer than a .ez file can count"));
  return NULL;
}
