/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A picture in a song's folder, scaled to fit @size pixels. */
void tactus_picture_load_async (const char *folder,
                                const char *name,
                                int size,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
GdkTexture *tactus_picture_load_finish (GAsyncResult *result, GError **error);

/* A small view of a picture in a song's folder, or a sign that it cannot be read. */
GtkWidget *tactus_thumbnail_new (void);

/* @folder may be NULL, and @name empty for no picture. */
void tactus_thumbnail_show (GtkWidget *thumbnail, const char *folder, const char *name);
