/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define SONG(wave) "TITLE:Drums\nBPM:120\nOFFSET:-0.25\nWAVE:" wave "\n#START\n1,\n#END\n"

static char *
start (TactusTestWindow *window)
{
  const char *home = tactus_test_window_get_home (window);
  char *path = tactus_test_write (home, "drums.tja", SONG ("drums.flac"), -1);

  g_free (tactus_test_write_tagged_audio (home, "drums.flac", "Drums", "Drummer"));
  tactus_test_window_start (window, path);

  return path;
}

static void
test_keys (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  g_free (start (window));
  tactus_test_window_press (window, "m l z z z z c");
  tactus_test_window_wait_for_state (window, "win.metronome", "true");
  tactus_test_window_wait_for_state (window, "win.loop", "true");
  tactus_test_window_wait_for_state (window, "win.speed", "50");

  tactus_test_window_press (window, "l");
  tactus_test_window_wait_for_state (window, "win.loop", "false");
}

static void
test_converting (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = start (window);
  tactus_test_window_activate (window, "win.convert-to-ogg");
  tactus_test_window_wait_for_title (window, "^• Drums$");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, path, SONG ("drums.ogg"));
  tactus_test_window_wait_for_title (window, "^Drums$");

  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, path, SONG ("drums.flac"));
  tactus_test_window_wait_for_title (window, "^Drums$");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/listening/keys-set-metronome-loop-and-speed", test_keys);
  g_test_add_func ("/window/listening/converting-changes-only-wave-in-one-step", test_converting);

  return g_test_run ();
}
