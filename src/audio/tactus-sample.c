/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-sample.h"

#include <math.h>

/* A block's peak pyramid has bins of 32, 256, 2048 and 16384 frames. */
#define N_LEVELS 4
#define FINEST_BIN 32
#define FAN_OUT 8
#define N_BINS (512 + 64 + 8 + 1)
#define BIN_FRAMES(level) ((gint64) FINEST_BIN << (3 * (level)))

G_STATIC_ASSERT (BIN_FRAMES (N_LEVELS - 1) == TACTUS_SAMPLE_BLOCK);

static const guint level_starts[N_LEVELS] = { 0, 512, 512 + 64, 512 + 64 + 8 };

typedef struct
{
  float min;
  float max;
  float squares;
} Bin;

static const Bin empty_bin = { INFINITY, -INFINITY, 0 };

typedef struct TactusSampleBlock
{
  int ready;
  Bin bins[N_BINS];
} Block;

static inline void
merge (Bin *bin, Bin other)
{
  bin->min = MIN (bin->min, other.min);
  bin->max = MAX (bin->max, other.max);
  bin->squares += other.squares;
}

static Bin
scan (const float *values, gsize n_values)
{
  Bin bin = empty_bin;

  for (gsize i = 0; i < n_values; i++)
    merge (&bin, (Bin){ values[i], values[i], values[i] * values[i] });

  return bin;
}

/* The same for a multiple of four values, in a form that the compiler turns into vector code. */
static Bin
scan_by_fours (const float *values, gsize n_values)
{
  float min[4] = { INFINITY, INFINITY, INFINITY, INFINITY };
  float max[4] = { -INFINITY, -INFINITY, -INFINITY, -INFINITY };
  float squares[4] = { 0 };
  Bin bin = empty_bin;

  for (const float *end = values + n_values; values < end; values += 4)
    for (int i = 0; i < 4; i++)
      {
        min[i] = MIN (min[i], values[i]);
        max[i] = MAX (max[i], values[i]);
        squares[i] += values[i] * values[i];
      }

  for (int i = 0; i < 4; i++)
    merge (&bin, (Bin){ min[i], max[i], squares[i] });

  return bin;
}

/* A damaged float file may hold infinities, which would poison every sum that they join. */
static Bin
scan_and_repair (float *values, gsize n_values)
{
  Bin bin = scan_by_fours (values, n_values);

  if (bin.squares < 1e20F)
    return bin;

  memset (values, 0, n_values * sizeof *values);

  return (Bin){ 0 };
}

void
tactus_sample_publish (TactusSample *self, guint block)
{
  gint64 first = (gint64) block * TACTUS_SAMPLE_BLOCK;
  Bin *bins = self->blocks[block].bins;

  for (guint i = 0; i < level_starts[1] && first < self->n_frames; i++, first += FINEST_BIN)
    bins[i] = scan_and_repair (self->data + first * self->n_channels,
                               (gsize) FINEST_BIN * self->n_channels);

  /* The levels follow each other, so each bin's parts come just after the previous bin's. */
  for (guint i = level_starts[1], part = 0; i < N_BINS; i++)
    {
      bins[i] = empty_bin;
      for (guint n = 0; n < FAN_OUT; n++)
        merge (&bins[i], bins[part++]);
    }

  g_atomic_int_set (&self->blocks[block].ready, TRUE);
}

void
tactus_sample_publish_all (TactusSample *self)
{
  for (guint block = 0; block < tactus_sample_get_n_blocks (self); block++)
    tactus_sample_publish (self, block);
}

gboolean
tactus_sample_is_ready (const TactusSample *self, gint64 first, gint64 end)
{
  for (gint64 block = MAX (first, 0) / TACTUS_SAMPLE_BLOCK;
       block * TACTUS_SAMPLE_BLOCK < MIN (end, self->n_frames); block++)
    if (!g_atomic_int_get (&self->blocks[block].ready))
      return FALSE;

  return TRUE;
}

