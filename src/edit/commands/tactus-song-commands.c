/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include "edit/tactus-field-edit.h"
#include "edit/tactus-header-edit.h"

static gboolean
set_text (const TactusCall *call, const char *name, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);

  if (!tactus_header_set (song, call->state->chart, name, call->text, error))
    return FALSE;

  tactus_editor_apply (call->editor, call->title, song, NULL);
  return TRUE;
}

static gboolean
set_title (const TactusCall *call, GError **error)
{
  return set_text (call, tactus_families[call->state->song->family].title_field, error);
}

static gboolean
set_wave (const TactusCall *call, GError **error)
{
  return set_text (call, "WAVE", error);
}

static gboolean
set_bpm (const TactusCall *call, GError **error)
{
  return set_text (call, tactus_families[call->state->song->family].bpm_field, error);
}

static gboolean
set_offset (const TactusCall *call, GError **error)
{
  return set_text (call, "OFFSET", error);
}

static gboolean
add_sound (const TactusCall *call, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);
  guint sound = tactus_song_add_sound (song, call->state->chart, call->text);

  tactus_editor_apply (call->editor, call->title, song, NULL);
  tactus_editor_set_sound (call->editor, sound);

  return TRUE;
}

static gboolean
use_utf8 (const TactusCall *call, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);

  g_clear_pointer (&song->form.spellings, g_hash_table_unref);
  song->form.encoding = g_intern_static_string ("UTF-8");
  song->form.has_bom = TRUE;
  tactus_editor_apply (call->editor, call->title, song, NULL);

  return TRUE;
}

const TactusCommand tactus_song_commands[] = {
  { "set-title", N_ ("Set Title"), BOTH, set_title, .example = "Summer Drums" },
  { "set-bpm", N_ ("Set BPM"), BOTH, set_bpm, .example = "174" },
  { "set-offset", N_ ("Set OFFSET"), TAIKO, set_offset, .example = "-1.5" },
  { "set-wave", N_ ("Set Audio File"), TAIKO, set_wave, .example = "song.ogg" },
  { "add-sound", N_ ("Add Sound"), KEYS, add_sound, .example = "kick.wav" },
  { "use-utf8", N_ ("Switch to UTF-8"), TAIKO, use_utf8 },
  { NULL },
};
