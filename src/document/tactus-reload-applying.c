/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-reload-private.h"

#include <glib/gi18n.h>

#include "formats/tactus-versions.h"

static gboolean
is_at_cb (gpointer key, gpointer file, gpointer path)
{
  return g_strcmp0 (((TactusStoredFile *) file)->path, path) == 0;
}

static gboolean
is_on_disk_at_cb (gpointer key, gpointer file, gpointer path)
{
  return is_at_cb (key, file, path) && !((TactusStoredFile *) file)->is_gone;
}

static TactusStoredFile *
find_stored (TactusDocument *document, const char *path)
{
  TactusStoredFile *file = g_hash_table_find (document->files, is_on_disk_at_cb, (char *) path);

  return file != NULL ? file : g_hash_table_find (document->files, is_at_cb, (char *) path);
}

/* A chart whose file was renamed is still known by its first name, which a newcomer may have. */
static char *
dup_free_key (TactusDocument *document, const TactusSong *song, const char *name)
{
  char *key = g_strdup (name);

  for (guint number = 2;
       g_hash_table_contains (document->files, key) || tactus_song_find_file (song, key) >= 0;
       number++)
    {
      g_free (key);
      key = g_strdup_printf ("%u-%s", number, name);
    }

  return key;
}

static void
remember (TactusDocument *document, const TactusFileChange *change)
{
  TactusStoredFile *file = tactus_stored_file_new (change->path, change->song, 0);

  file->is_protected = tactus_song_get_chart (change->song, 0)->converted;
  tactus_document_remember (document, file);
}

static void
drop_chart (TactusDocument *document, TactusSong *song, const char *path)
{
  TactusStoredFile *file = find_stored (document, path);
  int index = tactus_song_find_file (song, tactus_stored_file_key (file->song, file->chart));

  file->is_gone = TRUE;
  if (index >= 0 && song->charts->len > 1)
    g_ptr_array_remove_index (song->charts, index);
}

static void
take_chart (TactusDocument *document, TactusSong *song, const TactusFileChange *change)
{
  const TactusStoredFile *file = find_stored (document, change->path);
  TactusChart *chart = g_ptr_array_index (change->song->charts, 0);
  g_autofree char *name = g_steal_pointer (&chart->file_name);
  int index;

  chart->file_name = file != NULL ? g_strdup (tactus_stored_file_key (file->song, file->chart))
                                  : dup_free_key (document, song, name);
  if (file == NULL || file->is_gone)
    g_hash_table_insert (document->arrivals, g_strdup (chart->file_name), tactus_song_ref (song));

  if ((index = tactus_song_find_file (song, chart->file_name)) >= 0)
    g_ptr_array_remove_index (song->charts, index);
  g_ptr_array_insert (song->charts, index, tactus_chart_ref (chart));
  remember (document, change);
}

static void
take_song_file (TactusDocument *document, TactusSong *song, const TactusField *file)
{
  g_clear_pointer (&song->file, tactus_field_unref);
  g_clear_pointer (&document->song_file, tactus_field_unref);
  if (file == NULL)
    return;

  song->file = tactus_field_ref (file);
  document->song_file = tactus_field_ref (file);
}

/* Files that went are dropped last, so that the song always has a chart. */
static TactusSong *
merge_keys (const TactusReload *self)
{
  TactusSong *song = tactus_song_copy (tactus_document_get_song (self->document));

  for (int has_song = TRUE; has_song >= FALSE; has_song--)
    for (guint i = 0; i < self->changes->len; i++)
      {
        const TactusFileChange *change = &g_array_index (self->changes, TactusFileChange, i);

        if ((change->song != NULL) != has_song)
          continue;

        if (tactus_path_is_song_file (change->path))
          take_song_file (self->document, song, has_song ? change->song->file : NULL);
        else if (has_song)
          take_chart (self->document, song, change);
        else
          drop_chart (self->document, song, change->path);
      }

  return song;
}

/* Courses may have come or gone above the one in view. */
static guint
find_course (const TactusSong *song, const TactusEditorState *state)
{
  for (guint i = 0; song->charts->len != state->song->charts->len && i < song->charts->len; i++)
    if (tactus_song_get_course (song, i) == tactus_song_get_course (state->song, state->chart)
        && tactus_song_get_player (song, i) == tactus_song_get_player (state->song, state->chart))
      return i;

  return MIN (state->chart, song->charts->len - 1);
}

static void
note_versions (const TactusReload *self, gboolean is_declined)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      const char *path = g_array_index (self->changes, TactusFileChange, i).path;

      tactus_document_note_version (self->document, path, g_hash_table_lookup (self->now, path),
                                    is_declined);
    }
}

gboolean
tactus_reload_apply (TactusReload *self)
{
  TactusEditor *editor = self->document->editor;
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (TactusSong) song = NULL;
  int chart;

  g_return_val_if_fail (self->state == TACTUS_RELOAD_READY, FALSE);

  if (!tactus_reload_is_current (self))
    return FALSE;

  tactus_editor_end_gesture (editor, TRUE);
  note_versions (self, FALSE);

  if (self->family == TACTUS_FAMILY_KEYS)
    {
      song = merge_keys (self);
      chart = tactus_song_find_file (song, tactus_stored_file_key (state->song, state->chart));
    }
  else
    {
      const TactusFileChange *change = &g_array_index (self->changes, TactusFileChange, 0);

      song = tactus_song_ref (change->song);

      /* Other renames would have the sounds read anew. */
      tactus_renames_unref (song->renames);
      song->renames = tactus_renames_ref (state->song->renames);
      chart = (int) find_course (song, state);
      remember (self->document, change);
    }

  tactus_editor_apply_in_place (editor, _ ("Reload"), song, (guint) MAX (chart, 0));
  tactus_document_announce (self->document);

  return state->song == song;
}

void
tactus_reload_decline (TactusReload *self)
{
  if (!tactus_reload_is_current (self))
    return;

  note_versions (self, TRUE);
  tactus_document_announce (self->document);
}
