/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-painter.h"

#include <math.h>

#define MAX_LABELS 1000
#define MAX_LABEL_CHARACTERS 200
#define OFF_SCREEN 200

GHashTable *
tactus_painter_new_label_cache (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) gsk_render_node_unref);
}

double
tactus_painter_at_time (const TactusPainter *self, double time)
{
  double along = tactus_viewport_to_pixel (self->viewport, time);

  return floor (CLAMP (along, -OFF_SCREEN, self->viewport->length + OFF_SCREEN) + 0.5);
}

double
tactus_painter_at (const TactusPainter *self, TactusPosition position)
{
  return tactus_painter_at_time (self, tactus_time_map_get_time (self->state->map, position));
}

graphene_rect_t
tactus_painter_get_rect (const TactusPainter *self,
                         double along,
                         double length,
                         double across,
                         double breadth)
{
  double first = MIN (along, along + length);

  if (self->is_vertical)
    return GRAPHENE_RECT_INIT ((float) across, (float) (self->origin - first - fabs (length)),
                               (float) breadth, (float) fabs (length));

  return GRAPHENE_RECT_INIT ((float) (self->origin + first), (float) across, (float) fabs (length),
                             (float) breadth);
}

void
tactus_painter_fill (const TactusPainter *self,
                     GdkRGBA color,
                     double along,
                     double length,
                     double across,
                     double breadth)
{
  graphene_rect_t rect = tactus_painter_get_rect (self, along, length, across, breadth);

  gtk_snapshot_append_color (self->snapshot, &color, &rect);
}

void
tactus_painter_outline (const TactusPainter *self,
                        GdkRGBA color,
                        double thickness,
                        double along,
                        double length,
                        double across,
                        double breadth)
{
  double first = MIN (along, along + length);

  tactus_painter_fill (self, color, first, fabs (length), across, thickness);
  tactus_painter_fill (self, color, first, fabs (length), across + breadth - thickness, thickness);
  tactus_painter_fill (self, color, first, thickness, across, breadth);
  tactus_painter_fill (self, color, first + fabs (length) - thickness, thickness, across, breadth);
}

/* It begins with a clear rectangle of the text's logical size, from 0, 0. */
static GskRenderNode *
new_label (const TactusPainter *self,
           const char *text,
           GdkRGBA color,
           int max_width,
           gboolean is_bold)
{
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_LABEL_CHARACTERS));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->widget, start);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int width, height;

  pango_attr_list_insert (
      attributes, self->text_size > 0 ? pango_attr_size_new_absolute (self->text_size * PANGO_SCALE)
                                      : pango_attr_scale_new (0.82));
  pango_attr_list_insert (
      attributes, pango_attr_weight_new (is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, max_width > 0 ? max_width * PANGO_SCALE : -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0 },
                             &GRAPHENE_RECT_INIT (0, 0, (float) MAX (width, 1), (float) height));
  gtk_snapshot_append_layout (snapshot, layout, &color);

  return gtk_snapshot_free_to_node (snapshot);
}

static GskRenderNode *
get_label (const TactusPainter *self,
           const char *text,
           GdkRGBA color,
           int max_width,
           gboolean is_bold)
{
  g_autofree char *key = g_strdup_printf ("%x %d %d %d %s", gdk_rgba_hash (&color), self->text_size,
                                          max_width, is_bold, text);
  GskRenderNode *label = g_hash_table_lookup (self->labels, key);

  if (label != NULL)
    return label;

  if (g_hash_table_size (self->labels) == MAX_LABELS)
    g_hash_table_remove_all (self->labels);

  label = new_label (self, text, color, max_width, is_bold);
  g_hash_table_insert (self->labels, g_steal_pointer (&key), label);

  return label;
}

/* The whole node's bounds take in the ink, and would put each word on a baseline of its own. */
static void
get_logical_bounds (GskRenderNode *label, graphene_rect_t *bounds)
{
  gsk_render_node_get_bounds (gsk_render_node_get_node_type (label) == GSK_CONTAINER_NODE
                                  ? gsk_container_node_get_child (label, 0)
                                  : label,
                              bounds);
}

double
tactus_painter_label (const TactusPainter *self,
                      const char *text,
                      GdkRGBA color,
                      double along,
                      double across,
                      int max_width,
                      TactusLabelFlags flags)
{
  GskRenderNode *label = get_label (self, text, color, max_width, (flags & TACTUS_LABEL_BOLD) != 0);
  graphene_rect_t bounds;
  double length, breadth;

  get_logical_bounds (label, &bounds);
  length = ceil ((double) (self->is_vertical ? bounds.size.height : bounds.size.width));
  breadth = ceil ((double) (self->is_vertical ? bounds.size.width : bounds.size.height));

  bounds = tactus_painter_get_rect (
      self, round (along - (flags & TACTUS_LABEL_CENTER_ALONG ? length / 2 : 0)), length,
      round (across - (flags & TACTUS_LABEL_CENTER_ACROSS ? breadth / 2 : 0)), breadth);

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &bounds.origin);
  gtk_snapshot_append_node (self->snapshot, label);
  gtk_snapshot_restore (self->snapshot);

  return length;
}
