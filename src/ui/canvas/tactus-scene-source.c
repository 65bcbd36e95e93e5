/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-scene-source.h"

static void
job_free (gpointer data)
{
  TactusSceneSource *job = data;

  tactus_time_map_unref (job->map);
  g_free (job);
}

static void
build_worker (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const TactusSceneSource *job = data;

  g_task_return_pointer (task, job->build (job->map, job->path), job->destroy);
}

static void
built_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  gpointer scene = g_task_propagate_pointer (G_TASK (result), NULL);
  TactusSceneSource *self = user_data;

  /* Cancelled, so the source is gone. */
  if (scene == NULL)
    return;

  g_clear_pointer (&self->scene, self->destroy);
  g_clear_object (&self->building);
  self->scene = scene;
  gtk_widget_queue_draw (self->widget);
}

static void
start_building (TactusSceneSource *self, TactusBand *band)
{
  TactusSceneSource *job = g_new (TactusSceneSource, 1);
  g_autoptr (GTask) task = NULL;

  g_clear_pointer (&self->map, tactus_time_map_unref);
  self->map = tactus_time_map_ref (band->state->map);
  self->path = band->state->path;
  self->widget = band->widget;
  self->building = g_cancellable_new ();
  *job = (TactusSceneSource){ self->build, self->destroy, .map = tactus_time_map_ref (self->map),
                              .path = self->path };

  task = g_task_new (NULL, self->building, built_cb, self);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, build_worker);
}

gconstpointer
tactus_scene_source_get (TactusSceneSource *self, TactusBand *band)
{
  if (self->building == NULL && (self->map != band->state->map || self->path != band->state->path))
    start_building (self, band);

  return self->scene;
}

void
tactus_scene_source_clear (TactusSceneSource *self)
{
  g_cancellable_cancel (self->building);
  g_clear_object (&self->building);
  g_clear_pointer (&self->scene, self->destroy);
  g_clear_pointer (&self->map, tactus_time_map_unref);
}
