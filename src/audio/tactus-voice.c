/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-voice.h"

void
tactus_voice_source_clear (TactusVoiceSource *self)
{
  g_clear_pointer (&self->sample, tactus_sample_unref);
}

TactusVoice
tactus_voice_make (const TactusPace *pace,
                   guint rate,
                   const TactusCue *cue,
                   TactusVoiceSource source)
{
  TactusVoice voice = { source, cue, tactus_pace_to_frame (pace, rate, cue->origin) };

  voice.start = voice.end = MAX (tactus_pace_to_frame (pace, rate, cue->time), voice.origin);
  if (source.sample != NULL)
    voice.end = voice.origin + tactus_resampler_get_length (source.resampler, source.sample);

  if (cue->kind == TACTUS_CUE_FILE)
    voice.end = MIN (voice.end, tactus_pace_to_frame (pace, rate, cue->end));

  return voice;
}

void
tactus_voice_add (const TactusVoice *self,
                  const float *volumes,
                  gint64 position,
                  float *frames,
                  guint n_frames)
{
  gint64 first = MAX (self->start, position);
  gint64 end = MIN (self->end, position + n_frames);
  float gain = self->cue->gain * volumes[self->cue->kind];
  float gains[2] = { gain * MIN (1 - self->cue->pan, 1), gain * MIN (1 + self->cue->pan, 1) };

  if (first < end && gain > 0)
    tactus_resampler_add (self->source.resampler, self->source.sample, first - self->origin,
                          end - self->origin, gains, frames + 2 * (first - position));
}

void
tactus_live_voice_start (TactusLiveVoice *self,
                         const TactusPace *pace,
                         guint rate,
                         const TactusCue *cue,
                         TactusVoiceSource source)
{
  if (source.sample != NULL)
    tactus_sample_ref (source.sample);

  tactus_live_voice_stop (self);
  self->cue = *cue;
  self->voice = tactus_voice_make (pace, rate, &self->cue, source);
  self->position = self->voice.start;
}

void
tactus_live_voice_stop (TactusLiveVoice *self)
{
  tactus_voice_source_clear (&self->voice.source);
  self->position = self->voice.end;
}

gboolean
tactus_live_voice_is_sounding (const TactusLiveVoice *self)
{
  return self->position < self->voice.end;
}

void
tactus_live_voice_add (TactusLiveVoice *self, const float *volumes, float *frames, guint n_frames)
{
  if (!tactus_live_voice_is_sounding (self))
    return;

  tactus_voice_add (&self->voice, volumes, self->position, frames, n_frames);
  self->position += n_frames;
}
