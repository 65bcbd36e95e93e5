/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-folder-watch.h"
#include "document/tactus-reload.h"

/* Looks at a document's files whenever they change, and calls back after each look. */
typedef struct TactusChartWatch TactusChartWatch;

TactusChartWatch *
tactus_chart_watch_new (TactusDocument *document, TactusWatchCallback callback, gpointer user_data);
void tactus_chart_watch_free (TactusChartWatch *self);

/* Looks again in a moment. Some drives announce no changes. */
void tactus_chart_watch_stir (TactusChartWatch *self);

/* What the last look found; NULL before the first. */
TactusReload *tactus_chart_watch_get_reload (TactusChartWatch *self);
