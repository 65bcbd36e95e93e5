/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/conversion/tactus-taiko-notes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/tactus-export-media.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-marks.h"
#include "model/tactus-members.h"
#include "model/tactus-mode.h"
#include "model/tactus-song-file.h"

/* An EZ2 song as a taiko song: a TJA for each mode, whose charts are its courses. */

#define MAX_COURSES (TACTUS_COURSE_EDIT + 1)
#define MAX_STARS 10

static const TactusTolerance tolerance = { .note = 0.0003, .tempo = 0.0001 };

/* The charts of one file, from the easiest up. */
typedef struct
{
  guint charts[MAX_COURSES];
  guint n_charts;
  char *title;
  const char *wave;
} Group;

static int
compare_charts (gconstpointer a, gconstpointer b, gpointer song)
{
  guint first = *(const guint *) a;
  guint second = *(const guint *) b;
  int order = g_strcmp0 (tactus_song_get_text (song, first, "mode_hint"),
                         tactus_song_get_text (song, second, "mode_hint"));
  double difference = tactus_song_get_number (song, first, "level", 0)
                      - tactus_song_get_number (song, second, "level", 0);

  return order != 0 ? order : (difference > 0) - (difference < 0);
}

static gboolean
include_all (const TactusFlatNote *note, gpointer user_data)
{
  return TRUE;
}

/* A TJA has one audio file, so the hardest chart's sounds stand for them all. */
static gboolean
add_mix (TactusExport *export, Group *group, GError **error)
{
  static const TactusAudioStyle style = { .copies = TACTUS_AUDIO_OGG,
                                          .container = TACTUS_AUDIO_OGG };
  guint hardest = group->charts[group->n_charts - 1];
  g_autoptr (TactusFlat) flat =
      tactus_flat_new (export->song, hardest, TACTUS_PATH_NORMAL, NULL, error);

  if (flat == NULL)
    return FALSE;

  group->wave = tactus_export_add_premix (export, flat, group->title,
                                          &(TactusPremix){ .includes = include_all }, &style);
  for (guint i = 0; group->wave != NULL && i < group->n_charts; i++)
    tactus_export_lose (
        export, "keysounds", (int) group->charts[i], NULL, 1,
        group->charts[i] == hardest
            ? _ ("The keysounds are mixed into “%s”, and sound whether or not a note is hit.")
            : _ ("This course plays over “%s”, the mix of the hardest one."),
        group->wave);

  return TRUE;
}

static const char *
add_picture (TactusExport *export, guint chart, const char *member)
{
  return tactus_export_add_media (export, tactus_song_get_text (export->song, chart, member),
                                  TACTUS_MEDIA_PICTURE, TACTUS_WHOLE_SONG);
}

static void
write_song_headers (TactusExport *export, const Group *group, TactusTaikoBuilder *builder)
{
  guint chart = group->charts[group->n_charts - 1];
  const char *artist = tactus_song_get_text (export->song, chart, "artist");
  g_autofree char *subtitle = artist != NULL ? g_strconcat ("--", artist, NULL) : NULL;
  double preview = tactus_song_file_get_number (export->song, "preview.startMs", 0) / 1000;

  tactus_taiko_builder_set_header (builder, "TITLE", group->title);
  tactus_taiko_builder_set_header (builder, "SUBTITLE", subtitle);
  tactus_taiko_builder_set_header (builder, "WAVE", group->wave);
  tactus_taiko_builder_set_header (builder, "GENRE",
                                   tactus_song_get_text (export->song, chart, "genre"));
  tactus_taiko_builder_set_header (builder, "PREIMAGE",
                                   add_picture (export, chart, "eyecatch_image"));
  tactus_taiko_builder_set_header (builder, "BGIMAGE", add_picture (export, chart, "back_image"));
  if (preview > 0)
    tactus_taiko_builder_set_number (builder, "DEMOSTART", preview);
}

static void
report_bga (TactusExport *export, guint chart)
{
  g_autoptr (GVariant) bga = tactus_chart_dup_bga (tactus_song_get_chart (export->song, chart));
  g_autoptr (GVariant) files = tactus_members_dup_array (bga, "bga_header");
  g_autofree char *movie = tactus_song_file_dup_text (export->song, "bga.file");

  if (movie != NULL || (files != NULL && g_variant_n_children (files) > 0))
    tactus_export_lose (export, "bga", (int) chart, NULL, 1,
                        _ ("The background animation is left out."));
}

