/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/techmania/tactus-tech-export.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-voicing.h"

#define MAX_HOLD_SCANS 2
#define LEAST_GAP (TACTUS_TECH_PULSES / 8) /* between notes that were for different fingers */
#define AUDIBLE_SECONDS 0.001

static const TactusAudioStyle keysound_style = { .copies = TACTUS_AUDIO_WAV | TACTUS_AUDIO_OGG,
                                                 .container = TACTUS_AUDIO_WAV };

typedef struct
{
  gint64 end; /* of its last note */
  int source; /* that note's lane in the chart */
} Lane;

typedef struct
{
  TactusTechJob *job;
  GArray *clock;
  Lane lanes[TACTUS_TECH_MAX_LANES];

  /* Of the chord that is being placed */
  int pulse;
  int next_hidden;
  gboolean has_tap;

  guint n_shifted;
  double worst_shift;
  const TactusPosition *first_shifted;
} Reduction;

static void
lose (const Reduction *self, const TactusFlatNote *note, const char *kind, const char *message)
{
  tactus_export_lose (self->job->export, kind, (int) self->job->flat->chart, &note->placed.start, 1,
                      "%s", message);
}

static int
get_duration (const Reduction *self, const TactusFlatNote *note)
{
  return tactus_tech_job_get_pulse (self->job, note->end_beat) - self->pulse;
}

static gboolean
can_take (const Reduction *self, int index, const TactusFlatNote *note)
{
  const TactusTechPattern *pattern = self->job->pattern;

  /* The mouse plays every tap, and can be in one place only. */
  if (index < 0 || index >= pattern->n_lanes
      || (pattern->scheme == TACTUS_TECH_KM && self->has_tap && get_duration (self, note) == 0))
    return FALSE;

  return self->pulse - self->lanes[index].end
         >= (self->lanes[index].source == note->lane ? 1 : LEAST_GAP);
}

static void
measure_shift (Reduction *self, const TactusFlatNote *note)
{
  double start = self->job->first_time + tactus_tech_clock_get_time (self->clock, self->pulse);
  double end = self->job->first_time
               + tactus_tech_clock_get_time (self->clock, self->pulse + get_duration (self, note));
  double shift = MAX (fabs (start - note->time), fabs (end - note->end_time));

  if (shift < AUDIBLE_SECONDS)
    return;
  if (self->n_shifted++ == 0)
    self->first_shifted = &note->placed.start;
  self->worst_shift = MAX (self->worst_shift, shift);
}

static void
add_note (Reduction *self, const TactusFlatNote *note, int lane, int duration)
{
  TactusTechNote made = { .type = duration > 0 ? "Hold" : "Basic",
                          .form = duration > 0 ? TACTUS_TECH_HOLD : TACTUS_TECH_TAP,
                          .pulse = self->pulse,
                          .lane = lane,
                          .duration = duration,
                          .volume = TACTUS_TECH_FULL_VOLUME };

  made.sound = g_strdup (
      tactus_export_add_note_sound (self->job->export, self->job->flat, note, &keysound_style));
  if (tactus_sounds_share_voicing (note))
    {
      made.volume =
          (int) lroundf (100
                         * (note->n_sounds > 0 ? note->sounds->cue->gain
                                               : tactus_velocity_to_gain (note->velocity)));
      made.pan = (int) lroundf (
          100 * (note->n_sounds > 0 ? note->sounds->cue->pan : tactus_pan_to_balance (note->pan)));
    }

  g_array_append_val (self->job->pattern->notes, made);
  measure_shift (self, note);
}

static gboolean
try_lane (Reduction *self, int index, const TactusFlatNote *note)
{
  int longest = MAX_HOLD_SCANS * self->job->pattern->bps * TACTUS_TECH_PULSES;
  int duration = MIN (get_duration (self, note), longest);

  if (!can_take (self, index, note))
    return FALSE;

  if (duration < get_duration (self, note))
    lose (self, note, "hold-length",
          _ ("A hold is cut to two scans, as the game’s pattern rules ask."));
  if (note->is_long && duration == 0)
    lose (self, note, "hold-length", _ ("A long note that is shorter than a pulse becomes a tap."));

  add_note (self, note, index, duration);
  self->lanes[index] = (Lane){ .end = (gint64) self->pulse + duration, .source = note->lane };
  self->has_tap |= duration == 0;

  return TRUE;
}

/* A hidden note is written even without a sound, or giving it one would change the fingerprint. */
static void
displace (Reduction *self, const TactusFlatNote *note)
{
  int home = tactus_tech_job_get_lane (self->job, note);

  for (int distance = 1; distance < TACTUS_TECH_MAX_LANES; distance++)
    if (try_lane (self, home + distance, note) || try_lane (self, home - distance, note))
      {
        lose (self, note, "note-moved",
              _ ("A note whose lane is taken moves to the nearest free one."));
        return;
      }

  if (self->next_hidden > TACTUS_TECH_LAST_HIDDEN_LANE)
    {
      lose (self, note, "note-dropped",
            _ ("A note is left out, since even the hidden lanes are full."));
      return;
    }

  lose (self, note, "note-hidden",
        _ ("A note that no lane has room for is hidden, and plays by itself."));
  add_note (self, note, self->next_hidden++, 0);
}

static void
report_kind (const Reduction *self, const TactusFlatNote *note, gboolean is_mapped)
{
  gboolean is_taiko = self->job->export->song->family == TACTUS_FAMILY_TAIKO;

  if (is_taiko && !is_mapped)
    lose (self, note, "note-dropped", _ ("A kind of note that has no lane is left out."));
  else if (is_taiko && note->is_long)
    lose (self, note, "note-kind", _ ("Rolls and balloons become holds."));
  else if (!is_taiko && !is_mapped && note->placed.note.lane != 0)
    lose (self, note, "note-background",
          _ ("A note that has no lane is mixed into the backing track."));
}

/* Every note that can have its own lane gets it before any other moves. Returns the next chord. */
static guint
add_chord (Reduction *self, guint first)
{
  const TactusFlat *flat = self->job->flat;
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  guint next = first;

  self->pulse = tactus_tech_job_get_pulse (self->job, tactus_flat_get_note (flat, first)->beat);
  self->next_hidden = TACTUS_TECH_MAX_LANES;
  self->has_tap = FALSE;

  for (; next < flat->notes->len; next++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (flat, next);
      int home = tactus_tech_job_get_lane (self->job, note);

      if (tactus_tech_job_get_pulse (self->job, note->beat) != self->pulse)
        break;

      report_kind (self, note, home >= 0);
      if (home >= 0 && !try_lane (self, home, note))
        g_ptr_array_add (waiting, (gpointer) note);
    }

  for (guint i = 0; i < waiting->len; i++)
    displace (self, waiting->pdata[i]);

  return next;
}

void
tactus_tech_job_add_notes (TactusTechJob *self)
{
  g_autoptr (GArray) clock = tactus_tech_clock_new (self->pattern);
  Reduction reduction = { .job = self, .clock = clock };

  for (guint i = 0; i < TACTUS_TECH_MAX_LANES; i++)
    reduction.lanes[i].end = G_MININT32;

  for (guint i = 0; i < self->flat->notes->len;)
    i = add_chord (&reduction, i);
  tactus_tech_pattern_sort (self->pattern);

  tactus_export_lose (self->export, "grid", (int) self->flat->chart, reduction.first_shifted,
                      reduction.n_shifted,
                      _ ("Notes move by up to %.0f ms, to lie on the game’s 240 pulses a beat."),
                      ceil (reduction.worst_shift * 1000));
}
