/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"
#include "edit/keys/tactus-classic.h"
#include "edit/keys/tactus-layers.h"
#include "edit/keys/tactus-note-members.h"
#include "model/tactus-mode.h"

/* What key notes sound like and how they score. */

/* Returns whether the note changed. */
typedef gboolean (*Change) (TactusNote *note, int member, int value);

/* In all that a change looks at. Such notes can share the members that it gives the first. */
static gboolean
are_alike (const TactusNote *a, const TactusNote *b)
{
  return a->kind == b->kind && a->extra == b->extra && a->continues == b->continues
         && (a->length.num == 0) == (b->length.num == 0);
}

static void
change_like (TactusNote *note, const TactusNote *changed)
{
  tactus_note_clear (note);
  note->extra = tactus_note_copy (changed).extra;
  note->continues = changed->continues;
}

static gboolean
change_notes (const TactusCall *call,
              const GArray *selection,
              Change change,
              int value,
              GError **error)
{
  const TactusChart *chart = call->state->map->chart;
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  TactusPosition anchor = call->state->anchor;
  guint done = G_MAXUINT;
  gboolean has_changed = FALSE;
  TactusNote before = { 0 }, after = { 0 }; /* of the last change; both borrowed */

  for (guint k = 0; k < selection->len; k++)
    {
      guint m = g_array_index (selection, TactusNoteKey, k).position.measure;
      GArray *notes;

      if (m == done || m >= tactus_chart_get_n_measures (chart))
        continue;

      notes = tactus_draft_edit_notes (draft, done = m);
      for (guint i = 0; i < notes->len; i++)
        {
          TactusNote *note = &g_array_index (notes, TactusNote, i);

          if (!tactus_selection_contains (selection, &(TactusPlacedNote){ *note, { m, note->at } }))
            continue;

          if (are_alike (note, &before))
            change_like (note, &after);
          else
            {
              before = *note;
              has_changed |= change (note, call->data, value);
              after = *note;
            }
        }
    }

  if (has_changed && !tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error))
    return FALSE;

  tactus_editor_set_range (call->editor, anchor, call->state->cursor);
  return TRUE;
}

static gboolean
may_change_sound (const TactusCall *call, GError **error)
{
  return !tactus_editor_is_classic (call->editor)
         || tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("This would change how the song sounds; turn Classic mode off first"));
}

/* In Classic mode a note can only take over a sound that plays there. */
static gboolean
may_take_sound (const TactusCall *call, const TactusPlacedNote *placed, GError **error)
{
  const TactusCue *cue;

  if (!tactus_editor_is_classic (call->editor))
    return TRUE;

  cue = tactus_classic_choose (
      call->editor, tactus_time_map_get_time (call->state->map, placed->start), placed->note.sound);

  return (cue != NULL && cue->sound == placed->note.sound) || may_change_sound (call, error);
}

static gboolean
change_member (TactusNote *note, int member, int value)
{
  return tactus_note_set_member (note, member, value);
}

static gboolean
change_kind (TactusNote *note, int member, int value)
{
  return (note->length.num != 0 || value == 0) && tactus_note_set_member (note, member, value);
}

static gboolean
change_continues (TactusNote *note, int member, int value)
{
  return tactus_note_set_continues (note, value);
}

/* The layers of a hold are one note to the game, so they score alike. */
static gboolean
change_holds (const TactusCall *call, int kind, GError **error)
{
  g_autoptr (GArray) layers = tactus_editor_select_layers (call->editor, call->state->selection);

  return change_notes (call, layers, change_kind, kind, error);
}

static gboolean
find_hold_kind (const TactusCall *call, int *kind, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);

  for (guint i = 0; i < notes->len; i++)
    if (g_array_index (notes, TactusPlacedNote, i).ending != TACTUS_ENDING_NONE)
      {
        tactus_note_get_member (&g_array_index (notes, TactusPlacedNote, i).note,
                                TACTUS_MEMBER_HOLD_KIND, kind);
        return TRUE;
      }

  return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Only a hold has a kind"));
}

static gboolean
set_member (const TactusCall *call, GError **error)
{
  const TactusNoteMemberInfo *info = &tactus_note_members[call->data];
  g_autofree char *text = g_strstrip (g_strdup (call->text));
  guint64 value = info->usual;
  int kind = 0;

  if (*text != '\0' && !g_ascii_string_to_unsigned (text, 10, 0, info->most, &value, NULL))
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not a whole number from 0 to %d"),
                        text, info->most);

  if (call->data == TACTUS_MEMBER_HOLD_KIND)
    return (value == 0 || find_hold_kind (call, &kind, error))
           && change_holds (call, (int) value, error);

  return may_change_sound (call, error)
         && change_notes (call, call->state->selection, change_member, (int) value, error);
}

static gboolean
next_hold_kind (const TactusCall *call, GError **error)
{
  int kind = 0;

  return find_hold_kind (call, &kind, error)
         && change_holds (call, kind + 1 < TACTUS_N_HOLD_KINDS ? kind + 1 : 0, error);
}

