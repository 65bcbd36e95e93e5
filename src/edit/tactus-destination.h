/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* Finds where a user wants to go. A time ends in "s", or has decimals as on the clock ("1:23.5",
 * "83.5"), and leads to the nearest grid line. Anything else is a measure and perhaps a beat
 * ("32", "32:2.5"). */
gboolean tactus_destination_parse (const TactusEditorState *state,
                                   const char *text,
                                   TactusPosition *position,
                                   GError **error);
