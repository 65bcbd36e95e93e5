/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-reader.h"
#include "support/tactus-test-window.h"

#define DIALOG "^Export$"
#define SETTINGS ".config/glib-2.0/settings/keyfile"
#define RATE 44100

/* A few measures in, or so late that mixing the song takes many seconds. */
#define EARLY_PULSE 2880
#define LATE_PULSE 480000

static char *
dup_path (TactusTestWindow *window, const char *name)
{
  return g_build_filename (tactus_test_window_get_home (window), name, NULL);
}

/* Its second note is on a lane that the mode lacks. Returns the chart's path. */
static char *
start (TactusTestWindow *window, const char *target, int last_pulse)
{
  const char *home = tactus_test_window_get_home (window);
  g_autofree float *noise = tactus_test_make_noise (RATE);
  g_autofree char *folder = dup_path (window, "song");
  g_autofree char *settings =
      g_strdup_printf ("[org/tactus/Tactus]\nexport-targets={'keys': '%s'}\n", target);
  g_autofree char *text = g_strdup_printf ("{'version':'1.0.0','info':{'title':'Tide','mode_hint':'"
                                           "ez2-7k','init_bpm':120,'resolution':240},"
                                           "'sound_channels':[{'name':'a.wav','notes':[{'x':11,'y':"
                                           "0,'l':0,'c':false},{'x':77,'y':%d,'l':0,'c':false}]}]}",
                                           last_pulse);
  char *path = tactus_test_write (folder, "tide.bmson", g_strdelimit (text, "'", '"'), -1);

  g_free (tactus_test_write_audio (folder, "a.wav", TACTUS_TEST_WAV, RATE, 1, noise, RATE));
  g_free (tactus_test_write (home, SETTINGS, settings, -1));
  tactus_test_window_keep_settings (window);
  tactus_test_window_start (window, path);

  return path;
}

static void
open_dialog (TactusTestWindow *window)
{
  tactus_test_window_focus (window, "Tide");
  tactus_test_window_press (window, "ctrl+shift+e");
  tactus_test_window_focus (window, DIALOG);
}

static void
wait_for_remembered_destination (TactusTestWindow *window)
{
  g_autofree char *settings = dup_path (window, SETTINGS);

  tactus_test_window_wait_for_text (window, settings, "Tactus Exports/beat/Tide");
}

