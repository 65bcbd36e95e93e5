/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-shapes.h"

#include <string.h>

#include "support/tactus-test-files.h"

/* In the texts here, ' stands for ". */

#define TJA_HEAD "TITLE:Shape\nWAVE:music.wav\nBPM:240\nCOURSE:Oni\nLEVEL:9\n"
#define BMSON_INFO "{'version':'1.0.0','info':{'title':'Shape','resolution':48,"
#define BMSON_HEAD BMSON_INFO "'mode_hint':'ez2-7k','init_bpm':240},"
#define KICKS "'sound_channels':[{'name':'kick.wav','notes':["
#define SSC_HEAD "#TITLE:Shape;\n#MUSIC:music.wav;\n#BPMS:0=240"
#define SSC_CHART ";\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#NOTES:\n"

/* Appends @n of @items in turn, which have | between them. */
static void
cycle (GString *text, const char *items, guint n)
{
  g_auto (GStrv) parts = g_strsplit (items, "|", -1);
  guint n_parts = g_strv_length (parts);

  for (guint i = 0; i < n; i++)
    g_string_append (text, parts[i % n_parts]);
}

static void
append_course (GString *text, const char *items, guint n, const char *last)
{
  g_string_append (text, "#START\n");
  cycle (text, items, n);
  g_string_append_printf (text, "%s#END\n", last);
}

static void
tja_notes (GString *text, guint n)
{
  append_course (g_string_append (text, TJA_HEAD), "1|1|2|1|2|2|1|2|1|1|2|1|3|2|1|4,\n", n,
                 n % 16 != 0 ? ",\n" : "");
}

/* A minute long however many notes it has, so that it can be mixed. */
static void
tja_dense (GString *text, guint n)
{
  g_string_append_printf (text, "TITLE:Shape\nWAVE:music.wav\nBPM:%u\n", n / 4);
  append_course (text, "1121221211213214,\n", n / 16, "");
}

static void
tja_measures (GString *text, guint n)
{
  g_string_append (text, TJA_HEAD "BPM:4800\n");
  append_course (text, "1,\n|,\n|2,\n", n, "");
}

static void
tja_one_measure (GString *text, guint n)
{
  append_course (g_string_append (text, TJA_HEAD), "1|2", n, ",\n");
}

static void
tja_tempi (GString *text, guint n)
{
  append_course (
      g_string_append (text, TJA_HEAD),
      "#BPMCHANGE 1200\n1\n|#BPMCHANGE 1300\n2\n|#BPMCHANGE 1400\n1\n|#BPMCHANGE 1500\n2,\n", n,
      "");
}

static void
tja_one_measure_of_commands (GString *text, guint n)
{
  append_course (g_string_append (text, TJA_HEAD),
                 "#BPMCHANGE 120\n1\n|#SCROLL 2\n2\n|#BPMCHANGE 140\n1\n|#SCROLL 1\n2\n", n, ",\n");
}

static void
tja_branches (GString *text, guint n)
{
  append_course (g_string_append (text, TJA_HEAD "BPM:960\n"),
                 "#BRANCHSTART p,50,80\n#N\n1,\n#E\n12,\n#M\n1122,\n#BRANCHEND\n1,\n", n / 8, "");
}

static void
tja_balloons (GString *text, guint n)
{
  cycle (g_string_append (text, TJA_HEAD "BALLOON:3"), ",2|,3", n / 4 - 1);
  append_course (g_string_append_c (text, '\n'), "7080|5080,\n", n / 2, "");
}

static void
tja_findings (GString *text, guint n)
{
  append_course (g_string_append (text, TJA_HEAD),
                 "#GOGOEND\n81Z1,\n|#SCROLL x\n7011,\n|#BPMCHANG 120\n1 1 5 1,\n|#MEASURE "
                 "4/4\n#DELAY 0\n1118,\n",
                 n / 4, "");
}

