/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/bms/tactus-bms-private.h"
#include "formats/tactus-garbling.h"
#include "formats/tactus-text.h"
#include "model/tactus-file-name.h"
#include "model/tactus-number.h"

#define DEFAULT_BPM 130
#define STOP_UNITS_PER_BEAT 48

/* The time map's own bounds. */
#define LEAST_BPM 1e-9
#define MOST 1e12

#define SCROLL_CHANNEL TACTUS_BMS_CHANNEL (28, 12)
#define SPEED_CHANNEL TACTUS_BMS_CHANNEL (28, 25)

static gboolean
parse_tempo (const char *text, double *bpm)
{
  return tactus_number_parse (text, bpm) && *bpm >= LEAST_BPM && *bpm <= MOST;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const TactusBmsObject *) a)->line - (int) ((const TactusBmsObject *) b)->line;
}

/* The two channels become one in file order, so that on one beat the later line holds. */
static void
add_tempi (TactusBmsFile *file, TactusKeysBuilder *builder)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (TactusBmsObject));
  const GArray *plain = file->channels[TACTUS_BMS_HEX_TEMPO];
  const GArray *named = file->channels[TACTUS_BMS_TEMPO];

  if (plain != NULL)
    g_array_append_vals (changes, plain->data, plain->len);
  for (guint i = 0; i < changes->len; i++)
    g_array_index (changes, TactusBmsObject, i).id += TACTUS_BMS_N_IDS;
  if (named != NULL)
    g_array_append_vals (changes, named->data, named->len);
  g_array_sort (changes, compare_lines);

  for (guint i = 0; i < changes->len; i++)
    {
      const TactusBmsObject *object = &g_array_index (changes, TactusBmsObject, i);
      double bpm = object->id - TACTUS_BMS_N_IDS;

      if (bpm > 0 || parse_tempo (file->tables[TACTUS_BMS_TEMPI][object->id], &bpm))
        tactus_keys_builder_add_tempo (builder, object->beat, bpm);
      else
        tactus_bms_count (file, TACTUS_BMS_BAD_TEMPO, object->line);
    }
}

static void
add_stop (TactusBmsFile *file, TactusKeysBuilder *builder, const TactusBmsObject *object)
{
  double units;

  if (!tactus_number_parse (file->tables[TACTUS_BMS_STOPS][object->id], &units) || units < 0
      || units > MOST)
    tactus_bms_count (file, TACTUS_BMS_BAD_STOP, object->line);
  else if (units > 0)
    tactus_keys_builder_add_stop (builder, object->beat, units / STOP_UNITS_PER_BEAT);
}

/* Whatever is neither a note nor a tempo. */
static void
add_other (TactusBmsFile *file,
           TactusKeysBuilder *builder,
           guint channel,
           const TactusBmsObject *object)
{
  guint group = channel / TACTUS_BMS_CHANNEL (1, 0);

  if (channel == TACTUS_BMS_STOP)
    add_stop (file, builder, object);
  else if (channel == TACTUS_BMS_BASE_PICTURE)
    tactus_keys_builder_show_picture (builder, TACTUS_BGA_BASE, object->beat, object->id);
  else if (channel == TACTUS_BMS_LAYER_PICTURE)
    tactus_keys_builder_show_picture (builder, TACTUS_BGA_LAYER, object->beat, object->id);
  else if (channel == TACTUS_BMS_POOR_PICTURE)
    tactus_keys_builder_show_picture (builder, TACTUS_BGA_POOR, object->beat, object->id);
  else if (channel == SCROLL_CHANNEL || channel == SPEED_CHANNEL)
    tactus_bms_count (file, TACTUS_BMS_SCROLL, object->line);
  else if (group == TACTUS_BMS_MINES || group == TACTUS_BMS_MINES + 1)
    tactus_bms_count (file, TACTUS_BMS_MINE, object->line);
  else
    tactus_bms_count (file, TACTUS_BMS_OTHER_CHANNEL, object->line);
}

