/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-event-band.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-stop.h"
#include "edit/tactus-event-types.h"
#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-timeline-private.h"
#include "ui/dialogs/tactus-event-popover.h"

#define REACH 5

static gboolean
is_vertical (const TactusBand *band)
{
  return band->state->song->family == TACTUS_FAMILY_KEYS;
}

static double
get_time (const TactusBand *band, TactusPosition position)
{
  return tactus_time_map_get_time (band->state->map, position);
}

static double
get_along (const TactusBand *band, TactusPosition position)
{
  return tactus_viewport_to_pixel (tactus_workspace_get_viewport (band->workspace),
                                   get_time (band, position));
}

/* The nearest tick within reach, or else the label under the pointer. */
static const TactusEventMark *
find_mark (const TactusEventBand *self, double along)
{
  const TactusEventMark *found = NULL;
  double least = REACH + 1;

  for (guint i = 0; self->marked == self->band.state->map && i < self->marks->len; i++)
    {
      const TactusEventMark *mark = &g_array_index (self->marks, TactusEventMark, i);
      double distance = MIN (fabs (along - mark->along),
                             along >= mark->label_start && along < mark->label_end ? 3 : least);

      if (distance < least)
        {
          least = distance;
          found = mark;
        }
    }

  return found;
}

static TactusGrip
find_grip (const TactusEventBand *self, const TactusPointer *pointer)
{
  const TactusBand *band = &self->band;
  const TactusEventMark *mark = find_mark (self, pointer->along);
  g_autoptr (GArray) spans = NULL;

  if (mark != NULL)
    return (TactusGrip){ TACTUS_GRIP_EVENT, mark->placed };
  if (self->row->span_kind == TACTUS_EVENT_LAYOUT)
    return (TactusGrip){ TACTUS_GRIP_NOTHING };

  spans =
      tactus_spans_list (band->state->map, band->state->path, self->row->span_kind, 0, G_MAXUINT);

  for (guint i = 0; i < spans->len; i++)
    {
      TactusSpan span = g_array_index (spans, TactusSpan, i);
      double from = pointer->along - get_along (band, span.from);
      double to = get_along (band, span.to) - pointer->along;

      if (from >= -REACH && to >= -REACH)
        return (TactusGrip){ MIN (from, to) > REACH ? TACTUS_GRIP_SPAN
                             : from < to            ? TACTUS_GRIP_SPAN_START
                                                    : TACTUS_GRIP_SPAN_END,
                             .span = span };
    }

  return (TactusGrip){ TACTUS_GRIP_NOTHING };
}

const char *
tactus_event_band_hover (TactusBand *band, const TactusPointer *pointer)
{
  TactusGripKind kind =
      pointer != NULL ? find_grip ((TactusEventBand *) band, pointer).kind : TACTUS_GRIP_NOTHING;

  return kind == TACTUS_GRIP_NOTHING ? NULL : kind >= TACTUS_GRIP_SPAN_START ? "ew-resize" : "grab";
}

char *
tactus_event_band_dup_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  TactusEventBand *self = (TactusEventBand *) band;
  TactusGrip grip = find_grip (self, pointer);
  g_auto (GStrv) fields = NULL;
  g_autofree char *value = NULL;

  if (grip.kind == TACTUS_GRIP_NOTHING && self->old_scrolls != NULL && self->old_scrolls->len > 0)
    return g_strdup (_ ("Pale speeds are old scroll records. To change them, run “Make Old Scroll "
                        "Records Editable”."));
  if (grip.kind == TACTUS_GRIP_NOTHING)
    return g_strdup (_ (self->row->hint));
  if (grip.kind != TACTUS_GRIP_EVENT)
    return g_strdup (_ ("Drag it or either end; double-click to remove it"));

  fields = tactus_event_dup_fields (grip.placed.event);
  value = grip.placed.event->kind == TACTUS_EVENT_STOP
              ? tactus_stop_describe (band->state->map, grip.placed.position, grip.placed.event)
              : g_strjoinv (grip.placed.event->kind == TACTUS_EVENT_MEASURE ? "/" : " ", fields);

  return g_strdup_printf (_ ("%s: %s\nDrag to move; double-click to change or delete"),
                          _ (tactus_event_type_get (grip.placed.event->kind)->title), value);
}

