/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-history-panel.h"

#include <glib/gi18n.h>

#include "ui/tactus-application.h"

struct _TactusHistoryPanel
{
  TactusPanel parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *titles; /* the start, and then each step */
  GPtrArray *shown;      /* the steps' titles again, since the list is slow to search */
  gboolean has_moved;
};

G_DEFINE_FINAL_TYPE (TactusHistoryPanel, tactus_history_panel, TACTUS_TYPE_PANEL)

/* Only the rows that differ are replaced, which after an edit is the last. */
static void
follow_steps (TactusHistoryPanel *self, const GArray *steps)
{
  guint n_shown = self->shown->len;
  guint n_same = 0;

  while (
      n_same < MIN (n_shown, steps->len)
      && g_str_equal (self->shown->pdata[n_same], g_array_index (steps, TactusStep, n_same).title))
    n_same++;

  g_ptr_array_set_size (self->shown, (int) n_same);
  for (guint i = n_same; i < steps->len; i++)
    g_ptr_array_add (self->shown, g_strdup (g_array_index (steps, TactusStep, i).title));

  gtk_string_list_splice (self->titles, n_same + 1, n_shown - n_same,
                          (const char **) self->shown->pdata + n_same);
}

static void
tactus_history_panel_update (TactusPanel *panel, guint what)
{
  TactusHistoryPanel *self = TACTUS_HISTORY_PANEL (panel);
  const TactusHistory *history = tactus_editor_get_history (tactus_panel_get_editor (self));

  if (!(what & TACTUS_CHANGE_HISTORY))
    return;

  follow_steps (self, history->steps);
  gtk_single_selection_set_selected (self->selection, history->n_done);
  self->has_moved = TRUE;
}

/* A new row has no place to scroll to until it has been laid out. */
static void
painted_cb (TactusHistoryPanel *self)
{
  if (self->has_moved)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                gtk_single_selection_get_selected (self->selection));

  self->has_moved = FALSE;
}

static void
tactus_history_panel_attach (TactusPanel *panel)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (panel)), "after-paint",
                           G_CALLBACK (painted_cb), panel, G_CONNECT_SWAPPED);
}

static void
selected_cb (TactusHistoryPanel *self)
{
  if (!tactus_panel_is_updating (self) && tactus_panel_get_workspace (self) != NULL
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    tactus_editor_go_to_step (tactus_panel_get_editor (self),
                              gtk_single_selection_get_selected (self->selection));
}

static void
setup_cb (TactusHistoryPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

static void
bind_cb (TactusHistoryPanel *self, GtkListItem *item)
{
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));
  guint number = gtk_list_item_get_position (item);
  g_autofree char *text = number > 0 ? g_strdup_printf ("%u. %s", number, title) : g_strdup (title);

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)), text);
}

static void
tactus_history_panel_finalize (GObject *object)
{
  g_ptr_array_unref (TACTUS_HISTORY_PANEL (object)->shown);

  G_OBJECT_CLASS (tactus_history_panel_parent_class)->finalize (object);
}

static void
tactus_history_panel_class_init (TactusHistoryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_history_panel_finalize;
  TACTUS_PANEL_CLASS (klass)->attach = tactus_history_panel_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_history_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-history-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusHistoryPanel, list);
  gtk_widget_class_bind_template_child (widget_class, TactusHistoryPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, TactusHistoryPanel, titles);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
tactus_history_panel_init (TactusHistoryPanel *self)
{
  self->shown = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_append (self->titles, _ ("As Opened"));
}
