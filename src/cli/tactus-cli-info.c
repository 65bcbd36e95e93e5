/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli.h"

#include <glib/gi18n.h>
#include <math.h>

#include "play/tactus-perfect-play.h"
#include "play/tactus-statistics.h"

/* A branched chart is described by its Master path. */
#define PATH TACTUS_PATH_MASTER

static void
add_scores (JsonBuilder *builder, const TactusTimeMap *map)
{
  g_autoptr (TactusPerfectPlay) play = tactus_perfect_play_new (map, PATH);
  TactusScoring rules = tactus_perfect_play_get_rules (play);

  tactus_cli_add_number (builder, "score_mode", rules.mode);
  tactus_cli_add_number (builder, "max_score", (double) tactus_perfect_play_score (play, &rules));
}

static void
add_chart (JsonBuilder *builder, const TactusSong *song, guint chart)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  g_autofree char *name = tactus_song_describe_chart (song, chart);
  TactusStatistics statistics = tactus_statistics_count (map, PATH);

  json_builder_begin_object (builder);
  tactus_cli_add_text (builder, "name", name);

  if (song->family == TACTUS_FAMILY_TAIKO)
    {
      tactus_cli_add_number (builder, "course", tactus_song_get_course (song, chart));
      tactus_cli_add_number (builder, "player", tactus_song_get_player (song, chart));
      tactus_cli_add_number (builder, "offset", tactus_song_get_offset (song, chart));
      json_builder_add_boolean_value (json_builder_set_member_name (builder, "branched"),
                                      map->has_branches);
      tactus_cli_add_number (builder, "balloon_hits", (double) statistics.balloon_hits);
      tactus_cli_add_number (builder, "roll_seconds", statistics.roll_seconds);
      add_scores (builder, map);
    }
  else
    {
      tactus_cli_add_text (builder, "file", map->chart->file_name);
      tactus_cli_add_text (builder, "mode", tactus_song_get_text (song, chart, "mode_hint"));
      tactus_cli_add_number (builder, "sounds", map->chart->sounds->len);
      tactus_cli_add_number (builder, "background_notes", statistics.n_background);
    }

  tactus_cli_add_number (
      builder, "level",
      tactus_song_get_number (song, chart, tactus_families[song->family].level_field, NAN));
  tactus_cli_add_number (builder, "bpm", tactus_song_get_bpm (song, chart));
  tactus_cli_add_number (builder, "min_bpm", statistics.min_bpm);
  tactus_cli_add_number (builder, "max_bpm", statistics.max_bpm);
  tactus_cli_add_number (builder, "notes", statistics.n_notes);
  tactus_cli_add_number (builder, "long_notes", statistics.n_long_notes);
  tactus_cli_add_number (builder, "combo", statistics.combo);
  tactus_cli_add_number (builder, "density", tactus_statistics_get_density (&statistics));
  tactus_cli_add_number (builder, "duration", tactus_time_map_get_end (map));
  json_builder_end_object (builder);
}

static void
print_json (const TactusSong *song)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  tactus_cli_add_text (builder, "format", tactus_format_for_chart (song, 0)->name);
  tactus_cli_add_text (builder, "encoding", song->form.encoding);
  tactus_cli_add_text (builder, "title", tactus_song_get_title (song, 0));

  json_builder_begin_array (json_builder_set_member_name (builder, "charts"));
  for (guint i = 0; i < song->charts->len; i++)
    add_chart (builder, song, i);

  tactus_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
print_text (const TactusSong *song)
{
  g_autofree char *title = tactus_cli_flatten (tactus_song_get_title (song, 0));

  tactus_cli_print ("%s (%s, %s)\n", title, tactus_format_for_chart (song, 0)->name,
                    song->form.encoding);

  for (guint i = 0; i < song->charts->len; i++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, i);
      g_autofree char *name = tactus_song_describe_chart (song, i);
      g_autofree char *flat_name = tactus_cli_flatten (name);
      TactusStatistics statistics = tactus_statistics_count (map, PATH);

      tactus_cli_print (_ ("  %s: %u notes, combo %u, %.2f a second, %g BPM, %.1f s\n"), flat_name,
                        statistics.n_notes, statistics.combo,
                        tactus_statistics_get_density (&statistics), tactus_song_get_bpm (song, i),
                        tactus_time_map_get_end (map));
    }
}

TactusExit
tactus_cli_info (const TactusCliOptions *options, GError **error)
{
  g_autoptr (TactusSong) song = tactus_cli_load_to_show (options, error);

  if (song == NULL)
    return TACTUS_EXIT_FAILED;

  (options->json ? print_json : print_text) (song);

  return TACTUS_EXIT_DONE;
}
