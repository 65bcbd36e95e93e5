/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/tactus-window.h"

#define TACTUS_MONKEY_PICK(self, choices)                                                          \
  (choices)[tactus_monkey_roll (self, G_N_ELEMENTS (choices))]

typedef struct
{
  GRand *rand;
  GtkApplication *application;
  guint n_actions;      /* so far */
  guint n_turns_waited; /* for a window to become active */
  GtkWindow *window;    /* the one that this step is for */
  char *folder;         /* of this round's files */
  GPtrArray *files;     /* paths that can be opened, dropped or chosen */
  GPtrArray *songs;     /* each that a window has had in this round, as it was at first */
} TactusMonkey;

/* A move returns FALSE if it found nothing to do. */
typedef gboolean (*TactusMonkeyMove) (TactusMonkey *self);

/* A number below @n. */
guint tactus_monkey_roll (TactusMonkey *self, guint n);
gboolean tactus_monkey_one_in (TactusMonkey *self, guint n);

/* NULL if there are no @items. */
gpointer tactus_monkey_choose (TactusMonkey *self, GPtrArray *items);

/* Logs what is about to be done, which must not take for ever. */
void tactus_monkey_say (TactusMonkey *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Runs the main loop until it is idle, and for at least @milliseconds. */
void tactus_monkey_wait (TactusMonkey *self, guint milliseconds);

/* Opens a new song, acts until the count is @n_actions, undoes everything and closes it. */
void tactus_monkey_play_round (TactusMonkey *self, guint round, guint n_actions);

/* Mostly FALSE for an action that would open or close a window. */
gboolean tactus_monkey_feels_like (TactusMonkey *self, const char *action);

/* Moves */
gboolean tactus_monkey_fire_known_action (TactusMonkey *self);
gboolean tactus_monkey_fire_any_action (TactusMonkey *self);
gboolean tactus_monkey_fire_widget_action (TactusMonkey *self);
gboolean tactus_monkey_fire_menu_item (TactusMonkey *self);
gboolean tactus_monkey_show_panel (TactusMonkey *self);
gboolean tactus_monkey_press_shortcut (TactusMonkey *self);
gboolean tactus_monkey_press_key (TactusMonkey *self);
gboolean tactus_monkey_point_at_band (TactusMonkey *self);
gboolean tactus_monkey_point_anywhere (TactusMonkey *self);
gboolean tactus_monkey_poke_widget (TactusMonkey *self);
gboolean tactus_monkey_drop_files (TactusMonkey *self);
gboolean tactus_monkey_resize (TactusMonkey *self);
gboolean tactus_monkey_dismiss (TactusMonkey *self);
gboolean tactus_monkey_change_file (TactusMonkey *self);
gboolean tactus_monkey_answer_chooser (TactusMonkey *self);

/* Values, which are now and then absurd. @example may be NULL. */
const char *tactus_monkey_make_text (TactusMonkey *self, const char *example);
const char *tactus_monkey_make_source (TactusMonkey *self);
GVariant *tactus_monkey_make_value (TactusMonkey *self, const GVariantType *type);

/* Real input, through the X server. Points are on the screen. */
gboolean tactus_monkey_locate (GtkWidget *widget, double x, double y, GdkRectangle *point);
void tactus_monkey_send_motion (int x, int y);
void tactus_monkey_send_button (guint button, gboolean is_down);
void tactus_monkey_send_key (guint key, gboolean is_down);
void tactus_monkey_send_modifiers (GdkModifierType modifiers, gboolean is_down);
void tactus_monkey_let_go (void);
void tactus_monkey_raise (GtkWindow *window);
void tactus_monkey_set_size (GtkWindow *window, int width, int height);

/* Clicks the middle of @target, unless something else is there. */
gboolean tactus_monkey_click (TactusMonkey *self, GtkWidget *target);

/* What is on screen and sensitive in @root, with @root itself. The array holds references. */
GPtrArray *tactus_monkey_list_widgets (GtkWidget *root, GType type);

/* The innermost open popover of the step's window, or else that window. */
GtkWidget *tactus_monkey_get_front (TactusMonkey *self);

/* A reference to a window that a user could work in, or NULL. */
GtkWindow *tactus_monkey_choose_window (TactusMonkey *self);
void tactus_monkey_close_dialogs (TactusMonkey *self);
void tactus_monkey_close_windows (TactusMonkey *self, guint n_kept);

/* The group of actions that the editor gave to @widget, or NULL. */
GActionGroup *tactus_monkey_get_group (GtkWidget *widget, const char **prefix);
void tactus_monkey_silence_audio (void);

/* Fills a new folder, and returns the file to open. */
char *tactus_monkey_write_songs (TactusMonkey *self, guint round);

/* Remembers the bytes of songs that are new on screen. */
void tactus_monkey_note_songs (TactusMonkey *self);

/* Undoes and redoes everything in each of them. The one opened from @path must give @original. */
void tactus_monkey_check_undo (TactusMonkey *self, const char *path, GBytes *original);

/* Once all windows are closed, nothing may keep these objects alive. */
void tactus_monkey_expect_freed (gpointer object);
void tactus_monkey_check_freed (TactusMonkey *self);

/* Leaks count from this call on. */
void tactus_monkey_watch_for_leaks (void);
