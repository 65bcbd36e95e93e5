/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-json.h"

/* Reads the members of the game's files. One that is absent or null gives the fallback or NULL. So
 * does one of the wrong type, and the first such sets the error. Any object may be NULL. */
typedef struct
{
  JsonNode *root;
  GError *error;
} TactusTechJson;

JsonObject *tactus_tech_json_open (TactusTechJson *self, GBytes *bytes);

/* Frees the tree and hands over the error. Returns whether there was none. */
gboolean tactus_tech_json_close (TactusTechJson *self, GError **error);

void tactus_tech_json_fail (TactusTechJson *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

JsonNode *tactus_tech_json_get_member (JsonObject *object, const char *name);
JsonObject *
tactus_tech_json_get_object (TactusTechJson *self, JsonObject *object, const char *name);
char *tactus_tech_json_dup_text (TactusTechJson *self, JsonObject *object, const char *name);
double tactus_tech_json_get_number (TactusTechJson *self,
                                    JsonObject *object,
                                    const char *name,
                                    double fallback);
int
tactus_tech_json_get_int (TactusTechJson *self, JsonObject *object, const char *name, int fallback);

/* An array's JsonObject, or its strings, which must all be such. They are borrowed. */
GPtrArray *
tactus_tech_json_list_objects (TactusTechJson *self, JsonObject *object, const char *name);
GPtrArray *tactus_tech_json_list_texts (TactusTechJson *self, JsonObject *object, const char *name);
