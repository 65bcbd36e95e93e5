/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bmson/tactus-bmson-packer.h"

#include <string.h>

/* In the order of Packed's numbers. */
static const char *const number_names[] = { "l", "x", "y" };

#define N_NUMBERS G_N_ELEMENTS (number_names)
#define N_MEMBERS (N_NUMBERS + 1)
#define MAX_DIGITS 15

/* What packing takes from a note's weight. */
#define SAVED_WEIGHT (N_MEMBERS + TACTUS_JSON_OBJECT_WEIGHT)

/* No shorter text can be too heavy. */
#define LIGHT_BYTES 4000000

typedef struct
{
  double numbers[N_NUMBERS];
  gboolean continues;
  gboolean is_note;
  gsize ordinal; /* how many objects have ended when this one has */
} Packed;

/* Packed nodes stay in their arrays and all share one object, which is filled in on demand. */
struct _TactusBmsonPacker
{
  GArray *records;    /* Packed, in the order of the text */
  GHashTable *packed; /* JsonNode to its record */
  gsize n_ended;
  gsize weight; /* of the document as it was parsed */
  JsonObject *shared;
  JsonNode *shared_numbers[N_NUMBERS];
  JsonNode *shared_continues;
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

static const char *
take_digits (const char *start, double *value)
{
  const char *at = start;

  for (*value = 0; *at >= '0' && *at <= '9' && at - start < MAX_DIGITS; at++)
    *value = *value * 10 + (*at - '0');

  return at > start ? at : NULL;
}

/* Sets a bit in @seen for the member, and returns its end; or NULL if no plain note has it. */
static const char *
take_member (const char *at, Packed *packed, guint *seen)
{
  char name;

  if (at[0] != '"' || at[1] == '"' || at[1] == '\\' || at[2] != '"')
    return NULL;

  name = at[1];
  at = skip_space (skip_space (at + 3) + 1);

  if (name == 'c' && (*at == 't' || *at == 'f'))
    {
      *seen |= 1U << N_NUMBERS;
      packed->continues = *at == 't';
      return at + strlen (packed->continues ? "true" : "false");
    }

  for (guint i = 0; i < N_NUMBERS; i++)
    if (name == number_names[i][0])
      {
        *seen |= 1U << i;
        return take_digits (at, &packed->numbers[i]);
      }

  return NULL;
}

/* From an opening brace to the closing one, or NULL unless they hold a plain note. */
static const char *
take_note (const char *at, Packed *packed)
{
  guint seen = 0;

  for (guint i = 1; i <= N_MEMBERS; i++)
    {
      at = take_member (skip_space (at + 1), packed, &seen);
      if (at == NULL)
        return NULL;

      at = skip_space (at);
      if (*at != (i < N_MEMBERS ? ',' : '}'))
        return NULL;
    }

  return seen == (1U << N_MEMBERS) - 1 ? at : NULL;
}

/* The text with {} for each plain note that is an element of an array. */
static GString *
pack_text (TactusBmsonPacker *self, const char *text, const char *end)
{
  GString *rest = g_string_new (NULL);
  const char *uncopied = text;
  gboolean is_element = FALSE;
  Packed packed = { 0 };

  for (const char *at = text; at < end;)
    {
      const char *closer = *at == '{' && is_element ? take_note (at, &packed) : NULL;

      if (closer != NULL)
        {
          g_string_append_len (rest, uncopied, at + 1 - uncopied);
          uncopied = at = closer;
        }

      packed.ordinal += *at == '}';
      if (closer != NULL)
        g_array_append_val (self->records, packed);

      if (*at > ' ')
        is_element = *at == '[' || *at == ',';
      at = *at == '"' ? skip_string (at) : at + 1;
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
  guint next = g_hash_table_size (self->packed);
  JsonNode *node = json_array_get_element (array, index);

  if (next == self->records->len
      || g_array_index (self->records, Packed, next).ordinal != self->n_ended)
    return;

  json_node_set_object (node, self->shared);
  g_hash_table_insert (self->packed, json_node_ref (node),
                       &g_array_index (self->records, Packed, next));
}

static JsonObject *
unpack (const Packed *packed)
{
  JsonObject *object = json_object_new ();

  json_object_set_boolean_member (object, "c", packed->continues);
  for (guint i = 0; i < N_NUMBERS; i++)
    json_object_set_double_member (object, number_names[i], packed->numbers[i]);

  return object;
}

TactusBmsonPacker *
tactus_bmson_packer_new (void)
{
  TactusBmsonPacker *self = g_new0 (TactusBmsonPacker, 1);

  self->packed = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) json_node_unref, NULL);
  self->records = g_array_new (FALSE, FALSE, sizeof (Packed));
  self->shared = unpack (&(Packed){ 0 });
  self->shared_continues = json_object_get_member (self->shared, "c");
  for (guint i = 0; i < N_NUMBERS; i++)
    self->shared_numbers[i] = json_object_get_member (self->shared, number_names[i]);

  return self;
}

JsonNode *
tactus_bmson_packer_parse (TactusBmsonPacker *self, TactusJsonScan *scan, GError **error)
{
  g_autoptr (GString) text = pack_text (self, scan->text, scan->text + scan->length);
  g_autoptr (JsonParser) parser = json_parser_new ();
  TactusJsonScan rest = { text->str, text->len, scan->n_members - N_MEMBERS * self->records->len,
                          scan->weight - SAVED_WEIGHT * self->records->len };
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
  g_hash_table_unref (self->packed);
  g_array_unref (self->records);
  json_object_unref (self->shared);
  g_free (self);
}

static void
mark_note_cb (JsonArray *notes, guint index, JsonNode *node, gpointer table)
{
  Packed *packed = g_hash_table_lookup (table, node);

  if (packed != NULL)
    packed->is_note = TRUE;
}

static void
mark_channel_cb (JsonArray *channels, guint index, JsonNode *node, gpointer table)
{
  JsonObject *channel = tactus_json_get_object (node);
  JsonArray *notes =
      channel != NULL ? tactus_json_get_array (json_object_get_member (channel, "notes")) : NULL;

  if (notes != NULL)
    json_array_foreach_element (notes, mark_note_cb, table);
}

static void
restore_cb (gpointer node, gpointer value, gpointer data)
{
  const Packed *packed = value;

  if (!packed->is_note)
    json_node_take_object (node, unpack (packed));
}

gboolean
tactus_bmson_packer_restore_others (TactusBmsonPacker *self, JsonArray *channels, GError **error)
{
  gsize weight = self->weight;

  if (channels != NULL)
    json_array_foreach_element (channels, mark_channel_cb, self->packed);

  for (guint i = 0; i < self->records->len; i++)
    weight += g_array_index (self->records, Packed, i).is_note ? 0 : SAVED_WEIGHT;
  if (!tactus_json_check_weight (weight, error))
    return FALSE;

  g_hash_table_foreach (self->packed, restore_cb, NULL);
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

  return tactus_json_check_weight (scan.weight - SAVED_WEIGHT * packer->records->len, error);
}

JsonNode *
tactus_bmson_packer_get_note (TactusBmsonPacker *self, JsonArray *notes, guint index)
{
  JsonNode *node = json_array_get_element (notes, index);
  const Packed *packed = g_hash_table_lookup (self->packed, node);

  if (packed != NULL)
    {
      json_node_set_boolean (self->shared_continues, packed->continues);
      for (guint i = 0; i < N_NUMBERS; i++)
        json_node_set_double (self->shared_numbers[i], packed->numbers[i]);
    }

  return node;
}
