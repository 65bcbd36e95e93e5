/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-fraction.h"

/* A taiko note's kind is its TJA symbol. Letters that no simulator knows are kept as kinds too. */
enum
{
  TACTUS_NOTE_DON = '1',
  TACTUS_NOTE_KA = '2',
  TACTUS_NOTE_BIG_DON = '3',
  TACTUS_NOTE_BIG_KA = '4',
  TACTUS_NOTE_ROLL = '5',
  TACTUS_NOTE_BIG_ROLL = '6',
  TACTUS_NOTE_BALLOON = '7',
  TACTUS_NOTE_END = '8',
  TACTUS_NOTE_KUSUDAMA = '9',
  TACTUS_NOTE_BOMB = 'C',
  TACTUS_NOTE_FUSE = 'D',
  TACTUS_NOTE_AD_LIB = 'F',
  TACTUS_NOTE_KEY = '*', /* every note of a keys chart */
};

typedef enum
{
  TACTUS_TRAIT_HIT = 1 << 0,     /* struck once, and counts toward the combo */
  TACTUS_TRAIT_SINGLE = 1 << 1,  /* has no length: hits, bombs and ad-libs */
  TACTUS_TRAIT_LONG = 1 << 2,    /* runs to the next end symbol */
  TACTUS_TRAIT_COUNTED = 1 << 3, /* takes a number from the balloon list */
  TACTUS_TRAIT_BIG = 1 << 4,
  TACTUS_TRAIT_DON = 1 << 5,
  TACTUS_TRAIT_KA = 1 << 6,
} TactusNoteTraits;

typedef struct
{
  const char *name; /* untranslated; NULL for an unknown kind */
  TactusNoteTraits traits;
  char flipped; /* the kind with the other colour, or 0 */
  char resized; /* the kind with the other size, or 0 */
} TactusNoteKind;

extern const TactusNoteKind tactus_note_kinds[128];

/* The taiko kinds that an author can place. */
#define TACTUS_TAIKO_KINDS "12345679ABCDFGHI"

#define TACTUS_COUNT_MISSING (-1)
#define TACTUS_COUNT_DEFAULT 5

typedef struct
{
  TactusFraction at;
  TactusFraction length; /* keys: a hold's length in measures; num is 0 for a tap */
  GVariant *extra;       /* keys: the note's other members as a{sv}, or NULL */
  union
  {
    gint32 count;  /* taiko: a balloon's hits, or TACTUS_COUNT_MISSING */
    guint32 sound; /* keys: index into the chart's sounds */
  };
  gint16 lane; /* keys: the EZ2 lane number, 0 for background */
  guint8 kind;
  guint8 continues : 1;  /* keys: carries on in the sound instead of restarting it */
  guint8 lower_case : 1; /* taiko: the author wrote the symbol so */
} TactusNote;

static inline gboolean
tactus_note_has (const TactusNote *note, TactusNoteTraits traits)
{
  return (tactus_note_kinds[note->kind].traits & traits) != 0;
}

static inline gboolean
tactus_note_ends_long_note (const TactusNote *note)
{
  return note->kind == TACTUS_NOTE_END || tactus_note_has (note, TACTUS_TRAIT_SINGLE);
}

/* The hits that pop a balloon, as simulators read a missing count. */
static inline int
tactus_note_get_count (const TactusNote *note)
{
  return note->count == TACTUS_COUNT_MISSING ? TACTUS_COUNT_DEFAULT : note->count;
}

/* Returns @fallback unless the note has @member and it is a number. */
double tactus_note_get_number (const TactusNote *note, const char *member, double fallback);

/* The same for a whole number from 0 to 255, as EZ2's own members must be. */
int tactus_note_get_byte (const TactusNote *note, const char *member, int fallback);

/* The order of a measure's TactusNotes: by place, then by lane. */
int tactus_note_compare (gconstpointer a, gconstpointer b);

TactusNote tactus_note_copy (const TactusNote *note);
void tactus_note_clear (TactusNote *note);
