/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gio/gio.h>
#include <string.h>

#include "support/tactus-test-window.h"

static const char chart[] = "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Field\",\"init_bpm\":120,"
                            "\"mode_hint\":\"ez2-7k\"},"
                            "\"sound_channels\":[{\"name\":\"a.wav\",\"notes\":[{\"x\":11,\"y\":0},"
                            "{\"x\":12,\"y\":240,\"l\":240}]}]}";

/* Only the preview's combo has this colour, and only once it has a scene. */
static gboolean
has_combo (TactusTestWindow *window, gconstpointer is_wanted)
{
  g_autofree char *path = tactus_test_window_take_screenshot (window, "preview");
  g_autoptr (GSubprocess) convert =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "convert", path, "-depth", "8",
                        "-unique-colors", "txt:-", NULL);
  g_autofree char *colors = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (convert, NULL, NULL, &colors, NULL, NULL));

  return (strstr (colors, "#7DF0C8") != NULL) == GPOINTER_TO_INT (is_wanted);
}

static void
wait_for_combo (TactusTestWindow *window, gboolean is_wanted)
{
  tactus_test_window_wait (window, has_combo, GINT_TO_POINTER (is_wanted),
                           is_wanted ? "a combo" : "no combo");
}

static void
test_keys_preview (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "field.bmson", chart);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Field$");
  tactus_test_window_activate (window, "win.go-to('2')");
  wait_for_combo (window, TRUE);

  tactus_test_window_press (window, "F7");
  wait_for_combo (window, FALSE);
  tactus_test_window_press (window, "F7");
  wait_for_combo (window, TRUE);

  tactus_test_window_press (window, "ctrl+a Delete");
  wait_for_combo (window, FALSE);
  tactus_test_window_press (window, "ctrl+z");
  tactus_test_window_wait_for_enabled (window, "win.redo", TRUE);
  tactus_test_window_activate (window, "win.go-to('2')");
  wait_for_combo (window, TRUE);

  /* The speed stops at its lowest. */
  tactus_test_window_activate (window, "win.player-speed(75)");
  tactus_test_window_wait_for_state (window, "win.player-speed", "75");
  tactus_test_window_press (window, "ctrl+F7 ctrl+F7 shift+F7 shift+F7");
  tactus_test_window_wait_for_state (window, "win.player-speed", "100");
}

static void
test_keys_preview_in_a_small_window (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "field.bmson", chart);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Field$");
  tactus_test_window_activate (window, "win.go-to('2')");
  tactus_test_window_press (window, "F7");
  tactus_test_window_wait_for_state (window, "win.show-preview", "false");

  tactus_test_window_xdotool (window,
                              "search --onlyvisible --class tactus windowsize --sync 1024 600");
  wait_for_combo (window, FALSE);
  tactus_test_window_press (window, "F7");
  wait_for_combo (window, TRUE);
  tactus_test_window_wait_for_state (window, "win.show-sidebar", "true");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/preview/follows-the-cursor-edits-and-settings", test_keys_preview);
  g_test_add_func ("/window/preview/fits-beside-the-side-panel-of-a-small-window",
                   test_keys_preview_in_a_small_window);

  return g_test_run ();
}
