/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-sound-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "audio/tactus-sound-folder.h"
#include "edit/keys/tactus-chart-edit.h"
#include "model/tactus-error.h"
#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"
#include "model/tactus-members.h"
#include "model/tactus-sound-group.h"
#include "model/tactus-sound-names.h"

/* Leaves room for an extension within the 255 bytes that file systems allow. */
#define LONGEST_STEM 240

/* A file, however the charts spell it, and the name that takes its place. */
typedef struct
{
  TactusSoundFolder *folder; /* NULL for a song that has none */
  const char *name;
  char *stem;
  char *path; /* NULL if it is missing */
  char *key;  /* see dup_key() */
  char *new_name;
} Swap;

static void
swap_clear (Swap *swap)
{
  g_clear_pointer (&swap->folder, tactus_sound_folder_unref);
  g_free (swap->stem);
  g_free (swap->path);
  g_free (swap->key);
  g_free (swap->new_name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Swap, swap_clear)

static const TactusField *
get_picked (TactusEditor *self, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);

  if (state->sound < state->map->chart->sounds->len)
    return g_ptr_array_index (state->map->chart->sounds, state->sound);

  tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("This chart has no sounds yet"));
  return NULL;
}

static char *
find_path (const Swap *swap, const char *name)
{
  return swap->folder != NULL ? tactus_sound_folder_find (swap->folder, name, NULL, NULL) : NULL;
}

/* All names that can mean one file have the same key. */
static char *
dup_key (const char *name)
{
  g_autofree char *start =
      g_strndup (tactus_name_get_base (name), strcspn (tactus_name_get_base (name), "."));

  return tactus_sound_name_fold (start);
}

/* Spares the disk a question about each of thousands of other names. */
static gboolean
may_mean_file (const Swap *swap, const char *name)
{
  g_autofree char *key = dup_key (name);

  return g_str_equal (key, swap->key);
}

static gboolean
swap_init (Swap *swap, TactusEditor *editor, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);

  if (get_picked (editor, error) == NULL)
    return FALSE;

  if (state->folder != NULL)
    swap->folder = tactus_sound_folder_new_for_song (state->folder, state->song);

  swap->name = tactus_chart_get_sound_name (state->map->chart, state->sound);
  swap->stem = tactus_sound_name_fold_stem (swap->name);
  swap->key = dup_key (swap->name);
  swap->path = find_path (swap, swap->name);

  return TRUE;
}

static const char *
swap_cb (const char *name, gpointer user_data)
{
  const Swap *swap = user_data;
  g_autofree char *path = NULL;
  g_autofree char *stem = NULL;

  if (!may_mean_file (swap, name))
    return NULL;

  path = find_path (swap, name);
  if (path != NULL || swap->path != NULL)
    return g_strcmp0 (path, swap->path) == 0 ? swap->new_name : NULL;

  stem = tactus_sound_name_fold_stem (name);

  return g_str_equal (stem, swap->stem) ? swap->new_name : NULL;
}

void
tactus_editor_add_sounds (TactusEditor *self, const char *title, const char *const *names)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (TactusSong) song = tactus_song_copy (state->song);
  g_autoptr (GPtrArray) sounds = tactus_fields_copy (state->map->chart->sounds);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sounds->len; i++)
    g_hash_table_add (known, (char *) tactus_chart_get_sound_name (state->map->chart, i));

  for (const char *const *name = names; *name != NULL; name++)
    if (g_hash_table_add (known, (char *) *name))
      g_ptr_array_add (sounds, tactus_field_new (*name, NULL, NULL));

  if (sounds->len > state->map->chart->sounds->len)
    {
      TactusChart *chart = tactus_song_edit_chart (song, state->chart);

      g_ptr_array_unref (chart->sounds);
      chart->sounds = g_ptr_array_ref (sounds);
      tactus_editor_apply (self, title, song, NULL);
    }

  if (*names != NULL)
    tactus_editor_set_sound (self, tactus_fields_find (sounds, *names));
}

