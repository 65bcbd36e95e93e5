/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "recovery/tactus-drafter.h"
#include "ui/dialogs/tactus-command-palette.h"
#include "ui/window/tactus-watching.h"
#include "ui/window/tactus-window.h"

struct _TactusWindow
{
  AdwApplicationWindow parent_instance;

  GtkOverlay *overlay;
  TactusCommandPalette *palette; /* NULL until it is first used */
  AdwToastOverlay *toasts;
  AdwToast *toast;
  gint64 toast_slide_time; /* when one may last have begun to slide in */
  TactusWorkspace *workspace;
  TactusSyncing *syncing;
  TactusDrafter *drafter;
  TactusWatching *watching;
  GtkShortcutController *shortcuts;

  GCancellable *opening;
  guint settling;
  gboolean is_asking;
  gboolean is_saving;
  gboolean is_saving_as; /* in this round of it */
  gboolean was_asked_to_save_as;
  gboolean closes_after_saving;
  guint chart_to_save;
  char *path_to_save;           /* while a question about it is open */
  TactusBelongings *belongings; /* likewise */
  GtkWindow *saving_progress;

  guint errand_timeout;
  GtkWindow *errand_progress;
};

/* Takes @toast. With a song it shows over the timeline, where it covers no button. */
void tactus_window_add_toast (TactusWindow *self, AdwToast *toast);

/* Use it instead of adw_toast_dismiss(). @toast may have gone already. */
void tactus_window_dismiss_toast (TactusWindow *self, AdwToast *toast);

/* Whether it has been closed. Work that was under way may still hold it. */
gboolean tactus_window_is_closed (TactusWindow *self);

/* Opening songs, starting new ones, and doing either with files that are dropped. */
void tactus_window_init_opening (TactusWindow *self);
void tactus_window_init_starting (TactusWindow *self);
void tactus_window_init_dropping (TactusWindow *self);

/* Whether @path is something to open, rather than audio to make or extend a song with. */
gboolean tactus_path_holds_charts (const char *path);

/* Starts a taiko song. */
void tactus_window_start_from_audio (TactusWindow *self, const char *path);

/* The first window to be shown offers the drafts that a crash has left. */
void tactus_window_init_recovering (TactusWindow *self);

/* Writes the draft of any unsaved work now. Returns FALSE while a save is under way. */
gboolean tactus_window_keep_work (TactusWindow *self);

/* These need a document. */
void tactus_window_init_saving (TactusWindow *self);
void tactus_window_init_drafting (TactusWindow *self);
void tactus_window_init_palette (TactusWindow *self);
void tactus_window_init_editing (TactusWindow *self);
void tactus_window_init_errands (TactusWindow *self);
void tactus_window_init_choosing (TactusWindow *self);
void tactus_window_init_lanes (TactusWindow *window);
void tactus_window_init_slicing (TactusWindow *self);
void tactus_window_init_clipboard (TactusWindow *self);
void tactus_window_init_listening (TactusWindow *self);
void tactus_window_init_song_preview (TactusWindow *self);
void tactus_window_init_test_play (TactusWindow *window);
void tactus_window_init_sounds (TactusWindow *self);
void tactus_window_init_converting (TactusWindow *self);
void tactus_window_init_exporting (TactusWindow *self);

/* The rest of Save As, once @path is chosen. It ends in one of the other two; the callback takes
 * over a reference to the window. */
void tactus_window_save_to (TactusWindow *self, const char *path);
void tactus_window_saved_cb (GObject *object, GAsyncResult *result, gpointer user_data);
void tactus_window_give_up_saving (TactusWindow *self);

/* Commits what is being typed, dragged or worked out, so that the song has it. */
void tactus_window_finish_typing (TactusWindow *self);

/* Adds audio files to a keys chart, and copies those from elsewhere into its folder. */
void tactus_window_add_sounds (TactusWindow *self, const char *const *paths);

/* The song's title, or else its file's name. */
char *tactus_window_dup_song_name (TactusWindow *self);
