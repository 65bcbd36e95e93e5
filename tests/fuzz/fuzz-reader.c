/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <stdint.h>
#include <stdlib.h>

#include "fuzz/tactus-fuzz.h"
#include "support/tactus-test-files.h"

/* What libFuzzer calls. TACTUS_FUZZ_READER names the reader. */
int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const TactusFuzzReader *reader = tactus_fuzz_readers;
static char *folder;

/* GLib's own way to stop is a trap, which libFuzzer does not catch. */
static void
log_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer user_data)
{
  if ((level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) == 0)
    return;

  g_printerr ("ERROR: %s\n", message);
  abort ();
}

static void
remove_folder (void)
{
  tactus_test_folder_free (folder);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_default_handler (log_cb, NULL);

  while (reader->name != NULL && g_strcmp0 (reader->name, g_getenv ("TACTUS_FUZZ_READER")) != 0)
    reader++;
  if (reader->name == NULL)
    g_error ("TACTUS_FUZZ_READER must name a folder of tests/fuzz/seeds");

  folder = tactus_fuzz_folder_new ();

  return atexit (remove_folder);
}

/* The size picks the variant, so that an input stays a plain file and most mutations keep it. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  tactus_fuzz_run (reader, folder, input, (guint) size);

  return 0;
}
