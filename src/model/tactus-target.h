/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* A simulator that a chart is made for. A set of them is the same type. */
typedef enum
{
  TACTUS_TARGET_TAIKOJIRO = 1 << 0,
  TACTUS_TARGET_TJAPLAYER3 = 1 << 1,
  TACTUS_TARGET_OPENTAIKO = 1 << 2,
  TACTUS_TARGET_TAIKO_WEB = 1 << 3,
  TACTUS_TARGET_OUTFOX = 1 << 4,
  TACTUS_TARGET_EZ2PORT = 1 << 5,
  TACTUS_TARGETS_DEFAULT = TACTUS_TARGET_OPENTAIKO | TACTUS_TARGET_OUTFOX | TACTUS_TARGET_EZ2PORT,
  TACTUS_TARGETS_ALL = (1 << 6) - 1,
} TactusTargets;

typedef struct
{
  const char *name; /* stable: settings and scripts depend on it */
  const char *title;
  TactusTargets bit;
  TactusFamily family;
} TactusTarget;

#define TACTUS_N_TARGETS 6
extern const TactusTarget tactus_targets[TACTUS_N_TARGETS];

/* In any letter case. NULL if there is none. */
const TactusTarget *tactus_target_find (const char *name);

/* Such as "TaikoJiro, taiko-web and OutFox". */
char *tactus_targets_describe (TactusTargets targets);

/* Those of @targets that play @family's charts, or else the default ones. */
TactusTargets tactus_targets_for_family (TactusTargets targets, TactusFamily family);
