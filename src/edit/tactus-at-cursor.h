/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"
#include "edit/tactus-event-edit.h"

/* The kinds of event that an author adds, changes and deletes one by one. */
#define TACTUS_SINGLE_EVENTS                                                                       \
  ((TACTUS_EVENT_BIT (TACTUS_EVENT_NEXT_SONG) - TACTUS_EVENT_BIT (TACTUS_EVENT_OTHER))             \
   & ~(TACTUS_EVENT_BIT (TACTUS_EVENT_GOGO_START) | TACTUS_EVENT_BIT (TACTUS_EVENT_GOGO_END)       \
       | TACTUS_EVENT_BIT (TACTUS_EVENT_BARLINE_OFF)                                               \
       | TACTUS_EVENT_BIT (TACTUS_EVENT_BARLINE_ON)))

/* The notes on the cursor's lane that start at it or run through it, as TactusPlacedNote. */
GArray *tactus_notes_at_cursor (const TactusEditorState *state);

/* As TactusPlacedEvent. */
GArray *tactus_events_at_cursor (const TactusEditorState *state, guint kinds);

/* Such as "Tempo Change: 174". */
char *tactus_event_describe (const TactusEvent *event);

/* What a screen reader says of the cursor, such as "Measure 12, beat 2.5, Big Don". */
char *tactus_cursor_describe (const TactusEditorState *state);
