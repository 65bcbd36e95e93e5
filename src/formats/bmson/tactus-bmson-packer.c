/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bmson/tactus-bmson-packer.h"

#include <string.h>

#define MAX_DIGITS 15

/* No shorter text can be too heavy. */
#define LIGHT_BYTES 4000000

/* Enough for every velocity with every pan. Notes that are all unlike gain nothing from more. */
#define MAX_PATTERNS 200000

/* The members whose values a pattern leaves open. All but the first are numbers. */
static const char *const open_names[] = { "c", "l", "x", "y" };

#define N_OPEN G_N_ELEMENTS (open_names)

/* What notes have in common whose texts differ only in the open values. */
typedef struct
{
  gsize n_members;

  gsize saved_weight;      /* by each note but the first */
  guint open;              /* a bit for each open member that it has */
  JsonNode *note;          /* the first, which the others share */
  JsonNode *nodes[N_OPEN]; /* its open members */
} Pattern;

typedef struct
{
  double values[N_OPEN];
  Pattern *pattern;
  JsonNode *node;
  guint ordinal; /* how many objects and null elements have ended when this one has */
  guint8 is_first;
  guint8 is_note;
} Packed;

/* Packed nodes stay in their arrays, and their pattern's note is filled in on demand. */
struct _TactusBmsonPacker
{
  GHashTable *patterns; /* a text without its open values to its Pattern */
  GString *key;         /* that text for the note being read */
  GArray *records;      /* Packed, in the order of the text */
  GPtrArray *arrays;    /* which keep those nodes alive, even under a name that comes twice */
  GHashTable *runs;     /* the first JsonNode of each run of packed ones to its record */
  guint next;           /* the record after the one last found */
  guint n_parsed;       /* the records that have their node */
  guint n_ended;
  gsize saved_members;
  gsize saved_weight;
  gsize weight; /* of the document as it was parsed */
};

/* These rely on the scan: the text is valid JSON, so a closing brace is always still to come. */
static const char *
skip_space (const char *at)
{
  while (*at <= ' ' && *at > '\0')
    at++;

  return at;
}

static const char *
skip_string (const char *at)
{
  for (at++; *at != '"'; at++)
    at += *at == '\\';

  return at + 1;
}

static int
count_nesting (char c)
{
  return (c == '{' || c == '[') - (c == '}' || c == ']');
}

/* To the comma or brace that ends a member. */
static const char *
skip_value (const char *at)
{
  for (int depth = 0; depth > 0 || (*at != ',' && *at != '}');)
    {
      depth += count_nesting (*at);
      at = *at == '"' ? skip_string (at) : at + 1;
    }

  return at;
}

/* Returns the number's end, or NULL if it is negative or long. */
static const char *
take_number (const char *start, double *value)
{
  const char *at = start;
  char *end;

  for (*value = 0; *at >= '0' && *at <= '9'; at++)
    *value = *value * 10 + (*at - '0');

  if (at == start || at - start > MAX_DIGITS)
    return NULL;
  if (*at != '.' && *at != 'e' && *at != 'E')
    return at;

  *value = g_ascii_strtod (start, &end);
  return end;
}

/* The index of the quoted name at @at among the open ones, or -1. */
static int
find_open_name (const char *at)
{
  for (guint i = 0; i < N_OPEN; i++)
    if (at[1] == open_names[i][0] && at[2] == '"')
      return (int) i;

  return -1;
}

/* Returns the end of the value, or @at if it has another type, or NULL if it cannot be packed. */
static const char *
take_open_value (const char *at, int index, double *value)
{
  if (index > 0)
    return *at == '-' || g_ascii_isdigit (*at) ? take_number (at, value) : at;

  *value = *at == 't';
  return *at == 't' || *at == 'f' ? skip_value (at) : at;
}

/* From an opening brace to the closing one, or NULL. Fills in the key, the values and @open. */
static const char *
take_note (TactusBmsonPacker *self, const char *at, Packed *packed, guint *open)
{
  const char *uncopied = at;
  guint seen = 0;

  g_string_truncate (self->key, 0);
  for (; *at != '}'; at = skip_value (at))
    {
      const char *name = skip_space (at + 1);
      const char *value;
      int index;

      /* An escape could spell an open name. */
      if (*name != '"' || name[1] == '\\')
        return NULL;

      at = value = skip_space (skip_space (skip_string (name)) + 1);
      if ((index = find_open_name (name)) < 0)
        continue;
      if ((seen & 1U << index) != 0
          || (at = take_open_value (value, index, &packed->values[index])) == NULL)
        return NULL;

      seen |= 1U << index;
      if (at == value)
        continue;

      *open |= 1U << index;
      g_string_append_len (self->key, uncopied, value - uncopied);
      uncopied = at;
    }

  g_string_append_len (self->key, uncopied, at - uncopied);
  return at;
}

