/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bmson/tactus-song-json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tactus-file.h"
#include "formats/tactus-json-keeper.h"
#include "formats/tactus-json-writer.h"
#include "formats/tactus-json.h"

#define BOM "\xEF\xBB\xBF"
#define INDENT 2

/* These come first, in this order. */
static const char *const known_members[] = {
  "key",     "id",  "category",  "classic", "plate",  "disc", "eyecatch",
  "preview", "bga", "published", "cabinet", "source", NULL,
};

static char *
find_name (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  char *found = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_ascii_strcasecmp (name, TACTUS_SONG_FILE_NAME) == 0
        && g_strcmp0 (found, TACTUS_SONG_FILE_NAME) != 0)
      {
        g_free (found);
        found = g_strdup (name);
      }

  return found;
}

TactusField *
tactus_song_json_read (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (JsonNode) root = NULL;
  TactusJsonScan scan;
  const char *text;
  gsize length, start;

  text = g_bytes_get_data (bytes, &length);
  start = length > 0 && g_str_has_prefix (text, BOM) ? strlen (BOM) : 0;
  if (!tactus_json_scan (&scan, text + start, length - start, error)
      || (root = tactus_json_parse (&scan, error)) == NULL)
    return NULL;

  if (tactus_json_get_object (root) != NULL)
    return tactus_field_new (name, tactus_json_to_variant (root), text);

  tactus_fail (error, TACTUS_ERROR_INVALID, _ ("it is not a JSON object"));
  return NULL;
}

void
tactus_song_json_load (TactusSong *song, guint chart, const char *folder)
{
  g_autofree char *name = find_name (folder);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GVariant *message;

  if (name == NULL)
    return;

  g_clear_pointer (&song->file, tactus_field_unref);
  if ((bytes = tactus_file_read (path, &error)) != NULL
      && (song->file = tactus_song_json_read (bytes, name, &error)) != NULL)
    return;

  song->file = tactus_field_new (name, NULL, NULL);
  message = g_variant_new_printf (
      _ ("%s could not be read: %s. If you change what it holds, saving keeps the old one as %s."),
      name, error->message, TACTUS_SONG_FILE_UNREADABLE);
  g_ptr_array_add (tactus_song_get_chart (song, chart)->remarks,
                   tactus_field_new ("bmson-read", message, NULL));
}

static void append_value (GString *text, GVariant *value, int depth);

/* @name is NULL in an array. */
static void
append_item (GString *text, const char *name, GVariant *value, int depth)
{
  gboolean is_first = strchr ("[{", text->str[text->len - 1]) != NULL;

  g_string_append_printf (text, "%s\n%*s", is_first ? "" : ",", depth * INDENT, "");
  if (name != NULL)
    {
      tactus_json_write_string (&(TactusJsonWriter){ .text = text }, name);
      g_string_append (text, ": ");
    }

  append_value (text, value, depth);
}

static void
append_members (GString *text, GVariant *object, int depth)
{
  GVariantIter iter;
  const char *name;
  GVariant *value;

  for (const char *const *known = known_members; depth == 0 && *known != NULL; known++)
    {
      g_autoptr (GVariant) member = g_variant_lookup_value (object, *known, NULL);

      if (member != NULL)
        append_item (text, *known, member, 1);
    }

  g_variant_iter_init (&iter, object);
  while (g_variant_iter_loop (&iter, "{sv}", &name, &value))
    if (depth > 0 || !g_strv_contains (known_members, name))
      append_item (text, name, value, depth + 1);
}

static void
append_value (GString *text, GVariant *value, int depth)
{
  gboolean is_object = g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT);

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARIANT))
    {
      g_autoptr (GVariant) inner = g_variant_get_variant (value);

      append_value (text, inner, depth);
      return;
    }

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_ARRAY))
    {
      tactus_json_write_value (&(TactusJsonWriter){ .text = text }, value);
      return;
    }

  g_string_append_c (text, is_object ? '{' : '[');
  if (is_object)
    append_members (text, value, depth);

  for (gsize i = 0; !is_object && i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) element = g_variant_get_child_value (value, i);

      append_item (text, NULL, element, depth + 1);
    }

  if (g_variant_n_children (value) > 0)
    g_string_append_printf (text, "\n%*s", depth * INDENT, "");
  g_string_append_c (text, is_object ? '}' : ']');
}

GBytes *
tactus_song_json_write (const TactusField *file)
{
  GString *text = g_string_new (file->text);

  if (file->text == NULL)
    {
      append_value (text, file->value, 0);
      g_string_append_c (text, '\n');
    }

  return g_string_free_to_bytes (text);
}
