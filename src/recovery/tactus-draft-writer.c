/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tja/tactus-tja.h"
#include "recovery/tactus-draft-lock.h"
#include "recovery/tactus-work.h"

/* The checksum of a version of a file. The song keeps that version's address from being reused. */
typedef struct
{
  TactusSong *song;
  char *checksum;
  guint round;
} Sum;

struct TactusDraftWriter
{
  GHashTable *parts; /* Sum by identify() */
  GHashTable *saved;
  guint round;

  /* While it writes */
  const char *folder;
  GKeyFile *index;
  GHashTable *names; /* of the files that the draft is made of */
  char group[32];
};

static void
sum_free (gpointer data)
{
  Sum *sum = data;

  tactus_song_unref (sum->song);
  g_free (sum->checksum);
  g_free (sum);
}

TactusDraftWriter *
tactus_draft_writer_new (void)
{
  TactusDraftWriter *self = g_new0 (TactusDraftWriter, 1);

  self->parts = g_hash_table_new_full (NULL, NULL, NULL, sum_free);
  self->saved = g_hash_table_new_full (NULL, NULL, NULL, sum_free);

  return self;
}

void
tactus_draft_writer_free (TactusDraftWriter *self)
{
  g_hash_table_unref (self->parts);
  g_hash_table_unref (self->saved);
  g_free (self);
}

static gpointer
identify (const TactusSong *song, guint chart)
{
  return song->family == TACTUS_FAMILY_KEYS ? song->charts->pdata[chart] : (gpointer) song;
}

static Sum *
get_sum (TactusDraftWriter *self, GHashTable *sums, const TactusSong *song, guint chart)
{
  Sum *sum = g_hash_table_lookup (sums, identify (song, chart));

  if (sum == NULL)
    {
      sum = g_new0 (Sum, 1);
      sum->song = tactus_song_ref (song);
      g_hash_table_insert (sums, identify (song, chart), sum);
    }

  sum->round = self->round;

  return sum;
}

static gboolean
is_stale (gpointer key, gpointer sum, gpointer self)
{
  return ((Sum *) sum)->round != ((TactusDraftWriter *) self)->round;
}

static void
begin_group (TactusDraftWriter *self, const char *name)
{
  g_strlcpy (self->group, name, sizeof self->group);
}

static void
begin_numbered_group (TactusDraftWriter *self, const char *name, guint number)
{
  g_snprintf (self->group, sizeof self->group, "%s %u", name, number);
}

/* Sinks @value. */
static void
put (TactusDraftWriter *self, const char *key, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autofree char *text = g_variant_print (held, FALSE);

  g_key_file_set_value (self->index, self->group, key, text);
}

/* As bytes, since a file's name need not be UTF-8. NULL is left out. */
static void
put_text (TactusDraftWriter *self, const char *key, const char *text)
{
  if (text != NULL)
    put (self, key, g_variant_new_bytestring (text));
}

static gboolean
has_part (TactusDraftWriter *self, const char *checksum)
{
  g_autofree char *path = g_build_filename (self->folder, checksum, NULL);

  return checksum != NULL && g_file_test (path, G_FILE_TEST_EXISTS);
}

static char *
write_part (TactusDraftWriter *self, GBytes *bytes, GError **error)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autofree char *path = g_build_filename (self->folder, checksum, NULL);

  if (!has_part (self, checksum)
      && !tactus_drafts_write_file (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    error))
    return NULL;

  return g_steal_pointer (&checksum);
}

static gboolean
put_part (TactusDraftWriter *self, const char *checksum)
{
  if (checksum == NULL)
    return FALSE;

  g_hash_table_add (self->names, g_strdup (checksum));
  put_text (self, "part", checksum);
  return TRUE;
}

/* A TJA is kept as UTF-8, which holds what its own encoding may not. */
static GBytes *
encode_part (const TactusSong *song, guint chart, GError **error)
{
  char *text;

  if (song->family == TACTUS_FAMILY_KEYS)
    return tactus_work_encode_chart (song, chart, error);

  text = tactus_tja_to_text (song);

  return g_bytes_new_take (text, strlen (text));
}

static gboolean
put_chart_part (TactusDraftWriter *self, const TactusSong *song, guint chart, GError **error)
{
  Sum *sum = get_sum (self, self->parts, song, chart);

  if (!has_part (self, sum->checksum))
    {
      g_autoptr (GBytes) bytes = encode_part (song, chart, error);

      g_free (sum->checksum);
      sum->checksum = bytes != NULL ? write_part (self, bytes, error) : NULL;
    }

  return put_part (self, sum->checksum);
}

static GVariant *
list_spellings (GHashTable *spellings)
{
  GVariantBuilder builder;
  GHashTableIter iter;
  const char *line;
  GBytes *bytes;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{say}"));
  g_hash_table_iter_init (&iter, spellings);
  while (g_hash_table_iter_next (&iter, (gpointer *) &line, (gpointer *) &bytes))
    {
      g_autoptr (GBytes) plain = g_bytes_new_static (line, strlen (line));

      if (!g_bytes_equal (plain, bytes))
        g_variant_builder_add (&builder, "{s@ay}", line,
                               g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
    }

  return g_variant_builder_end (&builder);
}

static gboolean
put_tja (TactusDraftWriter *self, const TactusSong *song, GError **error)
{
  begin_group (self, "TJA");
  put_text (self, "encoding", song->form.encoding);
  put (self, "bom", g_variant_new_boolean (song->form.has_bom));
  put_text (self, "newline", song->form.newline);
  if (song->form.spellings != NULL)
    put (self, "spellings", list_spellings (song->form.spellings));

  return put_chart_part (self, song, 0, error);
}

static GVariant *
list_remarks (const GPtrArray *remarks)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(ssms)"));
  for (guint i = 0; i < remarks->len; i++)
    {
      const TactusField *remark = remarks->pdata[i];

      g_variant_builder_add (&builder, "(ssms)", remark->name, tactus_field_get_text (remark),
                             remark->text);
    }

  return g_variant_builder_end (&builder);
}

