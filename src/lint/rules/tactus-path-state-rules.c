/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include "edit/tactus-event-types.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-sections.h"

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
is_set_below (const TactusCheck *check, const TactusPathExit *last, const Setting *setting)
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
check_handover (TactusCheck *check, const TactusSection *section, const Setting *setting)
{
  const TactusPathExit *last = &section->exits[section->n_exits - 1];
  guint end = section->branch->end;

  for (const TactusPathExit *exit = section->exits; exit < last; exit++)
    if (!agree (setting, &exit->state, &last->state)
        && tactus_branch_can_choose (section->branch, exit->path) && section->has_sequel
        && !is_set_below (check, last, setting)
        && !is_restated (check->map, exit->path, end + 1, setting))
      {
        g_autofree char *command = write_setting (setting, &last->state);
        TactusFinding *finding =
            tactus_check_report (check, tactus_check_at_seam (check, end, exit->path),
                                 _ ("%s and %s end with a different %s: most simulators go on with "
                                    "that of the path written last, but TaikoJiro may not."),
                                 _ (tactus_path_names[exit->path]),
                                 _ (tactus_path_names[last->path]), _ (setting->name));

        offer_command (finding, FALSE, restate_after_branch, command);
        return;
      }
}

static void
check_section_exits (TactusCheck *check, const TactusSection *section)
{
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    check_handover (check, section, &settings[i]);
}

static void
check_paths_end_apart (TactusCheck *check)
{
  tactus_check_each_section (check, check_section_exits);
}

static void
check_leak (TactusCheck *check, const TactusPathExit *exit, const Setting *setting)
{
  const TactusState *start = tactus_time_map_get_state_before (check->map, exit->range.first);
  g_autofree char *targets = NULL;
  g_autofree char *command = NULL;
  TactusFinding *finding;

  if (!(setting->leaks_in & check->targets) || agree (setting, &exit[-1].state, start)
      || is_restated (check->map, exit->path, exit->range.first, setting))
    return;

  targets = tactus_targets_describe (setting->leaks_in & check->targets);
  command = write_setting (setting, start);
  finding = tactus_check_report (
      check, tactus_check_at_seam (check, exit->range.first - 1, exit->path),
      _ ("In %s, the %s path begins with the %s that %s ends with."), targets,
      _ (tactus_path_names[exit->path]), _ (setting->name), _ (tactus_path_names[exit[-1].path]));
  if (setting->kind != TACTUS_EVENT_MEASURE)
    finding->severity = TACTUS_SEVERITY_WARNING;

  offer_command (finding, FALSE, restate_in_path, command);
}

static void
check_section_leaks (TactusCheck *check, const TactusSection *section)
{
  for (guint i = 1; i < section->n_exits; i++)
    for (guint s = 0; s < G_N_ELEMENTS (settings); s++)
      check_leak (check, &section->exits[i], &settings[s]);
}

static void
check_path_leaks (TactusCheck *check)
{
  tactus_check_each_section (check, check_section_leaks);
}

const TactusRule tactus_path_state_rules[] = {
  { "paths-end-differently", AS_WARNING,
    N_ ("The paths of a branch end in different tempo, time signature, speed or Go-Go"),
    check_paths_end_apart },
  { "path-leaks-into-next", AS_ERROR,
    N_ ("A path’s time signature or Go-Go carries over to the next path"), check_path_leaks,
    TACTUS_TARGET_TJAPLAYER3 | TACTUS_TARGET_TAIKO_WEB },
  { NULL },
};
