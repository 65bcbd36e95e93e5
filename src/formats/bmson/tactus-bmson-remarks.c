/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/bmson/tactus-bmson-private.h"
#include "formats/tactus-remark.h"

#define MAX_PROBLEMS 20

typedef struct
{
  gboolean (*fits) (JsonNode *node);
  const char *description;
} Type;

static gboolean
is_string (JsonNode *node)
{
  return tactus_json_get_string (node) != NULL;
}

static gboolean
is_number (JsonNode *node)
{
  double value;

  return tactus_json_get_number (node, &value);
}

static gboolean
is_boolean (JsonNode *node)
{
  gboolean value;

  return tactus_json_get_boolean (node, &value);
}

static gboolean
is_byte (JsonNode *node)
{
  double value;

  return tactus_json_get_number (node, &value) && value == floor (value) && value >= 0
         && value <= G_MAXUINT8;
}

static gboolean
is_array_or_null (JsonNode *node)
{
  return JSON_NODE_HOLDS_ARRAY (node) || JSON_NODE_HOLDS_NULL (node);
}

static gboolean
is_object_or_null (JsonNode *node)
{
  return JSON_NODE_HOLDS_OBJECT (node) || JSON_NODE_HOLDS_NULL (node);
}

static gboolean
is_string_array (JsonNode *node)
{
  JsonArray *array = tactus_json_get_array (node);

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (!is_string (json_array_get_element (array, i)))
      return FALSE;

  return array != NULL;
}

static gboolean
is_tier (JsonNode *node)
{
  static const char *const tiers[] = { "NM", "HD", "SHD", "EX", NULL };

  return is_string (node) && g_strv_contains (tiers, json_node_get_string (node));
}

static gboolean
is_deltas (JsonNode *node, const char *fourth)
{
  JsonObject *object = tactus_json_get_object (node);

  return object != NULL && json_object_get_size (object) == 4
         && is_number (json_object_get_member (object, "COOL"))
         && is_number (json_object_get_member (object, "GOOD"))
         && is_number (json_object_get_member (object, "MISS"))
         && is_number (json_object_get_member (object, fourth));
}

static gboolean
is_judgement (JsonNode *node)
{
  return is_deltas (node, "KOOL");
}

static gboolean
is_life (JsonNode *node)
{
  return is_deltas (node, "FAIL");
}

static const Type string = { is_string, N_ ("text") };
static const Type number = { is_number, N_ ("a number") };
static const Type boolean = { is_boolean, N_ ("true or false") };
static const Type byte = { is_byte, N_ ("a whole number from 0 to 255") };
static const Type array = { is_array_or_null, N_ ("a list") };
static const Type object = { is_object_or_null, N_ ("an object") };
static const Type strings = { is_string_array, N_ ("a list of texts") };
static const Type tier = { is_tier, N_ ("NM, HD, SHD or EX") };
static const Type judgement = { is_judgement, N_ ("the four numbers KOOL, COOL, GOOD and MISS") };
static const Type life = { is_life, N_ ("the four numbers COOL, GOOD, MISS and FAIL") };

