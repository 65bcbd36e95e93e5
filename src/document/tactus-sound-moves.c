/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-sound-moves.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "audio/tactus-sound-folder.h"
#include "formats/tactus-file-passing.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "model/tactus-file-name.h"

/* How to take one action back: move @path to @origin, write @contents to it, or else remove it. */
typedef struct
{
  char *path;
  char *origin;
  GBytes *contents;
} Undo;

struct TactusSoundMoves
{
  TactusRenames *renames;
  GArray *moves;
  char *folder;
  gboolean is_whole;
  GPtrArray *other_charts; /* the text of each chart file that is not written, in lower case */
  GArray *undos;
  GPtrArray *leftovers; /* paths to remove at the end */
};

static void
clear_undo (gpointer data)
{
  Undo *undo = data;

  g_free (undo->path);
  g_free (undo->origin);
  g_clear_pointer (&undo->contents, g_bytes_unref);
}

static void
note_undo (TactusSoundMoves *self, const char *path, const char *origin, GBytes *contents)
{
  Undo undo = { g_strdup (path), g_strdup (origin), contents };

  g_array_append_val (self->undos, undo);
}

/* A .ez chart lists its sounds in a file beside it, and an archive has its own. */
static gboolean
may_name_sounds (const char *name)
{
  const TactusFormat *format = tactus_format_for_path (name);

  return format != NULL ? format->import_archive == NULL : tactus_name_has_extension (name, ".ezi");
}

static void
read_other_charts (TactusSoundMoves *self, const char *const *written)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autoptr (GBytes) bytes = NULL;

      if (may_name_sounds (name) && !g_strv_contains (written, path)
          && (bytes = tactus_file_read (path, NULL)) != NULL && g_bytes_get_size (bytes) > 0)
        g_ptr_array_add (self->other_charts, g_ascii_strdown (g_bytes_get_data (bytes, NULL),
                                                              (gssize) g_bytes_get_size (bytes)));
    }
}

/* Such a chart may not parse, so this goes by its text, and says yes when in doubt. */
static gboolean
text_names_sound (const char *text, const char *stem)
{
  gsize length = strlen (stem);

  if (!g_str_is_ascii (stem) && (!g_utf8_validate (text, -1, NULL) || strstr (text, "\\u") != NULL))
    return TRUE;

  for (const char *at = strstr (text, stem); at != NULL && length > 0; at = strstr (at + 1, stem))
    if (at > text
        && ((strchr ("\"/\\ \t", at[-1]) != NULL && strchr (".\"\r\n", at[length]) != NULL)
            || (strchr (":,|", at[-1]) != NULL && at[length] == '.')))
      return TRUE;

  return FALSE;
}

static gboolean
is_named_elsewhere (TactusSoundMoves *self, const char *name)
{
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *stem = tactus_sound_name_dup_stem (base);
  g_autofree char *lower = g_ascii_strdown (stem, -1);

  for (guint i = 0; i < self->other_charts->len; i++)
    if (text_names_sound (g_ptr_array_index (self->other_charts, i), lower))
      return TRUE;

  return FALSE;
}

gboolean
tactus_sound_names_match (const char *a, const char *b)
{
  g_autofree char *one = tactus_sound_name_fold (a);
  g_autofree char *other = tactus_sound_name_fold (b);

  return g_str_equal (one, other);
}

gboolean
tactus_song_respells_sounds (const TactusSong *song, const char *folder)
{
  g_autoptr (GArray) moves = tactus_song_list_sound_moves (song, folder);

  for (guint i = 0; i < moves->len; i++)
    if (tactus_sound_names_match (g_array_index (moves, TactusMove, i).from,
                                  g_array_index (moves, TactusMove, i).to))
      return TRUE;

  return FALSE;
}

/* Its own new name counts, since file systems may not tell letter cases apart. */
gboolean
tactus_move_is_in_the_way (const TactusMove *move, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    if (tactus_sound_names_match (move->from, g_array_index (moves, TactusMove, i).to))
      return TRUE;

  return FALSE;
}

static gboolean
transfer (TactusSoundMoves *self, const char *from, const char *to, gboolean copies, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);
  GFileCopyFlags flags = TACTUS_SOUND_COPY_FLAGS;
  g_autoptr (GError) failure = NULL;

  if (copies ? tactus_file_copy (from, to, flags, NULL, &failure)
             : g_file_move (source, target, flags, NULL, NULL, NULL, &failure))
    {
      note_undo (self, to, copies ? NULL : from, NULL);
      return TRUE;
    }

  if (copies && tactus_files_are_alike (from, to))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static char *
dup_aside_path (const char *path)
{
  return g_strconcat (path, TACTUS_RENAMING_SUFFIX, NULL);
}

