/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-sound-folder.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "model/tactus-error.h"
#include "model/tactus-file-name.h"
#include "model/tactus-media-names.h"
#include "model/tactus-sorted.h"

struct TactusSoundFolder
{
  char *path;
  TactusFamily family;
  GMutex lock;
  GHashTable *listings;  /* a directory's path to its listing: folded name to the names so spelt */
  GHashTable *old_paths; /* of renamed files, by the paths that saving will give them */
  GHashTable *new_paths; /* the other way round */
  GStrv audio_files;     /* NULL until asked for */
};

static void
add_spelling (GHashTable *listing, const char *name)
{
  g_autofree char *key = tactus_sound_name_fold (name);
  GPtrArray *spellings = g_hash_table_lookup (listing, key);

  if (spellings == NULL)
    {
      spellings = g_ptr_array_new_with_free_func (g_free);
      g_hash_table_insert (listing, g_steal_pointer (&key), spellings);
    }

  g_ptr_array_add (spellings, g_strdup (name));
  g_ptr_array_sort (spellings, tactus_string_compare);
}

/* A renamed file stays in its directory, and is listed under its new name. */
static GHashTable *
read_listing (TactusSoundFolder *self, const char *directory)
{
  GHashTable *listing =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GDir) dir = g_dir_open (directory, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (directory, name, NULL);
      const char *new_path = g_hash_table_lookup (self->new_paths, path);
      g_autofree char *new_name = new_path != NULL ? g_path_get_basename (new_path) : NULL;

      if (new_name != NULL || !g_hash_table_contains (self->old_paths, path))
        add_spelling (listing, new_name != NULL ? new_name : name);
    }

  return listing;
}

static GHashTable *
get_listing (TactusSoundFolder *self, const char *directory)
{
  GHashTable *listing;

  g_mutex_lock (&self->lock);
  listing = g_hash_table_lookup (self->listings, directory);
  if (listing == NULL)
    {
      listing = read_listing (self, directory);
      g_hash_table_insert (self->listings, g_strdup (directory), listing);
    }
  g_mutex_unlock (&self->lock);

  return listing;
}

static char *
join_if (TactusSoundFolder *self, const char *directory, const char *name, GFileTest test)
{
  g_autofree char *joined = g_build_filename (directory, name, NULL);
  const char *old_path = g_hash_table_lookup (self->old_paths, joined);
  const char *path = old_path != NULL ? old_path : joined;

  return g_file_test (path, test) ? g_strdup (path) : NULL;
}

/* Asks the listing, not the file system, so that @exact means the same on every system. */
static char *
find_entry (TactusSoundFolder *self,
            const char *directory,
            const char *name,
            GFileTest test,
            gboolean *exact)
{
  g_autofree char *key = tactus_sound_name_fold (name);
  GPtrArray *spellings = g_hash_table_lookup (get_listing (self, directory), key);
  char *path = NULL;

  if (spellings == NULL)
    return NULL;

  if (g_ptr_array_find_with_equal_func (spellings, name, g_str_equal, NULL))
    path = join_if (self, directory, name, test);

  *exact = *exact && path != NULL;
  for (guint i = 0; path == NULL && i < spellings->len; i++)
    path = join_if (self, directory, g_ptr_array_index (spellings, i), test);

  return path;
}

