/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/beat/tactus-beat-common.h"

#include <glib/gi18n.h>

#include "formats/tactus-json-writer.h"
#include "model/tactus-marks.h"
#include "model/tactus-mode.h"

/* Standard bmson. Its games slice sounds themselves, so files stay whole. */

#define SIDE_WIDTH 8 /* a side's last x is its scratch */

static const TactusOptionChoice modes[] = {
  { "auto", N_ ("Automatic") },   { "beat-5k", N_ ("5 Keys") },   { "beat-7k", N_ ("7 Keys") },
  { "beat-10k", N_ ("10 Keys") }, { "beat-14k", N_ ("14 Keys") }, { NULL },
};

static const int keys_of_modes[] = { 0, 5, 7, 10, 14 };

typedef struct
{
  int x;
  gint64 y;
  gint64 length;
  gboolean continues;
} Note;

static gboolean
uses_lane (const TactusChart *chart, int x)
{
  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    for (guint i = 0; i < tactus_chart_get_measure (chart, m)->n_notes; i++)
      if (tactus_chart_get_measure (chart, m)->notes[i].lane == x)
        return TRUE;

  return FALSE;
}

/* A pedal turns five keys into seven, but seven do not become two sides for it. */
static guint
choose_mode (const TactusExport *export, guint chart)
{
  g_autoptr (GArray) lanes = tactus_song_list_lanes (export->song, chart);
  guint mode = tactus_export_get_choice (export, "mode");
  int n_keys = 0;

  if (mode != 0)
    return mode;

  for (guint i = 0; i < lanes->len; i++)
    {
      const TactusLane *lane = &g_array_index (lanes, TactusLane, i);

      n_keys += !lane->is_off_mode && lane->kind != TACTUS_LANE_TURNTABLE
                && lane->kind != TACTUS_LANE_PEDAL;
    }
  if (n_keys == 5 && uses_lane (tactus_song_get_chart (export->song, chart), 10))
    n_keys++;

  while (mode + 1 < G_N_ELEMENTS (keys_of_modes) && keys_of_modes[mode] < MAX (n_keys, 1))
    mode++;

  return mode;
}

static void
suggest_lanes (const TactusExport *export, guint chart, TactusColumnMap *map)
{
  gboolean is_ez2 = tactus_song_get_mode (export->song, chart) != NULL;
  int n_keys = keys_of_modes[choose_mode (export, chart)];
  int n_sides = n_keys > 7 ? 2 : 1;
  int next = 0;

  for (int key = 0; key < n_keys; key++)
    tactus_column_map_add_column (
        map, key / (n_keys / n_sides) * SIDE_WIDTH + key % (n_keys / n_sides) + 1, NULL, NULL);
  for (int side = 1; side <= n_sides; side++)
    {
      int column = tactus_column_map_add_column (map, side * SIDE_WIDTH, side == 1 ? "s1" : "s2",
                                                 side == 1 ? _ ("Scratch") : _ ("Scratch 2"));

      if (is_ez2)
        tactus_column_map_set (map, side, column);
    }

  /* Pedals get the keys that are left over. */
  for (int wants_pedals = FALSE; wants_pedals <= TRUE; wants_pedals++)
    for (guint i = 0; i < map->sources->len && next < n_keys; i++)
      {
        TactusLaneSource *source = &g_array_index (map->sources, TactusLaneSource, i);
        TactusLaneKind kind = is_ez2 ? tactus_lane_get_kind (source->id) : TACTUS_LANE_WHITE;

        if (kind != TACTUS_LANE_TURNTABLE && (kind == TACTUS_LANE_PEDAL) == wants_pedals)
          source->column = next++;
      }
}

static void
begin_array (TactusJsonWriter *json, const char *name)
{
  tactus_json_write_name (json, name);
  tactus_json_begin_array (json);
}

/* @name is NULL for an entry that has only its pulse. */
static void
write_event (TactusJsonWriter *json, gint64 y, const char *name, double value)
{
  TactusJsonObject object = tactus_json_begin_object (json, NULL, TRUE);

  tactus_json_write_number_member (json, "y", (double) y);
  if (name != NULL)
    tactus_json_write_number_member (json, name, value);
  tactus_json_object_end (&object);
}

