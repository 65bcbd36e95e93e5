/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-json-keeper.h"

#include <string.h>

#include "formats/tactus-json.h"

/* GVariantBuilder spends 350 bytes and a microsecond on a member that takes 24 bytes in GVariant's
 * serial form, so this file writes that form, as the GVariant specification gives it. GLib reads
 * it only 128 containers deep, and an object is three. What is deeper is built as a tree. */
#define MAX_SERIAL_DEPTH 32

#define ALIGNMENT 8

/* Enough for every velocity with every pan. */
#define MAX_SHARED 65536

typedef struct
{
  GString *data;
  GArray *ends; /* guint32: where the children of each unfinished container end, from its start */
} Serial;

typedef struct
{
  const char *name;
  JsonNode *node;
} Member;

struct _TactusJsonKeeper
{
  GArray *members;
  Serial serial;
  GHashTable *shared; /* GBytes to the GVariant that is made of them */
};

static const char *put_value (Serial *self, JsonNode *node, guint depth);

static Serial
serial_new (void)
{
  return (Serial){ g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (guint32)) };
}

static void
align (Serial *self)
{
  while (self->data->len % ALIGNMENT != 0)
    g_string_append_c (self->data, '\0');
}

static void
end_child (Serial *self, gsize start)
{
  guint32 end = self->data->len - start;

  g_array_append_val (self->ends, end);
}

/* The ends of the children follow them, each in as few bytes as the container's size takes. */
static void
end_container (Serial *self, gsize start, guint first_end)
{
  gsize size = self->data->len - start;
  gsize n_ends = self->ends->len - first_end;
  guint width = size + n_ends <= G_MAXUINT8 ? 1 : size + 2 * n_ends <= G_MAXUINT16 ? 2 : 4;

  for (guint i = first_end; i < self->ends->len; i++)
    for (guint byte = 0; byte < width; byte++)
      g_string_append_c (self->data, (char) (g_array_index (self->ends, guint32, i) >> 8 * byte));

  g_array_set_size (self->ends, first_end);
}

/* A "v" is its value, a zero and the value's type. */
static gboolean
put_boxed (Serial *self, JsonNode *node, guint depth)
{
  const char *type;

  align (self);
  if ((type = put_value (self, node, depth)) == NULL)
    return FALSE;

  g_string_append (g_string_append_c (self->data, '\0'), type);
  return TRUE;
}

static gboolean
put_member (Serial *self, gsize object_start, const char *name, JsonNode *node, guint depth)
{
  guint first_end = self->ends->len;
  gsize start;

  align (self);
  start = self->data->len;
  g_string_append_len (self->data, name, (gssize) strlen (name) + 1);
  end_child (self, start);
  if (!put_boxed (self, node, depth))
    return FALSE;

  end_container (self, start, first_end);
  end_child (self, object_start);
  return TRUE;
}

static const char *
put_object (Serial *self, JsonObject *object, guint depth)
{
  gsize start = self->data->len;
  guint first_end = self->ends->len;
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &node))
    if (!put_member (self, start, name, node, depth))
      return NULL;

  end_container (self, start, first_end);
  return "a{sv}";
}

static const char *
put_array (Serial *self, JsonArray *array, guint depth)
{
  gsize start = self->data->len;
  guint first_end = self->ends->len;

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      if (!put_boxed (self, json_array_get_element (array, i), depth))
        return NULL;
      end_child (self, start);
    }

  end_container (self, start, first_end);
  return "av";
}

/* Returns the value's type, or NULL if it is nested too deep. */
static const char *
put_value (Serial *self, JsonNode *node, guint depth)
{
  gboolean flag = FALSE;
  const char *string;
  double number;

  if (node == NULL)
    return "mv";
  if (depth > MAX_SERIAL_DEPTH)
    return NULL;

  if (tactus_json_get_number (node, &number))
    {
      g_string_append_len (self->data, (const char *) &number, sizeof number);
      return "d";
    }

  if ((string = tactus_json_get_string (node)) != NULL)
    {
      g_string_append_len (self->data, string, (gssize) strlen (string) + 1);
      return "s";
    }

  if (tactus_json_get_boolean (node, &flag) || JSON_NODE_HOLDS_NULL (node))
    {
      g_string_append_c (self->data, flag ? 1 : 0);
      return JSON_NODE_HOLDS_NULL (node) ? "()" : "b";
    }

  return JSON_NODE_HOLDS_OBJECT (node) ? put_object (self, json_node_get_object (node), depth + 1)
                                       : put_array (self, json_node_get_array (node), depth + 1);
}

