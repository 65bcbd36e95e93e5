/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define SONG "TITLE:Drums\nBPM:120\n#START\n1,\n#END\n"
#define KEYS_SONG                                                                                  \
  "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Keys\",\"mode_hint\":\"ez2-7k\",\"init_bpm\":120," \
  "\"resolution\":240},\"sound_channels\":[]}"
#define SETTINGS ".config/glib-2.0/settings/keyfile"

static void
start_with (TactusTestWindow *window, const char *name, const char *text)
{
  g_autofree char *path = tactus_test_window_write (window, name, text);

  tactus_test_window_keep_settings (window);
  tactus_test_window_start (window, path);
}

static void
wait_for_setting (TactusTestWindow *window, const char *line)
{
  g_autofree char *path = g_build_filename (tactus_test_window_get_home (window), SETTINGS, NULL);

  tactus_test_window_wait_for_text (window, path, line);
}

/* Once the editor has quit. */
static void
assert_setting (TactusTestWindow *window, const char *pattern)
{
  g_autofree char *path = g_build_filename (tactus_test_window_get_home (window), SETTINGS, NULL);
  g_autofree char *text = tactus_test_read (path);

  if (!g_regex_match_simple (pattern, text, 0, 0))
    g_test_fail_printf ("No %s in: %s", pattern, text);
}

static void
test_preferences (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  start_with (window, "drums.tja", SONG);
  tactus_test_window_press (window, "ctrl+comma");
  tactus_test_window_wait_for_title (window, "^Preferences$");
  tactus_test_window_focus (window, "^Preferences$");
  tactus_test_window_press (window, "alt+n End Return");
  wait_for_setting (window, "snap='1/64'");
  tactus_test_window_quit (window);

  start_with (window, "drums.tja", SONG);
  tactus_test_window_wait_for_state (window, "win.snap", "'1/64'");
}

static void
test_layout (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  start_with (window, "drums.tja", SONG);
  tactus_test_window_press (window, "F7 ctrl+F9");
  tactus_test_window_wait_for_state (window, "win.show-drawer", "false");
  tactus_test_window_activate (window, "win.wave-view('bands')");
  tactus_test_window_activate (window, "win.show-panel('sync')");
  tactus_test_window_quit (window);

  start_with (window, "keys/7k.bmson", KEYS_SONG);
  tactus_test_window_wait_for_state (window, "win.show-preview", "true");
  tactus_test_window_wait_for_state (window, "win.show-drawer", "true");
  tactus_test_window_quit (window);

  start_with (window, "drums.tja", SONG);
  tactus_test_window_wait_for_state (window, "win.show-preview", "false");
  tactus_test_window_wait_for_state (window, "win.show-drawer", "false");
  tactus_test_window_wait_for_state (window, "win.wave-view", "'bands'");
  tactus_test_window_quit (window);
  assert_setting (window, "sidebar-tab='sync'");
}

/* The handle is only under the pointer if the width of 600 was restored. */
static void
test_pane_size (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  g_free (tactus_test_window_write (window, SETTINGS,
                                    "[org/tactus/Tactus/taiko-layout]\nsidebar-width=600\n"));
  start_with (window, "drums.tja", SONG);
  tactus_test_window_catch_up (window);
  tactus_test_window_drag (window, 994, 300, 1144, 300);
  tactus_test_window_catch_up (window);
  tactus_test_window_quit (window);
  assert_setting (window, "sidebar-width=4[45][0-9]");
}

static void
test_older_settings (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  g_free (tactus_test_window_write (window, SETTINGS, "[org/tactus/Tactus]\nshow-sidebar=false\n"));
  start_with (window, "drums.tja", SONG);
  tactus_test_window_wait_for_state (window, "win.show-sidebar", "false");
}

static void
test_taiko_folder (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *folder = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "song/DRUMS.TJA", SONG);
  folder = g_path_get_dirname (path);
  tactus_test_window_start (window, folder);
  tactus_test_window_wait_for_title (window, "^Drums$");
  tactus_test_window_quit (window);

  g_free (tactus_test_window_write (window, "song/more.tja", SONG));
  tactus_test_window_start (window, folder);
  tactus_test_window_wait_for_title (window, "^Open Chart$");
}

static void
test_about (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  tactus_test_window_start (window, NULL);
  tactus_test_window_activate (window, "app.about");
  tactus_test_window_wait_for_title (window, "^About");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/desktop/a-preference-lasts", test_preferences);
  g_test_add_func ("/desktop/each-family-keeps-its-layout", test_layout);
  g_test_add_func ("/desktop/a-pane-keeps-its-size", test_pane_size);
  g_test_add_func ("/desktop/older-settings-still-count", test_older_settings);
  g_test_add_func ("/desktop/a-taiko-folder-opens", test_taiko_folder);
  g_test_add_func ("/desktop/about-opens", test_about);

  return g_test_run ();
}
