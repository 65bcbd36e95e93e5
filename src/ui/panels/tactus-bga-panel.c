/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-bga-panel.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-editor-bga.h"
#include "edit/tactus-beats.h"
#include "ui/panels/tactus-bga-view.h"
#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-widgets.h"

struct _TactusBgaPanel
{
  TactusPanel parent_instance;

  GtkMenuButton *add_button;

  GtkWidget *view;
  GtkStack *stack;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *items; /* an empty one for each event */
  GtkWidget *controls;
  GtkEditable *place;
  GtkDropDown *track;
  GtkEditable *file;

  TactusChart *listed;
  GArray *events;
};

G_DEFINE_FINAL_TYPE (TactusBgaPanel, tactus_bga_panel, TACTUS_TYPE_PANEL)

static const TactusBgaEvent *
get_selected (TactusBgaPanel *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  return self->events != NULL && index < self->events->len
             ? &g_array_index (self->events, TactusBgaEvent, index)
             : NULL;
}

static gboolean
is_users_doing (TactusBgaPanel *self)
{
  return get_selected (self) != NULL && !tactus_panel_is_updating (self)
         && gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
show_selected (TactusBgaPanel *self)
{
  const TactusBgaEvent *event = get_selected (self);
  g_autofree char *place =
      event != NULL ? tactus_place_to_string (tactus_panel_get_state (self)->map, event->position)
                    : NULL;

  tactus_widget_set_fields_sensitive (self->controls, event != NULL);
  gtk_editable_set_text (self->place, event != NULL ? place : "");
  gtk_editable_set_text (self->file, event != NULL && event->name != NULL ? event->name : "");
  gtk_drop_down_set_selected (self->track, event != NULL ? event->track : TACTUS_BGA_BASE);
}

static void
list_events (TactusBgaPanel *self, const TactusChart *chart)
{
  guint selected = gtk_single_selection_get_selected (self->selection);
  g_autofree const char **blanks = NULL;

  g_clear_pointer (&self->listed, tactus_chart_unref);
  g_clear_pointer (&self->events, g_array_unref);
  self->listed = tactus_chart_ref (chart);
  self->events = tactus_chart_list_bga (chart);

  blanks = g_new0 (const char *, self->events->len + 1);
  for (guint i = 0; i < self->events->len; i++)
    blanks[i] = "";

  gtk_string_list_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                          blanks);
  gtk_single_selection_set_selected (self->selection, selected);
  gtk_stack_set_visible_child_name (self->stack, self->events->len > 0 ? "list" : "empty");
  gtk_widget_set_visible (self->view, self->events->len > 0);
}

static gboolean
is_at (const TactusBgaEvent *event, TactusPosition position)
{
  return event != NULL && tactus_position_compare (event->position, position) == 0;
}

static void
select_event (TactusBgaPanel *self, guint index)
{
  gtk_single_selection_set_selected (self->selection, index);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", index);
}

/* The selection follows the cursor on to an event. */
static void
tactus_bga_panel_update (TactusPanel *panel, guint what)
{
  TactusBgaPanel *self = TACTUS_BGA_PANEL (panel);
  const TactusEditorState *state = tactus_panel_get_state (self);

  if (!(what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART | TACTUS_CHANGE_CURSOR)))
    return;

  if (self->listed == NULL || self->listed->extra != state->map->chart->extra)
    list_events (self, state->map->chart);

  for (guint i = 0; i < self->events->len && !is_at (get_selected (self), state->cursor); i++)
    if (is_at (&g_array_index (self->events, TactusBgaEvent, i), state->cursor))
      select_event (self, i);

  show_selected (self);
}

static void
selected_cb (TactusBgaPanel *self)
{
  if (is_users_doing (self))
    tactus_editor_set_cursor (tactus_panel_get_editor (self), get_selected (self)->position);
}

