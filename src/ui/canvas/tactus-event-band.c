/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-event-band.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-stop.h"
#include "edit/tactus-event-types.h"
#include "model/tactus-marks.h"
#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-mark-bands.h"

#define LEAST_BREADTH 16
#define MOST_BREADTH 21
#define MOST_LABEL_LENGTH 220
#define MOST_CHAINED_LABELS 4
#define LABEL_GAP 10
#define LEAST_TICK_GAP 4
#define SHORT_TICK 3
#define ROOM_FOR_STATE 90

#define BIT(name) TACTUS_EVENT_BIT (TACTUS_EVENT_##name)

static const TactusEventRow rows[] = {
  { N_ ("Tempo"), N_ ("Double-click to change the tempo; right-click for more"),
    BIT (BPM) | BIT (MEASURE) | BIT (DELAY) | BIT (STOP), TACTUS_EVENT_BPM, .color = 0x3584e4, TRUE,
    "tempo_menu", 60 },
  { N_ ("Scroll"), N_ ("Double-click to change the scroll speed; right-click for more"),
    BIT (SCROLL) | BIT (DIRECTION) | BIT (SUDDEN) | BIT (JUDGE_MOVE) | BIT (NORMAL_SCROLL)
        | BIT (BM_SCROLL) | BIT (HB_SCROLL),
    TACTUS_EVENT_SCROLL, .color = 0x26a269, TRUE, "scroll_menu", 44 },
  { N_ ("Go-Go"),
    N_ ("Drag to draw Go-Go time; right-click for lyrics, bar lines and other commands"),
    .span_kind = TACTUS_EVENT_GOGO_START, 0xff5a36, TRUE, "events_menu" },
  { N_ ("Bar lines"), N_ ("Drag to hide bar lines; right-click for more"), BIT (BARLINE),
    .span_kind = TACTUS_EVENT_BARLINE_OFF, 0x8b8e9a, FALSE, "events_menu" },
  { N_ ("Lyrics"), N_ ("Double-click to add a lyric"), BIT (LYRIC), TACTUS_EVENT_LYRIC,
    .color = 0xc061cb, FALSE, "events_menu" },
  { N_ ("Other"), N_ ("Double-click to add a command"),
    BIT (OTHER) | BIT (SECTION) | BIT (LEVEL_HOLD), TACTUS_EVENT_OTHER, .color = 0xe5a50a, FALSE,
    "events_menu" },
};

static GdkRGBA
get_color (const TactusEventBand *self, double opacity)
{
  return TACTUS_COLOR (self->row->color, opacity);
}

static double
paint_label (TactusBand *band,
             const TactusPainter *painter,
             const char *text,
             GdkRGBA color,
             double along)
{
  return tactus_painter_label (painter, text, color, along, band->start + band->breadth / 2,
                               painter->is_vertical ? (int) band->breadth - 2 : MOST_LABEL_LENGTH,
                               TACTUS_LABEL_CENTER_ACROSS);
}

static void
paint_spans (gpointer data, const TactusPainter *painter)
{
  TactusEventBand *self = data;
  TactusBand *band = &self->band;
  g_autoptr (GArray) spans = NULL;
  double taken = -INFINITY;
  guint first, end;

  tactus_painter_find_measures (painter, &first, &end);
  spans = tactus_spans_list (band->state->map, band->state->path, self->row->span_kind,
                             first - MIN (first, 1), end + 1);

  for (guint i = 0; i < spans->len; i++)
    {
      double from = tactus_painter_at (painter, g_array_index (spans, TactusSpan, i).from);
      double to = tactus_painter_at (painter, g_array_index (spans, TactusSpan, i).to);

      if (fabs (to - taken) < LEAST_TICK_GAP)
        continue;

      taken = to;
      tactus_painter_fill (painter, get_color (self, 0.35), from, to - from, band->start + 2,
                           band->breadth - 4);
      tactus_painter_fill (painter, get_color (self, 1), from, 2, band->start + 2,
                           band->breadth - 4);
      tactus_painter_fill (painter, get_color (self, 1), to - 2, 2, band->start + 2,
                           band->breadth - 4);

      if (self->row->span_kind == TACTUS_EVENT_BARLINE_OFF
          && MIN (to, painter->viewport->length) - MAX (from, 0) > ROOM_FOR_STATE)
        paint_label (band, painter, _ ("Hidden"), painter->palette->view.dim_text,
                     MAX (from, 0) + 6);
    }
}

static char *
dup_label (const TactusTimeMap *map, const TactusEvent *event)
{
  g_autofree char *beats =
      event->kind == TACTUS_EVENT_STOP ? tactus_stop_dup_beats (map, event) : NULL;

  return beats != NULL ? g_strdup_printf (_ ("Stop %s"), beats) : tactus_event_dup_label (event);
}

static double
get_last_tick (const TactusEventBand *self)
{
  return self->marks->len > 0
             ? g_array_index (self->marks, TactusEventMark, self->marks->len - 1).along
             : -INFINITY;
}

/* Events in one place share a tick, and their labels follow each other. Under another's label an
 * event gets only a short tick, and none where ticks would merge. Returns whether it got any. */
