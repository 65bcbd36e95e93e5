/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/osu/tactus-osu-grid.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "model/tactus-error.h"
#include "model/tactus-song-file.h"
#include "model/tactus-voicing.h"

#define LEVELS_PER_DENSITY 0.8

static void
add_headers (TactusKeysBuilder *builder, const TactusOsuFile *file, const TactusOsuGrid *grid)
{
  const char *creator = tactus_osu_file_get_text (file, "Creator");
  double level = round (tactus_osu_file_get_density (file) * LEVELS_PER_DENSITY);

  tactus_keys_builder_set_text (builder, "title", tactus_osu_file_get_title (file, "Title"));
  tactus_keys_builder_set_text (builder, "artist", tactus_osu_file_get_title (file, "Artist"));
  tactus_keys_builder_set_text (builder, "back_image", file->background);
  tactus_keys_builder_set_level (builder, CLAMP (level, 1, 20));
  if (creator != NULL)
    {
      g_autofree char *credit = g_strconcat ("chart:", creator, NULL);

      tactus_keys_builder_set_credit (builder, credit);
    }

  if (file->video != NULL)
    {
      tactus_keys_builder_name_picture (builder, 1, file->video);
      tactus_keys_builder_show_picture (builder, TACTUS_BGA_BASE,
                                        tactus_osu_grid_get_beat (grid, file->video_time), 1);
    }
}

static void
add_scrolls (TactusKeysBuilder *builder, const TactusOsuFile *file, const TactusOsuGrid *grid)
{
  double in_force = 1;

  for (guint i = 0; i < file->points->len; i++)
    {
      const TactusOsuPoint *point = &g_array_index (file->points, TactusOsuPoint, i);
      double beat = tactus_osu_grid_get_beat (grid, point->time);
      double speed =
          rint (CLAMP (point->speed, TACTUS_OSU_LEAST_MANIA_SPEED, TACTUS_OSU_MOST_SPEED) * 1e4)
          / 1e4;

      if (speed == in_force
          || (i + 1 < file->points->len && tactus_osu_grid_get_beat (grid, point[1].time) == beat))
        continue;

      tactus_keys_builder_add_scroll (builder, beat, speed);
      in_force = speed;
    }
}

/* A spinner has no column. osu! draws one with xorshift, which it seeds from the difficulty. */
typedef struct
{
  guint32 state[4];
  guint n_columns;

} Columns;

static Columns
start_columns (const TactusOsuFile *file, guint n_columns)
{
  double difficulty = tactus_osu_file_get_number (file, "OverallDifficulty", 5);
  double seed = 20 * rint (tactus_osu_file_get_number (file, "HPDrainRate", 5) + n_columns)
                + trunc (41.2 * difficulty)
                + rint (tactus_osu_file_get_number (file, "ApproachRate", difficulty));

  return (Columns){ { (guint32) fmin (fmax (seed, 0), G_MAXINT), 842502087, 3579807591, 273326509 },
                    n_columns };
}

static guint
draw_column (Columns *self, guint first)
{
  guint32 *state = self->state;
  guint32 mixed = state[0] ^ state[0] << 11;

  memmove (state, state + 1, 3 * sizeof *state);
  state[3] ^= state[3] >> 19 ^ mixed ^ mixed >> 8;

  return first + (guint) ((guint64) (state[3] & G_MAXINT32) * (self->n_columns - first) >> 31);
}

static guint
choose_column (Columns *self, const TactusOsuObject *object)
{
  gboolean has_scratch = self->n_columns == 8;

  if (object->type != TACTUS_OSU_SPINNER)
    return (guint) CLAMP (object->x * self->n_columns / TACTUS_OSU_WIDTH, 0, self->n_columns - 1);
  if (has_scratch && (object->hit_sound & TACTUS_OSU_FINISH) && object->end - object->time < 1)
    return 0;

  return draw_column (self, has_scratch);
}

