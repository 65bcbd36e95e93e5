/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-import-naming.h"

#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-format.h"
#include "model/tactus-port-names.h"
#include "model/tactus-song-file.h"

/* From as much as the titles share, since they often end in the chart's own name. */
static char *
make_key (const TactusSong *song, const char *folder)
{
  g_autofree char *shared = g_strdup (tactus_song_get_title (song, 0));
  g_autofree char *folder_name = g_path_get_basename (folder);

  for (guint i = 1; i < song->charts->len; i++)
    {
      const char *title = tactus_song_get_title (song, i);
      gsize length = 0;

      while (shared[length] != '\0' && shared[length] == title[length])
        length++;
      shared[length] = '\0';
    }

  if (*shared != '\0')
    shared[1 + strcspn (shared + 1, "[(")] = '\0';

  for (const char *c = shared; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      return tactus_port_make_key (shared);

  return tactus_port_make_key (folder_name);
}

static char *
find_free_name (const char *name, GHashTable *taken)
{
  const char *extension = strrchr (name, '.');
  char *found = g_strdup (name);

  for (guint number = 2; g_hash_table_contains (taken, found); number++)
    {
      g_free (found);
      found = g_strdup_printf ("%.*s-%u%s", (int) (extension - name), name, number, extension);
    }

  g_hash_table_add (taken, g_strdup (found));
  return found;
}

/* Returns the new names, each with the old one, as a{sv}. */
static GVariant *
name_charts (TactusSong *song, const char *folder)
{
  g_autoptr (GPtrArray) present =
      tactus_format_list_files (tactus_format_for_family (song->family), folder);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GVariantBuilder sources;

  for (guint i = 0; i < present->len; i++)
    g_hash_table_add (taken, g_ascii_strdown (present->pdata[i], -1));

  g_variant_builder_init (&sources, G_VARIANT_TYPE_VARDICT);
  for (guint i = 0; i < song->charts->len; i++)
    {
      g_autofree char *name = tactus_song_name_chart_file (song, i);
      TactusChart *chart = tactus_song_edit_chart (song, i);

      g_free (chart->file_name);
      chart->file_name = find_free_name (name, taken);
      g_variant_builder_add (
          &sources, "{sv}", chart->file_name,
          g_variant_new_take_string (g_filename_display_name (chart->origin->name)));
    }

  return g_variant_builder_end (&sources);
}

void
tactus_import_name_song (TactusSong *song,
                         guint chart,
                         const char *folder,
                         const TactusSong *opened)
{
  g_autofree char *key = opened != NULL ? tactus_song_file_dup_text (opened, "source.key") : NULL;
  const char *format = tactus_format_for_chart (song, chart)->name;
  g_autofree char *preview = g_strdup (tactus_song_get_text (song, chart, "preview_music"));
  g_autoptr (GVariant) sources = NULL;
  gboolean is_new;

  g_clear_pointer (&song->file, tactus_field_unref);
  tactus_song_json_load (song, chart, folder);
  is_new = song->file == NULL;
  if (is_new && opened != NULL && opened->file != NULL)
    song->file = tactus_field_ref (opened->file);
  if (is_new && key == NULL)
    tactus_song_file_set (song, "key", g_variant_new_take_string (make_key (song, folder)));

  sources = g_variant_ref_sink (name_charts (song, folder));
  if (!is_new)
    return;

  tactus_song_file_set (song, "source.from", g_variant_new_string (format));
  tactus_song_file_set (song, "source.charts", sources);
  if (preview != NULL)
    tactus_song_file_set (song, "preview.file",
                          g_variant_new_string (g_strdelimit (preview, "\\", '/')));
}
