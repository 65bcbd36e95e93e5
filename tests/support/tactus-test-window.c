/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-window.h"

#include "support/tactus-test-display.h"
#include "support/tactus-test-files.h"

#include <string.h>

#define APP_PATH "/org/tactus/Tactus"
#define WINDOW_PATH APP_PATH "/window/1"
#define TIMEOUT_SECONDS 60
#define POLL_MICROSECONDS 20000
#define DRAG_STEPS 4

struct TactusTestWindow
{
  TactusTestDisplay *display;
  GSubprocess *editor;
  char *log;
};

typedef struct
{
  const char *subject;
  const char *expected;
} Expectation;

TactusTestWindow *
tactus_test_window_new (void)
{
  TactusTestDisplay *display = tactus_test_display_new ();
  TactusTestWindow *self;

  if (display == NULL)
    return NULL;

  self = g_new0 (TactusTestWindow, 1);
  self->display = display;
  self->log = g_build_filename (tactus_test_display_get_home (display), "editor.log", NULL);

  return self;
}

void
tactus_test_window_free (TactusTestWindow *self)
{
  if (self->editor != NULL)
    tactus_test_window_quit (self);

  tactus_test_display_free (self->display);
  g_free (self->log);
  g_free (self);
}

const char *
tactus_test_window_get_home (TactusTestWindow *self)
{
  return tactus_test_display_get_home (self->display);
}

void
tactus_test_window_set_variable (TactusTestWindow *self, const char *name, const char *value)
{
  tactus_test_display_set_variable (self->display, name, value);
}

void
tactus_test_window_keep_settings (TactusTestWindow *self)
{
  tactus_test_display_keep_settings (self->display);
}

gboolean
tactus_test_window_enable_accessibility (TactusTestWindow *self)
{
  return tactus_test_display_enable_accessibility (self->display);
}

GDBusConnection *
tactus_test_window_get_bus (TactusTestWindow *self)
{
  return tactus_test_display_get_bus (self->display);
}

char *
tactus_test_window_take_screenshot (TactusTestWindow *self, const char *name)
{
  g_autofree char *file = g_strconcat (name, ".png", NULL);
  char *path = g_test_build_filename (G_TEST_BUILT, file, NULL);

  g_assert_true (tactus_test_display_run (
      self->display, (const char *[]){ "import", "-silent", "-window", "root", path, NULL }));

  return path;
}

static void
fail (TactusTestWindow *self, const char *problem, const char *detail)
{
  g_autofree char *name = g_strdelimit (g_strconcat ("failed", g_test_get_path (), NULL), "/", '-');
  g_autofree char *screenshot = tactus_test_window_take_screenshot (self, name);
  g_autofree char *log = tactus_test_read (self->log);

  g_printerr ("The editor's log:\n%s\n", log);
  g_error ("%s %s; see %s", problem, detail, screenshot);
}

static gboolean
has_ended (TactusTestWindow *self, gconstpointer data)
{
  return g_subprocess_get_identifier (self->editor) == NULL;
}

void
tactus_test_window_wait (TactusTestWindow *self,
                         TactusTestCondition condition,
                         gconstpointer data,
                         const char *description)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  while (!condition (self, data))
    {
      if (has_ended (self, NULL) && !condition (self, data))
        fail (self, "The editor ended while waiting for", description);
      if (g_timer_elapsed (timer, NULL) > TIMEOUT_SECONDS)
        fail (self, "Timed out waiting for", description);

      g_usleep (POLL_MICROSECONDS);
    }
}

static gboolean
xdotool_succeeds (TactusTestWindow *self, gconstpointer arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));

  return tactus_test_display_run (self->display, (const char *const *) argv);
}

void
tactus_test_window_xdotool (TactusTestWindow *self, const char *format, ...)
{
  g_autofree char *arguments = NULL;
  va_list values;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);

  if (!xdotool_succeeds (self, arguments))
    fail (self, "xdotool could not", arguments);
}

void
tactus_test_window_press (TactusTestWindow *self, const char *keys)
{
  tactus_test_window_xdotool (self, "key %s", keys);
}

