/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/taiko/tactus-sharing.h"
#include "formats/tja/tactus-tja-text.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"

struct _TactusSource
{
  TactusEditor *editor;
  const TactusEditorState *state;
  TactusSong *song;
  TactusTjaText *text;
  gboolean is_in_run;
};

static void
hold (TactusSource *self, const TactusSong *song)
{
  G_GNUC_UNUSED g_autoptr (TactusSong) old = self->song;

  g_clear_pointer (&self->text, tactus_tja_text_free);
  self->song = tactus_song_ref (song);
  self->text = tactus_tja_text_new (song);
}

TactusSource *
tactus_source_new (TactusEditor *editor)
{
  TactusSource *self = g_new0 (TactusSource, 1);

  self->editor = g_object_ref (editor);
  self->state = tactus_editor_get_state (editor);
  hold (self, self->state->song);

  return self;
}

void
tactus_source_free (TactusSource *self)
{
  g_object_unref (self->editor);
  tactus_song_unref (self->song);
  tactus_tja_text_free (self->text);
  g_free (self);
}

const char *
tactus_source_get_text (const TactusSource *self)
{
  return tactus_tja_text_get (self->text);
}

gboolean
tactus_source_is_behind (const TactusSource *self)
{
  return self->song != self->state->song;
}

static gboolean
can_split (const char *text, gsize offset)
{
  return offset == 0
         || ((text[offset] & 0xc0) != 0x80 && (text[offset] != '\n' || text[offset - 1] != '\r'));
}

static TactusTextChange
compare (const char *old, const char *new)
{
  TactusTextChange change = { 0, strlen (old), strlen (new) };

  while (old[change.start] != '\0' && old[change.start] == new[change.start])
    change.start++;
  while (!can_split (old, change.start) || !can_split (new, change.start))
    change.start--;

  while (MIN (change.old_end, change.new_end) > change.start
         && old[change.old_end - 1] == new[change.new_end - 1])
    {
      change.old_end--;
      change.new_end--;
    }

  while (!can_split (old, change.old_end) || !can_split (new, change.new_end))
    {
      change.old_end++;
      change.new_end++;
    }

  return change;
}

char *
tactus_source_catch_up (TactusSource *self, TactusTextChange *change)
{
  char *old = g_strdup (tactus_source_get_text (self));

  if (tactus_source_is_behind (self))
    {
      hold (self, self->state->song);
      tactus_source_end_run (self);
    }

  *change = compare (old, tactus_source_get_text (self));

  return old;
}

/* A song with one empty chart and all of @text after it, in a field that has no name and @reason
 * for its value. Saving, undo and later edits keep it as they would a comment. */
static TactusSong *
keep_unread (const char *text, const TactusTextForm *form, const char *reason)
{
  TactusSong *song = tactus_tja_parse ("", form, NULL);

  g_ptr_array_add (song->trailer, tactus_field_new (NULL, g_variant_new_string (reason), text));

  return song;
}

TactusSong *
tactus_source_parse (const char *text, const TactusTextForm *form)
{
  g_autoptr (GError) error = NULL;
  TactusSong *song = NULL;

  if (strlen (text) > TACTUS_MAX_FILE_BYTES)
    tactus_fail (&error, TACTUS_ERROR_LIMIT, _ ("more than %d MiB"), TACTUS_MAX_FILE_BYTES >> 20);
  else
    song = tactus_tja_parse (text, form, &error);

  return song != NULL ? song : keep_unread (text, form, error->message);
}

void
tactus_source_type (TactusSource *self, const char *text)
{
  g_autoptr (GArray) nothing = tactus_selection_new (NULL);
  g_autoptr (TactusSong) song = NULL;

  if (g_str_equal (text, tactus_source_get_text (self)))
    return;

  tactus_editor_end_gesture (self->editor, TRUE);
  if (self->is_in_run && !tactus_source_is_behind (self))
    tactus_editor_join_next_edit (self->editor);

  song = tactus_source_parse (text, &self->state->song->form);
  tactus_song_share_parts (song, self->state->song);
  hold (self, song);
  self->is_in_run = TRUE;
  tactus_editor_apply (self->editor, _ ("Typing"), song, nothing);
}

void
tactus_source_end_run (TactusSource *self)
{
  self->is_in_run = FALSE;
}

const char *
tactus_source_get_problem (const TactusSource *self)
{
  for (guint i = 0; i < self->song->trailer->len; i++)
    {
      const TactusField *field = g_ptr_array_index (self->song->trailer, i);

      if (field->name == NULL && field->value != NULL)
        return tactus_field_get_text (field);
    }

  return NULL;
}

/* The path shown, unless @measure is only on others. */
static TactusPath
choose_path (const TactusEditorState *state, guint measure)
{
  for (guint i = 0; i < TACTUS_N_PATHS; i++)
    if (tactus_time_map_plays (state->map, (state->path + i) % TACTUS_N_PATHS, measure))
      return (state->path + i) % TACTUS_N_PATHS;

  return state->path;
}

void
tactus_source_go_to (TactusSource *self, gsize offset)
{
  TactusPosition position;
  gboolean is_in_measure;
  guint chart;

  if (tactus_source_is_behind (self))
    return;

  is_in_measure = tactus_tja_text_locate (self->text, offset, &chart, &position);
  tactus_editor_show_chart (self->editor, chart, self->state->path);
  if (!is_in_measure)
    return;

  tactus_editor_show_chart (self->editor, chart, choose_path (self->state, position.measure));
  tactus_editor_set_cursor (self->editor, position);
}

gsize
tactus_source_find (const TactusSource *self, TactusPosition position)
{
  return tactus_tja_text_find_position (self->text, self->state->chart, position);
}
