/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bms/tactus-bms.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/ez/tactus-ez.h"
#include "formats/osu/tactus-osu.h"
#include "formats/stepmania/tactus-stepmania.h"
#include "formats/tactus-file.h"
#include "formats/tactus-import.h"
#include "formats/tactus-remark.h"
#include "formats/techmania/tactus-tech.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"
#include "model/tactus-file-name.h"
#include "model/tactus-sorted.h"

const TactusFormat tactus_formats[] = {
  { .name = "tja",
    .extension = ".tja",
    .family = TACTUS_FAMILY_TAIKO,
    .read = tactus_tja_read,
    .write = tactus_tja_write },
  { .name = "bmson",
    .extension = ".bmson",
    .family = TACTUS_FAMILY_KEYS,
    .read = tactus_bmson_read,
    .write = tactus_bmson_write },
  { .name = "bms",
    .extension = ".bms",
    .other_extensions = (const char *const[]){ ".bme", ".bml", ".pms", NULL },
    .family = TACTUS_FAMILY_KEYS,
    .import = tactus_bms_import },
  { .name = "ez", .extension = ".ez", .family = TACTUS_FAMILY_KEYS, .import = tactus_ez_import },
  { .name = "ssc",
    .extension = ".ssc",
    .family = TACTUS_FAMILY_KEYS,
    .is_whole_song = TRUE,
    .import = tactus_stepmania_import },
  { .name = "sm",
    .extension = ".sm",
    .family = TACTUS_FAMILY_KEYS,
    .is_whole_song = TRUE,
    .import = tactus_stepmania_import },
  { .name = "techmania",
    .extension = ".tech",
    .family = TACTUS_FAMILY_KEYS,
    .is_whole_song = TRUE,
    .import = tactus_tech_import },
  { .name = "osu",
    .extension = ".osu",
    .family = TACTUS_FAMILY_KEYS,
    .lacks_tiers = TRUE,
    .import = tactus_osu_import },
  { .name = "osz",
    .extension = ".osz",
    .is_whole_song = TRUE,
    .lacks_tiers = TRUE,
    .import_archive = tactus_osz_import },
  { NULL },
};

const TactusFormat *
tactus_format_for_name (const char *name)
{
  for (const TactusFormat *format = tactus_formats; format->name != NULL; format++)
    if (g_ascii_strcasecmp (name, format->name) == 0)
      return format;

  return NULL;
}

const TactusFormat *
tactus_format_for_path (const char *path)
{
  g_autofree char *extension = g_ascii_strdown (tactus_name_get_extension (path), -1);

  for (const TactusFormat *format = tactus_formats; format->name != NULL; format++)
    if (g_str_equal (extension, format->extension)
        || (format->other_extensions != NULL
            && g_strv_contains (format->other_extensions, extension)))
      return format;

  return NULL;
}

gboolean
tactus_path_is_archive (const char *path)
{
  const TactusFormat *format = tactus_format_for_path (path);

  return format != NULL && format->import_archive != NULL
         && !g_file_test (path, G_FILE_TEST_IS_DIR);
}

const TactusFormat *
tactus_format_for_family (TactusFamily family)
{
  return tactus_format_for_name (family == TACTUS_FAMILY_TAIKO ? "tja" : "bmson");
}

const TactusFormat *
tactus_format_for_chart (const TactusSong *song, guint chart)
{
  const TactusField *origin = tactus_song_get_chart (song, chart)->origin;
  const TactusFormat *format = origin != NULL ? tactus_format_for_path (origin->name) : NULL;

  return format != NULL ? format : tactus_format_for_family (song->family);
}

static gboolean
serves (const TactusFormat *format, TactusFormatUse use)
{
  return use == TACTUS_FORMATS_SAVED
             ? format->write != NULL
             : format->read != NULL || format->import != NULL || format->import_archive != NULL;
}

GStrv
tactus_formats_list_extensions (TactusFormatUse use)
{
  g_autoptr (GStrvBuilder) extensions = g_strv_builder_new ();

  for (const TactusFormat *format = tactus_formats; format->name != NULL; format++)
    {
      if (serves (format, use))
        g_strv_builder_add (extensions, format->extension);
      if (serves (format, use) && format->other_extensions != NULL)
        g_strv_builder_addv (extensions, (const char **) format->other_extensions);
    }

  return g_strv_builder_end (extensions);
}

char *
tactus_formats_join_extensions (TactusFormatUse use)
{
  g_auto (GStrv) extensions = tactus_formats_list_extensions (use);

  return g_strjoinv (", ", extensions);
}

