/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-mixer.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-schedule.h"

#define RATE 48000L
#define STEM_SECONDS 4

static const char uncut[] = "'sound_channels':[{'name':'stem.wav','notes':[{'x':0,'y':7}]}]";

static const char sliced[] =
    "'bpm_events':[{'y':100,'bpm':173.3},{'y':777,'bpm':91.7}],"
    "'stop_events':[{'y':333,'duration':77},{'y':777,'duration':13}],"
    "'sound_channels':[{'name':'stem.wav','notes':[{'x':0,'y':7},{'x':11,'y':8,'c':true},"
    "{'x':12,'y':100,'c':true},{'x':11,'y':333,'c':true},{'x':0,'y':333,'c':true},"
    "{'x':13,'y':334,'l':99,'c':true},{'x':0,'y':777,'c':true},{'x':14,'y':1201,'c':true}]}]";

static TactusMixer *
new_mixer (const TactusSchedule *schedule, const char *folder)
{
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (folder, TACTUS_FAMILY_KEYS);
  TactusMixer *mixer = tactus_mixer_new (RATE);

  tactus_sound_bank_request (bank, (const char *const *) schedule->names);
  tactus_sound_bank_wait (bank);
  tactus_mixer_set_schedule (mixer, schedule, bank);

  return mixer;
}

static TactusMixer *
new_keys_mixer (const char *members, const char *folder)
{
  g_autoptr (TactusSchedule) schedule = tactus_test_schedule_bmson ("ez2-5k", members);

  return new_mixer (schedule, folder);
}

/* In pieces of uneven length, as a device may ask for them. */
static float *
render (TactusMixer *mixer, double time, gsize n_frames)
{
  float *frames = g_new (float, 2 * n_frames);

  tactus_mixer_seek (mixer, time);
  for (gsize done = 0, piece = 1; done < n_frames; done += piece, piece = piece * 7 % 1009)
    tactus_mixer_render (mixer, frames + 2 * done, MIN (piece, n_frames - done));

  return frames;
}

static void
assert_same_frames (const float *frames, const float *expected, gsize n_frames)
{
  for (gsize i = 0; i < 2 * n_frames; i++)
    if (frames[i] != expected[i])
      g_error ("Frame %zu is %g, not %g", i / 2, frames[i], expected[i]);
}

static float *
write_stem (const char *folder, int rate)
{
  float *stem = tactus_test_make_noise (2L * STEM_SECONDS * rate);

  g_free (tactus_test_write_audio (folder, "stem.wav", TACTUS_TEST_WAV, rate, 2, stem,
                                   (gint64) STEM_SECONDS * rate));

  return stem;
}

static void
test_hits (void)
{
  const double beat = 60 / 97.0;
  const double times[] = { -0.3, beat - 0.3, 2 * beat - 0.3, 2 * beat + 60 / 71.0 - 0.3,
                           2 * beat + 120 / 71.0 - 0.3 };
  g_autoptr (TactusSchedule) schedule = tactus_test_schedule_tja (
      "BPM:97\nOFFSET:0.3\nBALLOON:1\n#START\n12\n#BPMCHANGE 71\n34,\n78,\n#END\n",
      TACTUS_PATH_NORMAL);
  g_autoptr (TactusMixer) mixer = new_mixer (schedule, ".");
  g_autofree float *frames = render (mixer, -1, 5 * RATE);
  g_autofree float *expected = g_new0 (float, 10 * RATE);

  for (guint sound = 0; sound < G_N_ELEMENTS (times); sound++)
    {
      g_autoptr (TactusSample) hit = tactus_hit_sound_synthesize (sound, RATE);
      float *start = expected + 2 * (lround (times[sound] * RATE) + RATE);

      g_assert_cmpfloat (fabsf (hit->data[0]), >, 0.1);
      g_assert_cmpfloat (fabsf (hit->data[hit->n_frames - 1]), <, 1e-4);
      for (gint64 i = 0; i < 2 * hit->n_frames; i++)
        start[i] = hit->data[i / 2];
    }

  assert_same_frames (frames, expected, 5 * RATE);
}

