/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-target-chooser.h"

#include <glib/gi18n.h>

#include "ui/tactus-accessibility.h"

struct _TactusTargetChooser
{
  GtkBox parent_instance;

  GtkDropDown *list;
  GtkLabel *description;
  GPtrArray *exporters;
};

G_DEFINE_FINAL_TYPE (TactusTargetChooser, tactus_target_chooser, GTK_TYPE_BOX)

static guint changed_signal;

static void
describe (TactusTargetChooser *self)
{
  const char *description = tactus_target_chooser_get_chosen (self)->description;

  gtk_label_set_text (self->description, description != NULL ? _ (description) : "");
}

static void
selected_cb (TactusTargetChooser *self)
{
  describe (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
tactus_target_chooser_finalize (GObject *object)
{
  g_ptr_array_unref (TACTUS_TARGET_CHOOSER (object)->exporters);

  G_OBJECT_CLASS (tactus_target_chooser_parent_class)->finalize (object);
}

static void
tactus_target_chooser_class_init (TactusTargetChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_target_chooser_finalize;
  changed_signal = g_signal_new ("changed", TACTUS_TYPE_TARGET_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
tactus_target_chooser_init (TactusTargetChooser *self)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("_Target"), "use-underline", TRUE,
                                     "xalign", 0.0, NULL);

  self->exporters = g_ptr_array_new ();
  self->list = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  self->description = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_label_set_mnemonic_widget (GTK_LABEL (heading), GTK_WIDGET (self->list));
  tactus_accessible_set_name (self->list, gtk_label_get_text (GTK_LABEL (heading)));
  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self->description), "dim-label");
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->description));
}

void
tactus_target_chooser_fill (TactusTargetChooser *self,
                            TactusFamily family,
                            const TactusExporter *chosen)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint index = 0;

  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    if (tactus_exporter_takes (*row, family))
      {
        g_ptr_array_add (self->exporters, (gpointer) *row);
        gtk_string_list_append (titles, _ ((*row)->title));
      }

  gtk_drop_down_set_model (self->list, G_LIST_MODEL (titles));
  if (g_ptr_array_find (self->exporters, chosen, &index))
    gtk_drop_down_set_selected (self->list, index);
  describe (self);
  g_signal_connect_object (self->list, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);
}

const TactusExporter *
tactus_target_chooser_get_chosen (TactusTargetChooser *self)
{
  return g_ptr_array_index (self->exporters, gtk_drop_down_get_selected (self->list));
}
