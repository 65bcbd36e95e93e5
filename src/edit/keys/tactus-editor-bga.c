/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-editor-bga.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-mark-edit.h"
#include "edit/tactus-warp.h"

const char *const tactus_bga_track_names[TACTUS_N_BGA_TRACKS] = { N_ ("Base"), N_ ("Layer"),
                                                                  N_ ("On a Miss") };

char *
tactus_bga_event_dup_label (const TactusBgaEvent *event)
{
  return event->name != NULL ? g_strdup (event->name)
                             : g_strdup_printf (_ ("No file has the id %.0f"), event->id);
}

gboolean
tactus_editor_change_bga (TactusEditor *self,
                          const TactusBgaEvent *old,
                          TactusBgaEvent *wanted,
                          GError **error)
{
  const TactusTimeMap *map = tactus_editor_get_state (self)->map;
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);

  if (tactus_position_compare (old->position, wanted->position) != 0)
    wanted->position = tactus_warp_to_pulse (map, wanted->position);

  if (!tactus_draft_put_bga (draft, old, wanted, error)
      || !tactus_editor_apply_draft (self, _ ("Change BGA Event"), draft, NULL, error))
    return FALSE;

  tactus_editor_set_cursor (self, wanted->position);
  return TRUE;
}

gboolean
tactus_editor_delete_bga (TactusEditor *self, const TactusBgaEvent *event, GError **error)
{
  g_autoptr (TactusDraft) draft = tactus_draft_new (tactus_editor_get_state (self)->map);

  tactus_draft_delete_bga (draft, event, 1);

  return tactus_editor_apply_draft (self, _ ("Delete BGA Event"), draft, NULL, error);
}