static char *
find_with_stem (TactusSoundFolder *self, const char *directory, const char *stem, gboolean *exact)
{
  char *path = NULL;

  *exact = FALSE;
  for (guint i = 0; path == NULL && tactus_audio_extensions[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat (stem, tactus_audio_extensions[i], NULL);

      path = find_entry (self, directory, name, G_FILE_TEST_IS_REGULAR, exact);
    }

  return path;
}

static char *
find_file (TactusSoundFolder *self, const char *directory, const char *name, gboolean *exact)
{
  g_autofree char *stem = NULL;
  char *path = find_entry (self, directory, name, G_FILE_TEST_IS_REGULAR, exact);

  if (path != NULL || self->family != TACTUS_FAMILY_KEYS || *name == '\0')
    return path;

  /* In "piano.c4" the dot starts no extension; in "piano.m4a" it does. */
  if (!tactus_has_audio_extension (name))
    path = find_with_stem (self, directory, name, exact);

  stem = tactus_name_dup_without_extension (name);

  return path != NULL ? path : find_with_stem (self, directory, stem, exact);
}

static char *
find_directory (TactusSoundFolder *self, const char *start, GStrv parts, gboolean *exact)
{
  g_autofree char *directory = g_strdup (start);

  for (; parts[0] != NULL && parts[1] != NULL && directory != NULL; parts++)
    if (**parts != '\0' && !g_str_equal (*parts, "."))
      {
        g_autofree char *parent = g_steal_pointer (&directory);

        directory = g_str_equal (*parts, "..")
                        ? join_if (self, parent, "..", G_FILE_TEST_IS_DIR)
                        : find_entry (self, parent, *parts, G_FILE_TEST_IS_DIR, exact);
      }

  return *parts != NULL ? g_steal_pointer (&directory) : NULL;
}

static gboolean
leaves_folder (const char *name, GStrv parts)
{
  gboolean has_drive = g_ascii_isalpha (name[0]) && name[1] == ':';

  return has_drive || name[0] == '/' || g_strv_contains ((const char *const *) parts, "..");
}

/* @path is where the name leads, whatever is there, or NULL. */
static void
explain_absence (const char *name, const char *path, GError **error)
{
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
               path == NULL ? _ ("“%s” was not found")
               : g_file_test (path, G_FILE_TEST_IS_DIR)
                   ? _ ("“%s” is a folder, not a file")
                   : _ ("“%s” is a pipe or a device, not a file"),
               name);
}

char *
tactus_sound_folder_find (TactusSoundFolder *self,
                          const char *name,
                          gboolean *exact,
                          GError **error)
{
  g_autofree char *slashed = tactus_name_dup_slashed (name);
  const char *below_root = g_path_skip_root (slashed);
  g_autofree char *start =
      below_root != NULL ? g_strndup (slashed, below_root - slashed) : g_strdup (self->path);
  g_auto (GStrv) parts = g_strsplit (below_root != NULL ? below_root : slashed, "/", -1);
  guint n_parts = g_strv_length (parts);
  g_autofree char *directory = NULL;
  gboolean as_written = TRUE;
  char *path = NULL;

  if (self->family == TACTUS_FAMILY_KEYS && leaves_folder (slashed, parts))
    tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("“%s” is outside the song’s folder"), name);
  else if ((directory = find_directory (self, start, parts, &as_written)) == NULL)
    explain_absence (name, NULL, error);
  else if ((path = find_file (self, directory, parts[n_parts - 1], &as_written)) == NULL
           && error != NULL)
    {
      g_autofree char *other =
          find_entry (self, directory, parts[n_parts - 1], G_FILE_TEST_EXISTS, &as_written);

      explain_absence (name, other, error);
    }

  if (exact != NULL)
    *exact = path != NULL && as_written;

  return path;
}

static const char *
get_new_path (TactusSoundFolder *self, const char *path)
{
  const char *new_path = g_hash_table_lookup (self->new_paths, path);

  return new_path != NULL ? new_path : path;
}

static void
add_twins (TactusSoundFolder *self, GPtrArray *paths, const char *path)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autofree char *stem = g_path_get_basename (get_new_path (self, path));
  gboolean exact = FALSE;

  stem[tactus_name_get_extension (stem) - stem] = '\0';

  for (guint i = 0; tactus_audio_extensions[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat (stem, tactus_audio_extensions[i], NULL);
      g_autofree char *twin = find_entry (self, directory, name, G_FILE_TEST_IS_REGULAR, &exact);

      if (twin != NULL && !g_str_equal (twin, path))
        g_ptr_array_add (paths, g_steal_pointer (&twin));
    }
}

