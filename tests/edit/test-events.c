/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "edit/tactus-command.h"
#include "edit/tactus-editor-events.h"

#include "edit/tactus-event-types.h"
#include "edit/tactus-grid.h"
#include "formats/tactus-format.h"
#include "formats/tja/tactus-tja.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-script.h"
#include "support/tactus-test-songs.h"
#include "support/tactus-test-tja.h"

#define CHART(measures) "#START\n" measures "\n#END\n"
#define PATHS(n, e, m) "#BRANCHSTART p,1,2\n#N\n" n "\n#E\n" e "\n#M\n" m "\n#BRANCHEND"

/* A script is steps with semicolons between them: a command, "name=text", or "!name" for one that
 * must be refused. "@2" puts the cursor on beat 2, counted from 0, and "@2-6" selects a range. As
 * the pointer does, "move=6", "change=text" and "remove" act on the last event at the cursor. */
static const TactusTestCase taiko_cases[] = {
  { "bpm", CHART ("1122, //a"), "@2;add-bpm=174", CHART ("11\n#BPMCHANGE 174\n22, //a") },
  { "bpm-replaces", CHART ("  #BPMCHANGE 90 //a\n1,"), "add-bpm=174,5",
    CHART ("  #BPMCHANGE 174.5 //a\n1,") },
  { "bad-values", CHART ("1,"),
    "!add-bpm=0;!add-bpm=fast;!add-signature=3;!add-signature=0/"
    "4;!add-delay=1e9;!add-scroll=1+;!add-direction=8;!add-sudden=1;!add-judge-move=1 2 "
    "3;!ramp-scroll=1;!ramp-scroll=1 2;!constant-speed;!delete-signature",
    CHART ("1,") },
  { "every-kind", CHART ("1,"),
    "add-delay=-0.5;add-scroll=1-.5i;add-direction=5;add-sudden=2 1;add-judge-move=1 20+5i "
    "0;add-bar-line;add-section;add-level-hold;add-command=#BGAON",
    CHART ("#DELAY -0.5\n#SCROLL 1-.5i\n#DIRECTION 5\n#SUDDEN 2 1\n#JPOSSCROLL 1 20+5i "
           "0\n#BARLINE\n#SECTION\n#LEVELHOLD\n#BGAON\n1,") },
  { "lyric-stays-text", CHART ("1,"), "!add-lyric=a//b;add-lyric=a,\r\n#END",
    CHART ("#LYRIC a,\\n#END\n1,") },
  { "structure-is-no-event", CHART ("1,"),
    "!add-command=#END;!add-command=#start P1;!add-command=#N;!add-command=#NEXTSONG "
    "a;!add-command=#A\n#END;!add-command=11,;!add-command=#BPMCHANGE 0",
    CHART ("1,") },
  { "notes-never-become-a-header", CHART ("1A:11,"), "@1;add-scroll=2",
    CHART ("1\n#SCROLL 2\nA\n:11,") },
  { "move-takes-comment", CHART ("#SCROLL 2 //a\n11,\n11,"), "move=6",
    CHART ("11,\n1\n#SCROLL 2 //a\n1,") },
  { "move-spares-others", CHART ("#SCROLL 2\n1,\n#SCROLL 3\n1,"), "!move=4",
    CHART ("#SCROLL 2\n1,\n#SCROLL 3\n1,") },
  { "change-command", CHART ("#FOO 1//a\n1,"), "change=#BAR /", CHART ("#BAR / //a\n1,") },
  { "remove-keeps-comment", CHART ("#DELAY 1 //a\n1,"), "remove", CHART ("//a\n1,") },
  { "delete-events", CHART ("#GOGOSTART\n#SCROLL 2\n1\n#DELAY 1\n1,\n#SCROLL 1\n1,"),
    "@0-3;delete-events", CHART ("#GOGOSTART\n1\n1,\n#SCROLL 1\n1,") },
  { "current-path", CHART (PATHS ("1,", "1,", "1,")), "expert-path;add-scroll=2",
    CHART (PATHS ("1,", "#SCROLL 2\n1,", "1,")) },

  { "gogo-range", CHART ("1111,\n1,"), "@2-4;toggle-gogo",
    CHART ("11\n#GOGOSTART\n11,\n#GOGOEND\n1,") },
  { "gogo-joins", CHART ("#GOGOSTART\n1,\n#GOGOEND\n1,\n1,"), "@4;toggle-gogo",
    CHART ("#GOGOSTART\n1,\n1,\n#GOGOEND\n1,") },
  { "gogo-hole", CHART ("#GOGOSTART\n1111,"), "@1-2;toggle-gogo",
    CHART ("#GOGOSTART\n1\n#GOGOEND\n1\n#GOGOSTART\n11,") },
  { "gogo-removed", CHART ("#GOGOSTART //a\n1,\n1,\n#GOGOEND"), "@5;toggle-gogo",
    CHART ("//a\n1,\n1,") },
  { "gogo-stays-on-its-path", CHART (PATHS ("1,", "1,", "1,") "\n1,"), "toggle-gogo",
    CHART (PATHS ("#GOGOSTART\n1,\n#GOGOEND", "1,", "1,") "\n1,") },
  { "gogo-end-dragged", CHART ("#GOGOSTART //a\n11,\n#GOGOEND\n1,"), "drag-gogo=0-2",
    CHART ("#GOGOSTART //a\n1\n#GOGOEND\n1,\n1,") },
  { "gogo-start-dragged", CHART ("11,\n#GOGOSTART\n1,\n#GOGOEND\n1,"), "@4;drag-gogo=2-8",
    CHART ("1\n#GOGOSTART\n1,\n1,\n#GOGOEND\n1,") },
  { "gogo-dragged", CHART ("1,\n#GOGOSTART\n1,\n#GOGOEND"), "@4;drag-gogo=0-4",
    CHART ("#GOGOSTART\n1,\n#GOGOEND\n1,") },
  { "bar-lines", CHART ("1,\n1,"), "toggle-bar-lines", CHART ("#BARLINEOFF\n1,\n#BARLINEON\n1,") },

  { "ramp", CHART ("1\n#SCROLL 9\n101,"), "select-all;ramp-scroll=1 4+3i",
    CHART ("#SCROLL 1\n1\n#SCROLL 2+1i\n10\n#SCROLL 4+3i\n1,") },
  { "ramp-on-grid", CHART ("0000,"), "@0-2;ramp-scroll=1 2",
    CHART ("#SCROLL 1\n0\n#SCROLL 1.5\n0\n#SCROLL 2\n00,") },
  { "constant-speed", CHART ("#SCROLL 2\n1,\n#BPMCHANGE 480\n1,\n1,"), "@0-8;constant-speed",
    CHART ("#SCROLL 2\n1,\n#BPMCHANGE 480\n#SCROLL 0.5\n1,\n#SCROLL 2\n1,") },

  { "signature", CHART ("1250, //a\n0812,\n1212, //b"), "add-signature=3/4",
    CHART ("#MEASURE 3/4\n125,\n0 //a\n08,\n121,\n212, //b") },
  { "signature-leaves-rest", CHART ("1212,\n#MEASURE 2/4\n11,"),
    "add-signature=3/4;!add-signature=5/4",
    CHART ("#MEASURE 3/4\n121,\n#MEASURE 1/4\n2,\n#MEASURE 2/4\n11,") },
  { "signature-pads-the-end", CHART ("1212,\n#GOGOEND"), "add-signature=3/4",
    CHART ("#MEASURE 3/4\n121,\n2\n#GOGOEND\n00,") },
  { "signature-stops-at-branch", CHART (PATHS ("11,", "1,", "1,")), "add-signature=2/4",
    CHART (PATHS ("#MEASURE 2/4\n1,\n1,\n#MEASURE 4/4", "1,", "1,")) },
  { "signature-of-same-length", CHART ("#MEASURE 3/4 //a\n1 1 1,"), "change=6 8",
    CHART ("#MEASURE 6/8 //a\n1 1 1,") },
  { "signature-deleted", CHART ("#MEASURE 2/4 //a\n12,\n34,"), "delete-signature",
    CHART ("//a\n1234,") },
  { "signature-moved", CHART ("#MEASURE 2/4\n12,\n34,\n11,"), "move=4",
    CHART ("1234,\n#MEASURE 2/4\n11,") },
  { "signature-moved-back", CHART ("1234,\n#MEASURE 2/4\n11,"), "@4;!move=8;move=0",
    CHART ("#MEASURE 2/4\n12,\n34,\n11,") },
  { "signature-limit", CHART ("1,"), "!add-signature=1/1000000", CHART ("1,") },

  { "split", CHART ("1212, //a\n1,"), "!split-measure;@1;split-measure",
    CHART ("#MEASURE 1/4\n1,\n#MEASURE 3/4\n212, //a\n#MEASURE 4/4\n1,") },
  { "merge-takes-back-split", CHART ("1212,\n1,"), "@1;split-measure;@0;merge-measures",
    CHART ("1212,\n1,") },
  { "merge", CHART ("11,\n#SCROLL 2\n2,"), "merge-measures;!merge-measures",
    CHART ("#MEASURE 8/4\n11\n#SCROLL 2\n20,\n#MEASURE 4/4") },
  { "insert", CHART ("5,\n#MEASURE 3/4\n#LYRIC a\n8,"), "@4;insert-measure",
    CHART ("5,\n#MEASURE 3/4\n0,\n#LYRIC a\n8,") },
  { "insert-on-every-path", CHART (PATHS ("1,", "2,", "3,")), "insert-measure",
    CHART (PATHS ("0,\n1,", "0,\n2,", "0,\n3,")) },
  { "delete-keeps-state",
    CHART ("#BPMCHANGE 90\n#SCROLL 2\n#GOGOSTART\n1\n#BPMCHANGE 80\n#GOGOEND\n#DELAY 1\n1, "
           "//a\n#SCROLL 3\n2,"),
    "delete-measures", CHART ("#BPMCHANGE 80\n//a\n#SCROLL 3\n2,") },
  { "delete-range", CHART ("1,\n2,\n3,"), "@0-8;delete-measures;@4;!delete-measures",
    CHART ("3,") },
  { "delete-keeps-the-line-end", CHART ("1,2,"), "@4;delete-measures", CHART ("1,") },
  { "delete-cuts-rolls", "BALLOON:7,9\n" CHART ("05,\n0807,\n0878,"), "@4;delete-measures",
    "BALLOON:9\n" CHART ("05,\n8078,") },
  { "delete-ends-roll-before-note", CHART ("5,\n8,\n1,"), "@4;delete-measures",
    CHART ("5000000000000008,\n1,") },
  { "delete-on-every-path", CHART ("4,\n" PATHS ("1,\n11,", "2,\n22,", "3,\n33,")),
    "@0-8;delete-measures", CHART (PATHS ("11,", "22,", "33,")) },
};

