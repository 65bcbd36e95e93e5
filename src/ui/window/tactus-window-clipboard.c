/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "edit/tactus-clipboard.h"
#include "ui/tactus-actions.h"
#include "ui/window/tactus-window-private.h"

static void
copied_cb (const char *clip)
{
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), clip);
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  tactus_workspace_copy (TACTUS_WINDOW (user_data)->workspace,
                         g_str_equal (g_action_get_name (G_ACTION (action)), "cut"), copied_cb);
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TactusWorkspace) workspace = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL)
    tactus_workspace_run (workspace, "paste-text", text);
  else
    tactus_workspace_say (workspace, _ ("The clipboard holds no notes"));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWorkspace *workspace = TACTUS_WINDOW (user_data)->workspace;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (user_data);
  g_auto (GValue) text = G_VALUE_INIT;
  GdkContentProvider *own;

  tactus_workspace_finish_errand (workspace);
  own = gdk_clipboard_get_content (clipboard);

  /* Our own text is at hand, so it is pasted before the next key can move the cursor. */
  if (own != NULL && gdk_content_provider_get_value (own, g_value_init (&text, G_TYPE_STRING), NULL)
      && g_value_get_string (&text) != NULL)
    tactus_workspace_run (workspace, "paste-text", g_value_get_string (&text));
  else
    gdk_clipboard_read_text_async (clipboard, NULL, text_read_cb, g_object_ref (workspace));
}

static void
workspace_changed_cb (TactusWindow *self, guint what)
{
  gboolean can_copy = tactus_editor_can_copy (tactus_workspace_get_editor (self->workspace));

  for (const char **name = (const char *[]){ "cut", "copy", NULL }; *name != NULL; name++)
    tactus_action_enable (self, *name, can_copy);
}

void
tactus_window_init_clipboard (TactusWindow *self)
{
  static const GActionEntry actions[] = { { "cut", copy_cb },
                                          { "copy", copy_cb },
                                          { "paste", paste_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self,
                           G_CONNECT_SWAPPED);
  workspace_changed_cb (self, G_MAXUINT);
}
