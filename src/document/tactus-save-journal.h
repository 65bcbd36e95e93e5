/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-save-step.h"

/* While one sound takes another's name, the charts on disk name the wrong files. So such a save is
 * first written down in the user's state folder, and one that a crash cut short is finished later.
 */
typedef struct TactusSaveJournal TactusSaveJournal;

/* Before a Save of the whole song, whose TactusSaveStep are @steps. NULL if it needs no journal, or
 * none can be written. */
TactusSaveJournal *
tactus_save_journal_begin (const TactusSong *song, const char *folder, GArray *steps);

/* In the same thread, once the save is made or taken back. */
void tactus_save_journal_end (TactusSaveJournal *self);

/* Call it before reading a song to edit. It overwrites only files that are as the save found them.
 */
void tactus_save_journal_replay (const char *folder);
