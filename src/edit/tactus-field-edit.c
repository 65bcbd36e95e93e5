/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-field-edit.h"

#include <math.h>

#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-number.h"

void
tactus_song_set_member (TactusSong *song, guint chart, const char *name, GVariant *value)
{
  g_autoptr (TactusField) field = tactus_field_new (name, value, NULL);
  const TactusField *old = tactus_song_find_field (song, chart, name, NULL);
  GPtrArray *fields;

  if (old == NULL ? value == NULL : value != NULL && g_variant_equal (old->value, value))
    return;

  fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, chart));
  if (old != NULL)
    g_ptr_array_remove_index (fields, tactus_fields_find (fields, name));
  if (value != NULL)
    g_ptr_array_add (fields, g_steal_pointer (&field));
}

gboolean
tactus_song_set_text (TactusSong *song,
                      guint chart,
                      const char *name,
                      const char *text,
                      GError **error)
{
  if (song->family == TACTUS_FAMILY_TAIKO)
    return tactus_tja_set_header (song, chart, name, text, error);

  tactus_song_set_member (song, chart, name, g_variant_new_string (text));
  return TRUE;
}

gboolean
tactus_song_set_number (TactusSong *song,
                        guint chart,
                        const char *name,
                        double number,
                        GError **error)
{
  g_autofree char *text = tactus_number_to_string (number);

  /* The author's spelling stays for as long as the number does. */
  if (tactus_song_get_number (song, chart, name, NAN) == number)
    return TRUE;

  if (song->family == TACTUS_FAMILY_TAIKO)
    return tactus_tja_set_header (song, chart, name, text, error);

  tactus_song_set_member (song, chart, name, g_variant_new_double (number));
  return TRUE;
}

guint
tactus_song_add_sound (TactusSong *song, guint chart, const char *name)
{
  TactusChart *edited = tactus_song_edit_chart (song, chart);
  g_autoptr (GPtrArray) old = edited->sounds;

  edited->sounds = tactus_fields_copy (old);
  g_ptr_array_add (edited->sounds, tactus_field_new (name, NULL, NULL));

  return old->len;
}

void
tactus_song_swap_sound (TactusSong *song, const char *name, const char *new_name)
{
  g_autofree char *wanted = g_strdup (name); /* @name may belong to a field that goes */

  for (guint chart = 0; chart < song->charts->len; chart++)
    for (guint i = 0; i < tactus_song_get_chart (song, chart)->sounds->len; i++)
      if (g_strcmp0 (tactus_chart_get_sound_name (tactus_song_get_chart (song, chart), i), wanted)
          == 0)
        {
          TactusChart *edited = tactus_song_edit_chart (song, chart);
          g_autoptr (GPtrArray) old = edited->sounds;
          const TactusField *field = g_ptr_array_index (old, i);

          edited->sounds = tactus_fields_copy (old);
          g_ptr_array_remove_index (edited->sounds, i);
          g_ptr_array_insert (edited->sounds, (int) i,
                              tactus_field_new (new_name, field->value, NULL));
        }
}
