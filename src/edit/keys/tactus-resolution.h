/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Gives a keys chart, in a song that is not shared yet, another number of pulses to a beat. Nothing
 * moves in time. If something would fall between pulses, the error names a resolution that would
 * do. */
gboolean
tactus_song_set_resolution (TactusSong *song, guint chart, guint resolution, GError **error);
