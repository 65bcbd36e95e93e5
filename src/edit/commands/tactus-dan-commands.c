/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include "edit/taiko/tactus-dan-edit.h"

static gboolean
find_song (const TactusCall *call, guint *song, GError **error)
{
  guint n_begun = tactus_time_map_get_state (call->state->map, call->state->cursor)->song;

  *song = n_begun - 1;

  return n_begun > 0
         || tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The cursor is not in a Dan song"));
}

static gboolean
add_song (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  guint measure = tactus_dan_add_song (draft);

  if (!tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error))
    return FALSE;

  tactus_editor_set_cursor (call->editor,
                            TACTUS_POSITION (tactus_draft_follow_measure (draft, measure), 0, 1));
  return TRUE;
}

static gboolean
remove_song (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  guint song;

  if (!find_song (call, &song, error))
    return FALSE;

  tactus_dan_remove_song (draft, song);

  return tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

static gboolean
set_field (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  guint song;

  return find_song (call, &song, error)
         && tactus_dan_set_field (draft, song, call->data, call->text, error)
         && tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

static gboolean
add_exam (const TactusCall *call, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (call->state->map);
  guint song;

  return find_song (call, &song, error) && tactus_dan_add_exam (draft, song, call->text, error)
         && tactus_editor_apply_draft (call->editor, call->title, draft, NULL, error);
}

const TactusCommand tactus_dan_commands[] = {
  { "add-dan-song", N_ ("Add Dan Song"), TAIKO, add_song },
  { "remove-dan-song", N_ ("Remove Dan Song"), TAIKO, remove_song },
  { "set-dan-title", N_ ("Set Dan Song’s Title"), TAIKO, set_field, TACTUS_DAN_TITLE,
    .example = "Rain, Again" },
  { "set-dan-wave", N_ ("Set Dan Song’s Audio File"), TAIKO, set_field, TACTUS_DAN_WAVE,
    .example = "rain.ogg" },
  { "add-dan-exam", N_ ("Add Exam to Dan Song"), TAIKO, add_exam, .example = "jb,10,5,l" },
  { NULL },
};
