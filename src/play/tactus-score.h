/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

#define TACTUS_N_SCORE_MODES 4

/* The rules that a chart is scored by. */
typedef struct
{
  guint mode;
  gint64 init;
  gint64 diff;
  gint64 constant;        /* a note's points in mode 3; 0 until it is known */
  gboolean has_own_steps; /* SCOREDIFF ends in "d": mode 0 uses init and diff */
} TactusScoring;

/* As the headers say. What they leave out is mode 1, with 300 and 120. */
TactusScoring tactus_scoring_read (const TactusSong *song, guint chart);

/* The header lines that give @chart the points of @self's mode, and keep those of other modes. */
char *tactus_scoring_dup_headers (const TactusScoring *self, const TactusSong *song, guint chart);

typedef enum
{
  TACTUS_JUDGEMENT_GOOD,
  TACTUS_JUDGEMENT_OK,
  TACTUS_JUDGEMENT_MISS,
} TactusJudgement;

/* A play in progress, scored hit by hit in TJAPlayer3's order: the base, halved for OK, times 1.2
 * in Go-Go, cut to tens, doubled for a big note. Start with all but the rules at zero. */
typedef struct
{
  TactusScoring rules;
  guint combo;
  gint64 points;
} TactusScore;

void
tactus_score_add_note (TactusScore *self, TactusJudgement judgement, gboolean big, gboolean gogo);
void tactus_score_add_roll_hits (TactusScore *self, guint n_hits, gboolean big, gboolean gogo);

/* With @pops, the last of the hits bursts the balloon. */
void tactus_score_add_balloon_hits (TactusScore *self, guint n_hits, gboolean pops, gboolean gogo);

/* The last of the hits bursts a kusudama after its deadline. */
void tactus_score_add_late_pop (TactusScore *self, guint n_hits, gboolean gogo);