TactusSong *
tactus_format_load_noting (const char *path,
                           const TactusReadOptions *options,
                           TactusReadChoices *choices,
                           GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  TactusReadOptions placed = options != NULL ? *options : (TactusReadOptions){ NULL };
  const TactusFormat *format = tactus_format_for_path (path);
  g_autofree char *file_name = g_path_get_basename (path);
  g_autoptr (GBytes) bytes = NULL;
  TactusSong *song = NULL;

  placed.folder = folder;
  options = &placed;

  if (format == NULL || !serves (format, TACTUS_FORMATS_OPENED))
    {
      g_autofree char *known = tactus_formats_join_extensions (TACTUS_FORMATS_OPENED);

      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("not a kind of chart that Tactus opens (%s)"),
                   known);
    }
  else if (format->import_archive != NULL)
    song = format->import_archive (path, options, error);
  else if ((bytes = tactus_file_read (path, error)) != NULL)
    song = format->import != NULL ? format->import (bytes, file_name, options, choices, error)
                                  : format->read (bytes, file_name, options->encoding, error);

  if (song == NULL)
    tactus_file_prefix_error (error, path);

  return song;
}

TactusSong *
tactus_format_load (const char *path, const TactusReadOptions *options, GError **error)
{
  return tactus_format_load_noting (path, options, &(TactusReadChoices){ NULL }, error);
}

GPtrArray *
tactus_format_list_files (const TactusFormat *format, const char *folder)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && names->len < TACTUS_MAX_CHARTS && (name = g_dir_read_name (dir)) != NULL)
    if (*name != '.' && tactus_format_for_path (name) == format)
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, tactus_string_compare);

  return names;
}

void
tactus_format_remark_left_out (const TactusChart *chart, const char *rule, const GError *error)
{
  tactus_chart_remark ((TactusChart *) chart, rule, _ ("A chart of this song was left out. %s"),
                       error->message);
}

/* Returns where the chart that @song had has ended up. */
static guint
add_siblings (TactusSong *song, const char *folder, const TactusReadOptions *options)
{
  g_autoptr (GPtrArray) names =
      tactus_format_list_files (tactus_format_for_family (TACTUS_FAMILY_KEYS), folder);
  const TactusChart *opened = tactus_song_get_chart (song, 0);
  guint own = 0;

  for (guint i = 0; i < names->len; i++)
    {
      int order = strcmp (g_ptr_array_index (names, i), opened->file_name);
      g_autoptr (GError) error = NULL;
      g_autofree char *path = g_build_filename (folder, g_ptr_array_index (names, i), NULL);
      g_autoptr (TactusSong) sibling =
          order != 0 ? tactus_format_load (path, options, &error) : NULL;

      if (error != NULL)
        tactus_format_remark_left_out (opened, "bmson-read", error);
      if (sibling != NULL)
        g_ptr_array_insert (song->charts, order < 0 ? (int) own++ : -1,
                            tactus_chart_ref (tactus_song_get_chart (sibling, 0)));
    }

  return own;
}

TactusSong *
tactus_format_load_song (const char *path,
                         const TactusReadOptions *options,
                         guint *chart,
                         GError **error)
{
  g_autofree char *first = NULL;
  g_autofree char *folder = NULL;
  TactusSong *song;

  if (tactus_import_is_needed (path))
    {
      g_autoptr (TactusImport) import = tactus_import_new (path, options, error);

      return import != NULL ? tactus_import_finish (import, chart, error) : NULL;
    }

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GPtrArray) names =
          tactus_format_list_files (tactus_format_for_family (TACTUS_FAMILY_KEYS), path);

      if (names->len == 0)
        {
          tactus_fail (error, TACTUS_ERROR_INVALID,
                       _ ("the folder has no bmson charts, and none to import"));
          tactus_file_prefix_error (error, path);
          return NULL;
        }

      first = g_build_filename (path, g_ptr_array_index (names, 0), NULL);
      path = first;
    }

  song = tactus_format_load (path, options, error);
  folder = g_path_get_dirname (path);
  *chart =
      song != NULL && song->family == TACTUS_FAMILY_KEYS ? add_siblings (song, folder, options) : 0;

  if (song != NULL && song->family == TACTUS_FAMILY_KEYS)
    tactus_song_json_load (song, *chart, folder);

  return song;
}

GBytes *
tactus_format_write (const TactusFormat *format,
                     const TactusSong *song,
                     guint chart,
                     GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (format->family == song->family && format->write != NULL, NULL);

  bytes = format->write (song, chart, error);
  if (bytes == NULL || g_bytes_get_size (bytes) <= TACTUS_MAX_FILE_BYTES)
    return g_steal_pointer (&bytes);

  tactus_fail (error, TACTUS_ERROR_LIMIT,
               _ ("would be larger than %d MiB, and could not be opened again"),
               TACTUS_MAX_FILE_BYTES >> 20);
  return NULL;
}

gboolean
tactus_format_save (const TactusFormat *format,
                    const TactusSong *song,
                    guint chart,
                    const char *path,
                    GError **error)
{
  g_autoptr (GBytes) bytes = tactus_format_write (format, song, chart, error);

  if (bytes != NULL && tactus_file_write (path, bytes, error))
    return TRUE;

  tactus_file_prefix_error (error, path);
  return FALSE;
}
