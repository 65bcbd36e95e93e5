/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What an EZ2 hold pays after its head, in instalments that fall due at even steps. */
typedef struct
{
  double first; /* ticks after the head */
  double step;
  guint count;
  guint rated;         /* how many notes the rate takes the hold for, with its head */
  gboolean needs_kool; /* it pays only if it is KOOL throughout */
} TactusHoldTerms;

/* @kind is the note's x_kind, and @ticks its length: 0 for a tap. */
TactusHoldTerms tactus_hold_get_terms (int kind, double ticks);

/* How many instalments have fallen due @elapsed ticks after the head. */
guint tactus_hold_terms_count_due (const TactusHoldTerms *self, double elapsed);
