/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "formats/ez/tactus-ez-private.h"
#include "model/tactus-number.h"

typedef struct
{
  const char *member;
  guint offset;
} HeadField;

static const HeadField head_names[] = { { "name", TACTUS_EZ_AT_NAME },
                                        { "name2", TACTUS_EZ_AT_NAME2 } };
static const HeadField head_tempi[] = { { "bpm", TACTUS_EZ_AT_BPM },
                                        { "bpm2", TACTUS_EZ_AT_BPM2 } };

static guint32
to_whole (double number, guint32 most, guint32 fallback)
{
  return number >= 0 && number <= most && number == floor (number) ? (guint32) number : fallback;
}

guint32
tactus_ez_get_whole (GVariant *object, const char *name, guint32 most, guint32 fallback)
{
  return to_whole (tactus_members_get_number (object, name), most, fallback);
}

static void
add_number (GVariantBuilder *object, const char *name, double number)
{
  g_variant_builder_add (object, "{sv}", name, g_variant_new_double (number));
}

/* JSON has no infinity, NaN or negative zero. */
static gboolean
add_float (GVariantBuilder *object, const char *name, const guint8 *bytes)
{
  float value = tactus_le_get_float (bytes);

  if (!isfinite (value) || (value == 0 && signbit (value)))
    return FALSE;

  add_number (object, name, tactus_number_shorten_f32 (value));
  return TRUE;
}

GVariant *
tactus_ez_record_describe (const TactusEzRecord *self, guint track, double y)
{
  GVariantBuilder entry;

  g_variant_builder_init (&entry, G_VARIANT_TYPE_VARDICT);
  add_number (&entry, "track", track);
  add_number (&entry, "type", self->type);
  add_number (&entry, "y", y);

  if (self->type == TACTUS_EZ_VOLUME || self->type == TACTUS_EZ_BEATS)
    add_number (&entry, "value", self->data[0]);
  else if (self->type != TACTUS_EZ_MARK
           && !(self->type == TACTUS_EZ_TEMPO && add_float (&entry, "bpm", self->data)))
    g_variant_builder_add (&entry, "{sv}", "raw",
                           g_variant_new_parsed ("[<%d>, <%d>]",
                                                 (double) tactus_le_get (self->data, 4),
                                                 (double) tactus_le_get (self->data + 4, 4)));

  return g_variant_builder_end (&entry);
}

static void
set_float (guint8 *bytes, double number)
{
  if (isfinite (number)
      && (float) CLAMP (number, -G_MAXFLOAT, G_MAXFLOAT) != tactus_le_get_float (bytes))
    tactus_le_set_float (bytes, (float) CLAMP (number, -G_MAXFLOAT, G_MAXFLOAT));
}

gboolean
tactus_ez_record_from_entry (TactusEzRecord *self, GVariant *entry)
{
  g_autoptr (GVariant) raw = tactus_members_dup_array (entry, "raw");
  g_autoptr (GPtrArray) words = tactus_array_thaw (raw);

  *self =
      (TactusEzRecord){ .type = (guint8) tactus_ez_get_whole (entry, "type", G_MAXUINT8,
                                                              TACTUS_EZ_NOTE),
                        .data = { (guint8) tactus_ez_get_whole (entry, "value", G_MAXUINT8, 0) } };
  set_float (self->data, tactus_members_get_number (entry, "bpm"));
  set_float (self->data, tactus_members_get_number (entry, "scroll"));

  for (gsize i = 0; i < MIN (words->len, 2); i++)
    if (g_variant_is_of_type (words->pdata[i], G_VARIANT_TYPE_DOUBLE))
      tactus_le_set (self->data + 4 * i, 4,
                     to_whole (g_variant_get_double (words->pdata[i]), G_MAXUINT32, 0));

  return self->type != TACTUS_EZ_NOTE && !tactus_ez_record_is_tempo (self);
}

static char *
dup_name (const TactusEzFile *file, guint offset)
{
  g_autofree char *bytes = g_strndup ((const char *) file->head + offset, TACTUS_EZ_NAME_SIZE);
  char *name = g_convert (bytes, -1, "UTF-8", "CP949", NULL, NULL, NULL);

  return name != NULL ? name : g_utf8_make_valid (bytes, -1);
}

