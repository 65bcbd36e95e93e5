/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-choices.h"

TactusExportChoices *
tactus_export_choices_new (const TactusExporter *exporter,
                           const TactusSong *song,
                           const char *source)
{
  TactusExportChoices *self = g_new0 (TactusExportChoices, 1);

  self->exporter = exporter;
  self->song = tactus_song_ref (song);
  self->source = g_strdup (source);
  self->packing = tactus_exporter_choose_packing (exporter, NULL);
  self->charts = g_array_new (FALSE, FALSE, sizeof (guint));
  self->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return self;
}

static void
copy_setting (gpointer name, gpointer value, gpointer settings)
{
  g_hash_table_insert (settings, g_strdup (name), g_strdup (value));
}

TactusExportChoices *
tactus_export_choices_copy (const TactusExportChoices *self)
{
  TactusExportChoices *copy = tactus_export_choices_new (self->exporter, self->song, self->source);

  copy->destination = g_strdup (self->destination);
  copy->packing = self->packing;
  g_array_append_vals (copy->charts, self->charts->data, self->charts->len);
  g_hash_table_foreach (self->settings, copy_setting, copy->settings);

  return copy;
}

void
tactus_export_choices_free (TactusExportChoices *self)
{
  tactus_song_unref (self->song);
  g_free (self->source);
  g_free (self->destination);
  g_array_unref (self->charts);
  g_hash_table_unref (self->settings);
  g_free (self);
}

void
tactus_export_choices_set (TactusExportChoices *self, const char *name, const char *value)
{
  if (value == NULL)
    g_hash_table_remove (self->settings, name);
  else if (tactus_exporter_check_setting (self->exporter, name, value, NULL))
    g_hash_table_insert (self->settings, g_strdup (name), g_strdup (value));
}

const char *
tactus_export_choices_get (const TactusExportChoices *self, const TactusExportOption *option)
{
  const char *value = g_hash_table_lookup (self->settings, option->name);

  if (value == NULL)
    value = option->fallback;

  return value != NULL ? value : "";
}

GStrv
tactus_export_choices_list (const TactusExportChoices *self, gboolean lists_lanes)
{
  GPtrArray *settings = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer name, value;

  g_hash_table_iter_init (&iter, self->settings);
  while (g_hash_table_iter_next (&iter, &name, &value))
    if ((tactus_exporter_find_option (self->exporter, name)->kind == TACTUS_OPTION_LANES)
        == lists_lanes)
      g_ptr_array_add (settings, g_strjoin ("=", name, value, NULL));
  g_ptr_array_add (settings, NULL);

  return (GStrv) g_ptr_array_free (settings, FALSE);
}

void
tactus_export_choices_add (TactusExportChoices *self, const char *const *settings)
{
  for (; *settings != NULL; settings++)
    {
      g_auto (GStrv) parts = g_strsplit (*settings, "=", 2);

      if (parts[0] != NULL)
        tactus_export_choices_set (self, parts[0], parts[1]);
    }
}

char *
tactus_export_choices_suggest_destination (const TactusExportChoices *self, const char *parent)
{
  const char *title = self->song->charts->len > 0 ? tactus_song_get_title (self->song, 0) : "";
  g_autofree char *source = tactus_name_dup_stem (self->source != NULL ? self->source : "");
  g_autofree char *stem =
      tactus_name_make_safe (*title != '\0' ? title : source, &self->exporter->names);
  g_autofree char *name =
      g_strconcat (stem, tactus_exporter_get_suffix (self->exporter, self->packing), NULL);

  /* One file may bring others along, which must not mix with those of other songs. */
  return self->packing == TACTUS_PACK_FILE ? g_build_filename (parent, stem, name, NULL)
                                           : g_build_filename (parent, name, NULL);
}

void
tactus_export_choices_repack (TactusExportChoices *self, TactusPacking packing)
{
  g_autofree char *old = g_steal_pointer (&self->destination);
  const char *suffix = tactus_exporter_get_suffix (self->exporter, self->packing);

  self->packing = packing;
  if (old == NULL)
    return;

  if (g_str_has_suffix (old, suffix))
    old[strlen (old) - strlen (suffix)] = '\0';
  self->destination = g_strconcat (old, tactus_exporter_get_suffix (self->exporter, packing), NULL);
}

