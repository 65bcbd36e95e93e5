/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "support/tactus-test-bmson.h"

#define N_OLD_LANES 18

typedef struct
{
  const char *name;
  const char *info;
  const char *new_hint;
  int lanes[N_OLD_LANES - 6]; /* for x from 6 on; -1 leaves the note out */
} Row;

static const Row rows[] = {
  { "5k", "'mode_hint':'beat-5k'", "ez2-5k", { 0, 10, 1 } },
  { "5k-fp", "'mode_hint':'beat-5k-fp'", "ez2-5k", { 10, 0, 1 } },
  { "7k", "'mode_hint':'beat-7k'", "ez2-7k", { 31, 32, 1, 10 } },
  { "10k-ez2", "'mode_hint':'beat-10k'", "ez2-10k", { 0, 10, 1, -1, -1, 21, 22, 23, 24, 25, 2 } },
  { "10k-spec", "'mode_hint':'beat-10k'", "ez2-10k", { 0, 10, 1, 21, 22, 23, 24, 25, 0, 0, 2 } },
  { "10k-fp", "'mode_hint':'beat-10k-fp'", "ez2-10k", { 10, 0, 1, 21, 22, 23, 24, 25, 10, 0, 2 } },
  { "14k", "'mode_hint':'beat-14k'", "ez2-14k", { 31, 32, 1, 33, 34, 21, 22, 23, 24, 25, 2 } },
  { "no-hint", "'level':1", "ez2-7k", { 31, 32, 1, 10 } },
  { "capitals", "'mode_hint':'BEAT-7K'", "ez2-7k", { 31, 32, 1, 10 } },
  { "other", "'mode_hint':'beat-1k'", "ez2-5k", { 0, 10, 1 } },
  { "other-fp", "'mode_hint':'beat-7k-fp'", "ez2-5k", { 10, 0, 1 } },
  { "other-7k", "'mode_hint':'beat-8k','chart_name':'7StreetMix'", "ez2-7k", { 31, 32, 1, 10 } },
  { "other-10k",
    "'mode_hint':'beat-8k','chart_name':'Club'",
    "ez2-10k",
    { 0, 10, 1, -1, -1, 21, 22, 23, 24, 25, 2 } },
  { "other-14k",
    "'mode_hint':'beat-8k','chart_name':'Space'",
    "ez2-14k",
    { 31, 32, 1, 33, 34, 21, 22, 23, 24, 25, 2 } },
  { "other-14k-fp", "'mode_hint':'beat-14k-fp','chart_name':'Space'", "ez2-14k", { 10, 0, 1 } },
  { "other-ruby", "'mode_hint':'beat-8k','chart_name':'Ruby'", "ez2-ruby", { 0, 10, 1 } },
  { "other-10k-fp",
    "'mode_hint':'beat-14k-fp','chart_name':'Club'",
    "ez2-10k",
    { 10, 0, 1, 21, 22, 23, 24, 25, 10, 0, 2 } },
};

static int
get_new_lane (const Row *row, int x)
{
  return x == 0 ? 0 : x <= 5 ? 10 + x : row->lanes[x - 6];
}

static TactusSong *
read_notes (const char *info, const char *notes)
{
  return tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'init_bpm':120,%s},'sound_channels':[{'name':'a','notes':[%s]}]}",
      info, notes);
}

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (GString) before = g_string_new (NULL);
  g_autoptr (GString) after = g_string_new (NULL);
  g_autoptr (TactusSong) song = NULL;
  g_autofree char *saved = NULL;

  for (int x = 0; x < N_OLD_LANES; x++)
    if (get_new_lane (row, x) >= 0)
      {
        g_string_append_printf (before, ",{'c':false,'l':9,'x':%d,'y':%d}", x, x);
        g_string_append_printf (after, ",{'c':false,'l':9,'x':%d,'y':%d}", get_new_lane (row, x),
                                x);
      }

  song = read_notes (row->info, before->str + 1);
  saved = tactus_test_bmson_save (song);

  g_assert_nonnull (strstr (saved, after->str + 1));
  g_assert_cmpstr (tactus_song_get_text (song, 0, "mode_hint"), ==, row->new_hint);
  g_assert_true (tactus_song_get_chart (song, 0)->converted);
  g_assert_null (tactus_song_get_chart (song, 0)->source);
}

