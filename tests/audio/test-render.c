/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-render.h"
#include "model/tactus-error.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-schedule.h"

/* At this rate and 120 BPM a pulse is 100 frames. Both files are five pulses long: "a" counts them
 * 1 to 5, and "b" 10 to 50. */
#define RATE 48000
#define PULSE 100L
#define N_PULSES 5
#define UNIT (1.0 / 256)

#define SOUND(name, notes) "{'name':'" name "','notes':[" notes "]}"
#define SOUNDS(sounds) "'sound_channels':[" sounds "]"
#define A(notes) SOUNDS (SOUND ("a.wav", notes))
#define A_AND(notes, name, other_notes)                                                            \
  SOUNDS (SOUND ("a.wav", notes) "," SOUND (name, other_notes))

typedef struct
{
  const char *path;
  const char *members;
  const char *levels; /* of each pulse; left/right where they differ */
  int start;          /* pulses */
  const char *mode;
} Case;

static const Case cases[] = {
  { "slices/a-note-plays-its-file-out", A ("{'x':11,'y':1}"), "0 1 2 3 4 5" },
  { "slices/a-hold-does-not-limit-the-sound", A ("{'x':11,'y':0,'l':2}"), "1 2 3 4 5" },
  { "slices/a-restart-cuts-the-channel", A ("{'x':11,'y':0},{'x':12,'y':2}"), "1 2 1 2 3 4 5" },
  { "slices/continuations-join", A ("{'y':0},{'x':11,'y':1,'c':true},{'y':3,'c':true}"),
    "1 2 3 4 5" },
  { "slices/a-leading-continuation-restarts", A ("{'y':2,'c':true}"), "0 0 1 2 3 4 5" },
  { "slices/one-past-the-file-is-silent", A ("{'y':0},{'y':7,'c':true}"), "1 2 3 4 5" },
  { "slices/a-shared-one-sounds-once", A ("{'y':0},{'x':11,'y':0},{'x':12,'y':0}"), "1 2 3 4 5" },
  { "slices/any-restart-at-a-pulse-wins", A ("{'y':0},{'x':11,'y':2,'c':true},{'x':12,'y':2}"),
    "1 2 1 2 3 4 5" },
  { "slices/a-lane-note-replaces-the-background",
    A ("{'y':0,'x_pan':127},{'x':11,'y':0,'x_pan':0}"), "1/0 2/0 3/0 4/0 5/0" },
  { "slices/layered-notes-all-sound", A_AND ("{'x':11,'y':0}", "b.wav", "{'x':11,'y':0}"),
    "11 22 33 44 55" },
  { "off-mode/notes-sound", A ("{'x':25,'y':0}"), "1 2 3 4 5" },
  { "off-mode/notes-give-way-as-background-does", A ("{'x':2,'y':0,'x_pan':127},{'x':11,'y':0}"),
    "1 2 3 4 5" },
  { "stops/a-note-on-one-sounds-before-it",
    "'stop_events':[{'y':1,'duration':2}]," A ("{'y':1},{'y':2}"), "0 1 2 3 1 2 3 4 5" },
  { "stops/a-stem-runs-on-through-one",
    "'stop_events':[{'y':0,'duration':2}]," A ("{'y':0},{'y':1,'c':true,'x_pan':0}"),
    "1 2 3 4/0 5/0" },
  { "velocity/spans-50-decibels",
    A ("{'y':0,'x_vel':127},{'y':1,'x_vel':112},{'y':2,'x_vel':64},{'y':3,'x_vel':0},{'y':4,'x_vel'"
       ":255}"),
    "1 0.507 0.0575 0.00316 1 2 3 4 5" },
  { "pan/turns-the-far-side-down",
    A ("{'y':0,'x_pan':0},{'y':1,'x_pan':60},{'y':2,'x_pan':68},{'y':3,'x_pan':127},{'y':4,'x_pan':"
       "64}"),
    "1/0 1/0.481 0.481/1 0/1 1 2 3 4 5" },
  { "mistyped-velocity-and-pan-are-not-used",
    A ("{'y':0,'x_vel':9.5,'x_pan':300},{'y':1,'x_vel':-1,'x_pan':'0'}"), "1 1 2 3 4 5" },
  { "voices/a-sound-cuts-itself-in-another-channel", A_AND ("{'y':0}", "a.wav", "{'y':2}"),
    "1 2 1 2 3 4 5" },
  { "voices/however-its-name-is-spelt", A_AND ("{'y':0}", "A.ogg", "{'y':2}"), "1 2 1 2 3 4 5" },
  { "voices/a-slice-is-not-the-whole-file", A_AND ("{'y':0}", "a.wav", "{'y':2},{'y':3,'c':true}"),
    "1 2 4 6 8 4 5" },
  { "voices/equal-slices-are-one-sound",
    A_AND ("{'y':0},{'y':3,'c':true}", "a.wav", "{'y':1},{'y':4,'c':true}"), "1 1 2 7 4 5" },
  { "voices/sounds-of-one-lane-overlap", A_AND ("{'x':11,'y':0}", "b.wav", "{'x':11,'y':2}"),
    "1 2 13 24 35 40 50" },
  { "voices/other-games-overlap-freely", A_AND ("{'y':0}", "a.wav", "{'y':2}"), "1 2 4 6 8 4 5",
    .mode = "popn-9k" },
  { "mid-song/picks-up-the-sounds-under-way",
    A_AND ("{'y':0},{'y':1,'c':true}", "b.wav", "{'y':2}"), "24 35 40 50", 3 },
  { "mid-song/leaves-out-what-was-cut", A_AND ("{'y':0}", "a.wav", "{'y':2}"), "2 3 4 5", 3 },
  { "mid-song/past-the-end-is-empty", A ("{'y':0}"), "", 9 },
};

