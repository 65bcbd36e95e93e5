/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/tja/tactus-tja-line.h"
#include "formats/tja/tactus-tja-text.h"
#include "model/tactus-error.h"
#include "model/tactus-time-map.h"
#include "support/tactus-test-songs.h"
#include "support/tactus-test-tja.h"

#define FORK "#BRANCHSTART p,1,2\n"

typedef struct
{
  const char *name;
  const char *file;
  const char *notes[TACTUS_N_PATHS]; /* of the last chart */
} Case;

static const Case cases[] = {
  { "timing/divisions", "#START\n12,\n,\n00001,", { "1@0 2@1 1@5.6" } },
  { "timing/offset", "BPM:60\nOFFSET:1.5\n#START\n11,", { "1@-1.5 1@0.5" } },
  { "timing/number-spellings", "bpm : +60,0\nOFFSET:-.5 //s\n#START\n11,", { "1@0.5 1@2.5" } },
  { "timing/tempo", "#START\n1\n#BPMCHANGE 60\n1,\n1,", { "1@0 1@1 1@3" } },
  { "timing/command-before-comma", "#START\n11\n#BPMCHANGE240\n,\n11,", { "1@0 1@1 1@2 1@2.5" } },
  { "timing/signature",
    "#START\n#MEASURE 3/8\n1,\n1,\n#MEASURE 1/4000\n,\n1,",
    { "1@0 1@0.75 1@1.5005" } },
  { "timing/signature-mid-measure", "#START\n1\n#MEASURE 2/4\n1,\n1,", { "1@0 1@1 1@1.5" } },
  { "timing/delay", "#START\n1\n#DELAY 0.25\n1,\n#DELAY -2\n1,", { "1@0 1@1.25 1@0.25" } },
  { "timing/backwards", "#START\n,\n#BPMCHANGE -120\n11,", { "1@2 1@1" } },
  { "timing/untimed-commands",
    "#START\n1\n#SCROLL 3\n#GOGOSTART\n#LYRIC 1,2\n#SUDDEN 1 1\n#WOBBLE 4,\n1,",
    { "1@0 1@1" } },
  { "timing/resets-at-start",
    "#START\n#BPMCHANGE 1\n#MEASURE 1/4\n,\n#END\n#START\n01,",
    { "1@1" } },
  { "timing/dan",
    "#START\n#NEXTSONG a,,,a.ogg,1,1\n01,\n#NEXTSONG b,,,b.ogg,1,1\nEXAM2:jb,9,1,l\n#DELAY 0.5\n2,",
    { "1@1 2@0.5" } },
  { "long/over-measures", "#START\n05,\n,\n08,\n8,", { "5@1-5" } },
  { "long/repeated-heads", "BALLOON:9,2\n#START\n9098,\n7758,", { "9@0-1.5x9 7@2-3.5x2" } },
  { "long/unended", "#START\n62,\n0H,\n#END", { "6@0-1 2@1 H@3-4" } },
  { "long/missing-count", "BALLOON:8,\n#START\n78D8,", { "7@0-0.5x8 D@1-1.5x5" } },
  { "long/inherited-counts", "BALLOON:8\n#START\n#END\n#START\n78,", { "7@0-1x8" } },
  { "branches/rewind",
    "#START\n" FORK "#N\n#BPMCHANGE 60\n#MEASURE 2/4\n11,\n#E\n02,\n#M\n3,\n#BRANCHEND\n4,",
    { "1@0 1@1 4@2", "2@1 4@2", "3@0 4@2" } },
  { "branches/last-path-goes-on",
    "#START\n" FORK "#N\n1,\n#E\n#M\n,\n,\n" FORK "#N\n2,",
    { "1@0 2@4", "", "" } },
  { "branches/counts-in-file-order",
    "BALLOON:1,2,3,4\n#START\n" FORK "#M\n78,\n#N\n78,\n#E\n78,\n#BRANCHEND\n78,",
    { "7@0-1x2 7@2-3x4", "7@0-1x3 7@2-3x4", "7@0-1x1 7@2-3x4" } },
  { "branches/counts-by-path",
    "BALLOONNOR:1,2\nBALLOONEXP:3\nBALLOONMAS:4\n#START\n78,\n" FORK "#N\n78,\n#E\n78,\n#M\n78,",
    { "7@0-1x1 7@2-3x2", "7@0-1x1 7@2-3x3", "7@0-1x1 7@2-3x4" } },
  { "branches/roll-into-paths",
    "#START\n5,\n" FORK "#N\n8,\n#E\n08,\n#M\n1,",
    { "5@0-2", "5@0-3", "5@0-2 1@2" } },
  { "mistakes/no-comma", "#START\n1,\n22\n#END", { "1@0 2@2 2@3" } },
  { "mistakes/no-comma-before-path", "#START\n" FORK "#N\n11\n#E\n2,", { "1@0 1@1", "2@0", "" } },
  { "mistakes/no-end", "#START\n1,\nCOURSE:Easy\nBPM:60\n#START\n02,", { "2@2" } },
  { "mistakes/path-outside-branch", "#START\n1,\n#E\n2,", { "1@0 2@2" } },
  { "mistakes/unusable-numbers",
    "BPM:0\n#START\n#BPMCHANGE fast\n#MEASURE 4/0\n#DELAY\n01,",
    { "1@1" } },
  { "mistakes/letters-and-spaces", "#start\n 1 Z\ta　0, 2,\n #end", { "1@0 A@1 2@2" } },
  { "mistakes/no-chart", "TITLE:Sketch", { "" } },
};

