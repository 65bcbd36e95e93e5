/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/tactus-clipboard.h"
#include "edit/tactus-command.h"
#include "edit/tactus-editor-notes.h"
#include "edit/tactus-grid.h"
#include "model/tactus-error.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-script.h"
#include "support/tactus-test-tja.h"

#define CHART(measures) "#START\n" measures "\n#END\n"
#define PATHS(n, e, m) "#BRANCHSTART p,1,2\n#N\n" n "\n#E\n" e "\n#M\n" m

static const TactusTestCase taiko_cases[] = {
  { "typing", CHART ("0,"), "put-don put-ka put-big-don put-big-ka put-note", CHART ("1234,\n1,") },
  { "same-key-erases", CHART ("12,"), "put-don step-forward put-don", CHART ("01,") },
  { "keeps-division-and-comment", CHART ("1000 0000, //a"), "step-forward put-ka",
    CHART ("1020 0000, //a") },
  { "refines-division", CHART ("111,"), "step-forward put-ka", CHART ("100210001000,") },
  { "rolls-last-a-beat", CHART (","), "put-roll put-big-roll", CHART ("5868,") },
  { "roll-fills-the-range", CHART ("1111,"),
    "extend-forward extend-forward extend-forward extend-back put-roll", CHART ("5081,") },
  { "hit-replaces-roll", CHART ("5008,"), "step-forward put-don", CHART ("0100,") },
  { "hit-ends-open-roll", CHART ("5000,"), "step-forward put-don", CHART ("5100,") },
  { "roll-replaces-open-roll", CHART ("5100,"), "step-forward put-big-roll", CHART ("0680,") },
  { "open-roll-keeps-its-length", CHART ("05,"), "go-to-end step-forward put-big-roll",
    CHART ("05,\n8680,") },
  { "balloon-adds-count", "BALLOON:9,30\n" CHART ("0078,"), "put-balloon",
    "BALLOON:5,9,30\n" CHART ("7878,") },
  { "kusudama-adds-header", CHART (","), "put-kusudama", "BALLOON:5\n" CHART ("9800,") },
  { "deleting-drops-count", "BALLOON:3,4\n" CHART ("7878,"), "delete",
    "BALLOON:4\n" CHART ("0078,") },
  { "later-chart-keeps-counts", "BALLOON:3\n" CHART ("78,") CHART ("78,"), "delete",
    "BALLOON:\n" CHART ("00,") "BALLOON:3\n" CHART ("78,") },
  { "list-keeps-spelling", "BALLOON: 3,\n" CHART ("7800,"), "select-all move-later",
    "BALLOON: 3,\n" CHART ("0780,") },
  { "backspace", CHART ("1212,"), "go-to-end backspace backspace", CHART ("1200,") },
  { "delete-selection", CHART ("1258,"), "select-all delete", CHART ("0000,") },
  { "select-none", CHART ("12,"), "select-all select-none delete", CHART ("02,") },
  { "move-over-bar-line", CHART ("#MEASURE 3/4\n012,"), "select-all move-later",
    CHART ("#MEASURE 3/4\n001,\n2,") },
  { "move-stops-at-start", CHART ("0120,"), "select-all move-earlier !move-earlier",
    CHART ("1200,") },
  { "resize", CHART ("5800,"), "select-all !shorten lengthen lengthen shorten", CHART ("5080,") },
  { "measure-steps", CHART (",\n,"),
    "next-measure next-measure previous-measure put-ka step-back step-back put-don go-to-start "
    "put-ka",
    CHART ("2001,\n2,") },
  { "snaps", CHART (","), "finer-snap finer-snap coarser-snap step-forward put-don !set-snap=0",
    CHART ("01000000,") },
  { "closes-last-measure", CHART ("11"), "go-to-end put-ka", CHART ("11,\n2,") },
  { "paths", CHART (PATHS ("0,", "0,", "0,")),
    "master-path put-ka go-to-start expert-path put-don go-to-start normal-path put-big-don",
    CHART (PATHS ("3,", "1,", "2,")) },
  { "closes-open-branch", CHART (PATHS ("1,", "1,", "1,")), "go-to-end put-ka",
    CHART (PATHS ("1,", "1,", "1,") "\n#BRANCHEND\n2,") },
  { "types-on-past-a-branch", CHART (PATHS ("1,", "1,", "1,")),
    "go-to-end next-measure put-ka put-ka move-later",
    CHART (PATHS ("1,", "1,", "1,") "\n#BRANCHEND\n,\n22,") },
  { "charts", CHART (",") CHART (","), "next-chart put-ka go-to-start previous-chart put-don",
    CHART ("1,") CHART ("2,") },
  { "first-measure-adds-block", "TITLE:a", "put-don", "TITLE:a\n" CHART ("1,") },
  { "go-to-measure", CHART ("#MEASURE 3/4\n000,\n000,"),
    "go-to=2:3 put-don go-to=1 put-ka go-to=4 put-don !go-to=1:4 !go-to=0 !go-to=x !go-to= "
    "!go-to=99999999999",
    CHART ("#MEASURE 3/4\n200,\n001,\n,\n1,") },
  { "go-to-time", "BPM:120\nOFFSET:1\n" CHART ("0000,\n0000,"),
    "go-to=-0,5 put-don go-to=0:01.6 put-ka go-to=2s put-don !go-to=999:00.0",
    "BPM:120\nOFFSET:1\n" CHART ("0100,\n0210,") },
  { "go-to-on-a-path", CHART (PATHS ("0,\n0,", "0,\n0,", "0,\n0,")), "expert-path go-to=2 put-ka",
    CHART (PATHS ("0,\n0,", "0,\n2,", "0,\n0,")) },
  { "note-steps", CHART ("0101,\n,\n0011,"),
    "previous-note next-note next-note next-note delete go-to-end next-note previous-note "
    "previous-note delete",
    CHART ("0100,\n,\n0001,") },
  { "history", CHART (","), "put-don put-ka undo undo redo", CHART ("1,") },
  { "headers", "BPM:90.0\n",
    "set-title=a set-bpm=90 set-offset=-1,5 set-wave=b.ogg !set-bpm=0 !set-bpm=x",
    "TITLE:a\nBPM:90.0\nWAVE:b.ogg\nOFFSET:-1.5\n" },
};

