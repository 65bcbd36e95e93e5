/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-document-private.h"

#include "document/tactus-save-journal.h"
#include "document/tactus-sound-moves.h"
#include "edit/tactus-command.h"
#include "edit/tactus-new-song.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-port-names.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TactusDocument, tactus_document, G_TYPE_OBJECT)

TactusStoredFile *
tactus_stored_file_new (const char *path, const TactusSong *song, guint chart)
{
  TactusStoredFile *file = g_new (TactusStoredFile, 1);
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;
  g_autofree char *key = tactus_port_dup_file_key (name);

  *file = (TactusStoredFile){ g_strdup (path), tactus_song_ref (song), chart };
  if (key != NULL)
    file->port_name = tactus_song_name_chart_file (song, chart);

  return file;
}

static void
file_free (TactusStoredFile *file)
{
  g_free (file->path);
  g_free (file->port_name);
  g_free (file->copy_path);
  tactus_song_unref (file->song);
  g_free (file);
}

const char *
tactus_stored_file_key (const TactusSong *song, guint chart)
{
  return song->family == TACTUS_FAMILY_KEYS ? tactus_song_get_chart (song, chart)->file_name : "";
}

guint
tactus_song_count_files (const TactusSong *song)
{
  return song->family == TACTUS_FAMILY_KEYS ? song->charts->len : 1;
}

int
tactus_song_find_file (const TactusSong *song, const char *key)
{
  for (guint i = 0; i < tactus_song_count_files (song); i++)
    if (g_str_equal (tactus_stored_file_key (song, i), key))
      return (int) i;

  return -1;
}

const TactusSong *
tactus_document_get_song (TactusDocument *self)
{
  return tactus_editor_get_state (self->editor)->song;
}

const TactusStoredFile *
tactus_document_get_file (TactusDocument *self, guint chart)
{
  return g_hash_table_lookup (self->files,
                              tactus_stored_file_key (tactus_document_get_song (self), chart));
}

void
tactus_document_remember (TactusDocument *self, TactusStoredFile *file)
{
  g_hash_table_insert (self->files, g_strdup (tactus_stored_file_key (file->song, file->chart)),
                       file);
}

gboolean
tactus_document_chart_is_changed (TactusDocument *self, guint chart)
{
  const TactusSong *song = tactus_document_get_song (self);
  const TactusStoredFile *file = tactus_document_get_file (self, chart);

  if (file == NULL || file->is_gone || tactus_document_has_lost (self, file->path))
    return TRUE;
  if (song->family == TACTUS_FAMILY_TAIKO)
    return file->song != song;

  return tactus_song_get_chart (file->song, file->chart) != tactus_song_get_chart (song, chart);
}

gboolean
tactus_document_song_file_is_changed (TactusDocument *self)
{
  const TactusField *saved = self->song_file;
  const TactusField *now = tactus_document_get_song (self)->file;

  if (now != NULL && now->value != NULL && tactus_document_has_lost_song_file (self))
    return TRUE;
  if (saved == now || saved == NULL || now == NULL)
    return saved != now && (saved != NULL || now->value != NULL);

  return saved->value == NULL || now->value == NULL || !g_variant_equal (saved->value, now->value);
}

GPtrArray *
tactus_document_list_deleted (TactusDocument *self)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  GPtrArray *deleted = g_ptr_array_new ();
  GHashTableIter iter;
  TactusStoredFile *file;

  for (guint i = 0; i < tactus_song_count_files (tactus_document_get_song (self)); i++)
    g_hash_table_add (kept, (gpointer) tactus_document_get_file (self, i));

  g_hash_table_iter_init (&iter, self->files);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &file))
    if (!g_hash_table_contains (kept, file) && file->path != NULL && !file->is_gone
        && !tactus_document_undid_arrival (self, tactus_stored_file_key (file->song, file->chart)))
      g_ptr_array_add (deleted, file);

  return deleted;
}

void
tactus_document_announce (TactusDocument *self)
{
  tactus_editor_set_folder (self->editor, self->folder);
  g_signal_emit (self, changed_signal, 0);
}

static void
tactus_document_finalize (GObject *object)
{
  TactusDocument *self = TACTUS_DOCUMENT (object);

  g_clear_object (&self->editor);
  g_free (self->folder);
  g_hash_table_unref (self->files);
  g_free (self->encoding);
  g_clear_pointer (&self->versions, g_hash_table_unref);
  g_clear_pointer (&self->newer, g_hash_table_unref);
  g_hash_table_unref (self->lost);
  g_hash_table_unref (self->disputed);
  g_hash_table_unref (self->arrivals);
  g_clear_pointer (&self->song_file, tactus_field_unref);

  G_OBJECT_CLASS (tactus_document_parent_class)->finalize (object);
}

static void
tactus_document_class_init (TactusDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_document_finalize;

  changed_signal = g_signal_new ("changed", TACTUS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tactus_document_init (TactusDocument *self)
{
  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) file_free);
  self->disputed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->lost = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->arrivals =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) tactus_song_unref);
}

