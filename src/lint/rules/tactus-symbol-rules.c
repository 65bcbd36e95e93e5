/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <string.h>

#include "formats/tactus-text.h"
#include "lint/tactus-measure-checks.h"
#include "lint/tactus-measure-fixes.h"

static gboolean
is_unknown (const TactusNote *note)
{
  return !g_ascii_isdigit (note->kind) && strchr (TACTUS_TAIKO_KINDS, note->kind) == NULL;
}

static guint
count_unknown (const TactusMeasure *measure, const TactusNote **first)
{
  guint count = 0;

  for (guint i = measure->n_notes; i-- > 0;)
    if (measure->notes[i].kind > '9' && is_unknown (&measure->notes[i]))
      {
        *first = &measure->notes[i];
        count++;
      }

  return count;
}

/* Returns the cells that they were in. */
static GArray *
take_unknown (TactusDraft *draft, guint measure)
{
  guint n_cells = tactus_measure_count_symbols (
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, measure));
  GArray *notes = tactus_draft_edit_notes (draft, measure);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));
  guint n_kept = 0;

  for (guint i = 0; i < notes->len; i++)
    {
      TactusNote note = g_array_index (notes, TactusNote, i);
      guint cell = (guint) ((gint64) note.at.num * n_cells / note.at.den);

      if (is_unknown (&note))
        g_array_append_val (cells, cell);
      else
        g_array_index (notes, TactusNote, n_kept++) = note;
    }

  g_array_set_size (notes, n_kept);

  return cells;
}

static gboolean
make_rests (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  g_array_unref (take_unknown (draft, fix->finding->place.key.position.measure));

  return TRUE;
}

static gboolean
delete_cells (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  guint measure = fix->finding->place.key.position.measure;
  g_autoptr (GArray) cells = take_unknown (draft, measure);

  tactus_draft_recount_cells (draft, measure, cells, 0);

  return TRUE;
}

static void
check_unknown_symbol (TactusCheck *check)
{
  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);
      const TactusNote *note = NULL;
      guint count = count_unknown (measure, &note);
      TactusFinding *finding;

      if (count == 0)
        continue;

      finding =
          tactus_check_report (check, tactus_check_at_note (check, m, note),
                               _ ("“%c” is no note: TaikoJiro drops it, which moves the measure’s "
                                  "other notes, while taiko-web counts it as a rest."),
                               note->lower_case ? g_ascii_tolower ((char) note->kind) : note->kind);
      tactus_finding_add_fix (finding, _ ("Replace with a Rest"), FALSE, make_rests, NULL);
      if (count < tactus_measure_count_symbols (measure))
        tactus_finding_add_fix (finding, _ ("Delete the Symbol"), FALSE, delete_cells, NULL);
    }
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\r\n")] == '\0';
}

static void
keep_unless_blank (GArray *events, const char *text)
{
  if (!is_blank (text))
    g_array_append_vals (events, &(TactusEvent){ .text = g_ref_string_new (text) }, 1);
}

static guint
find_first_after_symbols (const TactusEvent *events, guint n_events)
{
  while (n_events > 0 && events[n_events - 1].at.num == events[n_events - 1].at.den)
    n_events--;

  return n_events;
}

/* What stood between the last symbol and the comma opens the next measure instead. */
static gboolean
move_comma_up (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  guint measure = fix->finding->place.key.position.measure;
  const char *old_tail =
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, measure)->tail;
  GArray *events = tactus_draft_edit_events (draft, measure);
  guint first = find_first_after_symbols ((TactusEvent *) events->data, events->len);
  g_autoptr (GArray) moved = g_array_new (FALSE, FALSE, sizeof (TactusEvent));
  g_autofree char *tail = NULL;

  g_array_set_clear_func (moved, (GDestroyNotify) tactus_event_clear);
  for (guint i = first; i < events->len; i++)
    {
      const TactusEvent *event = &g_array_index (events, TactusEvent, i);
      const char *text = event->text;

      if (event->kind != TACTUS_EVENT_LAYOUT)
        {
          TactusEvent copy = tactus_event_copy (event);

          copy.shares_line = FALSE;
          g_array_append_val (moved, copy);
          continue;
        }

      if (i == first && strpbrk (text, "\r\n") != NULL)
        {
          text = tactus_text_next_line (text);
          tail = g_strndup (event->text, text - event->text);
        }
      keep_unless_blank (moved, text);
    }

  keep_unless_blank (moved, old_tail != NULL ? old_tail : "");
  g_array_set_size (events, first);
  tactus_draft_set_tail (draft, measure, tail);
  tactus_draft_open_with_events (draft, measure + 1, (TactusEvent *) moved->data, moved->len);

  return TRUE;
}

