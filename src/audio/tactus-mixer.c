/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-mixer.h"

#include <math.h>

#include "audio/tactus-resampler.h"

#define MAX_VOICES 1024
#define CHUNK_FRAMES 256
#define LIMITER_HOLD_SECONDS 0.02
#define LIMITER_RELEASE_SECONDS 0.4

typedef struct
{
  TactusSample *sample; /* NULL until it has loaded */
  const TactusResampler *resampler;
} Source;

/* A cue that is sounding, in frames of output. */
typedef struct
{
  Source source;
  const TactusCue *cue;
  gint64 origin;
  gint64 start;
  gint64 end;
} Voice;

struct TactusMixer
{
  guint rate;
  float gains[TACTUS_N_CUE_KINDS];
  GHashTable *resamplers; /* by the rate that they read */
  Source hits[TACTUS_N_HIT_SOUNDS];

  TactusSchedule *schedule;
  GArray *files; /* a Source for each of the schedule's names */
  gboolean following;
  gint64 position;
  const TactusCue *next_cue; /* NULL after the last */
  Voice voices[MAX_VOICES];
  guint n_voices;

  TactusCue audition_cue;
  Voice audition;
  gint64 audition_position;

  float limiter_gain;
  guint limiter_hold;
};

/* The one place where the chart's seconds become frames. */
static gint64
to_frame (const TactusMixer *self, double time)
{
  return (gint64) floor (CLAMP (time, -1e9, 1e9) * self->rate + 0.5);
}

static Source
source_new (TactusMixer *self, const TactusSample *sample)
{
  TactusResampler *resampler;

  if (sample == NULL)
    return (Source){ NULL };

  resampler = g_hash_table_lookup (self->resamplers, GUINT_TO_POINTER (sample->rate));
  if (resampler == NULL)
    {
      resampler = tactus_resampler_new ((double) sample->rate / self->rate);
      g_hash_table_insert (self->resamplers, GUINT_TO_POINTER (sample->rate), resampler);
    }

  return (Source){ tactus_sample_ref (sample), resampler };
}

static void
source_clear (gpointer data)
{
  Source *source = data;

  g_clear_pointer (&source->sample, tactus_sample_unref);
}

static Source
get_source (const TactusMixer *self, const TactusCue *cue)
{
  return cue->kind == TACTUS_CUE_HIT ? self->hits[cue->sound]
                                     : g_array_index (self->files, Source, cue->sound);
}

/* A voice with nothing to play ends where it starts, or before. */
static Voice
make_voice (const TactusMixer *self, const TactusCue *cue, Source source)
{
  Voice voice = { source, cue, to_frame (self, cue->origin) };

  voice.start = voice.end = MAX (to_frame (self, cue->time), voice.origin);
  if (source.sample != NULL)
    voice.end = MIN (to_frame (self, cue->end),
                     voice.origin + tactus_resampler_get_length (source.resampler, source.sample));

  return voice;
}

/* Gives a voice to the cues that start before frame @end and are not over. */
static void
start_voices (TactusMixer *self, gint64 end)
{
  double now = (double) (self->position - 1) / self->rate;

  while (self->next_cue != NULL && to_frame (self, self->next_cue->time) < end)
    {
      Voice voice = make_voice (self, self->next_cue, get_source (self, self->next_cue));

      if (voice.end > MAX (voice.start, self->position) && self->n_voices < MAX_VOICES)
        self->voices[self->n_voices++] = voice;

      self->next_cue = tactus_schedule_next (self->schedule, self->next_cue, now, INFINITY);
    }
}

static void
restart_voices (TactusMixer *self)
{
  self->n_voices = 0;
  self->next_cue = self->following && self->schedule != NULL ? tactus_schedule_next (
                       self->schedule, NULL, (double) (self->position - 1) / self->rate, INFINITY)
                                                             : NULL;
}

/* Adds the voice's share of the chunk that starts at @position. */
static void
add_voice (const TactusMixer *self,
           const Voice *voice,
           gint64 position,
           float *frames,
           guint n_frames)
{
  gint64 first = MAX (voice->start, position);
  gint64 end = MIN (voice->end, position + n_frames);
  float gain = voice->cue->gain * self->gains[voice->cue->kind];
  float gains[2] = { gain * MIN (1 - voice->cue->pan, 1), gain * MIN (1 + voice->cue->pan, 1) };

  if (first < end && gain > 0)
    tactus_resampler_add (voice->source.resampler, voice->source.sample, first - voice->origin,
                          end - voice->origin, gains, frames + 2 * (first - position));
}

static void
add_schedule (TactusMixer *self, float *frames, guint n_frames)
{
  guint n_kept = 0;

  start_voices (self, self->position + n_frames);

  for (guint i = 0; i < self->n_voices; i++)
    {
      add_voice (self, &self->voices[i], self->position, frames, n_frames);
      if (self->voices[i].end > self->position + n_frames)
        self->voices[n_kept++] = self->voices[i];
    }

  self->n_voices = n_kept;
  self->position += n_frames;
}

