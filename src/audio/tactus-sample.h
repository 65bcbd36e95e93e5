/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A sound in memory. Any thread may draw and play it while it is still filling in: the parts that
 * have not arrived, like those outside it, read as silence. */
typedef struct
{
  guint rate;
  guint n_channels; /* 1 or 2; more are mixed down */
  gint64 n_frames;
  float *data; /* interleaved; read it directly only where it is ready */

  /*< private >*/
  struct TactusSampleBlock *blocks;
} TactusSample;

/* Of all channels together. */
typedef struct
{
  float min;
  float max;
  float rms;
} TactusPeak;

/* A sample fills in by blocks of this many frames, in any order. */
#define TACTUS_SAMPLE_BLOCK 16384

/* Silent frames that may be read on both sides of the data. */
#define TACTUS_SAMPLE_MARGIN 64

/* NULL if there is not enough memory. Write a block's data, then publish it. */
TactusSample *tactus_sample_new (guint rate, guint n_channels, gint64 n_frames);
void tactus_sample_publish (TactusSample *self, guint block);
void tactus_sample_publish_all (TactusSample *self);
TactusSample *tactus_sample_ref (const TactusSample *self);
void tactus_sample_unref (TactusSample *self);

static inline double
tactus_sample_get_duration (const TactusSample *self)
{
  return (double) self->n_frames / self->rate;
}

static inline guint
tactus_sample_get_n_blocks (const TactusSample *self)
{
  return (guint) ((self->n_frames + TACTUS_SAMPLE_BLOCK - 1) / TACTUS_SAMPLE_BLOCK);
}

/* Whether no frame from @first to before @end is still to come. */
gboolean tactus_sample_is_ready (const TactusSample *self, gint64 first, gint64 end);

/* The mean of the channels. */
float tactus_sample_get_value (const TactusSample *self, gint64 frame);

/* Divides the file's seconds @from to @to into equal columns. A column narrower than a frame shows
 * the frame that it lies in. */
void tactus_sample_get_peaks (const TactusSample *self,
                              double from,
                              double to,
                              TactusPeak *columns,
                              guint n_columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusSample, tactus_sample_unref)
