/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-proposal.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-command.h"
#include "model/tactus-number.h"

static TactusTempoPoint *
get_point (const GArray *self, guint index)
{
  return &g_array_index (self, TactusTempoPoint, index);
}

GArray *
tactus_proposal_new (double first_beat, double bpm)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (TactusTempoPoint)),
                              &(TactusTempoPoint){ first_beat, bpm }, 1);
}

GArray *
tactus_proposal_new_for_candidate (const TactusTempo *tempo, guint candidate)
{
  if (candidate == 0)
    return g_array_copy (tempo->tempo_map);

  return tactus_proposal_new (tempo->candidates[candidate].first_beat,
                              tempo->candidates[candidate].bpm);
}

void
tactus_proposal_scale (GArray *self, double factor)
{
  for (guint i = 0; i < self->len; i++)
    get_point (self, i)->bpm *= factor;
}

gboolean
tactus_proposal_shift (GArray *self, double beats)
{
  TactusTempoPoint *first = get_point (self, 0);
  double beat = 60 / first->bpm;

  if (self->len > 1 && first->time + (beats + 0.25) * beat > get_point (self, 1)->time)
    return FALSE;

  first->time += beats * beat;
  return TRUE;
}

void
tactus_proposal_start_near (GArray *self, double beats_per_bar, double time)
{
  const TactusTempoPoint *first = get_point (self, 0);
  double bars = round ((time - first->time) * first->bpm / 60 / beats_per_bar);

  tactus_proposal_shift (self, bars * beats_per_bar);
}

void
tactus_proposal_hold_audio (GArray *self, const TactusTimeMap *map)
{
  TactusPlacedNote backing;

  if (tactus_time_map_find_backing (map, &backing))
    get_point (self, 0)->time =
        -tactus_time_map_get_beat (map, backing.start) * 60 / get_point (self, 0)->bpm;
}

char *
tactus_proposal_describe (const GArray *self)
{
  g_autofree char *bpm = tactus_number_to_string (round (get_point (self, 0)->bpm * 1000) / 1000);
  guint n_changes = self->len - 1;

  if (n_changes == 0)
    return g_strdup_printf (_ ("%s BPM"), bpm);

  return g_strdup_printf (
      ngettext ("%s BPM, %u tempo change", "%s BPM, %u tempo changes", n_changes), bpm, n_changes);
}

gboolean
tactus_proposal_apply (const GArray *self,
                       TactusEditor *editor,
                       gboolean keeps_times,
                       GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++)
    {
      g_autofree char *time = tactus_number_to_string (get_point (self, i)->time);
      g_autofree char *bpm = tactus_number_to_string (get_point (self, i)->bpm);

      g_string_append_printf (text, "%s%s %s", i > 0 ? " " : "", time, bpm);
    }

  return tactus_command_run (
      tactus_command_find (keeps_times ? "set-grid-keeping-times" : "set-grid"), editor, text->str,
      error);
}

gboolean
tactus_proposal_apply_with_metre (const GArray *self,
                                  guint beats_per_bar,
                                  TactusEditor *editor,
                                  gboolean keeps_times,
                                  GError **error)
{
  const TactusTimeMap *map = tactus_editor_get_state (editor)->map;
  g_autoptr (TactusSong) song = NULL;
  gboolean done;

  if (beats_per_bar == 4 || !tactus_time_map_is_open_to_metre (map))
    return tactus_proposal_apply (self, editor, keeps_times, error);
  if ((song = tactus_song_set_metre (map, beats_per_bar, error)) == NULL)
    return FALSE;

  /* The gesture makes one step of both, named after the second. */
  tactus_editor_begin_gesture (editor);
  tactus_editor_apply (editor, "", song, NULL);
  done = tactus_proposal_apply (self, editor, keeps_times, error);
  tactus_editor_end_gesture (editor, done);

  return done;
}