static gboolean
toggle_continues (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  gboolean any_restarts = FALSE;

  for (guint i = 0; i < notes->len; i++)
    any_restarts |= !g_array_index (notes, TactusPlacedNote, i).note.continues;

  return may_change_sound (call, error)
         && change_notes (call, call->state->selection, change_continues, any_restarts, error);
}

/* A channel's name, or "#" and its number; without a text, the current sound. */
static gboolean
get_sound (const TactusCall *call, guint *sound, GError **error)
{
  const TactusChart *chart = call->state->map->chart;
  guint64 number;

  *sound = call->state->sound;
  if (call->text == NULL)
    return TRUE;

  if (call->text[0] == '#'
      && g_ascii_string_to_unsigned (call->text + 1, 10, 1, MAX (chart->sounds->len, 1), &number,
                                     NULL))
    {
      *sound = (guint) number - 1;
      return TRUE;
    }

  for (*sound = 0; *sound < chart->sounds->len; ++*sound)
    if (g_ascii_strcasecmp (call->text, tactus_chart_get_sound_name (chart, *sound)) == 0)
      return TRUE;

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("This chart has no sound “%s”"), call->text);
}

static gboolean
set_sound (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_selected (call->editor);
  gboolean has_changed = FALSE;
  guint sound;

  if (!get_sound (call, &sound, error))
    return FALSE;

  for (guint i = 0; i < notes->len; i++)
    {
      TactusPlacedNote *placed = &g_array_index (notes, TactusPlacedNote, i);

      if (placed->note.sound == sound)
        continue;

      has_changed = TRUE;
      placed->note.sound = sound;
      if (!may_take_sound (call, placed, error))
        return FALSE;
    }

  if (has_changed && !tactus_placed_notes_check (notes, call->state->map, NULL))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("One sound cannot play twice in one place; select a single layer"));

  return !has_changed
         || tactus_editor_replace_notes (call->editor, call->title, call->state->selection, notes,
                                         error);
}

static gboolean
add_layer (const TactusCall *call, GError **error)
{
  g_autoptr (GArray) notes = tactus_editor_list_layers (call->editor, call->state->selection);
  g_autoptr (GArray) old = tactus_selection_new (notes);

  guint n_old = notes->len;
  guint sound;

  if (!get_sound (call, &sound, error))
    return FALSE;

  /* The first layer of each note stands for it. */
  for (guint k = 0; k < n_old; k++)
    {
      TactusPlacedNote layer = g_array_index (notes, TactusPlacedNote, k);
      gboolean is_first =
          layer.note.lane != TACTUS_LANE_BACKGROUND && tactus_is_first_layer (notes, k);

      layer.note = (TactusNote){ .kind = TACTUS_NOTE_KEY, .lane = layer.note.lane, .sound = sound };
      if (!is_first || tactus_selection_contains (old, &layer))
        continue;
      if (!may_take_sound (call, &layer, error))
        return FALSE;

      g_array_append_val (notes, layer);
    }

  if (notes->len == n_old)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("Select a note on a lane that does not play this sound yet"));

  return tactus_editor_replace_notes (call->editor, call->title, old, notes, error);
}

#define SOUND_HINT N_ ("A sound’s file name, or # and its number")

const TactusCommand tactus_keysound_commands[] = {
  { "use-sound", N_ ("Give the Current Sound"), KEYS | SELECTED, set_sound, 0, "<Shift>a" },
  { "set-sound", N_ ("Change Sound"), KEYS | SELECTED, set_sound, .example = "#1",
    .hint = SOUND_HINT },
  { "add-layer", N_ ("Add the Current Sound as a Layer"), KEYS | SELECTED, add_layer, 0, "a" },
  { "add-sound-layer", N_ ("Add a Layer"), KEYS | SELECTED, add_layer, .example = "#1",
    .hint = SOUND_HINT },
  { "toggle-continues", N_ ("Continue or Restart the Sound"), KEYS | SELECTED, toggle_continues, 0,
    "r" },
  { "set-velocity", N_ ("Set Velocity"), KEYS | SELECTED, set_member, TACTUS_MEMBER_VELOCITY,
    .example = "100", .hint = N_ ("From 0 to 127, which is the usual") },
  { "set-pan", N_ ("Set Pan"), KEYS | SELECTED, set_member, TACTUS_MEMBER_PAN, .example = "32",
    .hint = N_ ("From 0 at the left to 127 at the right; 64 is the centre") },
  { "set-hold-kind", N_ ("Set Hold Kind"), KEYS | SELECTED, set_member, TACTUS_MEMBER_HOLD_KIND,
    .example = "1" },
  { "next-hold-kind", N_ ("Next Hold Kind"), KEYS | SELECTED, next_hold_kind,
    TACTUS_MEMBER_HOLD_KIND, "<Shift>h" },
  { NULL },
};
