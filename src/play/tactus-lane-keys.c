/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-lane-keys.h"

#include <string.h>

const TactusLaneKey tactus_lane_keys[TACTUS_N_LANE_KEYS] = {
  { 1, "a" },  { 11, "z" }, { 12, "s" },     { 13, "x" }, { 14, "d" },      { 15, "c" },
  { 10, "v" }, { 31, "f" }, { 32, "g" },     { 33, "h" }, { 34, "j" },      { 20, "n" },
  { 21, "m" }, { 22, "k" }, { 23, "comma" }, { 24, "l" }, { 25, "period" }, { 2, "slash" },
};

const char *
tactus_lane_keys_get (GVariant *changes, int x)
{
  for (gsize i = 0; changes != NULL && i < g_variant_n_children (changes); i++)
    {
      const char *key;
      gint32 lane;

      g_variant_get_child (changes, i, "{i&s}", &lane, &key);
      if (lane == x)
        return key;
    }

  for (guint i = 0; i < TACTUS_N_LANE_KEYS; i++)
    if (tactus_lane_keys[i].x == x)
      return tactus_lane_keys[i].key;

  return NULL;
}

const char *
tactus_lane_keys_get_for_column (GVariant *changes, const TactusMode *mode, guint column)
{
  if (mode == NULL)
    return column < TACTUS_N_LANE_KEYS ? tactus_lane_keys_get (changes, tactus_lane_keys[column].x)
                                       : NULL;

  return column < strlen ((const char *) mode->lanes)
             ? tactus_lane_keys_get (changes, mode->lanes[column])
             : NULL;
}

GVariant *
tactus_lane_keys_change (GVariant *changes, int x, const char *key)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{is}"));

  for (guint i = 0; i < TACTUS_N_LANE_KEYS; i++)
    {
      const TactusLaneKey *lane = &tactus_lane_keys[i];
      const char *old = tactus_lane_keys_get (changes, lane->x);
      const char *kept = g_str_equal (old, key) ? tactus_lane_keys_get (changes, x) : old;
      const char *new = lane->x == x ? key : kept;

      if (!g_str_equal (new, lane->key))
        g_variant_builder_add (&builder, "{is}", lane->x, new);
    }

  return g_variant_builder_end (&builder);
}
