/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

/* What a keys chart plays, kept channel by channel. To follow an edit it reads only the measures
 * that changed, and schedules only the channels that play differently in them. */
typedef struct TactusChannels TactusChannels;

TactusChannels *tactus_channels_new (void);
void tactus_channels_free (TactusChannels *self);

/* Turns to the chart of @map, which may be any. */
void tactus_channels_follow (TactusChannels *self, const TactusTimeMap *map);

/* Follows too, and answers as tactus_schedule_find_difference() would for the whole schedules of
 * the chart before and of this one. */
gboolean tactus_channels_find_difference (TactusChannels *self,
                                          const TactusTimeMap *map,
                                          guint *sound,
                                          double *time);

/* The cues of @sound and of the channels that share its file, without names. Valid until another
 * chart is followed. */
const TactusSchedule *tactus_channels_get_schedule (TactusChannels *self, guint sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusChannels, tactus_channels_free)
