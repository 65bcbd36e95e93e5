/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-song-headers.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/keys/tactus-chart-edit.h"
#include "edit/tactus-field-edit.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"
#include "model/tactus-port-names.h"
#include "model/tactus-song-file.h"

#define TEXT TACTUS_HEADER_TEXT
#define PICTURE TACTUS_HEADER_PICTURE
#define MAX_MS (TACTUS_MAX_AUDIO_SECONDS * 1000.0)

static const TactusHeaderChoice eyecatch_modes[] = {
  { "visible", N_ ("Visible Part"), { "" } },
  { "stretch", N_ ("Stretch") },
  { NULL },
};

const TactusHeader tactus_keys_song_headers[] = {
  { "title", N_ ("Title"), TEXT },
  { "subtitle", N_ ("Subtitle"), TEXT },
  { "artist", N_ ("Artist"), TEXT },
  { "subartists", N_ ("Other Credits"), TEXT,
    .hint = N_ ("With semicolons between them, as in “vocal:Ann; chart:Bo”") },
  { "genre", N_ ("Genre"), TEXT },
  { NULL },
};

const TactusHeader tactus_keys_port_headers[] = {
  { "key", N_ ("Song Key"), TEXT,
    .hint = N_ ("Up to 15 letters and digits. The charts’ files are named after it.") },
  { "category", N_ ("Category, 1–48"), TACTUS_HEADER_COUNT, 1, 48, .usual = "48" },
  { "plate.title", N_ ("Plate Title"), TEXT, .hint = N_ ("The song’s title if empty") },
  { "plate.subtitle", N_ ("Plate Subtitle"), TEXT },
  { NULL },
};

const TactusHeader tactus_keys_picture_headers[] = {
  { "back_image", N_ ("Background Image"), PICTURE },
  { "eyecatch_image", N_ ("Loading Screen"), PICTURE },
  { "title_image", N_ ("Title Screen"), PICTURE },
  { "banner_image", N_ ("Banner"), PICTURE },
  { "plate.image", N_ ("EZ2 Plate"), PICTURE, .hint = N_ ("In place of the plate’s text") },
  { "disc.src", N_ ("EZ2 Disc"), PICTURE,
    .hint = N_ ("If empty: the loading screen, title screen or background") },
  { "eyecatch.src", N_ ("EZ2 Eyecatch"), PICTURE,
    .hint = N_ ("If empty: the title screen, background or loading screen") },
  { "eyecatch.mode", N_ ("Eyecatch Fit"), TACTUS_HEADER_CHOICE, .choices = eyecatch_modes },
  { NULL },
};

const TactusHeader tactus_keys_preview_headers[] = {
  { "preview.startMs", N_ ("Start, ms"), TACTUS_HEADER_PREVIEW_START, 0, MAX_MS,
    .hint = N_ ("A quarter of the way in if empty") },
  { "preview.lengthMs", N_ ("Length, ms"), TACTUS_HEADER_NUMBER, 1, MAX_MS, .usual = "20000" },
  { "preview.fadeMs", N_ ("Fade, ms"), TACTUS_HEADER_NUMBER, 0, MAX_MS, .usual = "1000" },
  { "preview.file", N_ ("From an Audio File"), TACTUS_HEADER_FILE,
    .hint = N_ ("The chart’s own mix if empty") },
  { "preview_music", N_ ("File for Other bmson Players"), TACTUS_HEADER_FILE },
  { NULL },
};

const TactusHeader tactus_keys_movie_headers[] = {
  { "bga.file", N_ ("Movie File"), TACTUS_HEADER_FILE,
    .hint = N_ ("The first movie of the chart’s BGA events if empty") },
  { "bga.startMs", N_ ("Start, ms"), TACTUS_HEADER_NUMBER, -MAX_MS, MAX_MS, .usual = "0" },
  { NULL },
};

gboolean
tactus_song_header_is_shared (const char *name)
{
  static const TactusHeader *const tables[] = {
    tactus_keys_song_headers,    tactus_keys_port_headers,  tactus_keys_picture_headers,
    tactus_keys_preview_headers, tactus_keys_movie_headers,
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const TactusHeader *header = tables[i]; header->name != NULL; header++)
      if (g_str_equal (header->name, name))
        return TRUE;

  return FALSE;
}

