/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sound-bank.h"
#include "document/tactus-document.h"
#include "document/tactus-folder-watch.h"

/* Has a bank load again those of a document's sounds whose files change, appear or go. It calls
 * back when they do, or other audio files come or go beside them. */
typedef struct TactusSoundWatch TactusSoundWatch;

TactusSoundWatch *
tactus_sound_watch_new (TactusDocument *document, TactusWatchCallback callback, gpointer user_data);
void tactus_sound_watch_free (TactusSoundWatch *self);
void tactus_sound_watch_set_bank (TactusSoundWatch *self, TactusSoundBank *bank);

/* Looks again in a moment. Some drives announce no changes. */
void tactus_sound_watch_stir (TactusSoundWatch *self);
