/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-window.h"

static void
test_asks_then_saves_a_bmson (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *action = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "song/tide.bme",
                                   "#TITLE Tide\n#BPM 120\n#RANDOM 2\n#IF 1\n#00118:01\n#ENDIF\n");
  saved = g_build_filename (tactus_test_window_get_home (window), "song", "7streetmix1p-tide.bmson",
                            NULL);

  tactus_test_window_start (window, NULL);
  action = g_strdup_printf ("win.open-path(b'%s')", path);
  tactus_test_window_activate (window, action);
  tactus_test_window_focus (window, "^Import Song$");
  tactus_test_window_confirm (window, "^Import Song$");
  tactus_test_window_wait_for_title (window, "Tide");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, saved, "\"x\":31,\"y\":960");
  tactus_test_window_wait_for_title (window, "^Tide");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window-import/asks-then-saves-a-bmson", test_asks_then_saves_a_bmson);

  return g_test_run ();
}
