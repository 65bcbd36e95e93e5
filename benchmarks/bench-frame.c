/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <unistd.h>

#include "support/tactus-test-bmson.h"
#include "support/tactus-test-display.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-tja.h"
#include "tactus-bench-display.h"
#include "tactus-bench.h"
#include "ui/canvas/tactus-timeline.h"
#include "ui/tactus-application.h"
#include "ui/tactus-window.h"

#define N_WARM_FRAMES 4
#define N_FRAMES 42 /* at each zoom */
#define N_SOUNDS 24
#define START_SECONDS 8
#define MEASURE "1212112212341122,\n"

/* Multiples of the usual zoom. The viewport limits the first and the last. */
static const struct
{
  const char *name;
  double factor;
} zooms[] = {
  { "whole song", 0 }, { "1/16", 1 / 16.0 }, { "1/4", 0.25 },    { "usual", 1 },
  { "4x", 4 },         { "32x", 32 },        { "samples", 1e6 },
};

#define N_TIMES (N_FRAMES * G_N_ELEMENTS (zooms))

/* Milliseconds of this thread's CPU time. */
static struct
{
  double snapshots[N_TIMES];
  double frames[N_TIMES];
  double snapshot;
  double frame_start;
  double frame;
  gboolean is_painted;
} times;

static void (*timeline_snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);

static void
timed_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double start = tactus_bench_read_thread_clock ();

  timeline_snapshot (widget, snapshot);
  times.snapshot = tactus_bench_read_thread_clock () - start;
}

static void
before_paint_cb (void)
{
  times.snapshot = 0;
  times.frame_start = tactus_bench_read_thread_clock ();
}

static void
after_paint_cb (void)
{
  times.frame = tactus_bench_read_thread_clock () - times.frame_start;
  times.is_painted = times.snapshot > 0;
}

static void
wait_for_frame (TactusWorkspace *workspace)
{
  for (times.is_painted = FALSE; !times.is_painted;)
    {
      g_assert_true (tactus_workspace_is_playing (workspace));
      g_main_context_iteration (NULL, TRUE);
    }
}

static void
play_at_zoom (TactusWorkspace *workspace, guint zoom)
{
  TactusViewport *viewport = tactus_workspace_get_viewport (workspace);
  double usual = tactus_workspace_get_usual_zoom (workspace);

  tactus_viewport_zoom_by (viewport, zooms[zoom].factor * usual / viewport->zoom, 0);
  if (zooms[zoom].factor == 0)
    tactus_viewport_fit (viewport);
  else
    tactus_viewport_place (viewport, tactus_workspace_get_time (workspace), viewport->length / 4);
  tactus_workspace_announce (workspace, TACTUS_CHANGE_VIEW);

  for (guint i = 0; i < N_WARM_FRAMES; i++)
    wait_for_frame (workspace);

  for (guint i = zoom * N_FRAMES; i < (zoom + 1) * N_FRAMES; i++)
    {
      wait_for_frame (workspace);
      times.snapshots[i] = times.snapshot;
      times.frames[i] = times.frame;
    }
}

static void
report (const char *name)
{
  g_print ("%s\n", name);
  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    g_print ("  zoom %-10s  median snapshot %6.3f ms, frame %6.3f ms\n", zooms[i].name,
             tactus_bench_percentile (times.snapshots + i * N_FRAMES, N_FRAMES, 50),
             tactus_bench_percentile (times.frames + i * N_FRAMES, N_FRAMES, 50));

  tactus_bench_report ("  snapshot, 99th percentile",
                       tactus_bench_percentile (times.snapshots, N_TIMES, 99), 0.7, "ms");
  tactus_bench_report ("  whole frame, 99th percentile",
                       tactus_bench_percentile (times.frames, N_TIMES, 99), 8, "ms");
}

static void
activate (TactusWindow *window, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (action, &name, &target, NULL)
      || !g_action_group_has_action (G_ACTION_GROUP (window), name))
    g_error ("The window has no action %s", action);

  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