static gboolean
step_aside (TactusSoundMoves *self, const TactusMove *move, GError **error)
{
  g_autofree char *from = g_build_filename (self->folder, move->from, NULL);
  g_autofree char *aside = dup_aside_path (from);

  if (!self->is_whole || !tactus_move_is_in_the_way (move, self->moves))
    return TRUE;
  if (!tactus_sound_names_match (move->from, move->to) && is_named_elsewhere (self, move->from))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("a chart that is not being saved would get another sound"));

  return transfer (self, from, aside, FALSE, error);
}

static gboolean
take_new_name (TactusSoundMoves *self, const TactusMove *move, GError **error)
{
  g_autofree char *from = g_build_filename (self->folder, move->from, NULL);
  g_autofree char *to = g_build_filename (self->folder, move->to, NULL);
  g_autofree char *aside = dup_aside_path (from);

  if (!self->is_whole)
    return tactus_sound_names_match (move->from, move->to)
           || transfer (self, from, to, TRUE, error);
  if (tactus_move_is_in_the_way (move, self->moves))
    return transfer (self, aside, to, FALSE, error);

  if (!is_named_elsewhere (self, move->from))
    g_ptr_array_add (self->leftovers, g_strdup (from));

  return transfer (self, from, to, TRUE, error);
}

static gboolean
for_each_move (TactusSoundMoves *self,
               gboolean (*step) (TactusSoundMoves *self, const TactusMove *move, GError **error),
               GError **error)
{
  for (guint i = 0; i < self->moves->len; i++)
    {
      const TactusMove *move = &g_array_index (self->moves, TactusMove, i);

      if (!step (self, move, error))
        {
          g_prefix_error (error, _ ("Cannot rename “%s” to “%s”: "), move->from, move->to);
          return FALSE;
        }
    }

  return TRUE;
}

/* Undone in reverse, the old files are all back before a new one goes. */
static gboolean
back_up (TactusSoundMoves *self, const char *const *paths, GError **error)
{
  for (const char *const *path = paths; *path != NULL; path++)
    if (!g_file_test (*path, G_FILE_TEST_EXISTS))
      note_undo (self, *path, NULL, NULL);

  for (const char *const *path = paths; *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_IS_REGULAR))
      {
        GBytes *contents = tactus_file_read (*path, error);

        if (contents == NULL)
          {
            tactus_file_prefix_error (error, *path);
            return FALSE;
          }

        note_undo (self, *path, NULL, contents);
      }

  return TRUE;
}

/* A chart that cannot be put back still needs the sound's new name, so that ends it. */
static void
roll_back (TactusSoundMoves *self)
{
  for (guint i = self->undos->len; i-- > 0;)
    {
      const Undo *undo = &g_array_index (self->undos, Undo, i);
      g_autoptr (GBytes) now = undo->contents != NULL ? tactus_file_read (undo->path, NULL) : NULL;

      if (undo->origin != NULL)
        g_rename (undo->path, undo->origin);
      else if (undo->contents == NULL)
        g_unlink (undo->path);
      else if ((now == NULL || !g_bytes_equal (now, undo->contents))
               && !tactus_file_write (undo->path, undo->contents, NULL))
        return;
    }
}

TactusSoundMoves *
tactus_sound_moves_begin (const TactusSong *song,
                          const char *folder,
                          const char *const *paths,
                          gboolean is_whole,
                          GError **error)
{
  TactusSoundMoves *self = g_new (TactusSoundMoves, 1);

  *self = (TactusSoundMoves){
    .renames = tactus_renames_ref (song->renames),
    .moves = tactus_song_list_sound_moves (song, folder),
    .folder = g_strdup (folder),
    .is_whole = is_whole,
    .other_charts = g_ptr_array_new_with_free_func (g_free),
    .undos = g_array_new (FALSE, FALSE, sizeof (Undo)),
    .leftovers = g_ptr_array_new_with_free_func (g_free),
  };
  g_array_set_clear_func (self->undos, clear_undo);

  if (self->moves->len == 0)
    return self;

  read_other_charts (self, paths);
  if (for_each_move (self, step_aside, error) && for_each_move (self, take_new_name, error)
      && back_up (self, paths, error))
    return self;

  tactus_sound_moves_end (self, FALSE);
  return NULL;
}

gboolean
tactus_sound_moves_end (TactusSoundMoves *self, gboolean were_written)
{
  gboolean is_rolled_back = !were_written && self->moves->len > 0;

  if (is_rolled_back)
    roll_back (self);

  if (were_written && self->is_whole)
    {
      tactus_renames_mark_saved (self->renames);
      for (guint i = 0; i < self->leftovers->len; i++)
        g_unlink (g_ptr_array_index (self->leftovers, i));
    }

  tactus_renames_unref (self->renames);
  g_array_unref (self->moves);
  g_free (self->folder);
  g_ptr_array_unref (self->other_charts);
  g_array_unref (self->undos);
  g_ptr_array_unref (self->leftovers);
  g_free (self);

  return is_rolled_back;
}
