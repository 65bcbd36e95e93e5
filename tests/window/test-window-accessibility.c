/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-reader.h"

#define TJA                                                                                        \
  "TITLE:Drums\nBPM:120\nWAVE:none.ogg\nCOURSE:Dan\nEXAM1:g,80,90,m\nBALLOON:4\n#START\n1030,\n#"  \
  "BPMCHANGE 150\n#SCROLL 2\n7008,\n"                                                              \
  "#BRANCHSTART p,1,2\n#N\n1,\n#E\n2,\n#M\n3,\n#BRANCHEND\n#NEXTSONG a,b,c,d.ogg,1,1\n1,\n#END\n"
#define BMSON                                                                                      \
  "{\"version\":\"1.0.0\",\"info\":{\"title\":\"Keys\",\"init_bpm\":120,\"mode_hint\":\"ez2-5k\"}" \
  ","                                                                                              \
  "\"bga\":{\"bga_header\":[{\"id\":1,\"name\":\"a.png\"}],\"bga_events\":[{\"id\":1,\"y\":0}]},"  \
  "\"sound_channels\":[{\"name\":\"kick.wav\",\"notes\":[{\"x\":11,\"y\":240}]},"                  \
  "{\"name\":\"hat.wav\",\"notes\":[{\"x\":11,\"y\":240}]}]}"

static gboolean
is_registered (TactusTestWindow *window, gconstpointer data)
{
  g_autoptr (GArray) controls = tactus_test_reader_list (window, "no window");

  return controls->len > 0;
}

static TactusTestWindow *
start (const char *name, const char *text)
{
  g_autoptr (TactusTestWindow) window = tactus_test_window_new ();
  g_autofree char *path = NULL;

  if (window == NULL || !tactus_test_window_enable_accessibility (window))
    return NULL;

  path = name != NULL ? tactus_test_window_write (window, name, text) : NULL;
  tactus_test_window_start (window, path);
  tactus_test_window_wait (window, is_registered, NULL, "the editor to register");
  if (path != NULL)
    tactus_test_window_wait_for_enabled (window, "win.next-area", TRUE);

  return g_steal_pointer (&window);
}

/* GTK 4.8 gives the type's name where there is no other. */
static gboolean
is_named (const TactusTestControl *control)
{
  return !g_regex_match_simple ("^$|\\b(Gtk|Adw|Tactus)[A-Z]", control->name, 0, 0);
}

/* A row is read by what it holds. */
static gboolean
holds_words (const GArray *controls, guint index)
{
  const TactusTestControl *row = &g_array_index (controls, TactusTestControl, index);

  for (guint i = 1; index + i < controls->len && row[i].depth > row->depth; i++)
    if (is_named (&row[i]))
      return TRUE;

  return FALSE;
}

/* That part of the window is libadwaita's own. */
static gboolean
is_preferences_search (const TactusTestControl *control)
{
  return g_regex_match_simple ("/AdwLeaflet/+(GtkSearchEntry|GtkListBox)?$", control->trail, 0, 0);
}

