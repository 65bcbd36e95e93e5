/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/export/tactus-export-dialog.h"
#include "ui/export/tactus-export-form.h"
#include "ui/export/tactus-lane-map-editor.h"
#include "ui/export/tactus-loss-list.h"
#include "ui/export/tactus-target-chooser.h"
#include "ui/tactus-refresher.h"

struct _TactusExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *body;
  TactusTargetChooser *target;
  TactusExportForm *form;
  TactusLaneMapEditor *lane_editor;
  TactusLossList *losses;
  GtkSpinner *spinner;
  GtkStack *footer;
  GtkLabel *destination;
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkWidget *export_button;
  GtkWidget *cancel_button;
  GtkWidget *open_button;

  TactusWorkspace *workspace; /* NULL once the dialog is destroyed */
  TactusExportChoices *choices;
  gboolean has_own_destination; /* else it follows the title */

  TactusExportPreview *preview; /* NULL at first */
  TactusRefresher planning;
  gboolean wants_export;     /* as soon as the plan is fresh */
  TactusExport *running;     /* the one last asked about or run */
  GCancellable *cancellable; /* while it runs */
};

void tactus_export_dialog_replan (TactusExportDialog *self);

/* Exports the preview's plan, after asking if that replaces files. */
void tactus_export_dialog_begin (TactusExportDialog *self);
void tactus_export_dialog_install_running (GtkWidgetClass *widget_class);
