/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-ignored.h"

#include <string.h>

#include "model/tactus-song-file.h"

#define KEYWORD "tactus-ignore"
#define MEMBER "tactusIgnore"

/* Its groups are what leads up to the names, the names, and the line's end. */
static GRegex *
get_line_pattern (void)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new ("(?<![^\\r\\n])([ \\t]*//[ \\t]*" KEYWORD
                                              "[ \\t]*:)([^\\r\\n]*)(\\r?\\n?)",
                                              G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));

  return pattern;
}

static gboolean
find_line (const TactusField *field, GMatchInfo **match)
{
  return field->name == NULL && field->text != NULL
         && g_regex_match (get_line_pattern (), field->text, 0, match);
}

static void
add_name (GPtrArray *names, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (*lower != '\0' && !g_ptr_array_find_with_equal_func (names, lower, g_str_equal, NULL))
    g_ptr_array_add (names, g_steal_pointer (&lower));
}

static void
read_line (GPtrArray *names, const GMatchInfo *match)
{
  g_autofree char *list = g_match_info_fetch (match, 2);
  g_auto (GStrv) words = g_strsplit_set (list, ", \t", -1);

  for (GStrv word = words; *word != NULL; word++)
    add_name (names, *word);
}

static void
read_fields (GPtrArray *names, const GPtrArray *fields)
{
  for (guint i = 0; i < fields->len; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      for (gboolean found = find_line (fields->pdata[i], &match); found;
           found = g_match_info_next (match, NULL))
        read_line (names, match);
    }
}

static void
read_member (GPtrArray *names, const TactusSong *song)
{
  g_autoptr (GVariant) list = tactus_song_file_lookup (song, MEMBER, G_VARIANT_TYPE ("av"));

  for (gsize i = 0; list != NULL && i < g_variant_n_children (list); i++)
    {
      g_autoptr (GVariant) name = NULL;

      g_variant_get_child (list, i, "v", &name);
      if (g_variant_is_of_type (name, G_VARIANT_TYPE_STRING))
        add_name (names, g_variant_get_string (name, NULL));
    }
}

static GStrv
finish_names (GPtrArray *names)
{
  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

GStrv
tactus_ignored_list (const TactusSong *song)
{
  GPtrArray *names = g_ptr_array_new ();

  read_member (names, song);
  for (guint i = 0; i < song->charts->len; i++)
    read_fields (names, tactus_song_get_chart (song, i)->fields);

  return finish_names (names);
}

typedef struct
{
  const char *rule;
  gboolean is_ignored;
  gboolean is_written;
} Change;

/* Whether it changed @names. Only the first list gets a new name. */
static gboolean
change_names (Change *change, GPtrArray *names)
{
  guint index;
  gboolean is_listed = g_ptr_array_find_with_equal_func (names, change->rule, g_str_equal, &index);

  if (change->is_written || is_listed == change->is_ignored)
    return FALSE;

  if (is_listed)
    g_ptr_array_remove_index (names, index);
  else
    add_name (names, change->rule);
  change->is_written = change->is_ignored;

  return TRUE;
}

static gboolean
rewrite_line (const GMatchInfo *match, GString *text, gpointer change)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *line = g_match_info_fetch (match, 0);
  g_autofree char *lead = g_match_info_fetch (match, 1);
  g_autofree char *end = g_match_info_fetch (match, 3);

  read_line (names, match);

  if (!change_names (change, names))
    g_string_append (text, line);
  else
    for (guint i = 0; i < names->len; i++)
      g_string_append_printf (text, "%s %s%s", i == 0 ? lead : ",", (char *) names->pdata[i],
                              i + 1 == names->len ? end : "");

  return FALSE;
}

static void
rewrite_chart (TactusSong *song, guint chart, Change *change)
{
  for (guint i = tactus_song_get_chart (song, chart)->fields->len; i-- > 0;)
    {
      const TactusField *field = tactus_song_get_chart (song, chart)->fields->pdata[i];
      g_autofree char *text = NULL;
      GPtrArray *fields;

      if (!find_line (field, NULL))
        continue;

      text = g_regex_replace_eval (get_line_pattern (), field->text, -1, 0, 0, rewrite_line, change,
                                   NULL);
      fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, chart));
      g_ptr_array_remove_index (fields, i);
      if (*text != '\0')
        g_ptr_array_insert (fields, (int) i, tactus_field_new (NULL, NULL, text));
    }
}

/* Below the comments that open the file, since some programs look for their own there. */
static void
add_line (TactusSong *song, const char *rule)
{
  GPtrArray *fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, 0));
  g_autofree char *text = g_strconcat ("// " KEYWORD ": ", rule, song->form.newline, NULL);
  const TactusField *first = fields->len > 1 ? fields->pdata[0] : NULL;

  g_ptr_array_insert (fields, first != NULL && first->name == NULL,
                      tactus_field_new (NULL, NULL, text));
}

static void
rewrite_member (TactusSong *song, Change *change)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_auto (GVariantBuilder) list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));

  read_member (names, song);
  change_names (change, names);
  for (guint i = 0; i < names->len; i++)
    g_variant_builder_add (&list, "v", g_variant_new_string (names->pdata[i]));

  tactus_song_file_set (song, MEMBER, names->len > 0 ? g_variant_builder_end (&list) : NULL);
}

TactusSong *
tactus_ignored_set (const TactusSong *song, const char *rule, gboolean is_ignored)
{
  g_auto (GStrv) names = tactus_ignored_list (song);
  Change change = { .rule = rule, .is_ignored = is_ignored };
  TactusSong *changed;

  if (g_strv_contains ((const char *const *) names, rule) == is_ignored)
    return tactus_song_ref (song);

  changed = tactus_song_copy (song);
  if (song->family == TACTUS_FAMILY_KEYS)
    {
      rewrite_member (changed, &change);
      return changed;
    }

  for (guint i = 0; i < song->charts->len; i++)
    rewrite_chart (changed, i, &change);
  if (is_ignored && !change.is_written)
    add_line (changed, rule);

  return changed;
}
