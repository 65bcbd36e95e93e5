/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-choices.h"

/* All there is to tell of an export before it runs. */
typedef struct
{
  TactusExportChoices *choices;
  GArray *lanes;      /* TactusChartLanes */
  TactusExport *plan; /* or NULL */
  GError *error;      /* why there is no plan, or why it cannot go to its destination */
  GStrv replaced;     /* with a plan */
  GStrv places;       /* with a plan: where each loss is, in words */
} TactusExportPreview;

/* It has only a copy of @choices until it is planned, which any thread may do, once. */
TactusExportPreview *tactus_export_preview_new (const TactusExportChoices *choices);
void tactus_export_preview_plan (TactusExportPreview *self);
void tactus_export_preview_free (TactusExportPreview *self);

/* The folder that @plan writes into. */
char *tactus_export_dup_folder (const TactusExport *plan);

/* Which files the export would replace, for the question before it does. */
char *tactus_export_preview_describe_replaced (const TactusExportPreview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusExportPreview, tactus_export_preview_free)
