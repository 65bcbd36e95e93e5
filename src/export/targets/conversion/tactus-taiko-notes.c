/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/conversion/tactus-taiko-notes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-mode.h"

/* Keys that are closer than this are one stroke of the drum. */
#define CHORD_SECONDS 0.0007
#define RESUME_BEATS 0.25

/* Below it, the finest cell that the builder writes lasts over a millisecond. */
#define SLOWEST_EXACT_BPM 4

#define SAME_BEAT 1e-9

/* The notes that start together. */
typedef struct
{
  const TactusFlatNote *first;
  const TactusFlatNote *longest;
  guint n_notes;
  guint n_kas;
  guint n_bigs;
  guint n_holds;
} Chord;

void
tactus_taiko_notes_suggest (const TactusExport *export, guint chart, TactusColumnMap *map)
{
  static const char *const names[] = { "don", "ka", "big-don", "big-ka" };

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    tactus_column_map_add_column (map, TACTUS_NOTE_DON + i, names[i],
                                  _ (tactus_note_kinds[TACTUS_NOTE_DON + i].name));

  for (guint i = 0; i < map->sources->len; i++)
    {
      int x = g_array_index (map->sources, TactusLaneSource, i).id;
      TactusLaneKind kind = tactus_lane_get_kind (x);

      tactus_column_map_set (map, x,
                             kind == TACTUS_LANE_TURNTABLE || kind == TACTUS_LANE_EFFECTOR
                                 || x % 10 == 1 || x % 10 == 5);
    }
}

static void
lose (TactusExport *export,
      const TactusFlat *flat,
      const char *kind,
      const TactusFlatNote *note,
      const char *message)
{
  tactus_export_lose (export, kind, (int) flat->chart, &note->placed.start, 1, "%s", message);
}

static GArray *
list_chords (TactusExport *export, const TactusFlat *flat)
{
  g_autoptr (TactusColumnMap) map = tactus_export_dup_lanes (export, "lanes", flat->chart);
  GArray *chords = g_array_new (FALSE, FALSE, sizeof (Chord));
  Chord *chord = NULL;

  for (guint i = 0; i < flat->notes->len; i++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (flat, i);
      int column = tactus_column_map_get (map, note->lane);
      TactusNoteTraits traits;

      if (column == TACTUS_COLUMN_BACKGROUND && note->lane != TACTUS_LANE_BACKGROUND)
        lose (export, flat, "unmapped", note,
              _ ("A note of a lane that is sent to the background only sounds."));
      if (column == TACTUS_COLUMN_BACKGROUND)
        continue;

      if (chord == NULL || note->time - chord->first->time >= CHORD_SECONDS)
        {
          g_array_append_vals (chords, &(Chord){ .first = note, .longest = note }, 1);
          chord = &g_array_index (chords, Chord, chords->len - 1);
        }

      traits = tactus_note_kinds[g_array_index (map->columns, TactusLaneColumn, column).id].traits;
      chord->longest = note->end_time > chord->longest->end_time ? note : chord->longest;
      chord->n_notes++;
      chord->n_kas += (traits & TACTUS_TRAIT_KA) != 0;
      chord->n_bigs += (traits & TACTUS_TRAIT_BIG) != 0;
      chord->n_holds += note->is_long;
    }

  return chords;
}

/* A roll is the only note on the drum while it lasts. @next is when the next chord starts. */
static void
write_chord (TactusExport *export,
             const TactusFlat *flat,
             const Chord *chord,
             double next,
             TactusTaikoBuilder *builder)
{
  double end = chord->longest->end_time;
  gboolean is_roll = chord->n_holds == chord->n_notes && end < next + CHORD_SECONDS;
  gboolean is_big =
      chord->n_bigs > 0 || (chord->n_notes > 1 && tactus_export_get_switch (export, "chords"));
  guint8 kind = is_roll                             ? TACTUS_NOTE_ROLL
                : 2 * chord->n_kas > chord->n_notes ? TACTUS_NOTE_KA
                                                    : TACTUS_NOTE_DON;

  if (chord->n_notes > 1)
    lose (export, flat, "chord", chord->first,
          is_big ? _ ("A chord becomes one big note or roll.")
                 : _ ("A chord becomes one note or roll."));
  if (chord->n_holds > 0 && !is_roll)
    lose (export, flat, "hold", chord->first,
          _ ("A hold that other notes come during becomes a single hit."));
  if (is_roll && end > next - CHORD_SECONDS)
    lose (export, flat, "hold-shortened", chord->first,
          _ ("A roll ends early, before the next note."));

  tactus_taiko_builder_add_note (builder, (char) (is_big ? tactus_note_kinds[kind].resized : kind),
                                 chord->first->time, end, 0);
}

