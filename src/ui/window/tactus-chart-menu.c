/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-chart-menu.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-chart-edit.h"
#include "ui/tactus-menu.h"

GVariant *
tactus_chart_menu_make_target (const TactusMode *mode, TactusTier tier)
{
  return g_variant_new_printf ("%s %s", mode->hint, tactus_tiers[tier].name);
}

static void
append_unless_empty (GMenu *menu, const char *label, GMenu *submenu)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));
}

static void
append_free_tiers (GMenu *menu, const TactusSong *song, const TactusMode *mode, const char *action)
{
  for (TactusTier tier = 0; tier < TACTUS_N_TIERS; tier++)
    if (tactus_song_find_chart (song, mode, tier) < 0)
      {
        g_autofree char *label = g_strjoin (" ", mode->name, tactus_tiers[tier].name, NULL);

        tactus_menu_append_text (menu, label, action, tactus_chart_menu_make_target (mode, tier));
      }
}

/* The shown mode's free tiers, and then the shown tier in the other modes. The Song panel's grid
 * and the command palette reach the rest. */
static void
append_slots (GMenu *menu, const TactusEditorState *state, const char *label, const char *action)
{
  const TactusMode *shown = tactus_song_get_mode (state->song, state->chart);
  TactusTier tier = tactus_song_get_tier (state->song, state->chart);
  g_autoptr (GMenu) slots = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  if (shown != NULL)
    append_free_tiers (slots, state->song, shown, action);

  for (const TactusMode *mode = tactus_modes; mode < tactus_modes + TACTUS_N_MODES; mode++)
    if (tactus_song_find_chart (state->song, mode, tier) < 0)
      {
        g_autofree char *name = g_strjoin (" ", mode->name, tactus_tiers[tier].name, NULL);

        tactus_menu_append_text (others, name, action, tactus_chart_menu_make_target (mode, tier));
      }

  g_menu_append_section (slots, NULL, G_MENU_MODEL (others));
  g_menu_append_submenu (menu, label, G_MENU_MODEL (slots));
}

GMenuModel *
tactus_chart_menu_new (const TactusEditorState *state)
{
  TactusTier tier = tactus_song_get_tier (state->song, state->chart);
  g_autoptr (GMenu) modes = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (const TactusMode *mode = tactus_modes; mode < tactus_modes + TACTUS_N_MODES; mode++)
    if (tactus_song_find_chart (state->song, mode, tier) < 0)
      tactus_menu_append_text (modes, mode->name, "win.change-mode",
                               g_variant_new_string (mode->hint));

  append_slots (menu, state, _ ("_New Chart"), "win.add-chart");
  append_slots (menu, state, _ ("D_uplicate As"), "win.duplicate-chart");
  append_unless_empty (menu, _ ("Change _Mode To"), modes);

  if (state->song->charts->len > 1)
    g_menu_append (menu, _ ("_Delete This Chart"), "win.delete-chart");

  return G_MENU_MODEL (menu);
}
