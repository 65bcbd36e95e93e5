/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-fade.h"
#include "audio/tactus-render.h"
#include "audio/tactus-schedule-private.h"
#include "audio/tactus-ssf.h"
#include "export/targets/ez/tactus-ez-common.h"
#include "model/tactus-song-file.h"

typedef struct
{
  TactusSchedule *schedule;
  TactusFade fade;
} Preview;

static void
preview_free (gpointer data)
{
  tactus_schedule_unref (((Preview *) data)->schedule);
  g_free (data);
}

static GBytes *
make_preview (const TactusExport *export,
              gpointer user_data,
              GCancellable *cancellable,
              GError **error)
{
  const Preview *self = user_data;
  TactusRenderOptions options = { .rate = TACTUS_EXPORT_RATE,
                                  .start = self->fade.start,
                                  .duration = self->fade.end - self->fade.start,
                                  .song = export->song };
  g_autoptr (TactusSample) mix = tactus_render (self->schedule, export->folder, TACTUS_FAMILY_KEYS,
                                                &options, NULL, cancellable, error);
  g_autoptr (GBytes) pcm = NULL;

  if (mix == NULL)
    return NULL;

  tactus_fade_apply (&self->fade, mix->data, (guint) mix->n_frames, options.start,
                     1.0 / options.rate);
  pcm = tactus_audio_encode (mix, TACTUS_AUDIO_RAW, 2, NULL, NULL, cancellable, error);

  return pcm != NULL ? tactus_ssf_wrap (pcm, options.rate, 2) : NULL;
}

static TactusSchedule *
schedule_file (const char *name)
{
  TactusCue cue = { .end = INFINITY, .gain = 1, .kind = TACTUS_CUE_FILE };

  return tactus_schedule_new_take (g_array_append_val (g_array_new (FALSE, FALSE, sizeof cue), cue),
                                   g_strdupv ((char *[]){ (char *) name, NULL }));
}

/* When the last sound that can be found is over. */
static double
find_end (TactusExport *self, const TactusSchedule *schedule, guint chart)
{
  double end = 0;

  for (guint i = 0; i < schedule->n_cues; i++)
    {
      const TactusCue *cue = &schedule->cues[i];
      const TactusAudioInfo *info =
          tactus_export_find_audio (self, schedule->names[cue->sound], (int) chart);

      if (info != NULL)
        end = fmax (end, fmin (cue->end, cue->origin + info->duration));
    }

  return end;
}

static guint
find_chart (const TactusSong *song, guint usual)
{
  g_autofree char *name = tactus_song_file_dup_text (song, "preview.chart");

  for (guint i = 0; name != NULL && i < song->charts->len; i++)
    if (g_strcmp0 (tactus_song_get_chart (song, i)->file_name, name) == 0)
      return i;

  return usual;
}

const char *
tactus_export_add_port_preview (TactusExport *self, guint chart)
{
  g_autofree char *file = tactus_song_file_dup_text (self->song, "preview.file");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->song, find_chart (self->song, chart));
  g_autoptr (TactusSchedule) schedule =
      file != NULL ? schedule_file (file) : tactus_schedule_new (map, TACTUS_PATH_NORMAL);
  double end = find_end (self, schedule, map->chart_index);
  Preview preview = { .fade = tactus_song_get_preview (self->song,
                                                       fmax (end, tactus_time_map_get_end (map))) };
  TactusExportFile *added;

  preview.fade.end = fmin (preview.fade.end, end);
  if (preview.fade.end - preview.fade.start < 1.0 / TACTUS_EXPORT_RATE)
    return NULL;

  preview.schedule = g_steal_pointer (&schedule);
  added = tactus_export_add_late (self, "preview.ssf", make_preview,
                                  g_memdup2 (&preview, sizeof preview), preview_free);
  added->duration = preview.fade.end - preview.fade.start;

  return added->name;
}