static gboolean
has_notes_or_tempi (guint channel)
{
  return channel == TACTUS_BMS_BACKGROUND || channel == TACTUS_BMS_HEX_TEMPO
         || channel == TACTUS_BMS_TEMPO
         || (channel >= TACTUS_BMS_CHANNEL (TACTUS_BMS_VISIBLE, 0)
             && channel < TACTUS_BMS_CHANNEL (TACTUS_BMS_LONG + 2, 0));
}

static void
add_others (TactusBmsFile *file, TactusKeysBuilder *builder)
{
  for (guint id = 0; id < TACTUS_BMS_N_IDS; id++)
    if (file->tables[TACTUS_BMS_PICTURES][id] != NULL)
      tactus_keys_builder_name_picture (builder, id, file->tables[TACTUS_BMS_PICTURES][id]);

  for (guint channel = 0; channel < TACTUS_BMS_N_CHANNELS; channel++)
    if (file->channels[channel] != NULL && !has_notes_or_tempi (channel))
      for (guint i = 0; i < file->channels[channel]->len; i++)
        add_other (file, builder, channel,
                   &g_array_index (file->channels[channel], TactusBmsObject, i));
}

static void
add_lines (const TactusBmsFile *file, TactusKeysBuilder *builder)
{
  gboolean is_regular = TRUE;

  for (guint i = 0; i < file->n_measures; i++)
    is_regular &= file->lengths[i] == 4;
  for (guint i = 0; i < file->n_measures && !is_regular; i++)
    tactus_keys_builder_add_line (builder, file->starts[i]);
}

static TactusBmsFile *
parse (GBytes *bytes,
       const char *encoding,
       const TactusReadOptions *options,
       const char **found,
       GError **error)
{
  char *text = tactus_text_import (bytes, encoding, found, error);

  return text != NULL ? tactus_bms_file_parse (text, options, error) : NULL;
}

static void
add_reading (GVariantBuilder *reading, const char *text, const char *other)
{
  if (text != NULL && other != NULL && !g_str_equal (text, other))
    g_variant_builder_add (reading, "{ss}", text, other);
}

/* What the texts of @file would be in each of @encodings, as TactusChart's origin holds it. */
static GVariant *
list_readings (const TactusBmsFile *file,
               GBytes *bytes,
               const TactusReadOptions *options,
               const GPtrArray *encodings)
{
  GVariantBuilder readings;

  g_variant_builder_init (&readings, G_VARIANT_TYPE ("a{sa{ss}}"));

  for (guint i = 0; i < encodings->len; i++)
    {
      g_autoptr (TactusBmsFile) other = parse (bytes, encodings->pdata[i], options, NULL, NULL);
      GVariantBuilder reading;
      GHashTableIter iter;
      gpointer name, text;

      if (other == NULL)
        continue;

      g_variant_builder_init (&reading, G_VARIANT_TYPE ("a{ss}"));
      for (g_hash_table_iter_init (&iter, file->headers);
           g_hash_table_iter_next (&iter, &name, &text);)
        add_reading (&reading, text, g_hash_table_lookup (other->headers, name));
      for (guint table = TACTUS_BMS_SOUNDS; table <= TACTUS_BMS_PICTURES; table++)
        for (guint id = 0; id < TACTUS_BMS_N_IDS; id++)
          add_reading (&reading, file->tables[table][id], other->tables[table][id]);

      g_variant_builder_add (&readings, "{sa{ss}}", encodings->pdata[i], &reading);
    }

  return g_variant_builder_end (&readings);
}

/* The values of all headers that hold text. */
static char *
join_texts (const TactusBmsFile *file)
{
  g_autoptr (GList) values = g_hash_table_get_values (file->headers);
  GString *joined = g_string_new (NULL);

  for (const GList *value = values; value != NULL; value = value->next)
    g_string_append (joined, value->data);
  for (guint table = TACTUS_BMS_SOUNDS; table <= TACTUS_BMS_PICTURES; table++)
    for (guint id = 0; id < TACTUS_BMS_N_IDS; id++)
      if (file->tables[table][id] != NULL)
        g_string_append (joined, file->tables[table][id]);

  return g_string_free (joined, FALSE);
}