static TactusExportRequest
make_request (const TactusExportChoices *self, GStrv settings)
{
  return (TactusExportRequest){ .exporter = self->exporter,
                                .song = self->song,
                                .source = self->source,
                                .destination = self->destination,
                                .packing = self->packing,
                                .charts = (gconstpointer) self->charts->data,
                                .n_charts = self->charts->len,
                                .settings = (const char *const *) settings };
}

static char *
dup_lanes_name (const TactusChartLanes *lanes)
{
  return g_strdup_printf ("%s.%u", lanes->option->name, lanes->chart);
}

static void
clear_lanes (gpointer data)
{
  TactusChartLanes *lanes = data;

  tactus_column_map_free (lanes->suggested);
  tactus_column_map_free (lanes->map);
}

static TactusChartLanes
read_lanes (const TactusExportChoices *self,
            const TactusExport *plain,
            const TactusExportOption *option,
            guint chart)
{
  TactusChartLanes lanes = { option, chart, tactus_export_dup_lanes (plain, option->name, chart),
                             tactus_export_dup_lanes (plain, option->name, chart) };
  g_autofree char *name = dup_lanes_name (&lanes);
  const char *text = g_hash_table_lookup (self->settings, name);

  if (text != NULL && !tactus_column_map_parse (lanes.map, text, NULL))
    {
      tactus_column_map_free (lanes.map);
      lanes.map = tactus_export_dup_lanes (plain, option->name, chart);
    }

  return lanes;
}

GArray *
tactus_export_choices_list_lanes (const TactusExportChoices *self)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (TactusChartLanes));
  g_auto (GStrv) settings = tactus_export_choices_list (self, FALSE);
  TactusExportRequest request = make_request (self, settings);
  g_autoptr (TactusExport) plain = tactus_export_new (&request, NULL);

  g_array_set_clear_func (list, clear_lanes);

  for (const TactusExportOption *option = self->exporter->options;
       plain != NULL && option != NULL && option->name != NULL; option++)
    if (option->kind == TACTUS_OPTION_LANES
        && tactus_export_option_applies (option, self->song->family))
      for (guint i = 0; i < plain->charts->len; i++)
        {
          TactusChartLanes lanes =
              read_lanes (self, plain, option, tactus_export_get_chart (plain, i));

          g_array_append_val (list, lanes);
        }

  return list;
}

void
tactus_export_choices_set_lanes (TactusExportChoices *self, const TactusChartLanes *lanes)
{
  g_autofree char *name = dup_lanes_name (lanes);
  g_autofree char *text = tactus_column_map_to_string (lanes->map);
  g_auto (GStrv) items = g_strsplit (text, ",", -1);
  g_autoptr (GString) changes = g_string_new (NULL);

  for (guint i = 0; i < lanes->map->sources->len; i++)
    {
      const TactusLaneSource *source = &g_array_index (lanes->map->sources, TactusLaneSource, i);

      if (source->column != tactus_column_map_get (lanes->suggested, source->id))
        g_string_append_printf (changes, "%s%s", changes->len > 0 ? "," : "", items[i]);
    }

  tactus_export_choices_set (self, name, changes->len > 0 ? changes->str : NULL);
}

TactusExport *
tactus_export_choices_plan (const TactusExportChoices *self, GError **error)
{
  g_autoptr (TactusExportChoices) mended = tactus_export_choices_copy (self);
  g_autoptr (GArray) lanes = tactus_export_choices_list_lanes (self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) settings = NULL;
  TactusExportRequest request;

  for (guint i = 0; i < lanes->len; i++)
    tactus_export_choices_set_lanes (mended, &g_array_index (lanes, TactusChartLanes, i));

  for (int lists_lanes = FALSE; lists_lanes <= TRUE; lists_lanes++)
    {
      g_auto (GStrv) part = tactus_export_choices_list (mended, lists_lanes);

      g_strv_builder_addv (builder, (const char **) part);
    }

  settings = g_strv_builder_end (builder);
  request = make_request (self, settings);

  return tactus_export_plan (&request, error);
}