#define RANGE "extend-forward extend-forward extend-forward extend-forward "

static const TactusTestCase taiko_note_cases[] = {
  { "rare-kinds", CHART (","),
    "put-partner-don put-partner-ka put-bomb put-ad-lib put-don-and-ka step-forward put-fuse "
    "put-don-roll put-ka-roll",
    "BALLOON:5\n" CHART ("ABCF,\nG0D8,\nH8I8,") },
  { "counts", "BALLOON:3,4\n" CHART ("7878,"),
    "select-at-cursor set-count=20 more-hits invert-selection fewer-hits !set-count=0",
    "BALLOON:21,3\n" CHART ("7878,") },
  { "counts-on-a-path", "BALLOON:3,4,5\n" CHART (PATHS ("78,", "78,", "78,")),
    "expert-path select-all set-count=9", "BALLOON:3,9,5\n" CHART (PATHS ("78,", "78,", "78,")) },
  { "repeated-9-moves", "BALLOON:7\n" CHART ("9098,"), "select-all move-later lengthen",
    "BALLOON:7\n" CHART ("0909,\n0800,") },
  { "repeated-9-reverses", "BALLOON:7\n" CHART ("19908000,"), "select-all reverse",
    "BALLOON:7\n" CHART ("99081000,") },
  { "repeated-9-goes-with-the-kind", "BALLOON:7\n" CHART ("9098,"), "select-all toggle-size",
    "BALLOON:7\n" CHART ("7008,") },
  { "range-stops-short", CHART ("1212,"), "extend-forward extend-forward delete", CHART ("0012,") },
  { "select-inside-roll", CHART ("5081,"), "step-forward select-at-cursor delete",
    CHART ("0001,") },
  { "select-measure", CHART ("12,\n12,"), "step-forward select-measure delete",
    CHART ("00,\n12,") },
  { "select-colors", CHART ("1234,"), "select-dons select-big delete select-kas flip-color",
    CHART ("1103,") },
  { "select-long", "BALLOON:3\n" CHART ("58781000,"),
    "select-balloons delete select-long toggle-size", "BALLOON:\n" CHART ("68001000,") },
  { "select-kind", CHART ("1234,"), "select-kind=ka delete !select-kind=8", CHART ("1034,") },
  { "select-nth", CHART ("11111111,"),
    "select-every-2nd flip-color select-all select-every-3rd toggle-size select-all "
    "select-every-4th delete",
    CHART ("01230141,") },
  { "select-patterns", CHART ("11111111,"),
    "select-pairs flip-color select-all select-pattern=OXo toggle-size select-all select-pattern=7 "
    "delete !select-pattern=ab",
    CHART ("04114210,") },
  { "fill", CHART (","),
    "!fill " RANGE "fill-don " RANGE
    "fill-ka extend-forward fill-big-don extend-forward fill-big-ka extend-forward fill",
    CHART ("1111,\n2222,\n3410,") },
  { "fill-pattern", CHART (","), RANGE "finer-snap !fill-pattern=5 fill-pattern=dK-",
    CHART ("14014014,") },
  { "set-kind", CHART ("1058,"), "select-all set-kind=c set-kind=7",
    "BALLOON:5,5\n" CHART ("7878,") },
  { "set-kind-needs-room", CHART ("1100,"), "select-all !set-kind=5", CHART ("1100,") },
  { "reverse", CHART ("12580000,"), "select-all reverse", CHART ("58210000,") },
  { "stretch", CHART ("1210,"), "select-all stretch-2-1", CHART ("1020,\n1,") },
  { "stretch-and-back", CHART ("120000000000,"),
    "select-all stretch-3-2 stretch-4-3 stretch=3:1 stretch-2-3 stretch-3-4 stretch-1-2 !stretch=0 "
    "!stretch=x",
    CHART ("100200000000000000000000,") },
  { "quantize", CHART ("1000020000000580,"), "select-all quantize",
    CHART ("1000200000005000,\n8,") },
  { "quantize-loses-nothing", CHART ("1200000000000000,"), "select-all !quantize",
    CHART ("1200000000000000,") },
  { "place-and-length", CHART ("5800,"),
    "select-all move-to=2:2 set-length=2 !set-length=0 !move-to=0", CHART ("0000,\n0508,") },
  { "duplicate", CHART ("1200,"), "!duplicate select-all duplicate duplicate",
    CHART ("1212,\n1200,") },
  { "duplicate-takes-commands", CHART ("#SCROLL 2 //a\n1200,"), "select-measure duplicate",
    CHART ("#SCROLL 2 //a\n1200,\n#SCROLL 2\n1200,") },
  { "cut-out", CHART ("#GOGOSTART\n12,\n#GOGOEND\n1,"), "select-measure cut-out",
    CHART ("00,\n#GOGOEND\n1,") },
  { "paste-by-beats", CHART ("#MEASURE 3/4\n000,"), "step-forward paste-text=1212,",
    CHART ("#MEASURE 3/4\n012,\n120,") },
  { "paste-loose-lines", CHART (","),
    "paste-text=\xef\xbb\xbf//hi\r\nBALLOON:33\r\n#GOGOSTART\r\n78,//x\r\n#GOGOEND",
    "BALLOON:33\n" CHART ("#GOGOSTART\n78,\n#GOGOEND\n,") },
  { "paste-a-file", CHART (","), "paste-text=TITLE:x\n#START\n12,\n#END\n#START\n3,\n#END",
    CHART ("12,") },
  { "paste-ends-an-open-roll", CHART (",\n01,"), "paste-text=05", CHART ("05,\n81,") },
  { "paste-replaces-with-rests", CHART ("2222,\n2582,"), "step-forward paste-text=1000,",
    CHART ("2100,\n0582,") },
  { "duplicate-replaces-just-the-range", CHART ("1022,\n2,"),
    "extend-forward extend-forward duplicate", CHART ("1010,\n2,") },
  { "picked-notes-are-laid-over", CHART ("1210,\n2222,"), "select-measure select-dons duplicate",
    CHART ("1210,\n1212,") },
  { "letter-before-a-colon", CHART ("00:00,"), "put-bomb", CHART ("C0\n:00,") },
  { "paste-a-lone-letter", CHART (","), "paste-text=G\n#GOGOSTART\n1,",
    CHART ("G\n#GOGOSTART\n1,") },
  { "paste-refuses-prose", CHART (","),
    "!paste-text=hello,1 !paste-text=BAD !paste-text={} !paste-text= !paste-text=Note:this",
    CHART (",") },
};

