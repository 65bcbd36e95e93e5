/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-proof.h"

#include <math.h>
#include <string.h>

#include "edit/tactus-grid.h"

#define LEVELS_PER_SECOND 1000
#define LEVELS_PER_ROW 2000
#define BEAT_SNAP 4

/* More than two hours have at any tempo that is music. */
#define MAX_BEATS 40000

GArray *
tactus_proof_measure_levels (const TactusSample *sample, GCancellable *cancellable)
{
  guint n_levels = (guint) (sample->n_frames * LEVELS_PER_SECOND / sample->rate);
  g_autoptr (GArray) levels = g_array_sized_new (FALSE, FALSE, sizeof (float), n_levels);
  gint64 stride = sample->n_channels;

  g_array_set_size (levels, n_levels);

  for (gint64 i = 0; i < n_levels; i++)
    {
      gint64 first = i * sample->rate / LEVELS_PER_SECOND * stride;
      gint64 end = (i + 1) * sample->rate / LEVELS_PER_SECOND * stride;
      float sum = 0;

      if (i % LEVELS_PER_SECOND == 0 && g_cancellable_is_cancelled (cancellable))
        return NULL;

      for (gint64 value = first; value < end; value++)
        sum += fabsf (sample->data[value] - sample->data[value - stride]);

      g_array_index (levels, float, i) = isfinite (sum) ? sum / (float) MAX (end - first, 1) : 0;
    }

  return g_steal_pointer (&levels);
}

static void
stretch_contrast (float *row)
{
  float low = row[0], high = row[0];

  for (guint x = 0; x < TACTUS_PROOF_COLUMNS; x++)
    {
      low = MIN (low, row[x]);
      high = MAX (high, row[x]);
    }

  for (guint x = 0; x < TACTUS_PROOF_COLUMNS; x++)
    row[x] = high > low ? (row[x] - low) / (high - low) : 0;
}

static void
add_beat (TactusProof *self, const GArray *levels, gint64 beat)
{
  float *row = self->rows[beat * self->n_rows / MAX (levels->len, 1)];
  gint64 first = beat - TACTUS_PROOF_COLUMNS / 2;

  for (gint64 i = MAX (first, 0); i < MIN (first + TACTUS_PROOF_COLUMNS, levels->len); i++)
    row[i - first] += g_array_index (levels, float, i);
}

void
tactus_proof_stack (TactusProof *self,
                    const GArray *levels,
                    const TactusTimeMap *map,
                    TactusPath path,
                    double origin)
{
  TactusPosition position = tactus_grid_snap (map, path, BEAT_SNAP, origin);

  memset (self, 0, sizeof *self);
  self->n_rows = CLAMP (levels->len / LEVELS_PER_ROW, 1, TACTUS_PROOF_MAX_ROWS);

  for (guint i = 0; i < MAX_BEATS; i++)
    {
      double beat = round ((tactus_time_map_get_time (map, position) - origin) * LEVELS_PER_SECOND);

      if (beat >= 0 && beat < levels->len)
        add_beat (self, levels, (gint64) beat);
      else if (tactus_time_map_get_timing (map, position.measure).earliest - origin
               > (double) levels->len / LEVELS_PER_SECOND)
        break;

      position = tactus_grid_step (map, path, BEAT_SNAP, position, 1);
    }

  for (guint y = 0; y < self->n_rows; y++)
    {
      stretch_contrast (self->rows[y]);
      for (guint x = 0; x < TACTUS_PROOF_COLUMNS; x++)
        self->total[x] += self->rows[y][x];
    }

  stretch_contrast (self->total);
}
