/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/commands/tactus-commands-private.h"

#define REST '0'

/* One step of a pattern: a kind of note, REST, or 0 for a letter that means nothing. */
static guint8
read_step (const TactusEditorState *state, char letter)
{
  static const char drum_letters[] = "dkDK";
  TactusNote brush = { .kind = state->brush };

  if (strchr ("oO0-.", letter) != NULL)
    return REST;
  if (letter == 'x' || letter == 'X')
    return tactus_note_has (&brush, TACTUS_TRAIT_SINGLE) ? brush.kind : TACTUS_NOTE_DON;
  if (state->song->family != TACTUS_FAMILY_TAIKO)
    return 0;
  if (strchr (drum_letters, letter) != NULL)
    return TACTUS_NOTE_DON + (strchr (drum_letters, letter) - drum_letters);

  return strchr ("1234ABCFG", letter) != NULL ? letter : 0;
}

static char *
read_pattern (const TactusEditorState *state, const char *text, GError **error)
{
  g_autoptr (GString) kinds = g_string_new (NULL);

  for (const char *letter = text; *letter != '\0'; letter++)
    if (!g_ascii_isspace (*letter) && *letter != ',')
      g_string_append_c (kinds, (char) read_step (state, *letter));

  if (kinds->len > 0 && strlen (kinds->str) == kinds->len)
    return g_strdup (kinds->str);

  tactus_fail (error, TACTUS_ERROR_INVALID, "%s",
               state->song->family == TACTUS_FAMILY_TAIKO
                   ? _ ("Write a pattern such as “ddk-” or “1120”")
                   : _ ("Write a pattern of x for a note and o for a rest, such as “xxo”"));
  return NULL;
}

static gboolean
fill (const TactusCall *call, GError **error)
{
  const TactusEditorState *state = call->state;
  g_autofree char *kinds = read_pattern (
      state, call->text != NULL ? call->text : (char[]){ (char) call->data, '\0' }, error);
  g_autoptr (GArray) notes = tactus_placed_notes_new ();
  const char *kind = kinds;
  TactusPosition at, to;

  if (kinds == NULL)
    return FALSE;
  if (!tactus_editor_get_range (call->editor, &at, &to))
    return tactus_fail (
        error, TACTUS_ERROR_REFUSED,
        _ ("Select a range to fill first: drag on the ruler, or use Shift and the arrows"));

  for (guint n_steps = 0; tactus_position_compare (at, to) < 0; n_steps++)
    {
      TactusPlacedNote placed = tactus_editor_make_note (call->editor, *kind, state->lane, at, at);

      if (n_steps == TACTUS_MAX_NOTES)
        return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("A file holds at most %d notes"),
                            TACTUS_MAX_NOTES);
      if (*kind != REST)
        g_array_append_val (notes, placed);

      kind = kind[1] != '\0' ? kind + 1 : kinds;
      at = tactus_grid_step (state->map, state->path, state->snap, at, 1);
    }

  return tactus_editor_replace_notes (call->editor, call->title, NULL, notes, error);
}

const TactusCommand tactus_fill_commands[] = {
  { "fill", N_ ("Fill the Range"), BOTH, fill, 'x', "<Shift>Return" },
  { "fill-don", N_ ("Fill with Don"), TAIKO, fill, '1', "<Shift>f <Shift>j" },
  { "fill-ka", N_ ("Fill with Ka"), TAIKO, fill, '2', "<Shift>d <Shift>k" },
  { "fill-big-don", N_ ("Fill with Big Don"), TAIKO, fill, '3', "<Shift><Alt>f <Shift><Alt>j" },
  { "fill-big-ka", N_ ("Fill with Big Ka"), TAIKO, fill, '4', "<Shift><Alt>d <Shift><Alt>k" },
  { "fill-pattern", N_ ("Fill with a Pattern"), BOTH, fill, .example = "xxxo" },
  { NULL },
};
