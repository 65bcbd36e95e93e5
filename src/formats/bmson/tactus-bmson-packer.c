/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bmson/tactus-bmson-packer.h"

#include <float.h>
#include <string.h>

/* Notes past these are left to json-glib. */
#define MAX_PATTERNS 1000
#define MAX_KEY_LENGTH 1024

typedef struct
{
  char *key;         /* a note's text without spaces, and with 0, true or "" for each value */
  JsonNode *note;    /* that text parsed, or NULL if a name comes twice in it */
  GPtrArray *leaves; /* the nodes of those values, in the order of the text */
} Pattern;

/* Packed notes in a row. In the text that json-glib gets, the run's index stands for them. */
typedef struct
{
  const char *start;
  guint n_notes;
  guint first_string;
} Run;

struct _TactusBmsonPacker
{
  GHashTable *patterns; /* by key */
  GArray *runs;
  JsonNode *strings; /* an array of all the string values of packed notes */

  /* The note that was read last. Each value adds to the key. */
  char key[MAX_KEY_LENGTH + sizeof "true"];
  const char *values[MAX_KEY_LENGTH + 1];
  guint n_values;
  const Pattern *pattern;
};

typedef struct
{
  TactusBmsonPacker *packer;
  GString *rest;
  GString *strings;
  guint n_strings;
  const char *uncopied;
  gboolean has_disguised_name; /* which might be one of those that lead to notes */
} Packing;

typedef const char *(*PackFunc) (Packing *self, const char *array);

/* These rely on the scan: the text is a valid object, so a closing brace is always still to come.
 */
static inline const char *
skip_space (const char *at)
{
  while (*at <= ' ' && *at > '\0')
    at++;

  return at;
}

static inline const char *
skip_string (const char *at)
{
  for (at++; *at != '"'; at++)
    at += *at == '\\';

  return at + 1;
}

static inline int
count_nesting (char c)
{
  return (c == '{' || c == '[') - (c == '}' || c == ']');
}

static inline gboolean
ends_value (char c)
{
  return c == ',' || c == '}' || c == ']';
}

/* To the comma or bracket after the value. */
static const char *
skip_value (const char *at)
{
  for (int depth = 0; depth > 0 || !ends_value (*at);)
    {
      depth += count_nesting (*at);
      at = *at == '"' ? skip_string (at) : at + 1;
    }

  return at;
}

/* From the bracket or comma before an item to the item, or else to the closing bracket. */
static const char *
enter_item (const char *at)
{
  return count_nesting (*at) < 0 ? at : skip_space (at + 1);
}

static const char *
get_placeholder (char first)
{
  return first == '"' ? "\"\"" : first == 't' || first == 'f' ? "true" : "0";
}

/* Like skip_value(), and fills in the key and the values. Returns NULL if the key is too long. */
static const char *
take_note (TactusBmsonPacker *self, const char *at)
{
  char *key = self->key;

  self->n_values = 0;
  for (int depth = 0; at = skip_space (at), depth > 0 || !ends_value (*at);)
    {
      const char *end = *at == '"' ? skip_string (at) : at + 1;
      gboolean is_value =
          *at == '"' ? *skip_space (end) != ':'
                     : *at == '-' || *at == 't' || *at == 'f' || (*at >= '0' && *at <= '9');

      if (key - self->key + (is_value ? 1 : end - at) > MAX_KEY_LENGTH)
        return NULL;

      depth += count_nesting (*at);
      if (is_value)
        {
          self->values[self->n_values++] = at;
          for (const char *c = get_placeholder (*at); *c != '\0'; c++)
            *key++ = *c;
          for (at = end; !ends_value (*at);)
            at++;
        }
      else
        while (at < end)
          *key++ = *at++;
    }

  *key = '\0';
  return at;
}

static void
list_leaves (JsonNode *node, GPtrArray *leaves)
{
  JsonArray *array = tactus_json_get_array (node);
  JsonObjectIter iter;
  const char *name;

  if (JSON_NODE_HOLDS_VALUE (node))
    g_ptr_array_add (leaves, node);

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    list_leaves (json_array_get_element (array, i), leaves);

  if (JSON_NODE_HOLDS_OBJECT (node))
    for (json_object_iter_init_ordered (&iter, json_node_get_object (node));
         json_object_iter_next_ordered (&iter, &name, &node);)
      list_leaves (node, leaves);
}

