/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-new-song.h"

#include <string.h>

#include "audio/tactus-decoder.h"
#include "edit/tactus-field-edit.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/tja/tactus-tja.h"

TactusSong *
tactus_song_new_empty (TactusFamily family)
{
  TactusSong *song;

  if (family == TACTUS_FAMILY_TAIKO)
    return tactus_tja_parse (
        "TITLE:\nBPM:120\nWAVE:\nOFFSET:0\n\nCOURSE:Oni\nLEVEL:1\n\n#START\n#END\n", NULL, NULL);

  song = tactus_song_new (family);
  g_ptr_array_add (song->charts, tactus_bmson_new_chart (tactus_mode_find ("ez2-7k"), ""));

  return song;
}

/* Two slashes would start a comment. */
static gboolean
set_name (TactusSong *song,
          const char *header,
          const char *prefix,
          const char *name,
          GError **error)
{
  g_autoptr (GString) text = g_string_append (g_string_new (prefix), name);

  g_string_replace (text, "//", "／／", 0);

  return tactus_song_set_text (song, 0, header, text->str, error);
}

static gboolean
describe_audio (TactusSong *song, const char *path, TactusDecoder *decoder, GError **error)
{
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *name = g_filename_to_utf8 (file_name, -1, NULL, NULL, error);
  g_autofree char *title = tactus_decoder_dup_title (decoder);
  g_autofree char *artist = tactus_decoder_dup_artist (decoder);
  char *extension;

  if (name == NULL || !tactus_song_set_text (song, 0, "WAVE", name, error))
    return FALSE;

  if ((extension = strrchr (name, '.')) != NULL)
    *extension = '\0';

  return set_name (song, "TITLE", "", title != NULL ? title : name, error)
         && (artist == NULL || set_name (song, "SUBTITLE", "--", artist, error));
}

TactusSong *
tactus_song_new_from_audio (const char *path, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_new_empty (TACTUS_FAMILY_TAIKO);
  g_autoptr (TactusDecoder) decoder = tactus_decoder_open (path, error);
  g_autofree char *shown = g_filename_display_basename (path);

  if (decoder != NULL && describe_audio (song, path, decoder, error))
    return g_steal_pointer (&song);

  g_prefix_error (error, "%s: ", shown);
  return NULL;
}
