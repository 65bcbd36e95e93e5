/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

#define TACTUS_MOST_EVENT_FIELDS 3

/* A kind of event as an author enters it. Its text is its fields with spaces between them. */
typedef struct
{
  const char *title;                            /* untranslated, as are the fields' labels */
  const char *fields[TACTUS_MOST_EVENT_FIELDS]; /* ends at the first NULL */
  const char *rule;                             /* what the text must be */
} TactusEventType;

/* Kinds without fields of their own are entered as whole commands, like TACTUS_EVENT_OTHER. */
const TactusEventType *tactus_event_type_get (TactusEventKind kind);

/* Checks @text and makes an event of it. TACTUS_EVENT_OTHER may give any kind. */
gboolean tactus_event_from_text (TactusFamily family,
                                 TactusEventKind kind,
                                 const char *text,
                                 TactusEvent *event,
                                 GError **error);

/* What the fields of the event's type hold. There may be fewer strings than fields. */
GStrv tactus_event_dup_fields (const TactusEvent *event);

/* A few characters for the timeline. */
char *tactus_event_dup_label (const TactusEvent *event);

/* An event of @kind that says what @state has in force, or else a usual value. */
TactusEvent
tactus_event_from_state (TactusFamily family, TactusEventKind kind, const TactusState *state);
