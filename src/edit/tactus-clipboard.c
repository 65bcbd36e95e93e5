/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-clipboard.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-classic.h"
#include "edit/tactus-clip-text.h"
#include "edit/tactus-editor-notes.h"
#include "edit/tactus-field-edit.h"
#include "edit/tactus-grid.h"
#include "edit/tactus-warp.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-error.h"

#define SAME_SPEED TACTUS_FRACTION (1, 1)

/* Notes, and the commands from @from to before @to. */
typedef struct
{
  GArray *notes;
  TactusPosition from;
  TactusPosition to;
} Passage;

static void
passage_clear (Passage *passage)
{
  g_array_unref (passage->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Passage, passage_clear)

static Passage
get_passage (TactusEditor *self)
{
  Passage passage;
  gboolean has_range = tactus_editor_get_range (self, &passage.from, &passage.to);

  passage.notes = tactus_editor_get_state (self)->selection->len > 0
                      ? tactus_editor_list_selected (self)
                      : tactus_editor_list_in_range (self);

  if (passage.notes->len > 0)
    {
      TactusPosition first = g_array_index (passage.notes, TactusPlacedNote, 0).start;

      /* A range that the selection lies outside of is left over from earlier. */
      if (!has_range || tactus_position_compare (first, passage.from) < 0
          || tactus_position_compare (first, passage.to) >= 0)
        passage.from = passage.to = first;
    }

  return passage;
}

/* What shapes the chart itself stays behind: time signatures, branches and a Dan's songs. */
static gboolean
travels (const Passage *passage, const TactusEvent *event, guint measure, TactusFamily family)
{
  TactusPosition position = { measure, event->at };

  if (tactus_position_compare (position, passage->from) < 0
      || tactus_position_compare (position, passage->to) >= 0)
    return FALSE;
  if (family == TACTUS_FAMILY_KEYS)
    return event->kind == TACTUS_EVENT_BPM || event->kind == TACTUS_EVENT_STOP
           || event->kind == TACTUS_EVENT_SCROLL;

  return event->kind >= TACTUS_EVENT_OTHER && event->kind < TACTUS_EVENT_NEXT_SONG
         && event->kind != TACTUS_EVENT_MEASURE;
}

/* Unlike a played measure, this may be a seam. */
static const TactusMeasure *
get_measure_on_path (const TactusTimeMap *map, TactusPath path, guint index)
{
  return tactus_time_map_passes (map, path, index) ? tactus_chart_get_measure (map->chart, index)
                                                   : &tactus_empty_measure;
}

static TactusEvent
copy_event (const TactusWarp *warp, const TactusEvent *event)
{
  g_autofree char *command = event->text != NULL ? tactus_tja_event_dup_command (event) : NULL;
  TactusEvent copy;

  if (command != NULL)
    return tactus_tja_event_parse (command, -1);

  copy = tactus_event_copy (event);
  copy.order = 0;
  if (copy.kind == TACTUS_EVENT_STOP)
    copy.value = copy.value * warp->target->chart->resolution / warp->source->chart->resolution;

  return copy;
}

/* It takes the place of a command of its kind that stands there. Delays add up. */
static void
put_event (TactusDraft *draft, TactusPosition position, const TactusEvent *event)
{
  const GArray *events = tactus_draft_edit_events (draft, position.measure);

  for (guint i = 0; i < events->len; i++)
    {
      const TactusEvent *old = &g_array_index (events, TactusEvent, i);

      if (old->kind == event->kind && tactus_fraction_compare (old->at, position.at) == 0
          && old->kind != TACTUS_EVENT_OTHER && old->kind != TACTUS_EVENT_DELAY)
        {
          tactus_draft_remove_event (draft, position.measure, i);
          break;
        }
    }

  tactus_draft_add_event (draft, position, event);
}

static gboolean
carry_events (TactusDraft *draft, TactusWarp warp, const Passage *passage, GError **error)
{
  for (guint m = passage->from.measure; m <= passage->to.measure; m++)
    {
      const TactusMeasure *measure = get_measure_on_path (warp.source, warp.path, m);

      for (guint i = 0; i < measure->n_events; i++)
        if (travels (passage, &measure->events[i], m, warp.source->song->family))
          {
            g_auto (TactusEvent) event = copy_event (&warp, &measure->events[i]);
            TactusPosition position = { m, measure->events[i].at };

            if (!tactus_warp_position (&warp, &position, error))
              return FALSE;

            put_event (draft, position, &event);
          }
    }

  return TRUE;
}

static gboolean
carry (TactusDraft *draft,
       TactusWarp warp,
       const Passage *passage,
       const GArray *replaced,
       GError **error)
{
  return carry_events (draft, warp, passage, error)
         && tactus_warp_notes (&warp, passage->notes, error)
         && tactus_draft_replace_notes (draft, warp.path, replaced, passage->notes, error);
}

gboolean
tactus_editor_can_copy (TactusEditor *self)
{
  const TactusEditorState *state = tactus_editor_get_state (self);

  return state->selection->len > 0 || tactus_position_compare (state->anchor, state->cursor) != 0;
}

/* Only a whole range has rests. Notes picked out of one are laid over what they are pasted on. */
static TactusFraction
get_solid_length (TactusEditor *self, const Passage *passage)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (GArray) all = tactus_editor_list_up_to (self, passage->from, passage->to);

  for (guint i = 0; state->selection->len > 0 && i < all->len; i++)
    if (!tactus_selection_contains (state->selection, &g_array_index (all, TactusPlacedNote, i)))
      return TACTUS_FRACTION (0, 1);

  return tactus_grid_get_distance (state->map, state->path, passage->from, passage->to);
}

