/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/techmania/tactus-tech-export.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-header-value.h"
#include "model/tactus-file-name.h"
#include "model/tactus-marks.h"
#include "model/tactus-members.h"
#include "model/tactus-mode.h"
#include "model/tactus-song-file.h"

#define PREVIEW_MS 20000
#define MAX_BPS 128
#define PICTURES (TACTUS_MEDIA_PNG | TACTUS_MEDIA_JPEG)
#define MOVIES (TACTUS_MEDIA_MP4 | TACTUS_MEDIA_WMV)

static const TactusAudioStyle music_style = { .copies = TACTUS_AUDIO_WAV | TACTUS_AUDIO_OGG,
                                              .container = TACTUS_AUDIO_OGG };

static gboolean
is_taiko (const TactusExport *export)
{
  return export->song->family == TACTUS_FAMILY_TAIKO;
}

/* An option whose choices are numbers; if it is automatic, what an import has noted. */
static int
get_count (const TactusExport *export,
           guint chart,
           const char *option,
           const char *field,
           int usual)
{
  double count = tactus_export_get_choice (export, option) > 0
                     ? g_ascii_strtod (tactus_export_get_text (export, option), NULL)
                     : tactus_song_get_number (export->song, chart, field, usual);

  return (int) CLAMP (count, 1, MAX_BPS);
}

static int
count_lanes (const TactusExport *export, guint chart)
{
  int count = get_count (export, chart, "lane-count", TACTUS_TECH_FIELD_LANES,
                         is_taiko (export) ? 2 : TACTUS_TECH_MAX_LANES);

  return CLAMP (count, 2, TACTUS_TECH_MAX_LANES);
}

static int
get_scheme (const TactusExport *export, guint chart)
{
  guint choice = tactus_export_get_choice (export, "scheme");
  double imported =
      tactus_song_get_number (export->song, chart, TACTUS_TECH_FIELD_SCHEME, TACTUS_TECH_KEYS);

  return choice > 0 ? (int) choice - 1 : (int) CLAMP (imported, TACTUS_TECH_TOUCH, TACTUS_TECH_KM);
}

/* From the top: big ka, ka, don, big don. */
static int
suggest_for_kind (int kind, int n_lanes)
{
  TactusNoteTraits traits = tactus_note_kinds[kind].traits;
  gboolean is_big = (traits & TACTUS_TRAIT_BIG) != 0;

  if ((traits & (TACTUS_TRAIT_HIT | TACTUS_TRAIT_LONG)) == 0)
    return TACTUS_COLUMN_BACKGROUND;

  return ((traits & TACTUS_TRAIT_KA) != 0 ? !is_big : 2 + is_big) * n_lanes / TACTUS_TECH_MAX_LANES;
}

static void
suggest_lanes (const TactusExport *export, guint chart, TactusColumnMap *map)
{
  int n_lanes = count_lanes (export, chart);
  double n_imported = tactus_song_get_number (export->song, chart, TACTUS_TECH_FIELD_LANES, 0);

  for (int lane = 0; lane < n_lanes; lane++)
    tactus_column_map_add_column (map, lane, NULL, NULL);

  for (guint i = 0; i < map->sources->len; i++)
    {
      TactusLaneSource *source = &g_array_index (map->sources, TactusLaneSource, i);
      int imported = source->id - TACTUS_TECH_FIRST_X;

      if (is_taiko (export))
        source->column = suggest_for_kind (source->id, n_lanes);
      else if (imported >= 0 && imported < n_imported)
        source->column = (int) (imported * n_lanes / n_imported);
      else
        source->column = (int) ((2 * i + 1) * n_lanes / (2 * map->sources->len));
    }
}

static const char *
get_text (const TactusExport *export, guint chart, const char *taiko_name, const char *keys_name)
{
  return tactus_song_get_text (export->song, chart, is_taiko (export) ? taiko_name : keys_name);
}

/* It has no title, level or translated word, since it tells which pattern of a track to replace. */
static char *
name_pattern (const TactusSong *song, guint chart)
{
  static const char *const players[] = { "", " P1", " P2" };
  const char *imported = tactus_song_get_text (song, chart, TACTUS_TECH_FIELD_NAME);
  const char *name = tactus_song_get_text (song, chart, "chart_name");
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  if (song->family == TACTUS_FAMILY_TAIKO)
    return g_strconcat (tactus_course_names[tactus_song_get_course (song, chart)],
                        players[tactus_song_get_player (song, chart)], NULL);
  if (imported != NULL)
    return g_strdup (imported);
  if (mode != NULL)
    return g_strjoin (" ", mode->name, name, NULL);

  return g_strdup (name != NULL ? name : "Normal");
}

static gboolean
is_background_cb (const TactusFlatNote *note, gpointer user_data)
{
  return tactus_tech_job_get_lane (user_data, note) < 0;
}