/* Its button is named when it is shown, which it is not behind the game. */
static gboolean
is_covered_toast (const GArray *controls, const TactusTestControl *control)
{
  if (!g_regex_match_simple ("/TactusSongView/.*/AdwToastWidget/", control->trail, 0, 0))
    return FALSE;

  for (guint i = 0; i < controls->len; i++)
    if (strstr (g_array_index (controls, TactusTestControl, i).trail, "/TactusGameView") != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
lacks_name (const GArray *controls, guint index)
{
  const TactusTestControl *control = &g_array_index (controls, TactusTestControl, index);

  if (!control->is_focusable || is_named (control) || is_preferences_search (control)
      || is_covered_toast (controls, control))
    return FALSE;

  /* What scrolls other widgets needs no name, but a canvas does. */
  if (g_regex_match_simple ("^(generic|group|panel|scroll pane)$", control->role, 0, 0))
    return index + 1 == controls->len || control[1].depth <= control->depth;

  return !g_regex_match_simple ("^(list item|filler|widget)$", control->role, 0, 0)
         || !holds_words (controls, index);
}

static void
check_names (TactusTestWindow *window, const char *title)
{
  g_autoptr (GArray) controls = tactus_test_reader_list (window, title);

  g_assert_cmpuint (controls->len, >, 10);

  for (guint i = 0; i < controls->len; i++)
    if (lacks_name (controls, i))
      {
        const TactusTestControl *control = &g_array_index (controls, TactusTestControl, i);

        g_test_message ("A %s has no name: %s", control->role, control->trail);
        g_test_fail ();
      }
}

static void
activate_all (TactusTestWindow *window, const char *actions)
{
  g_auto (GStrv) names = g_strsplit (actions, " ", -1);

  for (GStrv name = names; *name != NULL; name++)
    tactus_test_window_activate (window, *name);
}

static void
check_dialog (TactusTestWindow *window, const char *actions, const char *title)
{
  activate_all (window, actions);
  tactus_test_window_focus (window, title);
  check_names (window, title);
  tactus_test_window_press (window, "Escape");
  tactus_test_window_wait_until_closed (window, title);
}

/* A panel stays in the window once it has been shown. */
static void
show_panels (TactusTestWindow *window, const char *panels)
{
  g_auto (GStrv) names = g_strsplit (panels, " ", -1);

  tactus_test_window_activate (window, "win.select-all");

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *action = g_strdup_printf ("win.show-panel::%s", *name);

      tactus_test_window_activate (window, action);
    }
}

static void
test_taiko_names (void)
{
  g_autoptr (TactusTestWindow) window = start ("drums.tja", TJA);

  if (window == NULL)
    return;

  check_dialog (window, "win.export", "^Export$");
  check_dialog (window, "win.choose-simulator", "Simulator");
  check_dialog (window, "win.calibrate-latency", "Latency");
  check_dialog (window, "win.records", "Records");
  check_dialog (window, "win.next-issue win.show-fixes", "Fix|Issue");

  tactus_test_window_activate (window, "win.go-to('2')");
  tactus_test_window_activate (window, "win.edit-nth-event(uint32 0)");
  check_names (window, "Drums");

  show_panels (window, "chart source selection statistics sync history dan");
  activate_all (window, "win.find win.go-to('3') win.edit-branch");
  check_names (window, "Drums");
  tactus_test_window_kill (window);
}

static void
test_keys_names (void)
{
  g_autoptr (TactusTestWindow) window = start ("keys.bmson", BMSON);

  if (window == NULL)
    return;

  check_dialog (window, "win.export", "^Export$");
  show_panels (window, "chart bga selection statistics sounds sync");
  activate_all (window, "win.command-palette win.cursor-menu");
  check_names (window, "Keys");
  tactus_test_window_kill (window);
}

static void
test_game_names (void)
{
  g_autoptr (TactusTestWindow) window = start ("keys.bmson", BMSON);

  if (window == NULL)
    return;

  check_dialog (window, "win.shortcuts", "^Keyboard Shortcuts$");
  tactus_test_window_activate (window, "win.test-play");
  check_names (window, "Keys");
  tactus_test_window_kill (window);
}

static void
test_welcome_names (void)
{
  g_autoptr (TactusTestWindow) window = start (NULL, NULL);
  g_autofree char *path = NULL;
  g_autofree char *import = NULL;
  g_autofree char *check = NULL;

  if (window == NULL)
    return;

  path = tactus_test_window_write (window, "tide.bme",
                                   "#TITLE Tide\n#RANDOM 2\n#IF 1\n#00118:01\n#ENDIF\n");
  import = g_strdup_printf ("win.open-path(b'%s')", path);

  check_names (window, "Tactus");
  check_dialog (window, "win.new-from-stems", "^New EZ2 Song$");
  check_dialog (window, "app.preferences", "^Preferences$");
  check_dialog (window, import, "^Import Song$");

  g_free (tactus_test_window_write (window, "songs/drums.tja", TJA));
  check = g_strdup_printf ("win.check-path(b'%s/songs')", tactus_test_window_get_home (window));
  tactus_test_window_activate (window, check);
  tactus_test_window_wait_for_title (window, "^Issues in");
  check_names (window, "^Issues in");
}

static void
press_and_hear (TactusTestWindow *window, const char *keys, const char *name)
{
  tactus_test_window_press (window, keys);
  tactus_test_reader_wait_for_focus (window, name);
}

static void
test_keyboard (void)
{
  g_autoptr (TactusTestWindow) window = start ("drums.tja", TJA);

  if (window == NULL)
    return;

  press_and_hear (window, "n", "Measure 1, beat 3, Big Don, Normal path");
  press_and_hear (window, "F6", "Song");
  press_and_hear (window, "ctrl+u F6", "Play or Stop");
  press_and_hear (window, "shift+F6", "Source");
  press_and_hear (window, "Escape alt+n Right alt+shift+n alt+shift+Right",
                  "Measure 2, beat 1.25, inside Balloon, 4 hits, Tempo Change: 150, Scroll Speed: "
                  "2, Normal path");
  press_and_hear (window, "ctrl+alt+e", "Tempo Change: 150");
  press_and_hear (window, "Return", "BPM");
  tactus_test_window_kill (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/accessibility/taiko-controls-have-names", test_taiko_names);
  g_test_add_func ("/accessibility/keys-controls-have-names", test_keys_names);

  g_test_add_func ("/accessibility/game-and-key-list-have-names", test_game_names);
  g_test_add_func ("/accessibility/welcome-controls-have-names", test_welcome_names);
  g_test_add_func ("/accessibility/keys-reach-areas-and-events", test_keyboard);

  return g_test_run ();
}
