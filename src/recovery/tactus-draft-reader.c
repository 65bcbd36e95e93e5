/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/taiko/tactus-source.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tactus-text.h"
#include "model/tactus-error.h"
#include "recovery/tactus-work.h"

/* After the first error, every value reads as absent. */
typedef struct
{
  const char *folder;
  GKeyFile *index;
  char *group;
  GError *error;
} Reader;

static void
enter (Reader *self, char *group)
{
  g_free (self->group);
  self->group = group;
}

static gboolean
require (Reader *self, const char *key, gboolean is_good)
{
  if (!is_good && self->error == NULL)
    tactus_fail (&self->error, TACTUS_ERROR_INVALID, _ ("“%s” in [%s] is missing or wrong"), key,
                 self->group);

  return self->error == NULL;
}

static GVariant *
find (Reader *self, const char *key, const char *type)
{
  g_autofree char *text = g_key_file_get_value (self->index, self->group, key, NULL);
  GVariant *value;

  if (text == NULL || self->error != NULL)
    return NULL;

  value = g_variant_parse (G_VARIANT_TYPE (type), text, NULL, NULL, NULL);
  require (self, key, value != NULL);

  return value;
}

static void
get (Reader *self, const char *key, const char *type, ...)
{
  g_autoptr (GVariant) value = find (self, key, type);
  va_list places;

  if (!require (self, key, value != NULL))
    return;

  va_start (places, type);
  g_variant_get_va (value, type, NULL, &places);
  va_end (places);
}

static char *
find_text (Reader *self, const char *key)
{
  g_autoptr (GVariant) value = find (self, key, "ay");

  return value != NULL ? g_variant_dup_bytestring (value, NULL) : NULL;
}

static char *
get_text (Reader *self, const char *key)
{
  char *text = find_text (self, key);

  return require (self, key, text != NULL) ? text : g_strdup ("");
}

/* A part may be larger than a chart that Tactus would open. */
static GBytes *
get_part (Reader *self)
{
  g_autofree char *name = get_text (self, "part");
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *checksum = NULL;
  g_autofree char *data = NULL;
  gsize size = 0;

  if (!require (self, "part", g_file_test (path, G_FILE_TEST_IS_REGULAR))
      || !g_file_get_contents (path, &data, &size, &self->error))
    return NULL;

  checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (guchar *) data, size);

  return require (self, "part", g_str_equal (checksum, name))
             ? g_bytes_new_take (g_steal_pointer (&data), size)
             : NULL;
}

static GHashTable *
find_spellings (Reader *self)
{
  g_autoptr (GVariant) list = find (self, "spellings", "a{say}");
  GHashTable *spellings;
  GVariantIter iter;
  const char *line;
  GVariant *bytes;

  if (list == NULL)
    return NULL;

  spellings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_variant_iter_init (&iter, list);
  while (g_variant_iter_loop (&iter, "{&s@ay}", &line, &bytes))
    g_hash_table_insert (spellings, g_strdup (line), g_variant_get_data_as_bytes (bytes));

  return spellings;
}

static TactusSong *
read_tja (Reader *self)
{
  g_autofree char *encoding = get_text (self, "encoding");
  g_autofree char *newline = get_text (self, "newline");
  g_autoptr (GHashTable) spellings = find_spellings (self);
  g_autoptr (GBytes) part = get_part (self);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  TactusTextForm form = { 0 };
  g_autofree char *known = tactus_text_decode (nothing, encoding, &form, NULL);

  get (self, "bom", "b", &form.has_bom);
  form.spellings = spellings;
  require (self, "encoding", known != NULL);
  if (!require (self, "newline",
                g_strv_contains ((const char *[]){ "\n", "\r\n", "\r", NULL }, newline))
      || !require (self, "part", g_utf8_validate (g_bytes_get_data (part, NULL), -1, NULL)))
    return NULL;

  form.newline = g_intern_string (newline);

  return tactus_source_parse (g_bytes_get_data (part, NULL), &form);
}

static void
read_bmson (Reader *self, TactusSong *song)
{
  g_autofree char *name = get_text (self, "name");
  g_autoptr (GBytes) part = get_part (self);
  g_autoptr (TactusSong) single =
      part != NULL ? tactus_bmson_read (part, name, NULL, &self->error) : NULL;

  if (single != NULL)
    g_ptr_array_add (song->charts, tactus_chart_ref (tactus_song_get_chart (single, 0)));
}

/* What the chart's own file does not say. */
static void
read_provenance (Reader *self, TactusChart *chart)
{
  g_autoptr (GVariant) remarks = find (self, "remarks", "a(ssms)");
  g_autoptr (GVariant) readings = find (self, "readings", "a{sa{ss}}");
  g_autofree char *origin = find_text (self, "origin");

  get (self, "converted", "b", &chart->converted);
  if (origin != NULL)
    chart->origin = tactus_field_new (origin, readings, NULL);

  g_ptr_array_set_size (chart->remarks, 0);
  for (gsize i = 0; remarks != NULL && i < g_variant_n_children (remarks); i++)
    {
      const char *rule, *message, *text;

      g_variant_get_child (remarks, i, "(&s&sm&s)", &rule, &message, &text);
      g_ptr_array_add (chart->remarks,
                       tactus_field_new (rule, g_variant_new_string (message), text));
    }
}

