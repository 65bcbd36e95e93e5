/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "model/tactus-error.h"
#include "model/tactus-members.h"
#include "model/tactus-note-iter.h"
#include "support/tactus-test-bmson.h"

/* Members are in sorted order throughout, so that what is kept compares equal as text. */
#define FILE_WITH(before, info, after)                                                             \
  "{" before "'info':{'init_bpm':120,'mode_hint':'ez2-5k'" info "}," after "'version':'1.0.0'}"
#define CHANNEL(notes) "'sound_channels':[{'name':'a.wav','notes':[" notes "]}],"
#define NOTES(notes) FILE_WITH ("", "", CHANNEL (notes))
#define TEMPI(events) FILE_WITH ("'bpm_events':" events ",", "", "")

typedef struct
{
  const char *path;
  const char *text;
  const char *remark; /* a part of the only one, or NULL for none */
  const char *saved;  /* NULL if it is the text again */
} Case;

static const Case cases[] = {
  { "keeps/unknown-members",
    "{'a':[null,{'b':[]}],'bpm_events':[{'a':1,'bpm':90,'c':{},'y':1,'z':2}],"
    "'info':{'init_bpm':1,'mode_hint':'ez2-5k','z':{'a':'b'}},'sound_channels':[{'a':1,'name':'a',"
    "'notes':[{'a':[1],'c':false,'l':0,'up':true,'x':1,'x_vel':9,'y':0,'z':null}],"
    "'x_color':'#102030'}],'version':'1.0.1','z':0}" },
  { "keeps/notes-elsewhere",
    FILE_WITH ("'a':[0,{'c':true,'l':1,'x':2,'y':3}],",
               "",
               "'mine_channels':[{'notes':[{'c':false,'l':0,'x':1,'y':0.5}]}],") },
  { "reports/numbers-among-notes",
    NOTES ("{'c':true,'l':0,'x':1,'y':-3},{'c':true,'l':0,'x':1,'y':3},0,1"),
    "kept but not played" },
  { "keeps/lookalikes-of-notes",
    FILE_WITH ("'a':{'c':true,'l':1,'x':2,'y':3},'b':['}\\',{',{},{'':1},{'\\'':1},[{'c':true,'l':"
               "1,'x':2,'y':1234567890123456}],{'c':true,'l':1,'x':2,'y':3}],",
               "",
               CHANNEL ("{'c':true,'l':4,'x':5,'y':6},{'c':false,'l':0,'x':1,'y':7.5}")) },
  { "reports/duplicate-in-place-of-a-member", NOTES ("{'c':true,'x':1,'y':1,'y':2}"), "two members",
    NOTES ("{'c':true,'x':1,'y':2}") },
  { "keeps/members-that-repeat",
    NOTES ("{'c':true,'l':0,'up':true,'x':1,'y':1},{'c':false,'l':2.5,'up':true,'x':2,'y':2},"
           "{'c':true,'l':0,'up':false,'x':3,'y':3},{'c':true,'l':0,'up':true,'x':null,'y':4},"
           "{'c':true,'l':0,'up':true,'x':5,'y':5},{'up':true,'y':6},{'up':true,'y':7}") },
  { "keeps/nested-members-that-repeat",
    NOTES ("{'a':[{'y':1},{}],'b':'},','y':1},{'a':[{'y':1},{}],'b':'},','y':2},"
           "{'a':[{'y':2},{}],'b':'},','y':3},{'y':4},{'a':[{'y':1},{}],'b':'},','y':5}") },
  { "keeps/a-pattern-among-notes-and-elsewhere",
    FILE_WITH ("",
               "",
               "'mine_channels':[{'notes':[{'d':1,'x':1,'y':1},{'d':1,'x':2,'y':2}]}]," CHANNEL (
                   "{'d':1,'x':3,'y':3},{'d':1,'x':4,'y':4}")) },
  { "keeps/members-that-differ",
    NOTES ("{'a':'x\\'}','b':[-1.5,{'c':'','d':false}],'y':1},{'a':'','b':[1e+21,{'c':'t','d':true}"
           "],'y':2},"
           "{'a':1,'b':null,'y':3},{'a':':','b':[0,{'c':'\\n','d':true}],'y':4}") },
  { "reads/notes-among-spaces",
    "{ 'info' : {'init_bpm':120,'mode_hint':'ez2-5k'} , 'sound_channels' : [ { 'name' : 'a.wav' , "
    "'notes' : [ { 'a' : 'b c' , 'y' : 1 } , {'a':'\\u0041','y':2\n} ] } ] , 'version' : '1.0.0' "
    "} ",
    NULL, NOTES ("{'a':'b c','y':1},{'a':'A','y':2}") },
  { "reports/numbers-under-a-disguised-name",
    FILE_WITH ("",
               "",
               "'sound_channels':[{'name':'a','notes':[{'y':1}]},{'name':'b','\\u006eotes':[7]}],"),
    "kept but not played",
    FILE_WITH ("",
               "",
               "'sound_channels':[{'name':'a','notes':[{'y':1}]},{'name':'b','notes':[7]}],") },
  { "keeps/old-channels-in-a-new-file",
    FILE_WITH ("", "", "'soundChannel':[{'notes':[{'y':1},{'y':2}]}],") },
  { "reports/nulls-among-notes", NOTES ("{'a':[null],'y':1},{'a':[null],'y':2},null"),
    "kept but not played" },
  { "keeps/notes-after-nulls",
    FILE_WITH ("'a':[null,[null,null]],'b':null,", "", CHANNEL ("{'y':1},{'y':2},{'y':3}")) },
  { "reports/notes-twice-in-a-channel",
    FILE_WITH ("",
               "",
               "'sound_channels':[{'name':'a.wav','notes':[{'y':1},{'y':2}],'notes':[{'y':3}]}],"),
    "two members", NOTES ("{'y':3}") },
  { "reads/numbers-however-spelt",
    NOTES ("{'x':1,'y':1},{'x':2.0,'y':2e0},{'x':3,'\\u0079':3},{'x':4,'y':9,'\\u0079':4},{'x':5,'"
           "y':8,'\\u0079':4}"),
    "two members",
    NOTES ("{'x':1,'y':1},{'x':2,'y':2},{'x':3,'y':3},{'x':4,'y':4},{'x':5,'y':4}") },
  { "reports/duplicate-that-repeats", NOTES ("{'a':1,'a':2,'y':1},{'a':1,'a':2,'y':2}"),
    "two members", NOTES ("{'a':2,'y':1},{'a':2,'y':2}") },
  { "keeps/absent-arrays-absent", FILE_WITH ("", "", "") },
  { "keeps/empty-arrays",
    "{'bpm_events':[],'info':{'init_bpm':1,'mode_hint':'a'},'lines':[],"
    "'sound_channels':[],'stop_events':[],'version':'1','x_scroll_events':[]}" },
  { "keeps/null-arrays", FILE_WITH ("'bpm_events':null,", "", "'lines':null,'stop_events':null,") },
  { "keeps/odd-bar-lines", FILE_WITH ("", "", "'lines':[{'k':0,'y':700},{'y':5}],") },
  { "keeps/partial-bga", FILE_WITH ("'bga':{'bga_events':[]},", "", "") },
  { "keeps/absent-and-null-in-notes", NOTES ("{'y':0},{'c':true,'l':5,'x':null,'y':1}") },
  { "keeps/bare-channels", FILE_WITH ("", "", "'sound_channels':[{'name':'a'},{'notes':[]},{}],") },
  { "keeps/fractional-pulses",
    NOTES ("{'l':0.5,'x':11,'y':0.3333333333333333},{'l':0,'x':11,'y':123456.1}") },
  { "keeps/order-of-tempi", TEMPI ("[{'bpm':3,'y':2000},{'bpm':2,'y':5},{'bpm':1,'y':5}]") },
  { "keeps/negative-resolution", FILE_WITH ("", ",'resolution':-480", "") },
  { "reports/mistyped-info", FILE_WITH ("", ",'total':'12'", ""), "“total” should be a number" },
  { "reports/null-info", FILE_WITH ("", ",'title':null", ""), "“title” should be text" },
  { "reports/mistyped-tier", FILE_WITH ("", ",'x_tier':'hd'", ""), "“x_tier”" },
  { "reports/mistyped-subartists", FILE_WITH ("", ",'subartists':[1]", ""), "“subartists”" },
  { "reports/incomplete-deltas",
    "{'info':{'init_bpm':1,'life_deltas':{'COOL':1},'mode_hint':'a'},'version':'1'}",
    "“life_deltas”" },
  { "reports/missing-tempo", "{'info':{'mode_hint':'a'},'version':'1'}", "“init_bpm” is missing" },
  { "reports/mistyped-note-member-once", NOTES ("{'x_pan':256,'y':0},{'x_pan':'L','y':1}"),
    "“x_pan”" },
  { "reports/mistyped-array", TEMPI ("{'bpm':1,'y':0}"), "“bpm_events” should be a list" },
  { "reports/mistyped-name", FILE_WITH ("", "", "'sound_channels':[{'name':5,'notes':[]}],"),
    "“name”" },
  { "reports/unreadable-channel",
    FILE_WITH ("", "", "'sound_channels':[{'name':'a'},7,{'name':'b'}],"), "Entry 2" },
  { "reports/unplaced-events",
    TEMPI ("[{'bpm':1,'y':9},{'bpm':'x','y':0},{'bpm':2,'y':10},{'bpm':3,'y':-1},null]"),
    "Entry 2" },
  { "reports/unplaced-notes",
    NOTES ("{'x':1,'y':-1},{'x':1,'y':0},{'x':-1,'y':1},{'x':40000,'y':2},{'x':1.5,'y':3},"
           "{'x':'1','y':4},{'x':1,'y':5.123456789012345},{'x':1,'y':6},{'x':1,'y':'7'},{'x':1},8"),
    "kept but not played; the first is in “a.wav”" },
  { "reports/negative-length", NOTES ("{'l':-5,'x':1,'y':0}"), "“l”" },
  { "falls-back/length", NOTES ("{'l':'9','y':0}"), "“l”", NOTES ("{'l':0,'y':0}") },
  { "falls-back/continuation", NOTES ("{'c':1,'y':0}"), "“c”", NOTES ("{'c':false,'y':0}") },
  { "reports/duplicate-name", NOTES ("{'y':1,'y':2}"), "two members", NOTES ("{'y':2}") },
  { "reports/rounded-number", NOTES ("{'id':9007199254740993,'y':0}"), "line 1",
    NOTES ("{'id':9007199254740992,'y':0}") },
  { "sorts/notes-by-y-x-and-c",
    NOTES ("{'x':1,'y':999},{'x':2,'y':5},{'c':true,'x':1,'y':5},{'n':2,'x':1,'y':5},{'n':1,'x':1,'"
           "y':5}"),
    NULL,
    NOTES ("{'n':2,'x':1,'y':5},{'n':1,'x':1,'y':5},{'c':true,'x':1,'y':5},{'x':2,'y':5},{'x':1,'y'"
           ":999}") },
  { "sorts/scroll-changes",
    "{'info':{'init_bpm':1,'mode_hint':'a'},'version':'1',"
    "'x_scroll_events':[{'rate':2,'y':9},{'rate':1.100000023,'y':3}]}",
    NULL,
    "{'info':{'init_bpm':1,'mode_hint':'a'},'version':'1',"
    "'x_scroll_events':[{'rate':1.100000023,'y':3},{'rate':2,'y':9}]}" },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TactusSong) song = tactus_test_bmson_read ("%s", test->text);
  g_autofree char *saved = tactus_test_bmson_save (song);
  g_autofree char *remarks = tactus_test_bmson_remarks (song, "bmson-read");

  g_assert_cmpstr (saved, ==, test->saved != NULL ? test->saved : test->text);
  g_assert_cmpuint (tactus_song_get_chart (song, 0)->remarks->len, ==, test->remark != NULL);
  g_assert_true (test->remark == NULL || strstr (remarks, test->remark) != NULL);
}

