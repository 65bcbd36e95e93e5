/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "edit/tactus-editor-events.h"

/* The fields of one event. It closes when the song changes. */
#define TACTUS_TYPE_EVENT_POPOVER (tactus_event_popover_get_type ())
G_DECLARE_FINAL_TYPE (TactusEventPopover, tactus_event_popover, TACTUS, EVENT_POPOVER, GtkPopover)

/* To add an event at the cursor. */
GtkWidget *tactus_event_popover_new (TactusEditor *editor, TactusEventKind kind);

/* To change or delete one. */
GtkWidget *tactus_event_popover_new_for_event (TactusEditor *editor,
                                               const TactusPlacedEvent *placed);
