/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-watching.h"

#include <glib/gi18n.h>

#include "document/tactus-chart-watch.h"
#include "document/tactus-sound-watch.h"
#include "lint/tactus-linter.h"
#include "ui/tactus-actions.h"
#include "ui/window/tactus-song-view.h"
#include "ui/window/tactus-window-private.h"

#define BIT(state) (1U << TACTUS_RELOAD_##state)

struct TactusWatching
{
  TactusWindow *window;
  TactusWorkspace *workspace;
  TactusChartWatch *charts;
  TactusSoundWatch *sounds;
  char *message; /* in the bar, or NULL */
};

static const struct
{
  const char *label;
  const char *tooltip;
  const char *action;
  guint states;
} buttons[] = {
  { N_ ("Keep Mine"), N_ ("Saving will replace the changed files"), "win.keep-mine",
    BIT (READY) | BIT (UNREADABLE) },
  { N_ ("Reload"), N_ ("Undo brings back your version"), "win.reload", BIT (READY) },
  { N_ ("Save As…"), N_ ("Save in another place"), "win.save-as", BIT (MISSING) },
  { N_ ("Save"), N_ ("Save in the same place again"), "win.save", BIT (MISSING) },
};

static GtkWidget *
bar_new (const char *message, TactusReloadState state)
{
  GtkInfoBar *bar = g_object_new (GTK_TYPE_INFO_BAR, "message-type", GTK_MESSAGE_WARNING, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_info_bar_add_child (bar, g_object_new (GTK_TYPE_LABEL, "label", message, "tooltip-text",
                                             message, "ellipsize", PANGO_ELLIPSIZE_END, "xalign",
                                             0.0, "hexpand", TRUE, "margin-start", 6, NULL));
  gtk_info_bar_add_child (bar, box);

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (buttons[i].states & (1U << state))
      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_BUTTON, "label", _ (buttons[i].label), "tooltip-text",
                                    _ (buttons[i].tooltip), "action-name", buttons[i].action,
                                    "focus-on-click", FALSE, NULL));

  return GTK_WIDGET (bar);
}

static void
show_state (TactusWatching *self, TactusReloadState state)
{
  g_autofree char *old = g_steal_pointer (&self->message);

  if (state != TACTUS_RELOAD_NOTHING)
    self->message = tactus_reload_describe (tactus_chart_watch_get_reload (self->charts));

  tactus_action_enable (self->window, "reload", state == TACTUS_RELOAD_READY);
  tactus_action_enable (self->window, "keep-mine",
                        state == TACTUS_RELOAD_READY || state == TACTUS_RELOAD_UNREADABLE);

  if (g_strcmp0 (old, self->message) != 0)
    tactus_song_view_set_bar (TACTUS_SONG_VIEW (adw_toast_overlay_get_child (self->window->toasts)),
                              self->message != NULL ? bar_new (self->message, state) : NULL);
}

static void
reload_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWatching *self = user_data;

  show_state (self, TACTUS_RELOAD_NOTHING);
  if (tactus_reload_apply (tactus_chart_watch_get_reload (self->charts)))
    tactus_window_offer_undo (self->window, _ ("Reloaded with another program’s changes"));
}

static void
keep_mine_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusWatching *self = user_data;

  show_state (self, TACTUS_RELOAD_NOTHING);
  tactus_reload_decline (tactus_chart_watch_get_reload (self->charts));
}

/* A dialog may be about a chart that reloading would take away. */
static gboolean
has_dialog (TactusWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (gtk_window_get_transient_for (item->data) == GTK_WINDOW (window)
        && gtk_window_get_modal (item->data) && gtk_widget_get_visible (item->data))
      return TRUE;

  return window->is_saving;
}

static void
looked_cb (gpointer user_data)
{
  TactusWatching *self = user_data;
  TactusReloadState state = tactus_reload_get_state (tactus_chart_watch_get_reload (self->charts));

  if (state != TACTUS_RELOAD_NOTHING
      && tactus_editor_is_in_gesture (tactus_workspace_get_editor (self->workspace)))
    tactus_chart_watch_stir (self->charts);
  else if (state == TACTUS_RELOAD_READY && !has_dialog (self->window)
           && !tactus_document_is_modified (tactus_workspace_get_document (self->workspace)))
    reload_cb (NULL, NULL, self);
  else
    show_state (self, state);
}

static void
sounds_changed_cb (gpointer user_data)
{
  TactusLinter *linter = tactus_workspace_get_linter (((TactusWatching *) user_data)->workspace);

  if (linter != NULL)
    tactus_linter_refresh (linter);
}

static void
follow_bank (TactusWatching *self)
{
  tactus_sound_watch_set_bank (self->sounds, tactus_workspace_get_sounds (self->workspace));
}

static void
active_changed_cb (TactusWatching *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self->window)))
    tactus_watching_stir (self);
}

TactusWatching *
tactus_watching_new (TactusWindow *window)
{
  static const GActionEntry actions[] = { { "reload", reload_cb }, { "keep-mine", keep_mine_cb } };
  TactusDocument *document = tactus_workspace_get_document (window->workspace);
  TactusWatching *self = g_new (TactusWatching, 1);

  *self = (TactusWatching){
    .window = window,
    .workspace = window->workspace,
    .charts = tactus_chart_watch_new (document, looked_cb, self),
    .sounds = tactus_sound_watch_new (document, sounds_changed_cb, self),
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  show_state (self, TACTUS_RELOAD_NOTHING);
  follow_bank (self);
  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (follow_bank), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (active_changed_cb), self);

  return self;
}

void
tactus_watching_free (TactusWatching *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  tactus_chart_watch_free (self->charts);
  tactus_sound_watch_free (self->sounds);
  g_free (self->message);
  g_free (self);
}

void
tactus_watching_stir (TactusWatching *self)
{
  tactus_chart_watch_stir (self->charts);
  tactus_sound_watch_stir (self->sounds);
}
