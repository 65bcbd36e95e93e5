/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-rebar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-event-edit.h"
#include "edit/tactus-grid.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"

#define ZERO TACTUS_FRACTION (0, 1)
#define WHOLE TACTUS_FRACTION (1, 1)
#define MOST_BARS 100000

/* The measures from @first to before @end give way to @bars. */
typedef struct
{
  TactusDraft *draft;
  const TactusTimeMap *map;
  guint first;
  guint end;
  GArray *bars;
  TactusFraction length; /* of the bars */
  TactusSignature in_force;
} Cut;

static void
cut_clear (Cut *cut)
{
  g_array_unref (cut->bars);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cut, cut_clear)

static TactusSignature
signature_of (const TactusState *state)
{
  return (TactusSignature){ state->numerator, state->denominator };
}

static TactusSignature
signature_before (const TactusTimeMap *map, guint measure)
{
  return measure > 0
             ? signature_of (tactus_time_map_get_state (map, TACTUS_POSITION (measure - 1, 1, 1)))
             : (TactusSignature){ 4, 4 };
}

static TactusSignature
signature_for_length (TactusFraction length)
{
  double scale = length.den <= 2 ? 4.0 / length.den : 1;

  return (TactusSignature){ length.num * scale, length.den * scale };
}

static TactusFraction
length_of (TactusSignature signature)
{
  return tactus_fraction_from_double (signature.numerator / signature.denominator);
}

static gboolean
same_signature (TactusSignature a, TactusSignature b)
{
  return a.numerator == b.numerator && a.denominator == b.denominator;
}

/* The last #MEASURE at @at, or -1. */
static int
find_signature (const TactusTimeMap *map, guint index, TactusFraction at)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);

  for (int i = (int) measure->n_events; i-- > 0;)
    if (measure->events[i].kind == TACTUS_EVENT_MEASURE
        && tactus_fraction_compare (measure->events[i].at, at) == 0)
      return i;

  return -1;
}

static gboolean
is_seam (const TactusTimeMap *map, guint measure)
{
  return tactus_chart_get_measure (map->chart, measure)->form == TACTUS_MEASURE_SEAM;
}

static Cut
cut_new (TactusDraft *draft, guint first, guint end)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  Cut cut = { draft,
              map,
              first,
              end,
              g_array_new (FALSE, FALSE, sizeof (TactusBar)),
              ZERO,
              signature_before (map, first) };

  g_array_set_clear_func (cut.bars, (GDestroyNotify) tactus_bar_clear);

  return cut;
}

static void
add_bar (Cut *cut, TactusSignature signature, gboolean states_signature)
{
  TactusBar bar = {
    .signature = signature,
    .start = cut->length,
    .length = length_of (signature),
    .states_signature = states_signature || !same_signature (signature, cut->in_force),
    .notes = g_array_new (FALSE, FALSE, sizeof (TactusNote)),
    .events = g_array_new (FALSE, FALSE, sizeof (TactusEvent)),
  };

  g_array_append_val (cut->bars, bar);
  cut->length = tactus_fraction_add (cut->length, bar.length);
  cut->in_force = signature;
}

static TactusFraction
get_old_length (const Cut *cut, guint measure)
{
  return is_seam (cut->map, measure) ? ZERO : tactus_grid_get_measure_length (cut->map, measure);
}

static gboolean
is_movable (const TactusEvent *event)
{
  return !tactus_event_is_branching (event)
         && (event->kind != TACTUS_EVENT_MEASURE || event->at.num % event->at.den == 0);
}

static gboolean
check_measures (const Cut *cut, GError **error)
{
  for (guint m = cut->first; m < cut->end; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (cut->map->chart, m);
      const TactusState *state = tactus_time_map_get_state (cut->map, TACTUS_POSITION (m, 0, 1));
      guint number = tactus_time_map_get_timing (cut->map, m).number;

      if (length_of (signature_of (state)).num <= 0)
        return tactus_fail (error, TACTUS_ERROR_REFUSED,
                            _ ("Measure %u cannot be barred anew, as its length is not above 0"),
                            number);

      for (guint i = 0; i < measure->n_events; i++)
        if (!is_movable (&measure->events[i]))
          return tactus_fail (error, TACTUS_ERROR_REFUSED,
                              _ ("Measure %u has a #MEASURE or a branch command among its notes"),
                              number);
    }

  return TRUE;
}

