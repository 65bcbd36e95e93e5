/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-shown-lanes.h"

/* Notes on yet more lanes are shown in the background. */
#define MOST_OFF_MODE 24

guint
tactus_shown_lanes_count_played (const GArray *lanes)
{
  guint count = lanes->len;

  while (count > 0 && g_array_index (lanes, TactusLane, count - 1).is_off_mode)
    count--;

  return count;
}

static void
ensure_lane (GArray *lanes, int x)
{
  guint n_played = tactus_shown_lanes_count_played (lanes);
  guint place = n_played;
  TactusLane lane = { .x = (gint16) x, .kind = tactus_lane_get_kind (x), .is_off_mode = TRUE };

  for (guint i = 0; i < lanes->len; i++)
    {
      if (g_array_index (lanes, TactusLane, i).x == x)
        return;

      place += i >= n_played && g_array_index (lanes, TactusLane, i).x < x;
    }

  g_snprintf (lane.label, sizeof lane.label, "x%d", x);
  if (lanes->len - n_played < MOST_OFF_MODE)
    g_array_insert_val (lanes, place, lane);
}

void
tactus_shown_lanes_follow (GArray *lanes, const TactusChart *old, const TactusChart *chart)
{
  guint64 seen = 0;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      if (old != NULL && measure == tactus_chart_get_measure (old, m))
        continue;

      for (guint i = 0; i < measure->n_notes; i++)
        {
          int x = measure->notes[i].lane;
          guint64 bit = x > 0 && x < 64 ? G_GUINT64_CONSTANT (1) << x : 0;

          if (x > 0 && !(seen & bit))
            ensure_lane (lanes, x);
          seen |= bit;
        }
    }
}

GArray *
tactus_shown_lanes_new (const TactusSong *song, guint chart, gboolean is_2p_view)
{
  g_autoptr (GArray) own = tactus_song_list_lanes (song, chart);
  GArray *lanes = g_array_new (FALSE, FALSE, sizeof (TactusLane));

  for (guint i = 0; i < own->len; i++)
    g_array_append_val (lanes, g_array_index (own, TactusLane, is_2p_view ? own->len - 1 - i : i));

  tactus_shown_lanes_follow (lanes, NULL, tactus_song_get_chart (song, chart));

  return lanes;
}

char *
tactus_shown_lanes_dup_name (const GArray *lanes, guint column)
{
  const TactusLane *lane;

  if (column >= lanes->len)
    return g_strdup (TACTUS_BACKGROUND_LABEL);

  lane = &g_array_index (lanes, TactusLane, column);

  return g_strconcat (
      lane->label, g_ascii_isupper (lane->label[0]) && (lane->x == 2 || lane->x == 20) ? "2" : "",
      NULL);
}
