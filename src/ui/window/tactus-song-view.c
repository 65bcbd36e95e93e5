/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-song-view.h"

#include <glib/gi18n.h>

#include "ui/canvas/tactus-timeline.h"
#include "ui/issues/tactus-issue-actions.h"
#include "ui/issues/tactus-issue-counts.h"
#include "ui/issues/tactus-issue-header.h"
#include "ui/panels/tactus-panels.h"
#include "ui/play/tactus-recorder.h"
#include "ui/source/tactus-source-panel.h"
#include "ui/tactus-application.h"
#include "ui/tactus-controllers.h"
#include "ui/tactus-idle.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-recent.h"
#include "ui/window/tactus-areas.h"
#include "ui/window/tactus-chart-switcher.h"
#include "ui/window/tactus-layout.h"
#include "ui/window/tactus-toolbar.h"

#define N_RECENT 10
#define MIN_HEIGHT_FOR_DRAWER 640

struct _TactusSongView
{
  TactusPanel parent_instance;

  GMenu *recent_menu;
  GtkMenuButton *new_button;
  GtkMenuButton *menu_button;
  AdwBin *bar;
  GtkWidget *header;
  GtkWidget *timeline;
  GtkWidget *recorder;
  GtkWidget *toolbar;
  GtkProgressBar *progress;
  AdwToastOverlay *toasts;
  TactusTabs *sidebar;
  TactusTabs *drawer;
  TactusIssueCounts *issue_counts;
};

G_DEFINE_FINAL_TYPE (TactusSongView, tactus_song_view, TACTUS_TYPE_PANEL)

static void
recent_shown_cb (TactusSongView *self)
{
  g_auto (GStrv) paths = tactus_recent_list (N_RECENT);

  g_menu_remove_all (self->recent_menu);

  /* There is no such action, which dims the item. */
  if (paths[0] == NULL)
    g_menu_append (self->recent_menu, _ ("No Recent Charts"), "win.nothing");

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autofree char *name = tactus_recent_dup_label (*path);

      tactus_menu_append_text (self->recent_menu, name, "win.open-path",
                               g_variant_new_bytestring (*path));
    }
}

static void
add_property_action (TactusSongView *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))),
                           G_ACTION (action));
}

/* A new window has no size yet, and will get no more than the monitor has. */
static int
get_window_height (TactusSongView *self)
{
  GtkNative *window = gtk_widget_get_native (GTK_WIDGET (self));
  GdkMonitor *monitor = gdk_display_get_monitor_at_surface (
      gtk_widget_get_display (GTK_WIDGET (self)), gtk_native_get_surface (window));
  GdkRectangle area = { .height = G_MAXINT };
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &area);

  return MIN (height, area.height);
}

static void
show_panel_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSongView *self = user_data;

  tactus_tabs_show (self->sidebar, g_variant_get_string (parameter, NULL));
  tactus_tabs_show (self->drawer, g_variant_get_string (parameter, NULL));
}

static void
edit_source_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkWidget *panel = tactus_tabs_show (TACTUS_SONG_VIEW (user_data)->drawer, "source");

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "find"))
    tactus_source_panel_find (TACTUS_SOURCE_PANEL (panel));
  else
    gtk_widget_grab_focus (panel);
}

static void
attach_source (TactusSongView *self)
{
  static const GActionEntry actions[] = { { "edit-source", edit_source_cb },
                                          { "find", edit_source_cb } };

  if (tactus_panel_get_state (self)->song->family == TACTUS_FAMILY_TAIKO)
    g_action_map_add_action_entries (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))),
                                     actions, G_N_ELEMENTS (actions), self);
}

static void
visited_cb (TactusSongView *self, const TactusFinding *finding)
{
  tactus_issue_show_header (finding, self->sidebar, self->drawer);
}

static void
show_issue_line_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusSongView *self = user_data;
  TactusLinter *linter = tactus_workspace_get_linter (tactus_panel_get_workspace (self));

  tactus_issue_show_line (tactus_linter_get_current_finding (linter), self->drawer);
}

static void
attach_linter (TactusSongView *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  TactusLinter *linter;

  g_action_map_add_action_entries (
      G_ACTION_MAP (window), &(GActionEntry){ "show-issue-line", show_issue_line_cb }, 1, self);
  tactus_window_init_issues (TACTUS_WINDOW (window));
  linter = tactus_workspace_get_linter (tactus_panel_get_workspace (self));
  tactus_issue_counts_set_linter (self->issue_counts, linter);
  g_signal_connect_object (linter, "visited", G_CALLBACK (visited_cb), self, G_CONNECT_SWAPPED);
}

