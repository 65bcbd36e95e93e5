/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-locale.h"

#include <string.h>

const char *const tactus_test_locales[] = { "de_DE.UTF-8", "tr_TR.UTF-8", NULL };

TactusTestFolder *
tactus_test_compile_locale (const char *name)
{
  TactusTestFolder *folder = tactus_test_folder_new ();
  g_autofree char *source = g_strndup (name, strcspn (name, "."));
  g_autofree char *path = g_build_filename (folder, name, NULL);
  const char *argv[] = { "localedef", "--inputfile", source, "--charmap", "UTF-8", path, NULL };
  g_autoptr (GError) error = NULL;
  int status;

  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                    &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);

  return folder;
}
