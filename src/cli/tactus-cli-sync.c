/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/tactus-cli-alignment.h"
#include "model/tactus-error.h"
#include "sync/tactus-analyses.h"
#include "sync/tactus-tempo.h"

static TactusAnalysis *
load (TactusCliChart *chart, const TactusCliOptions *options, GError **error)
{
  if (tactus_format_for_path (options->paths[0]) != NULL)
    return tactus_cli_chart_load (chart, options, error);
  if (!options->write)
    return tactus_analysis_new_for_file (options->paths[0], error);

  tactus_fail (error, TACTUS_ERROR_INVALID, _ ("--write needs a chart, not an audio file"));

  return NULL;
}

static double
round_share (double share)
{
  return round (share * 100) / 100;
}

static void
add_candidates (JsonBuilder *builder, const TactusTempo *tempo)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "candidates"));

  for (guint i = 0; i < tempo->n_candidates; i++)
    {
      json_builder_begin_object (builder);
      tactus_cli_add_number (builder, "bpm", tempo->candidates[i].bpm);
      tactus_cli_add_number (builder, "first_beat", tempo->candidates[i].first_beat);
      tactus_cli_add_number (builder, "score", round_share (tempo->candidates[i].score));
      json_builder_end_object (builder);
    }

  json_builder_end_array (builder);
}

static void
add_tempo_map (JsonBuilder *builder, const TactusTempo *tempo)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "tempo_map"));

  for (guint i = 0; i < tempo->tempo_map->len; i++)
    {
      const TactusTempoPoint *point = &g_array_index (tempo->tempo_map, TactusTempoPoint, i);

      json_builder_begin_object (builder);
      tactus_cli_add_number (builder, "time", point->time);
      tactus_cli_add_number (builder, "bpm", point->bpm);
      json_builder_end_object (builder);
    }

  json_builder_end_array (builder);
}

static void
add_tempo (JsonBuilder *builder, const TactusTempo *tempo, double duration)
{
  tactus_cli_add_number (builder, "bpm", tempo->has_beat ? tempo->bpm : NAN);
  tactus_cli_add_number (builder, "first_beat", tempo->has_beat ? tempo->first_beat : NAN);
  tactus_cli_add_number (builder, "offset", tempo->has_beat ? -tempo->first_beat : NAN);
  tactus_cli_add_number (builder, "beats_per_bar",
                         tempo->has_beat ? (double) tempo->beats_per_bar : NAN);
  tactus_cli_add_number (builder, "duration", duration);
  tactus_cli_add_number (builder, "confidence", round_share (tempo->confidence));
  tactus_cli_add_number (builder, "steadiness", round_share (tempo->steadiness));
  add_candidates (builder, tempo);
  add_tempo_map (builder, tempo);
}

static void
print_tempo (const TactusTempo *tempo)
{
  if (!tempo->has_beat)
    {
      tactus_cli_print ("%s\n", _ ("No steady beat was found"));
      return;
    }

  tactus_cli_print (_ ("%g BPM in %u/4, first downbeat at %.3f s, confidence %.0f%%\n"), tempo->bpm,
                    tempo->beats_per_bar, tempo->first_beat, tempo->confidence * 100);

  for (guint i = 0; tempo->tempo_map->len > 1 && i < tempo->tempo_map->len; i++)
    {
      const TactusTempoPoint *point = &g_array_index (tempo->tempo_map, TactusTempoPoint, i);

      tactus_cli_print (_ ("  from %.3f s: %g BPM\n"), point->time, point->bpm);
    }

  for (guint i = 1; i < tempo->n_candidates; i++)
    tactus_cli_print (_ ("  less likely: %g BPM, first downbeat at %.3f s\n"),
                      tempo->candidates[i].bpm, tempo->candidates[i].first_beat);
}

TactusExit
tactus_cli_sync (const TactusCliOptions *options, GError **error)
{
  g_auto (TactusCliChart) chart = { 0 };
  g_autoptr (TactusAnalysis) analysis = load (&chart, options, error);
  g_autoptr (TactusTempo) tempo = NULL;

  if (analysis == NULL || (options->write && !tactus_cli_chart_write (&chart, error)))
    return TACTUS_EXIT_FAILED;

  tempo = tactus_tempo_detect (analysis, 0, INFINITY, NULL);

  if (options->json)
    {
      g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

      add_tempo (builder, tempo, analysis->duration);
      if (chart.song != NULL)
        tactus_cli_chart_add_json (&chart, builder);

      tactus_cli_print_json (json_builder_end_object (builder));
      if (!tempo->has_beat)
        tactus_cli_warn ("%s", _ ("No steady beat was found"));
    }
  else
    {
      print_tempo (tempo);
      if (chart.song != NULL)
        tactus_cli_chart_print (&chart);
    }

  return TACTUS_EXIT_DONE;
}
