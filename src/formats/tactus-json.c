/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-json.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/tactus-json-writer.h"
#include "formats/tactus-memory.h"

/* A double holds every integer of this many digits. */
#define EXACT_DIGITS 15

/* What json-glib takes for a value, and what it takes more for an object and for a member. */
#define VALUE_BYTES 100
#define OBJECT_BYTES 320
#define MEMBER_BYTES 100

/* json-glib takes comments, octal numbers and a second document without a word, wraps large
 * integers and cuts strings short, so the scan has to know the grammar too. */
typedef struct
{
  TactusJsonScan *scan;
  const char *at;
  const char *end;
  guint line;
  GError **error;
} Scanner;

static gboolean scan_value (Scanner *self, guint depth);

static gboolean
refuse (Scanner *self, TactusError code, const char *cause)
{
  return tactus_fail (self->error, code, _ ("line %u: %s"), self->line, cause);
}

static gboolean
refuse_syntax (Scanner *self, const char *cause)
{
  return refuse (self, TACTUS_ERROR_INVALID,
                 self->at < self->end ? cause : _ ("the JSON text ends too early"));
}

static inline char
peek (const Scanner *self)
{
  return (char) (self->at < self->end ? *self->at : '\0');
}

static inline gboolean
take (Scanner *self, char wanted)
{
  if (peek (self) != wanted)
    return FALSE;

  self->at++;
  return TRUE;
}

static gboolean
take_word (Scanner *self, const char *word)
{
  gsize length = strlen (word);

  if ((gsize) (self->end - self->at) < length || memcmp (self->at, word, length) != 0)
    return FALSE;

  self->at += length;
  return TRUE;
}

static gboolean
take_digits (Scanner *self)
{
  const char *start = self->at;

  while (peek (self) >= '0' && peek (self) <= '9')
    self->at++;

  return self->at > start;
}

