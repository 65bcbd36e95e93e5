/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-branch-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-draft.h"
#include "edit/taiko/tactus-bar.h"
#include "edit/taiko/tactus-measure-copy.h"
#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-error.h"
#include "model/tactus-note-iter.h"
#include "model/tactus-number.h"

#define USUAL_CONDITION "p,70,80"

static void
insert_seam (TactusDraft *draft, guint before, const TactusEvent *events, guint n_events)
{
  g_autoptr (TactusMeasure) seam = n_events > 0 ? tactus_seam_new (events, n_events) : NULL;

  if (seam != NULL)
    tactus_draft_insert_measure (draft, before, seam);
}

static void
insert_command (TactusDraft *draft, guint before, TactusEventKind kind, const char *value)
{
  const TactusChart *chart = tactus_draft_get_map (draft)->chart;
  TactusEvent event = tactus_tja_event_new (kind, value);

  /* The line break that the command needs stays when the command goes. */
  if (before > 0 && g_strcmp0 (tactus_chart_get_measure (chart, before - 1)->tail, "") == 0)
    tactus_draft_set_tail (draft, before - 1, NULL);

  insert_seam (draft, before, &event, 1);
}

static void
collect_comments (GArray *events, const char *text)
{
  while (text != NULL && (text = strstr (text, "//")) != NULL)
    {
      const char *end = tactus_text_next_line (text);
      TactusEvent comment = tactus_tja_event_parse (text, end - text);

      g_array_append_val (events, comment);
      text = end;
    }
}

/* Leaves only the measure's comments. */
static void
remove_measure (TactusDraft *draft, guint index)
{
  const TactusMeasure *measure =
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, index);
  g_autoptr (GArray) comments = g_array_new (FALSE, FALSE, sizeof (TactusEvent));

  for (guint i = 0; i < measure->n_events; i++)
    collect_comments (comments, measure->events[i].text);
  collect_comments (comments, measure->tail);

  insert_seam (draft, index, (TactusEvent *) comments->data, comments->len);
  tactus_draft_remove_measure (draft, index);
}

/* What stands above a seam's branch command is the end of the path before. This moves that, or only
 * its comments, to a seam of its own, so that measures can go in between. */
static void
split_seam (TactusDraft *draft, guint index, gboolean keeps_commands)
{
  const TactusMeasure *seam = tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, index);
  g_autoptr (GArray) above = g_array_new (FALSE, FALSE, sizeof (TactusEvent));

  if (seam->n_events < 2)
    return;

  for (guint i = 0; i + 1 < seam->n_events; i++)
    if (keeps_commands)
      g_array_append_vals (above, (TactusEvent[]){ tactus_event_copy (&seam->events[i]) }, 1);
    else
      collect_comments (above, seam->events[i].text);

  insert_seam (draft, index, (TactusEvent *) above->data, above->len);
  g_array_remove_range (tactus_draft_edit_events (draft, index), 0, seam->n_events - 1);
}

static gboolean
has_event (const TactusMeasure *measure, TactusEventKind kind, gboolean only_at_start)
{
  for (guint i = 0; i < measure->n_events; i++)
    if (measure->events[i].kind == kind && (!only_at_start || measure->events[i].at.num == 0))
      return TRUE;

  return FALSE;
}

static gboolean
check_untangled (const TactusBranch *self, GError **error)
{
  return !self->is_tangled
         || tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("This branch has a path twice, or a branch command within a measure"));
}

static gboolean
path_has_event (const TactusTimeMap *map, TactusPathRange range, TactusEventKind kind)
{
  for (guint m = range.first; m <= range.end; m++)
    if (has_event (tactus_chart_get_measure (map->chart, m), kind, FALSE))
      return TRUE;

  return FALSE;
}

/* TJAPlayer3 lets one path's time signature and Go-Go run on into the next, so a copy of a path
 * that changes them says how it starts. */
