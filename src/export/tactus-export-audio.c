/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include <math.h>

#include "audio/tactus-schedule-private.h"
#include "model/tactus-mode.h"

/* Chooses the files that an export's audio needs. tactus-export-render.c makes them. */

#define SLICE_STEM_LENGTH 36

static TactusAudioStyle
complete (const TactusAudioStyle *style)
{
  TactusAudioStyle full = *style;

  full.rate = full.rate != 0 ? full.rate : TACTUS_EXPORT_RATE;
  if (full.extension == NULL)
    full.extension = full.container == TACTUS_AUDIO_OGG ? ".ogg" : ".wav";

  return full;
}

static const char *
get_extension (TactusAudioKind kind)
{
  static const char *const extensions[] = {
    ".wav", ".ogg", ".raw", ".mp3", ".flac", ".opus", ".wav"
  };

  return extensions[g_bit_nth_lsf (kind, -1)];
}

static GString *
start_key (const TactusAudioStyle *style)
{
  GString *key = g_string_new (style->extension);

  g_string_append_printf (key, " %u %u", style->rate, style->n_channels);

  return key;
}

static const char *
remember (TactusExport *self, const GString *key, const TactusExportFile *file)
{
  g_hash_table_insert (self->media->added, g_strdup (key->str), file->name);

  return file->name;
}

static TactusLayer
make_whole_layer (TactusAudioSource *source, guint rate)
{
  return (TactusLayer){ source, 0, llround (source->info.duration * rate), { 1, 1 } };
}

static gboolean
is_whole (const TactusLayer *layer, guint rate)
{
  return layer->first == 0 && layer->end == make_whole_layer (layer->source, rate).end;
}

static gboolean
is_plain (const GArray *layers, guint rate)
{
  const TactusLayer *layer = &g_array_index (layers, TactusLayer, 0);

  return layers->len == 1 && is_whole (layer, rate) && layer->gains[0] == 1 && layer->gains[1] == 1;
}

static char *
name_slice (const TactusExport *self, const char *name, const GArray *layers, guint rate)
{
  const TactusLayer *layer = &g_array_index (layers, TactusLayer, 0);
  g_autofree char *whole = tactus_name_dup_stem (name);
  g_autofree char *stem =
      g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), SLICE_STEM_LENGTH));
  GString *text = g_string_new (is_plain (layers, rate) ? whole : stem);

  if (!is_whole (layer, rate))
    g_string_append_printf (text, "_%" G_GINT64_FORMAT "_%" G_GINT64_FORMAT,
                            layer->first * 1000 / rate, layer->end * 1000 / rate);
  if (layers->len > 1 || layer->gains[0] != 1 || layer->gains[1] != 1)
    g_string_append (text, "_mix");

  return g_string_free (text, FALSE);
}

/* @name is that of the first layer's sound. */
static const char *
add_layers (TactusExport *self, const char *name, GArray *layers, const TactusAudioStyle *style)
{
  const TactusAudioInfo *info = &g_array_index (layers, TactusLayer, 0).source->info;
  g_autoptr (GString) key = start_key (style);
  g_autofree char *stem = NULL;
  const char *known;

  if (is_plain (layers, style->rate) && (info->kind & style->copies) != 0)
    return tactus_export_add_copy (self, info->path, name, get_extension (info->kind),
                                   info->duration);

  for (guint i = 0; i < layers->len; i++)
    {
      const TactusLayer *layer = &g_array_index (layers, TactusLayer, i);

      g_string_append_printf (key, "\n%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %a %a %s",
                              layer->first, layer->end, layer->gains[0], layer->gains[1],
                              layer->source->info.path);
    }

  if ((known = g_hash_table_lookup (self->media->added, key->str)) != NULL)
    return known;

  stem = name_slice (self, name, layers, style->rate);

  return remember (
      self, key,
      tactus_export_add_layers (self, tactus_export_claim_name (self, stem, style->extension),
                                layers, style));
}