static void
test_sliced_stem (gconstpointer data)
{
  const int rate = GPOINTER_TO_INT (data);
  const gsize start = 700; /* the frame of pulse 7 */
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *stem = write_stem (folder, rate);
  g_autoptr (TactusMixer) whole = new_keys_mixer (uncut, folder);
  g_autoptr (TactusMixer) pieces = new_keys_mixer (sliced, folder);
  g_autofree float *expected = render (whole, 0, 5 * RATE);
  g_autofree float *frames = render (pieces, 0, 5 * RATE);
  g_autofree float *from_the_middle = render (pieces, 1, RATE);

  assert_same_frames (frames, expected, 5 * RATE);
  assert_same_frames (from_the_middle, expected + 2 * RATE, RATE);
  g_assert_cmpfloat_with_epsilon (tactus_mixer_get_end (pieces), STEM_SECONDS + 7 / 480.0,
                                  1.5 / RATE);

  g_assert_cmpfloat (frames[2 * start - 1], ==, 0);
  g_assert_cmpfloat (frames[2 * start], !=, 0);
  if (rate == RATE)
    assert_same_frames (frames + 2 * start, stem, STEM_SECONDS * RATE);
}

/* The worst difference between a resampled tone and the ideal one, scaled by @level. */
static double
measure_tone_error (int rate, double hertz, double level)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusMixer) mixer = NULL;
  g_autofree float *tone = g_new (float, rate);
  g_autofree float *frames = NULL;
  double worst = 0;

  for (int i = 0; i < rate; i++)
    tone[i] = (float) (0.5 * sin (2 * G_PI * hertz * i / rate));

  g_free (tactus_test_write_audio (folder, "stem.wav", TACTUS_TEST_WAV, rate, 1, tone, rate));
  mixer = new_keys_mixer (uncut, folder);
  frames = render (mixer, 7 / 480.0, RATE / 2);

  for (long i = 1000; i < RATE / 2; i++)
    worst = MAX (worst,
                 fabs (frames[2 * i] / 0.5 - level * sin (2 * G_PI * hertz * (double) i / RATE)));

  return worst;
}

static void
test_resampling (void)
{
  g_assert_cmpfloat (measure_tone_error (44100, 1000, 1), <, 1e-4);
  g_assert_cmpfloat (measure_tone_error (44100, 17000, 1), <, 1e-3);
  g_assert_cmpfloat (measure_tone_error (8000, 2000, 1), <, 1e-3);
  g_assert_cmpfloat (measure_tone_error (96000, 15000, 1), <, 1e-3);
  g_assert_cmpfloat (measure_tone_error (96000, 30000, 0), <, 1e-3);
}

static void
test_gain_and_pan (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *stem = write_stem (folder, RATE);
  g_autoptr (TactusMixer) mixer = new_keys_mixer (
      "'sound_channels':[{'name':'stem.wav','notes':[{'x':0,'y':0,'x_pan':0}]}]", folder);
  g_autofree float *frames = NULL;

  tactus_mixer_set_gain (mixer, TACTUS_CUE_HIT, 0);
  tactus_mixer_set_gain (mixer, TACTUS_CUE_FILE, 0.5);
  frames = render (mixer, 0, 100);

  for (int i = 0; i < 200; i++)
    g_assert_cmpfloat (frames[i], ==, i % 2 == 0 ? stem[i] / 2 : 0);
}

static void
test_limiter (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  G_GNUC_UNUSED g_autofree float *stem = write_stem (folder, RATE);
  g_autoptr (TactusMixer) mixer = new_keys_mixer (uncut, folder);
  g_autofree float *frames = NULL;
  int n_at_the_ceiling = 0;

  tactus_mixer_set_gain (mixer, TACTUS_CUE_FILE, 8);
  frames = render (mixer, 0, RATE);
  for (int i = 0; i < 2 * RATE; i++)
    {
      g_assert_cmpfloat (fabsf (frames[i]), <, 1.000001);
      n_at_the_ceiling += fabsf (frames[i]) > 0.999;
    }

  g_assert_cmpint (n_at_the_ceiling, >, 0);
  g_assert_cmpint (n_at_the_ceiling, <, RATE / 100);
}

