/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-reload-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "formats/tactus-versions.h"
#include "model/tactus-error.h"

static void
change_clear (gpointer data)
{
  TactusFileChange *change = data;

  g_free (change->path);
  g_clear_pointer (&change->song, tactus_song_unref);
  g_clear_error (&change->error);
}

void
tactus_reload_free (TactusReload *self)
{
  g_clear_object (&self->document);
  g_free (self->folder);
  g_free (self->encoding);
  g_free (self->song_file);
  g_clear_pointer (&self->before, g_hash_table_unref);
  g_hash_table_unref (self->own);
  g_hash_table_unref (self->now);
  g_hash_table_unref (self->folders);
  g_array_unref (self->changes);
  g_free (self);
}

static gboolean
is_own (const TactusReload *self, const char *path)
{
  return g_hash_table_contains (self->own, path) || g_strcmp0 (path, self->song_file) == 0;
}

/* As in opening, one that never could be read is no obstacle. */
static TactusSong *
load_song_file (const TactusReload *self, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);

  g_ptr_array_add (song->charts, tactus_chart_new ());
  tactus_song_json_load (song, 0, self->folder);
  if (self->song_file == NULL || song->file == NULL || song->file->value != NULL)
    return g_steal_pointer (&song);

  tactus_fail (error, TACTUS_ERROR_INVALID, _ ("it is not a JSON object"));
  return NULL;
}

static TactusSong *
load_chart (const TactusReload *self, const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) again = NULL;

  if (g_bytes_get_size (bytes) > 0)
    return tactus_format_for_family (self->family)->read (bytes, name, self->encoding, error);

  /* Editors that write in place empty the file first. */
  again = tactus_file_read (path, error);
  if (again != NULL)
    tactus_fail (error, TACTUS_ERROR_INVALID, _ ("it is empty"));

  return NULL;
}

static void
compare_file (TactusReload *self, const char *path)
{
  GBytes *bytes = g_hash_table_lookup (self->now, path);
  TactusFileChange change = { NULL };

  if (!tactus_versions_differ (self->before, self->now, path))
    return;

  if (bytes != NULL)
    change.song = tactus_path_is_song_file (path) ? load_song_file (self, &change.error)
                                                  : load_chart (self, path, bytes, &change.error);

  change.path = g_strdup (path);
  if (change.song != NULL || is_own (self, path))
    g_array_append_val (self->changes, change);
  else
    change_clear (&change);
}

static void
read_own_cb (gpointer path, gpointer value, gpointer data)
{
  TactusReload *self = data;
  g_autofree char *target = tactus_file_follow_links (path);

  g_hash_table_add (self->folders, g_path_get_dirname (path));
  g_hash_table_add (self->folders, g_path_get_dirname (target));
  if (!g_hash_table_contains (self->now, path))
    tactus_versions_read (self->now, path);
}

static void
compare_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TactusReload *self = data;

  g_autoptr (GList) paths = NULL;
  g_autoptr (GList) known = g_hash_table_get_keys (self->before);

  if (self->family == TACTUS_FAMILY_KEYS && self->folder != NULL)
    tactus_versions_read_song_folder (self->now, self->folder);
  g_hash_table_foreach (self->own, read_own_cb, self);

  paths = g_hash_table_get_keys (self->now);
  for (const GList *path = known; path != NULL; path = path->next)
    if (!g_hash_table_contains (self->now, path->data))
      paths = g_list_prepend (paths, path->data);

  paths = g_list_sort (paths, (GCompareFunc) strcmp);
  for (const GList *path = paths; path != NULL; path = path->next)
    compare_file (self, path->data);

  g_task_return_boolean (task, TRUE);
}

static void
note_own_cb (gpointer key, gpointer data, gpointer own)
{
  const TactusStoredFile *file = data;

  if (file->path != NULL && !file->is_gone)
    g_hash_table_add (own, g_strdup (file->path));
}

void
tactus_reload_new_async (TactusDocument *document,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  TactusReload *self = g_new (TactusReload, 1);
  const TactusField *song_file = document->song_file;

  *self = (TactusReload){
    .family = tactus_document_get_song (document)->family,
    .folder = g_strdup (document->folder),
    .encoding = g_strdup (document->encoding),
    .own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .now = tactus_versions_new (),
    .folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .changes = g_array_new (FALSE, FALSE, sizeof (TactusFileChange)),
  };
  g_array_set_clear_func (self->changes, change_clear);
  g_hash_table_foreach (document->files, note_own_cb, self->own);
  if (song_file != NULL && song_file->value != NULL && self->folder != NULL)
    self->song_file = g_build_filename (self->folder, song_file->name, NULL);

  /* The task does not free it, since that could drop the document on the worker's thread. */
  self->document = g_object_ref (document);
  g_task_set_task_data (task, self, NULL);

  if (document->versions == NULL)
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  self->before = g_hash_table_ref (document->versions);
  g_task_run_in_thread (task, compare_worker);
}

gboolean
tactus_reload_is_current (const TactusReload *self)
{
  return self->document->n_saving == 0 && self->document->versions == self->before;
}

