/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/conversion/tactus-ez2-notes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-header-value.h"
#include "export/tactus-export-media.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/bmson/tactus-song-json.h"

/* A taiko song as an EZ2 song: a bmson for each course, over the audio as a backing track. */

typedef struct
{
  guint chart;
  const TactusMode *mode;
  TactusTier tier;
} Slot;

static const TactusOptionChoice modes[] = {
  { "ez2-5k", "5K STANDARD" },     { "ez2-5k-only", "5 KEY ONLY" },
  { "ez2-5k-scratch", "SCRATCH" }, { "ez2-ruby", "RUBY" },
  { "ez2-7k", "7 KEY" },           { "ez2-10k", "10 KEY" },
  { "ez2-14k", "14 KEY" },         { NULL },
};

static const TactusMode *
get_mode (const TactusExport *export)
{
  return tactus_mode_find (modes[tactus_export_get_choice (export, "mode")].name);
}

static void
suggest (const TactusExport *export, guint chart, TactusColumnMap *map)
{
  tactus_ez2_notes_suggest (get_mode (export), map);
}

static gboolean
has_lanes_of (const TactusMode *mode, const TactusMode *other)
{
  for (const guint8 *x = other->lanes; *x != 0; x++)
    if (!tactus_mode_has_lane (mode, *x))
      return FALSE;

  return TRUE;
}

/* A mode has four tiers. Further charts go to the next modes that have its lanes, while any do. */
static const TactusMode *
find_mode (const TactusMode *chosen, guint rank)
{
  guint n_full = rank / TACTUS_N_TIERS;

  for (const TactusOptionChoice *choice = modes; n_full > 0 && choice->name != NULL; choice++)
    {
      const TactusMode *mode = tactus_mode_find (choice->name);

      if (mode != chosen && has_lanes_of (mode, chosen) && --n_full == 0)
        return mode;
    }

  return chosen;
}

/* Single charts first, from the easiest up, because a song is listed by its NM chart. */
static guint
rank_chart (const TactusExport *export, guint index)
{
  guint chart = tactus_export_get_chart (export, index);
  guint own = tactus_song_get_player (export->song, chart) * TACTUS_N_COURSES
              + tactus_song_get_course (export->song, chart);
  guint rank = 0;

  for (guint i = 0; i < export->charts->len; i++)
    {
      guint other = tactus_export_get_chart (export, i);
      guint key = tactus_song_get_player (export->song, other) * TACTUS_N_COURSES
                  + tactus_song_get_course (export->song, other);

      rank += key < own || (key == own && i < index);
    }

  return rank;
}

static Slot
find_slot (TactusExport *export, guint index)
{
  guint rank = rank_chart (export, index);
  Slot slot = { tactus_export_get_chart (export, index), find_mode (get_mode (export), rank),
                rank % TACTUS_N_TIERS };

  if (rank >= TACTUS_N_TIERS)
    tactus_export_lose (export, "tier", (int) slot.chart, NULL, 1,
                        slot.mode != get_mode (export)
                            ? _ ("A mode has four tiers, so this chart is for %s, as %s.")
                            : _ ("A mode has four tiers, so this is a second %s %s chart, and "
                                 "EZ2PORT lists only one."),
                        slot.mode->name, tactus_tiers[slot.tier].name);

  return slot;
}