static const TactusTestCase keys_note_cases[] = {
  { "mirror", "{'x':11,'y':0},{'x':13,'y':240}", "select-all mirror", "15@0 13@0.5" },
  { "select-lane", "{'x':1,'y':0},{'x':11,'y':0}", "select-lane delete", "11@0" },
  { "fill", "", "extend-forward extend-forward extend-forward fill-pattern=xo", "1@0 1@1" },
  { "reverse", "{'x':1,'y':0,'l':240},{'x':11,'y':480}", "select-all reverse", "11@0 1@0.5-1" },
  { "stretch-keeps-to-ticks", "{'x':1,'y':0},{'x':1,'y':240}", "select-all stretch=1.001",
    "1@0 1@0.5" },
  { "quantize-loses-nothing", "{'x':1,'y':0},{'x':1,'y':60}", "select-all !quantize",
    "1@0 1@0.125" },
  { "duplicate", "{'x':1,'y':0,'l':120}", "select-all duplicate", "1@0-0.25 1@0.5-0.75" },
  { "range-replaces", "{'x':1,'y':0},{'x':1,'y':480},{'x':11,'y':720},{'x':11,'y':960}",
    "extend-forward extend-forward duplicate", "1@0 1@1 11@2" },
  { "paste-rhythm", "", "paste-text=1058, !paste-text=1,", "1@0 1@1-1.5" },
};

