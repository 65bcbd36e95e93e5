/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "audio/tactus-sample.h"
#include "audio/tactus-schedule.h"

/* Members that are 0 have the default. */
typedef struct
{
  guint rate;      /* 44100 */
  double start;    /* seconds on the schedule's clock; the sounds under way there are picked up */
  double duration; /* until the last sound is over */

  const TactusSong *song; /* finds the sounds that it has renamed but not yet saved */

  gboolean (*includes) (const TactusCue *cue, gpointer user_data); /* all cues */
  void (*progress) (double fraction, gpointer user_data);          /* on the calling thread */
  gpointer user_data;
} TactusRenderOptions;

/* Loads the sounds of a song's @folder and mixes them to stereo, as playing at full volume does.
 * It blocks, and any thread may call it. A sound that cannot be read is silent, and a message that
 * says why is added to @warnings, which may be NULL. */
TactusSample *tactus_render (const TactusSchedule *schedule,
                             const char *folder,
                             TactusFamily family,
                             const TactusRenderOptions *options,
                             GPtrArray *warnings,
                             GCancellable *cancellable,
                             GError **error);

/* Takes stereo frames, which last only for the call. */
typedef gboolean (*TactusRenderSink) (const float *frames,
                                      guint n_frames,
                                      gpointer data,
                                      GError **error);

/* The same mix, handed to @sink piece by piece. */
gboolean tactus_render_to_sink (const TactusSchedule *schedule,
                                const char *folder,
                                TactusFamily family,
                                const TactusRenderOptions *options,
                                TactusRenderSink sink,
                                gpointer sink_data,
                                GCancellable *cancellable,
                                GError **error);

/* Fails with TACTUS_ERROR_LIMIT if a mix cannot be that long. */
gboolean tactus_render_check_duration (double seconds, GError **error);
