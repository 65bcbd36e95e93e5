/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-lane-map-editor.h"

#include <glib/gi18n.h>

#include "ui/tactus-application.h"

#define N_PAIRS_ACROSS 2

struct _TactusLaneMapEditor
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *chart_box;
  GtkDropDown *charts;
  GtkGrid *grid;

  GArray *lanes;
  GPtrArray *drop_downs; /* one for each source */
  char *chart_titles;    /* what the widgets were built for, so that they last as long as it does */
  char *shape;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (TactusLaneMapEditor, tactus_lane_map_editor, GTK_TYPE_BOX)

static guint changed_signal;

static TactusChartLanes *
get_shown (TactusLaneMapEditor *self)
{
  return &g_array_index (self->lanes, TactusChartLanes,
                         MIN (gtk_drop_down_get_selected (self->charts), self->lanes->len - 1));
}

static TactusLaneSource *
get_source (const TactusColumnMap *map, guint index)
{
  return &g_array_index (map->sources, TactusLaneSource, index);
}

/* The background comes first. */
static GStrv
list_columns (const TactusColumnMap *map)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  g_strv_builder_add (titles, _ ("No Lane"));
  for (guint i = 0; i < map->columns->len; i++)
    g_strv_builder_add (titles, g_array_index (map->columns, TactusLaneColumn, i).title);

  return g_strv_builder_end (titles);
}

static char *
describe_shape (const TactusColumnMap *map)
{
  g_auto (GStrv) columns = list_columns (map);
  g_autofree char *joined = g_strjoinv ("\n", columns);
  GString *shape = g_string_new (joined);

  for (guint i = 0; i < map->sources->len; i++)
    g_string_append_printf (shape, "\t%s", get_source (map, i)->title);

  return g_string_free (shape, FALSE);
}

static void
column_selected_cb (GtkDropDown *drop_down, GParamSpec *pspec, TactusLaneMapEditor *self)
{
  guint index;

  if (self->is_updating || !g_ptr_array_find (self->drop_downs, drop_down, &index))
    return;

  get_source (get_shown (self)->map, index)->column =
      (int) gtk_drop_down_get_selected (drop_down) - 1;
  g_signal_emit (self, changed_signal, 0, get_shown (self));
}

static void
rebuild_grid (TactusLaneMapEditor *self, const TactusColumnMap *map)
{
  g_auto (GStrv) columns = list_columns (map);
  guint n_rows = (map->sources->len + N_PAIRS_ACROSS - 1) / N_PAIRS_ACROSS;

  g_ptr_array_set_size (self->drop_downs, 0);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL;)
    gtk_grid_remove (self->grid, child);

  for (guint i = 0; i < map->sources->len; i++)
    {
      GtkWidget *drop_down = gtk_drop_down_new_from_strings ((const char *const *) columns);
      g_autofree char *title = g_strconcat (get_source (map, i)->title, "\u00a0→", NULL);
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 1.0, "hexpand", TRUE, "wrap",
                        TRUE, "justify", GTK_JUSTIFY_RIGHT, "mnemonic-widget", drop_down, NULL);

      g_ptr_array_add (self->drop_downs, drop_down);
      g_signal_connect (drop_down, "notify::selected", G_CALLBACK (column_selected_cb), self);
      gtk_grid_attach (self->grid, label, (int) (i / n_rows) * 2, (int) (i % n_rows), 1, 1);
      gtk_grid_attach (self->grid, drop_down, ((int) (i / n_rows) * 2) + 1, (int) (i % n_rows), 1,
                       1);
    }
}

static void
show_map (TactusLaneMapEditor *self)
{
  const TactusChartLanes *lanes = get_shown (self);
  g_autofree char *old_shape = self->shape;
  gboolean is_adjusted = FALSE;

  self->shape = describe_shape (lanes->map);
  if (g_strcmp0 (old_shape, self->shape) != 0)
    rebuild_grid (self, lanes->map);

  self->is_updating = TRUE;
  for (guint i = 0; i < self->drop_downs->len; i++)
    {
      gtk_drop_down_set_selected (self->drop_downs->pdata[i],
                                  get_source (lanes->map, i)->column + 1);
      is_adjusted |= get_source (lanes->map, i)->column != get_source (lanes->suggested, i)->column;
    }
  self->is_updating = FALSE;

  gtk_label_set_text (self->heading, _ (lanes->option->title));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "lanes.reset", is_adjusted);
}

