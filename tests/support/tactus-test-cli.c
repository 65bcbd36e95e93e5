/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-cli.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define MOST_KEPT (4 << 20)
#define MOST_CPU_SECONDS 60

static void
confine_cb (gpointer data)
{
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  setrlimit (RLIMIT_CPU, &(struct rlimit){ MOST_CPU_SECONDS, MOST_CPU_SECONDS });
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_AS, &(struct rlimit){ 2UL << 30, 2UL << 30 });
#endif
}

static char *
read_and_close (FILE *file)
{
  g_autofree char *text = g_malloc (MOST_KEPT);
  gsize length = fseek (file, 0, SEEK_SET) == 0 ? fread (text, 1, MOST_KEPT, file) : 0;

  (void) fclose (file);

  return g_strndup (text, length);
}

static double
to_seconds (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / 1e6;
}

static GStrv
make_argv (const char *arguments)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program = g_canonicalize_filename ("../../src/tactus-cli", self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);

  g_strv_builder_add (builder, program);
  g_strv_builder_addv (builder, (const char **) words);

  return g_strv_builder_end (builder);
}

TactusTestRun *
tactus_test_run_cli (const char *folder, const char *format, ...)
{
  TactusTestRun *self = g_new (TactusTestRun, 1);
  g_autofree char *arguments = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  FILE *out = tmpfile ();
  FILE *err = tmpfile ();
  struct rusage usage;
  va_list values;
  int status;
  GPid pid;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);

  argv = make_argv (arguments);
  g_assert_true (out != NULL && err != NULL);
  g_spawn_async_with_fds (folder, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, confine_cb, NULL, &pid, -1,
                          fileno (out), fileno (err), &error);
  g_assert_no_error (error);
  g_assert_cmpint (wait4 (pid, &status, 0, &usage), ==, pid);

  *self = (TactusTestRun){
    .status = WIFEXITED (status) ? WEXITSTATUS (status) : TACTUS_TEST_CRASHED,
    .out = read_and_close (out),
    .err = read_and_close (err),
    .cpu_seconds = to_seconds (usage.ru_utime) + to_seconds (usage.ru_stime),
    .peak_bytes = (double) usage.ru_maxrss * 1024,
  };

  return self;
}

void
tactus_test_run_free (TactusTestRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

char *
tactus_test_dup_export_arguments (const char *file_name, const TactusExporter *exporter)
{
  TactusPacking packing = tactus_exporter_choose_packing (exporter, NULL);

  return g_strdup_printf ("convert %s out-%s%s --to %s", file_name, exporter->name,
                          tactus_exporter_get_suffix (exporter, packing), exporter->name);
}
