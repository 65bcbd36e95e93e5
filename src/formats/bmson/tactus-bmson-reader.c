/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bmson/tactus-bmson-private.h"

/* The root, sound_channels, a channel, its notes, a note. */
#define NOTE_DEPTH 5

/* The most that one item takes in the model, besides its own bytes. */
#define ITEM_BYTES 400

gboolean
tactus_bmson_make_room (TactusBmsonReader *self, gsize size)
{
  return self->error == NULL && tactus_memory_take (&self->memory, ITEM_BYTES + size, &self->error);
}

static gboolean
starts_with (GBytes *bytes, const char *mark)
{
  return g_bytes_get_size (bytes) >= strlen (mark)
         && memcmp (g_bytes_get_data (bytes, NULL), mark, strlen (mark)) == 0;
}

static GBytes *
convert (GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  char *text =
      g_convert (length > 0 ? data : "", (gssize) length, "UTF-8", encoding, NULL, &length, &cause);

  if (text != NULL)
    return g_bytes_new_take (text, length);

  tactus_fail (error, TACTUS_ERROR_ENCODING, _ ("the text cannot be read as %s: %s"), encoding,
               cause->message);
  return NULL;
}

/* UTF-8 without a byte-order mark. */
static GBytes *
decode (GBytes *bytes, const char *encoding, GError **error)
{
  static const char mark[] = "\xEF\xBB\xBF";
  g_autoptr (GBytes) text = NULL;
  gsize start;

  if (starts_with (bytes, mark))
    encoding = NULL;
  else if (starts_with (bytes, "\xFF\xFE") || starts_with (bytes, "\xFE\xFF"))
    encoding = "UTF-16";

  text = encoding != NULL ? convert (bytes, encoding, error) : g_bytes_ref (bytes);
  if (text == NULL)
    return NULL;

  start = starts_with (text, mark) ? strlen (mark) : 0;

  return g_bytes_new_from_bytes (text, start, g_bytes_get_size (text) - start);
}

static gboolean
check_root (JsonObject *root, GError **error)
{
  if (root == NULL || tactus_json_get_object (json_object_get_member (root, "info")) == NULL)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("this is not a bmson chart: it has no “info” object"));

  if (!tactus_bmson_is_v021 (root)
      && tactus_json_get_string (json_object_get_member (root, "version")) == NULL)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("this is not a bmson chart: it needs a “version” such as \"1.0.0\""));

  return TRUE;
}

static void
read_field_cb (JsonObject *info, const char *name, JsonNode *node, gpointer data)
{
  TactusBmsonReader *self = data;

  if (!tactus_bmson_make_room (self, 0))
    return;

  tactus_bmson_check_type (self, TACTUS_BMSON_INFO, name, node);
  g_ptr_array_add (self->chart->fields,
                   tactus_field_new (name, tactus_json_to_variant (node), NULL));
}

static gboolean
read_info (TactusBmsonReader *self, JsonObject *info)
{
  json_object_foreach_member (info, read_field_cb, self);
  if (self->error != NULL)
    return FALSE;

  if (!json_object_has_member (info, "init_bpm"))
    tactus_bmson_report (self, info, _ ("“init_bpm” is missing, so the chart starts at %d BPM."),
                         (int) tactus_families[TACTUS_FAMILY_KEYS].default_bpm);

  self->chart->resolution =
      tactus_bmson_get_resolution (tactus_fields_lookup (self->chart->fields, "resolution"));

  return self->chart->resolution != 0
         || tactus_fail (&self->error, TACTUS_ERROR_INVALID,
                         _ ("“resolution” must be a whole number up to %d"), TACTUS_MAX_RESOLUTION);
}

/* Returns what is left of the member once the model has taken its part. */
static GVariant *
read_root_member (TactusBmsonReader *self, const char *name, JsonNode *node)
{
  JsonArray *array = tactus_json_get_array (node);

  if (array != NULL && g_str_equal (name, "sound_channels"))
    return tactus_bmson_read_channels (self, array);

  for (guint i = 0; array != NULL && i < TACTUS_BMSON_N_EVENT_ARRAYS; i++)
    if (g_str_equal (name, tactus_bmson_event_arrays[i].name))
      return tactus_bmson_read_events (self, &tactus_bmson_event_arrays[i], array);

  tactus_bmson_check_type (self, TACTUS_BMSON_ROOT, name, node);

  return tactus_json_to_variant (node);
}

