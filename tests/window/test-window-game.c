/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-window.h"

/* Nothing here needs a press on time, which a busy machine could not promise: the balloon lasts for
 * minutes. */
static const char taiko_chart[] = "TITLE:Drum\nBPM:240\nCOURSE:Oni\nLEVEL:1\nBALLOON:3\nSCOREMODE:"
                                  "1\nSCOREINIT:1000\nSCOREDIFF:0\n"
                                  "#START\n#BPMCHANGE 1\n7008,\n#BPMCHANGE 240\n0,\n1020,\n#END\n";

static const char keys_chart[] = "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Keys\",\"init_bpm\":"
                                 "240,\"mode_hint\":\"ez2-5k\"},"
                                 "\"sound_channels\":[{\"name\":\"a.wav\",\"notes\":[{\"x\":11,"
                                 "\"y\":0},{\"x\":12,\"y\":240}]}]}";

static void
open_chart (TactusTestWindow *window, const char *name, const char *text, const char *title)
{
  g_autofree char *path = tactus_test_window_write (window, name, text);

  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, title);
}

static void
press_until_phase (TactusTestWindow *window, const char *keys, const char *phase)
{
  tactus_test_window_press (window, keys);
  tactus_test_window_wait_for_state (window, "win.game-phase", phase);
}

static void
expect_score (TactusTestWindow *window, int score)
{
  g_autofree char *state = g_strdup_printf ("%d", score);

  tactus_test_window_wait_for_state (window, "win.game-score", state);
}

static void
test_real_keys (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  open_chart (window, "drum.tja", taiko_chart, "^Drum$");

  /* A held key is one hit, a ka is none, and the editor gets none of the keys. */
  press_until_phase (window, "ctrl+p", "'playing'");
  tactus_test_window_xdotool (window, "keydown f sleep 1 keyup f");
  press_until_phase (window, "d k ctrl+a Delete Escape", "'editing'");
  expect_score (window, 300);
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);

  tactus_test_window_activate (window, "win.restart-game");
  tactus_test_window_wait_for_state (window, "win.game-phase", "'playing'");
  press_until_phase (window, "f shift+j f Escape", "'editing'");
  expect_score (window, 5600);

  /* Now the keys are the editor's again. */
  tactus_test_window_press (window, "ctrl+a Delete");
  tactus_test_window_wait_for_state (window, "win.show-results", "false");
  tactus_test_window_press (window, "ctrl+z");
  tactus_test_window_wait_for_enabled (window, "win.redo", TRUE);
}

static void
test_shift_and_space (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  open_chart (window, "drum.tja", taiko_chart, "^Drum$");
  tactus_test_window_activate (window, "win.lane-keys");
  tactus_test_window_wait_for_title (window, "^Lane Keys$");
  tactus_test_window_focus (window, "^Lane Keys$");
  tactus_test_window_press (window, "Tab Return Shift_L Tab Return space Escape");
  tactus_test_window_wait_until_closed (window, "^Lane Keys$");
  tactus_test_window_focus (window, "^Drum$");

  press_until_phase (window, "ctrl+p", "'playing'");
  press_until_phase (window, "f j shift+space Escape", "'editing'");
  expect_score (window, 600);
}

static void
test_misses_and_autoplay (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  open_chart (window, "drum.tja", taiko_chart, "^Drum$");
  tactus_test_window_activate (window, "win.go-to('3')");
  tactus_test_window_activate (window, "win.test-play");
  tactus_test_window_wait_for_state (window, "win.game-phase", "'over'");
  expect_score (window, 0);

  /* The next miss is the ka, and a run from there has only that to hit. */
  press_until_phase (window, "F3", "'editing'");
  tactus_test_window_wait_for_enabled (window, "win.clear-misses", TRUE);
  press_until_phase (window, "ctrl+shift+p", "'over'");
  expect_score (window, 1000);
  tactus_test_window_wait_for_enabled (window, "win.next-miss", FALSE);
}

static void
test_keys_chart (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  open_chart (window, "keys.bmson", keys_chart, "^Keys$");
  press_until_phase (window, "ctrl+shift+p", "'over'");
  expect_score (window, 600);

  tactus_test_window_activate (window, "win.test-play");
  expect_score (window, 0);
  tactus_test_window_wait_for_enabled (window, "win.next-miss", TRUE);

  /* The window closes in the middle of a game. */
  tactus_test_window_press (window, "BackSpace z s");
}

/* At this tempo a KOOL may be half a minute late. */
static void
test_real_lane_keys (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  char text[] = "{'version':'1.0.0','info':{'title':'Keys','mode_hint':'ez2-5k','init_bpm':0.1},"
                "'sound_channels':[{'name':'a.wav','notes':[{'x':11,'y':0},{'x':12,'y':0},"
                "{'x':13,'y':960}]}]}";

  if (window == NULL)
    return;

  open_chart (window, "keys.bmson", g_strdelimit (text, "'", '"'), "^Keys$");

  /* A note is judged once, and only by its own lane's key. */
  press_until_phase (window, "ctrl+p", "'playing'");
  press_until_phase (window, "z z x c Escape", "'editing'");
  expect_score (window, 300);

  tactus_test_window_activate (window, "win.restart-game");
  tactus_test_window_wait_for_state (window, "win.game-phase", "'playing'");
  press_until_phase (window, "s z Escape", "'editing'");
  expect_score (window, 600);
}

static void
test_lane_keys_dialog (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  open_chart (window, "drum.tja", taiko_chart, "^Drum$");
  press_until_phase (window, "ctrl+p", "'playing'");
  tactus_test_window_activate (window, "win.lane-keys");
  tactus_test_window_wait_for_state (window, "win.game-phase", "'editing'");
}

static void
test_undo_to_another_chart (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  open_chart (window, "two.tja",
              "TITLE:Two\nBPM:240\nCOURSE:Oni\n#START\n1,\n#END\n"
              "COURSE:Easy\n#START\n1020,\n#END\n",
              "^Two$");
  tactus_test_window_activate (window, "win.chart(uint32 0)");
  tactus_test_window_activate (window, "win.put-ka");
  tactus_test_window_activate (window, "win.chart(uint32 1)");
  tactus_test_window_activate (window, "win.test-play");
  tactus_test_window_wait_for_state (window, "win.game-phase", "'over'");
  tactus_test_window_wait_for_enabled (window, "win.next-miss", TRUE);

  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_wait_for_state (window, "win.chart", "0");
  tactus_test_window_wait_for_state (window, "win.game-phase", "'editing'");
  tactus_test_window_wait_for_enabled (window, "win.next-miss", FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window-game/real-keys-play-and-do-not-edit", test_real_keys);
  g_test_add_func ("/window-game/shift-and-space-can-be-bound", test_shift_and_space);
  g_test_add_func ("/window-game/misses-are-visited-and-autoplay-has-none",
                   test_misses_and_autoplay);
  g_test_add_func ("/window-game/keys-chart-plays-to-its-end", test_keys_chart);
  g_test_add_func ("/window-game/real-lane-keys-are-judged", test_real_lane_keys);
  g_test_add_func ("/window-game/changing-the-keys-ends-the-game", test_lane_keys_dialog);
  g_test_add_func ("/window-game/undo-to-another-chart-ends-the-game", test_undo_to_another_chart);

  return g_test_run ();
}
