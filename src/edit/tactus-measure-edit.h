/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"

/* Within a branch these act on all its paths, which so stay the same length. */

/* Empty measures before @measure, in its tempo and signature. Long notes across them grow. */
void tactus_draft_insert_empty_measures (TactusDraft *draft, guint measure, int count);

/* From @first to @last, both included. Comments stay, and so do the commands that later measures
 * depend on. Long notes that begin there go; those that reach into it are cut short. */
gboolean tactus_draft_delete_measures (TactusDraft *draft, guint first, guint last, GError **error);
