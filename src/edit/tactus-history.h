/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* All that undo and redo bring back. */
typedef struct
{
  TactusSong *song;
  guint chart;
  TactusPath path;
  TactusPosition cursor;
  GArray *selection;
} TactusSnapshot;

TactusSnapshot tactus_snapshot_copy (const TactusSnapshot *snapshot);
void tactus_snapshot_clear (TactusSnapshot *snapshot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TactusSnapshot, tactus_snapshot_clear)

typedef struct
{
  char *title;
  TactusSnapshot before;
  TactusSnapshot after;
} TactusStep;

/* Songs share what they have in common, so a step simply keeps both versions. */
typedef struct
{
  GArray *steps; /* TactusStep */
  guint n_done;  /* the rest have been undone */
} TactusHistory;

void tactus_history_init (TactusHistory *self);
void tactus_history_clear (TactusHistory *self);

/* Drops the steps that were undone. */
void tactus_history_push (TactusHistory *self,
                          const char *title,
                          const TactusSnapshot *before,
                          const TactusSnapshot *after);

/* Pushes each TactusStep of @steps from @first on. */
void tactus_history_push_all (TactusHistory *self, const GArray *steps, guint first);

/* Makes the last step end in @after instead. */
void tactus_history_amend (TactusHistory *self, const TactusSnapshot *after);

/* Undoes or redoes until @n_done steps are done. Returns where that leads, or NULL if nowhere. */
const TactusSnapshot *tactus_history_go (TactusHistory *self, guint n_done);
