/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "play/tactus-lane-keys.h"

#include <string.h>

const TactusLaneKey tactus_lane_keys[TACTUS_N_LANE_KEYS] = {
  { 1, "a" },  { 11, "z" }, { 12, "s" },     { 13, "x" }, { 14, "d" },      { 15, "c" },
  { 10, "v" }, { 31, "f" }, { 32, "g" },     { 33, "h" }, { 34, "j" },      { 20, "n" },
  { 21, "m" }, { 22, "k" }, { 23, "comma" }, { 24, "l" }, { 25, "period" }, { 2, "slash" },
};

static const TactusLaneKey drum_keys[] = {
  { TACTUS_DRUM_KEY (0), "d" },
  { TACTUS_DRUM_KEY (1), "f" },
  { TACTUS_DRUM_KEY (2), "j" },
  { TACTUS_DRUM_KEY (3), "k" },
};

#define N_KEYS (TACTUS_N_LANE_KEYS + G_N_ELEMENTS (drum_keys))

static const TactusLaneKey *
get_default (guint i)
{
  return i < TACTUS_N_LANE_KEYS ? &tactus_lane_keys[i] : &drum_keys[i - TACTUS_N_LANE_KEYS];
}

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

  for (guint i = 0; i < N_KEYS; i++)
    if (get_default (i)->x == x)
      return get_default (i)->key;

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

  for (guint i = 0; i < N_KEYS; i++)
    {
      const TactusLaneKey *lane = get_default (i);
      const char *old = tactus_lane_keys_get (changes, lane->x);
      gboolean clashes = (lane->x < 0) == (x < 0) && g_str_equal (old, key);
      const char *kept = clashes ? tactus_lane_keys_get (changes, x) : old;
      const char *new = lane->x == x ? key : kept;

      if (!g_str_equal (new, lane->key))
        g_variant_builder_add (&builder, "{is}", lane->x, new);
    }

  return g_variant_builder_end (&builder);
}
