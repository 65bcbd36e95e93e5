/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/sheet/tactus-sheet-private.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-error.h"

/* Lines are gathered into blocks. A PDF has a block on each page; a picture has them side by side
 * or, for columns, one under another. */

#define PAPER_COLOR 0xffffff
#define MARGIN 28
#define LEAST_WIDTH 720
#define ROWS_BLOCK_BREADTH 12000
#define COLUMNS_BLOCK_BREADTH 2600
#define A4_SHORT 595.0 /* points */
#define A4_LONG 842.0
#define PRINTER_MARGIN 14
#define MOST_SIDE 32000 /* within cairo's limit */
#define MOST_PIXELS 48e6

typedef struct
{
  guint end; /* the line after its last */
  double breadth;
} Block;

typedef struct
{
  double width;
  double height;
} Size;

static double
get_block_length (const TactusSheet *sheet)
{
  return sheet->line_length + 2 * sheet->style->padding;
}

static Block
gather (const TactusSheet *sheet, guint first, double room)
{
  Block block = { first };

  for (; block.end < sheet->lines->len; block.end++)
    {
      double breadth = sheet->style->get_breadth (sheet, tactus_sheet_get_line (sheet, block.end));

      if (block.end > first && block.breadth + breadth > room)
        break;
      block.breadth += breadth;
    }

  return block;
}

static Block
gather_for_picture (const TactusSheet *sheet, guint first)
{
  double most = sheet->style->is_vertical ? COLUMNS_BLOCK_BREADTH : ROWS_BLOCK_BREADTH;
  double whole = gather (sheet, 0, INFINITY).breadth;
  double spare = sheet->style->get_breadth (sheet, tactus_sheet_get_line (sheet, first)) - 1;

  /* Evenly, so that the last block is not nearly empty. */
  return gather (sheet, first, whole / ceil (whole / most) + spare);
}

static void
paint_block (TactusPen *pen,
             const TactusSheet *sheet,
             guint first,
             guint end,
             double along,
             GCancellable *cancellable)
{
  gboolean is_vertical = sheet->style->is_vertical;
  double across = 0;

  for (guint i = first; i < end && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const TactusSheetLine *line = tactus_sheet_get_line (sheet, i);

      cairo_save (pen->cr);
      cairo_translate (pen->cr, is_vertical ? across : along,
                       TACTUS_SHEET_HEADING_HEIGHT + (is_vertical ? along : across));
      sheet->style->paint (pen, sheet, line);
      cairo_restore (pen->cr);
      across += sheet->style->get_breadth (sheet, line);
    }
}

static Size
frame (double width, double height)
{
  return (Size){ MAX (width, LEAST_WIDTH) + 2 * MARGIN,
                 height + TACTUS_SHEET_HEADING_HEIGHT + 2 * MARGIN };
}

static Size
measure_picture (const TactusSheet *sheet)
{
  double length = -MARGIN;
  double breadth = 0;

  for (Block block = { 0 }; block.end < sheet->lines->len;
       length += get_block_length (sheet) + MARGIN)
    {
      block = gather_for_picture (sheet, block.end);
      breadth = MAX (breadth, block.breadth);
    }

  return sheet->style->is_vertical ? frame (breadth, length) : frame (length, breadth);
}

double
tactus_sheet_get_scale (const TactusSheet *self)
{
  Size size = measure_picture (self);
  double most = MIN (MOST_SIDE / MAX (size.width, size.height),
                     sqrt (MOST_PIXELS / (size.width * size.height)));

  return self->options.format == TACTUS_SHEET_PNG ? MIN (self->options.scale, most)
                                                  : self->options.scale;
}

static void
paint_picture (cairo_surface_t *surface,
               const TactusSheet *sheet,
               Size size,
               GCancellable *cancellable)
{
  g_auto (TactusPen) pen = { NULL };
  double along = 0;

  tactus_pen_init (&pen, surface);
  tactus_art_set_color (pen.cr, PAPER_COLOR, 1);
  cairo_paint (pen.cr);
  cairo_translate (pen.cr, MARGIN, MARGIN);
  tactus_sheet_paint_heading (&pen, sheet, size.width - 2 * MARGIN);

  for (guint first = 0, end; first < sheet->lines->len; first = end)
    {
      end = gather_for_picture (sheet, first).end;
      paint_block (&pen, sheet, first, end, along, cancellable);
      along += get_block_length (sheet) + MARGIN;
    }
}

