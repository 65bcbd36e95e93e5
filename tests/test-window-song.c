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

  tactus_test_window_activate (window, "win.add-chart('10K HD')");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, normal, "\"init_bpm\": 132,");
  tactus_test_window_wait_for_text (window, hard, "\"name\": \"Rain.wav\"");
  tactus_test_window_wait_for_title (window, "^Rain$");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/song/starts-from-a-stem-and-saves-without-asking", test_new_song);

  return g_test_run ();
}
