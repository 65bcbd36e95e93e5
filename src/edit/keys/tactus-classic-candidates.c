/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-classic.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"
#include "model/tactus-song-file.h"

#define ATTACK_SECONDS 0.05

typedef struct
{
  const TactusCue *cue;
  double score;
} Candidate;

/* Finding out takes a look at every note, so the answer is kept. */
static gboolean
is_classic (TactusEditor *self, const TactusSong *song)
{
  GObject *object = G_OBJECT (self);

  if (g_object_get_data (object, "classic-song") != song)
    {
      g_object_set_data_full (object, "classic-song", tactus_song_ref (song),
                              (GDestroyNotify) tactus_song_unref);
      g_object_set_data (object, "classic", GINT_TO_POINTER (tactus_song_is_classic (song)));
    }

  return GPOINTER_TO_INT (g_object_get_data (object, "classic"));
}

gboolean
tactus_editor_is_classic (TactusEditor *self)
{
  const TactusSong *song = tactus_editor_get_state (self)->song;
  const GArray *steps = tactus_editor_get_history (self)->steps;
  g_autoptr (GVariant) stated = NULL;

  if (song->family != TACTUS_FAMILY_KEYS)
    return FALSE;

  stated = tactus_song_file_lookup (song, "classic", G_VARIANT_TYPE_BOOLEAN);

  if (stated != NULL)
    return g_variant_get_boolean (stated);

  return is_classic (self,
                     steps->len == 0 ? song : g_array_index (steps, TactusStep, 0).before.song);
}

static gboolean
is_keyed_at (const TactusCue *cue, double time)
{
  return cue->lane != TACTUS_LANE_BACKGROUND && tactus_cue_begins_at (cue, time);
}

/* Each point outweighs all that follow it. */
static double
rate (TactusEditor *editor, const TactusCue *cue, double time)
{
  float level = cue->gain * tactus_editor_measure_cue (editor, cue, time, time + ATTACK_SECONDS);

  return 16 * !is_keyed_at (cue, time) + 8 * (level >= TACTUS_SILENCE)
         + 4 * tactus_cue_begins_at (cue, time) + 2 * (cue->lane == TACTUS_LANE_BACKGROUND)
         + (double) level;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *left = a;
  const Candidate *right = b;

  if (left->score != right->score)
    return left->score < right->score ? 1 : -1;

  return (left->cue->time > right->cue->time) - (left->cue->time < right->cue->time);
}

GPtrArray *
tactus_classic_list_candidates (TactusEditor *editor, double time)
{
  GPtrArray *cues = tactus_editor_list_playing (editor, time);
  g_autoptr (GArray) rated = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < cues->len; i++)
    g_array_append_vals (rated, &(Candidate){ cues->pdata[i], rate (editor, cues->pdata[i], time) },
                         1);

  g_array_sort (rated, compare_candidates);

  for (guint i = 0; i < cues->len; i++)
    cues->pdata[i] = (gpointer) g_array_index (rated, Candidate, i).cue;

  return cues;
}

const TactusCue *
tactus_classic_choose (TactusEditor *editor, double time, guint preferred)
{
  const TactusCue *cue = tactus_editor_find_playing (editor, preferred, time);
  g_autoptr (GPtrArray) cues = NULL;

  if (cue != NULL && !is_keyed_at (cue, time))
    return cue;

  cues = tactus_classic_list_candidates (editor, time);

  return cues->len > 0 ? cues->pdata[0] : NULL;
}

/* By number, since the ranks change as sounds are taken. Those that other notes play are left out.
 */
static gboolean
find_next_sound (TactusEditor *editor, double time, guint current, guint *next)
{
  g_autoptr (GPtrArray) cues = tactus_editor_list_playing (editor, time);
  guint least = G_MAXUINT;

  for (guint i = 0; i < cues->len; i++)
    {
      const TactusCue *cue = cues->pdata[i];

      /* Earlier sounds wrap around to the greatest distances. */
      if (!is_keyed_at (cue, time) && cue->sound - current - 1 < least)
        least = cue->sound - current - 1;
    }

  *next = current + 1 + least;

  return least != G_MAXUINT;
}

gboolean
tactus_classic_cycle (TactusEditor *editor, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (GArray) notes = tactus_editor_list_selected (editor);
  g_autoptr (TactusDraft) draft = tactus_draft_new (state->map);
  TactusPlacedNote *keyed = notes->len == 1 ? &g_array_index (notes, TactusPlacedNote, 0) : NULL;
  double time = tactus_time_map_get_time (state->map, state->cursor);
  const TactusCue *chosen = tactus_classic_choose (editor, time, state->sound);
  guint next;

  if (keyed != NULL
      && (keyed->note.lane == TACTUS_LANE_BACKGROUND
          || tactus_position_compare (keyed->start, state->cursor) != 0))
    keyed = NULL;

  if (chosen == NULL)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("No sound is playing at the cursor"));
  if (!find_next_sound (editor, time, keyed != NULL ? keyed->note.sound : chosen->sound, &next))
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("No other sound is playing at the cursor"));

  if (keyed != NULL)
    {
      keyed->note.sound = next;
      if (!tactus_classic_replace_notes (editor, _ ("Take Over Another Sound"), draft,
                                         state->selection, notes, error))
        return FALSE;
    }

  tactus_editor_set_sound (editor, next);

  return TRUE;
}
