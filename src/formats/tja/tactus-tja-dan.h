/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-event.h"

/* The arguments of #NEXTSONG, in order. */
typedef enum
{
  TACTUS_DAN_TITLE,
  TACTUS_DAN_SUBTITLE,
  TACTUS_DAN_GENRE,
  TACTUS_DAN_WAVE,
  TACTUS_DAN_SCORE_INIT,
  TACTUS_DAN_SCORE_DIFF,
  TACTUS_N_DAN_FIELDS
} TactusDanField;

/* Empty if the command leaves it out. */
char *tactus_tja_next_song_dup (const TactusEvent *event, TactusDanField field);

/* The rest of its line stays as it was. */
void tactus_tja_next_song_set (TactusEvent *event, TactusDanField field, const char *text);
