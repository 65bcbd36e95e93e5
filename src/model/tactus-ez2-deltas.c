/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-ez2-deltas.h"

#include <glib/gi18n.h>

#define UNITS_PER_BEAT 192
#define UNITS_ADDED_ON_LOADING 3

static const TactusDeltaPreset judgement_presets[] = {
  { N_ ("Standard"), { { 9, 27, 53, 73 } } },
  { N_ ("Strict"), { { 6, 24, 36, 72 } } },
  { N_ ("Tight"), { { 6, 24, 50, 70 } } },
  { N_ ("Wide COOL"), { { 7, 30, 50, 80 } } },
  { NULL },
};

static const TactusDeltaPreset life_presets[] = {
  { N_ ("Standard"), { { 0.2, 0.1, -1.8, -4.8 } } },
  { N_ ("Forgiving"), { { 0.2, 0.1, -1.5, -3.5 } } },
  { N_ ("Quick Recovery"), { { 0.3, 0.2, -1.5, -4.5 } } },
  { NULL },
};

const TactusDeltaTable tactus_delta_tables[TACTUS_N_DELTA_KINDS] = {
  { "judgement_deltas", { "KOOL", "COOL", "GOOD", "MISS" }, judgement_presets },
  { "life_deltas", { "COOL", "GOOD", "MISS", "FAIL" }, life_presets },
};

gboolean
tactus_deltas_from_variant (TactusDeltaKind kind, GVariant *value, TactusDeltas *deltas)
{
  TactusDeltas found;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT)
      || g_variant_n_children (value) != TACTUS_N_DELTAS)
    return FALSE;

  for (guint i = 0; i < TACTUS_N_DELTAS; i++)
    if (!g_variant_lookup (value, tactus_delta_tables[kind].names[i], "d", &found.values[i]))
      return FALSE;

  *deltas = found;
  return TRUE;
}

GVariant *
tactus_deltas_to_variant (TactusDeltaKind kind, const TactusDeltas *deltas)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  for (guint i = 0; i < TACTUS_N_DELTAS; i++)
    g_variant_builder_add (&builder, "{sv}", tactus_delta_tables[kind].names[i],
                           g_variant_new_double (deltas->values[i]));

  return g_variant_builder_end (&builder);
}

TactusDeltas
tactus_song_get_deltas (const TactusSong *song, guint chart, TactusDeltaKind kind)
{
  const TactusField *field =
      tactus_song_find_field (song, chart, tactus_delta_tables[kind].member, NULL);
  TactusDeltas deltas = tactus_delta_tables[kind].presets[0].deltas;

  if (field != NULL)
    tactus_deltas_from_variant (kind, field->value, &deltas);

  return deltas;
}

int
tactus_deltas_find_preset (TactusDeltaKind kind, const TactusDeltas *deltas)
{
  const TactusDeltaPreset *presets = tactus_delta_tables[kind].presets;

  for (int i = 0; presets[i].title != NULL; i++)
    {
      gboolean is_same = TRUE;

      /* The game keeps them as floats, and some files have a float's every digit. */
      for (guint j = 0; j < TACTUS_N_DELTAS; j++)
        is_same &= G_APPROX_VALUE (presets[i].deltas.values[j], deltas->values[j], 1e-6);

      if (is_same)
        return i;
    }

  return -1;
}

double
tactus_deltas_get_window (const TactusDeltas *judgement, TactusGrade grade, double bpm)
{
  g_return_val_if_fail (grade < TACTUS_GRADE_FAIL, 0);

  return (judgement->values[grade] + UNITS_ADDED_ON_LOADING) * 60000 / (UNITS_PER_BEAT * bpm);
}

double
tactus_deltas_get_life (const TactusDeltas *life, TactusGrade grade, const TactusMode *mode)
{
  double value = life->values[MAX (grade, TACTUS_GRADE_COOL) - TACTUS_GRADE_COOL];

  if (mode == tactus_mode_find ("ez2-14k") && grade <= TACTUS_GRADE_GOOD)
    return value + (grade == TACTUS_GRADE_GOOD ? 0.02 : 0.05);

  return mode == tactus_mode_find ("ez2-catch") && grade == TACTUS_GRADE_GOOD ? 0 : value;
}