static gboolean
replace_measures (Cut *cut, GError **error)
{
  TactusBar *bar = (TactusBar *) cut->bars->data;
  TactusFraction start = ZERO;
  gboolean fits = TRUE;

  for (guint m = cut->first; m < cut->end; m++)
    {
      bar = tactus_bars_deal (cut->bars, tactus_chart_get_measure (cut->map->chart, m), bar, start,
                              get_old_length (cut, m));
      start = tactus_fraction_add (start, get_old_length (cut, m));
      tactus_draft_remove_measure (cut->draft, m);
    }

  for (guint i = 0; i < cut->bars->len; i++)
    {
      g_autoptr (TactusMeasure) measure =
          tactus_bar_freeze (&g_array_index (cut->bars, TactusBar, i));

      fits &= tactus_measure_count_cells (measure, measure->division, TACTUS_TJA_MAX_CELLS) > 0;
      tactus_draft_insert_measure (cut->draft, cut->first, measure);
    }

  return fits
         || tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("A measure would need more than %d symbols"),
                         TACTUS_TJA_MAX_CELLS);
}

/* What follows the cut keeps the signature that it had. */
static void
restore_signature (const Cut *cut)
{
  TactusSignature old = signature_before (cut->map, cut->end);

  if (!same_signature (old, cut->in_force) && find_signature (cut->map, cut->end, ZERO) < 0)
    {
      g_auto (TactusEvent) event = tactus_signature_to_event (old);

      tactus_draft_open_with_events (cut->draft, cut->end, &event, 1);
    }
}

gboolean
tactus_draft_split_measure (TactusDraft *draft, TactusPosition position, GError **error)
{
  g_auto (Cut) cut = cut_new (draft, position.measure, position.measure + 1);
  TactusFraction length = get_old_length (&cut, position.measure);
  TactusFraction head = tactus_fraction_multiply (length, position.at);

  if (position.at.num % position.at.den == 0)
    return TRUE;
  if (position.measure >= cut.map->n_measures)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The chart ends before this measure"));
  if (!check_measures (&cut, error))
    return FALSE;

  add_bar (&cut, signature_for_length (head), FALSE);
  add_bar (&cut, signature_for_length (tactus_fraction_subtract (length, head)), FALSE);
  restore_signature (&cut);

  return replace_measures (&cut, error);
}

gboolean
tactus_draft_merge_measures (TactusDraft *draft, guint first, GError **error)
{
  g_auto (Cut) cut = cut_new (draft, first, first + 2);
  int next = find_signature (cut.map, cut.end, ZERO);

  if (cut.end > cut.map->n_measures || is_seam (cut.map, first + 1))
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED,
        _ ("There is no measure to merge with before the end of the chart or branch"));
  if (!check_measures (&cut, error))
    return FALSE;

  add_bar (&cut,
           signature_for_length (tactus_fraction_add (get_old_length (&cut, first),
                                                      get_old_length (&cut, first + 1))),
           FALSE);
  restore_signature (&cut);

  /* So that merging takes back all that splitting wrote. */
  if (next >= 0)
    {
      const TactusEvent *event = &tactus_chart_get_measure (cut.map->chart, cut.end)->events[next];

      if (same_signature (cut.in_force, (TactusSignature){ event->value, event->value2 }))
        tactus_draft_delete_event (draft, cut.end, next);
    }

  return replace_measures (&cut, error);
}

static gboolean
begins_run (const TactusTimeMap *map, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);

  for (guint i = 0; i < measure->n_events; i++)
    if (measure->events[i].kind == TACTUS_EVENT_NEXT_SONG
        || (measure->events[i].kind == TACTUS_EVENT_MEASURE
            && measure->events[i].at.num < measure->events[i].at.den))
      return TRUE;

  return index >= map->n_measures || is_seam (map, index)
         || (index > 0 && find_signature (map, index - 1, WHOLE) >= 0);
}

static guint
find_run_end (const TactusTimeMap *map, guint measure)
{
  while (!begins_run (map, ++measure))
    continue;

  return measure;
}

