/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-alignment.h"

#include <math.h>

#include "edit/tactus-event-edit.h"
#include "edit/tactus-timing.h"
#include "model/tactus-mode.h"
#include "model/tactus-number.h"
#include "sync/tactus-beat-tracker.h"
#include "sync/tactus-match.h"

/* People who sync by hand differ by up to 4 ms, so only what rounds to more is reported. */
#define FEW_NOTES 48 /* fewer may fail to match however well they fit */
#define TOLERANCE 0.0045

#define MAX_COMPANIONS 16
#define REFINE_REACH 0.006
#define MAX_ROUNDING_ERROR 0.003
#define MAX_BPM_DECIMALS 3

/* Closer notes than this are one chord or roll to the onset curve. */
#define MIN_NOTE_GAP 0.03

typedef struct
{
  const TactusTimeMap *map;
  const TactusAnalysis *analysis;
  double audio_start;
  GArray *times; /* of the notes, in seconds of audio */
} Subject;

/* Puts a note at @time on the sound at time + lag + slope * (time - origin). */
typedef struct
{
  double origin;
  double lag;
  double slope;
} Line;

static gboolean
is_struck (const TactusNote *note)
{
  return note->kind == TACTUS_NOTE_KEY ? note->lane != TACTUS_LANE_BACKGROUND
                                       : tactus_note_has (note, TACTUS_TRAIT_HIT);
}

static void
add_times (Subject *self, const TactusTimeMap *map)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (double));
  double last = -INFINITY;

  for (guint path = 0; path < tactus_time_map_count_paths (map); path++)
    {
      TactusNoteIter iter;
      TactusPlacedNote placed;

      tactus_note_iter_init (&iter, map, path);
      while (tactus_note_iter_next (&iter, &placed))
        {
          double time = tactus_time_map_get_time (map, placed.start) - self->audio_start;

          if (is_struck (&placed.note) && time >= 0 && time < self->analysis->duration)
            g_array_append_val (all, time);
        }
    }

  g_array_sort (all, tactus_number_compare);
  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, double, i) - last >= MIN_NOTE_GAP)
      {
        last = g_array_index (all, double, i);
        g_array_append_val (self->times, last);
      }
}

static double
get_lag (const Line *line, double time)
{
  return line->lag + line->slope * (time - line->origin);
}

static double *
move_times (const Subject *self, const Line *line)
{
  double *moved = g_memdup2 (self->times->data, self->times->len * sizeof (double));

  for (guint i = 0; i < self->times->len; i++)
    moved[i] += get_lag (line, moved[i]);

  return moved;
}

static TactusMatch *
match_along (const Subject *self, const Line *line)
{
  g_autofree double *moved = move_times (self, line);

  return tactus_match_new (self->analysis, moved, self->times->len);
}

/* What is left to add to @line's lag for the notes from @first to before @end. */
static double
refine (const Subject *self, const Line *line, guint first, guint end)
{
  g_autofree double *moved = move_times (self, line);

  return tactus_analysis_refine (self->analysis, moved + first, end - first, REFINE_REACH);
}

static double
get_mean_time (const Subject *self, guint first, guint end)
{
  double sum = 0;

  for (guint i = first; i < end; i++)
    sum += g_array_index (self->times, double, i);

  return sum / (end - first);
}

static double
get_last_time (const Subject *self)
{
  return g_array_index (self->times, double, self->times->len - 1);
}

static void
refine_slope (const Subject *self, Line *line)
{
  guint n_times = self->times->len;
  guint half = n_times / 2;
  double early_time = get_mean_time (self, 0, half);
  double early = refine (self, line, 0, half);
  double slope = (refine (self, line, half, n_times) - early)
                 / (get_mean_time (self, half, n_times) - early_time);

  line->lag += early - slope * (early_time - line->origin);
  line->slope += slope;
}

/* Tilts @line until the notes lie steadily on the sounds, if any tilt does that. */
static gboolean
fit_line (const Subject *self, const TactusMatch *untilted, Line *line)
{
  guint n_passages = untilted->passages->len;
  g_autoptr (TactusMatch) rough = NULL;
  g_autoptr (TactusMatch) fine = NULL;

  line->slope = tactus_match_get_slope (untilted, MAX (n_passages / 8, 2));
  rough = match_along (self, line);
  line->slope += tactus_match_get_slope (rough, n_passages / 2);
  fine = match_along (self, line);
  if (!fine->is_found || !tactus_match_is_steady (fine))
    return FALSE;

  line->lag = fine->lag;
  refine_slope (self, line);

  return TRUE;
}

