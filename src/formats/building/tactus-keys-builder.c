/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/building/tactus-keys-builder-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/bmson/tactus-bmson.h"
#include "formats/building/tactus-resolution.h"
#include "model/tactus-columns.h"
#include "model/tactus-voicing.h"

#define MAX_LEVEL 20

TactusKeysBuilder *
tactus_keys_builder_new (const char *origin, double bpm)
{
  TactusKeysBuilder *self = g_new0 (TactusKeysBuilder, 1);

  self->chart = tactus_bmson_new_chart (tactus_modes, "");
  self->chart->origin = tactus_field_new (origin, NULL, NULL);
  self->chart->converted = TRUE;
  self->bpm = bpm;
  self->sounds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->beats = g_array_new (FALSE, FALSE, sizeof (double));
  self->notes = g_array_new (FALSE, FALSE, sizeof (Note));
  self->changes = g_array_new (FALSE, FALSE, sizeof (TactusTimingChange));
  self->scrolls = g_array_new (FALSE, FALSE, sizeof (Scroll));
  self->lines = g_array_new (FALSE, FALSE, sizeof (double));
  self->picture_names = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  for (guint i = 0; i < TACTUS_N_BGA_TRACKS; i++)
    self->pictures[i] = g_array_new (FALSE, FALSE, sizeof (Picture));

  return self;
}

void
tactus_keys_builder_free (TactusKeysBuilder *self)
{
  tactus_chart_unref (self->chart);
  g_hash_table_unref (self->sounds);
  g_array_unref (self->beats);
  g_array_unref (self->notes);
  g_array_unref (self->changes);
  g_array_unref (self->scrolls);
  g_array_unref (self->lines);
  g_ptr_array_unref (self->picture_names);
  for (guint i = 0; i < TACTUS_N_BGA_TRACKS; i++)
    g_array_unref (self->pictures[i]);
  g_free (self);
}

void
tactus_keys_builder_set_field (TactusKeysBuilder *self, const char *name, GVariant *value)
{
  int old = tactus_fields_find (self->chart->fields, name);

  if (old >= 0)
    g_ptr_array_remove_index (self->chart->fields, old);
  g_ptr_array_insert (self->chart->fields, old, tactus_field_new (name, value, NULL));
}

void
tactus_keys_builder_set_text (TactusKeysBuilder *self, const char *name, const char *text)
{
  if (text != NULL && *text != '\0')
    tactus_keys_builder_set_field (self, name,
                                   g_variant_new_take_string (g_utf8_make_valid (text, -1)));
}

void
tactus_keys_builder_set_credit (TactusKeysBuilder *self, const char *credit)
{
  if (credit != NULL && *credit != '\0')
    tactus_keys_builder_set_field (self, "subartists", g_variant_new_parsed ("[<%s>]", credit));
}

void
tactus_keys_builder_set_level (TactusKeysBuilder *self, double level)
{
  double fitted = CLAMP (round (level), 1, MAX_LEVEL);

  tactus_keys_builder_set_field (self, "level", g_variant_new_double (fitted));
  if (fitted != level)
    tactus_keys_builder_remark (self, TACTUS_REMARK_CHANGED,
                                _ ("Level %g became %d, since EZ2’s levels go from 1 to %d."),
                                level, (int) fitted, MAX_LEVEL);
}

void
tactus_keys_builder_set_readings (TactusKeysBuilder *self, GVariant *readings)
{
  g_autoptr (TactusField) old = self->chart->origin;

  self->chart->origin = tactus_field_new (old->name, readings, NULL);
}

guint
tactus_keys_builder_add_sound (TactusKeysBuilder *self, const char *name)
{
  g_autofree char *folded =
      g_str_is_ascii (name) ? g_ascii_strdown (name, -1) : g_utf8_casefold (name, -1);
  guint *index = g_hash_table_lookup (self->sounds, folded);

  if (index == NULL)
    {
      index = g_memdup2 (&self->chart->sounds->len, sizeof *index);
      g_hash_table_insert (self->sounds, g_steal_pointer (&folded), index);
      g_ptr_array_add (self->chart->sounds, tactus_field_new (name, NULL, NULL));
    }

  return *index;
}

void
tactus_keys_builder_add_note (TactusKeysBuilder *self,
                              double beat,
                              double end,
                              int lane,
                              guint sound)
{
  g_return_if_fail (lane >= 0 && lane < 64);

  self->lanes |= G_GUINT64_CONSTANT (1) << lane;
  g_array_append_vals (
      self->notes,
      &(Note){ beat, end, sound, (gint16) lane, TACTUS_FULL_VELOCITY, TACTUS_CENTRE_PAN }, 1);
  g_array_append_vals (self->beats, (double[]){ beat, end }, end > beat ? 2 : 1);
}

void
tactus_keys_builder_voice_note (TactusKeysBuilder *self, int velocity, int pan)
{
  Note *note = &g_array_index (self->notes, Note, self->notes->len - 1);

  note->velocity = (guint8) velocity;
  note->pan = (guint8) pan;
}

void
tactus_keys_builder_add_tempo (TactusKeysBuilder *self, double beat, double bpm)
{
  if (beat == 0)
    self->bpm = bpm;
  else
    g_array_append_vals (self->changes, &(TactusTimingChange){ .beat = beat, .bpm = bpm }, 1);
}

void
tactus_keys_builder_add_stop (TactusKeysBuilder *self, double beat, double beats)
{
  g_array_append_vals (self->changes, &(TactusTimingChange){ .beat = beat, .pause = beats }, 1);
}

void
tactus_keys_builder_add_scroll (TactusKeysBuilder *self, double beat, double rate)
{
  g_array_append_vals (self->scrolls, &(Scroll){ beat, rate }, 1);
  g_array_append_val (self->beats, beat);
}

gboolean
tactus_keys_builder_fit_columns (TactusKeysBuilder *self, guint n_columns, guint8 *lanes)
{
  const TactusMode *mode = tactus_mode_for_columns (n_columns);

  if (mode == NULL)
    return FALSE;

  self->mode = mode;

  return tactus_mode_fit_columns (mode, n_columns, lanes);
}

void
tactus_keys_builder_set_mode (TactusKeysBuilder *self, const TactusMode *mode)
{
  self->mode = mode;
}

void
tactus_keys_builder_add_line (TactusKeysBuilder *self, double beat)
{
  g_array_append_val (self->lines, beat);
  g_array_append_val (self->beats, beat);
}

void
tactus_keys_builder_name_picture (TactusKeysBuilder *self, guint id, const char *name)
{
  g_ptr_array_add (self->picture_names, g_variant_ref_sink (g_variant_new_parsed (
                                            "<{'id': <%d>, 'name': <%s>}>", (double) id, name)));
}

void
tactus_keys_builder_show_picture (TactusKeysBuilder *self,
                                  TactusBgaTrack track,
                                  double beat,
                                  guint id)
{
  g_array_append_vals (self->pictures[track], &(Picture){ beat, id }, 1);
  g_array_append_val (self->beats, beat);
}

void
tactus_keys_builder_remark (TactusKeysBuilder *self, const char *rule, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  tactus_chart_remark_valist (self->chart, rule, format, arguments);
  va_end (arguments);
}

void
tactus_keys_builder_remark_count (TactusKeysBuilder *self,
                                  const char *rule,
                                  const char *what,
                                  guint count)
{
  if (count > 0)
    tactus_keys_builder_remark (self, rule, _ ("%s: %u."), what, count);
}
