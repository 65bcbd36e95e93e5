/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

/* Follows what other programs do to a window's files, and asks in a bar where that needs the
 * author. It adds win.reload and win.keep-mine. */
typedef struct TactusWatching TactusWatching;

TactusWatching *tactus_watching_new (TactusWindow *window);
void tactus_watching_free (TactusWatching *self);

/* Looks at the files again in a moment. */
void tactus_watching_stir (TactusWatching *self);
