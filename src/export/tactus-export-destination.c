/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "export/tactus-export-private.h"
#include "formats/tactus-file.h"
#include "model/tactus-error.h"

/* Where an export's files go, what they would replace, and whether they may. */

char *
tactus_export_dup_path (const TactusExport *self, const char *name)
{
  g_autofree char *parent = g_path_get_dirname (self->destination);

  return g_build_filename (self->packing == TACTUS_PACK_FOLDER ? self->destination : parent, name,
                           NULL);
}

gboolean
tactus_export_is_in_place (const TactusExport *self, const TactusExportFile *file)
{
  g_autofree char *path = tactus_export_dup_path (self, file->name);
  g_autofree char *there = file->copy_of != NULL && self->packing != TACTUS_PACK_ZIP
                               ? tactus_file_dup_identity (path)
                               : NULL;
  g_autofree char *original = there != NULL ? tactus_file_dup_identity (file->copy_of) : NULL;

  return there != NULL && g_strcmp0 (there, original) == 0;
}

GStrv
tactus_export_list_replaced (const TactusExport *self)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  if (self->destination == NULL)
    return g_strv_builder_end (paths);

  if (self->packing == TACTUS_PACK_ZIP && g_file_test (self->destination, G_FILE_TEST_EXISTS))
    g_strv_builder_add (paths, self->destination);

  for (guint i = 0; self->packing != TACTUS_PACK_ZIP && i < self->files->len; i++)
    {
      const TactusExportFile *file = g_ptr_array_index (self->files, i);
      g_autofree char *path = tactus_export_dup_path (self, file->name);

      if (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)
          && !tactus_export_is_in_place (self, file))
        g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

static void
add_own_path (gpointer path, gpointer unused, gpointer own)
{
  char *identity = tactus_file_dup_identity (path);

  if (identity != NULL)
    g_hash_table_add (own, identity);
}

static void
add_own_name (const TactusExport *self, const char *name, GHashTable *own)
{
  g_auto (GStrv) paths =
      name != NULL ? tactus_sound_folder_find_all (self->media->folder, name) : NULL;

  for (GStrv path = paths; path != NULL && *path != NULL; path++)
    add_own_path (*path, NULL, own);
}

static void
add_own_chart (const TactusExport *self, guint index, GHashTable *own)
{
  const TactusChart *chart = tactus_song_get_chart (self->song, index);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->song, index);
  g_autoptr (TactusSchedule) schedule = tactus_schedule_new (map, TACTUS_PATH_NORMAL);

  add_own_name (self, chart->file_name, own);
  add_own_name (self, chart->origin != NULL ? chart->origin->name : NULL, own);
  for (guint i = 0; i < schedule->n_names; i++)
    add_own_name (self, schedule->names[i], own);

  /* Any header may name a picture, a movie or a preview. */
  for (guint i = 0; i < chart->fields->len; i++)
    add_own_name (self, tactus_field_get_text (g_ptr_array_index (chart->fields, i)), own);
}

static GHashTable *
list_own_files (const TactusExport *self)
{
  GHashTable *own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (self->source == NULL)
    return own;

  add_own_path (self->source, NULL, own);
  g_hash_table_foreach (self->media->paths, add_own_path, own);
  add_own_name (self, self->song->file != NULL ? self->song->file->name : NULL, own);
  for (guint i = 0; i < self->song->charts->len; i++)
    add_own_chart (self, i, own);

  return own;
}

static gboolean
refuse (const char *path, const char *reason, GError **error)
{
  tactus_fail (error, TACTUS_ERROR_REFUSED, "%s", reason);
  tactus_file_prefix_error (error, path);

  return FALSE;
}

gboolean
tactus_export_check_destination (const TactusExport *self, GError **error)
{
  g_auto (GStrv) replaced = tactus_export_list_replaced (self);
  g_autoptr (GHashTable) own = *replaced != NULL ? list_own_files (self) : NULL;

  if (self->destination != NULL && self->packing == TACTUS_PACK_FOLDER
      && g_file_test (self->destination, G_FILE_TEST_EXISTS)
      && !g_file_test (self->destination, G_FILE_TEST_IS_DIR))
    return refuse (self->destination, _ ("this export is a folder, and a file has that name"),
                   error);

  for (GStrv path = replaced; *path != NULL; path++)
    {
      g_autofree char *identity = tactus_file_dup_identity (*path);

      if (identity != NULL && !g_file_test (*path, G_FILE_TEST_IS_REGULAR))
        return refuse (*path, _ ("an export replaces only plain files"), error);
      if (identity != NULL && g_hash_table_contains (own, identity))
        return refuse (*path, _ ("an export never replaces one of the song’s own files"), error);
    }

  return TRUE;
}
