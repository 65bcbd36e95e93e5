/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-read-options.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"

const TactusLaneMapInfo tactus_lane_maps[TACTUS_N_LANE_MAPS] = {
  [TACTUS_LANE_MAP_AUTO] = { "auto", N_ ("By File Type") },
  [TACTUS_LANE_MAP_EZ2] = { "ez2", N_ ("EZ2 BME") },
  [TACTUS_LANE_MAP_KEYS] = { "keys", N_ ("Keys in Order") },
  [TACTUS_LANE_MAP_PMS] = { "pms", N_ ("Nine Buttons") },
};

gboolean
tactus_read_options_parse_lanes (TactusReadOptions *self, const char *text, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < TACTUS_N_LANE_MAPS; i++)
    {
      if (g_ascii_strcasecmp (text, tactus_lane_maps[i].name) == 0)
        {
          self->lanes = i;
          return TRUE;
        }

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", tactus_lane_maps[i].name);
    }

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("“%s” is not a lane map (%s)"), text,
                      names->str);
}

gboolean
tactus_read_options_parse_random (TactusReadOptions *self, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint));

  for (GStrv word = words; *word != NULL; word++)
    {
      guint64 value;

      if (!g_ascii_string_to_unsigned (g_strstrip (*word), 10, 1, G_MAXINT, &value, NULL))
        return tactus_fail (error, TACTUS_ERROR_INVALID,
                            _ ("“%s” is not a list of numbers from 1, such as 2,1,3"), text);

      g_array_append_vals (values, &(guint){ (guint) value }, 1);
    }

  g_clear_pointer (&self->random, g_array_unref);
  self->random = g_steal_pointer (&values);

  return TRUE;
}

guint
tactus_read_options_choose (const TactusReadOptions *self, guint index, guint range)
{
  if (self->random == NULL || self->random->len == 0)
    return 1;

  return CLAMP (g_array_index (self->random, guint, MIN (index, self->random->len - 1)), 1, range);
}
