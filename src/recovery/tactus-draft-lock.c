/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "recovery/tactus-draft-lock.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "formats/tactus-file.h"
#include "model/tactus-error.h"

#define LOCK_SUFFIX ".lock"
#define PASSING_SUFFIX ".passing"

struct TactusDraftLock
{
  GSocket *socket;
  char *path;
  char *passing_path; /* the folder's name while it is first filled, and while it is emptied */
};

char *
tactus_drafts_dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "tactus", "drafts", NULL);
}

gboolean
tactus_drafts_write_file (const char *path, const char *data, gsize size, GError **error)
{
  return g_file_set_contents_full (path, size > 0 ? data : "", (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

void
tactus_drafts_prune (const char *folder, GHashTable *kept)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (kept == NULL || !g_hash_table_contains (kept, name))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_unlink (path);
      }
}

static gboolean
check (int result, const char *path, GError **error)
{
  int code = errno;

  if (result == 0)
    return TRUE;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  tactus_file_prefix_error (error, path);
  return FALSE;
}

/* A socket's path must be short, so it is not beside the draft: the lock file names its folder. */
static char *
dup_socket_path (const char *folder, const char *draft)
{
  g_autofree char *id = g_path_get_basename (draft);

  return g_strconcat (folder, G_DIR_SEPARATOR_S "tactus-", id, NULL);
}

static char *
read_socket_path (const char *draft)
{
  g_autofree char *lock = g_strconcat (draft, LOCK_SUFFIX, NULL);
  g_autoptr (GBytes) folder = tactus_file_read (lock, NULL);

  return folder != NULL ? dup_socket_path (g_bytes_get_data (folder, NULL), draft) : NULL;
}

static GSocket *
new_socket (GError **error)
{
  return g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT,
                       error);
}

/* Nobody accepts the calls, so a queue that is full counts as an answer too. */
static gboolean
is_held (const char *draft)
{
  g_autofree char *path = read_socket_path (draft);
  g_autoptr (GSocket) socket = NULL;
  g_autoptr (GSocketAddress) address = NULL;
  g_autoptr (GError) error = NULL;

  if (path == NULL || (socket = new_socket (NULL)) == NULL)
    return FALSE;

  address = g_unix_socket_address_new (path);
  g_socket_set_blocking (socket, FALSE);

  return g_socket_connect (socket, address, NULL, &error)
         || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING)
         || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
}

static void
remove_folder (const char *path)
{
  tactus_drafts_prune (path, NULL);
  g_rmdir (path);
}

static void
release (const char *draft)
{
  g_autofree char *socket = read_socket_path (draft);
  g_autofree char *passing = g_strconcat (draft, PASSING_SUFFIX, NULL);
  g_autofree char *lock = g_strconcat (draft, LOCK_SUFFIX, NULL);

  remove_folder (passing);
  if (socket != NULL)
    g_unlink (socket);
  g_unlink (lock);
}

GPtrArray *
tactus_drafts_list_abandoned (void)
{
  g_autofree char *folder = tactus_drafts_dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, LOCK_SUFFIX))
        {
          path[strlen (path) - strlen (LOCK_SUFFIX)] = '\0';
          if (!is_held (path))
            release (path);
        }
      else if (!g_str_has_suffix (name, PASSING_SUFFIX) && g_file_test (path, G_FILE_TEST_IS_DIR)
               && !is_held (path))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }

  return paths;
}

/* Without a socket the draft is written all the same: it only looks abandoned to others. */
static void
listen_in (TactusDraftLock *self, const char *folder)
{
  g_autofree char *path = dup_socket_path (folder, self->path);
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);

  self->socket = new_socket (NULL);
  if (self->socket != NULL && g_socket_bind (self->socket, address, FALSE, NULL))
    g_socket_listen (self->socket, NULL);
}

TactusDraftLock *
tactus_draft_lock_new (GError **error)
{
  g_autoptr (TactusDraftLock) self = g_new0 (TactusDraftLock, 1);
  g_autofree char *folder = tactus_drafts_dup_folder ();
  g_autofree char *id = g_dbus_generate_guid ();
  g_autofree char *lock = NULL;
  const char *sockets = g_get_user_runtime_dir ();

  id[16] = '\0';
  self->path = g_build_filename (folder, id, NULL);
  self->passing_path = g_strconcat (self->path, PASSING_SUFFIX, NULL);
  lock = g_strconcat (self->path, LOCK_SUFFIX, NULL);

  if (!check (g_mkdir_with_parents (folder, 0700), folder, error))
    return NULL;

  listen_in (self, sockets);

  return tactus_drafts_write_file (lock, sockets, strlen (sockets), error) ? g_steal_pointer (&self)
                                                                           : NULL;
}

TactusDraftLock *
tactus_draft_lock_take (const char *path, GError **error)
{
  g_autoptr (TactusDraftLock) self = tactus_draft_lock_new (error);

  if (self == NULL)
    return NULL;
  if (!is_held (path) && g_rename (path, self->path) == 0)
    return g_steal_pointer (&self);

  tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Another Tactus has taken this draft"));
  return NULL;
}

void
tactus_draft_lock_free (TactusDraftLock *self)
{
  g_autofree char *socket = dup_socket_path (g_get_user_runtime_dir (), self->path);

  g_clear_object (&self->socket);
  g_unlink (socket);
  release (self->path);
  g_free (self->path);
  g_free (self->passing_path);
  g_free (self);
}

const char *
tactus_draft_lock_begin (TactusDraftLock *self, GError **error)
{
  if (g_file_test (self->path, G_FILE_TEST_IS_DIR))
    return self->path;

  return check (g_mkdir_with_parents (self->passing_path, 0700), self->passing_path, error)
             ? self->passing_path
             : NULL;
}

gboolean
tactus_draft_lock_commit (TactusDraftLock *self, GError **error)
{
  return g_file_test (self->path, G_FILE_TEST_IS_DIR)
         || check (g_rename (self->passing_path, self->path), self->path, error);
}

gboolean
tactus_draft_lock_remove_draft (TactusDraftLock *self, GError **error)
{
  if (g_file_test (self->path, G_FILE_TEST_IS_DIR)
      && !check (g_rename (self->path, self->passing_path), self->path, error))
    return FALSE;

  remove_folder (self->passing_path);
  return TRUE;
}
