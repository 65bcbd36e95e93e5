/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-audio.h"
#include "support/tactus-test-display.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define CHART                                                                                      \
  "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Kit\",\"mode_hint\":\"ez2-5k\",\"init_bpm\":120}," \
  "\"sound_channels\":[{\"name\":\"kick.wav\",\"notes\":[]},{\"name\":\"snare.wav\",\"notes\":[]}" \
  "]}"

#define SEARCH_X (TACTUS_TEST_DISPLAY_WIDTH - 200)
#define SEARCH_Y 100

static gboolean
is_gone (TactusTestWindow *window, gconstpointer path)
{
  return !g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_pick_and_rename (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree float *noise = tactus_test_make_noise (4410);
  g_autofree char *chart = NULL;
  g_autofree char *snare = NULL;
  g_autofree char *rim = NULL;
  g_autofree char *settings = NULL;
  const char *home;

  if (window == NULL)
    return;

  home = tactus_test_window_get_home (window);
  chart = tactus_test_write (home, "kit.bmson", CHART, -1);
  snare = tactus_test_write_audio (home, "snare.wav", TACTUS_TEST_WAV, 44100, 1, noise, 4410);
  rim = g_build_filename (home, "rim.wav", NULL);
  settings = g_build_filename (home, ".config", "glib-2.0", "settings", "keyfile", NULL);
  tactus_test_window_keep_settings (window);
  tactus_test_window_start (window, chart);

  /* The mute shows which sound is picked. */
  tactus_test_window_activate (window, "win.show-panel('sounds')");
  tactus_test_window_activate (window, "win.mute-sound");
  tactus_test_window_wait_for_state (window, "win.mute-sound", "true");
  g_free (tactus_test_window_take_screenshot (window, "sounds"));
  tactus_test_window_click (window, 1, SEARCH_X, SEARCH_Y);
  tactus_test_window_type (window, "sna");
  tactus_test_window_press (window, "Return");
  tactus_test_window_wait_for_state (window, "win.mute-sound", "false");

  tactus_test_window_activate (window, "win.solo-sound");
  tactus_test_window_activate (window, "win.toggle-strip");
  tactus_test_window_activate (window, "win.rename-sound('rim')");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, chart, "rim.wav");
  tactus_test_window_wait_for_text (window, settings, "'rim.wav': false");
  tactus_test_window_wait (window, is_gone, snare, "the old name to go");
  tactus_test_window_wait_for_title (window, "^Kit$");
  tactus_test_window_wait_for_state (window, "win.solo-sound", "true");

  tactus_test_window_press (window, "ctrl+z ctrl+s");
  tactus_test_window_wait (window, is_gone, rim, "the new name to go");
  tactus_test_window_wait_for_title (window, "^Kit$");
  tactus_test_window_wait_for_state (window, "win.solo-sound", "true");
  g_assert_true (g_file_test (snare, G_FILE_TEST_IS_REGULAR));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/sounds/searches-picks-renames-and-undoes", test_pick_and_rename);

  return g_test_run ();
}
