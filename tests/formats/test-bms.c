/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "formats/bms/tactus-bms.h"
#include "model/tactus-error.h"
#include "model/tactus-note-iter.h"
#include "model/tactus-number.h"
#include "support/tactus-test-bmson.h"

#define HEAD "#BPM 120\n#WAV01 a\n#WAV02 b\n#WAV03 c\n"
#define RANDOM                                                                                     \
  HEAD "#RANDOM 3\n#IF 1\n#00011:01\n#ELSEIF 2\n#00012:01\n#ELSE\n#00013:01\n#ENDIF\n#ENDRANDOM\n"
#define NESTED                                                                                     \
  HEAD "#RANDOM 2\n#IF 2\n#RANDOM 2\n#IF 1\n#00011:01\n#END IF\n#IF "                              \
       "2\n#00012:01\n#ENDIF\n#ENDIF\n#IF 1\n#00013:01\n#ENDIF\n"
#define SWITCH                                                                                     \
  HEAD "#SWITCH 4\n#CASE 1\n#00011:01\n#CASE 2\n#00012:01\n#SKIP\n#CASE "                          \
       "3\n#00013:01\n#SKIP\n#DEF\n#00014:01\n#ENDSW\n"
#define DOUBLE HEAD "#00021:01\n#00023:0001\n#00129:01\n"

typedef struct
{
  const char *behaviour;
  const char *text;
  const char *notes;  /* each as sound, lane, @ and seconds */
  const char *saved;  /* a part of the bmson, with ' for " */
  const char *remark; /* a part of a warning; without it there must be none */
  const char *file_name;
  const char *random;
  TactusReadOptions options;
} Case;