void
tactus_test_window_type (TactusTestWindow *self, const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  tactus_test_window_xdotool (self, "type -- %s", quoted);
}

void
tactus_test_window_click (TactusTestWindow *self, int button, int x, int y)
{
  tactus_test_window_xdotool (self, "mousemove %d %d click %d", x, y, button);
}

void
tactus_test_window_drag (TactusTestWindow *self, int x, int y, int to_x, int to_y)
{
  tactus_test_window_xdotool (self, "mousemove %d %d mousedown 1", x, y);
  for (int i = 1; i <= DRAG_STEPS; i++)
    tactus_test_window_xdotool (self, "mousemove %d %d", x + (to_x - x) * i / DRAG_STEPS,
                                y + (to_y - y) * i / DRAG_STEPS);
  tactus_test_window_xdotool (self, "mouseup 1");
}

void
tactus_test_window_scroll (TactusTestWindow *self, int x, int y, int n_steps)
{
  tactus_test_window_xdotool (self, "mousemove %d %d click --repeat %d --delay 20 %d", x, y,
                              ABS (n_steps), n_steps < 0 ? 4 : 5);
}

static void
wait_for_window (TactusTestWindow *self, const char *title, const char *then)
{
  g_autofree char *quoted = g_shell_quote (title);
  g_autofree char *arguments = g_strdup_printf ("search --onlyvisible --name %s %s", quoted, then);

  tactus_test_window_wait (self, xdotool_succeeds, arguments, title);
}

void
tactus_test_window_wait_for_title (TactusTestWindow *self, const char *title)
{
  wait_for_window (self, title, "");
}

void
tactus_test_window_focus (TactusTestWindow *self, const char *title)
{
  wait_for_window (self, title, "windowfocus");
}

#define FIND_POPOVER "search --onlyvisible --class tactus getwindowname %2"

void
tactus_test_window_wait_for_popover (TactusTestWindow *self)
{
  tactus_test_window_wait (self, xdotool_succeeds, FIND_POPOVER, "a popover");
}

static gboolean
xdotool_fails (TactusTestWindow *self, gconstpointer arguments)
{
  return !xdotool_succeeds (self, arguments);
}

void
tactus_test_window_wait_for_no_popover (TactusTestWindow *self)
{
  tactus_test_window_wait (self, xdotool_fails, FIND_POPOVER, "the popover to close");
}

static gboolean
is_closed (TactusTestWindow *self, gconstpointer title)
{
  return !tactus_test_display_run (
      self->display,
      (const char *[]){ "xdotool", "search", "--onlyvisible", "--name", title, NULL });
}

gboolean
tactus_test_window_has_title (TactusTestWindow *self, const char *title)
{
  return !is_closed (self, title);
}

void
tactus_test_window_wait_until_closed (TactusTestWindow *self, const char *title)
{
  tactus_test_window_wait (self, is_closed, title, "a window to close");
}

static gboolean
is_confirmed (TactusTestWindow *self, gconstpointer title)
{
  tactus_test_window_press (self, "Return");

  for (guint i = 0; i < 20; i++, g_usleep (G_USEC_PER_SEC / 10))
    if (is_closed (self, title))
      return TRUE;

  return FALSE;
}

void
tactus_test_window_confirm (TactusTestWindow *self, const char *title)
{
  tactus_test_window_wait (self, is_confirmed, title, "a file chooser to close");
}

/* The path is typed backwards, so that the chooser has nothing to complete between our keys. */
void
tactus_test_window_choose_file (TactusTestWindow *self, const char *title, const char *path)
{
  g_autoptr (GString) keys = g_string_new ("ctrl+l ctrl+a Delete");

  for (gsize i = strlen (path); i > 0; i--)
    g_string_append_printf (keys, " Home 0x%x", (guchar) path[i - 1]);

  tactus_test_window_focus (self, title);
  tactus_test_window_press (self, keys->str);
  tactus_test_window_confirm (self, title);
}

static gboolean
file_has_text (TactusTestWindow *self, gconstpointer data)
{
  const Expectation *file = data;
  g_autofree char *text = NULL;

  return g_file_get_contents (file->subject, &text, NULL, NULL)
         && strstr (text, file->expected) != NULL;
}

