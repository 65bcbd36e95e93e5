/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-importing.h"

static void
read_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *const *arguments = data;
  g_autofree char *path = g_canonicalize_filename (arguments[0], NULL);
  TactusReadOptions options = { .encoding = arguments[1] };
  GError *error = NULL;
  TactusImport *import =
      tactus_import_is_needed (path) ? tactus_import_new (path, &options, &error) : NULL;

  if (import != NULL && options.encoding == NULL)
    tactus_import_make_previews (import);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, import,
                           import != NULL ? (GDestroyNotify) tactus_import_free : NULL);
}

void
tactus_import_new_async (const char *path,
                         const char *encoding,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const char *arguments[] = { path, encoding, NULL };

  g_task_set_task_data (task, g_strdupv ((GStrv) arguments), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, read_worker);
}

TactusImport *
tactus_import_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
finish_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TactusImport *import = data;
  GError *error = NULL;
  guint chart;
  g_autoptr (TactusSong) song =
      tactus_import_unpack (import, &error) ? tactus_import_finish (import, &chart, &error) : NULL;

  if (song != NULL)
    g_task_return_pointer (task, tactus_document_new_imported (song, chart, import->folder),
                           g_object_unref);
  else
    g_task_return_error (task, error);
}

void
tactus_document_import_async (TactusImport *import,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, import, (GDestroyNotify) tactus_import_free);
  g_task_run_in_thread (task, finish_worker);
}
