/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Finds and runs any action by its name. It lies over the window and hides itself when done. */
#define TACTUS_TYPE_COMMAND_PALETTE (tactus_command_palette_get_type ())
G_DECLARE_FINAL_TYPE (TactusCommandPalette, tactus_command_palette, TACTUS, COMMAND_PALETTE, AdwBin)

void tactus_command_palette_search (TactusCommandPalette *self);

/* Prompts for the text of the editor's command @name. */
void tactus_command_palette_ask (TactusCommandPalette *self, const char *name);
