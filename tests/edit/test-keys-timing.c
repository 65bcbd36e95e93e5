/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/keys/tactus-chart-fields.h"
#include "edit/keys/tactus-editor-bga.h"
#include "edit/keys/tactus-stop.h"
#include "edit/tactus-command.h"
#include "edit/tactus-editor-events.h"
#include "edit/tactus-grid.h"
#include "edit/tactus-header-edit.h"
#include "model/tactus-ez2-ticks.h"
#include "model/tactus-number.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-script.h"

#define NOTES(notes) "'sound_channels':[{'name':'a.ogg','notes':[" notes "]}]"
#define THREE_MEASURES NOTES ("{'c':false,'l':0,'x':0,'y':0},{'c':true,'l':0,'x':11,'y':1920}")
#define BGA(header, events) "'bga':{'bga_events':[" events "],'bga_header':[" header "]}"
#define A_AND_B "{'id':1,'name':'a.png'},{'id':2,'name':'b.png'}"
#define TWO_PICTURES BGA (A_AND_B, "{'id':1,'x_a':1,'y':0},{'id':2,'y':960}")

/* 120 BPM, so that a measure lasts two seconds. */
static TactusSong *
read_chart (const char *info, const char *members)
{
  return tactus_test_bmson_read (
      "{'version':'1.0.0','info':{%s'init_bpm':120,'mode_hint':'ez2-5k'},%s}", info, members);
}

/* "after" is parts of the saved file with spaces between them. One that starts with "!" is absent.
 */
