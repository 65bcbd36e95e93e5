/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <math.h>
#include <string.h>

#include "support/tactus-test-display.h"
#include "support/tactus-test-files.h"
#include "tactus-bench-display.h"
#include "tactus-bench.h"

#define N_RUNS 7
#define POLL_MICROSECONDS 1000
#define TIMEOUT_SECONDS 30

/* This column of the screen crosses the notes' dark field in both families. */
#define PROBE_X 240
#define LIGHT_BITS 0x808080
#define LEAST_PIXELS 40

typedef struct
{
  const char *name;
  char *program;
  char *chart;
  double milliseconds; /* the best run, which other work on the machine disturbed least */
  double megabytes;
} Subject;

/* The screen is black where no window has been painted. */
static gboolean
is_on_screen (Display *display, gboolean needs_chart)
{
  XImage *image = XGetImage (display, DefaultRootWindow (display), PROBE_X, 0, 1,
                             TACTUS_TEST_DISPLAY_HEIGHT, AllPlanes, ZPixmap);
  guint count = 0;

  for (int y = 0; y < image->height; y++)
    {
      gulong color = XGetPixel (image, 0, y) & 0xffffff;

      count += color != 0 && (!needs_chart || (color & LIGHT_BITS) == 0);
    }

  XDestroyImage (image);

  return count >= LEAST_PIXELS;
}

static void
wait_for_screen (Display *display, gboolean needs_chart, gboolean expected)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  while (is_on_screen (display, needs_chart) != expected)
    {
      g_assert_cmpfloat (g_timer_elapsed (timer, NULL), <, TIMEOUT_SECONDS);
      g_usleep (POLL_MICROSECONDS);
    }
}

static double
read_megabytes (GSubprocess *process)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  g_autofree char *status = tactus_test_read (path);

  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static void
start_once (Display *display, Subject *subject)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GSubprocess) process =
      g_subprocess_new (0, NULL, subject->program, subject->chart, NULL);

  g_assert_nonnull (process);
  wait_for_screen (display, subject->chart != NULL, TRUE);
  g_timer_stop (timer);
  subject->milliseconds = MIN (subject->milliseconds, g_timer_elapsed (timer, NULL) * 1000);
  subject->megabytes = read_megabytes (process);

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  wait_for_screen (display, FALSE, FALSE);
}

static void
report (const Subject *subject, const Subject *empty)
{
  g_autofree char *work = g_strconcat ("Start to ", subject->name, NULL);

  tactus_bench_report (work, subject->milliseconds,
                       subject != empty ? 1.5 * empty->milliseconds : 0, "ms");
}

static char *
copy_without_audio (const char *folder, const char *name)
{
  g_autofree char *path = tactus_bench_find_built ("data/demo", name);
  g_autofree char *text = tactus_test_read (path);

  return tactus_test_write (folder, name, text, -1);
}

/* Best times over all runs, taken in turns. */
static void
measure (Display *display, Subject *subjects, guint n_subjects)
{
  for (guint i = 0; i < n_subjects; i++)
    subjects[i].milliseconds = INFINITY;

  for (guint run = 0; run < N_RUNS; run++)
    for (guint i = 0; i < n_subjects; i++)
      start_once (display, &subjects[i]);

  for (guint i = 0; i < n_subjects; i++)
    report (&subjects[i], &subjects[0]);

  tactus_bench_report ("Memory of the empty window", subjects[0].megabytes, 0, "MB");
  tactus_bench_report ("Memory above that, before audio",
                       subjects[1].megabytes - subjects[0].megabytes, 30, "MB");
}

int
main (int argc, char **argv)
{
  tactus_bench_enter_display (argv);

  Display *display = XOpenDisplay (NULL);
  g_autofree char *empty = tactus_bench_find_built ("benchmarks", "empty-window");
  g_autofree char *editor = tactus_bench_find_built ("src", "tactus");
  g_autofree char *taiko = tactus_bench_find_built ("data/demo", "demo.tja");
  g_autofree char *keys = tactus_bench_find_built ("data/demo", "7streetmix1p-demo.bmson");
  g_autofree char *silent = copy_without_audio (g_get_home_dir (), "demo.tja");
  Subject subjects[] = {
    { "an empty libadwaita window", empty, NULL },
    { "the taiko demo without its audio", editor, silent },
    { "the taiko demo", editor, taiko },
    { "the keys demo", editor, keys },
  };

  XSetWindowBackground (display, DefaultRootWindow (display), 0);

  g_print ("With GTK's search for OpenGL switched off\n");
  measure (display, subjects, G_N_ELEMENTS (subjects));

  g_print ("As GTK starts by default, with the cairo renderer\n");
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  measure (display, subjects, G_N_ELEMENTS (subjects));

  XCloseDisplay (display);

  return 0;
}
