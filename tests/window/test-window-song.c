/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-music.h"
#include "support/tactus-test-window.h"

static void
test_new_song (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autoptr (TactusSample) music = tactus_test_music_render (
      &(TactusTestMusic){ .bpm = 132, .first_beat = 0.4, .duration = 20 });
  g_autofree char *stem = NULL;
  g_autofree char *normal = NULL;
  g_autofree char *hard = NULL;
  const char *home;

  if (window == NULL)
    return;

  home = tactus_test_window_get_home (window);
  stem = tactus_test_write_audio (home, "Rain.wav", TACTUS_TEST_WAV, (int) music->rate, 1,
                                  music->data, music->n_frames);
  normal = g_build_filename (home, "7streetmix1p-rain.bmson", NULL);
  hard = g_build_filename (home, "clubmix1p-rain-hd.bmson", NULL);

  tactus_test_window_start_from_stem (window, stem);
  tactus_test_window_wait_for_title (window, "Rain$");

  /* The cursor is on the first bar line of the music. */
  tactus_test_window_activate (window, "win.add-bpm('140')");
  tactus_test_window_activate (window, "win.add-chart('10K HD')");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, normal, "\"init_bpm\": 132,");
  tactus_test_window_wait_for_text (window, normal, "{\"bpm\":140,\"y\":960}");
  tactus_test_window_wait_for_text (window, hard, "\"name\": \"Rain.wav\"");
  tactus_test_window_wait_for_title (window, "^Rain$");
}

static void
test_converted (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  const char *legacy = "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Old\",\"init_bpm\":120,"
                       "\"mode_hint\":\"beat-7k\"},\"sound_channels\":[]}";
  const char *question = "^Save Converted";
  g_autofree char *original = NULL;
  g_autofree char *copy = NULL;
  g_autofree char *text = NULL;

  if (window == NULL)
    return;

  original = tactus_test_window_write (window, "old.bmson", legacy);
  copy = g_build_filename (tactus_test_window_get_home (window), "7streetmix1p-old.bmson", NULL);
  tactus_test_window_start (window, original);
  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_focus (window, question);
  tactus_test_window_confirm (window, question);
  tactus_test_window_wait_for_text (window, copy, "ez2-7k");

  text = tactus_test_read (original);
  g_assert_cmpstr (text, ==, legacy);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/song/starts-from-a-stem-and-saves-without-asking", test_new_song);

  g_test_add_func ("/window/song/saves-a-converted-chart-beside-its-original", test_converted);

  return g_test_run ();
}
