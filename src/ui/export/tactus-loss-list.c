/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-loss-list.h"

#include <glib/gi18n.h>

#include "ui/tactus-application.h"
#include "ui/tactus-widgets.h"

/* A song without its sounds has an item for each of a thousand files. */
#define N_ROWS_AT_ONCE 50

struct _TactusLossList
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *problem;
  GtkListBox *list;
  GtkButton *more;

  TactusExport *plan;
  GStrv places;
  GPtrArray *shown; /* the TactusLoss of each row */
  GArray *order;    /* indices of the losses */
};

G_DEFINE_FINAL_TYPE (TactusLossList, tactus_loss_list, ADW_TYPE_BIN)

static guint activated_signal;

static GtkWidget *
new_row (const TactusLoss *loss, const char *place)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable",
                                    loss->chart != TACTUS_WHOLE_SONG, NULL);
  g_autofree char *message = g_utf8_make_valid (loss->message, -1);
  g_autofree char *count = g_strdup_printf ("×%u", loss->count);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), message);
  adw_action_row_set_subtitle (row, place);
  if (loss->count > 1)
    adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_LABEL, "label", count, "css-classes",
                                                  (const char *[]){ "dim-label", "numeric", NULL },
                                                  NULL));
  if (loss->chart != TACTUS_WHOLE_SONG)
    adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));

  return GTK_WIDGET (row);
}

static void
show_more_cb (TactusLossList *self)
{
  guint end = MIN (self->shown->len + N_ROWS_AT_ONCE, self->order->len);
  g_autofree char *label = g_strdup_printf (_ ("Show More (%u)"), self->order->len - end);

  for (guint i = self->shown->len; self->plan != NULL && i < end; i++)
    {
      guint index = g_array_index (self->order, guint, i);

      g_ptr_array_add (self->shown, self->plan->losses->pdata[index]);
      gtk_list_box_append (self->list, new_row (self->shown->pdata[i], self->places[index]));
    }

  gtk_button_set_label (self->more, label);
  gtk_widget_set_visible (GTK_WIDGET (self->more), end < self->order->len);
}

static void
row_activated_cb (TactusLossList *self, GtkListBoxRow *row)
{
  g_signal_emit (self, activated_signal, 0, self->shown->pdata[gtk_list_box_row_get_index (row)]);
}

/* Missing files come last, so that they cannot bury what the target does to the charts. */
static void
order_losses (TactusLossList *self)
{
  g_array_set_size (self->order, 0);

  for (int wants_missing = FALSE; self->plan != NULL && wants_missing <= TRUE; wants_missing++)
    for (guint i = 0; i < self->plan->losses->len; i++)
      if (g_str_has_prefix (((TactusLoss *) self->plan->losses->pdata[i])->kind, "missing-")
          == wants_missing)
        g_array_append_val (self->order, i);
}

static int
find_focused_row (TactusLossList *self)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  return GTK_IS_LIST_BOX_ROW (child) ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (child)) : -1;
}

void
tactus_loss_list_show (TactusLossList *self, const TactusExportPreview *preview)
{
  int focused = find_focused_row (self);
  GtkListBoxRow *successor;

  tactus_list_box_truncate (self->list, 0);

  g_ptr_array_set_size (self->shown, 0);
  g_clear_pointer (&self->plan, tactus_export_unref);
  g_strfreev (self->places);
  self->plan = preview->plan != NULL ? tactus_export_ref (preview->plan) : NULL;
  self->places = g_strdupv (preview->places);
  order_losses (self);
  show_more_cb (self);

  if (preview->error != NULL)
    {
      g_autofree char *message = g_utf8_make_valid (preview->error->message, -1);

      gtk_label_set_text (self->problem, message);
      gtk_stack_set_visible_child_name (self->stack, "problem");
    }
  else
    gtk_stack_set_visible_child_name (self->stack, self->order->len > 0 ? "losses" : "nothing");

  /* Otherwise an Enter meant for the row would go to some other control. */
  successor = gtk_list_box_get_row_at_index (self->list, MIN (focused, (int) self->shown->len - 1));
  if (successor != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (successor));
}

static gboolean
tactus_loss_list_mnemonic_activate (GtkWidget *widget, gboolean is_cycling)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (TACTUS_LOSS_LIST (widget)->list, 0);

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
tactus_loss_list_finalize (GObject *object)
{
  TactusLossList *self = TACTUS_LOSS_LIST (object);

  g_clear_pointer (&self->plan, tactus_export_unref);
  g_strfreev (self->places);
  g_ptr_array_unref (self->shown);
  g_array_unref (self->order);

  G_OBJECT_CLASS (tactus_loss_list_parent_class)->finalize (object);
}

static void
tactus_loss_list_class_init (TactusLossListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_loss_list_finalize;
  widget_class->mnemonic_activate = tactus_loss_list_mnemonic_activate;
  activated_signal = g_signal_new ("activated", TACTUS_TYPE_LOSS_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-loss-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusLossList, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusLossList, problem);
  gtk_widget_class_bind_template_child (widget_class, TactusLossList, list);
  gtk_widget_class_bind_template_child (widget_class, TactusLossList, more);
  gtk_widget_class_bind_template_callback (widget_class, show_more_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
tactus_loss_list_init (TactusLossList *self)
{
  self->shown = g_ptr_array_new ();
  self->order = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