static void
restate (TactusDraft *draft, guint before, TactusPathRange source)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  const TactusMeasure *first = tactus_chart_get_measure (map->chart, source.first);
  const TactusState *state =
      tactus_time_map_get_state (map, TACTUS_POSITION (source.first - 1, 0, 1));
  g_autofree char *signature =
      tactus_signature_to_string ((TactusSignature){ state->numerator, state->denominator });
  TactusEventKind other_gogo = state->gogo ? TACTUS_EVENT_GOGO_END : TACTUS_EVENT_GOGO_START;
  gboolean ends_in_gogo = state->gogo;

  for (guint m = source.first; m < source.end; m++)
    ends_in_gogo = tactus_time_map_get_state (map, TACTUS_POSITION (m, 1, 1))->gogo;

  if (path_has_event (map, source, TACTUS_EVENT_MEASURE)
      && !has_event (first, TACTUS_EVENT_MEASURE, TRUE))
    insert_command (draft, before, TACTUS_EVENT_MEASURE, signature);
  if (ends_in_gogo != state->gogo && !has_event (first, other_gogo, TRUE))
    insert_command (draft, before, state->gogo ? TACTUS_EVENT_GOGO_START : TACTUS_EVENT_GOGO_END,
                    NULL);
}

/* Returns the seam before which the path's new measures go. */
static guint
make_room_for_path (TactusDraft *draft, const TactusBranch *branch, TactusPath path)
{
  TactusPathRange range = branch->paths[path];
  guint place = branch->end;

  if (range.first != 0)
    {
      for (guint m = range.first; m < range.end; m++)
        remove_measure (draft, m);

      split_seam (draft, range.end, FALSE);
      return range.end;
    }

  for (guint later = path + 1; later < TACTUS_N_PATHS; later++)
    if (branch->paths[later].first != 0)
      place = MIN (place, branch->paths[later].first - 1);

  split_seam (draft, place, TRUE);
  insert_command (draft, place, TACTUS_EVENT_PATH_NORMAL + path, NULL);

  return place;
}

TactusSong *
tactus_branch_copy_path (const TactusBranch *self,
                         const TactusTimeMap *map,
                         TactusPath from,
                         TactusPath to,
                         GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  TactusPathRange source = self->paths[from];
  guint place;

  if (!check_untangled (self, error))
    return NULL;
  if (source.first == 0 || from == to)
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED,
                   source.first == 0 ? _ ("This branch has no %s path to copy")
                                     : _ ("%s is the current path. Choose the one to copy first."),
                   _ (tactus_path_names[from]));
      return NULL;
    }

  place = make_room_for_path (draft, self, to);
  if (to != TACTUS_PATH_NORMAL)
    restate (draft, place, source);

  for (guint m = source.first; m <= source.end && m < map->n_measures; m++)
    {
      g_autoptr (TactusMeasure) copy =
          tactus_measure_copy_bare (tactus_chart_get_measure (map->chart, m), NULL);

      if (copy != NULL)
        tactus_draft_insert_measure (draft, place, copy);
    }

  return tactus_draft_finish (draft, error);
}

static TactusSong *
complete_branch (const TactusSong *song, guint chart, guint start, TactusPath from, GError **error)
{
  g_autoptr (TactusSong) completed = tactus_song_ref (song);

  for (guint to = 0; to < TACTUS_N_PATHS && completed != NULL; to++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (completed, chart);
      TactusBranch branch;

      if (tactus_branch_find (map, from, start, &branch) && branch.paths[to].first == 0)
        {
          tactus_song_unref (completed);
          completed = tactus_branch_copy_path (&branch, map, from, to, error);
        }
    }

  return g_steal_pointer (&completed);
}

TactusSong *
tactus_branch_add_missing_paths (const TactusBranch *self,
                                 const TactusTimeMap *map,
                                 TactusPath from,
                                 GError **error)
{
  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    if (self->paths[path].first == 0)
      return complete_branch (map->song, map->chart_index, self->start, from, error);

  tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("This branch has all three paths"));
  return NULL;
}

/* Simulators disagree about a long note that crosses a branch's edge. */
static void
widen_around_long_notes (const TactusTimeMap *map, guint *first, guint *last)
{
  guint span;

  do
    {
      span = *last - *first;

      for (guint path = 0; path < TACTUS_N_PATHS; path++)
        {
          TactusPlacedNote placed;
          TactusNoteIter iter;

          tactus_note_iter_init_range (&iter, map, path, *first, *last + 1);
          while (tactus_note_iter_next (&iter, &placed))
            {
              *first = MIN (*first, placed.start.measure);
              *last = MAX (*last, placed.end.measure);
            }
        }
    }
  while (*last - *first != span);
}