float
tactus_sample_get_value (const TactusSample *self, gint64 frame)
{
  const float *values;

  if (frame < 0 || frame >= self->n_frames || !tactus_sample_is_ready (self, frame, frame + 1))
    return 0;

  values = self->data + frame * self->n_channels;

  return (values[0] + values[self->n_channels - 1]) / 2;
}

/* Merges the longest stretch from @frame that one lookup covers, and returns where that ends. */
static gint64
merge_stretch (const TactusSample *self, Bin *bin, gint64 frame, gint64 end)
{
  const Block *block = &self->blocks[frame / TACTUS_SAMPLE_BLOCK];
  gint64 inside = frame % TACTUS_SAMPLE_BLOCK;

  if (!g_atomic_int_get (&block->ready))
    {
      merge (bin, (Bin){ 0 });
      return frame - inside + TACTUS_SAMPLE_BLOCK;
    }

  for (int level = N_LEVELS - 1; level >= 0; level--)
    if ((inside & (BIN_FRAMES (level) - 1)) == 0 && frame + BIN_FRAMES (level) <= end)
      {
        merge (bin, block->bins[level_starts[level] + (inside / FINEST_BIN >> (3 * level))]);
        return frame + BIN_FRAMES (level);
      }

  end = MIN (end, frame - inside % FINEST_BIN + FINEST_BIN);
  merge (bin, scan (self->data + frame * self->n_channels, (end - frame) * self->n_channels));

  return end;
}

static TactusPeak
measure (const TactusSample *self, gint64 first, gint64 end)
{
  Bin bin = empty_bin;

  first = MAX (first, 0);
  end = MIN (end, self->n_frames);
  if (first >= end)
    return (TactusPeak){ 0 };

  for (gint64 frame = first; frame < end;)
    frame = merge_stretch (self, &bin, frame, end);

  return (TactusPeak){ bin.min, bin.max,
                       sqrtf (bin.squares / (float) ((end - first) * self->n_channels)) };
}

/* The frame that @position lies in, forgiving the rounding of seconds. */
static gint64
frame_at (const TactusSample *self, double position)
{
  position += 1e-6;

  return position >= 0 ? (gint64) MIN (position, (double) self->n_frames) : -1;
}

void
tactus_sample_get_peaks (const TactusSample *self,
                         double from,
                         double to,
                         TactusPeak *columns,
                         guint n_columns)
{
  double width = (to - from) * self->rate / MAX (n_columns, 1);

  for (guint i = 0; i < n_columns; i++)
    {
      gint64 first = frame_at (self, from * self->rate + i * width);
      gint64 end = frame_at (self, from * self->rate + (i + 1) * width);

      columns[i] = measure (self, first, MAX (end, first + 1));
    }
}

TactusSample *
tactus_sample_new (guint rate, guint n_channels, gint64 n_frames)
{
  TactusSample sample = { rate, n_channels, n_frames };
  g_autofree float *data =
      g_try_malloc0_n (n_frames + 2 * (gint64) TACTUS_SAMPLE_MARGIN, n_channels * sizeof *data);
  g_autofree Block *blocks = g_try_new0 (Block, MAX (tactus_sample_get_n_blocks (&sample), 1));

  if (data == NULL || blocks == NULL)
    return NULL;

  sample.data = g_steal_pointer (&data) + (gsize) TACTUS_SAMPLE_MARGIN * n_channels;
  sample.blocks = g_steal_pointer (&blocks);

  return g_atomic_rc_box_dup (sizeof sample, &sample);
}

TactusSample *
tactus_sample_ref (const TactusSample *self)
{
  return g_atomic_rc_box_acquire ((TactusSample *) self);
}

static void
clear_sample (gpointer data)
{
  TactusSample *self = data;

  g_free (self->data - (gsize) TACTUS_SAMPLE_MARGIN * self->n_channels);
  g_free (self->blocks);
}

void
tactus_sample_unref (TactusSample *self)
{
  g_atomic_rc_box_release_full (self, clear_sample);
}
