/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/tactus-export-private.h"
#include "export/targets/ez/tactus-ez-common.h"
#include "model/tactus-error.h"
#include "model/tactus-marks.h"
#include "model/tactus-song-file.h"

#define MOST_CHARTS 16
#define CUSTOM_CATEGORY 48
#define MOST_START_MS 1e9

static const struct
{
  const char *key;
  const char *(*add) (TactusExport *self, guint chart);
} assets[] = {
  { "Disc", tactus_export_add_port_disc },
  { "Songname", tactus_export_add_port_plate },
  { "Eyecatch", tactus_export_add_port_eyecatch },
  { "Preview", tactus_export_add_port_preview },
};

/* Why the port cannot list @chart beside those @chosen, or NULL. */
static const char *
find_obstacle (const TactusSong *song, guint chart, const GArray *chosen)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  if (mode == NULL || !tactus_port_has_mode (mode))
    return _ ("The chart is left out, since EZ2PORT does not have its mode.");

  for (guint i = 0; i < chosen->len; i++)
    if (tactus_song_get_mode (song, g_array_index (chosen, guint, i)) == mode
        && tactus_song_get_tier (song, g_array_index (chosen, guint, i))
               == tactus_song_get_tier (song, chart))
      return _ ("The chart is left out, since an earlier one has the same mode and tier.");

  return chosen->len == MOST_CHARTS ? _ ("The chart is left out, since a package holds only 16.")
                                    : NULL;
}

static gboolean
has_normal_chart (const TactusSong *song, const GArray *charts, const TactusMode *mode)
{
  for (guint i = 0; i < charts->len; i++)
    if (tactus_song_get_mode (song, g_array_index (charts, guint, i)) == mode
        && tactus_song_get_tier (song, g_array_index (charts, guint, i)) == TACTUS_TIER_NM)
      return TRUE;

  return FALSE;
}

static GArray *
choose_charts (TactusExport *self)
{
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->charts->len; i++)
    {
      guint chart = tactus_export_get_chart (self, i);
      const char *obstacle = find_obstacle (self->song, chart, chosen);

      if (obstacle != NULL)
        tactus_export_lose (self, "chart-left-out", (int) chart, NULL, 1, "%s", obstacle);
      else
        g_array_append_val (chosen, chart);
    }

  for (guint i = 0; i < chosen->len; i++)
    if (!has_normal_chart (self->song, chosen,
                           tactus_song_get_mode (self->song, g_array_index (chosen, guint, i))))
      tactus_export_lose (self, "mode-invisible", g_array_index (chosen, int, i), NULL, 1,
                          _ ("EZ2PORT lists the song in a mode only if it has an NM chart there."));

  return chosen;
}

/* A semicolon would start a comment. */
static void
append_value (TactusExport *self, GString *ini, const char *key, const char *text)
{
  g_autofree char *value = g_strdelimit (tactus_export_dup_one_line (text), ";", ',');

  if (text != NULL && strpbrk (text, ";\r\n") != NULL)
    tactus_export_lose (self, "text", TACTUS_WHOLE_SONG, NULL, 1,
                        _ ("In song.ini a semicolon becomes a comma, and a line break a space."));
  g_string_append_printf (ini, "%s = %s\n", key, value);
}

/* The first NM chart speaks for the song. */
static guint
find_speaker (const TactusSong *song, const GArray *charts)
{
  for (guint i = 0; i < charts->len; i++)
    if (tactus_song_get_tier (song, g_array_index (charts, guint, i)) == TACTUS_TIER_NM)
      return g_array_index (charts, guint, i);

  return g_array_index (charts, guint, 0);
}

static void
describe_song (TactusExport *self, GString *ini, guint chart)
{
  g_autofree char *key = tactus_song_dup_key (self->song);
  double category = tactus_song_file_get_number (self->song, "category", CUSTOM_CATEGORY);

  g_string_append_printf (ini, "[Song]\nKey = %s\n", key);
  append_value (self, ini, "Title", tactus_song_get_title (self->song, chart));
  append_value (self, ini, "Artist", tactus_song_get_text (self->song, chart, "artist"));
  append_value (self, ini, "Genre", tactus_song_get_text (self->song, chart, "genre"));
  g_string_append_printf (ini, "Category = %d\nConverter = Tactus " PACKAGE_VERSION "\n",
                          category >= 1 && category < CUSTOM_CATEGORY ? (int) category
                                                                      : CUSTOM_CATEGORY);
}

/* Such as "7StreetMix" for "7streetmix". */
static char *
name_mode (const TactusMode *mode)
{
  char *name = g_strdup (mode->file_prefix);
  char *letter = name + g_ascii_isdigit (*name);

  *letter = g_ascii_toupper (*letter);
  name[strlen (name) - strlen ("Mix")] = 'M';

  return name;
}

