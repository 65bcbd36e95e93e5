/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "formats/building/tactus-taiko-builder.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-note-iter.h"

static TactusTaikoBuilder *
new_builder (double note, double tempo)
{
  return tactus_taiko_builder_new (NULL, (TactusTolerance){ note, tempo });
}

static void
assert_text (TactusTaikoBuilder *builder, const char *expected)
{
  g_autoptr (TactusSong) song = tactus_taiko_builder_finish (builder, NULL);
  g_autofree char *text = tactus_tja_to_text (song);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_simplest_division (void)
{
  g_autoptr (TactusTaikoBuilder) builder = new_builder (0.002, 0.001);

  tactus_taiko_builder_set_header (builder, "TITLE", "a//b\nc");
  tactus_taiko_builder_add_tempo (builder, &(TactusTempoPoint){ 1, 120, 4 });
  tactus_taiko_builder_add_tempo (builder, &(TactusTempoPoint){ 4.01, 60, 3, TRUE });
  tactus_taiko_builder_add_note (builder, '2', 1.666, 0, 0);
  tactus_taiko_builder_add_note (builder, '1', 0.5, 0, 0);
  tactus_taiko_builder_add_note (builder, '7', 3, 4.01, 9);
  tactus_taiko_builder_add_note (builder, '3', 4.01, 0, 0);
  tactus_taiko_builder_add_gogo (builder, 3, TRUE);
  tactus_taiko_builder_add_scroll (builder, 3, 2);
  tactus_taiko_builder_add_scroll (builder, 3, 1);
  tactus_taiko_builder_add_note (builder, '4', 3.9, 0, 0);
  tactus_taiko_builder_add_note (builder, '1', 3.9, 0, 0);

  assert_text (builder, "TITLE:a／／b c\nBPM:120\nOFFSET:1\nBALLOON:9\n\n#START\n0001,\n"
                        "000020000000,\n#MEASURE 2/4\n#GOGOSTART\n"
                        "7000000000000000000000000000000800004000,\n"
                        "#MEASURE 3/4\n#BARLINEOFF\n#DELAY 0.01\n#BPMCHANGE 60\n300,\n#END\n");
}

static void
test_endless_bar (void)
{
  g_autoptr (TactusTaikoBuilder) builder = new_builder (0.002, 0.001);

  tactus_taiko_builder_add_tempo (builder, &(TactusTempoPoint){ 0, 60, 99999 });
  tactus_taiko_builder_add_note (builder, '1', 2, 0, 0);
  assert_text (builder, "BPM:60\nOFFSET:0\n\n#START\n0010,\n#END\n");
}

static void
test_notes_keep_their_times (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusTaikoBuilder) builder = new_builder (0.0005, 1e-6);
      g_autoptr (TactusSong) song = NULL;
      g_autoptr (TactusTimeMap) map = NULL;
      double times[60], time = 0;
      TactusPlacedNote placed;
      TactusNoteIter iter;

      for (guint i = 0; i < 8; i++)
        tactus_taiko_builder_add_tempo (builder,
                                        &(TactusTempoPoint){ g_rand_double_range (rand, 0, 10),
                                                             g_rand_double_range (rand, 30, 400),
                                                             g_rand_int_range (rand, 0, 8) / 2.0 });
      for (guint i = 0; i < G_N_ELEMENTS (times); i++)
        {
          times[i] = time += g_rand_int_range (rand, 1, 300) / 1000.0;
          tactus_taiko_builder_add_note (builder, '1', time, 0, 0);
          tactus_taiko_builder_add_scroll (builder, time, i + 1);
        }

      song = tactus_taiko_builder_finish (builder, NULL);
      map = tactus_time_map_new (song, 0);
      tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);
      for (guint i = 0; i < G_N_ELEMENTS (times); i++)
        {
          g_assert_true (tactus_note_iter_next (&iter, &placed));
          g_assert_cmpfloat_with_epsilon (tactus_time_map_get_time (map, placed.start), times[i],
                                          0.000502);
          g_assert_cmpfloat (tactus_time_map_get_state (map, placed.start)->scroll, ==, i + 1);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/taiko-builder/takes-the-simplest-division", test_simplest_division);
  g_test_add_func ("/taiko-builder/notes-keep-their-times-and-speeds", test_notes_keep_their_times);

  g_test_add_func ("/taiko-builder/an-endless-bar-ends-with-its-notes", test_endless_bar);

  return g_test_run ();
}
