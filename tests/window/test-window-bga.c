/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-window.h"

#define CHART                                                                                      \
  "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Reel\",\"init_bpm\":120,\"mode_hint\":\"ez2-5k\"," \
  "\"level\":\"3\"},\"lines\":[{\"y\":240}]}"

static void
test_chosen_file_is_saved (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *movie = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "reel.bmson", CHART);
  movie = tactus_test_window_write (window, "reel.mp4", "movie");
  tactus_test_window_start (window, path);
  tactus_test_window_activate (window, "win.show-panel('chart')");
  tactus_test_window_activate (window, "win.show-panel('bga')");
  tactus_test_window_activate (window, "win.go-to('2')");

  tactus_test_window_activate (window, "win.choose-bga('add-bga')");
  tactus_test_window_choose_file (window, "^Add BGA Event$", movie);
  tactus_test_window_wait_for_title (window, "^• Reel$");

  tactus_test_window_activate (window, "win.set-resolution('480')");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, path, "{\"id\":1,\"y\":1920}");
  tactus_test_window_wait_for_text (window, path, "{\"id\":1,\"name\":\"reel.mp4\"}");
  tactus_test_window_wait_for_text (window, path, "{\"y\":480}");
  tactus_test_window_wait_for_text (window, path, "\"level\": \"3\"");
  tactus_test_window_wait_for_title (window, "^Reel$");
}

#define FILE_FIELD_X 600
#define FILE_FIELD_Y 776

static void
test_field_is_left_with_the_last_event (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "reel.bmson", CHART);
  tactus_test_window_start (window, path);
  tactus_test_window_activate (window, "win.show-panel('bga')");
  tactus_test_window_activate (window, "win.add-bga('reel.mp4')");
  tactus_test_window_wait_for_title (window, "^• Reel$");
  tactus_test_window_catch_up (window);

  tactus_test_window_click (window, 1, FILE_FIELD_X, FILE_FIELD_Y);
  tactus_test_window_press (window, "Home b Return");
  tactus_test_window_save (window, "Reel", path, "\"breel.mp4\"");

  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_click (window, 1, FILE_FIELD_X, FILE_FIELD_Y);
  tactus_test_window_press (window, "F7");
  tactus_test_window_wait_for_state (window, "win.show-preview", "false");
  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);
  tactus_test_window_catch_up (window);

  tactus_test_window_press (window, "Up");
  tactus_test_window_catch_up (window);
  tactus_test_window_activate (window, "win.add-bga('next.mp4')");
  tactus_test_window_save (window, "Reel", path, "{\"id\":1,\"y\":60}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/bga/chosen-file-is-saved", test_chosen_file_is_saved);
  g_test_add_func ("/window/bga/a-field-is-left-with-the-last-event",
                   test_field_is_left_with_the_last_event);

  return g_test_run ();
}