static gboolean
has_lone_comma (const TactusMeasure *measure)
{
  gboolean is_lone = FALSE;

  for (guint i = find_first_after_symbols (measure->events, measure->n_events);
       i < measure->n_events; i++)
    {
      const TactusEvent *event = &measure->events[i];

      if (tactus_event_is_branching (event))
        return FALSE;

      is_lone |= event->kind != TACTUS_EVENT_LAYOUT || strpbrk (event->text, "\r\n") != NULL;
    }

  return is_lone && measure->form == TACTUS_MEASURE_PLAIN;
}

static gboolean
depends_on_division (const TactusMeasure *measure)
{
  return (measure->n_notes > 0 && measure->notes[measure->n_notes - 1].at.num > 0)
         || tactus_measure_has_late_event (measure, TACTUS_EVENT_BIT (TACTUS_EVENT_BPM)
                                                        | TACTUS_EVENT_BIT (TACTUS_EVENT_MEASURE));
}

static void
check_lone_comma (TactusCheck *check)
{
  /* Adding a missing #END rewrites the last line, so that comes first. */
  for (guint m = 0; m + (check->chart->closing == NULL) < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);
      TactusFinding *finding;
      gint32 n_cells;

      if (!has_lone_comma (measure) || !depends_on_division (measure))
        continue;

      n_cells = (gint32) tactus_measure_count_symbols (measure);
      finding = tactus_check_report (
          check, tactus_check_at_position (check, TACTUS_POSITION (m, n_cells - 1, n_cells)),
          _ ("This measure’s comma is on a later line, where TJAPlayer3 adds a rest that changes "
             "its timing."));

      tactus_finding_add_fix (finding, _ ("Move the Comma Up"), TRUE, move_comma_up, NULL);
    }
}

static gboolean
break_line (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_draft_set_tail (draft, fix->finding->place.key.position.measure - 1, NULL);

  return TRUE;
}

static void
check_text_after_comma (TactusCheck *check)
{
  for (guint m = 1; m < check->map->n_measures + (check->chart->closing != NULL); m++)
    {
      const TactusMeasure *before = tactus_chart_get_measure (check->chart, m - 1);
      const TactusNote *unknown;
      TactusFinding *finding;

      if (before->form != TACTUS_MEASURE_PLAIN || before->tail == NULL || *before->tail != '\0')
        continue;

      finding =
          tactus_check_report (check, tactus_check_at_position (check, TACTUS_POSITION (m, 0, 1)),
                               _ ("TJAPlayer3 drops all that follows a comma on the same line."));

      /* Words after a comma may be meant as a remark. */
      tactus_finding_add_fix (finding, _ ("Break the Line"),
                              count_unknown (tactus_chart_get_measure (check->chart, m), &unknown)
                                  == 0,
                              break_line, NULL);
    }
}

/* The long note that is open on one path. */
typedef struct
{
  const TactusNote *head;
  gboolean awaits_end; /* TJAPlayer3 runs on past a hit, to the next end symbol */
} OpenNote;

typedef void (*SymbolCheck) (TactusCheck *check,
                             guint measure,
                             const TactusNote *note,
                             const OpenNote *open,
                             guint paths);

static void
follow_symbol (OpenNote *open, const TactusNote *note)
{
  if (note->kind == TACTUS_NOTE_END)
    *open = (OpenNote){ NULL };
  else if (tactus_note_has (note, TACTUS_TRAIT_SINGLE))
    open->head = NULL;
  else if (open->head == NULL && tactus_note_has (note, TACTUS_TRAIT_LONG))
    *open = (OpenNote){ note, TRUE };
}

