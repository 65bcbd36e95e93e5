/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Returns the path of what it wrote, and counts @percent up atomically. */
typedef char *(*TactusJobWork) (gpointer data,
                                int *percent,
                                GCancellable *cancellable,
                                GError **error);

/* Does @work on a thread while @bar follows it. It is cancelled when @window goes, and the
 * application lives on until it has tidied up. The callback's object is @window. @destroy may be
 * NULL. */
void tactus_job_start (GtkWindow *window,
                       GtkProgressBar *bar,
                       TactusJobWork work,
                       gpointer data,
                       GDestroyNotify destroy,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
char *tactus_job_finish (GAsyncResult *result, GError **error);

/* For work that tells a function of its progress. */
void tactus_job_note_progress (double fraction, gpointer percent);
