/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-editor-events.h"

#include <glib/gi18n.h>

#include "edit/tactus-grid.h"
#include "edit/taiko/tactus-rebar.h"
#include "model/tactus-error.h"

static TactusDraft *
new_draft (TactusEditor *self)
{
  return tactus_draft_new (tactus_editor_get_state (self)->map);
}

static TactusSpan
order (TactusPosition a, TactusPosition b)
{
  return tactus_position_compare (a, b) <= 0 ? (TactusSpan){ a, b } : (TactusSpan){ b, a };
}

gboolean
tactus_editor_apply_new_bars (TactusEditor *self,
                              const char *title,
                              TactusDraft *draft,
                              GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (GArray) nothing = tactus_selection_new (NULL);
  double time = tactus_time_map_get_time (state->map, state->cursor);

  if (!tactus_editor_apply_draft (self, title, draft, nothing, error))
    return FALSE;

  tactus_editor_set_cursor (self, tactus_grid_snap (state->map, state->path, state->snap, time));
  return TRUE;
}

static gboolean
set_signature (TactusEditor *self,
               const char *title,
               guint measure,
               const TactusEvent *event,
               GError **error)
{
  g_autoptr (TactusDraft) draft = new_draft (self);

  return tactus_draft_set_signature (
             draft, measure,
             event != NULL ? &(TactusSignature){ event->value, event->value2 } : NULL, error)
         && tactus_editor_apply_new_bars (self, title, draft, error);
}

/* A #MEASURE anywhere else, or one that stops time or turns it back, is edited as a mere line. */
static gboolean
bars_its_measure (TactusEditor *self, const TactusPlacedEvent *placed)
{
  const TactusEditorState *state = tactus_editor_get_state (self);

  return placed->event->kind == TACTUS_EVENT_MEASURE && placed->position.at.num == 0
         && placed->event->value * placed->event->value2 > 0
         && tactus_time_map_plays (state->map, state->path, placed->position.measure);
}

gboolean
tactus_editor_put_event (TactusEditor *self,
                         const char *title,
                         TactusPosition position,
                         const TactusEvent *event,
                         GError **error)
{
  g_autoptr (TactusDraft) draft = NULL;

  if (event->kind == TACTUS_EVENT_MEASURE)
    return set_signature (self, title, position.measure, event, error);

  draft = new_draft (self);
  tactus_draft_put_event (draft, position, event);

  return tactus_editor_apply_draft (self, title, draft, NULL, error);
}

gboolean
tactus_editor_change_event (TactusEditor *self,
                            const TactusPlacedEvent *placed,
                            const TactusEvent *wanted,
                            GError **error)
{
  g_autoptr (TactusDraft) draft = NULL;
  TactusEvent *event;

  if (bars_its_measure (self, placed))
    return set_signature (self, _ ("Change Time Signature"), placed->position.measure, wanted,
                          error);
  if (wanted->kind == TACTUS_EVENT_MEASURE && placed->event->kind != TACTUS_EVENT_MEASURE)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("Add a time signature on the Tempo row"));

  draft = new_draft (self);
  event = &g_array_index (tactus_draft_edit_events (draft, placed->position.measure), TactusEvent,
                          placed->index);
  tactus_event_clear (event);
  *event = tactus_event_rewrite (placed->event, wanted);

  return tactus_editor_apply_draft (self, _ ("Change Event"), draft, NULL, error);
}