static gboolean
is_empty (GHashTable *versions, const char *path)
{
  GBytes *bytes = g_hash_table_lookup (versions, path);

  return bytes != NULL && g_bytes_get_size (bytes) == 0;
}

static gboolean
is_back_cb (gpointer path, gpointer loss, gpointer now)
{
  if (GPOINTER_TO_INT (loss) == TACTUS_LOSS_EMPTIED)
    return !is_empty (now, path);

  return GPOINTER_TO_INT (loss) == TACTUS_LOSS_MISSING && g_hash_table_contains (now, path);
}

/* With no chart left, as on a drive that was pulled out, the document is the only copy. Files that
 * went missing so are not taken for deleted later, when some of the song has been saved again. */
static gboolean
set_missing_aside (TactusReload *self)
{
  GHashTable *lost = self->document->lost;
  guint n_lost = g_hash_table_size (lost);
  gboolean has_changed = g_hash_table_foreach_remove (lost, is_back_cb, self->now) > 0;
  g_autoptr (GList) own = g_hash_table_get_keys (self->own);
  gboolean has_chart = FALSE;

  for (const GList *path = own; path != NULL; path = path->next)
    has_chart |= g_hash_table_contains (self->now, path->data);
  for (guint i = 0; i < self->changes->len; i++)
    {
      const TactusFileChange *change = &g_array_index (self->changes, TactusFileChange, i);

      has_chart |= change->song != NULL && !tactus_path_is_song_file (change->path);
    }

  for (guint i = self->changes->len; i-- > 0;)
    {
      const char *path = g_array_index (self->changes, TactusFileChange, i).path;

      if (g_hash_table_contains (self->now, path)
          || (has_chart && !g_hash_table_contains (lost, path)))
        continue;

      if (!g_hash_table_contains (lost, path))
        g_hash_table_insert (lost, g_strdup (path), GINT_TO_POINTER (TACTUS_LOSS_MISSING));
      g_array_remove_index (self->changes, i);
      self->state = TACTUS_RELOAD_MISSING;
    }

  return has_changed || g_hash_table_size (lost) != n_lost;
}

/* A program that failed while writing may have left nothing, so the document is the only copy. */
static gboolean
note_emptied (TactusReload *self)
{
  GHashTable *lost = self->document->lost;
  guint n_lost = g_hash_table_size (lost);

  for (guint i = 0; i < self->changes->len; i++)
    {
      const TactusFileChange *change = &g_array_index (self->changes, TactusFileChange, i);

      if (change->error != NULL && is_empty (self->now, change->path)
          && !g_hash_table_contains (lost, change->path))
        g_hash_table_insert (lost, g_strdup (change->path), GINT_TO_POINTER (TACTUS_LOSS_EMPTIED));
    }

  return g_hash_table_size (lost) != n_lost;
}

static const TactusFileChange *
find_unreadable (const TactusReload *self)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (g_array_index (self->changes, TactusFileChange, i).error != NULL)
      return &g_array_index (self->changes, TactusFileChange, i);

  return NULL;
}

TactusReload *
tactus_reload_new_finish (GAsyncResult *result)
{
  g_autoptr (TactusReload) self = g_task_get_task_data (G_TASK (result));
  gboolean has_changed;

  if (!g_task_propagate_boolean (G_TASK (result), NULL) || !tactus_reload_is_current (self))
    return NULL;

  has_changed = set_missing_aside (self);
  if (note_emptied (self) || has_changed)
    tactus_document_announce (self->document);
  if (self->changes->len > 0)
    self->state = find_unreadable (self) != NULL ? TACTUS_RELOAD_UNREADABLE : TACTUS_RELOAD_READY;

  return g_steal_pointer (&self);
}

TactusReloadState
tactus_reload_get_state (const TactusReload *self)
{
  return self->state;
}

GHashTable *
tactus_reload_get_folders (const TactusReload *self)
{
  return self->folders;
}

char *
tactus_reload_describe (const TactusReload *self)
{
  const TactusFileChange *change = find_unreadable (self);
  g_autofree char *name = NULL;

  if (self->state == TACTUS_RELOAD_MISSING)
    return g_strdup (_ ("The song was moved or deleted, or its drive is gone. Save to keep it."));
  if (change == NULL && self->changes->len > 1)
    return g_strdup_printf (ngettext ("Another program has changed %u file of this song",
                                      "Another program has changed %u files of this song",
                                      self->changes->len),
                            self->changes->len);

  if (change == NULL)
    change = &g_array_index (self->changes, TactusFileChange, 0);
  name = g_filename_display_basename (change->path);

  if (change->error != NULL)
    return g_strdup_printf (_ ("“%s” has changed and cannot be read: %s"), name,
                            change->error->message);
  if (change->song == NULL)
    return g_strdup_printf (_ ("Another program has removed “%s”"), name);

  return g_strdup_printf (is_own (self, change->path) ? _ ("Another program has changed “%s”")
                                                      : _ ("Another program has added “%s”"),
                          name);
}
