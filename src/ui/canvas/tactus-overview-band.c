/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-grid.h"
#include "lint/tactus-linter.h"
#include "model/tactus-mode.h"
#include "ui/canvas/tactus-waveform.h"
#include "ui/issues/tactus-issue-marks.h"
#include "ui/play/tactus-miss-marks.h"

#define COLUMN 3
#define PADDING 4

/* The whole song's note density, and the audio still to be charted. It serves as the scroll bar. */
typedef struct
{
  TactusBand band;
  GskRenderNode *graph;

  /* What the graph was made from */
  TactusTimeMap *map;
  TactusReport *report;
  GArray *misses;
  gboolean shows_audio;
  TactusPath path;
  TactusViewport scale;
  const TactusPalette *palette;
  graphene_rect_t bounds;
} OverviewBand;

typedef struct
{
  double density;
  gboolean is_gogo;
} Column;

static TactusViewport
get_scale (TactusBand *band)
{
  const TactusViewport *viewport = tactus_workspace_get_viewport (band->workspace);

  return (TactusViewport){ viewport->earliest,
                           viewport->length / MAX (viewport->latest - viewport->earliest, 1),
                           viewport->length };
}

/* A stem's cuts would make a stretch look charted. */
static guint
count_played (const TactusTimeMap *map, guint index)
{
  const TactusMeasure *measure = tactus_chart_get_measure (map->chart, index);
  guint count = measure->n_notes;

  for (guint i = 0; map->song->family == TACTUS_FAMILY_KEYS && i < measure->n_notes; i++)
    count -= measure->notes[i].lane == TACTUS_LANE_BACKGROUND;

  return count;
}

static double
get_column (const OverviewBand *self, double time)
{
  return floor (tactus_viewport_to_pixel (&self->scale, time) / COLUMN);
}

static double
fill_columns (OverviewBand *self, Column *columns, guint n_columns)
{
  const TactusTimeMap *map = self->map;
  double highest = 0;

  for (guint m = 0; m < map->n_measures; m++)
    {
      /* From after the delays that open the measure, such as the one before a Dan song. */
      double from = get_column (self, tactus_time_map_get_time (map, TACTUS_POSITION (m, 0, 1)));
      double to = get_column (self, tactus_time_map_get_timing (map, m).end);
      double first = MIN (from, to);
      double end = MAX (MAX (from, to), first + 1);
      guint n_notes = count_played (map, m);

      if (n_notes == 0 || !tactus_time_map_plays (map, self->path, m))
        continue;

      for (guint i = (guint) CLAMP (first, 0, n_columns); i < MIN (end, n_columns); i++)
        {
          columns[i].density += n_notes / (end - first);
          columns[i].is_gogo = tactus_time_map_get_state (map, TACTUS_POSITION (m, 1, 2))->gogo;
          highest = MAX (highest, columns[i].density);
        }
    }

  return highest;
}

/* A keys chart's audio is its notes, so only a taiko chart can have some left over. */
static gboolean
can_show_audio (TactusBand *band)
{
  return band->state->song->family == TACTUS_FAMILY_TAIKO
         && tactus_workspace_get_schedule (band->workspace) != NULL
         && tactus_sound_bank_get_progress (tactus_workspace_get_sounds (band->workspace)) >= 1;
}

static void
paint_audio_after (TactusBand *band, const TactusPainter *painter, double time)
{
  const TactusSchedule *schedule = tactus_workspace_get_schedule (band->workspace);
  TactusSoundBank *sounds = tactus_workspace_get_sounds (band->workspace);

  for (guint i = 0; i < schedule->files->len; i++)
    {
      TactusCue rest = *(const TactusCue *) g_ptr_array_index (schedule->files, i);
      const TactusSample *sample =
          tactus_sound_bank_get_sample (sounds, schedule->names[rest.sound]);

      rest.time = MAX (rest.time, time);
      if (sample != NULL)
        tactus_waveform_paint (painter, sample, &rest, band->start + PADDING,
                               band->breadth - 2 * PADDING, painter->palette->wave, NULL);
    }
}

static GskRenderNode *
new_graph (OverviewBand *self, TactusPainter painter)
{
  TactusBand *band = &self->band;
  guint n_columns = (guint) (self->scale.length / COLUMN) + 1;
  g_autofree Column *columns = g_new0 (Column, n_columns);
  double highest = fill_columns (self, columns, n_columns);
  guint n_charted = 0;

  painter.snapshot = gtk_snapshot_new ();
  tactus_painter_fill (&painter, self->palette->chrome.background, 0, self->scale.length,
                       band->start, band->breadth);

  for (guint i = 0; i < n_columns; i++)
    if (columns[i].density > 0)
      {
        double height = ceil (columns[i].density / highest * (band->breadth - 2 * PADDING));

        tactus_painter_fill (&painter,
                             columns[i].is_gogo ? tactus_color_for_note (TACTUS_NOTE_BALLOON)
                                                : self->palette->chrome.bar_line,
                             i * COLUMN, COLUMN - 1, band->start + band->breadth - PADDING - height,
                             height);
        n_charted = i + 1;
      }

  painter.viewport = &self->scale;
  if (self->shows_audio)
    paint_audio_after (band, &painter, tactus_viewport_to_time (&self->scale, n_charted * COLUMN));
  tactus_miss_marks_paint (band, &painter);
  tactus_issue_marks_paint_overview (band, &painter);

  return gtk_snapshot_free_to_node (painter.snapshot);
}

