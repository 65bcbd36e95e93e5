/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-spelling.h"

#include <string.h>

#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"

/* Tools disagree on which character some bytes of Shift JIS stand for. */
static const char *const twins[][2] = {
  { "\u301c", "\uff5e" },
  { "\u2212", "\uff0d" },
  { "\u2014", "\u2015" },
  { "\u2016", "\u2225" },
};

/* Archives made on a Mac spell accents and kana in decomposed form. */
char *
tactus_sound_name_fold (const char *name)
{
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (name) || !g_utf8_validate (name, -1, NULL))
    return g_ascii_strdown (name, -1);

  folded = g_utf8_casefold (name, -1);
  for (guint i = 0; i < G_N_ELEMENTS (twins); i++)
    for (char *twin = folded; (twin = strstr (twin, twins[i][0])) != NULL;)
      memcpy (twin, twins[i][1], strlen (twins[i][0]));

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

char *
tactus_sound_name_dup_stem (const char *name)
{
  return tactus_has_audio_extension (name) ? tactus_name_dup_without_extension (name)
                                           : g_strdup (name);
}

char *
tactus_sound_name_fold_stem (const char *name)
{
  g_autofree char *stem = g_strdelimit (tactus_sound_name_dup_stem (name), "\\", '/');

  return tactus_sound_name_fold (stem);
}