static void
test_mistyped_is_not_used (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'version':'1','info':{'level':'12','resolution':'96','mode_hint':7,'title':0,'artist':0,"
      "'subtitle':0,'genre':0,'chart_name':0,'back_image':0,'banner_image':0,'title_image':0,"
      "'eyecatch_image':0,'preview_music':0,'subartists':0,'x_tier':0,'life_deltas':0,"
      "'judgement_deltas':0,'total':'','judge_rank':'','init_bpm':''},'lines':0,'bga':0}");
  const TactusChart *chart = tactus_song_get_chart (song, 0);

  g_assert_cmpfloat (tactus_song_get_number (song, 0, "level", -1), ==, -1);
  g_assert_cmpuint (chart->resolution, ==, 240);
  g_assert_false (chart->converted);
  g_assert_cmpuint (chart->remarks->len, ==, 20);
}

static TactusSong *
read_text (const char *text, gsize length, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return tactus_bmson_read (bytes, "a.bmson", encoding, error);
}

static const char laid_out[] =
    "{\n"
    "    \"bpm_events\": [\n"
    "    ],\n"
    "    \"info\": {\n"
    "        \"init_bpm\": 133.5,\n"
    "        \"mode_hint\": \"ez2-7k\",\n"
    "        \"title\": \"太鼓\"\n"
    "    },\n"
    "    \"sound_channels\": [\n"
    "        {\n"
    "            \"name\": \"z.ogg\",\n"
    "            \"notes\": [\n"
    "                {\"c\":false,\"l\":0,\"x\":0,\"y\":60},\n"
    "                {\"c\":true,\"l\":90,\"x\":31,\"x_pan\":3,\"y\":1020}\n"
    "            ]\n"
    "        },\n"
    "        {\n"
    "            \"name\": \"a.ogg\",\n"
    "            \"notes\": [\n"
    "            ]\n"
    "        }\n"
    "    ],\n"
    "    \"version\": \"1.0.0\"\n"
    "}\n";

