/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-document.h"
#include "edit/tactus-command.h"
#include "edit/tactus-header-edit.h"
#include "formats/tja/tactus-tja-headers.h"
#include "support/tactus-test-tja.h"

#define CHART "#START\n1,\n#END\n"
#define SET "set-header"
#define REMOVE "remove-header"

/* It is run on the first chart. Without a result, it must be refused. */
typedef struct
{
  const char *name;
  const char *before;
  const char *command;
  const char *text;
  const char *after;
} Case;

static const Case cases[] = {
  { "unknown", "TITLE:a\n" CHART, SET, " my_key : a:b", "TITLE:a\nMY_KEY:a:b\n" CHART },
  { "translation", "TITLE:a\n" CHART, SET, "titlezh-tw:b", "TITLE:a\nTITLEZH-TW:b\n" CHART },
  { "stars-past-the-range", "LEVEL:3\n" CHART, SET, "LEVEL:11,5", "LEVEL:11.5\n" CHART },
  { "number-keeps-spelling", "LEVEL:10.50\n" CHART, SET, "LEVEL:10.5", "LEVEL:10.50\n" CHART },
  { "two-at-once", CHART, SET, "SCOREINIT:4,9\nSCOREDIFF:1d",
    "SCOREINIT:4,9\nSCOREDIFF:1d\n" CHART },
  { "exam", CHART, SET, "EXAM2:jb,9,5,l", "EXAM2:jb,9,5,l\n" CHART },
  { "course-author-is-the-songs", CHART CHART, SET, "NOTESDESIGNER3:a",
    "NOTESDESIGNER3:a\n" CHART CHART },
  { "scroll-mode", "#BMSCROLL //a\n" CHART CHART, "set-scroll-mode", "#hbscroll",
    "//a\n#HBSCROLL\n" CHART CHART },
  { "normal-scroll", "#HBSCROLL\n" CHART, "set-scroll-mode", "", CHART },
  { "demo-start", "OFFSET:-1.25\n" CHART, "start-demo-at-cursor", NULL,
    "OFFSET:-1.25\nDEMOSTART:1.25\n" CHART },
  { "remove-keeps-comment", "X:1 //a\n" CHART "X:1\n" CHART, REMOVE, "x", "//a\n" CHART CHART },
  { "remove-spares-later-charts", "LIFE:5\n" CHART CHART, REMOVE, "LIFE", CHART "LIFE:5\n" CHART },
  { "remove-empty", "X:\n" CHART, REMOVE, "X", CHART },
  { "remove-missing", CHART, REMOVE, "X", CHART },
  { "refuses-no-colon", CHART, SET, "" },
  { "refuses-name", CHART, SET, "#END:1" },
  { "refuses-word-for-number", CHART, SET, "SONGVOL:loud" },
  { "refuses-fraction", CHART, SET, "LIFE:1.5" },
  { "refuses-no-tempo", CHART, SET, "BPM:" },
  { "refuses-course", CHART, SET, "COURSE:Extreme" },
  { "refuses-three-scores", CHART, SET, "SCOREINIT:1,2,3" },
  { "refuses-short-exam", CHART, SET, "EXAM1:g,90" },
  { "refuses-all-or-nothing", CHART, SET, "GENRE:a\nBALLOON:1,x" },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TactusSong) song = tactus_test_tja_read (test->before, -1);
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  g_autoptr (GError) error = NULL;
  const char *expected = test->after != NULL ? test->after : test->before;

  tactus_command_run (tactus_command_find (test->command), editor, test->text, &error);
  g_assert_cmpint (error == NULL, ==, test->after != NULL);
  tactus_assert_tja (tactus_editor_get_state (editor)->song, expected);
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==,
                    !g_str_equal (expected, test->before));
}

static void
test_table_is_complete (void)
{
  for (const TactusTjaHeader *header = tactus_tja_headers; header->name != NULL; header++)
    {
      g_autofree char *name = g_strconcat (header->name, header->takes_suffix ? "1" : "", NULL);

      g_assert_nonnull (tactus_header_find (TACTUS_FAMILY_TAIKO, name));
    }
}

static void
test_listing (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_tja_read ("TITLE:a\nSUBTITLEKO:b\nX:1\nX:2\n#HBSCROLL\n" CHART, -1);
  g_autoptr (GPtrArray) titles = tactus_header_list_names (song, 0, TACTUS_GROUP_TRANSLATIONS, 9);
  g_autoptr (GPtrArray) unknown = tactus_header_list_names (song, 0, TACTUS_GROUP_UNKNOWN, 9);

  g_assert_cmpuint (titles->len, ==, 2);
  g_assert_cmpstr (titles->pdata[0], ==, "TITLEKO");
  g_assert_cmpuint (unknown->len, ==, 1);
  g_assert_cmpstr (unknown->pdata[0], ==, "X");
}

static void
test_keys (void)
{
  g_autoptr (TactusDocument) document = tactus_document_new (TACTUS_FAMILY_KEYS);
  TactusEditor *editor = tactus_document_get_editor (document);
  const TactusEditorState *state = tactus_editor_get_state (editor);

  g_assert_true (
      tactus_command_run (tactus_command_find (SET), editor, "Level:12\nartist:7", NULL));
  g_assert_cmpfloat (tactus_song_get_number (state->song, 0, "level", 0), ==, 12);
  g_assert_cmpstr (tactus_song_get_text (state->song, 0, "artist"), ==, "7");
  g_assert_false (tactus_command_run (tactus_command_find (SET), editor, "x_unheard_of:1", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/headers/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/headers/every-known-one-is-described", test_table_is_complete);
  g_test_add_func ("/headers/lists-the-songs-own", test_listing);
  g_test_add_func ("/headers/keys-values-keep-their-types", test_keys);

  return g_test_run ();
}
