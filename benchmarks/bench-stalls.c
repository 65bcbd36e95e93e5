/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/tactus-command.h"
#include "edit/tactus-editor-notes.h"
#include "formats/tactus-format.h"
#include "lint/tactus-linter.h"
#include "support/tactus-test-display.h"
#include "tactus-bench-display.h"
#include "tactus-bench-songs.h"
#include "tactus-bench-window.h"
#include "tactus-bench.h"
#include "ui/panels/tactus-panels.h"

#define BUDGET_MS 50
#define EDIT_SETTLING_MS 20
#define WINDOW_SETTLING_MS 400
#define LEAST_ROWS 10
#define N_MOTIONS 2

typedef struct
{
  char *work;
  double call;
  double longest; /* of the call and the main loop's turns after it */
} Stall;

typedef struct
{
  TactusWindow *window;
  TactusWorkspace *workspace;
  TactusEditor *editor;
  GArray *stalls;
} Bench;

static char **charts;
static char *only;
static int scale = 1;

static gboolean
is_wanted (const char *work)
{
  return only == NULL || g_regex_match_simple (only, work, 0, 0);
}

static gboolean
is_busy (const Bench *bench)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (bench->window);
  TactusLinter *linter = workspace != NULL ? tactus_workspace_get_linter (workspace) : NULL;
  const TactusReport *report = linter != NULL ? tactus_linter_get_report (linter) : NULL;

  return report == NULL || tactus_workspace_get_errand (workspace) != NULL
         || report->song != tactus_workspace_get_state (workspace)->song
         || tactus_sound_bank_get_progress (tactus_workspace_get_sounds (workspace)) < 1;
}

static void
set_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Turns the main loop until sounds and findings have caught up, and for @milliseconds after.
 * Returns the longest turn. */
static double
settle (const Bench *bench, guint milliseconds)
{
  gboolean is_waiting = FALSE, is_late = FALSE;
  double longest = 0;

  while (!is_late || is_busy (bench))
    {
      double start = tactus_bench_read_thread_clock ();
      double spent;

      if (!is_waiting && !is_busy (bench))
        is_waiting = g_timeout_add_once (milliseconds, set_cb, &is_late) > 0;

      g_main_context_iteration (NULL, TRUE);
      spent = tactus_bench_read_thread_clock () - start;
      longest = MAX (longest, spent);
    }

  return longest;
}

/* Of what began at @start and has just returned. */
static void
record (const Bench *bench, const char *work, double start, guint milliseconds)
{
  double call = tactus_bench_read_thread_clock () - start;
  double after = settle (bench, milliseconds);

  g_debug ("%s: %.0f ms, then %.0f ms", work, call, after);
  g_array_append_vals (bench->stalls, &(Stall){ g_strdup (work), call, MAX (call, after) }, 1);
}

static void
measure_command (const Bench *bench, const char *work, const TactusCommand *command)
{
  double start = tactus_bench_read_thread_clock ();

  tactus_workspace_try (bench->workspace, command->name, command->example, NULL);
  record (bench, work, start, EDIT_SETTLING_MS);
}

