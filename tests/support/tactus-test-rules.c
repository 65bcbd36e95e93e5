/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#include <string.h>

#include "edit/tactus-editor.h"
#include "formats/bmson/tactus-song-json.h"
#include "model/tactus-song-file.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-tja.h"

#define RATE 44100
#define N_FRAMES ((gint64) 10 * RATE)

typedef struct
{
  const TactusRule *rules;
  const TactusRuleCase *cases;
  guint n_cases;
} Table;

TactusSong *
tactus_test_read_chart_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return *text == '{' ? tactus_test_bmson_read ("%s", text)
                      : tactus_tja_read (bytes, "song.tja", NULL, NULL);
}

TactusSong *
tactus_test_read_with_song_file (const char *folder, const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  TactusSong *song = tactus_test_read_chart_text (
      KEYS_WITH (",'title':'Tide'", "", CHANNEL ("Song.ogg", NOTE (11, 0, 0))));

  g_free (tactus_test_write (folder, TACTUS_SONG_FILE_NAME, json, -1));
  tactus_song_json_load (song, 0, folder);

  return song;
}

/* Its charts, and then its song file. */
static char *
save_keys_as_text (const TactusSong *song)
{
  g_autoptr (GBytes) file = song->file != NULL ? tactus_song_json_write (song->file) : NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < song->charts->len; i++)
    {
      g_autoptr (TactusSong) one = tactus_song_new (TACTUS_FAMILY_KEYS);
      g_autofree char *chart = NULL;

      g_ptr_array_add (one->charts, tactus_chart_ref (tactus_song_get_chart (song, i)));
      chart = tactus_test_bmson_save (one);
      g_string_append (text, chart);
    }

  if (file != NULL)
    g_string_append_len (text, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));

  return g_strdelimit (g_string_free (text, FALSE), "\"", '\'');
}

