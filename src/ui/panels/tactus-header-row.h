/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* A list row that shows and edits one header, with the controls that suit it. */
GtkWidget *tactus_header_row_new (TactusPanel *panel, const char *name);

/* NULL if @widget is no such row. */
const char *tactus_header_row_get_name (GtkWidget *widget);

/* Shows the song's value, unless the user is typing another. */
void tactus_header_row_update (GtkWidget *widget);

/* Only for rows that take text. */
GtkWidget *tactus_header_row_add_button (GtkWidget *widget, const char *icon, const char *tooltip);
