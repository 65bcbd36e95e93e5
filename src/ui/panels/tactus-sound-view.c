/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-sound-view.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-sound-edit.h"
#include "ui/panels/tactus-sound-row.h"
#include "ui/tactus-accessibility.h"
#include "ui/tactus-menu.h"

/* The model's items only count the lines, and a row shows the line at its position. A new list
 * then replaces no widget and keeps the scroll position. */
struct _TactusSoundView
{
  TactusPanel parent_instance;

  GtkListView *view;
  GtkSingleSelection *selection;
  GtkStringList *places;
  GHashTable *items; /* the GtkListItem that are bound */
  GtkWidget *menu;
  gboolean is_selecting;
  int revealed; /* the channel that was last scrolled to */
  guint n_frames_to_reveal;

  GArray *list;
  GArray *lines;
  TactusSoundFilter filter;
  char *search;
  GHashTable *closed;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (TactusSoundView, tactus_sound_view, TACTUS_TYPE_PANEL)

static const TactusSoundLine *
get_line (TactusSoundView *self, guint position)
{
  return self->lines != NULL && position < self->lines->len
             ? &g_array_index (self->lines, TactusSoundLine, position)
             : NULL;
}

static void
show_item (TactusSoundView *self, GtkListItem *item)
{
  const TactusSoundLine *line = get_line (self, gtk_list_item_get_position (item));

  tactus_sound_row_show (TACTUS_SOUND_ROW (gtk_list_item_get_child (item)), line,
                         line != NULL && *self->search == '\0'
                             && g_hash_table_contains (self->closed, line->entry->group));
}

static void
show_items (TactusSoundView *self)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    show_item (self, item);
}

static void
scroll_to (TactusSoundView *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

/* A list that scrolls before its new rows are laid out goes blank, so this lets a frame pass. */
static gboolean
reveal_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  TactusSoundView *self = TACTUS_SOUND_VIEW (widget);
  guint position = gtk_single_selection_get_selected (self->selection);

  if (--self->n_frames_to_reveal > 0)
    return G_SOURCE_CONTINUE;

  if (position != GTK_INVALID_LIST_POSITION)
    scroll_to (self, position);

  return G_SOURCE_REMOVE;
}

static void
select_picked (TactusSoundView *self)
{
  int picked = (int) tactus_panel_get_state (self)->sound;
  const TactusSoundLine *line;
  guint position = 0;

  while ((line = get_line (self, position)) != NULL
         && (line->n_in_group > 0 || line->entry->channel != picked))
    position++;

  self->is_selecting = TRUE;
  gtk_single_selection_set_selected (self->selection,
                                     line != NULL ? position : GTK_INVALID_LIST_POSITION);
  self->is_selecting = FALSE;

  if (line != NULL && picked != self->revealed)
    {
      if (self->n_frames_to_reveal == 0)
        gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_cb, NULL, NULL);
      self->n_frames_to_reveal = 2;
      self->revealed = picked;
    }
}

/* A search looks into closed groups too. */
static void
update_lines (TactusSoundView *self)
{
  G_GNUC_UNUSED g_autoptr (GArray) old = self->lines;
  guint n_places = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  guint n_kept;

  self->lines = tactus_sound_list_filter (self->list, self->filter, self->search,
                                          *self->search == '\0' ? self->closed : NULL);
  n_kept = MIN (n_places, self->lines->len);
  for (guint i = n_kept; i < self->lines->len; i++)
    g_ptr_array_add (added, (char *) "");
  g_ptr_array_add (added, NULL);

  self->is_selecting = TRUE;
  gtk_string_list_splice (self->places, n_kept, n_places - n_kept,
                          (const char *const *) added->pdata);
  show_items (self);
  select_picked (self);
}

static void
pick (TactusSoundView *self, const TactusSoundEntry *entry)
{
  if (entry->channel >= 0
      && (guint) entry->channel < tactus_panel_get_state (self)->map->chart->sounds->len)
    tactus_editor_set_sound (tactus_panel_get_editor (self), entry->channel);
}