static inline void
skip_space (Scanner *self)
{
  const char *at = self->at;

  for (; at < self->end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'); at++)
    if (*at == '\n')
      self->line++;

  self->at = at;
}

/* The UTF-16 unit of a \u escape, or -1. */
static int
take_code_unit (Scanner *self)
{
  int unit = 0;

  if (!take_word (self, "\\u"))
    return -1;

  for (int i = 0; i < 4; i++, self->at++)
    {
      if (!g_ascii_isxdigit (peek (self)))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (*self->at);
    }

  return unit;
}

static gboolean
scan_escape (Scanner *self)
{
  int unit;

  if (self->end - self->at > 1 && self->at[1] != '\0' && strchr ("\"\\/bfnrt", self->at[1]) != NULL)
    {
      self->at += 2;
      return TRUE;
    }

  unit = take_code_unit (self);
  if (unit < 0)
    return refuse_syntax (self, _ ("a backslash in a string must be written twice"));
  if (unit == 0)
    return refuse_syntax (self, _ ("a string holds \\u0000, which is not supported"));
  if (unit < 0xD800 || unit > 0xDFFF
      || (unit < 0xDC00 && take_code_unit (self) >> 10 == 0xDC00 >> 10))
    return TRUE;

  return refuse_syntax (self, _ ("a string holds half of a surrogate pair, which is no character"));
}

static gboolean
scan_string (Scanner *self)
{
  while (!take (self, '"'))
    {
      guchar byte = peek (self);

      if (byte < ' ')
        return refuse_syntax (self, _ ("a string is not closed, or holds a control character"));

      if (byte == '\\')
        {
          if (!scan_escape (self))
            return FALSE;
        }
      else if (byte < 0x80)
        self->at++;
      else if (g_unichar_validate (g_utf8_get_char_validated (self->at, self->end - self->at)))
        self->at = g_utf8_next_char (self->at);
      else
        return refuse (self, TACTUS_ERROR_ENCODING,
                       _ ("the text is not UTF-8; name its encoding to open it"));
    }

  return TRUE;
}

static gboolean
check_range (Scanner *self, const char *start, gboolean is_integer)
{
  g_autofree char *text = g_strndup (start, self->at - start);
  double value = g_ascii_strtod (text, NULL);
  gboolean is_rounded = value == 0 && errno == ERANGE;

  if (!isfinite (value))
    return refuse (self, TACTUS_ERROR_LIMIT, _ ("a number is too large"));

  if (is_integer)
    {
      g_autoptr (GString) written = NULL;

      if (!g_ascii_string_to_unsigned (text + (*text == '-'), 10, 0, G_MAXINT64, NULL, NULL))
        return refuse (self, TACTUS_ERROR_LIMIT, _ ("a whole number is too large (2^63 or more)"));

      written = g_string_new (NULL);
      tactus_json_append_number (written, value);
      is_rounded = !g_str_equal (written->str, text);
    }

  if (is_rounded && self->scan->rounded_line == 0)
    self->scan->rounded_line = self->line;

  return TRUE;
}

static gboolean
scan_number (Scanner *self)
{
  const char *start = self->at;
  const char *integer_end;
  gboolean has_exponent;
  gboolean is_valid;

  take (self, '-');
  is_valid = take (self, '0') ? !take_digits (self) : take_digits (self);
  integer_end = self->at;

  if (take (self, '.'))
    is_valid &= take_digits (self);

  has_exponent = take (self, 'e') || take (self, 'E');
  if (has_exponent)
    {
      if (!take (self, '+'))
        take (self, '-');
      is_valid &= take_digits (self);
    }

  if (!is_valid)
    return refuse_syntax (self, _ ("a number is not written as JSON requires"));

  return (!has_exponent && self->at - start <= EXACT_DIGITS)
         || check_range (self, start, self->at == integer_end);
}

static gboolean
scan_name (Scanner *self)
{
  skip_space (self);
  if (!take (self, '"'))
    return refuse_syntax (self, _ ("expected a name in double quotes"));
  if (!scan_string (self))
    return FALSE;

  self->scan->n_members++;
  skip_space (self);

  return take (self, ':') || refuse_syntax (self, _ ("expected a colon after the name"));
}

static gboolean
scan_container (Scanner *self, guint depth, char closer)
{
  if (depth > TACTUS_MAX_JSON_DEPTH)
    return tactus_fail (self->error, TACTUS_ERROR_LIMIT,
                        _ ("line %u: the JSON is nested more than %d deep"), self->line,
                        TACTUS_MAX_JSON_DEPTH);

  self->scan->n_objects[depth] += closer == '}';
  skip_space (self);
  if (take (self, closer))
    return TRUE;

  do
    {
      if ((closer == '}' && !scan_name (self)) || !scan_value (self, depth))
        return FALSE;
      skip_space (self);
    }
  while (take (self, ','));

  return take (self, closer) || refuse_syntax (self, _ ("expected a comma or a closing bracket"));
}

static gboolean
scan_value (Scanner *self, guint depth)
{
  self->scan->n_values++;
  skip_space (self);

  if (peek (self) == '-' || g_ascii_isdigit (peek (self)))
    return scan_number (self);
  if (take (self, '"'))
    return scan_string (self);
  if (take (self, '{'))
    return scan_container (self, depth + 1, '}');
  if (take (self, '['))
    return scan_container (self, depth + 1, ']');

  return take_word (self, "false") || take_word (self, "true") || take_word (self, "null")
         || refuse_syntax (self, _ ("expected a JSON value"));
}

gboolean
tactus_json_scan (TactusJsonScan *self, const char *text, gsize length, GError **error)
{
  Scanner scanner;

  if (length == 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the file is empty"));

  *self = (TactusJsonScan){ text, length };
  scanner = (Scanner){ self, text, text + length, 1, error };
  if (!scan_value (&scanner, 0))
    return FALSE;

  skip_space (&scanner);

  return scanner.at == scanner.end
         || refuse_syntax (&scanner, _ ("there is more text after the end of the JSON"));
}

static guint64
estimate_memory (const TactusJsonScan *scan)
{
  guint64 n_bytes = (guint64) scan->n_values * (VALUE_BYTES + TACTUS_JSON_KEPT_VALUE_BYTES)
                    + (guint64) scan->n_members * MEMBER_BYTES + (guint64) scan->length * 3;

  for (guint depth = 0; depth < G_N_ELEMENTS (scan->n_objects); depth++)
    n_bytes += (guint64) scan->n_objects[depth] * OBJECT_BYTES;

  return n_bytes;
}

static void
count_members_cb (JsonParser *parser, JsonObject *object, gsize *n_members)
{
  *n_members += json_object_get_size (object);
}

JsonNode *
tactus_json_parse (TactusJsonScan *scan, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  gsize n_members = 0;

  g_signal_connect (parser, "object-end", G_CALLBACK (count_members_cb), &n_members);
  if (!tactus_memory_check (estimate_memory (scan), error)
      || !json_parser_load_from_data (parser, scan->text, (gssize) scan->length, error))
    return NULL;

  scan->has_duplicates = n_members < scan->n_members;

  return json_parser_steal_root (parser);
}

JsonObject *
tactus_json_get_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

JsonArray *
tactus_json_get_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

static GType
get_type (JsonNode *node)
{
  return node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;
}

const char *
tactus_json_get_string (JsonNode *node)
{
  return get_type (node) == G_TYPE_STRING ? json_node_get_string (node) : NULL;
}

gboolean
tactus_json_get_number (JsonNode *node, double *value)
{
  GType type = get_type (node);

  if (type != G_TYPE_INT64 && type != G_TYPE_DOUBLE)
    return FALSE;

  *value = json_node_get_double (node);
  return TRUE;
}

gboolean
tactus_json_get_boolean (JsonNode *node, gboolean *value)
{
  if (get_type (node) != G_TYPE_BOOLEAN)
    return FALSE;

  *value = json_node_get_boolean (node);
  return TRUE;
}