static void
test_swap (void)
{
  g_autoptr (TactusSchedule) schedule =
      tactus_test_schedule_tja ("BPM:480\n#START\n1212,\n#END\n", TACTUS_PATH_NORMAL);
  g_autoptr (TactusMixer) mixer = new_mixer (schedule, ".");
  g_autofree float *expected = render (mixer, 0, 20000);
  g_autofree float *frames = render (mixer, 0, 10000);

  tactus_mixer_set_schedule (mixer, schedule, NULL);
  tactus_mixer_render (mixer, frames, 10000);
  assert_same_frames (frames, expected + 20000, 10000);
}

static void
test_audition (void)
{
  const TactusCue slice = { .time = 1, .end = 1.5, .gain = 1, .kind = TACTUS_CUE_FILE };
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *stem = write_stem (folder, RATE);
  g_autoptr (TactusMixer) mixer = new_keys_mixer (uncut, folder);
  g_autoptr (TactusSoundBank) bank = tactus_sound_bank_new (folder, TACTUS_FAMILY_KEYS);
  g_autofree float *frames = g_new (float, 2 * RATE);

  tactus_sound_bank_request (bank, (const char *[]){ "stem", NULL });
  tactus_sound_bank_wait (bank);
  tactus_mixer_stop (mixer);
  tactus_mixer_audition (mixer, &slice, tactus_sound_bank_get_sample (bank, "stem"));
  tactus_mixer_render (mixer, frames, RATE);

  assert_same_frames (frames, stem + 2 * RATE, RATE / 2);
  g_assert_cmpfloat (frames[RATE], ==, 0);
  g_assert_false (tactus_mixer_is_auditioning (mixer));
}

static void
test_fade (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  G_GNUC_UNUSED g_autofree float *stem = write_stem (folder, RATE);
  g_autoptr (TactusMixer) mixer = new_keys_mixer (uncut, folder);
  g_autofree float *plain = render (mixer, 1, 2 * RATE);
  g_autofree float *faded = NULL;
  const float gains[] = { 0, 0.5F, 1, 1, 1, 0.5F, 0, 0 }; /* every quarter of a second */

  tactus_mixer_set_fade (mixer, &(TactusFade){ .start = 1, .end = 2.5, .duration = 0.5 });
  faded = render (mixer, 1, 2 * RATE);

  for (gsize i = 0; i < G_N_ELEMENTS (gains); i++)
    g_assert_cmpfloat_with_epsilon (faded[i * RATE / 2], gains[i] * plain[i * RATE / 2], 1e-5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mixer/each-hit-sound-lands-on-its-frame", test_hits);
  g_test_add_data_func ("/mixer/a-sliced-stem-is-the-uncut-file/same-rate", GINT_TO_POINTER (RATE),
                        test_sliced_stem);
  g_test_add_data_func ("/mixer/a-sliced-stem-is-the-uncut-file/lower-rate",
                        GINT_TO_POINTER (44100), test_sliced_stem);
  g_test_add_data_func ("/mixer/a-sliced-stem-is-the-uncut-file/higher-rate",
                        GINT_TO_POINTER (96000), test_sliced_stem);
  g_test_add_func ("/mixer/resampling-keeps-tones-and-adds-none", test_resampling);
  g_test_add_func ("/mixer/applies-gain-and-pan", test_gain_and_pan);
  g_test_add_func ("/mixer/turns-a-loud-mix-down-without-clipping", test_limiter);
  g_test_add_func ("/mixer/swapping-the-schedule-leaves-no-seam", test_swap);
  g_test_add_func ("/mixer/auditions-a-slice-while-stopped", test_audition);

  g_test_add_func ("/mixer/fades-in-and-out", test_fade);

  return g_test_run ();
}
