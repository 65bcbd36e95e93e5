/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-library.h"

typedef struct
{
  const TactusFinding *finding;
  char *message;
} TactusListedFinding;

/* The findings to show for a file, as TactusListedFinding. A chart of another game that a search
 * only came across gets no hints, and one line for each rule. */
GArray *tactus_listing_new (const TactusLintResult *result);

/* Such as "3 warnings". */
char *tactus_listing_describe_count (TactusSeverity severity, guint count);
