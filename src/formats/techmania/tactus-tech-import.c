/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/building/tactus-keys-builder.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"
#include "model/tactus-song-file.h"
#include "model/tactus-voicing.h"

#define MEASURE_PULSES (4.0 * TACTUS_TECH_PULSES)
#define CLOSE_ENOUGH 0.0002 /* seconds */
#define AUDIBLE_SECONDS 0.001
#define FINEST_PARTS 16 /* of a pulse */

typedef struct
{
  const TactusTechPattern *pattern;
  TactusKeysBuilder *builder;
  GArray *clock;
  double lead; /* pulses of whole measures before pulse 0, in which the audio may start */
} Import;

static void
set_number (Import *self, const char *name, double number)
{
  tactus_keys_builder_set_field (self->builder, name, g_variant_new_double (number));
}

static double
to_beat (const Import *self, double pulse)
{
  return MAX (self->lead + pulse, 0) / TACTUS_TECH_PULSES;
}

static void
add_texts (Import *self, const TactusTechFile *track)
{
  const TactusTechPattern *pattern = self->pattern;

  tactus_keys_builder_set_text (self->builder, "title", track->title);
  tactus_keys_builder_set_text (self->builder, "artist", track->artist);
  tactus_keys_builder_set_text (self->builder, "genre", track->genre);
  tactus_keys_builder_set_text (self->builder, "eyecatch_image", track->eyecatch);
  tactus_keys_builder_set_text (self->builder, "back_image", pattern->back_image);
  tactus_keys_builder_set_credit (self->builder, track->credits);
  tactus_keys_builder_set_level (self->builder, pattern->level);

  if (pattern->has_overrides)
    tactus_keys_builder_remark (self->builder, TACTUS_REMARK_LEFT_OUT,
                                _ ("The pattern’s own legacy ruleset was left out."));

  tactus_keys_builder_set_text (self->builder, TACTUS_TECH_FIELD_TRACK, track->guid);
  tactus_keys_builder_set_text (self->builder, TACTUS_TECH_FIELD_GUID, pattern->guid);
  tactus_keys_builder_set_text (self->builder, TACTUS_TECH_FIELD_NAME, pattern->name);
  tactus_keys_builder_set_text (self->builder, TACTUS_TECH_FIELD_AUTHOR, pattern->author);
  set_number (self, TACTUS_TECH_FIELD_SCHEME, pattern->scheme);
  set_number (self, TACTUS_TECH_FIELD_LANES, pattern->n_lanes);
  set_number (self, TACTUS_TECH_FIELD_BPS, pattern->bps);
}

static void
add_events (Import *self, const GArray *events, gboolean are_stops)
{
  guint n_unusable = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const TactusTechEvent *event = &g_array_index (events, TactusTechEvent, i);

      if (!tactus_tech_event_is_usable (event))
        n_unusable++;
      else if (are_stops)
        tactus_keys_builder_add_stop (self->builder, to_beat (self, event->pulse),
                                      event->value / TACTUS_TECH_PULSES);
      else
        tactus_keys_builder_add_tempo (self->builder, to_beat (self, event->pulse), event->value);
    }

  tactus_keys_builder_remark_count (
      self->builder, TACTUS_REMARK_LEFT_OUT,
      are_stops ? _ ("Stops left out for having no length or a negative pulse")
                : _ ("Tempi left out for being 0 or less, or having a negative pulse"),
      n_unusable);
}

/* bmson has no offset, so the music is a note, on as coarse a part of a pulse as will do. */
static void
add_backing (Import *self)
{
  double time = -self->pattern->first_beat_offset;
  double exact = tactus_tech_clock_get_pulse (self->clock, time);
  double pulse = 0, shift = INFINITY;

  for (int parts = 1; parts <= FINEST_PARTS && shift > CLOSE_ENOUGH; parts *= 2)
    {
      pulse = round (exact * parts) / parts;
      shift = fabs (tactus_tech_clock_get_time (self->clock, pulse) - time);
    }

  tactus_keys_builder_add_note (
      self->builder, to_beat (self, pulse), to_beat (self, pulse), TACTUS_LANE_BACKGROUND,
      tactus_keys_builder_add_sound (self->builder, self->pattern->backing_track));
  if (shift > AUDIBLE_SECONDS)
    tactus_keys_builder_remark (
        self->builder, TACTUS_REMARK_CHANGED,
        _ ("The backing track moved by %.0f ms, to where a note can start it."), shift * 1000);
}

