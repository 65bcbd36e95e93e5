/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "formats/tactus-file-passing.h"
#include "model/tactus-error.h"

#define MAX_LINKS 40
#define WRITE_ACCESS 2

void
tactus_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
check_regular (const GStatBuf *status, GError **error)
{
  return S_ISREG (status->st_mode)
         || tactus_fail (error, TACTUS_ERROR_INVALID, _ ("not a regular file"));
}

static gboolean
check_readable (const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return fail_with_errno (error);
  if (status.st_size > TACTUS_MAX_FILE_BYTES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("larger than %d MiB"),
                        TACTUS_MAX_FILE_BYTES >> 20);

  return check_regular (&status, error);
}

GBytes *
tactus_file_read (const char *path, GError **error)
{
  char *contents;
  gsize length;

  if (!check_readable (path, error) || !g_file_get_contents (path, &contents, &length, error))
    return NULL;

  return g_bytes_new_take (contents, length);
}

char *
tactus_file_follow_links (const char *path)
{
  char *target = g_canonicalize_filename (path, NULL);

  for (int i = 0; i < MAX_LINKS && g_file_test (target, G_FILE_TEST_IS_SYMLINK); i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        break;

      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }

  return target;
}

/* GLib's message is about a temporary file that the user has never heard of. */
static gboolean
explain_failure (GError *failure, GError **error)
{
  static const struct
  {
    GFileError code;
    const char *cause;
  } causes[] = {
    { G_FILE_ERROR_NOSPC, N_ ("the disk is full") },
    { G_FILE_ERROR_ROFS, N_ ("the drive is read-only") },
    { G_FILE_ERROR_ACCES, N_ ("you may not write to its folder") },
    { G_FILE_ERROR_PERM, N_ ("you may not replace it") },
    { G_FILE_ERROR_NOENT, N_ ("its folder does not exist, or its drive is gone") },
    { G_FILE_ERROR_IO, N_ ("the drive has failed, or is gone") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_error_matches (failure, G_FILE_ERROR, (int) causes[i].code))
      {
        g_free (failure->message);
        failure->message = g_strdup (_ (causes[i].cause));
      }

  g_propagate_error (error, failure);
  return FALSE;
}

/* Each is tried alone: only root may give a file away, but its group may still be the user's. */
static void
inherit_attributes (const char *old_path, const char *new_path)
{
  g_autoptr (GFile) old_file = g_file_new_for_path (old_path);
  g_autoptr (GFile) new_file = g_file_new_for_path (new_path);
  g_autoptr (GFileInfo) info = g_file_query_info (
      old_file, "unix::uid,unix::gid,xattr::*,xattr-sys::system.posix_acl_access",
      G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_auto (GStrv) names = info != NULL ? g_file_info_list_attributes (info, NULL) : NULL;

  for (GStrv name = names; name != NULL && *name != NULL; name++)
    {
      GFileAttributeType type;
      gpointer value;

      if (g_file_info_get_attribute_data (info, *name, &type, &value, NULL))
        g_file_set_attribute (new_file, *name, type, value, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
                              NULL, NULL);
    }
}

/* @old is the status of the file at @target, or NULL if there is none. */
static gboolean
replace (const char *target, const GStatBuf *old, GBytes *bytes, GError **error)
{
  g_autofree char *passing = tactus_file_dup_passing_path (target);
  int mode = old != NULL ? (int) (old->st_mode & 0777) : 0666;
  gboolean is_written = g_file_set_contents_full (passing, g_bytes_get_data (bytes, NULL),
                                                  (gssize) g_bytes_get_size (bytes),
                                                  G_FILE_SET_CONTENTS_DURABLE, mode, error);

  if (is_written && old != NULL)
    {
      /* Creating the new file applied the umask. */
      g_chmod (passing, mode);
      inherit_attributes (target, passing);
    }

  if (is_written && (g_rename (passing, target) == 0 || fail_with_errno (error)))
    return TRUE;

  g_unlink (passing);
  return FALSE;
}

gboolean
tactus_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = tactus_file_follow_links (path);
  GStatBuf status;
  gboolean exists = g_stat (target, &status) == 0;
  GError *failure = NULL;

  if (exists && !check_regular (&status, error))
    return FALSE;

  /* Renaming over a read-only file would succeed. */
  if (exists && g_access (target, WRITE_ACCESS) != 0)
    {
      gboolean is_drive = errno == EROFS;

      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                           is_drive ? _ ("the drive is read-only") : _ ("the file is read-only"));
      return FALSE;
    }

  return replace (target, exists ? &status : NULL, bytes, &failure)
         || explain_failure (failure, error);
}

gboolean
tactus_files_are_alike (const char *a, const char *b)
{
  g_autoptr (GMappedFile) one = g_mapped_file_new (a, FALSE, NULL);
  g_autoptr (GMappedFile) other = g_mapped_file_new (b, FALSE, NULL);
  gsize length = one != NULL ? g_mapped_file_get_length (one) : 0;

  return one != NULL && other != NULL && length == g_mapped_file_get_length (other)
         && (length == 0
             || memcmp (g_mapped_file_get_contents (one), g_mapped_file_get_contents (other),
                        length)
                    == 0);
}

char *
tactus_file_name_within (const char *folder, const char *path, GError **error)
{
  g_autoptr (GFile) parent = g_file_new_for_path (folder);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *relative = g_file_get_relative_path (parent, file);
  char *name = relative != NULL ? g_filename_to_utf8 (relative, -1, NULL, NULL, error) : NULL;

  if (relative == NULL)
    tactus_fail (error, TACTUS_ERROR_REFUSED,
                 _ ("Games look for files beside the chart. Copy the file into %s first."), folder);

  return name != NULL ? g_strdelimit (name, G_DIR_SEPARATOR_S, '/') : NULL;
}

gboolean
tactus_check_note_limit (gsize n_notes, GError **error)
{
  return n_notes <= TACTUS_MAX_NOTES
         || tactus_fail (error, TACTUS_ERROR_LIMIT,
                         _ ("the chart has more than the limit of %d notes"), TACTUS_MAX_NOTES);
}

gboolean
tactus_check_measure_limit (double measure, GError **error)
{
  return measure < TACTUS_MAX_MEASURES
         || tactus_fail (error, TACTUS_ERROR_LIMIT,
                         _ ("the chart is longer than the limit of %d measures"),
                         TACTUS_MAX_MEASURES);
}

char *
tactus_file_dup_identity (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean
tactus_file_is_same (const char *a, const char *b)
{
  g_autofree char *one = a != NULL ? tactus_file_dup_identity (a) : NULL;
  g_autofree char *other = b != NULL ? tactus_file_dup_identity (b) : NULL;

  return one != NULL ? g_strcmp0 (one, other) == 0 : a != NULL && g_strcmp0 (a, b) == 0;
}

char *
tactus_file_dup_folder (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) ? g_strdup (path) : g_path_get_dirname (path);
}

void
tactus_file_remove_tree (const char *path, GHashTable *kept)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      tactus_file_remove_tree (child, kept);
    }

  g_clear_pointer (&dir, g_dir_close);
  if (kept == NULL || !g_hash_table_contains (kept, path))
    (void) g_remove (path);
}