static void
add_notes (TactusKeysBuilder *builder,
           const TactusOsuFile *file,
           const TactusOsuGrid *grid,
           const guint8 *lanes,
           guint n_columns)
{
  const char *audio = tactus_osu_file_get_audio (file);
  double start = tactus_osu_grid_get_beat (grid, 0);
  Columns columns = start_columns (file, n_columns);

  if (audio != NULL)
    tactus_keys_builder_add_note (builder, start, start, TACTUS_LANE_BACKGROUND,
                                  tactus_keys_builder_add_sound (builder, audio));

  for (guint i = 0; i < file->objects->len; i++)
    {
      const TactusOsuObject *object = &g_array_index (file->objects, TactusOsuObject, i);

      tactus_keys_builder_add_note (
          builder, tactus_osu_grid_get_beat (grid, object->time),
          tactus_osu_grid_get_beat (grid, object->end),
          object->type != 0 ? lanes[choose_column (&columns, object)] : TACTUS_LANE_BACKGROUND,
          tactus_keys_builder_add_sound (builder, object->sound != NULL ? object->sound : ""));
      if (object->sound != NULL && object->volume > 0 && object->volume < 100)
        tactus_keys_builder_voice_note (builder, tactus_velocity_from_gain (object->volume / 100.0),
                                        tactus_pan_from_balance (0));
    }
}

static void
add_remarks (TactusKeysBuilder *builder, const TactusOsuFile *file, const TactusOsuGrid *grid)
{
  if (grid->start < 0)
    tactus_keys_builder_remark (
        builder, TACTUS_REMARK_CHANGED,
        _ ("The map begins before its music, so both come %.0f ms later in the chart."),
        -1000 * grid->start);
  if (grid->n_bridges > 0)
    tactus_keys_builder_remark (
        builder, TACTUS_REMARK_IMPORTED,
        _ ("Short tempo changes added to reach timing points that are off the beat: %u."),
        grid->n_bridges);
  if (file->video != NULL && file->video_time < grid->start)
    tactus_keys_builder_remark (builder, TACTUS_REMARK_CHANGED,
                                _ ("The video began before the music, and now begins with it."));
}

/* A map that marks its first column as the scratch keeps it on the turntable. */
static gboolean
choose_lanes (TactusKeysBuilder *builder, const TactusOsuFile *file, guint n_columns, guint8 *lanes)
{
  static const guint8 with_scratch[] = { 1, 11, 12, 13, 14, 15, 31, 32 };

  if (!tactus_keys_builder_fit_columns (builder, n_columns, lanes))
    return FALSE;

  if (tactus_osu_file_get_number (file, "SpecialStyle", 0) != 0
      && (n_columns == 6 || n_columns == 8))
    memcpy (lanes, with_scratch, n_columns);

  return TRUE;
}

TactusSong *
tactus_osu_make_mania (const TactusOsuFile *file, GError **error)
{
  g_autoptr (TactusKeysBuilder) builder =
      tactus_keys_builder_new (file->name, g_array_index (file->tempi, TactusOsuPoint, 0).bpm);
  double size = rint (tactus_osu_file_get_number (file, "CircleSize", 5));
  guint n_columns = (guint) CLAMP (size, 0, TACTUS_MAX_COLUMNS + 1);
  double preview = tactus_osu_file_get_number (file, "PreviewTime", -1);

  g_autoptr (TactusOsuGrid) grid = NULL;
  guint8 lanes[TACTUS_MAX_COLUMNS];
  TactusChart *chart;
  TactusSong *song;

  if (!choose_lanes (builder, file, n_columns, lanes))
    {
      tactus_fail (error, TACTUS_ERROR_INVALID,
                   _ ("CircleSize, the number of columns, must be from 1 to %d"),
                   TACTUS_MAX_COLUMNS);
      return NULL;
    }

  grid = tactus_osu_grid_new (file, builder, error);
  if (grid == NULL)
    return NULL;

  add_headers (builder, file, grid);
  add_scrolls (builder, file, grid);
  add_notes (builder, file, grid, lanes, n_columns);
  add_remarks (builder, file, grid);
  chart = tactus_keys_builder_finish (builder, TACTUS_TIER_NM, error);
  if (chart == NULL)
    return NULL;

  song = tactus_song_new (TACTUS_FAMILY_KEYS);
  song->form.encoding = file->encoding;
  g_ptr_array_add (song->charts, chart);
  if (preview >= 0)
    tactus_song_file_set (song, "preview.startMs",
                          g_variant_new_double (rint (preview - 1000 * grid->start)));

  return song;
}
