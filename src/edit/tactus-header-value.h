/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-header-table.h"

/* Says what is wrong with a value that an author gave. An empty one unsets all but a tempo. */
gboolean tactus_header_check (const TactusHeader *header, const char *value, GError **error);

/* How many bytes of a subtitle are its "--" or "++". */
gsize tactus_subtitle_measure_prefix (const char *value);

enum
{
  TACTUS_EXAM_TYPE,
  TACTUS_EXAM_PASS,
  TACTUS_EXAM_GOLD,
  TACTUS_EXAM_RANGE,
  TACTUS_N_EXAM_PARTS
};

/* Always gives every part, empty where @value lacks it. */
char **tactus_exam_split (const char *value);