static TactusSong *
copy_to_clip (TactusEditor *self, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_auto (Passage) passage = get_passage (self);
  TactusPosition last = tactus_grid_step (state->map, state->path, state->snap, passage.to, -1);
  g_autoptr (TactusSong) empty =
      tactus_clip_new (state->map, state->path, passage.from.measure,
                       tactus_placed_notes_find_end (passage.notes, last).measure);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (empty, 0);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (TactusSong) clip = NULL;
  TactusWarp warp = { state->map, map, state->path, passage.from, TACTUS_POSITION (0, 0, 1),
                      SAME_SPEED };

  if (!carry (draft, warp, &passage, NULL, error)
      || (clip = tactus_draft_finish (draft, error)) == NULL)
    return NULL;

  tactus_clip_set_length (clip, get_solid_length (self, &passage));

  return g_steal_pointer (&clip);
}

char *
tactus_editor_copy (TactusEditor *self, GError **error)
{
  g_autoptr (TactusSong) clip = copy_to_clip (self, error);

  return clip != NULL ? tactus_clip_to_text (clip, error) : NULL;
}

gboolean
tactus_editor_cut_out (TactusEditor *self, const char *title, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_auto (Passage) passage = get_passage (self);
  g_autoptr (TactusDraft) draft = tactus_draft_new (state->map);
  g_autoptr (GArray) doomed = tactus_selection_new (passage.notes);
  g_autoptr (GArray) nothing = tactus_selection_new (NULL);

  if (tactus_editor_is_classic (self))
    return tactus_classic_replace_notes (self, title, draft, doomed, NULL, error);

  for (guint m = passage.from.measure; m <= passage.to.measure; m++)
    {
      const TactusMeasure *measure = get_measure_on_path (state->map, state->path, m);

      for (guint i = measure->n_events; i-- > 0;)
        if (travels (&passage, &measure->events[i], m, state->song->family))
          tactus_draft_remove_event (draft, m, i);
    }

  return tactus_draft_replace_notes (draft, state->path, doomed, NULL, error)
         && tactus_editor_apply_draft (self, title, draft, nothing, error);
}

/* Channels may share a name, so the one with the same number comes first. */
static guint
find_or_add_sound (TactusDraft *draft, const char *name, guint likely)
{
  TactusSong *song = tactus_draft_get_song (draft);
  guint index = tactus_draft_get_map (draft)->chart_index;
  const TactusChart *chart = tactus_song_get_chart (song, index);

  if (likely < chart->sounds->len
      && g_str_equal (tactus_chart_get_sound_name (chart, likely), name))
    return likely;

  for (guint i = 0; i < chart->sounds->len; i++)
    if (g_str_equal (tactus_chart_get_sound_name (chart, i), name))
      return i;

  return tactus_song_add_sound (song, index, name);
}

