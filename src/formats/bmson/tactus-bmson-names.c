/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/bmson/tactus-bmson-private.h"

#define MAX_KEY_LENGTH 15

/* The first hit wins. */
static const struct
{
  const char *keyword;
  const char *hint;
} keywords[] = {
  { "7street", "ez2-7k" },   { "7radio", "ez2-7k" },   { "space", "ez2-14k" },
  { "club", "ez2-10k" },     { "10radio", "ez2-10k" }, { "ruby", "ez2-ruby" },
  { "5radio", "ez2-5k" },    { "street", "ez2-5k" },   { "scratch", "ez2-5k-scratch" },
  { "5key", "ez2-5k-only" },
};

static const char default_info[] =
    "{'artist': <''>, 'back_image': <''>, 'banner_image': <''>, 'chart_name': <'NM'>,"
    " 'eyecatch_image': <''>, 'genre': <''>, 'init_bpm': <150.0>, 'judge_rank': <100.0>,"
    " 'judgement_deltas': <{'KOOL': <9.0>, 'COOL': <27.0>, 'GOOD': <53.0>, 'MISS': <73.0>}>,"
    " 'level': <1.0>,"
    " 'life_deltas': <{'COOL': <0.2>, 'GOOD': <0.1>, 'MISS': <-1.8>, 'FAIL': <-4.8>}>,"
    " 'mode_hint': <%s>, 'preview_music': <''>, 'resolution': <240.0>, 'subartists': <@av []>,"
    " 'subtitle': <''>, 'title': <%s>, 'title_image': <''>, 'total': <100.0>, 'x_tier': <'NM'>}";

const TactusMode *
tactus_bmson_find_keyword_mode (const char *chart_name, const char *file_name)
{
  g_autofree char *base_name = g_path_get_basename (file_name != NULL ? file_name : "");
  g_autofree char *names = g_strjoin (" ", base_name, chart_name, NULL);
  g_autofree char *lower = g_ascii_strdown (names, -1);

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (strstr (lower, keywords[i].keyword) != NULL)
      return tactus_mode_find (keywords[i].hint);

  return NULL;
}

char *
tactus_bmson_make_song_key (const char *title)
{
  char key[MAX_KEY_LENGTH + 1] = "";
  gsize length = 0;

  for (const char *at = title; *at != '\0' && length < MAX_KEY_LENGTH; at++)
    if (g_ascii_isalnum (*at))
      key[length++] = g_ascii_tolower (*at);

  return g_strdup (length > 0 ? key : "song");
}

TactusChart *
tactus_bmson_new_chart (const TactusMode *mode, const char *title)
{
  g_autoptr (GVariant) info = NULL;
  g_autofree char *key = NULL;
  TactusChart *chart;
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_return_val_if_fail (mode != NULL && title != NULL, NULL);

  key = tactus_bmson_make_song_key (title);
  chart = tactus_chart_new ();
  chart->file_name = g_strdup_printf ("%s1p-%s.bmson", mode->file_prefix, key);
  chart->extra = g_variant_ref_sink (
      g_variant_new_parsed ("{'bpm_events': <@av []>, 'stop_events': <@av []>}"));

  info = g_variant_ref_sink (g_variant_new_parsed (default_info, mode->hint, title));
  g_variant_iter_init (&iter, info);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    g_ptr_array_add (chart->fields, tactus_field_new (name, value, NULL));

  return chart;
}
