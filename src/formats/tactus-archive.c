/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "formats/tactus-file.h"
#include "formats/tactus-memory.h"
#include "formats/tactus-text.h"
#include "formats/tactus-zip-locale.h"
#include "model/tactus-error.h"
#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"

#define MAX_UNPACKED_GIB 4
#define MAX_ENTRIES 100000

/* About what stays in memory of a chart that has been read. */
#define CHART_BYTES_PER_BYTE 3
#define BLOCK 65536

typedef struct
{
  struct archive *zip;
  const char *name; /* NULL for an entry that is passed over */
  gint64 size;
} Entry;

typedef gboolean (*Visitor) (const Entry *entry, gpointer data, GError **error);

static gboolean
fail_in_zip (struct archive *zip, GError **error)
{
  const char *cause = archive_error_string (zip);
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : "", -1);

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("cannot be read as a zip archive: %s"),
                      valid);
}

static int
read_header (struct archive *zip, struct archive_entry **header)
{
  TactusZipLocale *locale = tactus_zip_locale_enter ();
  int status = archive_read_next_header (zip, header);

  tactus_zip_locale_leave (locale);

  return status;
}

static char *
dup_safe_name (struct archive_entry *header)
{
  const char *raw = archive_entry_pathname (header);
  g_autoptr (GBytes) bytes = g_bytes_new_static (raw, raw != NULL ? strlen (raw) : 0);
  g_autofree char *name = tactus_text_import (bytes, NULL, NULL, NULL);

  if (name == NULL || archive_entry_filetype (header) != AE_IFREG
      || g_regex_match_simple ("^/|:|(^|/)\\.[. ]+(/|$)|^__MACOSX/", g_strdelimit (name, "\\", '/'),
                               0, 0))
    return NULL;

  return g_steal_pointer (&name);
}

static gboolean
visit (const char *path, Visitor visitor, gpointer data, GError **error)
{
  struct archive *zip = archive_read_new ();
  struct archive_entry *header;
  gboolean is_good;
  int status;

  archive_read_support_format_zip_seekable (zip);
  is_good = archive_read_open_filename (zip, path, BLOCK) == ARCHIVE_OK || fail_in_zip (zip, error);
  while (is_good && (status = read_header (zip, &header)) != ARCHIVE_EOF)
    {
      g_autofree char *name = status >= ARCHIVE_WARN ? dup_safe_name (header) : NULL;

      is_good = status >= ARCHIVE_WARN
                    ? visitor (&(Entry){ zip, name, archive_entry_size (header) }, data, error)
                    : fail_in_zip (zip, error);
    }

  archive_read_free (zip);
  return is_good;
}

typedef struct
{
  double size;
  guint n_entries;
} Tally;

static gboolean
tally_cb (const Entry *entry, gpointer data, GError **error)
{
  Tally *tally = data;

  tally->size += (double) (guint64) entry->size;
  if (tally->size > (double) MAX_UNPACKED_GIB * (1 << 30))
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("the archive unpacks to more than the limit of %d GiB"),
                        MAX_UNPACKED_GIB);

  return ++tally->n_entries <= MAX_ENTRIES
         || tactus_fail (error, TACTUS_ERROR_LIMIT,
                         _ ("the archive has more than the limit of %d files"), MAX_ENTRIES);
}

static gboolean
check_limits (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("not a regular file"));

  return visit (path, tally_cb, &(Tally){ 0 }, error);
}

/* An entry that is longer than it claims would slip past the limit. */
static gboolean
copy_data (const Entry *entry, GOutputStream *stream, GError **error)
{
  g_autofree char *block = g_malloc (BLOCK);
  gint64 left = entry->size;
  gssize size;

  while ((size = archive_read_data (entry->zip, block, BLOCK)) > 0)
    {
      if ((left -= size) < 0)
        return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("%s is larger than the archive says"),
                            entry->name);
      if (!g_output_stream_write_all (stream, block, size, NULL, NULL, error))
        return FALSE;
    }

  return size == 0 || fail_in_zip (entry->zip, error);
}

static GBytes *
read_data (const Entry *entry, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  return copy_data (entry, stream, error) && g_output_stream_close (stream, NULL, error)
             ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream))
             : NULL;
}

static gboolean
has_extension (const Entry *entry, const char *const *extensions)
{
  return entry->name != NULL && tactus_name_has_any_extension (entry->name, extensions);
}

typedef struct
{
  const char *extensions[2];
  void (*func) (const char *name, GBytes *bytes, gpointer data);
  gpointer data;
  guint n_charts;
  guint64 n_bytes;
} Reading;

