/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-display.h"
#include "support/tactus-test-window.h"

#define TJA(title, bpm, level)                                                                     \
  "TITLE:" title "\nSUBTITLE:++b\nBPM:" bpm "\nSIDE:odd\nCOURSE:ura\nLEVEL:" level                 \
  "\n#START\n1,\n#END\n"
#define ORIGINAL TJA ("Drums", "120.0", "11.50")

#define FROM_RIGHT(pixels) (TACTUS_TEST_DISPLAY_WIDTH - (pixels))
#define ROW_Y(index) (122 + 55 * (index))

static void
show_panel (TactusTestWindow *window, const char *action)
{
  tactus_test_window_wait_for_enabled (window, "win.show-panel", TRUE);
  tactus_test_window_activate (window, action);
  tactus_test_window_catch_up (window);
}

static void
type_in_row (TactusTestWindow *window, int index, const char *text)
{
  tactus_test_window_click (window, 1, FROM_RIGHT (220), ROW_Y (index));
  tactus_test_window_press (window, "ctrl+a");
  tactus_test_window_type (window, text);
}

static void
save_and_expect (TactusTestWindow *window, const char *path, const char *expected)
{
  tactus_test_window_catch_up (window);
  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_wait_for_text (window, path, expected);
}

static void
test_each_edit_is_one_step (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "drums.tja", ORIGINAL);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Drums$");
  show_panel (window, "win.show-panel('statistics')");
  show_panel (window, "win.show-panel('history')");
  show_panel (window, "win.show-panel('chart')");
  show_panel (window, "win.show-panel('song')");
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);

  type_in_row (window, 0, "Left");
  type_in_row (window, 2, "fast");
  tactus_test_window_press (window, "Return Escape");
  type_in_row (window, 2, "150");
  tactus_test_window_press (window, "Return");
  type_in_row (window, 0, "Cancelled");
  tactus_test_window_press (window, "Escape");
  save_and_expect (window, path, TJA ("Left", "150", "11.50"));

  show_panel (window, "win.show-panel('chart')");
  tactus_test_window_drag (window, FROM_RIGHT (45), ROW_Y (1) - 2, FROM_RIGHT (250), ROW_Y (1) - 2);
  save_and_expect (window, path, TJA ("Left", "150", "1"));

  tactus_test_window_press (window, "--repeat 3 ctrl+z");
  save_and_expect (window, path, ORIGINAL);
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);
  tactus_test_window_wait_for_title (window, "^Drums$");
}

static void
test_typing_stays_with_its_chart (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "dan.tja",
                                   "TITLE:Dan\nBPM:120\nCOURSE:Dan\n#START\n"
                                   "#NEXTSONG One,Sub,Pop,a.ogg,1000,100\n1,\n#END\n"
                                   "COURSE:Oni\n#START\n1,\n#END\n");
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Dan$");
  tactus_test_window_activate (window, "win.chart(uint32 0)");
  show_panel (window, "win.show-panel('dan')");

  type_in_row (window, 1, "Two");
  tactus_test_window_press (window, "Return");
  save_and_expect (window, path, "#NEXTSONG Two,");

  type_in_row (window, 1, "Three");
  tactus_test_window_press (window, "F7");
  tactus_test_window_wait_for_state (window, "win.show-preview", "false");
  tactus_test_window_activate (window, "win.next-chart");
  tactus_test_window_wait_for_state (window, "win.chart", "1");
  tactus_test_window_activate (window, "win.go-to-start");
  tactus_test_window_activate (window, "win.put-ka");
  tactus_test_window_activate (window, "win.save");
  tactus_test_window_wait_for_text (window, path, "COURSE:Oni\n#START\n2");
  tactus_test_window_wait_for_text (window, path, "#NEXTSONG Three,");
  tactus_test_window_wait_for_title (window, "^Dan$");

  show_panel (window, "win.show-panel('chart')");
  type_in_row (window, 2, "Someone");
  tactus_test_window_press (window, "F7");
  tactus_test_window_wait_for_state (window, "win.show-preview", "true");
  tactus_test_window_activate (window, "win.chart(uint32 0)");
  tactus_test_window_save (window, "Dan", path, "COURSE:Oni\nNOTESDESIGNER:Someone");
}

