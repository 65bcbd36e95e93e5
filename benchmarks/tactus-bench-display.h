/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Call first in main(). It runs the program again on a private display, and exits when that ends.
 * It returns only in that second run. */
void tactus_bench_enter_display (char **argv);

/* The path of something in the build folder. */
char *tactus_bench_find_built (const char *folder, const char *name);

/* Milliseconds of this thread's CPU time. */
double tactus_bench_read_thread_clock (void);
