/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* What a reader has to say about a file. The linter shows each remark under its rule. */

/* The lint rules that an import's remarks belong to. */
#define TACTUS_REMARK_IMPORTED "imported"
#define TACTUS_REMARK_CHANGED "import-changed"
#define TACTUS_REMARK_LEFT_OUT "import-left-out"
#define TACTUS_REMARK_ENCODING "import-encoding"

/* For a @chart that is not shared yet. */
void tactus_chart_remark (TactusChart *chart, const char *rule, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void tactus_chart_remark_valist (TactusChart *chart,
                                 const char *rule,
                                 const char *format,
                                 va_list arguments) G_GNUC_PRINTF (3, 0);
