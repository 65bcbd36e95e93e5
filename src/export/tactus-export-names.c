/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include "formats/tactus-text.h"
#include "model/tactus-file-name.h"

/* At four bytes a character, this leaves room for a number and an extension in 255. */
#define USUAL_LENGTH 56
#define LONGEST_EXTENSION 6

static gboolean
is_allowed (gunichar c, const TactusNameRules *rules)
{
  char character[8] = { 0 };

  if (c < 0x80)
    return g_ascii_isprint ((char) c) && strchr ("<>:\"/\\|?*", (int) c) == NULL
           && (rules->forbidden == NULL || strchr (rules->forbidden, (int) c) == NULL);

  g_unichar_to_utf8 (c, character);

  return !rules->ascii_only && g_unichar_isgraph (c) && g_unichar_type (c) != G_UNICODE_PRIVATE_USE
         && g_unichar_type (c) != G_UNICODE_LINE_SEPARATOR
         && g_unichar_type (c) != G_UNICODE_PARAGRAPH_SEPARATOR
         && (rules->encoding == NULL || tactus_text_fits_encoding (character, rules->encoding));
}

/* Windows takes these for devices, whatever follows the first dot. */
static gboolean
is_reserved (const char *stem)
{
  g_autofree char *word = g_strchomp (g_ascii_strdown (stem, (gssize) strcspn (stem, ".")));

  return g_strv_contains ((const char *const[]){ "con", "prn", "aux", "nul", NULL }, word)
         || (strlen (word) == 4 && g_ascii_isdigit (word[3])
             && (g_str_has_prefix (word, "com") || g_str_has_prefix (word, "lpt")));
}

char *
tactus_name_make_safe (const char *text, const TactusNameRules *rules)
{
  static const TactusNameRules no_rules = { 0 };
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text != NULL ? text : "", -1));
  GString *safe = g_string_new (NULL);
  guint room;

  rules = rules != NULL ? rules : &no_rules;
  room = rules->max_length != 0 ? rules->max_length : USUAL_LENGTH;
  for (const char *c = valid; *c != '\0' && room > 0; c = g_utf8_next_char (c), room--)
    g_string_append_unichar (safe,
                             is_allowed (g_utf8_get_char (c), rules) ? g_utf8_get_char (c) : '_');

  if (safe->len == 0 || is_reserved (safe->str))
    g_string_prepend_c (safe, '_');
  if (safe->str[0] == '.')
    safe->str[0] = '_';
  if (strchr (". ", safe->str[safe->len - 1]) != NULL)
    safe->str[safe->len - 1] = '_';

  return g_string_free (safe, FALSE);
}

char *
tactus_name_dup_stem (const char *name)
{
  const char *dot;

  name = tactus_name_get_base (name);
  dot = strrchr (name, '.');

  return dot != NULL && dot != name && strlen (dot) <= LONGEST_EXTENSION
             ? g_strndup (name, dot - name)
             : g_strdup (name);
}

char *
tactus_export_dup_one_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (const char *c = text != NULL ? text : ""; *c != '\0'; c++)
    if (!g_ascii_iscntrl (*c))
      g_string_append_c (line, *c);
    else if (c > text && !g_ascii_iscntrl (c[-1]))
      g_string_append_c (line, ' ');

  return g_strstrip (g_string_free (line, FALSE));
}

/* Games try a sound's stem with other extensions, so two sounds may not share one. */
static char *
fold (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  return tactus_sound_name_fold_stem (valid);
}

void
tactus_export_reserve_name (TactusExport *self, const char *name)
{
  g_autofree char *key = fold (name);

  if (!g_hash_table_contains (self->taken_names, key))
    g_hash_table_insert (self->taken_names, g_steal_pointer (&key), g_strdup (name));
}

/* Takes over @name, and returns NULL if it is not free. */
static const char *
take (TactusExport *self, char *name)
{
  g_autofree char *key = fold (name);

  if (g_hash_table_contains (self->taken_names, key))
    {
      g_free (name);
      return NULL;
    }

  g_hash_table_insert (self->taken_names, g_steal_pointer (&key), name);

  return name;
}

const char *
tactus_export_claim_name (TactusExport *self, const char *stem, const char *extension)
{
  g_autofree char *safe = tactus_name_make_safe (stem, &self->names);
  const char *name = take (self, g_strconcat (safe, extension, NULL));
  char mark = is_allowed ('~', &self->names) ? '~' : '_';

  /* After a few tries it jumps past the numbers that can be taken, as thousands may share a stem.
   */
  for (guint n = 2; name == NULL;
       n = n == 9 ? MAX (10, g_hash_table_size (self->taken_names)) : n + 1)
    name = take (self, g_strdup_printf ("%s%c%u%s", safe, mark, n, extension));

  return name;
}

const char *
tactus_export_claim_main_name (TactusExport *self, const char *stem, const char *extension)
{
  const char *name = NULL;

  if (self->packing == TACTUS_PACK_FILE && self->destination != NULL && self->main_names->len == 0)
    name = take (self, g_path_get_basename (self->destination));
  if (name == NULL)
    name = tactus_export_claim_name (self, stem, extension);
  g_ptr_array_add (self->main_names, (gpointer) name);

  return name;
}
