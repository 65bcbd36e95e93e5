/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"

/* Goes through the pulses that a keys chart keeps as plain numbers among its extra members. */

/* Changes @y. Returns FALSE if its place is cut out of the chart, and @y is where the cut closes.
 * A line or a mine then goes; the last picture or speed of the cut stays in force. */
typedef gboolean (*TactusPulseFunc) (double *y, gpointer data);

/* Gives the draft the lines, BGA events and beatoraja's mines, invisible notes and scroll events of
 * @source, each moved by @func. */
void tactus_draft_carry_marks (TactusDraft *draft,
                               const TactusChart *source,
                               TactusPulseFunc func,
                               gpointer data);

/* Carries them past @shift measures that come in before @measure, or go from there if it is
 * negative. If that bar line has a line, so has each new measure. */
void tactus_draft_shift_marks (TactusDraft *draft, guint measure, int shift);

/* These return a new reference, or NULL for NULL. They change lengths as well as places, and also
 * the records and entries that no other edit moves. */
GVariant *tactus_root_map_pulses (GVariant *extra, TactusPulseFunc func, gpointer data);
GVariant *tactus_sound_map_pulses (GVariant *extra, TactusPulseFunc func, gpointer data);
GVariant *tactus_note_map_pulses (GVariant *extra, TactusPulseFunc func, gpointer data);