static void
select_notes (const Bench *bench, gboolean selects_all)
{
  const TactusEditorState *state = tactus_editor_get_state (bench->editor);
  guint middle = state->map->n_measures / 2;

  tactus_editor_set_selection (bench->editor, NULL);
  tactus_editor_set_cursor (bench->editor, TACTUS_POSITION (middle, 0, 1));
  if (selects_all)
    tactus_workspace_try (bench->workspace, "select-all", NULL, NULL);
  else
    for (guint i = 0; i < 16; i++)
      tactus_workspace_try (bench->workspace, "extend-forward", NULL, NULL);

  tactus_workspace_finish_errand (bench->workspace);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

/* Leaves the song and the tools as they were. */
static void
measure_edit (const Bench *bench, const TactusCommand *command, gboolean selects_all)
{
  TactusEditorState before = *tactus_editor_get_state (bench->editor);
  g_autofree char *work = g_strconcat (command->name, selects_all ? ", all" : ", few", NULL);
  g_autofree char *undoing = g_strconcat (work, ": undo", NULL);
  g_autofree char *redoing = g_strconcat (work, ": redo", NULL);

  if (!is_wanted (work))
    return;

  select_notes (bench, selects_all);
  measure_command (bench, work, command);
  if (tactus_editor_get_history (bench->editor)->n_done > 0)
    {
      measure_command (bench, undoing, tactus_command_find ("undo"));
      measure_command (bench, redoing, tactus_command_find ("redo"));
      tactus_editor_go_to_step (bench->editor, 0);
    }

  if (g_str_equal (command->name, "toggle-classic"))
    tactus_workspace_try (bench->workspace, command->name, NULL, NULL);

  tactus_workspace_finish_errand (bench->workspace);
  tactus_editor_show_chart (bench->editor, before.chart, before.path);
  tactus_editor_set_snap (bench->editor, before.snap);
  tactus_editor_set_lane (bench->editor, before.lane);
  tactus_editor_set_sound (bench->editor, before.sound);
}

static void
measure_edits (const Bench *bench)
{
  guint family = 1U << tactus_window_get_family (bench->window);

  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      if ((command->flags & family)
          && !(command->flags & (TACTUS_COMMAND_NEEDS_UNDO | TACTUS_COMMAND_NEEDS_REDO)))
        {
          measure_edit (bench, command, FALSE);
          measure_edit (bench, command, TRUE);
        }
}

/* As the timeline does it: each motion goes back to the gesture's start. */
static void
measure_drag (const Bench *bench)
{
  if (!is_wanted ("drag, all"))
    return;

  select_notes (bench, TRUE);
  tactus_editor_begin_gesture (bench->editor);
  for (int step = 1; step <= N_MOTIONS; step++)
    {
      double start = tactus_bench_read_thread_clock ();

      tactus_editor_rewind_gesture (bench->editor);
      if (!tactus_editor_move_selection (bench->editor, TACTUS_FRACTION (step, 1), 0, NULL))
        g_printerr ("The notes cannot be dragged\n");
      record (bench, "drag, all", start, EDIT_SETTLING_MS);
    }

  tactus_editor_end_gesture (bench->editor, FALSE);
}

static void
measure_preview (const Bench *bench, const char *work, gboolean keeps_times)
{
  TactusSyncing *syncing = (TactusSyncing *) tactus_window_get_syncing (bench->window);
  GActionGroup *actions = G_ACTION_GROUP (bench->window);

  if (!is_wanted (work))
    return;

  select_notes (bench, FALSE);
  g_action_group_change_action_state (actions, "keep-note-times",
                                      g_variant_new_boolean (keeps_times));
  for (int i = 1; i <= N_MOTIONS; i++)
    {
      double start = tactus_bench_read_thread_clock ();

      tactus_syncing_propose (syncing, tactus_proposal_new (-0.1, 150 + 7 * i));
      record (bench, work, start, EDIT_SETTLING_MS);
    }

  g_action_group_activate_action (actions, "discard-grid", NULL);
}

static void
close_dialogs (const Bench *bench, const char *opening)
{
  g_autofree char *work = g_strconcat (opening, ": close", NULL);
  double start = tactus_bench_read_thread_clock ();
  GList *windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (gtk_window_get_transient_for (item->data) == GTK_WINDOW (bench->window))
      gtk_window_close (item->data);

  g_list_free (windows);
  record (bench, work, start, EDIT_SETTLING_MS);
}

/* @action has its group's prefix. */
static void
measure_action (const Bench *bench, const char *work, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  double start = tactus_bench_read_thread_clock ();

  if (!is_wanted (work))
    return;

  if (!g_action_parse_detailed_name (action, &name, &target, NULL)
      || !gtk_widget_activate_action_variant (GTK_WIDGET (bench->window), name, target))
    g_error ("The window has no action %s", action);

  record (bench, work, start, WINDOW_SETTLING_MS);
  close_dialogs (bench, work);
}

/* A panel that shows also follows the selection and the song. */
static void
measure_panels (const Bench *bench, const TactusTab *tabs)
{
  static const char *const steps[] = { "select-all", "delete", "undo", "select-none" };

  for (const TactusTab *tab = tabs; tab->name != NULL; tab++)
    {
      g_autofree char *action = g_strconcat ("win.show-panel::", tab->name, NULL);

      if (!(tab->families & (1U << tactus_window_get_family (bench->window)))
          || !is_wanted (action))
        continue;

      measure_action (bench, action, action);
      for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
        {
          g_autofree char *work = g_strconcat (action, ", then ", steps[i], NULL);
          double start = tactus_bench_read_thread_clock ();

          tactus_workspace_try (bench->workspace, steps[i], NULL, NULL);
          record (bench, work, start, WINDOW_SETTLING_MS / 2);
        }
    }
}

static void
measure_window (const Bench *bench)
{
  static const char *const actions[] = {
    "win.zoom-fit",
    "win.select-all",
    "win.copy",
    "win.zoom-reset",
    "win.cut",
    "win.paste",
    "win.save",
    "win.select-none",
    "win.play",
    "win.play",
    "win.export",
    "app.preferences",
    "app.about",
    "win.shortcuts",
    "win.next-issue",
    "win.fix-all-safe",
    "win.command-palette",
    "win.autoplay",
    "win.test-play",
  };
  guint n_charts = tactus_editor_get_state (bench->editor)->song->charts->len;

  for (guint i = n_charts; i-- > 0;)
    {
      g_autofree char *action = g_strdup_printf ("win.chart(uint32 %u)", i);

      measure_action (bench, action, action);
    }

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    measure_action (bench, actions[i], actions[i]);
}

static int
compare_stalls (gconstpointer a, gconstpointer b)
{
  double first = ((const Stall *) a)->longest, second = ((const Stall *) b)->longest;

  return (first < second) - (first > second);
}

static void
report (GArray *stalls)
{
  g_array_sort (stalls, compare_stalls);
  for (guint i = 0; i < stalls->len; i++)
    {
      Stall *stall = &g_array_index (stalls, Stall, i);
      g_autofree char *work = g_strdup_printf ("  %s (%.0f in the call)", stall->work, stall->call);

      if (i < LEAST_ROWS || stall->longest > BUDGET_MS / 2.0)
        tactus_bench_report (work, stall->longest, BUDGET_MS, "ms");

      g_free (stall->work);
    }

  g_print ("  The rest of %u are shorter.\n", stalls->len);
}

static void
measure_song (GtkApplication *application, const char *path)
{
  g_autoptr (GArray) stalls = g_array_new (FALSE, FALSE, sizeof (Stall));
  g_autofree char *name = g_path_get_basename (path);
  Bench bench = { .window = tactus_window_new (application), .stalls = stalls };
  double start;

  g_print ("The longest stalls with %s\n", name);
  gtk_window_set_default_size (GTK_WINDOW (bench.window), TACTUS_TEST_DISPLAY_WIDTH,
                               TACTUS_TEST_DISPLAY_HEIGHT);
  start = tactus_bench_read_thread_clock ();
  tactus_window_open (bench.window, path, NULL);
  record (&bench, "open", start, WINDOW_SETTLING_MS);
  bench.workspace = tactus_window_get_workspace (bench.window);
  bench.editor = tactus_workspace_get_editor (bench.workspace);

  measure_edits (&bench);
  measure_drag (&bench);
  measure_preview (&bench, "preview a grid", FALSE);
  measure_preview (&bench, "preview a grid, keeping times", TRUE);
  measure_panels (&bench, tactus_sidebar_tabs);
  measure_panels (&bench, tactus_drawer_tabs);
  measure_window (&bench);
  report (stalls);
  gtk_window_destroy (GTK_WINDOW (bench.window));
}

/* The charts are saved, so they are copied. What lies beside them is linked. */
static char *
copy_song (const char *chart)
{
  g_autofree char *path = g_canonicalize_filename (chart, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *copy = g_mkdtemp (g_build_filename (g_get_home_dir (), "songXXXXXX", NULL));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  if (dir == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_error ("There is no chart %s", chart);

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) from = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GFile) to = g_file_new_build_filename (copy, name, NULL);

      if (tactus_format_for_path (name) != NULL)
        g_file_copy (from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL);
      else
        g_file_make_symbolic_link (to, g_file_peek_path (from), NULL, NULL);
    }

  return g_build_filename (copy, path + strlen (folder), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = tactus_bench_start_application (
      argc, argv,
      (GOptionEntry[]){
          { "only", 0, 0, G_OPTION_ARG_STRING, &only, "Time only what matches", "REGEX" },
          { "scale", 0, 0, G_OPTION_ARG_INT, &scale, "Generate N times as many notes", "N" },
          { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &charts, NULL,
            "[CHART|taiko|keys…]" },
          { NULL } });

  if (charts == NULL)
    charts = g_strsplit ("taiko keys", " ", -1);

  for (guint i = 0; charts[i] != NULL; i++)
    {
      g_autofree char *path =
          g_str_equal (charts[i], "taiko")  ? tactus_bench_write_taiko_song (100000 * scale)
          : g_str_equal (charts[i], "keys") ? tactus_bench_write_keys_song (50000 * scale, 2000)
                                            : copy_song (charts[i]);

      measure_song (application, path);
    }

  g_strfreev (charts);
  g_free (only);

  return 0;
}
