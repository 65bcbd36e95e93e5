/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/tactus-command.h"
#include "edit/tactus-new-song.h"
#include "edit/taiko/tactus-branch.h"
#include "edit/taiko/tactus-dan-edit.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-script.h"
#include "support/tactus-test-tja.h"

#define CHART(measures) "#START\n" measures "\n#END\n"
#define PATHS(n, e, m) "#BRANCHSTART p,70,80\n#N\n" n "\n#E\n" e "\n#M\n" m
#define BRANCH(n, e, m) PATHS (n, e, m) "\n#BRANCHEND"
#define SAME(measures) BRANCH (measures, measures, measures)

static const TactusTestCase cases[] = {
  { "branches/make", CHART ("1,\n2, //a\n3,"), "next-measure make-branch expert-path put-don",
    CHART ("1,\n" BRANCH ("2, //a", "1,", "2,") "\n3,") },
  { "branches/range-stops-at-a-bar-line", CHART ("1,\n2,"), "set-snap=1 extend-forward make-branch",
    CHART (SAME ("1,") "\n2,") },
  { "branches/long-notes-stay-whole", "BALLOON:9,4\n" CHART ("1,\n07,\n0,\n81,\n78,"),
    "next-measure next-measure make-branch",
    "BALLOON:9,9,9,4\n" CHART ("1,\n" SAME ("07,\n0,\n81,") "\n78,") },
  { "branches/lists-for-each-path", "BALLOONNOR:9\n" CHART ("78,"), "make-branch",
    "BALLOONNOR:9\nBALLOONEXP:9\nBALLOONMAS:9\n" CHART (SAME ("78,")) },
  { "branches/past-an-open-branch", CHART (PATHS ("1,", "2,", "3,")),
    "!make-branch go-to-end make-branch", CHART (BRANCH ("1,", "2,", "3,") "\n" SAME (",")) },
  { "branches/copies-say-how-they-start", CHART ("1\n#GOGOSTART\n1,"), "make-branch",
    CHART (BRANCH ("1\n#GOGOSTART\n1,",
                   "#GOGOEND\n1\n#GOGOSTART\n1,",
                   "#GOGOEND\n1\n#GOGOSTART\n1,")) },
  { "branches/condition", CHART ("#BRANCHSTART p,1,2 //a\n#N\n1,"),
    "!set-branch-condition=p,1 !set-branch-condition=p,x,2 set-branch-condition=r,5,-1.5",
    CHART ("#BRANCHSTART r,5,-1.5 //a\n#N\n1,") },
  { "branches/copy", "BALLOON:3,4\n" CHART (BRANCH ("78,\n#SCROLL 2", "2, //a\n#SCROLL 3", "78,")),
    "!copy-to-normal copy-to-expert",
    "BALLOON:3,3,4\n" CHART (BRANCH ("78,\n#SCROLL 2", "//a\n78,\n#SCROLL 2", "78,")) },
  { "branches/copy-to-either-end", CHART (PATHS ("1,", "2,", "3,")),
    "expert-path copy-to-normal copy-to-master", CHART (PATHS ("2,", "2,", "2,")) },
  { "branches/missing-paths", CHART ("#BRANCHSTART p,70,80\n#E\n2,\n#SCROLL 2\n#BRANCHEND"),
    "add-missing-paths !add-missing-paths", CHART (SAME ("2,\n#SCROLL 2")) },
  { "branches/dissolve",
    "BALLOON:3,4\n" CHART (BRANCH ("78, //a\n#SCROLL 2", "78,\n#SCROLL 3", "3, //b")),
    "expert-path dissolve-branch !dissolve-branch",
    "BALLOON:4\n" CHART ("//a\n78,\n#SCROLL 3\n//b") },
  { "branches/dissolve-closes-the-one-before",
    CHART (PATHS ("1,", "1,", "1,") "\n" PATHS ("2,", "3,", "4,")), "next-measure dissolve-branch",
    CHART (SAME ("1,") "\n2,") },
  { "branches/tangled", CHART ("#BRANCHSTART p,1,2\n#N\n1,\n#N\n2,"),
    "!dissolve-branch !copy-to-master", CHART ("#BRANCHSTART p,1,2\n#N\n1,\n#N\n2,") },

  { "courses/empty", "LEVEL:9\nBALLOON:3\nSCOREINIT:500\n" CHART ("78,"),
    "!add-course=Oni !add-course=x add-course=easy put-ka",
    "LEVEL:9\nBALLOON:3\nSCOREINIT:500\n" CHART (
        "78,") "\nCOURSE:Easy\nLEVEL:1\nBALLOON:\nSCOREINIT:\n" CHART ("2,") },
  { "courses/timing",
    CHART ("#SCROLL 2\n11\n#BPMCHANGE 90 //a\n11,\n" BRANCH ("1,", "2,", "#GOGOSTART\n3,")),
    "add-timed-course=Hard",
    CHART ("#SCROLL 2\n11\n#BPMCHANGE 90 //a\n11,\n" BRANCH (
        "1,",
        "2,",
        "#GOGOSTART\n3,")) "\nCOURSE:Hard\nLEVEL:1\n" CHART ("0\n#BPMCHANGE "
                                                             "90\n0,\n#GOGOSTART\n,") },
  { "courses/next-closes-the-last", "#START\n1,", "add-next-course",
    CHART ("1,") "\nCOURSE:Hard\nLEVEL:1\n" CHART (",") },
  { "courses/duplicate",
    "BPM:90\nLEVEL:9\nBALLOON:3\n" CHART ("78,") "BPM:80\nCOURSE:0\n" CHART (","),
    "duplicate-course=Edit",
    "BPM:90\nLEVEL:9\nBALLOON:3\n" CHART ("78,") "BPM:80\nCOURSE:0\n" CHART (
        ",") "\nBPM:90\nCOURSE:Edit\nLEVEL:9\nBALLOON:3\n" CHART ("78,") },
  { "courses/sides", "BALLOON:3\n" CHART ("78,") "COURSE:0\n" CHART (","), "add-sides !add-sides",
    "BALLOON:3\n" CHART ("78,") "\nSTYLE:Double\nBALLOON:3\n#START "
                                "P1\n78,\n#END\n\nBALLOON:3\n#START P2\n78,\n#END\n"
                                "COURSE:0\nSTYLE:Single\n" CHART (",") },
  { "courses/delete-keeps-what-is-inherited",
    "//a\nTITLE:b\nOWN:c\nCOURSE:Oni\nLEVEL:9\nBALLOON:3\n" CHART ("1,") "COURSE:Easy\n" CHART (
        "78,"),
    "delete-course !delete-course",
    "//a\nTITLE:b\nOWN:c\nCOURSE:Easy\nLEVEL:9\nBALLOON:3\n" CHART ("78,") },

  { "dan/songs", "TITLE:a,b\nWAVE:a.ogg\n" CHART ("1,"),
    "!set-dan-title=x add-dan-song add-dan-song set-dan-title=c\\ set-dan-wave=d,e.ogg "
    "!set-dan-title=//",
    "TITLE:a,b\nWAVE:a.ogg\n" CHART (
        "#NEXTSONG a\\,b,,,a.ogg,300,120\n1,\n#NEXTSONG c\\ ,,,d\\,e.ogg,300,120\n,") },
  { "dan/short-command", CHART ("#NEXTSONG a //b\n1,"), "set-dan-wave=c.ogg",
    CHART ("#NEXTSONG a,,,c.ogg //b\n1,") },
  { "dan/exams", "EXAM1:g,90,95,m\n" CHART ("#NEXTSONG a\n1,"),
    "add-dan-exam=jb,9,3,l add-dan-exam=c,1,2,m !add-dan-exam=c,1",
    "EXAM1:g,90,95,m\n" CHART ("#NEXTSONG a\nEXAM2:jb,9,3,l\nEXAM3:c,1,2,m\n1,") },
  { "dan/remove", CHART ("#NEXTSONG a //b\nEXAM2:c,1,2,m\n1,\n#NEXTSONG c\nEXAM2:c,3,4,m\n2,"),
    "remove-dan-song", CHART ("//b\n1,\n#NEXTSONG c\nEXAM2:c,3,4,m\n2,") },
};

