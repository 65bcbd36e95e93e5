/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "recovery/tactus-work.h"

#include "document/tactus-document-private.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-format.h"

static void
file_free (gpointer data)
{
  TactusWorkFile *file = data;

  g_free (file->key);
  g_free (file->path);
  g_free (file->port_name);
  g_free (file->copy_path);
  g_clear_pointer (&file->song, tactus_song_unref);
  g_free (file->checksum);
  g_free (file->encoding);
  g_free (file);
}

TactusWork *
tactus_work_new (void)
{
  TactusWork *self = g_new0 (TactusWork, 1);

  self->files = g_ptr_array_new_with_free_func (file_free);

  return self;
}

void
tactus_work_free (TactusWork *self)
{
  g_clear_pointer (&self->song, tactus_song_unref);
  g_free (self->folder);
  g_free (self->encoding);
  g_ptr_array_unref (self->files);
  g_clear_pointer (&self->renames, g_variant_unref);
  g_clear_pointer (&self->identities, g_variant_unref);
  g_clear_pointer (&self->song_file, tactus_field_unref);
  g_free (self->song_file_checksum);
  g_free (self);
}

TactusWorkFile *
tactus_work_add_file (TactusWork *self)
{
  TactusWorkFile *file = g_new0 (TactusWorkFile, 1);

  g_ptr_array_add (self->files, file);

  return file;
}

static gboolean
is_out_of_step (TactusDocument *document, const char *path)
{
  return tactus_document_has_lost (document, path)
         || g_hash_table_contains (document->disputed, path);
}

static void
capture_song_file (TactusWork *self, TactusDocument *document)
{
  g_autofree char *path = g_build_filename (document->folder, document->song_file->name, NULL);

  if (is_out_of_step (document, path))
    self->song_file = tactus_field_new (document->song_file->name, NULL, NULL);
  else
    self->song_file = tactus_field_ref (document->song_file);
}

static void
capture_file (TactusWork *self, TactusDocument *document, const TactusStoredFile *stored)
{
  if (stored == NULL || stored->path == NULL)
    return;

  *tactus_work_add_file (self) = (TactusWorkFile){
    .key = g_strdup (tactus_stored_file_key (stored->song, stored->chart)),
    .path = g_strdup (stored->path),
    .port_name = g_strdup (stored->port_name),
    .copy_path = g_strdup (stored->copy_path),
    .is_protected = stored->is_protected,
    .song = stored->is_gone ? NULL : tactus_song_ref (stored->song),
    .chart = stored->chart,
    .checksum = is_out_of_step (document, stored->path) ? g_strdup ("") : NULL,
  };
}

static GVariant *
capture_renames (const TactusSong *song)
{
  g_autoptr (GArray) moves = tactus_renames_list_moves (song->renames);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(ayay)"));
  for (guint i = 0; i < moves->len; i++)
    g_variant_builder_add (&builder, "(^ay^ay)", g_array_index (moves, TactusMove, i).from,
                           g_array_index (moves, TactusMove, i).to);

  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

TactusWork *
tactus_work_capture (TactusDocument *document)
{
  const TactusEditorState *state = tactus_editor_get_state (document->editor);
  g_autoptr (GPtrArray) deleted = tactus_document_list_deleted (document);
  TactusWork *self = tactus_work_new ();

  self->song = tactus_song_ref (state->song);
  self->folder = g_strdup (document->folder);
  self->time = g_get_real_time () / G_USEC_PER_SEC;
  self->chart = state->chart;
  self->path = state->path;
  self->cursor = state->cursor;
  self->lane = state->lane;
  self->renames = capture_renames (state->song);
  self->encoding = g_strdup (document->encoding);
  if (document->song_file != NULL && document->folder != NULL)
    capture_song_file (self, document);

  for (guint i = 0; i < tactus_song_count_files (state->song); i++)
    capture_file (self, document, tactus_document_get_file (document, i));
  for (guint i = 0; i < deleted->len; i++)
    capture_file (self, document, deleted->pdata[i]);

  return self;
}

GBytes *
tactus_work_encode_chart (const TactusSong *song, guint chart, GError **error)
{
  GBytes *source = tactus_song_get_chart (song, chart)->source;

  return source != NULL ? g_bytes_ref (source)
                        : tactus_format_for_family (song->family)->write (song, chart, error);
}

char *
tactus_work_sum_chart (const TactusSong *song, guint chart)
{
  g_autoptr (GBytes) bytes = tactus_work_encode_chart (song, chart, NULL);

  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

char *
tactus_work_sum_song_file (const TactusField *file)
{
  g_autoptr (GBytes) bytes = NULL;

  if (file == NULL || file->value == NULL)
    return file != NULL ? g_strdup ("") : NULL;

  bytes = tactus_song_json_write (file);

  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}
