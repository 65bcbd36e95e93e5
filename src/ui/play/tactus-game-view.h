/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tactus-results.h"
#include "ui/workspace/tactus-workspace.h"

/* Plays the editor's chart as a game, through the workspace's player.
 *
 * Signal "phase-changed". */
#define TACTUS_TYPE_GAME_VIEW (tactus_game_view_get_type ())
G_DECLARE_FINAL_TYPE (TactusGameView, tactus_game_view, TACTUS, GAME_VIEW, AdwBin)

typedef enum
{
  TACTUS_PHASE_WAITING, /* for the chart and its sounds */
  TACTUS_PHASE_COUNTING,
  TACTUS_PHASE_PLAYING,
  TACTUS_PHASE_OVER,
} TactusPhase;

TactusGameView *
tactus_game_view_new (GtkWindow *window, TactusWorkspace *workspace, const char *title);

/* Begins anew, at the workspace's speed and without its loop. */
void tactus_game_view_start (TactusGameView *self, TactusPosition position, gboolean autoplay);

/* Gives the player back. Unless the game is over, the cursor goes to where it had got. */
void tactus_game_view_stop (TactusGameView *self);

TactusPhase tactus_game_view_get_phase (TactusGameView *self);

/* NULL before the count-in is over. */
TactusResults *tactus_game_view_dup_results (TactusGameView *self);
