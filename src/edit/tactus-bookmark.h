/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"

/* A place in an editor's history, with the steps that could be redone from there. */
typedef struct TactusBookmark TactusBookmark;

TactusBookmark *tactus_bookmark_new (TactusEditor *editor);
void tactus_bookmark_free (TactusBookmark *self);

/* Undoes the edits made since, and leaves the history as if they had never been. */
void tactus_bookmark_return (const TactusBookmark *self, TactusEditor *editor);

/* Puts @steps, of TactusStep, in the place of those that can be redone. */
void tactus_editor_set_undone_steps (TactusEditor *self, const GArray *steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBookmark, tactus_bookmark_free)
