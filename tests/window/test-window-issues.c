/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define SAVED "^Rolls"
#define MODIFIED "^• Rolls"
#define DIALOG "^Fix Issue$"

/* Its only findings are two unended rolls, in the second chart, and the missing audio's. */
#define TJA(ignored, first, second)                                                                \
  "// tactus-ignore: " ignored "\nTITLE:Rolls\nBPM:120\nCOURSE:Oni\nLEVEL:5\n#START\n1,\n#END\n"   \
  "COURSE:Hard\nLEVEL:5\n#START\n1,\n" first ",\n" second ",\n#END\n"
#define QUIET "missing-audio"
#define ORIGINAL TJA (QUIET, "5001", "5001")

static void
assert_saves (TactusTestWindow *window, const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  tactus_test_window_focus (window, MODIFIED);
  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_wait_for_title (window, SAVED);
  text = tactus_test_read (path);
  g_assert_cmpstr (text, ==, expected);
}

static void
answer (TactusTestWindow *window, const char *title, const char *keys)
{
  tactus_test_window_focus (window, title);
  tactus_test_window_press (window, keys);
  tactus_test_window_wait_until_closed (window, title);
}

static void
test_jump (TactusTestWindow *window, const char *path)
{
  tactus_test_window_press (window, "F4 F4 q");
  assert_saves (window, path, TJA (QUIET, "5001", "6001"));
}

static void
test_preview (TactusTestWindow *window, const char *path)
{
  tactus_test_window_press (window, "ctrl+period");
  answer (window, DIALOG, "Escape");
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);

  tactus_test_window_focus (window, SAVED);
  tactus_test_window_press (window, "ctrl+Return");
  answer (window, DIALOG, "Return");
  assert_saves (window, path, TJA (QUIET, "5081", "5001"));
}

static void
test_fix_all_and_undo (TactusTestWindow *window, const char *path)
{
  tactus_test_window_activate (window, "win.fix-all-like");
  answer (window, DIALOG, "Return");
  tactus_test_window_wait_for_enabled (window, "win.next-issue", FALSE);
  assert_saves (window, path, TJA (QUIET, "5081", "5081"));

  tactus_test_window_press (window, "ctrl+z");
  assert_saves (window, path, ORIGINAL);
}

static void
test_ignore (TactusTestWindow *window, const char *path)
{
  tactus_test_window_press (window, "F4");
  tactus_test_window_wait_for_enabled (window, "win.ignore-rule", TRUE);
  tactus_test_window_activate (window, "win.ignore-rule");
  tactus_test_window_wait_for_enabled (window, "win.next-issue", FALSE);
  assert_saves (window, path, TJA (QUIET ", unended-roll", "5001", "5001"));

  tactus_test_window_activate (window, "win.restore-rule('unended-roll')");
  tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
  assert_saves (window, path, ORIGINAL);
}

static void
test_targets (TactusTestWindow *window, const char *path)
{
  tactus_test_window_activate (window, "win.target-outfox");
  tactus_test_window_wait_for_state (window, "win.target-outfox", "false");
  tactus_test_window_activate (window, "win.target-opentaiko");
  tactus_test_window_activate (window, "win.target-taikojiro");
  tactus_test_window_wait_for_state (window, "win.target-taikojiro", "true");
  tactus_test_window_wait_for_state (window, "win.target-opentaiko", "true");
  tactus_test_window_wait_for_state (window, "win.target-outfox", "false");
}

static void
restart_with (TactusTestWindow *window, const char *text, char **path)
{
  *path = tactus_test_window_write (window, "other.tja", text);
  tactus_test_window_quit (window);
  tactus_test_window_start (window, *path);
  tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
}

#define HEADED(headers)                                                                            \
  "// tactus-ignore: " QUIET "\nTITLE:Rolls\nBPM:120\n" headers "#START\n1,\n#END\n"

static void
test_choosing (TactusTestWindow *window, const char *unused)
{
  g_autofree char *path = NULL;

  restart_with (window, HEADED ("COURSE:Nromal\n"), &path);
  tactus_test_window_press (window, "F4 ctrl+period");
  answer (window, DIALOG, "Down Return");
  assert_saves (window, path, HEADED ("COURSE:Oni\n"));

  tactus_test_window_press (window, "ctrl+z");
  tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
  tactus_test_window_press (window, "F4 ctrl+period");
  answer (window, DIALOG, "Down Up Return");
  assert_saves (window, path, HEADED ("COURSE:Normal\n"));
}

static void
test_findings_follow_targets (TactusTestWindow *window, const char *unused)
{
  g_autofree char *path = NULL;

  restart_with (window, HEADED ("COURSE:Oni\nSONGVOL:150\n"), &path);
  tactus_test_window_activate (window, "win.target-outfox");
  tactus_test_window_wait_for_enabled (window, "win.next-issue", FALSE);
  tactus_test_window_activate (window, "win.target-outfox");
  tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
}

/* The second press finds the report out of date and says so, within a frame of the offer to undo.
 */
static void
test_quick_messages (TactusTestWindow *window, const char *unused)
{
  g_autofree char *path = NULL;

  restart_with (window, HEADED ("COURSE:Oni\nLEVEL:5\n") "#END\n", &path);
  for (guint i = 0; i < 5; i++)
    {
      tactus_test_window_xdotool (window, "key --delay 0 F4 ctrl+period ctrl+period");
      tactus_test_window_wait_for_enabled (window, "win.next-issue", FALSE);
      tactus_test_window_press (window, "ctrl+z");
      tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
    }

  tactus_test_window_wait_for_title (window, SAVED);
}

typedef struct
{
  const char *path;
  void (*run) (TactusTestWindow *window, const char *path);
} Test;

static void
run_test (gconstpointer data)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "rolls.tja", ORIGINAL);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
  ((const Test *) data)->run (window, path);
}

int
main (int argc, char **argv)
{
  static const Test tests[] = {
    { "/window/issues/a-jump-selects-the-note-in-its-chart", test_jump },
    { "/window/issues/a-preview-changes-nothing-until-applied", test_preview },
    { "/window/issues/fixing-all-is-one-undo-step", test_fix_all_and_undo },
    { "/window/issues/a-rule-is-ignored-and-restored", test_ignore },
    { "/window/issues/one-target-always-stays", test_targets },
    { "/window/issues/findings-follow-the-targets", test_findings_follow_targets },
    { "/window/issues/the-keyboard-chooses-among-fixes", test_choosing },
    { "/window/issues/messages-may-follow-a-fix-at-once", test_quick_messages },
  };

  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i], run_test);

  return g_test_run ();
}