static void
test_says_what_moved (void)
{
  g_autoptr (TactusSong) song = read_notes (
      "'mode_hint':'beat-5k'", "{'x':8,'y':0},{'x':6,'y':0},{'x':40,'y':0},{'x':1,'y':-5}");
  g_autofree char *moved = tactus_test_bmson_remarks (song, "legacy-lanes");
  g_autofree char *lost = tactus_test_bmson_remarks (song, "bmson-read");
  g_autofree char *saved = tactus_test_bmson_save (song);

  g_assert_cmpstr (moved, ==, "The lanes were renumbered for ez2-5k: 1 → 11, 6 → 0, 8 → 1.\n");
  g_assert_nonnull (strstr (lost, "2 notes had no lane in ez2-5k"));
  g_assert_nonnull (strstr (saved, "{'x':11,'y':-5}"));
}

static gboolean
doubts_10k (const char *notes)
{
  g_autoptr (TactusSong) song = read_notes ("'mode_hint':'beat-10k'", notes);
  g_autofree char *remarks = tactus_test_bmson_remarks (song, "legacy-10k-numbering");

  return *remarks != '\0';
}

static void
test_ambiguous_10k (void)
{
  g_assert_true (doubts_10k ("{'x':11,'y':0},{'x':13,'y':0}"));
  g_assert_false (doubts_10k ("{'x':11,'y':0},{'x':14,'y':0}"));
  g_assert_false (doubts_10k ("{'x':11,'y':0},{'x':10,'y':0}"));
  g_assert_false (doubts_10k ("{'x':1,'y':0}"));
}

static void
test_other_modes_stay (void)
{
  g_autoptr (TactusSong) song = read_notes ("'mode_hint':'keyboard-24k'", "{'x':8,'y':0}");
  g_autofree char *saved = tactus_test_bmson_save (song);

  g_assert_nonnull (strstr (saved, "'keyboard-24k'"));
  g_assert_nonnull (strstr (saved, "{'x':8,'y':0}"));
  g_assert_false (tactus_song_get_chart (song, 0)->converted);
  g_assert_cmpuint (tactus_song_get_chart (song, 0)->remarks->len, ==, 0);
}

static void
test_v021 (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'info':{'initBPM':130,'judgeRank':90,'total':300,'mine':1},'lines':[{'y':960,'k':0}],"
      "'bpmNotes':[{'y':240,'v':65}],'stopNotes':[{'y':480,'v':24,'why':'a'}],"
      "'soundChannel':[{'name':'a','notes':[{'x':6,'y':0,'l':0,'c':true}]}],"
      "'bga':{'bgaHeader':[{'ID':1,'name':'p'}],'bgaNotes':[{'ID':1,'y':1}],"
      "'layerNotes':[{'ID':1,'y':2}],'poorNotes':[{'ID':1,'y':3}]},'own':[]}");
  g_autofree char *saved = tactus_test_bmson_save (song);
  g_autofree char *remarks = tactus_test_bmson_remarks (song, "bmson-0.21");

  g_assert_cmpstr (
      saved, ==,
      "{'bga':{'bga_events':[{'id':1,'y':1}],'bga_header':[{'id':1,'name':'p'}],"
      "'layer_events':[{'id':1,'y':2}],'poor_events':[{'id':1,'y':3}]},"
      "'bpm_events':[{'bpm':65,'y':240}],"
      "'info':{'init_bpm':130,'judge_rank':90,'mine':1,'mode_hint':'ez2-7k','resolution':240,"
      "'x_total_v021':300},'lines':[{'y':960}],'own':[],"
      "'sound_channels':[{'name':'a','notes':[{'c':true,'l':0,'x':31,'y':0}]}],"
      "'stop_events':[{'duration':24,'why':'a','y':480}],'version':'1.0.0'}");
  g_assert_cmpstr (remarks, !=, "");
}