/* The background is mixed, because each hidden note would be part of the fingerprint. */
static void
add_backing (TactusTechJob *job)
{
  const TactusFlat *flat = job->flat;
  TactusPremix premix = { .start = job->first_time,
                          .includes = is_background_cb,
                          .user_data = job };

  if (is_taiko (job->export))
    premix.start = MIN (premix.start, 0);
  for (guint i = 0; !is_taiko (job->export) && i < flat->notes->len; i++)
    if (is_background_cb (tactus_flat_get_note (flat, i), job))
      premix.start = MIN (premix.start, tactus_flat_get_note (flat, i)->time);

  job->audio_start = premix.start;
  job->pattern->first_beat_offset = round ((job->first_time - premix.start) * 1e6) / 1e6;
  job->pattern->backing_track =
      g_strdup (tactus_export_add_premix (job->export, flat, "backing", &premix, &music_style));
}

static void
set_movie (TactusTechJob *job, const char *name, double time)
{
  job->pattern->bga =
      g_strdup (tactus_export_add_media (job->export, name, MOVIES, (int) job->flat->chart));
  if (job->pattern->bga != NULL)
    job->pattern->bga_offset = round ((time - job->audio_start) * 1e6) / 1e6;
}

static void
add_bga (TactusTechJob *job)
{
  g_autoptr (GArray) events = tactus_chart_list_bga (job->flat->map->chart);

  for (guint i = 0; i < events->len; i++)
    {
      const TactusBgaEvent *event = &g_array_index (events, TactusBgaEvent, i);

      if (job->pattern->bga == NULL && event->track == TACTUS_BGA_BASE && event->name != NULL
          && (tactus_name_has_extension (event->name, ".mp4")
              || tactus_name_has_extension (event->name, ".wmv")))
        set_movie (job, event->name, tactus_time_map_get_time (job->flat->map, event->position));
      else
        tactus_export_lose (job->export, "bga", (int) job->flat->chart, &event->position, 1,
                            _ ("BGA events are left out, but for one MP4 or WMV movie."));
    }
}

static void
add_media (TactusTechJob *job)
{
  TactusExport *export = job->export;
  guint chart = job->flat->chart;

  add_backing (job);
  job->pattern->back_image = g_strdup (tactus_export_add_media (
      export, get_text (export, chart, "BGIMAGE", "back_image"), PICTURES, (int) chart));
  if (is_taiko (export))
    set_movie (job, tactus_song_get_text (export->song, chart, "BGMOVIE"),
               tactus_song_get_number (export->song, chart, "MOVIEOFFSET", 0));
  else
    add_bga (job);
}

static void
add_preview (const TactusTechJob *job, TactusTechFile *track)
{
  const TactusSong *song = job->export->song;
  guint chart = job->flat->chart;
  g_autofree char *file = tactus_song_file_dup_text (song, "preview.file");
  double start = tactus_song_file_get_number (song, "preview.startMs", NAN) / 1000;
  double length = tactus_song_file_get_number (song, "preview.lengthMs", PREVIEW_MS) / 1000;

  track->preview = g_strdup (tactus_export_add_audio (
      job->export, file != NULL ? file : tactus_song_get_text (song, chart, "preview_music"),
      &music_style, (int) chart));
  if (track->preview == NULL)
    {
      track->preview = g_strdup (job->pattern->backing_track);
      start =
          tactus_song_get_number (song, chart, "DEMOSTART", isnan (start) ? job->first_time : start)
          - job->audio_start;
    }

  /* Without times, the game plays the whole file. */
  if (track->preview != NULL && !isnan (start))
    {
      track->preview_start = round (CLAMP (start, 0, TACTUS_FLAT_MAX_SECONDS) * 1000) / 1000;
      track->preview_end = track->preview_start + length;
    }
}

static TactusTechPattern *
start_pattern (const TactusExport *export, guint chart)
{
  TactusTechPattern *self = tactus_tech_pattern_new ();
  double level = tactus_song_get_number (export->song, chart,
                                         tactus_families[export->song->family].level_field, 1);

  self->name = name_pattern (export->song, chart);
  self->author = g_strdup (
      is_taiko (export) ? tactus_song_get_course_author (export->song, chart)
                        : tactus_song_get_text (export->song, chart, TACTUS_TECH_FIELD_AUTHOR));
  self->level = (int) CLAMP (level, 1, G_MAXINT32);
  self->scheme = get_scheme (export, chart);
  self->n_lanes = count_lanes (export, chart);
  self->bps = get_count (export, chart, "beats-per-scan", TACTUS_TECH_FIELD_BPS, 4);

  return self;
}

