/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-media-names.h"

#include "model/tactus-file-name.h"

const char *const tactus_audio_extensions[] = { ".wav",  ".ogg", ".flac", ".mp3", ".oga",
                                                ".opus", ".ssf", ".ezw",  NULL };
const char *const tactus_movie_extensions[] = { ".mp4", ".webm", ".mpg", ".mpeg", ".wmv",
                                                ".avi", ".m4v",  ".mkv", ".mov",  ".ogv",
                                                ".flv", ".m1v",  ".m2v", NULL };
const char *const tactus_picture_extensions[] = { ".png", ".jpg",  ".jpeg", ".bmp",
                                                  ".gif", ".webp", ".tga",  NULL };

gboolean
tactus_has_audio_extension (const char *name)
{
  return tactus_name_has_any_extension (name, tactus_audio_extensions);
}

gboolean
tactus_has_picture_extension (const char *name)
{
  return tactus_name_has_any_extension (name, tactus_picture_extensions);
}

gboolean
tactus_has_movie_extension (const char *name)
{
  return tactus_name_has_any_extension (name, tactus_movie_extensions);
}

gboolean
tactus_has_media_extension (const char *name)
{
  return tactus_has_audio_extension (name) || tactus_name_has_extension (name, ".m4a")
         || tactus_has_picture_extension (name) || tactus_has_movie_extension (name);
}
