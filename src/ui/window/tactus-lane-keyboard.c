/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-lane-keyboard.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-shown-lanes.h"
#include "play/tactus-game.h"
#include "play/tactus-lane-keys.h"
#include "ui/tactus-settings.h"

#define SETTING "lane-keys"

static guint
parse_key (const char *name)
{
  guint key = name != NULL ? gdk_keyval_from_name (name) : GDK_KEY_VoidSymbol;

  return key != GDK_KEY_VoidSymbol ? key : 0;
}

guint
tactus_lane_keyboard_count_keys (const TactusEditorState *state)
{
  return state->song->family == TACTUS_FAMILY_TAIKO
             ? TACTUS_N_DRUM_INPUTS
             : tactus_shown_lanes_count_played (state->lanes);
}

char *
tactus_lane_keyboard_dup_label (guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return g_strdup (key == GDK_KEY_Shift_L ? _ ("L ⇧") : _ ("R ⇧"));

  return gtk_accelerator_get_label (key, 0);
}

guint
tactus_lane_keyboard_get_lane_key (int x)
{
  g_autoptr (GVariant) changes = g_settings_get_value (tactus_settings_get (), SETTING);

  return parse_key (tactus_lane_keys_get (changes, x));
}

guint
tactus_lane_keyboard_get_key (const TactusEditorState *state, guint column)
{
  g_autoptr (GVariant) changes = g_settings_get_value (tactus_settings_get (), SETTING);

  if (column >= tactus_lane_keyboard_count_keys (state))
    return 0;

  if (state->song->family == TACTUS_FAMILY_TAIKO)
    return parse_key (tactus_lane_keys_get (changes, TACTUS_DRUM_KEY (column)));

  return parse_key (tactus_lane_keys_get_for_column (
      changes, tactus_song_get_mode (state->song, state->chart), column));
}

int
tactus_lane_keyboard_find_lane (const TactusEditorState *state, GdkEvent *event)
{
  for (guint column = 0; column < state->lanes->len && !gdk_key_event_is_modifier (event); column++)
    {
      guint key = tactus_lane_keyboard_get_key (state, column);

      if (key != 0 && gdk_key_event_matches (event, key, 0) != GDK_KEY_MATCH_NONE)
        return g_array_index (state->lanes, TactusLane, column).x;
    }

  return -1;
}

/* It goes by the key as it is without Shift, which may itself be holding a note. */
int
tactus_lane_keyboard_find_input (const TactusEditorState *state, GdkEvent *event)
{
  guint plain = 0;

  if (gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ()
      & ~GDK_SHIFT_MASK)
    return -1;

  gdk_display_translate_key (gdk_event_get_display (event), gdk_key_event_get_keycode (event), 0,
                             (int) gdk_key_event_get_layout (event), &plain, NULL, NULL, NULL);

  for (guint column = 0; column < tactus_lane_keyboard_count_keys (state); column++)
    {
      guint key = tactus_lane_keyboard_get_key (state, column);

      if (key != 0 && (key == plain || gdk_key_event_matches (event, key, 0) != GDK_KEY_MATCH_NONE))
        return state->song->family == TACTUS_FAMILY_TAIKO
                   ? (int) column
                   : g_array_index (state->lanes, TactusLane, column).x;
    }

  return -1;
}