static void
test_encodings (void)
{
  static const char *const forms[][3] = {
    { "", "UTF-8", NULL },
    { "\xEF\xBB\xBF", "UTF-8", NULL },
    { "\xEF\xBB\xBF", "UTF-16LE", NULL },
    { "", "CP932", "CP932" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      gsize length;
      g_autofree char *text = g_strconcat (forms[i][0], laid_out, NULL);
      g_autofree char *stored = g_convert (text, -1, forms[i][1], "UTF-8", NULL, &length, NULL);
      g_autoptr (TactusSong) song = read_text (stored, length, forms[i][2], NULL);
      g_autoptr (GBytes) saved = tactus_bmson_write (song, 0, NULL);

      g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), laid_out,
                       strlen (laid_out));
      g_assert_true (g_bytes_equal (saved, tactus_song_get_chart (song, 0)->source));
    }
}

static void
test_generated_chart (void)
{
  g_autoptr (GBytes) bytes = tactus_test_bmson_generate (3000, 40);
  g_autoptr (TactusSong) song = tactus_bmson_read (bytes, "a.bmson", NULL, NULL);
  g_autoptr (GBytes) saved = tactus_bmson_write (song, 0, NULL);
  const TactusChart *chart = tactus_song_get_chart (song, 0);
  const TactusMeasure *measure = tactus_chart_get_measure (chart, 3);

  g_assert_true (g_bytes_equal (bytes, saved));
  g_assert_cmpuint (chart->sounds->len, ==, 40);
  g_assert_cmpuint (measure->n_notes, ==, 64);

  for (guint i = 1; i < measure->n_notes; i++)
    {
      const TactusNote *note = &measure->notes[i];
      int order = tactus_fraction_compare (note[-1].at, note->at);

      g_assert_true (order < 0 || (order == 0 && note[-1].lane <= note->lane));
      g_assert_null (note->extra);
    }
}

