/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-event.h"
#include "model/tactus-note.h"

typedef enum
{
  TACTUS_MEASURE_PLAIN,
  TACTUS_MEASURE_UNCLOSED, /* its comma is missing */
  /* No measure to the player: it takes no time and holds the commands that stand between
   * measures without opening one, such as #BRANCHSTART or those before #END. */
  TACTUS_MEASURE_SEAM,
} TactusMeasureForm;

/* Like every model type, a measure is filled in by whoever made it and never changes once it is
 * shared, so any thread may read it. */
typedef struct
{
  gatomicrefcount ref_count;
  TactusMeasureForm form;
  guint division;          /* taiko: how many symbols the author wrote */
  guint reach;             /* keys: how many later measures its holds run into */
  TactusNoteTraits traits; /* of all its notes together */
  guint n_notes;
  guint n_events;
  char *tail;          /* taiko: a GRefString of what follows the comma; NULL for a line break */
  TactusEvent *events; /* sorted by position */
  TactusNote notes[];  /* sorted by position */
} TactusMeasure;

/* Takes over the references that @notes and @events hold, but not the arrays. */
TactusMeasure *tactus_measure_new (const TactusNote *notes,
                                   guint n_notes,
                                   const TactusEvent *events,
                                   guint n_events);
TactusMeasure *tactus_seam_new (const TactusEvent *events, guint n_events);
TactusMeasure *tactus_measure_ref (const TactusMeasure *self);
void tactus_measure_unref (TactusMeasure *self);

/* The index of the first note at or after @at. */
guint tactus_measure_find_note (const TactusMeasure *self, TactusFraction at);

/* The fewest equal cells, a multiple of @division, that hold every note and command. Returns 0
 * if that is more than @limit. */
guint tactus_measure_count_cells (const TactusMeasure *self, guint division, guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusMeasure, tactus_measure_unref)
