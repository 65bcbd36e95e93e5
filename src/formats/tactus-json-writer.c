/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-json-writer.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "model/tactus-members.h"

#define INDENT 4

typedef struct
{
  TactusMemberView view; /* only its name and type, unless the object is small */
  GVariant *object;      /* owns what the view points to */
  guint index;
  GVariant *value; /* NULL until it is needed */
} Member;

GVariant *
tactus_json_new_absent (void)
{
  return g_variant_new_maybe (G_VARIANT_TYPE_VARIANT, NULL);
}

gboolean
tactus_json_is_absent (GVariant *value)
{
  return g_variant_classify (value) == G_VARIANT_CLASS_MAYBE;
}

static void
append_integer (GString *text, guint64 value)
{
  if (value >= 10)
    append_integer (text, value / 10);

  g_string_append_c (text, (char) ('0' + value % 10));
}

/* The fewest digits that read back as @value, as d.ddde+xx. */
static void
format_shortest (char *buffer, double value)
{
  for (int decimals = 0; decimals < DBL_DECIMAL_DIG; decimals++)
    {
      char format[16];

      g_snprintf (format, sizeof format, "%%.%de", decimals);
      if (g_ascii_strtod (g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, format, value), NULL)
          == value)
        return;
    }
}

static void
append_decimal (GString *text, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *mark;
  int exponent, n_digits;

  format_shortest (digits, value);
  mark = strchr (digits, 'e');
  *mark = '\0';
  exponent = (int) g_ascii_strtoll (mark + 1, NULL, 10);

  /* ECMAScript spells out integers up to 1e21, but json-glib could not read those back. */
  if (exponent < -6 || value >= 0x1p63)
    {
      g_string_append_printf (text, "%se%+d", digits, exponent);
      return;
    }

  if (digits[1] == '.')
    memmove (digits + 1, digits + 2, strlen (digits + 1));
  n_digits = (int) strlen (digits);

  for (int i = MIN (exponent, 0); i < MAX (n_digits, exponent + 1); i++)
    {
      if (i == exponent + 1)
        g_string_append_c (text, '.');
      g_string_append_c (text, i >= 0 && i < n_digits ? digits[i] : '0');
    }
}

void
tactus_json_append_number (GString *text, double value)
{
  if (value < 0)
    g_string_append_c (text, '-');

  value = fabs (value);
  if (value < 0x1p53 && value == floor (value))
    append_integer (text, (guint64) value);
  else
    append_decimal (text, value);
}

static void
append_string (GString *text, const char *string)
{
  static const char escaped[] = "\"\\\b\t\n\f\r";
  static const char letters[] = "\"\\btnfr";

  g_string_append_c (text, '"');

  for (const char *at = string; *at != '\0'; at++)
    {
      const char *known;

      if ((guchar) *at >= ' ' && *at != '"' && *at != '\\')
        g_string_append_c (text, *at);
      else if ((known = strchr (escaped, *at)) != NULL)
        g_string_append_printf (text, "\\%c", letters[known - escaped]);
      else
        g_string_append_printf (text, "\\u%04x", (guint) *at);
    }

  g_string_append_c (text, '"');
}

static void
break_line (TactusJsonWriter *self)
{
  gsize start = self->text->len;
  gsize n_spaces = (gsize) self->depth * INDENT;

  g_string_set_size (self->text, start + 1 + n_spaces);
  self->text->str[start] = '\n';
  memset (self->text->str + start + 1, ' ', n_spaces);
}

static void
begin_item (TactusJsonWriter *self)
{
  if (!self->has_name && self->depth > 0)
    {
      if (self->has_items)
        g_string_append_c (self->text, ',');
      if (!self->is_flat)
        break_line (self);
    }

  self->has_name = FALSE;
  self->has_items = TRUE;
}

static void
begin_container (TactusJsonWriter *self, char bracket, gboolean is_flat)
{
  begin_item (self);
  g_string_append_c (self->text, bracket);
  self->depth++;
  self->is_flat = is_flat;
  self->has_items = FALSE;
}