static TactusTestFolder *
new_folder (void)
{
  TactusTestFolder *folder = tactus_test_folder_new ();
  float frames[N_PULSES * PULSE];

  for (int step = 1; step <= 10; step += 9)
    {
      for (long i = 0, level = 0; i < N_PULSES * PULSE; i++)
        {
          level += i % PULSE == 0 ? step : 0;
          frames[i] = (float) ((double) level * UNIT);
        }

      g_free (tactus_test_write_audio (folder, step == 1 ? "a.wav" : "b.wav", TACTUS_TEST_WAV, RATE,
                                       1, frames, N_PULSES * PULSE));
    }

  return folder;
}

/* Every frame of a pulse must have its level, so none can be dropped or doubled. Takes @mix. */
static void
assert_levels (TactusSample *mix, const char *expected)
{
  g_autoptr (GString) levels = g_string_new (NULL);

  g_assert_cmpint (mix->n_frames % PULSE, ==, 0);
  for (const float *pulse = mix->data; pulse < mix->data + 2 * mix->n_frames; pulse += 2 * PULSE)
    {
      for (int i = 0; i < 2 * PULSE; i++)
        g_assert_cmpfloat (pulse[i], ==, pulse[i % 2]);

      g_string_append_printf (levels, "%s%.3g", levels->len > 0 ? " " : "", pulse[0] / UNIT);
      if (pulse[1] != pulse[0])
        g_string_append_printf (levels, "/%.3g", pulse[1] / UNIT);
    }

  g_assert_cmpstr (levels->str, ==, expected);
  tactus_sample_unref (mix);
}

static TactusSample *
render (const char *members,
        const TactusRenderOptions *options,
        GPtrArray *warnings,
        GCancellable *cancellable,
        GError **error)
{
  g_autoptr (TactusTestFolder) folder = new_folder ();
  g_autoptr (TactusSchedule) schedule = tactus_test_schedule_bmson ("ez2-5k", members);

  return tactus_render (schedule, folder, TACTUS_FAMILY_KEYS, options, warnings, cancellable,
                        error);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TactusTestFolder) folder = new_folder ();
  g_autoptr (TactusSchedule) schedule =
      tactus_test_schedule_bmson (test->mode != NULL ? test->mode : "ez2-5k", test->members);
  TactusRenderOptions options = { .rate = RATE, .start = test->start / 480.0 };

  assert_levels (tactus_render (schedule, folder, TACTUS_FAMILY_KEYS, &options, NULL, NULL, NULL),
                 test->levels);
}

