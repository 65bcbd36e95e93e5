/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-display.h"

#include "support/tactus-test-files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>

#define REGISTRY_IN(folder) "/usr/" folder "/at-spi2-registryd"

struct TactusTestDisplay
{
  TactusTestFolder *home;
  GSubprocess *daemon;
  GDBusConnection *bus;
  GSubprocess *server;
  GSubprocess *registry;
  GStrv environment;
};

static const char *const tools[] = { "Xvfb", "xdotool", "dbus-daemon", "import" };

static const char *const settings[][2] = {
  { "G_DEBUG", "fatal-warnings" },
  { "GDK_BACKEND", "x11" },
  { "GDK_DEBUG", "gl-disable" }, /* how older GTK spells the next; Mesa leaks */
  { "GDK_DISABLE", "gl,vulkan" },
  { "GDK_SCALE", "1" },
  { "GIO_USE_VFS", "local" },
  { "GSETTINGS_BACKEND", "memory" },
  { "GSK_RENDERER", "cairo" },
  { "GTK_A11Y", "none" },
  { "GTK_IM_MODULE", "gtk-im-context-simple" },
  { "LC_ALL", "C.UTF-8" },
};

/* These would lead a program to the real desktop. */
static const char *const unwanted[] = {
  "GTK_THEME",       "PULSE_SERVER",  "WAYLAND_DISPLAY", "XDG_CACHE_HOME",
  "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
};

/* A failed assertion aborts the test without any cleaning up. */
static void
end_with_the_test (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static GSubprocess *
spawn (TactusTestDisplay *self, const char *const *argv, GSubprocessFlags flags, const char *log)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags);
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_subprocess_launcher_set_environ (launcher, self->environment);
  g_subprocess_launcher_set_child_setup (launcher, end_with_the_test, NULL, NULL);
  if (log != NULL)
    {
      g_remove (log);
      g_subprocess_launcher_set_stderr_file_path (launcher, log);
    }

  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);

  return process;
}

void
tactus_test_display_set_variable (TactusTestDisplay *self, const char *name, const char *value)
{
  self->environment = g_environ_setenv (self->environment, name, value, TRUE);
}

static void
make_environment (TactusTestDisplay *self)
{
  g_autofree char *registry = g_test_build_filename (G_TEST_BUILT, "gst-registry.bin", NULL);

  const char *leak_options = g_getenv ("LSAN_OPTIONS");

  /* The editor's log says whether it failed, since not every leak in it is ours. */
  g_autofree char *lenient = g_strjoin (":", "exitcode=0", leak_options, NULL);

  self->environment = g_get_environ ();
  tactus_test_display_set_variable (self, "LSAN_OPTIONS", lenient);
  for (guint i = 0; i < G_N_ELEMENTS (unwanted); i++)
    self->environment = g_environ_unsetenv (self->environment, unwanted[i]);
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    tactus_test_display_set_variable (self, settings[i][0], settings[i][1]);

  tactus_test_display_set_variable (self, "HOME", self->home);
  tactus_test_display_set_variable (self, "XDG_RUNTIME_DIR", self->home);
  tactus_test_display_set_variable (self, "GST_REGISTRY", registry);
}

/* Both servers say where they listen once they are ready. */
static char *
read_first_line (GSubprocess *process)
{
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  g_assert_nonnull (line);

  return line;
}

static void
stop (GSubprocess *process)
{
  g_subprocess_send_signal (process, SIGTERM);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
}