static void
measure (GtkApplication *application, const char *path, GStrv actions)
{
  TactusWindow *window = tactus_window_new (application);
  g_autofree char *name = g_path_get_basename (path);
  TactusWorkspace *workspace;
  GdkFrameClock *clock;

  gtk_window_set_default_size (GTK_WINDOW (window), TACTUS_TEST_DISPLAY_WIDTH,
                               TACTUS_TEST_DISPLAY_HEIGHT);
  tactus_window_open (window, path, NULL);
  while ((workspace = tactus_window_get_workspace (window)) == NULL
         || tactus_workspace_get_schedule (workspace) == NULL
         || tactus_sound_bank_get_progress (tactus_workspace_get_sounds (workspace)) < 1)
    g_main_context_iteration (NULL, TRUE);

  /* The toast that says there is no sound device is no part of a usual frame. */
  g_signal_handlers_disconnect_by_func (workspace, tactus_window_say, window);
  for (guint i = 0; actions != NULL && actions[i] != NULL; i++)
    activate (window, actions[i]);

  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect (clock, "before-paint", before_paint_cb, NULL);
  g_signal_connect_after (clock, "after-paint", after_paint_cb, NULL);

  tactus_workspace_seek (workspace, START_SECONDS);
  for (guint i = 0; i < N_WARM_FRAMES; i++)
    wait_for_frame (workspace);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    play_at_zoom (workspace, i);

  report (name);
  gtk_window_destroy (GTK_WINDOW (window));
}

static char *
make_song_folder (const char *name)
{
  char *folder = g_build_filename (g_get_home_dir (), name, NULL);

  g_mkdir_with_parents (folder, 0700);

  return folder;
}

static void
link_sound (const char *folder, const char *name, const char *demo_name)
{
  g_autofree char *target = tactus_bench_find_built ("data/demo", demo_name);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (symlink (target, path));
}

/* Eight measures hold 125 notes. */
static char *
write_taiko_song (guint n_notes)
{
  g_autofree char *name = g_strdup_printf ("%u-notes.tja", n_notes);
  g_autofree char *folder = make_song_folder (name);
  g_autofree char *text = tactus_test_tja_repeat (
      "TITLE:Frames\nBPM:160\nWAVE:demo.ogg\nCOURSE:Oni\nLEVEL:9\n#START\n",
      MEASURE MEASURE MEASURE "1212112212345008,\n#GOGOSTART\n" MEASURE MEASURE MEASURE MEASURE
                              "#GOGOEND\n",
      n_notes / 125);

  link_sound (folder, "demo.ogg", "demo.ogg");

  return tactus_test_write (folder, name, text, -1);
}

static char *
write_keys_song (guint n_notes)
{
  static const char *const sounds[] = { "backing.ogg", "lead.ogg",  "kick.ogg",
                                        "snare.ogg",   "taiko.ogg", "crash.ogg" };
  g_autofree char *name = g_strdup_printf ("%u-notes.bmson", n_notes);
  g_autofree char *folder = make_song_folder (name);
  g_autoptr (GBytes) bytes = tactus_test_bmson_generate (n_notes, N_SOUNDS);

  /* Two stems, and drums for the rest. */
  for (guint i = 0; i < N_SOUNDS; i++)
    {
      g_autofree char *sound = g_strdup_printf ("sound%04u.wav", i);

      link_sound (folder, sound, sounds[i < 2 ? i : 2 + i % 4]);
    }

  return tactus_test_write (folder, name, g_bytes_get_data (bytes, NULL),
                            (gssize) g_bytes_get_size (bytes));
}

static GStrv
write_songs (void)
{
  char *paths[] = { write_taiko_song (1000), write_taiko_song (100000), write_keys_song (1000),
                    write_keys_song (100000), NULL };

  return g_memdup2 (paths, sizeof paths);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) actions = NULL;
  g_auto (GStrv) paths = NULL;
  const GOptionEntry options[] = {
    { "action", 'a', 0, G_OPTION_ARG_STRING_ARRAY, &actions,
      "Activate a window action first, such as show-drawer", "NAME" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "[CHART...]" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (TactusApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  GtkWidgetClass *timeline_class;

  tactus_bench_enter_display (argv);
  g_option_context_add_main_entries (context, options, NULL);
  application = tactus_application_new ();
  if (!g_option_context_parse (context, &argc, &argv, &error)
      || !g_application_register (G_APPLICATION (application), NULL, &error))
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }

  timeline_class = g_type_class_ref (TACTUS_TYPE_TIMELINE);
  timeline_snapshot = timeline_class->snapshot;
  timeline_class->snapshot = timed_snapshot;

  if (paths == NULL)
    paths = write_songs ();
  for (GStrv path = paths; *path != NULL; path++)
    measure (GTK_APPLICATION (application), *path, actions);

  return 0;
}
