/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-schedule-private.h"
#include "model/tactus-mode.h"
#include "model/tactus-note-iter.h"

#define FULL_VELOCITY 127.0
#define CENTRE_PAN 64.0

/* The latest slice of a sound channel. */
typedef struct
{
  gboolean started;
  guint cue;
  TactusPosition position;
} Channel;

static void
take_voicing (TactusCue *cue, const TactusNote *note)
{
  double velocity = tactus_note_get_number (note, "x_vel", FULL_VELOCITY) / FULL_VELOCITY;
  double pan = (tactus_note_get_number (note, "x_pan", CENTRE_PAN) - CENTRE_PAN) / (CENTRE_PAN - 1);

  cue->gain = (float) CLAMP (velocity, 0, 1);
  cue->pan = (float) CLAMP (pan, -1, 1);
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

/* For each channel, a number that it shares with the others that name its file; 0 if none does. */
static guint *
number_shared_files (GStrv names, guint n_names)
{
  g_autoptr (GHashTable) first_channels = g_hash_table_new (g_str_hash, g_str_equal);
  guint *files = g_new0 (guint, n_names + 1);

  for (guint i = 0; i < n_names; i++)
    {
      guint first = GPOINTER_TO_UINT (g_hash_table_lookup (first_channels, names[i]));

      if (first == 0)
        g_hash_table_insert (first_channels, names[i], GUINT_TO_POINTER (i + 1));
      else
        files[i] = files[first - 1] = first;
    }

  return files;
}

/* EZ2 has one voice for each sound, so a sound that starts again cuts itself off. Slicing sees to
 * that within a channel; this does across the channels that name one file. */
static void
cut_retriggered_sounds (GArray *cues, GStrv names, guint n_names)
{
  g_autofree guint *files = number_shared_files (names, n_names);
  g_autoptr (GHashTable) voices = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < cues->len; i++)
    {
      TactusCue *cue = &g_array_index (cues, TactusCue, i);
      TactusCue *playing;
      gint64 voice;

      if (files[cue->sound] == 0)
        continue;

      /* A sound is a file and the millisecond at which it starts. */
      voice = llround (CLAMP (cue->time - cue->origin, 0, 1e6) * 1000) * (n_names + 1)
              + files[cue->sound];
      playing = g_hash_table_lookup (voices, &voice);
      if (playing != NULL)
        playing->end = MIN (playing->end, cue->time);

      g_hash_table_insert (voices, g_memdup2 (&voice, sizeof voice), cue);
    }
}

GStrv
tactus_schedule_add_keys (GArray *cues, const TactusTimeMap *map, TactusPath path)
{
  guint n_names = map->chart->sounds->len;
  GStrv names = g_new0 (char *, n_names + 1);
  g_autofree Channel *channels = g_new0 (Channel, n_names);
  TactusNoteIter iter;
  TactusPlacedNote placed;

  for (guint i = 0; i < n_names; i++)
    names[i] = g_strdup (tactus_chart_get_sound_name (map->chart, i));

  tactus_note_iter_init (&iter, map, path);
  while (tactus_note_iter_next (&iter, &placed))
    if (placed.note.sound < n_names)
      add_note (cues, &channels[placed.note.sound], map, &placed);

  if (tactus_song_get_mode (map->song, map->chart_index) != NULL)
    cut_retriggered_sounds (cues, names, n_names);

  return names;
}
