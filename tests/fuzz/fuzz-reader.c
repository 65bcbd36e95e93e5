/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/tactus-fuzz.h"
#include "support/tactus-test-files.h"

/* What libFuzzer calls. TACTUS_FUZZ_READER names the reader. */
int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed);

/* Its own mutations. */
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t max_size);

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

static gboolean
is_in_number (uint8_t byte)
{
  return g_ascii_isdigit (byte) || byte == '.' || byte == '-';
}

/* Most changes of single bytes only break the syntax, so every third puts an awkward number in
 * the place of another. */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed)
{
  static const char *const numbers[] = {
    "0",      "1",     "2",          "3",           "7",          "-1",
    "-960",   "0.5",   "0.001",      "0.0000001",   "255",        "961",
    "9973",   "65536", "2147483647", "-2147483648", "4294967296", "9223372036854775808",
    "1e-320", "1e308"
  };
  g_autoptr (GRand) choices = g_rand_new_with_seed (seed);
  const char *number = numbers[tactus_fuzz_choose (choices, G_N_ELEMENTS (numbers))];
  size_t length = strlen (number);
  size_t start = tactus_fuzz_choose (choices, size + 1);
  size_t end;

  while (start < size && !g_ascii_isdigit (data[start]))
    start++;
  if (start == size || size + length > max_size || tactus_fuzz_choose (choices, 3) != 0)
    return LLVMFuzzerMutate (data, size, max_size);

  while (start > 0 && is_in_number (data[start - 1]))
    start--;
  for (end = start; end < size && is_in_number (data[end]);)
    end++;

  memmove (data + start + length, data + end, size - end);
  for (size_t i = 0; i < length; i++)
    data[start + i] = number[i];

  return size - (end - start) + length;
}
