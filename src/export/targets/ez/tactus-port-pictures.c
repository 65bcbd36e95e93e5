/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "export/targets/ez/tactus-ez-common.h"
#include "formats/tactus-file.h"
#include "formats/tactus-little-endian.h"
#include "model/tactus-song-file.h"

#define PLATE_WIDTH 256
#define PLATE_HEIGHT 32
#define PLATE_MARGIN 4
#define MOST_PIXELS 64e6

typedef struct
{
  const char *file;
  const char *member;           /* of the song file */
  const char *source;           /* within that */
  const char *const *fallbacks; /* of the chart */
  int width;
  int height;
  gboolean is_round;
} Kind;

static const Kind disc = {
  "disc.abm", "disc",
  "src",      (const char *const[]){ "eyecatch_image", "title_image", "back_image", NULL },
  256,        256,
  TRUE
};
static const Kind eyecatch = {
  "eyecatch.abm", "eyecatch",
  "src",          (const char *const[]){ "title_image", "back_image", "eyecatch_image", NULL },
  1024,           512
};
static const Kind plate = { "songname.abm", "plate",     "image", (const char *const[]){ NULL },
                            PLATE_WIDTH,    PLATE_HEIGHT };

typedef struct
{
  const Kind *kind;
  const char *path; /* the export's */
  cairo_rectangle_t crop;
  int shown_width; /* of the part that the crop fills */
  int shown_height;
} Picture;

/* An .abm is a 24-bit BMP with its own magic number, and four fields that are masked. */
static GBytes *
encode (GdkPixbuf *pixels)
{
  enum
  {
    HEADER_SIZE = 54
  };
  guint width = gdk_pixbuf_get_width (pixels), height = gdk_pixbuf_get_height (pixels);
  guint size = HEADER_SIZE + width * height * 3;
  const guint32 fields[][2] = { { 2, size },
                                { 10, HEADER_SIZE ^ 0x109AU },
                                { 14, 40 },
                                { 18, width ^ 0xCFA1U },
                                { 22, height ^ 0x51AEU },
                                { 26, 1 },
                                { 28, 24 ^ 0xB18FU },
                                { 34, size - HEADER_SIZE } };
  guint8 *data = g_malloc0 (size);
  guint8 *out = data + HEADER_SIZE;

  data[0] = 'A';
  data[1] = 'W';
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    tactus_le_set (data + fields[i][0], 4, fields[i][1]);

  for (gsize y = height; y-- > 0;)
    for (gsize i = 0; i < (gsize) width * 3; i++)
      *out++ = gdk_pixbuf_read_pixels (
          pixels)[y * gdk_pixbuf_get_rowstride (pixels) + i / 3 * 3 + 2 - i % 3];

  return g_bytes_new_take (data, size);
}

static GdkPixbuf *
new_canvas (const Kind *kind)
{
  GdkPixbuf *canvas = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, kind->width, kind->height);

  gdk_pixbuf_fill (canvas, 0);

  return canvas;
}

static guint8 *
get_pixel (GdkPixbuf *canvas, int x, int y)
{
  return gdk_pixbuf_get_pixels (canvas) + (gsize) y * gdk_pixbuf_get_rowstride (canvas)
         + (gsize) x * 3;
}

/* The game sees through pure black, so the disc has it all round and nowhere within. */
static void
cut_disc (GdkPixbuf *canvas)
{
  int size = gdk_pixbuf_get_width (canvas);

  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      {
        guint8 *pixel = get_pixel (canvas, x, y);

        if (hypot (2 * x + 1 - size, 2 * y + 1 - size) > size)
          memset (pixel, 0, 3);
        else if (pixel[0] + pixel[1] + pixel[2] == 0)
          memset (pixel, 1, 3);
      }
}

static GBytes *
make_picture (const TactusExport *export,
              gpointer user_data,
              GCancellable *cancellable,
              GError **error)
{
  const Picture *self = user_data;
  g_autoptr (GdkPixbuf) source = gdk_pixbuf_new_from_file (self->path, error);
  g_autoptr (GdkPixbuf) canvas = new_canvas (self->kind);
  double x_scale = self->shown_width / self->crop.width;
  double y_scale = self->shown_height / self->crop.height;

  if (source == NULL)
    {
      tactus_file_prefix_error (error, self->path);
      return NULL;
    }

  gdk_pixbuf_composite (source, canvas, 0, 0, self->shown_width, self->shown_height,
                        -self->crop.x * x_scale, -self->crop.y * y_scale, x_scale, y_scale,
                        GDK_INTERP_BILINEAR, G_MAXUINT8);
  if (self->kind->is_round)
    cut_disc (canvas);

  return encode (canvas);
}

static char *
dup_text (const TactusSong *song, const Kind *kind, const char *name)
{
  g_autofree char *path = g_strjoin (".", kind->member, name, NULL);

  return tactus_song_file_dup_text (song, path);
}

static double
get_crop (const TactusSong *song, const Kind *kind, const char *name)
{
  g_autofree char *path = g_strjoin (".", kind->member, "crop", name, NULL);

  return tactus_song_file_get_number (song, path, 0);
}

