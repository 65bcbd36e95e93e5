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

static TactusSample *
new_mix (guint rate, double start, double end, GError **error)
{
  const TactusPace pace = TACTUS_USUAL_PACE;
  gint64 n_frames =
      tactus_pace_to_frame (&pace, rate, end) - tactus_pace_to_frame (&pace, rate, start);
  TactusSample *mix = NULL;

  if (tactus_render_check_duration (end - start, error)
      && (mix = tactus_sample_new (rate, 2, MAX (n_frames, 0))) == NULL)
    tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("there is not enough memory for the mix"));

  return mix;
}

static gboolean
fill (TactusSample *mix,
      TactusMixer *mixer,
      const TactusRenderOptions *options,
      GCancellable *cancellable,
      GError **error)
{
  for (gint64 done = 0; done < mix->n_frames; done += TACTUS_SAMPLE_BLOCK)
    {
      report (options,
              LOADING_SHARE + (1 - LOADING_SHARE) * (double) done / (double) mix->n_frames);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      tactus_mixer_render (mixer, mix->data + 2 * done,
                           (guint) MIN (mix->n_frames - done, TACTUS_SAMPLE_BLOCK));
      tactus_sample_publish (mix, (guint) (done / TACTUS_SAMPLE_BLOCK));
    }

  report (options, 1);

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
  guint rate = options->rate != 0 ? options->rate : USUAL_RATE;
  g_autoptr (TactusSchedule) chosen = choose_cues (schedule, options);
  g_autofree const char **names = list_used_names (chosen);
  g_autoptr (TactusSoundBank) bank =
      options->song != NULL ? tactus_sound_bank_new_for_song (folder, options->song, NULL)
                            : tactus_sound_bank_new (folder, family);
  g_autoptr (TactusMixer) mixer = tactus_mixer_new (rate);
  g_autoptr (TactusSample) mix = NULL;

  load (bank, names, options, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  add_warnings (warnings, bank, names);
  tactus_mixer_set_schedule (mixer, chosen, bank);
  tactus_mixer_seek (mixer, options->start);
  mix = new_mix (rate, options->start,
                 options->duration > 0 ? options->start + options->duration
                                       : tactus_mixer_get_end (mixer),
                 error);

  return mix != NULL && fill (mix, mixer, options, cancellable, error) ? g_steal_pointer (&mix)
                                                                       : NULL;
}