static void
test_case (gconstpointer data)
{
  const TactusTestCase *edit = data;
  g_autoptr (TactusSong) song = tactus_test_tja_read (edit->before, -1);
  g_autoptr (TactusEditor) editor = tactus_test_play (song, edit->script);

  tactus_assert_tja (tactus_editor_get_state (editor)->song, edit->after);

  tactus_editor_go_to_step (editor, 0);
  tactus_assert_tja (tactus_editor_get_state (editor)->song, edit->before);
}

static void
test_judging (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart (
      "1,\n1,\n#BRANCHSTART p,0,101\n#N\n1,\n" PATHS ("1,", "1,", "1,"));
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (GArray) branches = tactus_branches_list (map);
  const TactusBranch *branch = (TactusBranch *) branches->data;
  g_autofree char *forced = tactus_branch_describe (&branch[0]);
  g_autofree char *usual = tactus_branch_describe (&branch[1]);

  g_assert_cmpfloat (tactus_branch_get_time (branch, map), ==, 4);
  g_assert_cmpfloat (tactus_branch_get_judging_time (branch, map, TACTUS_PATH_NORMAL), ==, 2);
  g_assert_cmpstr (forced, ==, "Always Expert");
  g_assert_cmpstr (usual, ==, "Accuracy: Expert 70, Master 80");
}

