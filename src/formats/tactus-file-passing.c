/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-file-passing.h"

#include <glib/gstdio.h>

#define PREFIX ".tactus-"
#define SUFFIX ".part"

/* Another program may still be writing one that is younger. */
#define STALE_SECONDS 60

char *
tactus_file_dup_passing_path (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (PREFIX, id, SUFFIX, NULL);

  return g_build_filename (folder, name, NULL);
}

void
tactus_file_sweep (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  gint64 stale = g_get_real_time () / G_USEC_PER_SEC - STALE_SECONDS;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, PREFIX) && g_str_has_suffix (name, SUFFIX))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        GStatBuf status;

        if (g_lstat (path, &status) == 0 && status.st_mtime < stale)
          g_unlink (path);
      }
}

gboolean
tactus_file_copy (const char *from,
                  const char *to,
                  GFileCopyFlags flags,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autofree char *passing_path = tactus_file_dup_passing_path (to);
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) passing = g_file_new_for_path (passing_path);
  g_autoptr (GFile) target = g_file_new_for_path (to);

  if (g_file_copy (source, passing, flags, cancellable, NULL, NULL, error)
      && g_file_move (passing, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error))
    return TRUE;

  g_unlink (passing_path);
  return FALSE;
}
