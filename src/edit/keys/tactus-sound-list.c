/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-sound-list.h"

#include <string.h>

#include "edit/keys/tactus-sound-edit.h"
#include "model/tactus-sound-group.h"
#include "model/tactus-sound-names.h"

static void
clear_entry (gpointer data)
{
  TactusSoundEntry *entry = data;

  g_free (entry->name);
  g_free (entry->group);
  g_free (entry->folded);
  g_free (entry->order);
}

/* With its length before each number, 9 sorts before 10. */
static char *
dup_order (const char *name)
{
  GString *order = g_string_new (NULL);

  while (*name != '\0')
    {
      gsize n_digits = strspn (name, "0123456789");

      if (n_digits > 0)
        g_string_append_c (order, (char) ('0' + MIN (n_digits, 9)));

      g_string_append_len (order, name, (gssize) MAX (n_digits, 1));
      name += MAX (n_digits, 1);
    }

  return g_string_free (order, FALSE);
}

static void
add_entry (GArray *list, const char *name, const char *prefix, TactusSoundEntry entry)
{
  entry.name = g_strdup (name);
  entry.group = tactus_sound_dup_group (name, prefix);
  entry.folded = tactus_sound_name_fold (name);
  entry.order = dup_order (entry.folded);

  g_array_append_val (list, entry);
}

/* Adds the files that @name can mean to the set @files, and says whether there are any. */
static gboolean
note_files (GHashTable *files, TactusSoundFolder *folder, const char *name)
{
  g_autofree char **paths = folder != NULL ? tactus_sound_folder_find_all (folder, name) : NULL;

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    g_hash_table_add (files, paths[i]);

  return paths != NULL && paths[0] != NULL;
}

static void
add_other_files (GArray *list,
                 const char *prefix,
                 const TactusSong *song,
                 TactusSoundFolder *folder,
                 GHashTable *own)
{
  g_auto (GStrv) files = tactus_sound_folder_list (folder);
  g_autoptr (GHashTable) names = tactus_song_list_sound_names (song);
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GList) others = NULL;

  for (guint i = 0; i < list->len; i++)
    g_hash_table_remove (names, g_array_index (list, TactusSoundEntry, i).name);

  others = g_hash_table_get_keys (names);
  for (const GList *other = others; other != NULL; other = other->next)
    note_files (used, folder, other->data);

  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autofree char *path = tactus_sound_folder_find (folder, files[i], NULL, NULL);

      if (path != NULL && !g_hash_table_contains (own, path)
          && g_utf8_validate (files[i], -1, NULL))
        add_entry (list, files[i], prefix,
                   (TactusSoundEntry){ .channel = -1,
                                       .is_used_elsewhere = g_hash_table_contains (used, path) });
    }
}

/* Sounds without a group come last. */
static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const TactusSoundEntry *first = a;
  const TactusSoundEntry *second = b;
  int order = (*first->group == '\0') - (*second->group == '\0');

  if (order == 0)
    order = strcmp (first->group, second->group);

  return order != 0 ? order : strcmp (first->order, second->order);
}

static void
dissolve_groups_of_one (GArray *list)
{
  TactusSoundEntry *entries = (TactusSoundEntry *) list->data;

  for (guint first = 0, end = 0; first < list->len; first = end)
    {
      while (end < list->len && g_str_equal (entries[end].group, entries[first].group))
        end++;

      if (end == first + 1)
        *entries[first].group = '\0';
    }
}

static void
add_colors (GArray *list, const TactusChart *chart)
{
  g_autoptr (GHashTable) taken = tactus_sound_group_colors_new ();

  for (guint i = 0; i < list->len; i++)
    {
      TactusSoundEntry *entry = &g_array_index (list, TactusSoundEntry, i);

      entry->color = tactus_sound_group_take_color (taken, entry->group);
      if (entry->channel >= 0)
        entry->color = tactus_chart_get_sound_color (chart, entry->channel, entry->color);
    }
}

GArray *
tactus_sound_list_new (const TactusSong *song, guint chart_index, TactusSoundFolder *folder)
{
  const TactusChart *chart = tactus_song_get_chart (song, chart_index);
  g_autofree guint *uses = tactus_chart_count_sound_uses (chart);
  g_autofree char *prefix = tactus_chart_dup_sound_prefix (chart);
  g_autoptr (GHashTable) own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (TactusSoundEntry));

  g_array_set_clear_func (list, clear_entry);

  for (guint i = 0; i < chart->sounds->len; i++)
    {
      const char *name = tactus_chart_get_sound_name (chart, i);

      add_entry (list, name, prefix,
                 (TactusSoundEntry){
                     .channel = (int) i,
                     .n_notes = uses[i],

                     .is_missing = *name != '\0' && !note_files (own, folder, name),
                 });
    }

  if (folder != NULL)
    add_other_files (list, prefix, song, folder, own);

  add_colors (list, chart);
  g_array_sort (list, compare_entries);
  dissolve_groups_of_one (list);
  g_array_sort (list, compare_entries);

  return list;
}

gboolean
tactus_sound_entry_passes (const TactusSoundEntry *entry, TactusSoundFilter filter)
{
  switch (filter)
    {
    case TACTUS_SOUNDS_USED:
      return entry->n_notes > 0;
    case TACTUS_SOUNDS_UNUSED:
      return entry->n_notes == 0 && !entry->is_used_elsewhere;
    case TACTUS_SOUNDS_MISSING:
      return entry->is_missing;
    default:
      return TRUE;
    }
}

static gboolean
has_words (const TactusSoundEntry *entry, GStrv words)
{
  while (*words != NULL && strstr (entry->folded, *words) != NULL)
    words++;

  return *words == NULL;
}

GArray *
tactus_sound_list_filter (const GArray *list,
                          TactusSoundFilter filter,
                          const char *search,
                          GHashTable *closed)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (TactusSoundLine));
  g_autofree char *folded = tactus_sound_name_fold (search);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  const char *group = NULL;
  guint heading = 0;

  for (guint i = 0; i < list->len; i++)
    {
      TactusSoundLine line = { &g_array_index (list, TactusSoundEntry, i) };

      if (!tactus_sound_entry_passes (line.entry, filter) || !has_words (line.entry, words))
        continue;

      if (g_strcmp0 (group, line.entry->group) != 0)
        {
          group = line.entry->group;
          heading = lines->len;
          g_array_append_val (lines, line);
        }

      g_array_index (lines, TactusSoundLine, heading).n_in_group++;
      if (closed == NULL || !g_hash_table_contains (closed, group))
        g_array_append_val (lines, line);
    }

  if (heading == 0 && lines->len > 1)
    g_array_remove_index (lines, 0);

  return lines;
}