static gboolean
paint_event (TactusEventBand *self,
             const TactusPainter *painter,
             const TactusPlacedEvent *placed,
             double *taken,
             guint *n_chained)
{
  TactusBand *band = &self->band;
  double along = tactus_painter_at (painter, placed->position);
  double last = get_last_tick (self);
  gboolean is_chained = along == last && *n_chained > 0 && *n_chained < MOST_CHAINED_LABELS;
  gboolean is_free = along >= *taken;
  TactusEventMark mark = { *placed, along, along, along };

  if (along < -MOST_LABEL_LENGTH / 2.0 || along > painter->viewport->length
      || (!is_chained && fabs (along - last) < LEAST_TICK_GAP))
    return FALSE;

  if (is_free)
    tactus_painter_fill (painter, get_color (self, 1), along, 2, band->start, band->breadth);
  else if (!is_chained)
    tactus_painter_fill (painter, get_color (self, 1), along, 2,
                         band->start + band->breadth - SHORT_TICK, SHORT_TICK);

  *n_chained = is_chained ? *n_chained + 1 : is_free ? 1 : 0;

  if (is_free || is_chained)
    {
      g_autofree char *text = dup_label (band->state->map, placed->event);

      mark.label_start = is_chained ? *taken : along + 5;
      mark.label_end =
          mark.label_start
          + paint_label (band, painter, text, painter->palette->view.text, mark.label_start);
      *taken = mark.label_end + (painter->is_vertical ? 0 : LABEL_GAP);
    }

  g_array_append_val (self->marks, mark);

  return TRUE;
}

/* Event @index got no tick. Returns the last in a row of such, as long as time runs forwards. */
static guint
pass_hidden_events (const TactusEventBand *self, const TactusPainter *painter, guint m, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (painter->state->map->chart, m);
  double least = MAX (get_last_tick (self) + LEAST_TICK_GAP, -MOST_LABEL_LENGTH / 2.0);

  for (guint end = measure->n_events; end - index > 1;)
    {
      guint middle = (index + end) / 2;

      if (tactus_painter_at (painter, (TactusPosition){ m, measure->events[middle].at }) < least)
        index = middle;
      else
        end = middle;
    }

  return index;
}

static void
paint_events (gpointer data, const TactusPainter *painter)
{
  TactusEventBand *self = data;
  const TactusEditorState *state = self->band.state;
  double taken = -INFINITY;
  guint n_chained = 0;
  guint first, end;
  guint stride = tactus_painter_find_measures (painter, &first, &end);

  g_array_set_size (self->marks, 0);
  self->shift = 0;

  for (guint m = first - first % stride; m < MIN (end, state->map->n_measures); m += stride)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (state->map->chart, m);

      if (measure->n_events == 0 || !tactus_time_map_passes (state->map, state->path, m))
        continue;

      for (guint i = 0; i < measure->n_events; i++)
        {
          TactusPlacedEvent placed = { { m, measure->events[i].at }, i, &measure->events[i] };

          if ((self->row->kinds & TACTUS_EVENT_BIT (placed.event->kind))
              && !paint_event (self, painter, &placed, &taken, &n_chained)
              && state->song->family == TACTUS_FAMILY_KEYS)
            i = pass_hidden_events (self, painter, m, i);
        }
    }
}

/* The marks move with the sheet, for the pointer to find. */
static void
paint_events_on_sheet (TactusEventBand *self, const TactusPainter *painter)
{
  double shift =
      tactus_sheet_paint (&self->sheet, painter, tactus_workspace_is_playing (self->band.workspace),
                          paint_events, self);

  for (guint i = 0; i < self->marks->len; i++)
    {
      TactusEventMark *mark = &g_array_index (self->marks, TactusEventMark, i);

      mark->along += shift - self->shift;
      mark->label_start += shift - self->shift;
      mark->label_end += shift - self->shift;
    }

  self->shift = shift;
}

/* They are pale, as they cannot be edited. */
static void
paint_old_scrolls (TactusEventBand *self, const TactusPainter *painter, guint first, guint end)
{
  TactusBand *band = &self->band;
  double taken = -INFINITY;

  if (self->old_scrolls == NULL)
    self->old_scrolls = tactus_chart_list_old_scrolls (band->state->map->chart);

  for (guint i = 0; i < self->old_scrolls->len; i++)
    {
      const TactusOldScroll *old = &g_array_index (self->old_scrolls, TactusOldScroll, i);
      g_autofree char *text = NULL;
      double along;

      if (old->position.measure < first || old->position.measure >= end
          || (along = tactus_painter_at (painter, old->position)) < taken)
        continue;

      text = tactus_event_dup_label (
          &(TactusEvent){ .kind = TACTUS_EVENT_SCROLL, .value = old->rate });
      tactus_painter_fill (painter, get_color (self, 0.5), along, 2, band->start, band->breadth);
      taken =
          along + 5 + paint_label (band, painter, text, painter->palette->view.dim_text, along + 5);
    }
}