/* Calls @func for each head and end symbol, with what is open before it on each path. */
static void
check_long_symbols (TactusCheck *check, SymbolCheck func)
{
  OpenNote open[TACTUS_N_PATHS] = { { NULL } };

  for (guint m = 0; m < check->map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, m);
      guint paths = check->map->has_branches ? tactus_time_map_get_timing (check->map, m).paths : 1;

      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        {
          if (note->kind == TACTUS_NOTE_END || tactus_note_has (note, TACTUS_TRAIT_LONG))
            func (check, m, note, open, paths);

          for (guint path = 0; paths >> path != 0; path++)
            if (paths & (1U << path))
              follow_symbol (&open[path], note);
        }
    }
}

static void
check_end_symbol (TactusCheck *check,
                  guint measure,
                  const TactusNote *note,
                  const OpenNote *open,
                  guint paths)
{
  TactusFinding *finding;

  if (note->kind != TACTUS_NOTE_END)
    return;

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    if ((paths & (1U << path)) && open[path].awaits_end)
      return;

  finding = tactus_check_report (check, tactus_check_at_note (check, measure, note),
                                 _ ("This 8 has no roll or balloon to end, so simulators play a "
                                    "rest; its head may be missing."));
  tactus_finding_add_fix (finding, _ ("Replace with a Rest"), TRUE, tactus_fix_remove_note, NULL);
}

static void
check_stray_end (TactusCheck *check)
{
  check_long_symbols (check, check_end_symbol);
}

/* "5558" is an old way to write "5008". */
static gboolean
is_filler (const TactusMeasure *measure, const TactusNote *note)
{
  TactusFraction cell = tactus_fraction_new (1, MAX (measure->division, 1));

  if (note > measure->notes)
    return note[-1].kind == note->kind
           && tactus_fraction_compare (tactus_fraction_add (note[-1].at, cell), note->at) == 0;

  return note->at.num == 0 && measure->n_notes > 1 && note[1].kind == note->kind
         && tactus_fraction_compare (cell, note[1].at) == 0;
}

static void
check_head (TactusCheck *check,
            guint measure,
            const TactusNote *note,
            const OpenNote *open,
            guint paths)
{
  TactusFinding *finding;

  if (note->kind == TACTUS_NOTE_END)
    return;

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    if ((paths & (1U << path))
        && (open[path].head == NULL
            || (note->kind == TACTUS_NOTE_KUSUDAMA && open[path].head->kind == note->kind)))
      return;

  if (is_filler (tactus_chart_get_measure (check->chart, measure), note))
    return;

  finding = tactus_check_report (check, tactus_check_at_note (check, measure, note),
                                 _ ("This %c is inside a roll or balloon, so simulators ignore it; "
                                    "an 8 may be missing before it."),
                                 note->kind);
  tactus_finding_add_fix (finding, _ ("Replace with a Rest"), TRUE, tactus_fix_remove_note, NULL);
  tactus_check_offer_end (check, finding, _ ("End the Earlier Note"), finding->place.key.position);
}

static void
check_inner_head (TactusCheck *check)
{
  check_long_symbols (check, check_head);
}

const TactusRule tactus_symbol_rules[] = {
  { "unknown-symbol", AS_WARNING, N_ ("A letter among the notes is no note"),
    check_unknown_symbol },
  { "lone-comma", AS_ERROR, N_ ("A comma is not on the line of its measure’s last symbol"),
    check_lone_comma, TACTUS_TARGET_TJAPLAYER3 },
  { "text-after-comma", AS_ERROR, N_ ("Notes or a command follow a comma on its line"),
    check_text_after_comma, TACTUS_TARGET_TJAPLAYER3 },
  { "stray-roll-end", AS_INFO, N_ ("An 8 has nothing to end"), check_stray_end },
  { "head-in-long-note", AS_INFO, N_ ("A roll or balloon begins inside another"),
    check_inner_head },
  { NULL },
};
