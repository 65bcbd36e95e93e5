/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-mode.h"

/* The keyboard as an EZ2 cabinet: a key for each lane, by its X11 name in lower case. The user's
 * @changes are an a{is} from x to a key, or NULL. */

typedef struct
{
  int x;
  const char *key;
} TactusLaneKey;

#define TACTUS_N_LANE_KEYS 18

/* What stands for a TactusDrumInput in place of an x. The drum may share keys with the cabinet. */
#define TACTUS_DRUM_KEY(input) (-1 - (int) (input))

/* In the order of the cabinet, from left to right. */
extern const TactusLaneKey tactus_lane_keys[TACTUS_N_LANE_KEYS];

/* NULL for a lane that no cabinet has. It borrows from @changes. */
const char *tactus_lane_keys_get (GVariant *changes, int x);

/* The key of a shown column, or NULL. @mode is NULL if it is unknown. Keys keep their order when
 * the row is reversed, so that the leftmost key always plays the leftmost lane. */
const char *
tactus_lane_keys_get_for_column (GVariant *changes, const TactusMode *mode, guint column);

/* New, floating changes in which @x has @key. The lane that had it gets the key that @x had. */
GVariant *tactus_lane_keys_change (GVariant *changes, int x, const char *key);
