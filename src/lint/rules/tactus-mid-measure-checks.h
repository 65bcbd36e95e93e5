/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-check.h"

/* The timing rules for commands among a measure's notes, whose fixes rebuild the measure. */
void tactus_check_mid_measure_signature (TactusCheck *check);
void tactus_check_mid_measure_delay (TactusCheck *check);
