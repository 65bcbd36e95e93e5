/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "document/tactus-document-private.h"
#include "document/tactus-save-journal.h"
#include "document/tactus-sound-moves.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "formats/tactus-versions.h"
#include "recovery/tactus-work.h"

typedef struct
{
  const TactusWork *work;
  TactusDocument *document;
  TactusSong *song;  /* the work */
  TactusSong *saved; /* what is on disk; it may have no charts */
  GString *notes;
  gboolean has_unsaved_chart;
} Restoring;

/* Takes over @line. */
static void
note (Restoring *self, char *line)
{
  g_string_append_printf (self->notes, "%s%s", self->notes->len > 0 ? "\n" : "", line);
  g_free (line);
}

static void
note_changed (Restoring *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  g_hash_table_add (self->document->disputed, g_strdup (path));

  note (self, g_strdup_printf (
                  _ ("“%s” has changed on disk since this draft. Undo shows that version."), name));
}

static void
note_missing (Restoring *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  note (self, g_strdup_printf (g_file_test (path, G_FILE_TEST_EXISTS)
                                   ? _ ("“%s” can no longer be read. It will not be replaced.")
                                   : _ ("“%s” is no longer on disk."),
                               name));
}

/* The encoding that it was read in holds only while the bytes are the same. */
static TactusSong *
load (Restoring *self, const TactusWorkFile *file)
{
  GBytes *bytes = g_hash_table_lookup (self->document->versions, file->path);
  g_autofree char *checksum = NULL;

  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return NULL;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return tactus_format_for_family (self->song->family)
      ->read (bytes, file->key,
              g_strcmp0 (checksum, file->checksum) == 0 ? file->encoding : self->work->encoding,
              NULL);
}

static TactusStoredFile *
remember (Restoring *self, const TactusWorkFile *file, const TactusSong *song, guint chart)
{
  TactusStoredFile *stored = tactus_stored_file_new (file->path, song, chart);

  g_free (stored->port_name);
  stored->port_name = g_strdup (file->port_name);
  stored->copy_path = g_strdup (file->copy_path);
  stored->is_protected = file->is_protected;
  tactus_document_remember (self->document, stored);

  return stored;
}

static void
take_from_disk (TactusSong **song, guint chart, const TactusSong *loaded)
{
  if (loaded->family == TACTUS_FAMILY_TAIKO)
    {
      tactus_song_unref (*song);
      *song = tactus_song_ref (loaded);
      return;
    }

  if (chart < (*song)->charts->len)
    g_ptr_array_remove_index ((*song)->charts, chart);
  g_ptr_array_insert ((*song)->charts, (int) chart,
                      tactus_chart_ref (tactus_song_get_chart (loaded, 0)));
}

/* A chart with no unsaved work in it follows the disk. @chart is -1 for one that was deleted. */
static void
restore_loaded (Restoring *self, const TactusWorkFile *file, int chart, const TactusSong *loaded)
{
  g_autofree char *on_disk = tactus_work_sum_chart (loaded, 0);
  g_autofree char *drafted = chart >= 0 ? tactus_work_sum_chart (self->song, chart) : NULL;
  TactusStoredFile *stored = remember (self, file, loaded, 0);

  stored->is_protected |= tactus_song_get_chart (loaded, 0)->converted;
  take_from_disk (&self->saved, self->saved->charts->len, loaded);

  if (drafted != NULL
      && (g_strcmp0 (drafted, on_disk) == 0 || g_strcmp0 (drafted, file->checksum) == 0))
    {
      take_from_disk (&self->song, chart, loaded);
      return;
    }

  self->has_unsaved_chart = TRUE;
  if (g_strcmp0 (on_disk, file->checksum) != 0)
    note_changed (self, file->path);
}

static void
restore_file (Restoring *self, const TactusWorkFile *file)
{
  g_autoptr (TactusSong) loaded = file->checksum != NULL ? load (self, file) : NULL;
  int chart = tactus_song_find_file (self->song, file->key);

  if (loaded != NULL)
    restore_loaded (self, file, chart, loaded);
  else if (chart >= 0)
    {
      remember (self, file, self->work->song, chart)->is_gone = TRUE;
      self->has_unsaved_chart = TRUE;
      if (file->checksum != NULL)
        note_missing (self, file->path);
    }
}

/* A song that has saved nothing yet must not adopt the song file of another in its folder. */
static void
restore_song_file (Restoring *self)
{
  const char *was_saved = self->work->song_file_checksum;
  g_autoptr (TactusSong) holder = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_autofree char *drafted = tactus_work_sum_song_file (self->song->file);
  g_autofree char *on_disk = NULL;
  g_autofree char *path = NULL;

  if (self->work->folder == NULL || (was_saved == NULL && self->saved->charts->len == 0))
    return;

  g_ptr_array_add (holder->charts, tactus_chart_new ());
  tactus_song_json_load (holder, 0, self->work->folder);
  if (holder->file == NULL)
    {
      if (was_saved != NULL && drafted != NULL)
        note_missing (self, self->song->file->name);
      return;
    }

  self->saved->file = tactus_field_ref (holder->file);
  self->document->song_file = tactus_field_ref (holder->file);
  on_disk = tactus_work_sum_song_file (holder->file);
  path = g_build_filename (self->work->folder, holder->file->name, NULL);

  if (g_strcmp0 (drafted, on_disk) == 0 || g_strcmp0 (drafted, was_saved) == 0)
    {
      g_clear_pointer (&self->song->file, tactus_field_unref);
      self->song->file = tactus_field_ref (holder->file);
    }
  else if (g_strcmp0 (on_disk, was_saved) != 0)
    note_changed (self, path);
}

