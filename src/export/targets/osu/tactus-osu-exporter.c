/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/osu/tactus-osu-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-header-value.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-marks.h"
#include "model/tactus-mode.h"
#include "model/tactus-number.h"
#include "model/tactus-song-file.h"

#define SHIFT_MS 15
#define MANIA_DIFFICULTY 8
#define MAX_PADDED_SECONDS (20 * 60)
#define SILENCE_RATE 8000
#define MAX_TITLE_IN_NAME 24
#define LEAD_IN_MS 1000
#define PICTURES (TACTUS_MEDIA_PNG | TACTUS_MEDIA_JPEG | TACTUS_MEDIA_BMP)

/* Where each family keeps what a map says. The first that a chart has is taken. */
static const struct
{
  const char *key;
  const char *fields[2][4];
} metadata[] = {
  { "Title", { { "TITLEEN", "TITLE" }, { "title" } } },
  { "TitleUnicode", { { "TITLEJA", "TITLE" }, { "title" } } },
  { "Artist", { { "SUBTITLEEN", "SUBTITLE" }, { "artist" } } },
  { "ArtistUnicode", { { "SUBTITLEJA", "SUBTITLE" }, { "artist" } } },
  { "Creator" },
  { "Source", { { NULL }, { "subtitle" } } },
  { "Tags", { { "GENRE" }, { "genre" } } },
};

typedef struct
{
  TactusExport *export;
  GPtrArray *flats;
  GHashTable *versions;
  double duration;
} Set;

static const char *
find_text (const TactusOsuSheet *sheet, const char *const *fields)
{
  for (; *fields != NULL; fields++)
    {
      const char *text = tactus_song_get_text (sheet->export->song, sheet->flat->chart, *fields);

      if (text != NULL && g_str_has_prefix (*fields, "SUBTITLE"))
        return text + tactus_subtitle_measure_prefix (text);
      if (text != NULL)
        return text;
    }

  return NULL;
}

static double
get_number (const TactusOsuSheet *sheet, const char *field, double fallback)
{
  return tactus_song_get_number (sheet->export->song, sheet->flat->chart, field, fallback);
}

static char *
claim_version (Set *set, const TactusFlat *flat)
{
  static const char *const paths[] = { " (Normal path)", " (Expert path)", " (Master path)" };
  g_autofree char *chart = tactus_song_describe_chart (set->export->song, flat->chart);
  g_autofree char *line = tactus_export_dup_one_line (chart);
  const char *path = flat->map->has_branches ? paths[flat->path] : "";
  char *version = g_strconcat (line, path, NULL);

  for (guint number = 2; !g_hash_table_add (set->versions, g_strdup (version)); number++)
    {
      g_free (version);
      version = g_strdup_printf ("%s%s (%u)", line, path, number);
    }

  return version;
}

typedef struct
{
  const TactusFlatNote *first;
  const gboolean *played;
} Background;

static gboolean
is_background (const TactusFlatNote *note, gpointer user_data)
{
  const Background *background = user_data;

  return !background->played[note - background->first];
}

/* It looks through an export of its own, which keeps unused sounds out of the report. */
static gboolean
has_audio (TactusExport *export, const TactusFlat *flat)
{
  g_autoptr (TactusExport) probe = tactus_export_new (
      &(TactusExportRequest){
          .exporter = export->exporter, .song = export->song, .source = export->source },
      NULL);

  for (guint i = 0; probe != NULL && i < flat->schedule->n_names; i++)
    if (tactus_export_find_audio (probe, flat->schedule->names[i], (int) flat->chart) != NULL)
      return TRUE;

  return FALSE;
}

/* MP3 decoders disagree about where a file starts, so the music is always Ogg. A map cannot do
 * without it, and gets silence if there is none. */
static const char *
add_music (const Set *set, const TactusFlat *flat, const gboolean *played)
{
  Background background = { tactus_flat_get_note (flat, 0), played };

  return tactus_export_add_premix (
      set->export, flat, "audio",
      &(TactusPremix){
          .least_duration = set->duration, .includes = is_background, .user_data = &background },
      &(TactusAudioStyle){ .copies = TACTUS_AUDIO_OGG,
                           .container = TACTUS_AUDIO_OGG,
                           .rate = has_audio (set->export, flat) ? 0 : SILENCE_RATE });
}

