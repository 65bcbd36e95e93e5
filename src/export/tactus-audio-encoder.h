/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"

/* A set of them is the same type. */
typedef enum
{
  TACTUS_AUDIO_WAV = 1 << 0, /* plain PCM; it is written with 16 bits */
  TACTUS_AUDIO_OGG = 1 << 1, /* Vorbis */
  TACTUS_AUDIO_RAW = 1 << 2, /* 16-bit little-endian PCM, which is only written */
  TACTUS_AUDIO_MP3 = 1 << 3, /* from here on, only read */
  TACTUS_AUDIO_FLAC = 1 << 4,
  TACTUS_AUDIO_OPUS = 1 << 5,
  TACTUS_AUDIO_OTHER = 1 << 6,
} TactusAudioKind;

/* Encodes a finished @sample in as many channels as it has, or in one if @n_channels is 1. The same
 * sample gives the same bytes. @progress may be NULL. */
GBytes *tactus_audio_encode (const TactusSample *sample,
                             TactusAudioKind kind,
                             guint n_channels,
                             void (*progress) (double fraction, gpointer user_data),
                             gpointer user_data,
                             GCancellable *cancellable,
                             GError **error);