void
tactus_test_window_wait_for_text (TactusTestWindow *self, const char *path, const char *part)
{
  tactus_test_window_wait (self, file_has_text, &(Expectation){ path, part }, part);
}

static const char *
skip_prefix (const char *action)
{
  g_assert_true (g_str_has_prefix (action, "app.") || g_str_has_prefix (action, "win."));

  return action + strlen ("win.");
}

static GVariant *
call_actions (TactusTestWindow *self, const char *action, const char *method, GVariant *parameters)
{
  return g_dbus_connection_call_sync (tactus_test_display_get_bus (self->display), APP_ID,
                                      g_str_has_prefix (action, "app.") ? APP_PATH : WINDOW_PATH,
                                      "org.gtk.Actions", method, parameters, NULL,
                                      G_DBUS_CALL_FLAGS_NONE, TIMEOUT_SECONDS * 1000, NULL, NULL);
}

/* The action's state as text, or NULL if it has none or is not exported yet. */
static char *
describe (TactusTestWindow *self, const char *action, gboolean *enabled)
{
  g_autoptr (GVariant) reply =
      call_actions (self, action, "Describe", g_variant_new ("(s)", skip_prefix (action)));
  g_autoptr (GVariantIter) states = NULL;
  g_autoptr (GVariant) state = NULL;

  if (reply == NULL)
    return NULL;

  g_variant_get (reply, "((b&gav))", enabled, NULL, &states);

  return g_variant_iter_next (states, "v", &state) ? g_variant_print (state, FALSE) : NULL;
}

static gboolean
action_has_state (TactusTestWindow *self, gconstpointer data)
{
  const Expectation *action = data;
  g_autofree char *state = describe (self, action->subject, NULL);

  return g_strcmp0 (state, action->expected) == 0;
}

void
tactus_test_window_wait_for_state (TactusTestWindow *self, const char *action, const char *state)
{
  g_autofree char *description = g_strdup_printf ("%s to be %s", action, state);

  tactus_test_window_wait (self, action_has_state, &(Expectation){ action, state }, description);
}

static gboolean
action_is_enabled (TactusTestWindow *self, gconstpointer action)
{
  gboolean enabled = FALSE;

  g_free (describe (self, action, &enabled));

  return enabled;
}

static gboolean
action_is_disabled (TactusTestWindow *self, gconstpointer action)
{
  gboolean enabled = TRUE;

  g_free (describe (self, action, &enabled));

  return !enabled;
}

void
tactus_test_window_wait_for_enabled (TactusTestWindow *self, const char *action, gboolean enabled)
{
  tactus_test_window_wait (self, enabled ? action_is_enabled : action_is_disabled, action, action);
}

void
tactus_test_window_activate (TactusTestWindow *self, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  g_autoptr (GVariant) reply = NULL;
  GVariant *parameter = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  tactus_test_window_wait_for_enabled (self, name, TRUE);

  if (target != NULL)
    parameter = g_variant_new_variant (target);
  reply = call_actions (
      self, name, "Activate",
      g_variant_new ("(s@ava{sv})", skip_prefix (name),
                     g_variant_new_array (G_VARIANT_TYPE_VARIANT, &parameter, parameter != NULL),
                     NULL));

  /* An editor that quits may be gone before it answers. */
  if (reply == NULL && !g_str_equal (name, "app.quit"))
    fail (self, "Could not activate", action);
}

/* Until the window's frame covers the black corner, input would meet the old layout. */
static gboolean
fills_the_display (TactusTestWindow *self, gconstpointer data)
{
  g_autofree char *path =
      g_build_filename (tactus_test_window_get_home (self), "corner.gray", NULL);
  g_autofree char *corner =
      g_strdup_printf ("1x1+%d+%d", TACTUS_TEST_DISPLAY_WIDTH - 3, TACTUS_TEST_DISPLAY_HEIGHT - 3);
  const char *argv[] = { "import", "-silent", "-window", "root", "-crop",
                         corner,   "-depth",  "8",       path,   NULL };
  g_autofree char *pixel = NULL;

  g_assert_true (tactus_test_display_run (self->display, argv));
  pixel = tactus_test_read (path);

  return pixel[0] != 0;
}

