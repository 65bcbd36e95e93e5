/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-mode.h"

/* The lanes that an editor shows, as TactusLane from left to right: those of the mode, then one for
 * each other lane that has notes. */
GArray *tactus_shown_lanes_new (const TactusSong *song, guint chart, gboolean is_2p_view);

/* Adds the lanes that an edit of @old has come to use. None goes, so that the row keeps still under
 * a drag. */
void tactus_shown_lanes_follow (GArray *lanes, const TactusChart *old, const TactusChart *chart);

/* How many are the mode's own. They come first. */
guint tactus_shown_lanes_count_played (const GArray *lanes);

#define TACTUS_BACKGROUND_LABEL "BG"

/* A column's label, with a 2 after that of the 2P turntable and pedal. Past the last column is the
 * background. */
char *tactus_shown_lanes_dup_name (const GArray *lanes, guint column);
