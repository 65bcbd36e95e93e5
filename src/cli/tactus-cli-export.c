/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli-export.h"

#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>

#include "formats/tactus-archive.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "model/tactus-time-map.h"

static gboolean
parse_charts (GStrv lists, GArray *charts, GError **error)
{
  g_autofree char *joined = lists != NULL ? g_strjoinv (",", lists) : g_strdup ("");
  g_auto (GStrv) words = g_strsplit (joined, ",", -1);

  for (GStrv word = words; *word != NULL; word++)
    {
      guint64 number;

      if (!g_ascii_string_to_unsigned (g_strstrip (*word), 10, 0, G_MAXINT, &number, NULL))
        return tactus_fail (error, TACTUS_ERROR_INVALID,
                            _ ("--chart takes numbers from 0, not “%s”"), *word);
      g_array_append_vals (charts, &(guint){ (guint) number }, 1);
    }

  return TRUE;
}

void
tactus_cli_report_remarks (const TactusCliOptions *options,
                           const TactusSong *song,
                           JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "changes"));
  for (guint i = 0; i < song->charts->len; i++)
    {
      const TactusChart *chart = tactus_song_get_chart (song, i);

      for (guint r = 0; r < chart->remarks->len; r++)
        json_builder_add_string_value (
            builder, tactus_field_get_text (g_ptr_array_index (chart->remarks, r)));
      if (!options->json)
        tactus_cli_warn_of_remarks (chart);
    }
  json_builder_end_array (builder);
}

/* @map is that of the loss's chart, or NULL. */
static void
report_loss (const TactusCliOptions *options,
             const TactusLoss *loss,
             const TactusTimeMap *map,
             JsonBuilder *builder)
{
  gboolean has_place = map != NULL && loss->has_position;
  guint measure = has_place ? tactus_time_map_get_timing (map, loss->position.measure).number : 0;
  g_autoptr (GString) line = g_string_new (NULL);

  json_builder_begin_object (builder);
  tactus_cli_add_text (builder, "kind", loss->kind);
  tactus_cli_add_text (builder, "message", loss->message);
  tactus_cli_add_number (builder, "count", loss->count);
  tactus_cli_add_number (builder, "chart", map != NULL ? (double) loss->chart : NAN);
  tactus_cli_add_number (builder, "measure", has_place ? (double) measure : NAN);
  tactus_cli_add_number (builder, "time",
                         has_place ? tactus_time_map_get_time (map, loss->position) : NAN);
  json_builder_end_object (builder);

  if (has_place)
    g_string_printf (line, _ ("chart %d, measure %u: "), loss->chart, measure);
  else if (map != NULL)
    g_string_printf (line, _ ("chart %d: "), loss->chart);
  g_string_append (line, loss->message);
  if (loss->count > 1)
    g_string_append_printf (line, " (×%u)", loss->count);
  if (!options->json)
    tactus_cli_warn ("%s [%s]", line->str, loss->kind);
}

static void
report (const TactusCliOptions *options, const TactusExport *export)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (TactusTimeMap) map = NULL;

  tactus_cli_add_text (builder, "target", export->exporter->name);
  tactus_cli_report_remarks (options, export->song, builder);

  json_builder_begin_array (json_builder_set_member_name (builder, "files"));
  for (guint i = 0; i < export->files->len; i++)
    json_builder_add_string_value (builder,
                                   ((const TactusExportFile *) export->files->pdata[i])->name);
  json_builder_end_array (builder);

  json_builder_begin_array (json_builder_set_member_name (builder, "losses"));
  for (guint i = 0; i < export->losses->len; i++)
    {
      const TactusLoss *loss = g_ptr_array_index (export->losses, i);

      if (map != NULL && (int) map->chart_index != loss->chart)
        g_clear_pointer (&map, tactus_time_map_unref);
      if (map == NULL && loss->chart != TACTUS_WHOLE_SONG)
        map = tactus_time_map_new (export->song, (guint) loss->chart);
      report_loss (options, loss, map, builder);
    }

  if (options->json)
    tactus_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static gboolean
may_replace (const TactusCliOptions *options, const TactusExport *export, GError **error)
{
  g_auto (GStrv) replaced = options->force ? NULL : tactus_export_list_replaced (export);

  if (replaced == NULL || *replaced == NULL)
    return TRUE;
  if (!tactus_export_check_destination (export, error))
    return FALSE;

  /* What replacing would cost may be among the losses. */
  report (options, export);
  if (replaced[1] == NULL)
    tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("the file exists; --force replaces it"));
  else
    tactus_fail (error, TACTUS_ERROR_REFUSED,
                 _ ("this file exists, as do others (%u in all); --force replaces them"),
                 g_strv_length (replaced));
  tactus_file_prefix_error (error, *replaced);

  return FALSE;
}

static volatile sig_atomic_t is_interrupted;

static void
interrupt_cb (int number)
{
  is_interrupted = TRUE;
}

static void
progress_cb (double fraction, gpointer cancellable)
{
  if (is_interrupted)
    g_cancellable_cancel (cancellable);
  if (g_log_writer_supports_color (fileno (stderr)))
    (void) fprintf (stderr, "%3d%%\r", (int) (fraction * 100));
}

/* Ctrl+C cancels, so that no half-made file is left behind. */
static gboolean
run (const TactusExport *export, gboolean replaces, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gboolean is_done;

  (void) signal (SIGINT, interrupt_cb);
  is_done = tactus_export_run (export, replaces, progress_cb, cancellable, cancellable, error);
  (void) signal (SIGINT, SIG_DFL);
  if (g_log_writer_supports_color (fileno (stderr)))
    (void) fputs ("    \r", stderr);

  return is_done;
}

static TactusUnpacked *
unpack (const TactusCliOptions *options, GError **error)
{
  g_autoptr (GFile) from = g_file_new_for_path (options->paths[0]);
  g_autoptr (GFile) to = g_file_new_for_path (options->paths[1]);
  TactusUnpacked *media = NULL;

  if (g_file_equal (from, to))
    tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("an export never replaces the file it came from"));
  else
    media = tactus_unpacked_new (options->paths[0], error);

  if (media == NULL)
    tactus_file_prefix_error (error, options->paths[0]);

  return media;
}

gboolean
tactus_cli_export (const TactusCliOptions *options,
                   const TactusExporter *exporter,
                   const TactusSong *song,
                   GError **error)
{
  g_autoptr (GArray) charts = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (TactusUnpacked) media = NULL;
  g_autoptr (TactusExport) export = NULL;

  if (!parse_charts (options->charts, charts, error))
    return FALSE;
  if (tactus_path_is_archive (options->paths[0]) && (media = unpack (options, error)) == NULL)
    return FALSE;

  export = tactus_export_plan (
      &(TactusExportRequest){ .exporter = exporter,
                              .song = song,
                              .source = media != NULL ? media : options->paths[0],
                              .destination = options->paths[1],
                              .charts = (const guint *) charts->data,
                              .n_charts = charts->len,
                              .settings = (const char *const *) options->settings },
      error);
  if (export == NULL)
    {
      tactus_file_prefix_error (error, options->paths[0]);
      return FALSE;
    }

  if (!may_replace (options, export, error) || !run (export, options->force, error))
    return FALSE;

  report (options, export);

  return TRUE;
}