static gboolean
check_range (const TactusTimeMap *map, guint first, guint last, GError **error)
{
  g_autoptr (GArray) branches = tactus_branches_list (map);

  for (guint i = 0; i < branches->len; i++)
    if (g_array_index (branches, TactusBranch, i).start <= last
        && g_array_index (branches, TactusBranch, i).end > first)
      return tactus_fail (error, TACTUS_ERROR_REFUSED,
                          _ ("These measures, or a long note in them, reach into another branch"));

  for (guint m = first; m <= MIN (last, map->n_measures); m++)
    for (guint i = 0; i < tactus_chart_get_measure (map->chart, m)->n_events; i++)
      {
        const TactusEvent *event = &tactus_chart_get_measure (map->chart, m)->events[i];

        if (event->kind == TACTUS_EVENT_NEXT_SONG || tactus_event_is_branching (event))
          return tactus_fail (error, TACTUS_ERROR_REFUSED,
                              _ ("A new branch cannot hold #NEXTSONG or a branch command"));
      }

  return TRUE;
}

static TactusSong *
enclose (const TactusSong *song, guint chart, guint first, guint last, GError **error)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (TactusSong) enclosed = NULL;

  insert_command (draft, first, TACTUS_EVENT_BRANCH_START, USUAL_CONDITION);
  insert_command (draft, first, TACTUS_EVENT_PATH_NORMAL, NULL);
  insert_command (draft, last + 1, TACTUS_EVENT_BRANCH_END, NULL);
  enclosed = tactus_draft_finish (draft, error);

  return enclosed != NULL ? complete_branch (enclosed, chart, first, TACTUS_PATH_NORMAL, error)
                          : NULL;
}

TactusSong *
tactus_branch_make (const TactusTimeMap *map, guint first, guint last, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (TactusSong) grown = NULL;

  widen_around_long_notes (map, &first, &last);
  if (!check_range (map, first, last, error))
    return NULL;

  if (last >= map->n_measures)
    tactus_draft_set_form (draft, last, TACTUS_MEASURE_PLAIN);
  if ((grown = tactus_draft_finish (draft, error)) == NULL)
    return NULL;

  return enclose (grown, map->chart_index, tactus_draft_follow_measure (draft, first),
                  tactus_draft_follow_measure (draft, last), error);
}

TactusSong *
tactus_branch_set_condition (const TactusBranch *self,
                             const TactusTimeMap *map,
                             const char *condition,
                             GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_auto (GStrv) parts = g_strsplit (condition, ",", -1);
  g_autofree char *old = tactus_tja_event_dup_value (self->event);
  g_autofree char *clean = NULL;
  double threshold;

  for (guint i = 0; parts[i] != NULL; i++)
    g_strstrip (parts[i]);

  if (g_strv_length (parts) != 3 || !g_regex_match_simple ("^[a-z]+$", parts[0], 0, 0)
      || !tactus_number_parse_whole (parts[1], &threshold)
      || !tactus_number_parse_whole (parts[2], &threshold))
    {
      tactus_fail (
          error, TACTUS_ERROR_INVALID,
          _ ("A condition is p, r or s and the thresholds for Expert and Master, as in %s"),
          USUAL_CONDITION);
      return NULL;
    }

  clean = g_strjoinv (",", parts);
  if (!g_str_equal (clean, old))
    tactus_draft_set_event_value (draft, self->start, self->event, clean);

  return tactus_draft_finish (draft, error);
}

/* Its comment stays. */
static void
remove_branch_command (TactusDraft *draft, guint index, gboolean keeps_commands)
{
  const TactusMeasure *seam = tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, index);

  if (keeps_commands && seam->n_events > 1)
    tactus_draft_remove_event (draft, index, seam->n_events - 1);
  else
    remove_measure (draft, index);
}

TactusSong *
tactus_branch_dissolve (const TactusBranch *self,
                        const TactusTimeMap *map,
                        TactusPath kept,
                        GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);

  if (!check_untangled (self, error))
    return NULL;

  remove_branch_command (draft, self->start, TRUE);

  /* The branch before may have been closed by nothing but this one. */
  if (tactus_time_map_get_timing (map, self->start).paths != TACTUS_ALL_PATHS)
    insert_command (draft, self->start + 1, TACTUS_EVENT_BRANCH_END, NULL);

  for (guint m = self->start + 1; m <= self->end && m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);
      const TactusEvent *last =
          measure->n_events > 0 ? &measure->events[measure->n_events - 1] : NULL;
      gboolean is_kept = tactus_time_map_passes (map, kept, m);

      if (last != NULL && last->kind == TACTUS_EVENT_BRANCH_START)
        split_seam (draft, m, is_kept);
      else if (last != NULL && tactus_event_is_branching (last))
        remove_branch_command (draft, m, is_kept);
      else if (!is_kept)
        remove_measure (draft, m);
    }

  return tactus_draft_finish (draft, error);
}
