/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sync/tactus-analysis.h"

/* A few seconds of notes. A lag is the seconds to add to their times to put them on the sounds. */
typedef struct
{
  guint first; /* index of its first time */
  double time; /* the mean of its times */
  double lag;
} TactusPassage;

/* How a list of times lies on the onsets of a song. */
typedef struct
{
  gboolean is_found; /* it fits better than chance would have it */
  double lag;        /* the best single one, to a few milliseconds */
  GArray *passages;  /* TactusPassage, each with a lag close to its neighbours' */
  guint n_steady;    /* how many passages come before the lag wanders off; all if it never does */

  /*< private >*/
  double *scores;
} TactusMatch;

/* @times are sorted seconds of audio. */
TactusMatch *tactus_match_new (const TactusAnalysis *analysis, const double *times, guint n_times);
void tactus_match_free (TactusMatch *self);

static inline const TactusPassage *
tactus_match_get_passage (const TactusMatch *self, guint index)
{
  return &g_array_index (self->passages, TactusPassage, index);
}

static inline gboolean
tactus_match_is_steady (const TactusMatch *self)
{
  return self->n_steady == self->passages->len;
}

/* Whether the times fit at @lag too, if less well than at their own. */
gboolean tactus_match_allows (const TactusMatch *self, double lag);

/* The typical change of lag for each second, between passages that are @span apart. */
double tactus_match_get_slope (const TactusMatch *self, guint span);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusMatch, tactus_match_free)