static gboolean
read_controls (TactusBgaPanel *self, TactusBgaEvent *wanted, GError **error)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  g_autofree char *shown = tactus_place_to_string (state->map, wanted->position);
  const char *place = gtk_editable_get_text (self->place);

  wanted->track = gtk_drop_down_get_selected (self->track);

  return g_str_equal (place, shown)
         || tactus_place_parse (state->map, state->path, place, &wanted->position, error);
}

static void
apply_cb (TactusBgaPanel *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  TactusBgaEvent wanted;

  if (!is_users_doing (self))
    return;

  name = g_strdup (gtk_editable_get_text (self->file));
  wanted = *get_selected (self);
  wanted.name = *name != '\0' || wanted.name != NULL ? name : NULL;

  if (!read_controls (self, &wanted, &error)
      || !tactus_editor_change_bga (tactus_panel_get_editor (self), get_selected (self), &wanted,
                                    &error))
    tactus_workspace_say (tactus_panel_get_workspace (self), error->message);

  for (guint i = 0; error == NULL && i < self->events->len; i++)
    if (g_array_index (self->events, TactusBgaEvent, i).track == wanted.track
        && g_array_index (self->events, TactusBgaEvent, i).index == wanted.index)
      select_event (self, i);

  tactus_panel_refresh (TACTUS_PANEL (self));
}

/* A new event takes the place of the one that is there. */
static void
choose_file_cb (TactusBgaPanel *self)
{
  static const char *const commands[TACTUS_N_BGA_TRACKS] = { "add-bga", "add-bga-layer",
                                                             "add-bga-poor" };
  const char *command = commands[get_selected (self)->track];

  tactus_editor_set_cursor (tactus_panel_get_editor (self), get_selected (self)->position);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.choose-bga", "s", command);
}

static void
delete_cb (TactusBgaPanel *self)
{
  tactus_editor_delete_bga (tactus_panel_get_editor (self), get_selected (self), NULL);
}

static void
setup_cb (TactusBgaPanel *self, GtkListItem *item)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-start", 6, NULL);

  for (int i = 0; i < 3; i++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 11, "hexpand", i == 2,
                                  "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));

  gtk_list_item_set_child (item, box);
}

static void
bind_cb (TactusBgaPanel *self, GtkListItem *item)
{
  const TactusBgaEvent *event =
      &g_array_index (self->events, TactusBgaEvent, gtk_list_item_get_position (item));
  g_autofree char *place =
      tactus_place_to_string (tactus_panel_get_state (self)->map, event->position);
  g_autofree char *file = tactus_bga_event_dup_label (event);
  const char *texts[] = { place, _ (tactus_bga_track_names[event->track]), file };
  GtkWidget *cell = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++, cell = gtk_widget_get_next_sibling (cell))
    gtk_inscription_set_text (GTK_INSCRIPTION (cell), texts[i]);
}

static void
tactus_bga_panel_finalize (GObject *object)
{
  g_clear_pointer (&TACTUS_BGA_PANEL (object)->listed, tactus_chart_unref);
  g_clear_pointer (&TACTUS_BGA_PANEL (object)->events, g_array_unref);

  G_OBJECT_CLASS (tactus_bga_panel_parent_class)->finalize (object);
}

static void
tactus_bga_panel_class_init (TactusBgaPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_bga_panel_finalize;
  TACTUS_PANEL_CLASS (klass)->update = tactus_bga_panel_update;

  g_type_ensure (TACTUS_TYPE_BGA_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-bga-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, view);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, list);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, items);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, place);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, track);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, file);
  gtk_widget_class_bind_template_child (widget_class, TactusBgaPanel, add_button);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_file_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
tactus_bga_panel_init (TactusBgaPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_menu_button_set_menu (self->add_button, "add_bga_menu");

  for (guint i = 0; i < TACTUS_N_BGA_TRACKS; i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->track)),
                            _ (tactus_bga_track_names[i]));
}
