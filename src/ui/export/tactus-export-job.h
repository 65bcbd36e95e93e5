/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

typedef void (*TactusProgressFunc) (double fraction, gpointer user_data);

/* Returns the path of what it wrote. */
typedef char *(*TactusExportWork) (gpointer data,
                                   TactusProgressFunc progress,
                                   gpointer progress_data,
                                   GCancellable *cancellable,
                                   GError **error);

/* Does @work on a thread while @bar follows it. It is cancelled when @window goes, and the
 * application lives on until it has tidied up. The callback's object is @window. @destroy may be
 * NULL. */
void tactus_export_job_start (GtkWindow *window,
                              GtkProgressBar *bar,
                              TactusExportWork work,
                              gpointer data,
                              GDestroyNotify destroy,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
char *tactus_export_job_finish (GAsyncResult *result, GError **error);
