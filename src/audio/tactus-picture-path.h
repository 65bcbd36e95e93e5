/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sound-folder.h"

/* The path of the picture or movie that @name means. Charts often name a bitmap that has since
 * become a PNG, or an MPEG that has become an MP4. NULL if there is none. */
char *tactus_picture_path_find (TactusSoundFolder *folder, const char *name);

/* The same, but only in the format that @name says. */
char *tactus_picture_path_find_named (TactusSoundFolder *folder, const char *name);

/* The name of a file that differs from @name only in having one of @extensions, or NULL. */
char *tactus_picture_name_find_other (TactusSoundFolder *folder,
                                      const char *name,
                                      const char *const *extensions);