static gboolean
add_panels_cb (TactusSongView *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return G_SOURCE_REMOVE;

  tactus_layout_keep_tab (self->sidebar, "sidebar", tactus_sidebar_tabs);
  tactus_layout_keep_tab (self->drawer, "drawer", tactus_drawer_tabs);

  g_action_map_add_action_entries (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))),
                                   &(GActionEntry){ "show-panel", show_panel_cb, "s" }, 1, self);
  attach_linter (self);
  attach_source (self);
  tactus_areas_attach (GTK_WIDGET (self),
                       (GtkWidget *[]){ self->timeline, GTK_WIDGET (self->sidebar),
                                        GTK_WIDGET (self->drawer), self->recorder, self->toolbar,
                                        GTK_WIDGET (self->bar), self->header, NULL });
  tactus_tabs_follow_chart (self->sidebar, tactus_panel_get_state (self));

  return G_SOURCE_REMOVE;
}

/* The chart comes on screen a frame before the panels around it, and input is read between. */
static void
first_frame_cb (TactusSongView *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, first_frame_cb, self);
  tactus_idle_add_for (self, G_PRIORITY_DEFAULT, G_CALLBACK (add_panels_cb));
}

/* GtkPaned goes on taking the clicks where its handle was, though the pane is hidden. */
static void
pane_toggled_cb (GtkWidget *pane)
{
  tactus_controllers_set_phase (gtk_widget_get_parent (pane), GTK_TYPE_GESTURE_DRAG,
                                gtk_widget_get_visible (pane) ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
}

static void
tactus_song_view_attach (TactusPanel *panel)
{
  TactusSongView *self = TACTUS_SONG_VIEW (panel);

  g_signal_connect (self->sidebar, "notify::visible", G_CALLBACK (pane_toggled_cb), NULL);
  g_signal_connect (self->drawer, "notify::visible", G_CALLBACK (pane_toggled_cb), NULL);
  tactus_layout_keep_pane (self->sidebar, "sidebar", TRUE);
  add_property_action (self, "show-sidebar", self->sidebar, "visible");
  tactus_layout_keep_pane (self->drawer, "drawer",
                           get_window_height (self) >= MIN_HEIGHT_FOR_DRAWER);
  add_property_action (self, "show-drawer", self->drawer, "visible");
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (panel)), "after-paint",
                           G_CALLBACK (first_frame_cb), panel, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
tactus_song_view_update (TactusPanel *panel, guint what)
{
  TactusSongView *self = TACTUS_SONG_VIEW (panel);

  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART))
    tactus_tabs_follow_chart (self->sidebar, tactus_panel_get_state (self));

  if (what & TACTUS_CHANGE_SOUNDS)
    {
      double progress = tactus_sound_bank_get_progress (
          tactus_workspace_get_sounds (tactus_panel_get_workspace (self)));

      gtk_progress_bar_set_fraction (self->progress, progress);
      gtk_widget_set_visible (GTK_WIDGET (self->progress), progress < 1);
    }
}

static gboolean
tactus_song_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TACTUS_SONG_VIEW (widget)->timeline);
}

static void
tactus_song_view_class_init (TactusSongViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->attach = tactus_song_view_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_song_view_update;
  widget_class->grab_focus = tactus_song_view_grab_focus;

  g_type_ensure (TACTUS_TYPE_CHART_SWITCHER);
  g_type_ensure (TACTUS_TYPE_ISSUE_COUNTS);
  g_type_ensure (TACTUS_TYPE_RECORDER);
  g_type_ensure (TACTUS_TYPE_TABS);
  g_type_ensure (TACTUS_TYPE_TIMELINE);
  g_type_ensure (TACTUS_TYPE_TOOLBAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-song-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, new_button);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, bar);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, header);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, timeline);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, recorder);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, toolbar);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, progress);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, toasts);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, drawer);
  gtk_widget_class_bind_template_child (widget_class, TactusSongView, issue_counts);
  gtk_widget_class_bind_template_callback (widget_class, recent_shown_cb);
}

static void
tactus_song_view_init (TactusSongView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_menu_button_set_menu (self->new_button, "new_menu");
  tactus_menu_button_set_menu (self->menu_button, "main_menu");

  /* Escape would only dismiss a toast, when it is meant to drop a range or cancel a drag. */
  tactus_controllers_set_phase (GTK_WIDGET (self->toasts), GTK_TYPE_SHORTCUT_CONTROLLER,
                                GTK_PHASE_NONE);
}

void
tactus_song_view_set_bar (TactusSongView *self, GtkWidget *bar)
{
  adw_bin_set_child (self->bar, bar);
}

AdwToastOverlay *
tactus_song_view_get_toasts (TactusSongView *self)
{
  return self->toasts;
}

gboolean
tactus_song_view_return_focus (gpointer widget)
{
  GtkWidget *view = gtk_widget_get_ancestor (widget, TACTUS_TYPE_SONG_VIEW);

  return view != NULL && gtk_widget_grab_focus (view);
}
