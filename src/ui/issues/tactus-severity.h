/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "lint/tactus-rules.h"

#define TACTUS_MARK_SIZE 14

/* A severity looks the same everywhere, and has a shape of its own: a red square with a cross, a
 * yellow triangle or a blue disc. */
void tactus_show_severity (GtkImage *image, TactusSeverity severity);

/* TACTUS_MARK_SIZE pixels each way, from @corner. */
void tactus_snapshot_severity (GtkSnapshot *snapshot,
                               GtkWidget *widget,
                               TactusSeverity severity,
                               const graphene_point_t *corner);

/* Adds a finding's message to a tooltip's @text, unless that is long enough. */
void tactus_tooltip_add_message (GString *text, const char *message);

const char *tactus_severity_get_title (TactusSeverity severity);
