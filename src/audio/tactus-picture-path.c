/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-picture-path.h"

#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"

/* The folder would take a sound of the same stem for it. */
char *
tactus_picture_path_find_named (TactusSoundFolder *folder, const char *name)
{
  g_autofree char *path = tactus_sound_folder_find (folder, name, NULL, NULL);

  return path != NULL && !tactus_has_audio_extension (path) ? g_steal_pointer (&path) : NULL;
}

char *
tactus_picture_name_find_other (TactusSoundFolder *folder,
                                const char *name,
                                const char *const *extensions)
{
  g_autofree char *stem = tactus_name_dup_without_extension (name);

  for (; *extensions != NULL; extensions++)
    {
      g_autofree char *other = g_strconcat (stem, *extensions, NULL);
      g_autofree char *path = tactus_picture_path_find_named (folder, other);

      if (path != NULL)
        return g_steal_pointer (&other);
    }

  return NULL;
}

char *
tactus_picture_path_find (TactusSoundFolder *folder, const char *name)
{
  gboolean is_movie = tactus_has_movie_extension (name);
  const char *const *kinds[] = { is_movie ? tactus_movie_extensions : tactus_picture_extensions,
                                 is_movie ? tactus_picture_extensions : tactus_movie_extensions };
  char *path = tactus_picture_path_find_named (folder, name);

  for (guint i = 0; path == NULL && i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *other = tactus_picture_name_find_other (folder, name, kinds[i]);

      if (other != NULL)
        path = tactus_picture_path_find_named (folder, other);
    }

  return path;
}
