/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-mode.h"

/* Other games have plain columns where EZ2 has keys, turntables and pedals. */

/* The smallest mode with that many lanes, or NULL. */
const TactusMode *tactus_mode_for_columns (guint n_columns);

/* Fills in a lane of @mode for each column, from left to right. Keys are used before pedals and
 * turntables. Fails if there are too few. */
gboolean tactus_mode_fit_columns (const TactusMode *mode, guint n_columns, guint8 *lanes);
