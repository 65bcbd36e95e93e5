/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-format.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-extremes.h"
#include "support/tactus-test-window.h"

/* A sample of the charts, or with "-m thorough" all of them. */
#define SAMPLE_STEP 13

/* Long enough for a few frames. */
#define PAUSE_MICROSECONDS 80000

static void
act (TactusTestWindow *window, const char *action)
{
  tactus_test_window_activate (window, action);
  g_usleep (PAUSE_MICROSECONDS);
}

/* Each action is answered by the main loop, so one that hangs it fails the next. */
static void
exercise (TactusTestWindow *window)
{
  static const char *const actions[] = { "win.zoom-fit",   "win.select-all",   "win.go-to-end",
                                         "win.zoom-reset", "win.go-to('2:2')", "win.play",
                                         "win.play",       "win.autoplay" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    act (window, actions[i]);

  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_for_state (window, "win.game-phase", "'editing'");
}

static gboolean
opens (const TactusTestExtreme *chart)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (chart->text, strlen (chart->text));
  g_autoptr (TactusSong) song =
      tactus_format_for_family (chart->family)->read (bytes, chart->file_name, NULL, NULL);

  return song != NULL;
}

/* The window follows its file from one chart to the next. */
static void
test_family (gconstpointer file_name)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autoptr (GPtrArray) charts = tactus_test_list_extremes ();
  g_autofree char *folder = NULL;
  gboolean has_started = FALSE;

  if (window == NULL)
    return;

  folder = g_build_filename (tactus_test_window_get_home (window), "song", NULL);
  for (guint i = 0; i < charts->len; i += g_test_thorough () ? 1 : SAMPLE_STEP)
    {
      const TactusTestExtreme *chart = charts->pdata[i];
      g_autofree char *title = g_strconcat ("^", chart->title, "$", NULL);
      g_autofree char *path = NULL;

      if (!g_str_equal (chart->file_name, file_name) || !opens (chart))
        continue;

      g_test_message ("%s", chart->title);
      path = tactus_test_write (folder, chart->file_name, chart->text, -1);
      if (!has_started)
        {
          tactus_test_write_song_audio (folder);
          tactus_test_window_start (window, path);
        }

      tactus_test_window_wait_for_title (window, title);
      if (!has_started)
        {
          act (window, "win.metronome");
          act (window, "win.show-panel('statistics')");
        }

      has_started = TRUE;
      exercise (window);
    }

  g_assert_true (has_started);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/window/extremes/taiko-draws-and-plays", "a.tja", test_family);
  g_test_add_data_func ("/window/extremes/keys-draws-and-plays", "a.bmson", test_family);

  return g_test_run ();
}