static void
begin (TactusDocument *self, const TactusSong *song, guint chart)
{
  self->editor = tactus_editor_new (song, chart);

  /* One that has members but no text was made in memory, and has yet to be written. */
  if (song->file != NULL && (song->file->text != NULL || song->file->value == NULL))
    self->song_file = tactus_field_ref (song->file);
}

static TactusDocument *
new_unnamed (const TactusSong *song)
{
  TactusDocument *self = g_object_new (TACTUS_TYPE_DOCUMENT, NULL);

  begin (self, song, 0);
  tactus_document_remember (self, tactus_stored_file_new (NULL, song, 0));

  return self;
}

TactusDocument *
tactus_document_new (TactusFamily family)
{
  g_autoptr (TactusSong) song = tactus_song_new_empty (family);

  return new_unnamed (song);
}

TactusDocument *
tactus_document_new_in_folder (const TactusSong *song, const char *folder)
{
  TactusDocument *self = new_unnamed (song);

  self->folder = g_strdup (folder);
  tactus_editor_set_folder (self->editor, folder);

  return self;
}

TactusDocument *
tactus_document_new_imported (const TactusSong *song, guint chart, const char *folder)
{
  TactusDocument *self = g_object_new (TACTUS_TYPE_DOCUMENT, NULL);

  begin (self, song, chart);
  self->folder = g_strdup (folder);

  return self;
}

TactusDocument *
tactus_document_open (const char *path, const char *encoding, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = tactus_file_dup_folder (absolute);
  g_autoptr (GHashTable) versions = NULL;
  g_autoptr (TactusSong) song = NULL;
  TactusDocument *self;
  guint chart;

  tactus_save_journal_replay (folder);
  versions = tactus_document_read_versions (absolute);
  song = tactus_format_load_song (absolute, &(TactusReadOptions){ .encoding = encoding }, &chart,
                                  error);
  if (song == NULL)
    return NULL;

  self = g_object_new (TACTUS_TYPE_DOCUMENT, NULL);
  begin (self, song, chart);
  self->folder = g_steal_pointer (&folder);
  tactus_editor_set_folder (self->editor, self->folder);

  /* Imported charts have no files of their own yet. */
  if (tactus_song_get_chart (song, chart)->origin != NULL)
    return self;

  self->versions = g_steal_pointer (&versions);
  self->encoding = g_strdup (encoding);

  for (guint i = 0; i < tactus_song_count_files (song); i++)
    {
      g_autofree char *sibling =
          g_build_filename (self->folder, tactus_stored_file_key (song, i), NULL);
      TactusStoredFile *file =
          tactus_stored_file_new (song->family == TACTUS_FAMILY_KEYS ? sibling : absolute, song, i);

      file->is_protected = tactus_song_get_chart (song, i)->converted;
      tactus_document_remember (self, file);
    }

  return self;
}

static void
open_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *const *arguments = data;
  GError *error = NULL;
  TactusDocument *self = tactus_document_open (arguments[0], arguments[1], &error);

  if (self != NULL)
    g_task_return_pointer (task, self, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
tactus_document_open_async (const char *path,
                            const char *encoding,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_strdupv ((char *[]){ (char *) path, (char *) encoding, NULL }),
                        (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, open_worker);
}

TactusDocument *
tactus_document_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

TactusEditor *
tactus_document_get_editor (TactusDocument *self)
{
  return self->editor;
}

const char *
tactus_document_get_folder (TactusDocument *self)
{
  return self->folder;
}

char *
tactus_document_name_file (TactusDocument *self, const char *path, GError **error)
{
  g_autofree char *folder =
      self->folder != NULL ? g_strdup (self->folder) : g_path_get_dirname (path);
  char *name = tactus_file_name_within (folder, path, error);

  if (name == NULL)
    return NULL;

  if (self->folder == NULL)
    {
      self->folder = g_steal_pointer (&folder);
      tactus_document_announce (self);
    }

  return name;
}

gboolean
tactus_document_use_audio (TactusDocument *self, const char *path, GError **error)
{
  g_autofree char *name = tactus_document_name_file (self, path, error);

  if (name == NULL)
    return FALSE;

  return tactus_command_run (
      tactus_command_find (tactus_document_get_song (self)->family == TACTUS_FAMILY_TAIKO
                               ? "set-wave"
                               : "add-sound"),
      self->editor, name, error);
}

const char *
tactus_document_get_path (TactusDocument *self, guint chart)
{
  const TactusStoredFile *file = tactus_document_get_file (self, chart);

  return file != NULL ? file->path : NULL;
}

gboolean
tactus_document_is_modified (TactusDocument *self)
{
  g_autoptr (GPtrArray) deleted = tactus_document_list_deleted (self);

  for (guint i = 0; i < tactus_song_count_files (tactus_document_get_song (self)); i++)
    if (tactus_document_chart_is_changed (self, i))
      return TRUE;

  return deleted->len > 0 || tactus_document_song_file_is_changed (self)
         || tactus_song_respells_sounds (tactus_document_get_song (self), self->folder);
}
