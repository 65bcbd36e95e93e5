/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/library/tactus-library-opening.h"

#include <glib/gi18n.h>

#include "formats/tactus-file.h"
#include "lint/tactus-linter.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/window/tactus-window.h"

/* On a workspace: the finding to go to once there is a report, and the file that was imported. */
#define WANTED_KEY "tactus-library-wanted"
#define IMPORTED_KEY "tactus-library-imported"

/* On the parent: the finding whose file is being read. */
#define OPENING_KEY "tactus-library-opening"

static TactusWorkspace *
get_workspace (gpointer window)
{
  return TACTUS_IS_WINDOW (window) ? tactus_window_get_workspace (window) : NULL;
}

static guint
count_charts (TactusWorkspace *workspace)
{
  return workspace != NULL ? tactus_workspace_get_state (workspace)->song->charts->len : 0;
}

static const char *
get_path (TactusWorkspace *workspace, guint chart)
{
  const char *path = tactus_document_get_path (tactus_workspace_get_document (workspace), chart);

  if (path == NULL
      && chart
             == GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (workspace), IMPORTED_KEY "-chart")))
    return g_object_get_data (G_OBJECT (workspace), IMPORTED_KEY);

  return path;
}

/* The file's first chart. */
static gboolean
find_chart (TactusWorkspace *workspace, const char *path, guint *chart)
{
  for (*chart = 0; *chart < count_charts (workspace); ++*chart)
    if (tactus_file_is_same (get_path (workspace, *chart), path))
      return TRUE;

  return FALSE;
}

static void
go_when_checked_cb (TactusWindow *window)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (window);
  TactusLinter *linter = workspace != NULL ? tactus_workspace_get_linter (workspace) : NULL;
  const TactusReport *report = linter != NULL ? tactus_linter_get_report (linter) : NULL;
  g_autoptr (TactusSurveyItem) item = NULL;
  guint first, index;

  if (report == NULL)
    return;

  item = g_object_steal_data (G_OBJECT (workspace), WANTED_KEY);
  g_signal_handlers_disconnect_by_func (workspace, go_when_checked_cb, window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-panel", "s", "issues");

  if (find_chart (workspace, item->file->path, &first)
      && tactus_survey_finding_find_again (item->finding, report, first + item->finding->chart,
                                           &index))
    tactus_linter_go_to (linter, index);
  else
    tactus_workspace_say (workspace, _ ("The chart no longer has this issue"));
}

static void
show_finding (TactusWindow *window, TactusSurveyItem *item)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (window);

  gtk_window_present (GTK_WINDOW (window));
  g_object_set_data_full (G_OBJECT (workspace), WANTED_KEY, g_object_ref (item), g_object_unref);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (go_when_checked_cb), window,
                           G_CONNECT_SWAPPED);
  go_when_checked_cb (window);
}

static gboolean
show_if_open (GtkApplication *application, TactusSurveyItem *item)
{
  guint chart;

  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    if (find_chart (get_workspace (link->data), item->file->path, &chart))
      {
        show_finding (link->data, item);
        return TRUE;
      }

  return FALSE;
}

static TactusWindow *
get_empty_window (GtkApplication *application)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    if (TACTUS_IS_WINDOW (link->data) && get_workspace (link->data) == NULL)
      return link->data;

  return tactus_window_new (application);
}

static void
show_document (GtkApplication *application, TactusDocument *document, TactusSurveyItem *item)
{
  TactusWindow *window = tactus_window_show_document (get_empty_window (application), document);
  TactusWorkspace *workspace = tactus_window_get_workspace (window);
  guint chart = tactus_workspace_get_state (workspace)->chart;

  g_object_set_data_full (G_OBJECT (workspace), IMPORTED_KEY, g_strdup (item->file->path), g_free);
  g_object_set_data (G_OBJECT (workspace), IMPORTED_KEY "-chart", GUINT_TO_POINTER (chart));
  show_finding (window, item);
}

static void
opened_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) parent = user_data;
  g_autoptr (TactusSurveyItem) item = g_object_steal_data (G_OBJECT (parent), OPENING_KEY);
  GtkApplication *application = gtk_window_get_application (parent);
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusDocument) document = tactus_document_open_finish (result, &error);

  if (application == NULL || show_if_open (application, item))
    return;

  if (document != NULL)
    show_document (application, document, item);
  else
    tactus_dialog_show_error (parent, _ ("Could Not Open the Chart"), error->message);
}

void
tactus_library_open_finding (GtkWindow *parent, TactusSurveyItem *item)
{
  if (show_if_open (gtk_window_get_application (parent), item)
      || g_object_get_data (G_OBJECT (parent), OPENING_KEY) != NULL)
    return;

  g_object_set_data_full (G_OBJECT (parent), OPENING_KEY, g_object_ref (item), g_object_unref);
  tactus_document_open_async (item->file->path, NULL, NULL, opened_cb, g_object_ref (parent));
}

GStrv
tactus_library_list_open_files (GtkApplication *application)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    for (guint i = 0; i < count_charts (get_workspace (link->data)); i++)
      if (get_path (get_workspace (link->data), i) != NULL)
        g_strv_builder_add (paths, get_path (get_workspace (link->data), i));

  return g_strv_builder_end (paths);
}
