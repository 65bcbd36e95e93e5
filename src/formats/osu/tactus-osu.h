/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-read-options.h"
#include "model/tactus-song.h"

/* A comment in the maps that Tactus writes, which lets importing move their notes less. */
#define TACTUS_OSU_EXACT_MARK "// Times are rounded to the nearest millisecond."

/* The SliderMultiplier that stands for #SCROLL 1, and what osu! allows. */
#define TACTUS_OSU_MULTIPLIER 1.4
#define TACTUS_OSU_LEAST_BEAT_MS 6.0
#define TACTUS_OSU_MOST_BEAT_MS 60000.0
#define TACTUS_OSU_LEAST_TAIKO_SPEED 0.1
#define TACTUS_OSU_LEAST_MANIA_SPEED 0.01
#define TACTUS_OSU_MOST_SPEED 10.0
#define TACTUS_OSU_WIDTH 512
#define TACTUS_OSU_MAX_COLUMNS 18

enum
{
  TACTUS_OSU_MODE_TAIKO = 1,
  TACTUS_OSU_MODE_MANIA = 3,
};

/* The bits of an object's type, of its hit sound, and of a timing point's effects. */
enum
{
  TACTUS_OSU_CIRCLE = 1,
  TACTUS_OSU_SLIDER = 2,
  TACTUS_OSU_SPINNER = 8,
  TACTUS_OSU_HOLD = 128,

  TACTUS_OSU_WHISTLE = 2,
  TACTUS_OSU_FINISH = 4,
  TACTUS_OSU_CLAP = 8,

  TACTUS_OSU_KIAI = 1,
  TACTUS_OSU_NO_LINE = 8,
};

/* osu!taiko gives a taiko song, and osu!mania a keys song. */
TactusSong *tactus_osu_import (GBytes *bytes,
                               const char *file_name,
                               const TactusReadOptions *options,
                               TactusReadChoices *choices,
                               GError **error);

/* Every map of an archive that is of the same family as its first. It writes nothing. */
TactusSong *tactus_osz_import (const char *path, const TactusReadOptions *options, GError **error);

/* The hits that a spinner of @seconds takes at that OverallDifficulty. */
int tactus_osu_count_spinner_hits (double seconds, double difficulty);
