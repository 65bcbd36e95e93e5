/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

#include "formats/tactus-file.h"
#include "formats/tactus-zip-locale.h"
#include "model/tactus-error.h"

/* Moves the file at @path aside to @staged.old, and @staged to @path. */
static gboolean
install (const char *staged, const char *path, GError **error)
{
  g_autofree char *aside = g_strconcat (staged, ".old", NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  return (g_mkdir_with_parents (folder, 0777) == 0
          && (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)
              || g_rename (path, aside) == 0)
          && g_rename (staged, path) == 0)
         || tactus_export_fail_on (path, error);
}

static void
uninstall (const char *staged, const char *path)
{
  g_autofree char *aside = g_strconcat (staged, ".old", NULL);

  if (!g_file_test (staged, G_FILE_TEST_EXISTS))
    (void) g_remove (path);
  (void) g_rename (aside, path);
}

static gboolean
install_files (const TactusExport *self, const char *stage, GError **error)
{
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free); /* from, to, from, to… */

  for (guint i = 0; i < self->files->len; i++)
    {
      const TactusExportFile *file = g_ptr_array_index (self->files, i);

      if (tactus_export_is_in_place (self, file))
        continue;

      g_ptr_array_add (moves, tactus_export_dup_staged_path (stage, i));
      g_ptr_array_add (moves, tactus_export_dup_path (self, file->name));
      if (!install (moves->pdata[moves->len - 2], moves->pdata[moves->len - 1], error))
        {
          for (guint move = moves->len; move > 0; move -= 2)
            uninstall (moves->pdata[move - 2], moves->pdata[move - 1]);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
fail_in_zip (struct archive *zip, GError **error)
{
  return tactus_fail (error, TACTUS_ERROR_REFUSED, "%s",
                      archive_errno (zip) > 0 ? g_strerror (archive_errno (zip))
                                              : archive_error_string (zip));
}

/* Entries have no time and no owner, so that the same files make the same zip. */
static gboolean
add_to_zip (struct archive *zip, const char *name, const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  struct archive_entry *entry;
  la_ssize_t size;
  gboolean is_added;

  if (file == NULL)
    return FALSE;

  size = (la_ssize_t) g_mapped_file_get_length (file);
  entry = archive_entry_new ();
  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, size);
  is_added =
      archive_write_header (zip, entry) >= ARCHIVE_WARN
      && (size == 0 || archive_write_data (zip, g_mapped_file_get_contents (file), size) == size);
  archive_entry_free (entry);

  return is_added || fail_in_zip (zip, error);
}

static gboolean
write_zip (const TactusExport *self,
           const char *stage,
           const char *path,
           GCancellable *cancellable,
           GError **error)
{
  TactusZipLocale *locale = tactus_zip_locale_enter ();
  struct archive *zip = archive_write_new ();
  gboolean is_written;

  archive_write_set_format_zip (zip);
  is_written = archive_write_open_filename (zip, path) == ARCHIVE_OK || fail_in_zip (zip, error);

  for (guint i = 0; is_written && i < self->files->len; i++)
    {
      const TactusExportFile *file = g_ptr_array_index (self->files, i);
      g_autofree char *staged = tactus_export_dup_staged_path (stage, i);

      is_written = !g_cancellable_set_error_if_cancelled (cancellable, error)
                   && add_to_zip (zip, file->name, staged, error);
    }

  is_written = is_written && (archive_write_close (zip) == ARCHIVE_OK || fail_in_zip (zip, error));
  archive_write_free (zip);
  if (!is_written)
    tactus_file_prefix_error (error, self->destination);
  tactus_zip_locale_leave (locale);

  return is_written;
}

gboolean
tactus_export_pack (const TactusExport *self,
                    const char *stage,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autofree char *zip = g_build_filename (stage, "zip", NULL);
  g_autofree char *folder = g_path_get_dirname (self->destination);

  if (self->packing != TACTUS_PACK_ZIP)
    return install_files (self, stage, error);

  return write_zip (self, stage, zip, cancellable, error)
         && ((g_mkdir_with_parents (folder, 0777) == 0 && g_rename (zip, self->destination) == 0)
             || tactus_export_fail_on (self->destination, error));
}

GBytes *
tactus_export_read_existing (const TactusExport *self, const char *name)
{
  g_autofree char *path = NULL;

  if (self->destination == NULL || self->packing == TACTUS_PACK_ZIP)
    return NULL;

  path = tactus_export_dup_path (self, name);
  return tactus_file_read (path, NULL);
}
