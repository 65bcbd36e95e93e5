/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"
#include "edit/tactus-event-edit.h"
#include "edit/taiko/tactus-spans.h"

/* Edits of events on the editor's chart and path, each one step. Those of a time signature bar the
 * chart anew. */

/* For a draft that moves bar lines: the cursor keeps its time, and nothing stays selected. */
gboolean tactus_editor_apply_new_bars (TactusEditor *self,
                                       const char *title,
                                       TactusDraft *draft,
                                       GError **error);

/* A time signature goes to the start of the measure. */
gboolean tactus_editor_put_event (TactusEditor *self,
                                  const char *title,
                                  TactusPosition position,
                                  const TactusEvent *event,
                                  GError **error);
gboolean tactus_editor_change_event (TactusEditor *self,
                                     const TactusPlacedEvent *placed,
                                     const TactusEvent *wanted,
                                     GError **error);
gboolean tactus_editor_move_event (TactusEditor *self,
                                   const TactusPlacedEvent *placed,
                                   TactusPosition position,
                                   GError **error);
gboolean
tactus_editor_delete_event (TactusEditor *self, const TactusPlacedEvent *placed, GError **error);

/* The ends of @span may be in either order. */
gboolean tactus_editor_set_span (TactusEditor *self,
                                 TactusEventKind kind,
                                 TactusSpan span,
                                 gboolean is_on,
                                 GError **error);

/* The ends of @moved that differ from those of @span were dragged. */
gboolean tactus_editor_move_span (TactusEditor *self,
                                  TactusEventKind kind,
                                  TactusSpan span,
                                  TactusSpan moved,
                                  GError **error);
