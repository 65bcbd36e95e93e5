/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-recent.h"

#include <gtk/gtk.h>

#include "formats/tactus-format.h"

#define APP_NAME "Tactus"

void
tactus_recent_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *type = g_content_type_guess (path, NULL, 0, NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (type);
  GtkRecentData data = { .mime_type = mime_type,
                         .app_name = (char *) APP_NAME,
                         .app_exec = (char *) "tactus %f" };

  if (uri != NULL && mime_type != NULL && g_mkdir_with_parents (g_get_user_data_dir (), 0700) == 0)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_by_age (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

/* The file chooser records audio files under our name too. */
static gboolean
is_our_chart (GtkRecentInfo *info)
{
  return gtk_recent_info_has_application (info, APP_NAME)
         && tactus_format_for_path (gtk_recent_info_get_uri (info)) != NULL
         && gtk_recent_info_exists (info);
}

GStrv
tactus_recent_list (guint limit)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_by_age);
  GPtrArray *paths = g_ptr_array_new ();

  for (const GList *item = items; item != NULL && paths->len < limit; item = item->next)
    if (is_our_chart (item->data))
      g_ptr_array_add (paths,
                       g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL));

  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  g_ptr_array_add (paths, NULL);

  return (GStrv) g_ptr_array_free (paths, FALSE);
}

char *
tactus_recent_dup_label (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *folder_name = g_filename_display_basename (folder);

  return g_strconcat (name, " — ", folder_name, NULL);
}
