/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Gives the charts of an imported keys song file names that are free in @folder, and the song a
 * song file. One that is there already stays as it is, and gives the key. Else a new one starts
 * from that of @opened, the song that the importer made, which may be NULL. */
void tactus_import_name_song (TactusSong *song,
                              guint chart,
                              const char *folder,
                              const TactusSong *opened);