static gboolean
has_file (TactusTestWindow *window, gconstpointer part)
{
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (tactus_test_window_get_home (window));

  for (guint i = 0; i < paths->len; i++)
    if (strstr (paths->pdata[i], part) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
lacks_file (TactusTestWindow *window, gconstpointer part)
{
  return !has_file (window, part);
}

/* Alt+L does nothing until the list shows, and no harm when it is repeated. */
static gboolean
reaches_a_loss (TactusTestWindow *window, gconstpointer data)
{
  g_autoptr (GArray) controls = NULL;

  tactus_test_window_press (window, "alt+l");
  controls = tactus_test_reader_list (window, DIALOG);
  for (guint i = 0; i < controls->len; i++)
    if (g_array_index (controls, TactusTestControl, i).is_focused)
      return g_str_equal (g_array_index (controls, TactusTestControl, i).role, "list item");

  return FALSE;
}

static void
test_jumps_to_a_loss_and_exports_the_edit (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;
  g_autofree char *exported = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (window == NULL || !tactus_test_window_enable_accessibility (window))
    return;

  path = start (window, "beat", EARLY_PULSE);
  before = tactus_test_read (path);
  exported = dup_path (window, "Tactus Exports/beat/Tide/tide.bmson");

  open_dialog (window);
  tactus_test_window_wait (window, reaches_a_loss, NULL, "Alt+L to reach a loss");
  tactus_test_window_press (window, "Return");
  tactus_test_window_wait_until_closed (window, DIALOG);

  tactus_test_window_activate (window, "win.add-stop('123')");
  tactus_test_window_wait_for_title (window, "^• Tide");
  open_dialog (window);
  tactus_test_window_press (window, "alt+e");
  tactus_test_window_wait_for_text (window, exported, "{\"y\":2880,\"duration\":123}");
  wait_for_remembered_destination (window);

  after = tactus_test_read (path);
  g_assert_cmpstr (after, ==, before);
  tactus_test_window_wait_for_title (window, "^• Tide");
  tactus_test_window_activate (window, "win.undo");
}

static void
test_replaces_nothing_unasked (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *old = NULL;
  g_autofree char *text = NULL;

  if (window == NULL)
    return;

  g_free (start (window, "beat", EARLY_PULSE));
  open_dialog (window);
  old = tactus_test_window_write (window, "Tactus Exports/beat/Tide/tide.bmson", "old");
  tactus_test_window_press (window, "alt+e");
  tactus_test_window_focus (window, "^Replace Files");
  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_until_closed (window, "^Replace Files");

  tactus_test_window_focus (window, DIALOG);
  tactus_test_window_press (window, "alt+e");
  tactus_test_window_focus (window, "^Replace Files");
  text = tactus_test_read (old);
  g_assert_cmpstr (text, ==, "old");

  tactus_test_window_press (window, "alt+r");
  tactus_test_window_wait_for_text (window, old, "Tide");
}

static void
test_stops_cleanly (gconstpointer quits)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();

  if (window == NULL)
    return;

  g_free (start (window, "ssc", LATE_PULSE));
  open_dialog (window);
  tactus_test_window_press (window, "alt+e");
  tactus_test_window_wait (window, has_file, ".tactus-export-", "the start of the export");

  if (quits)
    tactus_test_window_quit (window);
  else
    {
      tactus_test_window_press (window, "Escape");
      tactus_test_window_wait (window, lacks_file, ".tactus-export-", "the end of the export");
      tactus_test_window_wait_for_title (window, DIALOG);
    }

  g_assert_false (has_file (window, ".tactus-export-"));
  g_assert_false (has_file (window, "Tactus Exports"));
}

static void
name_stand_in (TactusTestWindow *window, const char *record, int status)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "stand-in", NULL);
  g_autofree char *whole = g_canonicalize_filename (program, NULL);
  g_autofree char *arguments = g_strdup_printf ("%s %d {file}", record, status);

  tactus_test_window_focus (window, "^EZ2 Simulator$");
  tactus_test_window_press (window, "ctrl+a");
  tactus_test_window_type (window, whole);
  tactus_test_window_press (window, "alt+a ctrl+a");
  tactus_test_window_type (window, arguments);
  tactus_test_window_press (window, "Return");
  tactus_test_window_wait_until_closed (window, "^EZ2 Simulator$");
}

static void
test_f5_asks_once (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *record = NULL;

  if (window == NULL)
    return;

  record = dup_path (window, "record");
  g_free (start (window, "beat", EARLY_PULSE));
  tactus_test_window_press (window, "F5");
  name_stand_in (window, record, 0);
  tactus_test_window_wait_for_text (window, record, "/.cache/tactus/simulator/");

  g_assert_cmpint (g_remove (record), ==, 0);
  tactus_test_window_focus (window, "Tide");
  tactus_test_window_press (window, "F5");
  tactus_test_window_wait_for_text (window, record, "/Tide/tide.bmson]\n");

  tactus_test_window_activate (window, "win.choose-simulator");
  name_stand_in (window, record, 3);
  tactus_test_window_activate (window, "win.test-in-simulator");
  tactus_test_window_wait_for_title (window, "^Could Not Test the Song$");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window-export/jumps-to-a-loss-and-exports-the-edit",
                   test_jumps_to_a_loss_and_exports_the_edit);
  g_test_add_func ("/window-export/replaces-nothing-unasked", test_replaces_nothing_unasked);
  g_test_add_data_func ("/window-export/cancel-leaves-nothing", GINT_TO_POINTER (FALSE),
                        test_stops_cleanly);
  g_test_add_data_func ("/window-export/quitting-leaves-nothing", GINT_TO_POINTER (TRUE),
                        test_stops_cleanly);
  g_test_add_func ("/window-export/f5-asks-once", test_f5_asks_once);

  return g_test_run ();
}