static void
pick_aloud (TactusSoundView *self, const TactusSoundEntry *entry)
{
  pick (self, entry);
  tactus_workspace_audition_sound (tactus_panel_get_workspace (self), entry->name);
}

static void
choose (TactusSoundView *self, const TactusSoundEntry *entry)
{
  pick_aloud (self, entry);
  if (entry->channel >= 0)
    g_signal_emit (self, chosen_signal, 0);
}

static void
selected_cb (TactusSoundView *self)
{
  const TactusSoundLine *line =
      get_line (self, gtk_single_selection_get_selected (self->selection));

  if (!self->is_selecting && line != NULL && line->n_in_group == 0)
    pick_aloud (self, line->entry);
}

static void
activate_cb (TactusSoundView *self, guint position)
{
  const TactusSoundLine *line = get_line (self, position);

  if (line != NULL && line->n_in_group > 0)
    {
      if (!g_hash_table_remove (self->closed, line->entry->group))
        g_hash_table_add (self->closed, g_strdup (line->entry->group));
      update_lines (self);
    }
  else if (line != NULL && line->entry->channel < 0)
    tactus_editor_add_sounds (tactus_panel_get_editor (self), _ ("Add Sound"),
                              (const char *[]){ line->entry->name, NULL });
  else if (line != NULL)
    tactus_workspace_run (tactus_panel_get_workspace (self), "select-sound", NULL);
}

static void
toggle_muting (TactusSoundView *self, const char *name, gboolean is_solo)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);
  g_autoptr (TactusMuting) muting = tactus_muting_copy (tactus_workspace_get_muting (workspace));

  tactus_muting_toggle (is_solo ? muting->soloed : muting->muted, name);
  tactus_workspace_set_muting (workspace, muting);
}

static GMenuModel *
new_file_menu (const char *name)
{
  GMenu *menu = g_menu_new ();

  tactus_menu_append_text (menu, _ ("Add to This Chart"), "win.add-sound",
                           g_variant_new_string (name));
  tactus_menu_append_text (menu, _ ("Use Instead of the Picked Sound"), "win.replace-sound",
                           g_variant_new_string (name));
  tactus_menu_append_text (menu, _ ("Use Instead in Every Chart"), "win.replace-sound-everywhere",
                           g_variant_new_string (name));

  return G_MENU_MODEL (menu);
}

static void
show_menu (TactusSoundView *self, const TactusSoundEntry *entry, GtkWidget *row, double x, double y)
{
  g_autoptr (GMenuModel) model =
      entry->channel >= 0 ? tactus_menu_new (row, "sound_menu") : new_file_menu (entry->name);

  pick (self, entry);
  gtk_widget_translate_coordinates (row, GTK_WIDGET (self), x, y, &x, &y);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model (model);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static gboolean
menu_key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  TactusSoundView *self = TACTUS_SOUND_VIEW (widget);
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    {
      GtkWidget *row = gtk_list_item_get_child (item);
      const TactusSoundLine *line = get_line (self, gtk_list_item_get_position (item));

      if (gtk_widget_is_focus (gtk_widget_get_parent (row)) && line != NULL
          && line->n_in_group == 0)
        {
          show_menu (self, line->entry, row, gtk_widget_get_width (row) / 2.0,
                     gtk_widget_get_height (row));
          g_signal_connect_object (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus),
                                   gtk_widget_get_parent (row), G_CONNECT_SWAPPED);
          break;
        }
    }

  return GDK_EVENT_STOP;
}

/* It claims the click, so that the timeline keeps the keyboard. */
static void
pressed_cb (GtkGesture *gesture, int n_presses, double x, double y, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  TactusSoundView *self = TACTUS_SOUND_VIEW (gtk_widget_get_ancestor (row, TACTUS_TYPE_SOUND_VIEW));
  guint position = gtk_list_item_get_position (item);
  const TactusSoundLine *line = get_line (self, position);
  TactusSoundRowPart part = tactus_sound_row_find_part (TACTUS_SOUND_ROW (row), x);
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (line == NULL)
    return;

  if (button == GDK_BUTTON_SECONDARY && line->n_in_group == 0)
    show_menu (self, line->entry, row, x, y);
  else if (part == TACTUS_SOUND_ROW_MUTE || part == TACTUS_SOUND_ROW_SOLO)
    toggle_muting (self, line->entry->name, part == TACTUS_SOUND_ROW_SOLO);
  else if (line->n_in_group > 0 || part == TACTUS_SOUND_ROW_ADD || n_presses == 2)
    activate_cb (self, position);
  else
    choose (self, line->entry);
}

