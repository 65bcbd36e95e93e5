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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/bga/chosen-file-is-saved", test_chosen_file_is_saved);

  return g_test_run ();
}
