/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define TJA(oni)                                                                                   \
  "TITLE:Drums\r\nBPM:120\n\r\nCOURSE:Easy\r\n#START\r\n0000,\r\n#END\r\nCOURSE:Oni\r\n#"          \
  "START\r\n" oni "#END\r\n"
#define ORIGINAL TJA ("0000, // here\r\n")
#define TYPED TJA ("0000, // here\r\n2020, // fjv 5\r\n")

static void
save_and_expect (TactusTestWindow *window, const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  tactus_test_window_save (window, "Drums", path, expected);
  text = tactus_test_read (path);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_shares_history (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "drums.tja", ORIGINAL);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_enabled (window, "win.find", TRUE);

  /* Finding moves the caret, and the timeline follows it into the other course. */
  tactus_test_window_press (window, "ctrl+f");
  tactus_test_window_type (window, "here");
  tactus_test_window_wait_for_state (window, "win.chart", "1");
  tactus_test_window_press (window, "Escape End Return");
  tactus_test_window_type (window, "2020, // fjv 5");
  save_and_expect (window, path, TYPED);
  tactus_test_window_wait_for_state (window, "win.tool", "'select'");

  /* The timeline has the typed notes to delete, and the caret's place to put one. */
  tactus_test_window_press (window, "Home Right Escape ctrl+a Delete f");
  save_and_expect (window, path, TJA ("0000, // here\r\n0100, // fjv 5\r\n"));

  /* Typing builds on the timeline's edits, and saving leaves the keyboard in the text. */
  tactus_test_window_press (window, "ctrl+u End 6");
  save_and_expect (window, path, TJA ("0000, // here\r\n0100, // fjv 56\r\n"));
  tactus_test_window_press (window, "7");
  save_and_expect (window, path, TJA ("0000, // here\r\n0100, // fjv 567\r\n"));

  tactus_test_window_press (window, "ctrl+z ctrl+z ctrl+z ctrl+z");
  save_and_expect (window, path, TYPED);
  tactus_test_window_press (window, "ctrl+z");
  save_and_expect (window, path, ORIGINAL);
  tactus_test_window_press (window, "ctrl+shift+z");
  save_and_expect (window, path, TYPED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/source-pane/shares-history-with-the-timeline", test_shares_history);

  return g_test_run ();
}
