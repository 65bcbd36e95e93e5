/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <signal.h>
#include <string.h>

#include "support/tactus-test-files.h"
#include "support/tactus-test-window.h"

#define OFFER "Recover Unsaved Work"
#define SESSION "org.gnome.SessionManager"
#define CLIENT_PATH "/org/gnome/SessionManager/Client1"

static gboolean
has_draft (TactusTestWindow *window, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (tactus_test_window_get_home (window), ".local",
                                              "state", "tactus", "drafts", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (strchr (name, '.') == NULL)
      return TRUE;

  return FALSE;
}

static void
start_and_answer (TactusTestWindow *window, const char *path, const char *key)
{
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, OFFER);
  tactus_test_window_focus (window, OFFER);
  tactus_test_window_press (window, key);
  tactus_test_window_wait_until_closed (window, OFFER);
}

/* Markup in the title would log a warning, which fails the test. */
static void
test_crash (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_write (tactus_test_window_get_home (window), "a&b.tja",
                            "TITLE:Tune\nBPM:120\n#START\n1000,\n#END\n", -1);
  tactus_test_window_start (window, path);
  tactus_test_window_activate (window, "win.set-title('<b>Mine')");
  tactus_test_window_wait (window, has_draft, NULL, "a draft");
  tactus_test_window_kill (window);

  start_and_answer (window, path, "Escape");
  tactus_test_window_quit (window);

  start_and_answer (window, NULL, "Return");
  tactus_test_window_wait_for_title (window, "• <b>Mine");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, path, "TITLE:<b>Mine");
  tactus_test_window_wait_for_title (window, "^<b>Mine");
  tactus_test_window_quit (window);
  g_assert_false (has_draft (window, NULL));
}

static void
start_and_edit (TactusTestWindow *window)
{
  g_autofree char *path = tactus_test_window_write (window, "a.tja", "TITLE:Tune\n#START\n#END\n");

  tactus_test_window_start (window, path);
  tactus_test_window_activate (window, "win.set-title('Mine')");
}

static void
assert_recovered (TactusTestWindow *window)
{
  start_and_answer (window, NULL, "Return");
  tactus_test_window_wait_for_title (window, "• Mine");
  tactus_test_window_kill (window);
}

/* The signal comes before the draft is due. */
static void
test_signal (gconstpointer number)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  g_assert_true (signal (GPOINTER_TO_INT (number), SIG_DFL) != SIG_ERR);
  start_and_edit (window);
  tactus_test_window_send_signal (window, GPOINTER_TO_INT (number));
  tactus_test_window_wait_for_exit (window);
  assert_recovered (window);
}

/* Stands in for the desktop's session manager, on the test's own bus. */
static GDBusMessage *
manage_session_cb (GDBusConnection *bus,
                   GDBusMessage *message,
                   gboolean incoming,
                   gpointer n_answers)
{
  const char *method = g_dbus_message_get_member (message);
  g_autoptr (GDBusMessage) reply = NULL;

  if (!incoming
      || (g_strcmp0 (method, "RegisterClient") != 0
          && g_strcmp0 (method, "EndSessionResponse") != 0))
    return message;

  reply = g_dbus_message_new_method_reply (message);
  if (g_str_equal (method, "RegisterClient"))
    g_dbus_message_set_body (reply, g_variant_new ("(o)", CLIENT_PATH));
  else
    g_atomic_int_inc ((int *) n_answers);

  g_dbus_connection_send_message (bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_object_unref (message);

  return NULL;
}

static gboolean
has_answered (TactusTestWindow *window, gconstpointer n_answers)
{
  return g_atomic_int_get ((const int *) n_answers) > 0;
}

/* Once it has the answer, a session may end the program in any way. */
static void
test_logout (void)
{
  static int n_answers;
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  GDBusConnection *bus;

  if (window == NULL)
    return;

  bus = tactus_test_window_get_bus (window);
  g_dbus_connection_add_filter (bus, manage_session_cb, &n_answers, NULL);
  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", SESSION, 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL));

  start_and_edit (window);
  g_dbus_connection_emit_signal (bus, NULL, CLIENT_PATH, SESSION ".ClientPrivate",
                                 "QueryEndSession", g_variant_new ("(u)", 0), NULL);
  tactus_test_window_wait (window, has_answered, &n_answers, "the answer to the session");
  tactus_test_window_kill (window);
  assert_recovered (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/recovery/work-outlives-a-crash", test_crash);
  g_test_add_data_func ("/window/recovery/work-outlives-sigterm", GINT_TO_POINTER (SIGTERM),
                        test_signal);
  g_test_add_data_func ("/window/recovery/work-outlives-sighup", GINT_TO_POINTER (SIGHUP),
                        test_signal);
  g_test_add_data_func ("/window/recovery/work-outlives-sigint", GINT_TO_POINTER (SIGINT),
                        test_signal);
  g_test_add_func ("/window/recovery/work-outlives-a-logout", test_logout);

  return g_test_run ();
}
