/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-document.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-command.h"
#include "edit/tactus-new-song.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"

/* One file, and the version of the song that it holds. */
typedef struct
{
  char *path;
  TactusSong *song;
  guint chart;
  gboolean is_protected; /* it must not be replaced by the converted chart */
} File;

struct _TactusDocument
{
  GObject parent_instance;

  TactusEditor *editor;
  char *folder;
  GHashTable *files; /* by file_key() */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TactusDocument, tactus_document, G_TYPE_OBJECT)

static File *
file_new (const char *path, const TactusSong *song, guint chart)
{
  File *file = g_new (File, 1);

  *file = (File){ g_strdup (path), tactus_song_ref (song), chart };

  return file;
}

static void
file_free (File *file)
{
  g_free (file->path);
  tactus_song_unref (file->song);
  g_free (file);
}

/* A bmson chart is known by the name it was opened under, which Save As and undo leave alone. */
static const char *
file_key (const TactusSong *song, guint chart)
{
  return song->family == TACTUS_FAMILY_KEYS ? tactus_song_get_chart (song, chart)->file_name : "";
}

static guint
count_files (const TactusSong *song)
{
  return song->family == TACTUS_FAMILY_KEYS ? song->charts->len : 1;
}

static const TactusSong *
get_song (TactusDocument *self)
{
  return tactus_editor_get_state (self->editor)->song;
}

static const File *
get_file (TactusDocument *self, guint chart)
{
  return g_hash_table_lookup (self->files, file_key (get_song (self), chart));
}

static void
remember (TactusDocument *self, File *file)
{
  g_hash_table_insert (self->files, g_strdup (file_key (file->song, file->chart)), file);
}

static gboolean
is_changed (TactusDocument *self, guint chart)
{
  const TactusSong *song = get_song (self);
  const File *file = get_file (self, chart);

  if (file == NULL || song->family == TACTUS_FAMILY_TAIKO)
    return file == NULL || file->song != song;

  return tactus_song_get_chart (file->song, file->chart) != tactus_song_get_chart (song, chart);
}

static gboolean
has_name (TactusDocument *self, guint chart)
{
  const File *file = get_file (self, chart);

  return file != NULL && file->path != NULL && !file->is_protected;
}

static void
tactus_document_finalize (GObject *object)
{
  TactusDocument *self = TACTUS_DOCUMENT (object);

  g_clear_object (&self->editor);
  g_free (self->folder);
  g_hash_table_unref (self->files);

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
}

static TactusDocument *
new_unnamed (const TactusSong *song)
{
  TactusDocument *self = g_object_new (TACTUS_TYPE_DOCUMENT, NULL);

  self->editor = tactus_editor_new (song, 0);
  remember (self, file_new (NULL, song, 0));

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

  return self;
}

