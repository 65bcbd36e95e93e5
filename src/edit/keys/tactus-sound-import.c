/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-sound-import.h"

#include <string.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-sound-folder.h"
#include "formats/tactus-file.h"

static char *
number_name (const char *name, guint number)
{
  g_autofree char *stem = tactus_sound_name_dup_stem (name);

  return number == 1 ? g_strdup (name)
                     : g_strdup_printf ("%s-%u%s", stem, number, name + strlen (stem));
}

/* @copied is the set of the stems that @sounds is too old to know. */
static char *
copy_in (TactusSoundFolder *sounds,
         const char *folder,
         GHashTable *copied,
         const char *path,
         GError **error)
{
  g_autofree char *base = g_strdelimit (g_filename_display_basename (path), "\\:", '_');
  g_autoptr (GFile) source = g_file_new_for_path (path);

  for (guint number = 1;; number++)
    {
      g_autofree char *name = number_name (base, number);
      g_autofree char *taken = tactus_sound_folder_find (sounds, name, NULL, NULL);
      g_autoptr (GFile) target = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GError) failure = NULL;

      if (taken != NULL && tactus_files_are_alike (taken, path))
        return tactus_sound_folder_dup_name (sounds, taken);
      if (taken != NULL || g_file_query_exists (target, NULL)
          || !g_hash_table_add (copied, tactus_sound_name_fold_stem (name)))
        continue;
      if (g_file_copy (source, target, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL,
                       &failure))
        return g_steal_pointer (&name);

      if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_file_delete (target, NULL, NULL);
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

GStrv
tactus_sounds_import (const TactusSong *song,
                      const char *folder,
                      const char *const *paths,
                      GError **error)
{
  g_autoptr (TactusSoundFolder) sounds = tactus_sound_folder_new_for_song (folder, song);
  g_autoptr (GHashTable) copied = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  gboolean has_failed = FALSE;

  for (; *paths != NULL; paths++)
    {
      GError **first_error = has_failed ? NULL : error;
      g_autoptr (TactusDecoder) decoder = tactus_decoder_open (*paths, first_error);
      g_autofree char *name =
          decoder != NULL ? tactus_sound_folder_dup_name (sounds, *paths) : NULL;

      if (name != NULL && !g_utf8_validate (name, -1, NULL))
        g_clear_pointer (&name, g_free);
      if (decoder != NULL && name == NULL)
        name = copy_in (sounds, folder, copied, *paths, first_error);

      if (name != NULL)
        g_strv_builder_add (names, name);
      else
        tactus_file_prefix_error (first_error, *paths);

      has_failed |= name == NULL;
    }

  return g_strv_builder_end (names);
}
