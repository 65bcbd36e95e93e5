/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/tactus-song.h"

/* What saving one chart in another folder would leave behind. Any thread may use it. */
typedef struct
{
  char *destination;
  guint n_other_charts;
  GHashTable *media; /* the path of each file that the song names, by its name in the folder */
  guint64 size;      /* of the media */
  char *outsider;    /* a name that leaves the folder and would no longer be found, or NULL */
} TactusBelongings;

/* For a song in @folder, which may be NULL, and a chart to be saved at @path. Media that are there
 * already do not count. NULL if nothing would be left behind. */
TactusBelongings *
tactus_belongings_new (const TactusSong *song, const char *folder, const char *path);
void tactus_belongings_new_async (const TactusSong *song,
                                  const char *folder,
                                  const char *path,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
TactusBelongings *tactus_belongings_new_finish (GAsyncResult *result);
void tactus_belongings_free (TactusBelongings *self);

/* Copies all the media or none, and replaces nothing. */
gboolean tactus_belongings_copy_media (const TactusBelongings *self,
                                       GCancellable *cancellable,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBelongings, tactus_belongings_free)
