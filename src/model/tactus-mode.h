/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

#define TACTUS_LANE_BACKGROUND 0

typedef enum
{
  TACTUS_LANE_WHITE,
  TACTUS_LANE_BLUE,
  TACTUS_LANE_TURNTABLE,
  TACTUS_LANE_PEDAL,
  TACTUS_LANE_EFFECTOR,
} TactusLaneKind;

typedef struct
{
  gint16 x;
  TactusLaneKind kind;
  char label[8];
  gboolean is_off_mode; /* it has notes, but the game plays them as background */
} TactusLane;

typedef struct
{
  guint32 color;  /* 0xRRGGBB */
  double breadth; /* a white key's is 1 */
} TactusLaneLook;

/* By TactusLaneKind. */
extern const TactusLaneLook tactus_lane_looks[5];

TactusLaneKind tactus_lane_get_kind (int x);

/* The lane across its bank of keys, and its twin on the other player's side; or else @x. */
int tactus_lane_mirror (int x);
int tactus_lane_swap_side (int x);

/* An EZ2 play mode: a view of some of the lanes. */
typedef struct
{
  const char *hint;
  const char *name;
  const char *file_prefix;
  guint8 lanes[19]; /* left to right for player 1, ending in 0 */
} TactusMode;

#define TACTUS_N_MODES 9

extern const TactusMode tactus_modes[TACTUS_N_MODES];

/* NULL if @hint is NULL or no EZ2 mode's. */
const TactusMode *tactus_mode_find (const char *hint);
const TactusMode *tactus_song_get_mode (const TactusSong *song, guint chart);
gboolean tactus_mode_has_lane (const TactusMode *mode, int x);

/* An array of TactusLane, left to right. A mode that we do not know gets a plain lane for each x
 * that the chart uses. */
GArray *tactus_mode_list_lanes (const TactusMode *mode);
GArray *tactus_song_list_lanes (const TactusSong *song, guint chart);

/* The index of lane @x in such an array, or else its length. */
guint tactus_lanes_find (const GArray *lanes, int x);
