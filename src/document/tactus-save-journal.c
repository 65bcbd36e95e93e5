/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-save-journal.h"

#include <glib/gstdio.h>

#include "audio/tactus-sound-folder.h"
#include "document/tactus-sound-moves.h"
#include "formats/tactus-file-passing.h"
#include "formats/tactus-file.h"

/* A file holds the song's folder, its sounds and the files to write, as a GVariant. The suffix is
 * the version of that form. */
#define SUFFIX ".1"

/* The old and the new path, the checksum, and whether another sound takes the old path. */
#define SOUND "(ayaysb)"
#define SOUND_PARTS "(^&ay^&ay&sb)"

/* The path, the old file's checksum, and the new bytes. */
#define WRITING "(aysay)"
#define WRITING_PARTS "(^&ay&s@ay)"

#define JOURNAL "(aya" SOUND "a" WRITING ")"
#define JOURNAL_PARTS "(^&ay@a" SOUND "@a" WRITING ")"

struct TactusSaveJournal
{
  char *path;
};

typedef struct
{
  const char *from;
  const char *to;
  const char *checksum;
  gboolean makes_way;
  const char *aside;
} Sound;

/* Held while there is the journal of a save that is still going on. */
G_LOCK_DEFINE_STATIC (journals);

static char *
dup_journal_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "tactus", "saves", NULL);
}

/* Empty if there is no such file. */
static char *
dup_checksum (const char *path)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? g_mapped_file_get_bytes (file) : NULL;

  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : g_strdup ("");
}

static gboolean
has_checksum (const char *path, const char *checksum)
{
  g_autofree char *found = dup_checksum (path);

  return g_str_equal (found, checksum);
}

static GVariant *
list_sounds (const GArray *moves, const char *folder)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a" SOUND));
  for (guint i = 0; i < moves->len; i++)
    {
      const TactusMove *move = &g_array_index (moves, TactusMove, i);
      g_autofree char *from = g_build_filename (folder, move->from, NULL);
      g_autofree char *to = g_build_filename (folder, move->to, NULL);
      g_autofree char *checksum = dup_checksum (from);

      g_variant_builder_add (&builder, "(^ay^aysb)", from, to, checksum,
                             tactus_move_is_in_the_way (move, moves));
    }

  return g_variant_builder_end (&builder);
}

static GVariant *
list_writings (GArray *steps)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a" WRITING));
  for (guint i = 0; i < steps->len; i++)
    {
      TactusSaveStep *step = &g_array_index (steps, TactusSaveStep, i);
      g_autofree char *checksum = step->may_replace ? dup_checksum (step->path) : g_strdup ("");

      if (step->kind->render != NULL && tactus_save_step_render (step, NULL))
        g_variant_builder_add (
            &builder, "(^ays@ay)", step->path, checksum,
            g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, step->written, TRUE));
    }

  return g_variant_builder_end (&builder);
}

static gboolean
any_makes_way (const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    if (tactus_move_is_in_the_way (&g_array_index (moves, TactusMove, i), moves))
      return TRUE;

  return FALSE;
}

TactusSaveJournal *
tactus_save_journal_begin (const TactusSong *song, const char *folder, GArray *steps)
{
  g_autoptr (GArray) moves = tactus_song_list_sound_moves (song, folder);
  g_autofree char *journals_folder = dup_journal_folder ();
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);
  g_autoptr (GVariant) journal = NULL;
  g_autoptr (GBytes) bytes = NULL;
  TactusSaveJournal *self;

  if (!any_makes_way (moves))
    return NULL;

  journal = g_variant_ref_sink (g_variant_new ("(^ay@a" SOUND "@a" WRITING ")", folder,
                                               list_sounds (moves, folder), list_writings (steps)));
  bytes = g_variant_get_data_as_bytes (journal);
  self = g_new (TactusSaveJournal, 1);
  self->path = g_build_filename (journals_folder, name, NULL);

  G_LOCK (journals);
  if (g_mkdir_with_parents (journals_folder, 0700) == 0
      && tactus_file_write (self->path, bytes, NULL))
    return self;

  tactus_save_journal_end (self);
  return NULL;
}

void
tactus_save_journal_end (TactusSaveJournal *self)
{
  g_unlink (self->path);
  G_UNLOCK (journals);

  g_free (self->path);
  g_free (self);
}

