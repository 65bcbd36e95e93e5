/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-chop.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-slices.h"
#include "edit/tactus-grid.h"
#include "model/tactus-error.h"

#define PATH TACTUS_PATH_NORMAL
#define SAME_TIME 1e-7
#define ONSET_TOLERANCE 0.002
#define MOST_CUTS 100000

typedef struct
{
  TactusEditor *editor;
  const TactusTimeMap *map;
  guint snap;
  const double *onsets;
  guint n_onsets;
  gboolean rounds_down;

  /* The slice being chopped, and the part of it in which cuts may lie. */
  const TactusCue *cue;
  double from;
  double to;
  GArray *positions;
} Chop;

typedef void (*ChopFunc) (Chop *chop);

static double
get_time (const Chop *chop, TactusPosition position)
{
  return tactus_time_map_get_time (chop->map, position);
}

static TactusPosition
step (const Chop *chop, TactusPosition position, int direction)
{
  return tactus_grid_step (chop->map, PATH, chop->snap, position, direction);
}

static void
offer (Chop *chop, TactusPosition position)
{
  double time = get_time (chop, position);
  guint n = chop->positions->len;

  if (time > chop->cue->time + SAME_TIME && time > chop->from - SAME_TIME
      && time < chop->to - SAME_TIME
      && (n == 0
          || tactus_position_compare (g_array_index (chop->positions, TactusPosition, n - 1),
                                      position)
                 < 0))
    g_array_append_val (chop->positions, position);
}

static void
find_grid_lines (Chop *chop)
{
  TactusPosition line = step (chop, tactus_grid_snap (chop->map, PATH, chop->snap, chop->from), -1);
  gboolean was_silent = TRUE;

  for (guint i = 0; i <= MOST_CUTS * 10 && get_time (chop, line) < chop->to; i++)
    {
      TactusPosition next = step (chop, line, 1);
      gboolean is_silent = tactus_editor_measure_cue (chop->editor, chop->cue,
                                                      get_time (chop, line), get_time (chop, next))
                           < TACTUS_SILENCE;

      if (!is_silent || !was_silent)
        offer (chop, line);

      was_silent = is_silent;
      line = next;
    }
}

static void
find_onsets (Chop *chop)
{
  for (guint i = 0; i < chop->n_onsets && chop->cue->origin + chop->onsets[i] < chop->to; i++)
    {
      double time = chop->cue->origin + chop->onsets[i];
      TactusPosition line;

      if (time < chop->from - ONSET_TOLERANCE)
        continue;

      line = tactus_grid_snap (chop->map, PATH, chop->snap, time);
      offer (chop, chop->rounds_down && get_time (chop, line) > time + ONSET_TOLERANCE
                       ? step (chop, line, -1)
                       : line);
    }
}

static void
add_cuts (const Chop *chop, GArray *cuts)
{
  TactusPlacedNote cut = tactus_cue_make_cut (chop->cue, chop->map, TACTUS_POSITION (0, 0, 1));

  for (guint i = 0; i < chop->positions->len; i++)
    {
      cut.start = cut.end = g_array_index (chop->positions, TactusPosition, i);
      tactus_owned_notes_add (cuts, &cut);
    }

  tactus_note_clear (&cut.note);
}

/* Returns whether the sound plays in the range at all. */
static gboolean
list_cuts (Chop *chop, guint sound, ChopFunc find, GArray *cuts)
{
  const TactusSchedule *schedule = tactus_editor_get_channel (chop->editor, sound);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (TactusPosition));
  TactusPosition first, last;
  gboolean has_range = tactus_editor_get_range (chop->editor, &first, &last);
  double from = has_range ? get_time (chop, first) : -INFINITY;
  double to = has_range ? get_time (chop, last) : INFINITY;
  gboolean plays = FALSE;

  while (cuts->len <= MOST_CUTS
         && (chop->cue = tactus_schedule_next (schedule, chop->cue, from, to)) != NULL)
    {
      double end =
          chop->cue->sound == sound ? tactus_editor_get_cue_end (chop->editor, chop->cue) : from;

      if (end <= from)
        continue;

      /* The range's end gets a cut too, so that its last slice is no longer than the others. */
      chop->from = MAX (from, chop->cue->time);
      chop->to = MIN (to + 2 * SAME_TIME,
                      end < INFINITY || has_range ? end : tactus_time_map_get_end (chop->map));
      chop->positions = g_array_set_size (positions, 0);
      find (chop);
      add_cuts (chop, cuts);
      plays = TRUE;
    }

  return plays;
}

static gboolean
run_chop (Chop chop, const char *title, guint sound, ChopFunc find, GError **error)
{
  g_autoptr (GArray) cuts = tactus_owned_notes_new ();
  g_autoptr (TactusDraft) draft = tactus_draft_new (chop.map);

  if (sound >= chop.map->chart->sounds->len)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The chart has no sounds yet"));
  if (tactus_editor_is_loading (chop.editor, sound))
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The sound is still loading"));
  if (!list_cuts (&chop, sound, find, cuts))
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("“%s” is not playing there"),
                        tactus_chart_get_sound_name (chop.map->chart, sound));
  if (cuts->len == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("There is nothing left to cut"));
  if (cuts->len > MOST_CUTS)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("That would make more than %d cuts"),
                        MOST_CUTS);

  return tactus_draft_replace_notes (draft, PATH, NULL, cuts, error)
         && tactus_editor_apply_unheard (chop.editor, title, draft, NULL, error);
}

gboolean
tactus_editor_chop_to_grid (TactusEditor *self, guint sound, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);

  return run_chop ((Chop){ self, state->map, state->snap }, _ ("Chop to the Grid"), sound,
                   find_grid_lines, error);
}

gboolean
tactus_editor_chop_at_onsets (TactusEditor *self,
                              guint sound,
                              const double *onsets,
                              guint n_onsets,
                              gboolean snaps,
                              GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (GArray) usual = tactus_grid_list_snaps (state->map);
  guint snap = snaps ? state->snap : g_array_index (usual, guint, usual->len - 1);

  return run_chop ((Chop){ self, state->map, snap, onsets, n_onsets, !snaps }, _ ("Chop at Onsets"),
                   sound, find_onsets, error);
}
