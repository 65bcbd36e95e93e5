/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-field.h"

TactusField *
tactus_field_new (const char *name, GVariant *value, const char *text)
{
  TactusField *self = g_atomic_rc_box_new0 (TactusField);

  self->name = g_strdup (name);
  self->value = value != NULL ? g_variant_ref_sink (value) : NULL;
  self->text = g_strdup (text);

  return self;
}

TactusField *
tactus_field_ref (const TactusField *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
field_clear (gpointer data)
{
  TactusField *self = data;

  g_free (self->name);
  g_clear_pointer (&self->value, g_variant_unref);
  g_free (self->text);
}

void
tactus_field_unref (TactusField *self)
{
  g_atomic_rc_box_release_full (self, field_clear);
}

const char *
tactus_field_get_text (const TactusField *self)
{
  if (self == NULL || self->value == NULL
      || !g_variant_is_of_type (self->value, G_VARIANT_TYPE_STRING))
    return NULL;

  return g_variant_get_string (self->value, NULL);
}

GPtrArray *
tactus_fields_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_field_unref);
}

GPtrArray *
tactus_fields_copy (const GPtrArray *fields)
{
  GPtrArray *copy = tactus_fields_new ();

  for (guint i = 0; i < fields->len; i++)
    g_ptr_array_add (copy, tactus_field_ref (g_ptr_array_index (fields, i)));

  return copy;
}

int
tactus_fields_find (const GPtrArray *fields, const char *name)
{
  for (int i = (int) fields->len - 1; i >= 0; i--)
    {
      const TactusField *field = g_ptr_array_index (fields, i);

      if (field->name != NULL && g_str_equal (field->name, name))
        return i;
    }

  return -1;
}

const TactusField *
tactus_fields_lookup (const GPtrArray *fields, const char *name)
{
  int index = tactus_fields_find (fields, name);

  return index >= 0 ? g_ptr_array_index (fields, index) : NULL;
}