static void
chart_selected_cb (TactusLaneMapEditor *self)
{
  if (!self->is_updating && self->lanes != NULL && self->lanes->len > 0)
    show_map (self);
}

static void
copy_map (TactusLaneMapEditor *self, const TactusColumnMap *from, TactusChartLanes *to)
{
  for (guint i = 0; i < from->sources->len; i++)
    tactus_column_map_set (to->map, get_source (from, i)->id, get_source (from, i)->column);
  g_signal_emit (self, changed_signal, 0, to);
}

static void
reset_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TactusLaneMapEditor *self = TACTUS_LANE_MAP_EDITOR (widget);

  copy_map (self, get_shown (self)->suggested, get_shown (self));
  show_map (self);
}

static void
share_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TactusLaneMapEditor *self = TACTUS_LANE_MAP_EDITOR (widget);
  const TactusChartLanes *shown = get_shown (self);
  g_auto (GStrv) columns = list_columns (shown->map);

  for (guint i = 0; i < self->lanes->len; i++)
    {
      TactusChartLanes *other = &g_array_index (self->lanes, TactusChartLanes, i);
      g_auto (GStrv) others = list_columns (other->map);

      if (other->option == shown->option
          && g_strv_equal ((const char *const *) columns, (const char *const *) others))
        copy_map (self, shown->map, other);
    }
}

static void
list_charts (TactusLaneMapEditor *self, const TactusSong *song)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < self->lanes->len; i++)
    {
      char *title =
          tactus_song_describe_chart (song, g_array_index (self->lanes, TactusChartLanes, i).chart);

      g_string_append_printf (joined, "%s\n", title);
      gtk_string_list_take (titles, title);
    }

  self->is_updating = TRUE;
  if (g_strcmp0 (joined->str, self->chart_titles) != 0)
    gtk_drop_down_set_model (self->charts, G_LIST_MODEL (titles));
  self->is_updating = FALSE;

  g_free (self->chart_titles);
  self->chart_titles = g_string_free (joined, FALSE);
}

void
tactus_lane_map_editor_show (TactusLaneMapEditor *self, const TactusSong *song, GArray *lanes)
{
  g_clear_pointer (&self->lanes, g_array_unref);
  self->lanes = g_array_ref (lanes);

  gtk_widget_set_visible (GTK_WIDGET (self), lanes->len > 0);
  gtk_widget_set_visible (self->chart_box, lanes->len > 1);
  if (lanes->len == 0)
    return;

  list_charts (self, song);
  show_map (self);
}

static void
tactus_lane_map_editor_finalize (GObject *object)
{
  TactusLaneMapEditor *self = TACTUS_LANE_MAP_EDITOR (object);

  g_clear_pointer (&self->lanes, g_array_unref);
  g_ptr_array_unref (self->drop_downs);
  g_free (self->chart_titles);
  g_free (self->shape);

  G_OBJECT_CLASS (tactus_lane_map_editor_parent_class)->finalize (object);
}

static void
tactus_lane_map_editor_class_init (TactusLaneMapEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_lane_map_editor_finalize;
  changed_signal = g_signal_new ("changed", TACTUS_TYPE_LANE_MAP_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-lane-map-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusLaneMapEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, TactusLaneMapEditor, chart_box);
  gtk_widget_class_bind_template_child (widget_class, TactusLaneMapEditor, charts);
  gtk_widget_class_bind_template_child (widget_class, TactusLaneMapEditor, grid);
  gtk_widget_class_bind_template_callback (widget_class, chart_selected_cb);
  gtk_widget_class_install_action (widget_class, "lanes.reset", NULL, reset_cb);
  gtk_widget_class_install_action (widget_class, "lanes.share", NULL, share_cb);
}

static void
tactus_lane_map_editor_init (TactusLaneMapEditor *self)
{
  self->drop_downs = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
