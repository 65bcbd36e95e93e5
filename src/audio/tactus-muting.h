/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

/* What of a keys chart the author does not want to hear for now. It is no part of the song. */
typedef struct
{
  GHashTable *muted; /* sets of sound names */
  GHashTable *soloed;
  gboolean mutes_background;
  gboolean solos_lane;
  int lane;
} TactusMuting;

TactusMuting *tactus_muting_new (void);
TactusMuting *tactus_muting_copy (const TactusMuting *self);
void tactus_muting_free (TactusMuting *self);

/* Adds @name to one of the two sets, or takes it out. */
void tactus_muting_toggle (GHashTable *names, const char *name);
void tactus_muting_rename (TactusMuting *self, const char *name, const char *new_name);
void tactus_muting_reset (TactusMuting *self);
gboolean tactus_muting_is_active (const TactusMuting *self);

/* A sound that is muted and soloed is heard. */
gboolean tactus_muting_lets_through (const TactusMuting *self, const char *name);

/* What is left of @schedule, which was made of @map. */
TactusSchedule *tactus_muting_apply (const TactusMuting *self,
                                     const TactusSchedule *schedule,
                                     const TactusTimeMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusMuting, tactus_muting_free)
