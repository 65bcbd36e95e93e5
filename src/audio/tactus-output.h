/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define TACTUS_OUTPUT_RATE 48000

/* A stream to the sound device. The slow work happens on a thread of its own. */
typedef struct TactusOutput TactusOutput;

typedef struct
{
  /* On the output's thread, just before a stream asks for its first frames. */
  void (*begin) (gpointer user_data);

  /* On the streaming thread: writes interleaved stereo. */
  void (*render) (float *frames, guint n_frames, gpointer user_data);

  /* On the thread that made the output. */
  void (*failed) (const char *message, gpointer user_data);
} TactusOutputCallbacks;

TactusOutput *tactus_output_new (const TactusOutputCallbacks *callbacks, gpointer user_data);

/* Waits for the stream to close. No callback comes afterwards. */
void tactus_output_free (TactusOutput *self);

void tactus_output_prepare (TactusOutput *self);

/* Starts a new stream, dropping what the last one had buffered. */
void tactus_output_start (TactusOutput *self);
void tactus_output_stop (TactusOutput *self);

/* How much of the stream has been heard, on the device's clock. Without a device, it goes on by the
 * system's. */
double tactus_output_get_position (TactusOutput *self);

/* Whether that stands still. A device that is waking up may take a few frames first. */
gboolean tactus_output_is_waiting (TactusOutput *self);