/* The hardest is Oni, unless it takes all five courses. */
static TactusSong *
convert (TactusExport *export, const Group *group, guint index, GError **error)
{
  guint chart = group->charts[index];
  TactusCourse course = index + TACTUS_COURSE_EDIT - MIN (group->n_charts, TACTUS_COURSE_EDIT);
  double stars = ceil (tactus_song_get_number (export->song, chart, "level", 1) / 2);
  g_autoptr (TactusFlat) flat =
      tactus_flat_new (export->song, chart, TACTUS_PATH_NORMAL, export, error);
  g_autoptr (TactusTaikoBuilder) builder = tactus_taiko_builder_new (NULL, tolerance);

  if (flat == NULL)
    return NULL;

  write_song_headers (export, group, builder);
  tactus_taiko_builder_set_header (builder, "COURSE", tactus_course_names[course]);
  tactus_taiko_builder_set_number (builder, "LEVEL", CLAMP (stars, 1, MAX_STARS));
  tactus_taiko_notes_write (export, flat, builder);
  report_bga (export, chart);
  tactus_export_lose_bar_lines (export, chart);
  tactus_export_lose_mines (export, chart);

  return tactus_taiko_builder_finish (builder, error);
}

static gboolean
add_file (TactusExport *export, Group *group, GError **error)
{
  const char *name = tactus_export_claim_main_name (export, group->title, ".tja");
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_TAIKO);
  GBytes *bytes;

  if (!add_mix (export, group, error))
    return FALSE;

  for (guint i = 0; i < group->n_charts; i++)
    {
      g_autoptr (TactusSong) course = convert (export, group, i, error);

      if (course == NULL)
        return FALSE;
      tactus_taiko_song_append (song, course);
    }

  bytes = tactus_tja_write (song, 0, error);
  if (bytes != NULL)
    tactus_export_add_bytes (export, name, bytes);

  return bytes != NULL;
}

static Group
take_group (const TactusSong *song, const GArray *charts, guint first)
{
  const char *hint = tactus_song_get_text (song, g_array_index (charts, guint, first), "mode_hint");
  Group group = { 0 };

  for (guint i = first;
       i < charts->len && group.n_charts < MAX_COURSES
       && g_strcmp0 (tactus_song_get_text (song, g_array_index (charts, guint, i), "mode_hint"),
                     hint)
              == 0;
       i++)
    group.charts[group.n_charts++] = g_array_index (charts, guint, i);

  return group;
}

static char *
dup_title (const TactusSong *song, guint chart, gboolean names_mode)
{
  const char *title = tactus_song_get_title (song, chart);
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  return names_mode && mode != NULL ? g_strdup_printf ("%s (%s)", title, mode->name)
                                    : g_strdup (title);
}

static gboolean
plan (TactusExport *export, GError **error)
{
  g_autoptr (GArray) charts = g_array_copy (export->charts);

  g_array_sort_with_data (charts, compare_charts, export->song);
  for (guint first = 0; first < charts->len;)
    {
      Group group = take_group (export->song, charts, first);
      g_autofree char *title =
          dup_title (export->song, group.charts[0], group.n_charts < charts->len);

      group.title = title;
      if (!add_file (export, &group, error))
        return FALSE;
      first += group.n_charts;
    }

  return TRUE;
}

static const TactusExportOption options[] = {
  { .name = "chords",
    .title = N_ ("Chords as Big Notes"),
    .kind = TACTUS_OPTION_SWITCH,
    .fallback = "yes" },
  { .name = "lanes",
    .title = N_ ("Lanes"),
    .kind = TACTUS_OPTION_LANES,
    .suggest = tactus_taiko_notes_suggest },
  { NULL },
};

const TactusExporter tactus_taiko_exporter = {
  .name = "tja",
  .title = N_ ("Taiko Song"),
  .description = N_ ("The keys as drum notes, in a TJA to edit further"),
  .families = TACTUS_FROM_KEYS,
  .extension = ".tja",
  .packings = TACTUS_PACK_FILE | TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,
  .options = options,
  .plan = plan,
};
