/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-job.h"

#define PROGRESS_MS 100
#define LEAST_SHOWN_PERCENT 2

typedef struct
{
  TactusJobWork work;
  gpointer data;
  GDestroyNotify destroy;
  int percent;

  GtkProgressBar *bar;
  guint progress_id;
  GTask *outer;
} Job;

void
tactus_job_note_progress (double fraction, gpointer percent)
{
  g_atomic_int_set ((int *) percent, (int) (fraction * 100));
}

/* One long mix says nothing until it is done. */
static gboolean
show_progress_cb (gpointer user_data)
{
  Job *job = user_data;
  int percent = g_atomic_int_get (&job->percent);

  if (percent < LEAST_SHOWN_PERCENT)
    gtk_progress_bar_pulse (job->bar);
  else
    gtk_progress_bar_set_fraction (job->bar, percent / 100.0);

  return G_SOURCE_CONTINUE;
}

static void
job_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  char *path = job->work (job->data, &job->percent, cancellable, &error);

  if (path != NULL)
    g_task_return_pointer (task, path, g_free);
  else
    g_task_return_error (task, error);
}

/* The outer task holds the window, so that no other thread can be the last to let go of it. */
static void
done_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autofree Job *job = user_data;
  g_autoptr (GTask) outer = job->outer;
  GError *error = NULL;
  char *path = g_task_propagate_pointer (G_TASK (result), &error);

  g_source_remove (job->progress_id);
  g_object_unref (job->bar);
  if (path != NULL)
    g_task_return_pointer (outer, path, g_free);
  else
    g_task_return_error (outer, error);

  if (job->destroy != NULL)
    job->destroy (job->data);
  g_application_release (g_application_get_default ());
}

void
tactus_job_start (GtkWindow *window,
                  GtkProgressBar *bar,
                  TactusJobWork work,
                  gpointer data,
                  GDestroyNotify destroy,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done_cb, job);

  *job = (Job){ .work = work,
                .data = data,
                .destroy = destroy,
                .bar = g_object_ref (bar),
                .progress_id = g_timeout_add (PROGRESS_MS, show_progress_cb, job),
                .outer = g_task_new (window, NULL, callback, user_data) };

  gtk_progress_bar_set_fraction (bar, 0);
  g_application_hold (g_application_get_default ());
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);

  /* A cancel that comes too late must not hide that the files were written. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, job_worker);
}

char *
tactus_job_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
