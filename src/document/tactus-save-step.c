/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-save-step.h"

#include <glib/gi18n.h>

#include "document/tactus-document-private.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"

static gboolean
blame (const TactusSaveStep *step, GError **error)
{
  tactus_file_prefix_error (error, step->path);
  return FALSE;
}

gboolean
tactus_save_step_check_free (const TactusSaveStep *step, GError **error)
{
  if (step->may_replace || !g_file_test (step->path, G_FILE_TEST_EXISTS))
    return TRUE;

  tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("a file that is not this song’s is in the way"));
  return blame (step, error);
}

/* A bmson that is as it was opened keeps its own layout. */
static GBytes *
render_chart (const TactusSaveStep *step, GError **error)
{
  GBytes *source = tactus_song_get_chart (step->song, step->chart)->source;

  return source != NULL ? g_bytes_ref (source)
                        : tactus_format_write (tactus_format_for_family (step->song->family),
                                               step->song, step->chart, error);
}

static GBytes *
render_song_file (const TactusSaveStep *step, GError **error)
{
  return tactus_song_json_write (step->song->file);
}

gboolean
tactus_save_step_render (TactusSaveStep *step, GError **error)
{
  if (step->written == NULL)
    step->written = step->kind->render (step, error);

  return step->written != NULL;
}

static gboolean
write_file (TactusSaveStep *step, GError **error)
{
  if (!tactus_save_step_check_free (step, error))
    return FALSE;

  return (tactus_save_step_render (step, error)
          && tactus_file_write (step->path, step->written, error))
         || blame (step, error);
}

static gboolean
move_file (TactusSaveStep *step, GError **error)
{
  g_autoptr (GFile) from = g_file_new_for_path (step->from);
  g_autoptr (GFile) to = g_file_new_for_path (step->path);

  return g_file_move (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error);
}

static gboolean
discard_file (TactusSaveStep *step, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (step->path);

  return !g_file_query_exists (file, NULL)
         || g_file_trash (file, NULL, step->may_replace ? NULL : error)
         || (step->may_replace && g_file_delete (file, NULL, error));
}

static TactusStoredFile *
get_stored (const TactusSaveStep *step, TactusDocument *document)
{
  return g_hash_table_lookup (document->files, tactus_stored_file_key (step->song, step->chart));
}

static void
note_written (const TactusSaveStep *step, TactusDocument *document)
{
  TactusStoredFile *old = get_stored (step, document);
  TactusStoredFile *file = tactus_stored_file_new (step->path, step->song, step->chart);

  /* A move to its new name may be still to come. */
  if (old != NULL && g_strcmp0 (old->path, step->path) == 0)
    {
      g_free (file->port_name);
      file->port_name = g_steal_pointer (&old->port_name);
    }

  tactus_document_remember (document, file);
}

static void
note_written_elsewhere (const TactusSaveStep *step, TactusDocument *document)
{
  g_free (document->folder);
  document->folder = g_path_get_dirname (step->path);
  g_hash_table_remove_all (document->files);
  g_hash_table_remove_all (document->lost);
  g_clear_pointer (&document->song_file, tactus_field_unref);

  note_written (step, document);
}

static void
note_passing (const TactusSaveStep *step, TactusDocument *document)
{
  TactusStoredFile *file = get_stored (step, document);

  g_free (file->path);
  file->path = g_strdup (step->path);
}

static void
note_gone (const TactusSaveStep *step, TactusDocument *document)
{
  get_stored (step, document)->is_gone = TRUE;
}

static void
note_no_song_file (const TactusSaveStep *step, TactusDocument *document)
{
  g_clear_pointer (&document->song_file, tactus_field_unref);
}

static void
note_song_file (const TactusSaveStep *step, TactusDocument *document)
{
  note_no_song_file (step, document);
  document->song_file = tactus_field_ref (step->song->file);
}

const TactusSaveStepKind tactus_step_write = { write_file, note_written, render_chart };
const TactusSaveStepKind tactus_step_write_elsewhere = { write_file, note_written_elsewhere,
                                                         render_chart };
const TactusSaveStepKind tactus_step_move_aside = { move_file, note_passing };
const TactusSaveStepKind tactus_step_move = { move_file, note_written };
const TactusSaveStepKind tactus_step_discard = { discard_file, note_gone };
const TactusSaveStepKind tactus_step_write_song_file = { write_file, note_song_file,
                                                         render_song_file };
const TactusSaveStepKind tactus_step_discard_song_file = { discard_file, note_no_song_file };
const TactusSaveStepKind tactus_step_shelve_song_file = { move_file, note_no_song_file };
const TactusSaveStepKind tactus_step_unshelve_song_file = { move_file, note_song_file };

static void
note_version (const TactusSaveStep *step, TactusDocument *document)
{
  GBytes *moved = step->from != NULL && document->versions != NULL
                      ? g_hash_table_lookup (document->versions, step->from)
                      : NULL;

  tactus_document_note_version (document, step->path, step->from != NULL ? moved : step->written,
                                FALSE);
  if (step->from != NULL)
    tactus_document_note_version (document, step->from, NULL, FALSE);
}

void
tactus_save_step_note (const TactusSaveStep *step, TactusDocument *document)
{
  step->kind->note (step, document);
  note_version (step, document);
}
