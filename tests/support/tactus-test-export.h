/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-media.h"
#include "support/tactus-test-files.h"

/* Plans and runs the exporter named @target, which must succeed. @source is the song's file or
 * folder, or NULL. @settings is "a=1 b=2", or NULL. The destination's name chooses the packing. */
TactusExport *tactus_test_export (const char *target,
                                  const TactusSong *song,
                                  const char *source,
                                  const char *destination,
                                  const char *settings);

/* The path of the first file that ends in @extension, in an export to a file or a folder. */
char *tactus_test_export_dup_path (const TactusExport *export, const char *extension);

/* One seeded chart with taps and long notes, tempo changes, and stops (keys: 7 KEY, with background
 * notes) or delays and odd measures (taiko). All lie on 1/48 beat, and no two notes of a lane
 * touch. Its audio is what tactus_test_write_song_audio() writes. @title may be NULL. */
TactusSong *tactus_test_random_song (GRand *rand, TactusFamily family, const char *title);
void tactus_test_write_song_audio (const char *folder);

typedef enum
{
  TACTUS_TEST_SAME_LANES = 1 << 0,
  TACTUS_TEST_SAME_KINDS = 1 << 1,
  TACTUS_TEST_SAME_BACKGROUND = 1 << 2, /* without it, only playable notes count */
} TactusTestSameness;

/* Asserts that the notes of the songs' first charts start and end within @tolerance seconds of each
 * other, once @shift is added to the times of @expected. */
void tactus_test_assert_same_notes (const TactusSong *expected,
                                    const TactusSong *actual,
                                    double shift,
                                    double tolerance,
                                    TactusTestSameness sameness);
