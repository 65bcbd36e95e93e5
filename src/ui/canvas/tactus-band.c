/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-band.h"

#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-event-band.h"
#include "ui/canvas/tactus-grid-lines.h"

#define MOST_MEASURES_EACH_FRAME 256

gpointer
tactus_band_new (const TactusBandClass *klass,
                 TactusWorkspace *workspace,
                 const char *label,
                 double least,
                 double most,
                 double weight)
{
  TactusBand *self = g_malloc0 (klass->size);

  *self = (TactusBand){
    .klass = klass,
    .workspace = workspace,
    .editor = tactus_workspace_get_editor (workspace),
    .state = tactus_workspace_get_state (workspace),
    .label = label,
    .least = least,
    .most = most,
    .weight = weight,
  };

  return self;
}

void
tactus_band_free (TactusBand *self)
{
  if (self->klass->clear != NULL)
    self->klass->clear (self);

  tactus_tiles_clear (&self->backdrop);
  tactus_tiles_clear (&self->issue_marks);
  g_free (self);
}

GPtrArray *
tactus_bands_new (TactusWorkspace *workspace)
{
  const TactusEditorState *state = tactus_workspace_get_state (workspace);
  GPtrArray *bands = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_band_free);

  if (state->song->family == TACTUS_FAMILY_TAIKO && tactus_workspace_shows_preview (workspace))
    g_ptr_array_add (bands, tactus_preview_band_new (workspace));

  g_ptr_array_add (bands, tactus_ruler_band_new (workspace));

  if (state->song->family == TACTUS_FAMILY_TAIKO)
    {
      g_ptr_array_add (bands, tactus_wave_band_new (workspace));
      if (state->map->has_branches)
        g_ptr_array_add (bands, tactus_branch_band_new (workspace));
      for (guint path = 0; path < tactus_time_map_count_paths (state->map); path++)
        g_ptr_array_add (bands, tactus_taiko_band_new (workspace, path));
      if (tactus_workspace_get_compared (workspace) >= 0)
        g_ptr_array_add (bands, tactus_compared_band_new (workspace));
      tactus_event_bands_add (bands, workspace);
    }
  else
    {
      tactus_event_bands_add (bands, workspace);
      g_ptr_array_add (bands, tactus_lanes_band_new (workspace));
      g_ptr_array_add (
          bands, tactus_background_band_new (workspace, g_ptr_array_index (bands, bands->len - 1)));
    }

  if (state->song->family == TACTUS_FAMILY_KEYS && tactus_workspace_shows_preview (workspace))
    g_ptr_array_add (bands, tactus_keys_preview_band_new (workspace));

  g_ptr_array_add (bands, tactus_overview_band_new (workspace));

  return bands;
}

guint
tactus_bands_hash (TactusWorkspace *workspace)
{
  return (tactus_event_bands_hash (workspace) << 16)
         + tactus_workspace_get_state (workspace)->lanes->len * 256
         + (tactus_workspace_get_compared (workspace) >= 0) * 4
         + tactus_workspace_get_state (workspace)->map->has_branches * 2
         + tactus_workspace_shows_preview (workspace);
}

TactusPosition
tactus_band_snap (TactusBand *self, const TactusPointer *pointer)
{
  return tactus_grid_snap (self->state->map, self->state->path, self->state->snap, pointer->time);
}

gboolean
tactus_band_is_in_range (TactusBand *self, const TactusPointer *pointer)
{
  double anchor = tactus_time_map_get_time (self->state->map, self->state->anchor);
  double cursor = tactus_time_map_get_time (self->state->map, self->state->cursor);

  return pointer->time >= MIN (anchor, cursor) && pointer->time < MAX (anchor, cursor);
}

void
tactus_band_paint_surface (TactusBand *self,
                           const TactusPainter *painter,
                           const TactusSurface *surface,
                           TactusPath path)
{
  tactus_painter_fill (painter, surface->background, 0, painter->viewport->length, self->start,
                       self->breadth);
  tactus_grid_lines_paint (painter, surface, path, self->start, self->breadth, TACTUS_GRID_BEAT);
}

typedef struct
{
  TactusBand *band;
  TactusTileFunc paint;
} Layer;

static void
paint_clipped (gpointer data, const TactusPainter *painter)
{
  const Layer *layer = data;
  graphene_rect_t bounds = tactus_painter_get_rect (painter, 0, painter->viewport->length,
                                                    layer->band->start, layer->band->breadth);

  gtk_snapshot_push_clip (painter->snapshot, &bounds);
  layer->paint (layer->band, painter);
  gtk_snapshot_pop (painter->snapshot);
}

void
tactus_band_paint_measures (TactusBand *self, const TactusPainter *painter, TactusTileFunc paint)
{
  guint first, end;

  tactus_painter_find_measures (painter, &first, &end);

  if (end - first > MOST_MEASURES_EACH_FRAME)
    tactus_tiles_paint (&self->backdrop, painter, paint_clipped, &(Layer){ self, paint });
  else
    paint (self, painter);
}
