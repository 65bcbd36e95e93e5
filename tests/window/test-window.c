/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-field.h"
#include "support/tactus-test-files.h"

#include <string.h>

#define SAVED "^Drums$"
#define MODIFIED "^• Drums$"
#define PROMPT "^Save Changes"

/* The balloon has one count too many, for a quick fix to trim. */
#define TJA(offset, counts, measures)                                                              \
  "// by hand\r\nTITLE:Drums\r\nBPM:120\r\nWAVE:drums.wav\r\nOFFSET:" offset "\r\n"                \
  "COURSE:Oni\r\nLEVEL:5\r\nBALLOON:" counts "\r\n\r\n#START\r\n" measures                         \
  "70000800, // stays\r\n#END\r\n"
#define ORIGINAL TJA ("0", "4,9", "0000,\r\n0202,\r\n")

/* Two frames of silence. */
static const char wave[] =
    "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0"
    "data\4\0\0\0\0\0\0\0";

typedef struct
{
  TactusTestWindow *window;
  char *path;
} Fixture;

static void
open_chart (Fixture *fixture, const char *name, const char *text)
{
  const char *home = tactus_test_window_get_home (fixture->window);

  g_free (tactus_test_write (home, "drums.wav", wave, sizeof wave - 1));
  fixture->path = tactus_test_write (home, name, text, -1);
  tactus_test_window_start (fixture->window, fixture->path);
  tactus_test_window_wait_for_title (fixture->window, SAVED);
}

static void
assert_file (Fixture *fixture, const char *expected)
{
  g_autofree char *text = tactus_test_read (fixture->path);

  g_assert_cmpstr (text, ==, expected);
}

static void
save (TactusTestWindow *window)
{
  tactus_test_window_catch_up (window);
  tactus_test_window_wait_for_title (window, MODIFIED);
  tactus_test_window_press (window, "ctrl+s");
  tactus_test_window_wait_for_title (window, SAVED);
}

/* Seven steps of history. */
static void
edit_taiko (TactusTestWindow *window)
{
  TactusTestField field = tactus_test_field_find (window, FALSE);
  int notes = field.lanes[0];

  tactus_test_window_wait_for_enabled (window, "win.next-issue", TRUE);
  tactus_test_window_press (window, "F4");
  tactus_test_window_wait_for_enabled (window, "win.quick-fix", TRUE);
  tactus_test_window_press (window, "ctrl+period f 2");
  tactus_test_field_click (&field, window, 1, notes);
  tactus_test_window_press (window, "5");
  tactus_test_field_drag (&field, window, 2, notes, 3, notes);
  tactus_test_window_press (window, "v");
  tactus_test_field_drag (&field, window, 5, notes, 4, notes);
  tactus_test_field_click (&field, window, 7, notes);
  tactus_test_window_press (window, "Delete");
  tactus_test_field_drag (&field, window, 3, field.waveform, 2.5, field.waveform);
}

static void
test_taiko_edits_are_saved (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", ORIGINAL);
  edit_taiko (fixture->window);

  tactus_test_window_press (fixture->window, "ctrl+z ctrl+z ctrl+shift+z");
  save (fixture->window);
  assert_file (fixture, TJA ("0", "4", "1258,\r\n2000,\r\n"));

  tactus_test_window_press (fixture->window, "ctrl+y");
  save (fixture->window);
  assert_file (fixture, TJA ("-0.25", "4", "1258,\r\n2000,\r\n"));

  tactus_test_window_press (fixture->window, "--repeat 7 ctrl+z");
  save (fixture->window);
  assert_file (fixture, ORIGINAL);
}

static void
test_undoing_clears_the_mark (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", ORIGINAL);
  edit_taiko (fixture->window);

  tactus_test_window_press (fixture->window, "--repeat 6 ctrl+z");
  tactus_test_window_catch_up (fixture->window);
  tactus_test_window_wait_for_title (fixture->window, MODIFIED);

  tactus_test_window_press (fixture->window, "ctrl+z");
  tactus_test_window_wait_for_title (fixture->window, SAVED);
  tactus_test_window_wait_for_enabled (fixture->window, "win.undo", FALSE);
}

static void
test_keys_edits_are_saved (Fixture *fixture)
{
  g_autofree char *original = g_strdelimit (
      g_strdup ("{'version':'1.0.0','info':{'title':'Drums','mode_hint':'ez2-7k','init_bpm':120,"
                "'resolution':240},'sound_channels':[{'name':'drums.wav','notes':[]}]}"),
      "'", '"');
  g_autofree char *text = NULL;
  g_autofree char *compact = NULL;
  g_auto (GStrv) words = NULL;
  TactusTestField field;

  open_chart (fixture, "7streetmix1p-drums.bmson", original);
  field = tactus_test_field_find (fixture->window, TRUE);
  g_assert_cmpuint (field.n_lanes, ==, 9);

  tactus_test_window_press (fixture->window, "d");
  tactus_test_field_click (&field, fixture->window, 0.5, field.lanes[1]);
  tactus_test_field_drag (&field, fixture->window, 1, field.lanes[2], 2.5, field.lanes[2]);
  tactus_test_window_press (fixture->window, "v");
  tactus_test_field_drag (&field, fixture->window, 1, field.lanes[2], 1, field.lanes[4]);
  save (fixture->window);

  text = tactus_test_read (fixture->path);
  words = g_strsplit_set (text, " \n\"", -1);
  compact = g_strjoinv ("", words);
  g_assert_cmpstr (strstr (compact, "sound_channels"), ==,
                   "sound_channels:[{name:drums.wav,notes:[{c:false,l:0,x:11,y:120},"
                   "{c:false,l:360,x:14,y:240}]}],version:1.0.0}");
}