static void
assert_refused (const char *json, TactusError code, const char *cause)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text, strlen (text), NULL, &error));
  g_assert_error (error, TACTUS_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_refusals (void)
{
  assert_refused ("", TACTUS_ERROR_INVALID, "empty");
  assert_refused ("[]", TACTUS_ERROR_INVALID, "“info”");
  assert_refused ("{'info':{}}", TACTUS_ERROR_INVALID, "“version”");
  assert_refused ("{'info':{'initBPM':1},'version':null}", TACTUS_ERROR_INVALID, "“version”");
  assert_refused ("{\n'info':\n}", TACTUS_ERROR_INVALID, "line 3: ");
  assert_refused (FILE_WITH ("", ",'resolution':0.5", ""), TACTUS_ERROR_INVALID, "“resolution”");
  assert_refused (NOTES ("{'y':0,'up':true},{'y':960000000}"), TACTUS_ERROR_LIMIT, "measures");
  assert_refused (NOTES ("{'l':1e300,'y':0}"), TACTUS_ERROR_LIMIT, "measures");
  assert_refused (TEMPI ("[{'bpm':1,'y':1e18}]"), TACTUS_ERROR_LIMIT, "measures");
}

static void
test_shared_members (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      NOTES ("{'x':11,'x_vel':9,'y':0},{'x':12,'x_vel':8,'y':1},{'x':13,'x_vel':9,'y':2}"));
  const TactusNote *notes = tactus_chart_get_measure (tactus_song_get_chart (song, 0), 0)->notes;

  g_assert_true (notes[0].extra == notes[2].extra);
  g_assert_cmpint (tactus_note_get_byte (&notes[1], "x_vel", 0), ==, 8);
  g_assert_cmpint (tactus_note_get_byte (&notes[2], "x_vel", 0), ==, 9);
}

