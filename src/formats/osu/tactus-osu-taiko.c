/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/osu/tactus-osu-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/building/tactus-taiko-builder.h"
#include "formats/tactus-memory.h"
#include "formats/tactus-remark.h"
#include "model/tactus-number.h"

/* What a timing point takes as commands, first in the builder and then in the chart. */
#define POINT_BYTES 900

/* Multipliers this near the usual one are all meant as the arcade's spacing. */
#define USUAL_SPREAD 0.05
#define STARS_PER_DENSITY 1.4

int
tactus_osu_count_spinner_hits (double seconds, double difficulty)
{
  double level = CLAMP (difficulty, 0, 10);
  double rate = level < 5 ? 3 + 0.4 * level : 2.5 + 0.5 * level;

  return (int) MAX (floor (seconds * 1.65 * rate), 1);
}

/* By the words that mappers use, and else by how dense the notes are. */
static TactusCourse
choose_course (const TactusOsuFile *file)
{
  static const char *const patterns[] = { "kantan|easy", "futsuu?|normal", "muzukashii?|hard",
                                          "oni|insane", "inner|ura|hell|edit|extra" };
  const char *version = tactus_osu_file_get_text (file, "Version");

  for (guint course = G_N_ELEMENTS (patterns); version != NULL && course-- > 0;)
    {
      g_autofree char *word = g_strdup_printf ("\\b(%s)\\b", patterns[course]);

      if (g_regex_match_simple (word, version, G_REGEX_CASELESS, 0))
        return course;
    }

  return (TactusCourse) CLAMP (tactus_osu_file_get_density (file) / 1.3 - 0.5, TACTUS_COURSE_EASY,
                               TACTUS_COURSE_ONI);
}

/* Maps that were made from TJA charts tend to have the stars in their name. */
static double
choose_level (const TactusOsuFile *file)
{
  const char *version = tactus_osu_file_get_text (file, "Version");
  const char *star = version != NULL ? strstr (version, "★") : NULL;
  double level;

  if (star != NULL && tactus_number_parse (star + strlen ("★"), &level) && level >= 1
      && level < 100)
    return level;

  level = round (tactus_osu_file_get_density (file) * STARS_PER_DENSITY);
  return CLAMP (level, 1, 10);
}

/* The romanised form is the header itself, and the other its Japanese twin. */
static void
set_title (TactusTaikoBuilder *builder,
           const TactusOsuFile *file,
           const char *key,
           const char *header,
           const char *prefix)
{
  const char *own = tactus_osu_file_get_title (file, key);
  const char *roman = tactus_osu_file_get_text (file, key);
  g_autofree char *twin = g_strconcat (header, "JA", NULL);
  g_autofree char *first = g_strconcat (prefix, roman != NULL ? roman : own, NULL);
  g_autofree char *second = g_strconcat (prefix, own, NULL);

  if (own != NULL)
    tactus_taiko_builder_set_header (builder, header, first);
  if (!g_str_equal (first, second))
    tactus_taiko_builder_set_header (builder, twin, second);
}

static void
add_headers (TactusTaikoBuilder *builder, const TactusOsuFile *file)
{
  double preview = tactus_osu_file_get_number (file, "PreviewTime", -1);

  set_title (builder, file, "Title", "TITLE", "");
  set_title (builder, file, "Artist", "SUBTITLE", "--");
  tactus_taiko_builder_set_header (builder, "WAVE", tactus_osu_file_get_audio (file));
  tactus_taiko_builder_set_header (builder, "MAKER", tactus_osu_file_get_text (file, "Creator"));
  tactus_taiko_builder_set_header (builder, "BGIMAGE", file->background);
  tactus_taiko_builder_set_header (builder, "BGMOVIE", file->video);
  tactus_taiko_builder_set_header (builder, "COURSE", tactus_course_names[choose_course (file)]);
  tactus_taiko_builder_set_number (builder, "LEVEL", choose_level (file));
  if (file->video != NULL)
    tactus_taiko_builder_set_number (builder, "MOVIEOFFSET", file->video_time);
  if (preview >= 0)
    tactus_taiko_builder_set_number (builder, "DEMOSTART", preview / 1000);
}

static void
add_timing (TactusTaikoBuilder *builder, const TactusOsuFile *file)
{
  double base = tactus_osu_file_get_number (file, "SliderMultiplier", TACTUS_OSU_MULTIPLIER);

  base = CLAMP (base, 0.4, 3.6) / TACTUS_OSU_MULTIPLIER;
  if (fabs (base - 1) < USUAL_SPREAD)
    base = 1;

  for (guint i = 0; i < file->tempi->len; i++)
    {
      const TactusOsuPoint *point = &g_array_index (file->tempi, TactusOsuPoint, i);

      tactus_taiko_builder_add_tempo (
          builder, &(TactusTempoPoint){ .time = point->time,
                                        .bpm = point->bpm,
                                        .bar_beats = point->meter,
                                        .hides_line = (point->effects & TACTUS_OSU_NO_LINE) != 0 });
    }

  for (guint i = 0; i < file->points->len; i++)
    {
      const TactusOsuPoint *point = &g_array_index (file->points, TactusOsuPoint, i);
      double speed = CLAMP (point->speed, TACTUS_OSU_LEAST_TAIKO_SPEED, TACTUS_OSU_MOST_SPEED);

      tactus_taiko_builder_add_scroll (builder, point->time, rint (base * speed * 1e4) / 1e4);
      tactus_taiko_builder_add_gogo (builder, point->time, (point->effects & TACTUS_OSU_KIAI) != 0);
    }
}

static char
choose_kind (const TactusOsuObject *object)
{
  gboolean is_big = (object->hit_sound & TACTUS_OSU_FINISH) != 0;

  if (object->type == TACTUS_OSU_SPINNER)
    return TACTUS_NOTE_BALLOON;
  if (object->type != TACTUS_OSU_CIRCLE)
    return is_big ? TACTUS_NOTE_BIG_ROLL : TACTUS_NOTE_ROLL;
  if (object->hit_sound & (TACTUS_OSU_WHISTLE | TACTUS_OSU_CLAP))
    return is_big ? TACTUS_NOTE_BIG_KA : TACTUS_NOTE_KA;

  return is_big ? TACTUS_NOTE_BIG_DON : TACTUS_NOTE_DON;
}

TactusSong *
tactus_osu_make_taiko (const TactusOsuFile *file, GError **error)
{
  g_autoptr (TactusTaikoBuilder) builder = tactus_taiko_builder_new (file->name, file->tolerance);
  double difficulty = tactus_osu_file_get_number (file, "OverallDifficulty", 5);
  guint n_sounds = 0;
  TactusSong *song;

  if (!tactus_memory_check ((guint64) file->points->len * POINT_BYTES, error))
    return NULL;

  add_headers (builder, file);
  add_timing (builder, file);
  for (guint i = 0; i < file->objects->len; i++)
    {
      const TactusOsuObject *object = &g_array_index (file->objects, TactusOsuObject, i);

      n_sounds += object->sound != NULL;
      if (object->type != 0)
        tactus_taiko_builder_add_note (
            builder, choose_kind (object), object->time, object->end,
            tactus_osu_count_spinner_hits (object->end - object->time, difficulty));
    }

  song = tactus_taiko_builder_finish (builder, error);
  if (song != NULL && n_sounds > 0)
    tactus_chart_remark (tactus_song_edit_chart (song, 0), TACTUS_REMARK_LEFT_OUT,
                         _ ("Sounds of notes and of the storyboard that TJA has no place for: %u."),
                         n_sounds);

  return song;
}
