/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <math.h>
#include <string.h>

#include "edit/taiko/tactus-branch.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"
#include "model/tactus-number.h"

#define EVEN_CONDITION "p,70,80"

static gboolean
start_branch (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  g_auto (TactusEvent) event = tactus_tja_event_new (TACTUS_EVENT_BRANCH_START, EVEN_CONDITION);

  if (tactus_fix_edit_event (draft, fix, error) == NULL)
    return FALSE;

  tactus_draft_insert_seam (draft, place->key.position.measure, place->index, &event);

  return TRUE;
}

static void
report_stray_path (TactusCheck *check, guint measure, const TactusEvent *event, gboolean is_first)
{
  TactusFinding *finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event),
      _ ("#%c stands outside any branch, so its measures are no path, and TaikoJiro may crash."),
      "NEM"[event->kind - TACTUS_EVENT_PATH_NORMAL]);

  tactus_check_soften (check, finding, TACTUS_TARGET_TAIKOJIRO);
  if (is_first && event->at.num == 0)
    tactus_finding_add_fix (finding, _ ("Start a Branch Here"), FALSE, start_branch, NULL);
  tactus_finding_add_fix (finding, _ ("Remove the Command"), FALSE, tactus_fix_remove_event, NULL);
}

static void
check_stray_path (TactusCheck *check)
{
  TactusBranching branching = { TACTUS_ALL_PATHS };
  TactusEventKind previous = TACTUS_EVENT_BRANCH_END;

  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);

      for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
           event++)
        if (tactus_event_is_branching (event))
          {
            tactus_branching_follow (&branching, event);
            if (!branching.in_branch && event->kind != TACTUS_EVENT_BRANCH_END)
              report_stray_path (check, m, event, event->kind <= previous);
            previous = event->kind;
          }
    }
}

static gboolean
is_readable (const TactusEvent *event)
{
  TactusTjaLine line;

  return !isnan (event->value) && !isnan (event->value2)
         && tactus_tja_line_split (event->text, &line) && g_ascii_isalpha (*line.value);
}

static char *
write_condition (const char *value, double expert, double master)
{
  g_autofree char *first = tactus_number_to_string (expert);
  g_autofree char *second = tactus_number_to_string (master);
  int length = 0;

  while (g_ascii_isalpha (value[length]))
    length++;

  return g_strdup_printf ("%.*s,%s,%s", MAX (length, 1), length > 0 ? value : "p", first, second);
}

static void
offer_condition (TactusFinding *finding, const char *condition)
{
  g_autofree char *title = g_strdup_printf (_ ("Change to %s"), condition);

  tactus_finding_add_fix (finding, title, FALSE, tactus_fix_set_value, condition);
}

static void
check_condition (TactusCheck *check, guint measure, const TactusEvent *event)
{
  g_autofree char *value = NULL;
  g_autofree char *guess = NULL;
  TactusFinding *finding;
  double numbers[2];
  guint n_found;

  if (is_readable (event))
    return;

  value = tactus_tja_event_dup_value (event);
  n_found = tactus_numbers_pick_out (value, numbers, 2);
  guess = n_found > 0 ? write_condition (value, numbers[0], numbers[n_found - 1])
                      : g_strdup (EVEN_CONDITION);
  finding = tactus_check_report (check, tactus_check_at_event (check, measure, event),
                                 _ ("#BRANCHSTART needs a type and two thresholds, as in "
                                    "“p,70,80”, or simulators cannot choose a path."));
  offer_condition (finding, guess);
}

static void
check_bad_condition (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_EVENT_BIT (TACTUS_EVENT_BRANCH_START), check_condition);
}

static void
check_thresholds (TactusCheck *check, guint measure, const TactusEvent *event)
{
  g_autofree char *value = NULL;
  g_autofree char *swapped = NULL;
  TactusFinding *finding;

  if (!is_readable (event) || event->value <= event->value2 || event->value2 <= 0)
    return;

  /* An accuracy that nobody reaches shuts the path on purpose. */
  value = tactus_tja_event_dup_value (event);
  if (g_ascii_tolower (*value) == 'p' && event->value > 100)
    return;

  swapped = write_condition (value, event->value2, event->value);
  finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event),
      _ ("Expert needs more than Master, so no simulator ever chooses Expert here."));
  offer_condition (finding, swapped);
}

static void
check_expert_above_master (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_EVENT_BIT (TACTUS_EVENT_BRANCH_START), check_thresholds);
}

/* The first seam within @placed at which its path enters or leaves a branch, or else 0. */
static guint
find_edge (const TactusTimeMap *map, const TactusPlacedNote *placed)
{
  for (guint m = placed->start.measure + 1; m < placed->end.measure; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      if (measure->form == TACTUS_MEASURE_SEAM
          && tactus_time_map_get_timing (map, m).paths
                 != tactus_time_map_get_timing (map, m + 1).paths)
        return m;
    }

  return 0;
}

static void
check_roll_across_edge (TactusCheck *check)
{
  for (TactusPath path = 0; check->map->has_branches && path < TACTUS_N_PATHS; path++)
    {
      TactusPlacedNote placed;
      TactusNoteIter iter;

      tactus_note_iter_init (&iter, check->map, path);
      while (tactus_note_iter_next (&iter, &placed))
        {
          guint edge = placed.ending == TACTUS_ENDING_OWN ? find_edge (check->map, &placed) : 0;
          TactusFinding *finding;

          if (edge == 0)
            continue;

          finding = tactus_check_report (check, tactus_check_at_head (check, path, &placed),
                                         _ ("This roll or balloon runs across the edge of a "
                                            "branch, so simulators may give it the wrong length."));
          tactus_check_offer_end (check, finding, _ ("End It Before the Edge"),
                                  TACTUS_POSITION (edge, 0, 1));
        }
    }
}

const TactusRule tactus_branch_rules[] = {
  { "path-outside-branch", AS_ERROR, N_ ("#N, #E or #M has no #BRANCHSTART"), check_stray_path },
  { "bad-branch-condition", AS_ERROR, N_ ("The condition of a #BRANCHSTART cannot be read"),
    check_bad_condition },
  { "expert-above-master", AS_INFO, N_ ("A branch asks more for Expert than for Master"),
    check_expert_above_master },
  { "roll-across-branch", AS_WARNING, N_ ("A roll or balloon runs into or out of a branch"),
    check_roll_across_edge },
  { NULL },
};
