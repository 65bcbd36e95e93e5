/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-fade.h"

#include "model/tactus-error.h"
#include "model/tactus-song-file.h"

#define USUAL_LENGTH_MS 20000
#define USUAL_FADE_MS 1000
#define USUAL_START 0.25 /* of the song */

void
tactus_fade_apply (const TactusFade *self, float *frames, guint n_frames, double time, double step)
{
  for (guint i = 0; self->duration > 0 && i < n_frames; i++, frames += 2)
    {
      double edge = MIN (time + i * step - self->start, self->end - time - i * step);
      float gain = (float) CLAMP (edge / self->duration, 0, 1);

      frames[0] *= gain;
      frames[1] *= gain;
    }
}

TactusFade
tactus_song_get_preview (const TactusSong *song, double duration)
{
  g_autofree char *file = tactus_song_file_dup_text (song, "preview.file");
  double usual = file == NULL ? USUAL_START * duration : 0;
  double start = tactus_song_file_get_number (song, "preview.startMs", usual * 1000) / 1000;
  double length = tactus_song_file_get_number (song, "preview.lengthMs", USUAL_LENGTH_MS) / 1000;

  start = CLAMP (start, 0, TACTUS_MAX_AUDIO_SECONDS);

  return (TactusFade){ start, start + MAX (length, 0),
                       tactus_song_file_get_number (song, "preview.fadeMs", USUAL_FADE_MS) / 1000 };
}