static void
add_movie (Import *self)
{
  double time = self->pattern->bga_offset - self->pattern->first_beat_offset;
  double pulse = round (tactus_tech_clock_get_pulse (self->clock, time));

  tactus_keys_builder_name_picture (self->builder, 1, self->pattern->bga);
  tactus_keys_builder_show_picture (self->builder, TACTUS_BGA_BASE, to_beat (self, pulse), 1);
  if (self->lead + pulse < 0)
    tactus_keys_builder_remark (self->builder, TACTUS_REMARK_CHANGED,
                                _ ("The movie started before the chart, and now starts with it."));
}

static gboolean
is_playable (const Import *self, const TactusTechNote *note)
{
  return note->lane >= 0 && note->lane < MIN (self->pattern->n_lanes, TACTUS_TECH_MAX_LANES);
}

static gboolean
is_voiced (const TactusTechNote *note)
{
  return note->volume != TACTUS_TECH_FULL_VOLUME || note->pan != 0;
}

static void
add_note (Import *self, const TactusTechNote *note)
{
  gboolean is_played = is_playable (self, note);
  double length = is_played ? MAX (note->duration, 0) : 0;

  tactus_keys_builder_add_note (
      self->builder, to_beat (self, note->pulse), to_beat (self, note->pulse + length),
      is_played ? TACTUS_TECH_FIRST_X + note->lane : TACTUS_LANE_BACKGROUND,
      tactus_keys_builder_add_sound (self->builder, note->sound));
  if (is_voiced (note))
    tactus_keys_builder_voice_note (self->builder, tactus_velocity_from_gain (note->volume / 100.0),
                                    tactus_pan_from_balance (note->pan / 100.0));
}

static void
add_notes (Import *self)
{
  guint n_played = 0, n_silent = 0, n_drags = 0, n_special = 0, n_voiced = 0, n_marked = 0;

  for (guint i = 0; i < self->pattern->notes->len; i++)
    {
      const TactusTechNote *note = &g_array_index (self->pattern->notes, TactusTechNote, i);
      gboolean is_played = is_playable (self, note);
      gboolean is_drag = note->form == TACTUS_TECH_DRAG;

      if (!is_played && !tactus_tech_is_set (note->sound))
        {
          n_silent++;
          continue;
        }

      add_note (self, note);
      n_voiced += is_voiced (note);
      if (!is_played)
        continue;

      if (n_played++ == 0)
        set_number (self, TACTUS_TECH_FIELD_LEAD,
                    4 * floor (MAX (note->pulse, 0) / MEASURE_PULSES));
      n_drags += is_drag;
      n_marked += !is_drag && note->flag;
      n_special +=
          g_str_has_prefix (note->type, "Chain") || g_str_has_prefix (note->type, "Repeat");
    }

  tactus_keys_builder_remark_count (self->builder, TACTUS_REMARK_CHANGED,
                                    _ ("Drags that became holds in their first lane"), n_drags);
  tactus_keys_builder_remark_count (self->builder, TACTUS_REMARK_CHANGED,
                                    _ ("Chain and repeat notes that became plain taps and holds"),
                                    n_special);
  tactus_keys_builder_remark_count (self->builder, TACTUS_REMARK_IMPORTED,
                                    _ ("Notes whose volume and pan became EZ2’s nearest"),
                                    n_voiced);
  tactus_keys_builder_remark_count (self->builder, TACTUS_REMARK_LEFT_OUT,
                                    _ ("End-of-scan marks left out"), n_marked);
  tactus_keys_builder_remark_count (self->builder, TACTUS_REMARK_LEFT_OUT,
                                    _ ("Hidden notes left out for having no sound"), n_silent);
  tactus_keys_builder_remark_count (
      self->builder, TACTUS_REMARK_LEFT_OUT,
      _ ("Notes left out, as in the game, for being in another’s place"),
      self->pattern->n_duplicates);
}