/* Taiko notes in a keys chart give their rhythm to the cursor's lane and the current sound. */
static void
adopt (TactusEditor *self, TactusDraft *draft, const TactusChart *clip, TactusPlacedNote *placed)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  TactusNote *note = &placed->note;

  if (note->kind == TACTUS_NOTE_KEY)
    note->sound =
        find_or_add_sound (draft, tactus_chart_get_sound_name (clip, note->sound), note->sound);
  else if (state->song->family == TACTUS_FAMILY_KEYS)
    {
      *placed =
          tactus_editor_make_note (self, TACTUS_NOTE_KEY, state->lane, placed->start, placed->end);
      if (state->map->chart->sounds->len == 0)
        note->sound = find_or_add_sound (draft, "", 0);
    }
  else if (tactus_note_has (note, TACTUS_TRAIT_COUNTED))
    note->count = tactus_note_get_count (note);
}

/* A rhythm from the other family replaces nothing. */
static GArray *
select_covered (TactusEditor *self, const TactusTimeMap *clip, TactusPosition start)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (GArray) notes = NULL;
  TactusPosition end = start;

  if (clip->song->family == state->song->family)
    tactus_grid_shift (state->map, state->path, &end, tactus_clip_get_length (clip, state->path));
  notes = tactus_editor_list_up_to (self, start, end);

  return tactus_selection_new (notes);
}

/* Classic mode takes only the notes' places: a clip's tempi and sounds would change the song. */
static gboolean
paste_pattern (TactusEditor *self,
               const char *title,
               TactusWarp warp,
               GArray *notes,
               const GArray *covered,
               GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (warp.target);

  return tactus_warp_notes (&warp, notes, error)
         && tactus_classic_replace_notes (self, title, draft, covered, notes, error);
}

static gboolean
paste_clip (TactusEditor *self,
            const char *title,
            const TactusSong *clip,
            TactusPosition position,
            GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (clip, 0);
  g_autoptr (TactusDraft) draft = tactus_draft_new (state->map);
  g_autoptr (GArray) covered = select_covered (self, map, position);
  g_autoptr (GArray) selection = NULL;
  guint n_with_commands = clip->family == state->song->family ? map->n_measures : 0;
  g_auto (Passage) passage = { tactus_placed_notes_new (), TACTUS_POSITION (0, 0, 1),
                               TACTUS_POSITION (n_with_commands, 0, 1) };
  TactusWarp warp = { map, state->map, state->path, passage.from, position, SAME_SPEED };
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, state->path);
  while (tactus_note_iter_next (&iter, &placed))
    {
      adopt (self, draft, map->chart, &placed);
      g_array_append_val (passage.notes, placed);
    }

  if (tactus_editor_is_classic (self))
    return paste_pattern (self, title, warp, passage.notes, covered, error);

  if (!carry (draft, warp, &passage, covered, error)
      || !tactus_placed_notes_check (passage.notes, state->map, error))
    return FALSE;

  selection = tactus_selection_new (passage.notes);

  return tactus_editor_apply_draft (self, title, draft, selection, error);
}

gboolean
tactus_editor_paste (TactusEditor *self,
                     const char *title,
                     const char *text,
                     TactusPosition position,
                     GError **error)
{
  g_autoptr (TactusSong) clip = tactus_clip_parse (text, error);

  if (clip == NULL)
    return FALSE;
  if (clip->family == TACTUS_FAMILY_KEYS
      && tactus_editor_get_state (self)->song->family == TACTUS_FAMILY_TAIKO)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("EZ2 notes cannot go in a taiko chart"));

  return paste_clip (self, title, clip, position, error);
}

gboolean
tactus_editor_duplicate (TactusEditor *self, const char *title, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_auto (Passage) passage = get_passage (self);
  g_autoptr (TactusSong) clip = copy_to_clip (self, error);
  gboolean is_range = tactus_position_compare (passage.from, passage.to) != 0;
  TactusFraction length = tactus_grid_get_distance (
      state->map, state->path, passage.from,
      is_range ? passage.to : tactus_placed_notes_find_end (passage.notes, passage.from));
  TactusPosition start = passage.from;
  TactusPosition end;

  if (!is_range)
    length = tactus_fraction_new (4 * (gint64) length.num / length.den + 1, 4);

  tactus_grid_shift (state->map, state->path, &start, length);
  if (clip == NULL || !paste_clip (self, title, clip, start, error))
    return FALSE;

  /* The copy becomes the range, so that duplicating again goes on in step. */
  end = start = tactus_grid_settle (state->map, state->path, start);
  tactus_grid_shift (state->map, state->path, &end, length);
  tactus_editor_set_range (self, start, end);

  return TRUE;
}