/* The padding takes the members past the size at which they are stored differently. */
static void
test_member_lookup (void)
{
  for (int padding = 0; padding < 200; padding++)
    {
      g_autoptr (TactusSong) song = tactus_test_bmson_read (
          NOTES ("{'a':'%*sd','b':[1],'d':{'n':1},'n':2.5,'no':false,'up':true,'y':0}"), padding,
          "");
      GVariant *extra =
          tactus_chart_get_measure (tactus_song_get_chart (song, 0), 0)->notes[0].extra;

      g_assert_cmpfloat (tactus_members_get_number (extra, "n"), ==, 2.5);
      g_assert_true (tactus_members_get_flag (extra, "up"));
      for (guint i = 0; i < 5; i++)
        {
          const char *name = (const char *[]){ "a", "b", "d", "no", "z" }[i];

          g_assert_true (isnan (tactus_members_get_number (extra, name)));
          g_assert_false (tactus_members_get_flag (extra, name));
        }
    }
}

static void
assert_notes_are_kept (const char *notes)
{
  g_autofree char *text = g_strdup_printf (NOTES ("%s"), notes);
  g_autoptr (TactusSong) song = tactus_test_bmson_read ("%s", text);
  g_autofree char *saved = tactus_test_bmson_save (song);

  g_assert_cmpstr (saved, ==, text);
}

static void
test_unlike_notes (void)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < 1500; i++)
    g_string_append_printf (notes, "{'a':'%u','y':%u},{'n%0*u':'%u','y':%u},", i, 2 * i, (int) i, i,
                            i, 2 * i + 1);

  assert_notes_are_kept (g_string_append (notes, "5,'a',6")->str);
}

static void
test_deep_members (void)
{
  static const char *const brackets[][2] = { { "[", "]" }, { "{'a':", "}" } };

  for (guint kind = 0; kind < G_N_ELEMENTS (brackets); kind++)
    {
      g_autoptr (GString) value = g_string_new ("1");

      for (guint depth = 5; depth < TACTUS_MAX_JSON_DEPTH; depth++)
        {
          g_autofree char *notes = NULL;

          g_string_append (g_string_prepend (value, brackets[kind][0]), brackets[kind][1]);
          notes = g_strdup_printf ("{'a':%s,'y':1},{'a':%s}", value->str, value->str);
          assert_notes_are_kept (notes);
        }
    }
}