static void
test_exams_change_in_place (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read (CHART ("#NEXTSONG a\nEXAM2:c,1,2,m\nEXAM3:c,3,4,m //b\n1,"), -1);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);
  g_autoptr (TactusSong) edited = NULL;

  g_assert_false (tactus_dan_set_field (draft, 0, TACTUS_DAN_SCORE_INIT, "many", NULL));
  g_assert_true (tactus_dan_set_exam (draft, 0, 1, "r, 5, 6, m", NULL));
  tactus_dan_remove_exam (draft, 0, 0);
  edited = tactus_draft_finish (draft, NULL);

  tactus_assert_tja (edited, CHART ("#NEXTSONG a\nEXAM3:r,5,6,m //b\n1,"));
}

static void
test_new_song (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *tagged = tactus_test_write_tagged_audio (folder, "01.flac", "雨//\nRain", "Us");
  g_autofree char *plain =
      tactus_test_write_audio (folder, "My.Song.wav", TACTUS_TEST_WAV, 8000, 1, (float[8]){ 0 }, 8);
  g_autofree char *text = tactus_test_write (folder, "text.ogg", "no audio", -1);
  g_autoptr (TactusSong) from_tags = tactus_song_new_from_audio (tagged, NULL);
  g_autoptr (TactusSong) from_name = tactus_song_new_from_audio (plain, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (tactus_song_get_title (from_tags, 0), ==, "雨／／ Rain");
  g_assert_cmpstr (tactus_song_get_text (from_tags, 0, "SUBTITLE"), ==, "--Us");
  g_assert_cmpstr (tactus_song_get_text (from_tags, 0, "WAVE"), ==, "01.flac");
  g_assert_cmpstr (tactus_song_get_title (from_name, 0), ==, "My.Song");
  g_assert_null (tactus_song_get_text (from_name, 0, "SUBTITLE"));

  g_assert_null (tactus_song_new_from_audio (text, &error));
  g_assert_true (g_str_has_prefix (error->message, "text.ogg: "));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  tactus_test_add_cases ("/", cases, G_N_ELEMENTS (cases), test_case);

  g_test_add_func ("/branches/are-judged-a-measure-early", test_judging);
  g_test_add_func ("/dan/exams-change-in-place", test_exams_change_in_place);
  g_test_add_func ("/new-song/is-named-after-its-audio", test_new_song);

  return g_test_run ();
}
