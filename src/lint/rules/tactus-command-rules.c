/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <string.h>

#include "lint/tactus-command-lines.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"
#include "lint/tactus-spelling.h"

#define TEXT_EVENTS                                                                                \
  (TACTUS_EVENT_BIT (TACTUS_EVENT_LYRIC) | TACTUS_EVENT_BIT (TACTUS_EVENT_NEXT_SONG)               \
   | TACTUS_EVENT_BIT (TACTUS_EVENT_OTHER))
#define MAX_NAME 24

static char *
dup_name (const TactusTjaLine *line)
{
  return g_ascii_strup (line->name, line->name_end - line->name);
}

static gboolean
is_known (const TactusEvent *event, const TactusTjaLine *line)
{
  if (event->kind != TACTUS_EVENT_OTHER)
    return TRUE;

  for (const TactusTjaCommand *command = tactus_tja_commands; command->name != NULL; command++)
    if (tactus_tja_line_is (line, command->name))
      return TRUE;

  return FALSE;
}

/* The letters of the first @n_words words, as a command's name. Returns where they end. */
static const char *
read_name (const TactusTjaLine *line, guint n_words, char name[MAX_NAME])
{
  const char *text = line->name + 1;
  gsize length = 0;

  name[length++] = '#';
  for (guint i = 0; i < n_words; i++)
    {
      const char *word = text + strspn (text, " _-");

      for (; g_ascii_isalpha (*word) && length + 1 < MAX_NAME; text = ++word)
        name[length++] = g_ascii_toupper (*word);
    }
  name[length] = '\0';

  return text;
}

static gboolean
correct_name (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  guint measure = place->key.position.measure;
  TactusEvent *event = tactus_fix_edit_event (draft, fix, error);
  g_auto (TactusEvent) corrected = { 0 };

  if (event == NULL)
    return FALSE;

  tactus_event_set_line (event, fix->text);
  if (!tactus_event_is_branching (event))
    return TRUE;

  corrected = tactus_event_copy (event);
  g_array_remove_index (tactus_draft_edit_events (draft, measure), place->index);
  tactus_draft_insert_seam (draft, measure, place->index, &corrected);

  return TRUE;
}

static void
offer_name (TactusFinding *finding, const TactusEvent *event, const char *name, const char *rest)
{
  g_autofree char *title = g_strdup_printf (_ ("Change to %s"), name);
  g_autofree char *text = g_strdup_printf (
      "%.*s%s%s", (int) (tactus_event_split (event).name - event->text), event->text, name, rest);
  g_auto (TactusEvent) corrected = tactus_tja_event_parse (text, -1);

  if (event->at.num == 0 || !tactus_event_is_branching (&corrected))
    tactus_finding_add_fix (finding, title, FALSE, correct_name, text);
}

/* Doubling the wrong letter, as in "#SCCROL", is one slip. */
static guint
count_slips (const char *written, const char *known)
{
  guint n_slips = tactus_spelling_count_slips (written, known);

  while (*written != '\0' && *written == *known)
    {
      char letter[] = { *written, '\0' };

      written += strspn (written, letter);
      known += strspn (known, letter);
    }

  return *written == *known ? MIN (n_slips, 1) : n_slips;
}

/* Reports the commands that are exactly @n_slips from the first @n_words words. */
static gboolean
report_near (TactusCheck *check,
             guint measure,
             const TactusEvent *event,
             guint n_words,
             guint n_slips)
{
  TactusTjaLine line = tactus_event_split (event);
  TactusFinding *finding = NULL;
  char name[MAX_NAME];
  const char *rest = read_name (&line, n_words, name);

  for (const TactusTjaCommand *command = tactus_tja_commands; command->name != NULL; command++)
    {
      if (strlen (command->name) <= 2 || g_str_equal (command->name, "#START")
          || g_str_equal (command->name, "#END") || count_slips (name, command->name) != n_slips)
        continue;

      if (finding == NULL)
        finding =
            tactus_check_report (check, tactus_check_at_event (check, measure, event),
                                 _ ("Simulators skip “%.*s”, which looks like a slip for %s."),
                                 (int) (rest - line.name), line.name, command->name);
      if (n_slips > 1)
        finding->severity = TACTUS_SEVERITY_WARNING;

      offer_name (finding, event, command->name, rest);
    }

  return finding != NULL;
}

static void
check_name (TactusCheck *check, guint measure, const TactusEvent *event)
{
  TactusTjaLine line = tactus_event_split (event);

  if (event->kind == TACTUS_EVENT_BARLINE && g_ascii_isalpha (*line.value))
    report_near (check, measure, event, 2, 0);
  if (is_known (event, &line) && !tactus_event_has_longer_name (event, &line))
    return;

  for (guint n_slips = 0; n_slips <= 2; n_slips++)
    if (report_near (check, measure, event, 1, n_slips)
        || (n_slips == 0 && report_near (check, measure, event, 2, 0)))
      return;
}

