/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/tactus-field-edit.h"
#include "edit/tactus-new-song.h"
#include "formats/tja/tactus-tja.h"
#include "lint/tactus-diff.h"
#include "lint/tactus-ignored.h"
#include "lint/tactus-issue-list.h"

#define BODY "TITLE:A\r\n#START\r\n1,\r\n#END\r\n"
#define ROLLS(first) "#START\n" first ",\n5001,\n5001,\n#END\nCOURSE:0\n#START\n5001,\n1\n#END\n"

static void
assert_ignoring (const char *before, const char *rule, gboolean is_ignored, const char *after)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (before, strlen (before));
  g_autoptr (TactusSong) song = tactus_tja_read (bytes, "a.tja", NULL, NULL);
  g_autoptr (TactusSong) changed = tactus_ignored_set (song, rule, is_ignored);
  g_autofree char *text = tactus_tja_to_text (changed);
  g_auto (GStrv) names = tactus_ignored_list (changed);

  g_assert_cmpstr (text, ==, after);
  g_assert_cmpint (g_strv_contains ((const char *const *) names, rule), ==, is_ignored);
}

static void
test_ignoring_in_tja (void)
{
  assert_ignoring (BODY, "a", TRUE, "// tactus-ignore: a\r\n" BODY);
  assert_ignoring ("//x\r\n" BODY, "a", TRUE, "//x\r\n// tactus-ignore: a\r\n" BODY);
  assert_ignoring (" //Tactus-Ignore :A ,\r\n" BODY, "b", TRUE, " //Tactus-Ignore : a, b\r\n" BODY);
  assert_ignoring ("//x\r\n//tactus-ignore: a\r\n//y\r\n" BODY, "a", FALSE, "//x\r\n//y\r\n" BODY);
  assert_ignoring ("//tactus-ignore: a b\r\n" BODY "//tactus-ignore: a\r\n" BODY, "a", FALSE,
                   "//tactus-ignore: b\r\n" BODY BODY);
  assert_ignoring ("// not tactus-ignore: a\r\n" BODY, "a", FALSE,
                   "// not tactus-ignore: a\r\n" BODY);
}

static void
test_ignoring_in_keys (void)
{
  g_autoptr (TactusSong) song = tactus_song_new_empty (TACTUS_FAMILY_KEYS);
  g_autoptr (TactusSong) one = tactus_ignored_set (song, "a", TRUE);
  g_autoptr (TactusSong) two = tactus_ignored_set (one, "b", TRUE);
  g_autoptr (TactusSong) restored = tactus_ignored_set (two, "a", FALSE);
  g_auto (GStrv) both = tactus_ignored_list (two);
  g_auto (GStrv) left = tactus_ignored_list (restored);

  g_assert_cmpstrv (both, ((const char *[]){ "a", "b", NULL }));
  g_assert_cmpstrv (left, ((const char *[]){ "b", NULL }));
}

static TactusDiff *
compare (const char *before, const char *after)
{
  g_autoptr (TactusSong) old = tactus_tja_parse (before, NULL, NULL);
  g_autoptr (TactusSong) new = tactus_tja_parse (after, NULL, NULL);

  return tactus_diff_new (old, new);
}

static void
assert_diff (const char *before, const char *after, const char *expected)
{
  g_autoptr (TactusDiff) diff = compare (before, after);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < diff->lines->len; i++)
    {
      const TactusDiffLine *line = &g_array_index (diff->lines, TactusDiffLine, i);

      g_string_append_printf (text, "%u%c%s|", line->number, " -+"[line->kind], line -> text);
    }

  g_assert_cmpstr (text->str, ==, expected);
  g_assert_false (diff->is_cut);
}

static void
test_diff (void)
{
  assert_diff (BODY, BODY, "");
  assert_diff ("", "A:1\n", "1+A:1|");
  assert_diff (BODY, "TITLE:A\r\n#START\r\n2,\r\n#END\r\n", "2 #START|3-1,|3+2,|4 #END|");
  assert_diff ("A:1\nB:1\nC:1\nD:1\nE:1\n", "B:1\nC:1\nD:1\nE:1\nF:1\n",
               "1-A:1|2 B:1|5 E:1|5+F:1|");
}

static void
test_long_diff (void)
{
  g_autoptr (GString) before = g_string_new ("#START\n");
  g_autoptr (GString) after = g_string_new ("#START\n");
  g_autoptr (TactusDiff) diff = NULL;
  guint counts[TACTUS_DIFF_FILE] = { 0 };

  for (guint i = 0; i < 1000; i++)
    {
      g_string_append (before, "1,\n");
      g_string_append (after, "2,\n");
    }

  diff = compare (before->str, after->str);
  for (guint i = 0; i < diff->lines->len; i++)
    counts[g_array_index (diff->lines, TactusDiffLine, i).kind]++;

  g_assert_true (diff->is_cut);
  g_assert_cmpuint (counts[TACTUS_DIFF_REMOVED], ==, 100);
  g_assert_cmpuint (counts[TACTUS_DIFF_ADDED], ==, 100);
}