static void
test_notes (gconstpointer data)
{
  const Case *file = data;
  g_autoptr (TactusSong) song = tactus_test_tja_read (file->file, -1);

  for (guint path = 0; path < TACTUS_N_PATHS; path++)
    tactus_assert_notes (song, song->charts->len - 1, path,
                         file->notes[file->notes[path] != NULL ? path : 0]);
}

static void
test_command_values (void)
{
  static const struct
  {
    const char *text;
    TactusEventKind kind;
    double value, value2;
  } commands[] = {
    { "#SCROLL 1-.5i", TACTUS_EVENT_SCROLL, 1, -0.5 },
    { "#SCROLL -i", TACTUS_EVENT_SCROLL, 0, -1 },
    { "#scroll2 //mid", TACTUS_EVENT_SCROLL, 2, 0 },
    { "#SUDDEN 2 0.5", TACTUS_EVENT_SUDDEN, 2, 0.5 },
    { "#JPOSSCROLL 1 300 0", TACTUS_EVENT_JUDGE_MOVE, 1, -300 },
    { "#BRANCHSTART r, -1, 7.5,", TACTUS_EVENT_BRANCH_START, -1, 7.5 },
    { "#BARLINEOFF", TACTUS_EVENT_BARLINE_OFF },
    { "#NOTESTYLE", TACTUS_EVENT_OTHER },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (TactusEvent) event = tactus_tja_event_parse (commands[i].text, -1);

      g_assert_cmpint (event.kind, ==, commands[i].kind);
      g_assert_cmpfloat (event.value, ==, commands[i].value);
      g_assert_cmpfloat (event.value2, ==, commands[i].value2);
    }
}

static void
test_state (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read_chart ("1\n#GOGOSTART\n#SCROLL 2\n#BARLINEOFF\n1,\n#GOGOEND\n1,\n");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  const TactusState *middle = tactus_time_map_get_state (map, TACTUS_POSITION (0, 1, 2));
  double part;

  g_assert_false (tactus_time_map_get_state (map, TACTUS_POSITION (0, 1, 4))->gogo);
  g_assert_true (middle->gogo && middle->scroll == 2 && !middle->bar_lines);
  g_assert_false (tactus_time_map_get_state (map, TACTUS_POSITION (1, 0, 1))->gogo);
  g_assert_cmpuint (tactus_time_map_locate (map, TACTUS_PATH_NORMAL, 20.5, &part), ==, 10);
  g_assert_cmpfloat_with_epsilon (part, 0.25, 1e-9);
}

static void
assert_refused (const char *head, const char *body, guint n_times, TactusError code)
{
  char *text = tactus_test_tja_repeat (head, body, n_times);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (tactus_tja_read (bytes, "", NULL, &error));
  g_assert_error (error, TACTUS_ERROR, (int) code);
}

