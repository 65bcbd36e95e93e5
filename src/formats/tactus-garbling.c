/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-garbling.h"

#include <glib/gi18n.h>

const TactusEncoding tactus_encodings[TACTUS_N_ENCODINGS] = {
  { NULL, N_ ("Japanese or UTF-8") },   { "CP949", N_ ("Korean") },
  { "GBK", N_ ("Simplified Chinese") }, { "CP950", N_ ("Traditional Chinese") },
  { "CP1252", N_ ("Western") },         { "UTF-8", N_ ("UTF-8") },
};

static gboolean
is_half_width (gunichar c)
{
  return c >= 0xff61 && c <= 0xff9f;
}

static gboolean
is_among (gunichar c, const char *letters)
{
  return g_utf8_strchr (letters, -1, c) != NULL;
}

/* CP932 keeps its rarest kanji at the end, where Korean and Chinese bytes fall. */
static gboolean
is_rare_kanji (const char *letter)
{
  g_autofree char *bytes =
      g_convert (letter, g_utf8_next_char (letter) - letter, "CP932", "UTF-8", NULL, NULL, NULL);

  return bytes != NULL && (guchar) *bytes >= 0xe0;
}

/* Whether no Japanese word in half-width katakana has @letter after @before. */
static gboolean
is_misspelt (gunichar before, const char *letter)
{
  gunichar c = g_utf8_get_char (letter);

  if (!is_half_width (before))
    return before < 0x80 && is_among (c, "ｧｨｩｪｫｬｭｮｯｰ");
  if (!is_half_width (c))
    return c >= 0x80 && is_rare_kanji (letter);
  if (is_among (c, "ﾞﾟ"))
    return !is_among (before, is_among (c, "ﾟ") ? "ﾊﾋﾌﾍﾎ･｡" : "ｳｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾊﾋﾌﾍﾎ");
  if (is_among (c, "ｬｭｮ"))
    return !is_among (before, "ｷｼﾁﾆﾋﾐﾘﾃﾌﾞﾟ");
  if (is_among (c, "ｧｨｩｪｫ"))
    return !is_among (before, "ｲｳｸｼｽﾁﾂﾃﾄﾌﾞｧｨｩｪｫ");

  return FALSE;
}

gboolean
tactus_text_looks_garbled (const char *text)
{
  gsize n_odd = 0, n_kana = 0, n_others = 0;
  gboolean is_nonsense = FALSE;
  gunichar before = ' ';

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);
      gboolean is_undecoded = c >= 0x80 && g_unichar_type (c) == G_UNICODE_PRIVATE_USE;

      is_nonsense = is_nonsense || is_undecoded || (c >= 0x80 && is_misspelt (before, text));
      before = c;

      if (is_half_width (c) || is_undecoded)
        n_odd++;
      else if (c >= 0x3041 && c <= 0x30ff)
        n_kana++;
      else if (c >= 0x80)
        n_others++;
    }

  return is_nonsense && n_odd > 4 * n_kana && 2 * n_odd >= n_others;
}

static char *
decode (GBytes *bytes, const char *encoding)
{
  return g_convert (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), "UTF-8",
                    encoding, NULL, NULL, NULL);
}

/* Korean is nearly all syllables. Of Chinese that is read as CP949, about half comes out as hanja.
 */
static gboolean
looks_korean (const char *text)
{
  gsize n_syllables = 0, n_others = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c >= 0xac00 && c <= 0xd7a3)
        n_syllables++;
      else if (c >= 0x80 && g_unichar_isalpha (c))
        n_others++;
    }

  return n_syllables >= 6 * n_others;
}

GPtrArray *
tactus_text_list_fitting_encodings (GBytes *bytes)
{
  g_autofree char *korean = decode (bytes, "CP949");
  g_autofree char *chinese = decode (bytes, "GBK");
  GPtrArray *fitting = g_ptr_array_new ();

  if (chinese != NULL)
    g_ptr_array_add (fitting, (char *) "GBK");
  if (korean != NULL)
    g_ptr_array_insert (fitting, looks_korean (korean) ? 0 : -1, (char *) "CP949");

  return fitting;
}
