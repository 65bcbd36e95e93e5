/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/bms/tactus-bms-private.h"

#define MAX_LISTED 12

static const struct
{
  const char *rule;
  const char *what;
} tallies[TACTUS_BMS_N_TALLIES] = {
  [TACTUS_BMS_BAD_LINE] = { TACTUS_REMARK_LEFT_OUT, N_ ("Lines that could not be read") },
  [TACTUS_BMS_BAD_FLOW] = { TACTUS_REMARK_CHANGED,
                            N_ ("#RANDOM, #IF or #SWITCH commands that do not pair up") },
  [TACTUS_BMS_BAD_SLOT] = { TACTUS_REMARK_LEFT_OUT,
                            N_ ("Objects left out because they are not two digits") },
  [TACTUS_BMS_BAD_LENGTH] = { TACTUS_REMARK_CHANGED,
                              N_ ("Measure lengths taken as 1 because they are not above 0") },
  [TACTUS_BMS_BAD_TEMPO] = { TACTUS_REMARK_LEFT_OUT, N_ ("Tempo changes left out because they are "
                                                         "undefined or not above 0") },
  [TACTUS_BMS_BAD_STOP] = { TACTUS_REMARK_LEFT_OUT,
                            N_ ("Stops left out because they are undefined or negative") },
  [TACTUS_BMS_REPLACED] = { TACTUS_REMARK_LEFT_OUT,
                            N_ ("Objects that a later line of their channel replaces") },
  [TACTUS_BMS_MINE] = { TACTUS_REMARK_LEFT_OUT, N_ ("Mines left out, since EZ2 has none") },
  [TACTUS_BMS_INVISIBLE_DROPPED] = { TACTUS_REMARK_LEFT_OUT,
                                     N_ ("Invisible notes left out, since EZ2 has none") },
  [TACTUS_BMS_INVISIBLE_KEPT] = { TACTUS_REMARK_CHANGED,
                                  N_ ("Invisible notes that became background sounds") },
  [TACTUS_BMS_SCROLL] = { TACTUS_REMARK_LEFT_OUT, N_ ("#SCROLL and #SPEED changes left out") },
  [TACTUS_BMS_OTHER_CHANNEL] = { TACTUS_REMARK_LEFT_OUT, N_ ("Objects left out because bmson has "
                                                             "nothing like their channel") },
  [TACTUS_BMS_NO_LANE] = { TACTUS_REMARK_CHANGED, N_ ("Notes that became background sounds, since "
                                                      "the lane map has no lane for them") },
  [TACTUS_BMS_UNPAIRED_START] = { TACTUS_REMARK_CHANGED,
                                  N_ ("Long notes that became taps because they have no end") },
  [TACTUS_BMS_UNPAIRED_END] = { TACTUS_REMARK_LEFT_OUT,
                                N_ ("#LNOBJ ends left out because they have no note to end") },
  [TACTUS_BMS_RELEASE_SOUND] = { TACTUS_REMARK_LEFT_OUT,
                                 N_ ("Sounds left out because they stand inside or at the end of a "
                                     "long note") },
  [TACTUS_BMS_UNDEFINED_SOUND] = { TACTUS_REMARK_CHANGED,
                                   N_ ("Notes without a #WAV, whose sound is now named “wav "
                                       "XX.wav” after their id") },
};

void
tactus_bms_count (TactusBmsFile *file, TactusBmsTally tally, guint line)
{
  TactusBmsCount *count = &file->tallies[tally];

  count->first_line = count->count++ == 0 ? line : MIN (count->first_line, line);
}

static void
append_listed (GString *list, guint index, const char *item)
{
  if (index <= MAX_LISTED)
    g_string_append_printf (list, "%s%s", index > 0 ? ", " : "", index < MAX_LISTED ? item : "…");
}

static void
remark_on_random (const TactusBmsFile *file, TactusKeysBuilder *builder)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < file->random->len && i <= MAX_LISTED; i++)
    {
      const TactusRandomChoice *choice = &g_array_index (file->random, TactusRandomChoice, i);
      g_autofree char *item =
          g_strdup_printf (_ ("%u of %u on line %u"), choice->value, choice->range, choice->line);

      append_listed (list, i, item);
    }

  if (list->len > 0)
    tactus_keys_builder_remark (builder, TACTUS_REMARK_CHANGED,
                                _ ("Only one outcome of #RANDOM and #SWITCH is kept: %s."),
                                list->str);
}

static void
remark_on_headers (const TactusBmsFile *file, TactusKeysBuilder *builder)
{
  g_autoptr (GList) names =
      g_list_sort (g_hash_table_get_keys (file->headers), (GCompareFunc) g_strcmp0);
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_names = 0;

  for (const GList *name = names; name != NULL; name = name->next)
    if (tactus_bms_file_get_header (file, name->data) != NULL)
      append_listed (list, n_names++, name->data);

  if (n_names > 0)
    tactus_keys_builder_remark (
        builder, TACTUS_REMARK_LEFT_OUT,
        _ ("Headers left out because bmson has no place for their values: %u (%s)."), n_names,
        list->str);
}

void
tactus_bms_remark_on_file (const TactusBmsFile *file, TactusKeysBuilder *builder)
{
  remark_on_random (file, builder);

  for (guint i = 0; i < TACTUS_BMS_N_TALLIES; i++)
    if (file->tallies[i].count > 0)
      /* Translators: %s says what was counted, such as "Mines left out". */
      tactus_keys_builder_remark (builder, tallies[i].rule, _ ("%s: %u (from line %u)."),
                                  _ (tallies[i].what), file->tallies[i].count,
                                  file->tallies[i].first_line);

  remark_on_headers (file, builder);
}