static void
read_song_file (Reader *self, TactusWork *work)
{
  g_autofree char *name = find_text (self, "name");
  g_autoptr (GBytes) part = NULL;

  work->song_file_checksum = find_text (self, "saved");
  if (name == NULL)
    return;

  if (!g_key_file_has_key (self->index, self->group, "part", NULL))
    work->song->file = tactus_field_new (name, NULL, NULL);
  else if ((part = get_part (self)) != NULL)
    work->song->file = tactus_song_json_read (part, name, &self->error);
}

static void
read_song (Reader *self, TactusWork *work, gboolean is_keys, guint n_charts)
{
  enter (self, g_strdup (is_keys ? "Song File" : "TJA"));
  work->song = is_keys ? tactus_song_new (TACTUS_FAMILY_KEYS) : read_tja (self);
  if (is_keys)
    read_song_file (self, work);

  for (guint i = 0; i < n_charts && self->error == NULL; i++)
    {
      enter (self, g_strdup_printf ("Chart %u", i));
      if (is_keys)
        read_bmson (self, work->song);
      if (i < work->song->charts->len)
        read_provenance (self, work->song->charts->pdata[i]);
    }
}

static void
read_file (Reader *self, TactusWorkFile *file)
{
  file->key = get_text (self, "chart");
  file->path = get_text (self, "path");
  file->port_name = find_text (self, "port-name");
  file->copy_path = find_text (self, "copy-path");
  file->checksum = find_text (self, "saved");
  file->encoding = find_text (self, "encoding");
  get (self, "protected", "b", &file->is_protected);
}

static void
read_view (Reader *self, TactusWork *work)
{
  TactusPosition *cursor = &work->cursor;
  guint branch = 0;

  enter (self, g_strdup ("View"));
  get (self, "chart", "u", &work->chart);
  get (self, "branch", "u", &branch);
  get (self, "lane", "i", &work->lane);
  get (self, "cursor", "(uii)", &cursor->measure, &cursor->at.num, &cursor->at.den);
  require (self, "branch", branch < TACTUS_N_PATHS);
  require (self, "cursor", cursor->at.num >= 0 && cursor->at.den > 0);
  work->path = branch;
  cursor->measure = MIN (cursor->measure, TACTUS_MAX_MEASURES - 1);
}

static void
read_work (Reader *self, TactusWork *work)
{
  g_autofree char *family = get_text (self, "family");
  guint n_charts = 0, n_files = 0;

  get (self, "time", "x", &work->time);
  get (self, "charts", "u", &n_charts);
  get (self, "files", "u", &n_files);
  work->folder = find_text (self, "folder");
  work->encoding = find_text (self, "encoding");
  work->renames = find (self, "renames", "a(ayay)");
  work->identities = find (self, "identities", "ams");
  require (self, "renames", work->renames != NULL);
  require (self, "identities",
           work->identities == NULL || work->renames == NULL
               || g_variant_n_children (work->identities) == g_variant_n_children (work->renames));
  require (self, "charts", n_charts > 0 && n_charts <= TACTUS_MAX_CHARTS);
  require (self, "folder", work->folder != NULL || n_files == 0);
  if (!require (self, "family", g_str_equal (family, "keys") || g_str_equal (family, "taiko")))
    return;

  read_song (self, work, g_str_equal (family, "keys"), n_charts);
  for (guint i = 0; i < n_files && self->error == NULL; i++)
    {
      enter (self, g_strdup_printf ("File %u", i));
      read_file (self, tactus_work_add_file (work));
    }

  read_view (self, work);
}

TactusWork *
tactus_work_read (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, TACTUS_DRAFT_INDEX, NULL);
  g_autoptr (TactusWork) work = tactus_work_new ();
  g_autoptr (GKeyFile) index = g_key_file_new ();
  Reader reader = { folder, index, g_strdup ("Draft") };
  g_autoptr (GBytes) bytes = tactus_file_read (path, &reader.error);
  guint version = 0;

  if (bytes != NULL)
    g_key_file_load_from_bytes (index, bytes, G_KEY_FILE_NONE, &reader.error);

  get (&reader, "version", "u", &version);
  if (version > TACTUS_DRAFT_VERSION)
    tactus_fail (&reader.error, TACTUS_ERROR_REFUSED,
                 _ ("A newer version of Tactus wrote it, in format %u"), version);
  else
    {
      require (&reader, "version", version > 0);
      read_work (&reader, work);
      g_prefix_error (&reader.error, "%s", _ ("It is damaged: "));
    }

  g_free (reader.group);
  if (reader.error == NULL)
    return g_steal_pointer (&work);

  g_propagate_error (error, reader.error);
  return NULL;
}
