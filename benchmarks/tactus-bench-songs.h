/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Each writes a song with its sounds to a folder in the home folder, and returns the chart's path.
 */
char *tactus_bench_write_taiko_song (guint n_notes);
char *tactus_bench_write_keys_song (guint n_notes, guint n_sounds);

/* A short 14K chart with 192 tempo changes in each measure, bar lines of its own and a BGA. */
char *tactus_bench_write_gimmick_song (void);
