/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-spelling.h"

#include <string.h>

#define LONG_WORD 9

static gboolean
is_same (char a, char b)
{
  return a != '\0' && g_ascii_toupper (a) == g_ascii_toupper (b);
}

static gboolean
is_within (const char *a, const char *b, guint n_slips)
{
  while (is_same (*a, *b))
    {
      a++;
      b++;
    }

  if (*a == '\0' || *b == '\0')
    return strlen (a) + strlen (b) <= n_slips;

  return n_slips > 0
         && (is_within (a + 1, b + 1, n_slips - 1) || is_within (a + 1, b, n_slips - 1)
             || is_within (a, b + 1, n_slips - 1)
             || (is_same (a[0], b[1]) && is_same (a[1], b[0])
                 && is_within (a + 2, b + 2, n_slips - 1)));
}

guint
tactus_spelling_count_slips (const char *written, const char *known)
{
  guint limit = strlen (known) >= LONG_WORD ? 2 : 1;

  for (guint n_slips = 0; n_slips <= limit; n_slips++)
    if (is_within (written, known, n_slips))
      return n_slips;

  return G_MAXUINT;
}
