/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-pace.h"
#include "audio/tactus-resampler.h"
#include "audio/tactus-schedule.h"

/* A sample, and how to read it at the output's rate. */
typedef struct
{
  TactusSample *sample; /* NULL until it has loaded */
  const TactusResampler *resampler;
} TactusVoiceSource;

void tactus_voice_source_clear (TactusVoiceSource *self);

/* A cue that is sounding, in frames of output. It borrows its source and its cue. */
typedef struct
{
  TactusVoiceSource source;
  const TactusCue *cue;
  gint64 origin;
  gint64 start;
  gint64 end;
} TactusVoice;

/* A voice with nothing to play ends where it starts, or before. */
TactusVoice tactus_voice_make (const TactusPace *pace,
                               guint rate,
                               const TactusCue *cue,
                               TactusVoiceSource source);

/* Adds its share of the stereo @frames that start at @position. @volumes are by TactusCueKind. */
void tactus_voice_add (const TactusVoice *self,
                       const float *volumes,
                       gint64 position,
                       float *frames,
                       guint n_frames);

/* A voice that is played at once, on a clock of its own. It owns its cue and sample. Start with all
 * zero, and do not move it. */
typedef struct
{
  TactusCue cue;
  TactusVoice voice;
  gint64 position;
} TactusLiveVoice;

void tactus_live_voice_start (TactusLiveVoice *self,
                              const TactusPace *pace,
                              guint rate,
                              const TactusCue *cue,
                              TactusVoiceSource source);
void tactus_live_voice_stop (TactusLiveVoice *self);
gboolean tactus_live_voice_is_sounding (const TactusLiveVoice *self);

/* Adds its next frames, if it is sounding. */
void
tactus_live_voice_add (TactusLiveVoice *self, const float *volumes, float *frames, guint n_frames);
