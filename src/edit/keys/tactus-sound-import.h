/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Gives each of @paths a name in the song's folder, and copies those that lie elsewhere. No file is
 * replaced: where the name is taken by other audio, the copy gets a number. @error is about the
 * first file that had to be left out; the others are still returned. Any thread may call it. */
GStrv tactus_sounds_import (const TactusSong *song,
                            const char *folder,
                            const char *const *paths,
                            GError **error);