static const TactusTestCase keys_cases[] = {
  { "bpm", "{'x':1,'y':480}", "@1;!add-bpm=-60;add-bpm=30;add-bpm=60", "1@1.5" },
  { "stop", "{'x':1,'y':480}", "!add-stop=0.5;add-stop=240", "1@1.5" },
  { "moved-stop", "{'x':1,'y':480}", "add-stop=240;move=3", "1@1" },
  { "changed-bpm", "{'x':1,'y':480}", "add-bpm=30;change=60", "1@2" },
  { "deleted-events", "{'x':1,'y':480}", "add-bpm=30;!add-scroll=2i;add-scroll=2;delete-events",
    "1@1" },
  { "insert", "{'x':1,'y':0,'l':1200},{'x':2,'y':960}", "@4;insert-measure", "1@0-4.5 2@4" },
  { "delete", "{'x':1,'y':0,'l':2160},{'x':11,'y':0,'l':1200},{'x':12,'y':960},{'x':13,'y':1920}",
    "@4;delete-measures", "1@0-2.5 11@0-1.875 13@2" },
  { "delete-keeps-tempo", "{'x':1,'y':1200}", "@1;add-bpm=60;delete-measures", "1@1" },
};

static TactusPosition
find_beat (const TactusEditorState *state, const char *text)
{
  TactusPosition position =
      TACTUS_POSITION (tactus_time_map_next (state->map, state->path, 0), 0, 1);

  tactus_grid_shift (state->map, state->path, &position,
                     tactus_fraction_new (g_ascii_strtoll (text, NULL, 10), 4));

  return position;
}

