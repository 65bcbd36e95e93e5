/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-resolution.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-pulse-walk.h"
#include "edit/tactus-field-edit.h"
#include "model/tactus-error.h"
#include "model/tactus-pulses.h"

typedef struct
{
  guint old;
  guint new;
  gint64
      needed; /* every resolution that would do is a multiple; above the limit if there is none */
  double misfit; /* the first number of pulses that does not fit, or NAN */
} Scaling;

static gboolean
scale (double *pulses, gpointer data)
{
  Scaling *self = data;
  double rest = fmod (fabs (*pulses), self->old);
  TactusFraction exact = rest == floor (rest) ? TACTUS_FRACTION ((gint32) rest, 1)
                                              : tactus_fraction_from_double (rest);
  gint64 den = (gint64) exact.den * self->old;
  gint64 needed = den / tactus_gcd (exact.num, den);

  if (self->new % needed != 0 && isnan (self->misfit))
    self->misfit = *pulses;
  if (self->needed <= TACTUS_MAX_RESOLUTION)
    self->needed = needed <= TACTUS_MAX_RESOLUTION ? tactus_lcm (self->needed, needed) : needed;

  *pulses = round (*pulses / self->old * self->new);
  return TRUE;
}

/* The model counts in parts of a measure, so these only need to be checked. */
static void
check (Scaling *self, guint measure, TactusFraction part)
{
  double pulses = tactus_pulses_count (self->old, measure, part);

  scale (&pulses, self);
}

static TactusMeasure *
scale_measure (Scaling *self, const TactusMeasure *old, guint index)
{
  g_autofree TactusNote *notes = g_new (TactusNote, old->n_notes + 1);
  g_autofree TactusEvent *events = g_new (TactusEvent, old->n_events + 1);

  for (guint i = 0; i < old->n_notes; i++)
    {
      notes[i] = old->notes[i];
      check (self, index, notes[i].at);
      check (self, 0, notes[i].length);
      notes[i].extra = tactus_note_map_pulses (notes[i].extra, scale, self);
    }

  for (guint i = 0; i < old->n_events; i++)
    {
      events[i] = tactus_event_copy (&old->events[i]);
      check (self, index, events[i].at);
      if (events[i].kind == TACTUS_EVENT_STOP)
        scale (&events[i].value, self);
    }

  return tactus_measure_new (notes, old->n_notes, events, old->n_events);
}

static void
scale_chart (Scaling *self, TactusChart *chart)
{
  g_autoptr (GPtrArray) measures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);
  g_autoptr (GPtrArray) sounds = chart->sounds;
  g_autoptr (GVariant) extra = chart->extra;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    g_ptr_array_add (measures, scale_measure (self, tactus_chart_get_measure (chart, m), m));

  chart->sounds = tactus_fields_new ();
  for (guint i = 0; i < sounds->len; i++)
    {
      const TactusField *sound = sounds->pdata[i];
      g_autoptr (GVariant) members = tactus_sound_map_pulses (sound->value, scale, self);

      g_ptr_array_add (chart->sounds, members != NULL
                                          ? tactus_field_new (sound->name, members, NULL)
                                          : tactus_field_ref (sound));
    }

  tactus_chart_splice (chart, 0, measures->len, (TactusMeasure **) measures->pdata, measures->len);
  chart->extra = tactus_root_map_pulses (extra, scale, self);
  chart->resolution = self->new;
}

static gboolean
refuse (const Scaling *self, GError **error)
{
  gint64 enough = (self->new + self->needed - 1) / self->needed * self->needed;

  if (enough > TACTUS_MAX_RESOLUTION)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("A place or length of %g pulses would fall between pulses at %u, and no "
                           "higher resolution holds everything"),
                        self->misfit, self->new);

  return tactus_fail (error, TACTUS_ERROR_REFUSED,
                      _ ("A place or length of %.10g pulses would fall between pulses at %u. Use "
                         "%u, or any multiple of %u."),
                      self->misfit, self->new, (guint) enough, (guint) self->needed);
}

gboolean
tactus_song_set_resolution (TactusSong *song, guint chart, guint resolution, GError **error)
{
  const TactusChart *old = tactus_song_get_chart (song, chart);
  Scaling self = { old->resolution, resolution, 1, NAN };

  g_return_val_if_fail (resolution > 0 && resolution <= TACTUS_MAX_RESOLUTION, FALSE);

  if (resolution != old->resolution)
    {
      g_autoptr (TactusChart) scaled = tactus_chart_copy (old);

      scale_chart (&self, scaled);
      if (!isnan (self.misfit))
        return refuse (&self, error);

      tactus_chart_unref (song->charts->pdata[chart]);
      song->charts->pdata[chart] = g_steal_pointer (&scaled);
    }

  tactus_song_set_member (song, chart, "resolution", g_variant_new_double (resolution));
  return TRUE;
}
