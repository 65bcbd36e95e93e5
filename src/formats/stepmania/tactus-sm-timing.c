/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/stepmania/tactus-sm-private.h"
#include "model/tactus-error.h"

/* A bmson cannot skip beats or run backwards, so the new chart has only the beats during which the
 * song gets further than it has been. Places are counted in its rows. */

#define SAME_PLACE 1e-6
#define STAND_IN_BPM 120

typedef struct
{
  TactusSmChart *chart;
  double place;
  double to_music; /* seconds until the music starts; INFINITY once it has */
  double behind;   /* seconds that a negative tempo or stop has gone back */
  double file_bpm;
  double bpm; /* the last that a bmson can have */
  double scroll;
  double written_bpm;
  double written_scroll;
  int warp_end;
  int fake_end;
  guint n_skips;
  guint n_delays;
} Walk;

static gboolean
is_plain_tempo (double bpm)
{
  return bpm > 0 && bpm <= TACTUS_SM_MAX_BPM;
}

static double
to_rows (double seconds, double bpm)
{
  return seconds * bpm / 60 * TACTUS_SM_BEAT_ROWS;
}

static double
get_beat (const Walk *walk)
{
  return walk->place / TACTUS_SM_BEAT_ROWS;
}

/* Waiting until time passes keeps a warp from piling its changes on one beat. */
static void
write_changes (Walk *walk)
{
  if (walk->bpm != walk->written_bpm)
    tactus_keys_builder_add_tempo (walk->chart->builder, get_beat (walk), walk->bpm);
  if (walk->scroll != walk->written_scroll)
    tactus_keys_builder_add_scroll (walk->chart->builder, get_beat (walk), walk->scroll);

  walk->written_bpm = walk->bpm;
  walk->written_scroll = walk->scroll;
}

/* What is less than a row becomes a stop, so that later notes stay on the grid. But the music
 * cannot start during one. */
static void
pass_time (Walk *walk, double seconds, gboolean stands_still)
{
  double rows = to_rows (seconds, walk->bpm);
  double moved = stands_still ? 0 : floor (rows + SAME_PLACE);

  write_changes (walk);
  if (walk->to_music < seconds)
    {
      walk->chart->music_beat = get_beat (walk) + walk->to_music * walk->bpm / 60;
      walk->to_music = INFINITY;
      moved = rows;
    }
  else if (moved == 0 && !stands_still)
    moved = rows;

  if (rows - moved > SAME_PLACE)
    tactus_keys_builder_add_stop (walk->chart->builder, get_beat (walk),
                                  (rows - moved) / TACTUS_SM_BEAT_ROWS);

  walk->place += moved;
  walk->to_music -= seconds;
}

static void
elapse (Walk *walk, double seconds, gboolean stands_still)
{
  double ahead = seconds - walk->behind;

  walk->behind = MAX (-ahead, 0);
  if (to_rows (ahead, walk->bpm) > SAME_PLACE)
    pass_time (walk, ahead, stands_still);
}

/* A bmson's stop comes after the notes on its beat, so a delay is a stop one row sooner. */
static void
approach (Walk *walk, int from, const TactusSmRow *row)
{
  int n_rows = walk->file_bpm <= TACTUS_SM_MAX_BPM ? row->row - MAX (from, walk->warp_end) : 0;
  double row_seconds = 1 / to_rows (1, walk->file_bpm);

  walk->n_delays += row->delay > 0;
  if (row->delay > 0 && n_rows > 0 && row_seconds > 0 && walk->behind == 0)
    {
      elapse (walk, (n_rows - 1) * row_seconds, FALSE);
      elapse (walk, row->delay, TRUE);
      elapse (walk, row_seconds, FALSE);
    }
  else
    {
      elapse (walk, MAX (n_rows, 0) * row_seconds, FALSE);
      elapse (walk, row->delay, FALSE);
    }
}