static gboolean
put_chart (TactusDraftWriter *self, const TactusSong *song, guint index, GError **error)
{
  const TactusChart *chart = tactus_song_get_chart (song, index);

  begin_numbered_group (self, "Chart", index);
  put_text (self, "name", chart->file_name);
  put (self, "converted", g_variant_new_boolean (chart->converted));
  if (chart->remarks->len > 0)
    put (self, "remarks", list_remarks (chart->remarks));
  if (chart->origin != NULL)
    put_text (self, "origin", chart->origin->name);
  if (chart->origin != NULL && chart->origin->value != NULL)
    put (self, "readings", chart->origin->value);

  return song->family == TACTUS_FAMILY_TAIKO || put_chart_part (self, song, index, error);
}

static gboolean
put_song_file (TactusDraftWriter *self, const TactusWork *work, GError **error)
{
  const TactusField *file = work->song->file;
  g_autofree char *saved = tactus_work_sum_song_file (work->song_file);
  g_autofree char *checksum = NULL;
  g_autoptr (GBytes) bytes = NULL;

  begin_group (self, "Song File");
  put_text (self, "saved", saved);
  if (file != NULL)
    put_text (self, "name", file->name);
  if (file == NULL || file->value == NULL)
    return TRUE;

  bytes = tactus_song_json_write (file);
  checksum = write_part (self, bytes, error);

  return put_part (self, checksum);
}

static void
put_file (TactusDraftWriter *self, const TactusWorkFile *file)
{
  Sum *sum;

  put_text (self, "chart", file->key);
  put_text (self, "path", file->path);
  put_text (self, "port-name", file->port_name);
  put_text (self, "copy-path", file->copy_path);
  put (self, "protected", g_variant_new_boolean (file->is_protected));
  if (file->song == NULL)
    return;

  sum = get_sum (self, self->saved, file->song, file->chart);
  if (sum->checksum == NULL)
    sum->checksum = tactus_work_sum_chart (file->song, file->chart);

  put_text (self, "saved", file->checksum == NULL && sum->checksum != NULL ? sum->checksum : "");
  put_text (self, "encoding", file->song->form.encoding);
}

static GVariant *
identify_renamed_files (const TactusWork *work)
{
  GVariantBuilder builder;
  GVariantIter iter;
  const char *from;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("ams"));
  g_variant_iter_init (&iter, work->renames);
  while (g_variant_iter_next (&iter, "(^&ay^&ay)", &from, NULL))
    {
      g_autofree char *path = g_build_filename (work->folder, from, NULL);
      g_autofree char *identity = tactus_file_dup_identity (path);

      g_variant_builder_add (&builder, "ms", identity);
    }

  return g_variant_builder_end (&builder);
}

static gboolean
put_work (TactusDraftWriter *self, const TactusWork *work, GError **error)
{
  const TactusSong *song = work->song;

  begin_group (self, "Draft");
  put (self, "version", g_variant_new_uint32 (TACTUS_DRAFT_VERSION));
  put_text (self, "family", song->family == TACTUS_FAMILY_KEYS ? "keys" : "taiko");
  put (self, "time", g_variant_new_int64 (work->time));
  put_text (self, "folder", work->folder);
  put_text (self, "encoding", work->encoding);
  put (self, "charts", g_variant_new_uint32 (song->charts->len));
  put (self, "files", g_variant_new_uint32 (work->files->len));
  put (self, "renames", work->renames);
  if (work->folder != NULL && g_variant_n_children (work->renames) > 0)
    put (self, "identities", identify_renamed_files (work));

  if (song->family == TACTUS_FAMILY_TAIKO ? !put_tja (self, song, error)
                                          : !put_song_file (self, work, error))
    return FALSE;

  for (guint i = 0; i < song->charts->len; i++)
    if (!put_chart (self, song, i, error))
      return FALSE;

  for (guint i = 0; i < work->files->len; i++)
    {
      begin_numbered_group (self, "File", i);
      put_file (self, work->files->pdata[i]);
    }

  /* It comes last and is required, so an index that was cut short is noticed. */
  begin_group (self, "View");
  put (self, "chart", g_variant_new_uint32 (work->chart));
  put (self, "branch", g_variant_new_uint32 (work->path));
  put (self, "lane", g_variant_new_int32 (work->lane));
  put (self, "cursor",
       g_variant_new ("(uii)", work->cursor.measure, work->cursor.at.num, work->cursor.at.den));

  return TRUE;
}

/* Parts never change, and the index is replaced in one step: the folder always holds one draft. */
gboolean
tactus_draft_writer_write (TactusDraftWriter *self,
                           const TactusWork *work,
                           const char *folder,
                           GError **error)
{
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = g_build_filename (folder, TACTUS_DRAFT_INDEX, NULL);
  g_autofree char *text = NULL;
  gsize length;

  self->round++;
  self->folder = folder;
  self->index = index;
  self->names = names;
  if (!put_work (self, work, error))
    return FALSE;

  text = g_key_file_to_data (index, &length, NULL);
  if (!tactus_drafts_write_file (path, text, length, error))
    return FALSE;

  g_hash_table_add (names, g_strdup (TACTUS_DRAFT_INDEX));
  tactus_drafts_prune (folder, names);
  g_hash_table_foreach_remove (self->parts, is_stale, self);
  g_hash_table_foreach_remove (self->saved, is_stale, self);

  return TRUE;
}