static void
check_misspelt_command (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_COMMAND_EVENTS, check_name);
}

static char *
with_space (const char *text, const TactusTjaLine *line)
{
  return g_strdup_printf ("%.*s %s", (int) (line->name_end - text), text, line->value);
}

static gboolean
insert_space (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_fix_mend_line (draft, fix, with_space, error);
}

static void
check_space (TactusCheck *check, guint measure, const TactusEvent *event)
{
  TactusTjaLine line = tactus_event_split (event);
  g_autofree char *name = NULL;
  TactusFinding *finding;

  if (line.value != line.name_end || line.value == line.value_end || *line.value == ','
      || !is_known (event, &line) || tactus_event_has_longer_name (event, &line))
    return;

  name = dup_name (&line);
  finding = tactus_check_report (check, tactus_check_at_event (check, measure, event),
                                 _ ("With no space after %s, taiko-web skips the command."), name);
  tactus_check_soften (check, finding, TACTUS_TARGET_TAIKO_WEB);
  tactus_finding_add_fix (finding, _ ("Insert the Space"), TRUE, insert_space, NULL);
}

static void
check_missing_space (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_COMMAND_EVENTS, check_space);
}

static char *
with_capitals (const char *text, const TactusTjaLine *line)
{
  g_autofree char *name = dup_name (line);

  return g_strdup_printf ("%.*s%s%s", (int) (line->name - text), text, name, line->name_end);
}

static gboolean
write_capitals (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_fix_mend_line (draft, fix, with_capitals, error);
}

static void
check_case (TactusCheck *check, guint measure, const TactusEvent *event)
{
  TactusTjaLine line = tactus_event_split (event);
  const char *letter = line.name + 1;
  TactusFinding *finding;

  while (letter < line.name_end && g_ascii_isupper (*letter))
    letter++;
  if (letter == line.name_end || !is_known (event, &line))
    return;

  finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event),
      _ ("“%.*s” is not in capitals, so any simulator but taiko-web may skip it."),
      (int) (line.name_end - line.name), line.name);
  tactus_finding_add_fix (finding, _ ("Write in Capitals"), TRUE, write_capitals, NULL);
}

static void
check_lower_case (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_COMMAND_EVENTS, check_case);
}

static char *
without_last_commas (const char *text, const TactusTjaLine *line)
{
  const char *end = line->value_end;

  while (end > line->name_end && strchr (", \t", end[-1]) != NULL)
    end--;

  /* A slash must not become a part of the comment. */
  return g_strdup_printf ("%.*s%s%s", (int) (end - text), text,
                          end[-1] == '/' && *line->value_end == '/' ? " " : "", line->value_end);
}

static gboolean
remove_commas (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_fix_mend_line (draft, fix, without_last_commas, error);
}

static void
check_last_comma (TactusCheck *check, guint measure, const TactusEvent *event)
{
  gboolean is_branch = event->kind == TACTUS_EVENT_BRANCH_START;
  TactusFinding *finding;
  TactusTjaLine line;

  if (strchr (event->text, ',') == NULL)
    return;

  line = tactus_event_split (event);
  if (line.value_end[-1] != ',')
    return;

  finding = tactus_check_report (
      check, tactus_check_at_event (check, measure, event), "%s",
      is_branch ? _ ("The comma after the thresholds makes TJAPlayer3 drop this #BRANCHSTART.")
                : _ ("A comma on a command’s line ends no measure, and simulators may skip the "
                     "command for it."));
  tactus_check_soften (check, finding, is_branch ? TACTUS_TARGET_TJAPLAYER3 : 0);

  /* After a command without a value, it may be the measure's own comma. */
  tactus_finding_add_fix (finding, _ ("Remove the Comma"), *line.value != ',', remove_commas, NULL);
}

static void
check_spare_comma (TactusCheck *check)
{
  tactus_check_each_event (check, TACTUS_COMMAND_EVENTS & ~TEXT_EVENTS, check_last_comma);
}

const TactusRule tactus_command_rules[] = {
  { "misspelt-command", AS_ERROR, N_ ("A command’s name is misspelt"), check_misspelt_command },
  { "no-space-after-command", AS_ERROR, N_ ("A command runs into its value"), check_missing_space },
  { "lower-case-command", AS_WARNING, N_ ("A command is not in capitals"), check_lower_case },
  { "spare-comma", AS_ERROR, N_ ("A command ends in a comma"), check_spare_comma },
  { NULL },
};