void
tactus_ez_head_set_name (TactusEzFile *file, guint offset, const char *name)
{
  g_autofree char *old = dup_name (file, offset);
  g_autofree char *bytes =
      g_convert_with_fallback (name, -1, "CP949", "UTF-8", "_", NULL, NULL, NULL);

  if (bytes == NULL || g_str_equal (old, name))
    return;

  memset (file->head + offset, 0, TACTUS_EZ_NAME_SIZE);
  g_strlcpy ((char *) file->head + offset, bytes, TACTUS_EZ_NAME_SIZE);
}

GVariant *
tactus_ez_head_describe (const TactusEzFile *file, const char *file_name)
{
  GVariantBuilder head;

  g_variant_builder_init (&head, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&head, "{sv}", "file", g_variant_new_string (file_name));
  for (guint i = 0; i < G_N_ELEMENTS (head_names); i++)
    {
      g_variant_builder_add (&head, "{sv}", head_names[i].member,
                             g_variant_new_take_string (dup_name (file, head_names[i].offset)));
      add_float (&head, head_tempi[i].member, file->head + head_tempi[i].offset);
    }

  add_number (&head, "version", file->head[TACTUS_EZ_AT_VERSION]);
  add_number (&head, "total_ticks", tactus_le_get (file->head + TACTUS_EZ_AT_TOTAL, 4));
  add_number (&head, "last_tick", tactus_ez_file_get_last_tick (file));
  add_number (&head, "ticks_per_measure", tactus_le_get (file->head + TACTUS_EZ_AT_MEASURE, 2));
  add_number (&head, "tracks", file->n_tracks);

  return g_variant_builder_end (&head);
}

void
tactus_ez_head_restore (TactusEzFile *file, GVariant *members)
{
  guint version = tactus_ez_get_whole (members, "version", TACTUS_EZ_NEWEST, 0);
  const char *name;

  for (guint i = 0; i < G_N_ELEMENTS (head_names); i++)
    {
      if (g_variant_lookup (members, head_names[i].member, "&s", &name))
        tactus_ez_head_set_name (file, head_names[i].offset, name);
      set_float (file->head + head_tempi[i].offset,
                 tactus_members_get_number (members, head_tempi[i].member));
    }

  file->head[TACTUS_EZ_AT_VERSION] = version >= TACTUS_EZ_OLDEST ? version : TACTUS_EZ_NEWEST;
  tactus_le_set (file->head + TACTUS_EZ_AT_TOTAL, 4,
                 tactus_ez_get_whole (members, "total_ticks", G_MAXUINT32, 0));
  tactus_le_set (
      file->head + TACTUS_EZ_AT_MEASURE, 2,
      tactus_ez_get_whole (members, "ticks_per_measure", G_MAXUINT16, TACTUS_EZ_TICKS_PER_MEASURE));
  file->n_tracks =
      tactus_ez_get_whole (members, "tracks", TACTUS_EZ_MOST_TRACKS, TACTUS_EZ_USUAL_TRACKS);
}

GVariant *
tactus_ez_dup_head (const TactusChart *chart)
{
  return chart->extra != NULL
             ? g_variant_lookup_value (chart->extra, "x_ez", G_VARIANT_TYPE_VARDICT)
             : NULL;
}

gboolean
tactus_ez_is_origin_of (const TactusChart *chart)
{
  g_autoptr (GVariant) head = tactus_ez_dup_head (chart);

  return head != NULL;
}

char *
tactus_ez_dup_origin_name (const TactusChart *chart)
{
  g_autoptr (GVariant) head = tactus_ez_dup_head (chart);
  char *name = NULL;

  if (head != NULL)
    g_variant_lookup (head, "file", "s", &name);

  return name;
}

GBytes *
tactus_ez_dup_kept (const TactusEzJob *job, const char *member)
{
  g_autoptr (GVariant) head = tactus_ez_dup_head (tactus_song_get_chart (job->song, job->chart));
  const char *text;
  guchar *data;
  gsize size;

  if (!job->restores || head == NULL || !g_variant_lookup (head, member, "&s", &text))
    return NULL;

  data = g_base64_decode (text, &size);

  return g_bytes_new_take (data, size);
}

void
tactus_ez_keep (TactusChart *chart, const char *member, GBytes *bytes)
{
  g_autoptr (GVariant) head = tactus_ez_dup_head (chart);
  g_autoptr (GVariant) old = chart->extra;
  char *text = g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  chart->extra = g_variant_ref_sink (tactus_members_set (
      old, "x_ez", tactus_members_set (head, member, g_variant_new_take_string (text))));
}
