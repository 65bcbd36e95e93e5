/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-bench-display.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "support/tactus-test-display.h"

#define INSIDE "TACTUS_BENCH_HAS_DISPLAY"
#define EXIT_SKIPPED 77

void
tactus_bench_enter_display (char **argv)
{
  TactusTestDisplay *display;
  gboolean succeeded;

  /* The display passes on standard error only. */
  if (g_getenv (INSIDE) != NULL)
    {
      dup2 (STDERR_FILENO, STDOUT_FILENO);
      return;
    }

  g_setenv (INSIDE, "1", TRUE);
  g_test_init (&(int){ 1 }, &(char **){ (char *[]){ argv[0], NULL } }, NULL);
  g_log_set_default_handler (g_log_default_handler, NULL);
  if ((display = tactus_test_display_new ()) == NULL)
    exit (EXIT_SKIPPED);

  succeeded = tactus_test_display_run (display, (const char *const *) argv);
  tactus_test_display_free (display);
  exit (succeeded ? EXIT_SUCCESS : EXIT_FAILURE);
}

char *
tactus_bench_find_built (const char *folder, const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *benchmarks = g_path_get_dirname (program);

  return g_build_filename (benchmarks, "..", folder, name, NULL);
}

double
tactus_bench_read_thread_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}
