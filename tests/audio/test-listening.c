/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-metronome.h"
#include "audio/tactus-mixer.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-tja.h"

#define RATE 48000L
#define MUSIC_RATE 44100L
#define MUSIC_SECONDS 4

/* A beat lasts 0.4 s, and the first is at 0.2 s. The chart ends long before its music. */
static const char chart[] = "BPM:150\nOFFSET:-0.2\nWAVE:music.wav\n#START\n1,\n#END\n";

static TactusSchedule *
new_metronome (const char *text, TactusPath path)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (text, -1);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);

  return tactus_metronome_new (map, path);
}

static void
assert_clicks (const char *text, TactusPath path, const char *expected)
{
  g_autoptr (TactusSchedule) metronome = new_metronome (text, path);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < metronome->n_cues && found->len < strlen (expected); i++)
    g_string_append_printf (found, "%s%s%ld", i > 0 ? " " : "",
                            metronome->cues[i].sound == TACTUS_HIT_ACCENT ? "|" : "",
                            lround (1000 * metronome->cues[i].time));

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_beats (void)
{
  const char *branched =
      "BPM:120\n#START\n#BRANCHSTART p,1,2\n#N\n1,\n#E\n1,\n#M\n#BPMCHANGE 60\n#MEASURE "
      "2/4\n1,\n#BRANCHEND\n#END\n";

  assert_clicks ("BPM:120\nOFFSET:-1\n#START\n#MEASURE 3/4\n1,\n#MEASURE 3/8\n1,\n#MEASURE "
                 "2/4\n1\n#BPMCHANGE 60\n1,\n#END\n",
                 TACTUS_PATH_NORMAL, "|1000 1500 2000 |2500 2750 3000 |3250 3750 |4750 5750 |6750");
  assert_clicks (branched, TACTUS_PATH_NORMAL, "|0 500 1000 1500");
  assert_clicks (branched, TACTUS_PATH_MASTER, "|0 1000 |2000");
  assert_clicks ("BPM:2400\n#START\n1,\n1,\n#END\n", TACTUS_PATH_NORMAL, "|0 50 |100 150");
}

/* Its music is an impulse on every beat. Only @kind is heard. */
static TactusMixer *
new_mixer (TactusCueKind kind, TactusPace pace)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = tactus_test_tja_read (chart, -1);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusSchedule) schedule = tactus_schedule_new (map, TACTUS_PATH_NORMAL);
  g_autoptr (TactusSchedule) metronome = tactus_metronome_new (map, TACTUS_PATH_NORMAL);
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (folder, TACTUS_FAMILY_TAIKO);
  g_autofree float *music = g_new0 (float, MUSIC_SECONDS *MUSIC_RATE);
  TactusMixer *mixer = tactus_mixer_new (RATE);

  for (gint64 i = MUSIC_RATE / 5; i < MUSIC_SECONDS * MUSIC_RATE; i += 2 * MUSIC_RATE / 5)
    music[i] = 0.8F;

  g_free (tactus_test_write_audio (folder, "music.wav", TACTUS_TEST_WAV, MUSIC_RATE, 1, music,
                                   MUSIC_SECONDS * MUSIC_RATE));
  tactus_sound_bank_request (bank, (const char *const *) schedule->names);
  tactus_sound_bank_wait (bank);
  tactus_mixer_set_schedule (mixer, schedule, bank);
  tactus_mixer_set_metronome (mixer, metronome);
  tactus_mixer_set_pace (mixer, &pace);
  for (guint other = 0; other < TACTUS_N_CUE_KINDS; other++)
    tactus_mixer_set_gain (mixer, other, other == kind);

  return mixer;
}

static float *
render (TactusMixer *mixer, gint64 n_frames)
{
  float *frames = g_new (float, 2 * n_frames);

  for (gint64 done = 0, piece = 1; done < n_frames; done += piece, piece = piece * 7 % 1009)
    tactus_mixer_render (mixer, frames + 2 * done, MIN (piece, n_frames - done));

  return frames;
}

static gint64
find_peak (const float *frames, gint64 first, gint64 end)
{
  gint64 peak = first;

  for (gint64 i = first; i < end; i++)
    if (frames[2 * i] > frames[2 * peak])
      peak = i;

  return peak;
}

static void
assert_sound_at (const float *frames, gint64 frame, TactusHitSound sound)
{
  g_autoptr (TactusSample) sample = tactus_hit_sound_synthesize (sound, RATE);

  g_assert_cmpfloat (frames[2 * (frame - 1)], ==, 0);
  for (gint64 i = 0; i < sample->n_frames; i++)
    g_assert_cmpfloat (frames[2 * (frame + i)], ==, sample->data[i]);
}

