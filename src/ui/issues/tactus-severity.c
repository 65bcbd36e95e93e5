/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-severity.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SCALE 4
#define FULL_TOOLTIP_BYTES 400

static const struct
{
  const char *name;
  GdkRGBA fill;
  GdkRGBA ink;
  double strokes[2][4];
} looks[TACTUS_N_SEVERITIES] = {
  { N_ ("Error"),
    { 0.88F, 0.11F, 0.14F, 1 },
    { 1, 1, 1, 1 },
    { { 4.7, 4.7, 9.3, 9.3 }, { 9.3, 4.7, 4.7, 9.3 } } },
  { N_ ("Warning"),
    { 0.96F, 0.76F, 0.07F, 1 },
    { 0, 0, 0, 1 },
    { { 7, 5.2, 7, 8 }, { 7, 10.7, 7, 10.7 } } },
  { N_ ("Hint"),
    { 0.21F, 0.52F, 0.89F, 1 },
    { 1, 1, 1, 1 },
    { { 7, 7, 7, 10 }, { 7, 4.2, 7, 4.2 } } },
};

static void
draw (cairo_t *cr, TactusSeverity severity)
{
  if (severity == TACTUS_SEVERITY_ERROR)
    cairo_rectangle (cr, 1.5, 1.5, 11, 11);
  else if (severity == TACTUS_SEVERITY_INFO)
    cairo_arc (cr, 7, 7, 6, 0, 2 * G_PI);
  else
    {
      cairo_move_to (cr, 7, 0.8);
      cairo_line_to (cr, 13.5, 12.5);
      cairo_line_to (cr, 0.5, 12.5);
      cairo_close_path (cr);
    }

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  gdk_cairo_set_source_rgba (cr, &looks[severity].fill);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.45);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  for (guint i = 0; i < G_N_ELEMENTS (looks->strokes); i++)
    {
      const double *stroke = looks[severity].strokes[i];

      cairo_move_to (cr, stroke[0], stroke[1]);
      cairo_line_to (cr, stroke[2], stroke[3]);
    }

  gdk_cairo_set_source_rgba (cr, &looks[severity].ink);
  cairo_set_line_width (cr, 1.8);
  cairo_stroke (cr);
}

static GdkTexture *
new_texture (TactusSeverity severity, int scale)
{
  int size = TACTUS_MARK_SIZE * scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_scale (cr, scale, scale);
  draw (cr, severity);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), stride * size);
  cairo_surface_destroy (surface);

  return gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, pixels, stride);
}

static GdkTexture *
get_texture (GtkWidget *widget, TactusSeverity severity)
{
  static GdkTexture *textures[MAX_SCALE][TACTUS_N_SEVERITIES];
  int scale = CLAMP (gtk_widget_get_scale_factor (widget), 1, MAX_SCALE);

  if (textures[scale - 1][severity] == NULL)
    textures[scale - 1][severity] = new_texture (severity, scale);

  return textures[scale - 1][severity];
}

const char *
tactus_severity_get_title (TactusSeverity severity)
{
  return _ (looks[severity].name);
}

void
tactus_show_severity (GtkImage *image, TactusSeverity severity)
{
  GdkPaintable *paintable = GDK_PAINTABLE (get_texture (GTK_WIDGET (image), severity));

  if (gtk_image_get_paintable (image) == paintable)
    return;

  gtk_image_set_pixel_size (image, TACTUS_MARK_SIZE);
  gtk_image_set_from_paintable (image, paintable);
  gtk_accessible_update_property (GTK_ACCESSIBLE (image), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tactus_severity_get_title (severity), -1);
}

void
tactus_snapshot_severity (GtkSnapshot *snapshot,
                          GtkWidget *widget,
                          TactusSeverity severity,
                          const graphene_point_t *corner)
{
  gtk_snapshot_append_texture (
      snapshot, get_texture (widget, severity),
      &GRAPHENE_RECT_INIT (corner->x, corner->y, TACTUS_MARK_SIZE, TACTUS_MARK_SIZE));
}

void
tactus_tooltip_add_message (GString *text, const char *message)
{
  if (text->len < FULL_TOOLTIP_BYTES && strstr (text->str, message) == NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", message);
}
