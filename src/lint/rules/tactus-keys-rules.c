/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include "model/tactus-mode.h"

static gboolean
rename_sound (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusFinding *finding = fix->finding;
  TactusChart *chart = tactus_song_edit_chart (tactus_draft_get_song (draft), finding->chart);
  g_autoptr (TactusField) old = NULL;

  if (chart->sounds == tactus_draft_get_map (draft)->chart->sounds)
    {
      g_autoptr (GPtrArray) shared = chart->sounds;

      chart->sounds = tactus_fields_copy (shared);
    }

  old = g_ptr_array_index (chart->sounds, finding->place.key.sound);
  chart->sounds->pdata[finding->place.key.sound] = tactus_field_new (fix->text, old->value, NULL);

  return TRUE;
}

/* The same name without its folders, if that is there. */
static void
offer_nearby_sound (TactusCheck *check, TactusFinding *finding, const char *name)
{
  g_autofree char *slashed = g_strdelimit (g_strdup (name), "\\", '/');
  g_autofree char *base = g_path_get_basename (slashed);
  g_autofree char *path = tactus_sound_folder_find (check->folder, base, NULL, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Use “%s”"), base);

  if (path != NULL)
    tactus_finding_add_fix (finding, title, FALSE, rename_sound, base);
}

static void
check_sound (TactusCheck *check, guint measure, const TactusNote *note)
{
  const char *name = tactus_chart_get_sound_name (check->chart, note->sound);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  TactusFinding *finding;

  /* A channel without a name is meant to be silent. */
  if (name == NULL || *name == '\0')
    return;

  path = tactus_sound_folder_find (check->folder, name, NULL, &error);
  if (path != NULL)
    return;

  finding = tactus_check_report (check, tactus_check_at_note (check, measure, note),
                                 _ ("%s, so its notes are silent in the game."), error->message);
  offer_nearby_sound (check, finding, name);
}

static void
check_missing_sound (TactusCheck *check)
{
  guint n_sounds = check->chart->sounds->len;
  g_autofree gboolean *checked = g_new0 (gboolean, n_sounds);

  for (guint i = 0; check->folder != NULL && i < check->map->n_measures; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, i);

      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        if (note->sound < n_sounds && !checked[note->sound])
          {
            checked[note->sound] = TRUE;
            check_sound (check, i, note);
          }
    }
}

static gboolean
move_to_background (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  GArray *notes = tactus_draft_edit_notes (draft, place->key.position.measure);
  TactusNote *note = &g_array_index (notes, TactusNote, place->index);

  note->lane = TACTUS_LANE_BACKGROUND;
  note->length = TACTUS_FRACTION (0, 1);

  return TRUE;
}

static void
check_off_mode (TactusCheck *check)
{
  const TactusMode *mode = tactus_song_get_mode (check->song, check->chart_index);
  const char *title = _ ("Move to Background");

  for (guint i = 0; mode != NULL && i < check->map->n_measures; i++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (check->chart, i);

      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        if (note->lane != TACTUS_LANE_BACKGROUND && !tactus_mode_has_lane (mode, note->lane))
          {
            TactusFinding *finding = tactus_check_report (
                check, tactus_check_at_note (check, i, note),
                _ ("%s has no lane %d, so EZ2PORT plays this note as background."), mode->name,
                note->lane);

            tactus_finding_add_fix (finding, title, FALSE, move_to_background, NULL);
          }
    }
}

const TactusRule tactus_keys_rules[] = {
  { "missing-sound", AS_ERROR, N_ ("A sound that notes use is not found"), check_missing_sound },
  { "off-mode", AS_WARNING, N_ ("A note is on a lane that the mode lacks"), check_off_mode },
  { NULL },
};