#define DAN(exam)                                                                                  \
  "TITLE:Dan\nBPM:120\nCOURSE:Dan\n#START\n#NEXTSONG One,Sub,Pop,a.ogg,1000,100\n"                 \
  "EXAM2:" exam "\n1,\n#END\n"
#define EXAM_TYPE_Y 505
#define EXAM_MARKS_Y 545

static void
test_exam_of_a_dan_song (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "dan.tja", DAN ("jb,10,5,l"));
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Dan$");
  show_panel (window, "win.show-panel('dan')");

  tactus_test_window_click (window, 1, FROM_RIGHT (45), EXAM_MARKS_Y);
  tactus_test_window_press (window, "ctrl+a 2 shift+Tab 8 Return");
  save_and_expect (window, path, DAN ("jb,8,2,l"));

  tactus_test_window_click (window, 1, FROM_RIGHT (100), EXAM_TYPE_Y);
  tactus_test_window_wait_for_popover (window);
  tactus_test_window_press (window, "Home Return");
  tactus_test_window_wait_for_no_popover (window);
  tactus_test_window_save (window, "Dan", path, DAN ("g,8,2,l"));

  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_activate (window, "win.undo");
  tactus_test_window_save (window, "Dan", path, DAN ("jb,10,5,l"));
  tactus_test_window_wait_for_enabled (window, "win.undo", FALSE);
}

static void
test_hidden_field_gets_no_keys (void)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "drums.tja", ORIGINAL);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Drums$");
  show_panel (window, "win.show-panel('song')");

  tactus_test_window_click (window, 1, FROM_RIGHT (220), ROW_Y (0));
  tactus_test_window_press (window, "F7");
  tactus_test_window_wait_for_state (window, "win.show-preview", "false");
  tactus_test_window_activate (window, "win.command-palette");
  tactus_test_window_activate (window, "win.show-sidebar");
  tactus_test_window_wait_for_state (window, "win.show-sidebar", "false");
  tactus_test_window_press (window, "Escape d");
  tactus_test_window_save (window, "Drums", path, "#START\n2,");
}

static void
test_menu_out_of_view (void)
{
  const int translated_titles_y = 571;
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (
      window, "drums.tja", "TITLEEN:a\nTITLEJA:a\nTITLEKO:a\nTITLECN:a\nTITLEES:a\n" ORIGINAL);
  tactus_test_window_start (window, path);
  tactus_test_window_wait_for_title (window, "^Drums$");
  show_panel (window, "win.show-panel('song')");

  tactus_test_window_click (window, 1, FROM_RIGHT (220), translated_titles_y);
  tactus_test_window_click (window, 1, FROM_RIGHT (220), ROW_Y (1));
  tactus_test_window_press (window, "Tab");

  /* The list is still growing at first. */
  for (int i = 0; i < 4; i++)
    {
      tactus_test_window_scroll (window, FROM_RIGHT (220), ROW_Y (2), 10);
      tactus_test_window_catch_up (window);
    }

  tactus_test_window_press (window, "space");
  tactus_test_window_wait_for_popover (window);
  tactus_test_window_press (window, "Return");
  tactus_test_window_wait_for_no_popover (window);
  tactus_test_window_save (window, "Drums", path, "SUBTITLE:b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/panels/each-edit-is-one-step", test_each_edit_is_one_step);
  g_test_add_func ("/panels/typing-stays-with-its-chart", test_typing_stays_with_its_chart);
  g_test_add_func ("/panels/exam-of-a-dan-song", test_exam_of_a_dan_song);
  g_test_add_func ("/panels/a-hidden-field-gets-no-keys", test_hidden_field_gets_no_keys);
  g_test_add_func ("/panels/a-menu-out-of-view-opens", test_menu_out_of_view);

  return g_test_run ();
}