static void
write_info (TactusJsonWriter *json, TactusExport *export, const TactusFlat *flat)
{
  static const char *const texts[] = { "title", "subtitle", "artist", "genre", "chart_name" };
  static const char *const assets[] = { "back_image", "eyecatch_image", "title_image",
                                        "banner_image", "preview_music" };
  const TactusField *subartists = tactus_fields_lookup (flat->map->chart->fields, "subartists");
  const TactusSong *song = export->song;
  TactusJsonObject object;

  tactus_json_write_name (json, "info");
  object = tactus_json_begin_object (json, NULL, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    tactus_json_write_text_member (json, texts[i],
                                   tactus_song_get_text (song, flat->chart, texts[i]));
  if (subartists != NULL && g_variant_is_of_type (subartists->value, G_VARIANT_TYPE ("av")))
    tactus_json_write_member (json, "subartists", subartists->value);
  tactus_json_write_text_member (json, "mode_hint", modes[choose_mode (export, flat->chart)].name);
  tactus_json_write_number_member (json, "level",
                                   tactus_song_get_number (song, flat->chart, "level", 1));
  tactus_json_write_number_member (json, "init_bpm", flat->bpm);
  tactus_json_write_number_member (json, "judge_rank",
                                   tactus_song_get_number (song, flat->chart, "judge_rank", 100));
  tactus_json_write_number_member (json, "total",
                                   tactus_song_get_number (song, flat->chart, "total", 100));
  tactus_json_write_number_member (json, "resolution", flat->map->chart->resolution);
  if (tactus_fields_lookup (flat->map->chart->fields, "ln_type") != NULL)
    tactus_json_write_number_member (json, "ln_type",
                                     tactus_song_get_number (song, flat->chart, "ln_type", 1));
  for (guint i = 0; i < G_N_ELEMENTS (assets); i++)
    {
      const char *name = tactus_beat_add_asset (export, flat->chart, assets[i]);

      if (name != NULL)
        tactus_json_write_text_member (json, assets[i], name);
    }
  tactus_json_object_end (&object);
}

static void
write_points (TactusJsonWriter *json,
              const TactusFlat *flat,
              TactusPointKind kind,
              const char *array,
              const char *member)
{
  begin_array (json, array);
  for (guint i = 0; i < flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (flat, i);

      if (point->kind == kind && (kind != TACTUS_POINT_TEMPO || point->beat > 0))
        write_event (json, tactus_beat_get_pulse (flat, point->beat), member,
                     kind == TACTUS_POINT_STOP
                         ? (double) tactus_beat_get_pulse (flat, point->value2)
                         : point->value);
    }
  tactus_json_end_array (json);
}

static void
write_lines (TactusJsonWriter *json, const TactusFlat *flat)
{
  g_autoptr (GArray) lines = tactus_chart_list_lines (flat->map->chart);

  if (lines == NULL)
    {
      write_points (json, flat, TACTUS_POINT_MEASURE, "lines", NULL);
      return;
    }

  begin_array (json, "lines");
  for (guint i = 0; i < lines->len; i++)
    write_event (json, tactus_beat_place (flat, g_array_index (lines, TactusPosition, i)), NULL, 0);
  tactus_json_end_array (json);
}

/* The Note of each sound, and last those that have none. */
static GPtrArray *
list_channels (TactusExport *export, const TactusFlat *flat)
{
  g_autoptr (TactusColumnMap) map = tactus_export_dup_lanes (export, "lanes", flat->chart);
  GPtrArray *channels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i <= flat->schedule->n_names; i++)
    g_ptr_array_add (channels, g_array_new (FALSE, FALSE, sizeof (Note)));

  for (guint i = 0; i < flat->notes->len; i++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (flat, i);
      Note row = { tactus_beat_find_column (export, flat, map, note),
                   tactus_beat_get_pulse (flat, note->beat) };

      row.length = row.x != 0 ? tactus_beat_get_pulse (flat, note->end_beat) - row.y : 0;
      for (guint s = 0; s < MAX (note->n_sounds, 1); s++)
        {
          const TactusCue *cue = note->n_sounds > 0 ? note->sounds[s].cue : NULL;

          row.continues = cue != NULL ? cue->origin != cue->time : note->placed.note.continues;
          g_array_append_val (
              channels->pdata[MIN (cue != NULL ? cue->sound : note->placed.note.sound,
                                   channels->len - 1)],
              row);
          if (cue != NULL && (cue->gain != 1 || cue->pan != 0))
            tactus_export_lose (export, "voicing", (int) flat->chart, &note->placed.start, 1,
                                _ ("Velocity and pan are left out."));
        }
    }

  return channels;
}

static void
write_channel (TactusJsonWriter *json, const char *name, const GArray *notes)
{
  TactusJsonObject channel = tactus_json_begin_object (json, NULL, FALSE);

  tactus_json_write_text_member (json, "name", name);
  begin_array (json, "notes");
  for (guint i = 0; i < notes->len; i++)
    {
      const Note *note = &g_array_index (notes, Note, i);
      TactusJsonObject object = tactus_json_begin_object (json, NULL, TRUE);

      tactus_json_write_number_member (json, "x", note->x);
      tactus_json_write_number_member (json, "y", (double) note->y);
      tactus_json_write_number_member (json, "l", (double) note->length);
      tactus_json_write_name (json, "c");
      tactus_json_write_boolean (json, note->continues);
      tactus_json_object_end (&object);
    }
  tactus_json_end_array (json);
  tactus_json_object_end (&channel);
}

