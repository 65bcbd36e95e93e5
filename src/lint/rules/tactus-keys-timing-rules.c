/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "edit/keys/tactus-mark-edit.h"
#include "edit/tactus-event-edit.h"
#include "edit/tactus-field-edit.h"
#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-marks.h"
#include "model/tactus-number.h"

#define MAX_BPM 1000
#define MAX_SCROLLS 4096

/* None in a chart that is not for EZ2. */
static GArray *
list_events (TactusCheck *check, TactusEventKind kind)
{
  return tactus_events_list (
      check->map, TACTUS_PATH_NORMAL,
      tactus_check_survey (check)->mode != NULL ? TACTUS_EVENT_BIT (kind) : 0,
      TACTUS_POSITION (0, 0, 1), TACTUS_POSITION (check->map->n_measures, 0, 1));
}

static const TactusPlacedEvent *
get_event (const GArray *events, guint index)
{
  return &g_array_index (events, TactusPlacedEvent, index);
}

static TactusPlace
at_event (const TactusCheck *check, const TactusPlacedEvent *placed)
{
  return tactus_check_at_event (check, placed->position.measure, placed->event);
}

static gboolean
is_usable (TactusEventKind kind, double value)
{
  return value > 0 && (kind != TACTUS_EVENT_BPM || value <= MAX_BPM);
}

/* No event gets this fix from two rules. */
static gboolean
delete_event (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_remove_event (draft, fix->finding->place.key.position.measure,
                             fix->finding->place.index);

  return TRUE;
}

static void
check_values (TactusCheck *check, TactusEventKind kind)
{
  g_autoptr (GArray) events = list_events (check, kind);

  for (guint i = 0; i < events->len; i++)
    {
      const TactusPlacedEvent *placed = get_event (events, i);
      g_autofree char *value = NULL;

      if (is_usable (kind, placed->event->value))
        continue;

      value = tactus_number_to_string (placed->event->value);
      tactus_finding_add_fix (
          tactus_check_report (
              check, at_event (check, placed),
              kind == TACTUS_EVENT_BPM
                  ? _ ("EZ2PORT ignores a change to %s BPM, as it only plays tempos above 0 and up "
                       "to 1000.")
                  : _ ("EZ2PORT cannot scroll at a rate of %s, only at one above 0."),
              value),
          _ ("Delete the Change"), FALSE, delete_event, NULL);
    }
}

/* The tempo change that holds at the very start, or NULL. */
static const TactusEvent *
find_opening_tempo (const TactusCheck *check)
{
  const TactusMeasure *measure = tactus_chart_get_measure (check->chart, 0);
  const TactusEvent *found = NULL;

  for (guint i = 0; i < measure->n_events && measure->events[i].at.num == 0; i++)
    if (measure->events[i].kind == TACTUS_EVENT_BPM)
      found = &measure->events[i];

  return found != NULL && is_usable (TACTUS_EVENT_BPM, found->value) ? found : NULL;
}

static void
check_bpm (TactusCheck *check)
{
  double bpm = tactus_song_get_bpm (check->song, check->chart_index);
  g_autofree char *value = tactus_number_to_string (bpm);

  if (tactus_check_survey (check)->mode != NULL && !is_usable (TACTUS_EVENT_BPM, bpm)
      && find_opening_tempo (check) == NULL)
    tactus_check_report (
        check, tactus_check_at_field (check, "init_bpm"),
        _ ("EZ2PORT cannot start at %s BPM, as it only plays tempos above 0 and up to 1000."),
        value);

  check_values (check, TACTUS_EVENT_BPM);
}

static gboolean
use_opening_tempo (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  double bpm =
      tactus_time_map_get_state (tactus_draft_get_map (draft), TACTUS_POSITION (0, 0, 1))->bpm;

  tactus_song_set_member (tactus_draft_get_song (draft), fix->finding->chart, "init_bpm",
                          g_variant_new_double (bpm));

  return TRUE;
}

static void
check_init_bpm (TactusCheck *check)
{
  double bpm = tactus_song_get_number (check->song, check->chart_index, "init_bpm", NAN);
  const TactusEvent *opening = find_opening_tempo (check);
  g_autofree char *written = NULL;
  g_autofree char *played = NULL;
  g_autofree char *title = NULL;

  if (tactus_check_survey (check)->mode == NULL || opening == NULL || isnan (bpm)
      || opening->value == bpm)
    return;

  written = tactus_number_to_string (bpm);
  played = tactus_number_to_string (opening->value);
  title = g_strdup_printf (_ ("Start at %s BPM"), played);
  tactus_finding_add_fix (tactus_check_report (check, tactus_check_at_field (check, "init_bpm"),
                                               _ ("The chart says that it starts at %s BPM, but a "
                                                  "tempo change there makes EZ2PORT start at %s."),
                                               written, played),
                          title, TRUE, use_opening_tempo, NULL);
}

static void
report_overridden (TactusCheck *check,
                   const TactusPlacedEvent *first,
                   const TactusPlacedEvent *second)
{
  gboolean is_unheard = tactus_position_compare (first->position, second->position) == 0;

  tactus_finding_add_fix (
      tactus_check_report (
          check, at_event (check, first), "%s",
          first->event->kind == TACTUS_EVENT_BPM
              ? _ ("Another tempo follows on the same tick, so EZ2PORT never plays this one.")
              : _ ("Another scroll speed follows on the same tick, so EZ2PORT never shows this "
                   "one.")),
      _ ("Delete the Change"), is_unheard && first->event->extra == NULL, delete_event, NULL);
}