static const Case cases[] = {
  { "divides-a-measure-evenly", HEAD "#00111:010002\n#00101:0003\n", "a11@2 c0@3 b11@3.333333" },
  { "merges-lines", HEAD "#00011:0101\n#00011:00000203\n", "a11@0 b11@1 c11@1.5",
    .remark = "replaces: 1 (from line 5)" },
  { "stacks-the-background", HEAD "#00001:01\n#00001:02\n", "a0@0 b0@0" },
  { "reads-untidy-text",
    "\xef\xbb\xbf  #bpm:120\r\xe3\x80\x80#wav0a\ta b \r\ntext\n#00011: 00 0A ; off\n#00112 0a",
    "a b11@1 a b12@2" },
  { "counts-bad-slots", HEAD "#00011:0?011\n", "a11@1", .remark = "two digits: 2" },
  { "counts-bad-lines", HEAD "#0011:01\n", "", .remark = "could not be read: 1 (from line 5)" },
  { "base-36-ignores-case", "#BPM 120\n#WAVaa x\n#00011:AAaa\n", "x11@0 x11@1" },
  { "base-62-holds-from-anywhere",
    "#BPM 120\n#WAVaa x\n#WAVAA y\n#00011:AAaa\n#00003:00f0\n#00111:aa\n#BASE 62\n",
    "y11@0 x11@1 x11@1.5" },
  { "one-sound-a-file", HEAD "#WAV04 A\n#00011:04\n", "a11@0" },
  { "names-undefined-sounds", HEAD "#00011:0Z\n", "wav 0Z.wav11@0", .remark = "without a #WAV" },

  { "pairs-long-notes", HEAD "#00051:0001\n#00151:010201\n", "a11@1-2 b11@2.666667-3.333333",
    .remark = "end of a long note: 1" },
  { "unpaired-start-is-a-tap", HEAD "#00061:01\n", "a21@0", .remark = "no end: 1" },
  { "joins-runs", HEAD "#LNTYPE 2\n#00051:01000101\n#00151:0100\n", "a11@0-0.5 a11@1-3" },
  { "ends-at-any-lnobj", HEAD "#LNOBJ zz\n#LNOBJ YY\n#00011:01ZZ02YY\n", "a11@0-0.5 b11@1-1.5" },
  { "counts-a-second-end", HEAD "#LNOBJ ZZ\n#00011:02ZZ00ZZ\n", "b11@0-0.5",
    .remark = "no note to end: 1" },

  { "changes-tempo", HEAD "#BPM01 60\n#EXBPM02 30\n#00003:00F0\n#00108:0102\n#00211:01\n",
    "a11@7.5" },
  { "first-tempo-is-the-initial", HEAD "#00003:3C\n#00111:01\n", "a11@4", "'init_bpm':60" },
  { "later-tempo-line-holds", HEAD "#BPM01 60\n#00108:01\n#00103:F0\n#00211:01\n", "a11@3" },
  { "skips-bad-tempi", HEAD "#BPM01 -5\n#00008:0102\n#00111:01\n", "a11@2",
    .remark = "not above 0: 2" },
  { "assumes-a-tempo", "#TITLE a\n", "", "'init_bpm':130", "130" },
  { "stops-at-the-new-tempo", HEAD "#STOP01 96\n#00002:0.25\n#00109:01\n#00103:3C\n#00111:0102\n",
    "a11@0.5 b11@4.5" },
  { "keeps-parts-of-a-stop", HEAD "#STOP01 0.1\n#00009:01\n#00111:01\n", "a11@2.001042",
    "'resolution':480" },
  { "lengths-are-exact", HEAD "#00002:0.333\n#00102:0.0001\n#00211:01\n", "a11@0.6662",
    "'lines':[{'y':0}," },
  { "fits-the-resolution", HEAD "#00011:00010000000000\n", "a11@0.285714", "'resolution':1680" },

  { "random-takes-1", RANDOM, "a11@0", .remark = "1 of 3 on line 5" },
  { "random-takes-elseif", RANDOM, "a12@0", .remark = "2 of 3", .random = "2" },
  { "random-stops-at-its-range", RANDOM, "a13@0", .remark = "3 of 3", .random = "9" },
  { "random-nests", NESTED, "a11@0", .remark = "2 of 2 on line 5, 1 of 2 on line 7",
    .random = "2,1" },
  { "random-repeats-the-last", NESTED, "a12@0", .remark = "2 of 2", .random = "2" },
  { "random-hides-what-it-holds", NESTED, "a13@0", .remark = "1 of 2" },
  { "setrandom-is-no-choice", HEAD "#SETRANDOM 2\n#IF 2\n#00011:01\n#ENDIF\n", "a11@0" },
  { "if-closes-an-open-if",
    HEAD "#SETRANDOM 2\n#IF 1\n#00011:01\n#IF 2\n#00012:01\n#ENDIF\n#00113:01\n", "a12@0 a13@2",
    .remark = "do not pair up: 1" },
  { "switch-falls-through", SWITCH, "a11@0 a12@0", .remark = "1 of 4" },
  { "switch-skips", SWITCH, "a13@0", .remark = "3 of 4", .random = "3" },
  { "switch-has-a-default", SWITCH, "a14@0", .remark = "4 of 4", .random = "4" },

  { "five-keys", HEAD "#00016:01\n#00017:01\n", "a1@0 a10@0", "ez2-5k'" },
  { "seven-keys", HEAD "#00018:01\n#00019:01\n", "a31@0 a32@0", "ez2-7k" },
  { "ten-keys", HEAD "#00025:01\n#00026:01\n", "a2@0 a25@0", "ez2-10k" },
  { "fourteen-keys", DOUBLE, "a21@0 a23@1 a34@2", "ez2-14k" },
  { "keys-in-order", DOUBLE, "a33@0 a21@1 a25@2", "ez2-14k",
    .options.lanes = TACTUS_LANE_MAP_KEYS },
  { "keys-have-no-pedal", HEAD "#00017:01\n", "a0@0", .remark = "no lane for them: 1",
    .options.lanes = TACTUS_LANE_MAP_KEYS },
  { "a-mode-holds-every-lane", HEAD "#00027:01\n", "a20@0", "ez2-andromeda" },
  { "nine-buttons", HEAD "#00015:01\n#00022:01\n#00025:01\n", "a15@0 a21@0 a24@0", "ez2-10k",
    .file_name = "a.PMS" },
  { "nine-buttons-on-one-side", HEAD "#00018:01\n#00017:02\n", "a21@0 b24@0", "ez2-10k",
    .file_name = "a.pms" },
  { "eighteen-buttons", HEAD "#00011:01\n#00027:02\n", "a1@0 b2@0", .file_name = "a.pms" },

  { "counts-mines", HEAD "#000D1:0101\n#000E1:01\n", "", .remark = "EZ2 has none: 3" },
  { "counts-invisible-notes", HEAD "#00031:01\n", "", .remark = "Invisible notes left out" },
  { "keeps-invisible-notes", HEAD "#00041:01\n", "a0@0", .remark = "became background",
    .options.keeps_invisible = TRUE },
  { "counts-scrolls", HEAD "#000SC:01\n#000SP:01\n", "", .remark = "changes left out: 2" },
  { "counts-other-channels", HEAD "#00099:01\n", "", .remark = "their channel: 1" },
  { "lists-other-headers", HEAD "#VOLWAV 80\n#COMMENT hi\n#MAKER\n", "",
    .remark = "2 (COMMENT, VOLWAV)" },

  { "keeps-pictures", HEAD "#BMP0A x.png\n#00004:0A\n#00107:0A\n#00206:0A\n", "",
    "'bga':{'bga_events':[{'id':10,'y':0}],'bga_header':[{'id':10,'name':'x.png'}],'layer_events':["
    "{'id':10,'y':960}],'poor_events':[{'id':10,'y':1920}]}" },
  { "keeps-bms-headers",
    HEAD "#RANK 2\n#DEFEXRANK 90\n#TOTAL 300.0\n#PLAYER 1\n#DIFFICULTY 4\n#LNMODE 2\n", "",
    "'x_bms_defexrank':'90','x_bms_difficulty':'4','x_bms_lnmode':'2','x_bms_player':'1','x_bms_"
    "rank':'2','x_bms_total':'300.0','x_tier':'SHD'" },
  { "clamps-the-level", HEAD "#PLAYLEVEL 99\n", "", "'level':20", "99" },
  { "tier-from-the-title", HEAD "#TITLE Tide [HYPER]\n", "", "'x_tier':'HD'" },
  { "tier-from-the-file-name", HEAD, "", "'x_tier':'EX'", .file_name = "tide_7x.bme" },
  { "tier-needs-a-whole-word", HEAD "#TITLE Next Orchard\n", "", "'x_tier':'NM'",
    .file_name = "my_apple.bms" },

  { "reads-cp932", HEAD "#TITLE \x82\xa0\x83\x5c\n", "", "'title':'あソ'" },
  { "reads-a-named-encoding", HEAD "#TITLE \xb9\xd9\xb4\xd9\n", "", "'title':'바다'",
    .options.encoding = "CP949" },
};