static void
read_root (TactusBmsonReader *self, JsonObject *root)
{
  GVariantBuilder extra;
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  g_variant_builder_init (&extra, G_VARIANT_TYPE_VARDICT);

  json_object_iter_init_ordered (&iter, root);
  while (json_object_iter_next_ordered (&iter, &name, &node) && tactus_bmson_make_room (self, 0))
    if (!g_str_equal (name, "info"))
      g_variant_builder_add (&extra, "{sv}", name, read_root_member (self, name, node));

  if (!json_object_has_member (root, "sound_channels"))
    g_variant_builder_add (&extra, "{sv}", "sound_channels", tactus_json_new_absent ());

  self->chart->extra = g_variant_ref_sink (g_variant_builder_end (&extra));
}

static void
report_scan (TactusBmsonReader *self, const TactusJsonScan *scan)
{
  if (scan->has_duplicates)
    tactus_bmson_report (self, &scan->has_duplicates,
                         _ ("An object has two members of one name, and only the last is kept."));

  if (scan->rounded_line != 0)
    tactus_bmson_report (self, &scan->rounded_line,
                         _ ("The number on line %u has too many digits and was rounded."),
                         scan->rounded_line);
}

static gboolean
read_chart (TactusChart *chart, TactusJsonScan *scan, GError **error)
{
  g_autoptr (TactusBmsonPacker) packer = tactus_bmson_packer_new ();
  g_autoptr (JsonNode) document = tactus_bmson_packer_parse (packer, scan, error);
  JsonObject *root = tactus_json_get_object (document);
  g_autoptr (GPtrArray) problems = g_ptr_array_new ();
  g_autoptr (TactusJsonKeeper) keeper = tactus_json_keeper_new ();
  TactusBmsonReader reader = {
    .chart = chart, .problems = problems, .packer = packer, .keeper = keeper
  };

  if (document == NULL || !check_root (root, error))
    return FALSE;

  report_scan (&reader, scan);

  if (tactus_bmson_is_v021 (root))
    {
      tactus_bmson_upgrade (root);
      tactus_bmson_remark (
          &reader, "bmson-0.21",
          _ ("This bmson 0.21 file was converted, and will be saved as bmson 1.0."));
      chart->converted = TRUE;
    }

  /* Each note is copied twice on the way to its measure. */
  reader.memory.owed = (guint64) scan->n_values * TACTUS_JSON_KEPT_VALUE_BYTES
                       + scan->n_objects[NOTE_DEPTH] * 2 * sizeof (TactusNote);

  tactus_bmson_begin_renumbering (&reader, root);
  if (read_info (&reader, json_object_get_object_member (root, "info"))
      && tactus_bmson_make_room (&reader, scan->n_objects[NOTE_DEPTH] * 2 * sizeof (TactusNote)))
    {
      reader.sorter = tactus_measure_sorter_new (scan->n_objects[NOTE_DEPTH]);
      read_root (&reader, root);
      tactus_measure_sorter_finish (reader.sorter, chart, reader.n_measures);
      tactus_bmson_end_renumbering (&reader);
    }

  if (reader.error == NULL)
    return TRUE;

  g_propagate_error (error, reader.error);
  return FALSE;
}

TactusSong *
tactus_bmson_read (GBytes *bytes, const char *file_name, const char *encoding, GError **error)
{
  g_autoptr (TactusChart) chart = NULL;
  g_autoptr (GBytes) text = NULL;
  TactusJsonScan scan;
  TactusSong *song;

  g_return_val_if_fail (bytes != NULL, NULL);

  text = decode (bytes, encoding, error);
  if (text == NULL
      || !tactus_json_scan (&scan, g_bytes_get_data (text, NULL), g_bytes_get_size (text), error))
    return NULL;

  if (!tactus_check_note_limit (scan.n_objects[NOTE_DEPTH], error))
    return NULL;

  chart = tactus_chart_new ();
  chart->file_name = g_strdup (file_name);
  if (!read_chart (chart, &scan, error))
    return NULL;

  if (!chart->converted)
    chart->source = g_steal_pointer (&text);

  song = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_ptr_array_add (song->charts, g_steal_pointer (&chart));

  return song;
}