static gboolean
add_pattern (TactusExport *export, guint chart, TactusTechFile *track, GError **error)
{
  g_autoptr (TactusFlat) flat =
      tactus_flat_new (export->song, chart, TACTUS_PATH_MASTER, export, error);
  g_autoptr (TactusColumnMap) lanes = tactus_export_dup_lanes (export, "lanes", chart);
  TactusTechJob job = { .export = export, .flat = flat, .lanes = lanes };

  if (flat == NULL)
    return FALSE;

  job.pattern = start_pattern (export, chart);
  g_ptr_array_add (track->patterns, job.pattern);
  tactus_export_lose (export, "branches", (int) chart, NULL, flat->map->has_branches,
                      _ ("Of the branches, only the Master path is kept."));
  if (!is_taiko (export) && lanes->sources->len > lanes->columns->len
      && tactus_song_get_number (export->song, chart, TACTUS_TECH_FIELD_LANES, 0)
             != job.pattern->n_lanes)
    tactus_export_lose (export, "lanes", (int) chart, NULL, 1, _ ("%u lanes are reduced to %u."),
                        lanes->sources->len, lanes->columns->len);

  tactus_export_lose_extras (export, chart);
  tactus_tech_job_add_timing (&job);
  add_media (&job);
  tactus_tech_job_add_notes (&job);
  if (track->patterns->len == 1)
    add_preview (&job, track);

  return TRUE;
}

static char *
dup_credits (const TactusSong *song, guint chart)
{
  const TactusField *field = tactus_song_find_field (song, chart, "subartists", NULL);
  GString *credits = g_string_new (NULL);

  if (field != NULL)
    tactus_array_join_strings (field->value, "\n", credits);

  return g_string_free (credits, FALSE);
}

static void
describe_track (TactusExport *export, TactusTechFile *track)
{
  guint chart = tactus_export_get_chart (export, 0);
  const char *artist = get_text (export, chart, "SUBTITLE", "artist");

  if (is_taiko (export) && artist != NULL)
    artist += tactus_subtitle_measure_prefix (artist);

  track->title = g_strdup (tactus_song_get_title (export->song, chart));
  track->artist = g_strdup (artist);
  track->genre = g_strdup (get_text (export, chart, "GENRE", "genre"));
  track->credits = dup_credits (export->song, chart);
  track->eyecatch = g_strdup (tactus_export_add_media (
      export, get_text (export, chart, "PREIMAGE", "eyecatch_image"), PICTURES, (int) chart));
}

static gboolean
plan (TactusExport *export, GError **error)
{
  g_autoptr (TactusTechFile) track = tactus_tech_file_new ();

  describe_track (export, track);
  for (guint i = 0; i < export->charts->len; i++)
    if (!add_pattern (export, tactus_export_get_chart (export, i), track, error))
      return FALSE;

  if (!tactus_tech_export_succeed (export, track, error))
    return FALSE;

  tactus_export_add_text (export, TACTUS_TECH_TRACK_NAME, tactus_tech_file_write (track));

  return TRUE;
}

#define AUTOMATIC                                                                                  \
  {                                                                                                \
    "auto", N_ ("Automatic")                                                                       \
  }

static const TactusOptionChoice lane_counts[] = { AUTOMATIC,
                                                  { "2", "2" },
                                                  { "3", "3" },
                                                  { "4", "4" },
                                                  { NULL } };

/* After the first, in the order of TactusTechScheme. */
static const TactusOptionChoice schemes[] = { AUTOMATIC,
                                              { "touch", N_ ("Touch") },
                                              { "keys", N_ ("Keys") },
                                              { "km", N_ ("Keyboard and Mouse") },
                                              { NULL } };

static const TactusOptionChoice scan_lengths[] = { AUTOMATIC,      { "1", "1" },   { "2", "2" },
                                                   { "3", "3" },   { "4", "4" },   { "5", "5" },
                                                   { "6", "6" },   { "7", "7" },   { "8", "8" },
                                                   { "12", "12" }, { "16", "16" }, { NULL } };

static const TactusExportOption options[] = {
  { .name = "scheme",
    .title = N_ ("Control Scheme"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "auto",
    .choices = schemes },
  { .name = "beats-per-scan",
    .title = N_ ("Beats per Scan"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "auto",
    .choices = scan_lengths },
  { .name = "lane-count",
    .title = N_ ("Playable Lanes"),
    .kind = TACTUS_OPTION_CHOICE,
    .fallback = "auto",
    .choices = lane_counts },
  { .name = "lanes", .title = N_ ("Lanes"), .kind = TACTUS_OPTION_LANES, .suggest = suggest_lanes },
  { .name = "records", .title = N_ ("Other Records File"), .kind = TACTUS_OPTION_TEXT },
  { NULL },
};

const TactusExporter tactus_techmania_exporter = {
  .name = "techmania",
  .title = "TECHMANIA",
  .description = N_ ("A track with two to four lanes"),
  .families = TACTUS_FROM_TAIKO | TACTUS_FROM_KEYS,
  .extension = ".tech",
  .packings = TACTUS_PACK_FOLDER,
  .options = options,
  .plan = plan,
};
