/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Helpers for the JSON values that TactusField describes. Changed copies are floating, and
 * floating arguments are sunk. */

/* @members may be NULL for none. A NULL @value removes the member. */
GVariant *tactus_members_set (GVariant *members, const char *name, GVariant *value);

/* @members may be NULL for none. */
GVariant *tactus_members_dup_value (GVariant *members, const char *name);

/* Either may be NULL. */
gboolean tactus_values_are_equal (GVariant *a, GVariant *b);

/* The elements of @array, which may be NULL for none, to change and then freeze. */
GPtrArray *tactus_array_thaw (GVariant *array);
GVariant *tactus_array_freeze (const GPtrArray *elements);

/* A member as it lies in its object's own bytes. */
typedef struct
{
  const char *name;
  GVariantClass type;
  gconstpointer data; /* a double, a string or a boolean's byte, for those types */
} TactusMemberView;

#define TACTUS_MAX_VIEWED_MEMBERS 16

/* Lists the members of a small a{sv}, ten times as fast as GVariant's own calls do. Returns their
 * number, or -1 if it is not small. */
int tactus_members_view (GVariant *object, TactusMemberView views[TACTUS_MAX_VIEWED_MEMBERS]);

/* NAN unless @object is an object with such a number. */
double tactus_members_get_number (GVariant *object, const char *name);

/* Whether @object is an object in which that member is true. */
gboolean tactus_members_get_flag (GVariant *object, const char *name);

/* Puts @entry before the first element whose "y" is greater. Returns its index. */
guint tactus_array_insert_by_pulse (GPtrArray *elements, GVariant *entry);

/* The member @name of an a{sv}, if that is an array. @members may be NULL or of any type. */
GVariant *tactus_members_dup_array (GVariant *members, const char *name);

/* NULL unless that element of the array is an object. */
GVariant *tactus_array_dup_object (GVariant *array, gsize index);

/* Appends the strings among its elements to @text. @array may be NULL or of any type. */
void tactus_array_join_strings (GVariant *array, const char *separator, GString *text);
