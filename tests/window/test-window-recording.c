/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-tja.h"
#include "support/tactus-test-window.h"

/* The charts run at 15 BPM on a snap of 1/4, so a busy machine has seconds to spare. */
#define LINE_SECONDS 4
#define MARGIN_SECONDS 0.7

#define TJA(notes) "TITLE:Take\nBPM:15\n#START\n" notes "\n0,\n0,\n#END\n"

static char *
open_chart (TactusTestWindow *window, const char *name, const char *text)
{
  char *path = tactus_test_window_write (window, name, text);

  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Take$");
  tactus_test_window_activate (window, "win.snap('1/4')");
  tactus_test_window_wait_for_state (window, "win.snap", "'1/4'");

  return path;
}

static gboolean
tap_makes_note (TactusTestWindow *window, gconstpointer key)
{
  tactus_test_window_press (window, key);

  return tactus_test_window_has_title (window, "^• Take$");
}

/* Taps through the count-in until that makes a note, which is as soon as the first grid line is the
 * nearest. The timer starts then. */
static GTimer *
record_first_note (TactusTestWindow *window, const char *record_keys, const char *key)
{
  tactus_test_window_press (window, record_keys);
  tactus_test_window_wait_for_state (window, "win.record", "true");
  tactus_test_window_wait_for_title (window, "^Take$");
  tactus_test_window_wait (window, tap_makes_note, key, "the first note of a take");

  return g_timer_new ();
}

static void
play_at_line (TactusTestWindow *window, GTimer *timer, int line, const char *input)
{
  double left = line * LINE_SECONDS + MARGIN_SECONDS - g_timer_elapsed (timer, NULL);

  g_usleep ((gulong) (MAX (left, 0) * G_USEC_PER_SEC));
  tactus_test_window_xdotool (window, "%s", input);
}

static void
stop_recording (TactusTestWindow *window)
{
  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_for_state (window, "win.record", "false");
  tactus_test_window_wait_for_enabled (window, "win.keep-take", TRUE);
}

static char *
save (TactusTestWindow *window, const char *path)
{
  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_wait_for_title (window, "^Take$");
  tactus_test_window_wait_for_enabled (window, "win.keep-take", FALSE);

  return tactus_test_read (path);
}

static void
test_taiko (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autoptr (GTimer) timer = NULL;
  g_autofree char *path = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *undone = NULL;

  if (window == NULL)
    return;

  path = open_chart (window, "take.tja", TJA ("0000,"));
  timer = record_first_note (window, "ctrl+r", "f");
  play_at_line (window, timer, 1, "key k");
  play_at_line (window, timer, 2, "keydown j");
  play_at_line (window, timer, 3, "keyup j");
  stop_recording (window);
  tactus_test_window_press (window, "Return");
  tactus_test_window_wait_for_enabled (window, "win.keep-take", FALSE);
  kept = save (window, path);
  g_assert_cmpstr (kept, ==, TJA ("1258,"));

  tactus_test_window_press (window, "ctrl+z");
  tactus_test_window_wait_for_title (window, "^• Take$");
  undone = save (window, path);
  g_assert_cmpstr (undone, ==, TJA ("0000,"));
}

static void
test_keys (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autoptr (GTimer) timer = NULL;
  g_autoptr (TactusSong) song = NULL;
  g_autofree char *path = NULL;
  g_autofree char *saved = NULL;
  char text[] = "{'version':'1.0.0','info':{'title':'Take','mode_hint':'ez2-5k','init_bpm':15},"
                "'sound_channels':[{'name':'a.wav','notes':[{'x':13,'y':240,'l':0,'c':false},"
                "{'x':15,'y':1920,'l':0,'c':false}]}]}";

  if (window == NULL)
    return;

  path = open_chart (window, "take.bmson", g_strdelimit (text, "'", '"'));
  timer = record_first_note (window, "ctrl+r", "z");
  play_at_line (window, timer, 1, "keydown s key x");
  play_at_line (window, timer, 2, "keyup s key c");
  stop_recording (window);

  /* Saving keeps the take. */
  saved = save (window, path);
  song = tactus_test_bmson_read ("%s", saved);
  tactus_assert_notes (song, 0, 0, "11@0 12@4-8 13@4 15@8 15@32");
}

static void
test_retake_and_discard (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  g_free (open_chart (window, "take.tja", TJA ("0000,")));
  tactus_test_window_press (window, "k ctrl+z");
  tactus_test_window_wait_for_enabled (window, "win.redo", TRUE);

  g_timer_destroy (record_first_note (window, "ctrl+r", "f"));
  stop_recording (window);
  g_timer_destroy (record_first_note (window, "ctrl+shift+r", "j"));
  stop_recording (window);

  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_for_title (window, "^Take$");
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);
  tactus_test_window_wait_for_enabled (window, "win.redo", TRUE);

  /* The window can go in the middle of a count-in. */
  tactus_test_window_press (window, "ctrl+r");
  tactus_test_window_wait_for_state (window, "win.record", "true");
}

static void
test_closing (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *saved = NULL;

  if (window == NULL)
    return;

  path = open_chart (window, "take.tja", TJA ("0000,"));
  g_timer_destroy (record_first_note (window, "ctrl+r", "f"));
  tactus_test_window_press (window, "ctrl+w");
  tactus_test_window_focus (window, "^Save Changes");
  tactus_test_window_press (window, "Return");
  tactus_test_window_wait_for_exit (window);
  saved = tactus_test_read (path);
  g_assert_cmpstr (saved, ==, TJA ("1000,"));
}

#define OTHER_CHART "COURSE:Easy\n#START\n2,\n#END\n"

static void
test_other_chart (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *saved = NULL;

  if (window == NULL)
    return;

  path = open_chart (window, "take.tja", TJA ("0000,") OTHER_CHART);
  g_timer_destroy (record_first_note (window, "ctrl+r", "f"));
  tactus_test_window_press (window, "ctrl+Page_Down");
  tactus_test_window_wait_for_state (window, "win.record", "false");
  tactus_test_window_wait_for_enabled (window, "win.keep-take", FALSE);
  saved = save (window, path);
  g_assert_cmpstr (saved, ==, TJA ("1000,") OTHER_CHART);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/recording/drums-a-taiko-pattern", test_taiko);
  g_test_add_func ("/window/recording/plays-an-ez2-pattern", test_keys);
  g_test_add_func ("/window/recording/retake-and-discard-leave-no-trace", test_retake_and_discard);
  g_test_add_func ("/window/recording/closing-offers-to-save-the-take", test_closing);
  g_test_add_func ("/window/recording/another-chart-keeps-the-take", test_other_chart);

  return g_test_run ();
}
