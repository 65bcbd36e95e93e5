/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-note-members.h"
#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-keys-survey.h"
#include "model/tactus-members.h"

static gboolean
move_to_background (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusNote *note = tactus_fix_edit_key_note (draft, fix);

  if (note != NULL)
    tactus_note_send_to_background (note);

  return TRUE;
}

static gboolean
delete_note (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;

  if (tactus_fix_edit_key_note (draft, fix) != NULL)
    g_array_remove_index (tactus_draft_edit_notes (draft, place->key.position.measure),
                          place->index);

  return TRUE;
}

static void
check_off_mode (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);
  const char *title = _ ("Move to Background");

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    if (!key->is_played && key->note->lane != TACTUS_LANE_BACKGROUND)
      {
        TactusFinding *finding =
            tactus_check_report (check, tactus_check_at_key_note (check, key),
                                 _ ("%s has no lane %d, so EZ2PORT plays this note as background."),
                                 survey->mode->name, key->note->lane);

        tactus_finding_add_fix (finding, title, FALSE, move_to_background, NULL);
      }
}

static void
check_lane_duplicates (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    if (key->next != NULL && key->next->tick == key->tick)
      tactus_finding_add_fix (
          tactus_check_report (check, tactus_check_at_key_note (check, key->next),
                               _ ("In EZ2PORT this note falls on the same tick as the one before "
                                  "it on its lane, so they cannot both be hit.")),
          _ ("Move to Background"), FALSE, tactus_fix_send_layers_to_background, NULL);
}

static void
check_double_note (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    if (key->is_played && key->is_copy)
      tactus_finding_add_fix (tactus_check_report (check, tactus_check_at_key_note (check, key),
                                                   _ ("This note is written twice, and EZ2PORT may "
                                                      "count a second one that cannot be hit.")),
                              _ ("Delete the Copy"), FALSE, delete_note, NULL);
}

/* One of the background copies stays, unless a lane has the sound too. */
static void
check_same_pulse_sound (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    {
      TactusFinding *finding;

      if (key->twin == NULL || key->twin->note->lane != TACTUS_LANE_BACKGROUND)
        continue;

      if (key->note->lane == TACTUS_LANE_BACKGROUND)
        {
          finding = tactus_check_report (
              check, tactus_check_at_key_note (check, key),
              _ ("“%s” starts twice here in the background, and EZ2PORT plays it once."),
              tactus_chart_get_sound_name (check->chart, key->note->sound));
          finding->severity = AS_INFO;
        }
      else if (key->is_played)
        finding =
            tactus_check_report (check, tactus_check_at_key_note (check, key->twin),
                                 _ ("“%s” starts here both on a lane and in the background, so "
                                    "EZ2PORT plays it even if the note is missed."),
                                 tactus_chart_get_sound_name (check->chart, key->note->sound));
      else
        continue;

      tactus_finding_add_fix (finding, _ ("Delete the Background Copy"), FALSE, delete_note, NULL);
    }
}

static gboolean
keep_first_layer (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusNote *layers;

  for (guint i = tactus_fix_edit_layers (draft, fix, &layers); i-- > 1;)
    if (layers[i].sound != layers->sound)
      tactus_note_send_to_background (&layers[i]);

  return TRUE;
}

static void
check_layered_note (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    {
      guint n_sounds = 0;

      for (guint i = 0; i < key->n_layers; i++)
        n_sounds += !key[i].is_copy;

      if (n_sounds > 1)
        tactus_finding_add_fix (
            tactus_check_report (check, tactus_check_at_key_note (check, key),
                                 _ ("bmson players give this note all its %u sounds, but EZ2PORT "
                                    "has one voice for each lane and may play only one."),
                                 n_sounds),
            _ ("Move the Other Sounds to Background"), FALSE, keep_first_layer, NULL);
    }
}

static int
compare_lengths (const TactusNote *a, const TactusNote *b)
{
  if (a->length.num == 0 || b->length.num == 0)
    return (a->length.num != 0) - (b->length.num != 0);

  return tactus_fraction_compare (a->length, b->length);
}

/* All take the longest length if @order is positive, else the shortest. */
static gboolean
match_layers (TactusDraft *draft, const TactusFix *fix, int order)
{
  TactusNote *layers;
  guint n_layers = tactus_fix_edit_layers (draft, fix, &layers);
  const TactusNote *model = layers;

  for (guint i = 1; i < n_layers; i++)
    if (compare_lengths (&layers[i], model) * order > 0)
      model = &layers[i];

  for (guint i = 0; i < n_layers; i++)
    layers[i].length = model->length;

  return TRUE;
}

static gboolean
use_longest_layer (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return match_layers (draft, fix, 1);
}

static gboolean
use_shortest_layer (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return match_layers (draft, fix, -1);
}

static void
check_layer_lengths (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    {
      gboolean differ = FALSE;
      TactusFinding *finding;

      for (guint i = 1; i < key->n_layers; i++)
        differ |= compare_lengths (key->note, key[i].note) != 0;
      if (!differ)
        continue;

      finding = tactus_check_report (check, tactus_check_at_key_note (check, key),
                                     _ ("The layers of this note differ in length, so no game can "
                                        "tell how long it is to be held."));
      tactus_finding_add_fix (finding, _ ("Use the Longest"), FALSE, use_longest_layer, NULL);
      tactus_finding_add_fix (finding, _ ("Use the Shortest"), FALSE, use_shortest_layer, NULL);
    }
}

