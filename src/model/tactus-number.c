/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-number.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

static gboolean
scan (const char **text, gboolean allow_comma, double *value)
{
  const char *start = *text + strspn (*text, " \t");
  const char *end = start + (*start == '+' || *start == '-');
  gsize n_digits = strspn (end, DIGITS);
  g_autofree char *copy = NULL;

  end += n_digits;
  if (*end == '.' || (allow_comma && *end == ',' && g_ascii_isdigit (end[1])))
    {
      gsize n_decimals = strspn (end + 1, DIGITS);

      n_digits += n_decimals;
      end += 1 + n_decimals;
    }

  if (n_digits == 0)
    return FALSE;

  /* Most numbers in a chart are short and whole. */
  if (n_digits <= DBL_DIG && (gsize) (end - start) == n_digits && g_ascii_tolower (*end) != 'e')
    {
      for (*value = 0, *text = start; *text < end; (*text)++)
        *value = *value * 10 + (**text - '0');
      return TRUE;
    }

  if (g_ascii_tolower (*end) == 'e')
    {
      const char *exponent = end + 1 + (end[1] == '+' || end[1] == '-');

      if (g_ascii_isdigit (*exponent))
        end = exponent + strspn (exponent, DIGITS);
    }

  copy = g_strndup (start, end - start);
  *value = g_ascii_strtod (g_strdelimit (copy, ",", '.'), NULL);
  *text = end;

  return isfinite (*value);
}

gboolean
tactus_number_scan (const char **text, double *value)
{
  return scan (text, FALSE, value);
}

gboolean
tactus_number_scan_next (const char **text, double *value)
{
  while (*text != NULL && **text != '\0')
    {
      const char *start = *text;

      if (tactus_number_scan (text, value))
        return TRUE;
      if (*text == start)
        *text += MAX (strspn (start, " \t"), 1);
    }

  return FALSE;
}

guint
tactus_numbers_pick_out (const char *text, double *numbers, guint most)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  const char *rest = plain;
  guint n_found = 0;
  double number;

  while (n_found < most && tactus_number_scan_next (&rest, &number))
    numbers[n_found++] = number;

  return n_found;
}

gboolean
tactus_number_parse (const char *text, double *value)
{
  return text != NULL && scan (&text, TRUE, value);
}

gboolean
tactus_number_parse_whole (const char *text, double *value)
{
  return scan (&text, TRUE, value) && text[strspn (text, " \t")] == '\0';
}

char *
tactus_number_to_string (double value)
{
  char text[400];
  gsize length = strlen (g_ascii_formatd (text, sizeof text, "%.9f", value));

  while (text[length - 1] == '0')
    length--;
  if (text[length - 1] == '.')
    length--;
  text[length] = '\0';

  return g_strdup (g_str_equal (text, "-0") ? "0" : text);
}

int
tactus_number_compare (gconstpointer a, gconstpointer b)
{
  double left = *(const double *) a;
  double right = *(const double *) b;

  return (left > right) - (left < right);
}

double
tactus_numbers_find_median (GArray *numbers)
{
  g_array_sort (numbers, tactus_number_compare);

  return (g_array_index (numbers, double, (numbers->len - 1) / 2)
          + g_array_index (numbers, double, numbers->len / 2))
         / 2;
}

double
tactus_number_shorten_f32 (double value)
{
  for (int n_digits = 1; fabs (value) <= FLT_MAX && n_digits <= FLT_DECIMAL_DIG; n_digits++)
    {
      char format[16];
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      double decimal;

      g_snprintf (format, sizeof format, "%%.%dg", n_digits);
      decimal = g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, (float) value), NULL);
      if (fabs (decimal) <= FLT_MAX && (float) decimal == (float) value)
        return decimal;
    }

  return value;
}
