/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-report-range.h"

#include "model/tactus-sorted.h"

typedef struct
{
  const TactusTimeMap *map;
  double time;
} Moment;

static gboolean
is_before (gconstpointer element, gconstpointer key)
{
  const TactusFinding *finding = *(TactusFinding *const *) element;
  const Moment *moment = key;

  return !tactus_place_has_position (&finding->place)
         || tactus_time_map_get_time (moment->map, finding->landing) < moment->time;
}

static guint
find_moment (const TactusReport *self, guint first, guint end, Moment moment)
{
  return first
         + tactus_bisect (self->findings->pdata + first, end - first, sizeof (gpointer), is_before,
                          &moment);
}

void
tactus_report_find_range (const TactusReport *self,
                          const TactusTimeMap *map,
                          guint chart,
                          double from,
                          double to,
                          guint *first,
                          guint *end)
{
  guint first_measure, end_measure;

  /* A finding on a seam, or at the very end of a measure, lies in the measure beside it. */
  tactus_time_map_find_range (map, from, to, &first_measure, &end_measure);
  *first = tactus_report_find_measure (self, chart, MAX (first_measure, 1) - 1);
  *end = tactus_report_find_measure (self, chart, end_measure + 1);

  /* One measure of a keys chart can hold thousands, and with no paths they are in order of time. */
  if (map->song->family == TACTUS_FAMILY_KEYS && *first < *end)
    {
      *end = find_moment (self, *first, *end, (Moment){ map, to });
      *first = find_moment (self, *first, *end, (Moment){ map, from });
    }
}
