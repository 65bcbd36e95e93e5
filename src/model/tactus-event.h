/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-fraction.h"

typedef enum
{
  TACTUS_EVENT_LAYOUT,  /* spaces, line breaks and comments between the symbols */
  TACTUS_EVENT_HEADER,  /* a header line inside a chart, such as a Dan song's EXAM */
  TACTUS_EVENT_OTHER,   /* a command that is only kept as text */
  TACTUS_EVENT_BPM,     /* value */
  TACTUS_EVENT_MEASURE, /* value / value2 */
  TACTUS_EVENT_DELAY,   /* value seconds, before the notes at its position */
  TACTUS_EVENT_STOP,    /* value pulses, after the notes at its position */
  TACTUS_EVENT_SCROLL,  /* value + value2 i */
  TACTUS_EVENT_GOGO_START,
  TACTUS_EVENT_GOGO_END,
  TACTUS_EVENT_BARLINE_OFF,
  TACTUS_EVENT_BARLINE_ON,
  TACTUS_EVENT_BARLINE,
  TACTUS_EVENT_LYRIC,
  TACTUS_EVENT_SECTION,
  TACTUS_EVENT_LEVEL_HOLD,
  TACTUS_EVENT_SUDDEN,     /* appears value seconds ahead, moves value2 seconds ahead */
  TACTUS_EVENT_JUDGE_MOVE, /* over value seconds, by value2 pixels to the right */
  TACTUS_EVENT_DIRECTION,  /* value */
  TACTUS_EVENT_NORMAL_SCROLL,
  TACTUS_EVENT_BM_SCROLL,
  TACTUS_EVENT_HB_SCROLL,
  TACTUS_EVENT_NEXT_SONG,
  TACTUS_EVENT_BRANCH_START, /* Expert from value, Master from value2 */
  TACTUS_EVENT_PATH_NORMAL,
  TACTUS_EVENT_PATH_EXPERT,
  TACTUS_EVENT_PATH_MASTER,
  TACTUS_EVENT_BRANCH_END,
  TACTUS_N_EVENT_KINDS
} TactusEventKind;

typedef struct
{
  TactusFraction at; /* from 0 to 1: a TJA command may stand just before the comma */
  TactusEventKind kind;
  union
  {
    guint order;          /* keys: place in the file's array, counted from 1; 0 for a new event */
    gboolean shares_line; /* taiko: the author wrote it after symbols, with no line break */
  };
  double value; /* NAN where the number cannot be read */
  double value2;
  char *text;      /* taiko: a GRefString, exactly as the author wrote it */
  GVariant *extra; /* keys: the event's other members as a{sv}, or NULL */
} TactusEvent;

static inline gboolean
tactus_event_is_branching (const TactusEvent *event)
{
  return event->kind >= TACTUS_EVENT_BRANCH_START;
}

TactusEvent tactus_event_copy (const TactusEvent *event);
void tactus_event_clear (TactusEvent *event);

/* Makes layout of the event's comment, if it has one. */
gboolean tactus_event_take_comment (const TactusEvent *event, TactusEvent *comment);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TactusEvent, tactus_event_clear)
