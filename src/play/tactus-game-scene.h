/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "play/tactus-game.h"
#include "play/tactus-keys-scene.h"
#include "play/tactus-scene.h"

/* What the player of a game sees, in the terms of the preview's scenes: a note that was hit is
 * gone, one that was not scrolls on, and the path changes as it is chosen. It borrows the game, and
 * like that it goes through the whole chart when it is made. */
typedef struct _TactusGameScene TactusGameScene;

TactusGameScene *tactus_game_scene_new (const TactusGame *game);
void tactus_game_scene_free (TactusGameScene *self);

/* Taiko: as tactus_scene_show(), with the game's combo and the hits that a balloon has left.
 * Ad-libs are hidden. */
TactusSceneMoment
tactus_game_scene_show (const TactusGameScene *self, double time, GArray *items, guint limit);

/* Keys: as those of TactusKeysScene. A note that is late has a negative height. */
TactusKeysMoment
tactus_game_scene_get_moment (const TactusGameScene *self, double time, double speed);
guint tactus_game_scene_list_notes (const TactusGameScene *self,
                                    const TactusKeysMoment *moment,
                                    int x,
                                    double height,
                                    TactusKeysNote *notes,
                                    guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusGameScene, tactus_game_scene_free)