/* A right click within the range keeps it, for the menu to act on. */
void
tactus_event_band_press (TactusBand *band, const TactusPointer *pointer)
{
  TactusEventBand *self = (TactusEventBand *) band;

  self->grip = find_grip (self, pointer);

  if (self->grip.kind == TACTUS_GRIP_EVENT)
    tactus_editor_set_cursor (band->editor, self->grip.placed.position);
  else if (pointer->button != GDK_BUTTON_SECONDARY || !tactus_band_is_in_range (band, pointer))
    tactus_editor_set_cursor (band->editor, tactus_band_snap (band, pointer));
}

/* Where @position goes when it is carried along with the pointer. */
static TactusPosition
carry (TactusBand *band,
       TactusPosition position,
       const TactusPointer *from,
       const TactusPointer *to)
{
  return tactus_band_snap (
      band, &(TactusPointer){ .time = get_time (band, position) + to->time - from->time });
}

static gboolean
drag_span (TactusEventBand *self,
           const TactusPointer *from,
           const TactusPointer *to,
           GError **error)
{
  TactusBand *band = &self->band;
  TactusEventKind kind = self->row->span_kind;
  TactusSpan old = self->grip.span;
  TactusSpan new = old;

  if (self->grip.kind == TACTUS_GRIP_NOTHING)
    return tactus_editor_set_span (
        band->editor, kind,
        (TactusSpan){ tactus_band_snap (band, from), tactus_band_snap (band, to) }, TRUE, error);

  if (self->grip.kind != TACTUS_GRIP_SPAN_END)
    new.from = carry (band, old.from, from, to);
  if (self->grip.kind != TACTUS_GRIP_SPAN_START)
    new.to = carry (band, old.to, from, to);

  return tactus_editor_move_span (band->editor, kind, old, new, error);
}

gboolean
tactus_event_band_drag (TactusBand *band,
                        const TactusPointer *from,
                        const TactusPointer *to,
                        GError **error)
{
  TactusEventBand *self = (TactusEventBand *) band;
  TactusPosition position;

  if (from->button != GDK_BUTTON_PRIMARY)
    return TRUE;

  if (self->grip.kind == TACTUS_GRIP_EVENT)
    {
      position = carry (band, self->grip.placed.position, from, to);
      tactus_editor_set_cursor (band->editor, position);

      return tactus_editor_move_event (band->editor, &self->grip.placed, position, error);
    }

  if (self->row->span_kind != TACTUS_EVENT_LAYOUT)
    return drag_span (self, from, to, error);

  tactus_editor_set_range (band->editor, tactus_band_snap (band, from),
                           tactus_band_snap (band, to));
  return TRUE;
}

static void
show_popover (TactusBand *band, const TactusPointer *pointer, GtkWidget *popover)
{
  TactusTimeline *timeline = TACTUS_TIMELINE (band->widget);
  GdkRectangle place = { (int) (timeline->origin + pointer->along), (int) band->start, 1,
                         (int) band->breadth };

  if (is_vertical (band))
    place = (GdkRectangle){ (int) band->start, (int) (timeline->origin - pointer->along),
                            (int) band->breadth, 1 };

  gtk_popover_set_position (GTK_POPOVER (popover),
                            is_vertical (band) ? GTK_POS_RIGHT : GTK_POS_TOP);
  tactus_timeline_show_popover (timeline, popover, &place);
}

const char *
tactus_event_band_release (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  TactusEventBand *self = (TactusEventBand *) band;
  gboolean is_secondary = pointer->button == GDK_BUTTON_SECONDARY;

  if (was_dragged || (!is_secondary && pointer->n_presses != 2))
    return NULL;

  /* The grip is found anew, as a key may have edited the chart since the press. */
  self->grip = find_grip (self, pointer);

  if (self->grip.kind == TACTUS_GRIP_EVENT)
    show_popover (band, pointer,
                  tactus_event_popover_new_for_event (band->editor, &self->grip.placed));
  else if (is_secondary)
    return is_vertical (band) ? "keys_events_menu" : self->row->menu;
  else if (self->row->span_kind != TACTUS_EVENT_LAYOUT)
    tactus_workspace_run (
        band->workspace,
        self->row->span_kind == TACTUS_EVENT_GOGO_START ? "toggle-gogo" : "toggle-bar-lines", NULL);
  else
    show_popover (band, pointer, tactus_event_popover_new (band->editor, self->row->usual_kind));

  return NULL;
}
