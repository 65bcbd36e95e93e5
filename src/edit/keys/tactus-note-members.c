/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-note-members.h"

#include <glib/gi18n.h>

#include "model/tactus-members.h"
#include "model/tactus-voicing.h"

const TactusNoteMemberInfo tactus_note_members[3] = {
  [TACTUS_MEMBER_VELOCITY] = { "x_vel", TACTUS_FULL_VELOCITY, TACTUS_FULL_VELOCITY },
  [TACTUS_MEMBER_PAN] = { "x_pan", TACTUS_CENTRE_PAN, 127 },
  [TACTUS_MEMBER_HOLD_KIND] = { "x_kind", 0, 255 },
};

gboolean
tactus_note_replace_member (TactusNote *note, const char *name, GVariant *value)
{
  g_autoptr (GVariant) owned = value != NULL ? g_variant_ref_sink (value) : NULL;
  g_autoptr (GVariant) old = tactus_members_dup_value (note->extra, name);
  g_autoptr (GVariant) extra = NULL;

  if (tactus_values_are_equal (old, owned))
    return FALSE;

  extra = g_variant_ref_sink (tactus_members_set (note->extra, name, owned));

  tactus_note_clear (note);
  if (g_variant_n_children (extra) > 0)
    note->extra = g_steal_pointer (&extra);

  return TRUE;
}

gboolean
tactus_note_get_member (const TactusNote *note, TactusNoteMember member, int *value)
{
  const TactusNoteMemberInfo *info = &tactus_note_members[member];
  g_autoptr (GVariant) written = tactus_members_dup_value (note->extra, info->name);

  *value = tactus_note_get_byte (note, info->name, info->usual);

  return written == NULL || tactus_note_get_byte (note, info->name, -1) >= 0;
}

gboolean
tactus_note_set_member (TactusNote *note, TactusNoteMember member, int value)
{
  const TactusNoteMemberInfo *info = &tactus_note_members[member];

  return tactus_note_replace_member (note, info->name,
                                     value != info->usual ? g_variant_new_double (value) : NULL);
}

gboolean
tactus_note_set_continues (TactusNote *note, gboolean continues)
{
  gboolean differs = note->continues != continues;

  note->continues = continues;

  /* A “c” that was missing or mistyped is kept among the other members. */
  return tactus_note_replace_member (note, "c", NULL) || differs;
}

static const char *
describe_hold_kind (int kind)
{
  switch (kind)
    {
    case 1:
      return _ ("Scores every 1/2 beat");
    case 2:
      return _ ("Scores every 1/8 beat");
    case 3:
      return _ ("Scores every 1/16 beat");
    case 4:
    case 5:
      return _ ("Scores once, just past its end");
    case 6:
      return _ ("Scores at its end if still KOOL");
    case 7:
    case 8:
      return _ ("Only its head scores");
    case 9:
    case 10:
    case 11:
    case 12:
      return _ ("Not even its head is counted");
    default:
      return _ ("Scores every 1/4 beat");
    }
}

char *
tactus_hold_kind_dup_label (int kind)
{
  return g_strdup_printf ("%d · %s", kind, describe_hold_kind (kind));
}
