/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-field-edit.h"

#include <math.h>

#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-members.h"
#include "model/tactus-number.h"
#include "model/tactus-sound-names.h"

void
tactus_song_set_member (TactusSong *song, guint chart, const char *name, GVariant *value)
{
  g_autoptr (TactusField) field = tactus_field_new (name, value, NULL);
  const TactusField *old = tactus_song_find_field (song, chart, name, NULL);
  GPtrArray *fields;

  if (tactus_values_are_equal (old != NULL ? old->value : NULL, value))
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
  GPtrArray *sounds = tactus_chart_edit_sounds (tactus_song_edit_chart (song, chart));

  g_ptr_array_add (sounds, tactus_field_new (name, NULL, NULL));

  return sounds->len - 1;
}

static const char *
swap_cb (const char *name, gpointer user_data)
{
  const TactusMove *swap = user_data;

  return g_str_equal (name, swap->from) ? swap->to : NULL;
}

void
tactus_song_swap_sound (TactusSong *song, const char *name, const char *new_name)
{
  /* @name may belong to a field that goes. */
  g_autofree char *wanted = g_strdup (name);

  for (guint chart = 0; chart < song->charts->len; chart++)
    tactus_song_map_channel_names (song, chart, swap_cb,
                                   &(TactusMove){ wanted, (char *) new_name });
}