static char *
describe_state (const TactusEventBand *self, TactusEventKind kind, const TactusState *state)
{
  g_auto (TactusEvent) event =
      tactus_event_from_state (self->band.state->song->family, kind, state);

  return tactus_event_dup_label (&event);
}

/* What is in force where the view begins, unless an event's label is near. */
static void
paint_state (TactusEventBand *self, const TactusPainter *painter)
{
  const TactusEditorState *editor = self->band.state;
  TactusEventKind kind = self->row->usual_kind;
  g_autofree char *value = NULL;
  g_autofree char *signature = NULL;
  g_autofree char *text = NULL;
  const TactusState *state;
  double part;
  guint measure;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const TactusEventMark *mark = &g_array_index (self->marks, TactusEventMark, i);

      if (mark->label_end > 0
          && mark->along < (painter->is_vertical       ? 20
                            : kind == TACTUS_EVENT_BPM ? ROOM_FOR_STATE
                                                       : ROOM_FOR_STATE / 2))
        return;
    }

  measure = tactus_time_map_locate (editor->map, editor->path, painter->viewport->start, &part);
  state = tactus_time_map_get_state (
      editor->map, (TactusPosition){ measure, tactus_fraction_from_double (part) });
  value = describe_state (self, kind, state);
  if (kind == TACTUS_EVENT_BPM && !painter->is_vertical)
    signature = describe_state (self, TACTUS_EVENT_MEASURE, state);

  text = g_strjoin ("   ", value, signature, NULL);
  paint_label (&self->band, painter, text, painter->palette->view.dim_text, 5);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  TactusEventBand *self = (TactusEventBand *) band;
  gboolean has_sheet = painter->is_vertical && tactus_sheet_suits (painter);
  guint first, end;

  tactus_painter_find_measures (painter, &first, &end);

  if (self->marked != band->state->map)
    g_clear_pointer (&self->old_scrolls, g_array_unref);
  if (self->marked != band->state->map || !has_sheet)
    tactus_sheet_clear (&self->sheet);

  g_clear_pointer (&self->marked, tactus_time_map_unref);
  self->marked = tactus_time_map_ref (band->state->map);

  tactus_painter_fill (painter, painter->palette->view.background, 0, painter->viewport->length,
                       band->start, band->breadth);

  if (self->row->span_kind != TACTUS_EVENT_LAYOUT)
    tactus_band_paint_measures (band, painter, paint_spans);
  if (self->row->usual_kind == TACTUS_EVENT_SCROLL)
    paint_old_scrolls (self, painter, first, end);
  if (has_sheet)
    paint_events_on_sheet (self, painter);
  else if (self->row->kinds != 0)
    paint_events (self, painter);
  if (self->row->usual_kind == TACTUS_EVENT_BPM || self->row->usual_kind == TACTUS_EVENT_SCROLL)
    paint_state (self, painter);
}

static void
clear (TactusBand *band)
{
  TactusEventBand *self = (TactusEventBand *) band;

  g_clear_pointer (&self->marked, tactus_time_map_unref);
  g_clear_pointer (&self->old_scrolls, g_array_unref);
  g_array_unref (self->marks);
  tactus_sheet_clear (&self->sheet);
}

static const TactusBandClass event_class = {
  sizeof (TactusEventBand),
  paint,
  .hover = tactus_event_band_hover,
  .dup_tooltip = tactus_event_band_dup_tooltip,
  .press = tactus_event_band_press,
  .drag = tactus_event_band_drag,
  .release = tactus_event_band_release,
  .clear = clear,
};

guint
tactus_event_bands_hash (TactusWorkspace *workspace)
{
  const TactusEditorState *state = tactus_workspace_get_state (workspace);
  gboolean is_taiko = state->song->family == TACTUS_FAMILY_TAIKO;
  guint kinds = is_taiko ? tactus_events_find_kinds (state->map->chart) & ~BIT (LAYOUT) : 0;
  guint shown = 0;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (is_taiko ? rows[i].is_always_shown
                       || (kinds & (rows[i].kinds | TACTUS_EVENT_BIT (rows[i].span_kind)))
                 : rows[i].breadth_if_vertical > 0)
      shown |= 1U << i;

  return shown | tactus_mark_bands_hash (workspace) << G_N_ELEMENTS (rows);
}

void
tactus_event_bands_add (GPtrArray *bands, TactusWorkspace *workspace)
{
  gboolean is_taiko = tactus_workspace_get_state (workspace)->song->family == TACTUS_FAMILY_TAIKO;
  guint shown = tactus_event_bands_hash (workspace);

  tactus_mark_bands_add (bands, workspace);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (shown & (1U << i))
      {
        TactusEventBand *self =
            tactus_band_new (&event_class, workspace, _ (rows[i].label),
                             is_taiko ? LEAST_BREADTH : rows[i].breadth_if_vertical,
                             is_taiko ? MOST_BREADTH : 0, 0.3);

        self->band.is_optional = !rows[i].is_always_shown;
        self->row = &rows[i];
        self->marks = g_array_new (FALSE, FALSE, sizeof (TactusEventMark));
        g_ptr_array_add (bands, self);
      }
}
