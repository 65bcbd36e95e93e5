/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Kills the editor while it is edited and saved. "-m thorough" kills 8 times for each kind of song.
 */

#include <glib/gstdio.h>
#include <unistd.h>

#include "support/tactus-test-files.h"
#include "support/tactus-test-kills.h"
#include "support/tactus-test-window.h"

#define PAUSE_MICROSECONDS 20000

static void
share_drafts (TactusTestWindow *window)
{
  g_autofree char *local = g_build_filename (tactus_test_window_get_home (window), ".local", NULL);
  g_autofree char *state = g_build_filename (local, "state", NULL);

  g_assert_no_errno (g_mkdir_with_parents (local, 0700));
  g_assert_no_errno (symlink (g_get_user_state_dir (), state));
}

static void
edit (TactusTestWindow *window, TactusTestKill *kill)
{
  g_auto (GStrv) commands = tactus_test_kill_list_commands (kill->kind, kill->times->len + 1);

  for (GStrv command = commands; *command != NULL; command++)
    {
      g_autofree char *action = g_strconcat ("win.", *command, NULL);
      gint64 now = g_get_monotonic_time ();

      if (command[1] == NULL)
        g_array_append_val (kill->times, now);
      tactus_test_window_activate (window, action);
    }

  if (kill->save_odds > 0 && g_test_rand_int_range (0, (int) kill->save_odds) == 0)
    tactus_test_window_activate (window, "win.save");
}

static void
kill_once (TactusTestWindow *window, TactusTestKill *kill)
{
  gint64 now;

  tactus_test_window_start (window, kill->path);
  if (kill->path == NULL)
    tactus_test_window_activate (
        window, kill->kind == TACTUS_TEST_KILL_NEW_KEYS ? "win.new::keys" : "win.new::taiko");

  do
    {
      edit (window, kill);
      g_usleep (g_test_rand_int_range (0, PAUSE_MICROSECONDS));
      now = g_get_monotonic_time ();
    }
  while ((now - g_array_index (kill->times, gint64, 0)) / 1000 < kill->lifetime_ms);

  tactus_test_window_kill (window);
  tactus_test_kill_check (kill, now);
}

static void
test_kills (gconstpointer data)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  TactusTestKillKind kind = GPOINTER_TO_UINT (data);

  if (window == NULL)
    return;

  share_drafts (window);
  for (guint i = 0; i < (g_test_thorough () ? 8 : 1); i++)
    {
      g_autoptr (TactusTestKill) kill = tactus_test_kill_new (kind, i + kind + 1);

      kill_once (window, kill);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (TactusTestFolder) state = tactus_test_folder_new ();

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", state, TRUE);

  g_test_init (&argc, &argv, NULL);
  tactus_test_kills_add ("/window/kills", test_kills);

  return g_test_run ();
}
