/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <math.h>

#include "edit/tactus-branch.h"
#include "edit/tactus-event-types.h"
#include "edit/tactus-measure-copy.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-measure-checks.h"
#include "model/tactus-number.h"

/* Tempos are written rounded, so paths that agree still differ by a little. */
#define TOLERANCE 0.005
#define MAX_PADDING 1000

/* How a path ends. */
typedef struct
{
  TactusPath path;
  TactusPathRange range;
  double time;
  TactusState state;
} Exit;

/* A branch, with its paths in the order of the file. */
typedef struct
{
  const TactusBranch *branch;
  Exit exits[TACTUS_N_PATHS];
  guint n_exits;
  gboolean has_sequel; /* notes follow it */
} Section;

typedef void (*SectionCheck) (TactusCheck *check, const Section *section);

/* The time map has rewound by the end of the seam that closes a path, so its commands are followed
 * here. */
static void
follow_closing (Exit *exit, const TactusEvent *event)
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

static const TactusState *
get_state_before (const TactusTimeMap *map, guint measure)
{
  return tactus_time_map_get_state (map, TACTUS_POSITION (measure - 1, 1, 1));
}

static void
add_exit (Section *section, const TactusTimeMap *map, TactusPath path)
{
  TactusPathRange range = section->branch->paths[path];
  const TactusMeasure *closing = tactus_chart_get_measure (map->chart, range.end);
  Exit exit = { path, range, tactus_time_map_get_timing (map, range.end - 1).end,
                *get_state_before (map, range.end) };
  guint index = section->n_exits++;

  for (guint i = 0; i < closing->n_events; i++)
    follow_closing (&exit, &closing->events[i]);

  for (; index > 0 && section->exits[index - 1].range.first > range.first; index--)
    section->exits[index] = section->exits[index - 1];
  section->exits[index] = exit;
}

static void
check_sections (TactusCheck *check, SectionCheck func)
{
  g_autoptr (GArray) branches = check->map->has_branches ? tactus_branches_list (check->map) : NULL;
  guint notes_end = check->map->n_measures;

  while (notes_end > 0 && tactus_chart_get_measure (check->chart, notes_end - 1)->n_notes == 0)
    notes_end--;

  for (guint i = 0; branches != NULL && i < branches->len; i++)
    {
      Section section = { &g_array_index (branches, TactusBranch, i) };

      section.has_sequel = section.branch->end < notes_end;
      for (TactusPath path = 0; path < TACTUS_N_PATHS && !section.branch->is_tangled; path++)
        if (section.branch->paths[path].first != 0)
          add_exit (&section, check->map, path);

      if (section.n_exits > 0)
        func (check, &section);
    }
}

/* A seam's branch command is its last event. */
static TactusPlace
at_seam (const TactusCheck *check, guint index, TactusPath path)
{
  const TactusMeasure *seam = tactus_chart_get_measure (check->chart, index);
  TactusPlace place = tactus_check_at_event (check, index, &seam->events[seam->n_events - 1]);

  place.path = path;

  return place;
}

