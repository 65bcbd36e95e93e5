/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/tactus-muting.h"

#include "audio/tactus-schedule-private.h"
#include "model/tactus-mode.h"

static GHashTable *
copy_names (GHashTable *names)
{
  GHashTable *copy = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GList) keys = names != NULL ? g_hash_table_get_keys (names) : NULL;

  for (const GList *key = keys; key != NULL; key = key->next)
    g_hash_table_add (copy, g_strdup (key->data));

  return copy;
}

TactusMuting *
tactus_muting_new (void)
{
  return tactus_muting_copy (&(TactusMuting){ NULL });
}

TactusMuting *
tactus_muting_copy (const TactusMuting *self)
{
  TactusMuting *copy = g_memdup2 (self, sizeof *self);

  copy->muted = copy_names (self->muted);
  copy->soloed = copy_names (self->soloed);

  return copy;
}

void
tactus_muting_free (TactusMuting *self)
{
  g_hash_table_unref (self->muted);
  g_hash_table_unref (self->soloed);
  g_free (self);
}

void
tactus_muting_toggle (GHashTable *names, const char *name)
{
  if (!g_hash_table_remove (names, name))
    g_hash_table_add (names, g_strdup (name));
}

void
tactus_muting_rename (TactusMuting *self, const char *name, const char *new_name)
{
  if (g_hash_table_remove (self->muted, name))
    g_hash_table_add (self->muted, g_strdup (new_name));
  if (g_hash_table_remove (self->soloed, name))
    g_hash_table_add (self->soloed, g_strdup (new_name));
}

void
tactus_muting_reset (TactusMuting *self)
{
  g_hash_table_remove_all (self->muted);
  g_hash_table_remove_all (self->soloed);
  self->mutes_background = self->solos_lane = FALSE;
}

gboolean
tactus_muting_is_active (const TactusMuting *self)
{
  return self->mutes_background || self->solos_lane || g_hash_table_size (self->muted) > 0
         || g_hash_table_size (self->soloed) > 0;
}

gboolean
tactus_muting_lets_through (const TactusMuting *self, const char *name)
{
  return g_hash_table_size (self->soloed) > 0 ? g_hash_table_contains (self->soloed, name)
                                              : !g_hash_table_contains (self->muted, name);
}

/* A lane that the mode lacks plays as background. */
static gboolean
hears_lane (const TactusMuting *self, const GArray *lanes, int lane)
{
  gboolean is_played = tactus_lanes_find (lanes, lane) < lanes->len;

  if (self->solos_lane)
    return (is_played ? lane : TACTUS_LANE_BACKGROUND) == self->lane;

  return is_played || !self->mutes_background;
}

TactusSchedule *
tactus_muting_apply (const TactusMuting *self,
                     const TactusSchedule *schedule,
                     const TactusTimeMap *map)
{
  g_autoptr (GArray) lanes = NULL;
  GArray *cues;

  if (!tactus_muting_is_active (self) || map->song->family != TACTUS_FAMILY_KEYS)
    return tactus_schedule_ref (schedule);

  lanes = tactus_song_list_lanes (map->song, map->chart_index);
  cues = g_array_new (FALSE, FALSE, sizeof (TactusCue));

  for (const TactusCue *cue = schedule->cues; cue != schedule->cues + schedule->n_cues; cue++)
    if (cue->kind != TACTUS_CUE_FILE
        || (hears_lane (self, lanes, cue->lane)
            && tactus_muting_lets_through (self, schedule->names[cue->sound])))
      g_array_append_vals (cues, cue, 1);

  return tactus_schedule_new_take (cues, g_strdupv (schedule->names));
}
