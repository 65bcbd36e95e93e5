/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "recovery/tactus-recovery.h"

#include "model/tactus-error.h"
#include "recovery/tactus-work.h"

void
tactus_recovery_free (TactusRecovery *self)
{
  g_free (self->path);
  g_clear_object (&self->document);
  g_free (self->notes);
  g_clear_pointer (&self->lock, tactus_draft_lock_free);
  g_free (self);
}

static TactusRecovery *
read_draft (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusWork) work = tactus_work_read (path, &error);
  GString *notes = g_string_new (work == NULL ? error->message : NULL);
  TactusRecovery *self = g_new0 (TactusRecovery, 1);

  self->path = g_strdup (path);
  if (work != NULL)
    {
      self->document = tactus_work_restore (work, notes);
      self->time = work->time;
    }

  self->notes = g_utf8_make_valid (notes->str, -1);
  g_string_free (notes, TRUE);

  return self;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const TactusRecovery *one = *(TactusRecovery *const *) a;
  const TactusRecovery *other = *(TactusRecovery *const *) b;

  if ((one->document == NULL) != (other->document == NULL))
    return one->document == NULL ? 1 : -1;

  return (one->time < other->time) - (one->time > other->time);
}

GPtrArray *
tactus_recovery_list (void)
{
  g_autoptr (GPtrArray) paths = tactus_drafts_list_abandoned ();
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_recovery_free);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (TactusRecovery) recovery = read_draft (paths->pdata[i]);

      /* Another program may have taken it meanwhile. */
      if (g_file_test (recovery->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (list, g_steal_pointer (&recovery));
    }

  g_ptr_array_sort (list, compare_newest_first);

  return list;
}

static void
list_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, tactus_recovery_list (), (GDestroyNotify) g_ptr_array_unref);
}

void
tactus_recovery_list_async (GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_run_in_thread (task, list_worker);
}

GPtrArray *
tactus_recovery_list_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

TactusRecovery *
tactus_recovery_take (const char *path, GError **error)
{
  g_autoptr (TactusRecovery) self = read_draft (path);

  if (self->document == NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    tactus_fail (error, TACTUS_ERROR_INVALID, "%s", self->notes);
  else
    self->lock = tactus_draft_lock_take (path, error);

  return self->lock != NULL ? g_steal_pointer (&self) : NULL;
}

static void
take_worker (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  TactusRecovery *self = tactus_recovery_take (path, &error);

  if (self != NULL)
    g_task_return_pointer (task, self, (GDestroyNotify) tactus_recovery_free);
  else
    g_task_return_error (task, error);
}

void
tactus_recovery_take_async (const char *path, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, take_worker);
}

TactusRecovery *
tactus_recovery_take_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
tactus_recovery_discard (const TactusRecovery *self, GError **error)
{
  g_autoptr (TactusDraftLock) lock = NULL;

  g_return_val_if_fail (self->document != NULL, FALSE);

  lock = tactus_draft_lock_take (self->path, error);

  return lock != NULL && tactus_draft_lock_remove_draft (lock, error);
}