/* A stop comes after the notes of its beat and a #DELAY before them, so the delay stands a little
 * later: before anything else happens. @next is the first chord that is not passed yet. */
static double
find_resumption (const TactusFlat *flat, guint stop, const GArray *chords, guint *next)
{
  double after = tactus_flat_get_point (flat, stop)->beat + SAME_BEAT;
  double beat = (floor (after / RESUME_BEATS) + 1) * RESUME_BEATS;

  while (*next < chords->len && g_array_index (chords, Chord, *next).first->beat < after)
    ++*next;

  if (*next < chords->len)
    beat = MIN (beat, g_array_index (chords, Chord, *next).first->beat);
  if (*next > 0 && g_array_index (chords, Chord, *next - 1).longest->end_beat > after)
    beat = MIN (beat, g_array_index (chords, Chord, *next - 1).longest->end_beat);

  return stop + 1 < flat->points->len ? MIN (beat, tactus_flat_get_point (flat, stop + 1)->beat)
                                      : beat;
}

static void
report_tempo (TactusExport *export, const TactusFlat *flat, const TactusFlatPoint *point)
{
  double beat = point->beat;

  if (point->bpm < SLOWEST_EXACT_BPM)
    tactus_export_lose (export, "grid", (int) flat->chart, &point->position, 1,
                        _ ("At so slow a tempo, notes may move by more than a millisecond."));
  if (tactus_snap_simply (&beat, beat - SAME_BEAT, beat + SAME_BEAT) == 0)
    tactus_export_lose (export, "grid", (int) flat->chart, &point->position, 1,
                        _ ("A tempo change between the usual divisions moves onto one, and a "
                           "#DELAY keeps the notes in time."));
}

static void
write_timing (TactusExport *export,
              const TactusFlat *flat,
              const GArray *chords,
              TactusTaikoBuilder *builder)
{
  guint next_chord = 0;

  tactus_taiko_builder_add_tempo (
      builder, &(TactusTempoPoint){ .time = flat->start_time, .bpm = flat->bpm, .bar_beats = 4 });

  for (guint i = 0; i < flat->points->len; i++)
    {
      const TactusFlatPoint *point = tactus_flat_get_point (flat, i);
      TactusTempoPoint tempo = { .time = point->time, .bpm = point->bpm };

      if (point->kind == TACTUS_POINT_TEMPO)
        report_tempo (export, flat, point);
      if (point->kind == TACTUS_POINT_SCROLL)
        {
          tactus_export_lose (export, "scroll", (int) flat->chart, &point->position, 1,
                              _ ("A change of speed only holds for the notes after it."));
          tactus_taiko_builder_add_scroll (builder, point->time, point->value);
        }
      if (point->kind == TACTUS_POINT_STOP)
        {
          tactus_export_lose (export, "stop", (int) flat->chart, &point->position, 1,
                              _ ("A stop becomes a #DELAY, during which the notes keep moving."));
          tempo.delay = point->value;
          tempo.time +=
              point->value
              + (find_resumption (flat, i, chords, &next_chord) - point->beat) * 60 / point->bpm;
        }
      if (point->kind == TACTUS_POINT_STOP
          || (point->kind == TACTUS_POINT_TEMPO && point->beat > 0))
        tactus_taiko_builder_add_tempo (builder, &tempo);
    }
}

void
tactus_taiko_notes_write (TactusExport *export, const TactusFlat *flat, TactusTaikoBuilder *builder)
{
  g_autoptr (GArray) chords = list_chords (export, flat);

  write_timing (export, flat, chords, builder);
  for (guint i = 0; i < chords->len; i++)
    write_chord (export, flat, &g_array_index (chords, Chord, i),
                 i + 1 < chords->len ? g_array_index (chords, Chord, i + 1).first->time : INFINITY,
                 builder);
}
