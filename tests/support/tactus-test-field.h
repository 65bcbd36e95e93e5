/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/tactus-test-window.h"

#define TACTUS_TEST_MAX_LANES 20

/* Where the notefield is on the screen, as found in a screenshot. "Along" is the way time runs: x
 * for taiko and y for EZ2. "Across" is the other coordinate. */
typedef struct
{
  gboolean is_vertical;
  int cursor;                       /* along */
  int lanes[TACTUS_TEST_MAX_LANES]; /* across: the middle of each dark row or lane */
  guint n_lanes;
  int end;      /* across: where the last of them ends */
  int waveform; /* across: the middle of the broadest white band */
} TactusTestField;

/* Waits until the field is drawn and keeps still. It must be at the usual zoom, with no note within
 * half a beat of the cursor and no loud sound just after it. */
TactusTestField tactus_test_field_find (TactusTestWindow *window, gboolean is_vertical);

/* Beats count from where the cursor was when the field was found. */
int tactus_test_field_get_along (const TactusTestField *self, double beat);

/* As 0xRRGGBB, in a new screenshot. */
int tactus_test_field_get_color (const TactusTestField *self,
                                 TactusTestWindow *window,
                                 double beat,
                                 int across);

void tactus_test_field_click (const TactusTestField *self,
                              TactusTestWindow *window,
                              double beat,
                              int across);
void tactus_test_field_drag (const TactusTestField *self,
                             TactusTestWindow *window,
                             double beat,
                             int across,
                             double to_beat,
                             int to_across);
