/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "support/tactus-test-audio.h"
#include "support/tactus-test-field.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-music.h"

static char *
write_stem (TactusTestWindow *window, double duration)
{
  g_autoptr (TactusSample) music =
      tactus_test_music_render (&(TactusTestMusic){ .bpm = 120, .duration = duration });

  return tactus_test_write_audio (tactus_test_window_get_home (window), "Rain.wav", TACTUS_TEST_WAV,
                                  (int) music->rate, 1, music->data, music->n_frames);
}

/* @notes has each as x@y+l, with a ! if it restarts the sound. */
static void
assert_notes (const char *path, const char *notes)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("\"c\":(?:true|(false)),\"l\":(\\d+),\"x\":(\\d+),\"y\":(\\d+)", 0, 0, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = tactus_test_read (path);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *note = g_match_info_expand_references (match, "\\3@\\4+\\2\\1 ", NULL);

      g_string_append (found, note);
    }

  g_string_replace (found, "false", "!", 0);
  g_assert_cmpstr (g_strchomp (found->str), ==, notes);
}

/* Chopping is refused until the stem has loaded. */
static gboolean
has_chopped (TactusTestWindow *window, gconstpointer path)
{
  g_autofree char *text = NULL;

  tactus_test_window_press (window, "alt+g ctrl+s");

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, "\"c\":true") != NULL;
}

static void
test_song_from_a_stem (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *stem = NULL;
  g_autofree char *renamed = NULL;
  g_autofree char *chart = NULL;
  g_autofree char *song_file = NULL;
  TactusTestField field;
  int strip;

  if (window == NULL)
    return;

  stem = write_stem (window, 4);
  renamed = g_build_filename (tactus_test_window_get_home (window), "drums.wav", NULL);
  chart = g_build_filename (tactus_test_window_get_home (window), "7streetmix1p-rain.bmson", NULL);
  song_file = g_build_filename (tactus_test_window_get_home (window), "ez2bms.song.json", NULL);

  tactus_test_window_start_from_stem (window, stem);
  tactus_test_window_wait_for_title (window, "Rain$");
  tactus_test_window_focus (window, "Rain$");
  tactus_test_window_activate (window, "win.set-bpm('120')");
  tactus_test_window_activate (window, "win.snap('1/4')");
  tactus_test_window_wait_for_state (window, "win.snap", "'1/4'");
  field = tactus_test_field_find (window, TRUE);
  strip = field.end + 40;

  tactus_test_window_wait (window, has_chopped, chart, "the stem to be chopped");
  tactus_test_window_wait_for_title (window, "^Rain$");
  assert_notes (chart, "0@0+0! 0@240+0 0@480+0 0@720+0 0@960+0 0@1200+0 0@1440+0 0@1680+0");

  /* A slice goes onto a lane; a cut is made, and moved. */
  tactus_test_window_activate (window, "win.snap('1/16')");
  tactus_test_window_wait_for_state (window, "win.snap", "'1/16'");
  tactus_test_field_drag (&field, window, 0.5, strip, 0.5, field.lanes[1]);
  tactus_test_window_press (window, "d");
  tactus_test_field_click (&field, window, 1.5, strip);
  tactus_test_field_drag (&field, window, 1.5, strip, 1.75, strip);

  /* A song from stems is in Classic mode: a hold takes over a slice, and a tap in mid-slice cuts
   * it. */

  tactus_test_window_wait_for_state (window, "win.classic", "true");
  tactus_test_field_drag (&field, window, 1, field.lanes[2], 2, field.lanes[2]);
  tactus_test_field_click (&field, window, 2.5, field.lanes[3]);

  tactus_test_window_press (window, "ctrl+k");
  tactus_test_window_type (window, "rename-sound drums");
  tactus_test_window_press (window, "Return");
  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_wait_for_text (window, chart, "\"name\": \"drums.wav\"");
  tactus_test_window_wait_for_text (window, song_file, "\"classic\": true");
  tactus_test_window_wait_for_title (window, "^Rain$");

  assert_notes (
      chart,
      "11@0+0! 12@240+240 0@420+0 0@480+0 13@600+0 0@720+0 0@960+0 0@1200+0 0@1440+0 0@1680+0");
  g_assert_true (g_file_test (renamed, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (stem, G_FILE_TEST_EXISTS));
}

typedef struct
{
  int x;
  gboolean is_wanted;
} Notice;

/* It is dark, where the top of the strips is otherwise light. */
static gboolean
has_notice (TactusTestWindow *window, gconstpointer data)
{
  const Notice *notice = data;
  g_autofree char *path = tactus_test_window_take_screenshot (window, "chop-notice");
  g_autofree char *area = g_strdup_printf ("100x30+%d+55", notice->x);
  g_autoptr (GSubprocess) convert =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "convert", path, "-crop", area,
                        "-format", "%[fx:mean<0.35]", "info:", NULL);
  g_autofree char *is_dark = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (convert, NULL, NULL, &is_dark, NULL, NULL));

  return (is_dark[0] == '1') == notice->is_wanted;
}

static void
test_notice_of_a_long_stem (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *stem = NULL;
  int strip;

  if (window == NULL)
    return;

  stem = write_stem (window, 14);
  tactus_test_window_start_from_stem (window, stem);
  tactus_test_window_wait_for_title (window, "Rain$");
  tactus_test_window_focus (window, "Rain$");
  strip = tactus_test_field_find (window, TRUE).end + 4;
  tactus_test_window_wait (window, has_notice, &(Notice){ strip, TRUE }, "the notice");

  tactus_test_window_press (window, "alt+g");
  tactus_test_window_wait (window, has_notice, &(Notice){ strip, FALSE }, "the notice to go");
  tactus_test_window_kill (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/slicing/from-a-stem-to-saved-files", test_song_from_a_stem);
  g_test_add_func ("/window/slicing/a-long-stem-has-a-notice-until-chopped",
                   test_notice_of_a_long_stem);

  return g_test_run ();
}