static const TactusTestCase cases[] = {
  { "stop/in-beats", THREE_MEASURES, "add-stop-in-beats=1/3", "{'duration':80,'y':0}" },
  { "stop/in-milliseconds", THREE_MEASURES, "add-stop-in-beats=250ms", "{'duration':120,'y':0}" },
  { "stop/refusals", THREE_MEASURES,
    "!add-stop-in-beats=1/7 !add-stop-in-beats=0 !add-stop-in-beats=-5ms !add-stop-in-beats=x",
    "!stop_events" },
  { "scroll/rate-is-a-float", THREE_MEASURES, "add-scroll=1.10000002", "{'rate':1.1,'y':0}" },
  { "scroll/old-records-become-events",
    "'x_ez_records':[{'raw':[1073741824,7],'track':3,'type':6,'y':480},{'type':2,'y':0}]",
    "adopt-old-scrolls !adopt-old-scrolls",
    "'x_ez_records':[{'type':2,'y':0}] {'rate':2,'x_raw1':7,'x_track':3,'y':480}" },
  { "lines/first-toggle-writes-the-usual-ones", THREE_MEASURES, "go-to=1:3 toggle-line",
    "'lines':[{'y':0},{'y':480},{'y':960},{'y':1920},{'y':2880}]" },
  { "lines/toggle-removes", "'lines':[{'k':1,'y':0},{'y':480}]", "go-to=1:3 toggle-line",
    "'lines':[{'k':1,'y':0}]" },
  { "lines/empty-is-not-usual", "'lines':[]", "toggle-line", "'lines':[{'y':0}]" },
  { "lines/last-one-leaves-an-empty-list", "'lines':[{'y':0}]", "toggle-line", "'lines':[]" },
  { "lines/reset", "'lines':[]", "reset-lines", "!lines" },
  { "lines/null-stays", "'lines':null," THREE_MEASURES, "reset-lines insert-measure",
    "'lines':null" },
  { "lines/an-early-backing-track-brings-its-own",
    "'lines':[{'k':1,'y':0},{'y':480}]," THREE_MEASURES, "shift-audio=-5000",
    "'lines':[{'y':0},{'y':960},{'y':1920},{'k':1,'y':2880},{'y':3360}] 'x':0,'y':480} 'y':4800}" },
  { "lines/remove-all", THREE_MEASURES, "remove-lines", "'lines':[]" },
  { "lines/mistyped-is-kept", "'lines':'x'", "!toggle-line", "'lines':'x'" },
  { "bga/first", THREE_MEASURES, "add-bga=a.mp4",
    BGA ("{'id':1,'name':'a.mp4'}", "{'id':1,'y':0}") },
  { "bga/reuses-a-file", TWO_PICTURES, "go-to=1:2 add-bga=b.png",
    BGA (A_AND_B, "{'id':1,'x_a':1,'y':0},{'id':2,'y':240},{'id':2,'y':960}") },
  { "bga/replaces-and-keeps-members", TWO_PICTURES, "add-bga=c.png",
    "{'id':3,'x_a':1,'y':0},{'id':2,'y':960} {'id':3,'name':'c.png'}" },
  { "bga/later-header-wins", BGA ("{'id':1,'name':'a'},{'id':1,'name':'b'}", ""), "add-bga-poor=a",
    "'poor_events':[{'id':2,'y':0}]" },
  { "bga/delete", TWO_PICTURES, "delete-bga !delete-bga", BGA (A_AND_B, "{'id':2,'y':960}") },
  { "bga/mistyped-is-kept", "'bga':7", "!add-bga=a", "'bga':7" },
  { "measures/insert",
    THREE_MEASURES
    "," TWO_PICTURES
    ",'lines':[{'y':0},{'y':960},{'y':1200}],'mine_channels':[{'notes':[{'y':959},{'y':960}]}],"
    "'key_channels':[{'notes':[{'y':1000}]}],'scroll_events':[{'y':961}],'x_ez_records':[{'y':962}"
    "]",
    "go-to=2 insert-measure",
    "{'id':2,'y':1920} 'lines':[{'y':0},{'y':960},{'y':1920},{'y':2160}] [{'y':959},{'y':1920}] "
    "[{'y':1960}] [{'y':1921}] [{'y':962}]" },
  { "measures/delete-keeps-what-is-in-force",
    THREE_MEASURES "," BGA (
        A_AND_B,
        "{'id':1,'y':960},{'id':2,'y':1200}") ",'lines':[{'y':960},{'y':1200},{'y':1920}],'mine_"
                                              "channels':[{'notes':[{'y':960},{'y':2000}]}],"
                                              "'scroll_events':[{'rate':2,'y':1000},{'rate':3,'y':"
                                              "1920}]",
    "go-to=2 delete-measures",
    "'bga_events':[{'id':2,'y':960}] 'lines':[{'y':960}] 'notes':[{'y':1040}] "
    "'scroll_events':[{'rate':3,'y':960}]" },
  { "resolution/moves-everything",
    NOTES (
        "{'c':false,'l':5,'x':11,'x_stop':10,'y':15},{'l':1,'x':'?','y':20}") "," TWO_PICTURES
                                                                              ",'lines':[{'y':25}],"
                                                                              "'bpm_events':[{'bpm'"
                                                                              ":90,'y':30},{'y':31}"
                                                                              "],'stop_events':[{'"
                                                                              "duration':35,'y':40}"
                                                                              "],'x_scroll_events':"
                                                                              "[{'rate':2,'y':45}],"
                                                                              "'mine_channels':[{'"
                                                                              "notes':[{'y':50}]}],"
                                                                              "'key_channels':[{'"
                                                                              "notes':[{'y':55}]}],"
                                                                              "'scroll_events':[{'"
                                                                              "y':60}],'x_ez_"
                                                                              "records':[{'type':2,"
                                                                              "'y':65}]",
    "set-resolution=2400",
    "'resolution':2400 {'c':false,'l':50,'x':11,'x_stop':100,'y':150} {'l':10,'x':'?','y':200} "
    "{'id':2,'y':9600} [{'y':250}] [{'bpm':90,'y':300},{'y':310}] "
    "{'duration':350,'y':400} {'rate':2,'y':450} [{'y':500}] [{'y':550}] [{'y':600}] "
    "{'type':2,'y':650}" },
  { "resolution/down", NOTES ("{'c':false,'l':5,'x':11,'y':15}"), "set-resolution=48",
    "'l':1,'x':11,'y':3}" },
  { "resolution/refusals", "'lines':[{'y':1}]",
    "!set-resolution=48 !set-resolution=0 !set-resolution=240.5 !set-resolution=",
    "[{'y':1}] !resolution" },
  { "deltas/all", THREE_MEASURES,
    "set-judgement=6/24/36/72 !set-judgement=1/2/3 !set-judgement=1/2/3/-4",
    "'judgement_deltas':{'COOL':24,'GOOD':36,'KOOL':6,'MISS':72}" },
  { "deltas/one", THREE_MEASURES, "set-header=life_deltas.FAIL:-3",
    "'life_deltas':{'COOL':0.2,'FAIL':-3,'GOOD':0.1,'MISS':-1.8}" },
  { "tier", THREE_MEASURES, "set-header=chart_name:NM change-tier=hd !change-tier=XX",
    "'chart_name':'HD' 'x_tier':'HD'" },
};

static void
assert_saves (TactusEditor *editor, const char *expected)
{
  g_autofree char *saved = tactus_test_bmson_save (tactus_editor_get_state (editor)->song);
  g_auto (GStrv) parts = g_strsplit (expected, " ", -1);

  for (char **part = parts; *part != NULL; part++)
    if ((strstr (saved, *part + (**part == '!')) == NULL) != (**part == '!'))
      g_error ("Expected %s in %s", *part, saved);
}