static const TactusTestCase keys_cases[] = {
  { "lanes", "", "lane-right lane-right lane-left put-note", "11@0" },
  { "same-key-erases", "{'x':1,'y':0}", "put-note", "" },
  { "hold", "", "extend-forward put-note lengthen", "1@0-1" },
  { "hold-shrinks-to-tap", "{'x':1,'y':0,'l':240}", "select-all shorten", "1@0" },
  { "moves", "{'x':1,'y':0}", "select-all !move-left move-right move-right move-left move-later",
    "11@0.5" },
  { "keeps-note-in-the-way", "{'x':1,'y':0,'l':480}", "step-forward !put-note", "1@0-1" },
  { "tempo", "{'x':1,'y':240}", "set-bpm=60 !set-snap=5", "1@1" },
};

static TactusEditor *
play_tja (const char *text, const char *script)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (text, -1);

  return tactus_test_play (song, script);
}

static void
test_taiko (gconstpointer data)
{
  const TactusTestCase *edit = data;
  g_autoptr (TactusEditor) editor = play_tja (edit->before, edit->script);

  tactus_assert_tja (tactus_editor_get_state (editor)->song, edit->after);
}

static void
test_keys (gconstpointer data)
{
  const TactusTestCase *edit = data;
  g_autoptr (TactusSong) song =
      tactus_test_bmson_read ("{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120},'"
                              "sound_channels':[{'name':'a','notes':[%s]}]}",
                              edit->before);
  g_autoptr (TactusEditor) editor = tactus_test_play (song, edit->script);

  tactus_assert_notes (tactus_editor_get_state (editor)->song, 0, 0, edit->after);
}