static void
test_refusals (void)
{
  assert_refused ("#START\n", "1", TACTUS_MAX_NOTES + 1, TACTUS_ERROR_LIMIT);
  assert_refused ("#START\n", ",", TACTUS_MAX_MEASURES + 1, TACTUS_ERROR_LIMIT);
  assert_refused ("", "#START\n", TACTUS_MAX_CHARTS + 1, TACTUS_ERROR_LIMIT);
  assert_refused ("Shopping list\n", "eggs\n", 2, TACTUS_ERROR_INVALID);
}

static void
test_tidy (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart (
      "1000 2000, //a\n0000,\n10\n00\n#GOGOSTART\n0000,\n1010//b\n1010,\n");
  g_autoptr (TactusSong) tidy = tactus_tja_tidy (song);

  tactus_assert_tja (tidy, "#START\n12, //a\n0,\n1\n#GOGOSTART\n0,\n11//b\n11,\n#END\n");
}

static void
test_tidy_keeps_meaning (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, TACTUS_FAMILY_TAIKO);
      g_autoptr (TactusSong) song = tactus_tja_read (bytes, "", NULL, NULL);
      g_autoptr (TactusSong) tidy = tactus_tja_tidy (song);
      g_autofree char *text = tactus_tja_to_text (tidy);
      g_autoptr (TactusSong) loaded = tactus_tja_parse (text, NULL, NULL);
      g_autofree char *before = tactus_test_describe_song (song);
      g_autofree char *after = tactus_test_describe_song (loaded);

      g_assert_cmpstr (before, ==, after);
    }
}

static void
test_source_places (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read ("TITLE:祭\nBPM:9\n#START\n12\n#SCROLL 2\n34,\n#END\n", -1);
  g_autoptr (TactusTjaText) text = tactus_tja_text_new (song);
  const char *source = tactus_tja_text_get (text);
  gsize last = tactus_tja_text_find_position (text, 0, TACTUS_POSITION (0, 3, 4));
  TactusPosition position;
  guint chart;

  g_assert_cmpstr (source + last, ==, "4,\n#END\n");
  g_assert_cmpuint (tactus_tja_text_get_line (text, last), ==, 6);
  g_assert_true (g_str_has_prefix (source + tactus_tja_text_find_field (text, 0, 1), "BPM"));
  g_assert_true (g_str_has_prefix (source + tactus_tja_text_find_event (text, 0, 0, 1), "#SCROLL"));
  g_assert_cmpstr (source + tactus_tja_text_find_position (text, 0, TACTUS_POSITION (9, 0, 1)), ==,
                   "#END\n");
  g_assert_true (tactus_tja_text_locate (text, last, &chart, &position));
  g_assert_cmpint (tactus_position_compare (position, TACTUS_POSITION (0, 3, 4)), ==, 0);
  g_assert_false (tactus_tja_text_locate (text, 2, &chart, &position));
}

static void
test_jumbles (void)
{
  static const char *const pieces[] = {
    "\n",         "\n",        "\n",        "\r\n",    "\r", ",",          ",",
    ",\n",        " ",         "\t",        "1",       "0",  "07",         "8",
    "a",          "/",         "//",        ":",       "#",  "#START",     "#START\n",
    "#END",       "#END\n",    "#N",        "#E\n",    FORK, "#BRANCHEND", "#DELAY 1",
    "#BPMCHANGE", "#NEXTSONG", "BALLOON:2", "COURSE:", "祭", "\x87\x90"
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < (g_test_slow () ? 300000U : 10000U); i++)
    {
      g_autoptr (GString) jumble = g_string_new (i % 2 ? "#START\n" : "BPM:");
      g_autoptr (TactusSong) song = NULL;

      for (int n = g_rand_int_range (rand, 0, 20); n > 0; n--)
        g_string_append (jumble, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);

      song = tactus_test_tja_read (jumble->str, -1);
      g_free (tactus_test_describe_song (song));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tja/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_notes);
    }

  g_test_add_func ("/tja/reads-command-values", test_command_values);
  g_test_add_func ("/tja/commands-set-the-state", test_state);
  g_test_add_func ("/tja/refuses-too-much-and-other-text", test_refusals);
  g_test_add_func ("/tja/tidy/uses-the-smallest-division", test_tidy);
  g_test_add_func ("/tja/tidy/keeps-the-meaning", test_tidy_keeps_meaning);
  g_test_add_func ("/tja/source-knows-its-places", test_source_places);
  g_test_add_func ("/tja/any-jumble-saves-unchanged", test_jumbles);

  return g_test_run ();
}
