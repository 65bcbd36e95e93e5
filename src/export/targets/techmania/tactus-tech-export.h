/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-media.h"
#include "formats/techmania/tactus-tech.h"

/* One chart on its way to a pattern. All that the fingerprint covers is kept apart from the
 * chart's texts, sounds and background, so that changing those keeps the records valid. */
typedef struct
{
  TactusExport *export;
  const TactusFlat *flat;
  const TactusColumnMap *lanes;
  TactusTechPattern *pattern;
  double first_beat; /* the chart's beat and time at pulse 0 */
  double first_time;
  double audio_start; /* the chart's time at the start of the backing track */
} TactusTechJob;

/* The lane that the map gives @note, or TACTUS_COLUMN_BACKGROUND. */
static inline int
tactus_tech_job_get_lane (const TactusTechJob *self, const TactusFlatNote *note)
{
  return tactus_column_map_get (self->lanes, self->export->song->family == TACTUS_FAMILY_TAIKO
                                                 ? note->placed.note.kind
                                                 : note->lane);
}

/* In this order. The first places pulse 0. */
void tactus_tech_job_add_timing (TactusTechJob *self);
void tactus_tech_job_add_notes (TactusTechJob *self);

int tactus_tech_job_get_pulse (const TactusTechJob *self, double beat);

/* Gives @track, whose patterns are the export's charts, its GUIDs, and reports the records that
 * replacing the track at the destination would invalidate. */
gboolean tactus_tech_export_succeed (TactusExport *export, TactusTechFile *track, GError **error);
