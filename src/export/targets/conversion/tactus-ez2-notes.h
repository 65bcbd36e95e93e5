/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/targets/conversion/tactus-ez2-timeline.h"

/* Puts a taiko chart's notes on the lanes of an EZ2 mode. */

/* Adds @mode's lanes to @map: ka outside, don inside, as on a keyboard, and long notes between. */
void tactus_ez2_notes_suggest (const TactusMode *mode, TactusColumnMap *map);

/* Follows the options "lanes", "alternate" and "chords", and adds the drum sounds that the notes
 * play. */
void tactus_ez2_notes_write (TactusExport *export,
                             const TactusFlat *flat,
                             const TactusEz2Timeline *timeline,
                             const TactusMode *mode,
                             TactusKeysBuilder *builder);
