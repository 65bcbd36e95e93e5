/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-audio-encoder.h"

#include "export/tactus-audio-stream.h"

GBytes *
tactus_audio_encode (const TactusSample *sample,
                     TactusAudioKind kind,
                     guint n_channels,
                     void (*progress) (double fraction, gpointer user_data),
                     gpointer user_data,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (TactusAudioStream) stream =
      tactus_audio_stream_new (kind, sample->rate, n_channels == 1 ? 1 : sample->n_channels, error);

  if (stream == NULL)
    return NULL;

  for (gint64 done = 0; done < sample->n_frames; done += TACTUS_SAMPLE_BLOCK)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error)
          || !tactus_audio_stream_write (stream, sample->data + done * sample->n_channels,
                                         sample->n_channels,
                                         MIN (TACTUS_SAMPLE_BLOCK, sample->n_frames - done), error))
        return NULL;
      if (progress != NULL)
        progress ((double) done / (double) sample->n_frames, user_data);
    }

  return tactus_audio_stream_finish (stream, error);
}
