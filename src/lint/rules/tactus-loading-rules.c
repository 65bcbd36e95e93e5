/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

/* The loader names the rule that each of its remarks belongs to. */
void
tactus_check_remarks (TactusCheck *check)
{
  for (guint i = 0; i < check->chart->remarks->len; i++)
    {
      const TactusField *remark = g_ptr_array_index (check->chart->remarks, i);

      if (g_str_equal (remark->name, check->rule->name))
        tactus_check_report (check, (TactusPlace){ TACTUS_PLACE_CHART }, "%s",
                             tactus_field_get_text (remark));
    }
}

const TactusRule tactus_loading_rules[] = {
  { "bmson-0.21", AS_INFO, N_ ("The file was converted from bmson 0.21"), tactus_check_remarks },
  { "legacy-lanes", AS_INFO, N_ ("The lanes were renumbered for EZ2"), tactus_check_remarks },
  { "legacy-10k-numbering", AS_WARNING,
    N_ ("The lanes of a beat-10k chart can be read in two ways"), tactus_check_remarks },
  { "bmson-read", AS_WARNING, N_ ("A member, or another chart of the song, could not be read"),
    tactus_check_remarks },
  { NULL },
};
