/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <math.h>

#include "lint/rules/tactus-mid-measure-checks.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"

#define MIN_JIRO_DELAY 0.001

static void
check_delay (TactusCheck *check, guint measure, const TactusEvent *event)
{
  gboolean is_dropped =
      fabs (event->value) < MIN_JIRO_DELAY && (check->targets & TACTUS_TARGET_TAIKOJIRO);
  TactusFinding *finding;

  /* Each song of a Dan course has a delay to line it up, even if that is none. */
  if (event->value != 0 ? !is_dropped : check->map->dan_songs->len > 0)
    return;

  finding = tactus_check_report (check, tactus_check_at_event (check, measure, event), "%s",
                                 event->value == 0
                                     ? _ ("A #DELAY of 0 does nothing in any simulator.")
                                     : _ ("TaikoJiro drops a #DELAY of less than a millisecond."));
  tactus_finding_add_fix (finding, _ ("Remove the Command"), FALSE, tactus_fix_remove_event, NULL);
}

static void
check_idle_delay (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_EVENT_BIT (TACTUS_EVENT_DELAY), check_delay);
}

static void
check_signature_length (TactusCheck *check, guint measure, const TactusEvent *event)
{
  const TactusMeasure *notes = tactus_chart_get_measure (check->chart, measure);
  TactusFinding *finding;

  if (event->value != 0 || !(fabs (event->value2) > 0)
      || notes->n_notes - tactus_measure_find_note (notes, event->at) < 2)
    return;

  finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event),
      _ ("This measure takes no time, so all its notes come at once in every simulator."));
  tactus_finding_add_fix (finding, _ ("Remove the Command"), FALSE, tactus_fix_remove_event, NULL);
}

static void
check_zero_measure (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_EVENT_BIT (TACTUS_EVENT_MEASURE), check_signature_length);
}

/* A chart that plays with its speed does so hundreds of times, and once is enough to say. */
static void
check_scroll_direction (TactusCheck *check)
{
  gboolean has_said[2] = { FALSE };

  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);

      for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
           event++)
        if (event->kind == TACTUS_EVENT_SCROLL && event->value <= 0 && event->value2 == 0
            && !has_said[event->value < 0])
          {
            has_said[event->value < 0] = TRUE;
            tactus_check_report (
                check, tactus_check_at_event (check, m, event), "%s",
                event->value < 0
                    ? _ ("taiko-web drops the sign of a negative #SCROLL, so these notes come from "
                         "the right.")
                    : _ ("taiko-web ignores #SCROLL 0, so these notes keep the speed before it."));
          }
    }
}

static void
report_idle_gogo (TactusCheck *check, guint measure, const TactusEvent *event)
{
  TactusFinding *finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event), "%s",
      event->kind == TACTUS_EVENT_GOGO_START ? _ (
          "Go-Go time is on already, so this #GOGOSTART does nothing; a #GOGOEND may be missing.")
                                             : _ ("Go-Go time is not on, so this #GOGOEND does "
                                                  "nothing; a #GOGOSTART may be missing."));

  /* Not safe: it would take away the only sign of the missing command. */
  tactus_finding_add_fix (finding, _ ("Remove the Command"), FALSE, tactus_fix_remove_event, NULL);
}

/* Simulators differ on what a path inherits, so after a branch command it is wise to restate. */
static void
check_idle_gogo (TactusCheck *check)
{
  TactusEventKind now = TACTUS_EVENT_GOGO_END;

  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);

      for (const TactusEvent *event = measure->events; event < measure->events + measure->n_events;
           event++)
        if (event->kind == TACTUS_EVENT_GOGO_START || event->kind == TACTUS_EVENT_GOGO_END)
          {
            if (now == event->kind)
              report_idle_gogo (check, m, event);
            now = event->kind;
          }
        else if (tactus_event_is_branching (event) || event->kind == TACTUS_EVENT_NEXT_SONG)
          now = TACTUS_EVENT_OTHER;
    }
}

const TactusRule tactus_timing_rules[] = {
  { "mid-measure-signature", AS_ERROR, N_ ("A #MEASURE stands among a measure’s notes"),
    tactus_check_mid_measure_signature },
  { "mid-measure-delay", AS_ERROR, N_ ("A #DELAY stands among a measure’s notes"),
    tactus_check_mid_measure_delay, TACTUS_TARGET_TAIKO_WEB },
  { "idle-delay", AS_INFO, N_ ("A #DELAY is too short to do anything"), check_idle_delay },
  { "zero-length-measure", AS_WARNING, N_ ("A measure with notes takes no time"),
    check_zero_measure },
  { "still-or-reversed-scroll", AS_WARNING, N_ ("A #SCROLL is zero or negative"),
    check_scroll_direction, TACTUS_TARGET_TAIKO_WEB },
  { "idle-gogo", AS_INFO, N_ ("Go-Go time starts twice, or ends without a start"),
    check_idle_gogo },
  { NULL },
};
