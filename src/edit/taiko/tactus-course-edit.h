/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

typedef enum
{
  TACTUS_CONTENTS_NONE,
  TACTUS_CONTENTS_TIMING, /* tempo, time signatures, delays, bar lines and Go-Go */
  TACTUS_CONTENTS_ALL,
} TactusContents;

/* @player is 0 for single play. */
gboolean tactus_song_has_course (const TactusSong *song, TactusCourse course, guint player);

/* These return the new song, in which every other chart has the headers that it had. */

/* The new chart has the song-wide headers of @source, and its index goes in @added. */
TactusSong *tactus_course_add (const TactusSong *song,
                               guint source,
                               TactusCourse course,
                               guint player,
                               TactusContents contents,
                               guint *added,
                               GError **error);
TactusSong *tactus_course_delete (const TactusSong *song, guint chart, GError **error);
