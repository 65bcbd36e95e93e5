/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-classic.h"

#include <glib/gi18n.h>

#include "audio/tactus-schedule-compare.h"
#include "edit/keys/tactus-note-members.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"

#define PLACED(notes, i) (&g_array_index (notes, TactusPlacedNote, i))

/* The notes of one sound at one pulse, which share a slice, as the edit leaves them. */
typedef struct
{
  TactusNoteKey key;  /* without a lane */
  TactusNote note;    /* how the background would play the slice; it owns its extra */
  GArray *background; /* the TactusPlacedNote that stand there */
  guint n_keyed;
  guint n_restarts; /* among the keyed */
  guint n_given_back;
  guint n_taken; /* by the notes of this edit */
  gboolean is_new;

} Slice;

typedef struct
{
  TactusEditor *editor;
  const TactusTimeMap *map;
  GTree *slices;
  GArray *removed;       /* TactusPlacedNote */
  GArray *added;         /* likewise, but owned */
  GHashTable *newly_cut; /* sounds */
} Exchange;

static void
slice_free (gpointer data)
{
  Slice *slice = data;

  tactus_note_clear (&slice->note);
  g_array_unref (slice->background);
  g_free (slice);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return tactus_note_key_compare (a, b);
}

/* A hold's kind stays with the lane's note, which may be NULL; other members belong to the slice.
 */
static GVariant *
dup_with_kind (const TactusNote *slice, const TactusNote *keyed)
{
  TactusNote note = tactus_note_copy (slice);
  int kind = 0;

  if (keyed != NULL)
    tactus_note_get_member (keyed, TACTUS_MEMBER_HOLD_KIND, &kind);

  tactus_note_set_member (&note, TACTUS_MEMBER_HOLD_KIND, kind);

  return note.extra;
}

static Slice *
get_slice (Exchange *self, guint sound, TactusPosition position)
{
  TactusNoteKey key = { position, TACTUS_LANE_BACKGROUND, sound };
  Slice *slice = g_tree_lookup (self->slices, &key);
  g_autoptr (GArray) notes = NULL;
  const TactusCue *cue = NULL;
  TactusPlacedNote voice;
  gboolean continues = TRUE;

  if (slice != NULL)
    return slice;

  slice =
      g_memdup2 (&(Slice){ .key = key, .background = tactus_placed_notes_new () }, sizeof (Slice));
  g_tree_insert (self->slices, &slice->key, slice);
  notes = tactus_editor_list_between (self->editor, position, position);

  for (guint i = 0; i < notes->len; i++)
    {
      const TactusNote *note = &PLACED (notes, i)->note;

      if (note->sound != sound)
        continue;

      continues = continues && note->continues;

      if (note->lane == TACTUS_LANE_BACKGROUND)
        g_array_append_vals (slice->background, PLACED (notes, i), 1);
      else
        {
          slice->n_keyed++;
          slice->n_restarts += !note->continues;
        }
    }

  cue = tactus_schedule_find_slice (tactus_editor_get_channel (self->editor, sound), sound,
                                    tactus_time_map_get_time (self->map, position));
  slice->is_new = slice->n_keyed + slice->background->len == 0;
  slice->note = (TactusNote){ .kind = TACTUS_NOTE_KEY,
                              .sound = sound,
                              .continues = continues,
                              .extra = cue != NULL && tactus_cue_find_note (cue, self->map, &voice)
                                           ? dup_with_kind (&voice.note, NULL)
                                           : NULL };

  return slice;
}

static void
give_back (Exchange *self, const TactusPlacedNote *placed)
{
  Slice *slice = get_slice (self, placed->note.sound, placed->start);

  g_array_append_vals (self->removed, placed, 1);
  slice->n_keyed--;
  slice->n_restarts -= !placed->note.continues;
  slice->n_given_back++;
}

static gboolean
is_free (Exchange *self, const TactusCue *cue, TactusPosition position)
{
  const Slice *slice = get_slice (self, cue->sound, position);

  return slice->n_keyed == 0 || slice->n_taken < slice->n_given_back;
}

/* Where every sound has its note already, the new one shares a slice, which still sounds once. */
static const TactusCue *
choose (Exchange *self, const TactusPlacedNote *placed)
{
  double time = tactus_time_map_get_time (self->map, placed->start);
  const TactusCue *own = tactus_editor_find_playing (self->editor, placed->note.sound, time);
  g_autoptr (GPtrArray) cues = NULL;

  if (own != NULL && is_free (self, own, placed->start))
    return own;

  cues = tactus_classic_list_candidates (self->editor, time);
  for (guint i = 0; i < cues->len; i++)
    if (is_free (self, cues->pdata[i], placed->start))
      return cues->pdata[i];

  return cues->len > 0 ? cues->pdata[0] : NULL;
}

static void
occupy (Exchange *self, Slice *slice, TactusPlacedNote placed)
{
  placed.note.sound = slice->note.sound;
  placed.note.continues = slice->note.continues;
  placed.note.extra = dup_with_kind (&slice->note, &placed.note);
  g_array_append_val (self->added, placed);
  slice->n_keyed++;
  slice->n_taken++;
}

static gboolean
take_over (Exchange *self, const TactusPlacedNote *placed, GError **error)
{
  const TactusCue *cue = choose (self, placed);
  Slice *slice;

  if (cue == NULL)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("No sound is playing there for Classic mode to take over"));

  slice = get_slice (self, cue->sound, placed->start);
  if (slice->is_new && slice->n_taken == 0)
    {
      tactus_note_clear (&slice->note);
      slice->note = tactus_cue_make_cut (cue, self->map, placed->start).note;
      g_hash_table_add (self->newly_cut, GUINT_TO_POINTER (cue->sound));
    }

  occupy (self, slice, *placed);

  return TRUE;
}