static TactusFraction
get_room (const Cut *cut)
{
  TactusFraction length = ZERO;

  for (guint m = cut->first; m < cut->end; m++)
    length = tactus_fraction_add (length, get_old_length (cut, m));

  return tactus_fraction_subtract (length, cut->length);
}

/* Whether no more than the commands before #END follow. */
static gboolean
ends_chart (const Cut *cut)
{
  const TactusMeasure *next = tactus_chart_get_measure (cut->map->chart, cut->end);

  return tactus_time_map_get_timing (cut->map, cut->first).paths == TACTUS_ALL_PATHS
         && (cut->end == cut->map->n_measures
             || (cut->end + 1 == cut->map->n_measures && next->form == TACTUS_MEASURE_SEAM
                 && next->n_events > 0
                 && !tactus_event_is_branching (&next->events[next->n_events - 1])));
}

/* Fills the rest of the cut with bars of @signature, and makes it. */
static gboolean
fill (Cut *cut, TactusSignature signature, gboolean states_signature, GError **error)
{
  TactusFraction room = get_room (cut);
  TactusFraction length = length_of (signature);

  if (length.num <= 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("Only a time signature above 0 can bar the notes anew"));
  if (tactus_fraction_to_double (room) > MOST_BARS * tactus_fraction_to_double (length))
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("That would make more than %d measures"),
                        MOST_BARS);

  for (; tactus_fraction_compare (room, length) >= 0; states_signature = FALSE)
    {
      add_bar (cut, signature, states_signature);
      room = tactus_fraction_subtract (room, length);
    }

  if (room.num > 0 && ends_chart (cut))
    {
      add_bar (cut, signature, states_signature);
      cut->end = cut->map->n_measures;
    }
  else if (room.num > 0 && states_signature)
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED,
        _ ("A measure of that length does not fit before the next time signature or branch edge"));
  else if (room.num > 0)
    add_bar (cut, signature_for_length (room), FALSE);

  if (!ends_chart (cut))
    restore_signature (cut);

  return replace_measures (cut, error);
}

gboolean
tactus_draft_set_signature (TactusDraft *draft,
                            guint measure,
                            const TactusSignature *signature,
                            GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_auto (Cut) cut = cut_new (draft, measure, find_run_end (map, measure));
  TactusSignature wanted = signature != NULL ? *signature : cut.in_force;
  const TactusState *state = tactus_time_map_get_state (map, TACTUS_POSITION (measure, 0, 1));
  int own = find_signature (map, measure, ZERO);

  if (measure < map->n_measures
      && wanted.numerator * state->denominator != wanted.denominator * state->numerator)
    return check_measures (&cut, error) && fill (&cut, wanted, signature != NULL, error);

  /* No bar line moves. */
  if (signature != NULL)
    {
      g_auto (TactusEvent) event = tactus_signature_to_event (wanted);

      tactus_draft_put_event (draft, TACTUS_POSITION (measure, 0, 1), &event);
    }
  else if (own >= 0)
    tactus_draft_delete_event (draft, measure, own);

  return TRUE;
}

gboolean
tactus_draft_move_signature (TactusDraft *draft,
                             TactusPath path,
                             guint measure,
                             TactusPosition target,
                             GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  guint first = MIN (measure, target.measure + (2 * (gint64) target.at.num > target.at.den));
  g_auto (Cut) cut = cut_new (draft, first, find_run_end (map, measure));
  TactusSignature lead = cut.in_force;
  double distance = tactus_fraction_to_double (
      tactus_grid_get_distance (map, path, TACTUS_POSITION (measure, 0, 1), target));
  double n_leading = first == measure && length_of (lead).num > 0
                         ? round (distance * lead.denominator / lead.numerator)
                         : 0;

  if (first == measure && n_leading <= 0)
    return TRUE;

  for (guint i = 0; i < MIN (n_leading, MOST_BARS); i++)
    add_bar (&cut, lead, FALSE);

  if (get_room (&cut).num <= 0
      || (first < measure && (is_seam (map, first) || find_run_end (map, first) < measure)))
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED,
        _ ("A time signature cannot pass another, a branch edge or the chart’s end"));

  return check_measures (&cut, error)
         && fill (&cut,
                  signature_of (tactus_time_map_get_state (map, TACTUS_POSITION (measure, 0, 1))),
                  TRUE, error);
}
