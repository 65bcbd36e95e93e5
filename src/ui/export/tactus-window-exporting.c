/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/export/tactus-export-dialog.h"
#include "ui/export/tactus-export-memory.h"
#include "ui/export/tactus-simulator-dialog.h"
#include "ui/tactus-actions.h"
#include "ui/tactus-job.h"
#include "ui/window/tactus-window-private.h"

typedef struct
{
  TactusSimulator *simulator;
  TactusExportChoices *choices;
  guint chart;
  GtkWindow *dialog;
  GCancellable *cancellable;
} Trial;

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  tactus_simulator_free (trial->simulator);
  tactus_export_choices_free (trial->choices);
  g_object_unref (trial->dialog);
  g_object_unref (trial->cancellable);
  g_free (trial);
}

static void
allow_testing (TactusWindow *window, gboolean is_allowed)
{
  tactus_action_enable (window, "test-in-simulator", is_allowed);
}

static void
failure_answered_cb (GtkWindow *window, const char *answer)
{
  if (g_str_equal (answer, "change"))
    tactus_simulator_dialog_show (window, tactus_window_get_family (TACTUS_WINDOW (window)), TRUE);
}

static void
report_failure (TactusWindow *window, const GError *error)
{
  const TactusAnswer answers[] = { { "close", _ ("_Close") },
                                   { "change", _ ("Change the _Simulator…") },
                                   { NULL } };

  if (!tactus_window_is_closed (window)
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tactus_dialog_ask (GTK_WINDOW (window), _ ("Could Not Test the Song"), error->message, answers,
                       failure_answered_cb);
}

static void
started_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  if (!tactus_simulator_start_finish (result, &error))
    report_failure (window, error);
}

static void
exported_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusWindow *window = TACTUS_WINDOW (object);
  Trial *trial = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *file = tactus_job_finish (result, &error);
  g_autofree char *folder = file != NULL ? g_path_get_dirname (file) : NULL;
  gboolean is_wanted = !g_cancellable_is_cancelled (trial->cancellable);

  gtk_window_destroy (trial->dialog);
  if (!tactus_window_is_closed (window))
    allow_testing (window, TRUE);

  if (error != NULL)
    report_failure (window, error);
  else if (is_wanted)
    tactus_simulator_start_async (trial->simulator, file, folder, started_cb,
                                  g_object_ref (window));

  trial_free (trial);
}

static char *
export_for_trial (gpointer data, int *percent, GCancellable *cancellable, GError **error)
{
  const Trial *trial = data;

  return tactus_simulator_check (trial->simulator, error) ? tactus_simulator_export (
             trial->choices, trial->chart, tactus_job_note_progress, percent, cancellable, error)
                                                          : NULL;
}

static void
test_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWindow *window = user_data;
  const TactusEditorState *state = tactus_workspace_get_state (window->workspace);
  TactusSimulator *simulator = tactus_simulator_recall (state->song->family);
  GtkProgressBar *bar;
  Trial *trial;

  tactus_window_finish_typing (window);
  if (simulator == NULL)
    {
      tactus_simulator_dialog_show (GTK_WINDOW (window), state->song->family, TRUE);
      return;
    }

  tactus_workspace_stop (window->workspace);
  allow_testing (window, FALSE);

  bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  trial = g_new0 (Trial, 1);
  trial->simulator = simulator;
  trial->choices =
      tactus_export_recall (tactus_exporter_find (simulator->target, state->song->family),
                            tactus_workspace_get_document (window->workspace));
  trial->chart = state->chart;
  trial->cancellable = g_cancellable_new ();
  trial->dialog =
      tactus_dialog_show_progress (GTK_WINDOW (window), _ ("Exporting for the Simulator"),
                                   _ (trial->choices->exporter->title), bar, trial->cancellable);
  tactus_job_start (GTK_WINDOW (window), bar, export_for_trial, trial, NULL, trial->cancellable,
                    exported_cb, trial);
}

static void
choose_simulator_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_simulator_dialog_show (user_data, tactus_window_get_family (user_data), FALSE);
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_window_finish_typing (user_data);
  tactus_export_dialog_show (user_data);
}

void
tactus_window_init_exporting (TactusWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", export_cb },
    { "test-in-simulator", test_cb },
    { "choose-simulator", choose_simulator_cb },
  };

  if (tactus_export_recall_target (tactus_window_get_family (self)) != NULL)
    g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
