/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/tactus-sound-names.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-songs.h"

/* What holds for every row of the table, with each family and packing that it takes. */

#define AWKWARD_TITLE "#a; b: c, d // 曲\n#PLANTED:1;\r\n../e"
#define AWKWARD_SOUND "#k;i,c 音.wav"

typedef struct
{
  const TactusExporter *exporter;
  TactusFamily family;
  TactusPacking packing;
} Case;

static char *
describe_tree (const char *folder)
{
  g_autoptr (GPtrArray) paths = tactus_test_list_tree (folder);
  g_autoptr (GList) lines = NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < paths->len; i++)
    lines = g_list_insert_sorted (lines, paths->pdata[i], (GCompareFunc) strcmp);

  for (const GList *line = lines; line != NULL; line = line->next)
    {
      g_autofree char *data = NULL;
      g_autofree char *sum = NULL;
      gsize size = 0;

      g_file_get_contents (line->data, &data, &size, NULL);
      sum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, (const guchar *) data, size);
      g_string_append_printf (text, "%s %s\n", (const char *) line->data + strlen (folder), sum);
    }

  return g_string_free (text, FALSE);
}

static void
assert_file_is_safe (const TactusExportFile *file)
{
  g_auto (GStrv) parts = g_strsplit (file->name, "/", -1);
  const char *data = file->bytes != NULL ? g_bytes_get_data (file->bytes, NULL) : NULL;

  for (GStrv part = parts; *part != NULL; part++)
    g_assert_true (g_regex_match_simple ("^[^.<>:\"\\\\|?*\\x00-\\x1f][^<>:\"\\\\|?*\\x00-\\x1f]*$",
                                         *part, G_REGEX_DOLLAR_ENDONLY, 0));

  /* No line of the title may become a line of the file. */
  if (data != NULL)
    g_assert_null (g_strstr_len (data, (gssize) g_bytes_get_size (file->bytes), "\n#PLANTED"));
}

static char *
export_and_describe (const Case *row, const TactusSong *song, const char *source)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path =
      g_strconcat (folder, "/out", tactus_exporter_get_suffix (row->exporter, row->packing), NULL);
  g_autoptr (TactusExport) export =
      tactus_test_export (row->exporter->name, song, source, path, NULL);

  g_assert_cmpint (export->packing, ==, row->packing);
  g_assert_cmpuint (export->files->len, >, 0);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_null (tactus_export_find_loss (export, "missing-audio"));
  for (guint i = 0; i < export->files->len; i++)
    assert_file_is_safe (g_ptr_array_index (export->files, i));

  return describe_tree (folder);
}

static const char *
rename_cb (const char *name, gpointer user_data)
{
  return g_str_equal (name, "kick.wav") ? AWKWARD_SOUND : NULL;
}

static void
test_row (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (TactusSong) song = tactus_test_random_song (rand, row->family, AWKWARD_TITLE);
  g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();
  g_autofree char *plain = g_build_filename (source, "kick.wav", NULL);
  g_autofree char *awkward = g_build_filename (source, AWKWARD_SOUND, NULL);
  g_autofree char *song_before = NULL, *song_after = NULL;
  g_autofree char *source_before = NULL, *source_after = NULL;
  g_autofree char *first = NULL, *second = NULL;

  tactus_test_write_song_audio (source);
  g_assert_no_errno (g_rename (plain, awkward));
  if (row->family == TACTUS_FAMILY_KEYS)
    tactus_song_map_sound_names (song, rename_cb, NULL);

  song_before = tactus_test_describe_song (song);
  source_before = describe_tree (source);
  first = export_and_describe (row, song, source);
  second = export_and_describe (row, song, source);
  song_after = tactus_test_describe_song (song);
  source_after = describe_tree (source);

  g_assert_cmpstr (second, ==, first);
  g_assert_cmpstr (song_after, ==, song_before);
  g_assert_cmpstr (source_after, ==, source_before);
}

static void
test_defaults_are_valid (void)
{
  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    for (const TactusExportOption *option = (*row)->options; option != NULL && option->name != NULL;
         option++)
      {
        g_autoptr (GError) error = NULL;

        tactus_exporter_check_setting (*row, option->name,
                                       option->fallback != NULL ? option->fallback : "", &error);
        g_assert_no_error (error);
      }
}

static void
add_cases (const TactusExporter *exporter, TactusFamily family)
{
  static const char *const packings[] = { "file", "folder", "zip" };

  for (guint i = 0; i < G_N_ELEMENTS (packings); i++)
    {
      Case row = { exporter, family, 1U << i };
      g_autofree char *path =
          g_strdup_printf ("/exporters/%s/%s-to-%s-is-repeatable-and-safe", exporter->name,
                           family == TACTUS_FAMILY_TAIKO ? "taiko" : "keys", packings[i]);

      if (tactus_exporter_takes (exporter, family) && (exporter->packings & row.packing) != 0)
        g_test_add_data_func_full (path, g_memdup2 (&row, sizeof row), test_row, g_free);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exporters/defaults-are-valid", test_defaults_are_valid);
  for (const TactusExporter *const *row = tactus_exporters; *row != NULL; row++)
    {
      add_cases (*row, TACTUS_FAMILY_TAIKO);
      add_cases (*row, TACTUS_FAMILY_KEYS);
    }

  return g_test_run ();
}
