/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-files.h"

#include <glib/gstdio.h>

#include "formats/tactus-format.h"

TactusTestFolder *
tactus_test_folder_new (void)
{
  g_autoptr (GError) error = NULL;
  char *folder = g_dir_make_tmp ("tactus-test-XXXXXX", &error);

  g_assert_no_error (error);

  return folder;
}

void
tactus_test_folder_free (TactusTestFolder *folder)
{
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (folder);

  for (guint i = 0; i < paths->len; i++)
    g_remove (g_ptr_array_index (paths, i));
  g_rmdir (folder);
  g_free (folder);
}

char *
tactus_test_write (const char *folder, const char *name, const void *contents, gssize length)
{
  char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_file_set_contents (path, contents, length, &error);
  g_assert_no_error (error);

  return path;
}

char *
tactus_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);

  return contents;
}

GPtrArray *
tactus_test_list_tree (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        g_ptr_array_extend_and_steal (paths, tactus_test_list_tree (path));
      g_ptr_array_add (paths, path);
    }

  return paths;
}

TactusSong *
tactus_test_load_song (const char *path)
{
  g_autoptr (GError) error = NULL;
  guint chart;
  TactusSong *song = tactus_format_load_song (path, NULL, &chart, &error);

  g_assert_no_error (error);
  return song;
}