static void
test_copy_taiko (void)
{
  g_autoptr (TactusEditor) editor =
      play_tja ("BALLOON:4,9\n" CHART ("78,\n#MEASURE 3/4\n#SCROLL 2\n178,\n1,"),
                "next-measure select-measure");
  g_autofree char *text = tactus_editor_copy (editor, NULL);
  g_autoptr (TactusEditor) other = play_tja (CHART (","), "step-forward");

  g_assert_cmpstr (text, ==, "//BALLOON:9\n#MEASURE 3/4\n#SCROLL 2\n178,\n");
  g_assert_true (tactus_command_run (tactus_command_find ("paste-text"), other, text, NULL));
  tactus_assert_tja (tactus_editor_get_state (other)->song,
                     "BALLOON:9\n" CHART ("0\n#SCROLL 2\n178,"));
}

static void
test_drumming (void)
{
  g_autoptr (TactusEditor) editor = play_tja ("BPM:60\n" CHART ("1200,"), "go-to-start");

  for (int beat = 0; beat < 3; beat++)
    g_assert_true (tactus_command_drum (tactus_command_find ("put-don"), editor, beat + 0.1, NULL));

  tactus_assert_tja (tactus_editor_get_state (editor)->song, "BPM:60\n" CHART ("1110,"));
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==, 2);
}

static void
test_copy_keys (void)
{
  g_autoptr (TactusSong) source = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120},'sound_channels':["
      "{'name':'a','notes':[{'x':1,'y':0,'c':true,'vol':3}]},{'name':'b','notes':[{'y':240}]}]}");
  g_autoptr (TactusSong) target = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120,'resolution':48},"
      "'sound_channels':[{'name':'b','notes':[]}]}");
  g_autoptr (TactusEditor) from = tactus_test_play (source, "select-all");
  g_autoptr (TactusEditor) to = tactus_test_play (target, "step-forward");
  g_autofree char *text = tactus_editor_copy (from, NULL);
  const TactusEditorState *state = tactus_editor_get_state (to);
  const TactusNote *notes;

  g_assert_true (tactus_command_run (tactus_command_find ("paste-text"), to, text, NULL));
  tactus_assert_notes (state->song, 0, 0, "1@0.5 0@1");

  notes = tactus_chart_get_measure (state->map->chart, 0)->notes;
  g_assert_cmpstr (tactus_chart_get_sound_name (state->map->chart, notes[0].sound), ==, "a");
  g_assert_cmpuint (notes[1].sound, ==, 0);
  g_assert_true (notes[0].continues);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpvariant (
        notes[i].extra,
        tactus_chart_get_measure (tactus_song_get_chart (source, 0), 0)->notes[i].extra);
}

static void
test_use_utf8 (void)
{
  g_autoptr (TactusEditor) editor = play_tja ("TITLE:\x87\x90", "use-utf8");
  g_autoptr (GBytes) saved = tactus_tja_write (tactus_editor_get_state (editor)->song, 0, NULL);

  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), "\xef\xbb\xbfTITLE:≒",
                   12);
}

static void
test_idle_commands (void)
{
  g_autoptr (TactusEditor) editor =
      play_tja ("TITLE:a\n" CHART ("01,"), "delete set-title=a select-all lengthen undo");

  g_assert_cmpuint (tactus_editor_get_history (editor)->steps->len, ==, 0);
}

static void
test_undo_during_drag (void)
{
  g_autoptr (TactusEditor) editor = play_tja (CHART (","), "put-don");

  tactus_editor_begin_gesture (editor);
  tactus_editor_move_selection (editor, TACTUS_FRACTION (1, 2), 0, NULL);
  tactus_editor_undo (editor);
  g_assert_false (tactus_editor_is_in_gesture (editor));
  tactus_assert_tja (tactus_editor_get_state (editor)->song, CHART ("1,"));
}

