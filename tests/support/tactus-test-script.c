/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-script.h"

#include "edit/tactus-command.h"

TactusEditor *
tactus_test_play (const TactusSong *song, const char *script)
{
  TactusEditor *editor = tactus_editor_new (song, 0);
  g_auto (GStrv) words = g_strsplit (script, " ", -1);

  tactus_editor_set_snap (editor, 4);

  for (guint i = 0; words[i] != NULL; i++)
    {
      gboolean is_refused = words[i][0] == '!';
      g_auto (GStrv) parts = g_strsplit (words[i] + is_refused, "=", 2);

      g_assert_cmpint (tactus_command_run (tactus_command_find (parts[0]), editor, parts[1], NULL),
                       !=, is_refused);
    }

  return editor;
}

void
tactus_test_add_cases (const char *prefix,
                       const TactusTestCase *cases,
                       guint n_cases,
                       GTestDataFunc test)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *path = g_strconcat (prefix, cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test);
    }
}
