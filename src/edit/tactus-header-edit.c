/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-header-edit.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-chart-fields.h"
#include "edit/keys/tactus-song-headers.h"
#include "edit/tactus-field-edit.h"
#include "edit/tactus-header-value.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

static gboolean
is_named (const TactusField *field, const char *name)
{
  static const char *const scroll_modes[] = { "#NMSCROLL", "#HBSCROLL", "#BMSCROLL", NULL };

  return field->name != NULL
         && (g_str_equal (name, TACTUS_HEADER_SCROLL_MODE)
                 ? g_strv_contains (scroll_modes, field->name)
                 : g_str_equal (field->name, name));
}

static gboolean
is_shared (const TactusSong *song, const char *name)
{
  return song->family == TACTUS_FAMILY_KEYS && tactus_song_header_is_shared (name);
}

static const char *
get_scroll_mode (const TactusSong *song, guint chart)
{
  const GPtrArray *fields = tactus_song_get_chart (song, chart)->fields;

  for (guint i = fields->len; i-- > 0;)
    if (is_named (fields->pdata[i], TACTUS_HEADER_SCROLL_MODE))
      return ((TactusField *) fields->pdata[i])->name;

  return "";
}

static const TactusHeader *
find_chart_field (const TactusSong *song, const char *name)
{
  return song->family == TACTUS_FAMILY_KEYS ? tactus_chart_field_find (name) : NULL;
}

char *
tactus_header_dup_value (const TactusSong *song, guint chart, const char *name)
{
  const char *text = g_str_equal (name, TACTUS_HEADER_SCROLL_MODE)
                         ? get_scroll_mode (song, chart)
                         : tactus_song_get_text (song, chart, name);
  double number = tactus_song_get_number (song, chart, name, NAN);
  const TactusHeader *field = find_chart_field (song, name);

  if (field != NULL)
    return tactus_chart_field_dup_value (song, chart, field);

  if (is_shared (song, name))
    return tactus_song_header_dup_value (song, chart, name);
  if (text != NULL)
    return g_strdup (text);

  return isnan (number) ? g_strdup ("") : tactus_number_to_string (number);
}

static void
add_name (GPtrArray *names, const char *prefix, const char *suffix)
{
  g_autofree char *name = g_strconcat (prefix, suffix, NULL);

  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_steal_pointer (&name));
}

static void
add_names_of (GPtrArray *names, const char *name, TactusHeaderGroupKind kind)
{
  const TactusHeader *header = tactus_header_find (TACTUS_FAMILY_TAIKO, name);

  if (kind == TACTUS_GROUP_UNKNOWN && header == NULL)
    add_name (names, name, "");

  if (kind == TACTUS_GROUP_TRANSLATIONS && header != NULL && name[strlen (header->name)] != '\0')
    {
      add_name (names, "TITLE", name + strlen (header->name));
      add_name (names, "SUBTITLE", name + strlen (header->name));
    }
}

GPtrArray *
tactus_header_list_names (const TactusSong *song,
                          guint chart,
                          TactusHeaderGroupKind kind,
                          guint limit)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i <= chart; i++)
    {
      const GPtrArray *fields = tactus_song_get_chart (song, i)->fields;

      for (guint j = 0; j < fields->len && names->len < limit; j++)
        {
          const TactusField *field = g_ptr_array_index (fields, j);

          if (field->name != NULL && field->name[0] != '#')
            add_names_of (names, field->name, kind);
        }
    }

  return names;
}

char *
tactus_header_dup_name (TactusFamily family, const char *typed, GError **error)
{
  g_autofree char *name = g_strstrip (g_ascii_strup (typed, -1));
  const TactusHeader *header = tactus_header_find (family, name);

  if (header != NULL && strlen (header->name) == strlen (name))
    return g_strdup (header->name);

  if (family == TACTUS_FAMILY_KEYS)
    tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not a field that can be set here"),
                 typed);
  else if (!g_regex_match_simple ("^[A-Z][A-Z0-9_-]*$", name, 0, 0))
    tactus_fail (error, TACTUS_ERROR_INVALID,
                 _ ("A header’s name is a letter and then letters, digits, - or _, not “%s”"),
                 typed);
  else
    return g_steal_pointer (&name);

  return NULL;
}