static gboolean
remove_member (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusNote *note = tactus_fix_edit_key_note (draft, fix);

  if (note != NULL)
    tactus_note_replace_member (note, fix->text, NULL);

  return TRUE;
}

static void
offer_removal (TactusFinding *finding, const char *member)
{
  g_autofree char *title = g_strdup_printf (_ ("Remove “%s”"), member);

  tactus_finding_add_fix (finding, title, FALSE, remove_member, member);
}

static void
check_hold_kind (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);
  const char *member = tactus_note_members[TACTUS_MEMBER_HOLD_KIND].name;

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    {
      int kind = key->is_played && key->note->length.num != 0
                     ? tactus_note_get_byte (key->note, member, 0)
                     : 0;

      if (kind == 4 || kind == 5 || (kind >= 9 && kind < TACTUS_N_HOLD_KINDS))
        tactus_finding_add_fix (tactus_check_report (check, tactus_check_at_key_note (check, key),
                                                     _ ("With a hold of kind %d, a perfect play in "
                                                        "EZ2PORT does not score exactly 100%%."),
                                                     kind),
                                _ ("Use the Usual Kind"), FALSE, remove_member, member);
    }
}

static gboolean
limit_member (TactusDraft *draft, const TactusFix *fix, TactusNoteMember member)
{
  TactusNote *note = tactus_fix_edit_key_note (draft, fix);

  if (note != NULL)
    tactus_note_set_member (note, member, tactus_note_members[member].most);

  return TRUE;
}

static gboolean
limit_velocity (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return limit_member (draft, fix, TACTUS_MEMBER_VELOCITY);
}

static gboolean
limit_pan (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return limit_member (draft, fix, TACTUS_MEMBER_PAN);
}

static void
check_range (TactusCheck *check, TactusNoteMember member, TactusFixFunc limit)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);
  const TactusNoteMemberInfo *info = &tactus_note_members[member];

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    {
      int value = key->note->extra != NULL ? tactus_note_get_byte (key->note, info->name, 0) : 0;

      if (value > info->most)
        tactus_finding_add_fix (
            tactus_check_report (check, tactus_check_at_key_note (check, key),
                                 _ ("“%s” is %d, but EZ2PORT’s scale ends at %d."), info->name,
                                 value, info->most),
            _ ("Use 127"), FALSE, limit, NULL);
    }
}

static void
check_velocity (TactusCheck *check)
{
  check_range (check, TACTUS_MEMBER_VELOCITY, limit_velocity);
}

static void
check_pan (TactusCheck *check)
{
  check_range (check, TACTUS_MEMBER_PAN, limit_pan);
}

static void
check_up (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    if (tactus_members_get_flag (key->note->extra, "up"))
      offer_removal (tactus_check_report (check, tactus_check_at_key_note (check, key),
                                          _ ("EZ2PORT has no release sounds, so it ignores “up” "
                                             "and plays this as an ordinary note.")),
                     "up");
}

static void
check_sound_stop (TactusCheck *check)
{
  const TactusKeysSurvey *survey = tactus_check_survey (check);

  for (const TactusKeyNote *key = survey->notes; key < survey->end; key++)
    if (key->note->extra != NULL && tactus_note_get_number (key->note, "x_stop", 0) != 0)
      offer_removal (tactus_check_report (
                         check, tactus_check_at_key_note (check, key),
                         _ ("EZ2PORT ignores “x_stop”, so this note’s sound is not cut short.")),
                     "x_stop");
}

const TactusRule tactus_keys_rules[] = {
  { "off-mode", AS_WARNING, N_ ("A note is on a lane that the mode lacks"), check_off_mode },
  { "lane-duplicates", AS_ERROR, N_ ("Two notes of a lane fall on one tick"),
    check_lane_duplicates },
  { "double-note", AS_WARNING, N_ ("A lane note is written twice"), check_double_note },
  { "same-pulse-sound", AS_WARNING, N_ ("A background note repeats another note’s sound"),
    check_same_pulse_sound },
  { "layered-note", AS_WARNING, N_ ("A note has several sounds"), check_layered_note },
  { "layer-lengths", AS_ERROR, N_ ("The layers of a note differ in length"), check_layer_lengths },
  { "hold-kind-max", AS_WARNING, N_ ("A hold’s kind keeps a perfect play from scoring in full"),
    check_hold_kind },
  { "velocity-range", AS_WARNING, N_ ("A note’s velocity is over 127"), check_velocity },
  { "pan-range", AS_WARNING, N_ ("A note’s pan is over 127"), check_pan },
  { "up-notes", AS_INFO, N_ ("A note has a release sound, which EZ2 lacks"), check_up },
  { "sound-stop", AS_INFO, N_ ("A note cuts its sound short, which EZ2 cannot"), check_sound_stop },
  { NULL },
};