static void
test_a_closed_menu_gives_the_keys_back (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", ORIGINAL);
  tactus_test_window_press (fixture->window, "2 F10");
  tactus_test_window_wait_for_popover (fixture->window);
  tactus_test_window_press (fixture->window, "Escape");
  tactus_test_window_wait_for_no_popover (fixture->window);
  tactus_test_window_press (fixture->window, "Return");
  save (fixture->window);
  assert_file (fixture, TJA ("0", "4,9", "2000,\r\n0202,\r\n"));
}

/* The quick fix shows a toast. A roll would fill the range if that stayed. */
static void
test_escape_passes_a_toast (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", ORIGINAL);
  tactus_test_window_wait_for_enabled (fixture->window, "win.next-issue", TRUE);
  tactus_test_window_press (fixture->window, "F4");
  tactus_test_window_wait_for_enabled (fixture->window, "win.quick-fix", TRUE);
  tactus_test_window_press (fixture->window, "ctrl+period Home ctrl+l Escape r");
  save (fixture->window);
  assert_file (fixture, TJA ("0", "4", "0000,\r\n5802,\r\n"));
}

static void
close_and_answer (TactusTestWindow *window, const char *keys)
{
  tactus_test_window_press (window, "ctrl+w");
  tactus_test_window_focus (window, PROMPT);
  tactus_test_window_press (window, keys);
}

static void
test_prompt_cancels_and_discards (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", ORIGINAL);
  tactus_test_window_press (fixture->window, "f");
  close_and_answer (fixture->window, "Escape");
  tactus_test_window_wait_until_closed (fixture->window, PROMPT);

  tactus_test_window_focus (fixture->window, MODIFIED);
  close_and_answer (fixture->window, "alt+d");
  tactus_test_window_wait_for_exit (fixture->window);
  assert_file (fixture, ORIGINAL);
}

static void
test_prompt_saves (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", ORIGINAL);
  tactus_test_window_press (fixture->window, "f");
  close_and_answer (fixture->window, "Return");
  tactus_test_window_wait_for_exit (fixture->window);
  assert_file (fixture, TJA ("0", "4,9", "1000,\r\n0202,\r\n"));
}

static void
test_shift_selects_measures (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", TJA ("0", "", "1000,\r\n1000,\r\n1000,\r\n"));
  tactus_test_window_press (fixture->window, "shift+Next w shift+End w Home Next shift+Home q");
  save (fixture->window);
  assert_file (fixture, TJA ("0", "", "3000,\r\n2000,\r\n2000,\r\n"));
}

static void
test_alt_s_asks_for_a_scroll_speed (Fixture *fixture)
{
  open_chart (fixture, "drums.tja", TJA ("0", "", "1000,\r\n1000,\r\n"));
  tactus_test_window_press (fixture->window, "Next alt+s ctrl+a 2 Return");
  save (fixture->window);
  assert_file (fixture, TJA ("0", "", "1000,\r\n#SCROLL 2\r\n1000,\r\n"));
}

static void
test_demo_plays_without_a_device (Fixture *fixture)
{
  TactusTestWindow *window = fixture->window;

  tactus_test_window_start (window, NULL);
  tactus_test_window_press (window, "alt+d");
  tactus_test_window_wait_for_title (window, "^Paper Lanterns$");

  tactus_test_window_press (window, "space");
  tactus_test_window_wait_for_state (window, "win.play", "true");
  tactus_test_window_press (window, "space");
  tactus_test_window_wait_for_state (window, "win.play", "false");

  tactus_test_window_press (window, "ctrl+a Delete");
  tactus_test_window_wait_for_title (window, "^• Paper Lanterns$");
  tactus_test_window_press (window, "ctrl+z Home space");
  tactus_test_window_wait_for_state (window, "win.play", "true");
  tactus_test_window_press (window, "ctrl+w");
  tactus_test_window_wait_for_exit (window);
}

static void
test_open_file_keeps_its_window (Fixture *fixture)
{
  g_autofree char *action = NULL;

  open_chart (fixture, "drums.tja", ORIGINAL);
  action = g_strdup_printf ("win.open-path(b'%s')", fixture->path);
  tactus_test_window_activate (fixture->window, action);
  tactus_test_window_press (fixture->window, "f");
  save (fixture->window);

  tactus_test_window_press (fixture->window, "ctrl+w");
  tactus_test_window_wait_for_exit (fixture->window);
}

typedef struct
{
  const char *path;
  void (*run) (Fixture *fixture);
} Test;

static void
run_test (gconstpointer data)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  Fixture fixture = { window };

  if (window != NULL)
    ((const Test *) data)->run (&fixture);

  g_free (fixture.path);
}

int
main (int argc, char **argv)
{
  static const Test tests[] = {
    { "/window/taiko/edits-are-saved", test_taiko_edits_are_saved },
    { "/window/taiko/undoing-clears-the-mark", test_undoing_clears_the_mark },
    { "/window/taiko/shift-selects-measures", test_shift_selects_measures },
    { "/window/taiko/alt-s-asks-for-a-scroll-speed", test_alt_s_asks_for_a_scroll_speed },
    { "/window/taiko/a-closed-menu-gives-the-keys-back", test_a_closed_menu_gives_the_keys_back },
    { "/window/taiko/escape-passes-a-toast", test_escape_passes_a_toast },
    { "/window/keys/edits-are-saved", test_keys_edits_are_saved },
    { "/window/prompt/cancels-and-discards", test_prompt_cancels_and_discards },
    { "/window/prompt/saves", test_prompt_saves },
    { "/window/open/an-open-file-keeps-its-window", test_open_file_keeps_its_window },
    { "/window/welcome/demo-plays-without-a-device", test_demo_plays_without_a_device },
  };

  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i], run_test);

  return g_test_run ();
}
