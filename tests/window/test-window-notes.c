/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/notes/fill-copy-paste-cut", test_fill_copy_paste);
  g_test_add_func ("/window/notes/balloon-hits-at-the-note", test_balloon_hits);

  return g_test_run ();
}
