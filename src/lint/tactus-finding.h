/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"
#include "edit/tactus-selection.h"
#include "lint/tactus-rules.h"
#include "sync/tactus-alignment.h"

typedef enum
{
  TACTUS_PLACE_CHART, /* the chart as a whole */
  TACTUS_PLACE_FIELD,
  TACTUS_PLACE_TRAILER, /* a field below the last chart */
  TACTUS_PLACE_POSITION,
  TACTUS_PLACE_EVENT,
  TACTUS_PLACE_NOTE,
} TactusPlaceKind;

typedef struct
{
  TactusPlaceKind kind;
  guint index;       /* of the field in its chart, or the event or note in its measure */
  TactusNoteKey key; /* the position, and for a note the rest of its key */
  TactusPath path;   /* the first on which it happens */
} TactusPlace;

static inline gboolean
tactus_place_has_position (const TactusPlace *place)
{
  return place->kind >= TACTUS_PLACE_POSITION;
}

typedef struct _TactusFix TactusFix;

/* It belongs to a report, and is valid for as long as that is. */
typedef struct
{
  const TactusRule *rule;
  TactusSeverity severity; /* the rule's, unless this case is milder */
  const TactusSong *song;
  guint chart;
  TactusPlace place;
  TactusPosition landing; /* where the cursor goes, which is never a seam */
  guint measure_number;   /* of the landing, as the player counts; 0 without a position */
  double time;            /* seconds of audio; NAN without a position */
  guint line;             /* from 1; 0 in a format that has no lines */
  char *message;
  guint n_fixes;
  TactusFix *fixes; /* the likeliest first */
} TactusFinding;

/* Many fixes may share the draft, which gets them from the last place to the first, so the index in
 * a finding's own place still holds. */
typedef gboolean (*TactusFixFunc) (TactusDraft *draft, const TactusFix *fix, GError **error);

struct _TactusFix
{
  const TactusFinding *finding;
  char *title;
  gboolean is_safe; /* it does not change how the chart plays */
  TactusFixFunc apply;

  /* For @apply, if it needs them. */
  char *text;
  TactusPosition position;
  TactusAlignment alignment;
  TactusFraction length;
};

void tactus_finding_free (TactusFinding *self);

/* Copies the strings. The result is valid until the next fix is added. */
TactusFix *tactus_finding_add_fix (TactusFinding *self,
                                   const char *title,
                                   gboolean is_safe,
                                   TactusFixFunc apply,
                                   const char *text);

/* The first, or NULL. */
const TactusFix *tactus_finding_get_safe_fix (const TactusFinding *self);

/* By chart, place and rule. 0 means that both say the same of the same place. */
int tactus_finding_compare (const TactusFinding *a, const TactusFinding *b);

/* Such as "Oni ★9 · measure 12 · line 40". */
char *tactus_finding_describe_place (const TactusFinding *self);