/* Songs travel between systems, so the name must suit them all. */
static char *
read_stem (const char *typed, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (typed));
  g_autofree char *stem = tactus_sound_name_dup_stem (name);

  if (*stem == '\0' || *stem == '.')
    tactus_fail (error, TACTUS_ERROR_INVALID, _ ("A name cannot be empty or start with a dot"));
  else if (g_regex_match_simple ("[/\\\\:*?\"<>|[:cntrl:]]", stem, 0, 0))
    tactus_fail (error, TACTUS_ERROR_INVALID, _ ("A name cannot contain any of %s"),
                 "/ \\ : * ? \" < > |");
  else if (strlen (stem) > LONGEST_STEM)
    tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("That name is too long for a file"));
  else
    return g_steal_pointer (&stem);

  return NULL;
}

static char *
with_stem (const char *name, const char *stem, gboolean is_file)
{
  const char *base = tactus_name_get_base (name);
  const char *dot = is_file || tactus_has_audio_extension (base) ? strrchr (base, '.') : NULL;

  return g_strdup_printf ("%.*s%s%s", (int) (base - name), name, stem, dot != NULL ? dot : "");
}

static gboolean
is_named (const Swap *swap, const TactusSong *song, const char *path)
{
  g_autoptr (GHashTable) names = tactus_song_list_sound_names (song);
  g_autoptr (GList) keys = g_hash_table_get_keys (names);

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *found = may_mean_file (swap, key->data) ? find_path (swap, key->data) : NULL;

      if (g_strcmp0 (found, path) == 0)
        return TRUE;
    }

  return FALSE;
}

/* Its twins under other extensions stand in for it, so they go along unless they are sounds of
 * their own. */
static gboolean
rename_files (Swap *swap, TactusSong *song, const char *stem, GError **error)
{
  g_auto (GStrv) paths = tactus_sound_folder_find_all (swap->folder, swap->name);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *from = tactus_sound_folder_dup_name (swap->folder, paths[i]);
      g_autofree char *to = with_stem (from, stem, TRUE);
      g_auto (GStrv) others = tactus_sound_folder_find_all (swap->folder, to);
      TactusRenames *before = song->renames;

      for (guint k = 0; others[k] != NULL; k++)
        if (!g_strv_contains ((const char *const *) paths, others[k]))
          return tactus_fail (error, TACTUS_ERROR_REFUSED,
                              _ ("There is already a sound called “%s”"), stem);

      if (i > 0 && is_named (swap, song, paths[i]))
        continue;

      if (!g_str_equal (from, to))
        {
          song->renames = tactus_renames_add (before, from, to);
          tactus_renames_unref (before);
        }

      if (i == 0)
        swap->new_name = g_steal_pointer (&to);
    }

  return TRUE;
}

static void
restore_superseded (TactusSong *song, const TactusEditorState *state)
{
  for (guint i = 0; i < song->charts->len; i++)
    if (i != state->chart && tactus_song_chart_is_superseded (song, i))
      {
        tactus_chart_unref (song->charts->pdata[i]);
        song->charts->pdata[i] = tactus_chart_ref (tactus_song_get_chart (state->song, i));
      }
}

gboolean
tactus_editor_rename_sound (TactusEditor *self, const char *title, const char *name, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (tactus_editor_get_state (self)->song);
  g_autofree char *stem = read_stem (name, error);
  g_auto (Swap) swap = { NULL };

  if (stem == NULL || !swap_init (&swap, self, error))
    return FALSE;
  if (*swap.name == '\0')
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("This sound has no file to rename"));

  if (swap.path == NULL)
    swap.new_name = with_stem (swap.name, stem, FALSE);
  else if (!rename_files (&swap, song, stem, error))
    return FALSE;

  tactus_song_map_sound_names (song, swap_cb, &swap);
  restore_superseded (song, tactus_editor_get_state (self));
  tactus_editor_apply (self, title, song, NULL);

  return TRUE;
}

gboolean
tactus_editor_replace_sound (TactusEditor *self,
                             const char *title,
                             const char *name,
                             gboolean in_every_chart,
                             GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (TactusSong) song = tactus_song_copy (state->song);
  g_autofree char *path = NULL;
  g_auto (Swap) swap = { .new_name = g_strstrip (g_strdup (name)) };

  if (!swap_init (&swap, self, error))
    return FALSE;

  if (swap.folder != NULL)
    path = tactus_sound_folder_find (swap.folder, swap.new_name, NULL, error);
  if (swap.folder != NULL && path == NULL)
    return FALSE;

  if (*swap.name == '\0')
    tactus_song_set_channel (song, state->chart, state->sound, swap.new_name,
                             get_picked (self, NULL)->value);

  for (guint chart = 0; chart < song->charts->len; chart++)
    if (chart == state->chart || (in_every_chart && !tactus_song_chart_is_superseded (song, chart)))
      tactus_song_map_channel_names (song, chart, swap_cb, &swap);

  tactus_editor_apply (self, title, song, NULL);

  return TRUE;
}