static gboolean
edit_event (TactusEditor *editor, const char *name, const char *text)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autoptr (GArray) events =
      tactus_events_list (state->map, state->path, ~TACTUS_EVENT_BIT (TACTUS_EVENT_LAYOUT),
                          state->cursor, state->cursor);
  const TactusPlacedEvent *placed = &g_array_index (events, TactusPlacedEvent, events->len - 1);
  g_auto (TactusEvent) wanted = { 0 };

  if (g_str_equal (name, "move"))
    return tactus_editor_move_event (editor, placed, find_beat (state, text), NULL);
  if (g_str_equal (name, "remove"))
    return tactus_editor_delete_event (editor, placed, NULL);

  return tactus_event_from_text (state->song->family, placed->event->kind, text, &wanted, NULL)
         && tactus_editor_change_event (editor, placed, &wanted, NULL);
}

static void
drag_gogo (TactusEditor *editor, const char *text)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  TactusSpan moved = { find_beat (state, text), find_beat (state, strchr (text, '-') + 1) };
  TactusSpan span;

  g_assert_true (
      tactus_spans_find (state->map, state->path, TACTUS_EVENT_GOGO_START, state->cursor, &span));
  g_assert_true (tactus_editor_move_span (editor, TACTUS_EVENT_GOGO_START, span, moved, NULL));
}

