/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-slices.h"

#include <glib/gi18n.h>

#include "audio/tactus-schedule-compare.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"

#define NEARBY_SECONDS 1e-6

GArray *
tactus_owned_notes_new (void)
{
  GArray *notes = tactus_placed_notes_new ();

  /* A placed note begins with its note. */
  g_array_set_clear_func (notes, (GDestroyNotify) tactus_note_clear);

  return notes;
}

void
tactus_owned_notes_add (GArray *notes, const TactusPlacedNote *placed)
{
  TactusPlacedNote copy = *placed;

  copy.note = tactus_note_copy (&placed->note);
  g_array_append_val (notes, copy);
}

gboolean
tactus_cue_find_note (const TactusCue *cue, const TactusTimeMap *map, TactusPlacedNote *found)
{
  const TactusMode *mode = tactus_song_get_mode (map->song, map->chart_index);
  TactusNoteIter iter;
  guint first, end;

  tactus_time_map_find_range (map, cue->time - NEARBY_SECONDS, cue->time + NEARBY_SECONDS, &first,
                              &end);
  tactus_note_iter_init_range (&iter, map, TACTUS_PATH_NORMAL, first, end);

  while (tactus_note_iter_next (&iter, found))
    if (found->note.sound == cue->sound
        && (found->note.lane == cue->lane
            || (cue->lane == TACTUS_LANE_BACKGROUND && mode != NULL
                && !tactus_mode_has_lane (mode, found->note.lane)))
        && tactus_cue_begins_at (cue, tactus_time_map_get_time (map, found->start)))
      return TRUE;

  return FALSE;
}

static GVariant *
dup_voicing (const TactusNote *note)
{
  static const char *const members[] = { "x_pan", "x_vel" };
  GVariant *entries[G_N_ELEMENTS (members)];
  gsize n_entries = 0;
  double value;

  for (guint i = 0; note->extra != NULL && i < G_N_ELEMENTS (members); i++)
    if (g_variant_lookup (note->extra, members[i], "d", &value))
      entries[n_entries++] = g_variant_new ("{sv}", members[i], g_variant_new_double (value));

  return n_entries > 0 ? g_variant_ref_sink (g_variant_new_array (NULL, entries, n_entries)) : NULL;
}

TactusPlacedNote
tactus_cue_make_cut (const TactusCue *cue, const TactusTimeMap *map, TactusPosition position)
{
  TactusNote cut = { .kind = TACTUS_NOTE_KEY, .sound = cue->sound, .continues = TRUE };
  TactusPlacedNote source;

  if (tactus_cue_find_note (cue, map, &source))
    cut.extra = dup_voicing (&source.note);

  return tactus_placed_note_new (&cut, position, position);
}

static const TactusCue *
find_cue (TactusEditor *self, guint sound, double time, GError **error)
{
  const TactusChart *chart = tactus_editor_get_state (self)->map->chart;
  const TactusCue *cue = tactus_editor_find_playing (self, sound, time);

  if (sound >= chart->sounds->len)
    tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The chart has no sounds yet"));
  else if (cue == NULL)
    tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("“%s” is not playing there"),
                 tactus_chart_get_sound_name (chart, sound));

  return cue;
}

gboolean
tactus_editor_find_slice (TactusEditor *self,
                          guint sound,
                          double time,
                          TactusPlacedNote *found,
                          GError **error)
{
  const TactusCue *cue = find_cue (self, sound, time, error);

  return cue != NULL
         && (tactus_cue_find_note (cue, tactus_editor_get_state (self)->map, found)
             || tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("No note starts that slice")));
}

/* Either may be NULL. What is added is selected. */
static gboolean
replace_one (TactusEditor *self,
             const char *title,
             const TactusPlacedNote *old,
             const TactusPlacedNote *new,
             GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (tactus_editor_get_state (self)->map);
  g_autoptr (GArray) olds = g_array_append_vals (tactus_placed_notes_new (), old, old != NULL);
  g_autoptr (GArray) added = g_array_append_vals (tactus_placed_notes_new (), new, new != NULL);
  g_autoptr (GArray) removed = tactus_selection_new (olds);
  g_autoptr (GArray) selection = tactus_selection_new (added);

  return tactus_draft_replace_notes (draft, TACTUS_PATH_NORMAL, removed, added, error)
         && tactus_editor_apply_unheard (self, title, draft, selection, error);
}

