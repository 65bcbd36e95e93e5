/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-simulator.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/tactus-export-private.h"
#include "formats/tactus-file.h"
#include "model/tactus-error.h"

#define KEPT_SECONDS ((gint64) 7 * 24 * 60 * 60)
#define N_HASH_DIGITS 12

static char *
dup_root (void)
{
  return g_build_filename (g_get_user_cache_dir (), "tactus", "simulator", NULL);
}

char *
tactus_simulator_dup_folder (const char *source)
{
  g_autofree char *root = dup_root ();
  g_autofree char *hash =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, source != NULL ? source : "", -1);

  hash[N_HASH_DIGITS] = '\0';

  return g_build_filename (root, hash, NULL);
}

static gboolean
is_within (const char *inner, const char *outer)
{
  g_autoptr (GFile) file = g_file_new_for_path (inner);
  g_autoptr (GFile) parent = g_file_new_for_path (outer);

  return g_file_equal (file, parent) || g_file_has_prefix (file, parent);
}

static void
mark_used (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                               g_get_real_time () / G_USEC_PER_SEC, G_FILE_QUERY_INFO_NONE, NULL,
                               NULL);
}

static void
remove_unused_folders (const char *source)
{
  g_autofree char *root = dup_root ();
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (root, name, NULL);
      GStatBuf status;

      if (g_lstat (path, &status) == 0 && now - status.st_mtime > KEPT_SECONDS
          && (source == NULL || !is_within (source, path)))
        tactus_file_remove_tree (path, NULL);
    }
}

static void
remove_leftovers (const TactusExport *export, const char *folder)
{
  g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add (kept, g_strdup (export->destination));
  for (guint i = 0; i < export->files->len; i++)
    {
      const TactusExportFile *file = g_ptr_array_index (export->files, i);
      g_autofree char *path = tactus_export_dup_path (export, file->name);

      g_hash_table_add (kept, g_canonicalize_filename (path, NULL));
    }

  tactus_file_remove_tree (folder, kept);
}

/* The names of the files that the game can be asked to play. */
static GPtrArray *
list_chart_files (const TactusExport *export)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < export->files->len; i++)
    {
      const TactusExportFile *file = g_ptr_array_index (export->files, i);

      if (g_ptr_array_find_with_equal_func (export->main_names, file->name, g_str_equal, NULL)
          || g_str_has_suffix (file->name, export->exporter->extension))
        g_ptr_array_add (names, file->name);
    }

  return names;
}

/* A chart that the target refuses must not keep the author from testing another. */
static TactusExport *
plan (const TactusExportChoices *choices, guint chart, const char *folder, GError **error)
{
  g_autoptr (TactusExportChoices) own = tactus_export_choices_copy (choices);
  g_autoptr (TactusExport) whole = NULL;
  g_autoptr (GPtrArray) names = NULL;

  own->packing = tactus_exporter_choose_packing (own->exporter, NULL);
  g_free (own->destination);
  own->destination = tactus_export_choices_suggest_destination (own, folder);
  g_array_set_size (own->charts, 0);

  whole = tactus_export_choices_plan (own, NULL);
  names = whole != NULL ? list_chart_files (whole) : NULL;
  if (names != NULL && names->len <= 1)
    return g_steal_pointer (&whole);

  g_array_append_val (own->charts, chart);

  return tactus_export_choices_plan (own, error);
}

char *
tactus_simulator_export (const TactusExportChoices *choices,
                         guint chart,
                         void (*progress) (double fraction, gpointer user_data),
                         gpointer user_data,
                         GCancellable *cancellable,
                         GError **error)
{
  g_autofree char *folder = tactus_simulator_dup_folder (choices->source);
  g_autoptr (TactusExport) export = plan (choices, chart, folder, error);
  g_autoptr (GPtrArray) names = NULL;

  if (export == NULL
      || (g_mkdir_with_parents (folder, 0700) != 0 && !tactus_export_fail_on (folder, error))
      || !tactus_export_run (export, TRUE, progress, user_data, cancellable, error))
    return NULL;

  remove_leftovers (export, folder);
  mark_used (folder);
  remove_unused_folders (choices->source);

  names = list_chart_files (export);
  if (export->packing != TACTUS_PACK_FOLDER)
    return g_strdup (export->destination);
  if (names->len > 0)
    return tactus_export_dup_path (export, names->pdata[0]);

  tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("the export has no chart to play"));
  return NULL;
}
