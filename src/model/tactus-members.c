/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-members.h"

#include <math.h>
#include <string.h>

GVariant *
tactus_members_set (GVariant *members, const char *name, GVariant *value)
{
  g_autoptr (GVariant) old = members != NULL ? g_variant_ref_sink (members) : NULL;
  GVariantBuilder builder;
  gboolean was_there = FALSE;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);

  for (gsize i = 0; old != NULL && i < g_variant_n_children (old); i++)
    {
      g_autoptr (GVariant) member = g_variant_get_child_value (old, i);
      g_autoptr (GVariant) key = g_variant_get_child_value (member, 0);
      gboolean is_named = g_str_equal (g_variant_get_string (key, NULL), name);

      if (!is_named)
        g_variant_builder_add_value (&builder, member);
      else if (value != NULL)
        g_variant_builder_add (&builder, "{sv}", name, value);

      was_there |= is_named;
    }

  if (!was_there && value != NULL)
    g_variant_builder_add (&builder, "{sv}", name, value);

  return g_variant_builder_end (&builder);
}

GVariant *
tactus_members_dup_value (GVariant *members, const char *name)
{
  return members != NULL ? g_variant_lookup_value (members, name, NULL) : NULL;
}

gboolean
tactus_values_are_equal (GVariant *a, GVariant *b)
{
  return a == NULL || b == NULL ? a == b : g_variant_equal (a, b);
}

GPtrArray *
tactus_array_thaw (GVariant *array)
{
  GPtrArray *elements = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (gsize i = 0; array != NULL && i < g_variant_n_children (array); i++)
    {
      GVariant *element;

      g_variant_get_child (array, i, "v", &element);
      g_ptr_array_add (elements, element);
    }

  return elements;
}

GVariant *
tactus_array_freeze (const GPtrArray *elements)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("av"));
  for (guint i = 0; i < elements->len; i++)
    g_variant_builder_add_value (&builder, g_variant_new_variant (elements->pdata[i]));

  return g_variant_builder_end (&builder);
}

/* In GVariant's serial form, an a{sv} of under 256 bytes ends with a byte for the end of each
 * entry. An entry is aligned to 8 and begins with its name. It ends with its value, a zero, the
 * value's type and one more byte. */
static void
read_serialised (const guint8 *data,
                 gsize size,
                 const char *name,
                 char type,
                 void *value,
                 gsize length)
{
  for (gsize i = size > 0 ? data[size - 1] : 0, start = 0; i < size; start = (data[i++] + 7U) & ~7U)
    if (strcmp ((const char *) data + start, name) == 0)
      {
        const guint8 *zero = data + data[i] - 3;

        if (zero[0] == 0 && zero[1] == (guint8) type)
          memcpy (value, zero - length, length);
        return;
      }
}

/* Copies the member to @value if it has the basic @type, whose values are @length bytes long. Lint
 * and the exports ask this of every note, and g_variant_lookup() takes ten times as long. */
static void
read_member (GVariant *object,
             const char *name,
             const GVariantType *type,
             void *value,
             gsize length)
{
  g_autoptr (GVariant) member = NULL;
  gsize size;

  if (object == NULL || !g_variant_is_of_type (object, G_VARIANT_TYPE_VARDICT))
    return;

  size = g_variant_get_size (object);
  if (size <= G_MAXUINT8)
    read_serialised (g_variant_get_data (object), size, name, *g_variant_type_peek_string (type),
                     value, length);
  else if ((member = g_variant_lookup_value (object, name, type)) != NULL)
    g_variant_store (member, value);
}

double
tactus_members_get_number (GVariant *object, const char *name)
{
  double number = NAN;

  read_member (object, name, G_VARIANT_TYPE_DOUBLE, &number, sizeof number);
  return number;
}

gboolean
tactus_members_get_flag (GVariant *object, const char *name)
{
  guint8 flag = FALSE;

  read_member (object, name, G_VARIANT_TYPE_BOOLEAN, &flag, sizeof flag);
  return flag;
}

guint
tactus_array_insert_by_pulse (GPtrArray *elements, GVariant *entry)
{
  double y = tactus_members_get_number (entry, "y");
  guint index = 0;

  while (index < elements->len && !(tactus_members_get_number (elements->pdata[index], "y") > y))
    index++;

  g_ptr_array_insert (elements, (int) index, g_variant_ref_sink (entry));

  return index;
}

GVariant *
tactus_members_dup_array (GVariant *members, const char *name)
{
  return members != NULL && g_variant_is_of_type (members, G_VARIANT_TYPE_VARDICT)
             ? g_variant_lookup_value (members, name, G_VARIANT_TYPE ("av"))
             : NULL;
}

GVariant *
tactus_array_dup_object (GVariant *array, gsize index)
{
  g_autoptr (GVariant) element = NULL;

  g_variant_get_child (array, index, "v", &element);

  return g_variant_is_of_type (element, G_VARIANT_TYPE_VARDICT) ? g_steal_pointer (&element) : NULL;
}

void
tactus_array_join_strings (GVariant *array, const char *separator, GString *text)
{
  if (array == NULL || !g_variant_is_of_type (array, G_VARIANT_TYPE ("av")))
    return;

  for (gsize i = 0; i < g_variant_n_children (array); i++)
    {
      g_autoptr (GVariant) element = NULL;

      g_variant_get_child (array, i, "v", &element);
      if (g_variant_is_of_type (element, G_VARIANT_TYPE_STRING))
        g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                                g_variant_get_string (element, NULL));
    }
}