static JsonNode *
parse_text (TactusJsonScan *scan, const char *text, GError **error)
{
  return tactus_json_scan (scan, text, strlen (text), error) ? tactus_json_parse (scan, error)
                                                             : NULL;
}

static Pattern *
add_pattern (TactusBmsonPacker *self, const char *key)
{
  Pattern *pattern = g_new (Pattern, 1);
  TactusJsonScan scan;

  *pattern = (Pattern){ g_strdup (key), parse_text (&scan, key, NULL), g_ptr_array_new () };
  if (scan.has_duplicates)
    g_clear_pointer (&pattern->note, json_node_unref);
  if (pattern->note != NULL)
    list_leaves (pattern->note, pattern->leaves);

  g_hash_table_insert (self->patterns, pattern->key, pattern);

  return pattern;
}

static void
pattern_free (gpointer data)
{
  Pattern *pattern = data;

  g_free (pattern->key);
  g_clear_pointer (&pattern->note, json_node_unref);
  g_ptr_array_unref (pattern->leaves);
  g_free (pattern);
}

/* Whether the note that was read last has a usable one. */
static gboolean
find_pattern (TactusBmsonPacker *self)
{
  if (self->pattern == NULL || strcmp (self->pattern->key, self->key) != 0)
    self->pattern = g_hash_table_lookup (self->patterns, self->key);

  /* A bare number is always packed, or it would be taken for a run. */
  if (self->pattern == NULL
      && (g_hash_table_size (self->patterns) < MAX_PATTERNS || *self->key == '0'))
    self->pattern = add_pattern (self, self->key);

  return self->pattern != NULL && self->pattern->note != NULL;
}

static void
begin_run (Packing *self, const char *at)
{
  GArray *runs = self->packer->runs;

  g_string_append_len (self->rest, self->uncopied, at - self->uncopied);
  g_string_append_printf (self->rest, "%u", runs->len);
  g_array_append_vals (runs, &(Run){ at, 0, self->n_strings }, 1);
}

static void
set_strings_aside (Packing *self)
{
  for (guint i = 0; i < self->packer->n_values; i++)
    {
      const char *value = self->packer->values[i];

      if (*value != '"')
        continue;

      if (self->n_strings++ > 0)
        g_string_append_c (self->strings, ',');
      g_string_append_len (self->strings, value, skip_string (value) - value);
    }
}

/* Each of these goes from an opening bracket to just past the closing one. */
static const char *
pack_notes (Packing *self, const char *at)
{
  GArray *runs = self->packer->runs;
  gboolean is_in_run = FALSE;

  while (*(at = enter_item (at)) != ']')
    {
      const char *end = take_note (self->packer, at);
      gboolean is_packed = end != NULL && find_pattern (self->packer);

      if (is_packed)
        {
          if (!is_in_run)
            begin_run (self, at);
          g_array_index (runs, Run, runs->len - 1).n_notes++;
          set_strings_aside (self);
          self->uncopied = end;
        }

      is_in_run = is_packed;
      at = end != NULL ? end : skip_value (at);
    }

  return at + 1;
}

static gboolean
is_name (const char *at, const char *name)
{
  return strncmp (at + 1, name, strlen (name)) == 0 && at[1 + strlen (name)] == '"';
}

/* Gives the arrays of that @name to @pack, if that is not NULL. Sets @has_name if there is such a
 * member of any type. */
static const char *
pack_members (Packing *self, const char *at, const char *name, PackFunc pack, gboolean *has_name)
{
  while (*(at = enter_item (at)) != '}')
    {
      const char *name_end = skip_string (at);
      const char *value = skip_space (skip_space (name_end) + 1);
      gboolean is_named = is_name (at, name);

      *has_name |= is_named;
      self->has_disguised_name |= g_strstr_len (at, name_end - at, "\\u00") != NULL;
      at = is_named && *value == '[' && pack != NULL ? skip_space (pack (self, value))
                                                     : skip_value (value);
    }

  return at + 1;
}

