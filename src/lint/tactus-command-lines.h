/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-check.h"

/* @event must be a TJA command. */
TactusTjaLine tactus_event_split (const TactusEvent *event);

/* "#SCROLLL 2" is read as #SCROLL with the value "L 2". */
gboolean tactus_event_has_longer_name (const TactusEvent *event, const TactusTjaLine *line);

/* One line can have several faults, so @mend gets what the draft has by now. */
gboolean tactus_fix_mend_line (TactusDraft *draft,
                               const TactusFix *fix,
                               char *(*mend) (const char *text, const TactusTjaLine *line),
                               GError **error);