static void
tja_headers (GString *text, guint n)
{
  for (guint i = 0; i < n / 20; i++)
    g_string_append_printf (text, i % 2 == 0 ? "X%u:1\n" : "LEVEL:%u\n", i);
  tja_notes (text, 16);
}

/* Every measure goes back to where the first began. */
static void
tja_rewinds (GString *text, guint n)
{
  append_course (g_string_append (text, TJA_HEAD), "1212,\n#DELAY -1\n", n / 4, "1,\n");
}

static void
tja_charts (GString *text, guint n)
{
  g_string_append (text, TJA_HEAD);
  for (guint i = 0; i < n / 1000; i++)
    append_course (text, "1121221212,\n", 100, "");
}

static void
append_key_notes (GString *text, guint n, guint first_lane, guint a_row, guint step, guint length)
{
  for (guint i = 0; i < n; i++)
    g_string_append_printf (text, "%s{'x':%u,'y':%u,'l':%u,'c':false}", i > 0 ? "," : "",
                            first_lane + i % 5, i / a_row * step, length);
  g_string_append (text, "]}]}");
}

static void
bmson_notes (GString *text, guint n)
{
  append_key_notes (g_string_append (text, BMSON_HEAD KICKS), n, 11, 1, 12, 0);
}

/* As from an editor that writes more members, with 1,024 voicings among them. */
static void
bmson_voiced (GString *text, guint n)
{
  g_string_append (text, BMSON_HEAD KICKS);
  for (guint i = 0; i < n; i++)
    g_string_append_printf (text, "%s{'x':%u,'y':%u,'l':0,'c':false,'x_vel':%u,'x_pan':%u}",
                            i > 0 ? "," : "", 11 + i % 5, i * 12, 64 + i * 7 % 64,
                            56 + i / 64 % 16);
  g_string_append (text, "]}]}");
}

/* Opening converts it, so saving cannot reuse its bytes. */
static void
bmson_legacy (GString *text, guint n)
{
  g_string_append (text, BMSON_INFO "'mode_hint':'beat-7k','init_bpm':240}," KICKS);
  append_key_notes (text, n, 1, 1, 12, 0);
}

/* A minute long, and within the 1,000 measures of a BMS file. */
static void
bmson_dense (GString *text, guint n)
{
  g_string_append_printf (text, BMSON_INFO "'mode_hint':'ez2-7k','init_bpm':%u}," KICKS, n / 240);
  append_key_notes (text, n, 11, 6, 1, 0);
}

static void
bmson_measures (GString *text, guint n)
{
  g_string_append (text, BMSON_INFO "'mode_hint':'ez2-7k','init_bpm':4800}," KICKS);
  append_key_notes (text, n, 11, 1, 192, 0);
}

static void
bmson_one_measure (GString *text, guint n)
{
  g_string_append_printf (
      text, "{'version':'1.0.0','info':{'mode_hint':'ez2-7k','init_bpm':60,'resolution':%u}," KICKS,
      n / 4);
  append_key_notes (text, n, 11, 1, 1, 0);
}

/* Every hold lies over all that follow it. */
static void
bmson_findings (GString *text, guint n)
{
  append_key_notes (g_string_append (text, BMSON_HEAD KICKS), n, 11, 1, 3, 3 * n);
}

static void
bmson_sounds (GString *text, guint n)
{
  g_string_append (text, BMSON_HEAD "'sound_channels':[");
  for (guint i = 0; i < n / 2; i++)
    g_string_append_printf (text, "%s{'name':'s%u.wav','notes':[{'x':%u,'y':%u,'l':0,'c':false}]}",
                            i > 0 ? "," : "", i, 11 + i % 5, i * 12);
  g_string_append (text, "]}");
}

static void
bmson_slices (GString *text, guint n)
{
  g_string_append (text, BMSON_HEAD "'sound_channels':[{'name':'music.wav','notes':[");
  for (guint i = 0; i < n; i++)
    g_string_append_printf (text, "%s{'x':%u,'y':%u,'l':0,'c':%s}", i > 0 ? "," : "",
                            i % 2 * (11 + i % 5), i * 12, i % 8 > 0 ? "true" : "false");
  g_string_append (text, "]}]}");
}