static void
add_member_cb (JsonObject *object, const char *name, JsonNode *node, gpointer builder)
{
  g_variant_builder_add (builder, "{sv}", name, tactus_json_to_variant (node));
}

static void
add_element_cb (JsonArray *array, guint index, JsonNode *node, gpointer builder)
{
  g_variant_builder_add (builder, "v", tactus_json_to_variant (node));
}

static GVariant *
build_tree (JsonNode *container)
{
  gboolean is_object = JSON_NODE_HOLDS_OBJECT (container);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (is_object ? "a{sv}" : "av"));
  if (is_object)
    json_object_foreach_member (json_node_get_object (container), add_member_cb, &builder);
  else
    json_array_foreach_element (json_node_get_array (container), add_element_cb, &builder);

  return g_variant_builder_end (&builder);
}

GVariant *
tactus_json_to_variant (JsonNode *node)
{
  Serial serial = serial_new ();
  const char *type = put_value (&serial, node, 0);
  gsize size = serial.data->len;
  gpointer data = g_realloc (g_string_free (serial.data, FALSE), size + 1);

  g_array_unref (serial.ends);
  if (type != NULL)
    return g_variant_new_from_data (G_VARIANT_TYPE (type), data, size, TRUE, g_free, data);

  g_free (data);
  return build_tree (node);
}

TactusJsonKeeper *
tactus_json_keeper_new (void)
{
  TactusJsonKeeper *self = g_new (TactusJsonKeeper, 1);

  self->members = g_array_new (FALSE, FALSE, sizeof (Member));
  self->serial = serial_new ();
  self->shared = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                        (GDestroyNotify) g_variant_unref);

  return self;
}

void
tactus_json_keeper_free (TactusJsonKeeper *self)
{
  g_array_unref (self->members);
  g_string_free (self->serial.data, TRUE);
  g_array_unref (self->serial.ends);
  g_hash_table_unref (self->shared);
  g_free (self);
}

void
tactus_json_keeper_add (TactusJsonKeeper *self, const char *name, JsonNode *node)
{
  g_array_append_vals (self->members, &(Member){ name, node }, 1);
}

static gboolean
put_members (Serial *self, const Member *members, guint n_members)
{
  g_string_truncate (self->data, 0);
  g_array_set_size (self->ends, 0);

  for (guint i = 0; i < n_members; i++)
    if (!put_member (self, 0, members[i].name, members[i].node, 1))
      return FALSE;

  end_container (self, 0, 0);
  return TRUE;
}

static GVariant *
share (TactusJsonKeeper *self)
{
  g_autoptr (GBytes) bytes = g_bytes_new (self->serial.data->str, self->serial.data->len);
  GVariant *object = g_hash_table_lookup (self->shared, bytes);

  if (object != NULL)
    return g_variant_ref (object);

  object = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, bytes, TRUE));
  if (g_hash_table_size (self->shared) < MAX_SHARED)
    g_hash_table_insert (self->shared, g_steal_pointer (&bytes), g_variant_ref (object));

  return object;
}

static GVariant *
build_object (const Member *members, guint n_members)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  for (guint i = 0; i < n_members; i++)
    add_member_cb (NULL, members[i].name, members[i].node, &builder);

  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

GVariant *
tactus_json_keeper_end (TactusJsonKeeper *self)
{
  const Member *members = (const Member *) self->members->data;
  guint n_members = self->members->len;
  GVariant *object;

  if (n_members == 0)
    return NULL;

  object = put_members (&self->serial, members, n_members) ? share (self)
                                                           : build_object (members, n_members);
  g_array_set_size (self->members, 0);

  return object;
}
