/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-check.h"
#include "model/tactus-ez2-ticks.h"
#include "model/tactus-mode.h"

/* A note of a keys chart, as EZ2 sees it. */
typedef struct TactusKeyNote TactusKeyNote;
struct TactusKeyNote
{
  const TactusNote *note;
  const TactusKeyNote *next; /* the first layer of the next note on its lane, or NULL */
  const TactusKeyNote *twin; /* the first of its sound's notes at its pulse, unless it is that */
  gint64 tick;
  guint measure;
  guint n_layers;      /* for the first layer of a note on one of the mode's lanes; else 0 */
  guint is_played : 1; /* it is on one of those lanes */
  guint is_exact : 1;  /* it starts on a tick */
  guint is_copy : 1;   /* an earlier layer has the same sound */
};

/* One pass over a keys chart, which its rules share. */
typedef struct TactusKeysSurvey
{
  const TactusMode *mode; /* NULL if it is none of EZ2's */
  TactusTickMap *ticks;
  TactusKeyNote *notes; /* in chart order; none without a mode */
  TactusKeyNote *end;
  guint n_played;
  GArray *used_sounds; /* left to the rules that look for the files */
} TactusKeysSurvey;

TactusKeysSurvey *tactus_check_survey (TactusCheck *check);
void tactus_keys_survey_free (TactusKeysSurvey *self);

static inline TactusPosition
tactus_key_note_get_position (const TactusKeyNote *self)
{
  return (TactusPosition){ self->measure, self->note->at };
}

static inline TactusPlace
tactus_check_at_key_note (const TactusCheck *check, const TactusKeyNote *note)
{
  return tactus_check_at_note (check, note->measure, note->note);
}

/* Whether the chart is the first of those being checked that has this text in its info. */
gboolean tactus_check_is_first_with_text (const TactusCheck *check, const char *member);

/* The draft's copy of the finding's note, or NULL if another fix has removed or moved it. */
TactusNote *tactus_fix_edit_key_note (TactusDraft *draft, const TactusFix *fix);

/* The same with its later layers, which follow it. Returns how many there are in all. */
guint tactus_fix_edit_layers (TactusDraft *draft, const TactusFix *fix, TactusNote **first);

void tactus_note_send_to_background (TactusNote *note);

/* Fixes that several rules offer. The second takes the member's path as its text. */
gboolean
tactus_fix_send_layers_to_background (TactusDraft *draft, const TactusFix *fix, GError **error);
gboolean
tactus_fix_remove_from_song_file (TactusDraft *draft, const TactusFix *fix, GError **error);
