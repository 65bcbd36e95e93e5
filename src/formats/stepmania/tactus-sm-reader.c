/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/stepmania/tactus-sm-private.h"
#include "formats/tactus-file.h"
#include "formats/tactus-garbling.h"
#include "formats/tactus-text.h"
#include "model/tactus-error.h"
#include "model/tactus-file-name.h"
#include "model/tactus-number.h"
#include "model/tactus-song-file.h"
#include "model/tactus-time-map.h"

/* Every chart gets a copy of the song's texts. */
#define MAX_TEXT_LENGTH 4096

static const struct
{
  const char *tag;
  const char *member;
} text_tags[] = {
  { "TITLE", "title" },
  { "SUBTITLE", "subtitle" },
  { "ARTIST", "artist" },
  { "GENRE", "genre" },
  { "BANNER", "banner_image" },
  { "BACKGROUND", "back_image" },
  { "JACKET", "eyecatch_image" },
  { "PREVIEW", "preview_music" },
  { "STEPSTYPE", TACTUS_SM_TYPE_MEMBER },
};

/* The chart's own, or else the song's. */
static const char *
get_tag (const TactusSmChart *self, const char *name)
{
  const char *own = tactus_sm_tags_get (self->tags, name);

  return own != NULL ? own : tactus_sm_tags_get (self->file->tags, name);
}

static TactusTier
find_tier (const char *difficulty)
{
  /* With the names that older games gave them. */
  static const char *const names[TACTUS_N_TIERS][6] = {
    [TACTUS_TIER_HD] = { "medium", "another", "trick", "standard", "difficult" },
    [TACTUS_TIER_SHD] = { "hard", "ssr", "maniac", "heavy" },
    [TACTUS_TIER_EX] = { "challenge", "smaniac", "expert", "oni", "edit" },
  };
  g_autofree char *name = g_ascii_strdown (difficulty != NULL ? difficulty : "", -1);

  for (guint tier = 0; tier < TACTUS_N_TIERS; tier++)
    if (g_strv_contains (names[tier], name))
      return tier;

  return TACTUS_TIER_NM;
}

static GVariant *
new_text (const char *text)
{
  return g_variant_new_take_string (
      g_utf8_make_valid (text, (gssize) strnlen (text, MAX_TEXT_LENGTH)));
}

static void
add_texts (const TactusSmChart *self)
{
  const char *text;
  double level;

  for (guint i = 0; i < G_N_ELEMENTS (text_tags); i++)
    if ((text = get_tag (self, text_tags[i].tag)) != NULL)
      tactus_keys_builder_set_field (self->builder, text_tags[i].member, new_text (text));

  if ((text = get_tag (self, "CREDIT")) != NULL
      || (self->file->is_old && (text = get_tag (self, "DESCRIPTION")) != NULL))
    tactus_keys_builder_set_field (self->builder, "subartists",
                                   g_variant_new_parsed ("[%v]", new_text (text)));
  if (tactus_number_parse (get_tag (self, "METER"), &level))
    tactus_keys_builder_set_level (self->builder, level);
}

static void
remark_on_tags (const TactusSmChart *self)
{
  static const char *const unread[] = { "TITLETRANSLIT", "SUBTITLETRANSLIT", "ARTISTTRANSLIT",
                                        "CHARTNAME",     "CDTITLE",          "LYRICSPATH",
                                        "BGCHANGES",     "FGCHANGES",        "PREVIEWVID",
                                        "ATTACKS",       "INSTRUMENTTRACK" };
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (unread); i++)
    if (get_tag (self, unread[i]) != NULL)
      g_string_append_printf (names, "%s#%s", names->len > 0 ? ", " : "", unread[i]);

  if (names->len > 0)
    tactus_keys_builder_remark (self->builder, TACTUS_REMARK_LEFT_OUT,
                                _ ("These tags were left out: %s."), names->str);
}

static gboolean
choose_lanes (TactusSmChart *self)
{
  const char *name = get_tag (self, "STEPSTYPE");
  const TactusStepsType *type = tactus_steps_type_find (name);

  if (name != NULL && g_str_has_prefix (name, "lights-"))
    return FALSE;

  self->n_columns =
      type != NULL ? tactus_steps_type_count_columns (type) : MAX (self->n_columns, 1);
  if (!tactus_keys_builder_fit_columns (self->builder, self->n_columns, self->lanes))
    return FALSE;

  /* These only differ in order, and in having a turntable for a pedal. */
  if (type != NULL)
    memcpy (self->lanes, type->lanes, self->n_columns);

  return TRUE;
}

