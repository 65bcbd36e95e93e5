/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* A warning if saving the converted @chart at @path parts it from its audio in @folder, which may
 * be NULL; else NULL. */
char *tactus_song_describe_parting (const TactusSong *song,
                                    guint chart,
                                    const char *folder,
                                    const char *path);
