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

static gsize
align (gsize offset)
{
  return (offset + 7) & ~(gsize) 7;
}

/* In GVariant's serial form, an a{sv} of under 256 bytes ends with a byte for the end of each
 * entry. An entry is its name, its value, a zero, the value's type and a byte for the end of the
 * name. Entries and values are aligned to 8. */
int
tactus_members_view (GVariant *object, TactusMemberView views[TACTUS_MAX_VIEWED_MEMBERS])
{
  gsize size = g_variant_get_size (object);
  const guint8 *data = size > 0 && size <= G_MAXUINT8 ? g_variant_get_data (object) : NULL;
  gsize start = 0;
  int n_members = 0;

  if (data == NULL)
    return size == 0 ? 0 : -1;

  for (gsize i = data[size - 1]; i < size; start = align (data[i++]))
    {
      const guint8 *name_end = data + data[i] - 1;
      const guint8 *type = name_end - 1;

      while (type[-1] != 0)
        type--;

      views[n_members++] = (TactusMemberView){ (const char *) data + start, (GVariantClass) *type,
                                               data + start + align (*name_end) };
    }

  return n_members;
}

/* Copies the member to @value if it has the basic @type, whose values are @length bytes long. Lint
 * and the exports ask this of every note. */
static void
read_member (GVariant *object,
             const char *name,
             const GVariantType *type,
             void *value,
             gsize length)
{
  g_autoptr (GVariant) member = NULL;
  TactusMemberView views[TACTUS_MAX_VIEWED_MEMBERS];
  int n_viewed;

  if (object == NULL || !g_variant_is_of_type (object, G_VARIANT_TYPE_VARDICT))
    return;

  n_viewed = tactus_members_view (object, views);
  for (int i = 0; i < n_viewed; i++)
    if ((char) views[i].type == *g_variant_type_peek_string (type)
        && strcmp (views[i].name, name) == 0)
      memcpy (value, views[i].data, length);

  if (n_viewed < 0 && (member = g_variant_lookup_value (object, name, type)) != NULL)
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
