/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/tja/tactus-tja-port.h"

#include <glib/gi18n.h>

/* Simulators' MP3 decoders disagree on where the audio begins, so an MP3 is never copied. */
static TactusAudioStyle
choose_style (const TactusTjaPort *self, const TactusAudioInfo *info)
{
  TactusAudioStyle style = { .copies = TACTUS_AUDIO_OGG | TACTUS_AUDIO_WAV,
                             .container = TACTUS_AUDIO_OGG };

  if (self->target->bit == TACTUS_TARGET_OUTFOX)
    style.copies =
        info != NULL && info->rate != TACTUS_EXPORT_RATE ? 0 : style.copies | TACTUS_AUDIO_FLAC;
  else if (self->target->bit == TACTUS_TARGET_TAIKO_WEB)
    style.copies = TACTUS_AUDIO_OGG;

  return style;
}

static char *
note_renaming (TactusTjaPort *self, const char *old, const char *name)
{
  if (name != NULL && !g_str_equal (old, name) && g_hash_table_add (self->reported, g_strdup (old)))
    tactus_export_lose (self->export, "file-name", TACTUS_WHOLE_SONG, NULL, 1,
                        _ ("The file “%s” is called “%s”."), old, name);

  return g_strdup (name);
}

/* Missing audio keeps its name, so that the song plays once the file is put beside it. */
char *
tactus_tja_port_pack_audio (TactusTjaPort *self, const char *value, guint chart)
{
  const TactusAudioInfo *info = tactus_export_find_audio (self->export, value, (int) chart);
  TactusAudioStyle style = choose_style (self, info);
  const char *name = tactus_export_add_audio (self->export, value, &style, (int) chart);

  if (name == NULL)
    return g_strdup (value);

  if ((info->kind & style.copies) == 0 && g_hash_table_add (self->reported, g_strdup (value)))
    tactus_export_lose (self->export, "audio-format", TACTUS_WHOLE_SONG, NULL, 1,
                        _ ("“%s” becomes “%s”, in Ogg Vorbis at 44.1 kHz."), value, name);

  return note_renaming (self, value, name);
}

static char *
pack_lyrics (TactusTjaPort *self, const char *value, guint chart)
{
  g_auto (GStrv) names = g_strsplit (value, ",", -1);
  GString *list = g_string_new (NULL);

  for (GStrv old = names; *old != NULL; old++)
    {
      g_autofree char *name = note_renaming (
          self, *old, tactus_export_add_lyrics (self->export, g_strstrip (*old), (int) chart));

      if (name != NULL)
        g_string_append_printf (list, "%s%s", list->len > 0 ? "," : "", name);
    }

  return g_string_free (list, list->len == 0);
}

char *
tactus_tja_port_pack_media (TactusTjaPort *self, const char *value, TactusMediaKind kinds)
{
  return note_renaming (self, value,
                        tactus_export_add_media (self->export, value, kinds, TACTUS_WHOLE_SONG));
}

char *
tactus_tja_port_pack_header (TactusTjaPort *self, const char *name, const char *value, guint chart)
{

  if (g_str_equal (name, "WAVE"))
    return tactus_tja_port_pack_audio (self, value, chart);
  if (g_str_equal (name, "LYRICS") || g_str_equal (name, "LYRICFILE"))
    return pack_lyrics (self, value, chart);
  if (g_str_equal (name, "BGMOVIE"))
    return tactus_tja_port_pack_media (self, value, TACTUS_MEDIA_VIDEO);
  if (g_strv_contains ((const char *const[]){ "PREIMAGE", "BGIMAGE", "SELECTBG", NULL }, name))
    return tactus_tja_port_pack_media (self, value, TACTUS_MEDIA_PICTURE);

  if ((g_str_equal (name, "SIDEREV") || g_str_equal (name, "TAIKOWEBSKIN"))
      && g_hash_table_add (self->reported, g_strconcat (name, ":", NULL)))
    tactus_export_lose (self->export, "not-packed", TACTUS_WHOLE_SONG, NULL, 1,
                        _ ("The files that %s names are not packed."), name);

  return g_strdup (value);
}

gboolean
tactus_tja_port_pack_medley (TactusTjaPort *self, guint chart, const char **name, GError **error)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->export->song, chart);
  TactusAudioStyle style = choose_style (self, NULL);
  g_autoptr (TactusFlat) flat = NULL;

  if (map->dan_songs->len == 0
      || !tactus_tja_port_lacks (self, TACTUS_FEATURE_COMMAND, "#NEXTSONG"))
    return TRUE;

  flat = tactus_flat_new (map->song, chart, TACTUS_PATH_MASTER, NULL, error);
  if (flat != NULL)
    *name = tactus_export_add_premix (self->export, flat, tactus_song_get_title (map->song, chart),
                                      &(TactusPremix){ 0 }, &style);

  return flat != NULL;
}