static void
test_too_many_notes (void)
{
  g_autoptr (GString) text = g_string_new ("{'sound_channels':[{'notes':[");

  for (guint i = 0; i < TACTUS_MAX_NOTES; i++)
    g_string_append (text, "{},");

  assert_refused (g_string_append (text, "{}]}]}")->str, TACTUS_ERROR_LIMIT, "notes");
}

/* The start and end of each note, in milliseconds. */
static void
assert_times (const char *json, const char *expected)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read ("%s", json);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (GString) times = g_string_new (NULL);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);
  while (tactus_note_iter_next (&iter, &placed))
    {
      double end = tactus_time_map_get_time (map, placed.end);

      g_string_append_printf (times, " %.0f", 1000 * tactus_time_map_get_time (map, placed.start));
      if (placed.ending != TACTUS_ENDING_NONE)
        g_string_append_printf (times, "-%.0f", 1000 * end);
      g_assert_cmpfloat (end, <=, tactus_time_map_get_end (map));
    }

  g_assert_cmpstr (times->str + 1, ==, expected);
}

static void
test_resolution (void)
{
  assert_times (NOTES ("{'y':240},{'y':0},{'y':960,'l':2400},{'y':0.48}"), "0 1 500 2000-7000");
  assert_times (FILE_WITH ("", ",'resolution':48", CHANNEL ("{'y':240}")), "2500");
  assert_times (FILE_WITH ("", ",'resolution':-48", CHANNEL ("{'y':240}")), "2500");
  assert_times (FILE_WITH ("", ",'resolution':0", CHANNEL ("{'y':240}")), "500");
}

static void
test_lines_and_scroll (void)
{
  assert_times (FILE_WITH ("'lines':[{'y':100}],'x_scroll_events':[{'y':0,'rate':3}],", "",
                           CHANNEL ("{'y':960}")),
                "2000");
}

static void
test_last_tempo_holds (void)
{
  assert_times (
      FILE_WITH ("'bpm_events':[{'y':1200,'bpm':240},{'y':240,'bpm':30},{'y':240,'bpm':60}],", "",
                 CHANNEL ("{'y':240},{'y':1200},{'y':1440}")),
      "500 4500 4750");
}

static void
test_stops (void)
{
  assert_times (FILE_WITH ("'stop_events':[{'y':960,'duration':120},{'y':960,'duration':360}],"
                           "'bpm_events':[{'y':960,'bpm':60}],",
                           "", CHANNEL ("{'y':720,'l':480},{'y':960},{'y':1200}")),
                "1500-5000 2000 5000");
}

/* Saves the chart with @note and @event as all of measure @index. */
static void
assert_edit (const char *json,
             guint index,
             TactusNote *note,
             TactusEvent *event,
             const char *expected)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read ("%s", json);
  g_autoptr (TactusMeasure) measure = tactus_measure_new (note, note != NULL, event, event != NULL);
  TactusChart *chart = tactus_song_edit_chart (song, 0);
  g_autofree char *saved = NULL;

  tactus_chart_splice (chart, index, index < tactus_chart_get_n_measures (chart), &measure, 1);
  saved = tactus_test_bmson_save (song);
  g_assert_cmpstr (saved, ==, expected);
}

static void
test_new_events (void)
{
  TactusEvent tempo = { { 1, 2 }, TACTUS_EVENT_BPM, .value = 9 };

  assert_edit (FILE_WITH ("", "", ""), 0, NULL, &tempo, TEMPI ("[{'bpm':9,'y':480}]"));
  assert_edit (TEMPI ("null"), 0, NULL, &tempo, TEMPI ("[{'bpm':9,'y':480}]"));
  assert_edit (TEMPI ("'fast'"), 0, NULL, &tempo, TEMPI ("[['fast'],{'bpm':9,'y':480}]"));
  assert_edit (TEMPI ("[{'bpm':1,'y':0},{'bpm':2,'y':2000}]"), 1, NULL, &tempo,
               TEMPI ("[{'bpm':1,'y':0},{'bpm':9,'y':1440},{'bpm':2,'y':2000}]"));
  assert_edit (TEMPI ("[{'bpm':2,'y':2000},{'bpm':1,'y':0},0]"), 1, NULL, &tempo,
               TEMPI ("[{'bpm':2,'y':2000},{'bpm':1,'y':0},{'bpm':9,'y':1440},0]"));
}

