/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-analyses.h"

#include "audio/tactus-decoder.h"
#include "audio/tactus-sound-folder.h"
#include "formats/tactus-file.h"
#include "sync/tactus-alignment.h"

TactusAnalysis *
tactus_analysis_new_for_file (const char *path, GError **error)
{
  g_autoptr (TactusSample) sample = tactus_decode_file (path, NULL, error);

  if (sample != NULL)
    return tactus_analysis_new (sample, NULL);

  tactus_file_prefix_error (error, path);

  return NULL;
}

GHashTable *
tactus_analyses_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) tactus_analysis_unref);
}

GHashTable *
tactus_analyses_load (const TactusSong *song, const char *folder, GError **error)
{
  g_autoptr (GHashTable) analyses = tactus_analyses_new ();
  g_autoptr (TactusSoundFolder) sounds = tactus_sound_folder_new_for_song (folder, song);

  for (guint i = 0; i < song->charts->len; i++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, i);
      const char *name = tactus_alignment_get_audio (map);
      g_autofree char *path = NULL;
      TactusAnalysis *analysis;

      if (name == NULL || g_hash_table_contains (analyses, name)
          || (path = tactus_sound_folder_find (sounds, name, NULL, NULL)) == NULL)
        continue;
      if ((analysis = tactus_analysis_new_for_file (path, error)) == NULL)
        return NULL;

      g_hash_table_insert (analyses, g_strdup (name), analysis);
    }

  return g_steal_pointer (&analyses);
}

const TactusAnalysis *
tactus_analyses_lookup (GHashTable *analyses, const TactusTimeMap *map)
{
  const char *name = tactus_alignment_get_audio (map);

  return name != NULL ? g_hash_table_lookup (analyses, name) : NULL;
}
