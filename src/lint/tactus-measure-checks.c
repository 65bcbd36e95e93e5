/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-measure-checks.h"

void
tactus_check_each_event (TactusCheck *self, guint kinds, TactusEventCheck func)
{
  for (guint m = 0; m < self->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (self->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        if (kinds & TACTUS_EVENT_BIT (measure->events[i].kind))
          func (self, m, &measure->events[i]);
    }
}

void
tactus_check_soften (const TactusCheck *self, TactusFinding *finding, TactusTargets sufferers)
{
  if ((self->targets & sufferers) == 0)
    finding->severity = MAX (finding->severity, TACTUS_SEVERITY_WARNING);
}

guint
tactus_measure_count_symbols (const TactusMeasure *self)
{
  return MAX (tactus_measure_count_cells (self, self->division, G_MAXINT32), 1);
}

gboolean
tactus_measure_has_late_event (const TactusMeasure *self, guint kinds)
{
  for (guint i = 0; i < self->n_events; i++)
    if (self->events[i].at.num > 0 && (kinds & TACTUS_EVENT_BIT (self->events[i].kind)))
      return TRUE;

  return FALSE;
}

TactusPlace
tactus_check_at_head (const TactusCheck *self, TactusPath path, const TactusPlacedNote *placed)
{
  const TactusMeasure *measure = tactus_chart_get_measure (self->chart, placed->start.measure);
  const TactusNote *head = &measure->notes[tactus_measure_find_note (measure, placed->start.at)];
  TactusPlace place = tactus_check_at_note (self, placed->start.measure, head);

  place.path = path;

  return place;
}