static char *
save_as_text (const TactusSong *song)
{
  g_autoptr (GBytes) bytes = NULL;

  if (song->family == TACTUS_FAMILY_KEYS)
    return save_keys_as_text (song);

  bytes = tactus_tja_write (song, 0, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
write_silence (const char *folder, const char *name)
{
  static char *contents;
  static gsize length;

  if (contents == NULL)
    {
      g_autofree float *frames = g_new0 (float, N_FRAMES);
      g_autofree char *path =
          tactus_test_write_audio (folder, name, TACTUS_TEST_OGG, RATE, 1, frames, N_FRAMES);

      g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
    }

  g_free (tactus_test_write (folder, name, contents, (gssize) length));
}

static GPtrArray *
filter (const TactusReport *report, const char *rule)
{
  GPtrArray *findings = g_ptr_array_new ();

  for (guint i = 0; i < report->findings->len; i++)
    if (g_str_equal (tactus_report_get_finding (report, i)->rule->name, rule))
      g_ptr_array_add (findings, g_ptr_array_index (report->findings, i));

  return findings;
}

static void
assert_same_notes (const TactusSong *before, const TactusSong *after)
{
  g_assert_cmpuint (after->charts->len, ==, before->charts->len);

  for (guint chart = 0; chart < before->charts->len; chart++)
    for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
      {
        g_autofree char *expected = tactus_test_list_notes (before, chart, path);

        tactus_assert_notes (after, chart, path, expected);
      }
}

static void
assert_undo_restores (const TactusSong *before, const TactusSong *after)
{
  g_autoptr (TactusEditor) editor = tactus_editor_new (before, 0);
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_autofree char *original = save_as_text (before);
  g_autofree char *undone = NULL;

  tactus_editor_apply (editor, "Fix", after, NULL);
  g_assert_true (state->song != before);
  tactus_editor_undo (editor);
  undone = save_as_text (state->song);
  g_assert_cmpstr (undone, ==, original);
}

static void
assert_fix (const TactusReport *report,
            const TactusFix *fix,
            const TactusLintOptions *options,
            const char *expected)
{
  g_autofree char *original = save_as_text (report->song);
  g_autoptr (GPtrArray) fixes = tactus_fixes_list_like (report, fix);
  g_autoptr (TactusSong) song = tactus_fixes_apply (fixes, report->song, NULL);
  g_autoptr (TactusReport) after = tactus_report_new (song, options, NULL);
  g_autoptr (GPtrArray) left = filter (after, fix->finding->rule->name);
  g_autofree char *text = save_as_text (song);
  g_autofree char *untouched = save_as_text (report->song);

  if (song->family == TACTUS_FAMILY_TAIKO || expected == NULL || strstr (text, expected) == NULL)
    g_assert_cmpstr (text, ==, expected);

  g_assert_cmpuint (left->len, ==, 0);
  g_assert_cmpstr (untouched, ==, original);
  assert_undo_restores (report->song, song);

  if (fix->is_safe)
    assert_same_notes (report->song, song);
}

static void
assert_finding (const TactusRuleCase *test,
                const TactusReport *report,
                const TactusFinding *finding,
                const TactusLintOptions *options)
{
  guint n_fixes = test->fixed != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (test->other_fixes); i++)
    n_fixes += test->other_fixes[i] != NULL;

  if (strstr (finding->message, test->message) == NULL)
    g_assert_cmpstr (finding->message, ==, test->message);

  g_assert_cmpuint (finding->line, ==, test->line);
  g_assert_cmpuint (finding->n_fixes, ==, n_fixes);
  g_assert_cmpint (n_fixes > 0 && finding->fixes->is_safe, ==, test->is_safe);

  for (guint i = 0; i < n_fixes; i++)
    assert_fix (report, &finding->fixes[i], options,
                i == 0 ? test->fixed : test->other_fixes[i - 1]);
}

static void
test_case (gconstpointer data)
{
  const TactusRuleCase *test = data;
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  TactusLintOptions options = { .folder = folder,
                                .targets =
                                    test->targets != 0 ? test->targets : TACTUS_TARGETS_ALL };
  g_autoptr (TactusSong) song = NULL;
  g_autoptr (TactusReport) report = NULL;
  g_autoptr (GPtrArray) findings = NULL;

  write_silence (folder, "Song.ogg");
  write_silence (folder, "Drums/kick.ogg");
  song = test->prepare != NULL ? test->prepare (folder, test->text)
                               : tactus_test_read_chart_text (test->text);
  report = tactus_report_new (song, &options, NULL);
  findings = filter (report, test->rule);

  g_assert_cmpuint (findings->len, ==, test->n_findings);
  if (findings->len > 0)
    assert_finding (test, report, g_ptr_array_index (findings, 0), &options);
}

static void
test_every_rule_has_cases (gconstpointer data)
{
  const Table *table = data;

  for (const TactusRule *rule = table->rules; rule->name != NULL; rule++)
    {
      guint n_cases[2] = { 0 };

      for (const TactusRuleCase *test = table->cases; test < table->cases + table->n_cases; test++)
        n_cases[test->n_findings > 0] += g_str_equal (test->rule, rule->name);

      if (n_cases[FALSE] == 0 || n_cases[TRUE] == 0)
        g_test_fail_printf ("%s needs a case where it fires and one where it does not", rule->name);
    }
}

void
tactus_test_add_rule_cases (const TactusRule *rules, const TactusRuleCase *cases, guint n_cases)
{
  g_autofree char *table_path =
      g_strconcat ("/rules/", rules->name, "/and-its-neighbours-have-cases", NULL);
  Table table = { rules, cases, n_cases };

  for (const TactusRuleCase *test = cases; test < cases + n_cases; test++)
    {
      g_autofree char *path = g_strconcat ("/rules/", test->rule, "/", test->behaviour, NULL);

      g_test_add_data_func (path, test, test_case);
    }

  g_test_add_data_func_full (table_path, g_memdup2 (&table, sizeof table),
                             test_every_rule_has_cases, g_free);
}