static void
start_server (TactusTestDisplay *self)
{
  g_autofree char *screen =
      g_strdup_printf ("%dx%dx24", TACTUS_TEST_DISPLAY_WIDTH, TACTUS_TEST_DISPLAY_HEIGHT);
  const char *argv[] = { "Xvfb", "-displayfd", "1", "-noreset", "-nolisten",
                         "tcp",  "-screen",    "0", screen,     NULL };

  g_autofree char *number = NULL;
  g_autofree char *name = NULL;

  self->server = spawn (self, argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  number = read_first_line (self->server);

  name = g_strconcat (":", number, NULL);
  tactus_test_display_set_variable (self, "DISPLAY", name);
}

/* GTestDBus would leave its daemon behind when a test aborts, and Meson would wait for it. */
static void
start_bus (TactusTestDisplay *self)
{
  g_autofree char *settings_text =
      g_markup_printf_escaped ("<busconfig><type>session</type><listen>unix:dir=%s</listen>"
                               "<policy context='default'><allow send_destination='*'/>"
                               "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>",
                               self->home);
  g_autofree char *path = tactus_test_write (self->home, "bus.conf", settings_text, -1);
  const char *argv[] = { "dbus-daemon", "--print-address", "--config-file", path, NULL };
  g_autofree char *address = NULL;
  g_autoptr (GError) error = NULL;

  self->daemon =
      spawn (self, argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  address = read_first_line (self->daemon);
  tactus_test_display_set_variable (self, "DBUS_SESSION_BUS_ADDRESS", address);

  self->bus =
      g_dbus_connection_new_for_address_sync (address,
                                              G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                                  | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                              NULL, NULL, &error);
  g_assert_no_error (error);
}

TactusTestDisplay *
tactus_test_display_new (void)
{
  TactusTestDisplay *self;

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      g_autofree char *path = g_find_program_in_path (tools[i]);

      if (path == NULL)
        {
          g_test_skip_printf ("Needs %s, which ./dev test installs", tools[i]);
          return NULL;
        }
    }

  self = g_new0 (TactusTestDisplay, 1);
  self->home = tactus_test_folder_new ();
  make_environment (self);
  start_bus (self);
  start_server (self);

  return self;
}

void
tactus_test_display_free (TactusTestDisplay *self)
{
  g_clear_pointer (&self->registry, stop);
  stop (self->server);

  g_dbus_connection_close_sync (self->bus, NULL, NULL);
  g_object_unref (self->bus);
  stop (self->daemon);

  g_strfreev (self->environment);
  tactus_test_folder_free (self->home);
  g_free (self);
}

const char *
tactus_test_display_get_home (TactusTestDisplay *self)
{
  return self->home;
}

GDBusConnection *
tactus_test_display_get_bus (TactusTestDisplay *self)
{
  return self->bus;
}

GSubprocess *
tactus_test_display_spawn (TactusTestDisplay *self, const char *const *argv, const char *log)
{
  return spawn (self, argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, log);
}

gboolean
tactus_test_display_run (TactusTestDisplay *self, const char *const *argv)
{
  g_autoptr (GSubprocess) process = tactus_test_display_spawn (self, argv, NULL);

  return g_subprocess_wait_check (process, NULL, NULL);
}

void
tactus_test_display_keep_settings (TactusTestDisplay *self)
{
  tactus_test_display_set_variable (self, "GSETTINGS_BACKEND", "keyfile");
}

static gboolean
has_registry (TactusTestDisplay *self)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      self->bus, "org.a11y.atspi.Registry", "/", "org.freedesktop.DBus.Peer", "Ping", NULL, NULL,
      G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

  return reply != NULL;
}

gboolean
tactus_test_display_enable_accessibility (TactusTestDisplay *self)
{
  const char *program = g_file_test (REGISTRY_IN ("libexec"), G_FILE_TEST_EXISTS)
                            ? REGISTRY_IN ("libexec")
                            : REGISTRY_IN ("lib");
  g_autofree char *address =
      g_strdup (g_environ_getenv (self->environment, "DBUS_SESSION_BUS_ADDRESS"));

  if (!g_file_test (program, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("Needs at-spi2-core, which ./dev test installs");
      return FALSE;
    }

  tactus_test_display_set_variable (self, "GTK_A11Y", "atspi");
  tactus_test_display_set_variable (self, "AT_SPI_BUS_ADDRESS", address);
  self->registry = tactus_test_display_spawn (self, (const char *[]){ program, NULL }, NULL);

  while (!has_registry (self))
    {
      g_assert_nonnull (g_subprocess_get_identifier (self->registry));
      g_usleep (G_USEC_PER_SEC / 50);
    }

  return TRUE;
}