gboolean
tactus_editor_move_event (TactusEditor *self,
                          const TactusPlacedEvent *placed,
                          TactusPosition position,
                          GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (TactusDraft) draft = new_draft (self);
  g_autoptr (GArray) there = NULL;
  TactusEvent moved = *placed->event;

  if (bars_its_measure (self, placed))
    return tactus_draft_move_signature (draft, state->path, placed->position.measure, position,
                                        error)
           && tactus_editor_apply_new_bars (self, _ ("Move Time Signature"), draft, error);
  if (moved.kind == TACTUS_EVENT_MEASURE)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("Only a time signature that opens a measure can be moved"));
  if (tactus_position_compare (position, placed->position) == 0)
    return TRUE;

  there = tactus_events_list (state->map, state->path, TACTUS_EVENT_BIT (moved.kind), position,
                              position);
  if (there->len > 0 && moved.kind != TACTUS_EVENT_OTHER)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("Another event of that kind is in the way"));

  /* Its comment goes with it, so none is left behind. */
  tactus_event_clear (&g_array_index (tactus_draft_edit_events (draft, placed->position.measure),
                                      TactusEvent, placed->index));
  tactus_draft_delete_event (draft, placed->position.measure, placed->index);
  moved.order = 0;
  tactus_draft_add_event (draft, position, &moved);

  return tactus_editor_apply_draft (self, _ ("Move Event"), draft, NULL, error);
}

gboolean
tactus_editor_delete_event (TactusEditor *self, const TactusPlacedEvent *placed, GError **error)
{
  g_autoptr (TactusDraft) draft = NULL;

  if (bars_its_measure (self, placed))
    return set_signature (self, _ ("Delete Time Signature"), placed->position.measure, NULL, error);

  draft = new_draft (self);
  tactus_draft_delete_event (draft, placed->position.measure, placed->index);

  return tactus_editor_apply_draft (self, _ ("Delete Event"), draft, NULL, error);
}

static const char *
get_span_title (TactusEventKind kind)
{
  return kind == TACTUS_EVENT_GOGO_START ? _ ("Change Go-Go Time") : _ ("Change Bar Lines");
}

gboolean
tactus_editor_set_span (TactusEditor *self,
                        TactusEventKind kind,
                        TactusSpan span,
                        gboolean is_on,
                        GError **error)
{
  g_autoptr (TactusDraft) draft = new_draft (self);

  tactus_draft_set_span (draft, tactus_editor_get_state (self)->path, kind,
                         order (span.from, span.to), is_on);

  return tactus_editor_apply_draft (self, get_span_title (kind), draft, NULL, error);
}

static gboolean
replace_span (TactusEditor *self,
              TactusEventKind kind,
              TactusSpan span,
              TactusSpan moved,
              GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self);
  g_autoptr (TactusDraft) erasing = new_draft (self);
  g_autoptr (TactusDraft) drawing = NULL;
  g_autoptr (TactusSong) erased = NULL;
  g_autoptr (TactusTimeMap) map = NULL;

  tactus_draft_set_span (erasing, state->path, kind, span, FALSE);
  if ((erased = tactus_draft_finish (erasing, error)) == NULL)
    return FALSE;

  /* The seam before #END may have gone with the span's end. */
  map = tactus_time_map_new (erased, state->chart);
  if (map->n_measures < state->map->n_measures)
    {
      moved.from.measure -= moved.from.measure > map->n_measures;
      moved.to.measure -= moved.to.measure > map->n_measures;
    }

  drawing = tactus_draft_new (map);
  tactus_draft_set_span (drawing, state->path, kind, moved, TRUE);

  return tactus_editor_apply_draft (self, get_span_title (kind), drawing, NULL, error);
}

gboolean
tactus_editor_move_span (TactusEditor *self,
                         TactusEventKind kind,
                         TactusSpan span,
                         TactusSpan moved,
                         GError **error)
{
  int from_order = tactus_position_compare (moved.from, span.from);
  int to_order = tactus_position_compare (moved.to, span.to);

  if (tactus_position_compare (moved.from, moved.to) >= 0)
    return tactus_editor_set_span (self, kind, span, FALSE, error);
  if (from_order == 0)
    return tactus_editor_set_span (self, kind, (TactusSpan){ span.to, moved.to }, to_order > 0,
                                   error);
  if (to_order == 0)
    return tactus_editor_set_span (self, kind, (TactusSpan){ span.from, moved.from },
                                   from_order < 0, error);

  return replace_span (self, kind, span, moved, error);
}
