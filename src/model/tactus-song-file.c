/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-song-file.h"

#include <string.h>

#include "model/tactus-members.h"
#include "model/tactus-port-names.h"

static GVariant *
get_members (const TactusSong *song)
{
  return song->file != NULL ? song->file->value : NULL;
}

static gboolean
is_object (GVariant *value)
{
  return value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT);
}

static GVariant *
lookup (GVariant *object, const char *path, const GVariantType *type)
{
  const char *dot = strchr (path, '.');
  g_autofree char *name = g_strndup (path, strcspn (path, "."));
  g_autoptr (GVariant) member =
      is_object (object) ? g_variant_lookup_value (object, name, dot == NULL ? type : NULL) : NULL;

  return dot != NULL ? lookup (member, dot + 1, type) : g_steal_pointer (&member);
}

GVariant *
tactus_song_file_lookup (const TactusSong *song, const char *path, const GVariantType *type)
{
  return lookup (get_members (song), path, type);
}

char *
tactus_song_file_dup_text (const TactusSong *song, const char *path)
{
  g_autoptr (GVariant) value = tactus_song_file_lookup (song, path, G_VARIANT_TYPE_STRING);

  return value != NULL && *g_variant_get_string (value, NULL) != '\0'
             ? g_variant_dup_string (value, NULL)
             : NULL;
}

double
tactus_song_file_get_number (const TactusSong *song, const char *path, double fallback)
{
  g_autoptr (GVariant) value = tactus_song_file_lookup (song, path, G_VARIANT_TYPE_DOUBLE);

  return value != NULL ? g_variant_get_double (value) : fallback;
}

/* A new reference to @object with @value at @path, or NULL if it has no members left. Members keep
 * their order. */
static GVariant *
replace (GVariant *object, const char *path, GVariant *value)
{
  const char *dot = strchr (path, '.');
  g_autofree char *name = g_strndup (path, strcspn (path, "."));
  g_autoptr (GVariant) old = lookup (object, name, NULL);
  g_autoptr (GVariant) inner = dot != NULL ? replace (old, dot + 1, value) : NULL;
  g_autoptr (GVariant) result = g_variant_ref_sink (
      tactus_members_set (is_object (object) ? object : NULL, name, dot != NULL ? inner : value));

  return g_variant_n_children (result) > 0 ? g_steal_pointer (&result) : NULL;
}

static GVariant *
begin_members (const TactusSong *song)
{
  g_autofree char *key = tactus_song_dup_key (song);

  return g_variant_ref_sink (g_variant_new_parsed ("{'key': <%s>}", key));
}

void
tactus_song_file_set (TactusSong *song, const char *path, GVariant *value)
{
  g_autoptr (GVariant) wanted = value != NULL ? g_variant_ref_sink (value) : NULL;
  g_autoptr (GVariant) old = tactus_song_file_lookup (song, path, NULL);
  g_autoptr (GVariant) before = NULL;
  g_autoptr (GVariant) after = NULL;
  g_autoptr (TactusField) file = NULL;

  if (tactus_values_are_equal (old, wanted))
    return;

  before = get_members (song) != NULL ? g_variant_ref (get_members (song)) : begin_members (song);
  after = replace (before, path, wanted);
  file = song->file;
  song->file = tactus_field_new (file != NULL ? file->name : TACTUS_SONG_FILE_NAME,
                                 after != NULL ? after : g_variant_new_parsed ("@a{sv} {}"), NULL);
}

static gboolean
continues_a_sound (const TactusChart *chart)
{
  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        if (measure->notes[i].continues)
          return TRUE;
    }

  return FALSE;
}

gboolean
tactus_song_is_classic (const TactusSong *song)
{
  g_autoptr (GVariant) said = tactus_song_file_lookup (song, "classic", G_VARIANT_TYPE_BOOLEAN);

  if (said != NULL)
    return g_variant_get_boolean (said);

  for (guint i = 0; song->family == TACTUS_FAMILY_KEYS && i < song->charts->len; i++)
    if (continues_a_sound (tactus_song_get_chart (song, i)))
      return TRUE;

  return FALSE;
}
