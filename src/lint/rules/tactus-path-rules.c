/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <math.h>

#include "edit/taiko/tactus-measure-copy.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"
#include "lint/tactus-sections.h"
#include "model/tactus-number.h"

/* Tempos are written rounded, so paths that agree still differ by a little. */
#define TOLERANCE 0.005
#define MAX_PADDING 1000

static gboolean
shapes_time (const TactusEvent *event)
{
  return event->kind == TACTUS_EVENT_BPM || event->kind == TACTUS_EVENT_MEASURE
         || event->kind == TACTUS_EVENT_DELAY || event->kind == TACTUS_EVENT_SCROLL
         || event->kind == TACTUS_EVENT_GOGO_START || event->kind == TACTUS_EVENT_GOGO_END;
}

/* Writes @path before the next higher one, as a copy of the one that it will follow. */
static void
add_path (TactusDraft *draft, const TactusBranch *branch, TactusPath path, TactusEventFilter filter)
{
  const TactusChart *chart = tactus_draft_get_map (draft)->chart;
  g_auto (TactusEvent) event = tactus_tja_event_new (TACTUS_EVENT_PATH_NORMAL + path, NULL);
  TactusPathRange model =
      branch->paths[tactus_branch_choose_path (branch, path > 0 ? path - 1 : path)];
  guint before = branch->end;

  for (guint higher = TACTUS_N_PATHS - 1; higher > path; higher--)
    if (branch->paths[higher].first != 0)
      before = branch->paths[higher].first - 1;

  tactus_draft_insert_seam (draft, before,
                            before < tactus_chart_get_n_measures (chart)
                                ? tactus_draft_edit_events (draft, before)->len - 1
                                : 0,
                            &event);

  for (guint m = model.first; m <= model.end && m < tactus_chart_get_n_measures (chart); m++)
    {
      g_autoptr (TactusMeasure) copy =
          tactus_measure_copy_bare (tactus_chart_get_measure (chart, m), filter);

      if (copy != NULL)
        tactus_draft_insert_measure (draft, before, copy);
    }
}

static gboolean
add_paths (TactusDraft *draft, const TactusFix *fix, TactusEventFilter filter)
{
  TactusBranch branch;

  tactus_branch_find (tactus_draft_get_map (draft), TACTUS_PATH_NORMAL,
                      fix->finding->place.key.position.measure, &branch);
  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    if (branch.paths[path].first == 0)
      add_path (draft, &branch, path, filter);

  return TRUE;
}

static gboolean
add_copied_paths (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return add_paths (draft, fix, NULL);
}

static gboolean
add_silent_paths (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return add_paths (draft, fix, shapes_time);
}

static void
check_section_is_whole (TactusCheck *check, const TactusSection *section)
{
  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    if (section->branch->paths[path].first == 0 && tactus_branch_can_choose (section->branch, path))
      {
        TactusFinding *finding = tactus_check_report (
            check, tactus_check_at_seam (check, section->branch->start, path),
            _ ("This branch has no %s path, so players who earn it may get no notes here."),
            _ (tactus_path_names[path]));

        tactus_finding_add_fix (finding, _ ("Copy Another Path"), FALSE, add_copied_paths, NULL);
        tactus_finding_add_fix (finding, _ ("Fill with Rests"), FALSE, add_silent_paths, NULL);
        return;
      }
}

static void
check_missing_path (TactusCheck *check)
{
  tactus_check_each_section (check, check_section_is_whole);
}

/* Whole measures of rest before the fix's position, and a delay for what is left of its seconds. */
static gboolean
pad (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusState *state =
      tactus_time_map_get_state_before (tactus_draft_get_map (draft), fix->position.measure);
  double each = 240 * state->numerator / (state->denominator * state->bpm);
  double seconds = g_ascii_strtod (fix->text, NULL);
  guint n_rests = each > 0 ? (guint) MIN ((seconds + TOLERANCE / 2) / each, MAX_PADDING) : 0;
  g_autoptr (TactusMeasure) rest = tactus_measure_new (NULL, 0, NULL, 0);

  if (seconds - n_rests * each > TOLERANCE / 2)
    {
      g_autofree char *value = tactus_number_to_string (seconds - n_rests * each);
      g_auto (TactusEvent) delay = tactus_tja_event_new (TACTUS_EVENT_DELAY, value);

      tactus_draft_insert_seam (draft, fix->position.measure, 0, &delay);
    }

  for (guint i = 0; i < n_rests; i++)
    tactus_draft_insert_measure (draft, fix->position.measure, rest);

  return TRUE;
}

/* Fixes are alike if their functions are. */
static gboolean
pad_start (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return pad (draft, fix, error);
}

static void
report_short_path (TactusCheck *check,
                   const TactusSection *section,
                   const TactusPathExit *exit,
                   const TactusPathExit *longest)
{
  gboolean is_last = exit == &section->exits[section->n_exits - 1];
  g_autofree char *seconds = tactus_number_to_string (longest->time - exit->time);
  g_autofree char *shown =
      tactus_number_to_string (round (1000 * (longest->time - exit->time)) / 1000);
  TactusFinding *finding = tactus_check_report (
      check, tactus_check_at_seam (check, exit->range.first - 1, exit->path),
      is_last ? _ ("The %s path is %s s shorter than %s, and all simulators but TaikoJiro go on "
                   "from its end, so later notes come early on the longer path.")
              : _ ("The %s path is %s s shorter than %s, so it has a gap, and later notes may be "
                   "out of sync in TaikoJiro."),
      _ (tactus_path_names[exit->path]), shown, _ (tactus_path_names[longest->path]));

  tactus_check_soften (check, finding,
                       is_last && tactus_branch_can_choose (section->branch, longest->path)
                           ? ~TACTUS_TARGET_TAIKOJIRO
                       : exit == section->exits ? TACTUS_TARGET_TAIKOJIRO
                                                : 0);
  tactus_finding_add_fix (finding, _ ("Add Rests at the End"), FALSE, pad, seconds)
      ->position.measure = exit->range.end;
  tactus_finding_add_fix (finding, _ ("Add Rests at the Start"), FALSE, pad_start, seconds)
      ->position.measure = exit->range.first;
}

static void
check_section_lengths (TactusCheck *check, const TactusSection *section)
{
  const TactusPathExit *longest = section->exits;

  for (guint i = 1; i < section->n_exits; i++)
    if (section->exits[i].time > longest->time)
      longest = &section->exits[i];

  for (guint i = 0; i < section->n_exits; i++)
    if (longest->time - section->exits[i].time > TOLERANCE && section->has_sequel)
      report_short_path (check, section, &section->exits[i], longest);
}

static void
check_unequal_paths (TactusCheck *check)
{
  tactus_check_each_section (check, check_section_lengths);
}

const TactusRule tactus_path_rules[] = {
  { "missing-path", AS_WARNING, N_ ("A branch lacks a path that players can earn"),
    check_missing_path },
  { "unequal-paths", AS_ERROR, N_ ("The paths of a branch differ in length"), check_unequal_paths },
  { NULL },
};
