/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "lint/tactus-diff.h"

/* Makes @buffer show @diff, with what differs within a changed line in bold. */
void tactus_diff_text_show (GtkTextBuffer *buffer, const TactusDiff *diff);
