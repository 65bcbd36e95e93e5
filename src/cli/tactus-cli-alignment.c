/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli-alignment.h"

#include <glib/gi18n.h>
#include <math.h>

#include "audio/tactus-sound-folder.h"
#include "formats/tactus-file.h"
#include "formats/tactus-versions.h"
#include "model/tactus-error.h"
#include "sync/tactus-alignment.h"
#include "sync/tactus-analyses.h"
#include "sync/tactus-stems.h"

static const char *const verdict_names[] = {
  [TACTUS_ALIGNMENT_UNKNOWN] = "unknown",
  [TACTUS_ALIGNMENT_IN_SYNC] = "in-sync",
  [TACTUS_ALIGNMENT_OFF] = "off",
  [TACTUS_ALIGNMENT_DRIFTS] = "drifts",
};

void
tactus_cli_chart_clear (TactusCliChart *self)
{
  g_clear_pointer (&self->song, tactus_song_unref);
  g_clear_pointer (&self->analyses, g_hash_table_unref);
  g_clear_pointer (&self->versions, g_hash_table_unref);
}

/* NULL unless the chart has several stems. */
static TactusAnalysis *
analyse_stems (const TactusTimeMap *map, const char *folder)
{
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (folder, map->song->family);
  g_auto (GStrv) names = tactus_stems_list_names (map);
  g_autoptr (GArray) stems = NULL;

  if (g_strv_length (names) < 2)
    return NULL;

  tactus_sound_bank_request (bank, (const char *const *) names);
  tactus_sound_bank_wait (bank);
  stems = tactus_stems_collect (map, bank);

  return stems != NULL ? tactus_stems_analyse (stems, NULL) : NULL;
}

static void
explain_no_audio (const TactusSong *song, const char *folder, GError **error)
{
  g_autoptr (TactusSoundFolder) sounds = tactus_sound_folder_new (folder, song->family);
  const char *wave = tactus_song_get_text (song, 0, "WAVE");
  g_autofree char *path =
      wave != NULL ? tactus_sound_folder_find (sounds, wave, NULL, error) : NULL;

  if (wave == NULL || path != NULL)
    tactus_fail (error, TACTUS_ERROR_INVALID, "%s",
                 song->family == TACTUS_FAMILY_TAIKO
                     ? _ ("its WAVE audio was not found, or it has only Dan courses")
                     : _ ("no backing track was found"));
}

TactusAnalysis *
tactus_cli_chart_load (TactusCliChart *self, const TactusCliOptions *options, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (options->paths[0]);

  self->path = options->paths[0];
  self->versions = tactus_versions_new ();
  tactus_versions_read (self->versions, self->path);

  if ((self->song = tactus_format_load (self->path, &options->reading, error)) == NULL
      || (self->analyses = tactus_analyses_load (self->song, folder, error)) == NULL)
    return NULL;

  for (guint i = 0; i < self->song->charts->len; i++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->song, i);
      const TactusAnalysis *analysis = tactus_analyses_lookup (self->analyses, map);

      TactusAnalysis *mix = analysis != NULL ? analyse_stems (map, folder) : NULL;

      if (analysis != NULL)
        return mix != NULL ? mix : tactus_analysis_ref (analysis);
    }

  explain_no_audio (self->song, folder, error);
  tactus_file_prefix_error (error, self->path);

  return NULL;
}

static TactusAlignment
check (const TactusCliChart *self, const TactusSong *song, guint chart)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  const TactusAnalysis *analysis = tactus_analyses_lookup (self->analyses, map);

  return analysis != NULL ? tactus_alignment_check (map, analysis)
                          : (TactusAlignment){ TACTUS_ALIGNMENT_UNKNOWN };
}

static void
add_lateness (JsonBuilder *builder, const char *name, double seconds, gboolean is_known)
{
  tactus_cli_add_number (builder, name, is_known ? round (seconds * 10000) / 10000 : NAN);
}

void
tactus_cli_chart_add_json (const TactusCliChart *self, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "charts"));

  for (guint i = 0; i < self->song->charts->len; i++)
    {
      TactusAlignment alignment = check (self, self->song, i);
      gboolean is_known = alignment.verdict != TACTUS_ALIGNMENT_UNKNOWN;
      gboolean drifts = alignment.verdict == TACTUS_ALIGNMENT_DRIFTS;
      g_autofree char *message = tactus_alignment_describe (&alignment);

      tactus_cli_add_number (json_builder_begin_object (builder), "chart", i);
      tactus_cli_add_text (builder, "verdict", verdict_names[alignment.verdict]);
      add_lateness (builder, "lateness", alignment.lateness, is_known);
      add_lateness (builder, "end_lateness", alignment.end_lateness, is_known);
      tactus_cli_add_number (builder, "drift_measure",
                             drifts ? (double) alignment.drift_measure : NAN);
      tactus_cli_add_number (builder, "bpm", alignment.bpm > 0 ? alignment.bpm : NAN);
      tactus_cli_add_text (builder, "message", message);
      json_builder_end_object (builder);
    }

  json_builder_end_array (builder);
}

void
tactus_cli_chart_print (const TactusCliChart *self)
{
  for (guint i = 0; i < self->song->charts->len; i++)
    {
      TactusAlignment alignment = check (self, self->song, i);
      g_autofree char *message = tactus_alignment_describe (&alignment);
      g_autofree char *name = tactus_song_describe_chart (self->song, i);
      g_autofree char *flat = tactus_cli_flatten (name);

      tactus_cli_print ("%s: %s\n", flat, message);
    }
}

static const char *
find_obstacle (const TactusCliChart *self)
{
  if (tactus_song_get_chart (self->song, 0)->converted)
    return _ (
        "not corrected, because opening converts it and it would no longer suit its own game");
  if (g_hash_table_size (self->analyses) > 1)
    return _ ("not corrected, because its courses have different audio files");

  return NULL;
}

/* Each course is checked after the corrections of those before it, which may have cured it. */
static TactusSong *
correct_charts (const TactusCliChart *self, GError **error)
{
  TactusSong *song = tactus_song_ref (self->song);

  for (guint i = 0; song != NULL && i < self->song->charts->len; i++)
    {
      TactusAlignment alignment = check (self, song, i);

      if (tactus_alignment_can_correct (&alignment))
        {
          g_autoptr (TactusSong) before = song;

          song = tactus_alignment_correct (&alignment, before, i, error);
        }
    }

  return song;
}

gboolean
tactus_cli_chart_write (const TactusCliChart *self, GError **error)
{
  g_autofree char *file = g_filename_display_name (self->path);
  g_autoptr (TactusSong) song = correct_charts (self, error);
  const char *obstacle = song != self->song ? find_obstacle (self) : _ ("no correction to make");

  if (song == NULL)
    {
      tactus_file_prefix_error (error, self->path);
      return FALSE;
    }

  if (obstacle == NULL
      && (!tactus_versions_check (self->versions, self->path, error)
          || !tactus_format_save (tactus_format_for_path (self->path), song, 0, self->path, error)))
    return FALSE;

  tactus_cli_warn ("%s: %s", file, obstacle != NULL ? obstacle : _ ("corrected"));

  return TRUE;
}