static void
write_general (const TactusOsuSheet *sheet, GString *text, const char *music)
{
  gboolean is_taiko = tactus_osu_sheet_is_taiko (sheet);
  double first = sheet->flat->notes->len > 0 ? tactus_flat_get_note (sheet->flat, 0)->time : 0;
  double preview = is_taiko
                       ? 1000 * get_number (sheet, "DEMOSTART", -1)
                       : tactus_song_file_get_number (sheet->export->song, "preview.startMs", -1);

  g_string_append_printf (text,
                          "osu file format v14\r\n" TACTUS_OSU_EXACT_MARK "\r\n\r\n[General]\r\n"
                          "AudioFilename: %s\r\nAudioLeadIn: %.0f\r\nPreviewTime: %.0f\r\n"
                          "Countdown: 0\r\nSampleSet: Normal\r\nMode: %d\r\nSpecialStyle: 0\r\n",
                          music, first < 0 ? LEAD_IN_MS - 1000 * first : 0,
                          CLAMP (preview, -1, 1000.0 * TACTUS_FLAT_MAX_SECONDS),
                          is_taiko ? TACTUS_OSU_MODE_TAIKO : TACTUS_OSU_MODE_MANIA);
}

/* bmson credits people as "role:name". */
static char *
dup_charter (const TactusOsuSheet *sheet)
{
  const TactusField *field = tactus_fields_lookup (sheet->flat->map->chart->fields, "subartists");
  gboolean is_list = field != NULL && field->value != NULL
                     && g_variant_is_of_type (field->value, G_VARIANT_TYPE ("av"));

  if (sheet->export->song->family == TACTUS_FAMILY_TAIKO)
    return g_strdup (tactus_song_get_course_author (sheet->export->song, sheet->flat->chart));

  for (gsize i = 0; is_list && i < g_variant_n_children (field->value); i++)
    {
      g_autoptr (GVariant) credit = NULL;

      g_variant_get_child (field->value, i, "v", &credit);
      if (g_variant_is_of_type (credit, G_VARIANT_TYPE_STRING)
          && g_str_has_prefix (g_variant_get_string (credit, NULL), "chart:"))
        return g_strdup (g_variant_get_string (credit, NULL) + strlen ("chart:"));
    }

  return NULL;
}

static void
write_metadata (const TactusOsuSheet *sheet, GString *text, const char *version)
{
  g_autofree char *charter = dup_charter (sheet);
  g_autofree char *difficulty = tactus_number_to_string (sheet->difficulty);

  g_string_append (text, "\r\n[Metadata]\r\n");
  for (guint i = 0; i < G_N_ELEMENTS (metadata); i++)
    {
      g_autofree char *line = tactus_export_dup_one_line (
          g_str_equal (metadata[i].key, "Creator")
              ? charter
              : find_text (sheet, metadata[i].fields[sheet->export->song->family]));

      g_string_append_printf (text, "%s:%s\r\n", metadata[i].key, line);
    }

  g_string_append_printf (text,
                          "Version:%s\r\nBeatmapID:0\r\nBeatmapSetID:-1\r\n\r\n[Difficulty]\r\n"
                          "HPDrainRate:6\r\nCircleSize:%u\r\nOverallDifficulty:%s\r\n"
                          "ApproachRate:5\r\nSliderMultiplier:%s\r\nSliderTickRate:1\r\n",
                          version, sheet->n_columns, difficulty,
                          G_STRINGIFY (TACTUS_OSU_MULTIPLIER));
}

static void
write_video (const TactusOsuSheet *sheet, GString *text, const char *name, double time)
{
  const char *file =
      tactus_export_add_media (sheet->export, name, TACTUS_MEDIA_VIDEO, (int) sheet->flat->chart);

  if (file != NULL)
    g_string_append_printf (text, "Video,%.0f,\"%s\"\r\n",
                            1000 * CLAMP (time, -TACTUS_FLAT_MAX_SECONDS, TACTUS_FLAT_MAX_SECONDS),
                            file);
}

