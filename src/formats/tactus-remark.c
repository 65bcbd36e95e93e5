/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-remark.h"

void
tactus_chart_remark_valist (TactusChart *chart,
                            const char *rule,
                            const char *format,
                            va_list arguments)
{
  g_ptr_array_add (
      chart->remarks,
      tactus_field_new (rule, g_variant_new_take_string (g_strdup_vprintf (format, arguments)),
                        NULL));
}

void
tactus_chart_remark (TactusChart *chart, const char *rule, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  tactus_chart_remark_valist (chart, rule, format, arguments);
  va_end (arguments);
}