/* A4, upright for rows and on its side for columns, at the scale that fits a line. */
static void
paint_pages (TactusPen *pen, const TactusSheet *sheet, GCancellable *cancellable)
{
  gboolean is_vertical = sheet->style->is_vertical;
  Size page = is_vertical ? (Size){ A4_LONG, A4_SHORT } : (Size){ A4_SHORT, A4_LONG };
  Size least =
      is_vertical ? frame (0, get_block_length (sheet)) : frame (get_block_length (sheet), 0);
  Size printed = { page.width - 2 * PRINTER_MARGIN, page.height - 2 * PRINTER_MARGIN };
  double scale = MIN (printed.width / least.width, printed.height / least.height);
  double width = printed.width / scale - 2 * MARGIN;
  double height = printed.height / scale - 2 * MARGIN;

  cairo_pdf_surface_set_size (cairo_get_target (pen->cr), page.width, page.height);
  for (guint first = 0, end, number = 1;
       first < sheet->lines->len && !g_cancellable_is_cancelled (cancellable);
       first = end, number++)
    {
      g_autofree char *folio = g_strdup_printf ("%u", number);

      end = gather (sheet, first, is_vertical ? width : height - TACTUS_SHEET_HEADING_HEIGHT).end;
      cairo_save (pen->cr);
      cairo_translate (pen->cr, PRINTER_MARGIN, PRINTER_MARGIN);
      cairo_scale (pen->cr, scale, scale);
      cairo_translate (pen->cr, MARGIN, MARGIN);
      tactus_sheet_paint_heading (pen, sheet, width);
      paint_block (pen, sheet, first, end, 0, cancellable);
      tactus_pen_write (pen, folio, width, height + MARGIN / 4.0,
                        (TactusPenFont){ 12, TACTUS_SHEET_DIM_COLOR, .anchor = 1 });
      cairo_restore (pen->cr);
      cairo_show_page (pen->cr);
    }
}

static cairo_status_t
write_cb (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
finish (cairo_surface_t *surface)
{
  cairo_status_t status;

  cairo_surface_finish (surface);
  status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

static cairo_status_t
write_png (const TactusSheet *sheet, GString *output, GCancellable *cancellable)
{
  Size size = measure_picture (sheet);
  double scale = tactus_sheet_get_scale (sheet);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (size.width * scale), (int) ceil (size.height * scale));
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  cairo_surface_set_device_scale (surface, scale, scale);
  paint_picture (surface, sheet, size, cancellable);
  if (!g_cancellable_is_cancelled (cancellable))
    status = cairo_surface_write_to_png_stream (surface, write_cb, output);
  cairo_surface_destroy (surface);

  return status;
}

static gboolean
renumber_cb (const GMatchInfo *match, GString *result, gpointer numbers)
{
  char *name = g_match_info_fetch (match, 0);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, name));

  if (number == 0)
    number = g_hash_table_size (numbers) + 1;
  g_hash_table_insert (numbers, name, GUINT_TO_POINTER (number));
  g_string_append_printf (result, "part%u", number);

  return FALSE;
}

/* cairo names the parts by a counter that the whole process shares. */
static void
renumber_parts (GString *svg)
{
  g_autoptr (GRegex) regex = g_regex_new ("\\b(?:surface|source-)\\d+", G_REGEX_RAW, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *text =
      g_regex_replace_eval (regex, svg->str, (gssize) svg->len, 0, 0, renumber_cb, numbers, NULL);

  g_string_assign (svg, text);
}

static cairo_status_t
write_svg (const TactusSheet *sheet, GString *output, GCancellable *cancellable)
{
  Size size = measure_picture (sheet);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (write_cb, output, size.width, size.height);
  cairo_status_t status;

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  paint_picture (surface, sheet, size, cancellable);
  status = finish (surface);
  renumber_parts (output);

  return status;
}

static cairo_status_t
write_pdf (const GPtrArray *sheets, GString *output, GCancellable *cancellable)
{
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (write_cb, output, A4_SHORT, A4_LONG);
  TactusPen pen;

  /* Otherwise it is the time of day. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_4);

  tactus_pen_init (&pen, surface);
  for (guint i = 0; i < sheets->len; i++)
    paint_pages (&pen, sheets->pdata[i], cancellable);
  tactus_pen_clear (&pen);

  return finish (surface);
}

GBytes *
tactus_sheets_write (const GPtrArray *sheets, GCancellable *cancellable, GError **error)
{
  const TactusSheet *first = sheets->pdata[0];
  g_autoptr (GString) output = g_string_new (NULL);
  cairo_status_t status;

  if (first->options.format == TACTUS_SHEET_PDF)
    status = write_pdf (sheets, output, cancellable);
  else
    status = (first->options.format == TACTUS_SHEET_PNG ? write_png : write_svg) (first, output,
                                                                                  cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (status == CAIRO_STATUS_SUCCESS)
    return g_string_free_to_bytes (g_steal_pointer (&output));

  tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the sheet cannot be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}