static void
bmson_tempi (GString *text, guint n)
{
  g_string_append (text, BMSON_HEAD "'bpm_events':[");
  for (guint i = 0; i < n / 2; i++)
    g_string_append_printf (text, "%s{'y':%u,'bpm':%u}", i > 0 ? "," : "", i * 12, 240 + i % 50);
  g_string_append (text, "],'stop_events':[");
  for (guint i = 0; i < n / 4; i++)
    g_string_append_printf (text, "%s{'y':%u,'duration':3}", i > 0 ? "," : "", i * 24);
  append_key_notes (g_string_append (text, "]," KICKS), n / 4, 11, 1, 24, 0);
}

static void
bms_notes (GString *text, guint n)
{
  g_string_append (text, "#TITLE Shape\n#BPM 120\n#WAV01 kick.wav\n");
  for (guint line = 0; line * 500 < n; line++)
    {
      g_string_append_printf (text, "#%03u1%u:", line / 5, 1 + line % 5);
      cycle (text, "01", MIN (500, n - line * 500));
      g_string_append_c (text, '\n');
    }
}

static void
append_osu (GString *text, guint mode, guint n_points, guint n_objects)
{
  g_string_append_printf (text,
                          "osu file format v14\n[General]\nAudioFilename: music.wav\nMode: %u\n"
                          "[Difficulty]\nCircleSize:4\n[TimingPoints]\n",
                          mode);
  for (guint i = 0; i < n_points; i++)
    g_string_append_printf (text, "%u,%u,4,1,0,100,1,0\n", i * 50, 200 + i % 2 * 200);
  g_string_append (text, "[HitObjects]\n");
  for (guint i = 0; i < n_objects; i++)
    g_string_append_printf (text, "%u,0,%u,1,0\n", 64 + i % 4 * 128, i * 25);
}

static void
osu_taiko (GString *text, guint n)
{
  append_osu (text, 1, 1, n);
}

static void
osu_mania (GString *text, guint n)
{
  append_osu (text, 3, 1, n);
}

static void
osu_taiko_tempi (GString *text, guint n)
{
  append_osu (text, 1, n / 4, n / 2);
}

static void
osu_mania_tempi (GString *text, guint n)
{
  append_osu (text, 3, n / 4, n / 2);
}

static void
ssc_notes (GString *text, guint n)
{
  cycle (g_string_append (text, SSC_HEAD SSC_CHART),
         "1000\n|0100\n|0010\n|0001\n|1000\n|0100\n|0010\n|0001\n,\n", n);
  g_string_append (text, ";\n");
}

static void
ssc_tempi (GString *text, guint n)
{
  g_string_append (text, SSC_HEAD);
  for (guint i = 1; i < n / 4; i++)
    g_string_append_printf (text, ",%u=%u", i, 240 + i % 50);
  g_string_append (text, ";\n#STOPS:0=0.01");
  for (guint i = 1; i < n / 4; i++)
    g_string_append_printf (text, ",%u.5=0.01", i);
  cycle (g_string_append (text, SSC_CHART), "1000\n0100\n0010\n0001\n,\n", n / 16);
  g_string_append (text, ";\n");
}

static void
append_track (GString *text, guint n_tempi, guint n_notes)
{
  g_string_append (text, "{'version':'3','trackMetadata':{'title':'Shape'},'patterns':[{"
                         "'patternMetadata':{'initBpm':240,'bps':4},'bpmEvents':[");
  for (guint i = 0; i < n_tempi; i++)
    g_string_append_printf (text, "%s{'pulse':%u,'bpm':%u}", i > 0 ? "," : "", i * 60,
                            240 + i % 50);
  g_string_append (text, "],'packedHoldNotes':[],'packedDragNotes':[],'packedNotes':[");
  for (guint i = 0; i < n_notes; i++)
    g_string_append_printf (text, "%s'Basic|%u|%u|kick.wav'", i > 0 ? "," : "", i * 60, i % 4);
  g_string_append (text, "]}]}");
}

