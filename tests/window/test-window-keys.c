/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-window.h"

#define SONG "^Drums$"
#define SHORTCUTS "^Keyboard Shortcuts$"
#define CAPTURE "^Press the New Key$"
#define CONFLICT "^Reassign Key"
#define TJA(bpm, measures) "TITLE:Drums\nBPM:" bpm "\n#START\n" measures "#END\n"

static char *
start (TactusTestWindow *window)
{
  char *path = tactus_test_window_write (window, "drums.tja", TJA ("120", "0000,\n0000,\n"));

  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, SONG);

  return path;
}

static void
enter (TactusTestWindow *window, const char *keys, const char *text)
{
  tactus_test_window_press (window, keys);
  tactus_test_window_type (window, text);
  tactus_test_window_press (window, "Return");
}

static void
test_palette (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = start (window);
  enter (window, "ctrl+k", "snap 1/4");
  tactus_test_window_wait_for_state (window, "win.snap", "'1/4'");

  /* After an error the prompt stays, and its keys do not reach the chart. */
  enter (window, "ctrl+k", "set-bpm");
  enter (window, "alt+f", "f");
  enter (window, "BackSpace", "174");

  enter (window, "ctrl+g", "2:3");
  tactus_test_window_press (window, "f");

  /* Go To was used last, so it comes first. */
  enter (window, "ctrl+k Return", "1");
  tactus_test_window_press (window, "ctrl+k Escape d");
  enter (window, "ctrl+k", "save");
  tactus_test_window_wait_for_text (window, path, TJA ("174", "2000,\n0010,\n"));
  tactus_test_window_wait_for_title (window, SONG);
}

static void
test_rebinding (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  tactus_test_window_keep_settings (window);
  path = start (window);

  tactus_test_window_press (window, "ctrl+question");
  tactus_test_window_focus (window, SHORTCUTS);
  enter (window, "End", "finer snap");
  tactus_test_window_focus (window, CAPTURE);
  tactus_test_window_press (window, "bracketleft");
  tactus_test_window_focus (window, CONFLICT);
  tactus_test_window_press (window, "alt+r");
  tactus_test_window_wait_until_closed (window, CONFLICT);
  tactus_test_window_focus (window, SHORTCUTS);
  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_until_closed (window, SHORTCUTS);

  tactus_test_window_focus (window, SONG);
  tactus_test_window_press (window, "Up bracketleft F9");
  tactus_test_window_wait_for_state (window, "win.show-sidebar", "false");
  tactus_test_window_wait_for_state (window, "win.snap", "'1/20'");
  tactus_test_window_quit (window);

  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_state (window, "win.show-sidebar", "false");
  tactus_test_window_press (window, "Up bracketleft F9");
  tactus_test_window_wait_for_state (window, "win.show-sidebar", "true");
  tactus_test_window_wait_for_state (window, "win.snap", "'1/20'");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/palette/runs-and-prompts", test_palette);
  g_test_add_func ("/window/keys/a-new-key-outlasts-a-restart", test_rebinding);

  return g_test_run ();
}
