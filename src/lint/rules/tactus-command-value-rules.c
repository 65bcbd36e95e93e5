/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <math.h>
#include <string.h>

#include "lint/tactus-command-lines.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"
#include "model/tactus-number.h"

#define NUMBER_EVENTS                                                                              \
  (TACTUS_EVENT_BIT (TACTUS_EVENT_BPM) | TACTUS_EVENT_BIT (TACTUS_EVENT_MEASURE)                   \
   | TACTUS_EVENT_BIT (TACTUS_EVENT_SCROLL) | TACTUS_EVENT_BIT (TACTUS_EVENT_DELAY))

static char *
with_points (const char *text, const TactusTjaLine *line)
{
  char *mended = g_strdup (text);

  for (const char *c = line->value; c < line->value_end; c++)
    if (*c == ',' && g_ascii_isdigit (c[1]))
      mended[c - text] = '.';

  return mended;
}

static gboolean
write_points (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_fix_mend_line (draft, fix, with_points, error);
}

static void
check_inner_comma (TactusCheck *check, guint measure, const TactusEvent *event)
{
  g_autofree char *text = NULL;
  g_auto (TactusEvent) mended = { 0 };
  TactusFinding *finding;
  TactusTjaLine line;

  if (strchr (event->text, ',') == NULL || isnan (event->value) || isnan (event->value2))
    return;

  line = tactus_event_split (event);
  text = with_points (event->text, &line);
  if (g_str_equal (text, event->text))
    return;

  mended = tactus_tja_event_parse (text, -1);
  finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event),
      _ ("“%.*s” has a decimal comma, so simulators may drop the decimals or the whole command."),
      (int) (line.value_end - line.value), line.value);
  tactus_finding_add_fix (finding, _ ("Use a Decimal Point"),
                          mended.value == event->value && mended.value2 == event->value2,
                          write_points, NULL);
}

static void
check_decimal_comma (TactusCheck *check)
{
  tactus_check_each_event (check, NUMBER_EVENTS, check_inner_comma);
}

static gboolean
is_usable (const TactusEvent *event)
{
  return !isnan (event->value) && !isnan (event->value2)
         && (event->kind != TACTUS_EVENT_BPM || event->value != 0)
         && (event->kind != TACTUS_EVENT_MEASURE || event->value2 != 0);
}

/* Whether the value has more than its numbers, as in "1.5x" or "1.2.5". */
static gboolean
has_leftovers (const TactusEvent *event, const TactusTjaLine *line)
{
  const char *marks = event->kind == TACTUS_EVENT_SCROLL    ? "+-iI"
                      : event->kind == TACTUS_EVENT_MEASURE ? "/"
                                                            : "";
  gboolean has_point = FALSE;

  for (const char *c = line->value; c < line->value_end; c++)
    {
      if (g_ascii_isdigit (*c))
        continue;
      if (*c == '.' ? has_point
                    : strchr (marks, *c) == NULL && strchr (", \t+-", *c) == NULL
                          && (g_ascii_tolower (*c) != 'e' || c + 1 == line->value_end))
        return TRUE;

      has_point = *c == '.';
    }

  return FALSE;
}

static char *
guess_value (const TactusEvent *event)
{
  g_autofree char *value = tactus_tja_event_dup_value (event);

  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  double numbers[2] = { NAN, 4 };

  if (tactus_numbers_pick_out (value, numbers, 2) == 0)
    return NULL;

  first = tactus_number_to_string (numbers[0]);
  second = tactus_number_to_string (numbers[1] != 0 ? numbers[1] : 4);

  return event->kind == TACTUS_EVENT_MEASURE ? g_strconcat (first, "/", second, NULL)
                                             : g_steal_pointer (&first);
}

static void
offer_guess (TactusFinding *finding, const TactusEvent *event)
{
  g_autofree char *value = guess_value (event);
  g_auto (TactusEvent) guessed = tactus_tja_event_new (event->kind, value);
  g_autofree char *title = NULL;

  if (!is_usable (&guessed))
    return;

  title = g_strdup_printf (_ ("Change to %s"), guessed.text);
  tactus_finding_add_fix (finding, title, FALSE, tactus_fix_set_value, value);
}

static void
check_value (TactusCheck *check, guint measure, const TactusEvent *event)
{
  TactusTjaLine line = tactus_event_split (event);
  gboolean stalls = event->kind == TACTUS_EVENT_BPM || event->kind == TACTUS_EVENT_MEASURE;
  TactusFinding *finding;

  if ((is_usable (event) && !has_leftovers (event, &line))
      || (tactus_event_has_longer_name (event, &line)
          && strcspn (line.name_end, " \t\r\n0123456789") <= 2))
    return;

  finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event),
      is_usable (event) ? _ (
          "“%.*s” has more than a number, so simulators may skip it or fail to load the chart.")
      : stalls
          ? _ ("“%.*s” gives the notes no usable timing, so simulators may stall or crash.")
          : _ ("“%.*s” has no readable number, so simulators skip it or fail to load the chart."),
      (int) (line.value_end - line.name), line.name);
  if (is_usable (event))
    finding->severity = TACTUS_SEVERITY_WARNING;

  offer_guess (finding, event);
  tactus_finding_add_fix (finding, _ ("Remove the Command"), FALSE, tactus_fix_remove_event, NULL);
}

static void
check_bad_value (TactusCheck *check)
{
  tactus_check_each_event (check, NUMBER_EVENTS, check_value);
}

const TactusRule tactus_command_value_rules[] = {
  { "decimal-comma-in-command", AS_WARNING, N_ ("A command’s number has a comma for its point"),
    check_decimal_comma },
  { "bad-command-value", AS_ERROR, N_ ("A tempo, time signature, speed or delay cannot be used"),
    check_bad_value },
  { NULL },
};
