/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gst/gst.h>

#include "audio/tactus-player.h"

/* Whatever this computer has, the player then finds no device. */
static void
hide_sound_devices (void)
{
  GList *sinks = gst_element_factory_list_get_elements (
      GST_ELEMENT_FACTORY_TYPE_SINK | GST_ELEMENT_FACTORY_TYPE_MEDIA_AUDIO, GST_RANK_MARGINAL);

  for (GList *sink = sinks; sink != NULL; sink = sink->next)
    gst_plugin_feature_set_rank (sink->data, GST_RANK_NONE);

  gst_plugin_feature_list_free (sinks);
}

static void
failed_cb (TactusPlayer *player, const char *message, int *n_failures)
{
  g_assert_cmpstr (message, ==, "No sound device was found, so playback is silent");
  ++*n_failures;
}

static void
play_until (TactusPlayer *player, double end)
{
  for (double time = tactus_player_get_time (player); time < end;)
    {
      double before = time;

      g_usleep (2000);
      g_main_context_iteration (NULL, FALSE);
      time = tactus_player_get_time (player);
      g_assert_cmpfloat (time, >=, before);
    }
}

static void
test_no_device (void)
{
  g_autoptr (TactusPlayer) player = tactus_player_new ();
  int n_failures = 0;

  g_signal_connect (player, "failed", G_CALLBACK (failed_cb), &n_failures);

  for (int round = 0; round < 2; round++)
    {
      tactus_player_play (player, -1);
      g_assert_true (tactus_player_get_playing (player));
      play_until (player, -0.9);
      tactus_player_stop (player);
    }

  g_assert_cmpint (n_failures, ==, 1);
}

static void
test_stop (void)
{
  g_autoptr (TactusPlayer) player = tactus_player_new ();
  double time;

  tactus_player_play (player, 500);
  tactus_player_play (player, 5);
  play_until (player, 5.05);
  tactus_player_stop (player);
  time = tactus_player_get_time (player);
  g_assert_cmpfloat (time, >=, 5.05);
  g_assert_cmpfloat (time, <, 500);

  tactus_player_audition_hit (player, TACTUS_HIT_DON);
  g_usleep (20000);
  g_assert_false (tactus_player_get_playing (player));
  g_assert_cmpfloat (tactus_player_get_time (player), ==, time);
}

static void
test_loop (void)
{
  g_autoptr (TactusPlayer) player = tactus_player_new ();
  double time = 5;

  tactus_player_set_pace (player, &(TactusPace){ 200, 4.9, 5.1 });
  tactus_player_play (player, time);

  for (int n_wraps = 0; n_wraps < 2;)
    {
      double before = time;

      g_usleep (2000);
      time = tactus_player_get_time (player);
      g_assert_cmpfloat_with_epsilon (time, 5, 0.101);
      n_wraps += time < before;
    }
}

static void
test_latency (void)
{
  g_autoptr (TactusPlayer) player = tactus_player_new ();

  tactus_player_play (player, 5);
  play_until (player, 5.05);
  tactus_player_set_latency (player, 1000);
  g_assert_cmpfloat (tactus_player_get_time (player), ==, 5);
  tactus_player_set_latency (player, -1000);
  g_assert_cmpfloat (tactus_player_get_time (player), >=, 1005.05);
}

static void
test_drop (void)
{
  for (gulong delay = 0; delay < 5000; delay += 500)
    {
      TactusPlayer *player = tactus_player_new ();

      tactus_player_play (player, 0);
      g_usleep (delay);
      g_object_unref (player);
      g_assert_false (g_main_context_pending (NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gst_init (NULL, NULL);
  hide_sound_devices ();

  g_test_add_func ("/player/without-a-device-it-says-so-once-and-keeps-time", test_no_device);
  g_test_add_func ("/player/time-stands-still-when-stopped", test_stop);
  g_test_add_func ("/player/the-playhead-wraps-with-the-loop", test_loop);
  g_test_add_func ("/player/latency-moves-the-playhead", test_latency);
  g_test_add_func ("/player/dropping-it-mid-start-leaves-nothing-behind", test_drop);

  return g_test_run ();
}