static void
write_bga (const TactusOsuSheet *sheet, GString *text)
{
  g_autoptr (GArray) events = tactus_chart_list_bga (sheet->flat->map->chart);
  gboolean has_video = FALSE;

  for (guint i = 0; i < events->len; i++)
    {
      const TactusBgaEvent *event = &g_array_index (events, TactusBgaEvent, i);

      if (!has_video && event->track == TACTUS_BGA_BASE && event->name != NULL
          && g_regex_match_simple ("\\.(mp4|m4v|avi|flv|mpe?g|wmv|mov|mkv|webm)$", event->name,
                                   G_REGEX_CASELESS, 0))
        {
          write_video (sheet, text, event->name,
                       tactus_time_map_get_time (sheet->flat->map, event->position));
          has_video = TRUE;
        }
      else
        tactus_export_lose (sheet->export, "bga", (int) sheet->flat->chart, &event->position, 1,
                            _ ("Of the BGA, only the first movie is kept."));
    }
}

static void
write_events (const TactusOsuSheet *sheet, GString *text)
{
  static const char *const pictures[2][4] = { { "BGIMAGE", "PREIMAGE" },
                                              { "back_image", "eyecatch_image", "title_image" } };
  g_autofree char *eyecatch = tactus_song_file_dup_text (sheet->export->song, "eyecatch.src");
  const char *name = find_text (sheet, pictures[sheet->export->song->family]);
  const char *file = tactus_export_add_media (sheet->export, name != NULL ? name : eyecatch,
                                              PICTURES, (int) sheet->flat->chart);

  g_string_append (text, "\r\n[Events]\r\n");
  if (file != NULL)
    g_string_append_printf (text, "0,0,\"%s\",0,0\r\n", file);

  if (tactus_osu_sheet_is_taiko (sheet))
    write_video (sheet, text, find_text (sheet, (const char *const[]){ "BGMOVIE", NULL }),
                 get_number (sheet, "MOVIEOFFSET", 0));
  else
    write_bga (sheet, text);
}

static void
report_command (TactusExport *export, guint chart, TactusPosition at, const TactusEvent *event)
{
  static const guint kept =
      1U << TACTUS_EVENT_LAYOUT | 1U << TACTUS_EVENT_HEADER | 1U << TACTUS_EVENT_BPM
      | 1U << TACTUS_EVENT_MEASURE | 1U << TACTUS_EVENT_DELAY | 1U << TACTUS_EVENT_SCROLL
      | 1U << TACTUS_EVENT_GOGO_START | 1U << TACTUS_EVENT_GOGO_END | 1U << TACTUS_EVENT_BARLINE_OFF
      | 1U << TACTUS_EVENT_BARLINE_ON | 1U << TACTUS_EVENT_NORMAL_SCROLL
      | 1U << TACTUS_EVENT_SECTION | 1U << TACTUS_EVENT_LEVEL_HOLD;
  TactusTjaLine line;

  if (event->kind == TACTUS_EVENT_BRANCH_START)
    tactus_export_lose (export, "branches", (int) chart, &at, 1,
                        _ ("osu! has no branches, so each path becomes a difficulty."));
  else if (event->kind == TACTUS_EVENT_NEXT_SONG)
    tactus_export_lose (export, "dan", (int) chart, &at, 1,
                        _ ("The songs of a Dan course become one long map, without the exams."));
  else if (!tactus_event_is_branching (event) && (kept & 1U << event->kind) == 0
           && tactus_tja_line_split (event->text, &line))
    tactus_export_lose (export, "command", (int) chart, &at, 1, _ ("%.*s is left out."),
                        (int) (line.name_end - line.name), line.name);
}

static void
report_extras (TactusExport *export, guint index)
{
  const TactusChart *chart = tactus_song_get_chart (export->song, index);

  if (export->song->family == TACTUS_FAMILY_KEYS)
    {
      tactus_export_lose_extras (export, index);
      return;
    }

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        report_command (export, index, (TactusPosition){ m, measure->events[i].at },
                        &measure->events[i]);
    }
}

static GString *
write_body (TactusOsuSheet *sheet, gboolean *played)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (TactusOsuSpan));

  sheet->spans = spans;
  sheet->text = g_string_new ("\r\n[TimingPoints]\r\n");
  tactus_osu_write_timing (sheet);

  g_string_append (sheet->text, "\r\n[HitObjects]\r\n");
  if (tactus_osu_sheet_is_taiko (sheet))
    tactus_osu_write_taiko (sheet);
  else
    {
      g_autoptr (TactusColumnMap) lanes =
          tactus_export_dup_lanes (sheet->export, "lanes", sheet->flat->chart);

      sheet->lanes = lanes;
      tactus_osu_choose_columns (sheet);
      tactus_osu_write_mania (sheet, played);
    }

  return g_steal_pointer (&sheet->text);
}

