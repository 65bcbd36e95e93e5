/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A named value: a TJA line outside the notes, a member of a bmson's info, a sound channel or a
 * remark from loading.
 *
 * JSON becomes a GVariant so: object a{sv}, array av, string s, number d, boolean b, null (). */
typedef struct
{
  char *name;      /* NULL for a TJA comment or blank line; TJA names are in upper case */
  GVariant *value; /* always a string in TJA */
  char *text;      /* TJA: the line exactly as written */
} TactusField;

/* Copies the strings and sinks @value. Any of them may be NULL. */
TactusField *tactus_field_new (const char *name, GVariant *value, const char *text);
TactusField *tactus_field_ref (const TactusField *self);
void tactus_field_unref (TactusField *self);

/* NULL unless @self is a field that holds a string. */
const char *tactus_field_get_text (const TactusField *self);

/* Arrays of fields. The copy shares the fields; find gives the index of the last so named, or -1.
 */
GPtrArray *tactus_fields_new (void);
GPtrArray *tactus_fields_copy (const GPtrArray *fields);
int tactus_fields_find (const GPtrArray *fields, const char *name);
const TactusField *tactus_fields_lookup (const GPtrArray *fields, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusField, tactus_field_unref)
