/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-chart-switcher.h"

#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/window/tactus-chart-menu.h"
#include "ui/window/tactus-course-menu.h"

struct _TactusChartSwitcher
{
  TactusPanel parent_instance;

  GtkMenuButton *button;
  GtkLabel *title;
  GtkLabel *chart;
};

G_DEFINE_FINAL_TYPE (TactusChartSwitcher, tactus_chart_switcher, TACTUS_TYPE_PANEL)

static void
create_popup_cb (GtkMenuButton *button, gpointer user_data)
{
  TactusDocument *document = tactus_workspace_get_document (tactus_panel_get_workspace (user_data));
  const TactusEditorState *state = tactus_panel_get_state (user_data);
  const TactusSong *song = state->song;
  g_autoptr (GMenuModel) edits = song->family == TACTUS_FAMILY_TAIKO
                                     ? tactus_course_menu_new (state)
                                     : tactus_chart_menu_new (state);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < song->charts->len; i++)
    {
      const char *path =
          song->family == TACTUS_FAMILY_KEYS ? tactus_document_get_path (document, i) : NULL;
      g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
      g_autofree char *name = tactus_song_describe_chart (song, i);
      g_autofree char *label = g_strjoin (" — ", name, file, NULL);

      tactus_menu_append_text (menu, label, "win.chart", g_variant_new_uint32 (i));
    }

  g_menu_append_section (menu, NULL, edits);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
tactus_chart_switcher_attach (TactusPanel *panel)
{
  tactus_course_actions_add (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (panel))),
                             tactus_panel_get_workspace (panel));
  g_object_bind_property (gtk_widget_get_root (GTK_WIDGET (panel)), "title",
                          TACTUS_CHART_SWITCHER (panel)->title, "label", G_BINDING_SYNC_CREATE);
}

static void
tactus_chart_switcher_update (TactusPanel *panel, guint what)
{
  const TactusEditorState *state = tactus_panel_get_state (panel);
  g_autofree char *name = NULL;

  if (!(what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART)))
    return;

  name = tactus_song_describe_chart (state->song, state->chart);
  gtk_label_set_label (TACTUS_CHART_SWITCHER (panel)->chart, name);
}

static void
tactus_chart_switcher_class_init (TactusChartSwitcherClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->attach = tactus_chart_switcher_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_chart_switcher_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-chart-switcher.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusChartSwitcher, button);
  gtk_widget_class_bind_template_child (widget_class, TactusChartSwitcher, title);
  gtk_widget_class_bind_template_child (widget_class, TactusChartSwitcher, chart);
}

static void
tactus_chart_switcher_init (TactusChartSwitcher *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_popup_cb, self, NULL);
}
