/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include <glib/gi18n.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-render.h"
#include "audio/tactus-resampler.h"
#include "export/tactus-audio-stream.h"
#include "formats/tactus-file.h"
#include "model/tactus-error.h"

/* Either layers or a schedule. */
typedef struct
{
  TactusAudioStyle style;
  GArray *layers;
  gint64 n_frames;
  TactusSchedule *schedule;
  double start;
  double duration;
} Recipe;

static void
free_recipe (gpointer data)
{
  Recipe *recipe = data;

  g_clear_pointer (&recipe->layers, g_array_unref);
  g_clear_pointer (&recipe->schedule, tactus_schedule_unref);
  g_free (recipe);
}

static void
progress_cb (double fraction, gpointer user_data)
{
  tactus_export_report_progress (fraction);
}

static guint
count_channels (const TactusAudioStyle *style)
{
  return style->n_channels == 1 ? 1 : 2;
}

/* Takes over @bytes, which may be NULL. */
static GBytes *
wrap (GBytes *bytes, const TactusAudioStyle *style)
{
  g_autoptr (GBytes) plain = bytes;

  return plain != NULL && style->wrap != NULL
             ? style->wrap (plain, style->rate, count_channels (style))
             : g_steal_pointer (&plain);
}

/* A file that breaks off keeps what could be read, as it does in the editor. */
static TactusSample *
decode (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (TactusDecoder) decoder = tactus_decoder_open (path, error);

  if (decoder == NULL)
    {
      tactus_file_prefix_error (error, path);
      return NULL;
    }

  tactus_decoder_run (decoder, cancellable, NULL);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  return tactus_sample_ref (tactus_decoder_get_sample (decoder));
}

/* The source lets go of its sample when its last slice has taken it. */
static TactusSample *
take_sample (TactusAudioSource *source, GCancellable *cancellable, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&source->lock);

  if (source->sample == NULL
      && (source->sample = decode (source->info.path, cancellable, error)) == NULL)
    return NULL;

  return ++source->n_slices_done % source->n_slices == 0 ? g_steal_pointer (&source->sample)
                                                         : tactus_sample_ref (source->sample);
}

static void
add_layer (TactusSample *mix, const TactusLayer *layer, const TactusSample *sample)
{
  TactusResampler *resampler = tactus_resampler_new ((double) sample->rate / mix->rate);
  gint64 end = MIN (layer->end, tactus_resampler_get_length (resampler, sample));

  /* In pieces, since a piece that reaches past where a file broke off adds nothing. */
  for (gint64 first = layer->first; first < end; first += TACTUS_SAMPLE_BLOCK)
    tactus_resampler_add (resampler, sample, first, MIN (first + TACTUS_SAMPLE_BLOCK, end),
                          layer->gains, mix->data + 2 * (first - layer->first));
  tactus_resampler_free (resampler);
}

static GBytes *
make_layers (const TactusExport *export,
             gpointer user_data,
             GCancellable *cancellable,
             GError **error)
{
  const Recipe *recipe = user_data;
  g_autoptr (TactusSample) mix = tactus_sample_new (recipe->style.rate, 2, recipe->n_frames);

  if (mix == NULL)
    {
      tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("there is not enough memory for the mix"));
      return NULL;
    }

  for (guint i = 0; i < recipe->layers->len; i++)
    {
      const TactusLayer *layer = &g_array_index (recipe->layers, TactusLayer, i);
      g_autoptr (TactusSample) sample = take_sample (layer->source, cancellable, error);

      if (sample == NULL)
        return NULL;
      add_layer (mix, layer, sample);
    }

  return wrap (tactus_audio_encode (mix, recipe->style.container, count_channels (&recipe->style),
                                    progress_cb, NULL, cancellable, error),
               &recipe->style);
}

static gboolean
encode_cb (const float *frames, guint n_frames, gpointer stream, GError **error)
{
  return tactus_audio_stream_write (stream, frames, 2, n_frames, error);
}

static GBytes *
make_mix (const TactusExport *export, gpointer user_data, GCancellable *cancellable, GError **error)
{
  const Recipe *recipe = user_data;
  TactusRenderOptions options = { .rate = recipe->style.rate,
                                  .start = recipe->start,
                                  .duration = recipe->duration,
                                  .song = export->song,
                                  .progress = progress_cb };
  g_autoptr (TactusAudioStream) stream = tactus_audio_stream_new (
      recipe->style.container, recipe->style.rate, count_channels (&recipe->style), error);

  if (stream == NULL
      || !tactus_render_to_sink (recipe->schedule, export->folder != NULL ? export->folder : ".",
                                 export->song->family, &options, encode_cb, stream, cancellable,
                                 error))
    return NULL;

  return wrap (tactus_audio_stream_finish (stream, error), &recipe->style);
}

TactusExportFile *
tactus_export_add_layers (TactusExport *self,
                          const char *name,
                          GArray *layers,
                          const TactusAudioStyle *style)
{
  Recipe *recipe = g_new (Recipe, 1);
  TactusExportFile *file = tactus_export_add_late (self, name, make_layers, recipe, free_recipe);
  gboolean is_mono = TRUE;

  *recipe = (Recipe){ .style = *style, .layers = g_array_ref (layers) };
  for (guint i = 0; i < layers->len; i++)
    {
      const TactusLayer *layer = &g_array_index (layers, TactusLayer, i);

      layer->source->n_slices++;
      recipe->n_frames = MAX (recipe->n_frames, layer->end - layer->first);
      is_mono =
          is_mono && layer->source->info.n_channels == 1 && layer->gains[0] == layer->gains[1];
    }

  if (style->n_channels == 0 && is_mono)
    recipe->style.n_channels = 1;
  file->duration = (double) recipe->n_frames / style->rate;

  return file;
}

TactusExportFile *
tactus_export_add_schedule (TactusExport *self,
                            const char *name,
                            const TactusSchedule *schedule,
                            double start,
                            double duration,
                            const TactusAudioStyle *style)
{
  Recipe *recipe = g_new (Recipe, 1);
  TactusExportFile *file = tactus_export_add_late (self, name, make_mix, recipe, free_recipe);

  *recipe = (Recipe){ .style = *style,
                      .schedule = tactus_schedule_ref (schedule),
                      .start = start,
                      .duration = duration };
  file->duration = duration;

  return file;
}