/* Members of a 0.21 file's info and root, and a part of the file as saved. */
static const char *const v021_rows[][4] = {
  { "version", "", "", "'version':'1.0.0'" },
  { "soundChannel", "", ",'soundChannel':[{'name':'a','notes':[{'c':false,'l':2,'x':0,'y':1}]}]",
    "'sound_channels':[{'name':'a','notes':[{'c':false,'l':2,'x':0,'y':1}]}]" },
  { "bpmNotes", "", ",'bpmNotes':[{'v':90,'y':5}]", "{'bpm_events':[{'bpm':90,'y':5}]," },
  { "stopNotes", "", ",'stopNotes':[{'v':90,'y':5}]", "'stop_events':[{'duration':90,'y':5}]" },
  { "initBPM", "", "", "'info':{'init_bpm':130,'mode" },
  { "judgeRank", ",'judgeRank':70", "", "130,'judge_rank':70,'mode" },
  { "total", ",'total':300", "", "'resolution':240,'x_total_v021':300}" },
  { "lines-lose-k", "", ",'lines':[{'k':1,'y':960}]", "'lines':[{'y':960}]" },
  { "bgaHeader", "", ",'bga':{'bgaHeader':[{'ID':3,'name':'p'}]}",
    "'bga':{'bga_header':[{'id':3,'name':'p'}]}" },
  { "bgaNotes", "", ",'bga':{'bgaNotes':[{'ID':3,'y':1}]}",
    "'bga':{'bga_events':[{'id':3,'y':1}]}" },
  { "layerNotes", "", ",'bga':{'layerNotes':[{'ID':3,'y':1}]}",
    "'bga':{'layer_events':[{'id':3,'y':1}]}" },
  { "poorNotes", "", ",'bga':{'poorNotes':[{'ID':3,'y':1}]}",
    "'bga':{'poor_events':[{'id':3,'y':1}]}" },
  { "null-hint-and-resolution", ",'mode_hint':null,'resolution':null", "",
    "'mode_hint':'ez2-7k','resolution':240}" },
  { "own-hint-and-resolution", ",'mode_hint':'beat-5k','resolution':96", "",
    "'mode_hint':'ez2-5k','resolution':96}" },
};

static void
test_v021_row (gconstpointer data)
{
  const char *const *row = data;
  g_autoptr (TactusSong) song =
      tactus_test_bmson_read ("{'info':{'initBPM':130%s}%s}", row[1], row[2]);
  g_autofree char *saved = tactus_test_bmson_save (song);

  g_assert_nonnull (strstr (saved, row[3]));
}

static void
test_10k_numbering (void)
{
  for (int x = 8; x <= 11; x++)
    {
      g_autofree char *notes = g_strdup_printf ("{'x':%d,'y':0},{'x':13,'y':1}", x);
      g_autoptr (TactusSong) song = read_notes ("'mode_hint':'beat-10k'", notes);
      g_autofree char *saved = tactus_test_bmson_save (song);

      g_assert_nonnull (strstr (saved, x == 9 || x == 10 ? "{'x':25,'y':1}" : "{'x':23,'y':1}"));
    }
}

static void
test_v021_signs (void)
{
  static const char *const members[] = {
    "},'soundChannel':[]", "},'bpmNotes':[]", "},'stopNotes':[]",
    ",'initBPM':1}",       ",'judgeRank':1}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autoptr (TactusSong) old =
          tactus_test_bmson_read ("{'info':{'mode_hint':'ez2-5k'%s}", members[i]);
      g_autoptr (TactusSong) new =
          tactus_test_bmson_read ("{'version':'1.0.0','info':{'mode_hint':'ez2-5k'%s}", members[i]);

      g_assert_true (tactus_song_get_chart (old, 0)->converted);
      g_assert_false (tactus_song_get_chart (new, 0)->converted);
    }
}

static void
test_v021_overwrites_nothing (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read ("{'info':{'initBPM':1,'init_bpm':2}}");
  g_autofree char *saved = tactus_test_bmson_save (song);

  g_assert_nonnull (strstr (saved, "'initBPM':1,'init_bpm':2"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/bmson/renumbers/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_row);
    }

  for (guint i = 0; i < G_N_ELEMENTS (v021_rows); i++)
    {
      g_autofree char *path = g_strconcat ("/bmson/v021/converts/", v021_rows[i][0], NULL);

      g_test_add_data_func (path, v021_rows[i], test_v021_row);
    }

  g_test_add_func ("/bmson/legacy/x-9-or-10-means-the-specs-10k", test_10k_numbering);
  g_test_add_func ("/bmson/legacy/says-what-moved", test_says_what_moved);
  g_test_add_func ("/bmson/legacy/warns-of-ambiguous-10k", test_ambiguous_10k);
  g_test_add_func ("/bmson/legacy/other-modes-stay", test_other_modes_stay);
  g_test_add_func ("/bmson/v021/renames-every-member", test_v021);
  g_test_add_func ("/bmson/v021/is-known-by-any-old-name", test_v021_signs);
  g_test_add_func ("/bmson/v021/overwrites-nothing", test_v021_overwrites_nothing);

  return g_test_run ();
}