static void
write_info (TactusExport *export, guint chart, TactusKeysBuilder *builder)
{
  const TactusSong *song = export->song;
  const char *subtitle = tactus_song_get_text (song, chart, "SUBTITLE");
  double weight = MIN (tactus_song_get_course (song, chart) + 1, 4) / 2.0;

  if (subtitle != NULL)
    subtitle += tactus_subtitle_measure_prefix (subtitle);

  tactus_keys_builder_set_text (builder, "title", tactus_song_get_title (song, chart));
  tactus_keys_builder_set_text (builder, "artist", subtitle);
  tactus_keys_builder_set_text (builder, "genre", tactus_song_get_text (song, chart, "GENRE"));
  tactus_keys_builder_set_text (
      builder, "eyecatch_image",
      tactus_export_add_media (export, tactus_song_get_text (song, chart, "PREIMAGE"),
                               TACTUS_MEDIA_PICTURE, TACTUS_WHOLE_SONG));
  tactus_keys_builder_set_text (
      builder, "back_image",
      tactus_export_add_media (export, tactus_song_get_text (song, chart, "BGIMAGE"),
                               TACTUS_MEDIA_PICTURE, TACTUS_WHOLE_SONG));
  tactus_keys_builder_set_level (builder,
                                 weight * tactus_song_get_number (song, chart, "LEVEL", 1));
  tactus_keys_builder_set_credit (builder, tactus_song_get_course_author (song, chart));
}

static void
write_movie (TactusExport *export,
             guint chart,
             const TactusEz2Timeline *timeline,
             TactusKeysBuilder *builder)
{
  const char *name =
      tactus_export_add_media (export, tactus_song_get_text (export->song, chart, "BGMOVIE"),
                               TACTUS_MEDIA_VIDEO, TACTUS_WHOLE_SONG);
  double start = tactus_song_get_number (export->song, chart, "MOVIEOFFSET", 0);

  if (name == NULL)
    return;

  /* A pulse is near enough for pictures, and keeps the resolution low. */
  tactus_keys_builder_name_picture (builder, 1, name);
  tactus_keys_builder_show_picture (
      builder, TACTUS_BGA_BASE,
      round (240 * tactus_ez2_timeline_place (timeline, start, NAN)) / 240, 1);
}

/* A sound starts on one of EZ2's ticks, so silence in the file makes up the rest of the offset. */
static void
write_backing (TactusExport *export,
               const TactusFlat *flat,
               const TactusEz2Timeline *timeline,
               TactusKeysBuilder *builder)
{
  static const TactusAudioStyle style = { .copies = TACTUS_AUDIO_OGG | TACTUS_AUDIO_WAV,
                                          .container = TACTUS_AUDIO_OGG };
  const char *wave = tactus_song_get_text (export->song, flat->chart, "WAVE");
  g_autofree char *stem = tactus_name_dup_stem (wave != NULL ? wave : "music");
  const char *name = tactus_export_add_premix (
      export, flat, stem, &(TactusPremix){ .start = timeline->start_time }, &style);
  double beat = name != NULL ? 0 : tactus_ez2_timeline_place (timeline, 0, NAN);

  if (name != NULL && timeline->start_time < 0)
    tactus_export_lose (
        export, "lead-in", (int) flat->chart, NULL, 1,
        _ ("“%s” begins with %d ms of silence, which lines it up with the measures."), name,
        (int) MIN (round (-1000 * timeline->start_time), G_MAXINT));

  /* Missing audio keeps its name and its place, for when it is put in the folder. */
  if (name != NULL || wave != NULL)
    tactus_keys_builder_add_note (
        builder, beat, beat, TACTUS_LANE_BACKGROUND,
        tactus_keys_builder_add_sound (builder, name != NULL ? name : wave));
}

