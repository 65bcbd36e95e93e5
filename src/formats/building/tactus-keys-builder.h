/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-remark.h"
#include "model/tactus-marks.h"
#include "model/tactus-port-names.h"

/* Makes a keys chart from what an importer has read. Places are quarter notes from the start, never
 * negative, and may come in any order; the builder finds the resolution that holds them. */
typedef struct _TactusKeysBuilder TactusKeysBuilder;

/* @origin is the name of the file that is being read. */
TactusKeysBuilder *tactus_keys_builder_new (const char *origin, double bpm);
void tactus_keys_builder_free (TactusKeysBuilder *self);

/* A member of info; sinks @value. The level is brought within EZ2's range. */
void tactus_keys_builder_set_field (TactusKeysBuilder *self, const char *name, GVariant *value);
void tactus_keys_builder_set_level (TactusKeysBuilder *self, double level);

/* These pass over a text that is NULL or empty. The credit is the chart's one subartist. */
void tactus_keys_builder_set_text (TactusKeysBuilder *self, const char *name, const char *text);
void tactus_keys_builder_set_credit (TactusKeysBuilder *self, const char *credit);

/* What its texts would be in other encodings, as the origin of a chart holds it. Sinks @readings.
 */
void tactus_keys_builder_set_readings (TactusKeysBuilder *self, GVariant *readings);

/* Returns the sound's index. Names that differ only in case are one sound. */
guint tactus_keys_builder_add_sound (TactusKeysBuilder *self, const char *name);

/* A tap ends on its own beat. Of several tempi on one beat the last holds; stops add up. */
void tactus_keys_builder_add_note (TactusKeysBuilder *self,
                                   double beat,
                                   double end,
                                   int lane,
                                   guint sound);
void tactus_keys_builder_add_tempo (TactusKeysBuilder *self, double beat, double bpm);
void tactus_keys_builder_add_stop (TactusKeysBuilder *self, double beat, double beats);
void tactus_keys_builder_add_scroll (TactusKeysBuilder *self, double beat, double rate);

/* Instead of the smallest mode that has all its lanes. */
void tactus_keys_builder_set_mode (TactusKeysBuilder *self, const TactusMode *mode);

/* Settles on the smallest mode with @n_columns lanes, and fills in @lanes, from left to right. Keys
 * are used before the pedals and turntables. Fails if there are more than any mode has. */
#define TACTUS_MAX_COLUMNS 18
gboolean tactus_keys_builder_fit_columns (TactusKeysBuilder *self, guint n_columns, guint8 *lanes);

/* Gives the note that was added last an x_vel and an x_pan. */
void tactus_keys_builder_voice_note (TactusKeysBuilder *self, int velocity, int pan);

/* A chart that is given no bar lines has one every four beats. */
void tactus_keys_builder_add_line (TactusKeysBuilder *self, double beat);

void tactus_keys_builder_name_picture (TactusKeysBuilder *self, guint id, const char *name);
void tactus_keys_builder_show_picture (TactusKeysBuilder *self,
                                       TactusBgaTrack track,
                                       double beat,
                                       guint id);

void tactus_keys_builder_remark (TactusKeysBuilder *self, const char *rule, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Says how many of @what there were, unless there were none. */
void tactus_keys_builder_remark_count (TactusKeysBuilder *self,
                                       const char *rule,
                                       const char *what,
                                       guint count);

/* The converted chart, in the smallest mode that has all its lanes. Call it once. */
TactusChart *tactus_keys_builder_finish (TactusKeysBuilder *self, TactusTier tier, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusKeysBuilder, tactus_keys_builder_free)
