/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-port-names.h"

#include <string.h>

#include "model/tactus-song-file.h"

#define FALLBACK_KEY "song"

const TactusTierInfo tactus_tiers[TACTUS_N_TIERS] = {
  { "NM", "", "#56F39A" },
  { "HD", "-hd", "#FFC247" },
  { "SHD", "-shd", "#FF5470" },
  { "EX", "-ex", "#B56DFF" },
};

/* In both tables, the first hit wins. */
static const struct
{
  const char *keyword;
  const char *hint;
} mode_keywords[] = {
  { "7street", "ez2-7k" },   { "7radio", "ez2-7k" },   { "space", "ez2-14k" },
  { "club", "ez2-10k" },     { "10radio", "ez2-10k" }, { "ruby", "ez2-ruby" },
  { "5radio", "ez2-5k" },    { "street", "ez2-5k" },   { "scratch", "ez2-5k-scratch" },
  { "5key", "ez2-5k-only" },
};

static const struct
{
  const char *word;
  TactusTier tier;
} tier_words[] = {
  { "shd", TACTUS_TIER_SHD },
  { "s.hd", TACTUS_TIER_SHD },
  { "hd", TACTUS_TIER_HD },
  { "ex", TACTUS_TIER_EX },
};

int
tactus_tier_find (const char *name)
{
  for (int tier = 0; tier < TACTUS_N_TIERS; tier++)
    if (g_strcmp0 (name, tactus_tiers[tier].name) == 0)
      return tier;

  return -1;
}

TactusTier
tactus_song_get_tier (const TactusSong *song, guint chart)
{
  int tier = tactus_tier_find (tactus_song_get_text (song, chart, "x_tier"));

  return tier >= 0 ? (TactusTier) tier
                   : tactus_port_find_tier (tactus_song_get_text (song, chart, "chart_name"),
                                            tactus_song_get_chart (song, chart)->file_name);
}

static char *
join_names (const char *chart_name, const char *file_name)
{
  g_autofree char *base_name = g_path_get_basename (file_name != NULL ? file_name : "");
  g_autofree char *names = g_strjoin (" ", base_name, chart_name, NULL);

  return g_ascii_strdown (names, -1);
}

const TactusMode *
tactus_port_find_mode (const char *chart_name, const char *file_name)
{
  g_autofree char *names = join_names (chart_name, file_name);

  for (guint i = 0; i < G_N_ELEMENTS (mode_keywords); i++)
    if (strstr (names, mode_keywords[i].keyword) != NULL)
      return tactus_mode_find (mode_keywords[i].hint);

  return NULL;
}

gboolean
tactus_port_has_mode (const TactusMode *mode)
{
  for (guint i = 0; i < G_N_ELEMENTS (mode_keywords); i++)
    if (g_str_equal (mode->hint, mode_keywords[i].hint))
      return TRUE;

  return FALSE;
}

static gboolean
has_word (const char *text, const char *word)
{
  for (const char *at = text; (at = strstr (at, word)) != NULL; at++)
    if ((at == text || !g_ascii_islower (at[-1])) && !g_ascii_islower (at[strlen (word)]))
      return TRUE;

  return FALSE;
}

TactusTier
tactus_port_find_tier (const char *chart_name, const char *file_name)
{
  g_autofree char *names = join_names (chart_name, file_name);

  for (guint i = 0; i < G_N_ELEMENTS (tier_words); i++)
    if (has_word (names, tier_words[i].word))
      return tier_words[i].tier;

  return TACTUS_TIER_NM;
}

gboolean
tactus_port_is_key (const char *key)
{
  g_autofree char *made = key != NULL ? tactus_port_make_key (key) : NULL;

  return made != NULL && g_str_equal (made, key);
}

char *
tactus_port_make_key (const char *title)
{
  char key[TACTUS_MAX_KEY_LENGTH + 1] = "";
  gsize length = 0;

  for (const char *at = title; *at != '\0' && length < TACTUS_MAX_KEY_LENGTH; at++)
    if (g_ascii_isalnum (*at))
      key[length++] = g_ascii_tolower (*at);

  return g_strdup (length > 0 ? key : FALLBACK_KEY);
}

char *
tactus_song_dup_key (const TactusSong *song)
{
  g_autofree char *said = tactus_song_file_dup_text (song, "key");

  if (tactus_port_is_key (said))
    return g_steal_pointer (&said);

  for (guint i = 0; i < song->charts->len; i++)
    {
      g_autofree char *key = tactus_port_dup_file_key (tactus_song_get_chart (song, i)->file_name);

      if (key != NULL && !g_str_equal (key, FALLBACK_KEY))
        return g_steal_pointer (&key);
    }

  return tactus_port_make_key (tactus_song_get_title (song, 0));
}

gboolean
tactus_song_key_follows_title (const TactusSong *song)
{
  g_autofree char *said = tactus_song_file_dup_text (song, "key");
  g_autofree char *made = tactus_port_make_key (tactus_song_get_title (song, 0));
  g_autofree char *named = tactus_port_dup_file_key (tactus_song_get_chart (song, 0)->file_name);

  return g_strcmp0 (said, made) == 0 && g_strcmp0 (named, FALLBACK_KEY) == 0;
}

char *
tactus_port_name_file (const TactusMode *mode, const char *key, TactusTier tier)
{
  return g_strdup_printf ("%s1p-%s%s.bmson", mode->file_prefix, key,
                          tactus_tiers[tier].file_suffix);
}

char *
tactus_port_dup_file_key (const char *file_name)
{
  g_autofree char *name = g_ascii_strdown (file_name != NULL ? file_name : "", -1);
  const char *mark = strstr (name, "1p-");
  g_autofree char *key = mark != NULL ? g_strndup (mark + 3, strcspn (mark + 3, "-.")) : NULL;

  for (guint i = 0; tactus_port_is_key (key) && i < TACTUS_N_MODES * TACTUS_N_TIERS; i++)
    {
      g_autofree char *port_name =
          tactus_port_name_file (&tactus_modes[i / TACTUS_N_TIERS], key, i % TACTUS_N_TIERS);

      if (g_str_equal (port_name, name))
        return g_steal_pointer (&key);
    }

  return NULL;
}

char *
tactus_song_name_chart_file (const TactusSong *song, guint chart)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);
  g_autofree char *key = tactus_song_dup_key (song);

  return mode != NULL ? tactus_port_name_file (mode, key, tactus_song_get_tier (song, chart))
                      : NULL;
}
