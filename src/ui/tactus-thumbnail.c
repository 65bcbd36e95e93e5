/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-thumbnail.h"

#include <glib/gi18n.h>

#include "audio/tactus-picture-path.h"

#define SIZE 40
#define LOADING_KEY "tactus-loading"

typedef struct
{
  char *folder;
  char *name;
  int size;
} Request;

static void
request_free (Request *request)
{
  g_free (request->folder);
  g_free (request->name);
  g_free (request);
}

static void
load_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (TactusSoundFolder) folder =
      tactus_sound_folder_new (request->folder, TACTUS_FAMILY_KEYS);
  GError *error = NULL;
  g_autofree char *path = tactus_picture_path_find (folder, request->name);
  GdkPixbuf *picture =
      path != NULL ? gdk_pixbuf_new_from_file_at_size (path, request->size, request->size, &error)
                   : NULL;

  if (picture != NULL)
    g_task_return_pointer (task, picture, g_object_unref);
  else if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("The file “%s” is missing."), request->name);
}

void
tactus_picture_load_async (const char *folder,
                           const char *name,
                           int size,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request request = { g_strdup (folder), g_strdup (name), size };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), (GDestroyNotify) request_free);
  g_task_run_in_thread (task, load_worker);
}

GdkTexture *
tactus_picture_load_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (GdkPixbuf) picture = g_task_propagate_pointer (G_TASK (result), error);

  return picture != NULL ? gdk_texture_new_for_pixbuf (picture) : NULL;
}

static void
loaded_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkImage) image = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = tactus_picture_load_finish (result, &error);
  g_autofree char *trouble = error != NULL ? g_utf8_make_valid (error->message, -1) : NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (texture != NULL)
    gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
  else
    gtk_image_set_from_icon_name (image, "dialog-warning-symbolic");

  gtk_image_set_pixel_size (image, texture != NULL ? SIZE : -1);
  gtk_widget_set_tooltip_text (GTK_WIDGET (image), trouble);
  gtk_widget_set_visible (GTK_WIDGET (image), TRUE);
}

GtkWidget *
tactus_thumbnail_new (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "width-request", SIZE, "visible", FALSE, NULL);
}

void
tactus_thumbnail_show (GtkWidget *thumbnail, const char *folder, const char *name)
{
  GCancellable *loading = g_cancellable_new ();

  g_cancellable_cancel (g_object_get_data (G_OBJECT (thumbnail), LOADING_KEY));
  g_object_set_data_full (G_OBJECT (thumbnail), LOADING_KEY, loading, g_object_unref);

  if (folder != NULL && *name != '\0')
    tactus_picture_load_async (folder, name, 2 * SIZE, loading, loaded_cb,
                               g_object_ref (thumbnail));
  else
    gtk_widget_set_visible (thumbnail, FALSE);
}