/* The shortest number that keeps the ends of the chart where @line puts them. */
static double
choose_bpm (const Subject *self, Line *line)
{
  double old = tactus_song_get_bpm (self->map->song, self->map->chart_index);
  double exact = old / (1 + line->slope);
  double reach = (get_last_time (self) - line->origin) / 2;
  double bpm = round (exact);

  for (int decimals = 1;
       decimals <= MAX_BPM_DECIMALS && fabs (exact / bpm - 1) * reach > MAX_ROUNDING_ERROR;
       decimals++)
    bpm = round (exact * pow (10, decimals)) / pow (10, decimals);

  line->lag += (line->slope - (old / bpm - 1)) * reach;
  line->slope = old / bpm - 1;
  line->lag += refine (self, line, 0, self->times->len);

  return bpm;
}

static gboolean
has_one_tempo (const TactusTimeMap *map)
{
  return (tactus_events_find_kinds (map->chart)
          & (TACTUS_EVENT_BIT (TACTUS_EVENT_BPM) | TACTUS_EVENT_BIT (TACTUS_EVENT_DELAY)
             | TACTUS_EVENT_BIT (TACTUS_EVENT_STOP)))
         == 0;
}

static TactusAlignment
measure_drift (const Subject *self, const TactusMatch *match)
{
  const TactusTimeMap *map = self->map;
  guint first = tactus_match_get_passage (match, match->n_steady)->first;
  Line line = { tactus_time_map_get_time (map, TACTUS_POSITION (0, 0, 1)) - self->audio_start };
  double part;
  guint measure = tactus_time_map_locate (
      map, TACTUS_PATH_NORMAL, g_array_index (self->times, double, first) + self->audio_start,
      &part);
  TactusAlignment result = {
    .verdict = TACTUS_ALIGNMENT_DRIFTS,
    .lateness = -tactus_match_get_passage (match, 0)->lag,
    .end_lateness = -tactus_match_get_passage (match, match->passages->len - 1)->lag,
    .drift_start = TACTUS_POSITION (measure, 0, 1),
    .drift_measure = tactus_time_map_get_timing (map, measure).number,

  };

  if (has_one_tempo (map) && fit_line (self, match, &line))
    {
      result.bpm = choose_bpm (self, &line);
      result.lateness = -line.lag;
      result.end_lateness = -get_lag (&line, get_last_time (self));
    }

  return result;
}

static TactusAlignment
measure_shift (const Subject *self, const TactusMatch *match)
{
  double lag = match->lag + refine (self, &(Line){ .lag = match->lag }, 0, self->times->len);

  return (TactusAlignment){
    .verdict = fabs (lag) < TOLERANCE ? TACTUS_ALIGNMENT_IN_SYNC : TACTUS_ALIGNMENT_OFF,
    .lateness = -lag,
    .end_lateness = -lag,
  };
}

/* A sparse course may fit the off-beats as well as its own, and one OFFSET moves every course, so
 * all of them together have the last word. */
static void
consult_companions (Subject *self, const TactusMatch *own, TactusAlignment *result)
{
  const TactusSong *song = self->map->song;
  g_autoptr (TactusMatch) joint = NULL;
  guint n_companions = 0;

  for (guint i = 0; i < song->charts->len && n_companions < MAX_COMPANIONS; i++)
    if (i != self->map->chart_index && tactus_song_shares_offset (song, self->map->chart_index, i))
      {
        g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, i);

        if (map->dan_songs->len == 0)
          add_times (self, map);
        n_companions++;
      }

  if (n_companions == 0)
    return;

  g_array_sort (self->times, tactus_number_compare);
  joint = match_along (self, &(Line){ 0 });
  if (joint->is_found && tactus_match_allows (own, joint->lag))
    *result = measure_shift (self, joint);
  else
    result->is_alone = TRUE;
}

/* Such notes are the music. The backing track holds what they leave out, so they need not match it.
 */
static gboolean
lanes_play_slices (const TactusTimeMap *map)
{
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);

  while (map->song->family == TACTUS_FAMILY_KEYS && tactus_note_iter_next (&iter, &placed))
    if (placed.note.continues && placed.note.lane != TACTUS_LANE_BACKGROUND)
      return TRUE;

  return FALSE;
}