static gboolean
is_in_song_file (const char *name)
{
  return strchr (name, '.') != NULL || g_str_equal (name, "key") || g_str_equal (name, "category");
}

static void
append_value (GString *text, GVariant *value)
{
  g_autofree char *number = g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE)
                                ? tactus_number_to_string (g_variant_get_double (value))
                                : NULL;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "",
                            g_variant_get_string (value, NULL));
  else if (number != NULL)
    g_string_append (text, number);

  for (gsize i = 0;
       g_variant_is_of_type (value, G_VARIANT_TYPE ("av")) && i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) element = NULL;

      g_variant_get_child (value, i, "v", &element);
      append_value (text, element);
    }
}

char *
tactus_song_header_dup_value (const TactusSong *song, guint chart, const char *name)
{
  const TactusField *field = tactus_song_find_field (song, chart, name, NULL);
  g_autoptr (GVariant) member = NULL;
  GString *text;

  if (g_str_equal (name, "key"))
    return tactus_song_dup_key (song);

  if (is_in_song_file (name))
    member = tactus_song_file_lookup (song, name, NULL);
  else if (field != NULL)
    member = g_variant_ref (field->value);

  text = g_string_new (NULL);
  if (member != NULL)
    append_value (text, member);

  return g_string_free (text, FALSE);
}

static GVariant *
split_credits (const char *text)
{
  g_auto (GStrv) credits = g_strsplit (text, ";", -1);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("av"));
  for (char **credit = credits; *credit != NULL; credit++)
    if (*g_strstrip (*credit) != '\0')
      g_variant_builder_add (&builder, "v", g_variant_new_string (*credit));

  return g_variant_builder_end (&builder);
}

static void
set_in_charts (TactusSong *song, guint shown, const char *name, const char *value)
{
  for (guint i = 0; i < song->charts->len; i++)
    if (i == shown || !tactus_song_chart_is_superseded (song, i))
      tactus_song_set_member (song, i, name,
                              value == NULL                      ? NULL
                              : g_str_equal (name, "subartists") ? split_credits (value)
                                                                 : g_variant_new_string (value));
}

/* The song file must have a key, so an empty one goes back to the title's. */
static gboolean
set_key (TactusSong *song, const char *value, GError **error)
{
  g_autofree char *key = value != NULL ? g_ascii_strdown (value, -1)
                                       : tactus_port_make_key (tactus_song_get_title (song, 0));

  if (!tactus_port_is_key (key))
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("A song key is 1 to %d letters a–z and digits, not “%s”"),
                        TACTUS_MAX_KEY_LENGTH, value);

  tactus_song_file_set (song, "key", g_variant_new_string (key));
  return TRUE;
}

/* A crop, a fit or a start time means nothing without its picture or movie. */
static void
remove_from_song_file (TactusSong *song, const char *name)
{
  g_autofree char *object = g_strndup (name, strcspn (name, "."));
  g_autofree char *old = tactus_song_file_dup_text (song, name);
  gboolean is_subject = g_str_has_suffix (name, ".src") || g_str_equal (name, "bga.file");

  tactus_song_file_set (song, is_subject && old != NULL ? object : name, NULL);
}

gboolean
tactus_song_header_set (TactusSong *song,
                        guint chart,
                        const TactusHeader *header,
                        const char *value,
                        GError **error)
{
  const char *given = value != NULL && *value != '\0' ? value : NULL;
  gboolean moves_key = g_str_equal (header->name, "title") && tactus_song_key_follows_title (song);
  double number;

  if (g_str_equal (header->name, "key"))
    return set_key (song, given, error);

  if (!is_in_song_file (header->name))
    set_in_charts (song, chart, header->name, value);
  else if (given == NULL)
    remove_from_song_file (song, header->name);
  else if (header->most > 0 && tactus_number_parse_whole (given, &number))
    tactus_song_file_set (song, header->name, g_variant_new_double (number));
  else
    tactus_song_file_set (song, header->name, g_variant_new_string (given));

  return !moves_key || set_key (song, NULL, error);
}