static void
test_cuts_among_stems (void)
{
  static const char *const charts[] = {
    SOUNDS (SOUND ("1", "{'y':0}") "," SOUND ("2", "{'y':1}") "," SOUND ("3", "{'y':2}")),
    SOUNDS (SOUND ("1", "{'y':0},{'x':11,'y':7,'c':true}") "," SOUND (
        "2", "{'y':1},{'y':5,'c':true}") "," SOUND ("3", "{'y':2}")),
  };
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree float *noise = tactus_test_make_noise (3000);
  g_autoptr (GPtrArray) mixes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_sample_unref);
  const TactusSample *whole, *cut;

  for (char name[] = "1.wav"; name[0] <= '3'; name[0]++)
    g_free (tactus_test_write_audio (folder, name, TACTUS_TEST_WAV, RATE, 1, noise, 3000));

  for (guint i = 0; i < G_N_ELEMENTS (charts); i++)
    {
      g_autoptr (TactusSchedule) schedule = tactus_test_schedule_bmson ("ez2-5k", charts[i]);

      g_ptr_array_add (mixes, tactus_render (schedule, folder, TACTUS_FAMILY_KEYS,
                                             &(TactusRenderOptions){ 0 }, NULL, NULL, NULL));
    }

  whole = g_ptr_array_index (mixes, 0);
  cut = g_ptr_array_index (mixes, 1);
  g_assert_cmpint (whole->n_frames, >, 2900);
  g_assert_cmpmem (cut->data, cut->n_frames * 8, whole->data, whole->n_frames * 8);
}

static gboolean
is_keyed (const TactusCue *cue, gpointer user_data)
{
  return cue->lane != 0;
}

static void
test_subset (void)
{
  assert_levels (
      render (A_AND ("{'y':0},{'x':11,'y':1,'c':true},{'y':3,'c':true}", "b.wav", "{'x':25,'y':0}"),
              &(TactusRenderOptions){ .rate = RATE, .includes = is_keyed }, NULL, NULL, NULL),
      "0 2 3");
}

static void
test_duration (void)
{
  assert_levels (
      render (A ("{'y':0}"),
              &(TactusRenderOptions){ .rate = RATE, .start = -1 / 480.0, .duration = 3 / 480.0 },
              NULL, NULL, NULL),
      "0 1 2");
}

static void
test_missing_sound (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  assert_levels (render (SOUNDS (SOUND ("a", "{'y':0}") "," SOUND (
                             "gone", "{'y':0},{'y':1}") "," SOUND ("unused", "")),
                         &(TactusRenderOptions){ .rate = RATE }, warnings, NULL, NULL),
                 "1 2 3 4 5");
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_true (g_pattern_match_simple ("*gone*", g_ptr_array_index (warnings, 0)));
}

static void
advance_cb (double fraction, gpointer user_data)
{
  g_assert_cmpfloat (fraction, >=, *(double *) user_data);
  *(double *) user_data = fraction;
}

static void
test_progress (void)
{
  double progress = 0;

  tactus_sample_unref (render (
      A ("{'y':960}"), &(TactusRenderOptions){ .progress = advance_cb, .user_data = &progress },
      NULL, NULL, NULL));
  g_assert_cmpfloat (progress, ==, 1);
}

static void
cancel_cb (double fraction, gpointer cancellable)
{
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  if (fraction > 0.7)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  TactusRenderOptions options = { .progress = cancel_cb, .user_data = cancellable };

  /* While mixing, and then before loading. */
  for (int round = 0; round < 2; round++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (render (A ("{'y':960}"), &options, NULL, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (render (A ("{'y':3456000}"), &(TactusRenderOptions){ 0 }, NULL, NULL, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/render/", cases[i].path, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/render/slices/cuts-among-stems-change-no-bit", test_cuts_among_stems);
  g_test_add_func ("/render/only-the-chosen-cues", test_subset);
  g_test_add_func ("/render/only-the-chosen-span", test_duration);
  g_test_add_func ("/render/warns-of-a-missing-sound", test_missing_sound);
  g_test_add_func ("/render/reports-progress", test_progress);
  g_test_add_func ("/render/can-be-cancelled", test_cancel);
  g_test_add_func ("/render/refuses-over-two-hours", test_limit);

  return g_test_run ();
}
