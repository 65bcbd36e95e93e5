/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-toolbar.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-grid.h"
#include "model/tactus-sound-group.h"
#include "ui/panels/tactus-listening-panel.h"
#include "ui/panels/tactus-sounds-panel.h"
#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-note-icon.h"
#include "ui/window/tactus-clock.h"

struct _TactusToolbar
{
  TactusPanel parent_instance;

  GtkBox *tools;
  GtkWidget *draw;
  GtkWidget *step;
  GtkMenuButton *sound;
  GtkLabel *sound_name;
  GtkMenuButton *more;
  GtkMenuButton *snap;
  GtkButton *play;
  GtkMenuButton *listening;
};

G_DEFINE_FINAL_TYPE (TactusToolbar, tactus_toolbar, TACTUS_TYPE_PANEL)

static GtkWidget *
new_note_tool (guint8 kind, GtkWidget *child)
{
  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "tooltip-text",
                       g_ascii_isdigit (kind) ? _ (tactus_note_kinds[kind].name) : NULL,
                       "focus-on-click", FALSE, "css-classes",
                       (const char *[]){ "flat", "note-tool", NULL }, "action-target",
                       g_variant_new_printf ("%c", kind), "action-name", "win.tool", NULL);
}

static GtkWidget *
new_named_icon (guint8 kind)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-end", 9, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_BIN, "child", tactus_note_icon_new (kind),
                                               "width-request", 52, "height-request", 34, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ (tactus_note_kinds[kind].name),
                                "css-classes", (const char *[]){ "body", NULL }, NULL));

  return box;
}

static void
create_more_popup_cb (GtkMenuButton *button, gpointer user_data)
{
  GtkWidget *box;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));

  for (const char *kind = strchr (TACTUS_TAIKO_KINDS, 'A'); *kind != '\0'; kind++)
    {
      GtkWidget *tool = new_note_tool (*kind, new_named_icon (*kind));

      g_signal_connect_swapped (tool, "clicked", G_CALLBACK (gtk_menu_button_popdown), button);
      gtk_box_append (GTK_BOX (box), tool);
    }
}

static void
add_note_tools (TactusToolbar *self)
{
  for (const char *kind = TACTUS_TAIKO_KINDS; g_ascii_isdigit (*kind); kind++)
    gtk_box_append (self->tools, new_note_tool (*kind, tactus_note_icon_new (*kind)));

  self->more = g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "tooltip-text",
                             _ ("More Notes"), "focus-on-click", FALSE, "css-classes",
                             (const char *[]){ "more-notes", NULL }, NULL);
  gtk_menu_button_set_create_popup_func (self->more, create_more_popup_cb, NULL, NULL);
  gtk_box_append (self->tools, GTK_WIDGET (self->more));
}

/* It shows the tool in use, if that is one of its own. */
static void
update_more (TactusToolbar *self)
{
  guint8 brush = tactus_panel_get_state (self)->brush;

  if (g_ascii_isalpha (brush) && tactus_workspace_is_drawing (tactus_panel_get_workspace (self)))
    gtk_menu_button_set_child (self->more, tactus_note_icon_new (brush));
  else
    gtk_menu_button_set_icon_name (self->more, "view-more-symbolic");
}

static void
create_snap_popup_cb (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GArray) snaps = tactus_grid_list_snaps (tactus_panel_get_state (user_data)->map);
  gboolean is_keys = tactus_panel_get_state (user_data)->song->family == TACTUS_FAMILY_KEYS;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) tuplets = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  for (guint i = 0; i < snaps->len; i++)
    {
      guint snap = g_array_index (snaps, guint, i);
      g_autofree char *label = g_strdup_printf ("1/%u", snap);
      gboolean is_usual = is_keys || (192 % snap == 0 && snap < 96);

      tactus_menu_append_text (is_usual ? menu : tuplets, label, "win.snap",
                               g_variant_new_string (label));
    }

  if (!is_keys)
    g_menu_append_submenu (others, _ ("_Tuplets and Finer"), G_MENU_MODEL (tuplets));
  g_menu_append (others, _ ("_Custom…"), "win.ask::set-snap");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
set_panel_popover (GtkMenuButton *button, GtkWidget *(*new_panel) (void) )
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button,
                                 g_object_new (GTK_TYPE_POPOVER, "child", new_panel (), NULL));
}

static GtkWidget *
new_listening_panel (void)
{
  return g_object_new (TACTUS_TYPE_LISTENING_PANEL, NULL);
}

