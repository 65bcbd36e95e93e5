/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/keys/tactus-sound-list.h"
#include "ui/panels/tactus-panel.h"

/* The list of the Sounds panel, with what its rows do under the pointer and the keys.
 *
 * Signal "chosen": a sound was picked by a click or a search, not in passing by an arrow key. */
#define TACTUS_TYPE_SOUND_VIEW (tactus_sound_view_get_type ())
G_DECLARE_FINAL_TYPE (TactusSoundView, tactus_sound_view, TACTUS, SOUND_VIEW, TactusPanel)

/* Shows some of @list, an array of TactusSoundEntry, and returns whether there are any. */
gboolean tactus_sound_view_show (TactusSoundView *self,
                                 GArray *list,
                                 TactusSoundFilter filter,
                                 const char *search);

/* Picks the first sound shown, as a click would. */
void tactus_sound_view_pick_first (TactusSoundView *self);
