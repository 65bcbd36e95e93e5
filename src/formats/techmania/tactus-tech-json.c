/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech-json.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/tactus-text.h"

JsonObject *
tactus_tech_json_open (TactusTechJson *self, GBytes *bytes)
{
  g_autofree char *text = tactus_text_import (bytes, NULL, NULL, &self->error);
  TactusJsonScan scan;

  if (text != NULL && tactus_json_scan (&scan, text, strlen (text), &self->error))
    self->root = tactus_json_parse (&scan, &self->error);
  if (tactus_json_get_object (self->root) == NULL)
    tactus_tech_json_fail (self, _ ("not a JSON object"));

  return tactus_json_get_object (self->root);
}

gboolean
tactus_tech_json_close (TactusTechJson *self, GError **error)
{
  g_clear_pointer (&self->root, json_node_unref);
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

void
tactus_tech_json_fail (TactusTechJson *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (TACTUS_ERROR, TACTUS_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

JsonNode *
tactus_tech_json_get_member (JsonObject *object, const char *name)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && !json_node_is_null (node) ? node : NULL;
}

JsonObject *
tactus_tech_json_get_object (TactusTechJson *self, JsonObject *object, const char *name)
{
  JsonNode *node = tactus_tech_json_get_member (object, name);

  if (node != NULL && tactus_json_get_object (node) == NULL)
    tactus_tech_json_fail (self, _ ("“%s” is not an object"), name);

  return tactus_json_get_object (node);
}

char *
tactus_tech_json_dup_text (TactusTechJson *self, JsonObject *object, const char *name)
{
  JsonNode *node = tactus_tech_json_get_member (object, name);

  if (node != NULL && tactus_json_get_string (node) == NULL)
    tactus_tech_json_fail (self, _ ("“%s” is not text"), name);

  return g_strdup (tactus_json_get_string (node));
}

double
tactus_tech_json_get_number (TactusTechJson *self,
                             JsonObject *object,
                             const char *name,
                             double fallback)
{
  JsonNode *node = tactus_tech_json_get_member (object, name);
  double number;

  if (tactus_json_get_number (node, &number) && isfinite (number))
    return number;
  if (node != NULL)
    tactus_tech_json_fail (self, _ ("“%s” is not a number"), name);

  return fallback;
}

int
tactus_tech_json_get_int (TactusTechJson *self, JsonObject *object, const char *name, int fallback)
{
  double number = tactus_tech_json_get_number (self, object, name, fallback);

  if (number == floor (number) && fabs (number) <= G_MAXINT32)
    return (int) number;

  tactus_tech_json_fail (self, _ ("“%s” is not a whole number of 32 bits"), name);
  return fallback;
}

static GPtrArray *
list_elements (TactusTechJson *self, JsonObject *object, const char *name, gboolean are_texts)
{
  JsonNode *node = tactus_tech_json_get_member (object, name);
  JsonArray *array = tactus_json_get_array (node);
  guint length = array != NULL ? json_array_get_length (array) : 0;
  GPtrArray *elements = g_ptr_array_sized_new (length);

  for (guint i = 0; i < length; i++)
    {
      JsonNode *element = json_array_get_element (array, i);
      gpointer value = are_texts ? (gpointer) tactus_json_get_string (element)
                                 : (gpointer) tactus_json_get_object (element);

      if (value != NULL)
        g_ptr_array_add (elements, value);
    }

  if (node != NULL && (array == NULL || elements->len < length))
    tactus_tech_json_fail (
        self, are_texts ? _ ("“%s” is not a list of texts") : _ ("“%s” is not a list of objects"),
        name);

  return elements;
}

GPtrArray *
tactus_tech_json_list_objects (TactusTechJson *self, JsonObject *object, const char *name)
{
  return list_elements (self, object, name, FALSE);
}

GPtrArray *
tactus_tech_json_list_texts (TactusTechJson *self, JsonObject *object, const char *name)
{
  return list_elements (self, object, name, TRUE);
}