static void
test_case (gconstpointer data)
{
  const TactusTestCase *test = data;
  g_autoptr (TactusSong) song = read_chart ("", test->before);
  g_autoptr (TactusEditor) editor = tactus_test_play (song, test->script);

  assert_saves (editor, test->after);
  tactus_editor_go_to_step (editor, 0);
  g_assert_true (tactus_editor_get_state (editor)->song == song);
}

static void
test_shortest_float (void)
{
  g_assert_cmpfloat (tactus_number_shorten_f32 (175.3F), ==, 175.3);
  g_assert_cmpfloat (tactus_number_shorten_f32 (-0.1F), ==, -0.1);
  g_assert_cmpfloat (tactus_number_shorten_f32 (1.0 / 3), ==, 0.33333334);
  g_assert_cmpfloat (tactus_number_shorten_f32 (1e300), ==, 1e300);
}

static void
test_ticks (void)
{
  g_autoptr (TactusSong) song = read_chart (
      "'resolution':96,", "'stop_events':[{'y':96,'duration':49},{'y':96,'duration':-9}]");
  g_autoptr (TactusTickMap) ticks = tactus_tick_map_new (tactus_song_get_chart (song, 0));

  g_assert_cmpint (tactus_tick_map_get_tick (ticks, TACTUS_POSITION (0, 1, 384)), ==, 1);
  g_assert_cmpint (tactus_tick_map_get_tick (ticks, TACTUS_POSITION (0, 1, 4)), ==, 48);
  g_assert_true (tactus_tick_map_is_exact (ticks, TACTUS_POSITION (0, 1, 4)));
  g_assert_cmpint (tactus_tick_map_get_tick (ticks, TACTUS_POSITION (1, 0, 1)), ==, 217);
  g_assert_false (tactus_tick_map_is_exact (ticks, TACTUS_POSITION (1, 0, 1)));
}

static void
test_snaps (void)
{
  static const guint all[] = { 4, 8, 12, 16, 24, 32, 48, 64, 96, 192 };
  g_autoptr (TactusSong) song = read_chart ("", THREE_MEASURES);
  g_autoptr (TactusEditor) editor =
      tactus_test_play (song, "!set-snap=20 !set-snap=128 set-snap=192");
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (GArray) snaps = tactus_grid_list_snaps (state->map);

  g_assert_cmpmem (snaps->data, snaps->len * sizeof (guint), all, sizeof all);
  g_assert_true (tactus_command_run (tactus_command_find ("set-resolution"), editor, "100", NULL));
  g_assert_cmpuint (state->snap, ==, 16);
  g_assert_false (tactus_grid_allows_snap (state->map, 12));
}

static void
test_resolution_that_would_do (void)
{
  g_autoptr (TactusSong) song = read_chart ("", NOTES ("{'x':11,'y':80},{'x':12,'y':60}"));
  g_autoptr (GError) error = NULL;

  g_assert_false (tactus_header_set (song, 0, "resolution", "100", &error));
  g_assert_nonnull (strstr (error->message, "80 pulses"));
  g_assert_nonnull (strstr (error->message, "Use 108, or any multiple of 12."));
  g_assert_true (tactus_header_set (song, 0, "resolution", "108", NULL));
}

static void
test_old_scrolls_count (void)
{
  g_autoptr (TactusSong) song = read_chart (
      "", THREE_MEASURES
      ",'x_scroll_events':[{'y':720,'rate':3}],'x_ez_records':[{'type':6,'y':960,'scroll':0.5},"
      "{'type':6,'y':480,'raw':[1073741824,0]},{'type':6,'y':600,'raw':[2143289344,0]},{'type':2,'"
      "y':0,'scroll':9}]");
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  static const double rates[] = { 1, 1, 2, 3, 0.5 };

  for (int beat = 0; beat < (int) G_N_ELEMENTS (rates); beat++)
    g_assert_cmpfloat (
        tactus_time_map_get_state (map, TACTUS_POSITION (beat / 4, beat % 4, 4))->scroll, ==,
        rates[beat]);

  g_assert_cmpfloat (tactus_time_map_get_time (map, TACTUS_POSITION (2, 0, 1)), ==, 4);
}

static void
test_retiming (void)
{
  g_autoptr (TactusSong) song = read_chart (
      "", THREE_MEASURES "," TWO_PICTURES ",'lines':[{'y':480}],'x_ez_records':[{'y':100}]");
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);

  g_assert_true (
      tactus_command_run (tactus_command_find ("set-grid-keeping-times"), editor, "0 60", NULL));
  assert_saves (editor, "'x':11,'y':960} {'id':2,'y':480} 'lines':[{'y':240}] [{'y':100}]");
}

