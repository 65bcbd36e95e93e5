/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-extremes.h"

/* In the texts here, @ stands for the value, ^ for the title and ' for ". */

#define TJA(headers, commands)                                                                     \
  "a.tja", TACTUS_FAMILY_TAIKO,                                                                    \
      "TITLE:^\nWAVE:music.wav\nBPM:960\nBALLOON:5\n" headers "#START\n1020,\n50\n" commands       \
      "08,\n#GOGOSTART\n1234,\n7008,\n#BPMCHANGE 960\n#MEASURE 4/4\n12,\n#END\n"

#define BMSON(info, members, note)                                                                 \
  "a.bmson", TACTUS_FAMILY_KEYS,                                                                   \
      "{'version':'1.0.0','info':{'title':'^','mode_hint':'ez2-7k'," info "}," members             \
      "'sound_channels':[{'name':'music.wav','notes':[{'x':0,'y':0},{'x':11,'y':480,'l':960,"      \
      "'c':true},{'x':12,'y':2400,'c':true}]},{'name':'kick.wav','notes':[{'x':13," note "}]}]}"
#define BMSON_EVENTS(members) BMSON ("'init_bpm':960", members ",", "'y':960")

#define BMS(lines)                                                                                 \
  "a.bms", TACTUS_FAMILY_KEYS,                                                                     \
      "#TITLE ^\n#BPM 960\n#WAV01 kick.wav\n#00011:0101\n#00112:0101\n#00213:01\n" lines

#define OSU(family, mode, points, object)                                                          \
  "a.osu", family,                                                                                 \
      "osu file format v14\n[General]\nMode:" mode "\n[Metadata]\nTitle:^\n[Difficulty]\n"         \
      "CircleSize:4\n[TimingPoints]\n0,100,4,1,0,100,1,0\n" points                                 \
      "\n[HitObjects]\n0,0,0,1,0\n200,0,900,1,0\n" object "\n"
#define OSU_TAIKO(points, object) OSU (TACTUS_FAMILY_TAIKO, "1", points, object)
#define OSU_MANIA(points, object) OSU (TACTUS_FAMILY_KEYS, "3", points, object)

#define SSC(tags)                                                                                  \
  "a.ssc", TACTUS_FAMILY_KEYS,                                                                     \
      "#TITLE:^;\n#MUSIC:music.wav;\n#BPMS:0=960;\n" tags                                          \
      "#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#NOTES:\n1000\n0200\n,\n0300\n0001\n;\n"

#define TECH(about, events)                                                                        \
  "a.tech", TACTUS_FAMILY_KEYS,                                                                    \
      "{'version':'3','trackMetadata':{'title':'^'},'patterns':[{'patternMetadata':{" about        \
      "}," events "'packedNotes':['Basic|0|0|','Basic|960|1|'],'packedHoldNotes':[],"              \
      "'packedDragNotes':[]}]}"