static void
end_container (TactusJsonWriter *self, char bracket)
{
  self->depth--;
  if (!self->is_flat)
    break_line (self);

  g_string_append_c (self->text, bracket);
  self->is_flat = FALSE;
  self->has_items = TRUE;
}

void
tactus_json_begin_array (TactusJsonWriter *self)
{
  begin_container (self, '[', FALSE);
}

void
tactus_json_end_array (TactusJsonWriter *self)
{
  end_container (self, ']');
}

void
tactus_json_write_name (TactusJsonWriter *self, const char *name)
{
  tactus_json_write_string (self, name);
  g_string_append_c (self->text, ':');
  if (!self->is_flat)
    g_string_append_c (self->text, ' ');

  self->has_name = TRUE;
}

void
tactus_json_write_string (TactusJsonWriter *self, const char *text)
{
  begin_item (self);
  append_string (self->text, text);
}

static void
write_word (TactusJsonWriter *self, const char *word)
{
  begin_item (self);
  g_string_append (self->text, word);
}

void
tactus_json_write_number (TactusJsonWriter *self, double value)
{
  if (!isfinite (value))
    {
      self->has_bad_number = TRUE;
      write_word (self, "null");
      return;
    }

  begin_item (self);
  tactus_json_append_number (self->text, value);
}

void
tactus_json_write_boolean (TactusJsonWriter *self, gboolean value)
{
  write_word (self, value ? "true" : "false");
}

/* In UTF-16, U+E000 to U+FFFF come after the characters that need two units. */
static int
rank_byte (guchar byte)
{
  return byte == 0xEE || byte == 0xEF ? byte + 0x100 : byte;
}

static int
compare_names (const char *a, const char *b)
{
  while (*a == *b && *a != '\0')
    {
      a++;
      b++;
    }

  return rank_byte (*a) - rank_byte (*b);
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  return compare_names (((const Member *) a)->view.name, ((const Member *) b)->view.name);
}

static void
member_clear (gpointer data)
{
  Member *member = data;

  g_variant_unref (member->object);
  g_clear_pointer (&member->value, g_variant_unref);
}

static GVariant *
get_value (Member *member)
{
  if (member->value == NULL && member->view.type == G_VARIANT_CLASS_MAYBE)
    member->value = g_variant_ref_sink (tactus_json_new_absent ());
  if (member->value == NULL)
    g_variant_get_child (member->object, member->index, "{sv}", NULL, &member->value);

  return member->value;
}

/* The name's own GVariant stands in for the object, since it is all that must last. */
static Member
read_member (GVariant *object, guint index)
{
  g_autoptr (GVariant) entry = g_variant_get_child_value (object, index);
  g_autoptr (GVariant) box = g_variant_get_child_value (entry, 1);
  GVariant *key = g_variant_get_child_value (entry, 0);
  GVariant *value = g_variant_get_variant (box);

  return (Member){ { g_variant_get_string (key, NULL), g_variant_classify (value) },
                   key,
                   .value = value };
}

GArray *
tactus_json_sort_members (GVariant *object)
{
  TactusMemberView views[TACTUS_MAX_VIEWED_MEMBERS];
  int n_viewed = tactus_members_view (object, views);
  guint n_members = n_viewed >= 0 ? (guint) n_viewed : g_variant_n_children (object);
  GArray *members = g_array_sized_new (FALSE, FALSE, sizeof (Member), n_members);

  g_array_set_size (members, n_members);
  for (guint i = 0; i < n_members; i++)
    g_array_index (members, Member, i) =
        n_viewed >= 0 ? (Member){ views[i], g_variant_ref (object), i } : read_member (object, i);

  g_array_set_clear_func (members, member_clear);
  g_array_sort (members, compare_members);

  return members;
}

GVariant *
tactus_json_find_member (GArray *members, const char *name, guint *index)
{
  for (*index = 0; *index < members->len; (*index)++)
    if (compare_names (g_array_index (members, Member, *index).view.name, name) == 0)
      return get_value (&g_array_index (members, Member, *index));

  return NULL;
}

