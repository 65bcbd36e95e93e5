/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"

/* Reads one Ogg, Opus, FLAC, MP3, WAV or EZ2 sound file into a sample. Error messages name the
 * cause and leave naming the file to the caller. */
typedef struct TactusDecoder TactusDecoder;

/* Reads only the header, after which the sample exists and is silent. */
TactusDecoder *tactus_decoder_open (const char *path, GError **error);
void tactus_decoder_free (TactusDecoder *self);
TactusSample *tactus_decoder_get_sample (TactusDecoder *self);

/* From the file's tags, before it is run. NULL for one that is missing, blank or not UTF-8. */
char *tactus_decoder_dup_title (TactusDecoder *self);
char *tactus_decoder_dup_artist (TactusDecoder *self);

/* Fills the sample in, on several cores if the file is long. Call it once. */
gboolean tactus_decoder_run (TactusDecoder *self, GCancellable *cancellable, GError **error);

/* Opens and runs. */
TactusSample *tactus_decode_file (const char *path, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusDecoder, tactus_decoder_free)
