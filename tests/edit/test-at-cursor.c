/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-at-cursor.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-script.h"
#include "support/tactus-test-tja.h"

#define CHART(measures) "BALLOON:7\n#START\n" measures "\n#END\n"
#define EVENTS CHART ("1\n#BPMCHANGE 174\n#SCROLL 2\n00\n#SCROLL 3\n0,")

/* What is said of the cursor after a script. */
static const TactusTestCase taiko_cases[] = {
  { "rest", CHART ("1000,"), "step-forward", "Measure 1, beat 2" },
  { "note", CHART (",\n00030000,"), "next-note", "Measure 2, beat 2.5, Big Don" },
  { "triplet", CHART ("020,"), "next-note", "Measure 1, beat 2 1/3, Ka" },
  { "balloon", CHART ("7008,"), "go-to-start", "Measure 1, beat 1, Balloon, 7 hits" },
  { "within-a-roll", CHART ("5,\n08,"), "next-measure", "Measure 2, beat 1, inside Roll" },
  { "end-of-a-roll", CHART ("58,"), "go-to=1:3", "Measure 1, beat 3, end of Roll" },
  { "selected", CHART ("12,"), "select-all", "Measure 1, beat 1, Don, selected, 2 notes selected" },
  { "range", CHART ("1000,"), "extend-forward",
    "Measure 1, beat 2, range from measure 1, beat 1, 1 note selected" },
  { "go-go", CHART ("0\n#GOGOSTART\n0,"), "next-event", "Measure 1, beat 3, Go-Go" },
  { "path", CHART ("1,\n#BRANCHSTART p,1,2\n#N\n1,\n#E\n2,\n#M\n3,"), "expert-path next-event",
    "Measure 2, beat 1, Ka, Expert path" },
  { "events", EVENTS, "next-event", "Measure 1, beat 2, Tempo Change: 174, Scroll Speed: 2" },
  { "previous-event", EVENTS, "go-to-end previous-event", "Measure 1, beat 4, Scroll Speed: 3" },
  { "events-move-together", EVENTS, "!move-events-later next-event move-events-later",
    "Measure 1, beat 3, Tempo Change: 174, Scroll Speed: 2" },
  { "one-undo-moves-all-back", EVENTS, "next-event move-events-later undo go-to=1:2",
    "Measure 1, beat 2, Tempo Change: 174, Scroll Speed: 2" },
  { "none-moves-if-one-cannot", EVENTS, "next-event move-events-later !move-events-later",
    "Measure 1, beat 3, Tempo Change: 174, Scroll Speed: 2" },
};

#define SOUND(name, note) "{'name':'" name "','notes':[{" note "}]}"
#define LAYER(name) SOUND (name, "'x':0,'y':480")
#define SOUNDS                                                                                     \
  SOUND ("pad", "'x':12,'y':240,'l':480")                                                          \
  "," LAYER ("a") "," LAYER ("b") "," LAYER ("c") "," LAYER ("d")
#define TO_BACKGROUND                                                                              \
  "lane-right lane-right lane-right lane-right lane-right lane-right lane-right "

static const TactusTestCase keys_cases[] = {
  { "empty-lane", SOUNDS, "go-to-start", "Measure 1, beat 1, lane TT" },
  { "hold", SOUNDS, "next-note", "Measure 1, beat 2, lane 2, hold of pad" },
  { "background", SOUNDS, TO_BACKGROUND "next-note",
    "Measure 1, beat 3, background, a, b, c, 1 more" },
  { "one-sound-of-many", SOUNDS,
    TO_BACKGROUND "!select-next-sound next-note select-next-sound select-next-sound",
    "Measure 1, beat 3, background, b, selected, a, c, 1 more, 1 note selected" },
};

static void
check (const TactusSong *song, const TactusTestCase *test)
{
  g_autoptr (TactusEditor) editor = tactus_test_play (song, test->script);
  g_autofree char *text = tactus_cursor_describe (tactus_editor_get_state (editor));

  g_assert_cmpstr (text, ==, test->after);
}

static void
test_taiko (gconstpointer data)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (((const TactusTestCase *) data)->before, -1);

  check (song, data);
}

static void
test_keys (gconstpointer data)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'init_bpm':120,'mode_hint':'ez2-5k'},'sound_channels':[%s]}",
      ((const TactusTestCase *) data)->before);

  check (song, data);
}

static void
test_fit_tempo (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read ("BPM:120\n" CHART ("1,\n1,"), -1);
  g_autoptr (TactusEditor) editor = tactus_test_play (song, "next-measure fit-tempo=1.6");
  const TactusEditorState *state = tactus_editor_get_state (editor);

  g_assert_cmpfloat_with_epsilon (tactus_time_map_get_time (state->map, state->cursor), 1.6, 1e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_cases ("/at-cursor/taiko", taiko_cases, G_N_ELEMENTS (taiko_cases), test_taiko);
  tactus_test_add_cases ("/at-cursor/keys", keys_cases, G_N_ELEMENTS (keys_cases), test_keys);
  g_test_add_func ("/at-cursor/the-tempo-fits-it-to-a-time", test_fit_tempo);

  return g_test_run ();
}
