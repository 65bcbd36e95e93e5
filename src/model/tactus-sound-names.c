/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-sound-names.h"

#include "model/tactus-members.h"
#include "model/tactus-song-file.h"

typedef struct
{
  TactusSoundNameFunc func;
  gpointer user_data;
} Mapping;

static const char *
map_name (const Mapping *mapping, const char *name)
{
  const char *mapped =
      name != NULL && *name != '\0' ? mapping->func (name, mapping->user_data) : NULL;

  return g_strcmp0 (mapped, name) != 0 ? mapped : NULL;
}

static void
replace_field (GPtrArray *fields, guint index, const char *name, GVariant *value)
{
  G_GNUC_UNUSED g_autoptr (TactusField) old = fields->pdata[index];

  fields->pdata[index] = tactus_field_new (name, value, NULL);
}

void
tactus_song_set_channel (TactusSong *song,
                         guint chart,
                         guint sound,
                         const char *name,
                         GVariant *members)
{
  replace_field (tactus_chart_edit_sounds (tactus_song_edit_chart (song, chart)), sound, name,
                 members);
}

void
tactus_song_map_channel_names (TactusSong *song,
                               guint chart,
                               TactusSoundNameFunc func,
                               gpointer user_data)
{
  g_autoptr (GPtrArray) channels = g_ptr_array_ref (tactus_song_get_chart (song, chart)->sounds);
  GPtrArray *edited = NULL;

  for (guint i = 0; i < channels->len; i++)
    {
      const TactusField *channel = channels->pdata[i];
      const char *name = map_name (&(Mapping){ func, user_data }, channel->name);

      if (name == NULL)
        continue;

      if (edited == NULL)
        edited = tactus_chart_edit_sounds (tactus_song_edit_chart (song, chart));

      replace_field (edited, i, name, channel->value);
    }
}

/* NULL if none of them changes. */
static GVariant *
map_kept_channels (GVariant *channels, const Mapping *mapping)
{
  g_auto (GVariantBuilder) mapped = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));
  gboolean is_changed = FALSE;

  for (gsize i = 0; i < g_variant_n_children (channels); i++)
    {
      g_autoptr (GVariant) channel = NULL;
      const char *name = NULL;

      g_variant_get_child (channels, i, "v", &channel);
      if (g_variant_is_of_type (channel, G_VARIANT_TYPE_VARDICT))
        g_variant_lookup (channel, "name", "&s", &name);

      name = map_name (mapping, name);
      is_changed |= name != NULL;
      g_variant_builder_add (&mapped, "v",
                             name != NULL
                                 ? tactus_members_set (channel, "name", g_variant_new_string (name))
                                 : channel);
    }

  return is_changed ? g_variant_builder_end (&mapped) : NULL;
}

static void
map_root_member (TactusSong *song, guint chart, const char *member, const Mapping *mapping)
{
  GVariant *root = tactus_song_get_chart (song, chart)->extra;
  g_autoptr (GVariant) channels = tactus_members_dup_array (root, member);
  GVariant *mapped = channels != NULL ? map_kept_channels (channels, mapping) : NULL;

  if (mapped == NULL)
    return;

  tactus_song_edit_chart (song, chart)->extra =
      g_variant_ref_sink (tactus_members_set (root, member, mapped));
  g_variant_unref (root);
}

static void
map_preview (TactusSong *song, guint chart, const Mapping *mapping)
{
  static const char member[] = "preview_music";
  const char *name = map_name (mapping, tactus_song_get_text (song, chart, member));
  GPtrArray *fields;

  if (name == NULL)
    return;

  fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, chart));
  replace_field (fields, tactus_fields_find (fields, member), member, g_variant_new_string (name));
}

void
tactus_song_map_sound_names (TactusSong *song, TactusSoundNameFunc func, gpointer user_data)
{
  Mapping mapping = { func, user_data };
  g_autofree char *preview = tactus_song_file_dup_text (song, "preview.file");
  const char *name = map_name (&mapping, preview);

  if (name != NULL)
    tactus_song_file_set (song, "preview.file", g_variant_new_string (name));

  for (guint chart = 0; chart < song->charts->len; chart++)
    {
      tactus_song_map_channel_names (song, chart, func, user_data);
      map_root_member (song, chart, "mine_channels", &mapping);
      map_root_member (song, chart, "key_channels", &mapping);
      map_preview (song, chart, &mapping);
    }
}

static const char *
collect_cb (const char *name, gpointer names)
{
  g_hash_table_add (names, g_strdup (name));

  return NULL;
}

GHashTable *
tactus_song_list_sound_names (const TactusSong *song)
{
  g_autoptr (TactusSong) copy = tactus_song_copy (song);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  tactus_song_map_sound_names (copy, collect_cb, names);

  return names;
}

GHashTable *
tactus_chart_list_new_sound_names (const TactusChart *before, const TactusChart *after)
{
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_sounds = after->sounds->len;

  if (before->sounds == after->sounds || before->sounds->len != n_sounds)
    return names;

  for (guint i = 0; i < n_sounds; i++)
    g_hash_table_insert (names, (char *) tactus_chart_get_sound_name (before, i),
                         (char *) tactus_chart_get_sound_name (after, i));

  /* A name that is still there has at most moved. */
  for (guint i = 0; i < n_sounds; i++)
    g_hash_table_remove (names, tactus_chart_get_sound_name (after, i));

  return names;
}
