/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-command.h"
#include "edit/tactus-timing.h"
#include "formats/tja/tactus-tja.h"
#include "support/tactus-test-bmson.h"

#define CHART(measures) "#START\n" measures "\n#END\n"
#define assert_near(a, b) g_assert_cmpfloat_with_epsilon (a, b, 0.0011)

typedef struct
{
  const char *name;
  const char *before;
  const char *command;
  const char *text;
  const char *after; /* NULL if it must be refused */
} Case;

static const Case cases[] = {
  { "nudge", "OFFSET:-1.5 //a\n" CHART ("1,"), "audio-much-later", NULL,
    "OFFSET:-1.49 //a\n" CHART ("1,") },
  { "shift", "OFFSET:0\n" CHART ("1,"), "shift-audio", "-2,5", "OFFSET:-0.0025\n" CHART ("1,") },
  { "first-beat", "OFFSET:3\n" CHART ("1,"), "first-beat-at", "1.25",
    "OFFSET:-1.25\n" CHART ("1,") },
  { "steady-grid", "BPM:100\nOFFSET:0\n" CHART ("1,\n#BPMCHANGE 90 //a\n2,"), "set-grid",
    "0.25 174.5", "BPM:174.5\nOFFSET:-0.25\n" CHART ("1,\n//a\n2,") },
  { "changes-reach-every-course", "BPM:100\nOFFSET:0\n" CHART ("1,\n22,") CHART ("3,\n4,"),
    "set-grid", "1 120 4 60",
    "BPM:120\nOFFSET:-1\n" CHART ("1,\n2\n#BPMCHANGE 60\n2,") CHART ("3,\n4\n#BPMCHANGE 60\n0,") },
  { "changes-reach-every-path",
    "BPM:120\nOFFSET:0\n" CHART ("1,\n#BRANCHSTART p,1,2\n#N\n1,\n#E\n2,\n#M\n3,"), "set-grid",
    "0 120 2 60",
    "BPM:120\nOFFSET:0\n" CHART ("1,\n#BRANCHSTART p,1,2\n#N\n#BPMCHANGE 60\n1,\n#E\n#BPMCHANGE "
                                 "60\n2,\n#M\n#BPMCHANGE 60\n3,") },
  { "tempo-meets-the-next-point", "BPM:1\nOFFSET:0\n" CHART ("1,\n2,"), "set-grid", "0 121 2 60",
    "BPM:120\nOFFSET:0\n" CHART ("1,\n#BPMCHANGE 60\n2,") },
  { "notes-keep-times", "BPM:120\nOFFSET:0\nBALLOON:9\n" CHART ("12\n#GOGOSTART\n78,"),
    "set-grid-keeping-times", "0 240",
    "BPM:240\nOFFSET:0\nBALLOON:9\n" CHART ("10\n20,\n#GOGOSTART\n78,") },
  { "notes-before-the-first-beat", CHART ("1,"), "set-grid-keeping-times", "1 120" },
  { "branches-cannot-keep-times", CHART ("#BRANCHSTART p,1,2\n#N\n1,"), "set-grid-keeping-times",
    "0 100" },
  { "half-a-point", CHART ("1,"), "set-grid", "0 120 4" },
  { "no-tempo", CHART ("1,"), "set-grid", "0 0" },
  { "out-of-order", CHART ("1,"), "set-grid", "4 120 2 130" },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TactusSong) song = tactus_tja_parse (test->before, NULL, NULL);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  gboolean done =
      tactus_command_run (tactus_command_find (test->command), editor, test->text, NULL);
  g_autofree char *text = tactus_tja_to_text (tactus_editor_get_state (editor)->song);

  g_assert_cmpint (done, ==, test->after != NULL);
  g_assert_cmpstr (text, ==, done ? test->after : test->before);
}

static void
test_fit_tempo (void)
{
  g_autoptr (TactusSong) song =
      tactus_tja_parse ("BPM:120\n" CHART ("1,\n#BPMCHANGE 240\n1,\n1,"), NULL, NULL);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusSong) first =
      tactus_song_fit_tempo (map, 0, TACTUS_POSITION (1, 0, 1), 2.4, NULL);
  g_autoptr (TactusSong) second =
      tactus_song_fit_tempo (map, 0, TACTUS_POSITION (2, 0, 1), 3.5, NULL);
  g_autoptr (TactusSong) start =
      tactus_song_fit_tempo (map, 0, TACTUS_POSITION (0, 0, 1), 0.5, NULL);
  g_autofree char *text = tactus_tja_to_text (second);

  g_assert_cmpfloat (tactus_song_get_bpm (first, 0), ==, 100);
  g_assert_cmpstr (text, ==, "BPM:120\n" CHART ("1,\n#BPMCHANGE 160\n1,\n1,"));
  g_assert_cmpfloat (tactus_song_get_offset (start, 0), ==, -0.5);
  g_assert_null (tactus_song_fit_tempo (map, 0, TACTUS_POSITION (2, 0, 1), 1, NULL));
}

/* Runs a command on a chart at 120 BPM whose one key note is 2 s into its backing track, and
 * returns where in the track it is afterwards. */
static double
time_key_note (const char *command, const char *text)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120},'sound_channels':["
      "{'name':'hit','notes':[{'x':11,'y':960,'l':0,'c':false}]},{'name':'song','notes':[{'x':0,'y'"
      ":0,'l':0,'c':false}]}]}");
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  const TactusEditorState *state = tactus_editor_get_state (editor);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  g_assert_true (tactus_command_run (tactus_command_find (command), editor, text, NULL));

  tactus_note_iter_init (&iter, state->map, TACTUS_PATH_NORMAL);
  do
    g_assert_true (tactus_note_iter_next (&iter, &placed));
  while (placed.note.lane == 0);

  return tactus_time_map_get_time (state->map, placed.start)
         - tactus_time_map_get_audio_start (state->map);
}

static void
test_backing (void)
{
  assert_near (time_key_note ("shift-audio", "250"), 1.75);
  assert_near (time_key_note ("shift-audio", "-250"), 2.25);
  assert_near (time_key_note ("shift-audio", "-3600250"), 3602.25);
  assert_near (time_key_note ("audio-later", NULL), 2 - 0.5 / 240);
  assert_near (time_key_note ("first-beat-at", "0.3"), 0.3);
  assert_near (time_key_note ("set-grid", "0.437 171"), 0.437 + 240.0 / 171);
  assert_near (time_key_note ("set-grid", "0.004 120"), 2.004);
  assert_near (time_key_note ("set-grid", "2.004 120"), 4.004);
  assert_near (time_key_note ("set-grid-keeping-times", "0.437 171"), 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/timing/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/timing/bar-line-fits-the-tempo-before-it", test_fit_tempo);
  g_test_add_func ("/timing/bmson-moves-its-backing-track", test_backing);

  return g_test_run ();
}
