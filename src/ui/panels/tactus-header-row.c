/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-row-private.h"

#include <glib/gi18n.h>

#include "edit/tactus-header-edit.h"
#include "ui/window/tactus-song-view.h"

#define ROW_KEY "tactus-header-row"

static const TactusHeader unknown_header = { .type = TACTUS_HEADER_TEXT };

static TactusHeaderRow *
get_row (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), ROW_KEY);
}

static void
row_free (TactusHeaderRow *self)
{
  g_clear_object (&self->pick);
  g_free (self->name);
  g_free (self->shown);
  g_free (self);
}

static void
show (TactusHeaderRow *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self->panel);

  g_free (self->shown);
  self->shown = tactus_header_dup_value (state->song, state->chart, self->name);
  self->chart = state->chart;
  self->is_edited = FALSE;

  self->is_showing = TRUE;
  self->controls->show (self, self->shown);
  self->is_showing = FALSE;
  gtk_widget_remove_css_class (self->widget, "error");
}

static gboolean
run_set (TactusWorkspace *workspace, const char *name, const char *value)
{
  g_autofree char *line = g_strdelimit (g_strconcat (name, ":", value, NULL), "\r\n", ' ');

  return tactus_workspace_run (workspace, "set-header", line);
}

/* A row of the song's own headers would vanish with its line, so that is only emptied. */
static gboolean
commit (TactusHeaderRow *self)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self->panel);
  g_autofree char *value = self->controls->read (self);

  if (g_str_equal (value, self->shown))
    return TRUE;
  if (*value == '\0' && g_strcmp0 (self->name, self->header->name) == 0)
    return tactus_workspace_run (workspace, "remove-header", self->name);

  return run_set (workspace, self->name, value);
}

void
tactus_header_row_chosen (TactusHeaderRow *self)
{
  if (self->is_showing)
    return;

  commit (self);
  show (self);
}

static void
typed_cb (TactusHeaderRow *self)
{
  self->is_edited |= !self->is_showing;
}

/* A refused value stays, to be corrected. */
static void
activated_cb (TactusHeaderRow *self)
{
  if (self->is_edited && !commit (self))
    {
      gtk_widget_add_css_class (self->widget, "error");
      return;
    }

  show (self);
  tactus_song_view_return_focus (self->widget);
}

static void
left_cb (TactusHeaderRow *self)
{
  if (self->is_edited && gtk_widget_get_mapped (self->widget))
    tactus_header_row_chosen (self);
}

/* Another tab or a closing group must not lose what was typed. */
static void
unmapped_cb (TactusHeaderRow *self)
{
  GtkRoot *root = gtk_widget_get_root (self->widget);

  if (self->is_edited && root != NULL && gtk_widget_get_visible (GTK_WIDGET (root)))
    tactus_header_row_chosen (self);
}

static gboolean
cancel_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  show (user_data);
  tactus_song_view_return_focus (widget);

  return GDK_EVENT_STOP;
}

void
tactus_header_row_watch_text (TactusHeaderRow *self)
{
  g_signal_connect_swapped (self->widget, "changed", G_CALLBACK (typed_cb), self);
  g_signal_connect_swapped (self->widget, "entry-activated", G_CALLBACK (activated_cb), self);
}

static void
add_controllers (TactusHeaderRow *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (cancel_cb, self, NULL)));
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (left_cb), self);
  g_signal_connect_swapped (self->widget, "unmap", G_CALLBACK (unmapped_cb), self);
  gtk_widget_add_controller (self->widget, focus);
  gtk_widget_add_controller (self->widget, keys);
}

static char *
dup_title (const TactusHeaderRow *self)
{
  const char *language;

  if (self->header == &unknown_header)
    return g_strdup (self->name);

  language = self->name + strlen (self->header->name);

  return *language != '\0' ? g_strdup_printf ("%s (%s)", Q_ (self->header->title), language)
                           : g_strdup (Q_ (self->header->title));
}

static char *
dup_tooltip (const TactusHeaderRow *self)
{
  GString *text = g_string_new (self->name);

  if (self->header->usual != NULL)
    g_string_append_printf (text, _ (" (%s if empty)"), self->header->usual);
  if (self->header->hint != NULL)
    g_string_append_printf (text, "\n%s", _ (self->header->hint));

  return g_string_free (text, FALSE);
}

GtkWidget *
tactus_header_row_new (TactusPanel *panel, const char *name)
{
  const TactusHeader *header =
      tactus_header_find (tactus_panel_get_state (panel)->song->family, name);
  TactusHeaderRow *self = g_new0 (TactusHeaderRow, 1);
  g_autofree char *title = NULL;
  g_autofree char *tooltip = NULL;

  self->panel = panel;
  self->header = header != NULL ? header : &unknown_header;
  self->controls = tactus_header_controls[self->header->type];
  self->name = g_strdup (name);

  title = dup_title (self);
  tooltip = dup_tooltip (self);
  self->controls->build (self, title);

  /* A tooltip would cover the list that drops down. */
  if (self->header->type != TACTUS_HEADER_CHOICE && self->header->type != TACTUS_HEADER_EXAM)
    gtk_widget_set_tooltip_text (self->widget, tooltip);

  g_object_set_data_full (G_OBJECT (self->widget), ROW_KEY, self, (GDestroyNotify) row_free);
  add_controllers (self);
  show (self);

  return self->widget;
}

const char *
tactus_header_row_get_name (GtkWidget *widget)
{
  return get_row (widget) != NULL ? get_row (widget)->name : NULL;
}

void
tactus_header_row_update (GtkWidget *widget)
{
  TactusHeaderRow *self = get_row (widget);
  const TactusEditorState *state = tactus_panel_get_state (self->panel);
  g_autofree char *value = tactus_header_dup_value (state->song, state->chart, self->name);

  /* The range of stars follows the course. */
  gboolean is_stale =
      !g_str_equal (value, self->shown) || self->header->type == TACTUS_HEADER_STARS;

  if (state->chart != self->chart || (is_stale && !self->is_edited))
    show (self);
}

GtkWidget *
tactus_header_row_add_button (GtkWidget *widget, const char *icon, const char *tooltip)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip, "valign",
                    GTK_ALIGN_CENTER, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  adw_entry_row_add_suffix (ADW_ENTRY_ROW (widget), button);

  return button;
}