void
tactus_test_window_start (TactusTestWindow *self, const char *path)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "src", "tactus", NULL);
  g_autofree char *arrange = g_strdup_printf (
      "search --onlyvisible --class tactus windowmove 0 0 windowsize %d %d windowfocus",
      TACTUS_TEST_DISPLAY_WIDTH, TACTUS_TEST_DISPLAY_HEIGHT);

  g_assert_null (self->editor);

  self->editor =
      tactus_test_display_spawn (self->display, (const char *[]){ program, path, NULL }, self->log);
  tactus_test_window_wait (self, xdotool_succeeds, arrange, "the window");
  tactus_test_window_wait (self, fills_the_display, NULL, "the window to be painted");
}

static void
finish (TactusTestWindow *self)
{
  g_autofree char *log = tactus_test_read (self->log);

  /* GTK's file chooser and icon loader leak now and then, so a leak counts only if our own code is
   * in its stack. */
  if (g_regex_match_simple (
          "-(WARNING|CRITICAL|ERROR) \\*\\*|ERROR: AddressSanitizer|runtime error|"
          "WARNING: ThreadSanitizer|"
          "Direct leak.*\\n(.+\\n)*.* \\.\\./src/",
          log, G_REGEX_RAW, 0))
    fail (self, "The editor", "logged a problem");

  g_clear_object (&self->editor);
}

void
tactus_test_window_quit (TactusTestWindow *self)
{
  tactus_test_window_activate (self, "app.quit");
  tactus_test_window_wait_for_exit (self);
}

void
tactus_test_window_wait_for_exit (TactusTestWindow *self)
{
  tactus_test_window_wait (self, has_ended, NULL, "the editor to quit");
  if (!g_subprocess_get_successful (self->editor))
    fail (self, "The editor", "exited with an error");

  finish (self);
}

void
tactus_test_window_kill (TactusTestWindow *self)
{
  if (has_ended (self, NULL))
    fail (self, "The editor", "had ended already");

  g_subprocess_force_exit (self->editor);
  g_subprocess_wait (self->editor, NULL, NULL);
  finish (self);
}

void
tactus_test_window_send_signal (TactusTestWindow *self, int number)
{
  g_subprocess_send_signal (self->editor, number);
}

void
tactus_test_window_start_from_stem (TactusTestWindow *self, const char *stem)
{
  const char *dialog = "^New EZ2 Song$";
  const char *chooser = "^Add Stems$";

  tactus_test_window_start (self, NULL);
  tactus_test_window_activate (self, "win.new-from-stems");
  tactus_test_window_focus (self, dialog);
  tactus_test_window_press (self, "alt+a");
  tactus_test_window_choose_file (self, chooser, stem);
  tactus_test_window_focus (self, dialog);
  tactus_test_window_press (self, "alt+r");
}

char *
tactus_test_window_write (TactusTestWindow *self, const char *name, const char *text)
{
  return tactus_test_write (tactus_test_window_get_home (self), name, text, -1);
}

/* Keys arrive in order, so a change of snap shows that those before it have arrived. */
void
tactus_test_window_catch_up (TactusTestWindow *self)
{
  tactus_test_window_press (self, "bracketleft");
  tactus_test_window_wait_for_state (self, "win.snap", "'1/12'");
  tactus_test_window_press (self, "bracketright");
  tactus_test_window_wait_for_state (self, "win.snap", "'1/16'");
}

void
tactus_test_window_save (TactusTestWindow *self,
                         const char *title,
                         const char *path,
                         const char *part)
{
  g_autofree char *modified = g_strdup_printf ("^• %s$", title);
  g_autofree char *saved = g_strdup_printf ("^%s$", title);

  tactus_test_window_wait_for_title (self, modified);
  tactus_test_window_press (self, "ctrl+s");
  tactus_test_window_wait_for_text (self, path, part);
  tactus_test_window_wait_for_title (self, saved);
}