static void
check_same_tick (TactusCheck *check, TactusEventKind kind)
{
  const TactusTickMap *ticks = tactus_check_survey (check)->ticks;
  g_autoptr (GArray) events = list_events (check, kind);
  const TactusPlacedEvent *last = NULL; /* on its tick */

  for (guint i = events->len; i-- > 0;)
    {
      const TactusPlacedEvent *placed = get_event (events, i);

      if (!is_usable (kind, placed->event->value))
        continue;

      if (last == NULL
          || tactus_tick_map_get_tick (ticks, last->position)
                 != tactus_tick_map_get_tick (ticks, placed->position))
        last = placed;
      else if (last->event->value != placed->event->value)
        report_overridden (check, placed, last);
    }
}

static void
check_bpm_same_tick (TactusCheck *check)
{
  check_same_tick (check, TACTUS_EVENT_BPM);
}

static void
check_stops (TactusCheck *check)
{
  g_autoptr (GArray) stops = list_events (check, TACTUS_EVENT_STOP);
  const TactusPlacedEvent *first = NULL;
  guint n_stops = 0;

  for (guint i = stops->len; i-- > 0;)
    if (get_event (stops, i)->event->value > 0)
      {
        first = get_event (stops, i);
        n_stops++;
      }

  if (first != NULL)
    tactus_check_report (check, at_event (check, first),
                         ngettext ("EZ2PORT plays the chart’s %u stop as a gap: the timing is "
                                   "kept, but the notes do not stand still.",
                                   "EZ2PORT plays the chart’s %u stops as gaps: the timing is "
                                   "kept, but the notes do not stand still.",
                                   n_stops),
                         n_stops);
}

static void
check_scroll_rate (TactusCheck *check)
{
  check_values (check, TACTUS_EVENT_SCROLL);
}

static void
check_scroll_same_tick (TactusCheck *check)
{
  check_same_tick (check, TACTUS_EVENT_SCROLL);
}

static void
check_scroll_count (TactusCheck *check)
{
  g_autoptr (GArray) scrolls = list_events (check, TACTUS_EVENT_SCROLL);

  if (scrolls->len > MAX_SCROLLS)
    tactus_check_report (
        check, at_event (check, get_event (scrolls, MAX_SCROLLS)),
        _ ("The chart has %u scroll speeds, and EZ2PORT may not follow more than %d."),
        scrolls->len, MAX_SCROLLS);
}

static gboolean
adopt_old_scrolls (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_adopt_old_scrolls (draft);

  return TRUE;
}

static void
check_old_scrolls (TactusCheck *check)
{
  g_autoptr (GArray) scrolls = tactus_chart_list_old_scrolls (check->chart);

  if (scrolls->len > 0)
    tactus_finding_add_fix (
        tactus_check_report (check, AT_CHART,
                             ngettext ("%u scroll speed is still kept as a record of an older "
                                       "import; EZ2PORT plays it, but it cannot be edited.",
                                       "%u scroll speeds are still kept as records of an older "
                                       "import; EZ2PORT plays them, but they cannot be edited.",
                                       scrolls->len),
                             scrolls->len),
        _ ("Turn into Scroll Speeds"), TRUE, adopt_old_scrolls, NULL);
}

static gboolean
reset_lines (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_reset_lines (draft, FALSE);

  return TRUE;
}

static void
check_lines (TactusCheck *check)
{
  g_autoptr (GArray) lines =
      tactus_check_survey (check)->mode != NULL ? tactus_chart_list_lines (check->chart) : NULL;

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    if (g_array_index (lines, TactusPosition, i).at.num != 0)
      {
        tactus_finding_add_fix (
            tactus_check_report (
                check, tactus_check_at_position (check, g_array_index (lines, TactusPosition, i)),
                _ ("The chart has measure lines of its own, but EZ2PORT draws one every four "
                   "beats.")),
            _ ("Use a Line Every Four Beats"), FALSE, reset_lines, NULL);
        return;
      }
}

const TactusRule tactus_keys_timing_rules[] = {
  { "bpm", AS_ERROR, N_ ("A tempo is outside EZ2’s range"), check_bpm },
  { "init-bpm", AS_WARNING, N_ ("A tempo change overrides the starting tempo"), check_init_bpm },
  { "bpm-same-tick", AS_WARNING, N_ ("Two tempos fall on one tick"), check_bpm_same_tick },
  { "stops", AS_WARNING, N_ ("The chart has stops, which EZ2 plays as gaps"), check_stops },
  { "scroll-rate", AS_ERROR, N_ ("A scroll speed is not above 0"), check_scroll_rate },
  { "scroll-same-tick", AS_WARNING, N_ ("Two scroll speeds fall on one tick"),
    check_scroll_same_tick },
  { "scroll-count", AS_WARNING, N_ ("The chart has over 4,096 scroll speeds"), check_scroll_count },
  { "scroll-legacy", AS_INFO, N_ ("Scroll speeds are kept as records of an older import"),
    check_old_scrolls },
  { "lines", AS_WARNING, N_ ("A measure line is not on a fourth beat"), check_lines },
  { NULL },
};