/* The author's crop if it lies in the picture; else the middle, or all of it to be stretched. */
static void
frame (Picture *self, const TactusSong *song, int width, int height)
{
  g_autofree char *mode = dup_text (song, self->kind, "mode");
  gboolean is_screen = self->kind == &eyecatch && g_strcmp0 (mode, "visible") == 0;
  cairo_rectangle_t own = { get_crop (song, self->kind, "x"), get_crop (song, self->kind, "y"),
                            get_crop (song, self->kind, "w"), get_crop (song, self->kind, "h") };
  double ratio, middle;

  self->shown_width = is_screen ? 640 : self->kind->width;
  self->shown_height = is_screen ? 480 : self->kind->height;
  ratio = (double) self->shown_width / self->shown_height;
  middle = fmin (width, height * ratio);

  if (!is_screen && !self->kind->is_round)
    self->crop = (cairo_rectangle_t){ 0, 0, width, height };
  else if (own.x >= 0 && own.y >= 0 && own.width >= 1 && own.height >= 1
           && own.x + own.width <= width && own.y + own.height <= height)
    self->crop = own;
  else
    self->crop = (cairo_rectangle_t){ (width - middle) / 2, (height - middle / ratio) / 2, middle,
                                      middle / ratio };
}

static const char *
add_picture (TactusExport *self, guint chart, const Kind *kind)
{
  g_autoptr (GVariant) none =
      tactus_song_file_lookup (self->song, kind->member, G_VARIANT_TYPE_UNIT);
  g_autofree char *chosen = dup_text (self->song, kind, kind->source);
  const char *name = chosen;
  Picture picture = { .kind = kind };
  int width, height;

  for (guint i = 0; name == NULL && none == NULL && kind->fallbacks[i] != NULL; i++)
    name = tactus_song_get_text (self->song, chart, kind->fallbacks[i]);

  if ((picture.path =
           tactus_export_find_media (self, name, TACTUS_MEDIA_PICTURE, TACTUS_WHOLE_SONG))
      == NULL)
    return NULL;

  if (gdk_pixbuf_get_file_info (picture.path, &width, &height) == NULL || width < 1 || height < 1
      || (double) width * height > MOST_PIXELS)
    {
      tactus_export_lose (self, "missing-media", TACTUS_WHOLE_SONG, NULL, 1,
                          _ ("The picture “%s” cannot be read or is too large, and is left out."),
                          name);
      return NULL;
    }

  frame (&picture, self->song, width, height);

  return tactus_export_add_late (self, kind->file, make_picture,
                                 g_memdup2 (&picture, sizeof picture), g_free)
      ->name;
}

const char *
tactus_export_add_port_disc (TactusExport *self, guint chart)
{
  return add_picture (self, chart, &disc);
}

const char *
tactus_export_add_port_eyecatch (TactusExport *self, guint chart)
{
  return add_picture (self, chart, &eyecatch);
}

/* A title that is too wide is squeezed. */
static void
draw_title (cairo_t *cr, const char *title)
{
  g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();
  PangoContext *context = pango_font_map_create_context (fonts);
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 20px");
  int width, height;

  pango_context_set_language (context, pango_language_from_string ("en"));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, 2 * PLATE_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, title, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  cairo_move_to (cr, PLATE_MARGIN, (PLATE_HEIGHT - height) / 2.0);
  cairo_scale (cr, fmin (1, (PLATE_WIDTH - 2.0 * PLATE_MARGIN) / MAX (width, 1)), 1);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  g_object_unref (context);
}

static GBytes *
make_plate (const TactusExport *export,
            gpointer user_data,
            GCancellable *cancellable,
            GError **error)
{
  cairo_surface_t *ink = cairo_image_surface_create (CAIRO_FORMAT_A8, PLATE_WIDTH, PLATE_HEIGHT);
  cairo_t *cr = cairo_create (ink);
  g_autoptr (GdkPixbuf) canvas = new_canvas (&plate);

  draw_title (cr, user_data);
  cairo_destroy (cr);
  cairo_surface_flush (ink);

  for (int y = 0; y < PLATE_HEIGHT; y++)
    for (int x = 0; x < PLATE_WIDTH; x++)
      memset (get_pixel (canvas, x, y),
              cairo_image_surface_get_data (ink)[y * cairo_image_surface_get_stride (ink) + x], 3);
  cairo_surface_destroy (ink);

  return encode (canvas);
}

const char *
tactus_export_add_port_plate (TactusExport *self, guint chart)
{
  g_autofree char *title = dup_text (self->song, &plate, "title");
  g_autofree char *subtitle = dup_text (self->song, &plate, "subtitle");
  g_autofree char *tint = dup_text (self->song, &plate, "tint");
  const char *name = add_picture (self, chart, &plate);

  if (name != NULL)
    return name;

  if (subtitle != NULL || tactus_song_get_text (self->song, chart, "subtitle") != NULL
      || (tint != NULL && !g_str_equal (tint, "white")))
    tactus_export_lose (self, "plate", TACTUS_WHOLE_SONG, NULL, 1,
                        _ ("The title plate has only the title, in white. A picture of your own "
                           "can take its place."));

  return tactus_export_add_late (
             self, plate.file, make_plate,
             tactus_export_dup_one_line (title != NULL ? title
                                                       : tactus_song_get_title (self->song, chart)),
             g_free)
      ->name;
}
