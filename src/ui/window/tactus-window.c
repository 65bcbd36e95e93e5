/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-window-private.h"

#include "edit/tactus-grid.h"
#include "ui/dialogs/tactus-records-dialog.h"
#include "ui/library/tactus-library-window.h"
#include "ui/tactus-application.h"
#include "ui/tactus-keymap.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-recent.h"
#include "ui/tactus-settings.h"
#include "ui/tactus-shortcuts.h"
#include "ui/window/tactus-focus-return.h"
#include "ui/window/tactus-layout.h"
#include "ui/window/tactus-song-view.h"
#include "ui/window/tactus-welcome.h"

#define MAX_SIZE 16384

G_DEFINE_FINAL_TYPE (TactusWindow, tactus_window, ADW_TYPE_APPLICATION_WINDOW)

char *
tactus_window_dup_song_name (TactusWindow *self)
{
  return tactus_document_dup_song_name (tactus_workspace_get_document (self->workspace));
}

static void
workspace_changed_cb (TactusWindow *self, guint what)
{
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;

  if (!(what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART | TACTUS_CHANGE_FILES)))
    return;

  name = tactus_window_dup_song_name (self);
  title = g_strconcat (
      tactus_document_is_modified (tactus_workspace_get_document (self->workspace)) ? "• " : "",
      name, NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
update_shortcuts (TactusWindow *self)
{
  g_autoptr (GHashTable) menus = tactus_menus_empty (GTK_WIDGET (self));

  tactus_shortcuts_bind (self->shortcuts, tactus_window_get_family (self));
  tactus_menus_refill (menus);
}

static void
restore_size (GtkWindow *window)
{
  int width, height;

  g_settings_get (tactus_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, MAX_SIZE), CLAMP (height, 1, MAX_SIZE));
  if (g_settings_get_boolean (tactus_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
}

static gboolean
save_size_cb (GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (tactus_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (tactus_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));

  return GDK_EVENT_PROPAGATE;
}

/* What the first frame does not need waits until that is on screen. */
static gboolean
settle_in_cb (gpointer user_data)
{
  TactusWindow *self = user_data;
  const char *path;

  self->settling = 0;
  path = tactus_document_get_path (tactus_workspace_get_document (self->workspace),
                                   tactus_workspace_get_state (self->workspace)->chart);
  if (path != NULL)
    tactus_recent_add (path);

  tactus_player_prepare (tactus_workspace_get_player (self->workspace));

  return G_SOURCE_REMOVE;
}

static void
records_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (user_data);

  tactus_records_dialog_show (user_data,
                              workspace != NULL ? tactus_workspace_get_document (workspace) : NULL);
}

static void
close_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_window_close (user_data);
}

static void
close_popovers (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      close_popovers (child);

  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
}

/* In GTK 4.8, a popover that is still open is kept for ever by its grab, and the song with it. */
static void
tactus_window_unmap (GtkWidget *widget)
{
  close_popovers (widget);

  GTK_WIDGET_CLASS (tactus_window_parent_class)->unmap (widget);
}

/* A gesture that has not seen its release holds its widget. This cancels them all. */
static void
tactus_window_unrealize (GtkWidget *widget)
{
  gtk_widget_set_sensitive (widget, FALSE);

  GTK_WIDGET_CLASS (tactus_window_parent_class)->unrealize (widget);
}

static void
tactus_window_dispose (GObject *object)
{
  TactusWindow *self = TACTUS_WINDOW (object);

  g_clear_handle_id (&self->settling, g_source_remove);
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->path_to_save, g_free);
  g_clear_pointer (&self->belongings, tactus_belongings_free);
  g_clear_pointer (&self->drafter, tactus_drafter_close);
  g_clear_pointer (&self->syncing, tactus_syncing_free);
  g_clear_pointer (&self->watching, tactus_watching_free);

  if (self->workspace != NULL)
    {
      tactus_workspace_cancel_errand (self->workspace);
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      tactus_player_stop (tactus_workspace_get_player (self->workspace));
    }
  g_clear_object (&self->workspace);

  /* GTK 4.8 can keep the actions for longer than the window. They would hold on to the song, and
   * one that follows a setting would go on reporting to the freed window. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", NULL);

  G_OBJECT_CLASS (tactus_window_parent_class)->dispose (object);
}

static void
tactus_window_class_init (TactusWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_window_dispose;
  widget_class->unmap = tactus_window_unmap;
  widget_class->unrealize = tactus_window_unrealize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TactusWindow, overlay);
}

static void
tactus_window_init (TactusWindow *self)
{
  static const GActionEntry actions[] = { { "records", records_cb }, { "close", close_cb } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  tactus_window_init_opening (self);
  tactus_window_init_starting (self);
  tactus_window_init_dropping (self);
  tactus_window_init_recovering (self);
  tactus_focus_return_attach (GTK_WINDOW (self));
  tactus_library_window_add_actions (GTK_APPLICATION_WINDOW (self));
  restore_size (GTK_WINDOW (self));
  g_signal_connect (self, "close-request", G_CALLBACK (save_size_cb), NULL);

  /* Keys reach the window last, so that a text field keeps the letters typed in it. */
  self->shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->shortcuts));
  tactus_keymap_watch (G_CALLBACK (update_shortcuts), self);
}

