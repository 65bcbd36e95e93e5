/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-command.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/commands/tactus-commands-private.h"
#include "edit/tactus-grid.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define MANY_NOTES 5000
#define MANY_MEASURES 300

const TactusCommandGroup tactus_command_groups[] = {
  { N_ ("History"), tactus_history_commands },
  { N_ ("Getting Around"), tactus_cursor_commands },
  { N_ ("Notes"), tactus_note_commands },
  { N_ ("Selection"), tactus_selection_commands },
  { N_ ("Clipboard"), tactus_clipboard_commands },
  { N_ ("Filling"), tactus_fill_commands },
  { N_ ("Kinds of Note"), tactus_kind_commands },
  { N_ ("Lanes and Holds"), tactus_lane_commands },
  { N_ ("Sounds of Notes"), tactus_keysound_commands },
  { N_ ("Transforms"), tactus_transform_commands },
  { N_ ("Slicing"), tactus_slice_commands },
  { N_ ("Events"), tactus_event_commands },
  { N_ ("Measures"), tactus_measure_commands },
  { N_ ("EZ2 Timing and BGA"), tactus_field_commands },
  { N_ ("Song"), tactus_song_commands },
  { N_ ("Sounds"), tactus_sound_commands },
  { N_ ("Sync"), tactus_timing_commands },
  { N_ ("Headers"), tactus_header_commands },
  { N_ ("Branches"), tactus_branch_commands },
  { N_ ("Courses"), tactus_course_commands },
  { N_ ("Charts"), tactus_chart_commands },
  { N_ ("Dan"), tactus_dan_commands },
  { NULL },
};

const TactusCommand *
tactus_command_find (const char *name)
{
  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      if (g_str_equal (command->name, name))
        return command;

  return NULL;
}

gboolean
tactus_command_is_enabled (const TactusCommand *command, TactusEditor *editor)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  const TactusHistory *history = tactus_editor_get_history (editor);
  guint met = TACTUS_COMMAND_BOTH | TACTUS_COMMAND_PLACES_NOTE | TACTUS_COMMAND_SWEEPS;

  met |= state->selection->len > 0 ? TACTUS_COMMAND_NEEDS_SELECTION : 0;
  met |= history->n_done > 0 || tactus_editor_is_suspended (editor) ? TACTUS_COMMAND_NEEDS_UNDO : 0;
  met |= history->n_done < history->steps->len ? TACTUS_COMMAND_NEEDS_REDO : 0;

  return (command->flags & (1 << state->song->family)) != 0 && (command->flags & ~met) == 0;
}

gboolean
tactus_editor_has_large_passage (TactusEditor *editor)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);

  return state->selection->len > MANY_NOTES
         || ABS ((gint64) state->cursor.measure - state->anchor.measure) > MANY_MEASURES;
}

gboolean
tactus_command_may_take_long (const TactusCommand *command, TactusEditor *editor, const char *text)
{
  const TactusChart *chart = tactus_editor_get_state (editor)->map->chart;

  /* Undo and redo only go back to what is there, and a new note is to be heard at once. */
  if (command->flags
      & (TACTUS_COMMAND_NEEDS_UNDO | TACTUS_COMMAND_NEEDS_REDO | TACTUS_COMMAND_PLACES_NOTE))
    return FALSE;

  return tactus_editor_has_large_passage (editor) || (text != NULL && strlen (text) > MANY_NOTES)
         || ((command->flags & TACTUS_COMMAND_SWEEPS)
             && tactus_chart_count_notes (chart) > MANY_NOTES);
}

gboolean
tactus_command_run (const TactusCommand *command,
                    TactusEditor *editor,
                    const char *text,
                    GError **error)
{
  TactusCall call = { editor, tactus_editor_get_state (editor), _ (command->title), command->data,
                      text };

  g_return_val_if_fail ((text != NULL) == (command->example != NULL), FALSE);

  return !tactus_command_is_enabled (command, editor) || command->run (&call, error);
}

gboolean
tactus_command_drum (const TactusCommand *command,
                     TactusEditor *editor,
                     double time,
                     GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  TactusCall call = { editor, state, _ (command->title), command->data, .is_drummed = TRUE };

  g_return_val_if_fail (command->example == NULL, FALSE);

  tactus_editor_set_cursor (editor,
                            tactus_grid_find_played (state->map, state->path, state->snap, time));

  return !tactus_command_is_enabled (command, editor) || command->run (&call, error);
}

gboolean
tactus_call_get_number (const TactusCall *call, double *number, GError **error)
{
  return tactus_number_parse_whole (call->text, number)
         || tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not a number"), call->text);
}

gboolean
tactus_call_get_kind (const TactusCall *call, guint8 *kind, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (call->text));

  for (const char *symbol = TACTUS_TAIKO_KINDS; *symbol != '\0'; symbol++)
    if ((g_ascii_toupper (text[0]) == *symbol && text[1] == '\0')
        || g_ascii_strcasecmp (text, _ (tactus_note_kinds[(guint8) *symbol].name)) == 0)
      {
        *kind = *symbol;
        return TRUE;
      }

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not a note’s name or TJA symbol"),
                      text);
}

gboolean
tactus_call_apply_rearranged (const TactusCall *call, TactusSong *song, guint chart)
{
  g_autoptr (TactusSong) owned = song;

  if (owned != NULL)
    tactus_editor_apply_rearranged (call->editor, call->title, owned,
                                    MIN (chart, owned->charts->len - 1));

  return owned != NULL;
}
