/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Keeps something that is worked out on a thread up to date. One job runs at a time, and however
 * many requests come meanwhile, one more job follows. */

typedef struct
{
  /* Copies what the work needs into a new job. NULL if there is nothing to do. */
  gpointer (*prepare) (gpointer owner);

  /* Runs on a thread, and leaves its result in the job. */
  void (*work) (gpointer job);

  /* Takes over the job. Returns FALSE if the owner has been closed, so that no job follows. */
  gboolean (*finish) (gpointer owner, gpointer job);
} TactusRefresherFuncs;

/* A member of its owner, which starts as all zeros and needs no clearing. */
typedef struct
{
  gboolean is_running;
  gboolean is_stale; /* there was a request after the last job was prepared */
  int priority;      /* of finishing, in the main loop; prepare may set it */
} TactusRefresher;

/* @owner is a GObject, which is held while a job runs. */
void
tactus_refresher_request (TactusRefresher *self, const TactusRefresherFuncs *funcs, gpointer owner);
