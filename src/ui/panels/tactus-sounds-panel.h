/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The keysounds of the chart, and the other audio files of its folder. */
#define TACTUS_TYPE_SOUNDS_PANEL (tactus_sounds_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusSoundsPanel, tactus_sounds_panel, TACTUS, SOUNDS_PANEL, TactusPanel)

/* One without its buttons, for a popover, which closes when a sound is picked. */
GtkWidget *tactus_sounds_panel_new_chooser (void);