static Pattern *
add_pattern (TactusBmsonPacker *self, const char *text, gsize length, guint open)
{
  TactusJsonScan scan;
  Pattern *pattern;

  if (g_hash_table_size (self->patterns) == MAX_PATTERNS
      || !tactus_json_scan (&scan, text, length, NULL))
    return NULL;

  pattern = g_new (Pattern, 1);
  *pattern =
      (Pattern){ .n_members = scan.n_members, .saved_weight = scan.weight - 1, .open = open };

  g_hash_table_insert (self->patterns, g_strdup (self->key->str), pattern);

  return pattern;
}

/* Fills in @packed for the object that begins at @start and returns its closing brace, or NULL. */
static const char *
pack_note (TactusBmsonPacker *self, const char *start, Packed *packed)
{
  guint open = 0;
  const char *closer = take_note (self, start, packed, &open);

  if (closer == NULL)
    return NULL;

  packed->pattern = g_hash_table_lookup (self->patterns, self->key->str);
  packed->is_first = packed->pattern == NULL;
  if (packed->is_first)
    packed->pattern = add_pattern (self, start, closer + 1 - start, open);
  else
    {
      self->saved_members += packed->pattern->n_members;
      self->saved_weight += packed->pattern->saved_weight;
    }

  return packed->pattern != NULL ? closer : NULL;
}

/* The text with null for each element at a note's depth whose pattern has come before. */
static GString *
pack_text (TactusBmsonPacker *self, const char *text, const char *end)
{
  GString *rest = g_string_new (NULL);
  const char *uncopied = text;
  const char *closer = NULL;
  gboolean is_element = FALSE;
  Packed packed = { 0 };
  int depth = 0;

  for (const char *at = text; at < end; at = *at == '"' ? skip_string (at) : at + 1)
    {
      if (*at <= ' ')
        continue;

      if (*at == '{' && is_element && depth == TACTUS_BMSON_NOTE_DEPTH - 1
          && (closer = pack_note (self, at, &packed)) != NULL && !packed.is_first)
        {
          g_string_append (g_string_append_len (rest, uncopied, at - uncopied), "null");
          uncopied = closer + 1;
          at = closer;
        }
      else
        depth += count_nesting (*at);

      packed.ordinal += *at == '}' || (*at == 'n' && is_element);
      is_element = *at == '[' || *at == ',';
      if (at == closer)
        g_array_append_val (self->records, packed);
    }

  return g_string_append_len (rest, uncopied, end - uncopied);
}

static void
object_end_cb (JsonParser *parser, JsonObject *object, TactusBmsonPacker *self)
{
  self->n_ended++;
}

static void
array_element_cb (JsonParser *parser, JsonArray *array, int index, TactusBmsonPacker *self)
{
  guint next = self->n_parsed;
  JsonNode *node = json_array_get_element (array, index);
  Packed *packed = next < self->records->len ? &g_array_index (self->records, Packed, next) : NULL;

  self->n_ended += JSON_NODE_HOLDS_NULL (node);
  if (packed == NULL || packed->ordinal != self->n_ended)
    return;

  if (packed->is_first)
    {
      packed->pattern->note = json_node_copy (node);
      for (guint i = 0; i < N_OPEN; i++)
        packed->pattern->nodes[i] =
            json_object_get_member (json_node_get_object (node), open_names[i]);
    }

  packed->node = node;
  self->n_parsed++;
  if (index == 0 || next == 0 || packed[-1].node != json_array_get_element (array, index - 1))
    {
      g_hash_table_insert (self->runs, node, packed);
      g_ptr_array_add (self->arrays, json_array_ref (array));
    }
}

/* An array's elements must be asked for in order, which spares a large table of all the nodes. */
static Packed *
find_record (TactusBmsonPacker *self, JsonNode *node)
{
  Packed *records = (Packed *) self->records->data;
  Packed *packed = self->next < self->n_parsed && records[self->next].node == node
                       ? &records[self->next]
                       : g_hash_table_lookup (self->runs, node);

  if (packed != NULL)
    self->next = packed - records + 1;

  return packed;
}

static void
fill_in (JsonNode *node, const Packed *packed, guint index)
{
  if (index == 0)
    json_node_set_boolean (node, packed->values[index] != 0);
  else
    json_node_set_double (node, packed->values[index]);
}

static void
share_member_cb (JsonObject *from, const char *name, JsonNode *node, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (node));
}

