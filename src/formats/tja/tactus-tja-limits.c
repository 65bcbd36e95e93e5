/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-limits.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"

gboolean
tactus_tja_check_counts (const TactusTjaCounts *counts, GError **error)
{
  if (counts->n_notes > TACTUS_MAX_NOTES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("more than %d notes"), TACTUS_MAX_NOTES);
  if (counts->n_measures > TACTUS_MAX_MEASURES)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("more than %d measures"),
                        TACTUS_MAX_MEASURES);
  if (counts->n_charts > TACTUS_MAX_CHARTS)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("more than %d charts"), TACTUS_MAX_CHARTS);

  return TRUE;
}

gboolean
tactus_tja_check_limits (const TactusSong *song, GError **error)
{
  TactusTjaCounts counts = { .n_charts = song->charts->len };

  for (guint i = 0; i < song->charts->len; i++)
    {
      const TactusChart *chart = tactus_song_get_chart (song, i);

      counts.n_measures += tactus_chart_get_n_measures (chart);
      for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
        counts.n_notes += tactus_chart_get_measure (chart, m)->n_notes;
    }

  if (tactus_tja_check_counts (&counts, error))
    return TRUE;

  g_prefix_error (error, "%s: ", _ ("The file would be too large to open"));
  return FALSE;
}
