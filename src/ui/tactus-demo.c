/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-demo.h"

#include "formats/tactus-file.h"
#include "ui/tactus-application.h"

#define DEMO_RESOURCES TACTUS_RESOURCES "/demo/"

static gboolean
unpack_file (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *resource = g_strconcat (DEMO_RESOURCES, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource, 0, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS) || tactus_file_write (path, bytes, error);
}

char *
tactus_demo_unpack (TactusFamily family, GError **error)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "tactus", "Demo", NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (DEMO_RESOURCES, 0, NULL);

  g_mkdir_with_parents (folder, 0700);

  for (GStrv name = names; *name != NULL; name++)
    if (!unpack_file (folder, *name, error))
      return NULL;

  return g_build_filename (
      folder, family == TACTUS_FAMILY_TAIKO ? "demo.tja" : "7streetmix1p-demo.bmson", NULL);
}
