/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/tactus-cli.h"
#include "export/tactus-export.h"

/* Exports @song, which came from the first path, to the second, and reports what was lost. */
gboolean tactus_cli_export (const TactusCliOptions *options,
                            const TactusExporter *exporter,
                            const TactusSong *song,
                            GError **error);

/* Adds "changes", what opening had to change or could not interpret, or warns of them. */
void tactus_cli_report_remarks (const TactusCliOptions *options,
                                const TactusSong *song,
                                JsonBuilder *builder);
