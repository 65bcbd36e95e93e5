/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/export/tactus-simulator-dialog.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-dialogs.h"
#include "ui/export/tactus-export-memory.h"
#include "ui/export/tactus-target-chooser.h"
#include "ui/tactus-application.h"

struct _TactusSimulatorDialog
{
  AdwWindow parent_instance;

  GtkButton *accept;
  GtkEditable *program;
  GtkEditable *arguments;
  GtkLabel *problem;
  TactusTargetChooser *target;

  TactusFamily family;
  gboolean tests;
};

G_DEFINE_FINAL_TYPE (TactusSimulatorDialog, tactus_simulator_dialog, ADW_TYPE_WINDOW)

static void
typed_cb (TactusSimulatorDialog *self)
{
  gtk_widget_hide (GTK_WIDGET (self->problem));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "simulator.accept",
                                 *gtk_editable_get_text (self->program) != '\0');
}

static void
program_chosen_cb (GtkWindow *window, const char *path)
{
  g_autofree char *text = path != NULL ? g_filename_display_name (path) : NULL;

  if (text != NULL)
    gtk_editable_set_text (TACTUS_SIMULATOR_DIALOG (window)->program, text);
}

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tactus_dialog_open (GTK_WINDOW (widget), _ ("Choose the Program"), TACTUS_FILES_ANY, NULL,
                      program_chosen_cb);
}

static void
accept_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TactusSimulatorDialog *self = TACTUS_SIMULATOR_DIALOG (widget);
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (TactusSimulator) simulator = tactus_simulator_new (
      gtk_editable_get_text (self->program), tactus_target_chooser_get_chosen (self->target)->name,
      gtk_editable_get_text (self->arguments));
  g_autoptr (GError) error = NULL;
  gboolean tests = self->tests;

  g_strstrip (simulator->program);
  if (!tactus_simulator_check (simulator, &error))
    {
      gtk_label_set_text (self->problem, error->message);
      gtk_widget_show (GTK_WIDGET (self->problem));
      return;
    }

  tactus_simulator_remember (simulator, self->family);
  gtk_window_close (GTK_WINDOW (self));
  if (tests)
    g_action_group_activate_action (G_ACTION_GROUP (window), "test-in-simulator", NULL);
}

static void
tactus_simulator_dialog_class_init (TactusSimulatorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TACTUS_TYPE_TARGET_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-simulator-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusSimulatorDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, TactusSimulatorDialog, program);
  gtk_widget_class_bind_template_child (widget_class, TactusSimulatorDialog, arguments);
  gtk_widget_class_bind_template_child (widget_class, TactusSimulatorDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, TactusSimulatorDialog, target);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_install_action (widget_class, "simulator.choose", NULL, choose_cb);
  gtk_widget_class_install_action (widget_class, "simulator.accept", NULL, accept_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tactus_simulator_dialog_init (TactusSimulatorDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The last export's, if that was for a game. */
static const TactusExporter *
suggest_target (TactusFamily family)
{
  const TactusExporter *last = tactus_export_recall_target (family);

  return last != NULL && !last->is_rendering ? last : NULL;
}

void
tactus_simulator_dialog_show (GtkWindow *window, TactusFamily family, gboolean tests)
{
  TactusSimulatorDialog *self =
      g_object_new (TACTUS_TYPE_SIMULATOR_DIALOG, "transient-for", window, NULL);

  g_autoptr (TactusSimulator) old = tactus_simulator_recall (family);

  self->family = family;
  self->tests = tests;
  gtk_window_set_title (GTK_WINDOW (self), family == TACTUS_FAMILY_TAIKO ? _ ("Taiko Simulator")
                                                                         : _ ("EZ2 Simulator"));
  gtk_button_set_label (self->accept, tests ? _ ("_Start") : _ ("_Save"));
  gtk_editable_set_text (self->program, old != NULL ? old->program : "");
  gtk_editable_set_text (self->arguments,
                         old != NULL ? old->arguments : TACTUS_SIMULATOR_USUAL_ARGUMENTS);
  tactus_target_chooser_fill (self->target, family,
                              old != NULL ? tactus_exporter_find (old->target, family)
                                          : suggest_target (family));
  typed_cb (self);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->program));
}