static void
test_moving_bga (void)
{
  g_autoptr (TactusSong) song = read_chart ("", TWO_PICTURES);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  g_autoptr (GArray) events = tactus_chart_list_bga (tactus_song_get_chart (song, 0));
  const TactusBgaEvent *first = &g_array_index (events, TactusBgaEvent, 0);
  TactusBgaEvent wanted = { .position = TACTUS_POSITION (1, 0, 1) };

  g_assert_false (tactus_editor_change_bga (editor, first, &wanted, NULL));
  wanted.track = TACTUS_BGA_LAYER;
  g_assert_true (tactus_editor_change_bga (editor, first, &wanted, NULL));
  assert_saves (editor,
                "'bga_events':[{'id':2,'y':960}] 'layer_events':[{'id':1,'x_a':1,'y':960}]");
}

static void
test_foreign_events (void)
{
  g_autoptr (TactusSong) song = read_chart ("", THREE_MEASURES);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  TactusEvent event = { TACTUS_FRACTION (0, 1), TACTUS_EVENT_GOGO_START };
  g_autoptr (TactusMeasure) measure = tactus_measure_new (NULL, 0, &event, 1);
  g_autoptr (TactusSong) edited = tactus_song_copy (song);

  g_assert_false (tactus_editor_put_event (editor, "", TACTUS_POSITION (0, 0, 1), &event, NULL));
  tactus_chart_splice (tactus_song_edit_chart (edited, 0), 0, 0, &measure, 1);
  g_assert_null (tactus_bmson_write (edited, 0, NULL));
}

static void
test_meanings (void)
{
  g_autoptr (TactusSong) song = read_chart ("", THREE_MEASURES);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autofree char *stop =
      tactus_stop_describe (map, TACTUS_POSITION (0, 0, 1), &(TactusEvent){ .value = 120 });
  g_autofree char *kool =
      tactus_delta_describe (song, 0, TACTUS_DELTAS_JUDGEMENT, TACTUS_GRADE_KOOL);
  TactusDeltas life = tactus_song_get_deltas (song, 0, TACTUS_DELTAS_LIFE);

  g_assert_cmpstr (stop, ==, "250 ms at 120 BPM (120 pulses)");
  g_assert_cmpstr (kool, ==, "KOOL: within 31.3 ms");
  g_assert_cmpfloat (tactus_deltas_get_life (&life, TACTUS_GRADE_KOOL, NULL), ==, 0.2);
  g_assert_cmpfloat (tactus_deltas_get_life (&life, TACTUS_GRADE_FAIL, NULL), ==, -4.8);
  g_assert_cmpfloat_with_epsilon (
      tactus_deltas_get_life (&life, TACTUS_GRADE_COOL, tactus_mode_find ("ez2-14k")), 0.25, 1e-9);
  g_assert_cmpfloat (
      tactus_deltas_get_life (&life, TACTUS_GRADE_GOOD, tactus_mode_find ("ez2-catch")), ==, 0);
}

static void
test_mistyped (void)
{
  g_autoptr (TactusSong) song =
      read_chart ("'level':'12','life_deltas':{'COOL':1},", THREE_MEASURES);
  g_autofree char *level = tactus_header_dup_value (song, 0, "level");
  g_autoptr (TactusEditor) other = tactus_test_play (song, "set-header=total:50");
  g_autoptr (TactusEditor) edited = tactus_test_play (song, "set-header=level:12");

  g_assert_cmpstr (level, ==, "\"12\"");
  g_assert_true (tactus_chart_field_is_mistyped (song, 0, tactus_chart_field_find ("level")));
  g_assert_true (
      tactus_chart_field_is_mistyped (song, 0, tactus_chart_field_find ("life_deltas.COOL")));
  g_assert_cmpfloat (tactus_song_get_deltas (song, 0, TACTUS_DELTAS_LIFE).values[0], ==, 0.2);
  assert_saves (other, "'level':'12' 'life_deltas':{'COOL':1} 'total':50");
  assert_saves (edited, "'level':12");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tactus_test_add_cases ("/keys-timing/", cases, G_N_ELEMENTS (cases), test_case);
  g_test_add_func ("/keys-timing/shortest-float", test_shortest_float);
  g_test_add_func ("/keys-timing/ticks-count-earlier-stops", test_ticks);
  g_test_add_func ("/keys-timing/snaps-are-whole-ticks", test_snaps);
  g_test_add_func ("/keys-timing/resolution/refusal-names-one-that-would-do",
                   test_resolution_that_would_do);
  g_test_add_func ("/keys-timing/scroll/old-records-count", test_old_scrolls_count);
  g_test_add_func ("/keys-timing/retiming-carries-marks", test_retiming);
  g_test_add_func ("/keys-timing/bga/move", test_moving_bga);
  g_test_add_func ("/keys-timing/foreign-events-are-refused", test_foreign_events);
  g_test_add_func ("/keys-timing/meanings", test_meanings);
  g_test_add_func ("/keys-timing/mistyped-stays-until-edited", test_mistyped);

  return g_test_run ();
}