TactusDocument *
tactus_document_open (const char *path, const char *encoding, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  guint chart;
  g_autoptr (TactusSong) song = tactus_format_load_song (absolute, encoding, &chart, error);
  TactusDocument *self;

  if (song == NULL)
    return NULL;

  self = g_object_new (TACTUS_TYPE_DOCUMENT, NULL);
  self->editor = tactus_editor_new (song, chart);
  self->folder = g_file_test (absolute, G_FILE_TEST_IS_DIR) ? g_strdup (absolute)
                                                            : g_path_get_dirname (absolute);

  for (guint i = 0; i < count_files (song); i++)
    {
      g_autofree char *sibling = g_build_filename (self->folder, file_key (song, i), NULL);
      File *file = file_new (song->family == TACTUS_FAMILY_KEYS ? sibling : absolute, song, i);

      file->is_protected = tactus_song_get_chart (song, i)->converted;
      remember (self, file);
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
  g_autoptr (GFile) parent = g_file_new_for_path (folder);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *relative = g_file_get_relative_path (parent, file);
  g_autofree char *name =
      relative != NULL ? g_filename_to_utf8 (relative, -1, NULL, NULL, error) : NULL;

  if (relative == NULL)
    tactus_fail (error, TACTUS_ERROR_REFUSED,
                 _ ("Games look for files beside the chart. Copy the file into %s first."), folder);
  if (name == NULL)
    return NULL;

  if (self->folder == NULL)
    {
      self->folder = g_steal_pointer (&folder);
      g_signal_emit (self, changed_signal, 0);
    }

  return g_strdelimit (g_steal_pointer (&name), G_DIR_SEPARATOR_S, '/');
}

gboolean
tactus_document_use_audio (TactusDocument *self, const char *path, GError **error)
{
  g_autofree char *name = tactus_document_name_file (self, path, error);

  if (name == NULL)
    return FALSE;

  return tactus_command_run (tactus_command_find (get_song (self)->family == TACTUS_FAMILY_TAIKO
                                                      ? "set-wave"
                                                      : "add-sound"),
                             self->editor, name, error);
}

const char *
tactus_document_get_path (TactusDocument *self, guint chart)
{
  const File *file = get_file (self, chart);

  return file != NULL ? file->path : NULL;
}

gboolean
tactus_document_is_modified (TactusDocument *self)
{
  for (guint i = 0; i < count_files (get_song (self)); i++)
    if (is_changed (self, i))
      return TRUE;

  return FALSE;
}

gboolean
tactus_document_find_unnamed (TactusDocument *self, guint *chart)
{
  guint current = tactus_editor_get_state (self->editor)->chart;

  *chart = current;
  if (!has_name (self, current))
    return TRUE;

  for (*chart = 0; *chart < count_files (get_song (self)); ++*chart)
    if (!has_name (self, *chart) && is_changed (self, *chart))
      return TRUE;

  return FALSE;
}

char *
tactus_document_suggest_name (TactusDocument *self, guint chart)
{
  const TactusSong *song = get_song (self);
  const char *extension = tactus_format_for_family (song->family)->extension;
  const char *path = tactus_document_get_path (self, chart);
  const char *title = tactus_song_get_title (song, chart);
  g_autofree char *name = NULL;

  if (path == NULL && song->family == TACTUS_FAMILY_KEYS)
    return g_strdup (file_key (song, chart));
  if (path == NULL)
    return g_strdelimit (g_strconcat (*title != '\0' ? title : _ ("Untitled"), extension, NULL),
                         "/\\:*?\"<>|", '_');

  name = g_filename_display_basename (path);
  if (has_name (self, chart))
    return g_steal_pointer (&name);

  return g_strdup_printf ("%.*s-ez2%s", (int) (strrchr (name, '.') - name), name, extension);
}

typedef struct
{
  GPtrArray *files;
  guint n_written;
} Save;

static void
save_free (Save *save)
{
  g_ptr_array_unref (save->files);
  g_free (save);
}

/* A bmson that is as it was opened keeps its own layout. */
static gboolean
write_file (const File *file, GError **error)
{
  GBytes *source = tactus_song_get_chart (file->song, file->chart)->source;

  if (source == NULL)
    return tactus_format_save (tactus_format_for_family (file->song->family), file->song,
                               file->chart, file->path, error);
  if (tactus_file_write (file->path, source, error))
    return TRUE;

  tactus_file_prefix_error (error, file->path);
  return FALSE;
}

static void
save_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  while (save->n_written < save->files->len
         && write_file (g_ptr_array_index (save->files, save->n_written), &error))
    save->n_written++;

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
belongs_to_other_chart (TactusDocument *self, guint chart, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  for (guint i = 0; i < count_files (get_song (self)); i++)
    if (get_file (self, i) != get_file (self, chart)
        && g_strcmp0 (tactus_document_get_path (self, i), absolute) == 0)
      return TRUE;

  return FALSE;
}

void
tactus_document_save_async (TactusDocument *self,
                            guint chart,
                            const char *new_path,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  const TactusSong *song = get_song (self);
  Save *save = g_new0 (Save, 1);

  save->files = g_ptr_array_new_with_free_func ((GDestroyNotify) file_free);
  g_task_set_task_data (task, save, (GDestroyNotify) save_free);

  if (new_path != NULL && belongs_to_other_chart (self, chart, new_path))
    {
      g_task_return_new_error (task, TACTUS_ERROR, TACTUS_ERROR_REFUSED,
                               _ ("That file holds another chart of this song"));
      return;
    }

  if (new_path != NULL)
    g_ptr_array_add (save->files, file_new (new_path, song, chart));

  for (guint i = 0; new_path == NULL && i < count_files (song); i++)
    if (has_name (self, i) && is_changed (self, i))
      g_ptr_array_add (save->files, file_new (tactus_document_get_path (self, i), song, i));

  g_task_run_in_thread (task, save_worker);
}

gboolean
tactus_document_save_finish (TactusDocument *self, GAsyncResult *result, GError **error)
{
  const Save *save = g_task_get_task_data (G_TASK (result));

  for (guint i = 0; i < save->n_written; i++)
    {
      const File *file = g_ptr_array_index (save->files, i);

      remember (self, file_new (file->path, file->song, file->chart));

      /* Other charts would be left without their sounds. */
      if (count_files (file->song) == 1)
        {
          g_free (self->folder);
          self->folder = g_path_get_dirname (file->path);
        }
    }

  g_signal_emit (self, changed_signal, 0);

  return g_task_propagate_boolean (G_TASK (result), error);
}
