/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-sections.h"

#include <math.h>

/* The time map has rewound by the end of the seam that closes a path, so its commands are followed
 * here. */
static void
follow_closing (TactusPathExit *exit, const TactusEvent *event)
{
  if (isnan (event->value) || isnan (event->value2))
    return;

  if (event->kind == TACTUS_EVENT_DELAY)
    exit->time += event->value;
  else if (event->kind == TACTUS_EVENT_BPM)
    exit->state.bpm = event->value;
  else if (event->kind == TACTUS_EVENT_GOGO_START || event->kind == TACTUS_EVENT_GOGO_END)
    exit->state.gogo = event->kind == TACTUS_EVENT_GOGO_START;
  else if (event->kind == TACTUS_EVENT_MEASURE)
    {
      exit->state.numerator = event->value;
      exit->state.denominator = event->value2;
    }
  else if (event->kind == TACTUS_EVENT_SCROLL)
    {
      exit->state.scroll = event->value;
      exit->state.scroll_y = event->value2;
    }
}

const TactusState *
tactus_time_map_get_state_before (const TactusTimeMap *map, guint measure)
{
  return tactus_time_map_get_state (map, TACTUS_POSITION (measure - 1, 1, 1));
}

static void
add_exit (TactusSection *section, const TactusTimeMap *map, TactusPath path)
{
  TactusPathRange range = section->branch->paths[path];
  const TactusMeasure *closing = tactus_chart_get_measure (map->chart, range.end);
  TactusPathExit exit = { path, range, tactus_time_map_get_timing (map, range.end - 1).end,
                          *tactus_time_map_get_state_before (map, range.end) };
  guint index = section->n_exits++;

  for (guint i = 0; i < closing->n_events; i++)
    follow_closing (&exit, &closing->events[i]);

  for (; index > 0 && section->exits[index - 1].range.first > range.first; index--)
    section->exits[index] = section->exits[index - 1];
  section->exits[index] = exit;
}

void
tactus_check_each_section (TactusCheck *check, TactusSectionCheck func)
{
  g_autoptr (GArray) branches = check->map->has_branches ? tactus_branches_list (check->map) : NULL;
  guint notes_end = check->map->n_measures;

  while (notes_end > 0 && tactus_chart_get_measure (check->chart, notes_end - 1)->n_notes == 0)
    notes_end--;

  for (guint i = 0; branches != NULL && i < branches->len; i++)
    {
      TactusSection section = { &g_array_index (branches, TactusBranch, i) };

      section.has_sequel = section.branch->end < notes_end;
      for (TactusPath path = 0; path < TACTUS_N_PATHS && !section.branch->is_tangled; path++)
        if (section.branch->paths[path].first != 0)
          add_exit (&section, check->map, path);

      if (section.n_exits > 0)
        func (check, &section);
    }
}

/* A seam's branch command is its last event. */
TactusPlace
tactus_check_at_seam (const TactusCheck *check, guint index, TactusPath path)
{
  const TactusMeasure *seam = tactus_chart_get_measure (check->chart, index);
  TactusPlace place = tactus_check_at_event (check, index, &seam->events[seam->n_events - 1]);

  place.path = path;

  return place;
}

gboolean
tactus_branch_can_choose (const TactusBranch *branch, TactusPath path)
{
  g_autofree char *type = tactus_branch_dup_type (branch);
  double from = path == TACTUS_PATH_NORMAL   ? 0
                : path == TACTUS_PATH_EXPERT ? branch->event->value
                                             : branch->event->value2;
  double below = path == TACTUS_PATH_MASTER   ? INFINITY
                 : path == TACTUS_PATH_EXPERT ? branch->event->value2
                                              : MIN (branch->event->value, branch->event->value2);

  return MAX (from, 0) < below && (from <= 100 || !g_str_equal (type, "p"));
}
