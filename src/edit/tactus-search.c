/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-search.h"

#include <string.h>

/* What a word of the query earns, by how it is found. */
enum
{
  SCORE_NONE = 0,
  SCORE_SCATTERED = 100,
  SCORE_GROUP = 200,
  SCORE_INSIDE = 300,
  SCORE_INITIALS = 400,
  SCORE_PREFIX = 500,
  SCORE_WORD = 600,
};

#define MAX_LENGTH_PENALTY 40
#define RECENT_BONUS 90

/* In lower case and without accents, with a space before and after each word. */
static char *
fold (const char *text, gssize length)
{
  g_autofree char *lower = g_utf8_casefold (text, length);
  g_autofree char *plain = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (" ");

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (folded, g_utf8_get_char (at));
    else if (!g_unichar_ismark (g_utf8_get_char (at)) && folded->str[folded->len - 1] != ' ')
      g_string_append_c (folded, ' ');

  if (folded->str[folded->len - 1] != ' ')
    g_string_append_c (folded, ' ');

  return g_string_free (folded, FALSE);
}

/* Whether @word is the beginnings of words of @text run together, as "goto" or "sa". @text starts
 * at a space. */
static gboolean
is_initials (const char *word, const char *text)
{
  for (; text != NULL; text = strchr (text + 1, ' '))
    for (gsize n = 1; word[n - 1] != '\0' && text[n] == word[n - 1]; n++)
      if (word[n] == '\0' || is_initials (word + n, strchr (text + n, ' ')))
        return TRUE;

  return FALSE;
}

static gboolean
is_scattered (const char *word, const char *text)
{
  text = strstr (text, (char[]){ ' ', *word, '\0' });

  for (; text != NULL && *word != '\0'; word = g_utf8_next_char (word))
    text = g_utf8_strchr (g_utf8_next_char (text), -1, g_utf8_get_char (word));

  return text != NULL;
}

/* Whether the two differ only in their spaces. */
static gboolean
is_run_together (const char *word, const char *text)
{
  for (; *text != '\0'; text++)
    if (*text == *word)
      word++;
    else if (*text != ' ')
      return FALSE;

  return *word == '\0';
}

/* Japanese and Chinese have no spaces, so a word may begin anywhere. */
static int
score_inside (const char *word)
{
  return g_unichar_iswide (g_utf8_get_char (word)) ? SCORE_PREFIX : SCORE_INSIDE;
}

/* @word is folded. */
static int
score_word (const char *word, const char *text)
{
  g_autofree char *prefix = g_strchomp (g_strdup (word));
  g_autoptr (GString) letters = g_string_new (word);

  g_string_replace (letters, " ", "", 0);

  return letters->len == 0                     ? SCORE_NONE
         : strstr (text, word) != NULL         ? SCORE_WORD
         : strstr (text, prefix) != NULL       ? SCORE_PREFIX
         : is_initials (letters->str, text)    ? SCORE_INITIALS
         : strstr (text, letters->str) != NULL ? score_inside (letters->str)
         : is_scattered (letters->str, text)   ? SCORE_SCATTERED
                                               : SCORE_NONE;
}

static const char *
skip_spaces (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

static const char *
skip_word (const char *text)
{
  while (*text != '\0' && !g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

static gboolean
match_item (const TactusSearchItem *item, const char *query, TactusSearchMatch *match)
{
  g_autofree char *title = fold (item->title, -1);
  g_autofree char *name = fold (item->name, -1);
  g_autofree char *group = fold (item->group, -1);

  for (const char *at = query; *at != '\0'; at = skip_spaces (skip_word (at)))
    {
      g_autofree char *word = fold (at, skip_word (at) - at);
      int in_title = score_word (word, title);
      int in_name = is_run_together (word, name) ? SCORE_WORD : score_word (word, name);
      int score = MAX (in_title, in_name);

      /* A word that only resembles the title is more likely the start of the text. */
      if (item->takes_text && at != query && score < SCORE_INITIALS)
        {
          match->text = at;
          break;
        }

      if (score < SCORE_GROUP && score_word (word, group) >= SCORE_PREFIX)
        score = SCORE_GROUP;
      if (score == SCORE_NONE)
        return FALSE;

      match->score += score;
    }

  if (*query != '\0')
    match->score -= (int) MIN (g_utf8_strlen (title, -1), MAX_LENGTH_PENALTY);

  return TRUE;
}

static int
get_recent_bonus (const char *name, const char *const *recent)
{
  for (int i = 0; recent != NULL && recent[i] != NULL && i < RECENT_BONUS; i++)
    if (g_str_equal (recent[i], name))
      return RECENT_BONUS - i;

  return 0;
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  return ((const TactusSearchMatch *) b)->score - ((const TactusSearchMatch *) a)->score;
}

GArray *
tactus_search (const TactusSearchItem *items,
               guint n_items,
               const char *query,
               const char *const *recent)
{
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (TactusSearchMatch));

  for (guint i = 0; i < n_items; i++)
    {
      TactusSearchMatch match = { i, NULL, get_recent_bonus (items[i].name, recent) };

      if (match_item (&items[i], skip_spaces (query), &match))
        g_array_append_val (matches, match);
    }

  g_array_sort (matches, compare_matches);

  return matches;
}
