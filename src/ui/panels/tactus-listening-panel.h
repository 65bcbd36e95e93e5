/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* What the toolbar's popover holds: speed, volumes, scrubbing and latency. */
#define TACTUS_TYPE_LISTENING_PANEL (tactus_listening_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusListeningPanel,
                      tactus_listening_panel,
                      TACTUS,
                      LISTENING_PANEL,
                      TactusPanel)

/* Makes three scales show and change the volume settings. */
void tactus_listening_panel_bind_volumes (GtkScale *music, GtkScale *hits, GtkScale *metronome);