static void
clear (TactusBand *band)
{
  OverviewBand *self = (OverviewBand *) band;

  g_clear_pointer (&self->graph, gsk_render_node_unref);
  g_clear_pointer (&self->map, tactus_time_map_unref);
  g_clear_pointer (&self->report, tactus_report_unref);
  g_clear_pointer (&self->misses, g_array_unref);
}

static void
update_graph (OverviewBand *self, const TactusPainter *painter)
{
  const TactusEditorState *state = self->band.state;
  TactusLinter *linter = tactus_workspace_get_linter (self->band.workspace);
  const TactusReport *report = linter != NULL ? tactus_linter_get_report (linter) : NULL;
  GArray *misses = tactus_workspace_get_misses (self->band.workspace);
  gboolean shows_audio = can_show_audio (&self->band);
  TactusViewport scale = get_scale (&self->band);
  graphene_rect_t bounds =
      tactus_painter_get_rect (painter, 0, scale.length, self->band.start, self->band.breadth);

  if (self->map == state->map && self->report == report && self->misses == misses
      && self->shows_audio == shows_audio && self->path == state->path
      && self->palette == painter->palette && self->scale.start == scale.start
      && self->scale.zoom == scale.zoom && graphene_rect_equal (&bounds, &self->bounds))
    return;

  clear (&self->band);
  self->map = tactus_time_map_ref (state->map);
  self->report = report != NULL ? tactus_report_ref (report) : NULL;
  self->misses = misses != NULL ? g_array_ref (misses) : NULL;
  self->shows_audio = shows_audio;
  self->path = state->path;
  self->scale = scale;
  self->palette = painter->palette;
  self->bounds = bounds;
  self->graph = new_graph (self, *painter);
}

static void
paint (TactusBand *band, const TactusPainter *painter)
{
  OverviewBand *self = (OverviewBand *) band;
  TactusPainter whole = *painter;
  double start, length;

  update_graph (self, painter);
  if (self->graph != NULL)
    gtk_snapshot_append_node (painter->snapshot, self->graph);

  whole.viewport = &self->scale;
  start = tactus_painter_at_time (&whole, painter->viewport->start);
  length =
      MAX (tactus_painter_at_time (&whole, tactus_viewport_get_end (painter->viewport)) - start, 3);

  tactus_painter_fill (painter, tactus_color_fade (painter->palette->accent, 0.2), start, length,
                       band->start, band->breadth);
  tactus_painter_outline (painter, painter->palette->accent, 1, start, length, band->start,
                          band->breadth);
  tactus_painter_fill (painter, painter->palette->playhead,
                       tactus_painter_at_time (&whole, tactus_workspace_get_time (band->workspace)),
                       2, band->start, band->breadth);
}

static void
press (TactusBand *band, const TactusPointer *pointer)
{
  TactusViewport *viewport = tactus_workspace_get_viewport (band->workspace);
  TactusViewport scale = get_scale (band);
  double time = tactus_viewport_to_time (&scale, pointer->along);

  tactus_viewport_place (viewport, time, viewport->length / 2);
  tactus_editor_set_cursor (band->editor,
                            tactus_grid_snap (band->state->map, band->state->path, 1, time));
  tactus_listening_scrub (tactus_workspace_get_listening (band->workspace), time);
}

static gboolean
drag (TactusBand *band, const TactusPointer *from, const TactusPointer *to, GError **error)
{
  press (band, to);

  return TRUE;
}

static const char *
release (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged)
{
  if (tactus_workspace_is_playing (band->workspace))
    tactus_workspace_play (band->workspace);

  return NULL;
}

static const TactusBandClass overview_class = {
  sizeof (OverviewBand), paint,          .press = press,        .drag = drag,
  .release = release,    .clear = clear, .has_own_scale = TRUE,
};

TactusBand *
tactus_overview_band_new (TactusWorkspace *workspace)
{
  gboolean is_taiko = tactus_workspace_get_state (workspace)->song->family == TACTUS_FAMILY_TAIKO;

  return tactus_band_new (&overview_class, workspace, is_taiko ? _ ("Song") : NULL, 34, 0, 0);
}