TactusWindow *
tactus_window_new (GtkApplication *application)
{
  return g_object_new (TACTUS_TYPE_WINDOW, "application", application, NULL);
}

void
tactus_window_show_welcome (TactusWindow *self)
{
  if (adw_toast_overlay_get_child (self->toasts) == NULL)
    {
      adw_toast_overlay_set_child (self->toasts, g_object_new (TACTUS_TYPE_WELCOME, NULL));
      update_shortcuts (self);
    }

  gtk_window_present (GTK_WINDOW (self));
}

static void
choose_snap (TactusEditor *editor)
{
  guint snap = tactus_settings_get_snap ();

  if (tactus_grid_allows_snap (tactus_editor_get_state (editor)->map, snap))
    tactus_editor_set_snap (editor, snap);
}

TactusWindow *
tactus_window_show_document (TactusWindow *self, TactusDocument *document)
{
  GtkWidget *view;

  if (self->workspace != NULL)
    self = tactus_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  choose_snap (tactus_document_get_editor (document));
  self->workspace = tactus_workspace_new (document);
  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (workspace_changed_cb), self);
  g_signal_connect_swapped (self->workspace, "message", G_CALLBACK (tactus_window_say), self);
  workspace_changed_cb (self, TACTUS_CHANGE_FILES);

  tactus_window_init_saving (self);
  tactus_window_init_drafting (self);
  tactus_window_init_editing (self);
  tactus_window_init_errands (self);
  tactus_window_init_choosing (self);
  tactus_window_init_lanes (self);
  tactus_window_init_slicing (self);
  tactus_window_init_clipboard (self);
  tactus_window_init_listening (self);
  tactus_window_init_song_preview (self);
  tactus_window_init_test_play (self);
  tactus_window_init_sounds (self);
  tactus_window_init_converting (self);
  tactus_window_init_exporting (self);
  tactus_window_init_palette (self);
  self->syncing = tactus_syncing_new (self->workspace, G_ACTION_MAP (self));
  self->watching = tactus_watching_new (self);
  tactus_layout_keep_bands (self);

  /* While the welcome page, whose menu may be open, is still in the window. */
  close_popovers (GTK_WIDGET (self));
  update_shortcuts (self);

  view = g_object_new (TACTUS_TYPE_SONG_VIEW, NULL);
  adw_toast_overlay_set_child (self->toasts, view);
  g_clear_weak_pointer (&self->toast); /* it cannot move to the view's overlay */

  gtk_widget_grab_focus (view);
  gtk_window_present (GTK_WINDOW (self));
  self->settling = g_timeout_add_full (G_PRIORITY_LOW, 200, settle_in_cb, self, NULL);

  return self;
}

void
tactus_window_focus_song (TactusWindow *self)
{
  gtk_widget_grab_focus (adw_toast_overlay_get_child (self->toasts));
}

gboolean
tactus_window_is_closed (TactusWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) == NULL;
}

TactusFamily
tactus_window_get_family (TactusWindow *self)
{
  return self->workspace != NULL ? tactus_workspace_get_state (self->workspace)->song->family
                                 : TACTUS_FAMILY_TAIKO;
}

TactusWorkspace *
tactus_window_get_workspace (TactusWindow *self)
{
  return self->workspace;
}

const TactusSyncing *
tactus_window_get_syncing (TactusWindow *self)
{
  return self->syncing;
}