static void
test_keys_diff (void)
{
  g_autoptr (TactusSong) before = tactus_song_new_empty (TACTUS_FAMILY_KEYS);
  g_autoptr (TactusSong) after = tactus_song_copy (before);
  g_autoptr (TactusDiff) diff = NULL;

  tactus_song_set_member (after, 0, "title", g_variant_new_string ("Other"));
  diff = tactus_diff_new (before, after);

  g_assert_cmpuint (diff->lines->len, ==, 5);
  g_assert_cmpint (g_array_index (diff->lines, TactusDiffLine, 0).kind, ==, TACTUS_DIFF_FILE);
  g_assert_nonnull (
      strstr (g_array_index (diff->lines, TactusDiffLine, 3).text, "\"title\": \"Other\""));
}

/* Of the unended rolls alone. @collapsed may be NULL. */
static TactusIssueList *
list (const char *text, TactusIssueFilter filter, TactusGrouping grouping, const char *collapsed)
{
  g_autoptr (TactusSong) song = tactus_tja_parse (text, NULL, NULL);
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  TactusIssueList *made;

  if (collapsed != NULL)
    g_hash_table_add (keys, (gpointer) collapsed);

  tactus_issue_filter_set_text (&filter, "unended-roll");
  made = tactus_issue_list_new (report, &filter, 1, grouping, keys);
  g_regex_unref (filter.text);

  return made;
}

/* A heading is its count in brackets, and a finding its measure. */
static void
assert_rows (TactusIssueFilter filter,
             TactusGrouping grouping,
             const char *collapsed,
             const char *expected)
{
  g_autoptr (TactusIssueList) made = list (ROLLS ("1"), filter, grouping, collapsed);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < made->rows->len; i++)
    {
      const TactusIssueRowData *row = tactus_issue_list_get_row (made, i);

      if (row->group != NULL)
        g_string_append_printf (text, "[%u]", row->group->findings->len);
      else
        g_string_append_printf (
            text, "%u", tactus_report_get_finding (made->report, row->finding)->measure_number);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_groups_and_filters (void)
{
  TactusIssueFilter all = { 0 };

  assert_rows (all, TACTUS_GROUPING_NONE, NULL, "231");
  assert_rows (all, TACTUS_GROUPING_RULE, NULL, "[3]231");
  assert_rows (all, TACTUS_GROUPING_CHART, NULL, "[2]23[1]1");
  assert_rows (all, TACTUS_GROUPING_CHART, "chart 0", "[2][1]1");
  assert_rows ((TactusIssueFilter){ .only_this_chart = TRUE }, TACTUS_GROUPING_NONE, NULL, "1");
  assert_rows ((TactusIssueFilter){ .hidden_severities = 7 }, TACTUS_GROUPING_SEVERITY, NULL, "");
}

static void
test_rows_follow_edits (void)
{
  TactusIssueFilter all = { 0 };
  g_autoptr (TactusIssueList) fewer = list (ROLLS ("1"), all, TACTUS_GROUPING_CHART, NULL);
  g_autoptr (TactusIssueList) more = list (ROLLS ("5001"), all, TACTUS_GROUPING_CHART, NULL);

  g_assert_cmpuint (tactus_issue_list_follow (more, fewer, 0), ==, 0);
  for (guint row = 1; row < fewer->rows->len; row++)
    g_assert_cmpuint (tactus_issue_list_follow (more, fewer, row), ==, row + 1);

  g_assert_cmpuint (tactus_issue_list_follow (fewer, more, 1), ==, 1);
  g_assert_cmpuint (tactus_issue_list_follow (fewer, more, TACTUS_NO_ROW), ==, TACTUS_NO_ROW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/issues/ignoring/changes-only-its-comment", test_ignoring_in_tja);
  g_test_add_func ("/issues/ignoring/uses-the-song-file-for-keys", test_ignoring_in_keys);
  g_test_add_func ("/issues/diff/shows-changed-lines-and-neighbours", test_diff);
  g_test_add_func ("/issues/diff/a-long-one-shows-both-sides", test_long_diff);
  g_test_add_func ("/issues/diff/shows-bmson-members", test_keys_diff);
  g_test_add_func ("/issues/list/groups-and-filters", test_groups_and_filters);
  g_test_add_func ("/issues/list/rows-follow-edits", test_rows_follow_edits);

  return g_test_run ();
}