static void
setup_cb (TactusSoundView *self, GtkListItem *item)
{
  GtkWidget *row = GTK_WIDGET (tactus_sound_row_new (tactus_panel_get_workspace (self)));
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  g_signal_connect (click, "pressed", G_CALLBACK (pressed_cb), item);
  gtk_widget_add_controller (row, click);
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (TactusSoundView *self, GtkListItem *item)
{
  g_hash_table_add (self->items, item);
  show_item (self, item);
}

static void
unbind_cb (TactusSoundView *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
  tactus_sound_row_show (TACTUS_SOUND_ROW (gtk_list_item_get_child (item)), NULL, FALSE);
}

static void
tactus_sound_view_update (TactusPanel *panel, guint what)
{
  TactusSoundView *self = TACTUS_SOUND_VIEW (panel);

  if (what & TACTUS_CHANGE_TOOLS)
    select_picked (self);
  if (what & (TACTUS_CHANGE_TOOLS | TACTUS_CHANGE_SOUNDS))
    show_items (self);
}

static void
tactus_sound_view_dispose (GObject *object)
{
  g_clear_pointer (&TACTUS_SOUND_VIEW (object)->menu, gtk_widget_unparent);

  G_OBJECT_CLASS (tactus_sound_view_parent_class)->dispose (object);
}

static void
tactus_sound_view_finalize (GObject *object)
{
  TactusSoundView *self = TACTUS_SOUND_VIEW (object);

  g_clear_pointer (&self->list, g_array_unref);
  g_clear_pointer (&self->lines, g_array_unref);
  g_hash_table_unref (self->items);
  g_hash_table_unref (self->closed);
  g_free (self->search);

  G_OBJECT_CLASS (tactus_sound_view_parent_class)->finalize (object);
}

static void
tactus_sound_view_class_init (TactusSoundViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tactus_sound_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tactus_sound_view_finalize;
  TACTUS_PANEL_CLASS (klass)->update = tactus_sound_view_update;

  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Menu, 0, menu_key_cb, NULL);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_F10, GDK_SHIFT_MASK, menu_key_cb,
                                NULL);

  chosen_signal = g_signal_new ("chosen", TACTUS_TYPE_SOUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
tactus_sound_view_init (TactusSoundView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->revealed = -1;
  self->items = g_hash_table_new (NULL, NULL);
  self->closed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->places = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->places));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cb), self);
  g_signal_connect_swapped (self->selection, "notify::selected", G_CALLBACK (selected_cb), self);

  self->view = GTK_LIST_VIEW (gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory));
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "sound-list");
  tactus_accessible_set_name (self->view, _ ("Sounds"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate_cb), self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->view, NULL));
}

gboolean
tactus_sound_view_show (TactusSoundView *self,
                        GArray *list,
                        TactusSoundFilter filter,
                        const char *search)
{
  G_GNUC_UNUSED g_autoptr (GArray) old = self->list;
  gboolean is_new_query =
      old != NULL && (filter != self->filter || !g_str_equal (search, self->search));

  self->list = g_array_ref (list);
  self->filter = filter;
  g_free (self->search);
  self->search = g_strdup (search);

  if (is_new_query && self->lines->len > 0)
    scroll_to (self, 0);
  update_lines (self);

  return self->lines->len > 0;
}

void
tactus_sound_view_pick_first (TactusSoundView *self)
{
  const TactusSoundLine *line;

  for (guint i = 0; (line = get_line (self, i)) != NULL; i++)
    if (line->n_in_group == 0 && line->entry->channel >= 0)
      {
        choose (self, line->entry);
        return;
      }
}
