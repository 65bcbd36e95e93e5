/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-branch.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-number.h"

const char *const tactus_path_names[TACTUS_N_PATHS] = { N_ ("Normal"), N_ ("Expert"),
                                                        N_ ("Master") };

typedef struct
{
  GArray *branches;
  TactusBranch *open;
  TactusPathRange *path;
} Survey;

static void
follow (Survey *survey, const TactusTimeMap *map, guint index, const TactusEvent *event)
{
  gboolean is_misplaced = tactus_chart_get_measure (map->chart, index)->form != TACTUS_MEASURE_SEAM;

  if (survey->path != NULL)
    survey->path->end = index;
  if (survey->open != NULL)
    survey->open->is_tangled |= is_misplaced;
  survey->path = NULL;

  if (event->kind == TACTUS_EVENT_BRANCH_START || event->kind == TACTUS_EVENT_BRANCH_END)
    {
      if (survey->open != NULL)
        survey->open->end = index;
      survey->open = NULL;
    }

  if (event->kind == TACTUS_EVENT_BRANCH_START)
    {
      TactusBranch branch = { event, index, map->n_measures, .is_tangled = is_misplaced };

      g_array_append_val (survey->branches, branch);
      survey->open = &g_array_index (survey->branches, TactusBranch, survey->branches->len - 1);
    }
  else if (survey->open != NULL)
    {
      survey->path = &survey->open->paths[event->kind - TACTUS_EVENT_PATH_NORMAL];
      survey->open->is_tangled |= survey->path->first != 0;
      *survey->path = (TactusPathRange){ index + 1, map->n_measures };
    }
}

GArray *
tactus_branches_list (const TactusTimeMap *map)
{
  Survey survey = { g_array_new (FALSE, FALSE, sizeof (TactusBranch)) };

  for (guint m = 0; m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        if (tactus_event_is_branching (&measure->events[i]))
          follow (&survey, map, m, &measure->events[i]);
    }

  return survey.branches;
}

gboolean
tactus_branch_find (const TactusTimeMap *map, TactusPath path, guint measure, TactusBranch *found)
{
  g_autoptr (GArray) branches = tactus_branches_list (map);

  for (guint i = branches->len; i-- > 0;)
    {
      *found = g_array_index (branches, TactusBranch, i);
      if (found->start <= measure)
        return measure < found->end || tactus_time_map_next (map, path, found->start) == measure;
    }

  return FALSE;
}

TactusPath
tactus_branch_choose_path (const TactusBranch *self, TactusPath wanted)
{
  for (guint path = 0; path < TACTUS_N_PATHS && self->paths[wanted].first == 0; path++)
    if (self->paths[path].first != 0)
      return path;

  return wanted;
}

double
tactus_branch_get_time (const TactusBranch *self, const TactusTimeMap *map)
{
  return tactus_time_map_get_time (map, (TactusPosition){ self->start, self->event->at });
}

double
tactus_branch_get_judging_time (const TactusBranch *self, const TactusTimeMap *map, TactusPath path)
{
  guint measure = self->start;

  return tactus_time_map_previous (map, path, &measure)
             ? tactus_time_map_get_time (map, TACTUS_POSITION (measure, 0, 1))
             : tactus_branch_get_time (self, map);
}

char *
tactus_branch_dup_type (const TactusBranch *self)
{
  g_autofree char *condition = tactus_tja_event_dup_value (self->event);

  return g_strstrip (g_ascii_strdown (condition, (gssize) strcspn (condition, ",")));
}

/* No count is below 0, and no accuracy above 100. */
static const char *
name_forced_path (const TactusEvent *event, gboolean is_accuracy)
{
  if (event->value2 <= 0)
    return _ ("Always Master");
  if (!is_accuracy || event->value2 <= 100)
    return NULL;

  return event->value <= 0 ? _ ("Always Expert") : event->value > 100 ? _ ("Always Normal") : NULL;
}

char *
tactus_branch_describe (const TactusBranch *self)
{
  g_autofree char *type = tactus_branch_dup_type (self);
  g_autofree char *expert = NULL;
  g_autofree char *master = NULL;
  const char *counted = g_str_equal (type, "p")   ? _ ("Accuracy")
                        : g_str_equal (type, "r") ? _ ("Roll hits")
                        : g_str_equal (type, "s") ? _ ("Score")
                                                  : NULL;
  const char *forced = name_forced_path (self->event, g_str_equal (type, "p"));

  if (counted == NULL || isnan (self->event->value) || isnan (self->event->value2))
    return tactus_tja_event_dup_command (self->event);
  if (forced != NULL)
    return g_strdup (forced);

  expert = tactus_number_to_string (self->event->value);
  master = tactus_number_to_string (self->event->value2);

  return g_strdup_printf (_ ("%s: Expert %s, Master %s"), counted, expert, master);
}
