/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Drives the real editor from outside, on a display of its own which its window fills. */
typedef struct TactusTestWindow TactusTestWindow;

/* Marks the test as skipped and returns NULL if the tools are not installed. */
TactusTestWindow *tactus_test_window_new (void);

/* Quits the editor first if it still runs. */
void tactus_test_window_free (TactusTestWindow *self);

/* The editor's home: a scratch folder that lasts across restarts, and a place for charts. */
const char *tactus_test_window_get_home (TactusTestWindow *self);

/* Writes a file there and returns its path. */
char *tactus_test_window_write (TactusTestWindow *self, const char *name, const char *text);

/* In the editor's environment, from its next start. */
void tactus_test_window_set_variable (TactusTestWindow *self, const char *name, const char *value);

/* Makes the settings last across restarts too. */
void tactus_test_window_keep_settings (TactusTestWindow *self);

/* Lets tactus-test-reader.h see the editor. Returns FALSE if the test is skipped instead. */
gboolean tactus_test_window_enable_accessibility (TactusTestWindow *self);
GDBusConnection *tactus_test_window_get_bus (TactusTestWindow *self);

/* Returns when the window is up and has the focus. @path may be NULL. */
void tactus_test_window_start (TactusTestWindow *self, const char *path);

/* Starts the editor, and makes a 7K song of one audio file in the New EZ2 Song dialog. */
void tactus_test_window_start_from_stem (TactusTestWindow *self, const char *stem);

/* Both fail the test if the editor has logged a warning or a sanitizer report. Quitting is by
 * app.quit and must succeed, so leave nothing unsaved; killing is as sudden as a crash. */
void tactus_test_window_quit (TactusTestWindow *self);
void tactus_test_window_kill (TactusTestWindow *self);

/* The same, for an editor whose last window the test has closed. */
void tactus_test_window_wait_for_exit (TactusTestWindow *self);

void tactus_test_window_send_signal (TactusTestWindow *self, int number);

/* Real input. @keys are xdotool's names with spaces between them, as in "f f ctrl+s". */
void tactus_test_window_press (TactusTestWindow *self, const char *keys);
void tactus_test_window_type (TactusTestWindow *self, const char *text);
void tactus_test_window_click (TactusTestWindow *self, int button, int x, int y);
void tactus_test_window_drag (TactusTestWindow *self, int x, int y, int to_x, int to_y);

/* Positive @n_steps turn the wheel down. */
void tactus_test_window_scroll (TactusTestWindow *self, int x, int y, int n_steps);

/* Any other input, such as "keydown shift". */
void tactus_test_window_xdotool (TactusTestWindow *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* @action is a detailed name, such as "app.quit" or "win.tool('don')". It goes over the bus, so it
 * may overtake input: wait for the input's effect first. */
void tactus_test_window_activate (TactusTestWindow *self, const char *action);

/* Each of these polls, and fails the test with a screenshot if time runs out or the editor ends.
 * A title is any window's, as an extended regular expression; a state is in GVariant text. */
typedef gboolean (*TactusTestCondition) (TactusTestWindow *self, gconstpointer data);

void tactus_test_window_wait (TactusTestWindow *self,
                              TactusTestCondition condition,
                              gconstpointer data,
                              const char *description);
void tactus_test_window_wait_for_title (TactusTestWindow *self, const char *title);
void tactus_test_window_wait_until_closed (TactusTestWindow *self, const char *title);
void tactus_test_window_wait_for_text (TactusTestWindow *self, const char *path, const char *part);
void
tactus_test_window_wait_for_state (TactusTestWindow *self, const char *action, const char *state);
void
tactus_test_window_wait_for_enabled (TactusTestWindow *self, const char *action, gboolean enabled);

/* Looks once. */
gboolean tactus_test_window_has_title (TactusTestWindow *self, const char *title);

/* Returns once all earlier input has been handled. The timeline must have the focus. */
void tactus_test_window_catch_up (TactusTestWindow *self);

/* Saves the song called @title once it is modified, and waits until @path holds @part. */
void tactus_test_window_save (TactusTestWindow *self,
                              const char *title,
                              const char *path,
                              const char *part);

/* There is no window manager to move the focus to a dialog and back. */
void tactus_test_window_focus (TactusTestWindow *self, const char *title);

/* Tab finds nothing in a popover that has not been laid out yet. */
void tactus_test_window_wait_for_popover (TactusTestWindow *self);
void tactus_test_window_wait_for_no_popover (TactusTestWindow *self);

/* Presses Enter until a file chooser closes, since it ignores that while it reads a folder. */
void tactus_test_window_confirm (TactusTestWindow *self, const char *title);

/* Gives an absolute ASCII @path to the file chooser with that title. */
void tactus_test_window_choose_file (TactusTestWindow *self, const char *title, const char *path);

/* Saves NAME.png in the tests' build folder and returns its path. */
char *tactus_test_window_take_screenshot (TactusTestWindow *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTestWindow, tactus_test_window_free)
