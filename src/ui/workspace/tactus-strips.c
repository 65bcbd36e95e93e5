/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workspace/tactus-strips.h"

#include "edit/keys/tactus-hearing.h"
#include "ui/tactus-settings.h"

#define SETTING "stem-strips"
#define LONG_SECONDS 20
#define FEW_SOUNDS 4

typedef enum
{
  CLAIM_NONE,
  CLAIM_SLICED,
  CLAIM_LONG,
  CLAIM_CHOSEN,
} Claim;

typedef struct
{
  TactusChart *chart;
  GArray *counts; /* of the notes in it that continue each sound */
} Cuts;

static const char *
get_folder (TactusWorkspace *workspace)
{
  const char *folder = tactus_document_get_folder (tactus_workspace_get_document (workspace));

  return folder != NULL && g_utf8_validate (folder, -1, NULL) ? folder : "";
}

/* NULL if there are none for the song's folder. */
static GVariant *
dup_choices (TactusWorkspace *workspace)
{
  g_autoptr (GVariant) all = g_settings_get_value (tactus_settings_get (), SETTING);

  return g_variant_lookup_value (all, get_folder (workspace), NULL);
}

static void
cuts_free (gpointer data)
{
  Cuts *cuts = data;

  g_clear_pointer (&cuts->chart, tactus_chart_unref);
  g_array_unref (cuts->counts);
  g_free (cuts);
}

static void
count_cuts (GArray *counts, const TactusMeasure *measure, int sign)
{
  for (guint i = 0; i < measure->n_notes; i++)
    if (measure->notes[i].continues && measure->notes[i].sound < counts->len)
      g_array_index (counts, int, measure->notes[i].sound) += sign;
}

/* Reads only the measures that have changed since the last time. */
static void
cuts_follow (Cuts *cuts, const TactusChart *chart)
{
  g_autoptr (TactusChart) old = cuts->chart;
  guint n_measures;

  if (old == NULL || old->sounds->len != chart->sounds->len)
    {
      g_clear_pointer (&old, tactus_chart_unref);
      old = tactus_chart_new ();
      g_array_set_size (g_array_set_size (cuts->counts, 0), chart->sounds->len);
    }

  cuts->chart = tactus_chart_ref (chart);
  n_measures = MAX (tactus_chart_get_n_measures (old), tactus_chart_get_n_measures (chart));

  for (guint m = 0; m < n_measures; m++)
    if (tactus_chart_get_measure (old, m) != tactus_chart_get_measure (chart, m))
      {
        count_cuts (cuts->counts, tactus_chart_get_measure (old, m), -1);
        count_cuts (cuts->counts, tactus_chart_get_measure (chart, m), 1);
      }
}

static Claim *
mark_sliced (TactusWorkspace *workspace, const TactusChart *chart)
{
  Cuts *cuts = g_object_get_data (G_OBJECT (workspace), "cuts");
  Claim *claims = g_new0 (Claim, chart->sounds->len + 1);

  if (cuts == NULL)
    {
      cuts = g_new0 (Cuts, 1);
      cuts->counts = g_array_new (FALSE, TRUE, sizeof (int));
      g_object_set_data_full (G_OBJECT (workspace), "cuts", cuts, cuts_free);
    }

  cuts_follow (cuts, chart);
  for (guint i = 0; i < chart->sounds->len; i++)
    claims[i] = g_array_index (cuts->counts, int, i) > 0 ? CLAIM_SLICED : CLAIM_NONE;

  return claims;
}

GArray *
tactus_strips_list (TactusWorkspace *workspace)
{
  const TactusChart *chart = tactus_workspace_get_state (workspace)->map->chart;
  g_autoptr (GVariant) choices = dup_choices (workspace);
  g_autofree Claim *claims = mark_sliced (workspace, chart);
  GArray *sounds = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < chart->sounds->len; i++)
    {
      const TactusSample *sample = tactus_sound_bank_get_sample (
          tactus_workspace_get_sounds (workspace), tactus_chart_get_sound_name (chart, i));
      gboolean is_chosen;

      if (choices != NULL
          && g_variant_lookup (choices, tactus_chart_get_sound_name (chart, i), "b", &is_chosen))
        claims[i] = is_chosen ? CLAIM_CHOSEN : CLAIM_NONE;
      else if (chart->sounds->len <= FEW_SOUNDS
               || (sample != NULL && tactus_sample_get_duration (sample) >= LONG_SECONDS))
        claims[i] = CLAIM_LONG;
    }

  for (Claim claim = CLAIM_CHOSEN; claim > CLAIM_NONE; claim--)
    for (guint i = 0; i < chart->sounds->len; i++)
      if (claims[i] == claim)
        g_array_append_val (sounds, i);

  return sounds;
}

gboolean
tactus_strips_has (TactusWorkspace *workspace, guint sound)
{
  g_autoptr (GArray) sounds = tactus_strips_list (workspace);

  for (guint i = 0; i < sounds->len; i++)
    if (g_array_index (sounds, guint, i) == sound)
      return TRUE;

  return FALSE;
}

/* Both are floating. */
static GVariant *
replace_entry (GVariant *dictionary, const char *key, GVariant *value)
{
  GVariant *entry = g_variant_new_dict_entry (g_variant_new_string (key), value);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_ARRAY);
  g_variant_builder_add_value (&builder, entry);

  for (gsize i = 0; dictionary != NULL && i < g_variant_n_children (dictionary); i++)
    {
      g_autoptr (GVariant) old = g_variant_get_child_value (dictionary, i);
      const char *name;

      g_variant_get_child (old, 0, "&s", &name);
      if (!g_str_equal (name, key))
        g_variant_builder_add_value (&builder, old);
    }

  return g_variant_builder_end (&builder);
}

static void
store_choice (TactusWorkspace *workspace, const char *name, gboolean has_strip)
{
  g_autoptr (GVariant) all = g_settings_get_value (tactus_settings_get (), SETTING);
  g_autoptr (GVariant) choices = dup_choices (workspace);

  g_settings_set_value (
      tactus_settings_get (), SETTING,
      replace_entry (all, get_folder (workspace),
                     replace_entry (choices, name, g_variant_new_boolean (has_strip))));
}

void
tactus_strips_choose (TactusWorkspace *workspace, guint sound, gboolean has_strip)
{
  store_choice (
      workspace,
      tactus_chart_get_sound_name (tactus_workspace_get_state (workspace)->map->chart, sound),
      has_strip);
  tactus_workspace_announce (workspace, TACTUS_CHANGE_TOOLS);
}

void
tactus_strips_rename (TactusWorkspace *workspace, const char *name, const char *new_name)
{
  g_autoptr (GVariant) choices = dup_choices (workspace);
  gboolean has_strip;

  if (choices != NULL && g_variant_lookup (choices, name, "b", &has_strip))
    store_choice (workspace, new_name, has_strip);
}