static gboolean
tally_chart_cb (const Entry *entry, gpointer data, GError **error)
{
  Reading *reading = data;

  if (!has_extension (entry, reading->extensions))
    return TRUE;
  if (entry->size > TACTUS_MAX_FILE_BYTES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("%s is larger than %d MiB"), entry->name,
                        TACTUS_MAX_FILE_BYTES >> 20);
  if (++reading->n_charts > TACTUS_MAX_CHARTS)
    return tactus_fail (error, TACTUS_ERROR_LIMIT,
                        _ ("the archive has more than the limit of %d charts"), TACTUS_MAX_CHARTS);

  reading->n_bytes += entry->size;

  return TRUE;
}

static gboolean
read_chart_cb (const Entry *entry, gpointer data, GError **error)
{
  Reading *reading = data;
  g_autoptr (GBytes) bytes = NULL;

  if (!has_extension (entry, reading->extensions))
    return TRUE;

  if ((bytes = read_data (entry, error)) != NULL)
    reading->func (entry->name, bytes, reading->data);

  return bytes != NULL;
}

gboolean
tactus_archive_read_charts (const char *path,
                            const char *extension,
                            void (*func) (const char *name, GBytes *bytes, gpointer data),
                            gpointer data,
                            GError **error)
{
  Reading reading = { { extension }, func, data };

  /* For all at once, since a system may grant any number of requests that each fit alone. */
  return check_limits (path, error) && visit (path, tally_chart_cb, &reading, error)
         && tactus_memory_take (&(TactusMemoryGauge){ 0 }, reading.n_bytes * CHART_BYTES_PER_BYTE,
                                error)
         && visit (path, read_chart_cb, &reading, error);
}

/* NULL unless the entry is media. */
static char *
dup_media_path (const Entry *entry, const char *folder)
{
  return entry->name != NULL && tactus_has_media_extension (entry->name)
             ? g_build_filename (folder, entry->name, NULL)
             : NULL;
}

static gboolean
is_same (const Entry *entry, const char *path)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) present = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  g_autoptr (GBytes) packed = present != NULL && (gint64) g_bytes_get_size (present) == entry->size
                                  ? read_data (entry, NULL)
                                  : NULL;

  return packed != NULL && (entry->size == 0 || g_bytes_equal (packed, present));
}

static gboolean
check_place_cb (const Entry *entry, gpointer folder, GError **error)
{
  g_autofree char *path = dup_media_path (entry, folder);

  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS) || is_same (entry, path))
    return TRUE;

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
               _ ("the folder already has another file called %s"), entry->name);
  return FALSE;
}

static gboolean
unpack_cb (const Entry *entry, gpointer folder, GError **error)
{
  g_autofree char *path = dup_media_path (entry, folder);
  g_autofree char *parent = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GOutputStream) stream = NULL;

  if (path == NULL || g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  parent = g_path_get_dirname (path);
  g_mkdir_with_parents (parent, 0777);
  file = g_file_new_for_path (path);
  stream = G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_NONE, NULL, error));
  if (stream == NULL)
    return FALSE;
  if (copy_data (entry, stream, error) && g_output_stream_close (stream, NULL, error))
    return TRUE;

  g_clear_object (&stream);
  g_file_delete (file, NULL, NULL);
  return FALSE;
}

gboolean
tactus_archive_unpack_media (const char *path, const char *folder, GError **error)
{
  if (!check_limits (path, error) || !visit (path, check_place_cb, (gpointer) folder, error))
    return FALSE;

  g_mkdir_with_parents (folder, 0777);
  return visit (path, unpack_cb, (gpointer) folder, error);
}

char *
tactus_archive_unpack_beside (const char *path, GError **error)
{
  g_autofree char *stem = g_strndup (path, strrchr (path, '.') - path);

  for (guint number = 1;; number++)
    {
      g_autofree char *folder =
          number > 1 ? g_strdup_printf ("%s-%u", stem, number) : g_strdup (stem);
      g_autoptr (GError) failure = NULL;

      if (g_file_test (folder, G_FILE_TEST_EXISTS) && !g_file_test (folder, G_FILE_TEST_IS_DIR))
        continue;
      if (tactus_archive_unpack_media (path, folder, &failure))
        return g_steal_pointer (&folder);
      if (!g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_EXIST))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

TactusUnpacked *
tactus_unpacked_new (const char *path, GError **error)
{
  g_autoptr (TactusUnpacked) self = g_dir_make_tmp ("tactus-XXXXXX", error);

  return self != NULL && tactus_archive_unpack_media (path, self, error) ? g_steal_pointer (&self)
                                                                         : NULL;
}

void
tactus_unpacked_free (TactusUnpacked *self)
{
  tactus_file_remove_tree (self, NULL);
  g_free (self);
}
