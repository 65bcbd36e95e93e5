/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-bench-display.h"
#include "tactus-bench-songs.h"
#include "tactus-bench-window.h"
#include "tactus-bench.h"

#define N_RUNS 11
#define SETTLE_MS 150

/* What the UI thread spends on one action. */
typedef struct
{
  double call[N_RUNS];
  double longest[N_RUNS]; /* of the call and the main loop's turns after it, which include frames */
} Times;

static gboolean
has_sounds (TactusWorkspace *workspace)
{
  return tactus_sound_bank_get_progress (tactus_workspace_get_sounds (workspace)) >= 1;
}

static void
run (TactusWorkspace *workspace, const char *command, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!tactus_workspace_try (workspace, command, text, &error))
    g_error ("%s: %s", command, error->message);
}

static void
measure (TactusWorkspace *workspace,
         const char *title,
         const char *command,
         const char *text,
         double budget)
{
  TactusEditor *editor = tactus_workspace_get_editor (workspace);
  Times times;

  for (guint i = 0; i < N_RUNS; i++)
    {
      double start, longest;

      tactus_editor_set_cursor (editor, TACTUS_POSITION (5, 1, 192));
      tactus_bench_settle (workspace, SETTLE_MS, has_sounds);
      start = tactus_bench_read_thread_clock ();
      run (workspace, command, text);
      times.call[i] = tactus_bench_read_thread_clock () - start;
      longest = tactus_bench_settle (workspace, SETTLE_MS, has_sounds);
      times.longest[i] = MAX (times.call[i], longest);
      tactus_editor_undo (editor);
    }

  g_print ("%s\n", title);
  tactus_bench_report ("  the command", tactus_bench_percentile (times.call, N_RUNS, 50), budget,
                       "ms");
  tactus_bench_report ("  the longest pause, frames included",
                       tactus_bench_percentile (times.longest, N_RUNS, 50), 50, "ms");
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application =
      tactus_bench_start_application (argc, argv, (GOptionEntry[]){ { NULL } });
  g_autofree char *path = tactus_bench_write_keys_song (50000, 2000);
  TactusWindow *window = tactus_bench_open_window (application, path);
  TactusWorkspace *workspace = tactus_window_get_workspace (window);

  g_print ("50,000 notes and 2,000 sounds, with strips and the Sounds panel\n");
  tactus_bench_activate (window, "show-panel::sounds");
  tactus_editor_set_lane (tactus_workspace_get_editor (workspace), 11);
  tactus_editor_set_sound (tactus_workspace_get_editor (workspace), 5);

  measure (workspace, "Place a note", "put-note", NULL, 1);
  measure (workspace, "Rename a sound", "rename-sound", "renamed", 50);
  run (workspace, "toggle-classic", NULL);
  measure (workspace, "Place a note in Classic mode", "put-note", NULL, 1);

  gtk_window_destroy (GTK_WINDOW (window));

  return 0;
}
