/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "model/tactus-error.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define TJA(title) "TITLE:" title "\nBPM:120\nCOURSE:Oni\n#START\n0,\n#END\n"

static char *
put (TactusTestWindow *window, const char *text)
{
  return tactus_test_write (tactus_test_window_get_home (window), "song/a.tja", text, -1);
}

static char *
start (TactusTestWindow *window)
{
  char *path = put (window, TJA ("One"));

  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^One$");

  return path;
}

static void
edit (TactusTestWindow *window)
{
  tactus_test_window_activate (window, "win.put-don");
  tactus_test_window_wait_for_title (window, " One$");
}

static void
test_reloading (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = window != NULL ? start (window) : NULL;

  if (window == NULL)
    return;

  g_free (put (window, TJA ("Two")));
  tactus_test_window_wait_for_title (window, "^Two$");
  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_wait_for_title (window, " One$");

  g_free (put (window, TJA ("Three")));
  tactus_test_window_wait_for_enabled (window, "win.reload", TRUE);
  tactus_test_window_activate (window, "win.reload");
  tactus_test_window_wait_for_title (window, "^Three$");

  g_assert_no_errno (g_unlink (path));
  tactus_test_window_wait_for_title (window, " Three$");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_title (window, "^Three$");
  tactus_test_window_wait_for_text (window, path, TJA ("Three"));
}

static void
test_keeping_mine (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = window != NULL ? start (window) : NULL;
  const char *question = "^Replace the Newer";

  if (window == NULL)
    return;

  edit (window);
  g_free (put (window, TJA ("Two")));
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_focus (window, question);
  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_until_closed (window, question);
  tactus_test_window_wait_for_text (window, path, TJA ("Two"));

  tactus_test_window_wait_for_enabled (window, "win.keep-mine", TRUE);
  tactus_test_window_activate (window, "win.keep-mine");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_title (window, "^One$");
  tactus_test_window_wait_for_text (window, path, "\n1,");
}

static void
test_trying_again (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = window != NULL ? start (window) : NULL;
  g_autofree char *folder = NULL;
  g_autofree char *away = NULL;

  if (window == NULL)
    return;

  folder = g_path_get_dirname (path);
  away = g_strconcat (folder, "-away", NULL);
  edit (window);
  g_assert_no_errno (g_rename (folder, away));
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_focus (window, "^Could Not Save$");

  g_assert_no_errno (g_rename (away, folder));
  tactus_test_window_confirm (window, "^Could Not Save$");
  tactus_test_window_wait_for_title (window, "^One$");
  tactus_test_window_wait_for_text (window, path, "\n1,");
}

static void
test_opening_twice (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = window != NULL ? start (window) : NULL;
  g_autofree char *alias = NULL;
  g_autofree char *action = NULL;

  if (window == NULL)
    return;

  alias = g_build_filename (tactus_test_window_get_home (window), "alias.tja", NULL);
  action = g_strdup_printf ("win.open-path(b'%s')", alias);
  g_assert_no_errno (symlink (path, alias));
  tactus_test_window_activate (window, action);

  /* A second window would have had time to open, and would outlive the first. */
  g_free (put (window, TJA ("Two")));
  tactus_test_window_wait_for_title (window, "^Two$");
  tactus_test_window_press (window, "ctrl+w");
  tactus_test_window_wait_for_exit (window);
}

static void
test_saving_elsewhere (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *copy = NULL;
  g_autofree char *jacket = NULL;

  if (window == NULL)
    return;

  g_free (tactus_test_window_write (window, "old/a.png", "picture"));
  path =
      tactus_test_window_write (window, "old/a.tja", "TITLE:Far\nPREIMAGE:a.png\n#START\n#END\n");
  copy = g_build_filename (tactus_test_window_get_home (window), "b.tja", NULL);
  jacket = g_build_filename (tactus_test_window_get_home (window), "a.png", NULL);

  tactus_test_window_start (window, path);
  tactus_test_window_activate (window, "win.save-as");
  tactus_test_window_choose_file (window, "^Save As$", copy);
  tactus_test_window_focus (window, "^Copy the Whole Song");
  tactus_test_window_press (window, "Return");
  tactus_test_window_wait_for_text (window, jacket, "picture");
  tactus_test_window_wait_for_text (window, copy, "TITLE:Far");
}

static void
test_emptied_file (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = window != NULL ? start (window) : NULL;

  if (window == NULL)
    return;

  g_free (put (window, ""));
  tactus_test_window_wait_for_title (window, " One$");
  g_free (put (window, TJA ("Two")));
  tactus_test_window_wait_for_title (window, "^Two$");

  g_free (put (window, ""));
  tactus_test_window_wait_for_title (window, " Two$");
  tactus_test_window_activate (window, "win.keep-mine");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_title (window, "^Two$");
  tactus_test_window_wait_for_text (window, path, TJA ("Two"));
}

/* The chart has the wanted name already, so only the file changes. */
static void
test_respelled_sound (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *old = NULL;
  g_autofree char *new = NULL;

  if (window == NULL)
    return;

  old = tactus_test_window_write (window, "song/Kick.wav", "sound");
  new = g_build_filename (tactus_test_window_get_home (window), "song", "kick.wav", NULL);
  path = tactus_test_window_write (
      window, "song/a.bmson",
      "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Keys\",\"mode_hint\":\"ez2-5k\"},"
      "\"sound_channels\":[{\"name\":\"kick.wav\",\"notes\":[]}]}");

  tactus_test_window_start (window, path);
  tactus_test_window_activate (window, "win.rename-sound('kick')");
  tactus_test_window_save (window, "Keys", new, "sound");
  g_assert_false (g_file_test (old, G_FILE_TEST_EXISTS));

  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_save (window, "Keys", old, "sound");
}

static void
test_file_past_a_limit (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = window != NULL ? start (window) : NULL;
  const char *refusal = "^Could Not Open the Chart$";
  g_autofree char *huge = NULL;
  g_autofree char *action = NULL;

  if (window == NULL)
    return;

  huge = tactus_test_window_write (window, "huge.tja", TJA ("Huge"));
  g_assert_no_errno (truncate (huge, TACTUS_MAX_FILE_BYTES + 1));
  action = g_strdup_printf ("win.open-path(b'%s')", huge);

  edit (window);
  tactus_test_window_activate (window, action);
  tactus_test_window_focus (window, refusal);
  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_until_closed (window, refusal);
  g_assert_false (tactus_test_window_has_title (window, "Huge"));

  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_title (window, "^One$");
  tactus_test_window_wait_for_text (window, path, "\n1,");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/outside/clean-reloads-and-modified-asks", test_reloading);
  g_test_add_func ("/window/outside/save-asks-before-replacing", test_keeping_mine);
  g_test_add_func ("/window/outside/failed-save-can-be-tried-again", test_trying_again);
  g_test_add_func ("/window/outside/a-link-opens-no-second-window", test_opening_twice);
  g_test_add_func ("/window/outside/save-as-offers-to-copy-the-media", test_saving_elsewhere);
  g_test_add_func ("/window/outside/an-emptied-file-counts-as-unsaved", test_emptied_file);
  g_test_add_func ("/window/outside/a-sound-is-renamed-on-disk-alone", test_respelled_sound);
  g_test_add_func ("/window/outside/a-file-past-a-limit-is-refused", test_file_past_a_limit);

  return g_test_run ();
}
