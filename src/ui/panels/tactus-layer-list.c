/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-layer-list.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-layers.h"
#include "ui/tactus-widgets.h"

#define MOST_ROWS 64

struct _TactusLayerList
{
  TactusPanel parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (TactusLayerList, tactus_layer_list, TACTUS_TYPE_PANEL)

static GArray *
list_layers (TactusLayerList *self)
{
  const GArray *selection = tactus_panel_get_state (self)->selection;
  const TactusNoteKey *keys = (const TactusNoteKey *) selection->data;
  guint last = selection->len - 1;

  if (selection->len == 0 || keys[0].lane == 0 || keys[0].lane != keys[last].lane
      || tactus_position_compare (keys[0].position, keys[last].position) != 0)
    return tactus_placed_notes_new ();

  return tactus_editor_list_layers (tactus_panel_get_editor (self), selection);
}

/* The layer that is picked already gives the whole note back. */
static void
row_activated_cb (TactusLayerList *self, GtkListBoxRow *row)
{
  const GArray *old = tactus_panel_get_state (self)->selection;
  g_autoptr (GArray) layers = list_layers (self);
  g_autoptr (GArray) selection = NULL;
  guint index = gtk_list_box_row_get_index (row);
  TactusPlacedNote layer;

  if (index >= layers->len)
    return;

  layer = g_array_index (layers, TactusPlacedNote, index);
  if (old->len > 1 || !tactus_selection_contains (old, &layer))
    g_array_append_vals (g_array_set_size (layers, 0), &layer, 1);

  selection = tactus_selection_new (layers);
  tactus_editor_set_selection (tactus_panel_get_editor (self), selection);
  tactus_workspace_audition (tactus_panel_get_workspace (self), &layer);
}

static GtkWidget *
ensure_row (TactusLayerList *self, guint index)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) index));
  GtkWidget *mark;

  if (row != NULL)
    return row;

  row =
      g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "use-markup", FALSE, "title-lines", 1,
                    "focus-on-click", FALSE, "tooltip-text", _ ("Select Only This Layer"), NULL);
  mark = gtk_image_new_from_icon_name ("object-select-symbolic");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), mark);
  g_object_set_data (G_OBJECT (row), "mark", mark);
  gtk_list_box_append (self->list, row);

  return row;
}

static void
tactus_layer_list_update (TactusPanel *panel, guint what)
{
  TactusLayerList *self = TACTUS_LAYER_LIST (panel);
  const TactusEditorState *state = tactus_panel_get_state (self);
  g_autoptr (GArray) layers = NULL;
  guint n_rows;

  if (!(what & (TACTUS_CHANGE_SELECTION | TACTUS_CHANGE_SONG)))
    return;

  layers = list_layers (self);
  n_rows = layers->len > 1 ? MIN (layers->len, MOST_ROWS) : 0;
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_rows > 0);

  tactus_list_box_truncate (self->list, n_rows);

  for (guint i = 0; i < n_rows; i++)
    {
      const TactusPlacedNote *layer = &g_array_index (layers, TactusPlacedNote, i);
      const char *name = tactus_chart_get_sound_name (state->map->chart, layer->note.sound);
      GtkWidget *row = ensure_row (self, i);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                     *name != '\0' ? name : _ ("Silence"));
      gtk_widget_set_visible (g_object_get_data (G_OBJECT (row), "mark"),
                              tactus_selection_contains (state->selection, layer));
    }
}

static void
tactus_layer_list_class_init (TactusLayerListClass *klass)
{
  TACTUS_PANEL_CLASS (klass)->update = tactus_layer_list_update;
}

static void
tactus_layer_list_init (TactusLayerList *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-top",
                             3, "margin-bottom", 3, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (row_activated_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
