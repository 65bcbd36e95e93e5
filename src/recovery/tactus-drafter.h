/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"
#include "recovery/tactus-draft-lock.h"

/* Keeps a draft of a document for as long as it has unsaved work, written in a thread.
 *
 * Signal "failed" (const char *message): once, until a draft has been written again. */
#define TACTUS_TYPE_DRAFTER (tactus_drafter_get_type ())
G_DECLARE_FINAL_TYPE (TactusDrafter, tactus_drafter, TACTUS, DRAFTER, GObject)

TactusDrafter *tactus_drafter_new (TactusDocument *document);

/* Goes on with the draft that the document was recovered from. Takes over @lock, and must come
 * before the main loop runs again. */
void tactus_drafter_adopt (TactusDrafter *self, TactusDraftLock *lock);

/* Brings the draft up to date, and waits for that. */
void tactus_drafter_flush (TactusDrafter *self);

/* The user has chosen to lose the work: the draft goes, and no other is written. */
void tactus_drafter_discard (TactusDrafter *self);

/* Brings the draft up to date, waits for that, leaves it for the next start, and unrefs @self. */
void tactus_drafter_close (TactusDrafter *self);
