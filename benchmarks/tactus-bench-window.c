/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-bench-window.h"

#include <stdlib.h>

#include "support/tactus-test-display.h"
#include "tactus-bench-display.h"
#include "ui/tactus-application.h"

#define OPENING_MILLISECONDS 30000

GtkApplication *
tactus_bench_start_application (int argc, char **argv, const GOptionEntry *options)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  TactusApplication *application;

  tactus_bench_enter_display (argv);
  g_option_context_add_main_entries (context, options, NULL);
  application = tactus_application_new ();
  if (!g_option_context_parse (context, &argc, &argv, &error)
      || !g_application_register (G_APPLICATION (application), NULL, &error))
    {
      g_printerr ("%s\n", error->message);
      exit (EXIT_FAILURE);
    }

  return GTK_APPLICATION (application);
}

static void
give_up_cb (gpointer path)
{
  g_printerr ("%s did not open. Convert a chart whose import asks a question.\n", (char *) path);
  exit (EXIT_FAILURE);
}

TactusWindow *
tactus_bench_open_window (GtkApplication *application, const char *path)
{
  TactusWindow *window = tactus_window_new (application);
  guint deadline = g_timeout_add_once (OPENING_MILLISECONDS, give_up_cb, (gpointer) path);
  TactusWorkspace *workspace;

  gtk_window_set_default_size (GTK_WINDOW (window), TACTUS_TEST_DISPLAY_WIDTH,
                               TACTUS_TEST_DISPLAY_HEIGHT);
  tactus_window_open (window, path, NULL);
  while ((workspace = tactus_window_get_workspace (window)) == NULL
         || tactus_workspace_get_schedule (workspace) == NULL
         || tactus_sound_bank_get_progress (tactus_workspace_get_sounds (workspace)) < 1)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (deadline);

  /* The toast that says there is no sound device is no part of a usual frame. */
  g_signal_handlers_disconnect_by_func (workspace, tactus_window_say, window);

  return window;
}

void
tactus_bench_activate (TactusWindow *window, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (action, &name, &target, NULL)
      || !g_action_group_has_action (G_ACTION_GROUP (window), name))
    g_error ("The window has no action %s", action);

  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

static void
set_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

double
tactus_bench_settle (TactusWorkspace *workspace,
                     guint least_ms,
                     gboolean (*is_done) (TactusWorkspace *workspace))
{
  gboolean is_late = FALSE;
  double longest = 0;

  g_timeout_add_once (least_ms, set_cb, &is_late);
  while (!is_late || !is_done (workspace))
    {
      double start = tactus_bench_read_thread_clock ();
      double spent;

      g_main_context_iteration (NULL, TRUE);
      spent = tactus_bench_read_thread_clock () - start;
      longest = MAX (longest, spent);
    }

  return longest;
}
