/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-pace.h"
#include "edit/tactus-editor.h"
#include "play/tactus-game.h"

/* Real seconds, whatever the speed. */
#define TACTUS_TAKE_HOLD_SECONDS 0.25
#define TACTUS_TAKE_BOTH_HANDS_SECONDS 0.05

/* One recording: presses become notes on the editor's snap, chart and path. They are in the song
 * at once, and selected, as a suspended gesture of the editor: end that to keep or discard them.
 *
 * Inputs are those of a TactusGame. Times are the player's, and so go back with a loop. */
typedef struct _TactusTake TactusTake;

typedef struct
{
  guint n_notes;
  guint n_left_out;
  double mean_offset; /* of the notes from their grid lines, in real seconds; negative is early */
} TactusTakeSummary;

/* Presses meant for a grid line before @start belong to the count-in. */
TactusTake *tactus_take_new (TactusEditor *editor, double start, const TactusPace *pace);
void tactus_take_free (TactusTake *self);

/* Once the gesture has ended, the functions below change nothing. */
gboolean tactus_take_is_open (const TactusTake *self);

/* Lengthens the notes whose keys are down. Call it at least twice in each pass of a loop. */
void tactus_take_advance (TactusTake *self, double time);
void tactus_take_press (TactusTake *self, int input, double time);
void tactus_take_release (TactusTake *self, int input, double time);

/* Releases every key. */
void tactus_take_stop (TactusTake *self);

/* Makes the notes anew from the presses, if the editor's snap has changed. */
void tactus_take_follow_snap (TactusTake *self);

TactusTakeSummary tactus_take_summarise (const TactusTake *self);

/* The pass of the loop that will be playing @ahead seconds from now, counted from 0. */
guint tactus_take_get_pass (const TactusTake *self, double ahead);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTake, tactus_take_free)
