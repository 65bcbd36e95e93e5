/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-tiles.h"

#include <math.h>

#define TILE_LENGTH 32

#define SETTLED_AGE 8
#define LEAST_TO_FLATTEN 16
#define MOST_SHEET_ZOOM 120

typedef struct
{
  gint64 index;
  GskRenderNode *node; /* NULL if there is nothing to see */
  guint age;           /* in frames */
} Tile;

static void
tile_free (Tile *tile)
{
  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_free (tile);
}

static GskRenderNode *
record (TactusPainter painter, double start, double length, TactusTileFunc paint, gpointer data)
{
  TactusViewport viewport = *painter.viewport;

  viewport.start = start;
  viewport.length = length;
  painter.viewport = &viewport;
  painter.origin = 0;
  painter.snapshot = gtk_snapshot_new ();
  paint (data, &painter);

  return gtk_snapshot_free_to_node (painter.snapshot);
}

static Tile *
tile_new (TactusPainter painter, gint64 index, TactusTileFunc paint, gpointer data)
{
  double start = (double) index * TILE_LENGTH / painter.viewport->zoom;
  Tile *tile = g_new (Tile, 1);

  *tile = (Tile){ index, record (painter, start, TILE_LENGTH, paint, data) };

  return tile;
}

/* A picture is quicker to draw than many thin rectangles. It goes in a cairo node, because the
 * cairo renderer would convert a texture anew for every frame. */
static void
tile_flatten (Tile *tile, int scale)
{
  g_autoptr (GskRenderNode) rectangles = tile->node;
  cairo_surface_t *surface;
  graphene_rect_t bounds;
  cairo_t *cr;

  gsk_render_node_get_bounds (rectangles, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) bounds.size.width * scale,
                                        (int) bounds.size.height * scale);
  cairo_surface_set_device_scale (surface, scale, scale);

  cr = cairo_create (surface);
  cairo_translate (cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (rectangles, cr);
  cairo_destroy (cr);

  tile->node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (tile->node);
  cairo_set_source_surface (cr, surface, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static gboolean
is_worth_flattening (const Tile *tile)
{
  return tile->age >= SETTLED_AGE
         && gsk_render_node_get_node_type (tile->node) == GSK_CONTAINER_NODE
         && gsk_container_node_get_n_children (tile->node) >= LEAST_TO_FLATTEN;
}

static void
append_at (GskRenderNode *node, const TactusPainter *painter, double along)
{
  graphene_rect_t place = tactus_painter_get_rect (painter, along, 0, 0, 0);

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &place.origin);
  gtk_snapshot_append_node (painter->snapshot, node);
  gtk_snapshot_restore (painter->snapshot);
}

static gboolean
is_outside (gpointer key, gpointer value, gpointer user_data)
{
  const gint64 *range = user_data;
  const Tile *tile = value;

  return tile->index < range[0] || tile->index >= range[1];
}

static void
forget_stale (TactusTiles *self, const TactusPainter *painter)
{
  if (self->tiles != NULL && self->zoom == painter->viewport->zoom
      && self->palette == painter->palette && self->revision == painter->revision)
    return;

  tactus_tiles_clear (self);
  *self = (TactusTiles){
    g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) tile_free),
    painter->viewport->zoom,
    painter->palette,
    painter->revision,
  };
}

void
tactus_tiles_paint (TactusTiles *self,
                    const TactusPainter *painter,
                    TactusTileFunc paint,
                    gpointer data)
{
  double start = round (painter->viewport->start * painter->viewport->zoom);
  gint64 range[2] = { (gint64) floor (start / TILE_LENGTH),
                      (gint64) ceil ((start + painter->viewport->length) / TILE_LENGTH) };
  gboolean has_flattened = FALSE;

  forget_stale (self, painter);
  g_hash_table_foreach_remove (self->tiles, is_outside, range);

  for (gint64 index = range[0]; index < range[1]; index++)
    {
      Tile *tile = g_hash_table_lookup (self->tiles, &index);

      if (tile == NULL)
        {
          tile = tile_new (*painter, index, paint, data);
          g_hash_table_insert (self->tiles, &tile->index, tile);
        }

      if (tile->node == NULL)
        continue;

      /* One a frame keeps the frames even. */
      if (!has_flattened && is_worth_flattening (tile))
        {
          tile_flatten (tile, gtk_widget_get_scale_factor (painter->widget));
          has_flattened = TRUE;
        }

      tile->age++;
      append_at (tile->node, painter, (double) index * TILE_LENGTH - start);
    }
}

void
tactus_tiles_clear (TactusTiles *self)
{
  g_clear_pointer (&self->tiles, g_hash_table_unref);
}

gboolean
tactus_sheet_suits (const TactusPainter *painter)
{
  return painter->viewport->zoom < MOST_SHEET_ZOOM;
}

double
tactus_sheet_paint (TactusSheet *self,
                    const TactusPainter *painter,
                    gboolean is_moving,
                    TactusTileFunc paint,
                    gpointer data)
{
  const TactusViewport *view = painter->viewport;
  double shift = (self->viewport.start - view->start) * view->zoom;

  if (self->viewport.zoom != view->zoom || self->viewport.length != view->length
      || self->palette != painter->palette || self->revision != painter->revision
      || fabs (shift) > TACTUS_SHEET_MARGIN || (!is_moving && fabs (shift - round (shift)) > 1e-3))
    {
      tactus_sheet_clear (self);
      *self = (TactusSheet){ record (*painter, tactus_viewport_to_time (view, -TACTUS_SHEET_MARGIN),
                                     view->length + 2 * TACTUS_SHEET_MARGIN, paint, data),
                             *view, painter->palette, painter->revision };
      shift = 0;
    }

  shift = round (shift) - TACTUS_SHEET_MARGIN;
  if (self->node != NULL)
    append_at (self->node, painter, shift);

  return shift;
}

void
tactus_sheet_clear (TactusSheet *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  self->palette = NULL;
}
