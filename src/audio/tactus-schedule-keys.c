/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "audio/tactus-schedule-private.h"
#include "audio/tactus-spelling.h"
#include "model/tactus-mode.h"
#include "model/tactus-note-iter.h"
#include "model/tactus-voicing.h"

static void
take_voicing (TactusCue *cue, const TactusNote *note)
{
  cue->gain = tactus_velocity_to_gain (tactus_note_get_byte (note, "x_vel", TACTUS_FULL_VELOCITY));
  cue->pan = tactus_pan_to_balance (tactus_note_get_byte (note, "x_pan", TACTUS_CENTRE_PAN));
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

static TactusSlice
make_slice (const TactusTimeMap *map, const TactusPlacedNote *placed)
{
  TactusCue cue = { .end = INFINITY, .sound = placed->note.sound, .kind = TACTUS_CUE_FILE };

  cue.time = tactus_time_map_get_time (map, placed->start);
  cue.origin = placed->note.continues ? INFINITY : cue.time;
  take_voicing (&cue, &placed->note);

  return (TactusSlice){ cue, placed->start };
}

GArray *
tactus_slices_read (const TactusTimeMap *map, TactusPath path, guint first, guint end)
{
  const TactusMode *mode = tactus_song_get_mode (map->song, map->chart_index);
  GArray *slices = g_array_new (FALSE, FALSE, sizeof (TactusSlice));
  g_autofree guint *latest = g_new0 (guint, map->chart->sounds->len + 1); /* indices plus one */
  TactusNoteIter iter;
  TactusPlacedNote placed;

  tactus_note_iter_init_range (&iter, map, path, first, end);
  while (tactus_note_iter_next (&iter, &placed))
    {
      guint sound = placed.note.sound;
      TactusSlice *last;

      if (sound >= map->chart->sounds->len || placed.start.measure < first)
        continue;
      if (mode != NULL && !tactus_mode_has_lane (mode, placed.note.lane))
        placed.note.lane = TACTUS_LANE_BACKGROUND;

      last = latest[sound] > 0 ? &g_array_index (slices, TactusSlice, latest[sound] - 1) : NULL;
      if (last != NULL && tactus_position_compare (last->position, placed.start) == 0)
        join_slice (&last->cue, &placed.note);
      else
        {
          TactusSlice slice = make_slice (map, &placed);

          latest[sound] = g_array_append_val (slices, slice)->len;
        }
    }

  return slices;
}

guint *
tactus_chart_number_shared_files (const TactusChart *chart)
{
  g_autoptr (GHashTable) first_channels =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint *files = g_new0 (guint, chart->sounds->len + 1);

  for (guint i = 0; i < chart->sounds->len; i++)
    {
      g_autofree char *name = tactus_sound_name_fold_stem (tactus_chart_get_sound_name (chart, i));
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
cut_retriggered_sounds (GArray *cues, const guint *files, guint lowest, guint n_sounds)
{
  g_autofree TactusCue **next_cues = g_new0 (TactusCue *, n_sounds);
  g_autoptr (GHashTable) voices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = cues->len; i-- > 0;)
    {
      TactusCue *cue = &g_array_index (cues, TactusCue, i);
      const TactusCue *retrigger;
      char *voice;

      if (files[cue->sound] == 0)
        continue;

      voice = name_voice (files[cue->sound], cue, next_cues[cue->sound - lowest]);
      retrigger = g_hash_table_lookup (voices, voice);
      if (retrigger != NULL)
        cue->end = MIN (cue->end, retrigger->time);

      g_hash_table_insert (voices, voice, cue);
      next_cues[cue->sound - lowest] = cue;
    }
}

/* A slice ends where its channel's next begins, which may play on from it. */
static void
link_channels (GArray *cues, guint lowest, guint n_sounds)
{
  g_autofree TactusCue **latest = g_new0 (TactusCue *, n_sounds);

  for (guint i = 0; i < cues->len; i++)
    {
      TactusCue *cue = &g_array_index (cues, TactusCue, i);
      TactusCue *last = latest[cue->sound - lowest];

      if (cue->origin == INFINITY)
        cue->origin = last != NULL ? last->origin : cue->time;
      if (last != NULL)
        last->end = cue->time;

      latest[cue->sound - lowest] = cue;
    }
}

void
tactus_slices_to_cues (const GArray *slices, const guint *files, GArray *cues)
{
  guint lowest = G_MAXUINT, highest = 0;

  g_array_set_size (cues, slices->len);
  if (slices->len == 0)
    return;

  for (guint i = 0; i < slices->len; i++)
    {
      const TactusCue *cue = &g_array_index (slices, TactusSlice, i).cue;

      g_array_index (cues, TactusCue, i) = *cue;
      lowest = MIN (lowest, cue->sound);
      highest = MAX (highest, cue->sound);
    }

  link_channels (cues, lowest, highest - lowest + 1);
  if (files != NULL)
    cut_retriggered_sounds (cues, files, lowest, highest - lowest + 1);
}

GStrv
tactus_schedule_add_keys (GArray *cues, const TactusTimeMap *map, TactusPath path)
{
  g_autoptr (GArray) slices = tactus_slices_read (map, path, 0, map->n_measures);
  g_autofree guint *files = tactus_song_get_mode (map->song, map->chart_index) != NULL
                                ? tactus_chart_number_shared_files (map->chart)
                                : NULL;
  GStrv names = g_new0 (char *, map->chart->sounds->len + 1);

  for (guint i = 0; i < map->chart->sounds->len; i++)
    names[i] = g_strdup (tactus_chart_get_sound_name (map->chart, i));

  tactus_slices_to_cues (slices, files, cues);

  return names;
}
