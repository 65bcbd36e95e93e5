/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-media.h"
#include "formats/ez/tactus-ez.h"

/* What the plain .ez and the EZ2PORT package share. */

extern const TactusAudioStyle tactus_ssf_style;

/* Adds the .ez @name of @chart, which is of an EZ2 mode, with its .ezi, its .ini and its sounds. */
gboolean tactus_export_add_ez (TactusExport *self,
                               guint chart,
                               const char *name,
                               gboolean restores,
                               GError **error);

/* The port's name for @chart, without an extension. */
char *tactus_export_dup_ez_stem (const TactusExport *self, guint chart);

/* These add a file of an EZ2PORT package, and return its name or NULL. */
const char *tactus_export_add_port_preview (TactusExport *self, guint chart);
const char *tactus_export_add_port_disc (TactusExport *self, guint chart);
const char *tactus_export_add_port_eyecatch (TactusExport *self, guint chart);
const char *tactus_export_add_port_plate (TactusExport *self, guint chart);
