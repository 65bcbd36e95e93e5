/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gio/gio.h>
#include <gst/gst.h>
#include <signal.h>

#include "audio/tactus-player.h"
#include "support/tactus-test-files.h"

#define START 5.0

static const char *home;

static gboolean
is_listening (const char *path)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect (client, G_SOCKET_CONNECTABLE (address), NULL, NULL);

  return connection != NULL;
}

/* A server of the test's own that plays into nothing. NULL, and the test skipped, without one. */
static GSubprocess *
start_server (void)
{
  g_autoptr (GstElementFactory) sink = gst_element_factory_find ("pulsesink");
  g_autofree char *socket = g_build_filename (home, "socket", NULL);
  g_autofree char *module =
      g_strconcat ("module-native-protocol-unix auth-anonymous=1 socket=", socket, NULL);
  GSubprocess *server =
      sink == NULL ? NULL
                   : g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "pulseaudio", "-n",
                                       "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=60",
                                       "-L", "module-null-sink", "-L", module, NULL);

  if (server == NULL)
    g_test_skip ("PulseAudio or its GStreamer plugin is not installed");

  while (server != NULL && !is_listening (socket))
    g_usleep (10000);

  return server;
}

static void
stop_server (GSubprocess *server)
{
  g_subprocess_force_exit (server);
  g_assert_true (g_subprocess_wait (server, NULL, NULL));
}

static void
count_cb (int *n_failures)
{
  ++*n_failures;
}

static double
tick (TactusPlayer *player)
{
  double before = tactus_player_get_time (player);
  double time;

  g_usleep (2000);
  g_main_context_iteration (NULL, FALSE);
  time = tactus_player_get_time (player);
  g_assert_cmpfloat (time, >=, before);

  return time;
}

static void
play_on (TactusPlayer *player)
{
  for (double end = tactus_player_get_time (player) + 0.2; tick (player) < end;)
    continue;
}

static void
test_disappearing (void)
{
  g_autoptr (GSubprocess) server = start_server ();
  g_autoptr (GSubprocess) next = NULL;
  g_autoptr (TactusPlayer) player = tactus_player_new ();
  int n_failures = 0;

  if (server == NULL)
    return;

  g_signal_connect_swapped (player, "failed", G_CALLBACK (count_cb), &n_failures);
  tactus_player_play (player, START);
  play_on (player);
  g_assert_cmpint (n_failures, ==, 0);

  stop_server (server);
  while (n_failures == 0)
    tick (player);
  play_on (player);
  tactus_player_stop (player);

  next = start_server ();
  tactus_player_play (player, START);
  play_on (player);
  g_assert_cmpint (n_failures, ==, 1);

  g_clear_object (&player);
  stop_server (next);
}

static void
test_slow_start (void)
{
  g_autoptr (GSubprocess) server = start_server ();
  g_autoptr (TactusPlayer) player = tactus_player_new ();
  gint64 resumed;

  if (server == NULL)
    return;

  g_subprocess_send_signal (server, SIGSTOP);
  tactus_player_play (player, START);
  for (int i = 0; i < 500; i++)
    {
      g_assert_cmpfloat (tick (player), ==, START);
      g_assert_true (tactus_player_is_waiting (player));
    }

  resumed = g_get_monotonic_time ();
  g_subprocess_send_signal (server, SIGCONT);
  play_on (player);
  g_assert_false (tactus_player_is_waiting (player));

  /* The wait does not count as time played. */
  g_assert_cmpfloat (tactus_player_get_time (player) - START, <,
                     (double) (g_get_monotonic_time () - resumed) / G_USEC_PER_SEC + 0.25);

  g_clear_object (&player);
  stop_server (server);
}

/* Whatever else this computer has, the player then finds only the test's server. */
static void
hide_other_devices (void)
{
  GList *sinks = gst_element_factory_list_get_elements (
      GST_ELEMENT_FACTORY_TYPE_SINK | GST_ELEMENT_FACTORY_TYPE_MEDIA_AUDIO, GST_RANK_MARGINAL);

  for (GList *sink = sinks; sink != NULL; sink = sink->next)
    if (!g_str_equal (GST_OBJECT_NAME (sink->data), "pulsesink"))
      gst_plugin_feature_set_rank (sink->data, GST_RANK_NONE);

  gst_plugin_feature_list_free (sinks);
}

int
main (int argc, char **argv)
{
  g_autoptr (TactusTestFolder) folder = NULL;
  g_autofree char *address = NULL;

  g_test_init (&argc, &argv, NULL);

  folder = tactus_test_folder_new ();
  home = folder;
  address = g_strconcat ("unix:", home, "/socket", NULL);
  g_setenv ("PULSE_SERVER", address, TRUE);
  g_setenv ("PULSE_RUNTIME_PATH", home, TRUE);
  g_setenv ("PULSE_STATE_PATH", home, TRUE);
  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  gst_init (NULL, NULL);
  hide_other_devices ();

  g_test_add_func ("/sound-device/time-runs-on-when-it-goes-and-sound-comes-back",
                   test_disappearing);
  g_test_add_func ("/sound-device/time-waits-for-one-that-is-slow-to-start", test_slow_start);

  return g_test_run ();
}
