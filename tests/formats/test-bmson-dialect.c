/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* The EZ2 dialect's promises about reading and writing, one test each. */

#include <string.h>

#include "model/tactus-number.h"
#include "support/tactus-test-bmson.h"

#define FILE_WITH(info, members)                                                                   \
  "{'info':{'init_bpm':1,'mode_hint':'ez2-5k'" info "},'version':'1.0.0'" members "}"
#define ROOT(members) FILE_WITH ("", "," members)
#define NOTES(notes) ROOT ("'sound_channels':[{'name':'a','notes':[" notes "]}]")
#define NOTE(members) NOTES ("{'c':false,'l':0,'x':1,'y':0," members "}")
#define BARE                                                                                       \
  "{\n    'info': {\n        'init_bpm': 1,\n        'mode_hint': 'ez2-5k'\n    },\n    "          \
  "'version': '1.0.0'\n}\n"

typedef struct
{
  const char *path;
  const char *text;
  const char *saved;    /* a pattern for the very bytes, with ' for " */
  const char *reported; /* the member that the only remark names, or NULL for none */
} Case;

static const Case cases[] = {
  { "lossless/unknown-members-stay/on-the-root", ROOT ("'z':7"), "*\n    'z': 7\n}\n" },
  { "lossless/unknown-members-stay/in-the-info", FILE_WITH (",'z':7", ""),
    "*\n        'z': 7\n    },*" },
  { "lossless/unknown-members-stay/on-a-channel",
    ROOT ("'sound_channels':[{'name':'a','notes':[],'z':7}]"),
    "*],\n            'z': 7\n        }*" },
  { "lossless/unknown-members-stay/on-a-note", NOTE ("'z':7"),
    "*{'c':false,'l':0,'x':1,'y':0,'z':7}*" },
  { "lossless/unknown-members-stay/on-events",
    ROOT ("'bpm_events':[{'bpm':2,'y':1,'z':1}],'lines':[{'y':0,'z':2}],'stop_events':[{'duration':"
          "2,'y':1,'z':3}],'x_scroll_events':[{'rate':2,'y':1,'z':4}]"),
    "*{'bpm':2,'y':1,'z':1}*{'y':0,'z':2}*{'duration':2,'y':1,'z':3}*{'rate':2,'y':1,'z':4}*" },
  { "lossless/unknown-members-stay/in-the-bga",
    ROOT ("'bga':{'bga_events':[{'id':1,'y':0,'z':1}],'z':2}"),
    "*{'id':1,'y':0,'z':1}*\n        'z': 2\n*" },
  { "lossless/cabinet-members-stay",
    ROOT ("'sound_channels':[{'name':'a','notes':[{'x':0,'x_len':3,'x_track':22,'y':0}]}],'x_ez':{'"
          "tracks':64},'x_ez_records':[{'track':0,'type':5,'y':9}],'x_scroll_events':[{'rate':2,'x_"
          "raw1':4,'x_track':1,'y':0}]"),
    "*'x_len':3,'x_track':22,*'tracks': "
    "64*{'track':0,'type':5,'y':9}*{'rate':2,'x_raw1':4,'x_track':1,'y':0}*" },
  { "lossless/mistyped-is-kept-and-reported/level", FILE_WITH (",'level':'12'", ""),
    "*'level': '12',*", "level" },
  { "lossless/mistyped-is-kept-and-reported/deltas-with-a-fifth",
    FILE_WITH (",'judgement_deltas':{'COOL':1,'GOOD':1,'KOOL':1,'MISS':1,'z':5}", ""), "*'z': 5*",
    "judgement_deltas" },
  { "lossless/mistyped-is-kept-and-reported/x_vel", NOTE ("'x_vel':1.5"), "*'x_vel':1.5,*",
    "x_vel" },
  { "lossless/mistyped-is-kept-and-reported/x_kind", NOTE ("'x_kind':-1"), "*'x_kind':-1,*",
    "x_kind" },
  { "lossless/mistyped-is-kept-and-reported/up", NOTE ("'up':1"), "*'up':1,*", "up" },
  { "lossless/mistyped-is-kept-and-reported/x_stop", NOTE ("'x_stop':'9'"), "*'x_stop':'9',*",
    "x_stop" },
  { "lossless/mistyped-is-kept-and-reported/x_color",
    ROOT ("'sound_channels':[{'name':'a','notes':[],'x_color':5}]"), "*'x_color': 5\n*",
    "x_color" },
  { "lossless/a-mistyped-l-falls-back-to-0", NOTES ("{'c':true,'l':'9','x':1,'y':0}"),
    "*{'c':true,'l':0,'x':1,'y':0}*", "l" },
  { "lossless/a-list-for-l-leaves-the-note-on-one-line", NOTES ("{'c':true,'l':[],'x':1,'y':0}"),
    "*{'c':true,'l':0,'x':1,'y':0}*", "l" },
  { "lossless/a-mistyped-c-falls-back-to-false", NOTES ("{'c':1,'l':9,'x':1,'y':0}"),
    "*{'c':false,'l':9,'x':1,'y':0}*", "c" },
  { "lossless/absent-arrays-are-not-added", FILE_WITH ("", ""), BARE },
  { "lossless/a-byte-order-mark-is-read-and-never-written", "\xEF\xBB\xBF" FILE_WITH ("", ""),
    BARE },

  { "output/line-feeds-and-four-spaces", "\r\n" FILE_WITH ("\r\n\t", "") "\r\n\r\n", BARE },
  { "output/an-unchanged-file-keeps-its-bytes", BARE, BARE },
  { "output/keys-sort-with-capitals-first", NOTE ("'x_pan':1,'x_kind':2,'Z':3"),
    "*{'Z':3,'c':false,'l':0,'x':1,'x_kind':2,'x_pan':1,'y':0}*" },
  { "output/a-flat-member-object-has-a-line-for-each-key", ROOT ("'z':{'b':1,'a':2}"),
    "*    'z': {\n        'a': 2,\n        'b': 1\n    }\n}\n" },
  { "output/one-note-a-line", NOTES ("{'c':true,'l':0,'x':1,'y':0},{'c':true,'l':0,'x':1,'y':1}"),
    "*[\n                {'c':true,'l':0,'x':1,'y':0},\n                "
    "{'c':true,'l':0,'x':1,'y':1}\n            ]*" },
  { "output/a-note-that-holds-an-array-is-spread-out", NOTE ("'z':[1]"),
    "*{\n                    'c': false,\n                    'l': 0,\n*" },
  { "output/an-empty-element-is-two-braces", ROOT ("'z':[{},1]"),
    "*[\n        {},\n        1\n    ]*" },
  { "output/an-empty-array-or-member-takes-two-lines", ROOT ("'y':[],'z':{}"),
    "*'y': [\n    ],\n    'z': {\n    }\n}\n" },
  { "output/numbers-lose-their-spelling",
    ROOT ("'z':[{'a':2.50,'b':-0.0,'c':1E2,'d':1e21,'e':0.0000001,'f':1e-6}]"),
    "*{'a':2.5,'b':0,'c':100,'d':1e+21,'e':1e-7,'f':0.000001}*" },
  { "output/a-rate-that-was-read-is-not-rounded",
    ROOT ("'x_scroll_events':[{'rate':0.10000000149011612,'y':0}]"),
    "*{'rate':0.10000000149011612,'y':0}*" },
  { "output/strings-escape-only-what-they-must",
    FILE_WITH (",'title':'\\u00e9\\/\\u001B\\u0009\\\\\\''", ""),
    "*'title': 'é/\\u001b\\t\\\\\\''\n*" },
  { "output/notes-are-grouped-in-channel-order",
    ROOT (
        "'sound_channels':[{'name':'b','notes':[{'y':9},{'y':1}]},{'name':'a','notes':[{'y':5}]}]"),
    "*'b'*{'y':1}*{'y':9}*'a'*{'y':5}*" },
  { "output/notes-sort-by-y-then-x", NOTES ("{'x':1,'y':9},{'x':12,'y':5},{'x':11,'y':5}"),
    "*{'x':11,'y':5}*{'x':12,'y':5}*{'x':1,'y':9}*" },
  { "output/stops-and-lines-keep-their-order",
    ROOT (
        "'lines':[{'y':960},{'y':0}],'stop_events':[{'duration':1,'y':999},{'duration':2,'y':5}]"),
    "*{'y':960}*{'y':0}*'y':999}*'y':5}*" },
  { "output/scroll-changes-sort-stably",
    ROOT ("'x_scroll_events':[{'rate':3,'y':9},{'rate':2,'y':9},{'rate':4,'y':1}]"),
    "*'rate':4*'rate':3*'rate':2*" },
  { "output/an-empty-scroll-list-stays", ROOT ("'x_scroll_events':[]"),
    "*'x_scroll_events': [\n    ]\n}\n" },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TactusSong) song = tactus_test_bmson_read ("%s", test->text);
  g_autoptr (GBytes) bytes = tactus_bmson_write (song, 0, NULL);
  g_autofree char *saved = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *pattern = g_strdelimit (g_strdup (test->saved), "'", '"');
  g_autofree char *remarks = tactus_test_bmson_remarks (song, "bmson-read");
  g_autofree char *name = g_strconcat ("“", test->reported, "”", NULL);

  if (!g_pattern_match_simple (pattern, saved))
    g_test_fail_printf ("It was saved as %s", saved);

  g_assert_cmpuint (tactus_song_get_chart (song, 0)->remarks->len, ==, test->reported != NULL);
  g_assert_true (test->reported == NULL || strstr (remarks, name) != NULL);
}

static void
test_f32 (void)
{
  g_assert_cmpfloat (tactus_number_shorten_f32 (175.3F), ==, 175.3);
  g_assert_cmpfloat (tactus_number_shorten_f32 (0.1F), ==, 0.1);
  g_assert_cmpfloat (tactus_number_shorten_f32 (-4.8F), ==, -4.8);
  g_assert_cmpfloat (tactus_number_shorten_f32 (1.0F / 3), ==, 0.33333334);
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

  g_test_add_func ("/bmson/output/an-f32-becomes-its-shortest-decimal", test_f32);

  return g_test_run ();
}
