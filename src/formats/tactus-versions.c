/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-versions.h"

#include <glib/gi18n.h>

#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "model/tactus-song-file.h"

GHashTable *
tactus_versions_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

static void
copy_cb (gpointer path, gpointer bytes, gpointer copy)
{
  tactus_versions_set (copy, path, bytes);
}

GHashTable *
tactus_versions_copy (GHashTable *self)
{
  GHashTable *copy = tactus_versions_new ();

  g_hash_table_foreach (self, copy_cb, copy);

  return copy;
}

void
tactus_versions_set (GHashTable *self, const char *path, GBytes *bytes)
{
  if (bytes != NULL)
    g_hash_table_insert (self, g_strdup (path), g_bytes_ref (bytes));
  else
    g_hash_table_remove (self, path);
}

void
tactus_versions_read (GHashTable *self, const char *path)
{
  g_autoptr (GBytes) bytes = tactus_file_read (path, NULL);

  if (bytes == NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    bytes = g_bytes_new (NULL, 0);

  tactus_versions_set (self, path, bytes);
}

gboolean
tactus_path_is_song_file (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_ascii_strcasecmp (name, TACTUS_SONG_FILE_NAME) == 0;
}

void
tactus_versions_read_song_folder (GHashTable *self, const char *folder)
{
  const TactusFormat *format = tactus_format_for_family (TACTUS_FAMILY_KEYS);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_charts = 0;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (*name != '.' && tactus_format_for_path (name) == format ? n_charts++ < TACTUS_MAX_CHARTS
                                                                : tactus_path_is_song_file (name))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        tactus_versions_read (self, path);
      }
}

gboolean
tactus_versions_differ (GHashTable *a, GHashTable *b, const char *path)
{
  GBytes *one = g_hash_table_lookup (a, path);
  GBytes *other = g_hash_table_lookup (b, path);

  return one != other && (one == NULL || other == NULL || !g_bytes_equal (one, other));
}

gboolean
tactus_versions_check (GHashTable *self, const char *path, GError **error)
{
  g_autoptr (GHashTable) now = tactus_versions_new ();

  tactus_versions_read (now, path);
  if (!g_hash_table_contains (now, path) || !tactus_versions_differ (self, now, path))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("not written, because another program has changed it meanwhile"));
  tactus_file_prefix_error (error, path);

  return FALSE;
}
