/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-field.h"
#include "support/tactus-test-locale.h"

/* From the top of the first path's row up to the middle of the branches' own. */
#define TO_BRANCH_BAR 12

static const char chart[] = "TITLE:Iris\nBPM:120\nCOURSE:Oni\n#START\n#BRANCHSTART "
                            "p,50,80\n#N\n0,\n#E\n0,\n#M\n0,\n#BRANCHEND\n#END\n";

static void
type_branch_condition (TactusTestWindow *window)
{
  TactusTestField field = tactus_test_field_find (window, FALSE);
  const int *rows;

  g_assert_cmpuint (field.n_lanes, >=, 3);
  rows = &field.lanes[field.n_lanes - 3];
  tactus_test_field_click (&field, window, 3, rows[0] - (rows[1] - rows[0]) / 2 - TO_BRANCH_BAR);
  tactus_test_window_wait_for_popover (window);
  tactus_test_window_press (window, "ctrl+a 5 5 comma 5 Tab 9 0 period 5 Return");
  tactus_test_window_catch_up (window);
}

/* @locale is NULL for one with a decimal point. */
static void
test_either_mark (gconstpointer locale)
{
  g_autoptr (TactusTestFolder) locales =
      locale != NULL ? tactus_test_compile_locale (locale) : NULL;
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  if (locale != NULL)
    {
      tactus_test_window_set_variable (window, "LOCPATH", locales);
      tactus_test_window_set_variable (window, "LC_ALL", locale);
    }

  path = tactus_test_window_write (window, "a.tja", chart);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Iris$");

  type_branch_condition (window);
  tactus_test_window_activate (window, "win.set-bpm('150,5')");
  tactus_test_window_activate (window, "win.set-offset('-1.25')");
  tactus_test_window_save (window, "Iris", path, "#BRANCHSTART p,55.5,90.5\n");
  tactus_test_window_wait_for_text (window, path, "BPM:150.5\n");
  tactus_test_window_wait_for_text (window, path, "OFFSET:-1.25\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/window/locales/takes-either-mark/C", NULL, test_either_mark);
  for (const char *const *locale = tactus_test_locales; *locale != NULL; locale++)
    {
      g_autofree char *path = g_strconcat ("/window/locales/takes-either-mark/", *locale, NULL);

      g_test_add_data_func (path, *locale, test_either_mark);
    }

  return g_test_run ();
}
