/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/workspace/tactus-workspace.h"

/* A part of the window that shows its workspace. It finds that by itself, so a template can hold
 * one, and it is only told of changes while it is on screen. */
#define TACTUS_TYPE_PANEL (tactus_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (TactusPanel, tactus_panel, TACTUS, PANEL, AdwBin)

struct _TactusPanelClass
{
  AdwBinClass parent_class;

  /* Once, before it is first shown. May be NULL. */
  void (*attach) (TactusPanel *self);

  /* @what has all the changes since the last call; every bit the first time. */
  void (*update) (TactusPanel *self, guint what);
};

/* NULL until the panel is in a window. */
TactusWorkspace *tactus_panel_get_workspace (gpointer self);
TactusEditor *tactus_panel_get_editor (gpointer self);
const TactusEditorState *tactus_panel_get_state (gpointer self);

/* True while update runs, so that a control's callback can tell that the user did not act. */
gboolean tactus_panel_is_updating (gpointer self);

/* Shows the song anew, as a panel must when a control was changed and the edit refused. */
void tactus_panel_refresh (TactusPanel *self);
