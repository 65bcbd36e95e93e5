/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-mode.h"

#define KEYS_1P 11, 12, 13, 14, 15
#define KEYS_2P 21, 22, 23, 24, 25

const TactusMode tactus_modes[TACTUS_N_MODES] = {
  { "ez2-5k-only", "5 KEY ONLY", "5keymix", { KEYS_1P } },
  { "ez2-5k-scratch", "SCRATCH", "scratchmix", { KEYS_1P } },
  { "ez2-ruby", "RUBY", "rubymix", { 1, KEYS_1P, 10 } },
  { "ez2-5k", "5K STANDARD", "streetmix", { 1, KEYS_1P, 10 } },
  { "ez2-7k", "7 KEY", "7streetmix", { 1, KEYS_1P, 10, 31, 32 } },
  { "ez2-10k", "10 KEY", "clubmix", { 1, KEYS_1P, 10, KEYS_2P, 2 } },
  { "ez2-14k", "14 KEY", "spacemix", { 1, KEYS_1P, 31, 32, 33, 34, KEYS_2P, 2 } },
  { "ez2-andromeda", "16 KEY", "andromedamix", { 1, KEYS_1P, 10, 31, 32, 33, 34, 20, KEYS_2P, 2 } },
  { "ez2-catch", "EZ2CATCH", "catch", { 1, KEYS_1P, 10, KEYS_2P } },
};

const TactusLaneLook tactus_lane_looks[5] = {
  [TACTUS_LANE_WHITE] = { 0xf2f2ff, 1 },       [TACTUS_LANE_BLUE] = { 0x4d9eff, 0.85 },
  [TACTUS_LANE_TURNTABLE] = { 0xed2e2e, 1.5 }, [TACTUS_LANE_PEDAL] = { 0xffd11f, 1.25 },
  [TACTUS_LANE_EFFECTOR] = { 0xff5a9e, 1 },
};

TactusLaneKind
tactus_lane_get_kind (int x)
{
  if (x == 1 || x == 2)
    return TACTUS_LANE_TURNTABLE;
  if (x == 10 || x == 20)
    return TACTUS_LANE_PEDAL;
  if (x >= 31 && x <= 34)
    return TACTUS_LANE_EFFECTOR;

  return x % 2 == 0 ? TACTUS_LANE_BLUE : TACTUS_LANE_WHITE;
}

int
tactus_lane_mirror (int x)
{
  gboolean is_key = (x >= 11 && x <= 15) || (x >= 21 && x <= 25);

  return is_key ? x - x % 10 + 6 - x % 10 : x;
}

int
tactus_lane_swap_side (int x)
{
  static const guint8 twins[][2] = { { 1, 2 },   { 10, 20 }, { 11, 21 }, { 12, 22 }, { 13, 23 },
                                     { 14, 24 }, { 15, 25 }, { 31, 33 }, { 32, 34 } };

  for (guint i = 0; i < G_N_ELEMENTS (twins); i++)
    if (x == twins[i][0] || x == twins[i][1])
      return twins[i][0] + twins[i][1] - x;

  return x;
}

const TactusMode *
tactus_mode_find (const char *hint)
{
  for (guint i = 0; hint != NULL && i < TACTUS_N_MODES; i++)
    if (g_ascii_strcasecmp (hint, tactus_modes[i].hint) == 0)
      return &tactus_modes[i];

  return NULL;
}

const TactusMode *
tactus_song_get_mode (const TactusSong *song, guint chart)
{
  return tactus_mode_find (tactus_song_get_text (song, chart, "mode_hint"));
}

gboolean
tactus_mode_has_lane (const TactusMode *mode, int x)
{
  for (const guint8 *lane = mode->lanes; *lane != 0; lane++)
    if (*lane == x)
      return TRUE;

  return FALSE;
}

GArray *
tactus_mode_list_lanes (const TactusMode *mode)
{
  GArray *lanes = g_array_new (FALSE, FALSE, sizeof (TactusLane));
  gboolean effectors_are_keys = !tactus_mode_has_lane (mode, 20);
  int n_keys = 0;

  for (const guint8 *x = mode->lanes; *x != 0; x++)
    {
      TactusLane lane = { .x = *x, .kind = tactus_lane_get_kind (*x) };

      if (lane.kind == TACTUS_LANE_TURNTABLE || lane.kind == TACTUS_LANE_PEDAL)
        g_strlcpy (lane.label, lane.kind == TACTUS_LANE_PEDAL ? "PD" : "TT", sizeof lane.label);
      else if (lane.kind == TACTUS_LANE_EFFECTOR && !effectors_are_keys)
        g_snprintf (lane.label, sizeof lane.label, "E%d", *x - 30);
      else
        g_snprintf (lane.label, sizeof lane.label, "%d", ++n_keys);

      g_array_append_val (lanes, lane);
    }

  return lanes;
}

static GArray *
list_used_lanes (const TactusChart *chart)
{
  GArray *lanes = g_array_new (FALSE, FALSE, sizeof (TactusLane));
  g_autofree guint8 *used = g_malloc0 (G_MAXINT16 + 1);
  int highest = 1;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        {
          used[MAX (measure->notes[i].lane, 0)] = TRUE;
          highest = MAX (highest, measure->notes[i].lane);
        }
    }

  for (int x = 1; x <= highest; x++)
    {
      TactusLane lane = { (gint16) x, x % 2 == 0 ? TACTUS_LANE_BLUE : TACTUS_LANE_WHITE };

      /* A short row keeps its gaps, so that emptying a lane does not make it vanish. */
      if (!used[x] && highest > 16)
        continue;

      g_snprintf (lane.label, sizeof lane.label, "%d", x);
      g_array_append_val (lanes, lane);
    }

  return lanes;
}

GArray *
tactus_song_list_lanes (const TactusSong *song, guint chart)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  return mode != NULL ? tactus_mode_list_lanes (mode)
                      : list_used_lanes (tactus_song_get_chart (song, chart));
}

guint
tactus_lanes_find (const GArray *lanes, int x)
{
  guint index = 0;

  while (index < lanes->len && g_array_index (lanes, TactusLane, index).x != x)
    index++;

  return index;
}