static const struct
{
  const char *name;
  const char *file_name;
  TactusFamily family;
  const char *text;
} places[] = {
  { "first tempo", TJA ("BPM:@\n", "") },
  { "offset", TJA ("OFFSET:@\nDEMOSTART:@\n", "") },
  { "first scroll", TJA ("HEADSCROLL:@\n", "") },
  { "balloon", TJA ("BALLOON:@\n", "") },
  { "tempo", TJA ("", "#BPMCHANGE @\n") },
  { "beats", TJA ("", "#MEASURE @/4\n") },
  { "beat unit", TJA ("", "#MEASURE 4/@\n") },
  { "tempo and beats", TJA ("", "#BPMCHANGE @\n#MEASURE @/4\n") },
  { "delay", TJA ("", "#DELAY @\n") },
  { "scroll", TJA ("", "#SCROLL @\n") },
  { "upward scroll", TJA ("", "#SCROLL 1+@i\n") },
  { "scroll by beats", TJA ("", "#HBSCROLL\n#BPMCHANGE @\n#SCROLL @\n") },
  { "motion", TJA ("", "#SUDDEN @ @\n#JPOSSCROLL @ @ 1\n") },
  { "first tempo", BMSON ("'init_bpm':@", "", "'y':960") },
  { "resolution", BMSON ("'init_bpm':960,'resolution':@", "", "'y':960") },
  { "position", BMSON ("'init_bpm':960", "", "'y':@") },
  { "length", BMSON ("'init_bpm':960", "", "'y':960,'l':@") },
  { "tempo", BMSON_EVENTS ("'bpm_events':[{'y':720,'bpm':@}]") },
  { "tempo position", BMSON_EVENTS ("'bpm_events':[{'y':@,'bpm':900}]") },
  { "stop", BMSON_EVENTS ("'stop_events':[{'y':720,'duration':@}]") },
  { "scroll", BMSON_EVENTS ("'x_scroll_events':[{'y':720,'rate':@}]") },
  { "bar line", BMSON_EVENTS ("'lines':[{'y':0},{'y':@}]") },
  { "picture",
    BMSON_EVENTS ("'bga':{'bga_header':[{'id':1,'name':'a.png'}],'bga_events':[{'y':@,'id':1}]}") },
  { "tempo", BMS ("#BPM01 @\n#00108:01\n") },
  { "beats", BMS ("#00102:@\n") },
  { "stop", BMS ("#STOP01 @\n#00109:01\n") },
  { "taiko tempo", OSU_TAIKO ("400,@,4,1,0,100,1,0", "") },
  { "taiko beats", OSU_TAIKO ("400,100,@,1,0,100,1,0", "") },
  { "taiko tempo position", OSU_TAIKO ("@,200,4,1,0,100,1,0", "") },
  { "taiko position", OSU_TAIKO ("", "0,0,@,1,0") },
  { "taiko length", OSU_TAIKO ("", "0,0,400,2,0,L|1:1,1,@") },
  { "mania tempo", OSU_MANIA ("400,@,4,1,0,100,1,0", "") },
  { "mania tempo position", OSU_MANIA ("@,200,4,1,0,100,1,0", "") },
  { "mania length", OSU_MANIA ("", "400,0,400,128,0,@:0:0:0:0:") },
  { "offset", SSC ("#OFFSET:@;\n") },
  { "tempo", SSC ("#BPMS:0=960,1=@;\n") },
  { "stop", SSC ("#STOPS:1=@;\n#DELAYS:2=@;\n") },
  { "warp", SSC ("#WARPS:1=@;\n") },
  { "beats", SSC ("#TIMESIGNATURES:0=@=4,4=4=@;\n") },
  { "offset", TECH ("'initBpm':960,'firstBeatOffset':@", "") },
  { "tempo", TECH ("'initBpm':960,'bps':@", "'bpmEvents':[{'pulse':240,'bpm':@}],") },
  { "stop", TECH ("'initBpm':960", "'timeStops':[{'pulse':240,'duration':@}],") },
};

/* 1e-9 and 1e12 are the last that a time map takes. */
static const char *const values[] = { "0",    "-240",  "1e-300", "1e-9",  "0.001", "100000000",
                                      "1e12", "-1e12", "1e300",  "1e999", "nan" };

static void
extreme_free (gpointer data)
{
  TactusTestExtreme *self = data;

  g_free (self->title);
  g_free (self->text);
  g_free (self);
}

GPtrArray *
tactus_test_list_extremes (void)
{
  GPtrArray *extremes = g_ptr_array_new_with_free_func (extreme_free);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    for (guint j = 0; j < G_N_ELEMENTS (values); j++)
      {
        TactusTestExtreme *self = g_new (TactusTestExtreme, 1);
        GString *text = g_string_new (places[i].text);

        self->title = g_strjoin (" ", places[i].name, values[j], NULL);
        self->file_name = places[i].file_name;
        self->family = places[i].family;
        g_string_replace (text, "@", values[j], 0);
        g_string_replace (text, "^", self->title, 0);
        self->text = g_strdelimit (g_string_free (text, FALSE), "'", '"');
        g_ptr_array_add (extremes, self);
      }

  return extremes;
}
