/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-keys-survey.h"

#include "model/tactus-song-file.h"

#define N_LANES (G_MAXUINT8 + 1)

typedef struct
{
  TactusKeyNote *first; /* at the sound's latest pulse */
  TactusKeyNote *last;
} Channel;

static gboolean
is_at_same_pulse (const TactusKeyNote *a, const TactusKeyNote *b)
{
  return a != NULL && a->measure == b->measure
         && tactus_fraction_compare (a->note->at, b->note->at) == 0;
}

static void
follow_channel (Channel *channel, TactusKeyNote *key)
{
  if (is_at_same_pulse (channel->first, key))
    {
      key->twin = channel->first;
      key->is_copy = channel->last->note->lane == key->note->lane;
    }
  else
    channel->first = key;

  channel->last = key;
}

static void
follow_lane (TactusKeyNote **latest, TactusKeyNote *key)
{
  if (!is_at_same_pulse (*latest, key))
    {
      if (*latest != NULL)
        (*latest)->next = key;
      *latest = key;
    }

  (*latest)->n_layers++;
}

static void
list_notes (TactusKeysSurvey *self, const TactusChart *chart)
{
  g_autofree Channel *channels = g_new0 (Channel, chart->sounds->len + 1);
  TactusKeyNote *latest[N_LANES] = { NULL };
  gboolean is_played[N_LANES] = { FALSE };

  for (const guint8 *lane = self->mode->lanes; *lane != 0; lane++)
    is_played[*lane] = TRUE;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes;
           note++)
        {
          TactusPosition position = { m, note->at };
          TactusKeyNote *key = self->end++;

          *key = (TactusKeyNote){
            .note = note,
            .tick = tactus_tick_map_get_tick (self->ticks, position),
            .measure = m,
            .is_played = note->lane > 0 && note->lane < N_LANES && is_played[note->lane],
            .is_exact = tactus_tick_map_is_exact (self->ticks, position),
          };

          follow_channel (&channels[MIN (note->sound, chart->sounds->len)], key);
          if (key->is_played)
            follow_lane (&latest[note->lane], key);
          self->n_played += key->is_played;
        }
    }
}

TactusKeysSurvey *
tactus_check_survey (TactusCheck *check)
{
  TactusKeysSurvey *self = check->survey;

  if (self != NULL)
    return self;

  self = check->survey = g_new0 (TactusKeysSurvey, 1);
  self->mode = tactus_song_get_mode (check->song, check->chart_index);
  self->ticks = tactus_tick_map_new (check->chart);
  self->notes = self->end = g_new (TactusKeyNote, tactus_chart_count_notes (check->chart) + 1);
  if (self->mode != NULL)
    list_notes (self, check->chart);

  return self;
}

void
tactus_keys_survey_free (TactusKeysSurvey *self)
{
  tactus_tick_map_free (self->ticks);
  g_free (self->notes);
  g_clear_pointer (&self->used_sounds, g_array_unref);
  g_free (self);
}

gboolean
tactus_check_is_first_with_text (const TactusCheck *check, const char *member)
{
  const char *text = tactus_song_get_text (check->song, check->chart_index, member);

  for (guint i = 0; text != NULL && i < check->chart_index; i++)
    if (tactus_lint_options_want (check->options, i)
        && g_strcmp0 (text, tactus_song_get_text (check->song, i, member)) == 0)
      return FALSE;

  return text != NULL;
}

guint
tactus_fix_edit_layers (TactusDraft *draft, const TactusFix *fix, TactusNote **first)
{
  const TactusPlace *place = &fix->finding->place;
  GArray *notes = tactus_draft_edit_notes (draft, place->key.position.measure);
  guint end = place->index;

  while (
      end < notes->len && g_array_index (notes, TactusNote, end).lane == place->key.lane
      && tactus_fraction_compare (g_array_index (notes, TactusNote, end).at, place->key.position.at)
             == 0)
    end++;

  *first = &g_array_index (notes, TactusNote, MIN (place->index, notes->len));

  return end - place->index;
}

TactusNote *
tactus_fix_edit_key_note (TactusDraft *draft, const TactusFix *fix)
{
  const TactusPlace *place = &fix->finding->place;
  GArray *notes = tactus_draft_edit_notes (draft, place->key.position.measure);
  TactusNote *note =
      place->index < notes->len ? &g_array_index (notes, TactusNote, place->index) : NULL;

  return note != NULL && note->sound == place->key.sound && note->lane == place->key.lane
                 && tactus_fraction_compare (note->at, place->key.position.at) == 0
             ? note
             : NULL;
}

void
tactus_note_send_to_background (TactusNote *note)
{
  note->lane = TACTUS_LANE_BACKGROUND;
  note->length = TACTUS_FRACTION (0, 1);
}

gboolean
tactus_fix_send_layers_to_background (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusNote *layers;

  for (guint i = tactus_fix_edit_layers (draft, fix, &layers); i-- > 0;)
    tactus_note_send_to_background (&layers[i]);

  return TRUE;
}

gboolean
tactus_fix_remove_from_song_file (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_song_file_set (tactus_draft_get_song (draft), fix->text, NULL);

  return TRUE;
}
