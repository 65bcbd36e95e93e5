/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-belongings.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "audio/tactus-picture-path.h"
#include "document/tactus-document-private.h"
#include "formats/tactus-file-passing.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "formats/tja/tactus-tja-dan.h"
#include "model/tactus-error.h"
#include "model/tactus-time-map.h"

typedef struct
{
  TactusBelongings *belongings;
  TactusSoundFolder *here;
  TactusSoundFolder *there;
  GHashTable *seen;
} Search;

typedef struct
{
  TactusSong *song;
  char *folder;
  char *path;
} Request;

static void
add_file (Search *self, const char *written, const char *path)
{
  TactusBelongings *belongings = self->belongings;
  g_autofree char *name = tactus_sound_folder_dup_name (self->here, path);
  g_autofree char *twin =
      tactus_sound_folder_find (self->there, name != NULL ? name : written, NULL, NULL);
  GStatBuf status;

  if (name == NULL && twin == NULL && belongings->outsider == NULL)
    belongings->outsider = g_strdup (written);
  if (name == NULL || (twin != NULL && tactus_files_are_alike (path, twin)))
    return;

  if (g_hash_table_insert (belongings->media, g_steal_pointer (&name), g_strdup (path))
      && g_stat (path, &status) == 0)
    belongings->size += status.st_size;
}

static gboolean
add_name (Search *self, const char *name)
{
  g_auto (GStrv) paths = tactus_sound_folder_find_all (self->here, name);

  for (GStrv path = paths; *path != NULL; path++)
    add_file (self, name, *path);

  return *paths != NULL;
}

/* A song file names its charts, and the file that they were imported from. */
static gboolean
is_own_chart (const char *name)
{
  const TactusFormat *format = tactus_format_for_path (name);

  return format != NULL && format != tactus_format_for_family (TACTUS_FAMILY_TAIKO);
}

/* Any text may name a file, also in headers and members that Tactus does not know. Lyric files
 * come in lists. */
static void
add_text (Search *self, const char *text)
{
  g_autofree char *picture = NULL;
  g_auto (GStrv) parts = NULL;

  if (text == NULL || *text == '\0' || !g_hash_table_add (self->seen, g_strdup (text))
      || is_own_chart (text) || add_name (self, text))
    return;

  if (strchr (text, '.') != NULL && (picture = tactus_picture_path_find (self->here, text)) != NULL)
    add_file (self, text, picture);

  parts = g_strsplit (text, ",", -1);
  for (GStrv part = parts; parts[1] != NULL && *part != NULL; part++)
    add_name (self, g_strstrip (*part));
}

static void
add_value (Search *self, GVariant *value)
{
  if (value == NULL)
    return;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    add_text (self, g_variant_get_string (value, NULL));

  for (gsize i = g_variant_is_of_type (value, G_VARIANT_TYPE_DICT_ENTRY) ? 1 : 0;
       g_variant_is_container (value) && i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (value, i);

      add_value (self, child);
    }
}

static void
add_dan_songs (Search *self, const TactusSong *song, guint chart)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);

  for (guint i = 0; i < map->dan_songs->len; i++)
    {
      g_autofree char *name = tactus_tja_next_song_dup (
          g_array_index (map->dan_songs, TactusDanSong, i).event, TACTUS_DAN_WAVE);

      add_text (self, name);
    }
}

static void
add_chart (Search *self, const TactusSong *song, guint index)
{
  const TactusChart *chart = tactus_song_get_chart (song, index);

  for (guint i = 0; i < chart->fields->len; i++)
    add_value (self, ((const TactusField *) chart->fields->pdata[i])->value);

  if (song->family == TACTUS_FAMILY_TAIKO)
    {
      add_dan_songs (self, song, index);
      return;
    }

  add_value (self, chart->extra);
  for (guint i = 0; i < chart->sounds->len; i++)
    add_text (self, tactus_chart_get_sound_name (chart, i));
}

static void
find_media (TactusBelongings *self, const TactusSong *song, const char *folder)
{
  g_autoptr (TactusSoundFolder) here = tactus_sound_folder_new_for_song (folder, song);
  g_autoptr (TactusSoundFolder) there = tactus_sound_folder_new (self->destination, song->family);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { self, here, there, seen };

  for (guint i = 0; i < song->charts->len; i++)
    add_chart (&search, song, i);

  /* A song file that could not be understood is copied as it is. */
  if (song->file != NULL && song->file->value == NULL)
    add_name (&search, song->file->name);
  else if (song->file != NULL)
    add_value (&search, song->file->value);
}

TactusBelongings *
tactus_belongings_new (const TactusSong *song, const char *folder, const char *path)
{
  g_autoptr (TactusBelongings) self = g_new0 (TactusBelongings, 1);

  self->destination = g_path_get_dirname (path);
  self->media = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->n_other_charts = tactus_song_count_files (song) - 1;
  if (folder == NULL || tactus_file_is_same (folder, self->destination))
    return NULL;

  find_media (self, song, folder);

  return self->n_other_charts > 0 || g_hash_table_size (self->media) > 0 || self->outsider != NULL
             ? g_steal_pointer (&self)
             : NULL;
}

void
tactus_belongings_free (TactusBelongings *self)
{
  g_free (self->destination);
  g_hash_table_unref (self->media);
  g_free (self->outsider);
  g_free (self);
}

static void
request_free (Request *request)
{
  tactus_song_unref (request->song);
  g_free (request->folder);
  g_free (request->path);
  g_free (request);
}

static void
search_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  TactusBelongings *self = tactus_belongings_new (request->song, request->folder, request->path);

  g_task_return_pointer (task, self, self != NULL ? (GDestroyNotify) tactus_belongings_free : NULL);
}

void
tactus_belongings_new_async (const TactusSong *song,
                             const char *folder,
                             const char *path,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ tactus_song_ref (song), g_strdup (folder), g_strdup (path) };
  g_task_set_task_data (task, request, (GDestroyNotify) request_free);
  g_task_run_in_thread (task, search_worker);
}

TactusBelongings *
tactus_belongings_new_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static gboolean
copy_file (const char *from, const char *to, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (to);

  g_mkdir_with_parents (folder, 0777);
  if (g_file_test (to, G_FILE_TEST_EXISTS)
          ? tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("a file that is not this song’s is in the way"))
          : tactus_file_copy (from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, cancellable, error))
    return TRUE;

  tactus_file_prefix_error (error, to);
  return FALSE;
}

gboolean
tactus_belongings_copy_media (const TactusBelongings *self,
                              GCancellable *cancellable,
                              GError **error)
{
  g_autoptr (GPtrArray) copies = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  const char *name, *from;

  g_hash_table_iter_init (&iter, self->media);
  while (g_hash_table_iter_next (&iter, (gpointer *) &name, (gpointer *) &from))
    {
      g_autofree char *to = g_build_filename (self->destination, name, NULL);

      if (!copy_file (from, to, cancellable, error))
        {
          for (guint i = 0; i < copies->len; i++)
            g_unlink (copies->pdata[i]);
          return FALSE;
        }

      g_ptr_array_add (copies, g_steal_pointer (&to));
    }

  return TRUE;
}
