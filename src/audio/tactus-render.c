/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-render.h"

#include <glib/gi18n.h>

#include "audio/tactus-mixer.h"
#include "audio/tactus-schedule-private.h"
#include "model/tactus-error.h"

#define USUAL_RATE 44100
#define LOADING_SHARE 0.5 /* of the progress */

static void
report (const TactusRenderOptions *options, double fraction)
{
  if (options->progress != NULL)
    options->progress (fraction, options->user_data);
}

static TactusSchedule *
choose_cues (const TactusSchedule *schedule, const TactusRenderOptions *options)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (TactusCue));

  for (guint i = 0; i < schedule->n_cues; i++)
    if (options->includes == NULL || options->includes (&schedule->cues[i], options->user_data))
      g_array_append_val (cues, schedule->cues[i]);

  return tactus_schedule_new_take (cues, g_strdupv (schedule->names));
}

/* The array borrows the names, and ends in NULL. */
static const char **
list_used_names (const TactusSchedule *schedule)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const char **names = g_new0 (const char *, schedule->n_names + 1);

  for (guint i = 0; i < schedule->files->len; i++)
    {
      char *name = schedule->names[((const TactusCue *) schedule->files->pdata[i])->sound];

      if (g_hash_table_add (seen, name))
        names[g_hash_table_size (seen) - 1] = name;
    }

  return names;
}

/* The bank signals in a context of its own, so that no other thread comes near it. */
static void
load (TactusSoundBank *bank,
      const char *const *names,
      const TactusRenderOptions *options,
      GCancellable *cancellable)
{
  g_autoptr (GMainContext) context = g_main_context_new ();

  g_main_context_push_thread_default (context);
  tactus_sound_bank_request (bank, names);
  g_main_context_pop_thread_default (context);

  while (tactus_sound_bank_get_progress (bank) < 1 && !g_cancellable_is_cancelled (cancellable))
    {
      report (options, LOADING_SHARE * tactus_sound_bank_get_progress (bank));
      g_main_context_iteration (context, TRUE);
    }
}

static void
add_warnings (GPtrArray *warnings, TactusSoundBank *bank, const char *const *names)
{
  for (; warnings != NULL && *names != NULL; names++)
    {
      const char *message;

      tactus_sound_bank_get_state (bank, *names, &message);
      if (message != NULL)
        g_ptr_array_add (warnings, g_strdup (message));
    }
}

gboolean
tactus_render_check_duration (double seconds, GError **error)
{
  return seconds <= TACTUS_MAX_AUDIO_SECONDS
         || tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("the mix would be longer than %d minutes"),
                         TACTUS_MAX_AUDIO_SECONDS / 60);
}

typedef struct
{
  const TactusRenderOptions *options;
  GPtrArray *warnings;
  GCancellable *cancellable;
  guint rate;
  TactusSchedule *chosen;
  TactusSoundBank *bank;
  TactusMixer *mixer;
  gint64 n_frames;
} Rendering;

static void
rendering_clear (Rendering *self)
{
  g_clear_pointer (&self->mixer, tactus_mixer_free);
  g_clear_object (&self->bank);
  g_clear_pointer (&self->chosen, tactus_schedule_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rendering, rendering_clear)

static gboolean
begin (Rendering *self,
       const TactusSchedule *schedule,
       const char *folder,
       TactusFamily family,
       GError **error)
{
  const TactusRenderOptions *options = self->options;
  const TactusPace pace = TACTUS_USUAL_PACE;
  g_autofree const char **names = NULL;
  double end;

  self->rate = options->rate != 0 ? options->rate : USUAL_RATE;
  self->chosen = choose_cues (schedule, options);
  self->bank = options->song != NULL ? tactus_sound_bank_new_for_song (folder, options->song, NULL)
                                     : tactus_sound_bank_new (folder, family);
  self->mixer = tactus_mixer_new (self->rate);

  names = list_used_names (self->chosen);
  load (self->bank, names, options, self->cancellable);
  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;

  add_warnings (self->warnings, self->bank, names);
  tactus_mixer_set_schedule (self->mixer, self->chosen, self->bank);
  tactus_mixer_seek (self->mixer, options->start);

  end = options->duration > 0 ? options->start + options->duration
                              : tactus_mixer_get_end (self->mixer);
  if (!tactus_render_check_duration (end - options->start, error))
    return FALSE;

  self->n_frames = MAX (tactus_pace_to_frame (&pace, self->rate, end)
                            - tactus_pace_to_frame (&pace, self->rate, options->start),
                        0);
  return TRUE;
}

static gboolean
pour (Rendering *self, TactusRenderSink sink, gpointer sink_data, GError **error)
{
  g_autofree float *frames = g_new (float, (gsize) 2 * TACTUS_SAMPLE_BLOCK);

  for (gint64 done = 0; done < self->n_frames; done += TACTUS_SAMPLE_BLOCK)
    {
      guint n_frames = (guint) MIN (self->n_frames - done, TACTUS_SAMPLE_BLOCK);

      report (self->options,
              LOADING_SHARE + (1 - LOADING_SHARE) * (double) done / (double) self->n_frames);
      if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return FALSE;

      tactus_mixer_render (self->mixer, frames, n_frames);
      if (!sink (frames, n_frames, sink_data, error))
        return FALSE;
    }

  report (self->options, 1);

  return TRUE;
}

typedef struct
{
  TactusSample *mix;
  guint block;
} Filling;

static gboolean
fill_cb (const float *frames, guint n_frames, gpointer data, GError **error)
{
  Filling *filling = data;

  memcpy (filling->mix->data + (gsize) 2 * TACTUS_SAMPLE_BLOCK * filling->block, frames,
          2 * sizeof *frames * n_frames);
  tactus_sample_publish (filling->mix, filling->block++);

  return TRUE;
}

TactusSample *
tactus_render (const TactusSchedule *schedule,
               const char *folder,
               TactusFamily family,
               const TactusRenderOptions *options,
               GPtrArray *warnings,
               GCancellable *cancellable,
               GError **error)
{
  g_auto (Rendering) self = { options, warnings, cancellable };
  g_autoptr (TactusSample) mix = NULL;

  if (!begin (&self, schedule, folder, family, error))
    return NULL;

  mix = tactus_sample_new (self.rate, 2, self.n_frames);
  if (mix == NULL)
    {
      tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("there is not enough memory for the mix"));
      return NULL;
    }

  return pour (&self, fill_cb, &(Filling){ mix }, error) ? g_steal_pointer (&mix) : NULL;
}

gboolean
tactus_render_to_sink (const TactusSchedule *schedule,
                       const char *folder,
                       TactusFamily family,
                       const TactusRenderOptions *options,
                       TactusRenderSink sink,
                       gpointer sink_data,
                       GCancellable *cancellable,
                       GError **error)
{
  g_auto (Rendering) self = { options, NULL, cancellable };

  return begin (&self, schedule, folder, family, error) && pour (&self, sink, sink_data, error);
}
