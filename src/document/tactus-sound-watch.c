/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-sound-watch.h"

#include "formats/tactus-file.h"
#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"

struct TactusSoundWatch
{
  TactusDocument *document;
  TactusWatchCallback callback;
  gpointer user_data;
  TactusFolderWatch *folders;
  TactusSoundBank *bank;
  GCancellable *cancellable;
};

typedef struct
{
  char *path;
  TactusSong *song;
  GHashTable *versions;
  TactusSoundFolder *before;

  TactusSoundFolder *now;
  GPtrArray *stale;    /* names, which the versions own */
  GHashTable *folders; /* to watch */
  gboolean has_other_files;
} Look;

static void
look_free (gpointer data)
{
  Look *look = data;

  g_free (look->path);
  tactus_song_unref (look->song);
  g_hash_table_unref (look->versions);
  tactus_sound_folder_unref (look->before);
  g_clear_pointer (&look->now, tactus_sound_folder_unref);
  g_ptr_array_unref (look->stale);
  g_hash_table_unref (look->folders);
  g_free (look);
}

static void
add_folder_of (Look *look, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (!g_hash_table_contains (look->folders, folder) && g_file_test (folder, G_FILE_TEST_IS_DIR))
    g_hash_table_add (look->folders, g_steal_pointer (&folder));
}

static void
compare_cb (gpointer name, gpointer version, gpointer data)
{
  Look *look = data;
  g_autofree char *path = tactus_sound_folder_find (look->now, name, NULL, NULL);
  g_autofree char *now = path != NULL ? tactus_sound_file_dup_version (path) : NULL;
  g_autofree char *slashed = tactus_name_dup_slashed (name);
  g_autofree char *place = path != NULL ? tactus_file_follow_links (path)
                                        : g_canonicalize_filename (slashed, look->path);

  if (g_strcmp0 (now, version) != 0)
    g_ptr_array_add (look->stale, name);

  add_folder_of (look, place);
  if (path != NULL)
    add_folder_of (look, path);
}

static void
look_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Look *look = data;
  g_auto (GStrv) before = tactus_sound_folder_list (look->before);
  g_auto (GStrv) now = NULL;

  look->now = tactus_sound_folder_new_for_song (look->path, look->song);
  now = tactus_sound_folder_list (look->now);
  look->has_other_files = !g_strv_equal ((const char *const *) before, (const char *const *) now);

  g_hash_table_add (look->folders, g_strdup (look->path));
  g_hash_table_foreach (look->versions, compare_cb, look);

  g_task_return_boolean (task, TRUE);
}

/* After a cancel the watch may be gone. A bank that is loading will stir it again. */
static void
looked_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusSoundWatch *self = user_data;
  Look *look = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  tactus_folder_watch_set_folders (self->folders, look->folders);
  if ((look->stale->len > 0 || look->has_other_files)
      && tactus_sound_bank_renew (self->bank, look->now, look->stale))
    self->callback (self->user_data);
}

static void
stop_looking (TactusSoundWatch *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
start_looking (gpointer user_data)
{
  TactusSoundWatch *self = user_data;
  const char *path = tactus_document_get_folder (self->document);
  g_autoptr (GTask) task = NULL;
  Look *look;

  stop_looking (self);
  if (path == NULL || self->bank == NULL || tactus_sound_bank_get_progress (self->bank) < 1)
    return;

  look = g_new (Look, 1);
  *look = (Look){
    .path = g_strdup (path),
    .song = tactus_song_ref (
        tactus_editor_get_state (tactus_document_get_editor (self->document))->song),
    .versions = tactus_sound_bank_list_versions (self->bank),
    .before = tactus_sound_folder_ref (tactus_sound_bank_get_folder (self->bank)),
    .stale = g_ptr_array_new (),
    .folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, looked_cb, self);
  g_task_set_task_data (task, look, look_free);
  g_task_run_in_thread (task, look_worker);
}

TactusSoundWatch *
tactus_sound_watch_new (TactusDocument *document, TactusWatchCallback callback, gpointer user_data)
{
  TactusSoundWatch *self = g_new (TactusSoundWatch, 1);

  *self = (TactusSoundWatch){
    .document = g_object_ref (document),
    .callback = callback,
    .user_data = user_data,
    .folders = tactus_folder_watch_new (tactus_has_audio_extension, start_looking, self),
  };

  return self;
}

void
tactus_sound_watch_free (TactusSoundWatch *self)
{
  tactus_sound_watch_set_bank (self, NULL);
  tactus_folder_watch_free (self->folders);
  g_object_unref (self->document);
  g_free (self);
}

void
tactus_sound_watch_set_bank (TactusSoundWatch *self, TactusSoundBank *bank)
{
  if (bank == self->bank)
    return;

  stop_looking (self);
  if (self->bank != NULL)
    g_signal_handlers_disconnect_by_data (self->bank, self);

  g_set_object (&self->bank, bank);
  if (bank != NULL)
    g_signal_connect_swapped (bank, "changed", G_CALLBACK (tactus_sound_watch_stir), self);
  tactus_sound_watch_stir (self);
}

void
tactus_sound_watch_stir (TactusSoundWatch *self)
{
  tactus_folder_watch_stir (self->folders);
}
