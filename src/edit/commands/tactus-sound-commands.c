/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include "edit/keys/tactus-sound-edit.h"

static gboolean
rename_sound (const TactusCall *call, GError **error)
{
  return tactus_editor_rename_sound (call->editor, call->title, call->text, error);
}

static gboolean
replace_sound (const TactusCall *call, GError **error)
{
  return tactus_editor_replace_sound (call->editor, call->title, call->text, call->data, error);
}

static gboolean
set_color (const TactusCall *call, GError **error)
{
  g_autofree char *color = g_strstrip (g_strdup (call->text));

  return tactus_editor_color_sound (call->editor, call->title,
                                    g_ascii_strcasecmp (color, "none") != 0 ? color : NULL, error);
}

static gboolean
remove_unused (const TactusCall *call, GError **error)
{
  return tactus_editor_remove_unused_sounds (call->editor, call->title, error);
}

const TactusCommand tactus_sound_commands[] = {
  { "rename-sound", N_ ("Rename Sound"), KEYS, rename_sound, .example = "snare" },
  { "replace-sound", N_ ("Replace Sound in This Chart"), KEYS, replace_sound, FALSE,
    .example = "clap.wav" },
  { "replace-sound-everywhere", N_ ("Replace Sound in Every Chart"), KEYS, replace_sound, TRUE,
    .example = "rim.wav" },
  { "set-sound-color", N_ ("Set Sound Colour"), KEYS, set_color, .example = "#3584E4",
    .hint = N_ ("“none” gives it the colour of its group") },
  { "remove-unused-sounds", N_ ("Remove Sounds without Notes"), KEYS, remove_unused },
  { NULL },
};