/* A note that is moved off the cuts takes its own along, or every step would leave one behind. */
static gboolean
has_moved_on (Exchange *self, const Slice *slice)
{
  double time = tactus_time_map_get_time (self->map, slice->key.position);

  return slice->note.continues
         && g_hash_table_contains (self->newly_cut, GUINT_TO_POINTER (slice->key.sound))
         && tactus_schedule_is_seamless (tactus_editor_get_channel (self->editor, slice->key.sound),
                                         slice->key.sound, time);
}

/* A slice that loses its last lane note gets one in the background. */
static gboolean
settle_cb (gpointer key, gpointer value, gpointer user_data)
{
  Exchange *self = user_data;
  const Slice *slice = value;
  TactusPlacedNote cut =
      tactus_placed_note_new (&slice->note, slice->key.position, slice->key.position);

  if (slice->n_taken == 0 && slice->n_given_back == 0)
    return FALSE;

  g_array_append_vals (self->removed, slice->background->data, slice->background->len);

  /* The notes that stay on other lanes may not be the ones that restart the sound. */
  if (slice->n_keyed == 0 ? !has_moved_on (self, slice)
                          : slice->n_taken == 0 && !slice->note.continues && slice->n_restarts == 0)
    tactus_owned_notes_add (self->added, &cut);

  return FALSE;
}

static guint
count_keyed (const GArray *notes)
{
  guint count = 0;

  for (guint i = 0; i < notes->len; i++)
    count += PLACED (notes, i)->note.lane != TACTUS_LANE_BACKGROUND;

  return count;
}

static gboolean
exchange (Exchange *self,
          TactusDraft *draft,
          const char *title,
          const GArray *olds,
          const GArray *news,
          GError **error)
{
  g_autoptr (GArray) selection = NULL;
  g_autoptr (GArray) removed = NULL;

  for (guint i = 0; i < olds->len; i++)
    if (PLACED (olds, i)->note.lane != TACTUS_LANE_BACKGROUND)
      give_back (self, PLACED (olds, i));

  for (guint i = 0; i < news->len; i++)
    if (PLACED (news, i)->note.lane != TACTUS_LANE_BACKGROUND
        && !take_over (self, PLACED (news, i), error))
      return FALSE;

  if (!tactus_placed_notes_check (self->added, self->map, error))
    return FALSE;

  /* Notes that are moved to the background stay selected there. */
  selection = tactus_selection_new (self->added);
  g_tree_foreach (self->slices, settle_cb, self);
  if (selection->len == 0 && news->len > 0)
    {
      g_array_unref (selection);
      selection = tactus_selection_new (self->added);
    }

  removed = tactus_selection_new (self->removed);

  return tactus_draft_replace_notes (draft, TACTUS_PATH_NORMAL, removed, self->added, error)
         && tactus_editor_apply_unheard (self->editor, title, draft, selection, error);
}

/* Within the background, a new note can only be a cut. */
static gboolean
recut (Exchange *self,
       TactusDraft *draft,
       const char *title,
       const GArray *removed,
       const GArray *news,
       GError **error)
{
  g_autoptr (GArray) selection = tactus_selection_new (news);

  for (guint i = 0; i < news->len; i++)
    {
      TactusPlacedNote cut = *PLACED (news, i);
      double time = tactus_time_map_get_time (self->map, cut.start);
      const TactusCue *cue = tactus_editor_find_playing (self->editor, cut.note.sound, time);

      if (cue == NULL || cut.note.continues || tactus_cue_begins_at (cue, time))
        tactus_owned_notes_add (self->added, &cut);
      else
        {
          cut = tactus_cue_make_cut (cue, self->map, cut.start);
          g_array_append_val (self->added, cut);
        }
    }

  if (!tactus_draft_replace_notes (draft, TACTUS_PATH_NORMAL, removed, self->added, error))
    return FALSE;
  if (tactus_editor_apply_unheard (self->editor, title, draft, selection, error))
    return TRUE;

  g_prefix_error (error, _ ("Classic mode is on. "));

  return FALSE;
}

gboolean
tactus_classic_replace_notes (TactusEditor *editor,
                              const char *title,
                              TactusDraft *draft,
                              const GArray *removed,
                              const GArray *added,
                              GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  g_autoptr (GArray) olds = removed != NULL
                                ? tactus_selection_list_notes (removed, map, TACTUS_PATH_NORMAL)
                                : tactus_placed_notes_new ();
  g_autoptr (GArray) none = tactus_placed_notes_new ();
  const GArray *news = added != NULL ? added : none;
  g_autoptr (GTree) slices = g_tree_new_full (compare_keys, NULL, NULL, slice_free);
  g_autoptr (GArray) going = tactus_placed_notes_new ();
  g_autoptr (GArray) coming = tactus_owned_notes_new ();
  g_autoptr (GHashTable) newly_cut = g_hash_table_new (NULL, NULL);
  Exchange self = { editor, map, slices, going, coming, newly_cut };

  /* An edit that touches the lanes leaves the background notes among its own where they are. */
  return count_keyed (olds) + count_keyed (news) > 0
             ? exchange (&self, draft, title, olds, news, error)
             : recut (&self, draft, title, removed, news, error);
}
