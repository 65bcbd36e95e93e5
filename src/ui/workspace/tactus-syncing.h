/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-bookmark.h"
#include "sync/tactus-proposal.h"
#include "sync/tactus-taps.h"
#include "ui/workspace/tactus-workspace.h"

/* The search for a window's grid. Its actions change it and announce TACTUS_CHANGE_SYNCING.
 *
 * A proposal is previewed as the last step of the history, which the next proposal replaces. Unlike
 * a gesture, that leaves the author free to click about and play. Any other edit accepts it. */
typedef struct
{
  GCancellable *detecting; /* NULL unless it is under way */
  TactusTempo *tempo;      /* what was detected, or NULL */
  GArray *proposal;        /* or NULL */
  TactusTaps taps;

  /*< private >*/
  TactusWorkspace *workspace;
  GActionMap *actions;
  TactusBookmark *before_preview;
  gboolean is_editing;
  gboolean is_refused;
  gboolean is_of_range;
  gboolean keeps_times;
  gboolean taps_are_on_song;
} TactusSyncing;

/* Adds the actions to @actions. Both must outlive it. */
TactusSyncing *tactus_syncing_new (TactusWorkspace *workspace, GActionMap *actions);
void tactus_syncing_free (TactusSyncing *self);

/* Previews @proposal, and takes it over. */
void tactus_syncing_propose (TactusSyncing *self, GArray *proposal);

/* Previews a grid that starts on the downbeat nearest to where the chart starts now. */
void tactus_syncing_propose_near_start (TactusSyncing *self, GArray *proposal);

/* The chart's first beat, in seconds of its audio. */
double tactus_syncing_get_first_beat (TactusSyncing *self);

/* The actions for tapping and for placing the audio by hand. */
void tactus_syncing_add_hand_actions (TactusSyncing *self);
