/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define OFFER "Recover Unsaved Work"

static gboolean
has_draft (TactusTestWindow *window, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (tactus_test_window_get_home (window), ".local",
                                              "state", "tactus", "drafts", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (strchr (name, '.') == NULL)
      return TRUE;

  return FALSE;
}

static void
start_and_answer (TactusTestWindow *window, const char *path, const char *key)
{
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, OFFER);
  tactus_test_window_focus (window, OFFER);
  tactus_test_window_press (window, key);
  tactus_test_window_wait_until_closed (window, OFFER);
}

/* Markup in the title would log a warning, which fails the test. */
static void
test_crash (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_write (tactus_test_window_get_home (window), "a&b.tja",
                            "TITLE:Tune\nBPM:120\n#START\n1000,\n#END\n", -1);
  tactus_test_window_start (window, path);
  tactus_test_window_activate (window, "win.set-title('<b>Mine')");
  tactus_test_window_wait (window, has_draft, NULL, "a draft");
  tactus_test_window_kill (window);

  start_and_answer (window, path, "Escape");
  tactus_test_window_quit (window);

  start_and_answer (window, NULL, "Return");
  tactus_test_window_wait_for_title (window, "• <b>Mine");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, path, "TITLE:<b>Mine");
  tactus_test_window_wait_for_title (window, "^<b>Mine");
  tactus_test_window_quit (window);
  g_assert_false (has_draft (window, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/recovery/work-outlives-a-crash", test_crash);

  return g_test_run ();
}
