/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include <glib/gi18n.h>

#include "formats/tactus-file.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

static void
free_file (gpointer data)
{
  TactusExportFile *file = data;

  if (file->destroy != NULL)
    file->destroy (file->user_data);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_free (file->copy_of);
  g_free (file->name);
  g_free (file);
}

static void
free_loss (gpointer data)
{
  TactusLoss *loss = data;

  g_free (loss->message);
  g_free (loss);
}

static void
clear_export (gpointer data)
{
  TactusExport *self = data;

  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->losses);
  g_ptr_array_unref (self->main_names);
  g_hash_table_unref (self->settings);
  g_hash_table_unref (self->losses_by_key);
  g_hash_table_unref (self->files_by_name);
  g_hash_table_unref (self->taken_names);
  g_array_unref (self->charts);
  tactus_media_free (self->media);
  tactus_song_unref (self->song);
  g_free (self->source);
  g_free (self->folder);
  g_free (self->destination);
}

TactusExport *
tactus_export_ref (const TactusExport *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

void
tactus_export_unref (TactusExport *self)
{
  g_atomic_rc_box_release_full (self, clear_export);
}

static gboolean
choose_charts (TactusExport *self, const TactusExportRequest *request, GError **error)
{
  guint n_charts = self->song->charts->len;
  g_autofree gboolean *wanted = g_new0 (gboolean, n_charts + 1);

  if (n_charts == 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the song has no chart to export"));

  for (guint i = 0; i < request->n_charts; i++)
    {
      if (request->charts[i] >= n_charts)
        return tactus_fail (error, TACTUS_ERROR_INVALID,
                            _ ("there is no chart %u: they count from 0 to %u"), request->charts[i],
                            n_charts - 1);
      wanted[request->charts[i]] = TRUE;
    }

  for (guint i = 0; i < n_charts; i++)
    if (wanted[i] || request->n_charts == 0)
      g_array_append_val (self->charts, i);

  return TRUE;
}

static gboolean
take_settings (TactusExport *self, const char *const *settings, GError **error)
{
  for (; settings != NULL && *settings != NULL; settings++)
    {
      const char *value = strchr (*settings, '=');
      g_autofree char *name = g_strndup (*settings, strcspn (*settings, "="));

      if (value == NULL)
        return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not NAME=VALUE"), name);
      if (!tactus_exporter_check_setting (self->exporter, name, value + 1, error))
        return FALSE;
      g_hash_table_insert (self->settings, g_steal_pointer (&name), g_strdup (value + 1));
    }

  return TRUE;
}

static GHashTable *
new_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

TactusExport *
tactus_export_new (const TactusExportRequest *request, GError **error)
{
  g_autoptr (TactusExport) self = g_atomic_rc_box_new0 (TactusExport);
  const TactusExporter *exporter = request->exporter;

  self->exporter = exporter;
  self->song = tactus_song_ref (request->song);
  self->source = g_strdup (request->source);
  if (self->source != NULL)
    self->folder = tactus_file_dup_folder (self->source);
  if (request->destination != NULL)
    self->destination = g_canonicalize_filename (request->destination, NULL);
  self->packing = request->packing != 0
                      ? request->packing
                      : tactus_exporter_choose_packing (exporter, self->destination);
  self->names = exporter->names;
  self->charts = g_array_new (FALSE, FALSE, sizeof (guint));
  self->files = g_ptr_array_new_with_free_func (free_file);
  self->losses = g_ptr_array_new_with_free_func (free_loss);
  self->main_names = g_ptr_array_new ();
  self->settings = new_table (g_free);
  self->losses_by_key = new_table (NULL);
  self->files_by_name = new_table (NULL);
  self->taken_names = new_table (g_free);
  self->media = tactus_media_new (self->folder, self->song);

  if (!tactus_exporter_takes (exporter, self->song->family))
    tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("this kind of chart cannot be exported as %s"),
                 exporter->name);
  else if (choose_charts (self, request, error) && take_settings (self, request->settings, error))
    return g_steal_pointer (&self);

  return NULL;
}

static gboolean
fill_lanes (const TactusExport *self,
            const char *name,
            guint chart,
            TactusColumnMap *map,
            GError **error)
{
  g_autofree char *own_name = g_strdup_printf ("%s.%u", name, chart);
  const char *own = g_hash_table_lookup (self->settings, own_name);

  tactus_exporter_find_option (self->exporter, name)->suggest (self, chart, map);

  return tactus_column_map_parse (map, tactus_export_get_text (self, name), error)
         && (own == NULL || tactus_column_map_parse (map, own, error));
}

static gboolean
check_lanes (const TactusExport *self, GError **error)
{
  for (const TactusExportOption *option = self->exporter->options;
       option != NULL && option->name != NULL; option++)
    {
      if (option->kind != TACTUS_OPTION_LANES
          || !tactus_export_option_applies (option, self->song->family))
        continue;

      for (guint i = 0; i < self->charts->len; i++)
        {
          guint chart = tactus_export_get_chart (self, i);
          g_autoptr (TactusColumnMap) map = tactus_column_map_new (self->song, chart);

          if (!fill_lanes (self, option->name, chart, map, error))
            return FALSE;
        }
    }

  return TRUE;
}

TactusExport *
tactus_export_plan (const TactusExportRequest *request, GError **error)
{
  g_autoptr (TactusExport) self = tactus_export_new (request, error);

  return self != NULL && check_lanes (self, error) && self->exporter->plan (self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

const char *
tactus_export_get_text (const TactusExport *self, const char *option)
{
  const TactusExportOption *row = tactus_exporter_find_option (self->exporter, option);
  const char *value = g_hash_table_lookup (self->settings, option);

  g_return_val_if_fail (row != NULL, "");

  if (value == NULL)
    value = row->fallback;

  return value != NULL ? value : "";
}

gboolean
tactus_export_get_switch (const TactusExport *self, const char *option)
{
  return g_str_equal (tactus_export_get_text (self, option), "yes");
}

guint
tactus_export_get_choice (const TactusExport *self, const char *option)
{
  const TactusOptionChoice *choices = tactus_exporter_find_option (self->exporter, option)->choices;

  for (guint i = 0; choices[i].name != NULL; i++)
    if (g_str_equal (choices[i].name, tactus_export_get_text (self, option)))
      return i;

  return 0;
}

double
tactus_export_get_number (const TactusExport *self, const char *option)
{
  double number;

  return tactus_number_parse_whole (tactus_export_get_text (self, option), &number) ? number : 0;
}

TactusColumnMap *
tactus_export_dup_lanes (const TactusExport *self, const char *option, guint chart)
{
  TactusColumnMap *map = tactus_column_map_new (self->song, chart);

  fill_lanes (self, option, chart, map, NULL);

  return map;
}

void
tactus_export_lose (TactusExport *self,
                    const char *kind,
                    int chart,
                    const TactusPosition *position,
                    guint count,
                    const char *format,
                    ...)
{
  g_autofree char *message = NULL;
  g_autofree char *key = NULL;
  TactusLoss *loss;
  va_list arguments;

  if (count == 0)
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  key = g_strdup_printf ("%s %d %s", kind, chart, message);
  loss = g_hash_table_lookup (self->losses_by_key, key);
  if (loss == NULL)
    {
      loss = g_new (TactusLoss, 1);
      *loss = (TactusLoss){ .kind = kind, .message = g_steal_pointer (&message), .chart = chart };
      g_ptr_array_add (self->losses, loss);
      g_hash_table_insert (self->losses_by_key, g_steal_pointer (&key), loss);
    }

  loss->count += count;
  if (position != NULL
      && (!loss->has_position || tactus_position_compare (*position, loss->position) < 0))
    {
      loss->has_position = TRUE;
      loss->position = *position;
    }
}

const TactusLoss *
tactus_export_find_loss (const TactusExport *self, const char *kind)
{
  for (guint i = 0; i < self->losses->len; i++)
    {
      const TactusLoss *loss = g_ptr_array_index (self->losses, i);

      if (g_str_equal (loss->kind, kind))
        return loss;
    }

  return NULL;
}

const TactusExportFile *
tactus_export_find_file (const TactusExport *self, const char *name)
{
  return g_hash_table_lookup (self->files_by_name, name);
}

TactusExportFile *
tactus_export_add_file (TactusExport *self, const char *name)
{
  TactusExportFile *file = g_new0 (TactusExportFile, 1);

  file->name = g_strdup (name);
  g_ptr_array_add (self->files, file);
  if (!g_hash_table_insert (self->files_by_name, g_strdup (name), file))
    g_critical ("%s is exported twice", name);
  tactus_export_reserve_name (self, name);

  return file;
}

TactusExportFile *
tactus_export_add_bytes (TactusExport *self, const char *name, GBytes *bytes)
{
  TactusExportFile *file = tactus_export_add_file (self, name);

  file->bytes = bytes;

  return file;
}

TactusExportFile *
tactus_export_add_text (TactusExport *self, const char *name, GString *text)
{
  return tactus_export_add_bytes (self, name, g_string_free_to_bytes (text));
}

TactusExportFile *
tactus_export_add_late (TactusExport *self,
                        const char *name,
                        TactusLateFunc make,
                        gpointer user_data,
                        GDestroyNotify destroy)
{
  TactusExportFile *file = tactus_export_add_file (self, name);

  file->make = make;
  file->user_data = user_data;
  file->destroy = destroy;

  return file;
}
