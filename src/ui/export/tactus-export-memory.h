/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document.h"
#include "export/tactus-simulator.h"

/* What the settings keep about exports. A song is known by its source. */

/* The song's TJA file, else its folder; NULL if it has neither. */
const char *tactus_export_get_source (TactusDocument *document);

/* The target last chosen for the family, else the first; NULL if none takes it. */
const TactusExporter *tactus_export_recall_target (TactusFamily family);

/* The song as it is now, with the packing, options and lane maps last used for @exporter. */
TactusExportChoices *tactus_export_recall (const TactusExporter *exporter,
                                           TactusDocument *document);
void tactus_export_remember (const TactusExportChoices *choices);

/* Where the song was last exported for @target, or NULL. */
char *tactus_export_recall_destination (const char *target, TactusDocument *document);
void tactus_export_remember_destination (const TactusExport *export);

/* NULL until the author has named one. */
TactusSimulator *tactus_simulator_recall (TactusFamily family);
void tactus_simulator_remember (const TactusSimulator *simulator, TactusFamily family);
