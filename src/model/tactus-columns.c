/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-columns.h"

#include <string.h>

static guint
count_lanes (const TactusMode *mode)
{
  return strlen ((const char *) mode->lanes);
}

const TactusMode *
tactus_mode_for_columns (guint n_columns)
{
  static const char *const hints[] = { "ez2-5k-only", "ez2-5k",  "ez2-7k",
                                       "ez2-10k",     "ez2-14k", "ez2-andromeda" };

  for (guint i = 0; i < G_N_ELEMENTS (hints) && n_columns > 0; i++)
    if (count_lanes (tactus_mode_find (hints[i])) >= n_columns)
      return tactus_mode_find (hints[i]);

  return NULL;
}

gboolean
tactus_mode_fit_columns (const TactusMode *mode, guint n_columns, guint8 *lanes)
{
  static const guint8 spared_first[] = { 2, 1, 20, 10 };
  guint n_lanes = count_lanes (mode);
  guint64 spared = 0;

  if (n_lanes < n_columns)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (spared_first) && n_lanes > n_columns; i++)
    if (tactus_mode_has_lane (mode, spared_first[i]))
      {
        spared |= G_GUINT64_CONSTANT (1) << spared_first[i];
        n_lanes--;
      }

  for (guint i = 0, n_filled = 0; n_filled < n_columns; i++)
    if ((spared >> mode->lanes[i] & 1) == 0)
      lanes[n_filled++] = mode->lanes[i];

  return TRUE;
}
