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
  gsize weight; /* of all values, for the memory that parsing them takes */
  gsize n_objects[TACTUS_MAX_JSON_DEPTH + 1]; /* at each depth; the root's is 1 */
  guint rounded_line;      /* of the first number that a double cannot hold, or 0 */
  gboolean has_duplicates; /* parsing found a name twice in one object, and took the last value */
} TactusJsonScan;

/* Accepts strict JSON in UTF-8, except what json-glib would crash on or alter. Errors begin with
 * the line. @text must outlive @self. */
gboolean tactus_json_scan (TactusJsonScan *self, const char *text, gsize length, GError **error);

/* Every value weighs 1, and an object this much more. */
#define TACTUS_JSON_OBJECT_WEIGHT 2

/* json-glib needs a hundred times the size of a text of tiny values. */
gboolean tactus_json_check_weight (gsize weight, GError **error);

/* The root of a text that has passed the scan, unless it is too heavy. */
JsonNode *tactus_json_parse (TactusJsonScan *scan, GError **error);

/* The same through a new @parser, to whose signals the caller listens. */
JsonNode *tactus_json_parse_with (TactusJsonScan *scan, JsonParser *parser, GError **error);

/* These take NULL, and give NULL or FALSE for it and for a node of another type. */
JsonObject *tactus_json_get_object (JsonNode *node);
JsonArray *tactus_json_get_array (JsonNode *node);
const char *tactus_json_get_string (JsonNode *node);
gboolean tactus_json_get_number (JsonNode *node, double *value);
gboolean tactus_json_get_boolean (JsonNode *node, gboolean *value);

/* A floating value of the types that TactusField describes. */
GVariant *tactus_json_to_variant (JsonNode *node);
