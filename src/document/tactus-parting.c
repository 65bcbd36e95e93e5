/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-parting.h"

#include <glib/gi18n.h>

#include "audio/tactus-sound-folder.h"
#include "model/tactus-sound-names.h"

char *
tactus_song_describe_parting (const TactusSong *song,
                              guint chart,
                              const char *folder,
                              const char *path)
{
  g_autofree char *new_folder = g_path_get_dirname (path);
  g_autoptr (TactusSoundFolder) before = NULL;
  g_autoptr (TactusSoundFolder) after = NULL;
  g_autoptr (GHashTable) keysounds = NULL;
  g_autofree const char **names = NULL;
  const char *music[] = { tactus_song_get_text (song, chart, "WAVE"), NULL };

  if (folder == NULL || !tactus_song_get_chart (song, chart)->converted)
    return NULL;

  before = tactus_sound_folder_new (folder, song->family);
  after = tactus_sound_folder_new (new_folder, song->family);
  if (song->family == TACTUS_FAMILY_KEYS)
    {
      keysounds = tactus_song_list_sound_names (song);
      names = (const char **) g_hash_table_get_keys_as_array (keysounds, NULL);
    }

  for (const char **name = names != NULL ? names : music; *name != NULL; name++)
    {
      g_autofree char *had = tactus_sound_folder_find (before, *name, NULL, NULL);
      g_autofree char *has = tactus_sound_folder_find (after, *name, NULL, NULL);

      if (had != NULL && has == NULL)
        {
          g_autofree char *shown = g_filename_display_name (folder);

          return g_strdup_printf (_ ("The audio and pictures stay in “%s”. The saved chart is "
                                     "silent until you copy them beside it."),
                                  shown);
        }
    }

  return NULL;
}
