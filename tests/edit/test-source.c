/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "edit/tactus-command.h"
#include "edit/taiko/tactus-source.h"
#include "model/tactus-error.h"
#include "support/tactus-test-tja.h"

#define EASY "COURSE:Easy\n#START\n1000,\n#END\n"
#define ONI(first)                                                                                 \
  "COURSE:Oni\n#START\n" first "#BRANCHSTART p,1,2\n#N\n1,\n#E\n22,\n#M\n3434,\n#END\n"

typedef struct
{
  TactusEditor *editor;
  const TactusEditorState *state;
  TactusSource *source;
} Fixture;

static Fixture
open_bytes (const char *bytes)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read (bytes, -1);
  TactusEditor *editor = tactus_editor_new (song, 0);

  return (Fixture){ editor, tactus_editor_get_state (editor), tactus_source_new (editor) };
}

static void
fixture_clear (Fixture *fixture)
{
  tactus_source_free (fixture->source);
  g_object_unref (fixture->editor);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static void
replace (Fixture *fixture, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (tactus_source_get_text (fixture->source));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  tactus_source_type (fixture->source, text->str);
}

static TactusTextChange
catch_up (Fixture *fixture)
{
  TactusTextChange change;

  g_free (tactus_source_catch_up (fixture->source, &change));

  return change;
}

static void
test_run_is_one_step (void)
{
  g_auto (Fixture) fixture = open_bytes (EASY);
  const TactusHistory *history = tactus_editor_get_history (fixture.editor);

  replace (&fixture, "1000", "10002");
  replace (&fixture, "10002", "100022");
  g_assert_cmpuint (history->n_done, ==, 1);

  tactus_source_end_run (fixture.source);
  replace (&fixture, "22", "223");
  g_assert_cmpuint (history->n_done, ==, 2);

  tactus_editor_undo (fixture.editor);
  catch_up (&fixture);
  replace (&fixture, "22", "224");
  g_assert_cmpuint (history->n_done, ==, 2);
}

static void
test_unchanged_parts_are_shared (void)
{
  g_auto (Fixture) fixture = open_bytes (EASY ONI ("11,\n12,\n") EASY);
  g_autoptr (TactusSong) before = tactus_song_ref (fixture.state->song);
  const TactusChart *old = tactus_song_get_chart (before, 1);
  const TactusChart *new;

  replace (&fixture, "12,", "1,2,");
  new = tactus_song_get_chart (fixture.state->song, 1);

  g_assert_true (fixture.state->song->charts->pdata[0] == before->charts->pdata[0]);
  g_assert_true (fixture.state->song->charts->pdata[2] == before->charts->pdata[2]);
  g_assert_true (new->fields->pdata[0] == old->fields->pdata[0]);
  g_assert_true (tactus_chart_get_measure (new, 0) == tactus_chart_get_measure (old, 0));
  for (guint i = 2; i < tactus_chart_get_n_measures (old); i++)
    g_assert_true (tactus_chart_get_measure (new, i + 1) == tactus_chart_get_measure (old, i));
}

static void
test_edit_changes_its_own_range (void)
{
  g_auto (Fixture) fixture = open_bytes (EASY EASY);
  TactusTextChange change;

  tactus_editor_set_cursor (fixture.editor, TACTUS_POSITION (0, 1, 2));
  g_assert_true (tactus_command_run (tactus_command_find ("put-note"), fixture.editor, NULL, NULL));
  change = catch_up (&fixture);

  g_assert_cmpuint (change.start, ==, strlen ("COURSE:Easy\n#START\n10"));
  g_assert_cmpuint (change.old_end, ==, change.start + 1);
  g_assert_cmpuint (change.new_end, ==, change.start + 1);
}

static void
test_caret_chooses_chart_and_path (void)
{
  g_auto (Fixture) fixture = open_bytes (EASY ONI ("11,\n"));
  const char *text = tactus_source_get_text (fixture.source);
  gsize offset = strstr (text, "3434") + 3 - text;

  tactus_source_go_to (fixture.source, offset);

  g_assert_cmpuint (fixture.state->chart, ==, 1);
  g_assert_cmpint (fixture.state->path, ==, TACTUS_PATH_MASTER);
  g_assert_cmpuint (tactus_source_find (fixture.source, fixture.state->cursor), ==, offset);
}

/* CP932 with the rarer spelling of a character, a byte that does not decode, and mixed line ends.
 */
#define ODD_BYTES(rest) "TITLE:\x91\xbe\x8c\xdb\xed\x40\r\n//\x81\n#START\r" rest

static void
test_odd_bytes_stay (void)
{
  g_auto (Fixture) fixture = open_bytes (ODD_BYTES ("11,\r\n#END"));
  g_autoptr (GBytes) saved = NULL;

  replace (&fixture, ",\r\n#END", "2\n#EN");
  saved = tactus_tja_write (fixture.state->song, 0, NULL);

  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), ODD_BYTES ("112\n#EN"),
                   strlen (ODD_BYTES ("112\n#EN")));
}

static void
test_text_past_a_limit_is_kept (void)
{
  g_auto (Fixture) fixture = open_bytes (EASY);
  g_autofree char *text = tactus_test_tja_repeat ("", "#START\n1,\n", TACTUS_MAX_CHARTS + 1);

  tactus_source_type (fixture.source, text);
  g_assert_cmpstr (tactus_source_get_problem (fixture.source), ==, "more than 1000 charts");
  tactus_assert_tja (fixture.state->song, text);

  g_assert_true (tactus_command_run (tactus_command_find ("put-note"), fixture.editor, NULL, NULL));
  catch_up (&fixture);
  g_assert_true (g_str_has_suffix (tactus_source_get_text (fixture.source), text));
  g_assert_nonnull (tactus_source_get_problem (fixture.source));

  tactus_source_type (fixture.source, text + strlen ("#START\n1,\n"));
  g_assert_null (tactus_source_get_problem (fixture.source));
  g_assert_cmpuint (fixture.state->song->charts->len, ==, TACTUS_MAX_CHARTS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/source/a-run-of-typing-is-one-step", test_run_is_one_step);
  g_test_add_func ("/source/unchanged-parts-are-shared", test_unchanged_parts_are_shared);
  g_test_add_func ("/source/an-edit-changes-its-own-range", test_edit_changes_its_own_range);
  g_test_add_func ("/source/the-caret-chooses-chart-and-path", test_caret_chooses_chart_and_path);
  g_test_add_func ("/source/odd-bytes-stay", test_odd_bytes_stay);
  g_test_add_func ("/source/text-past-a-limit-is-kept", test_text_past_a_limit_is_kept);

  return g_test_run ();
}
