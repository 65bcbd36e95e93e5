/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-picture-path.h"

#include "model/tactus-file-name.h"

char *
tactus_picture_path_find (TactusSoundFolder *folder, const char *name)
{
  static const char *const others[] = { ".png", ".jpg", ".bmp", ".mp4", ".webm", ".mpg", ".wmv" };
  g_autofree char *stem = tactus_name_dup_without_extension (name);

  for (guint i = 0; i <= G_N_ELEMENTS (others); i++)
    {
      g_autofree char *other = i == 0 ? g_strdup (name) : g_strconcat (stem, others[i - 1], NULL);
      g_autofree char *path = tactus_sound_folder_find (folder, other, NULL, NULL);

      if (path != NULL && !tactus_has_audio_extension (path))
        return g_steal_pointer (&path);
    }

  return NULL;
}
