/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/tactus-error.h"

/* What one pass over a JSON text finds out, before any memory is spent on it. */
typedef struct
{
  const char *text;
  gsize length;
  gsize n_members;
  gsize n_values;
  gsize n_objects[TACTUS_MAX_JSON_DEPTH + 1]; /* at each depth; the root's is 1 */
  guint rounded_line;      /* of the first number that a double cannot hold, or 0 */
  gboolean has_duplicates; /* parsing found a name twice in one object, and took the last value */
} TactusJsonScan;

/* Accepts strict JSON in UTF-8, except what json-glib would crash on or alter. Errors begin with
 * the line. @text must outlive @self. */
gboolean tactus_json_scan (TactusJsonScan *self, const char *text, gsize length, GError **error);

/* The most that keeping a value takes, while its container grows. */
#define TACTUS_JSON_KEPT_VALUE_BYTES 48

/* The root of a text that has passed the scan, unless there is no memory for it. */
JsonNode *tactus_json_parse (TactusJsonScan *scan, GError **error);

/* These take NULL, and give NULL or FALSE for it and for a node of another type. */
JsonObject *tactus_json_get_object (JsonNode *node);
JsonArray *tactus_json_get_array (JsonNode *node);
const char *tactus_json_get_string (JsonNode *node);
gboolean tactus_json_get_number (JsonNode *node, double *value);
gboolean tactus_json_get_boolean (JsonNode *node, gboolean *value);
