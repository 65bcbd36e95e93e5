/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The ways in which charts spell the name of one sound file. */

/* A stem is a name without its audio extension. Names that fold alike find the same file. */
char *tactus_sound_name_dup_stem (const char *name);
char *tactus_sound_name_fold (const char *name);
char *tactus_sound_name_fold_stem (const char *name);
