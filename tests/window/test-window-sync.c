/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-music.h"
#include "support/tactus-test-window.h"

#define SAVED "^Drums$"
#define MODIFIED "^• Drums$"
#define SAVER "^Save As$"

static const TactusTestMusic music = { .bpm = 140, .first_beat = 0.75, .duration = 30 };
static const char unsynced[] = "TITLE:Drums\nBPM:120\nWAVE:Drums.wav\nOFFSET:0\n\n"
                               "COURSE:Oni\nLEVEL:1\n#START\n1020,\n#END\n";

static char *
write_music (TactusTestWindow *window)
{
  g_autoptr (TactusSample) sample = tactus_test_music_render (&music);

  return tactus_test_write_audio (tactus_test_window_get_home (window), "Drums.wav",
                                  TACTUS_TEST_WAV, (int) sample->rate, 1, sample->data,
                                  sample->n_frames);
}

static void
assert_grid (const char *path, const char *bpm, double first_beat)
{
  g_autofree char *text = tactus_test_read (path);
  const char *offset = strstr (text, "OFFSET:");

  g_assert_nonnull (strstr (text, bpm));
  g_assert_nonnull (offset);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (offset + strlen ("OFFSET:"), NULL), -first_beat,
                                  0.003);
}

static void
detect (TactusTestWindow *window)
{
  tactus_test_window_activate (window, "win.detect-tempo");
  tactus_test_window_wait_for_enabled (window, "win.apply-grid", TRUE);
  tactus_test_window_wait_for_title (window, MODIFIED);
}

static void
save (TactusTestWindow *window)
{
  tactus_test_window_wait_for_title (window, MODIFIED);
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_title (window, SAVED);
}

static void
test_detect (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *chart = NULL;
  g_autofree char *text = NULL;

  if (window == NULL)
    return;

  g_free (write_music (window));
  chart = g_build_filename (tactus_test_window_get_home (window), "Drums.tja", NULL);
  g_assert_true (g_file_set_contents (chart, unsynced, -1, NULL));
  tactus_test_window_start (window, chart);

  detect (window);
  tactus_test_window_activate (window, "win.discard-grid");
  tactus_test_window_wait_for_title (window, SAVED);
  tactus_test_window_wait_for_enabled (window, "win.redo", FALSE);

  detect (window);
  tactus_test_window_activate (window, "win.grid-later('1')");
  tactus_test_window_activate (window, "win.double-tempo");
  tactus_test_window_activate (window, "win.apply-grid");
  save (window);
  assert_grid (chart, "BPM:280\n", tactus_test_music_get_time (&music, 1));

  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);
  save (window);
  text = tactus_test_read (chart);
  g_assert_cmpstr (text, ==, unsynced);

  /* Another edit accepts the preview, so that cancelling cannot take that edit away. */
  detect (window);
  tactus_test_window_activate (window, "win.audio-much-later");
  tactus_test_window_wait_for_enabled (window, "win.discard-grid", FALSE);
  save (window);
  assert_grid (chart, "BPM:140\n", music.first_beat - 0.01);

  tactus_test_window_activate (window, "win.snap-to-onset");
  save (window);
  assert_grid (chart, "BPM:140\n", music.first_beat);
}

static void
test_correct (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autoptr (GString) late = g_string_new (
      "TITLE:Drums\nBPM:140\nWAVE:Drums.wav\nOFFSET:-0.79\nCOURSE:Oni\nLEVEL:1\n#START\n");
  g_autofree char *chart = NULL;

  if (window == NULL)
    return;

  for (guint i = 0; i < 16; i++)
    g_string_append (late, "1212,\n");
  g_string_append (late, "#END\n");

  g_free (write_music (window));
  chart = g_build_filename (tactus_test_window_get_home (window), "Drums.tja", NULL);
  g_assert_true (g_file_set_contents (chart, late->str, -1, NULL));
  tactus_test_window_start (window, chart);

  /* The only finding is that the notes are late. */
  tactus_test_window_wait_for_enabled (window, "win.correct-sync", TRUE);
  tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
  tactus_test_window_activate (window, "win.correct-sync");
  save (window);
  assert_grid (chart, "BPM:140\n", music.first_beat);
  tactus_test_window_wait_for_enabled (window, "win.next-issue", FALSE);
}

static void
test_new_song (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *audio = NULL;
  g_autofree char *chart = NULL;

  if (window == NULL)
    return;

  audio = write_music (window);
  chart = g_build_filename (tactus_test_window_get_home (window), "Drums.tja", NULL);
  tactus_test_window_start (window, audio);
  tactus_test_window_focus (window, SAVED);

  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_focus (window, SAVER);
  tactus_test_window_confirm (window, SAVER);
  tactus_test_window_wait_for_text (window, chart, "#END");
  assert_grid (chart, "BPM:140\n", music.first_beat);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/sync/detect-adjust-apply-undo", test_detect);
  g_test_add_func ("/window/sync/late-notes-are-found-and-corrected", test_correct);
  g_test_add_func ("/window/sync/new-song-is-synced", test_new_song);

  return g_test_run ();
}