static TactusSong *
import (const char *text, const char *file_name, const TactusReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return tactus_bms_import (bytes, file_name != NULL ? file_name : "song.bms", options,
                            &(TactusReadChoices){ NULL }, error);
}

static void
append_time (GString *list, char mark, const TactusTimeMap *map, TactusPosition position)
{
  g_autofree char *time =
      tactus_number_to_string (round (tactus_time_map_get_time (map, position) * 1e6) / 1e6);

  g_string_append_printf (list, "%c%s", mark, time);
}

static char *
list_notes (const TactusSong *song)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  GString *list = g_string_new (NULL);
  TactusPlacedNote placed;
  TactusNoteIter iter;

  for (tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);
       tactus_note_iter_next (&iter, &placed);)
    {
      g_string_append_printf (list, " %s%d",
                              tactus_chart_get_sound_name (map->chart, placed.note.sound),
                              placed.note.lane);
      append_time (list, '@', map, placed.start);
      if (placed.ending != TACTUS_ENDING_NONE)
        append_time (list, '-', map, placed.end);
    }

  return g_strchug (g_string_free (list, FALSE));
}

static void
assert_part (const char *text, const char *part)
{
  if (part != NULL && strstr (text, part) == NULL)
    g_test_fail_printf ("No “%s” in: %s", part, text);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  TactusReadOptions options = test->options;
  gboolean is_parsed =
      tactus_read_options_parse_random (&options, test->random != NULL ? test->random : "1", NULL);
  g_autoptr (GArray) random = options.random;
  g_autoptr (TactusSong) song = import (test->text, test->file_name, &options, NULL);
  g_autofree char *notes = list_notes (song);
  g_autofree char *saved = g_strdelimit (tactus_test_bmson_save (song), "\"", '\'');
  g_autoptr (TactusSong) reopened = tactus_test_bmson_read ("%s", saved);
  g_autofree char *reopened_notes = list_notes (reopened);
  g_autofree char *changed = tactus_test_bmson_remarks (song, "import-changed");
  g_autofree char *left_out = tactus_test_bmson_remarks (song, "import-left-out");
  g_autofree char *remarks = g_strconcat (changed, left_out, NULL);

  g_assert_true (is_parsed && random->len > 0);
  g_assert_true (tactus_song_get_chart (song, 0)->converted);
  g_assert_cmpstr (notes, ==, test->notes);
  g_assert_cmpstr (reopened_notes, ==, test->notes);
  g_assert_cmpuint (tactus_song_get_chart (reopened, 0)->remarks->len, ==, 0);
  assert_part (saved, test->saved);
  assert_part (remarks, test->remark);
  if (test->remark == NULL)
    g_assert_cmpstr (remarks, ==, "");
}