/* A save that was cut short may have put the file of rename @index aside, or moved it already.
 * Returns its name now, or NULL if there is nothing to move. */
static char *
find_sound (Restoring *self, gsize index, const char *from, const char *to)
{
  g_autofree char *aside = g_strconcat (from, TACTUS_RENAMING_SUFFIX, NULL);
  const char *names[] = { aside, from, to };
  const char *drafted = NULL;
  const char *found = NULL;

  if (self->work->identities != NULL)
    g_variant_get_child (self->work->identities, index, "m&s", &drafted);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (self->work->folder, names[i], NULL);
      g_autofree char *identity = tactus_file_dup_identity (path);

      if (identity != NULL && g_strcmp0 (identity, drafted) == 0)
        return names[i] != to ? g_strdup (names[i]) : NULL;
      if (identity != NULL && names[i] != to)
        found = names[i];
    }

  return g_strdup (found);
}

static void
add_rename (TactusSong *song, const char *from, const char *to)
{
  g_autoptr (TactusRenames) old = song->renames;

  song->renames = tactus_renames_add (old, from, to);
}

/* The moves are simultaneous, so each passes through a name that no file can have. With every chart
 * saved they were made, unless no chart shows them. */
static void
restore_renames (Restoring *self)
{
  for (guint pass = 0; pass < 2; pass++)
    for (gsize i = 0; i < g_variant_n_children (self->work->renames); i++)
      {
        g_autofree char *passing = g_strdup_printf ("//%" G_GSIZE_FORMAT, i);
        g_autofree char *name = NULL;
        const char *from, *to;

        g_variant_get_child (self->work->renames, i, "(^&ay^&ay)", &from, &to);
        if ((self->has_unsaved_chart || tactus_sound_names_match (from, to))
            && (name = find_sound (self, i, from, to)) != NULL)
          add_rename (self->song, pass == 0 ? name : passing, pass == 0 ? passing : to);
      }
}

/* As in opening: what later changes from outside are measured against. */
static GHashTable *
read_versions (const TactusWork *work)
{
  GHashTable *versions = tactus_versions_new ();

  if (work->song->family == TACTUS_FAMILY_KEYS)
    tactus_versions_read_song_folder (versions, work->folder);

  for (guint i = 0; i < work->files->len; i++)
    {
      const TactusWorkFile *file = work->files->pdata[i];

      if (!g_hash_table_contains (versions, file->path))
        tactus_versions_read (versions, file->path);
    }

  return versions;
}

static void
begin_editing (Restoring *self)
{
  const TactusWork *work = self->work;
  guint chart = MIN (work->chart, self->song->charts->len - 1);
  TactusEditor *editor;

  if (self->saved->charts->len == 0)
    editor = tactus_editor_new (self->song, chart);
  else
    {
      editor = tactus_editor_new (self->saved, MIN (chart, self->saved->charts->len - 1));
      tactus_editor_set_cursor (editor, work->cursor);
      tactus_editor_apply_rearranged (editor, _ ("Recover Unsaved Work"), self->song, chart);
    }

  tactus_editor_set_folder (editor, work->folder);
  tactus_editor_show_chart (editor, chart, work->path);
  tactus_editor_set_cursor (editor, work->cursor);
  tactus_editor_set_lane (editor, work->lane);
  self->document->editor = editor;
}

TactusDocument *
tactus_work_restore (const TactusWork *self, GString *notes)
{
  Restoring restoring = {
    .work = self,
    .document = g_object_new (TACTUS_TYPE_DOCUMENT, NULL),
    .song = tactus_song_copy (self->song),
    .saved = tactus_song_new (self->song->family),
    .notes = notes,
    .has_unsaved_chart = self->files->len < tactus_song_count_files (self->song),
  };

  if (self->folder != NULL)
    tactus_save_journal_replay (self->folder);

  restoring.document->folder = g_strdup (self->folder);
  restoring.document->encoding = g_strdup (self->encoding);
  restoring.document->versions = self->files->len > 0 ? read_versions (self) : NULL;
  tactus_renames_unref (restoring.saved->renames);
  restoring.saved->renames = tactus_renames_ref (self->song->renames);

  for (guint i = 0; i < self->files->len; i++)
    restore_file (&restoring, self->files->pdata[i]);

  if (self->song->family == TACTUS_FAMILY_KEYS)
    restore_song_file (&restoring);
  if (self->folder != NULL)
    restore_renames (&restoring);

  begin_editing (&restoring);
  tactus_song_unref (restoring.song);
  tactus_song_unref (restoring.saved);

  return restoring.document;
}
