/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-export.h"

#include "formats/tactus-json-writer.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-tja.h"

#define N_MEASURES 8
#define RATE 44100

static const char *const sound_names[] = { "kick.wav", "snare.wav", "music.wav" };
static const char *const tempi[] = { "90", "120", "150", "177.5", "300" };

#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

TactusExport *
tactus_test_export (const char *target,
                    const TactusSong *song,
                    const char *source,
                    const char *destination,
                    const char *settings)
{
  g_auto (GStrv) words = g_strsplit (settings != NULL ? settings : "", " ", -1);
  TactusExportRequest request = { .exporter = tactus_exporter_find (target, song->family),
                                  .song = song,
                                  .source = source,
                                  .destination = destination,
                                  .settings = (const char *const *) words };
  g_autoptr (GError) error = NULL;
  TactusExport *export;

  g_assert_nonnull (request.exporter);
  export = tactus_export_plan (&request, &error);
  g_assert_no_error (error);
  tactus_export_run (export, TRUE, NULL, NULL, NULL, &error);
  g_assert_no_error (error);

  return export;
}

char *
tactus_test_export_dup_path (const TactusExport *export, const char *extension)
{
  g_autofree char *parent = g_path_get_dirname (export->destination);

  for (guint i = 0; i < export->files->len; i++)
    {
      const TactusExportFile *file = g_ptr_array_index (export->files, i);

      if (g_str_has_suffix (file->name, extension))
        return g_build_filename (
            export->packing == TACTUS_PACK_FOLDER ? export->destination : parent, file->name, NULL);
    }

  g_error ("the export has no %s file", extension);
}

static void
add_taiko_measure (GString *text, GRand *rand)
{
  static const char *const signatures[] = { "4/4", "3/4", "5/4", "7/8" };
  static const char *const groups[] = { "1020", "1122", "3040", "2001", "5008", "0100", "6080" };

  g_string_append_printf (text, "#MEASURE %s\n", PICK (rand, signatures));
  for (int part = g_rand_int_range (rand, 1, 4); part > 0; part--)
    {
      if (g_rand_int_range (rand, 0, 4) == 0)
        g_string_append_printf (text, "#BPMCHANGE %s\n", PICK (rand, tempi));
      if (g_rand_int_range (rand, 0, 6) == 0)
        g_string_append_printf (text, "#DELAY 0.%d\n", g_rand_int_range (rand, 1, 6));
      g_string_append_printf (text, "%s%s\n", PICK (rand, groups), part == 1 ? "," : "");
    }
}

static TactusSong *
make_taiko_song (GRand *rand, const char *title)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *line = tactus_export_dup_one_line (title);

  g_string_printf (text,
                   "TITLE:%s\nBPM:%s\nWAVE:music.wav\nOFFSET:-0.25\nCOURSE:Oni\nLEVEL:7\n#START\n",
                   line, PICK (rand, tempi));
  for (guint i = 0; i < N_MEASURES; i++)
    add_taiko_measure (text, rand);
  g_string_append (text, "#END\n");

  return tactus_test_tja_read (text->str, -1);
}

static void
add_item (GString *list, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? "," : "", item);
  g_free (item);
}

static TactusSong *
make_keys_song (GRand *rand, const char *title)
{
  static const int lanes[] = { 1, 11, 12, 13, 14, 15, 10, 31, 32 };
  static const int steps[] = { 60, 80, 120, 240 };
  g_autoptr (GString) kicks = g_string_new (NULL);
  g_autoptr (GString) snares = g_string_new (NULL);
  g_autoptr (GString) bpms = g_string_new (NULL);
  g_autoptr (GString) stops = g_string_new (NULL);
  g_autoptr (GString) quoted = g_string_new (NULL);

  for (int y = 0, step; y < N_MEASURES * 960; y += step)
    {
      int lane = PICK (rand, lanes);

      step = PICK (rand, steps);
      add_item (g_rand_boolean (rand) ? kicks : snares,
                g_strdup_printf ("{'x':%d,'y':%d,'l':%d,'c':false}", lane, y,
                                 step == 240 && g_rand_boolean (rand) ? 180 : 0));
      if (y > 0 && g_rand_int_range (rand, 0, 12) == 0)
        add_item (bpms, g_strdup_printf ("{'y':%d,'bpm':%s}", y, PICK (rand, tempi)));
      if (g_rand_int_range (rand, 0, 16) == 0)
        add_item (stops, g_strdup_printf ("{'y':%d,'duration':%d}", y, PICK (rand, steps)));
    }

  tactus_json_write_string (&(TactusJsonWriter){ quoted }, title);

  return tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'title':%s,'artist':%s,'mode_hint':'ez2-7k','level':7,"
      "'init_bpm':%s,'resolution':240},'bpm_events':[%s],'stop_events':[%s],'sound_channels':["
      "{'name':'kick.wav','notes':[%s]},{'name':'snare.wav','notes':[%s]},{'name':'music.wav',"
      "'notes':[{'x':0,'y':0,'l':0,'c':false},{'x':0,'y':60,'l':0,'c':true}]}]}",
      quoted->str, quoted->str, PICK (rand, tempi), bpms->str, stops->str, kicks->str, snares->str);
}

