/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/beat/tactus-beat-common.h"

#include <math.h>

#include "model/tactus-song-file.h"

int
tactus_beat_find_column (TactusExport *export,
                         const TactusFlat *flat,
                         const TactusColumnMap *map,
                         const TactusFlatNote *note)
{
  int column = tactus_column_map_get (map, note->lane);

  if (column != TACTUS_COLUMN_BACKGROUND)
    return g_array_index (map->columns, TactusLaneColumn, column).id;

  tactus_export_lose_lane (export, flat->chart, &note->placed);

  return 0;
}

const char *
tactus_beat_add_asset (TactusExport *export, guint chart, const char *member)
{
  g_autofree char *name = g_strdup (tactus_song_get_text (export->song, chart, member));

  if (g_str_equal (member, "preview_music"))
    return tactus_export_add_audio (export, name, &TACTUS_BEAT_AUDIO, (int) chart);
  if (name == NULL && g_str_equal (member, "eyecatch_image"))
    name = tactus_song_file_dup_text (export->song, "eyecatch.src");

  return tactus_export_add_media (export, name, TACTUS_MEDIA_PICTURE, (int) chart);
}

char *
tactus_beat_dup_stem (const TactusExport *export, guint chart)
{
  const char *name = tactus_song_get_chart (export->song, chart)->file_name;

  return tactus_name_dup_stem (name != NULL ? name : "chart");
}

gint64
tactus_beat_get_pulse (const TactusFlat *flat, double beat)
{
  return llround (CLAMP (beat, 0, TACTUS_FLAT_MAX_BEATS) * flat->map->chart->resolution);
}

gint64
tactus_beat_place (const TactusFlat *flat, TactusPosition position)
{
  return tactus_beat_get_pulse (
      flat, tactus_flat_get_beat (flat, tactus_time_map_get_time (flat->map, position)));
}
