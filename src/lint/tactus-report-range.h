/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-report.h"
#include "model/tactus-time-map.h"

/* Sets @first and @end around the findings of @chart that land from @from until @to seconds in
 * @map, which may be newer than the report. Some others may lie among them. */
void tactus_report_find_range (const TactusReport *self,
                               const TactusTimeMap *map,
                               guint chart,
                               double from,
                               double to,
                               guint *first,
                               guint *end);
