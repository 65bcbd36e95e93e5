/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-mixer.h"
#include "play/tactus-event-clock.h"
#include "play/tactus-run.h"
#include "support/tactus-test-tja.h"

#define RATE 8000
#define MS 1000

static const char chart[] = "BPM:120\nCOURSE:Oni\n#START\n1020,\n#BPMCHANGE 960\n0,\n#END\n";

static TactusTimeMap *
new_map (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (chart, -1);

  return tactus_time_map_new (song, 0);
}

static void
test_same_clock (void)
{
  TactusEventClock event_clock = { 0 };
  gint64 wrapped = ((gint64) 1 << 32) * MS;

#ifdef G_OS_WIN32
  tactus_event_clock_get_age (&event_clock, G_MAXUINT32 - 99, wrapped - 100L * MS);
#endif
  g_assert_cmpfloat_with_epsilon (
      tactus_event_clock_get_age (&event_clock, G_MAXUINT32 - 99, wrapped + 150L * MS), 0.25, 1e-9);
}

static void
test_other_clock (void)
{
  TactusEventClock event_clock = { 0 };
  guint32 apart = 70000000;

  /* The first event waited 40 ms, which only the second shows. */
  g_assert_cmpfloat (tactus_event_clock_get_age (&event_clock, apart + 1000, 1040L * MS), ==, 0);
  g_assert_cmpfloat (tactus_event_clock_get_age (&event_clock, apart + 1100, 1100L * MS), ==, 0);
  g_assert_cmpfloat_with_epsilon (
      tactus_event_clock_get_age (&event_clock, apart + 1200, 1500L * MS), 0.3, 1e-9);

  /* That clock loses a millisecond every ten seconds. */
  for (guint32 i = 1; i < 100; i++)
    g_assert_cmpfloat (tactus_event_clock_get_age (&event_clock, apart + i * 9999, i * 10000L * MS),
                       <, 0.002);
}

static void
test_count_in (void)
{
  g_autoptr (TactusTimeMap) map = new_map ();
  TactusCountIn usual = tactus_count_in_plan (map, TACTUS_POSITION (0, 1, 2), 100);
  g_autoptr (TactusSchedule) clicks = tactus_count_in_new_schedule (&usual, NULL);

  g_assert_cmpuint (clicks->n_cues, ==, 4);
  g_assert_cmpfloat (clicks->cues[0].time, ==, -1);
  g_assert_cmpfloat (clicks->cues[3].time, ==, 0.5);
  g_assert_cmpuint (tactus_count_in_get_number (&usual, -0.9), ==, 4);
  g_assert_cmpuint (tactus_count_in_get_number (&usual, 0.6), ==, 1);
  g_assert_cmpuint (tactus_count_in_get_number (&usual, 1), ==, 0);
  g_assert_cmpfloat (tactus_count_in_plan (map, TACTUS_POSITION (1, 1, 2), 100).beat, ==, 0.25);
}

static gboolean
is_silent (TactusMixer *mixer)
{
  float frames[2 * RATE / 4];
  float peak = 0;

  tactus_mixer_render (mixer, frames, RATE / 4);
  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    peak = MAX (peak, fabsf (frames[i]));

  return peak == 0;
}

static void
strike_cb (const TactusGameEvent *press, gpointer mixer)
{
  tactus_mixer_strike (mixer, press->input, press->cues, press->n_cues);
}

static void
test_late_press (void)
{
  g_autoptr (TactusTimeMap) map = new_map ();
  g_autoptr (TactusRun) run = tactus_run_new (map, &(TactusGameSetup){ .speed = 1 });
  g_autoptr (TactusSchedule) schedule = tactus_schedule_new (map, TACTUS_PATH_NORMAL);
  g_autoptr (TactusMixer) mixer = tactus_mixer_new (RATE);
  g_autoptr (GArray) no_lanes = g_array_new (FALSE, FALSE, 1);

  tactus_mixer_set_schedule (mixer, schedule, NULL);
  tactus_mixer_leave_out (mixer, no_lanes, 0);
  g_assert_true (is_silent (mixer));

  /* The window was busy for half a second, and paints before it reads the key. */
  tactus_run_show (run, -0.01);
  tactus_run_show (run, 0.5);
  tactus_run_play (run, TACTUS_DRUM_LEFT_DON, TRUE, 0.005, strike_cb, mixer);
  g_assert_cmpuint (run->status->counts[TACTUS_DRUM_GOOD], ==, 1);
  g_assert_false (is_silent (mixer));
}

static void
test_autoplay_hits (void)
{
  g_autoptr (TactusTimeMap) map = new_map ();
  g_autoptr (TactusRun) run =
      tactus_run_new (map, &(TactusGameSetup){ .start = 0.5, .speed = 1, .autoplay = TRUE });

  g_assert_cmpuint (run->hits->len, ==, 1);
  g_assert_cmpuint (g_array_index (run->hits, TactusCue, 0).sound, ==, TACTUS_HIT_KA);
  g_assert_cmpfloat (g_array_index (run->hits, TactusCue, 0).time, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/an-event-knows-how-long-it-waited", test_same_clock);
  g_test_add_func ("/run/events-of-another-clock-are-followed", test_other_clock);
  g_test_add_func ("/run/count-in-is-at-a-countable-tempo", test_count_in);
  g_test_add_func ("/run/a-press-handled-late-counts-and-sounds", test_late_press);
  g_test_add_func ("/run/autoplay-is-scheduled-ahead", test_autoplay_hits);

  return g_test_run ();
}
