/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-chart.h"

const TactusMeasure tactus_empty_measure = { .form = TACTUS_MEASURE_PLAIN };

TactusChart *
tactus_chart_new (void)
{
  TactusChart *self = g_atomic_rc_box_new0 (TactusChart);

  self->fields = tactus_fields_new ();
  self->measures = tactus_measure_list_splice (NULL, 0, 0, NULL, 0);
  self->resolution = TACTUS_DEFAULT_RESOLUTION;
  self->sounds = tactus_fields_new ();
  self->remarks = tactus_fields_new ();

  return self;
}

TactusChart *
tactus_chart_copy (const TactusChart *self)
{
  TactusChart *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  g_ptr_array_ref (copy->fields);
  tactus_measure_list_ref (copy->measures);
  g_ptr_array_ref (copy->sounds);
  g_ptr_array_ref (copy->remarks);
  if (copy->origin != NULL)
    tactus_field_ref (copy->origin);
  copy->closing = g_strdup (self->closing);
  copy->file_name = g_strdup (self->file_name);
  copy->extra = self->extra != NULL ? g_variant_ref (self->extra) : NULL;
  copy->source = NULL;

  return copy;
}

TactusChart *
tactus_chart_ref (const TactusChart *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
chart_clear (gpointer data)
{
  TactusChart *self = data;

  g_ptr_array_unref (self->fields);
  tactus_measure_list_unref (self->measures);
  g_ptr_array_unref (self->sounds);
  g_ptr_array_unref (self->remarks);
  g_clear_pointer (&self->origin, tactus_field_unref);
  g_free (self->closing);
  g_free (self->file_name);
  g_clear_pointer (&self->extra, g_variant_unref);
  g_clear_pointer (&self->source, g_bytes_unref);
}

void
tactus_chart_unref (TactusChart *self)
{
  g_atomic_rc_box_release_full (self, chart_clear);
}

void
tactus_chart_splice (TactusChart *self,
                     guint index,
                     guint n_removed,
                     TactusMeasure *const *added,
                     guint n_added)
{
  TactusMeasureList *old = self->measures;

  self->measures = tactus_measure_list_splice (old, index, n_removed, added, n_added);
  tactus_measure_list_unref (old);
}

GPtrArray *
tactus_chart_edit_fields (TactusChart *self)
{
  g_autoptr (GPtrArray) old = self->fields;

  self->fields = tactus_fields_copy (old);

  return self->fields;
}

GPtrArray *
tactus_chart_edit_sounds (TactusChart *self)
{
  g_autoptr (GPtrArray) old = self->sounds;

  self->sounds = tactus_fields_copy (old);

  return self->sounds;
}

guint
tactus_chart_count_notes (const TactusChart *self)
{
  guint n_notes = 0;

  for (guint i = 0; i < tactus_chart_get_n_measures (self); i++)
    n_notes += tactus_chart_get_measure (self, i)->n_notes;

  return n_notes;
}

const char *
tactus_chart_get_sound_name (const TactusChart *self, guint sound)
{
  const TactusField *field =
      sound < self->sounds->len ? g_ptr_array_index (self->sounds, sound) : NULL;

  return field != NULL && field->name != NULL ? field->name : "";
}
