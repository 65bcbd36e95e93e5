/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "recovery/tactus-drafter.h"

#include "recovery/tactus-work.h"

/* Counted from the first edit that no draft has, so that editing on does not put it off. */
#define DELAY_MS 500
#define RETRY_MS 5000

struct _TactusDrafter
{
  GObject parent_instance;

  TactusDocument *document;
  guint timeout;
  GCancellable *last_job;
  gboolean has_draft;
  gboolean has_failed;
  gboolean is_over;

  /* A thread of its own keeps the jobs in order, and out of the queue behind a song's sounds. */
  GThreadPool *thread;
  TactusDraftLock *lock;
  TactusDraftWriter *writer;
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (TactusDrafter, tactus_drafter, G_TYPE_OBJECT)

static gboolean
write_draft (TactusDrafter *self, const TactusWork *work, GError **error)
{
  const char *folder;

  if (self->lock == NULL && (self->lock = tactus_draft_lock_new (error)) == NULL)
    return FALSE;

  return (folder = tactus_draft_lock_begin (self->lock, error)) != NULL
         && tactus_draft_writer_write (self->writer, work, folder, error)
         && tactus_draft_lock_commit (self->lock, error);
}

/* A job without work removes the draft. Only the newest job needs doing. */
static void
job_worker (gpointer job, gpointer user_data)
{
  g_autoptr (GTask) task = job;
  TactusDrafter *self = user_data;
  const TactusWork *work = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    g_task_return_boolean (task, FALSE);
  else if (work != NULL ? write_draft (self, work, &error)
                        : self->lock == NULL || tactus_draft_lock_remove_draft (self->lock, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void update (TactusDrafter *self);

static void
due_cb (gpointer user_data)
{
  TactusDrafter *self = user_data;

  self->timeout = 0;
  update (self);
}

static void
done_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusDrafter *self = TACTUS_DRAFTER (object);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    self->has_failed = FALSE;
  if (error == NULL || self->is_over)
    return;

  if (self->timeout == 0 && self->has_draft)
    self->timeout = g_timeout_add_once (RETRY_MS, due_cb, self);
  if (!self->has_failed)
    g_signal_emit (self, failed_signal, 0, error->message);
  self->has_failed = TRUE;
}

static void
submit (TactusDrafter *self, TactusWork *work)
{
  GTask *task;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (work == NULL && !self->has_draft)
    return;

  g_cancellable_cancel (self->last_job);
  g_clear_object (&self->last_job);
  self->last_job = g_cancellable_new ();
  self->has_draft = work != NULL;

  task = g_task_new (self, self->last_job, done_cb, NULL);
  g_task_set_check_cancellable (task, FALSE);
  if (work != NULL)
    g_task_set_task_data (task, work, (GDestroyNotify) tactus_work_free);
  g_thread_pool_push (self->thread, task, NULL);
}

static void
update (TactusDrafter *self)
{
  if (!self->is_over)
    submit (self, tactus_document_is_modified (self->document)
                      ? tactus_work_capture (self->document)
                      : NULL);
}

static void
editor_changed_cb (TactusDrafter *self, TactusChange what)
{
  gboolean is_edit = (what & TACTUS_CHANGE_SONG) != 0;
  gboolean has_moved = (what & (TACTUS_CHANGE_CHART | TACTUS_CHANGE_CURSOR)) != 0;

  if (is_edit && !tactus_document_is_modified (self->document))
    update (self);
  else if (self->timeout == 0 && (is_edit || (has_moved && self->has_draft)))
    self->timeout = g_timeout_add_once (DELAY_MS, due_cb, self);
}

static void
tactus_drafter_class_init (TactusDrafterClass *klass)
{
  failed_signal = g_signal_new ("failed", TACTUS_TYPE_DRAFTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tactus_drafter_init (TactusDrafter *self)
{
  self->writer = tactus_draft_writer_new ();
  self->thread = g_thread_pool_new (job_worker, self, 1, FALSE, NULL);
}

TactusDrafter *
tactus_drafter_new (TactusDocument *document)
{
  TactusDrafter *self = g_object_new (TACTUS_TYPE_DRAFTER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (tactus_document_get_editor (document), "changed",
                            G_CALLBACK (editor_changed_cb), self);
  if (tactus_document_is_modified (document))
    self->timeout = g_timeout_add_once (DELAY_MS, due_cb, self);

  return self;
}

void
tactus_drafter_adopt (TactusDrafter *self, TactusDraftLock *lock)
{
  g_return_if_fail (self->last_job == NULL);

  self->lock = lock;
  self->has_draft = TRUE;
  update (self);
}

void
tactus_drafter_flush (TactusDrafter *self)
{
  if (self->timeout != 0)
    update (self);

  g_thread_pool_free (self->thread, FALSE, TRUE);
  self->thread = g_thread_pool_new (job_worker, self, 1, FALSE, NULL);
}

void
tactus_drafter_discard (TactusDrafter *self)
{
  submit (self, NULL);
  self->is_over = TRUE;
}

void
tactus_drafter_close (TactusDrafter *self)
{
  if (self->timeout != 0)
    update (self);

  self->is_over = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_data (tactus_document_get_editor (self->document), self);

  g_thread_pool_free (self->thread, FALSE, TRUE);
  g_clear_pointer (&self->lock, tactus_draft_lock_free);
  tactus_draft_writer_free (self->writer);
  g_clear_object (&self->last_job);
  g_clear_object (&self->document);
  g_object_unref (self);
}
