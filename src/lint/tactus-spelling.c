/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-spelling.h"

#include <string.h>

#define LONG_WORD 9
#define MAX_SLIPS 2

/* What is left to compare of both words, and the slips that it took to get there. */
typedef struct
{
  const char *a;
  const char *b;
  guint n_slips;
} Rest;

static gboolean
is_same (char a, char b)
{
  return a != '\0' && g_ascii_toupper (a) == g_ascii_toupper (b);
}

guint
tactus_spelling_count_slips (const char *written, const char *known)
{
  guint limit = strlen (known) >= LONG_WORD ? MAX_SLIPS : 1;
  Rest stack[4 * MAX_SLIPS] = { { written, known, 0 } };
  gsize fewest = G_MAXSIZE;

  for (guint n_left = 1; n_left > 0;)
    {
      Rest rest = stack[--n_left];
      const char *a = rest.a;
      const char *b = rest.b;

      while (is_same (*a, *b))
        {
          a++;
          b++;
        }

      if (*a == '\0' || *b == '\0')
        fewest = MIN (fewest, rest.n_slips + strlen (a) + strlen (b));
      else if (rest.n_slips < limit)
        {
          stack[n_left++] = (Rest){ a + 1, b + 1, rest.n_slips + 1 };
          stack[n_left++] = (Rest){ a + 1, b, rest.n_slips + 1 };
          stack[n_left++] = (Rest){ a, b + 1, rest.n_slips + 1 };
          if (is_same (a[0], b[1]) && is_same (a[1], b[0]))
            stack[n_left++] = (Rest){ a + 2, b + 2, rest.n_slips + 1 };
        }
    }

  return fewest <= limit ? (guint) fewest : G_MAXUINT;
}