static void
assert_clicks_on_music (TactusPace pace, guint beats_between_accents)
{
  const gint64 beat = RATE * 40 / pace.speed;
  const gint64 n_beats = 9;
  g_autoptr (TactusMixer) music_mixer = new_mixer (TACTUS_CUE_FILE, pace);
  g_autoptr (TactusMixer) click_mixer = new_mixer (TACTUS_CUE_CLICK, pace);
  g_autofree float *music = render (music_mixer, n_beats * beat);
  g_autofree float *clicks = render (click_mixer, n_beats * beat);

  for (gint64 i = 0; i < n_beats; i++)
    {
      g_assert_cmpint (find_peak (music, i * beat, (i + 1) * beat), ==, i * beat + beat / 2);
      assert_sound_at (clicks, i * beat + beat / 2,
                       i % beats_between_accents == 0 ? TACTUS_HIT_ACCENT : TACTUS_HIT_CLICK);
    }

  g_assert_cmpfloat_with_epsilon (tactus_mixer_get_time (click_mixer),
                                  tactus_pace_advance (&pace, RATE, 0, (double) (n_beats * beat)),
                                  1e-9);
}

static void
test_speeds (void)
{
  assert_clicks_on_music ((TactusPace){ 100 }, 4);
  assert_clicks_on_music ((TactusPace){ 50 }, 4);
  assert_clicks_on_music ((TactusPace){ 25 }, 4);
  assert_clicks_on_music ((TactusPace){ 200 }, 4);
}

static void
test_loop (void)
{
  assert_clicks_on_music ((TactusPace){ 100, 0.2, 1.4 }, 3);
  assert_clicks_on_music ((TactusPace){ 50, 0.2, 1.4 }, 3);
}

static void
test_hit_across_seam (void)
{
  g_autoptr (TactusMixer) mixer = new_mixer (TACTUS_CUE_HIT, (TactusPace){ 50, 0, 0.25 });
  g_autofree float *frames = render (mixer, 2 * RATE);

  assert_sound_at (frames, RATE * 4 / 10, TACTUS_HIT_DON);
  assert_sound_at (frames, RATE * 9 / 10, TACTUS_HIT_DON);
}

static void
test_loop_moved (void)
{
  g_autoptr (TactusMixer) mixer = new_mixer (TACTUS_CUE_FILE, (TactusPace){ 100, 1, 2 });

  tactus_mixer_seek (mixer, 1.995);
  tactus_mixer_set_pace (mixer, &(TactusPace){ 50, 0.99, 1.99 });
  g_assert_cmpfloat_with_epsilon (tactus_mixer_get_time (mixer), 0.99, 1e-9);
}

static void
test_scrub (void)
{
  g_autoptr (TactusMixer) mixer = new_mixer (TACTUS_CUE_FILE, TACTUS_USUAL_PACE);
  g_autofree float *frames = NULL;

  tactus_mixer_stop (mixer);
  tactus_mixer_scrub (mixer, 0.6);
  frames = render (mixer, RATE);

  g_assert_cmpfloat (frames[2 * find_peak (frames, 0, RATE / 100)], >, 0.7);
  g_assert_cmpfloat (frames[2 * find_peak (frames, RATE / 10, RATE)], ==, 0);
}

static void
test_lag (void)
{
  const double times[] = { 0.12, 0.93, 1.71, 2.3, 3.32 };
  g_autoptr (GArray) taps = g_array_new (FALSE, FALSE, sizeof (double));

  g_array_append_vals (taps, (const double[]){ 0.77 }, 1);
  g_assert_cmpfloat_with_epsilon (tactus_metronome_measure_lag (taps, 0.8), -0.03, 1e-9);

  g_array_set_size (taps, 0);
  g_array_append_vals (taps, times, G_N_ELEMENTS (times));
  g_assert_cmpfloat_with_epsilon (tactus_metronome_measure_lag (taps, 0.8), 0.12, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/metronome/follows-signatures-tempos-and-paths-past-the-end", test_beats);
  g_test_add_func ("/metronome/clicks-on-the-music-at-any-speed", test_speeds);
  g_test_add_func ("/metronome/clicks-on-the-music-across-a-loop", test_loop);
  g_test_add_func ("/metronome/a-stray-tap-does-not-move-the-lag", test_lag);
  g_test_add_func ("/loop/a-hit-rings-on-across-the-seam-at-its-own-pitch", test_hit_across_seam);
  g_test_add_func ("/loop/holds-when-its-end-moves-behind-the-playhead", test_loop_moved);
  g_test_add_func ("/scrub/plays-one-short-grain", test_scrub);

  return g_test_run ();
}
