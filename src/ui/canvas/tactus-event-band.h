/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor-events.h"
#include "ui/canvas/tactus-band.h"

/* A row of the timeline for some kinds of event. Its members are in the order that reads best in a
 * table. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding) */
{
  const char *label; /* untranslated, like the hint */
  const char *hint;
  guint kinds;                /* those drawn as marks */
  TactusEventKind usual_kind; /* what a double-click adds */
  TactusEventKind span_kind;  /* what dragging draws; TACTUS_EVENT_LAYOUT for nothing */
  guint32 color;
  gboolean is_always_shown; /* or only where the chart has such events and there is room */
  const char *menu;
  int breadth_if_vertical; /* 0 for a row that keys charts lack */
} TactusEventRow;

/* An event as it was last painted, with its label. */
typedef struct
{
  TactusPlacedEvent placed;
  double along;
  double label_start;
  double label_end;
} TactusEventMark;

/* What a press took hold of. */
typedef enum
{
  TACTUS_GRIP_NOTHING,
  TACTUS_GRIP_EVENT,
  TACTUS_GRIP_SPAN,
  TACTUS_GRIP_SPAN_START,
  TACTUS_GRIP_SPAN_END,
} TactusGripKind;

typedef struct
{
  TactusGripKind kind;
  TactusPlacedEvent placed;
  TactusSpan span;
} TactusGrip;

typedef struct
{
  TactusBand band;
  const TactusEventRow *row;
  TactusTimeMap *marked; /* the map that the marks are from */
  GArray *marks;
  TactusSheet sheet;
  double shift;        /* what has been added to the marks since they were painted */
  GArray *old_scrolls; /* of that map too, in the Scroll row; or NULL */
  TactusGrip grip;
} TactusEventBand;

/* A bit for each row that the editor's chart has. */
guint tactus_event_bands_hash (TactusWorkspace *workspace);
void tactus_event_bands_add (GPtrArray *bands, TactusWorkspace *workspace);

const char *tactus_event_band_hover (TactusBand *band, const TactusPointer *pointer);
char *tactus_event_band_dup_tooltip (TactusBand *band, const TactusPointer *pointer);
void tactus_event_band_press (TactusBand *band, const TactusPointer *pointer);
gboolean tactus_event_band_drag (TactusBand *band,
                                 const TactusPointer *from,
                                 const TactusPointer *to,
                                 GError **error);
const char *
tactus_event_band_release (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged);