gboolean
tactus_editor_cut (TactusEditor *self, guint sound, TactusPosition position, GError **error)
{
  const TactusTimeMap *map = tactus_editor_get_state (self)->map;
  double time = tactus_time_map_get_time (map, position);
  const TactusCue *cue = find_cue (self, sound, time, error);
  g_autoptr (GArray) cuts = tactus_owned_notes_new ();
  TactusPlacedNote cut;

  if (cue == NULL)
    return FALSE;
  if (tactus_cue_begins_at (cue, time))
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("A slice begins there already"));

  cut = tactus_cue_make_cut (cue, map, position);
  g_array_append_val (cuts, cut);

  return replace_one (self, _ ("Cut Slice"), NULL, &cut, error);
}

/* Returns why it cannot be healed, or NULL if it can. */
static const char *
check_healing (TactusEditor *self, const TactusPlacedNote *placed)
{
  double time = tactus_time_map_get_time (tactus_editor_get_state (self)->map, placed->start);

  if (placed->note.lane != TACTUS_LANE_BACKGROUND)
    return _ ("A lane plays that slice; send it to the background first");
  if (!placed->note.continues)
    return _ ("The sound starts there, so it is no cut");
  if (!tactus_schedule_is_seamless (tactus_editor_get_channel (self, placed->note.sound),
                                    placed->note.sound, time))
    return _ ("The sound starts there, or changes its velocity or pan");

  return NULL;
}

gboolean
tactus_editor_heal (TactusEditor *self, const GArray *notes, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (tactus_editor_get_state (self)->map);
  g_autoptr (GArray) cuts = tactus_placed_notes_new ();
  g_autoptr (GArray) nothing = tactus_selection_new (NULL);
  g_autoptr (GArray) removed = NULL;
  const char *reason = _ ("There is no cut there");

  for (guint i = 0; i < notes->len; i++)
    if ((reason = check_healing (self, &g_array_index (notes, TactusPlacedNote, i))) == NULL)
      g_array_append_val (cuts, g_array_index (notes, TactusPlacedNote, i));

  if (cuts->len == 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, "%s", reason);

  removed = tactus_selection_new (cuts);

  return tactus_draft_replace_notes (draft, TACTUS_PATH_NORMAL, removed, NULL, error)
         && tactus_editor_apply_unheard (self, _ ("Heal Cuts"), draft, nothing, error);
}

static gboolean
is_way_clear (TactusEditor *self, const TactusPlacedNote *cut, TactusPosition to)
{
  g_autoptr (GArray) passed = tactus_editor_list_between (self, cut->start, to);

  for (guint i = 0; i < passed->len; i++)
    {
      const TactusPlacedNote *other = &g_array_index (passed, TactusPlacedNote, i);

      if (other->note.sound == cut->note.sound
          && tactus_position_compare (other->start, cut->start) != 0)
        return FALSE;
    }

  return TRUE;
}

gboolean
tactus_editor_move_cut (TactusEditor *self,
                        const TactusPlacedNote *cut,
                        TactusPosition to,
                        GError **error)
{
  TactusPlacedNote moved = tactus_placed_note_new (
      &cut->note, to,
      tactus_position_compare (cut->end, to) > 0 && cut->ending != TACTUS_ENDING_NONE ? cut->end
                                                                                      : to);

  if (tactus_position_compare (cut->start, to) == 0)
    return TRUE;
  if (!cut->note.continues)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The sound starts there, so it is no cut"));
  if (!is_way_clear (self, cut, to))
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("A cut cannot pass the next one"));

  return replace_one (self, _ ("Move Cut"), cut, &moved, error);
}

gboolean
tactus_editor_key_slice (TactusEditor *self, const TactusPlacedNote *note, int lane, GError **error)
{
  TactusPlacedNote keyed = *note;

  if (lane == note->note.lane)
    return TRUE;

  keyed.note.lane = (gint16) lane;
  if (lane == TACTUS_LANE_BACKGROUND)
    tactus_placed_note_set_end (&keyed, keyed.start);

  return replace_one (
      self, lane == TACTUS_LANE_BACKGROUND ? _ ("Send Slice to the Background") : _ ("Key Slice"),
      note, &keyed, error);
}