static void
check_encoding (const TactusBmsFile *file,
                TactusKeysBuilder *builder,
                GBytes *bytes,
                const TactusReadOptions *options,
                const char *encoding,
                TactusReadChoices *choices)
{
  g_autofree char *texts = join_texts (file);
  gboolean is_doubtful = options->encoding == NULL && g_str_equal (encoding, "CP932")
                         && tactus_text_looks_garbled (texts);
  g_autoptr (GPtrArray) others =
      is_doubtful ? tactus_text_list_fitting_encodings (bytes) : g_ptr_array_new ();

  if (others->len == 0 && !tactus_text_has_raw_bytes (texts))
    return;

  choices->looks_garbled = TRUE;
  tactus_keys_builder_set_readings (builder, list_readings (file, bytes, options, others));
  tactus_keys_builder_remark (
      builder, TACTUS_REMARK_ENCODING,
      _ ("The text looks wrong as %s, so titles may be garbled and sounds not found."), encoding);
}

static TactusKeysBuilder *
begin_chart (const TactusBmsFile *file, const char *file_name)
{
  g_autofree char *display_name = g_filename_display_name (file_name);
  double bpm;
  gboolean has_tempo = parse_tempo (tactus_bms_file_get_header (file, "BPM"), &bpm);
  TactusKeysBuilder *builder = tactus_keys_builder_new (file_name, has_tempo ? bpm : DEFAULT_BPM);

  tactus_keys_builder_remark (
      builder, TACTUS_REMARK_IMPORTED,
      _ ("This chart was imported from “%s”. Saving writes a bmson and leaves that file alone."),
      display_name);
  if (!has_tempo)
    tactus_keys_builder_remark (builder, TACTUS_REMARK_CHANGED,
                                _ ("There is no usable #BPM, so %d is assumed."), DEFAULT_BPM);

  return builder;
}

static TactusReadOptions
settle_lanes (const TactusReadOptions *options, const char *file_name)
{
  TactusReadOptions settled = *options;

  if (settled.lanes == TACTUS_LANE_MAP_AUTO)
    settled.lanes =
        tactus_name_has_extension (file_name, ".pms") ? TACTUS_LANE_MAP_PMS : TACTUS_LANE_MAP_EZ2;

  return settled;
}

TactusSong *
tactus_bms_import (GBytes *bytes,
                   const char *file_name,
                   const TactusReadOptions *options,
                   TactusReadChoices *choices,
                   GError **error)
{
  TactusReadOptions settled = settle_lanes (options, file_name);
  const char *encoding;
  g_autoptr (TactusBmsFile) file = parse (bytes, options->encoding, options, &encoding, error);
  g_autoptr (TactusKeysBuilder) builder = NULL;
  TactusChart *chart;
  TactusSong *song;
  TactusTier tier;

  if (file == NULL)
    return NULL;

  builder = begin_chart (file, file_name);
  tier = tactus_bms_find_tier (file, file_name);
  check_encoding (file, builder, bytes, options, encoding, choices);
  tactus_bms_add_notes (file, builder, &settled, choices);
  add_tempi (file, builder);
  add_others (file, builder);
  add_lines (file, builder);
  tactus_bms_move_headers (file, builder);
  tactus_bms_remark_on_file (file, builder);

  if (choices->random != NULL)
    g_array_append_vals (choices->random, file->random->data, file->random->len);
  if ((chart = tactus_keys_builder_finish (builder, tier, error)) == NULL)
    return NULL;

  song = tactus_song_new (TACTUS_FAMILY_KEYS);
  song->form.encoding = encoding;
  g_ptr_array_add (song->charts, chart);

  return song;
}
