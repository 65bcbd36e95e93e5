/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "support/tactus-test-field.h"
#include "support/tactus-test-files.h"

static char *
open_chart (TactusTestWindow *window, const char *notes)
{
  g_autofree char *text = g_strdup_printf (
      "{'version':'1.0.0','info':{'title':'Lanes','mode_hint':'ez2-5k','init_bpm':120},"
      "'sound_channels':[{'name':'a.wav','notes':[%s]},{'name':'b.wav','notes':[%s]}]}",
      notes, notes);
  char *path = tactus_test_window_write (window, "lanes.bmson", g_strdelimit (text, "'", '"'));

  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Lanes$");

  return path;
}

/* @notes has each as x@y+l, channel by channel. */
static void
save_and_expect (TactusTestWindow *window, const char *path, const char *notes)
{
  g_autoptr (GRegex) regex = g_regex_new ("\"l\":(\\d+),\"x\":(\\d+),\"y\":(\\d+)", 0, 0, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;

  tactus_test_window_wait_for_title (window, "^• Lanes$");
  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_wait_for_title (window, "^Lanes$");
  text = tactus_test_read (path);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *note = g_match_info_expand_references (match, "\\2@\\3+\\1 ", NULL);

      g_string_append (found, note);
    }

  g_assert_cmpstr (g_strchomp (found->str), ==, notes);
}

static void
test_step_input (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = open_chart (window, "");
  tactus_test_window_press (window, "ctrl+e");
  tactus_test_window_xdotool (window,
                              "keydown z keydown x keyup z keyup x keydown d key Up Up keyup d");
  tactus_test_window_press (window, "F2 a c ctrl+z a ctrl+e h");
  save_and_expect (window, path, "11@0+0 13@0+0 14@60+120 10@240+0 10@300+60");
}

static void
test_layers (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  TactusTestField field;

  if (window == NULL)
    return;

  path = open_chart (window, "{'x':11,'y':240,'l':0,'c':false}");
  field = tactus_test_field_find (window, TRUE);
  tactus_test_field_drag (&field, window, 1, field.lanes[1], 2, field.lanes[3]);

  /* The first layer's sound is the current one, so Alt takes the second's. */
  tactus_test_window_xdotool (window, "keydown alt");
  tactus_test_field_click (&field, window, 2, field.lanes[3]);
  tactus_test_window_xdotool (window, "keyup alt");
  tactus_test_window_press (window, "Return");
  save_and_expect (window, path, "13@480+0 1@0+0 13@480+0");
}

static void
test_view_keeps_still (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *chord = NULL;
  TactusTestField field;
  int beat = 0;

  if (window == NULL)
    return;

  path = open_chart (window, "");
  field = tactus_test_field_find (window, TRUE);

  /* In half beats, as high as the header bar allows. */
  while (tactus_test_field_get_along (&field, (beat + 1) / 2.0) > 70)
    beat++;

  tactus_test_window_press (window, "d");
  tactus_test_field_click (&field, window, beat / 2.0, field.lanes[1]);
  tactus_test_field_click (&field, window, beat / 2.0, field.lanes[3]);
  chord = g_strdup_printf ("11@%d+0 13@%d+0", beat * 120, beat * 120);
  save_and_expect (window, path, chord);
}

/* The line is a pixel thick, and the cursor's place is known to within one. */
static gboolean
shows_blue_line (TactusTestWindow *window, gconstpointer data)
{
  const TactusTestField *field = data;

  for (int pixel = -1; pixel <= 1; pixel++)
    if ((tactus_test_field_get_color (field, window, 1 + pixel / 120.0, field->lanes[1]) & 0xff)
        > 0xb0)
      return TRUE;

  return FALSE;
}

static void
test_own_lines (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  TactusTestField field;

  if (window == NULL)
    return;

  path = open_chart (window, "");
  tactus_test_window_activate (window, "win.toggle-line");
  tactus_test_window_wait_for_title (window, "^• Lanes$");
  field = tactus_test_field_find (window, TRUE);
  g_assert_false (shows_blue_line (window, &field));

  tactus_test_window_activate (window, "win.go-to('1:2')");
  tactus_test_window_activate (window, "win.toggle-line");
  tactus_test_window_activate (window, "win.go-to-start");
  tactus_test_window_wait (window, shows_blue_line, &field, "the line to cross the lanes");
  save_and_expect (window, path, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/lanes/step-input-follows-the-view", test_step_input);
  g_test_add_func ("/window/lanes/layers-move-as-one", test_layers);
  g_test_add_func ("/window/lanes/a-click-does-not-scroll", test_view_keeps_still);
  g_test_add_func ("/window/lanes/own-bar-lines-cross-them", test_own_lines);

  return g_test_run ();
}