TactusSong *
tactus_test_random_song (GRand *rand, TactusFamily family, const char *title)
{
  return (family == TACTUS_FAMILY_TAIKO ? make_taiko_song
                                        : make_keys_song) (rand, title != NULL ? title : "Random");
}

void
tactus_test_write_song_audio (const char *folder)
{
  static const int lengths[] = { RATE / 25, RATE / 8, RATE };
  g_autofree float *noise = tactus_test_make_noise (RATE);

  for (guint i = 0; i < RATE; i++)
    noise[i] /= 2;
  for (guint i = 0; i < G_N_ELEMENTS (sound_names); i++)
    g_free (tactus_test_write_audio (folder, sound_names[i], SF_FORMAT_WAV | SF_FORMAT_PCM_16, RATE,
                                     1, noise, lengths[i]));
}

static int
get_group (const TactusFlatNote *note, TactusTestSameness sameness)
{
  return (sameness & TACTUS_TEST_SAME_LANES) != 0 ? note->lane : 0;
}

static int
compare_notes (gconstpointer a, gconstpointer b, gpointer sameness)
{
  const TactusFlatNote *first = a;
  const TactusFlatNote *second = b;
  int order = get_group (first, GPOINTER_TO_UINT (sameness))
              - get_group (second, GPOINTER_TO_UINT (sameness));

  if (order == 0)
    order = (first->time > second->time) - (first->time < second->time);

  return order != 0 ? order
                    : (first->end_time > second->end_time) - (first->end_time < second->end_time);
}

static GArray *
list_notes (const TactusSong *song, TactusTestSameness sameness)
{
  g_autoptr (TactusFlat) flat = tactus_flat_new (song, 0, TACTUS_PATH_MASTER, NULL, NULL);
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (TactusFlatNote));

  g_assert_nonnull (flat);
  for (guint i = 0; i < flat->notes->len; i++)
    if (song->family == TACTUS_FAMILY_TAIKO || tactus_flat_get_note (flat, i)->lane != 0
        || (sameness & TACTUS_TEST_SAME_BACKGROUND) != 0)
      g_array_append_vals (notes, tactus_flat_get_note (flat, i), 1);
  g_array_sort_with_data (notes, compare_notes, GUINT_TO_POINTER (sameness));

  return notes;
}

void
tactus_test_assert_same_notes (const TactusSong *expected,
                               const TactusSong *actual,
                               double shift,
                               double tolerance,
                               TactusTestSameness sameness)
{
  g_autoptr (GArray) wanted = list_notes (expected, sameness);
  g_autoptr (GArray) found = list_notes (actual, sameness);

  g_assert_cmpuint (wanted->len, >, 0);
  g_assert_cmpuint (found->len, ==, wanted->len);
  for (guint i = 0; i < wanted->len; i++)
    {
      const TactusFlatNote *want = &g_array_index (wanted, TactusFlatNote, i);
      const TactusFlatNote *got = &g_array_index (found, TactusFlatNote, i);

      g_assert_cmpint (get_group (got, sameness), ==, get_group (want, sameness));
      g_assert_cmpfloat_with_epsilon (got->time, want->time + shift, tolerance);
      g_assert_cmpfloat_with_epsilon (got->end_time, want->end_time + shift, tolerance);
      if ((sameness & TACTUS_TEST_SAME_KINDS) != 0)
        g_assert_cmpint (got->placed.note.kind, ==, want->placed.note.kind);
    }
}
