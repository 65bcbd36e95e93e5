/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/bms/tactus-bms-private.h"
#include "model/tactus-number.h"

static const struct
{
  const char *header;
  const char *member;
} text_headers[] = {
  { "TITLE", "title" },
  { "SUBTITLE", "subtitle" },
  { "ARTIST", "artist" },
  { "GENLE", "genre" },
  { "GENRE", "genre" },
  { "STAGEFILE", "eyecatch_image" },
  { "BANNER", "banner_image" },
  { "BACKBMP", "back_image" },
  { "PREVIEW", "preview_music" },
  { "RANK", "x_bms_rank" },
  { "DEFEXRANK", "x_bms_defexrank" },
  { "TOTAL", "x_bms_total" },
  { "PLAYER", "x_bms_player" },
  { "DIFFICULTY", "x_bms_difficulty" },
  { "LNMODE", "x_bms_lnmode" },
};

/* A word must not be part of a longer one: “extra” is not “ex”. */
#define WORD(words) "(?<![a-z])(" words ")(?![a-z])"
#define MARK(letter) "|\\[" letter "\\]|_[0-9]*" letter "(?![a-z])"

/* The first hit wins. */
static const struct
{
  TactusTier tier;
  const char *pattern;
} tier_words[] = {
  { TACTUS_TIER_EX, WORD ("insane|leggendaria|black|ex") MARK ("x") },
  { TACTUS_TIER_SHD, WORD ("another|shd") MARK ("a") },
  { TACTUS_TIER_HD, WORD ("hyper|hard|hd") MARK ("h") },
};

TactusTier
tactus_bms_find_tier (const TactusBmsFile *file, const char *file_name)
{
  g_autofree char *name = g_utf8_make_valid (file_name, -1);
  const char *texts[] = { name, tactus_bms_file_get_header (file, "SUBTITLE"),
                          tactus_bms_file_get_header (file, "TITLE") };
  double difficulty = 0;

  if (tactus_number_parse (tactus_bms_file_get_header (file, "DIFFICULTY"), &difficulty)
      && difficulty >= 1 && difficulty <= 5)
    return difficulty < 3 ? TACTUS_TIER_NM : TACTUS_TIER_HD + (int) difficulty - 3;

  for (guint t = 0; t < G_N_ELEMENTS (texts); t++)
    for (guint i = 0; texts[t] != NULL && i < G_N_ELEMENTS (tier_words); i++)
      if (g_regex_match_simple (tier_words[i].pattern, texts[t], G_REGEX_CASELESS, 0))
        return tier_words[i].tier;

  return TACTUS_TIER_NM;
}

static const char *
take_header (TactusBmsFile *file, const char *name)
{
  const char *value = tactus_bms_file_get_header (file, name);

  g_hash_table_remove (file->headers, name);

  return value;
}

void
tactus_bms_move_headers (TactusBmsFile *file, TactusKeysBuilder *builder)
{
  double level;

  for (guint i = 0; i < G_N_ELEMENTS (text_headers); i++)
    tactus_keys_builder_set_text (builder, text_headers[i].member,
                                  take_header (file, text_headers[i].header));

  tactus_keys_builder_set_credit (builder, take_header (file, "SUBARTIST"));

  if (tactus_number_parse (tactus_bms_file_get_header (file, "PLAYLEVEL"), &level))
    {
      tactus_keys_builder_set_level (builder, level);
      take_header (file, "PLAYLEVEL");
    }

  /* These have shaped the timing and the notes. */
  take_header (file, "BASE");
  take_header (file, "BPM");
  take_header (file, "LNTYPE");
}
