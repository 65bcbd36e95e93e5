/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-field.h"
#include "support/tactus-test-tja.h"
#include "support/tactus-test-window.h"

#define HEADERS "TITLE:Notes\nBPM:120\n"

static char *
open_chart (TactusTestWindow *window, const char *text)
{
  char *path = tactus_test_window_write (window, "notes.tja", text);

  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Notes$");

  return path;
}

static void
test_fill_copy_paste (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = open_chart (window, HEADERS "#START\n,\n,\n#END\n");
  tactus_test_window_press (window, "bracketleft bracketleft ctrl+l shift+f shift+2 w");
  tactus_test_window_save (window, "Notes", path, "#START\n21212121,\n,\n");

  tactus_test_window_press (window, "Home ctrl+l ctrl+c Right Left ctrl+v");
  tactus_test_window_save (window, "Notes", path, "#START\n21212121,\n21212121,\n");

  tactus_test_window_press (window, "Home ctrl+l ctrl+x");
  tactus_test_window_save (window, "Notes", path, "#START\n,\n21212121,\n");
}

static void
test_balloon_hits (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = open_chart (window, HEADERS "BALLOON:4,9\n#START\n7878,\n#END\n");
  tactus_test_window_press (window, "h 2 5 Return plus");
  tactus_test_window_save (window, "Notes", path, "BALLOON:26,9\n");
}

/* With this many notes, the commands are worked out on another thread. */
static void
test_long_edits_keep_their_order (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *text = tactus_test_tja_repeat (HEADERS "#START\n", "1112,\n", 3000);
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = open_chart (window, text);
  tactus_test_window_press (window, "ctrl+a w ctrl+x ctrl+z q ctrl+s");
  tactus_test_window_wait_for_text (window, path, "4443,\n4443,\n#END");
  tactus_test_window_wait_for_title (window, "^Notes$");

  tactus_test_window_press (window, "ctrl+a Delete Home ctrl+v ctrl+s");
  tactus_test_window_wait_for_text (window, path, "2221,\n2221,\n#END");
  tactus_test_window_wait_for_title (window, "^Notes$");
}

/* Half a minute in, the second course has nowhere to put the cursor. */
static void
test_cursor_stays_in_view (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *text = tactus_test_tja_repeat (
      HEADERS "COURSE:Oni\n#START\n,\n#DELAY 40\n,\n,\n#END\nCOURSE:Hard\n#START\n", ",\n", 20);
  g_autofree char *path = NULL;
  TactusTestField field;

  if (window == NULL)
    return;

  path = open_chart (window, text);
  tactus_test_window_activate (window, "win.chart(uint32 1)");
  tactus_test_window_wait_for_state (window, "win.chart", "1");
  tactus_test_window_press (window, "Next Next Next Next Next Next Next Next Next Next Next Next");
  tactus_test_window_catch_up (window);
  tactus_test_window_activate (window, "win.chart(uint32 0)");
  tactus_test_window_wait_for_state (window, "win.chart", "0");

  field = tactus_test_field_find (window, FALSE);
  tactus_test_field_click (&field, window, 2, field.lanes[0]);
  tactus_test_window_press (window, "f");
  tactus_test_window_save (window, "Notes", path, "#DELAY 40\n01,\n");
}

static void
test_overview_leaves_a_delay_empty (void)
{
  const int overview_offset = 85;
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  TactusTestField field;

  if (window == NULL)
    return;

  g_free (open_chart (window, HEADERS "#START\n,\n#DELAY 40\n1111,\n#END\n"));
  field = tactus_test_field_find (window, FALSE);

  /* Notes show as bars three pixels apart, so three neighbours would differ. */
  for (int pixel = 1; pixel <= 2; pixel++)
    g_assert_cmphex (tactus_test_field_get_color (&field, window, 4 + (pixel + 0.5) / 120,
                                                  field.end + overview_offset),
                     ==,
                     tactus_test_field_get_color (&field, window, 4, field.end + overview_offset));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/notes/fill-copy-paste-cut", test_fill_copy_paste);
  g_test_add_func ("/window/notes/balloon-hits-at-the-note", test_balloon_hits);
  g_test_add_func ("/window/notes/long-edits-keep-their-order", test_long_edits_keep_their_order);
  g_test_add_func ("/window/notes/cursor-stays-in-view", test_cursor_stays_in_view);
  g_test_add_func ("/window/notes/overview-leaves-a-delay-empty",
                   test_overview_leaves_a_delay_empty);

  return g_test_run ();
}