static TactusChart *
finish_chart (TactusSmChart *self, GError **error)
{
  const char *music = get_tag (self, "MUSIC");
  const char *type = get_tag (self, "STEPSTYPE");
  const char *difficulty = get_tag (self, "DIFFICULTY");
  g_autofree char *name = g_strdup_printf ("%.40s %.40s", type != NULL ? type : "",
                                           difficulty != NULL ? difficulty : "");
  g_autofree char *valid = g_utf8_make_valid (g_strstrip (name), -1);

  tactus_keys_builder_remark (self->builder, TACTUS_REMARK_IMPORTED,
                              _ ("This was the StepMania chart “%s”."), valid);
  tactus_sm_chart_place_rows (self);
  tactus_sm_chart_add_notes (self);
  if (music != NULL)
    tactus_keys_builder_add_note (self->builder, self->music_beat, self->music_beat,
                                  TACTUS_LANE_BACKGROUND,
                                  tactus_keys_builder_add_sound (self->builder, music));
  add_texts (self);
  remark_on_tags (self);

  return tactus_keys_builder_finish (self->builder, find_tier (difficulty), error);
}

/* The song file counts from the chart's start, and StepMania from the music's. */
static void
set_preview (TactusSong *song, const TactusSmChart *chart)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  double music = tactus_time_map_get_time (
      map, (TactusPosition){ (guint) (chart->music_beat / 4),
                             tactus_fraction_from_double (fmod (chart->music_beat, 4) / 4) });
  double start, length;

  if (get_tag (chart, "PREVIEW") != NULL
      || !tactus_number_parse (get_tag (chart, "SAMPLESTART"), &start) || start < 0
      || start > TACTUS_MAX_AUDIO_SECONDS)
    return;

  tactus_song_file_set (song, "preview.startMs",
                        g_variant_new_double (round ((music + start) * 1000)));
  if (tactus_number_parse (get_tag (chart, "SAMPLELENGTH"), &length) && length > 0
      && length <= TACTUS_MAX_AUDIO_SECONDS)
    tactus_song_file_set (song, "preview.lengthMs", g_variant_new_double (round (length * 1000)));
}

/* Passes over a chart that no mode can hold. */
static gboolean
add_chart (TactusSong *song, TactusSmFile *file, guint index, const char *file_name, GError **error)
{
  g_autoptr (TactusKeysBuilder) builder =
      tactus_keys_builder_new (file_name, tactus_families[TACTUS_FAMILY_KEYS].default_bpm);
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (TactusSmNote));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (TactusSmRow));
  TactusSmChart self = { .file = file,
                         .tags = file->charts->pdata[index],
                         .builder = builder,
                         .notes = notes,
                         .rows = rows };
  TactusChart *chart;

  if (!tactus_sm_chart_read_notes (&self, error))
    return FALSE;
  if (!choose_lanes (&self))
    return TRUE;
  if (!tactus_sm_chart_list_rows (&self, error) || (chart = finish_chart (&self, error)) == NULL)
    return FALSE;

  g_ptr_array_add (song->charts, chart);
  if (song->charts->len == 1)
    set_preview (song, &self);

  /* An offset or a gap can add any number of measures. */
  file->n_measures += MAX (tactus_chart_get_n_measures (chart), self.n_measures) - self.n_measures;
  return tactus_check_measure_limit ((double) file->n_measures - 1, error);
}

static gboolean
check_left_out (const TactusSong *song, const TactusSmFile *file, GError **error)
{
  guint n_left_out = file->charts->len - song->charts->len;

  if (song->charts->len == 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("has only charts for cabinet lights, or with more than %d columns"),
                        TACTUS_MAX_COLUMNS);

  if (n_left_out > 0)
    tactus_chart_remark (
        song->charts->pdata[0], TACTUS_REMARK_LEFT_OUT,
        _ ("Charts for cabinet lights, or with more than %d columns, that were left out: %u."),
        TACTUS_MAX_COLUMNS, n_left_out);

  return TRUE;
}

TactusSong *
tactus_stepmania_import (GBytes *bytes,
                         const char *file_name,
                         const TactusReadOptions *options,
                         TactusReadChoices *choices,
                         GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_autofree char *text =
      tactus_text_import (bytes, options->encoding, &song->form.encoding, error);
  g_autoptr (TactusSmFile) file = NULL;

  if (text == NULL
      || (file = tactus_sm_file_parse (text, tactus_name_has_extension (file_name, ".sm"), error))
             == NULL)
    return NULL;

  choices->looks_garbled =
      tactus_text_has_raw_bytes (text)
      || (options->encoding == NULL && g_str_equal (song->form.encoding, "CP932")
          && tactus_text_looks_garbled (text));
  for (guint i = 0; i < file->charts->len; i++)
    if (!add_chart (song, file, i, file_name, error))
      return NULL;

  return check_left_out (song, file, error) ? g_steal_pointer (&song) : NULL;
}
