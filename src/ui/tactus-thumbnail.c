/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-thumbnail.h"

#include "audio/tactus-sound-folder.h"

#define SIZE 40
#define LOADING_KEY "tactus-loading"

static void
load_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *const *place = data;
  g_autoptr (TactusSoundFolder) folder = tactus_sound_folder_new (place[0], TACTUS_FAMILY_KEYS);
  GError *error = NULL;
  g_autofree char *path = tactus_sound_folder_find (folder, place[1], NULL, &error);
  GdkPixbuf *picture =
      path != NULL ? gdk_pixbuf_new_from_file_at_size (path, 2 * SIZE, 2 * SIZE, &error) : NULL;

  if (picture != NULL)
    g_task_return_pointer (task, picture, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
loaded_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkImage) image = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) picture = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GdkTexture) texture = picture != NULL ? gdk_texture_new_for_pixbuf (picture) : NULL;
  g_autofree char *trouble = error != NULL ? g_utf8_make_valid (error->message, -1) : NULL;

  if (g_object_get_data (G_OBJECT (image), LOADING_KEY) != result)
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
  g_autoptr (GTask) task = folder != NULL && *name != '\0'
                               ? g_task_new (NULL, NULL, loaded_cb, g_object_ref (thumbnail))
                               : NULL;

  g_object_set_data (G_OBJECT (thumbnail), LOADING_KEY, task);
  if (task == NULL)
    {
      gtk_widget_set_visible (thumbnail, FALSE);
      return;
    }

  g_task_set_task_data (task, g_strdupv ((char *[]){ (char *) folder, (char *) name, NULL }),
                        (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, load_worker);
}
