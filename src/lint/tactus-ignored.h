/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* The rules that a song's author does not want to hear of. A TJA file names them in a comment among
 * its headers, "// tactus-ignore: rule, rule", and a keys song in its song file. */

/* Each name once, as written. A name need not be any rule's. */
GStrv tactus_ignored_list (const TactusSong *song);

/* A new version of @song. */
TactusSong *tactus_ignored_set (const TactusSong *song, const char *rule, gboolean is_ignored);
