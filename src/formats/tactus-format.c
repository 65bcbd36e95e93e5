/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bmson/tactus-bmson.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"

const TactusFormat tactus_formats[] = {
  { "tja", ".tja", TACTUS_FAMILY_TAIKO, tactus_tja_read, tactus_tja_write },
  { "bmson", ".bmson", TACTUS_FAMILY_KEYS, tactus_bmson_read, tactus_bmson_write },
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
  const char *extension = strrchr (path, '.');

  for (const TactusFormat *format = tactus_formats; extension != NULL && format->name != NULL;
       format++)
    if (g_ascii_strcasecmp (extension, format->extension) == 0)
      return format;

  return NULL;
}

const TactusFormat *
tactus_format_for_family (TactusFamily family)
{
  return tactus_format_for_name (family == TACTUS_FAMILY_TAIKO ? "tja" : "bmson");
}

TactusSong *
tactus_format_load (const char *path, const char *encoding, GError **error)
{
  const TactusFormat *format = tactus_format_for_path (path);
  g_autofree char *file_name = g_path_get_basename (path);
  g_autoptr (GBytes) bytes = NULL;
  TactusSong *song = NULL;

  if (format == NULL)
    tactus_fail (error, TACTUS_ERROR_INVALID,
                 _ ("not a kind of chart that Tactus opens (.tja or .bmson)"));
  else if ((bytes = tactus_file_read (path, error)) != NULL)
    song = format->read (bytes, file_name, encoding, error);

  if (song == NULL)
    tactus_file_prefix_error (error, path);

  return song;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GPtrArray *
list_key_charts (const char *folder)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && names->len < TACTUS_MAX_CHARTS && (name = g_dir_read_name (dir)) != NULL)
    if (tactus_format_for_path (name) == tactus_format_for_family (TACTUS_FAMILY_KEYS))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_names);

  return names;
}

/* Returns where the chart that @song had has ended up. */
static guint
add_siblings (TactusSong *song, const char *folder, const char *encoding)
{
  g_autoptr (GPtrArray) names = list_key_charts (folder);
  const TactusChart *opened = tactus_song_get_chart (song, 0);
  guint own = 0;

  for (guint i = 0; i < names->len; i++)
    {
      int order = strcmp (g_ptr_array_index (names, i), opened->file_name);
      g_autoptr (GError) error = NULL;
      g_autofree char *path = g_build_filename (folder, g_ptr_array_index (names, i), NULL);
      g_autoptr (TactusSong) sibling =
          order != 0 ? tactus_format_load (path, encoding, &error) : NULL;

      if (error != NULL)
        g_ptr_array_add (
            opened->remarks,
            tactus_field_new (
                "bmson-read",
                g_variant_new_printf (_ ("A chart of this song was left out. %s"), error->message),
                NULL));
      if (sibling != NULL)
        g_ptr_array_insert (song->charts, order < 0 ? (int) own++ : -1,
                            tactus_chart_ref (tactus_song_get_chart (sibling, 0)));
    }

  return own;
}

TactusSong *
tactus_format_load_song (const char *path, const char *encoding, guint *chart, GError **error)
{
  g_autofree char *first = NULL;
  g_autofree char *folder = NULL;
  TactusSong *song;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GPtrArray) names = list_key_charts (path);

      if (names->len == 0)
        {
          tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the folder has no bmson charts"));
          tactus_file_prefix_error (error, path);
          return NULL;
        }

      first = g_build_filename (path, g_ptr_array_index (names, 0), NULL);
      path = first;
    }

  song = tactus_format_load (path, encoding, error);
  folder = g_path_get_dirname (path);
  *chart = song != NULL && song->family == TACTUS_FAMILY_KEYS
               ? add_siblings (song, folder, encoding)
               : 0;

  if (song != NULL && song->family == TACTUS_FAMILY_KEYS)
    tactus_song_json_load (song, *chart, folder);

  return song;
}

gboolean
tactus_format_save (const TactusFormat *format,
                    const TactusSong *song,
                    guint chart,
                    const char *path,
                    GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (format->family == song->family, FALSE);

  bytes = format->write (song, chart, error);
  if (bytes != NULL && g_bytes_get_size (bytes) > TACTUS_MAX_FILE_BYTES)
    tactus_fail (error, TACTUS_ERROR_LIMIT,
                 _ ("would be larger than %d MiB, and could not be opened again"),
                 TACTUS_MAX_FILE_BYTES >> 20);
  else if (bytes != NULL && tactus_file_write (path, bytes, error))
    return TRUE;

  tactus_file_prefix_error (error, path);
  return FALSE;
}
