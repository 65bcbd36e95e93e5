/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-field.h"

#include "support/tactus-test-display.h"

#include <string.h>

#define WIDTH TACTUS_TEST_DISPLAY_WIDTH
#define HEIGHT TACTUS_TEST_DISPLAY_HEIGHT
#define PIXELS_PER_BEAT 120
#define BETWEEN_GRID_LINES 0.125 /* beats */
#define LEAST_BREADTH 20

/* Of the light theme. */
#define CURSOR_COLOR 0xff7800
#define WHITE 0xffffff
#define BRIGHT_BITS 0x808080

typedef struct
{
  TactusTestField *field;
} Search;

static GBytes *
grab_pixels (TactusTestWindow *window)
{
  g_autofree char *name = g_strdelimit (g_strconcat ("field", g_test_get_path (), NULL), "/", '-');
  g_autofree char *path = tactus_test_window_take_screenshot (window, name);
  g_autoptr (GSubprocess) convert = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "convert", path, "-depth", "8", "rgb:-", NULL);
  GBytes *pixels = NULL;

  g_assert_true (g_subprocess_communicate (convert, NULL, NULL, &pixels, NULL, NULL));
  g_assert_cmpuint (g_bytes_get_size (pixels), ==, (gsize) WIDTH * HEIGHT * 3);

  return pixels;
}

static int
get_breadth (const TactusTestField *self)
{
  return self->is_vertical ? WIDTH : HEIGHT;
}

static int
get_color (const TactusTestField *self, const guint8 *pixels, int along, int across)
{
  int x = CLAMP (self->is_vertical ? across : along, 0, WIDTH - 1);
  int y = CLAMP (self->is_vertical ? along : across, 0, HEIGHT - 1);
  const guint8 *pixel = pixels + ((gsize) y * WIDTH + x) * 3;

  return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static void
find_cursor (TactusTestField *self, const guint8 *pixels)
{
  int longest = 0;

  for (int along = 0; along < (self->is_vertical ? HEIGHT : WIDTH); along++)
    {
      int length = 0;

      for (int across = 0; across < get_breadth (self); across++)
        length += get_color (self, pixels, along, across) == CURSOR_COLOR;

      if (length > longest)
        self->cursor = along;
      longest = MAX (longest, length);
    }
}

/* A toast's shadow may darken it. */
static gboolean
is_like_cursor (int color)
{
  int red = color >> 16, green = color >> 8 & 0xff;

  return red > 0xc0 && (color & 0xff) < 0x10 && ABS (green - red * 0x78 / 0xff) < 8;
}

/* A band is a stretch of one colour that the cursor crosses. */
static void
find_bands (TactusTestField *self, const guint8 *pixels)
{
  int along = tactus_test_field_get_along (self, BETWEEN_GRID_LINES);
  int broadest = 0;

  for (int start = 0, end = 0; start < get_breadth (self); start = end)
    {
      int color = get_color (self, pixels, along, start);
      int middle;

      while (end < get_breadth (self) && get_color (self, pixels, along, end) == color)
        end++;

      middle = (start + end) / 2;
      if (end - start < LEAST_BREADTH
          || !is_like_cursor (get_color (self, pixels, self->cursor, middle)))
        continue;

      if (!(color & BRIGHT_BITS) && self->n_lanes < TACTUS_TEST_MAX_LANES)
        {
          self->lanes[self->n_lanes++] = middle;
          self->end = end;
        }
      else if (color == WHITE && end - start > broadest)
        {
          broadest = end - start;
          self->waveform = middle;
        }
    }
}

static gboolean
has_settled (TactusTestWindow *window, gconstpointer data)
{
  TactusTestField *field = ((const Search *) data)->field;
  TactusTestField previous = *field;
  g_autoptr (GBytes) pixels = grab_pixels (window);

  *field = (TactusTestField){ previous.is_vertical };
  find_cursor (field, g_bytes_get_data (pixels, NULL));
  find_bands (field, g_bytes_get_data (pixels, NULL));

  return field->n_lanes > 0 && memcmp (field, &previous, sizeof previous) == 0;
}

TactusTestField
tactus_test_field_find (TactusTestWindow *window, gboolean is_vertical)
{
  TactusTestField field = { is_vertical };

  /* A tooltip would be in the way. */
  tactus_test_window_xdotool (window, "mousemove 0 0");
  tactus_test_window_wait (window, has_settled, &(Search){ &field }, "the notefield");

  return field;
}

int
tactus_test_field_get_along (const TactusTestField *self, double beat)
{
  return self->cursor + (int) (beat * PIXELS_PER_BEAT) * (self->is_vertical ? -1 : 1);
}

void
tactus_test_field_click (const TactusTestField *self,
                         TactusTestWindow *window,
                         double beat,
                         int across)
{
  int along = tactus_test_field_get_along (self, beat);

  if (self->is_vertical)
    tactus_test_window_click (window, 1, across, along);
  else
    tactus_test_window_click (window, 1, along, across);
}

void
tactus_test_field_drag (const TactusTestField *self,
                        TactusTestWindow *window,
                        double beat,
                        int across,
                        double to_beat,
                        int to_across)
{
  int along = tactus_test_field_get_along (self, beat);
  int to_along = tactus_test_field_get_along (self, to_beat);

  if (self->is_vertical)
    tactus_test_window_drag (window, across, along, to_across, to_along);
  else
    tactus_test_window_drag (window, along, across, to_along, to_across);
}

int
tactus_test_field_get_color (const TactusTestField *self,
                             TactusTestWindow *window,
                             double beat,
                             int across)
{
  g_autoptr (GBytes) pixels = grab_pixels (window);

  return get_color (self, g_bytes_get_data (pixels, NULL), tactus_test_field_get_along (self, beat),
                    across);
}