gboolean
tactus_editor_color_sound (TactusEditor *self, const char *title, const char *color, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  const TactusField *channel = get_picked (self, error);
  g_autoptr (TactusSong) song = tactus_song_copy (state->song);
  g_autoptr (GVariant) wanted =
      color != NULL ? g_variant_ref_sink (g_variant_new_string (color)) : NULL;
  g_autoptr (GVariant) old = NULL;
  guint32 rgb;

  if (channel == NULL)
    return FALSE;
  if (color != NULL && !tactus_sound_color_parse (color, &rgb))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not a colour such as #3584E4"),
                        color);

  old = tactus_members_dup_value (channel->value, "x_color");
  if (tactus_values_are_equal (old, wanted))
    return TRUE;

  tactus_song_set_channel (song, state->chart, state->sound, channel->name,
                           tactus_members_set (channel->value, "x_color", wanted));
  tactus_editor_apply (self, title, song, NULL);

  return TRUE;
}

guint *
tactus_chart_count_sound_uses (const TactusChart *chart)
{
  guint *uses = g_new0 (guint, chart->sounds->len + 1);

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        uses[MIN (measure->notes[i].sound, chart->sounds->len)]++;
    }

  return uses;
}

static void
renumber_notes (TactusDraft *draft, const TactusChart *chart, const guint *numbers)
{
  for (guint m = 0; m < tactus_draft_get_n_measures (draft); m++)
    {
      GArray *notes = tactus_draft_edit_notes (draft, m);

      for (guint i = 0; i < notes->len; i++)
        {
          TactusNote *note = &g_array_index (notes, TactusNote, i);

          note->sound = numbers[MIN (note->sound, chart->sounds->len)];
        }
    }
}

gboolean
tactus_channel_holds_unread_notes (const TactusField *channel)
{
  g_autoptr (GVariant) notes = tactus_members_dup_value (channel->value, "notes");

  return notes != NULL && g_variant_is_container (notes) && g_variant_n_children (notes) > 0;
}

guint *
tactus_draft_remove_unused_sounds (TactusDraft *draft)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  TactusChart *edited = tactus_song_edit_chart (tactus_draft_get_song (draft), map->chart_index);
  g_autoptr (GPtrArray) sounds = edited->sounds;
  g_autofree guint *uses = tactus_chart_count_sound_uses (map->chart);
  guint *numbers = g_new0 (guint, sounds->len + 1);

  edited->sounds = tactus_fields_new ();
  for (guint i = 0; i <= sounds->len; i++)
    {
      numbers[i] = edited->sounds->len;
      if (i < sounds->len && (uses[i] > 0 || tactus_channel_holds_unread_notes (sounds->pdata[i])))
        g_ptr_array_add (edited->sounds, tactus_field_ref (sounds->pdata[i]));
    }

  renumber_notes (draft, map->chart, numbers);

  return numbers;
}

gboolean
tactus_editor_remove_unused_sounds (TactusEditor *self, const char *title, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  guint n_sounds = state->map->chart->sounds->len;
  g_autoptr (GArray) selection = g_array_copy (state->selection);
  g_autoptr (TactusDraft) draft = tactus_draft_new (state->map);
  g_autofree guint *numbers = tactus_draft_remove_unused_sounds (draft);
  guint n_kept = numbers[n_sounds];
  guint picked;

  if (n_kept == n_sounds)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Every sound of this chart has notes"));

  for (guint i = 0; i < selection->len; i++)
    {
      TactusNoteKey *key = &g_array_index (selection, TactusNoteKey, i);

      key->sound = numbers[MIN (key->sound, n_sounds)];
    }

  picked = MIN (numbers[MIN (state->sound, n_sounds)], MAX (n_kept, 1) - 1);

  if (!tactus_editor_apply_draft (self, title, draft, selection, error))
    return FALSE;

  tactus_editor_set_sound (self, picked);

  return TRUE;
}
