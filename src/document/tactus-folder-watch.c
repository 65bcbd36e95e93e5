/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-folder-watch.h"

#include <gio/gio.h>
#include <string.h>

#define QUIET_MS 250

struct TactusFolderWatch
{
  TactusWatchFilter filter;
  TactusWatchCallback callback;
  gpointer user_data;
  GHashTable *monitors; /* by path */
  guint timeout;
};

static gboolean
quiet_cb (gpointer user_data)
{
  TactusFolderWatch *self = user_data;

  self->timeout = 0;
  self->callback (self->user_data);

  return G_SOURCE_REMOVE;
}

void
tactus_folder_watch_stir (TactusFolderWatch *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add (QUIET_MS, quiet_cb, self);
}

static void
changed_cb (TactusFolderWatch *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *name = g_file_get_basename (file);

  if (self->filter (path) || strchr (name, '.') == NULL
      || g_hash_table_contains (self->monitors, path))
    tactus_folder_watch_stir (self);
}

static void
monitor_free (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

TactusFolderWatch *
tactus_folder_watch_new (TactusWatchFilter filter, TactusWatchCallback callback, gpointer user_data)
{
  TactusFolderWatch *self = g_new (TactusFolderWatch, 1);

  *self = (TactusFolderWatch){
    .filter = filter,
    .callback = callback,
    .user_data = user_data,
    .monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, monitor_free),
  };

  return self;
}

void
tactus_folder_watch_free (TactusFolderWatch *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_hash_table_unref (self->monitors);
  g_free (self);
}

static gboolean
is_unwanted_cb (gpointer path, gpointer monitor, gpointer folders)
{
  return !g_hash_table_contains (folders, path);
}

static void
add_cb (gpointer path, gpointer value, gpointer data)
{
  TactusFolderWatch *self = data;
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  GFileMonitor *monitor = !g_hash_table_contains (self->monitors, path)
                              ? g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL)
                              : NULL;

  if (monitor == NULL)
    return;

  g_file_monitor_set_rate_limit (monitor, QUIET_MS / 2);
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (changed_cb), self);
  g_hash_table_insert (self->monitors, g_strdup (path), monitor);
  tactus_folder_watch_stir (self);
}

void
tactus_folder_watch_set_folders (TactusFolderWatch *self, GHashTable *folders)
{
  g_hash_table_foreach_remove (self->monitors, is_unwanted_cb, folders);
  g_hash_table_foreach (folders, add_cb, self);
}
