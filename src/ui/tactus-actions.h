/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* These take a GActionMap, and the name of a GSimpleAction in it. */

static inline GSimpleAction *
tactus_action_get (gpointer map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}

static inline void
tactus_action_enable (gpointer map, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (tactus_action_get (map, name), is_enabled);
}

/* Unlike a change of state, it calls no handler. */
static inline void
tactus_action_show_state (gpointer map, const char *name, GVariant *state)
{
  g_simple_action_set_state (tactus_action_get (map, name), state);
}

/* The action may not be there yet. A group would then leak a floating @parameter. */
static inline void
tactus_action_activate (gpointer map, const char *name, GVariant *parameter)
{
  g_autoptr (GVariant) kept = g_variant_ref_sink (parameter);

  g_action_group_activate_action (map, name, kept);
}