static void
create_listening_popup_cb (GtkMenuButton *button, gpointer user_data)
{
  set_panel_popover (button, new_listening_panel);
}

static void
update_transport (TactusToolbar *self)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);
  g_autofree char *speed = g_strdup_printf (
      _ ("%d%%"), (int) tactus_listening_get_speed (tactus_workspace_get_listening (workspace)));

  gtk_button_set_icon_name (self->play, tactus_workspace_is_playing (workspace)
                                            ? "media-playback-pause-symbolic"
                                            : "media-playback-start-symbolic");
  if (g_strcmp0 (speed, gtk_menu_button_get_label (self->listening)) != 0)
    gtk_menu_button_set_label (self->listening, speed);
}

static void
create_sound_popup_cb (GtkMenuButton *button, gpointer user_data)
{
  set_panel_popover (button, tactus_sounds_panel_new_chooser);
}

static void
add_sound_chooser (TactusToolbar *self)
{
  self->sound_name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                   "width-chars", 6, "max-width-chars", 24, NULL);
  self->sound = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->sound_name, "always-show-arrow",
                              TRUE, "direction", GTK_ARROW_UP, "focus-on-click", FALSE, NULL);
  gtk_menu_button_set_create_popup_func (self->sound, create_sound_popup_cb, NULL, NULL);
  gtk_box_append (self->tools, GTK_WIDGET (self->sound));
}

static void
add_classic_switch (TactusToolbar *self)
{
  gtk_box_append (self->tools,
                  g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Classic"), "tooltip-text",
                                _ ("Classic Mode: Notes Take Over the Background’s Sounds"),
                                "focus-on-click", FALSE, "css-classes",
                                (const char *[]){ "flat", NULL }, "margin-start", 6, "margin-end",
                                6, "action-name", "win.classic", NULL));
}

static void
update_sounds (TactusToolbar *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  const char *name = tactus_chart_get_sound_name (state->map->chart, state->sound);
  g_autofree char *label = *name != '\0'
                               ? tactus_chart_dup_short_sound_name (state->map->chart, state->sound)
                               : g_strdup (_ ("Silence"));
  g_autofree char *tooltip =
      g_strdup_printf (_ ("Sound of New Notes: %s"), *name != '\0' ? name : label);

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->sound), tooltip);
  gtk_label_set_label (self->sound_name, label);
  gtk_widget_set_visible (GTK_WIDGET (self->sound), state->map->chart->sounds->len > 0);
}

static void
tactus_toolbar_attach (TactusPanel *panel)
{
  TactusToolbar *self = TACTUS_TOOLBAR (panel);
  gboolean is_taiko = tactus_panel_get_state (self)->song->family == TACTUS_FAMILY_TAIKO;

  gtk_widget_set_visible (self->draw, !is_taiko);
  gtk_widget_set_visible (self->step, !is_taiko);
  if (!is_taiko)
    add_classic_switch (self);

  if (is_taiko)
    add_note_tools (self);
  else
    add_sound_chooser (self);
}

static void
tactus_toolbar_update (TactusPanel *panel, guint what)
{
  TactusToolbar *self = TACTUS_TOOLBAR (panel);

  if (what & TACTUS_CHANGE_PLAYING)
    update_transport (self);

  if (what & TACTUS_CHANGE_TOOLS)
    {
      g_autofree char *label = g_strdup_printf ("1/%u", tactus_panel_get_state (self)->snap);

      gtk_menu_button_set_label (self->snap, label);
    }

  if (self->more != NULL && (what & TACTUS_CHANGE_TOOLS))
    update_more (self);

  if (self->sound != NULL
      && (what & (TACTUS_CHANGE_TOOLS | TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART)))
    update_sounds (self);
}

static void
tactus_toolbar_class_init (TactusToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->attach = tactus_toolbar_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_toolbar_update;

  g_type_ensure (TACTUS_TYPE_CLOCK);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusToolbar, tools);
  gtk_widget_class_bind_template_child (widget_class, TactusToolbar, draw);
  gtk_widget_class_bind_template_child (widget_class, TactusToolbar, step);
  gtk_widget_class_bind_template_child (widget_class, TactusToolbar, snap);
  gtk_widget_class_bind_template_child (widget_class, TactusToolbar, play);
  gtk_widget_class_bind_template_child (widget_class, TactusToolbar, listening);
}

static void
tactus_toolbar_init (TactusToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->snap, create_snap_popup_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->listening, create_listening_popup_cb, NULL, NULL);
}