const char *
tactus_export_add_audio (TactusExport *self,
                         const char *name,
                         const TactusAudioStyle *style,
                         int chart)
{
  TactusAudioSource *source = tactus_export_find_source (self, name, chart, NULL);
  TactusAudioStyle full = complete (style);
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (TactusLayer));
  TactusLayer layer;

  if (source == NULL)
    return NULL;

  layer = make_whole_layer (source, full.rate);
  g_array_append_val (layers, layer);

  return add_layers (self, name, layers, &full);
}

gboolean
tactus_sounds_share_voicing (const TactusFlatNote *note)
{
  for (guint i = 1; i < note->n_sounds; i++)
    if (note->sounds[i].cue->gain != note->sounds[0].cue->gain
        || note->sounds[i].cue->pan != note->sounds[0].cue->pan)
      return FALSE;

  return TRUE;
}

/* Both ends count from the cue's origin, so that slices which follow each other meet exactly. */
static TactusLayer
cut_layer (TactusAudioSource *source, const TactusFlatSound *sound, const TactusAudioStyle *style)
{
  const TactusCue *cue = sound->cue;
  TactusLayer layer = make_whole_layer (source, style->rate);
  gboolean is_cut_for_us =
      style->retrigger_cuts
      && (style->bakes_voicing ? sound->is_retriggered_alike : sound->is_retriggered);
  double length = (double) layer.end;

  layer.first = llround (CLAMP ((cue->time - cue->origin) * style->rate, 0, length));
  if (!is_cut_for_us)
    layer.end = llround (CLAMP ((cue->end - cue->origin) * style->rate, 0, length));

  if (style->bakes_voicing)
    {
      layer.gains[0] = cue->gain * MIN (1 - cue->pan, 1);
      layer.gains[1] = cue->gain * MIN (1 + cue->pan, 1);
    }

  return layer;
}

const char *
tactus_export_add_note_sound (TactusExport *self,
                              const TactusFlat *flat,
                              const TactusFlatNote *note,
                              const TactusAudioStyle *style)
{
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (TactusLayer));
  TactusAudioStyle full = complete (style);
  const char *first_name = NULL;

  full.bakes_voicing |= !tactus_sounds_share_voicing (note);
  full.retrigger_cuts &= note->n_sounds == 1;

  for (guint i = 0; i < note->n_sounds; i++)
    {
      const char *name = flat->schedule->names[note->sounds[i].cue->sound];
      TactusAudioSource *source =
          tactus_export_find_source (self, name, (int) flat->chart, &note->placed.start);
      TactusLayer layer =
          source != NULL ? cut_layer (source, &note->sounds[i], &full) : (TactusLayer){ 0 };

      if (layer.end <= layer.first)
        continue;
      if (first_name == NULL)
        first_name = name;
      g_array_append_val (layers, layer);
    }

  return first_name != NULL ? add_layers (self, first_name, layers, &full) : NULL;
}

const char *
tactus_export_add_layer_sound (TactusExport *self,
                               const TactusFlat *flat,
                               const TactusFlatNote *note,
                               guint layer,
                               const TactusAudioStyle *style)
{
  TactusFlatNote alone = *note;

  g_return_val_if_fail (layer < note->n_sounds, NULL);

  alone.sounds += layer;
  alone.n_sounds = 1;

  return tactus_export_add_note_sound (self, flat, &alone, style);
}

/* The cues of a premix that can be heard, and when the last is over. */
typedef struct
{
  GArray *cues;
  double end;
} Choice;

