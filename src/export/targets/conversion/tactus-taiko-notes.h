/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-flat.h"
#include "formats/building/tactus-taiko-builder.h"

/* Turns a keys chart into drum notes. */

/* Adds don and ka to @map: the outer keys, turntables and effectors are the rim. */
void tactus_taiko_notes_suggest (const TactusExport *export, guint chart, TactusColumnMap *map);

/* Adds the notes and the timing, following the options "lanes" and "chords". */
void tactus_taiko_notes_write (TactusExport *export,
                               const TactusFlat *flat,
                               TactusTaikoBuilder *builder);
