/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-panel.h"

#include "ui/panels/tactus-chart-grid.h"
#include "ui/panels/tactus-header-section.h"
#include "ui/tactus-application.h"

typedef struct
{
  GtkListBox *common;
  GtkListBox *more;
  GtkWidget *add_sound;

  GPtrArray *sections;
} TactusHeaderPanelPrivate;

struct _TactusChartPanel
{
  TactusHeaderPanel parent_instance;
};

G_DEFINE_TYPE_WITH_PRIVATE (TactusHeaderPanel, tactus_header_panel, TACTUS_TYPE_PANEL)
G_DEFINE_FINAL_TYPE (TactusChartPanel, tactus_chart_panel, TACTUS_TYPE_HEADER_PANEL)

static TactusHeaderPanelPrivate *
get_private (gpointer self)
{
  return tactus_header_panel_get_instance_private (self);
}

static void
tactus_header_panel_attach (TactusPanel *panel)
{
  TactusHeaderPanelPrivate *priv = get_private (panel);
  TactusFamily family = tactus_panel_get_state (panel)->song->family;
  TactusHeaderPage page = TACTUS_IS_CHART_PANEL (panel) ? TACTUS_PAGE_CHART : TACTUS_PAGE_SONG;

  if (family == TACTUS_FAMILY_KEYS && page == TACTUS_PAGE_SONG)
    gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (priv->common))),
                     g_object_new (TACTUS_TYPE_CHART_GRID, NULL));

  for (guint i = 0; i < tactus_n_header_groups; i++)
    {
      const TactusHeaderGroup *group = &tactus_header_groups[i];
      GtkListBox *list = group->title == NULL ? priv->common : priv->more;

      if (group->family != family || group->page != page)
        continue;

      g_ptr_array_add (priv->sections, tactus_header_section_new (panel, group, list));
      gtk_widget_set_visible (GTK_WIDGET (list), TRUE);
    }

  gtk_widget_set_visible (priv->add_sound,
                          family == TACTUS_FAMILY_KEYS && page == TACTUS_PAGE_SONG);
}

static void
tactus_header_panel_update (TactusPanel *panel, guint what)
{
  GPtrArray *sections = get_private (panel)->sections;

  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART))
    for (guint i = 0; i < sections->len; i++)
      tactus_header_section_update (g_ptr_array_index (sections, i));
}

static void
tactus_header_panel_finalize (GObject *object)
{
  g_ptr_array_unref (get_private (object)->sections);

  G_OBJECT_CLASS (tactus_header_panel_parent_class)->finalize (object);
}

static void
tactus_header_panel_class_init (TactusHeaderPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_header_panel_finalize;
  TACTUS_PANEL_CLASS (klass)->attach = tactus_header_panel_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_header_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-header-panel.ui");
  gtk_widget_class_bind_template_child_private (widget_class, TactusHeaderPanel, common);
  gtk_widget_class_bind_template_child_private (widget_class, TactusHeaderPanel, more);
  gtk_widget_class_bind_template_child_private (widget_class, TactusHeaderPanel, add_sound);
}

static void
tactus_header_panel_init (TactusHeaderPanel *self)
{
  get_private (self)->sections =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_header_section_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
tactus_chart_panel_class_init (TactusChartPanelClass *klass)
{
}

static void
tactus_chart_panel_init (TactusChartPanel *self)
{
}
