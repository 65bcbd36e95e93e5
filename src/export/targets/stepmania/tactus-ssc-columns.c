/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/stepmania/tactus-ssc-private.h"

#define TAIKO_TYPE "dance-single"
#define TAIKO_COLUMNS 4

static guint64
get_bit (int lane)
{
  return lane > 0 && lane < 64 ? G_GUINT64_CONSTANT (1) << lane : 0;
}

static guint64
join_lanes (const guint8 *lanes)
{
  guint64 set = 0;

  for (; *lanes != 0; lanes++)
    set |= get_bit (*lanes);

  return set;
}

static guint64
find_used_lanes (const TactusChart *chart)
{
  guint64 set = 0;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        set |= get_bit (measure->notes[i].lane);
    }

  return set;
}

/* A mode's charts should be found together in the game, so they share a steps type. It may go
 * without the turntables and pedals that none of them uses. */
static guint64
find_needed_lanes (const TactusSong *song, const TactusMode *mode)
{
  guint64 used = 0, needed = 0;

  for (guint i = 0; i < song->charts->len; i++)
    if (tactus_song_get_mode (song, i) == mode)
      used |= find_used_lanes (tactus_song_get_chart (song, i));

  for (const guint8 *x = mode->lanes; *x != 0; x++)
    {
      TactusLaneKind kind = tactus_lane_get_kind (*x);

      if ((used & get_bit (*x)) != 0
          || (kind != TACTUS_LANE_TURNTABLE && kind != TACTUS_LANE_PEDAL))
        needed |= get_bit (*x);
    }

  return needed;
}

static guint
count_lanes (const TactusSong *song, guint chart)
{
  g_autoptr (TactusColumnMap) map = tactus_column_map_new (song, chart);

  return map->sources->len;
}

/* The one that the chart was imported from, else the smallest that fits, else the largest. */
static const TactusStepsType *
choose_type (const TactusSong *song, guint chart)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);
  const TactusStepsType *type =
      tactus_steps_type_find (tactus_song_get_text (song, chart, TACTUS_SM_TYPE_MEMBER));
  guint64 needed;
  guint n_needed;

  if (type != NULL && mode != NULL
      && (find_used_lanes (tactus_song_get_chart (song, chart)) & ~join_lanes (type->lanes)) == 0)
    return type;

  needed = mode != NULL ? find_needed_lanes (song, mode) : 0;
  n_needed = mode != NULL ? 0 : count_lanes (song, chart);
  for (type = tactus_steps_types; type[1].name != NULL; type++)
    if (type->is_for_keys && (needed & ~join_lanes (type->lanes)) == 0
        && tactus_steps_type_count_columns (type) >= n_needed)
      break;

  return type;
}

static gboolean
is_for_outfox (const TactusExport *export)
{
  return tactus_export_get_choice (export, "game") == TACTUS_SSC_OUTFOX;
}

static guint
count_outfox_columns (const TactusSong *song, guint chart)
{
  guint n_lanes = song->family == TACTUS_FAMILY_TAIKO ? TAIKO_COLUMNS : count_lanes (song, chart);

  return CLAMP (n_lanes, 1, TACTUS_SSC_MAX_COLUMNS);
}

char *
tactus_ssc_dup_steps_type (const TactusExport *export, guint chart)
{
  if (is_for_outfox (export))
    return g_strdup_printf ("kb%u-single", count_outfox_columns (export->song, chart));

  return g_strdup (export->song->family == TACTUS_FAMILY_TAIKO
                       ? TAIKO_TYPE
                       : choose_type (export->song, chart)->name);
}

static void
add_columns (TactusColumnMap *map, guint n_columns)
{
  for (guint i = 0; i < n_columns; i++)
    tactus_column_map_add_column (map, (int) i, NULL, NULL);
}

/* As on the drum, the rim is outside and the face inside. Big notes go to the right. */
static void
suggest_for_taiko (TactusColumnMap *map)
{
  static const char *const kinds[TAIKO_COLUMNS] = { "2I", "15CH", "3679AD", "4BG" };

  add_columns (map, TAIKO_COLUMNS);
  for (int column = 0; column < TAIKO_COLUMNS; column++)
    for (const char *kind = kinds[column]; *kind != '\0'; kind++)
      tactus_column_map_set (map, *kind, column);
}

static void
suggest_in_order (TactusColumnMap *map, guint n_columns)
{
  add_columns (map, n_columns);
  for (guint i = 0; i < MIN (n_columns, map->sources->len); i++)
    g_array_index (map->sources, TactusLaneSource, i).column = (int) i;
}

/* A pedal that the type lacks takes the first effector's column, if the mode has no such lane. */
static void
suggest_by_lane (TactusColumnMap *map, const TactusStepsType *type, const TactusMode *mode)
{
  gboolean lacks_pedal = (join_lanes (type->lanes) & get_bit (10)) == 0;

  add_columns (map, tactus_steps_type_count_columns (type));
  for (int column = 0; type->lanes[column] != 0; column++)
    {
      int x = type->lanes[column];

      tactus_column_map_set (
          map, x == 31 && lacks_pedal && !tactus_mode_has_lane (mode, x) ? 10 : x, column);
    }
}

void
tactus_ssc_suggest_lanes (const TactusExport *export, guint chart, TactusColumnMap *map)
{
  const TactusSong *song = export->song;

  if (song->family == TACTUS_FAMILY_TAIKO)
    suggest_for_taiko (map);
  else if (is_for_outfox (export))
    suggest_in_order (map, count_outfox_columns (song, chart));
  else if (tactus_song_get_mode (song, chart) == NULL)
    suggest_in_order (map, tactus_steps_type_count_columns (choose_type (song, chart)));
  else
    suggest_by_lane (map, choose_type (song, chart), tactus_song_get_mode (song, chart));
}
