/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-exporter.h"

#define TACTUS_TEST_CRASHED (-1)

/* One finished run of tactus-cli. */
typedef struct
{
  int status; /* or TACTUS_TEST_CRASHED, which is also how a run that hangs ends */
  char *out;  /* the first megabytes of each stream */
  char *err;
  double cpu_seconds;
  double peak_bytes;
} TactusTestRun;

/* Runs it in @folder with 2 GiB of address space, unless a sanitizer needs more, and ends it after
 * a minute of CPU time. @format makes the arguments, with spaces between them. */
TactusTestRun *tactus_test_run_cli (const char *folder, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
void tactus_test_run_free (TactusTestRun *self);

/* The arguments that export @file_name to a destination named after @exporter. */
char *tactus_test_dup_export_arguments (const char *file_name, const TactusExporter *exporter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTestRun, tactus_test_run_free)
