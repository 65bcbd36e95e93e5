/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-sound-group.h"

#include <string.h>

#include "model/tactus-file-name.h"

/* Each shows on a light and on a dark ground, and is far from those next to it. */
static const guint32 group_colors[] = {
  0x3584e4, 0xc061cb, 0xe5a50a, 0x2aa9bd, 0xed333b, 0x2ec27e,
  0xff7800, 0x7c7cf0, 0x8fb021, 0xe8619d, 0xb5835a,
};

#define SEPARATORS "_-. "
#define LEAST_WORD 3

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

/* In bytes, of the whole words that both begin with. */
static gsize
measure_shared_words (const char *a, const char *b)
{
  gsize length = 0;

  for (gsize i = 0; a[i] != '\0' && g_ascii_tolower (a[i]) == g_ascii_tolower (b[i]); i++)
    if (strchr (SEPARATORS, a[i]) != NULL)
      length = i + 1;

  return length;
}

char *
tactus_chart_dup_sound_prefix (const TactusChart *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint n_sharing = MAX ((2 * self->sounds->len + 2) / 3, 2);
  const char *best = "";
  gsize longest = 0;

  for (guint i = 0; i < self->sounds->len; i++)
    g_ptr_array_add (names, (char *) tactus_name_get_base (tactus_chart_get_sound_name (self, i)));
  g_ptr_array_sort (names, compare_names);

  for (guint i = 0; i + n_sharing <= names->len; i++)
    {
      gsize length = measure_shared_words (names->pdata[i], names->pdata[i + n_sharing - 1]);

      if (length > longest)
        {
          longest = length;
          best = names->pdata[i];
        }
    }

  return g_strndup (best, longest);
}

static char *
dup_first_word (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  const char *start = valid;
  const char *dot = tactus_name_get_extension (start);
  const char *end;

  while (start < dot && !g_unichar_isalpha (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);

  end = start;
  while (end < dot
         && (g_unichar_isalpha (g_utf8_get_char (end)) || g_unichar_ismark (g_utf8_get_char (end))))
    end = g_utf8_next_char (end);

  return g_utf8_casefold (start, end - start);
}

char *
tactus_sound_dup_group (const char *name, const char *prefix)
{
  const char *base = tactus_name_get_base (name);
  gsize length = strlen (prefix);

  /* From the prefix's last separator on, which may be the extension's dot. */
  g_autofree char *word = length > 0 && g_ascii_strncasecmp (base, prefix, length) == 0
                              ? dup_first_word (base + length - 1)
                              : NULL;

  /* A shorter one is a pitch or a take, not an instrument. */
  return word != NULL && strlen (word) >= LEAST_WORD ? g_steal_pointer (&word)
                                                     : dup_first_word (base);
}

guint32
tactus_sound_group_take_color (GHashTable *taken, const char *group)
{
  gpointer color = g_hash_table_lookup (taken, group);

  if (color == NULL)
    {
      color =
          GUINT_TO_POINTER (group_colors[g_hash_table_size (taken) % G_N_ELEMENTS (group_colors)]);
      g_hash_table_insert (taken, g_strdup (group), color);
    }

  return GPOINTER_TO_UINT (color);
}

GHashTable *
tactus_sound_group_colors_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

gboolean
tactus_sound_color_parse (const char *text, guint32 *color)
{
  if (text[0] != '#' || strlen (text) != 7 || strspn (text + 1, "0123456789abcdefABCDEF") != 6)
    return FALSE;

  *color = (guint32) g_ascii_strtoull (text + 1, NULL, 16);

  return TRUE;
}

guint32
tactus_chart_get_sound_color (const TactusChart *self, guint sound, guint32 group_color)
{
  const TactusField *channel = g_ptr_array_index (self->sounds, sound);
  const char *text;
  guint32 color;

  if (channel->value != NULL && g_variant_lookup (channel->value, "x_color", "&s", &text)
      && tactus_sound_color_parse (text, &color))
    return color;

  return group_color;
}

char *
tactus_chart_dup_short_sound_name (const TactusChart *self, guint sound)
{
  const char *name = tactus_chart_get_sound_name (self, sound);
  const char *end = tactus_name_get_extension (name);
  const char *word = end;

  while (word > name && strchr ("_- /\\", word[-1]) == NULL)
    word--;

  return end - word > 2 ? g_strndup (word, end - word) : g_strndup (name, end - name);
}

char *
tactus_sound_abbreviate (const char *name, guint room)
{
  const char *end = tactus_name_get_extension (name);
  const char *start = end;

  for (; room > 0 && start > name; room--)
    start = g_utf8_prev_char (start);

  /* The stump of a word says nothing, so it is dropped, or else the word shows its beginning. A
   * number is what tells a sound from its like, and stays. */
  if (start > name && strchr ("_- /", start[-1]) == NULL
      && start + strcspn (start, "_- /") + 3 < end)
    start += strcspn (start, "_- /") + 1;

  while (start > name && start < end && g_ascii_isalpha (start[-1]) && g_ascii_isalpha (*start)
         && g_ascii_isalpha (end[-1]) && strcspn (start, "_- /0123456789") >= (gsize) (end - start))
    {
      start--;
      end--;
    }

  return g_strndup (start, end - start);
}