static TactusEditor *
play (const TactusSong *song, const char *script)
{
  TactusEditor *editor = tactus_editor_new (song, 0);
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_auto (GStrv) steps = g_strsplit (script, ";", -1);

  tactus_editor_set_snap (editor, 4);

  for (guint i = 0; steps[i] != NULL; i++)
    {
      gboolean is_refused = steps[i][0] == '!';
      g_auto (GStrv) parts = g_strsplit (steps[i] + is_refused, "=", 2);
      const TactusCommand *command = tactus_command_find (parts[0]);
      const char *dash = strchr (steps[i], '-');

      if (steps[i][0] == '@')
        tactus_editor_set_range (editor, find_beat (state, steps[i] + 1),
                                 find_beat (state, (dash != NULL ? dash : steps[i]) + 1));
      else if (g_str_equal (parts[0], "drag-gogo"))
        drag_gogo (editor, parts[1]);
      else if (command != NULL)
        g_assert_cmpint (tactus_command_run (command, editor, parts[1], NULL), !=, is_refused);
      else
        g_assert_cmpint (edit_event (editor, parts[0], parts[1]), !=, is_refused);
    }

  return editor;
}

static void
test_taiko (gconstpointer data)
{
  const TactusTestCase *edit = data;
  g_autoptr (TactusSong) song = tactus_test_tja_read (edit->before, -1);
  g_autoptr (TactusEditor) editor = play (song, edit->script);

  tactus_assert_tja (tactus_editor_get_state (editor)->song, edit->after);
}

/* The times are those of the saved file. */
static void
test_keys (gconstpointer data)
{
  const TactusTestCase *edit = data;
  const TactusFormat *format = tactus_format_for_family (TACTUS_FAMILY_KEYS);
  g_autoptr (TactusSong) song =
      tactus_test_bmson_read ("{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120},'"
                              "sound_channels':[{'name':'a','notes':[%s]}]}",
                              edit->before);
  g_autoptr (TactusEditor) editor = play (song, edit->script);
  g_autoptr (GBytes) bytes = format->write (tactus_editor_get_state (editor)->song, 0, NULL);
  g_autoptr (TactusSong) saved = format->read (bytes, "song", NULL, NULL);

  tactus_assert_notes (saved, 0, 0, edit->after);
}

/* The kind and time of every symbol in the saved file, in its order. */
static GArray *
list_saved_times (const TactusSong *song)
{
  g_autoptr (GBytes) bytes = tactus_tja_write (song, 0, NULL);
  g_autoptr (TactusSong) saved = tactus_tja_read (bytes, "song", NULL, NULL);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (saved, 0);
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint m = 0; m < map->n_measures; m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (map->chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        g_array_append_vals (times,
                             (double[]){ measure->notes[i].kind,
                                         tactus_time_map_get_time (
                                             map, (TactusPosition){ m, measure->notes[i].at }) },
                             2);
    }

  return times;
}

static void
test_new_bars_keep_times (void)
{
  static const char *const edits[] = { "split-measure", "merge-measures", "add-signature",
                                       "delete-signature" };
  static const char *const signatures[] = { "3/4", "7/8", "1/3", "5/4", "4/4" };
  guint n_made = 0;

  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, TACTUS_FAMILY_TAIKO);
      g_autoptr (TactusSong) song = tactus_tja_read (bytes, "song", NULL, NULL);
      g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
      const TactusEditorState *state = tactus_editor_get_state (editor);
      g_autoptr (GArray) before = list_saved_times (song);
      g_autoptr (GArray) after = NULL;

      for (guint i = 0; i < 8; i++)
        {
          const TactusCommand *command =
              tactus_command_find (edits[g_rand_int (rand) % G_N_ELEMENTS (edits)]);
          const char *signature = signatures[g_rand_int (rand) % G_N_ELEMENTS (signatures)];
          guint measure = g_rand_int (rand) % (state->map->n_measures + 1);

          tactus_editor_set_cursor (editor,
                                    TACTUS_POSITION (measure, g_rand_int_range (rand, 0, 6), 6));
          n_made += tactus_command_run (command, editor,
                                        command->example != NULL ? signature : NULL, NULL);
        }

      after = list_saved_times (state->song);
      for (guint i = 0; i < MAX (before->len, after->len); i++)
        if (i >= MIN (before->len, after->len)
            || fabs (g_array_index (after, double, i) - g_array_index (before, double, i)) > 1e-6)
          g_error ("Symbol %u of seed %u moved:\n%s\n%s", i / 2, seed, tactus_tja_to_text (song),
                   tactus_tja_to_text (state->song));
    }

  g_assert_cmpuint (n_made, >, 600);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tactus_test_add_cases ("/events/taiko/", taiko_cases, G_N_ELEMENTS (taiko_cases), test_taiko);
  tactus_test_add_cases ("/events/keys/", keys_cases, G_N_ELEMENTS (keys_cases), test_keys);
  g_test_add_func ("/events/new-bar-lines-keep-every-time", test_new_bars_keep_times);

  return g_test_run ();
}
