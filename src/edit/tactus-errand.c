/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-errand.h"

#include <gio/gio.h>

#include "edit/keys/tactus-hearing.h"
#include "edit/tactus-editor-fork.h"

struct TactusErrand
{
  TactusEditor *editor; /* NULL once the errand has been freed */
  guint editor_changes;
  void (*is_ready) (gpointer user_data);
  gpointer user_data;

  /* These are the worker's until it sets @is_done. */
  TactusEditor *fork;
  guint fork_changes;
  TactusErrandWork work;
  gpointer data;
  GDestroyNotify destroy;
  gboolean has_succeeded;
  GError *error;

  GMutex lock;
  GCond done;
  gboolean is_done;
};

static void
errand_clear (gpointer data)
{
  TactusErrand *self = data;

  g_object_unref (self->fork);
  self->destroy (self->data);
  g_clear_error (&self->error);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->done);
}

static void
errand_release (gpointer self)
{
  g_atomic_rc_box_release_full (self, errand_clear);
}

static void
note_changes_cb (guint *changes, guint what)
{
  *changes |= what;
}

static void
errand_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TactusErrand *self = data;

  self->has_succeeded = self->work (self->fork, self->data, &self->error);

  g_mutex_lock (&self->lock);
  self->is_done = TRUE;
  g_cond_signal (&self->done);
  g_mutex_unlock (&self->lock);

  g_task_return_boolean (task, TRUE);
}

static void
worked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  TactusErrand *self = g_task_get_task_data (G_TASK (result));

  if (self->editor != NULL)
    self->is_ready (self->user_data);
}

TactusErrand *
tactus_errand_start (TactusEditor *editor,
                     TactusErrandWork work,
                     gpointer data,
                     GDestroyNotify destroy,
                     void (*is_ready) (gpointer user_data),
                     gpointer user_data)
{
  TactusErrand *self = g_atomic_rc_box_new0 (TactusErrand);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, worked_cb, NULL);

  *self = (TactusErrand){ .editor = g_object_ref (editor),
                          .is_ready = is_ready,
                          .user_data = user_data,
                          .fork = tactus_editor_fork (editor),
                          .work = work,
                          .data = data,
                          .destroy = destroy };
  g_mutex_init (&self->lock);
  g_cond_init (&self->done);
  tactus_editor_lend_sounds (editor, self->fork);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (note_changes_cb), &self->editor_changes);
  g_signal_connect_swapped (self->fork, "changed", G_CALLBACK (note_changes_cb),
                            &self->fork_changes);

  g_task_set_task_data (task, g_atomic_rc_box_acquire (self), errand_release);
  g_task_run_in_thread (task, errand_worker);

  return self;
}

void
tactus_errand_free (TactusErrand *self)
{
  g_signal_handlers_disconnect_by_data (self->editor, &self->editor_changes);
  g_clear_object (&self->editor);
  errand_release (self);
}

gboolean
tactus_errand_wait_until (TactusErrand *self, gint64 deadline)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (!self->is_done && g_cond_wait_until (&self->done, &self->lock, deadline))
    ;

  return self->is_done;
}

gboolean
tactus_errand_finish (TactusErrand *self, GError **error)
{
  while (!tactus_errand_wait_until (self, g_get_monotonic_time () + G_TIME_SPAN_HOUR))
    ;

  if ((self->editor_changes & ~TACTUS_CHANGE_CURSOR) || !tactus_editor_can_fork (self->editor))
    {
      /* Within a drag, the next motion would rewind it. */
      tactus_editor_end_gesture (self->editor, TRUE);
      return self->work (self->editor, self->data, error);
    }

  if (self->fork_changes != 0)
    tactus_editor_join (self->editor, self->fork, self->fork_changes | self->editor_changes);
  if (!self->has_succeeded)
    g_propagate_error (error, g_steal_pointer (&self->error));

  return self->has_succeeded;
}
