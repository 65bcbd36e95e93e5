/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-chart-watch.h"

#include "formats/tactus-format.h"
#include "formats/tactus-versions.h"

struct TactusChartWatch
{
  TactusDocument *document;
  TactusWatchCallback callback;
  gpointer user_data;
  TactusFolderWatch *folders;
  GCancellable *cancellable;
  TactusReload *reload;
};

/* After a cancel there is no result, and the watch may be gone. */
static void
looked_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusChartWatch *self = user_data;
  TactusReload *reload = tactus_reload_new_finish (result);

  if (reload == NULL)
    return;

  g_clear_pointer (&self->reload, tactus_reload_free);
  self->reload = reload;
  tactus_folder_watch_set_folders (self->folders, tactus_reload_get_folders (reload));
  self->callback (self->user_data);
}

static void
look (gpointer user_data)
{
  TactusChartWatch *self = user_data;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  tactus_reload_new_async (self->document, self->cancellable, looked_cb, self);
}

static gboolean
is_of_a_song (const char *path)
{
  return tactus_format_for_path (path) != NULL || tactus_path_is_song_file (path);
}

TactusChartWatch *
tactus_chart_watch_new (TactusDocument *document, TactusWatchCallback callback, gpointer user_data)
{
  TactusChartWatch *self = g_new (TactusChartWatch, 1);

  *self = (TactusChartWatch){
    .document = g_object_ref (document),
    .callback = callback,
    .user_data = user_data,
    .folders = tactus_folder_watch_new (is_of_a_song, look, self),
  };
  g_signal_connect_swapped (document, "changed", G_CALLBACK (look), self);
  tactus_chart_watch_stir (self);

  return self;
}

void
tactus_chart_watch_free (TactusChartWatch *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->reload, tactus_reload_free);
  tactus_folder_watch_free (self->folders);
  g_object_unref (self->document);
  g_free (self);
}

void
tactus_chart_watch_stir (TactusChartWatch *self)
{
  tactus_folder_watch_stir (self->folders);
}

TactusReload *
tactus_chart_watch_get_reload (TactusChartWatch *self)
{
  return self->reload;
}
