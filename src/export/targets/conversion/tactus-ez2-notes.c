/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/conversion/tactus-ez2-notes.h"

#include <glib/gi18n.h>

#include "audio/tactus-hit-sound.h"
#include "export/tactus-export-media.h"

#define KA_LANE 11
#define DON_LANE 12
#define MIDDLE_LANE 13
#define N_LANES 64
#define SAME_BEAT 1e-9
#define RELEASE_BEATS 0.25

typedef struct
{
  const TactusFlatNote *from; /* NULL while the lane is empty */
  double beat;
  double end;
} Note;

typedef struct
{
  TactusExport *export;
  const TactusFlat *flat;
  const TactusMode *mode;
  TactusKeysBuilder *builder;
  Note last[N_LANES]; /* each is written once the next on its lane is known */
  gboolean is_other_hand;
} Writer;

static int
suggest_lane (guint8 kind)
{
  TactusNoteTraits traits = tactus_note_kinds[kind].traits;

  if (!(traits & (TACTUS_TRAIT_HIT | TACTUS_TRAIT_LONG)))
    return TACTUS_LANE_BACKGROUND;
  if ((traits & TACTUS_TRAIT_LONG) || !(traits & TACTUS_TRAIT_DON) == !(traits & TACTUS_TRAIT_KA))
    return MIDDLE_LANE;

  return traits & TACTUS_TRAIT_DON ? DON_LANE : KA_LANE;
}

void
tactus_ez2_notes_suggest (const TactusMode *mode, TactusColumnMap *map)
{
  g_autoptr (GArray) lanes = tactus_mode_list_lanes (mode);

  for (guint i = 0; i < lanes->len; i++)
    {
      const TactusLane *lane = &g_array_index (lanes, TactusLane, i);
      g_autofree char *name = g_strdup_printf ("%d", lane->x);
      int column = tactus_column_map_add_column (map, lane->x, name, lane->label);

      for (const char *kind = TACTUS_TAIKO_KINDS; *kind != '\0'; kind++)
        if (suggest_lane (*kind) == lane->x)
          tactus_column_map_set (map, *kind, column);
    }
}

static GBytes *
make_drum (const TactusExport *export, gpointer sound, GCancellable *cancellable, GError **error)
{
  g_autoptr (TactusSample) sample =
      tactus_hit_sound_synthesize (GPOINTER_TO_UINT (sound), TACTUS_EXPORT_RATE);

  return tactus_audio_encode (sample, TACTUS_AUDIO_WAV, 1, NULL, NULL, cancellable, error);
}

/* The editor's own drum, as a keysound. */
static guint
add_drum (Writer *writer, const TactusNote *note)
{
  static const char *const names[TACTUS_N_HIT_SOUNDS] = { "drums/don.wav", "drums/ka.wav",
                                                          "drums/big-don.wav", "drums/big-ka.wav",
                                                          "drums/pop.wav" };
  TactusHitSound sound = tactus_hit_sound_for_note (note);

  if (tactus_export_find_file (writer->export, names[sound]) == NULL)
    tactus_export_add_late (writer->export, names[sound], make_drum, GUINT_TO_POINTER (sound),
                            NULL);

  return tactus_keys_builder_add_sound (writer->builder, names[sound]);
}

static void
lose (Writer *writer, const char *kind, const TactusFlatNote *note, const char *message)
{
  tactus_export_lose (writer->export, kind, (int) writer->flat->chart, &note->placed.start, 1, "%s",
                      message);
}

static void
flush (Writer *writer, int lane)
{
  const Note *note = &writer->last[lane];

  if (note->from != NULL)
    tactus_keys_builder_add_note (writer->builder, note->beat, note->end, lane,
                                  add_drum (writer, &note->from->placed.note));
}

static void
put (Writer *writer, int lane, const Note *note)
{
  Note *last = &writer->last[lane];

  if (last->from != NULL && note->beat < last->beat + SAME_BEAT)
    {
      lose (writer, "collision", note->from,
            _ ("A note falls on another of its lane, and is left out."));
      return;
    }

  if (last->from != NULL && note->beat < last->end + SAME_BEAT)
    {
      lose (writer, "hold-shortened", last->from,
            _ ("A hold ends early, before the next note of its lane."));
      last->end = MAX (note->beat - RELEASE_BEATS, (last->beat + note->beat) / 2);
    }

  flush (writer, lane);
  *last = *note;
}

/* Where the other hand has the same finger. */
static int
find_partner (const TactusMode *mode, int lane)
{
  int across = tactus_lane_swap_side (tactus_lane_mirror (lane));

  return tactus_mode_has_lane (mode, across) ? across : tactus_lane_mirror (lane);
}

static void
play (Writer *writer, int lane, const Note *note, gboolean alternates, gboolean makes_chords)
{
  const TactusNote *symbol = &note->from->placed.note;
  int partner = find_partner (writer->mode, lane);

  if (tactus_note_has (symbol, TACTUS_TRAIT_COUNTED))
    lose (writer, "balloon", note->from, _ ("A balloon becomes a hold, without its count."));

  if (tactus_note_has (symbol, TACTUS_TRAIT_BIG) && makes_chords && partner != lane)
    {
      put (writer, lane, note);
      put (writer, partner, note);
      return;
    }

  if (tactus_note_has (symbol, TACTUS_TRAIT_BIG))
    lose (writer, "big-note", note->from, _ ("A big note or roll becomes an ordinary one."));
  put (writer, alternates && writer->is_other_hand ? partner : lane, note);
  writer->is_other_hand ^= partner != lane;
}

void
tactus_ez2_notes_write (TactusExport *export,
                        const TactusFlat *flat,
                        const TactusEz2Timeline *timeline,
                        const TactusMode *mode,
                        TactusKeysBuilder *builder)
{
  g_autoptr (TactusColumnMap) map = tactus_export_dup_lanes (export, "lanes", flat->chart);
  Writer writer = { .export = export, .flat = flat, .mode = mode, .builder = builder };
  gboolean alternates = tactus_export_get_switch (export, "alternate");
  gboolean makes_chords = tactus_export_get_switch (export, "chords");

  for (guint i = 0; i < flat->notes->len; i++)
    {
      const TactusFlatNote *from = tactus_flat_get_note (flat, i);
      int column = tactus_column_map_get (map, from->placed.note.kind);
      Note note = { from, tactus_ez2_timeline_place (timeline, from->time, from->beat) };

      note.end =
          MAX (note.beat, tactus_ez2_timeline_place (timeline, from->end_time, from->end_beat));
      if (column == TACTUS_COLUMN_BACKGROUND)
        tactus_export_lose (export, "unmapped", (int) flat->chart, &from->placed.start, 1,
                            _ ("Note %c (%s) has no lane, and is left out."),
                            from->placed.note.kind,
                            _ (tactus_note_kinds[from->placed.note.kind].name));
      else
        play (&writer, g_array_index (map->columns, TactusLaneColumn, column).id, &note, alternates,
              makes_chords);
    }

  for (int lane = 0; lane < N_LANES; lane++)
    flush (&writer, lane);
}
