/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export.h"

#include <glib/gi18n.h>

#include "model/tactus-marks.h"
#include "model/tactus-members.h"

void
tactus_export_lose_bar_lines (TactusExport *self, guint chart)
{
  g_autoptr (GArray) lines = tactus_chart_list_lines (tactus_song_get_chart (self->song, chart));

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      const TactusPosition *line = &g_array_index (lines, TactusPosition, i);

      if (line->at.num != 0)
        tactus_export_lose (
            self, "bar-lines", (int) chart, line, 1,
            _ ("Bar lines fall every four beats, and not where the chart has its own."));
    }
}

static guint
count_notes (const TactusChart *chart, const char *member)
{
  g_autoptr (GVariant) channels = tactus_members_dup_array (chart->extra, member);
  guint count = 0;

  for (gsize i = 0; channels != NULL && i < g_variant_n_children (channels); i++)
    {
      g_autoptr (GVariant) channel = tactus_array_dup_object (channels, i);
      g_autoptr (GVariant) notes = tactus_members_dup_array (channel, "notes");

      count += notes != NULL ? (guint) g_variant_n_children (notes) : 0;
    }

  return count;
}

void
tactus_export_lose_mines (TactusExport *self, guint chart)
{
  const TactusChart *source = tactus_song_get_chart (self->song, chart);

  tactus_export_lose (self, "mines", (int) chart, NULL,
                      count_notes (source, "mine_channels") + count_notes (source, "key_channels"),
                      _ ("Mines and hidden notes are left out."));
}

void
tactus_export_lose_extras (TactusExport *self, guint chart)
{
  static const char *const members[] = { "mine_channels", "key_channels", "x_ez_records" };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autoptr (GVariant) array =
          tactus_members_dup_array (tactus_song_get_chart (self->song, chart)->extra, members[i]);

      if (array != NULL)
        tactus_export_lose (self, "extra-member", (int) chart, NULL,
                            (guint) g_variant_n_children (array),
                            _ ("The entries of “%s” are left out."), members[i]);
    }
}

void
tactus_export_lose_lane (TactusExport *self, guint chart, const TactusPlacedNote *placed)
{
  if (placed->note.lane != 0)
    tactus_export_lose (self, "no-column", (int) chart, &placed->start, 1,
                        _ ("Notes on lane %d have no column, and become background sounds."),
                        placed->note.lane);
}