static void
remove_lines (TactusSong *song, guint chart, const char *name)
{
  GPtrArray *fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, chart));

  for (guint i = fields->len; i-- > 0;)
    if (is_named (fields->pdata[i], name))
      {
        g_autoptr (TactusField) field = g_ptr_array_steal_index (fields, i);
        const char *comment = NULL;
        TactusTjaLine line;

        if (tactus_tja_line_split (field->text, &line))
          comment = strstr (line.value_end, "//");
        if (comment != NULL)
          g_ptr_array_insert (fields, (int) i, tactus_field_new (NULL, NULL, comment));
      }
}

/* Such a chart's lines begin at its first header; any before that are read as the other's. */
static gboolean
follows_unended_chart (const TactusSong *song, guint chart)
{
  return chart > 0 && tactus_song_get_chart (song, chart - 1)->closing == NULL;
}

static gboolean
set_scroll_mode (TactusSong *song, guint chart, const char *command, GError **error)
{
  g_autofree char *line = g_strconcat (command, song->form.newline, NULL);
  GPtrArray *fields;

  if (g_str_equal (get_scroll_mode (song, chart), command))
    return TRUE;
  if (follows_unended_chart (song, chart))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("The chart before this one needs its #END first"));

  remove_lines (song, chart, TACTUS_HEADER_SCROLL_MODE);
  fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, chart));

  /* Without a #START, the index is -1, which appends. */
  if (*command != '\0')
    g_ptr_array_insert (fields, tactus_fields_find (fields, "#START"),
                        tactus_tja_field_parse (line, -1));

  return TRUE;
}

gboolean
tactus_header_set (TactusSong *song,
                   guint chart,
                   const char *name,
                   const char *value,
                   GError **error)
{
  const TactusHeader *header = tactus_header_find (song->family, name);
  g_autofree char *clean = g_strstrip (g_strdup (value));
  double number;

  if (header == NULL)
    return tactus_song_set_text (song, chart, name, clean, error);
  if (!tactus_header_check (header, clean, error))
    return FALSE;

  if (is_shared (song, name))
    return tactus_song_header_set (song, chart, header, clean, error);
  if (header == find_chart_field (song, name))
    return tactus_chart_field_set (song, chart, header, clean, error);
  if (g_str_equal (name, TACTUS_HEADER_SCROLL_MODE))
    return set_scroll_mode (
        song, chart, header->choices[tactus_header_find_choice (header->choices, clean)].value,
        error);
  if (header->most > 0 && tactus_number_parse_whole (clean, &number))
    return tactus_song_set_number (song, chart, name, number, error);
  if (header->most == 0 || song->family == TACTUS_FAMILY_TAIKO)
    return tactus_song_set_text (song, chart, name, clean, error);

  tactus_song_set_member (song, chart, name, NULL);

  return TRUE;
}

gboolean
tactus_header_remove (TactusSong *song, guint chart, const char *name, GError **error)
{
  g_autoptr (TactusSong) before = tactus_song_copy (song);
  const char *inherited = "";
  guint owner = chart;

  if (is_shared (song, name))
    return tactus_song_header_set (song, chart, tactus_header_find (song->family, name), NULL,
                                   error);
  if (!tactus_header_set (song, chart, name, "", error))
    return FALSE;

  if (song->family == TACTUS_FAMILY_KEYS)
    {
      tactus_song_set_member (song, chart, name, NULL);
      return TRUE;
    }

  tactus_song_find_field (song, chart, name, &owner);

  for (guint i = 0; i < song->charts->len; i++)
    {
      const TactusChart *edited = tactus_song_get_chart (song, i);
      const char *text = tactus_field_get_text (tactus_fields_lookup (edited->fields, name));

      if (text == NULL)
        continue;

      if (*text == '\0' && *inherited == '\0' && !follows_unended_chart (song, i)
          && (i == owner || edited != tactus_song_get_chart (before, i)))
        remove_lines (song, i, name);
      else
        inherited = text;
    }

  return TRUE;
}