static const struct
{
  TactusBmsonOwner owner;
  const char *name;
  const Type *type;
} known_members[] = {
  { TACTUS_BMSON_NOTE, "c", &boolean },
  { TACTUS_BMSON_NOTE, "l", &number },
  { TACTUS_BMSON_NOTE, "up", &boolean },
  { TACTUS_BMSON_NOTE, "x_kind", &byte },
  { TACTUS_BMSON_NOTE, "x_pan", &byte },
  { TACTUS_BMSON_NOTE, "x_stop", &number },
  { TACTUS_BMSON_NOTE, "x_vel", &byte },
  { TACTUS_BMSON_CHANNEL, "name", &string },
  { TACTUS_BMSON_CHANNEL, "notes", &array },
  { TACTUS_BMSON_CHANNEL, "x_color", &string },
  { TACTUS_BMSON_INFO, "artist", &string },
  { TACTUS_BMSON_INFO, "back_image", &string },
  { TACTUS_BMSON_INFO, "banner_image", &string },
  { TACTUS_BMSON_INFO, "chart_name", &string },
  { TACTUS_BMSON_INFO, "eyecatch_image", &string },
  { TACTUS_BMSON_INFO, "genre", &string },
  { TACTUS_BMSON_INFO, "init_bpm", &number },
  { TACTUS_BMSON_INFO, "judge_rank", &number },
  { TACTUS_BMSON_INFO, "judgement_deltas", &judgement },
  { TACTUS_BMSON_INFO, "level", &number },
  { TACTUS_BMSON_INFO, "life_deltas", &life },
  { TACTUS_BMSON_INFO, "mode_hint", &string },
  { TACTUS_BMSON_INFO, "preview_music", &string },
  { TACTUS_BMSON_INFO, "resolution", &number },
  { TACTUS_BMSON_INFO, "subartists", &strings },
  { TACTUS_BMSON_INFO, "subtitle", &string },
  { TACTUS_BMSON_INFO, "title", &string },
  { TACTUS_BMSON_INFO, "title_image", &string },
  { TACTUS_BMSON_INFO, "total", &number },
  { TACTUS_BMSON_INFO, "x_tier", &tier },
  { TACTUS_BMSON_ROOT, "bga", &object },
  { TACTUS_BMSON_ROOT, "bpm_events", &array },
  { TACTUS_BMSON_ROOT, "lines", &array },
  { TACTUS_BMSON_ROOT, "sound_channels", &array },
  { TACTUS_BMSON_ROOT, "stop_events", &array },
  { TACTUS_BMSON_ROOT, "x_scroll_events", &array },
};

void
tactus_bmson_remark (TactusBmsonReader *self, const char *rule, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  tactus_chart_remark_valist (self->chart, rule, format, arguments);
  va_end (arguments);
}

static gboolean
is_new_problem (TactusBmsonReader *self, gconstpointer kind)
{
  if (self->problems->len == MAX_PROBLEMS || g_ptr_array_find (self->problems, kind, NULL))
    return FALSE;

  g_ptr_array_add (self->problems, (gpointer) kind);
  return TRUE;
}

void
tactus_bmson_report (TactusBmsonReader *self, gconstpointer kind, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (is_new_problem (self, kind))
    tactus_chart_remark_valist (self->chart, "bmson-read", format, arguments);
  va_end (arguments);
}

static const Type *
find_type (TactusBmsonOwner owner, const char *name, gconstpointer *row)
{
  for (guint i = 0; i < G_N_ELEMENTS (known_members); i++)
    if (known_members[i].owner == owner && g_str_equal (known_members[i].name, name))
      {
        *row = &known_members[i];
        return known_members[i].type;
      }

  return NULL;
}

void
tactus_bmson_check_type (TactusBmsonReader *self,
                         TactusBmsonOwner owner,
                         const char *name,
                         JsonNode *node)
{

  const Type *type;
  gconstpointer row;
  GVariant *message;

  if ((type = find_type (owner, name, &row)) == NULL || type->fits (node)
      || !is_new_problem (self, row))
    return;

  /* Translators: the second %s is a type, such as "a number". */
  message = g_variant_new_printf (
      g_str_equal (name, "l") || g_str_equal (name, "c")
          ? _ ("A note’s “%s” should be %s, so the note is read as if it had none.")
          : _ ("“%s” should be %s, so its value is kept but not used."),
      name, _ (type->description));
  g_ptr_array_add (self->chart->remarks, tactus_field_new ("bmson-read", message, name));
}

gboolean
tactus_bmson_is_note_member (const char *name)
{
  gconstpointer row;

  return find_type (TACTUS_BMSON_NOTE, name, &row) != NULL;
}

gboolean
tactus_bmson_is_channel_member (const char *name)
{
  gconstpointer row;

  return find_type (TACTUS_BMSON_CHANNEL, name, &row) != NULL;
}

gboolean
tactus_bmson_is_root_member (const char *name)
{
  gconstpointer row;

  return find_type (TACTUS_BMSON_ROOT, name, &row) != NULL;
}

gboolean
tactus_bmson_is_mistyped (const char *name, GVariant *value)
{
  const Type *type = NULL;
  g_autoptr (JsonNode) node = NULL;

  for (guint i = 0; value != NULL && type == NULL && i < G_N_ELEMENTS (known_members); i++)
    if (g_str_equal (known_members[i].name, name))
      type = known_members[i].type;

  if (type == NULL || tactus_json_is_absent (value))
    return FALSE;
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_UNIT))
    return type != &array && type != &object;

  node = json_gvariant_serialize (value);

  return !type->fits (node);
}