static gboolean
can_be_chosen (const TactusBranch *branch, TactusPath path)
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
check_section_is_whole (TactusCheck *check, const Section *section)
{
  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    if (section->branch->paths[path].first == 0 && can_be_chosen (section->branch, path))
      {
        TactusFinding *finding = tactus_check_report (
            check, at_seam (check, section->branch->start, path),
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
  check_sections (check, check_section_is_whole);
}

/* Whole measures of rest before the fix's position, and a delay for what is left of its seconds. */
static gboolean
pad (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusState *state = get_state_before (tactus_draft_get_map (draft), fix->position.measure);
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
                   const Section *section,
                   const Exit *exit,
                   const Exit *longest)
{
  gboolean is_last = exit == &section->exits[section->n_exits - 1];
  g_autofree char *seconds = tactus_number_to_string (longest->time - exit->time);
  g_autofree char *shown =
      tactus_number_to_string (round (1000 * (longest->time - exit->time)) / 1000);
  TactusFinding *finding = tactus_check_report (
      check, at_seam (check, exit->range.first - 1, exit->path),
      is_last ? _ ("The %s path is %s s shorter than %s, and all simulators but TaikoJiro go on "
                   "from its end, so later notes come early on the longer path.")
              : _ ("The %s path is %s s shorter than %s, so it has a gap, and later notes may be "
                   "out of sync in TaikoJiro."),
      _ (tactus_path_names[exit->path]), shown, _ (tactus_path_names[longest->path]));

  tactus_check_soften (check, finding,
                       is_last && can_be_chosen (section->branch, longest->path)
                           ? ~TACTUS_TARGET_TAIKOJIRO
                       : exit == section->exits ? TACTUS_TARGET_TAIKOJIRO
                                                : 0);
  tactus_finding_add_fix (finding, _ ("Add Rests at the End"), FALSE, pad, seconds)
      ->position.measure = exit->range.end;
  tactus_finding_add_fix (finding, _ ("Add Rests at the Start"), FALSE, pad_start, seconds)
      ->position.measure = exit->range.first;
}

static void
check_section_lengths (TactusCheck *check, const Section *section)
{
  const Exit *longest = section->exits;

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
  check_sections (check, check_section_lengths);
}

/* A part of the state that a path hands on. */
typedef struct
{
  const char *name;
  TactusEventKind kind;
  TactusTargets leaks_in; /* those that hand it from one path to the next one written */
} Setting;

static const Setting settings[] = {
  { N_ ("tempo"), TACTUS_EVENT_BPM },
  { N_ ("time signature"), TACTUS_EVENT_MEASURE,
    TACTUS_TARGET_TJAPLAYER3 | TACTUS_TARGET_TAIKO_WEB },
  { N_ ("scroll speed"), TACTUS_EVENT_SCROLL },
  { N_ ("Go-Go state"), TACTUS_EVENT_GOGO_START, TACTUS_TARGET_TJAPLAYER3 },
};

static gboolean
agree (const Setting *setting, const TactusState *a, const TactusState *b)
{
  switch (setting->kind)
    {
    case TACTUS_EVENT_BPM:
      return a->bpm == b->bpm;
    case TACTUS_EVENT_MEASURE:
      return a->numerator * b->denominator == b->numerator * a->denominator;
    case TACTUS_EVENT_SCROLL:
      return a->scroll == b->scroll && a->scroll_y == b->scroll_y;
    default:
      return a->gogo == b->gogo;
    }
}

static guint
get_kinds (const Setting *setting)
{
  return TACTUS_EVENT_BIT (setting->kind)
         | (setting->kind == TACTUS_EVENT_GOGO_START ? TACTUS_EVENT_BIT (TACTUS_EVENT_GOGO_END)
                                                     : 0);
}

/* Whether @path meets a command for @setting from measure @first on, before it matters. */
static gboolean
is_restated (const TactusTimeMap *map, TactusPath path, guint first, const Setting *setting)
{

  TactusPosition until = TACTUS_POSITION (tactus_time_map_next (map, path, first), 0, 1);
  g_autoptr (GArray) events = NULL;

  if (setting->kind == TACTUS_EVENT_GOGO_START || setting->kind == TACTUS_EVENT_SCROLL)
    {
      while (until.measure < map->n_measures
             && tactus_chart_get_measure (map->chart, until.measure)->n_notes == 0)
        until.measure = tactus_time_map_next (map, path, until.measure + 1);
      if (until.measure < map->n_measures)
        until.at = tactus_chart_get_measure (map->chart, until.measure)->notes->at;
    }

  events =
      tactus_events_list (map, path, get_kinds (setting), TACTUS_POSITION (first, 0, 1), until);

  return events->len > 0 || until.measure >= map->n_measures;
}

static char *
write_setting (const Setting *setting, const TactusState *state)
{
  gboolean is_off = setting->kind == TACTUS_EVENT_GOGO_START && !state->gogo;
  g_auto (TactusEvent) event = tactus_event_from_state (
      TACTUS_FAMILY_TAIKO, is_off ? TACTUS_EVENT_GOGO_END : setting->kind, state);

  return g_strdup (event.text);
}

static gboolean
restate_in_path (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  g_auto (TactusEvent) event = tactus_tja_event_parse (fix->text, -1);

  tactus_draft_open_with_events (draft, fix->finding->place.key.position.measure + 1, &event, 1);

  return TRUE;
}

/* Another branch may follow at once, and then each of its paths needs the command. */
static gboolean
restate_after_branch (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_auto (TactusEvent) event = tactus_tja_event_parse (fix->text, -1);
  guint firsts[TACTUS_N_PATHS];

  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    {
      gboolean is_done = FALSE;

      firsts[path] = tactus_time_map_next (map, path, fix->finding->place.key.position.measure);
      for (TactusPath other = 0; other < path; other++)
        is_done |= firsts[other] == firsts[path];

      if (!is_done && firsts[path] < map->n_measures)
        tactus_draft_open_with_events (draft, firsts[path], &event, 1);
    }

  return TRUE;
}

static void
offer_command (TactusFinding *finding, gboolean is_safe, TactusFixFunc apply, const char *command)
{
  g_autofree char *title = g_strdup_printf (_ ("Add %s"), command);

  tactus_finding_add_fix (finding, title, is_safe, apply, command);
}

/* A command below the last path is meant for them all, and only TaikoJiro keeps it from them. */
static gboolean
is_set_below (const TactusCheck *check, const Exit *last, const Setting *setting)
{
  const TactusMeasure *closing = tactus_chart_get_measure (check->chart, last->range.end);

  if ((check->targets & TACTUS_TARGET_TAIKOJIRO) && setting->kind != TACTUS_EVENT_GOGO_START)
    return FALSE;

  for (guint i = 0; i < closing->n_events; i++)
    if (get_kinds (setting) & TACTUS_EVENT_BIT (closing->events[i].kind))
      return TRUE;

  return FALSE;
}

static void
check_handover (TactusCheck *check, const Section *section, const Setting *setting)
{
  const Exit *last = &section->exits[section->n_exits - 1];
  guint end = section->branch->end;

  for (const Exit *exit = section->exits; exit < last; exit++)
    if (!agree (setting, &exit->state, &last->state) && can_be_chosen (section->branch, exit->path)
        && section->has_sequel && !is_set_below (check, last, setting)
        && !is_restated (check->map, exit->path, end + 1, setting))
      {
        g_autofree char *command = write_setting (setting, &last->state);
        TactusFinding *finding =
            tactus_check_report (check, at_seam (check, end, exit->path),
                                 _ ("%s and %s end with a different %s: most simulators go on with "
                                    "that of the path written last, but TaikoJiro may not."),
                                 _ (tactus_path_names[exit->path]),
                                 _ (tactus_path_names[last->path]), _ (setting->name));

        offer_command (finding, FALSE, restate_after_branch, command);
        return;
      }
}

static void
check_section_exits (TactusCheck *check, const Section *section)
{
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    check_handover (check, section, &settings[i]);
}

static void
check_paths_end_apart (TactusCheck *check)
{
  check_sections (check, check_section_exits);
}

static void
check_leak (TactusCheck *check, const Exit *exit, const Setting *setting)
{
  const TactusState *start = get_state_before (check->map, exit->range.first);
  g_autofree char *targets = NULL;
  g_autofree char *command = NULL;
  TactusFinding *finding;

  if (!(setting->leaks_in & check->targets) || agree (setting, &exit[-1].state, start)
      || is_restated (check->map, exit->path, exit->range.first, setting))
    return;

  targets = tactus_targets_describe (setting->leaks_in & check->targets);
  command = write_setting (setting, start);
  finding = tactus_check_report (check, at_seam (check, exit->range.first - 1, exit->path),
                                 _ ("In %s, the %s path begins with the %s that %s ends with."),
                                 targets, _ (tactus_path_names[exit->path]), _ (setting->name),
                                 _ (tactus_path_names[exit[-1].path]));
  if (setting->kind != TACTUS_EVENT_MEASURE)
    finding->severity = TACTUS_SEVERITY_WARNING;

  offer_command (finding, FALSE, restate_in_path, command);
}

static void
check_section_leaks (TactusCheck *check, const Section *section)
{
  for (guint i = 1; i < section->n_exits; i++)
    for (guint s = 0; s < G_N_ELEMENTS (settings); s++)
      check_leak (check, &section->exits[i], &settings[s]);
}

static void
check_path_leaks (TactusCheck *check)
{
  check_sections (check, check_section_leaks);
}

const TactusRule tactus_path_rules[] = {
  { "missing-path", AS_WARNING, N_ ("A branch lacks a path that players can earn"),
    check_missing_path },
  { "unequal-paths", AS_ERROR, N_ ("The paths of a branch differ in length"), check_unequal_paths },
  { "paths-end-differently", AS_WARNING,
    N_ ("The paths of a branch end in different tempo, time signature, speed or Go-Go"),
    check_paths_end_apart },
  { "path-leaks-into-next", AS_ERROR,
    N_ ("A path’s time signature or Go-Go carries over to the next path"), check_path_leaks,
    TACTUS_TARGET_TJAPLAYER3 | TACTUS_TARGET_TAIKO_WEB },
  { NULL },
};