static JsonObject *
unpack (const Packed *packed)
{
  JsonObject *object = json_object_new ();

  json_object_foreach_member (json_node_get_object (packed->pattern->note), share_member_cb,
                              object);
  for (guint i = 0; i < N_OPEN; i++)
    if ((packed->pattern->open & 1U << i) != 0)
      {
        JsonNode *node = json_node_new (JSON_NODE_VALUE);

        fill_in (node, packed, i);
        json_object_set_member (object, open_names[i], node);
      }

  return object;
}

static void
pattern_free (gpointer data)
{
  Pattern *pattern = data;

  g_clear_pointer (&pattern->note, json_node_unref);
  g_free (pattern);
}

TactusBmsonPacker *
tactus_bmson_packer_new (void)
{
  TactusBmsonPacker *self = g_new0 (TactusBmsonPacker, 1);

  self->patterns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, pattern_free);
  self->key = g_string_new (NULL);
  self->arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) json_array_unref);
  self->runs = g_hash_table_new (NULL, NULL);

  self->records = g_array_new (FALSE, FALSE, sizeof (Packed));

  return self;
}

JsonNode *
tactus_bmson_packer_parse (TactusBmsonPacker *self, TactusJsonScan *scan, GError **error)
{
  g_autoptr (GString) text = pack_text (self, scan->text, scan->text + scan->length);
  g_autoptr (JsonParser) parser = json_parser_new ();
  TactusJsonScan rest = { text->str, text->len, scan->n_members - self->saved_members,
                          scan->weight - self->saved_weight };
  JsonNode *root;

  self->weight = rest.weight;

  g_signal_connect (parser, "object-end", G_CALLBACK (object_end_cb), self);
  g_signal_connect (parser, "array-element", G_CALLBACK (array_element_cb), self);
  root = tactus_json_parse_with (&rest, parser, error);
  scan->has_duplicates = rest.has_duplicates;

  return root;
}

void
tactus_bmson_packer_free (TactusBmsonPacker *self)
{
  g_ptr_array_unref (self->arrays);
  g_array_unref (self->records);
  g_hash_table_unref (self->runs);
  g_string_free (self->key, TRUE);
  g_hash_table_unref (self->patterns);
  g_free (self);
}

static void
mark_note_cb (JsonArray *notes, guint index, JsonNode *node, gpointer self)
{
  Packed *packed = find_record (self, node);

  if (packed != NULL)
    packed->is_note = TRUE;
}

static void
mark_channel_cb (JsonArray *channels, guint index, JsonNode *node, gpointer self)
{
  JsonObject *channel = tactus_json_get_object (node);
  JsonArray *notes =
      channel != NULL ? tactus_json_get_array (json_object_get_member (channel, "notes")) : NULL;

  if (notes != NULL)
    json_array_foreach_element (notes, mark_note_cb, self);
}

static void
restore (const Packed *packed)
{
  if (packed->is_note)
    return;

  if (!packed->is_first)
    json_node_init (packed->node, JSON_NODE_OBJECT);
  json_node_take_object (packed->node, unpack (packed));
}

gboolean
tactus_bmson_packer_restore_others (TactusBmsonPacker *self, JsonArray *channels, GError **error)
{
  gsize weight = self->weight;

  if (channels != NULL)
    json_array_foreach_element (channels, mark_channel_cb, self);

  for (guint i = 0; i < self->records->len; i++)
    {
      const Packed *packed = &g_array_index (self->records, Packed, i);

      weight += packed->is_note || packed->is_first ? 0 : packed->pattern->saved_weight;
    }
  if (!tactus_json_check_weight (weight, error))
    return FALSE;

  for (guint i = 0; i < self->n_parsed; i++)
    restore (&g_array_index (self->records, Packed, i));

  return TRUE;
}

gboolean
tactus_bmson_check_weight (const GString *text, GError **error)
{
  g_autoptr (TactusBmsonPacker) packer = NULL;
  TactusJsonScan scan;

  if (text->len <= LIGHT_BYTES || !tactus_json_scan (&scan, text->str, text->len, NULL)
      || tactus_json_check_weight (scan.weight, NULL))
    return TRUE;

  packer = tactus_bmson_packer_new ();
  g_string_free (pack_text (packer, text->str, text->str + text->len), TRUE);

  return tactus_json_check_weight (scan.weight - packer->saved_weight, error);
}

JsonNode *
tactus_bmson_packer_get_note (TactusBmsonPacker *self, JsonArray *notes, guint index)
{
  JsonNode *node = json_array_get_element (notes, index);
  const Packed *packed = find_record (self, node);

  for (guint i = 0; packed != NULL && i < N_OPEN; i++)
    if ((packed->pattern->open & 1U << i) != 0)
      fill_in (packed->pattern->nodes[i], packed, i);

  return packed != NULL ? packed->pattern->note : node;
}
