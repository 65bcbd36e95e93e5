/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* An edit of one chart in the making. Measures keep their indices, and the time map keeps showing
 * the chart as it was, until the draft is finished. Touching a measure past the end makes the
 * chart longer. */
typedef struct _TactusDraft TactusDraft;

TactusDraft *tactus_draft_new (const TactusTimeMap *map);
void tactus_draft_free (TactusDraft *self);

const TactusTimeMap *tactus_draft_get_map (const TactusDraft *self);

/* With those that it has gained at its end. */
guint tactus_draft_get_n_measures (const TactusDraft *self);

/* The song to be, for changing its fields and all else but this chart's measures. */
TactusSong *tactus_draft_get_song (TactusDraft *self);

/* A measure's TactusNote and TactusEvent, to change in place. They are sorted again at the end. */
GArray *tactus_draft_edit_notes (TactusDraft *self, guint measure);
GArray *tactus_draft_edit_events (TactusDraft *self, guint measure);

/* These take a copy. An event goes after those at its position. Of two taiko symbols in one place,
 * the one added last stays. */
void tactus_draft_add_note (TactusDraft *self, TactusPosition position, const TactusNote *note);
void tactus_draft_add_event (TactusDraft *self, TactusPosition position, const TactusEvent *event);

/* Keeps a comment that stood on the command's line. */
void tactus_draft_remove_event (TactusDraft *self, guint measure, guint index);

/* Changes what follows the name of @event, one of the time map's, and keeps the rest of its line.
 */
void tactus_draft_set_event_value (TactusDraft *self,
                                   guint measure,
                                   const TactusEvent *event,
                                   const char *value);

void tactus_draft_set_form (TactusDraft *self, guint measure, TactusMeasureForm form);
void tactus_draft_set_tail (TactusDraft *self, guint measure, const char *tail);

/* Puts a new measure before @measure, after any put there already. */
void tactus_draft_insert_measure (TactusDraft *self, guint measure, const TactusMeasure *added);
void tactus_draft_remove_measure (TactusDraft *self, guint measure);

/* The new song, with its balloon lists up to date. Fails if a limit would be passed. */
TactusSong *tactus_draft_finish (TactusDraft *self, GError **error);

/* Once it is finished: the measure that @measure has become, where a #BRANCHEND had to go in
 * before new ones. */
guint tactus_draft_follow_measure (const TactusDraft *self, guint measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusDraft, tactus_draft_free)
