/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-new-song.h"

#include <string.h>

#include "audio/tactus-decoder.h"
#include "edit/tactus-field-edit.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-file-name.h"
#include "model/tactus-song-file.h"

TactusSong *
tactus_song_new_empty (TactusFamily family)
{
  TactusSong *song;

  if (family == TACTUS_FAMILY_TAIKO)
    return tactus_tja_parse (
        "TITLE:\nBPM:120\nWAVE:\nOFFSET:0\n\nCOURSE:Oni\nLEVEL:1\n\n#START\n#END\n", NULL, NULL);

  song = tactus_song_new (family);
  g_ptr_array_add (song->charts, tactus_bmson_new_chart (tactus_mode_find (TACTUS_USUAL_MODE), ""));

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

  if (name == NULL || !tactus_song_set_text (song, 0, "WAVE", name, error))
    return FALSE;

  if (title == NULL)
    title = tactus_name_dup_without_extension (name);

  return set_name (song, "TITLE", "", title, error)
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

static char *
name_stem (const char *folder, const char *path, GError **error)
{
  g_autofree char *name = tactus_file_name_within (folder, path, error);
  g_autoptr (TactusDecoder) decoder = name != NULL ? tactus_decoder_open (path, error) : NULL;
  g_autofree char *shown = g_filename_display_basename (path);

  if (decoder != NULL)
    return g_steal_pointer (&name);

  g_prefix_error (error, "%s: ", shown);
  return NULL;
}

/* Several stems are named after their parts, so their folder says more. */
static void
describe_stems (TactusSong *song, const char *folder, const char *const *paths)
{
  g_autoptr (TactusDecoder) decoder = tactus_decoder_open (paths[0], NULL);
  g_autofree char *title = decoder != NULL ? tactus_decoder_dup_title (decoder) : NULL;
  g_autofree char *artist = decoder != NULL ? tactus_decoder_dup_artist (decoder) : NULL;
  g_autofree char *name = g_filename_display_basename (paths[1] != NULL ? folder : paths[0]);
  char *extension = paths[1] == NULL ? strrchr (name, '.') : NULL;

  if (extension != NULL)
    *extension = '\0';

  tactus_song_set_member (song, 0, "title", g_variant_new_string (title != NULL ? title : name));
  tactus_song_set_member (song, 0, "artist", g_variant_new_string (artist != NULL ? artist : ""));
}

TactusSong *
tactus_song_new_from_stems (const TactusMode *mode, const char *const *paths, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (TactusNote));
  g_autoptr (TactusMeasure) measure = NULL;
  g_autofree char *folder = paths[0] != NULL ? g_path_get_dirname (paths[0]) : NULL;

  g_ptr_array_add (song->charts, tactus_bmson_new_chart (mode, ""));
  if (folder == NULL)
    return g_steal_pointer (&song);

  for (const char *const *path = paths; *path != NULL; path++)
    {
      g_autofree char *name = name_stem (folder, *path, error);
      TactusNote note = { .at = { 0, 1 }, .length = { 0, 1 }, .kind = TACTUS_NOTE_KEY };

      if (name == NULL)
        return NULL;

      note.sound = tactus_song_add_sound (song, 0, name);
      g_array_append_val (notes, note);
    }

  measure = tactus_measure_new (&g_array_index (notes, TactusNote, 0), notes->len, NULL, 0);
  tactus_chart_splice (tactus_song_edit_chart (song, 0), 0, 0, &measure, 1);
  describe_stems (song, folder, paths);
  tactus_song_json_load (song, 0, folder);

  /* Otherwise the first note would start a whole stem again. */
  if (song->file == NULL)
    tactus_song_file_set (song, "classic", g_variant_new_boolean (TRUE));

  return g_steal_pointer (&song);
}