static const char *
pack_channels (Packing *self, const char *at)
{
  while (*(at = enter_item (at)) != ']')
    at = *at == '{' ? skip_space (pack_members (self, at, "notes", pack_notes, &(gboolean){ 0 }))
                    : skip_value (at);

  return at + 1;
}

/* The channels of bmson 0.21 count only in a file that has neither of the newer members. */
static void
pack_root (Packing *self, const char *root)
{
  gboolean is_newer = FALSE;

  pack_members (self, root, "sound_channels", pack_channels, &is_newer);
  if (!is_newer)
    pack_members (self, root, "version", NULL, &is_newer);
  if (!is_newer)
    pack_members (self, root, "soundChannel", pack_channels, &is_newer);
}

TactusBmsonPacker *
tactus_bmson_packer_new (void)
{
  TactusBmsonPacker *self = g_new0 (TactusBmsonPacker, 1);

  self->patterns = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, pattern_free);
  self->runs = g_array_new (FALSE, FALSE, sizeof (Run));

  return self;
}

void
tactus_bmson_packer_free (TactusBmsonPacker *self)
{
  g_hash_table_unref (self->patterns);
  g_array_unref (self->runs);
  g_clear_pointer (&self->strings, json_node_unref);
  g_free (self);
}

JsonNode *
tactus_bmson_packer_parse (TactusBmsonPacker *self, TactusJsonScan *scan, GError **error)
{
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autoptr (GString) strings = g_string_new ("[");
  Packing packing = { self, rest, strings, .uncopied = scan->text };
  const char *start = skip_space (scan->text);
  TactusJsonScan part;
  JsonNode *root;

  if (*start == '{')
    pack_root (&packing, start);
  if (packing.has_disguised_name)
    g_array_set_size (self->runs, 0);
  if (self->runs->len == 0)
    return tactus_json_parse (scan, error);

  g_string_append_len (rest, packing.uncopied, scan->text + scan->length - packing.uncopied);
  self->strings = parse_text (&part, g_string_append_c (strings, ']')->str, error);
  root = self->strings != NULL ? parse_text (&part, rest->str, error) : NULL;
  scan->has_duplicates = part.has_duplicates;
  scan->n_values = part.n_values;

  return root;
}

static double
read_number (const char *start)
{
  const char *at = start;
  double value = 0;

  for (; *at >= '0' && *at <= '9'; at++)
    value = value * 10 + (*at - '0');

  return at - start <= DBL_DIG && ends_value (*at) ? value : g_ascii_strtod (start, NULL);
}

static JsonNode *
unpack (TactusBmsonNoteIter *self)
{
  TactusBmsonPacker *packer = self->packer;

  self->at = enter_item (take_note (packer, self->at));
  self->n_left--;
  find_pattern (packer);

  for (guint i = 0; i < packer->n_values; i++)
    {
      JsonNode *leaf = packer->pattern->leaves->pdata[i];
      const char *value = packer->values[i];

      if (*value == '"')
        json_node_set_string (leaf,
                              json_array_get_string_element (json_node_get_array (packer->strings),
                                                             self->next_string++));
      else if (*value == 't' || *value == 'f')
        json_node_set_boolean (leaf, *value == 't');
      else
        json_node_set_double (leaf, read_number (value));
    }

  return packer->pattern->note;
}

JsonNode *
tactus_bmson_note_iter_next (TactusBmsonNoteIter *self)
{
  const Run *run;
  JsonNode *node;
  double index;

  if (self->n_left > 0)
    return unpack (self);
  if (self->notes == NULL || self->next_element == json_array_get_length (self->notes))
    return NULL;

  node = json_array_get_element (self->notes, self->next_element++);
  if (self->packer->runs->len == 0 || !tactus_json_get_number (node, &index))
    return node;

  run = &g_array_index (self->packer->runs, Run, (guint) index);
  self->at = run->start;
  self->n_left = run->n_notes;
  self->next_string = run->first_string;

  return unpack (self);
}