static gboolean
add_chart (TactusExport *self, GString *ini, guint chart, GError **error)
{
  g_autofree char *stem = tactus_export_dup_ez_stem (self, chart);
  g_autofree char *name = g_strconcat (stem, ".ez", NULL);
  g_autofree char *mode = name_mode (tactus_song_get_mode (self->song, chart));

  g_string_append_printf (
      ini, "%s.%s = %d ; %s\n", mode, tactus_tiers[tactus_song_get_tier (self->song, chart)].name,
      tactus_ez_fit_level (tactus_song_get_number (self->song, chart, "level", 1)), name);

  return tactus_export_add_ez (self, chart, name, FALSE, error);
}

/* The earliest movie of the chart's BGA. */
static const char *
add_own_movie (TactusExport *self, guint chart, double *start)
{
  g_autoptr (GArray) events = tactus_chart_list_bga (tactus_song_get_chart (self->song, chart));
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->song, chart);
  const char *movie = NULL;

  for (guint i = 0; i < events->len; i++)
    {
      const TactusBgaEvent *event = &g_array_index (events, TactusBgaEvent, i);

      if (movie == NULL && event->track == TACTUS_BGA_BASE && event->name != NULL
          && !g_regex_match_simple ("\\.(bmp|png|jpe?g|gif|webp)$", event->name, G_REGEX_CASELESS,
                                    0)
          && (movie = tactus_export_add_media (self, event->name, TACTUS_MEDIA_VIDEO, (int) chart))
                 != NULL)
        *start = tactus_time_map_get_time (map, event->position) * 1000;
      else
        tactus_export_lose (
            self, "bga", (int) chart, &event->position, 1,
            _ ("EZ2PORT’s only background is one movie, so the other BGA events are left out."));
    }

  return movie;
}

static void
add_movie (TactusExport *self, GString *ini, guint chart)
{
  g_autoptr (GVariant) none = tactus_song_file_lookup (self->song, "bga", G_VARIANT_TYPE_UNIT);
  g_autofree char *chosen = tactus_song_file_dup_text (self->song, "bga.file");
  const char *movie = NULL;
  double start = 0;

  if (chosen != NULL)
    movie = tactus_export_add_media (self, chosen, TACTUS_MEDIA_VIDEO, TACTUS_WHOLE_SONG);
  else if (none == NULL)
    movie = add_own_movie (self, chart, &start);

  start = tactus_song_file_get_number (self->song, "bga.startMs", start);
  if (movie != NULL)
    g_string_append_printf (ini, "\n[Bga]\nFile = %s\nStartMs = %ld\n", movie,
                            lround (CLAMP (start, -MOST_START_MS, MOST_START_MS)));
}

static gboolean
plan (TactusExport *self, GError **error)
{
  g_autoptr (GArray) charts = choose_charts (self);
  g_autofree char *id = tactus_song_file_dup_text (self->song, "id");
  g_autoptr (GString) ini = g_string_new (NULL);
  guint speaker;

  if (charts->len == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("no chart is of a mode that EZ2PORT has: 5 KEY ONLY, SCRATCH, RUBY, 5K "
                           "STANDARD, 7 KEY, 10 KEY or 14 KEY"));

  speaker = find_speaker (self->song, charts);
  tactus_export_reserve_name (self, "preview.ssf");
  describe_song (self, ini, speaker);

  g_string_append (ini, "\n[Charts]\n");
  for (guint i = 0; i < charts->len; i++)
    if (!add_chart (self, ini, g_array_index (charts, guint, i), error))
      return FALSE;

  g_string_append (ini, "\n[Assets]\n");
  for (guint i = 0; i < G_N_ELEMENTS (assets); i++)
    {
      const char *name = assets[i].add (self, speaker);

      if (name != NULL)
        append_value (self, ini, assets[i].key, name);
    }

  add_movie (self, ini, speaker);
  if (id != NULL)
    append_value (self, g_string_append (ini, "\n[EZ2BMS]\n"), "SongId", id);
  tactus_export_add_text (self, "song.ini", g_steal_pointer (&ini));

  return TRUE;
}

const TactusExporter tactus_port_exporter = {
  .name = "ez2port",
  .title = N_ ("EZ2PORT Package"),
  .description = N_ ("A song folder for EZ2PORT"),
  .families = TACTUS_FROM_KEYS,
  .extension = ".ini",
  .packings = TACTUS_PACK_FOLDER | TACTUS_PACK_ZIP,
  .names = { .ascii_only = TRUE, .forbidden = " !#$%&'()+,.;=@[]^`{}" },
  .plan = plan,
};
