/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/tactus-panel.h"

/* The song's title, tempo and audio. */
#define TACTUS_TYPE_SONG_PANEL (tactus_song_panel_get_type ())
G_DECLARE_FINAL_TYPE (TactusSongPanel, tactus_song_panel, TACTUS, SONG_PANEL, TactusPanel)
