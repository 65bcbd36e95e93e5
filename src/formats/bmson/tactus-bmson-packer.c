/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bmson/tactus-bmson-packer.h"

static const char *const number_names[] = { "l", "x", "y" };

#define N_NUMBERS G_N_ELEMENTS (number_names)

typedef struct
{
  double numbers[N_NUMBERS];
  gboolean continues;
  gboolean is_note;
} Packed;

/* Packed nodes stay in their arrays and all share one object, which is filled in on demand. */
struct _TactusBmsonPacker
{
  GHashTable *packed; /* JsonNode to Packed */
  JsonObject *shared;
  JsonNode *shared_numbers[N_NUMBERS];
  JsonNode *shared_continues;
};

static void
pack_cb (JsonParser *parser, JsonArray *array, int index, TactusBmsonPacker *self)
{
  JsonNode *node = json_array_get_element (array, index);
  JsonObject *object = tactus_json_get_object (node);
  Packed packed = { 0 };

  if (object == NULL || json_object_get_size (object) != N_NUMBERS + 1
      || !tactus_json_get_boolean (json_object_get_member (object, "c"), &packed.continues))
    return;

  for (guint i = 0; i < N_NUMBERS; i++)
    if (!tactus_json_get_number (json_object_get_member (object, number_names[i]),
                                 &packed.numbers[i]))
      return;

  json_node_set_object (node, self->shared);
  g_hash_table_insert (self->packed, json_node_ref (node), g_memdup2 (&packed, sizeof packed));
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
tactus_bmson_packer_new (JsonParser *parser)
{
  TactusBmsonPacker *self = g_new (TactusBmsonPacker, 1);

  self->packed = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) json_node_unref, g_free);
  self->shared = unpack (&(Packed){ 0 });
  self->shared_continues = json_object_get_member (self->shared, "c");
  for (guint i = 0; i < N_NUMBERS; i++)
    self->shared_numbers[i] = json_object_get_member (self->shared, number_names[i]);

  g_signal_connect (parser, "array-element", G_CALLBACK (pack_cb), self);

  return self;
}

void
tactus_bmson_packer_free (TactusBmsonPacker *self)
{
  g_hash_table_unref (self->packed);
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

void
tactus_bmson_packer_restore_others (TactusBmsonPacker *self, JsonArray *channels)
{
  if (channels != NULL)
    json_array_foreach_element (channels, mark_channel_cb, self->packed);

  g_hash_table_foreach (self->packed, restore_cb, NULL);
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
