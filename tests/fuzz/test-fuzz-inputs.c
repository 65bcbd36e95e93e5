/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-file.h"
#include "fuzz/tactus-fuzz.h"
#include "support/tactus-test-files.h"

#define N_VARIANTS 40

/* The variants begin with the one that the fuzzer gives a file. */
static guint
count_loads (const TactusFuzzReader *reader, const char *kind, guint *n_files)
{
  g_autoptr (TactusTestFolder) folder = tactus_fuzz_folder_new ();
  g_autofree char *inputs = g_test_build_filename (G_TEST_DIST, "fuzz", kind, reader->name, NULL);
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (inputs);
  guint n_loaded = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) input = tactus_file_read (paths->pdata[i], NULL);
      gboolean has_loaded = FALSE;

      g_test_message ("%s", (const char *) paths->pdata[i]);
      for (guint variant = 0; variant < N_VARIANTS; variant++)
        has_loaded |=
            tactus_fuzz_run (reader, folder, input, (guint) g_bytes_get_size (input) + variant);
      n_loaded += has_loaded;
    }

  *n_files = paths->len;
  return n_loaded;
}

static void
test_seeds (gconstpointer reader)
{
  guint n_files;
  guint n_loaded = count_loads (reader, "seeds", &n_files);

  g_assert_cmpuint (n_files, >, 0);
  g_assert_cmpuint (n_loaded, ==, n_files);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const TactusFuzzReader *reader = tactus_fuzz_readers; reader->name != NULL; reader++)
    {
      g_autofree char *path =
          g_strdup_printf ("/fuzz/%s/seeds-load-fix-save-and-export", reader->name);

      g_test_add_data_func (path, reader, test_seeds);
    }

  return g_test_run ();
}
