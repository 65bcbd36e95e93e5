/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor.h"
#include "sync/tactus-tempo.h"

/* A grid that is offered to the author: an array of TactusTempoPoint, the first a downbeat. */
GArray *tactus_proposal_new (double first_beat, double bpm);

/* For one of the candidates of @tempo. The best has the tempo map, if there is one. */
GArray *tactus_proposal_new_for_candidate (const TactusTempo *tempo, guint candidate);

void tactus_proposal_scale (GArray *self, double factor);

/* Moves the first beat. FALSE if it would pass the first change of tempo. */
gboolean tactus_proposal_shift (GArray *self, double beats);

/* Moves the first beat by whole bars, as near to @time as it can go. */
void tactus_proposal_start_near (GArray *self, double beats_per_bar, double time);

/* Keeps the backing track of @map on the beat that it starts on, so that only the tempo changes. */
void tactus_proposal_hold_audio (GArray *self, const TactusTimeMap *map);

/* Such as "128 BPM" or "128 BPM, 2 tempo changes"; translated. */
char *tactus_proposal_describe (const GArray *self);

/* One step of the history. Notes keep either their beats or their times. */
gboolean tactus_proposal_apply (const GArray *self,
                                TactusEditor *editor,
                                gboolean keeps_times,
                                GError **error);

/* The same, and a course that is open to it gets the time signature as well. */
gboolean tactus_proposal_apply_with_metre (const GArray *self,
                                           guint beats_per_bar,
                                           TactusEditor *editor,
                                           gboolean keeps_times,
                                           GError **error);
