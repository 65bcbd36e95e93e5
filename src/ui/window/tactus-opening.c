/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-opening.h"

#include <glib/gi18n.h>

#include "sync/tactus-synced-song.h"
#include "ui/dialogs/tactus-dialogs.h"
#include "ui/window/tactus-window-private.h"

#define PATIENCE_MS 300

void
tactus_opening_free (TactusOpening *opening)
{
  g_clear_handle_id (&opening->timeout, g_source_remove);
  if (opening->toast != NULL)
    tactus_window_dismiss_toast (opening->window, opening->toast);

  g_clear_object (&opening->toast);
  g_object_unref (opening->cancellable);
  g_object_unref (opening->window);
  g_free (opening->path);
  g_free (opening->encoding);
  g_free (opening);
}

static gboolean
taking_long_cb (gpointer user_data)
{
  TactusOpening *opening = user_data;

  opening->timeout = 0;
  if (g_cancellable_is_cancelled (opening->cancellable)
      || tactus_window_is_closed (opening->window))
    return G_SOURCE_REMOVE;

  opening->toast =
      g_object_new (ADW_TYPE_TOAST, "title", opening->activity, "timeout", 0, "button-label",
                    _ ("Cancel"), "action-name", "win.cancel-opening", NULL);

  tactus_window_show_welcome (opening->window);
  tactus_window_add_toast (opening->window, g_object_ref (opening->toast));

  return G_SOURCE_REMOVE;
}

TactusOpening *
tactus_opening_new (TactusWindow *window, const char *activity, const char *failure)
{
  TactusOpening *opening = g_new0 (TactusOpening, 1);

  opening->window = g_object_ref (window);
  opening->cancellable = g_object_ref (window->opening);
  opening->timeout = g_timeout_add (PATIENCE_MS, taking_long_cb, opening);
  opening->activity = activity;
  opening->failure = failure;

  return opening;
}

void
tactus_opening_fail (const TactusOpening *opening, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  tactus_window_show_welcome (opening->window);
  tactus_dialog_show_error (GTK_WINDOW (opening->window), opening->failure, error->message);
}

static gboolean
present_chart (TactusWindow *self, const char *path)
{
  guint chart;

  if (!tactus_document_find_path (tactus_workspace_get_document (self->workspace), path, &chart))
    return FALSE;

  tactus_editor_show_chart (tactus_workspace_get_editor (self->workspace), chart,
                            tactus_workspace_get_state (self->workspace)->path);
  gtk_window_present (GTK_WINDOW (self));

  return TRUE;
}

/* Two windows on one file would save over each other's work. */
gboolean
tactus_window_present_if_open (TactusWindow *self, const char *path)
{
  for (const GList *item =
           gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       item != NULL; item = item->next)
    if (TACTUS_IS_WINDOW (item->data) && TACTUS_WINDOW (item->data)->workspace != NULL
        && present_chart (item->data, path))
      {
        if (self->workspace == NULL)
          gtk_window_destroy (GTK_WINDOW (self));
        return TRUE;
      }

  return FALSE;
}

/* Another window may have been quicker, or have the song without a chart that is new. */
static gboolean
present_if_shared (TactusWindow *self, TactusDocument *document)
{
  const TactusEditorState *state = tactus_editor_get_state (tactus_document_get_editor (document));
  guint n_charts = state->song->charts->len;

  for (guint i = 0; i < n_charts; i++)
    {
      const char *path = tactus_document_get_path (document, (state->chart + i) % n_charts);

      if (path != NULL && tactus_window_present_if_open (self, path))
        return TRUE;
    }

  return FALSE;
}

void
tactus_opening_done_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusOpening) opening = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusDocument) document = tactus_document_open_finish (result, &error);

  if (tactus_window_is_closed (opening->window))
    return;
  if (document != NULL && opening->encoding == NULL
      && present_if_shared (opening->window, document))
    return;

  if (document != NULL)
    {
      TactusWindow *window = tactus_window_show_document (opening->window, document);

      if (g_async_result_is_tagged (result, tactus_synced_song_new_async))
        tactus_window_say (window, tactus_synced_song_get_outcome (result));
    }
  else
    tactus_opening_fail (opening, error);
}
