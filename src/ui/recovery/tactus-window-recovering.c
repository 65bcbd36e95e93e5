/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "recovery/tactus-recovery.h"
#include "ui/recovery/tactus-recovery-dialog.h"
#include "ui/window/tactus-window-private.h"

static void
offer (TactusWindow *self, GAsyncResult *result, gboolean was_asked)
{
  g_autoptr (GPtrArray) recoveries = tactus_recovery_list_finish (result);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (recoveries->len > 0)
    tactus_recovery_dialog_show (self, recoveries);
  else if (was_asked)
    tactus_window_say (self, _ ("There is no unsaved work to recover"));
}

static void
listed_on_request_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWindow) self = user_data;

  offer (self, result, TRUE);
}

static void
listed_at_start_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWindow) self = user_data;

  offer (self, result, FALSE);
}

static void
recover_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_recovery_list_async (listed_on_request_cb, g_object_ref (user_data));
}

static void
map_cb (TactusWindow *self)
{
  static gboolean has_offered;

  if (!has_offered)
    tactus_recovery_list_async (listed_at_start_cb, g_object_ref (self));
  has_offered = TRUE;
}

void
tactus_window_init_recovering (TactusWindow *self)
{
  static const GActionEntry actions[] = { { "recover", recover_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "map", G_CALLBACK (map_cb), NULL);
}

static void
drafting_failed_cb (TactusWindow *self, const char *message)
{
  g_autofree char *text =
      g_strdup_printf (_ ("No draft could be kept, so save often: %s"), message);

  tactus_window_say (self, text);
}

void
tactus_window_init_drafting (TactusWindow *self)
{
  self->drafter = tactus_drafter_new (tactus_workspace_get_document (self->workspace));
  g_signal_connect_swapped (self->drafter, "failed", G_CALLBACK (drafting_failed_cb), self);
}

gboolean
tactus_window_keep_work (TactusWindow *self)
{
  if (self->drafter == NULL)
    return TRUE;

  tactus_window_finish_typing (self);
  tactus_drafter_flush (self->drafter);

  return !tactus_document_is_saving (tactus_workspace_get_document (self->workspace));
}
