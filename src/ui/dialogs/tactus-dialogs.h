/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The one place for the dialogs that later versions of GTK and libadwaita replace. All text is
 * plain. No callback comes once its window is gone. */

typedef enum
{
  TACTUS_FILES_CHARTS,
  TACTUS_FILES_AUDIO,
  TACTUS_FILES_PICTURES,
  TACTUS_FILES_FOLDERS,
  TACTUS_FILES_ANY,
} TactusFileKind;

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} TactusAnswer;

/* @result is a path, NULL if the user cancelled; or an answer's id. */
typedef void (*TactusDialogCallback) (GtkWindow *window, const char *result);

/* @paths ends in NULL, and is empty if the user cancelled. */
typedef void (*TactusFilesCallback) (GtkWindow *window, const char *const *paths);

/* @folder may be NULL. */
void tactus_dialog_open (GtkWindow *window,
                         const char *title,
                         TactusFileKind kind,
                         const char *folder,
                         TactusDialogCallback callback);

void tactus_dialog_open_many (GtkWindow *window,
                              const char *title,
                              TactusFileKind kind,
                              const char *folder,
                              TactusFilesCallback callback);
void tactus_dialog_save (GtkWindow *window,
                         const char *title,
                         const char *folder,
                         const char *name,
                         TactusDialogCallback callback);

/* An AdwMessageDialog without answers. */
GtkWindow *tactus_dialog_new_message (GtkWindow *window, const char *heading, const char *body);

/* @answers ends in one without an id. Escape gives the first and Enter the last. */
void tactus_dialog_ask (GtkWindow *window,
                        const char *heading,
                        const char *body,
                        const TactusAnswer *answers,
                        TactusDialogCallback callback);
void tactus_dialog_show_error (GtkWindow *window, const char *heading, const char *message);

/* Returns a new reference to a dialog with @bar in it, or a pulsing one if that is NULL, for the
 * caller to destroy. @cancellable is cancelled when it or @window goes. */
GtkWindow *tactus_dialog_show_progress (GtkWindow *window,
                                        const char *heading,
                                        const char *body,
                                        GtkProgressBar *bar,
                                        GCancellable *cancellable);

/* Opens a folder in the file manager. */
void tactus_dialog_show_folder (GtkWindow *window, const char *path);
