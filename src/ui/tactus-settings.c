/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-settings.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"

/* A program in the build folder must use the schema that was built with it. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *built =
      program != NULL ? g_canonicalize_filename ("../../data", program) : g_strdup (SCHEMADIR);
  const char *folders[] = { built, SCHEMADIR };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      GSettingsSchemaSource *source =
          g_settings_schema_source_new_from_directory (folders[i], NULL, FALSE, NULL);

      if (source != NULL)
        {
          GSettingsSchema *schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);

          g_settings_schema_source_unref (source);
          return schema;
        }
    }

  return NULL;
}

GSettings *
tactus_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      settings =
          schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
    }

  return settings;
}

TactusTargets
tactus_settings_get_targets (void)
{
  g_auto (GStrv) names = g_settings_get_strv (tactus_settings_get (), "targets");
  TactusTargets targets = 0;

  for (GStrv name = names; *name != NULL; name++)
    if (tactus_target_find (*name) != NULL)
      targets |= tactus_target_find (*name)->bit;

  return tactus_targets_for_family (targets, TACTUS_FAMILY_TAIKO)
         | tactus_targets_for_family (targets, TACTUS_FAMILY_KEYS);
}

static void
set_targets (TactusTargets targets)
{
  const char *names[TACTUS_N_TARGETS + 1] = { NULL };
  guint n_names = 0;

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    if (targets & tactus_targets[i].bit)
      names[n_names++] = tactus_targets[i].name;

  g_settings_set_strv (tactus_settings_get (), "targets", names);
}

gboolean
tactus_settings_choose_target (const TactusTarget *target, gboolean is_chosen, GError **error)
{
  TactusTargets old = tactus_settings_get_targets ();
  TactusTargets targets = is_chosen ? old | target->bit : old & ~target->bit;

  if (!is_chosen && tactus_targets_for_family (old, target->family) == target->bit)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("A song needs at least one game to be checked for"));

  if (targets != old)
    set_targets (targets);

  return TRUE;
}

guint
tactus_settings_get_snap (void)
{
  g_autofree char *fraction = g_settings_get_string (tactus_settings_get (), "snap");

  return (guint) g_ascii_strtoull (fraction + strlen ("1/"), NULL, 10);
}
