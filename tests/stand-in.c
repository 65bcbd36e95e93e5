/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib.h>

/* Stands in for a simulator: stand-in RECORD STATUS [WORD…] writes the words into the file RECORD,
 * each between brackets on a line, and exits with STATUS. With the status "stay" it runs until that
 * file is gone. */
int
main (int argc, char **argv)
{
  g_autoptr (GString) record = g_string_new (NULL);

  g_assert_cmpint (argc, >=, 3);

  for (int i = 3; i < argc; i++)
    g_string_append_printf (record, "[%s]\n", argv[i]);
  g_assert_true (g_file_set_contents (argv[1], record->str, -1, NULL));

  for (guint i = 0;
       g_str_equal (argv[2], "stay") && g_file_test (argv[1], G_FILE_TEST_EXISTS) && i < 600; i++)
    g_usleep (G_USEC_PER_SEC / 10);

  return (int) g_ascii_strtoll (argv[2], NULL, 10);
}
