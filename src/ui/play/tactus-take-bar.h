/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "edit/tactus-editor.h"
#include "play/tactus-take.h"

/* Says how a take is going, and afterwards asks what is to become of it. */
#define TACTUS_TYPE_TAKE_BAR (tactus_take_bar_get_type ())
G_DECLARE_FINAL_TYPE (TactusTakeBar, tactus_take_bar, TACTUS, TAKE_BAR, AdwBin)

void
tactus_take_bar_show_count_in (TactusTakeBar *self, const TactusEditorState *state, guint number);
void tactus_take_bar_show_recording (TactusTakeBar *self, const TactusTakeSummary *summary);
void tactus_take_bar_show_review (TactusTakeBar *self, const TactusTakeSummary *summary);
