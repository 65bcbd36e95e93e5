/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz/tactus-fuzz.h"

#include <glib/gstdio.h>
#include <string.h>

#include "formats/tactus-format.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"

#define SOUND_RATE 44100
#define MOST_MEASURES 2000

const TactusFuzzReader tactus_fuzz_readers[] = {
  { "tja", { "song.tja" } },
  { "bmson", { "song.bmson", "7streetmix1p-song-hd.bmson" }, { "ez2bms.song.json" } },
  { "bms", { "song.bms", "song.pms" } },
  { "osu", { "song.osu" } },
  { "ssc", { "song.ssc", "song.sm" } },
  { "ez",
    { "streetmix1p-song.ez", "7streetmix1p-song-hd.ez", "spacemix1p-song-ex.ez", "tune.ez" },
    { ".ezi", ".ini", "song.ini" } },
  { "tech", { "track.tech" } },
  { NULL },
};

char *
tactus_fuzz_folder_new (void)
{
  char *folder = tactus_test_folder_new ();
  g_autofree float *frames = tactus_test_make_noise (SOUND_RATE);

  g_free (tactus_test_write_audio (folder, "a.wav", TACTUS_TEST_WAV, SOUND_RATE, 1, frames,
                                   SOUND_RATE));

  return folder;
}

/* The part of @input from @offset to the next separator, which @offset moves past. */
static GBytes *
take_part (GBytes *input, gsize *offset)
{
  gsize size, start = *offset, length = strlen (TACTUS_FUZZ_SEPARATOR);
  const char *data = g_bytes_get_data (input, &size);
  gsize end = start;

  while (end < size
         && (data[end] != *TACTUS_FUZZ_SEPARATOR || size - end < length
             || memcmp (data + end, TACTUS_FUZZ_SEPARATOR, length) != 0))
    end++;

  *offset = MIN (end + length, size);

  return g_bytes_new_from_bytes (input, start, end - start);
}

static void
add_file (GPtrArray *paths, const char *folder, const char *name, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  g_ptr_array_add (paths, tactus_test_write (folder, name, size > 0 ? data : "", (gssize) size));
}

static void
remove_file (gpointer path)
{
  g_assert_cmpint (g_remove (path), ==, 0);
  g_free (path);
}

/* Returns the main file's bytes. A companion that is only an extension shares that file's stem. */
static GBytes *
add_files (GPtrArray *paths,
           const TactusFuzzReader *reader,
           const char *folder,
           const char *name,
           GBytes *input)
{
  gsize offset = 0;
  GBytes *chart = take_part (input, &offset);

  add_file (paths, folder, name, chart);
  for (const char *const *other = reader->companions;
       *other != NULL && offset < g_bytes_get_size (input); other++)
    {
      g_autoptr (GBytes) part = take_part (input, &offset);
      g_autofree char *other_name =
          g_strdup_printf ("%.*s%s", **other == '.' ? (int) strcspn (name, ".") : 0, name, *other);

      add_file (paths, folder, other_name, part);
    }

  return chart;
}

static TactusSong *
load (const char *path, GRand *choices)
{
  g_autoptr (GError) error = NULL;
  TactusReadOptions options = { .lanes = tactus_fuzz_choose (choices, TACTUS_N_LANE_MAPS) };
  g_autoptr (GArray) random = g_array_new (FALSE, FALSE, sizeof (guint));
  guint value = 1 + tactus_fuzz_choose (choices, 3);
  guint chart;
  TactusSong *song;

  options.keeps_invisible = g_rand_boolean (choices);
  options.random = g_array_append_val (random, value);
  song = tactus_format_load_song (path, &options, &chart, &error);
  tactus_fuzz_check_outcome (song, error);

  return song;
}

/* One large number makes a song that is within the limits, yet takes the sanitizers a minute. */
static gboolean
is_long (const TactusSong *song)
{
  guint n_measures = 0;

  for (guint i = 0; i < song->charts->len; i++)
    n_measures += tactus_chart_get_n_measures (tactus_song_get_chart (song, i));

  return n_measures > MOST_MEASURES;
}

gboolean
tactus_fuzz_run (const TactusFuzzReader *reader, const char *folder, GBytes *input, guint variant)
{
  g_autoptr (GRand) choices = g_rand_new_with_seed (variant);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (remove_file);
  const char *name = reader->file_names[variant % g_strv_length ((GStrv) reader->file_names)];
  g_autoptr (GBytes) original = add_files (paths, reader, folder, name, input);
  g_autoptr (TactusSong) song = load (paths->pdata[0], choices);

  if (song == NULL)
    return FALSE;
  if (is_long (song))
    return TRUE;

  if (tactus_format_for_path (name) == tactus_format_for_family (TACTUS_FAMILY_TAIKO))
    tactus_fuzz_check_untouched (song, original);
  tactus_fuzz_check_saving (song);
  tactus_fuzz_check_fixes (song, folder, choices);
  tactus_fuzz_check_export (song, paths->pdata[0], choices);

  return TRUE;
}
