/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-shortcuts-window.h"
#include "ui/window/tactus-window-private.h"

static TactusCommandPalette *
get_palette (TactusWindow *self)
{
  if (self->palette == NULL)
    {
      self->palette = g_object_new (TACTUS_TYPE_COMMAND_PALETTE, NULL);
      gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->palette));
    }

  return self->palette;
}

static void
palette_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_command_palette_search (get_palette (user_data));
}

static void
ask_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_command_palette_ask (get_palette (user_data), g_variant_get_string (parameter, NULL));
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_shortcuts_window_show (user_data, tactus_window_get_family (user_data));
}

void
tactus_window_init_palette (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "command-palette", palette_cb },
    { "ask", ask_cb, "s" },
    { "shortcuts", shortcuts_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
