/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/osu/tactus-osu-private.h"

#include <glib/gi18n.h>

#include "formats/building/tactus-song-joining.h"
#include "formats/tactus-archive.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "formats/tactus-remark.h"
#include "model/tactus-error.h"

static void
add_remarks (TactusChart *chart, const TactusOsuFile *file)
{
  const char *version = tactus_osu_file_get_text (file, "Version");

  tactus_chart_remark (
      chart, TACTUS_REMARK_IMPORTED,
      _ ("Imported from the osu! difficulty “%s”. Notes were moved onto the beat by %g ms at most, "
         "and the level may be an estimate."),
      version != NULL ? version : "", (float) (int) (file->tolerance.note * 1e4) / 10);

  if (file->has_sample_sets)
    tactus_chart_remark (chart, TACTUS_REMARK_IMPORTED,
                         _ ("The map’s own sets of hit sounds are not used."));
  if (file->lacks_tempo)
    tactus_chart_remark (chart, TACTUS_REMARK_CHANGED,
                         _ ("The map has no tempo, so it gets 60 BPM as in osu!."));
  if (file->n_sprites > 0)
    tactus_chart_remark (chart, TACTUS_REMARK_LEFT_OUT,
                         _ ("Pictures of the storyboard left out: %u."), file->n_sprites);
  if (file->n_bad_lines > 0)
    tactus_chart_remark (chart, TACTUS_REMARK_LEFT_OUT,
                         _ ("Lines that could not be read: %u. The first is line %u."),
                         file->n_bad_lines, file->first_bad_line);
}

static TactusSong *
import_map (GBytes *bytes, const char *origin, const char *encoding, GError **error)
{
  g_autoptr (TactusOsuFile) file = tactus_osu_file_read (bytes, origin, encoding, error);
  TactusSong *song = NULL;
  double mode;

  if (file == NULL)
    return NULL;

  mode = tactus_osu_file_get_number (file, "Mode", 0);
  if (mode == TACTUS_OSU_MODE_TAIKO)
    song = tactus_osu_make_taiko (file, error);
  else if (mode == TACTUS_OSU_MODE_MANIA)
    song = tactus_osu_make_mania (file, error);
  else
    tactus_fail (error, TACTUS_ERROR_INVALID,
                 _ ("the map is for neither osu!taiko (Mode: 1) nor osu!mania (Mode: 3)"));

  if (song != NULL)
    add_remarks (tactus_song_edit_chart (song, 0), file);

  return song;
}

TactusSong *
tactus_osu_import (GBytes *bytes,
                   const char *file_name,
                   const TactusReadOptions *options,
                   TactusReadChoices *choices,
                   GError **error)
{
  return import_map (bytes, file_name, options->encoding, error);
}

typedef struct
{
  const char *origin;
  const char *encoding;
  GPtrArray *songs;
  GPtrArray *failures; /* GError */
} Set;

static void
map_read_cb (const char *name, GBytes *bytes, gpointer user_data)
{
  Set *set = user_data;
  GError *error = NULL;
  g_autoptr (TactusSong) song = import_map (bytes, set->origin, set->encoding, &error);

  if (song != NULL
      && (set->songs->len == 0 || tactus_song_check_joins (song, set->songs->pdata[0], &error)))
    g_ptr_array_add (set->songs, g_steal_pointer (&song));
  else
    {
      g_prefix_error (&error, "%s: ", name);
      g_ptr_array_add (set->failures, error);
    }
}

TactusSong *
tactus_osz_import (const char *path, const TactusReadOptions *options, GError **error)
{
  g_autofree char *origin = g_path_get_basename (path);
  g_autoptr (GPtrArray) songs = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_song_unref);
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  Set set = { origin, options->encoding, songs, failures };
  TactusSong *song;

  if (!tactus_archive_read_charts (path, ".osu", map_read_cb, &set, error))
    return NULL;

  if (songs->len == 0)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, "%s",
                   failures->len > 0 ? ((GError *) failures->pdata[0])->message
                                     : _ ("the archive holds no .osu file"));
      return NULL;
    }

  song = tactus_songs_join (songs, &(guint){ 0 });
  for (guint i = 0; i < failures->len; i++)
    tactus_format_remark_left_out (tactus_song_get_chart (song, 0), TACTUS_REMARK_LEFT_OUT,
                                   failures->pdata[i]);

  return song;
}