/* Turns down at once, holds for longer than a bass wave lasts, then recovers slowly. It does not
 * look ahead, since that would delay the sound. */
static void
limit (TactusMixer *self, float *frames, guint n_frames)
{
  float recovery = (float) (1 / (LIMITER_RELEASE_SECONDS * self->rate));

  for (guint i = 0; i < n_frames; i++, frames += 2)
    {
      float level = MAX (fabsf (frames[0]), fabsf (frames[1]));

      if (self->limiter_hold > 0)
        self->limiter_hold--;
      else
        self->limiter_gain = MIN (self->limiter_gain + recovery, 1);

      if (level * self->limiter_gain > 1)
        {
          self->limiter_gain = 1 / level;
          self->limiter_hold = (guint) (LIMITER_HOLD_SECONDS * self->rate);
        }

      frames[0] *= self->limiter_gain;
      frames[1] *= self->limiter_gain;
    }
}

void
tactus_mixer_render (TactusMixer *self, float *frames, guint n_frames)
{
  for (gsize done = 0; done < n_frames; done += CHUNK_FRAMES)
    {
      guint length = MIN (n_frames - done, CHUNK_FRAMES);
      float *chunk = frames + 2 * done;

      memset (chunk, 0, sizeof *chunk * 2 * length);
      add_schedule (self, chunk, length);

      if (tactus_mixer_is_auditioning (self))
        {
          add_voice (self, &self->audition, self->audition_position, chunk, length);
          self->audition_position += length;
        }

      limit (self, chunk, length);
    }
}

TactusMixer *
tactus_mixer_new (guint rate)
{
  TactusMixer *self = g_new0 (TactusMixer, 1);

  self->rate = rate;
  self->gains[TACTUS_CUE_FILE] = self->gains[TACTUS_CUE_HIT] = self->limiter_gain = 1;
  self->following = TRUE;
  self->resamplers =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) tactus_resampler_free);
  self->files = g_array_new (FALSE, FALSE, sizeof (Source));
  g_array_set_clear_func (self->files, source_clear);

  for (guint i = 0; i < TACTUS_N_HIT_SOUNDS; i++)
    {
      g_autoptr (TactusSample) sample = tactus_hit_sound_synthesize (i, rate);

      self->hits[i] = source_new (self, sample);
    }

  return self;
}

void
tactus_mixer_free (TactusMixer *self)
{
  for (guint i = 0; i < TACTUS_N_HIT_SOUNDS; i++)
    source_clear (&self->hits[i]);

  source_clear (&self->audition.source);
  g_clear_pointer (&self->schedule, tactus_schedule_unref);
  g_array_unref (self->files);
  g_hash_table_unref (self->resamplers);
  g_free (self);
}

void
tactus_mixer_set_schedule (TactusMixer *self, const TactusSchedule *schedule, TactusSoundBank *bank)
{
  G_GNUC_UNUSED g_autoptr (TactusSchedule) old = self->schedule;

  self->schedule = schedule != NULL ? tactus_schedule_ref (schedule) : NULL;
  g_array_set_size (self->files, 0);

  for (guint i = 0; schedule != NULL && i < schedule->n_names; i++)
    {
      Source source = source_new (
          self, bank != NULL ? tactus_sound_bank_get_sample (bank, schedule->names[i]) : NULL);

      g_array_append_val (self->files, source);
    }

  restart_voices (self);
}

void
tactus_mixer_set_gain (TactusMixer *self, TactusCueKind kind, double gain)
{
  self->gains[kind] = (float) gain;
}

double
tactus_mixer_get_end (TactusMixer *self)
{
  gint64 end = 0;

  for (guint i = 0; self->schedule != NULL && i < self->schedule->n_cues; i++)
    {
      const TactusCue *cue = &self->schedule->cues[i];
      Voice voice = make_voice (self, cue, get_source (self, cue));

      if (voice.end > voice.start)
        end = MAX (end, voice.end);
    }

  return (double) end / self->rate;
}

void
tactus_mixer_seek (TactusMixer *self, double time)
{
  self->position = to_frame (self, time);
  self->following = TRUE;
  self->limiter_gain = 1;
  restart_voices (self);
}

void
tactus_mixer_stop (TactusMixer *self)
{
  self->following = FALSE;
  self->audition_position = self->audition.end;
  restart_voices (self);
}

void
tactus_mixer_audition (TactusMixer *self, const TactusCue *cue, const TactusSample *sample)
{
  Source source =
      source_new (self, cue->kind == TACTUS_CUE_HIT ? self->hits[cue->sound].sample : sample);

  source_clear (&self->audition.source);
  self->audition_cue = *cue;
  self->audition = make_voice (self, &self->audition_cue, source);
  self->audition_position = self->audition.start;
}

gboolean
tactus_mixer_is_auditioning (TactusMixer *self)
{
  return self->audition_position < self->audition.end;
}
