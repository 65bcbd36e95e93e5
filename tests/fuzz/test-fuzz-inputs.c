/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-file.h"
#include "fuzz/tactus-fuzz.h"
#include "support/tactus-test-files.h"

#define N_VARIANTS 40

static GPtrArray *
list_inputs (const TactusFuzzReader *reader, const char *kind)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", kind, reader->name, NULL);

  return tactus_test_list_tree (folder);
}

/* The variants begin with the one that the fuzzer gives the file. */
static gboolean
replay (const TactusFuzzReader *reader, const char *path, guint n_variants)
{
  g_autoptr (TactusTestFolder) folder = tactus_fuzz_folder_new ();
  g_autoptr (GBytes) input = tactus_file_read (path, NULL);
  gboolean has_loaded = FALSE;

  g_test_message ("%s", path);
  for (guint i = 0; i < n_variants; i++)
    has_loaded |= tactus_fuzz_run (reader, folder, input, (guint) g_bytes_get_size (input) + i);

  return has_loaded;
}

static void
test_inputs (gconstpointer reader)
{
  g_autoptr (GPtrArray) seeds = list_inputs (reader, "seeds");
  g_autoptr (GPtrArray) finds = list_inputs (reader, "finds");

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (replay (reader, seeds->pdata[i], N_VARIANTS));
  for (guint i = 0; i < finds->len; i++)
    replay (reader, finds->pdata[i], 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const TactusFuzzReader *reader = tactus_fuzz_readers; reader->name != NULL; reader++)
    {
      g_autofree char *path = g_strdup_printf (
          "/fuzz/%s/seeds-and-finds-survive-lint-fix-save-and-export", reader->name);

      g_test_add_data_func (path, reader, test_inputs);
    }

  return g_test_run ();
}
