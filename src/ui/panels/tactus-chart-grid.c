/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-chart-grid.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-chart-edit.h"
#include "edit/tactus-header-edit.h"
#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-chart-menu.h"

#define N_CELLS (TACTUS_N_MODES * TACTUS_N_TIERS)

struct _TactusChartGrid
{
  TactusPanel parent_instance;

  GtkGrid *grid;
  GtkMenuButton *menu;
  GtkMenuButton *others;
  GtkButton *cells[N_CELLS]; /* a mode's tiers, and then the next one's */
};

G_DEFINE_FINAL_TYPE (TactusChartGrid, tactus_chart_grid, TACTUS_TYPE_PANEL)

static void
create_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenuModel) menu = tactus_chart_menu_new (tactus_panel_get_state (user_data));

  gtk_menu_button_set_menu_model (button, menu);
}

static void
create_others_cb (GtkMenuButton *button, gpointer user_data)
{
  const TactusSong *song = tactus_panel_get_state (user_data)->song;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < song->charts->len; i++)
    if (!tactus_song_chart_has_slot (song, i))
      {
        g_autofree char *name = tactus_song_describe_chart (song, i);

        tactus_menu_append_text (menu, name, "win.chart", g_variant_new_uint32 (i));
      }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
clicked_cb (GtkWidget *button, gpointer cell)
{
  const TactusMode *mode = &tactus_modes[GPOINTER_TO_UINT (cell) / TACTUS_N_TIERS];
  TactusTier tier = GPOINTER_TO_UINT (cell) % TACTUS_N_TIERS;
  const TactusEditorState *state =
      tactus_panel_get_state (gtk_widget_get_ancestor (button, TACTUS_TYPE_CHART_GRID));
  int chart = tactus_song_find_chart (state->song, mode, tier);

  if (chart >= 0)
    gtk_widget_activate_action (button, "win.chart", "u", (guint) chart);
  else
    gtk_widget_activate_action_variant (button, "win.add-chart",
                                        tactus_chart_menu_make_target (mode, tier));
}

/* @chart is -1 for none. */
static void
show_cell (TactusChartGrid *self, guint cell, int chart)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  const char *mode = tactus_modes[cell / TACTUS_N_TIERS].name;
  const char *tier = tactus_tiers[cell % TACTUS_N_TIERS].name;
  GtkButton *button = self->cells[cell];
  g_autofree char *level =
      chart >= 0 ? tactus_header_dup_value (state->song, chart, "level") : g_strdup ("+");
  g_autofree char *name =
      g_strdup_printf (chart >= 0 ? _ ("Show %s %s") : _ ("New %s %s Chart"), mode, tier);
  const char *label = *level != '\0' ? level : "–";

  tactus_widget_set_class (button, "current", chart == (int) state->chart);
  if (g_strcmp0 (label, gtk_button_get_label (button)) == 0)
    return;

  gtk_button_set_label (button, label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_END);
  tactus_widget_set_class (button, tier, chart >= 0);
  tactus_widget_set_class (button, "flat", chart < 0);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
}

static void
show_others (TactusChartGrid *self, const TactusSong *song)
{
  g_autofree char *label = NULL;
  guint n_others = 0;

  for (guint i = 0; i < song->charts->len; i++)
    n_others += !tactus_song_chart_has_slot (song, i);

  label = g_strdup_printf (ngettext ("%u Other Chart", "%u Other Charts", n_others), n_others);
  if (g_strcmp0 (label, gtk_menu_button_get_label (self->others)) != 0)
    gtk_menu_button_set_label (self->others, label);
  gtk_widget_set_visible (GTK_WIDGET (self->others), n_others > 0);
}

static void
tactus_chart_grid_update (TactusPanel *panel, guint what)
{
  const TactusSong *song = tactus_panel_get_state (panel)->song;

  if (!(what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART)))
    return;

  show_others (TACTUS_CHART_GRID (panel), song);
  for (guint i = 0; i < N_CELLS; i++)
    show_cell (
        TACTUS_CHART_GRID (panel), i,
        tactus_song_find_chart (song, &tactus_modes[i / TACTUS_N_TIERS], i % TACTUS_N_TIERS));
}

static void
add_heading (TactusChartGrid *self, const char *text, int column, int row)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.0 : 0.5, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "caption-heading" : "caption");
  gtk_grid_attach (self->grid, label, column, row, 1, 1);
}

static void
tactus_chart_grid_class_init (TactusChartGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->update = tactus_chart_grid_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-chart-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusChartGrid, grid);
  gtk_widget_class_bind_template_child (widget_class, TactusChartGrid, menu);
  gtk_widget_class_bind_template_child (widget_class, TactusChartGrid, others);
}

static void
tactus_chart_grid_init (TactusChartGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu, create_menu_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->others, create_others_cb, self, NULL);

  for (int tier = 0; tier < TACTUS_N_TIERS; tier++)
    add_heading (self, tactus_tiers[tier].name, tier + 1, 0);
  for (int mode = 0; mode < TACTUS_N_MODES; mode++)
    add_heading (self, tactus_modes[mode].name, 0, mode + 1);

  for (int i = 0; i < N_CELLS; i++)
    {
      self->cells[i] =
          g_object_new (GTK_TYPE_BUTTON, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
      g_signal_connect (self->cells[i], "clicked", G_CALLBACK (clicked_cb), GINT_TO_POINTER (i));
      gtk_grid_attach (self->grid, GTK_WIDGET (self->cells[i]), i % TACTUS_N_TIERS + 1,
                       i / TACTUS_N_TIERS + 1, 1, 1);
    }
}
