/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/source/tactus-source-style.h"

#include "ui/tactus-application.h"

#define FOLDER "resource://" TACTUS_RESOURCES "/source/"

static GtkSourceStyleScheme *light_scheme;
static GtkSourceStyleScheme *dark_scheme;

/* GtkSourceView 5.6 reads a scheme only from a real file. */
static GtkSourceStyleScheme *
load_scheme (const char *id)
{
  g_autoptr (GtkSourceStyleSchemeManager) manager = gtk_source_style_scheme_manager_new ();
  g_autofree char *uri = g_strconcat (FOLDER, id, ".xml", NULL);
  g_autoptr (GFile) resource = g_file_new_for_uri (uri);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("tactus-XXXXXX.xml", &stream, NULL);
  g_autoptr (GBytes) bytes = g_file_load_bytes (resource, NULL, NULL, NULL);
  GtkSourceStyleScheme *scheme = NULL;

  if (file == NULL)
    return NULL;

  g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                             g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, NULL,
                             NULL);
  g_io_stream_close (G_IO_STREAM (stream), NULL, NULL);
  gtk_source_style_scheme_manager_set_search_path (
      manager, (const char *[]){ g_file_peek_path (file), NULL });
  g_set_object (&scheme, gtk_source_style_scheme_manager_get_scheme (manager, id));
  g_file_delete (file, NULL, NULL);

  return scheme;
}

static void
update_scheme (GtkSourceBuffer *buffer)
{
  gtk_source_buffer_set_style_scheme (
      buffer,
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? dark_scheme : light_scheme);
}

void
tactus_source_style_apply (GtkSourceBuffer *buffer)
{
  GtkSourceLanguageManager *languages = gtk_source_language_manager_get_default ();
  static gboolean is_loaded;

  /* With only our own folder to search, the library reads none of its many other languages. */
  if (!is_loaded)
    {
      gtk_source_language_manager_set_search_path (languages, (const char *[]){ FOLDER, NULL });
      light_scheme = load_scheme ("tactus-light");
      dark_scheme = load_scheme ("tactus-dark");
      is_loaded = TRUE;
    }

  gtk_source_buffer_set_language (buffer,
                                  gtk_source_language_manager_get_language (languages, "tja"));
  update_scheme (buffer);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (update_scheme), buffer, G_CONNECT_SWAPPED);
}
