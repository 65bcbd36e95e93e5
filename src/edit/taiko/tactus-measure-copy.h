/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-measure.h"

typedef gboolean (*TactusEventFilter) (const TactusEvent *event);

/* A taiko measure written afresh, without its comments, its layout or any branch command. With a
 * @filter it has only the commands that pass, and no notes. NULL for a seam that is left empty. */
TactusMeasure *tactus_measure_copy_bare (const TactusMeasure *measure, TactusEventFilter filter);