static void
choose_cue (TactusExport *self,
            const TactusFlat *flat,
            const TactusCue *cue,
            const TactusPosition *position,
            Choice *choice)
{
  const TactusAudioSource *source = NULL;

  if (cue->kind == TACTUS_CUE_FILE
      && (source = tactus_export_find_source (self, flat->schedule->names[cue->sound],
                                              (int) flat->chart, position))
             == NULL)
    return;

  g_array_append_vals (choice->cues, cue, 1);
  choice->end =
      MAX (choice->end, source != NULL ? MIN (cue->end, cue->origin + source->info.duration)
                                       : cue->time + tactus_hit_sound_get_duration (cue->sound));
}

static Choice
choose_cues (TactusExport *self, const TactusFlat *flat, const TactusPremix *premix)
{
  Choice choice = { g_array_new (FALSE, FALSE, sizeof (TactusCue)), premix->start };
  gboolean is_taiko = flat->map->song->family == TACTUS_FAMILY_TAIKO;

  for (guint i = 0; is_taiko && i < flat->schedule->n_cues; i++)
    if (premix->has_hits || flat->schedule->cues[i].kind == TACTUS_CUE_FILE)
      choose_cue (self, flat, &flat->schedule->cues[i], NULL, &choice);

  for (guint i = 0; !is_taiko && i < flat->notes->len; i++)
    {
      const TactusFlatNote *note = tactus_flat_get_note (flat, i);

      if (premix->includes != NULL ? premix->includes (note, premix->user_data)
                                   : note->lane == TACTUS_LANE_BACKGROUND)
        for (guint s = 0; s < note->n_sounds; s++)
          choose_cue (self, flat, note->sounds[s].cue, &note->placed.start, &choice);
    }

  return choice;
}

static gboolean
is_plain_music (const TactusSchedule *schedule, const TactusPremix *premix)
{
  const TactusCue *cue = schedule->cues;

  return schedule->n_cues == 1 && !premix->is_main && premix->duration == 0
         && cue->kind == TACTUS_CUE_FILE && cue->time == premix->start && cue->origin == cue->time
         && isinf (cue->end) && cue->gain == 1 && cue->pan == 0;
}

static GString *
describe_mix (const TactusSchedule *schedule,
              double start,
              double duration,
              const TactusAudioStyle *style)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  GString *key = start_key (style);

  for (const TactusCue *cue = schedule->cues; cue < schedule->cues + schedule->n_cues; cue++)
    {
      gboolean is_file = cue->kind == TACTUS_CUE_FILE;
      const double numbers[] = { cue->time, cue->end, cue->origin,
                                 cue->gain, cue->pan, is_file ? -1.0 : cue->sound };

      g_checksum_update (sum, (const guchar *) numbers, sizeof numbers);
      g_checksum_update (sum, (const guchar *) (is_file ? schedule->names[cue->sound] : ""), -1);
    }

  g_string_append_printf (key, " mix %a %a %s", start, duration, g_checksum_get_string (sum));

  return key;
}

const char *
tactus_export_add_premix (TactusExport *self,
                          const TactusFlat *flat,
                          const char *stem,
                          const TactusPremix *premix,
                          const TactusAudioStyle *style)
{
  Choice choice = choose_cues (self, flat, premix);
  g_autoptr (TactusSchedule) schedule =
      tactus_schedule_new_take (choice.cues, g_strdupv (flat->schedule->names));
  double duration = premix->duration > 0 ? premix->duration
                                         : MAX (choice.end - premix->start, premix->least_duration);
  TactusAudioStyle full = complete (style);
  g_autoptr (GString) key = describe_mix (schedule, premix->start, duration, &full);
  const char *name = g_hash_table_lookup (self->media->added, key->str);

  if (is_plain_music (schedule, premix))
    return tactus_export_add_audio (self, schedule->names[schedule->cues->sound], style,
                                    (int) flat->chart);
  if (name != NULL || duration <= 0)
    return name;

  name = (premix->is_main ? tactus_export_claim_main_name
                          : tactus_export_claim_name) (self, stem, full.extension);

  return remember (
      self, key, tactus_export_add_schedule (self, name, schedule, premix->start, duration, &full));
}