static void
report_commands (TactusExport *export, const TactusFlat *flat)
{
  if (flat->map->has_branches)
    tactus_export_lose (export, "branches", (int) flat->chart, NULL, 1,
                        _ ("EZ2 has no branches, so only the %s path is kept."),
                        _ (tactus_path_choices[flat->path].title));

  for (guint m = 0; m < flat->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (flat->map->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        if (measure->events[i].kind == TACTUS_EVENT_OTHER
            || (measure->events[i].kind >= TACTUS_EVENT_BARLINE
                && measure->events[i].kind < TACTUS_EVENT_NEXT_SONG))
          tactus_export_lose (export, "command", (int) flat->chart,
                              &(TactusPosition){ m, measure->events[i].at }, 1,
                              _ ("Lyrics and commands that only taiko has are left out."));
    }
}

static gboolean
add_chart (TactusExport *export,
           const Slot *slot,
           TactusChart *chart,
           const char *key,
           GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_autofree char *name = tactus_port_name_file (slot->mode, key, slot->tier);
  g_autofree char *stem = g_strndup (name, strlen (name) - strlen (".bmson"));
  GBytes *bytes;

  g_ptr_array_add (song->charts, chart);
  bytes = tactus_bmson_write (song, 0, error);
  if (bytes != NULL)
    tactus_export_add_bytes (export, tactus_export_claim_main_name (export, stem, ".bmson"), bytes);

  return bytes != NULL;
}

/* @preview is set to where the preview starts, on the new chart's clock. */
static TactusChart *
convert (TactusExport *export, const Slot *slot, double *preview, GError **error)
{
  g_autoptr (TactusFlat) flat = tactus_flat_new (
      export->song, slot->chart, tactus_export_get_choice (export, "path"), export, error);

  if (flat == NULL)
    return NULL;

  g_auto (TactusEz2Timeline) timeline = tactus_ez2_timeline_make (flat);
  g_autoptr (TactusKeysBuilder) builder = tactus_keys_builder_new ("", flat->bpm);

  tactus_keys_builder_set_mode (builder, slot->mode);
  write_info (export, slot->chart, builder);
  write_backing (export, flat, &timeline, builder);
  write_movie (export, slot->chart, &timeline, builder);
  tactus_ez2_timeline_write (&timeline, flat, builder, export);
  tactus_ez2_notes_write (export, flat, &timeline, get_mode (export), builder);
  report_commands (export, flat);
  *preview =
      tactus_song_get_number (export->song, slot->chart, "DEMOSTART", NAN) - timeline.start_time;

  return tactus_keys_builder_finish (builder, slot->tier, error);
}

static void
add_song_file (TactusExport *export, const char *key, double preview)
{
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);

  g_ptr_array_add (song->charts, tactus_bmson_new_chart (get_mode (export), key));
  tactus_song_file_set (song, "key", g_variant_new_string (key));
  if (preview > 0)
    tactus_song_file_set (song, "preview.startMs", g_variant_new_double (round (1000 * preview)));

  tactus_export_add_bytes (export, TACTUS_SONG_FILE_NAME, tactus_song_json_write (song->file));
}

static gboolean
plan (TactusExport *export, GError **error)
{
  g_autofree char *key = tactus_port_make_key (
      tactus_song_get_title (export->song, tactus_export_get_chart (export, 0)));
  double preview = NAN;

  for (guint i = 0; i < export->charts->len; i++)
    {
      Slot slot = find_slot (export, i);
      TactusChart *chart = convert (export, &slot, &preview, error);

      if (chart == NULL || !add_chart (export, &slot, chart, key, error))
        return FALSE;
    }

  /* A lone file may land in the folder of another song. */
  if (export->packing != TACTUS_PACK_FILE)
    add_song_file (export, key, preview);

  return TRUE;
}

static const TactusExportOption options[] = {
  { .name = "mode",
    .title = N_ ("Mode"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "ez2-5k",
    .choices = modes },
  { .name = "path",
    .title = N_ ("Path Through Branches"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "master",
    .choices = tactus_path_choices },
  { .name = "alternate",
    .title = N_ ("Alternate Hands"),
    .kind = TACTUS_OPTION_SWITCH,
    .fallback = "yes" },
  { .name = "chords",
    .title = N_ ("Big Notes as Chords"),
    .kind = TACTUS_OPTION_SWITCH,
    .fallback = "yes" },
  { .name = "lanes", .title = N_ ("Lanes"), .kind = TACTUS_OPTION_LANES, .suggest = suggest },
  { NULL },
};

const TactusExporter tactus_ez2_exporter = {
  .name = "bmson",
  .title = N_ ("EZ2 Song"),
  .description = N_ ("The drum notes on keys, as bmson charts to edit further"),
  .families = TACTUS_FROM_TAIKO,
  .extension = ".bmson",
  .packings = TACTUS_PACK_FILE | TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,
  .options = options,
  .plan = plan,
};
