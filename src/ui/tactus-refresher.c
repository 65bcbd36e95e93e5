/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-refresher.h"

typedef struct
{
  TactusRefresher *refresher;
  const TactusRefresherFuncs *funcs;
  GObject *owner;
  gpointer job;
} Run;

static void
run_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;

  run->funcs->work (run->job);
  g_task_return_boolean (task, TRUE);
}

static void
done_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autofree Run *run = user_data;
  g_autoptr (GObject) owner = run->owner;

  run->refresher->is_running = FALSE;
  if (run->funcs->finish (owner, run->job) && run->refresher->is_stale)
    tactus_refresher_request (run->refresher, run->funcs, owner);
}

void
tactus_refresher_request (TactusRefresher *self, const TactusRefresherFuncs *funcs, gpointer owner)
{
  g_autoptr (GTask) task = NULL;
  gpointer job;
  Run *run;

  self->is_stale = self->is_running;
  if (self->is_running || (job = funcs->prepare (owner)) == NULL)
    return;

  run = g_new (Run, 1);
  *run = (Run){ self, funcs, g_object_ref (owner), job };
  self->is_running = TRUE;

  task = g_task_new (NULL, NULL, done_cb, run);
  g_task_set_priority (task, self->priority);
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, run_worker);
}
