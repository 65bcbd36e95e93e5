/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/stepmania/tactus-sm-private.h"
#include "formats/tactus-text.h"
#include "model/tactus-error.h"

/* Stands for the colons of a #NOTES tag that are not escaped. */
#define SEPARATOR "\x1f"

static gboolean
is_comment (const char *c)
{
  return c[0] == '/' && c[1] == '/';
}

/* Many files lack a semicolon, so a # that opens a line ends the value too. */
static char *
read_value (const char **cursor, char colon)
{
  GString *value = g_string_new (NULL);
  gboolean opens_line = FALSE;
  const char *c = *cursor;

  while (*c != '\0' && *c != ';' && !(*c == '#' && opens_line))
    {
      if (is_comment (c))
        {
          c = tactus_text_line_end (c);
          continue;
        }

      opens_line = *c == '\n' || *c == '\r' || (opens_line && (*c == ' ' || *c == '\t'));
      if (*c == '\\' && c[1] != '\0')
        g_string_append_c (value, *++c);
      else
        g_string_append_c (value, *c == ':' ? colon : *c);
      c++;
    }

  *cursor = c;
  return g_strstrip (g_string_free (value, FALSE));
}

/* NULL at the end of the text. */
static char *
read_name (const char **cursor)
{
  const char *c = *cursor;
  gsize length;

  while (*c != '\0' && *c != '#')
    c = is_comment (c) ? tactus_text_line_end (c) : c + 1;
  if (*c++ == '\0')
    return NULL;

  length = strcspn (c, ":;\r\n");
  *cursor = c + length + (c[length] == ':');

  return g_strstrip (g_ascii_strup (c, (gssize) length));
}

static GHashTable *
new_tags (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* An .sm file says all about a chart in its #NOTES tag. */
static void
add_chart (TactusSmFile *self, GHashTable *tags, const char *notes)
{
  static const char *const names[] = { "STEPSTYPE", "DESCRIPTION", "DIFFICULTY",
                                       "METER",     "RADARVALUES", "NOTES" };
  g_auto (GStrv) parts = g_strsplit (notes, SEPARATOR, G_N_ELEMENTS (names));
  guint n_parts = g_strv_length (parts);

  for (guint i = 0; i < n_parts; i++)
    g_hash_table_insert (tags, g_strdup (n_parts > 1 ? names[i] : "NOTES"),
                         g_strdup (g_strstrip (parts[i])));

  g_ptr_array_add (self->charts, tags);
}

static void
read_tags (TactusSmFile *self, const char *text)
{
  g_autoptr (GHashTable) chart = NULL;

  while (self->charts->len <= TACTUS_MAX_CHARTS)
    {
      g_autofree char *name = read_name (&text);
      g_autofree char *value = NULL;
      gboolean is_notes;

      if (name == NULL)
        return;

      is_notes = g_str_equal (name, "NOTES") || g_str_equal (name, "NOTES2");
      value = read_value (&text, (is_notes ? SEPARATOR : ":")[0]);
      if (chart == NULL && (is_notes || g_str_equal (name, "NOTEDATA")))
        chart = new_tags ();

      if (is_notes)
        add_chart (self, g_steal_pointer (&chart), value);
      else
        g_hash_table_insert (chart != NULL ? chart : self->tags, g_steal_pointer (&name),
                             g_steal_pointer (&value));
    }
}

TactusSmFile *
tactus_sm_file_parse (const char *text, gboolean is_old, GError **error)
{
  g_autoptr (TactusSmFile) self = g_new0 (TactusSmFile, 1);
  const char *keysounds;

  self->is_old = is_old;
  self->tags = new_tags ();
  self->charts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  read_tags (self, text);

  keysounds = tactus_sm_tags_get (self->tags, "KEYSOUNDS");
  if (keysounds == NULL)
    keysounds = "";

  /* Splitting makes room for the most parts that it is allowed. */
  self->keysounds =
      g_strsplit (keysounds, ",", (int) MIN (strlen (keysounds) + 1, TACTUS_MAX_NOTES));
  for (GStrv name = self->keysounds; *name != NULL; name++)
    g_strstrip (*name);

  if (self->charts->len == 0)
    tactus_fail (error, TACTUS_ERROR_INVALID, _ ("has no #NOTES tag, so it is no StepMania chart"));
  else if (self->charts->len > TACTUS_MAX_CHARTS)
    tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("has more than %d charts"), TACTUS_MAX_CHARTS);
  else
    return g_steal_pointer (&self);

  return NULL;
}

void
tactus_sm_file_free (TactusSmFile *self)
{
  g_hash_table_unref (self->tags);
  g_ptr_array_unref (self->charts);
  g_strfreev (self->keysounds);
  g_free (self);
}

const char *
tactus_sm_tags_get (GHashTable *tags, const char *name)
{
  const char *value = g_hash_table_lookup (tags, name);

  return value != NULL && *value != '\0' ? value : NULL;
}
