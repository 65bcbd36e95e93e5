/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define RESULTS "^Issues in"
#define SONG(title)                                                                                \
  "TITLE:" title "\nBPM:120\nWAVE:song.ogg\nCOURSE:Oni\nLEVEL:5\n#START\n1,\n1010\n#END\n"

static void
test_opens_a_finding_and_fixes_the_rest (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *opened = NULL;
  g_autofree char *closed = NULL;
  g_autofree char *action = NULL;
  g_autofree char *text = NULL;

  if (window == NULL)
    return;

  opened = tactus_test_window_write (window, "songs/a.tja", SONG ("Alder"));
  closed = tactus_test_window_write (window, "songs/b.tja", SONG ("Birch"));
  action = g_strdup_printf ("win.check-path(b'%s/songs')", tactus_test_window_get_home (window));

  tactus_test_window_start (window, NULL);
  tactus_test_window_activate (window, action);
  tactus_test_window_focus (window, RESULTS);

  tactus_test_window_press (window, "Return Down Return");
  tactus_test_window_wait_for_title (window, "^Alder");

  tactus_test_window_focus (window, RESULTS);
  tactus_test_window_press (window, "alt+f");
  tactus_test_window_focus (window, "^Change 1 File");
  tactus_test_window_confirm (window, "^Change 1 File");
  tactus_test_window_wait_for_text (window, closed, "1010,");
  tactus_test_window_wait_for_title (window, RESULTS);

  text = tactus_test_read (opened);
  g_assert_cmpstr (text, ==, SONG ("Alder"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window-library/opens-a-finding-and-fixes-the-rest",
                   test_opens_a_finding_and_fixes_the_rest);

  return g_test_run ();
}