static double
find_lead (const Import *self)
{
  const GArray *notes = self->pattern->notes;
  double first = notes->len > 0 ? MIN (g_array_index (notes, TactusTechNote, 0).pulse, 0) : 0;

  if (tactus_tech_is_set (self->pattern->backing_track))
    first = MIN (first, tactus_tech_clock_get_pulse (
                            self->clock, CLOSE_ENOUGH - self->pattern->first_beat_offset));

  return MEASURE_PULSES * ceil (-first / MEASURE_PULSES);
}

static gboolean
check_pattern (const TactusTechPattern *pattern, GError **error)
{
  if (pattern->bpm < 1)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“initBpm” is less than 1"));

  return MAX (fabs (pattern->first_beat_offset), fabs (pattern->bga_offset))
             <= TACTUS_MAX_AUDIO_SECONDS
         || tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("an offset is longer than any song"));
}

static TactusChart *
import_pattern (const TactusTechFile *track, guint index, const char *file_name, GError **error)
{
  const TactusTechPattern *pattern = track->patterns->pdata[index];
  g_autoptr (TactusKeysBuilder) builder = tactus_keys_builder_new (file_name, pattern->bpm);
  g_autoptr (GArray) clock = NULL;
  Import self = { .pattern = pattern, .builder = builder };
  int tier = tactus_tier_find (pattern->name);

  if (!check_pattern (pattern, error))
    return NULL;

  clock = tactus_tech_clock_new (pattern);
  self.clock = clock;
  self.lead = find_lead (&self);
  tactus_keys_builder_remark (builder, TACTUS_REMARK_IMPORTED,
                              _ ("Imported from the TECHMANIA pattern “%s”. Its lanes, from the "
                                 "top, are the keys from the left."),
                              pattern->name != NULL ? pattern->name : "");

  add_texts (&self, track);
  add_events (&self, pattern->tempi, FALSE);
  add_events (&self, pattern->stops, TRUE);
  if (tactus_tech_is_set (pattern->backing_track))
    add_backing (&self);
  if (tactus_tech_is_set (pattern->bga))
    add_movie (&self);
  add_notes (&self);

  return tactus_keys_builder_finish (builder,
                                     tier >= 0 ? (guint) tier : MIN (index, TACTUS_TIER_EX), error);
}

static void
add_preview (TactusSong *song, const TactusTechFile *track)
{
  double start = CLAMP (track->preview_start, 0, TACTUS_MAX_AUDIO_SECONDS);
  double length = MIN (track->preview_end, TACTUS_MAX_AUDIO_SECONDS) - start;

  tactus_song_file_set (song, "preview.file", g_variant_new_string (track->preview));
  tactus_song_file_set (song, "preview.startMs", g_variant_new_double (round (start * 1000)));
  if (length > 0)
    tactus_song_file_set (song, "preview.lengthMs", g_variant_new_double (ceil (length * 1000)));
}

TactusSong *
tactus_tech_import (GBytes *bytes,
                    const char *file_name,
                    const TactusReadOptions *options,
                    TactusReadChoices *choices,
                    GError **error)
{
  g_autoptr (TactusTechFile) track = tactus_tech_file_read (bytes, error);
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);

  if (track == NULL)
    return NULL;

  if (track->patterns->len == 0)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID,
                   track->is_setlist ? _ ("a setlist has no charts of its own, only records")
                                     : _ ("the track has no patterns"));
      return NULL;
    }

  for (guint i = 0; i < track->patterns->len; i++)
    {
      TactusChart *chart = import_pattern (track, i, file_name, error);

      if (chart == NULL)
        {
          g_prefix_error (error, _ ("pattern %u: "), i + 1);
          return NULL;
        }
      g_ptr_array_add (song->charts, chart);
    }

  if (tactus_tech_is_set (track->preview))
    add_preview (song, track);

  return g_steal_pointer (&song);
}
