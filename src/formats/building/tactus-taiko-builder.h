/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/building/tactus-snapping.h"
#include "model/tactus-song.h"

/* Makes a taiko chart from notes and tempo points that are given in seconds of audio, in any order.
 * Each measure gets the simplest division that keeps its notes within the tolerance. */
typedef struct _TactusTaikoBuilder TactusTaikoBuilder;

typedef struct
{
  double time;
  double bpm; /* finite and above 0 */

  /* Above 0, a bar begins here and cuts the one before it short; bars of so many quarter notes
   * follow. INFINITY is one bar up to the next such point. With 0 the bar carries on. */
  double bar_beats;
  gboolean hides_line; /* of the first of those bars */
  double delay;        /* seconds just before it that take no beats */
} TactusTempoPoint;

/* @origin is the name of the file that is being imported, or NULL if this is no import. */
TactusTaikoBuilder *tactus_taiko_builder_new (const char *origin, TactusTolerance tolerance);
void tactus_taiko_builder_free (TactusTaikoBuilder *self);

/* Any but BPM, OFFSET and BALLOON. A NULL or empty @value is passed over; line breaks and "//",
 * which a header cannot hold, are replaced. */
void
tactus_taiko_builder_set_header (TactusTaikoBuilder *self, const char *name, const char *value);
void tactus_taiko_builder_set_number (TactusTaikoBuilder *self, const char *name, double value);

/* What is left over where a point is off the beat of the one before it becomes a #DELAY. */
void tactus_taiko_builder_add_tempo (TactusTaikoBuilder *self, const TactusTempoPoint *point);

/* They hold for the notes from @time on. One that changes nothing is not written. */
void tactus_taiko_builder_add_scroll (TactusTaikoBuilder *self, double time, double scroll);
void tactus_taiko_builder_add_gogo (TactusTaikoBuilder *self, double time, gboolean is_on);

/* @end is for long kinds and @count for balloons. Of notes at one time the first that was added
 * stays, and a long note is ended before the next note; the chart's remarks tell of both. */
void tactus_taiko_builder_add_note (TactusTaikoBuilder *self,
                                    char kind,
                                    double time,
                                    double end,
                                    int count);

/* A song of one chart that is not shared yet. Call it once. */
TactusSong *tactus_taiko_builder_finish (TactusTaikoBuilder *self, GError **error);

/* Adds the charts of @other, which was built too, to @song without repeating the song's headers. */
void tactus_taiko_song_append (TactusSong *song, const TactusSong *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTaikoBuilder, tactus_taiko_builder_free)