static gboolean
is_aside (const Sound *sound)
{
  return has_checksum (sound->aside, sound->checksum);
}

static gboolean
is_moved (const Sound *sound)
{
  return !is_aside (sound) && has_checksum (sound->to, sound->checksum);
}

static gboolean
is_in_place (const Sound *sound)
{
  return has_checksum (sound->from, sound->checksum);
}

static gboolean
is_found (const Sound *sound)
{
  return is_aside (sound) || is_moved (sound) || is_in_place (sound);
}

static gboolean
move_to_free_path (const char *from, const char *to)
{
  return !g_file_test (to, G_FILE_TEST_EXISTS) && g_rename (from, to) == 0;
}

static gboolean
step_aside (const Sound *sound)
{
  return !sound->makes_way || is_aside (sound) || is_moved (sound)
         || move_to_free_path (sound->from, sound->aside);
}

static gboolean
take_new_name (const Sound *sound)
{
  if (is_moved (sound))
    return TRUE;

  return sound->makes_way
             ? move_to_free_path (sound->aside, sound->to)
             : tactus_file_copy (sound->from, sound->to, TACTUS_SOUND_COPY_FLAGS, NULL, NULL);
}

static gboolean
for_each_sound (GVariant *sounds, gboolean (*step) (const Sound *sound))
{
  for (gsize i = 0; i < g_variant_n_children (sounds); i++)
    {
      g_autofree char *aside = NULL;
      Sound sound;

      g_variant_get_child (sounds, i, SOUND_PARTS, &sound.from, &sound.to, &sound.checksum,
                           &sound.makes_way);
      aside = g_strconcat (sound.from, TACTUS_RENAMING_SUFFIX, NULL);
      sound.aside = aside;
      if (!step (&sound))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_files (GVariant *writings)
{
  for (gsize i = 0; i < g_variant_n_children (writings); i++)
    {
      g_autoptr (GVariant) contents = NULL;
      g_autoptr (GBytes) bytes = NULL;
      const char *path, *checksum;

      g_variant_get_child (writings, i, WRITING_PARTS, &path, &checksum, &contents);
      bytes = g_variant_get_data_as_bytes (contents);
      if ((*checksum != '\0' ? has_checksum (path, checksum)
                             : !g_file_test (path, G_FILE_TEST_EXISTS))
          && !tactus_file_write (path, bytes, NULL))
        return FALSE;
    }

  return TRUE;
}

/* Returns FALSE if it is to be tried again. With every sound in its old place, the folder is right
 * as it is. If one has gone or changed since, its author has taken the matter in hand. */
static gboolean
finish_save (GVariant *sounds, GVariant *writings)
{
  if (for_each_sound (sounds, is_in_place) || !for_each_sound (sounds, is_found))
    return TRUE;

  return for_each_sound (sounds, step_aside) && for_each_sound (sounds, take_new_name)
         && write_files (writings);
}

static void
replay_file (const char *path, const char *folder)
{
  g_autoptr (GVariant) journal = NULL;
  g_autoptr (GVariant) sounds = NULL;
  g_autoptr (GVariant) writings = NULL;
  const char *own_folder;
  gsize length;
  char *data;

  if (!g_file_get_contents (path, &data, &length, NULL))
    return;

  journal = g_variant_ref_sink (
      g_variant_new_from_data (G_VARIANT_TYPE (JOURNAL), data, length, FALSE, g_free, data));
  g_variant_get (journal, JOURNAL_PARTS, &own_folder, &sounds, &writings);
  if (!g_file_test (own_folder, G_FILE_TEST_IS_DIR) || !tactus_file_is_same (own_folder, folder))
    return;

  if (finish_save (sounds, writings))
    g_unlink (path);
}

void
tactus_save_journal_replay (const char *folder)
{
  g_autofree char *journals_folder = dup_journal_folder ();
  g_autoptr (GDir) dir = NULL;
  const char *name;

  G_LOCK (journals);
  dir = g_dir_open (journals_folder, 0, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      {
        g_autofree char *path = g_build_filename (journals_folder, name, NULL);

        replay_file (path, folder);
      }
  G_UNLOCK (journals);
}
