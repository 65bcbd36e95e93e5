/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-stems.h"

#include <math.h>

#include "audio/tactus-resampler.h"
#include "edit/tactus-timing.h"

/* Longer than a cymbal rings. */
#define MIN_STEM_SECONDS 8
#define MAX_MIX_SECONDS 1200

GStrv
tactus_stems_list_names (const TactusTimeMap *map)
{
  g_autoptr (GArray) starts = tactus_time_map_list_single_starts (map);
  GStrv names = g_new0 (char *, starts->len + 1);

  for (guint i = 0; i < starts->len; i++)
    names[i] = g_strdup (tactus_chart_get_sound_name (
        map->chart, g_array_index (starts, TactusPlacedNote, i).note.sound));

  return names;
}

static void
stem_clear (gpointer stem)
{
  tactus_sample_unref (((TactusStem *) stem)->sample);
}

GArray *
tactus_stems_new (void)
{
  GArray *stems = g_array_new (FALSE, FALSE, sizeof (TactusStem));

  g_array_set_clear_func (stems, stem_clear);

  return stems;
}

static const TactusSample *
get_ready_sample (const TactusTimeMap *map, TactusSoundBank *bank, const TactusPlacedNote *placed)
{
  const char *name = tactus_chart_get_sound_name (map->chart, placed->note.sound);

  return tactus_sound_bank_get_state (bank, name, NULL) == TACTUS_SOUND_READY
             ? tactus_sound_bank_get_sample (bank, name)
             : NULL;
}

GArray *
tactus_stems_collect (const TactusTimeMap *map, TactusSoundBank *bank)
{
  g_autoptr (GArray) starts = tactus_time_map_list_single_starts (map);
  g_autoptr (GArray) stems = tactus_stems_new ();
  const TactusSample *sample;
  TactusPlacedNote backing;

  if (!tactus_time_map_find_backing (map, &backing)
      || (sample = get_ready_sample (map, bank, &backing)) == NULL)
    return NULL;

  g_array_append_vals (stems, &(TactusStem){ .sample = tactus_sample_ref (sample) }, 1);

  for (guint i = 0; i < starts->len; i++)
    {
      const TactusPlacedNote *placed = &g_array_index (starts, TactusPlacedNote, i);
      double start = tactus_time_map_get_time (map, placed->start)
                     - tactus_time_map_get_time (map, backing.start);

      sample = get_ready_sample (map, bank, placed);
      if (placed->note.sound != backing.note.sound && fabs (start) < MAX_MIX_SECONDS
          && sample != NULL && tactus_sample_get_duration (sample) >= MIN_STEM_SECONDS)
        g_array_append_vals (stems, &(TactusStem){ tactus_sample_ref (sample), start }, 1);
    }

  return stems->len > 1 ? g_steal_pointer (&stems) : NULL;
}

static void
add_stem (TactusSample *mix, const TactusStem *stem)
{
  static const float gains[2] = { 1, 1 };
  TactusResampler *resampler = tactus_resampler_new ((double) stem->sample->rate / mix->rate);
  gint64 origin = llround (stem->start * mix->rate);
  gint64 first = MAX (-origin, 0);
  gint64 end = MIN (tactus_resampler_get_length (resampler, stem->sample), mix->n_frames - origin);

  if (first < end)
    tactus_resampler_add (resampler, stem->sample, first, end, gains,
                          mix->data + 2 * (origin + first));

  tactus_resampler_free (resampler);
}

TactusAnalysis *
tactus_stems_analyse (const GArray *stems, GCancellable *cancellable)
{
  const TactusStem *all = &g_array_index (stems, TactusStem, 0);
  g_autoptr (TactusSample) mix = NULL;
  double duration = 0;

  for (guint i = 0; i < stems->len; i++)
    duration = MAX (duration, all[i].start + tactus_sample_get_duration (all[i].sample));

  mix = tactus_sample_new (all->sample->rate, 2,
                           llround (MIN (duration, MAX_MIX_SECONDS) * all->sample->rate));
  if (mix == NULL)
    return NULL;

  for (guint i = 0; i < stems->len && !g_cancellable_is_cancelled (cancellable); i++)
    add_stem (mix, &all[i]);
  tactus_sample_publish_all (mix);

  return tactus_analysis_new (mix, cancellable);
}