static void
append_slot (GString *text, guint measure, const char *channel, int slot, int n_slots)
{
  g_string_append_printf (text, "#%03u%s:", measure, channel);
  for (int i = 0; i < n_slots; i++)
    if (i == slot)
      g_string_append_printf (text, "%02u", measure + 1);
    else
      g_string_append (text, "00");
  g_string_append_c (text, '\n');
}

/* A measure of any length with a new tempo and a stop at any place, and a note after them. */
static double
append_wild_measure (GString *text, GRand *rand, guint measure, double *clock, double *bpm)
{
  int millionths = g_rand_int_range (rand, 1, g_rand_boolean (rand) ? 50 : 2000000);
  int n_slots = g_rand_int_range (rand, 2, 200);
  int change = g_rand_int_range (rand, 0, n_slots - 1);
  int note = g_rand_int_range (rand, change + 1, n_slots);
  int tempo = g_rand_int_range (rand, 1, g_rand_boolean (rand) ? 300 : 9000000);
  int stop = g_rand_int_range (rand, 0, 500);
  double slot_beats = 4e-6 * millionths / n_slots;

  g_string_append_printf (text, "#%03u02:%de-6\n#BPM%02u %d\n#STOP%02u %d\n", measure, millionths,
                          measure + 1, tempo, measure + 1, stop);
  append_slot (text, measure, "08", change, n_slots);
  append_slot (text, measure, "09", change, n_slots);
  append_slot (text, measure, "11", note, n_slots);

  *clock += change * slot_beats * 60 / *bpm;
  *bpm = tempo;
  *clock += (stop / 48.0 + (n_slots - change) * slot_beats) * 60 / *bpm;

  return *clock - (n_slots - note) * slot_beats * 60 / *bpm;
}

static void
test_no_note_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint round = 0; round < 60; round++)
    {
      g_autoptr (GString) text = g_string_new (HEAD);
      g_autoptr (TactusSong) song = NULL;
      g_autoptr (TactusTimeMap) map = NULL;
      double times[60], clock = 0, bpm = 120;
      TactusPlacedNote placed;
      TactusNoteIter iter;

      for (guint i = 0; i <= round; i++)
        times[i] = append_wild_measure (text, rand, i, &clock, &bpm);

      song = import (text->str, NULL, &(TactusReadOptions){ NULL }, NULL);
      map = tactus_time_map_new (song, 0);
      tactus_note_iter_init (&iter, map, TACTUS_PATH_NORMAL);
      for (guint i = 0; i <= round; i++)
        {
          g_assert_true (tactus_note_iter_next (&iter, &placed));
          g_assert_cmpfloat_with_epsilon (tactus_time_map_get_time (map, placed.start), times[i],
                                          0.0002);
        }
    }
}

static void
assert_refused (const char *text, TactusError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import (text, NULL, &(TactusReadOptions){ NULL }, &error));
  g_assert_error (error, TACTUS_ERROR, (int) code);
}

static void
test_refusals (void)
{
  g_autofree char *slots = g_strnfill (2 * (gsize) TACTUS_MAX_NOTES + 2, '1');
  g_autofree char *crowded = g_strconcat (HEAD "#00011:", slots, NULL);

  assert_refused ("", TACTUS_ERROR_INVALID);
  assert_refused ("a letter\n", TACTUS_ERROR_INVALID);
  assert_refused (HEAD "#00002:1e300\n#00111:01\n", TACTUS_ERROR_LIMIT);
  assert_refused (crowded, TACTUS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/bms/", cases[i].behaviour, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/bms/no-note-moves", test_no_note_moves);
  g_test_add_func ("/bms/refuses-other-text-and-too-much", test_refusals);

  return g_test_run ();
}
