/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-target.h"

#include <glib/gi18n.h>

const TactusTarget tactus_targets[TACTUS_N_TARGETS] = {
  { "taikojiro", "TaikoJiro", TACTUS_TARGET_TAIKOJIRO, TACTUS_FAMILY_TAIKO },
  { "tjaplayer3", "TJAPlayer3", TACTUS_TARGET_TJAPLAYER3, TACTUS_FAMILY_TAIKO },
  { "opentaiko", "OpenTaiko", TACTUS_TARGET_OPENTAIKO, TACTUS_FAMILY_TAIKO },
  { "taiko-web", "taiko-web", TACTUS_TARGET_TAIKO_WEB, TACTUS_FAMILY_TAIKO },
  { "outfox", "OutFox", TACTUS_TARGET_OUTFOX, TACTUS_FAMILY_TAIKO },
  { "ez2port", "EZ2PORT", TACTUS_TARGET_EZ2PORT, TACTUS_FAMILY_KEYS },
};

const TactusTarget *
tactus_target_find (const char *name)
{
  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    if (g_ascii_strcasecmp (name, tactus_targets[i].name) == 0)
      return &tactus_targets[i];

  return NULL;
}

char *
tactus_targets_describe (TactusTargets targets)
{
  g_autoptr (GString) others = g_string_new (NULL);
  const char *last = NULL;

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    if (targets & tactus_targets[i].bit)
      {
        if (last != NULL)
          /* Translators: this stands between the names in a list. */
          g_string_append_printf (others, "%s%s", others->len > 0 ? _ (", ") : "", last);
        last = tactus_targets[i].title;
      }

  /* Translators: the end of a list of simulators. */
  return others->len > 0 ? g_strdup_printf (_ ("%s and %s"), others->str, last) : g_strdup (last);
}

TactusTargets
tactus_targets_for_family (TactusTargets targets, TactusFamily family)
{
  TactusTargets players = 0;

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    if (tactus_targets[i].family == family)
      players |= tactus_targets[i].bit;

  return players & ((targets & players) != 0 ? targets : TACTUS_TARGETS_DEFAULT);
}
