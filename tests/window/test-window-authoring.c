/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-audio.h"
#include "support/tactus-test-field.h"
#include "support/tactus-test-files.h"

#define SAVED "^Rain$"
#define MODIFIED "^• Rain$"
#define CHOOSER "^New Song from Audio$"
#define SAVER "^Save As$"

/* From the top of the first path's row up to the middle of the branches' own. */
#define TO_BRANCH_BAR 12

static const char expected[] =
    "\xef\xbb\xbf"
    "TITLE:Rain\nSUBTITLE:--Us\nBPM:120\nWAVE:01.flac\nOFFSET:0\n\n"
    "COURSE:Oni\nLEVEL:1\nBALLOON:5\n\n#START\n"
    "#BRANCHSTART p,55,90\n#N\n0100,\n#E\n0120,\n#M\n0178,\n#BRANCHEND\n#END\n\n"
    "COURSE:Hard\nLEVEL:1\nBALLOON:\n#START\n2,\n#END\n";

/* Keys arrive in order, so once the tool has changed, all earlier input has been handled. */
static void
catch_up (TactusTestWindow *window)
{
  tactus_test_window_press (window, "3");
  tactus_test_window_wait_for_state (window, "win.tool", "'3'");
  tactus_test_window_press (window, "v");
  tactus_test_window_wait_for_state (window, "win.tool", "'select'");
}

static void
start_from_audio (TactusTestWindow *window, const char *audio)
{
  tactus_test_window_start (window, NULL);
  tactus_test_window_press (window, "ctrl+n");
  tactus_test_window_choose_file (window, CHOOSER, audio);
  tactus_test_window_focus (window, SAVED);
}

static void
write_branch (TactusTestWindow *window)
{
  TactusTestField field = tactus_test_field_find (window, FALSE);
  const int *rows;

  tactus_test_field_click (&field, window, 1, field.lanes[field.n_lanes - 1]);
  tactus_test_window_press (window, "f Home ctrl+b");
  catch_up (window);

  field = tactus_test_field_find (window, FALSE);
  g_assert_cmpuint (field.n_lanes, >=, 3);
  rows = &field.lanes[field.n_lanes - 3];

  tactus_test_field_click (&field, window, 2, rows[1]);
  tactus_test_window_press (window, "d");
  tactus_test_window_click (window, 1, 30, rows[2]);
  tactus_test_window_press (window, "Left e");

  tactus_test_field_click (&field, window, 3, rows[0] - (rows[1] - rows[0]) / 2 - TO_BRANCH_BAR);
  tactus_test_window_wait_for_popover (window);
  tactus_test_window_press (window, "ctrl+a 5 5 Tab 9 0 Return");
  catch_up (window);
}

static void
test_authoring (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *folder = NULL;
  g_autofree char *audio = NULL;
  g_autofree char *chart = NULL;
  g_autofree char *text = NULL;

  if (window == NULL)
    return;

  folder = g_build_filename (tactus_test_window_get_home (window), "song", NULL);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  audio = tactus_test_write_tagged_audio (folder, "01.flac", "Rain", "Us");
  chart = g_build_filename (folder, "Rain.tja", NULL);

  start_from_audio (window, audio);
  write_branch (window);

  tactus_test_window_press (window, "ctrl+t Home d");
  catch_up (window);
  tactus_test_window_wait_for_title (window, MODIFIED);

  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_focus (window, SAVER);
  tactus_test_window_confirm (window, SAVER);
  tactus_test_window_wait_for_title (window, SAVED);

  text = tactus_test_read (chart);
  g_assert_cmpstr (text, ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/authoring/branched-song-of-two-courses", test_authoring);

  return g_test_run ();
}
