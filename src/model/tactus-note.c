/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-note.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-members.h"

#define HIT (TACTUS_TRAIT_HIT | TACTUS_TRAIT_SINGLE)
#define BALLOON (TACTUS_TRAIT_LONG | TACTUS_TRAIT_COUNTED)

const TactusNoteKind tactus_note_kinds[128] = {
  ['1'] = { N_ ("Don"), HIT | TACTUS_TRAIT_DON, '2', '3' },
  ['2'] = { N_ ("Ka"), HIT | TACTUS_TRAIT_KA, '1', '4' },
  ['3'] = { N_ ("Big Don"), HIT | TACTUS_TRAIT_DON | TACTUS_TRAIT_BIG, '4', '1' },
  ['4'] = { N_ ("Big Ka"), HIT | TACTUS_TRAIT_KA | TACTUS_TRAIT_BIG, '3', '2' },
  ['5'] = { N_ ("Roll"), TACTUS_TRAIT_LONG, 0, '6' },
  ['6'] = { N_ ("Big Roll"), TACTUS_TRAIT_LONG | TACTUS_TRAIT_BIG, 0, '5' },
  ['7'] = { N_ ("Balloon"), BALLOON, 0, '9' },
  ['8'] = { N_ ("End") },
  ['9'] = { N_ ("Kusudama"), BALLOON | TACTUS_TRAIT_BIG, 0, '7' },
  ['A'] = { N_ ("Partner Don"), HIT | TACTUS_TRAIT_DON | TACTUS_TRAIT_BIG, 'B', '1' },
  ['B'] = { N_ ("Partner Ka"), HIT | TACTUS_TRAIT_KA | TACTUS_TRAIT_BIG, 'A', '2' },
  ['C'] = { N_ ("Bomb"), TACTUS_TRAIT_SINGLE },
  ['D'] = { N_ ("Fuse"), BALLOON },
  ['F'] = { N_ ("Ad-Lib"), TACTUS_TRAIT_SINGLE },
  ['G'] = { N_ ("Don and Ka"), HIT | TACTUS_TRAIT_DON | TACTUS_TRAIT_KA | TACTUS_TRAIT_BIG },
  ['H'] = { N_ ("Don Roll"), TACTUS_TRAIT_LONG | TACTUS_TRAIT_DON, 'I' },
  ['I'] = { N_ ("Ka Roll"), TACTUS_TRAIT_LONG | TACTUS_TRAIT_KA, 'H' },
  [TACTUS_NOTE_KEY] = { N_ ("Note"), HIT },
};

double
tactus_note_get_number (const TactusNote *note, const char *member, double fallback)
{
  double value = tactus_members_get_number (note->extra, member);

  return isnan (value) ? fallback : value;
}

int
tactus_note_compare (gconstpointer a, gconstpointer b)
{
  const TactusNote *left = a;
  const TactusNote *right = b;
  int order = tactus_fraction_compare (left->at, right->at);

  return order != 0 ? order : left->lane - right->lane;
}

TactusNote
tactus_note_copy (const TactusNote *note)
{
  if (note->extra != NULL)
    g_variant_ref (note->extra);

  return *note;
}

void
tactus_note_clear (TactusNote *note)
{
  g_clear_pointer (&note->extra, g_variant_unref);
}

int
tactus_note_get_byte (const TactusNote *note, const char *member, int fallback)
{
  double value = tactus_note_get_number (note, member, -1);

  return value >= 0 && value <= G_MAXUINT8 && value == (int) value ? (int) value : fallback;
}