static void
write_channels (TactusJsonWriter *json, TactusExport *export, const TactusFlat *flat)
{
  g_autoptr (GPtrArray) channels = list_channels (export, flat);

  begin_array (json, "sound_channels");
  for (guint i = 0; i < channels->len; i++)
    if (((const GArray *) channels->pdata[i])->len > 0)
      {
        const char *written = flat->schedule->names[i];
        const char *name =
            tactus_export_add_audio (export, written, &TACTUS_BEAT_AUDIO, (int) flat->chart);

        write_channel (json, name != NULL ? name : written, channels->pdata[i]);
      }
  tactus_json_end_array (json);
}

/* The pictures are numbered afresh, from 1. One that is missing gets 0, which shows nothing. */
static void
write_bga (TactusJsonWriter *json, TactusExport *export, const TactusFlat *flat)
{
  g_autoptr (GArray) events = tactus_chart_list_bga (flat->map->chart);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  TactusJsonObject bga;

  tactus_json_write_name (json, "bga");
  bga = tactus_json_begin_object (json, NULL, FALSE);
  begin_array (json, "bga_header");
  for (guint i = 0; i < events->len; i++)
    {
      char *written = g_array_index (events, TactusBgaEvent, i).name;
      const char *name;

      if (written == NULL || g_hash_table_contains (ids, written))
        continue;

      name = tactus_export_add_media (export, written, TACTUS_MEDIA_PICTURE | TACTUS_MEDIA_VIDEO,
                                      (int) flat->chart);
      g_hash_table_insert (ids, written,
                           GUINT_TO_POINTER (name != NULL ? g_hash_table_size (ids) + 1 : 0));
      if (name != NULL)
        {
          TactusJsonObject header = tactus_json_begin_object (json, NULL, TRUE);

          tactus_json_write_number_member (json, "id", g_hash_table_size (ids));
          tactus_json_write_text_member (json, "name", name);
          tactus_json_object_end (&header);
        }
    }
  tactus_json_end_array (json);

  for (guint track = 0; track < TACTUS_N_BGA_TRACKS; track++)
    {
      begin_array (json, tactus_bga_arrays[track]);
      for (guint i = 0; i < events->len; i++)
        {
          const TactusBgaEvent *event = &g_array_index (events, TactusBgaEvent, i);

          if (event->track == track)
            write_event (json, tactus_beat_place (flat, event->position), "id",
                         event->name != NULL
                             ? GPOINTER_TO_UINT (g_hash_table_lookup (ids, event->name))
                             : 0);
        }
      tactus_json_end_array (json);
    }
  tactus_json_object_end (&bga);
}

static void
add_chart (TactusExport *export, const TactusFlat *flat)
{
  g_autofree char *stem = tactus_beat_dup_stem (export, flat->chart);
  TactusJsonWriter json = { g_string_new (NULL) };
  TactusJsonObject root = tactus_json_begin_object (&json, NULL, FALSE);

  tactus_json_write_text_member (&json, "version", "1.0.0");
  write_info (&json, export, flat);
  write_lines (&json, flat);
  write_points (&json, flat, TACTUS_POINT_TEMPO, "bpm_events", "bpm");
  write_points (&json, flat, TACTUS_POINT_STOP, "stop_events", "duration");
  write_points (&json, flat, TACTUS_POINT_SCROLL, "scroll_events", "rate");
  write_channels (&json, export, flat);
  write_bga (&json, export, flat);
  tactus_json_object_end (&root);
  tactus_export_lose_extras (export, flat->chart);
  tactus_export_add_text (export, tactus_export_claim_main_name (export, stem, ".bmson"),
                          g_string_append_c (json.text, '\n'));
}

static gboolean
plan (TactusExport *export, GError **error)
{
  for (guint i = 0; i < export->charts->len; i++)
    {
      g_autoptr (TactusFlat) flat = tactus_flat_new (
          export->song, tactus_export_get_chart (export, i), TACTUS_PATH_NORMAL, export, error);

      if (flat == NULL)
        return FALSE;
      add_chart (export, flat);
    }

  return TRUE;
}

static const TactusExportOption options[] = {
  { .name = "mode",
    .title = N_ ("Mode"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "auto",
    .choices = modes },
  { .name = "lanes", .title = N_ ("Lanes"), .kind = TACTUS_OPTION_LANES, .suggest = suggest_lanes },
  { NULL },
};

const TactusExporter tactus_beat_exporter = {
  .name = "beat",
  .title = N_ ("Standard bmson"),
  .description = N_ ("For beatoraja and Bemuse"),
  .families = TACTUS_FROM_KEYS,
  .extension = ".bmson",
  .packings = TACTUS_PACK_FILE | TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,
  .options = options,
  .plan = plan,
};