static void
follow_changes (Walk *walk, const TactusSmRow *row)
{
  walk->file_bpm = row->bpm != 0 ? row->bpm : walk->file_bpm;
  walk->bpm = is_plain_tempo (row->bpm) ? row->bpm : walk->bpm;
  walk->scroll = !isnan (row->scroll) ? row->scroll : walk->scroll;
  walk->warp_end = MAX (walk->warp_end, row->row + row->n_warped);
  walk->fake_end = MAX (walk->fake_end, row->row + row->n_faked);
  walk->n_skips +=
      row->n_warped > 0 || row->stop < 0 || (row->bpm != 0 && !is_plain_tempo (row->bpm));
}

/* The game plays the notes of a warped row that has a pause. It rounds a warp's end to a row. */
static void
visit (Walk *walk, TactusSmRow *row)
{
  gboolean is_warped = row->row < walk->warp_end || walk->file_bpm > TACTUS_SM_MAX_BPM;
  gboolean is_behind = to_rows (walk->behind - MAX (row->stop, 0), walk->bpm) > 0.5;

  row->beat = get_beat (walk);
  row->is_skipped =
      is_behind || row->row < walk->fake_end || (is_warped && row->stop <= 0 && row->delay <= 0);
  elapse (walk, row->stop, !is_warped && walk->file_bpm > 0);
}

static double
find_first_tempo (const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    if (is_plain_tempo (g_array_index (rows, TactusSmRow, i).bpm))
      return g_array_index (rows, TactusSmRow, i).bpm;

  return STAND_IN_BPM;
}

/* Music that starts before the first beat gets whole measures there. */
static guint
lead_in (Walk *walk)
{
  double early = MAX (-walk->chart->offset, 0) * walk->bpm / 60;
  guint n_measures = (guint) ceil (early / 4);

  tactus_keys_builder_add_tempo (walk->chart->builder, 0, walk->bpm);
  walk->place = (double) n_measures * TACTUS_SM_MEASURE_ROWS;
  walk->to_music = early > 0 ? INFINITY : walk->chart->offset;
  walk->chart->music_beat = 4.0 * n_measures - early;

  return n_measures;
}

/* None if they are the usual ones. */
static void
add_bar_lines (const TactusSmChart *self, guint n_added)
{
  g_autoptr (GArray) beats = g_array_new (FALSE, FALSE, sizeof (double));
  gboolean are_usual = TRUE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const TactusSmRow *row = &g_array_index (self->rows, TactusSmRow, i);

      if (row->has_line
          && (beats->len == 0 || row->beat > g_array_index (beats, double, beats->len - 1)))
        {
          are_usual &= fabs (row->beat - 4.0 * (n_added + beats->len)) < SAME_PLACE;
          g_array_append_val (beats, row->beat);
        }
    }

  for (guint i = 0; !are_usual && i < n_added + beats->len; i++)
    tactus_keys_builder_add_line (
        self->builder, i < n_added ? 4.0 * i : g_array_index (beats, double, i - n_added));
}

void
tactus_sm_chart_place_rows (TactusSmChart *self)
{
  double bpm = find_first_tempo (self->rows);
  Walk walk = {
    .chart = self, .file_bpm = bpm, .bpm = bpm, .written_bpm = bpm, .scroll = 1, .written_scroll = 1
  };
  guint n_added = lead_in (&walk);
  int from = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      TactusSmRow *row = &g_array_index (self->rows, TactusSmRow, i);

      approach (&walk, from, row);
      follow_changes (&walk, row);
      visit (&walk, row);
      from = row->row;
    }

  if (isfinite (walk.to_music))
    pass_time (&walk, walk.to_music + 1, FALSE);
  if (n_added <= TACTUS_MAX_MEASURES)
    add_bar_lines (self, n_added);

  tactus_keys_builder_remark_count (
      self->builder, TACTUS_REMARK_IMPORTED,
      _ ("Measures added before the first, since the music starts earlier"), n_added);
  tactus_keys_builder_remark_count (self->builder, TACTUS_REMARK_IMPORTED,
                                    _ ("Delays that became a stop or a gap before their notes"),
                                    walk.n_delays);
  tactus_keys_builder_remark_count (
      self->builder, TACTUS_REMARK_CHANGED,
      _ ("Warps, negative tempi and negative stops whose skipped beats were cut out"),
      walk.n_skips);
}