static void
test_limits (void)
{
  g_autofree char *full = tactus_test_tja_repeat (CHART (",") "#START\n", "1", TACTUS_MAX_NOTES);
  g_autoptr (TactusEditor) crowded = play_tja (full, "!put-don");
  g_autoptr (TactusEditor) fine = play_tja (
      CHART (","), "set-snap=9973 step-forward put-don set-snap=9967 step-forward !put-don");

  g_assert_cmpuint (tactus_editor_get_history (crowded)->n_done, ==, 0);
  g_assert_cmpuint (tactus_editor_get_history (fine)->n_done, ==, 1);
}

#define assert_position(position, measure, num, den)                                               \
  g_assert_cmpint (tactus_position_compare (position, TACTUS_POSITION (measure, num, den)), ==, 0)

static void
test_grid (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read_chart ("#MEASURE 5/8\n,\n" PATHS (",", ",", ",") "\n");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  guint expert = tactus_time_map_next (map, TACTUS_PATH_EXPERT, 1);
  TactusPosition position = TACTUS_POSITION (0, 4, 5);

  assert_position (tactus_grid_snap (map, TACTUS_PATH_EXPERT, 4, -9), 0, 0, 1);
  assert_position (tactus_grid_snap (map, TACTUS_PATH_EXPERT, 4, 1.1), 0, 4, 5);
  assert_position (tactus_grid_snap (map, TACTUS_PATH_EXPERT, 4, 1.15), expert, 0, 1);
  assert_position (tactus_grid_step (map, TACTUS_PATH_EXPERT, 4, position, 1), expert, 0, 1);
  assert_position (
      tactus_grid_step (map, TACTUS_PATH_EXPERT, 4, TACTUS_POSITION (expert, 0, 1), -1), 0, 4, 5);
  assert_position (tactus_grid_settle (map, TACTUS_PATH_EXPERT, TACTUS_POSITION (expert + 2, 1, 3)),
                   expert, 1, 3);

  g_assert_false (tactus_grid_shift (map, TACTUS_PATH_EXPERT, &position, TACTUS_FRACTION (-1, 1)));
  g_assert_true (tactus_grid_shift (map, TACTUS_PATH_EXPERT, &position, TACTUS_FRACTION (1, 4)));
  assert_position (position, expert, 1, 5);
  g_assert_cmpfloat (tactus_fraction_to_double (tactus_grid_get_distance (
                         map, TACTUS_PATH_EXPERT, position, TACTUS_POSITION (0, 0, 1))),
                     ==, -0.75);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tactus_test_add_cases ("/commands/taiko/", taiko_cases, G_N_ELEMENTS (taiko_cases), test_taiko);
  tactus_test_add_cases ("/commands/keys/", keys_cases, G_N_ELEMENTS (keys_cases), test_keys);
  tactus_test_add_cases ("/commands/taiko-notes/", taiko_note_cases,
                         G_N_ELEMENTS (taiko_note_cases), test_taiko);
  tactus_test_add_cases ("/commands/keys-notes/", keys_note_cases, G_N_ELEMENTS (keys_note_cases),
                         test_keys);
  g_test_add_func ("/drumming/leaves-the-same-note", test_drumming);
  g_test_add_func ("/clipboard/holds-tja-text", test_copy_taiko);
  g_test_add_func ("/clipboard/keeps-sounds-and-members", test_copy_keys);
  g_test_add_func ("/commands/switches-to-utf8", test_use_utf8);
  g_test_add_func ("/commands/no-change-is-no-step", test_idle_commands);
  g_test_add_func ("/commands/undo-cancels-only-the-drag", test_undo_during_drag);
  g_test_add_func ("/commands/refuses-what-would-not-open", test_limits);
  g_test_add_func ("/grid/follows-odd-measures-and-paths", test_grid);

  return g_test_run ();
}