static gboolean
is_keysounded (const TactusTimeMap *map)
{
  TactusPlacedNote placed;
  TactusNoteIter iter;
  gint64 majority = 0;

  tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);

  while (map->song->family == TACTUS_FAMILY_KEYS && tactus_note_iter_next (&iter, &placed))
    if (is_struck (&placed.note))
      majority += *tactus_chart_get_sound_name (map->chart, placed.note.sound) != '\0' ? 1 : -1;

  return majority > 0;
}

/* Keysounds often fill the gaps of their backing track, which may have only slow attacks left. So a
 * shift counts only if neither another sixteenth note nor a slow attack explains it. */
static gboolean
holds_for_keysounds (const TactusTimeMap *map, const TactusAlignment *found)
{
  double reach = 15 / tactus_song_get_bpm (map->song, map->chart_index) / 2;

  if (found->verdict == TACTUS_ALIGNMENT_OFF)
    return fabs (found->lateness) < reach
           && (found->lateness > 0 || found->lateness < -TACTUS_SLOW_ATTACK);

  return found->verdict == TACTUS_ALIGNMENT_IN_SYNC || found->bpm > 0;
}

static TactusAlignment
measure_chart (const TactusTimeMap *map, const TactusAnalysis *analysis)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (TactusMatch) match = NULL;
  Subject self = { map, analysis, tactus_time_map_get_audio_start (map), times };
  TactusAlignment result;

  if (lanes_play_slices (map))
    return (TactusAlignment){ .doubt = TACTUS_DOUBT_SLICES };
  if (tactus_alignment_get_audio (map) != NULL)
    add_times (&self, map);

  match = match_along (&self, &(Line){ 0 });
  if (!match->is_found)
    return (TactusAlignment){ .doubt = times->len < FEW_NOTES ? TACTUS_DOUBT_FEW_NOTES
                                                              : TACTUS_DOUBT_NO_MATCH };
  if (!tactus_match_is_steady (match))
    return measure_drift (&self, match);

  result = measure_shift (&self, match);
  if (result.verdict == TACTUS_ALIGNMENT_OFF)
    consult_companions (&self, match, &result);

  return result;
}

TactusAlignment
tactus_alignment_check (const TactusTimeMap *map, const TactusAnalysis *analysis)
{
  TactusAlignment result = measure_chart (map, analysis);
  TactusAlignment tempo_only = { TACTUS_ALIGNMENT_DRIFTS, .bpm = result.bpm };
  g_autoptr (TactusSong) corrected =
      result.bpm > 0 ? tactus_alignment_correct (&tempo_only, map->song, map->chart_index, NULL)
                     : NULL;

  /* Only at the right tempo can the other courses tell the beat from the off-beat. */
  if (corrected != NULL)
    {
      g_autoptr (TactusTimeMap) steady = tactus_time_map_new (corrected, map->chart_index);
      TactusAlignment rest = measure_chart (steady, analysis);

      if (rest.verdict == TACTUS_ALIGNMENT_OFF || rest.verdict == TACTUS_ALIGNMENT_IN_SYNC)
        {
          result.end_lateness += rest.lateness - result.lateness;
          result.lateness = rest.lateness;
        }
    }

  if (result.doubt != TACTUS_DOUBT_SLICES && is_keysounded (map)
      && !holds_for_keysounds (map, &result))
    return (TactusAlignment){ .doubt = TACTUS_DOUBT_KEYSOUNDS };

  return result;
}

gboolean
tactus_song_shares_offset (const TactusSong *song, guint chart, guint other)
{
  return song->family == TACTUS_FAMILY_TAIKO
         && tactus_song_get_offset (song, chart) == tactus_song_get_offset (song, other)
         && g_strcmp0 (tactus_song_get_text (song, chart, "WAVE"),
                       tactus_song_get_text (song, other, "WAVE"))
                == 0;
}

const char *
tactus_alignment_get_audio (const TactusTimeMap *map)
{
  TactusPlacedNote backing;

  if (map->song->family == TACTUS_FAMILY_TAIKO)
    return map->dan_songs->len == 0 ? tactus_song_get_text (map->song, map->chart_index, "WAVE")
                                    : NULL;

  return tactus_time_map_find_backing (map, &backing)
             ? tactus_chart_get_sound_name (map->chart, backing.note.sound)
             : NULL;
}
