/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-audio-encoder.h"

/* Encodes audio as it arrives, so that a long mix is never in memory as a whole. */
typedef struct TactusAudioStream TactusAudioStream;

TactusAudioStream *
tactus_audio_stream_new (TactusAudioKind kind, guint rate, guint n_channels, GError **error);
void tactus_audio_stream_free (TactusAudioStream *self);

/* @frames have the stream's number of channels, or two for a stream of one. */
gboolean tactus_audio_stream_write (TactusAudioStream *self,
                                    const float *frames,
                                    guint n_channels,
                                    gint64 n_frames,
                                    GError **error);

/* The file's bytes. Call it once. */
GBytes *tactus_audio_stream_finish (TactusAudioStream *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusAudioStream, tactus_audio_stream_free)
