/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-document-private.h"

#include "formats/tactus-format.h"
#include "formats/tactus-import.h"
#include "formats/tactus-versions.h"

GHashTable *
tactus_document_read_versions (const char *path)
{
  const TactusFormat *format = tactus_format_for_path (path);
  g_autofree char *folder = g_path_get_dirname (path);
  GHashTable *versions;

  if (tactus_import_is_needed (path))
    return NULL;

  versions = tactus_versions_new ();
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    tactus_versions_read_song_folder (versions, path);
  else if (format == tactus_format_for_family (TACTUS_FAMILY_KEYS))
    tactus_versions_read_song_folder (versions, folder);

  if (format != NULL && !g_hash_table_contains (versions, path))
    tactus_versions_read (versions, path);

  return versions;
}

static void
forget_cb (gpointer path, gpointer value, gpointer versions)
{
  g_hash_table_remove (versions, path);
}

GHashTable *
tactus_document_dup_replaceable (TactusDocument *self)
{
  GHashTable *versions = self->versions != NULL ? tactus_versions_copy (self->versions) : NULL;

  if (versions != NULL)
    g_hash_table_foreach (self->disputed, forget_cb, versions);

  return versions;
}

void
tactus_document_note_version (TactusDocument *self,
                              const char *path,
                              GBytes *bytes,
                              gboolean is_overruled)
{
  g_autoptr (GHashTable) old = self->versions;

  self->versions = old != NULL ? tactus_versions_copy (old) : tactus_versions_new ();
  tactus_versions_set (self->versions, path, bytes);
  g_hash_table_remove (self->disputed, path);

  if (is_overruled)
    g_hash_table_insert (self->lost, g_strdup (path), GINT_TO_POINTER (TACTUS_LOSS_OVERRULED));
  else
    g_hash_table_remove (self->lost, path);
}

static void
overrule_cb (gpointer path, gpointer bytes, gpointer self)
{
  tactus_document_note_version (self, path, bytes, TRUE);
}

void
tactus_document_overrule (TactusDocument *self)
{
  g_autoptr (GHashTable) newer = g_steal_pointer (&self->newer);

  if (newer != NULL)
    g_hash_table_foreach (newer, overrule_cb, self);
}

gboolean
tactus_document_has_lost (TactusDocument *self, const char *path)
{
  return path != NULL && g_hash_table_contains (self->lost, path);
}

gboolean
tactus_document_has_lost_song_file (TactusDocument *self)
{
  GHashTableIter iter;
  const char *path;

  g_hash_table_iter_init (&iter, self->lost);
  while (g_hash_table_iter_next (&iter, (gpointer *) &path, NULL))
    if (tactus_path_is_song_file (path))
      return TRUE;

  return FALSE;
}

gboolean
tactus_document_undid_arrival (TactusDocument *self, const char *key)
{
  const TactusSong *song = g_hash_table_lookup (self->arrivals, key);
  const TactusHistory *history = tactus_editor_get_history (self->editor);

  for (guint i = 0; song != NULL && i < history->n_done; i++)
    if (g_array_index (history->steps, TactusStep, i).after.song == song)
      return FALSE;

  return song != NULL;
}