GStrv
tactus_sound_folder_find_all (TactusSoundFolder *self, const char *name)
{
  GPtrArray *paths = g_ptr_array_new ();
  char *path = tactus_sound_folder_find (self, name, NULL, NULL);

  if (path != NULL)
    g_ptr_array_add (paths, path);
  if (path != NULL && self->family == TACTUS_FAMILY_KEYS)
    add_twins (self, paths, path);

  g_ptr_array_add (paths, NULL);

  return (GStrv) g_ptr_array_free (paths, FALSE);
}

char *
tactus_sound_folder_dup_name (TactusSoundFolder *self, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->path);
  g_autoptr (GFile) file = g_file_new_for_path (get_new_path (self, path));
  char *name = g_file_get_relative_path (folder, file);

  return name != NULL ? g_strdelimit (name, G_DIR_SEPARATOR_S, '/') : NULL;
}

static GStrv
list_audio_files (TactusSoundFolder *self)
{
  GPtrArray *names = g_ptr_array_new ();
  GHashTableIter iter;
  GPtrArray *spellings;

  g_hash_table_iter_init (&iter, get_listing (self, self->path));
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &spellings))
    for (guint i = 0; i < spellings->len; i++)
      {
        const char *name = g_ptr_array_index (spellings, i);
        g_autofree char *path = tactus_has_audio_extension (name)
                                    ? join_if (self, self->path, name, G_FILE_TEST_IS_REGULAR)
                                    : NULL;

        if (path != NULL)
          g_ptr_array_add (names, g_strdup (name));
      }

  g_ptr_array_sort (names, tactus_string_compare);
  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

GStrv
tactus_sound_folder_list (TactusSoundFolder *self)
{
  if (g_once_init_enter (&self->audio_files))
    g_once_init_leave (&self->audio_files, list_audio_files (self));

  return g_strdupv (self->audio_files);
}

TactusSoundFolder *
tactus_sound_folder_new (const char *path, TactusFamily family)
{
  TactusSoundFolder *self = g_atomic_rc_box_new0 (TactusSoundFolder);

  self->path = g_strdup (path);
  self->family = family;
  self->listings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  self->old_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->new_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_mutex_init (&self->lock);

  return self;
}

static char *
join_name (const char *folder, const char *name)
{
  g_autofree char *native = g_strdelimit (g_strdup (name), "/", G_DIR_SEPARATOR);

  return g_build_filename (folder, native, NULL);
}

GArray *
tactus_song_list_sound_moves (const TactusSong *song, const char *folder)
{
  GArray *moves = tactus_renames_list_moves (song->renames);

  for (guint i = moves->len; i-- > 0;)
    {
      g_autofree char *from =
          folder != NULL ? join_name (folder, g_array_index (moves, TactusMove, i).from) : NULL;

      if (from == NULL || !g_file_test (from, G_FILE_TEST_IS_REGULAR))
        g_array_remove_index (moves, i);
    }

  return moves;
}

TactusSoundFolder *
tactus_sound_folder_new_for_song (const char *path, const TactusSong *song)
{
  TactusSoundFolder *self = tactus_sound_folder_new (path, song->family);
  g_autoptr (GArray) moves = tactus_song_list_sound_moves (song, path);

  for (guint i = 0; i < moves->len; i++)
    {
      char *from = join_name (path, g_array_index (moves, TactusMove, i).from);
      char *to = join_name (path, g_array_index (moves, TactusMove, i).to);

      g_hash_table_insert (self->old_paths, g_strdup (to), g_strdup (from));
      g_hash_table_insert (self->new_paths, from, to);
    }

  return self;
}

TactusSoundFolder *
tactus_sound_folder_ref (TactusSoundFolder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_folder (gpointer data)
{
  TactusSoundFolder *self = data;

  g_free (self->path);
  g_strfreev (self->audio_files);
  g_hash_table_unref (self->listings);
  g_hash_table_unref (self->old_paths);
  g_hash_table_unref (self->new_paths);
  g_mutex_clear (&self->lock);
}

void
tactus_sound_folder_unref (TactusSoundFolder *self)
{
  g_atomic_rc_box_release_full (self, clear_folder);
}