static void
add_map (Set *set, const TactusFlat *flat)
{
  /* The nearest to the arcade's timing windows. */
  static const double difficulties[TACTUS_N_COURSES] = { 3, 3, 5, 8, 8, 8, 8 };
  TactusExport *export = set->export;
  TactusOsuSheet sheet = {
    .export = export,
    .flat = flat,
    .shift = tactus_export_get_switch (export, "shift") ? SHIFT_MS : 0,
    .difficulty = export->song->family == TACTUS_FAMILY_TAIKO
                      ? difficulties[tactus_song_get_course (export->song, flat->chart)]
                      : MANIA_DIFFICULTY,
    .n_columns = 5,
  };
  g_autofree gboolean *played = g_new0 (gboolean, flat->notes->len + 1);
  g_autoptr (GString) body = write_body (&sheet, played);
  g_autofree char *version = claim_version (set, flat);
  g_autofree char *title =
      tactus_name_make_safe (tactus_song_get_title (export->song, flat->chart),
                             &(TactusNameRules){ .max_length = MAX_TITLE_IN_NAME });
  g_autofree char *stem = g_strdup_printf ("%s [%s]", title, version);
  GString *text = g_string_new (NULL);

  write_general (&sheet, text, add_music (set, flat, played));
  write_metadata (&sheet, text, version);
  write_events (&sheet, text);
  tactus_export_add_text (export, tactus_export_claim_main_name (export, stem, ".osu"),
                          g_string_append (text, body->str));
}

/* The paths share their losses outside branches, which are counted once for each map. */
static gboolean
flatten (Set *set, guint chart, GError **error)
{
  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    {
      TactusFlat *flat = tactus_flat_new (set->export->song, chart, path, set->export, error);

      if (flat == NULL)
        return FALSE;

      g_ptr_array_add (set->flats, flat);
      for (guint i = 0; i < flat->notes->len; i++)
        set->duration = CLAMP (ceil (tactus_flat_get_note (flat, i)->end_time + 1), set->duration,
                               MAX_PADDED_SECONDS);
      if (!flat->map->has_branches)
        break;
    }

  return TRUE;
}

static gboolean
plan (TactusExport *export, GError **error)
{
  g_autoptr (GPtrArray) flats = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_flat_free);
  g_autoptr (GHashTable) versions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Set set = { export, flats, versions, .duration = 1 };

  for (guint i = 0; i < export->charts->len; i++)
    {
      if (!flatten (&set, tactus_export_get_chart (export, i), error))
        return FALSE;
      report_extras (export, tactus_export_get_chart (export, i));
    }

  for (guint i = 0; i < flats->len; i++)
    add_map (&set, flats->pdata[i]);

  return TRUE;
}

static void
suggest_lanes (const TactusExport *export, guint chart, TactusColumnMap *map)
{
  for (int i = 0; i < (int) MIN (map->sources->len, TACTUS_OSU_MAX_COLUMNS); i++)
    tactus_column_map_set (map, g_array_index (map->sources, TactusLaneSource, i).id,
                           tactus_column_map_add_column (map, i, NULL, NULL));
}

static const TactusExportOption options[] = {
  { .name = "shift",
    .title = N_ ("Notes 15 ms Later, as in Ranked Maps"),
    .kind = TACTUS_OPTION_SWITCH,
    .fallback = "no" },
  { .name = "lanes",
    .title = N_ ("Lanes"),
    .kind = TACTUS_OPTION_LANES,
    .families = TACTUS_FROM_KEYS,
    .suggest = suggest_lanes },
  { NULL },
};

const TactusExporter tactus_osu_exporter = {
  .name = "osu",
  .title = N_ ("osu!"),
  .description = N_ ("For osu!taiko and osu!mania"),
  .families = TACTUS_FROM_TAIKO | TACTUS_FROM_KEYS,
  .extension = ".osu",
  .archive_extension = ".osz",
  .packings = TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,
  .usual_packing = TACTUS_PACK_ZIP,
  .options = options,
  .names = { .forbidden = "," },
  .plan = plan,
};
