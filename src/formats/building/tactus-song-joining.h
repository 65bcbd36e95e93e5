/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Makes one song of those that importing gave for each difficulty. */

/* Fails if @song is of another family than @first. */
gboolean tactus_song_check_joins (const TactusSong *song, const TactusSong *first, GError **error);

/* @songs is not empty. Taiko charts are put in order, and get a course each as far as there are
 * enough. @chart is an index among all the charts, and is changed to where that one has gone. */
TactusSong *tactus_songs_join (const GPtrArray *songs, guint *chart);
