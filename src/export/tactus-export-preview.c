/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-preview.h"

#include <glib/gi18n.h>

#include "model/tactus-time-map.h"

#define N_NAMED_FILES 5
#define N_NAMED_CONSEQUENCES 2

TactusExportPreview *
tactus_export_preview_new (const TactusExportChoices *choices)
{
  TactusExportPreview *self = g_new0 (TactusExportPreview, 1);

  self->choices = tactus_export_choices_copy (choices);

  return self;
}

void
tactus_export_preview_free (TactusExportPreview *self)
{
  tactus_export_choices_free (self->choices);
  g_clear_pointer (&self->lanes, g_array_unref);
  g_clear_pointer (&self->plan, tactus_export_unref);
  g_clear_error (&self->error);
  g_strfreev (self->replaced);
  g_strfreev (self->places);
  g_free (self);
}

static char *
describe_place (const TactusSong *song, const TactusLoss *loss)
{
  g_autofree char *chart = NULL;
  g_autoptr (TactusTimeMap) map = NULL;

  if (loss->chart == TACTUS_WHOLE_SONG)
    return g_strdup (_ ("Whole song"));

  chart = tactus_song_describe_chart (song, loss->chart);
  if (!loss->has_position)
    return g_steal_pointer (&chart);

  map = tactus_time_map_new (song, loss->chart);

  return g_strdup_printf (loss->count > 1 ? _ ("%s, first in measure %u") : _ ("%s, measure %u"),
                          chart, tactus_time_map_get_timing (map, loss->position.measure).number);
}

void
tactus_export_preview_plan (TactusExportPreview *self)
{
  self->lanes = tactus_export_choices_list_lanes (self->choices);
  self->plan = tactus_export_choices_plan (self->choices, &self->error);

  if (self->plan != NULL)
    {
      tactus_export_check_destination (self->plan, &self->error);
      self->replaced = tactus_export_list_replaced (self->plan);
      self->places = g_new0 (char *, self->plan->losses->len + 1);
      for (guint i = 0; i < self->plan->losses->len; i++)
        self->places[i] = describe_place (self->plan->song, self->plan->losses->pdata[i]);
    }
}

char *
tactus_export_dup_folder (const TactusExport *plan)
{
  return plan->packing == TACTUS_PACK_FOLDER ? g_strdup (plan->destination)
                                             : g_path_get_dirname (plan->destination);
}

/* What replacing the files does to players' scores belongs in the question too. */
static void
append_consequences (const TactusExport *plan, GString *text)
{
  static const char *const kinds[] = { "record-invalidated", "pattern-changed", "pattern-removed",
                                       NULL };
  guint n_found = 0;

  for (const char *const *kind = kinds; *kind != NULL; kind++)
    for (guint i = 0; i < plan->losses->len; i++)
      {
        const TactusLoss *loss = plan->losses->pdata[i];

        if (g_str_equal (loss->kind, *kind) && n_found++ < N_NAMED_CONSEQUENCES)
          g_string_append_printf (text, "\n\n%s", loss->message);
      }

  if (n_found > N_NAMED_CONSEQUENCES)
    g_string_append_printf (text, "\n\n%s", _ ("More records are affected: see Lost or Changed."));
}

char *
tactus_export_preview_describe_replaced (const TactusExportPreview *self)
{
  guint n_files = g_strv_length (self->replaced);
  guint n_others = n_files - MIN (n_files, N_NAMED_FILES);
  g_autofree char *path = tactus_export_dup_folder (self->plan);
  g_autofree char *folder = g_filename_display_name (path);
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      ngettext ("%u file in “%s” will be replaced:", "%u files in “%s” will be replaced:", n_files),
      n_files, folder);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < n_files - n_others; i++)
    {
      g_autofree char *name = g_filename_display_basename (self->replaced[i]);

      g_string_append_printf (text, "\n%s", name);
    }

  if (n_others > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("and %u more", "and %u more", n_others), n_others);
    }

  append_consequences (self->plan, text);

  return g_string_free (text, FALSE);
}
