/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-garbling.h"

#include <glib/gi18n.h>

const TactusEncoding tactus_encodings[TACTUS_N_ENCODINGS] = {
  { NULL, N_ ("Japanese or UTF-8") },   { "CP949", N_ ("Korean") },
  { "GBK", N_ ("Simplified Chinese") }, { "CP950", N_ ("Traditional Chinese") },
  { "CP1252", N_ ("Western") },         { "UTF-8", N_ ("UTF-8") },
};

gboolean
tactus_text_looks_garbled (const char *text)
{
  gsize n_odd = 0, n_kana = 0, n_others = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      /* Half-width katakana, or a byte that did not decode. */
      if ((c >= 0xff61 && c <= 0xff9f) || g_unichar_type (c) == G_UNICODE_PRIVATE_USE)
        n_odd++;
      else if (c >= 0x3041 && c <= 0x30ff)
        n_kana++;
      else if (c >= 0x80)
        n_others++;
    }

  return n_odd > 4 * n_kana && 2 * n_odd >= n_others;
}

GPtrArray *
tactus_text_list_fitting_encodings (GBytes *bytes)
{
  static const char *const names[] = { "CP949", "GBK" };
  GPtrArray *fitting = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text =
          g_convert (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), "UTF-8",
                     names[i], NULL, NULL, NULL);

      if (text != NULL)
        g_ptr_array_add (fitting, (char *) names[i]);
    }

  return fitting;
}