TactusJsonObject
tactus_json_begin_sorted (TactusJsonWriter *self, GArray *others, gboolean adds_scalars)
{
  gboolean is_flat = adds_scalars && self->depth > 0 && !self->has_name;
  TactusJsonObject object = { self, others != NULL ? g_array_ref (others) : NULL };

  for (guint i = 0; others != NULL && i < others->len; i++)
    is_flat &= g_array_index (others, Member, i).view.type != G_VARIANT_CLASS_ARRAY;
  begin_container (self, '{', is_flat);

  return object;
}

TactusJsonObject
tactus_json_begin_object (TactusJsonWriter *self, GVariant *others, gboolean adds_scalars)
{
  g_autoptr (GArray) sorted = others != NULL ? tactus_json_sort_members (others) : NULL;

  return tactus_json_begin_sorted (self, sorted, adds_scalars);
}

/* Every note may have numbers and strings of its own, so those get no GVariant. */
static void
write_other (TactusJsonWriter *self, Member *member)
{
  const TactusMemberView *view = &member->view;

  if (view->data != NULL && view->type == G_VARIANT_CLASS_DOUBLE)
    tactus_json_write_number_member (self, view->name, *(const double *) view->data);
  else if (view->data != NULL && view->type == G_VARIANT_CLASS_STRING)
    tactus_json_write_text_member (self, view->name, view->data);
  else
    tactus_json_write_member (self, view->name, get_value (member));
}

GVariant *
tactus_json_object_seek (TactusJsonObject *self, const char *name)
{
  while (self->members != NULL && self->next < self->members->len)
    {
      Member *member = &g_array_index (self->members, Member, self->next);
      int order = name != NULL ? compare_names (member->view.name, name) : -1;

      if (order > 0)
        break;

      self->next++;
      if (order == 0)
        return get_value (member);

      write_other (self->writer, member);
    }

  return NULL;
}

void
tactus_json_object_end (TactusJsonObject *self)
{
  tactus_json_object_seek (self, NULL);
  end_container (self->writer, '}');
  g_clear_pointer (&self->members, g_array_unref);
}

static void
write_array (TactusJsonWriter *self, GVariant *array)
{
  tactus_json_begin_array (self);

  for (gsize i = 0; i < g_variant_n_children (array); i++)
    {
      g_autoptr (GVariant) element = g_variant_get_child_value (array, i);

      tactus_json_write_value (self, element);
    }

  tactus_json_end_array (self);
}

void
tactus_json_write_value (TactusJsonWriter *self, GVariant *value)
{
  GVariantClass class = g_variant_classify (value);

  if (class == G_VARIANT_CLASS_DOUBLE)
    tactus_json_write_number (self, g_variant_get_double (value));
  else if (class == G_VARIANT_CLASS_STRING)
    tactus_json_write_string (self, g_variant_get_string (value, NULL));
  else if (class == G_VARIANT_CLASS_BOOLEAN)
    tactus_json_write_boolean (self, g_variant_get_boolean (value));
  else if (class == G_VARIANT_CLASS_TUPLE)
    write_word (self, "null");
  else if (class == G_VARIANT_CLASS_VARIANT)
    {
      g_autoptr (GVariant) inner = g_variant_get_variant (value);

      tactus_json_write_value (self, inner);
    }
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT))
    {
      TactusJsonObject object = tactus_json_begin_object (self, value, TRUE);

      tactus_json_object_end (&object);
    }
  else if (class == G_VARIANT_CLASS_ARRAY)
    write_array (self, value);
  else
    g_return_if_fail (tactus_json_is_absent (value));
}

void
tactus_json_write_member (TactusJsonWriter *self, const char *name, GVariant *value)
{
  if (tactus_json_is_absent (value))
    return;

  tactus_json_write_name (self, name);
  tactus_json_write_value (self, value);
}

void
tactus_json_write_text_member (TactusJsonWriter *self, const char *name, const char *text)
{
  tactus_json_write_name (self, name);
  tactus_json_write_string (self, text != NULL ? text : "");
}

void
tactus_json_write_number_member (TactusJsonWriter *self, const char *name, double number)
{
  tactus_json_write_name (self, name);
  tactus_json_write_number (self, number);
}
