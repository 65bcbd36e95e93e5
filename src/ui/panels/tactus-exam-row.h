/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The controls for a Dan exam, such as "jb,10,5,l". It signals "chosen" when a list's choice
 * changes and, like an entry, "changed" and "entry-activated" for its marks. */
#define TACTUS_TYPE_EXAM_ROW (tactus_exam_row_get_type ())
G_DECLARE_FINAL_TYPE (TactusExamRow, tactus_exam_row, TACTUS, EXAM_ROW, AdwPreferencesRow)

/* With a @remove_button, the list of types leaves out "None". */
GtkWidget *tactus_exam_row_new (const char *title, GtkWidget *remove_button);

/* An empty exam is none. */
void tactus_exam_row_show (TactusExamRow *self, const char *exam);
char *tactus_exam_row_read (TactusExamRow *self);