static void
test_edited_notes (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (NOTES ("{'x':null,'y':0}"));
  TactusNote note =
      tactus_note_copy (tactus_chart_get_measure (tactus_song_get_chart (song, 0), 0)->notes);
  TactusNote soundless = { { 1, 1280 }, .kind = TACTUS_NOTE_KEY };

  note.lane = 12;
  note.length = TACTUS_FRACTION (1, 4);
  note.continues = TRUE;
  assert_edit (NOTES (""), 0, &note, NULL, NOTES ("{'c':true,'l':240,'x':12,'y':0}"));
  assert_edit (
      FILE_WITH ("", "", ""), 0, &soundless, NULL,
      FILE_WITH ("", "",
                 "'sound_channels':[{'name':'','notes':[{'c':false,'l':0,'x':0,'y':0.75}]}],"));
}

static void
test_new_chart (void)
{
  g_autoptr (TactusSong) song = tactus_song_new (TACTUS_FAMILY_KEYS);
  TactusChart *chart =
      tactus_bmson_new_chart (tactus_mode_find ("ez2-10k"), "Été 100% of a long title");
  g_autofree char *key = tactus_port_make_key ("太鼓");
  g_autofree char *saved = NULL;
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (song->charts, chart);
  saved = tactus_test_bmson_save (song);

  g_assert_cmpstr (chart->file_name, ==, "clubmix1p-t100ofalongtitl.bmson");
  g_assert_cmpstr (key, ==, "song");
  g_assert_true (g_pattern_match_simple (
      "{'bpm_events':[],'info':{*'chart_name':'NM',*'init_bpm':150,*'KOOL':9,*'FAIL':-4.8,*"
      "'mode_hint':'ez2-10k',*'title':'Été 100% of a long title',*'x_tier':'NM'},"
      "'sound_channels':[],'stop_events':[],'version':'1.0.0'}",
      saved));

  chart->resolution = 960;
  g_free (saved);
  saved = tactus_test_bmson_save (song);
  g_assert_nonnull (strstr (saved, "'resolution':960"));

  g_ptr_array_add (chart->fields, tactus_field_new ("level", g_variant_new_double (NAN), NULL));
  g_assert_null (tactus_bmson_write (song, 0, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/bmson/", cases[i].path, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/bmson/reports/at-most-twenty-and-uses-none", test_mistyped_is_not_used);
  g_test_add_func ("/bmson/output/same-bytes-without-a-mark", test_encodings);
  g_test_add_func ("/bmson/output/generated-chart-is-stable", test_generated_chart);
  g_test_add_func ("/bmson/output/new-events-take-their-place", test_new_events);
  g_test_add_func ("/bmson/output/edits-win-over-kept-members", test_edited_notes);
  g_test_add_func ("/bmson/output/new-chart-has-the-defaults", test_new_chart);
  g_test_add_func ("/bmson/keeps/notes-that-are-all-unlike", test_unlike_notes);
  g_test_add_func ("/bmson/keeps/members-of-any-depth", test_deep_members);
  g_test_add_func ("/bmson/reads/like-members-once", test_shared_members);
  g_test_add_func ("/bmson/reads/numbers-and-flags-among-members", test_member_lookup);
  g_test_add_func ("/bmson/refuses/with-the-cause", test_refusals);
  g_test_add_func ("/bmson/refuses/too-many-notes", test_too_many_notes);
  g_test_add_func ("/bmson/timing/follows-the-resolution", test_resolution);
  g_test_add_func ("/bmson/timing/ignores-lines-and-scroll", test_lines_and_scroll);
  g_test_add_func ("/bmson/timing/last-tempo-of-a-pulse-holds", test_last_tempo_holds);
  g_test_add_func ("/bmson/timing/stops-add-up-at-the-new-tempo", test_stops);

  return g_test_run ();
}