static void
tech_notes (GString *text, guint n)
{
  append_track (text, 0, n);
}

static void
tech_tempi (GString *text, guint n)
{
  append_track (text, n / 2, n / 2);
}

/* Little-endian, and filled up with zeros. */
static void
append_word (GString *text, guint size, guint32 value)
{
  for (guint i = 0; i < size; i++, value >>= 8)
    g_string_append_c (text, (char) (value & 0xFF));
}

static void
ez_notes (GString *text, guint n)
{
  const guint32 bpm_240 = 0x43700000;

  append_word (g_string_append (text, "EZFF"), 1, 0);
  append_word (text, 1 + 64 + 64, 7);
  append_word (text, 2, 192);
  append_word (text, 4, bpm_240);
  append_word (text, 2, 4);
  append_word (text, 4, n * 12);
  append_word (text, 4, bpm_240);
  for (guint track = 0; track < 4; track++)
    {
      guint n_records = track == 3 ? n : 0;

      append_word (g_string_append (text, "EZTR"), 2 + 64, 0);
      append_word (text, 4, n_records * 12);
      append_word (text, 4, n_records * 13);
      for (guint i = 0; i < n_records; i++)
        {
          append_word (text, 4, i * 12);
          g_string_append_len (text, "\1\1\0\177\100\0\6\0\0", 9);
        }
    }
}

#define TAIKO TACTUS_FAMILY_TAIKO
#define KEYS TACTUS_FAMILY_KEYS

const TactusTestShape tactus_test_shapes[] = {
  { "notes.tja", TAIKO, tja_notes },
  { "dense.tja", TAIKO, tja_dense },
  { "measures.tja", TAIKO, tja_measures },
  { "one-measure.tja", TAIKO, tja_one_measure },
  { "commands.tja", TAIKO, tja_one_measure_of_commands },
  { "tempi.tja", TAIKO, tja_tempi },
  { "branches.tja", TAIKO, tja_branches },
  { "balloons.tja", TAIKO, tja_balloons },
  { "findings.tja", TAIKO, tja_findings },
  { "headers.tja", TAIKO, tja_headers },
  { "rewinds.tja", TAIKO, tja_rewinds },
  { "charts.tja", TAIKO, tja_charts },
  { "notes.bmson", KEYS, bmson_notes },
  { "voiced.bmson", KEYS, bmson_voiced },
  { "legacy.bmson", KEYS, bmson_legacy },
  { "dense.bmson", KEYS, bmson_dense },
  { "measures.bmson", KEYS, bmson_measures },
  { "one-measure.bmson", KEYS, bmson_one_measure },
  { "findings.bmson", KEYS, bmson_findings },
  { "sounds.bmson", KEYS, bmson_sounds },
  { "slices.bmson", KEYS, bmson_slices },
  { "tempi.bmson", KEYS, bmson_tempi },
  { "notes.bms", KEYS, bms_notes },
  { "taiko.osu", TAIKO, osu_taiko },
  { "mania.osu", KEYS, osu_mania },
  { "taiko-tempi.osu", TAIKO, osu_taiko_tempi },
  { "mania-tempi.osu", KEYS, osu_mania_tempi },
  { "notes.ssc", KEYS, ssc_notes },
  { "tempi.ssc", KEYS, ssc_tempi },
  { "notes.tech", KEYS, tech_notes },
  { "tempi.tech", KEYS, tech_tempi },
  { "notes.ez", KEYS, ez_notes },
  { NULL },
};

void
tactus_test_write_shape (const char *folder, const char *file_name, guint n)
{
  const TactusTestShape *shape = tactus_test_shapes;
  g_autoptr (GString) text = g_string_new (NULL);

  while (!g_str_equal (shape->file_name, file_name))
    shape++;

  shape->append (text, n);
  g_free (tactus_test_write (folder, file_name, g_strdelimit (text->str, "'", '"'),
                             (gssize) text->len));
}
