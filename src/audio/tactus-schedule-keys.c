/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "audio/tactus-schedule-private.h"
#include "audio/tactus-sound-folder.h"
#include "model/tactus-mode.h"
#include "model/tactus-note-iter.h"

#define FULL_VELOCITY 127
#define CENTRE_PAN 64
#define VELOCITY_DECIBELS 50
#define PAN_DECIBELS 100

/* The latest slice of a sound channel. */
typedef struct
{
  gboolean started;
  guint cue;
  TactusPosition position;
} Channel;

static float
to_gain (double decibels)
{
  return (float) pow (10, decibels / 20);
}

/* Both are scales of decibels in EZ2. Panning turns the far side down, and at the end off. */
static void
take_voicing (TactusCue *cue, const TactusNote *note)
{
  double velocity = tactus_note_get_byte (note, "x_vel", FULL_VELOCITY) / (double) FULL_VELOCITY;
  double pan = (tactus_note_get_byte (note, "x_pan", CENTRE_PAN) - CENTRE_PAN) / (CENTRE_PAN - 1.0);
  float far_side = fabs (pan) < 1 ? to_gain (-PAN_DECIBELS * fabs (pan)) : 0;

  cue->gain = to_gain (VELOCITY_DECIBELS * (MIN (velocity, 1) - 1));
  cue->pan = pan < 0 ? far_side - 1 : 1 - far_side;
  cue->lane = note->lane;
}

/* Notes at one pulse share a slice, which continues only if they all do. */
static void
join_slice (TactusCue *slice, const TactusNote *note)
{
  if (!note->continues)
    slice->origin = slice->time;

  if (slice->lane == TACTUS_LANE_BACKGROUND && note->lane != TACTUS_LANE_BACKGROUND)
    take_voicing (slice, note);
}

static void
add_note (GArray *cues, Channel *channel, const TactusTimeMap *map, const TactusPlacedNote *placed)
{
  TactusCue *last = channel->started ? &g_array_index (cues, TactusCue, channel->cue) : NULL;
  TactusCue cue = { .end = INFINITY, .sound = placed->note.sound, .kind = TACTUS_CUE_FILE };

  if (last != NULL && tactus_position_compare (channel->position, placed->start) == 0)
    {
      join_slice (last, &placed->note);
      return;
    }

  cue.time = tactus_time_map_get_time (map, placed->start);
  cue.origin = last != NULL && placed->note.continues ? last->origin : cue.time;
  take_voicing (&cue, &placed->note);

  if (last != NULL)
    last->end = cue.time;

  *channel = (Channel){ TRUE, cues->len, placed->start };
  g_array_append_val (cues, cue);
}

/* What the names of one file have in common, however they spell it. */
static char *
fold_name (const char *name)
{
  char *folded = g_strdelimit (g_utf8_casefold (name, -1), "\\", '/');

  if (tactus_has_audio_extension (folded))
    *strrchr (folded, '.') = '\0';

  return folded;
}

/* For each channel, a number that it shares with the others that name its file; 0 if none does. */
static guint *
number_shared_files (GStrv names, guint n_names)
{
  g_autoptr (GHashTable) first_channels =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint *files = g_new0 (guint, n_names + 1);

  for (guint i = 0; i < n_names; i++)
    {
      g_autofree char *name = fold_name (names[i]);
      guint first = GPOINTER_TO_UINT (g_hash_table_lookup (first_channels, name));

      if (first == 0)
        g_hash_table_insert (first_channels, g_steal_pointer (&name), GUINT_TO_POINTER (i + 1));
      else
        files[i] = files[first - 1] = first;
    }

  return files;
}

/* To EZ2 a sound is a file and the milliseconds of it that a slice spans. @next is the channel's
 * next cue, or NULL. */
static char *
name_voice (guint file, const TactusCue *cue, const TactusCue *next)
{
  gboolean plays_out = next == NULL || (cue->origin == cue->time && next->origin == next->time);

  return g_strdup_printf ("%u %.0f %.0f", file, (cue->time - cue->origin) * 1000,
                          plays_out ? -1 : (next->time - cue->origin) * 1000);
}

/* EZ2 has one voice for each sound, so a sound that starts again cuts itself off. Slicing sees to
 * that within a channel; this does across the channels that name one file. */
static void
cut_retriggered_sounds (GArray *cues, GStrv names, guint n_names)
{
  g_autofree guint *files = number_shared_files (names, n_names);
  g_autofree TactusCue **next_cues = g_new0 (TactusCue *, n_names + 1);
  g_autoptr (GHashTable) voices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = cues->len; i-- > 0;)
    {
      TactusCue *cue = &g_array_index (cues, TactusCue, i);
      const TactusCue *retrigger;
      char *voice;

      if (files[cue->sound] == 0)
        continue;

      voice = name_voice (files[cue->sound], cue, next_cues[cue->sound]);
      retrigger = g_hash_table_lookup (voices, voice);
      if (retrigger != NULL)
        cue->end = MIN (cue->end, retrigger->time);

      g_hash_table_insert (voices, voice, cue);
      next_cues[cue->sound] = cue;
    }
}

GStrv
tactus_schedule_add_keys (GArray *cues, const TactusTimeMap *map, TactusPath path)
{
  const TactusMode *mode = tactus_song_get_mode (map->song, map->chart_index);
  guint n_names = map->chart->sounds->len;
  GStrv names = g_new0 (char *, n_names + 1);
  g_autofree Channel *channels = g_new0 (Channel, n_names);
  TactusNoteIter iter;
  TactusPlacedNote placed;

  for (guint i = 0; i < n_names; i++)
    names[i] = g_strdup (tactus_chart_get_sound_name (map->chart, i));

  tactus_note_iter_init (&iter, map, path);
  while (tactus_note_iter_next (&iter, &placed))
    {
      if (mode != NULL && !tactus_mode_has_lane (mode, placed.note.lane))
        placed.note.lane = TACTUS_LANE_BACKGROUND;
      if (placed.note.sound < n_names)
        add_note (cues, &channels[placed.note.sound], map, &placed);
    }

  if (mode != NULL)
    cut_retriggered_sounds (cues, names, n_names);

  return names;
}
