/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Writes JSON in the layout of the EZ2 bmson dialect: sorted names, four spaces a level, and an
 * array's flat objects each on one line. Start with { text }. */
typedef struct
{
  GString *text;
  gboolean has_bad_number; /* one was not finite, and became null */

  /*< private >*/
  guint depth;
  gboolean is_flat;
  gboolean has_items;
  gboolean has_name;
} TactusJsonWriter;

/* An object being written, with the members of an a{sv} still to be merged in. */
typedef struct
{
  /*< private >*/
  TactusJsonWriter *writer;
  GArray *members;
  guint next;
} TactusJsonObject;

/* A floating value that stands for "not there": a member or element with it is not written. */
GVariant *tactus_json_new_absent (void);
gboolean tactus_json_is_absent (GVariant *value);

/* Takes the types that TactusField describes. */
void tactus_json_write_value (TactusJsonWriter *self, GVariant *value);
void tactus_json_write_member (TactusJsonWriter *self, const char *name, GVariant *value);
void tactus_json_write_name (TactusJsonWriter *self, const char *name);
void tactus_json_write_string (TactusJsonWriter *self, const char *text);
void tactus_json_write_number (TactusJsonWriter *self, double value);
void tactus_json_write_boolean (TactusJsonWriter *self, gboolean value);

/* A name and its value. A NULL @text is written as an empty one. */
void tactus_json_write_text_member (TactusJsonWriter *self, const char *name, const char *text);
void tactus_json_write_number_member (TactusJsonWriter *self, const char *name, double number);
void tactus_json_begin_array (TactusJsonWriter *self);
void tactus_json_end_array (TactusJsonWriter *self);

/* @others is an a{sv} or NULL. @adds_scalars promises that the caller's own members are such. */
TactusJsonObject
tactus_json_begin_object (TactusJsonWriter *self, GVariant *others, gboolean adds_scalars);

/* The same in two steps, for members that many objects share. @others may be NULL. */
GArray *tactus_json_sort_members (GVariant *object);
TactusJsonObject
tactus_json_begin_sorted (TactusJsonWriter *self, GArray *others, gboolean adds_scalars);

/* The value of one of the sorted @members, which lasts as long as they do, or NULL. */
GVariant *tactus_json_find_member (GArray *members, const char *name, guint *index);

/* Writes the other members that sort before @name. One of that very name is left to the caller,
 * who may use the returned value until the object ends. */
GVariant *tactus_json_object_seek (TactusJsonObject *self, const char *name);
void tactus_json_object_end (TactusJsonObject *self);

/* As ECMAScript prints a finite number, but with an exponent from 2^63 on. */
void tactus_json_append_number (GString *text, double value);
