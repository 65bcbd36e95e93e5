/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-schedule-private.h"
#include "formats/tja/tactus-tja-dan.h"
#include "model/tactus-note-iter.h"

#define MAX_VOLUME 10
#define ROLL_HITS_PER_SECOND 15
#define MAX_BALLOON_HITS_PER_SECOND 60
#define ROLL_GAIN 0.7F

/* A short chart at an absurd tempo can roll for years. */
#define MAX_HITS_PER_ROLL 10000
#define MAX_ROLL_HITS 500000

typedef struct
{
  GArray *cues;
  TactusCue strikes[TACTUS_N_HIT_SOUNDS];
  guint roll_hits_left;
} Drummer;

static char *
dup_wave (const TactusDanSong *song)
{
  g_autofree char *wave = tactus_tja_next_song_dup (song->event, TACTUS_DAN_WAVE);

  return *wave != '\0' ? g_steal_pointer (&wave) : NULL;
}

static float
get_volume (const TactusTimeMap *map, const char *header)
{
  double volume = tactus_song_get_number (map->song, map->chart_index, header, 100) / 100;

  return (float) CLAMP (volume, 0, MAX_VOLUME);
}

static GStrv
add_music (GArray *cues, const TactusTimeMap *map)
{
  const TactusDanSong *songs = (TactusDanSong *) map->dan_songs->data;
  guint n_songs = map->dan_songs->len;
  GStrv names = g_new0 (char *, n_songs + 2);
  TactusCue cue = { .end = INFINITY, .gain = get_volume (map, "SONGVOL"), .kind = TACTUS_CUE_FILE };

  if (n_songs == 0)
    {
      names[0] = g_strdup (tactus_song_get_text (map->song, map->chart_index, "WAVE"));
      if (names[0] != NULL)
        g_array_append_val (cues, cue);
    }

  for (guint i = 0; i < n_songs; i++)
    {
      names[cue.sound] = dup_wave (&songs[i]);
      if (names[cue.sound] == NULL)
        continue;

      cue.time = cue.origin = songs[i].time;
      cue.end = i + 1 < n_songs ? songs[i + 1].time : INFINITY;
      g_array_append_val (cues, cue);
      cue.sound++;
    }

  return names;
}

TactusCue
tactus_hit_cue (const TactusTimeMap *map, TactusHitSound sound)
{
  TactusCue cue = tactus_cue_for_hit (sound, TACTUS_CUE_HIT, 0);

  cue.gain = get_volume (map, "SEVOL");

  return cue;
}

static void
strike (Drummer *drummer, TactusHitSound sound, double time, float force)
{
  TactusCue cue = drummer->strikes[sound];

  cue.time = cue.origin = time;
  cue.end += time;
  cue.gain *= force;
  g_array_append_val (drummer->cues, cue);
}

/* A balloon is drummed just fast enough to pop, if hands could go that fast. */
static void
roll (Drummer *drummer, const TactusNote *note, double start, double end)
{
  int count = tactus_note_has (note, TACTUS_TRAIT_COUNTED) ? tactus_note_get_count (note) : 0;
  double needed = end > start ? count / (end - start) : 0;
  double speed = CLAMP (needed, ROLL_HITS_PER_SECOND, MAX_BALLOON_HITS_PER_SECOND);
  double n_hits = CLAMP (ceil ((end - start) * speed - 1e-6), 1, MAX_HITS_PER_ROLL);

  for (int hit = 0; hit < n_hits && drummer->roll_hits_left > 0; hit++, drummer->roll_hits_left--)
    {
      if (hit + 1 == count)
        {
          strike (drummer, TACTUS_HIT_POP, start + hit / speed, 1);
          return;
        }

      strike (drummer, tactus_hit_sound_for_note (note), start + hit / speed,
              hit == 0 ? 1 : ROLL_GAIN);
    }
}

GStrv
tactus_schedule_add_taiko (GArray *cues, const TactusTimeMap *map, TactusPath path)
{
  GStrv names = add_music (cues, map);
  Drummer drummer = { cues, .roll_hits_left = MAX_ROLL_HITS };
  TactusNoteIter iter;
  TactusPlacedNote placed;

  for (guint sound = 0; sound < TACTUS_N_HIT_SOUNDS; sound++)
    drummer.strikes[sound] = tactus_hit_cue (map, sound);

  tactus_note_iter_init (&iter, map, path);
  while (tactus_note_iter_next (&iter, &placed))
    {
      const TactusNote *note = &placed.note;
      double time = tactus_time_map_get_time (map, placed.start);

      if (tactus_note_has (note, TACTUS_TRAIT_LONG))
        roll (&drummer, note, time, tactus_time_map_get_time (map, placed.end));
      else if (tactus_note_has (note, TACTUS_TRAIT_HIT))
        strike (&drummer, tactus_hit_sound_for_note (note), time, 1);

      if (tactus_note_has (note, TACTUS_TRAIT_DON) && tactus_note_has (note, TACTUS_TRAIT_KA))
        strike (&drummer, TACTUS_HIT_KA, time, 1);
    }

  return names;
}
