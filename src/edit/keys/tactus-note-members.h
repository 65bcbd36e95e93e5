/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-note.h"

/* The numbers that EZ2 adds to a bmson note. */
typedef enum
{
  TACTUS_MEMBER_VELOCITY,
  TACTUS_MEMBER_PAN,
  TACTUS_MEMBER_HOLD_KIND,
} TactusNoteMember;

typedef struct
{
  const char *name;
  int usual; /* what its absence means */
  int most;
} TactusNoteMemberInfo;

extern const TactusNoteMemberInfo tactus_note_members[3];

/* Kinds past these act as kind 0. */
#define TACTUS_N_HOLD_KINDS 13

/* Returns FALSE, and the usual value, if the note has something else there than a byte. */
gboolean tactus_note_get_member (const TactusNote *note, TactusNoteMember member, int *value);

/* For a note that owns its extra. The usual value is not written. Returns whether it changed. */
gboolean tactus_note_set_member (TactusNote *note, TactusNoteMember member, int value);
gboolean tactus_note_set_continues (TactusNote *note, gboolean continues);

/* The same for any member. Sinks @value; NULL removes it. */
gboolean tactus_note_replace_member (TactusNote *note, const char *name, GVariant *value);

/* The number, and what a hold of that kind scores. */
char *tactus_hold_kind_dup_label (int kind);
