/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/sheet/tactus-sheet-private.h"

#include "export/tactus-export.h"

#define FAMILIES "Cantarell,Noto Sans CJK JP,Sans"
#define MOST_TEXT_BYTES 1000
#define CAPITAL_HEIGHT 0.7

/* Neither the desktop's hinting nor its language may change the picture. */
void
tactus_pen_init (TactusPen *self, cairo_surface_t *surface)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_language (context, pango_language_from_string ("ja"));
  pango_context_set_round_glyph_positions (context, FALSE);

  *self = (TactusPen){ cairo_create (surface), pango_layout_new (context) };
  g_object_unref (context);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  pango_layout_set_auto_dir (self->layout, FALSE);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
}

void
tactus_pen_clear (TactusPen *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->heads); i++)
    g_clear_pointer (&self->heads[i], cairo_surface_destroy);
  g_clear_object (&self->layout);
  g_clear_pointer (&self->cr, cairo_destroy);
}

void
tactus_pen_fill (TactusPen *self,
                 guint32 color,
                 double opacity,
                 double x,
                 double y,
                 double width,
                 double height)
{
  tactus_art_set_color (self->cr, color, opacity);
  cairo_rectangle (self->cr, x, y, width, height);
  cairo_fill (self->cr);
}

double
tactus_pen_write (TactusPen *self, const char *text, double x, double y, TactusPenFont font)
{
  PangoFontDescription *description = pango_font_description_new ();
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) MIN (strlen (text), MOST_TEXT_BYTES));
  g_autofree char *line = tactus_export_dup_one_line (valid);
  int units;
  double width;

  pango_font_description_set_family_static (description, FAMILIES);
  pango_font_description_set_absolute_size (description, font.size * PANGO_SCALE);
  pango_font_description_set_weight (description,
                                     font.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (self->layout, description);
  pango_font_description_free (description);

  pango_layout_set_width (self->layout,
                          font.max_width > 0 ? pango_units_from_double (font.max_width) : -1);
  pango_layout_set_text (self->layout, line, -1);
  pango_layout_get_size (self->layout, &units, NULL);
  width = pango_units_to_double (units);

  tactus_art_set_color (self->cr, font.color, 1);
  cairo_move_to (self->cr, x - font.anchor * width, y + font.size * CAPITAL_HEIGHT / 2);
  pango_cairo_show_layout_line (self->cr, pango_layout_get_line_readonly (self->layout, 0));
  cairo_new_path (self->cr);

  return width;
}
