/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "tactus-bench-display.h"
#include "tactus-bench-songs.h"
#include "tactus-bench-window.h"
#include "tactus-bench.h"
#include "ui/canvas/tactus-timeline.h"
#include "ui/play/tactus-stage.h"
#include "ui/window/tactus-window.h"

#define N_WARM_FRAMES 4
#define N_FRAMES 42 /* at each zoom */
#define N_SOUNDS 24
#define SCROLL_PIXELS 3
#define START_SECONDS 8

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

static gboolean is_paused;
static gboolean is_game_only;
static gboolean is_recording;
static void (*timeline_snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);
static void (*stage_snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);

static void
timed_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double start = tactus_bench_read_thread_clock ();

  (TACTUS_IS_STAGE (widget) ? stage_snapshot : timeline_snapshot) (widget, snapshot);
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
  TactusViewport *viewport = tactus_workspace_get_viewport (workspace);

  if (is_paused)
    {
      tactus_viewport_place (viewport, viewport->start, -SCROLL_PIXELS);
      tactus_workspace_announce (workspace, TACTUS_CHANGE_VIEW);
    }

  for (times.is_painted = FALSE; !times.is_painted;)
    {
      g_assert_true (is_paused || tactus_workspace_is_playing (workspace));
      g_main_context_iteration (NULL, TRUE);
    }
}

static void
time_frames (TactusWorkspace *workspace, guint first, guint end)
{
  for (guint i = 0; i < N_WARM_FRAMES; i++)
    wait_for_frame (workspace);

  for (guint i = first; i < end; i++)
    {
      wait_for_frame (workspace);
      times.snapshots[i] = times.snapshot;
      times.frames[i] = times.frame;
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

  time_frames (workspace, zoom * N_FRAMES, (zoom + 1) * N_FRAMES);
}

static void
report_budgets (void)
{
  tactus_bench_report ("  snapshot, 99th percentile",
                       tactus_bench_percentile (times.snapshots, N_TIMES, 99), 0.7, "ms");
  tactus_bench_report ("  whole frame, 99th percentile",
                       tactus_bench_percentile (times.frames, N_TIMES, 99), 8, "ms");
}

static void
report (const char *name)
{
  g_print ("%s\n", name);
  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    g_print ("  zoom %-10s  median snapshot %6.3f ms, frame %6.3f ms\n", zooms[i].name,
             tactus_bench_percentile (times.snapshots + i * N_FRAMES, N_FRAMES, 50),
             tactus_bench_percentile (times.frames + i * N_FRAMES, N_FRAMES, 50));

  report_budgets ();
}

static void
measure_editor (TactusWorkspace *workspace, const char *name)
{
  if (is_paused)
    tactus_editor_set_cursor (tactus_workspace_get_editor (workspace), TACTUS_POSITION (5, 0, 1));
  else
    tactus_workspace_seek (workspace, START_SECONDS);

  for (guint i = 0; i < N_WARM_FRAMES; i++)
    wait_for_frame (workspace);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    play_at_zoom (workspace, i);

  report (name);
}

/* Times what @action starts, once its count-in is over. */
static void
measure_run (TactusWindow *window, const char *name, const char *action, const char *view)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (window);

  tactus_workspace_stop (workspace);
  tactus_editor_set_cursor (tactus_workspace_get_editor (workspace), TACTUS_POSITION (5, 0, 1));
  tactus_bench_activate (window, action);

  while (!tactus_workspace_is_playing (workspace)
         || tactus_player_get_time (tactus_workspace_get_player (workspace))
                < tactus_time_map_get_timing (tactus_workspace_get_state (workspace)->map, 5).start)
    g_main_context_iteration (NULL, TRUE);

  time_frames (workspace, 0, N_TIMES);
  g_print ("%s, %s\n  median snapshot %6.3f ms, frame %6.3f ms\n", name, view,
           tactus_bench_percentile (times.snapshots, N_TIMES, 50),
           tactus_bench_percentile (times.frames, N_TIMES, 50));
  report_budgets ();
}

static void
measure (GtkApplication *application, const char *path, GStrv actions)
{
  TactusWindow *window = tactus_bench_open_window (application, path);
  g_autofree char *name = g_path_get_basename (path);
  TactusWorkspace *workspace = tactus_window_get_workspace (window);
  GdkFrameClock *clock;

  for (guint i = 0; actions != NULL && actions[i] != NULL; i++)
    tactus_bench_activate (window, actions[i]);

  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect (clock, "before-paint", before_paint_cb, NULL);
  g_signal_connect_after (clock, "after-paint", after_paint_cb, NULL);

  if (!is_game_only && !is_recording)
    measure_editor (workspace, name);
  if (is_recording)
    measure_run (window, name, "record", "while recording");
  else if (!is_paused && actions == NULL)
    measure_run (window, name, "autoplay", "in the game view");

  gtk_window_destroy (GTK_WINDOW (window));
}

static GStrv
write_songs (void)
{
  char *paths[] = { tactus_bench_write_taiko_song (1000),
                    tactus_bench_write_taiko_song (100000),
                    tactus_bench_write_keys_song (1000, N_SOUNDS),
                    tactus_bench_write_keys_song (4000, N_SOUNDS),
                    tactus_bench_write_keys_song (100000, N_SOUNDS),
                    tactus_bench_write_gimmick_song (),
                    NULL };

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
    { "game", 'g', 0, G_OPTION_ARG_NONE, &is_game_only, "Measure only the game view", NULL },
    { "record", 'r', 0, G_OPTION_ARG_NONE, &is_recording, "Measure only recording", NULL },
    { "paused", 'p', 0, G_OPTION_ARG_NONE, &is_paused, "Scroll instead of playing", NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "[CHART...]" },
    { NULL },
  };
  g_autoptr (GtkApplication) application = tactus_bench_start_application (argc, argv, options);
  GtkWidgetClass *timeline_class;
  GtkWidgetClass *stage_class;

  timeline_class = g_type_class_ref (TACTUS_TYPE_TIMELINE);
  timeline_snapshot = timeline_class->snapshot;
  timeline_class->snapshot = timed_snapshot;
  stage_class = g_type_class_ref (TACTUS_TYPE_STAGE);
  stage_snapshot = stage_class->snapshot;
  stage_class->snapshot = timed_snapshot;

  if (paths == NULL)
    paths = write_songs ();
  for (GStrv path = paths; *path != NULL; path++)
    measure (application, *path, actions);

  return 0;
}
