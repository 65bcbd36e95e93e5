/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-hearing.h"
#include "edit/tactus-command.h"
#include "edit/tactus-errand.h"
#include "formats/tactus-format.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-script.h"
#include "support/tactus-test-songs.h"
#include "support/tactus-test-tja.h"

#define N_SONGS 30
#define N_COMMANDS 60

static gboolean
run_command (TactusEditor *editor, gpointer data, GError **error)
{
  const TactusCommand *command = tactus_command_find (data);

  return tactus_command_run (command, editor, command->example, error);
}

static void
count_cb (gpointer count)
{
  ++*(guint *) count;
}

static TactusErrand *
start (TactusEditor *editor, const char *command, guint *n_calls)
{
  return tactus_errand_start (editor, run_command, g_strdup (command), g_free, count_cb, n_calls);
}

static char *
describe (TactusEditor *editor)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  const TactusHistory *history = tactus_editor_get_history (editor);
  g_autofree char *song = tactus_test_describe_song (state->song);

  return g_strdup_printf ("%schart %u, path %u, measures %u to %u, lane %d of %u, %u selected, "
                          "snap %u, sound %u, step %u of %u",
                          song, state->chart, state->path, state->anchor.measure,
                          state->cursor.measure, state->lane, state->lanes->len,
                          state->selection->len, state->snap, state->sound, history->n_done,
                          history->steps->len);
}

static void
note_changes_cb (guint *changes, guint what)
{
  *changes |= what;
}

static void
compare_ways (TactusEditor *direct, TactusEditor *sent, const char *command)
{
  g_autoptr (GError) direct_error = NULL;
  g_autoptr (GError) sent_error = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *found = NULL;
  guint n_calls = 0, direct_changes = 0, sent_changes = 0;
  g_autoptr (TactusErrand) errand = start (sent, command, &n_calls);

  g_signal_connect_swapped (direct, "changed", G_CALLBACK (note_changes_cb), &direct_changes);
  g_signal_connect_swapped (sent, "changed", G_CALLBACK (note_changes_cb), &sent_changes);
  g_assert_cmpint (run_command (direct, (gpointer) command, &direct_error), ==,
                   tactus_errand_finish (errand, &sent_error));
  g_signal_handlers_disconnect_by_data (direct, &direct_changes);
  g_signal_handlers_disconnect_by_data (sent, &sent_changes);

  expected = describe (direct);
  found = describe (sent);
  g_assert_cmpstr (found, ==, expected);
  g_assert_cmphex (sent_changes, ==, direct_changes);
  g_assert_cmpstr (sent_error != NULL ? sent_error->message : NULL, ==,
                   direct_error != NULL ? direct_error->message : NULL);
}

static TactusSong *
make_song (GRand *rand, TactusFamily family)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, family);
  g_autofree char *name = g_strconcat ("song", tactus_format_for_family (family)->extension, NULL);
  g_autofree char *path = tactus_test_write (folder, name, g_bytes_get_data (bytes, NULL),
                                             (gssize) g_bytes_get_size (bytes));

  return tactus_test_load_song (path);
}

static void
test_same_result (void)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (const TactusCommandGroup *group = tactus_command_groups; group->title != NULL; group++)
    for (const TactusCommand *command = group->commands; command->name != NULL; command++)
      g_ptr_array_add (names, (gpointer) command->name);

  for (guint seed = 0; seed < N_SONGS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song =
          make_song (rand, seed % 2 == 0 ? TACTUS_FAMILY_TAIKO : TACTUS_FAMILY_KEYS);
      g_autoptr (TactusEditor) direct = tactus_editor_new (song, 0);
      g_autoptr (TactusEditor) sent = tactus_editor_new (song, 0);

      for (guint i = 0; i < N_COMMANDS; i++)
        compare_ways (direct, sent,
                      i % 5 == 0 ? "select-all"
                                 : names->pdata[g_rand_int_range (rand, 0, (int) names->len)]);
    }

  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
test_waits_to_be_finished (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1200,\n");
  g_autoptr (TactusEditor) editor = tactus_test_play (song, "select-all");
  guint n_calls = 0;
  g_autoptr (TactusErrand) errand = start (editor, "flip-color", &n_calls);

  while (n_calls == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (tactus_errand_wait_until (errand, 0));
  g_assert_true (tactus_editor_get_state (editor)->song == song);
  g_assert_true (tactus_errand_finish (errand, NULL));
  tactus_assert_notes (tactus_editor_get_state (editor)->song, 0, 0, "2@0 1@0.5");

  tactus_editor_undo (editor);
  g_assert_true (tactus_editor_get_state (editor)->song == song);
}

static gboolean
delete_when_told (TactusEditor *editor, gpointer queue, GError **error)
{
  g_async_queue_pop (queue);

  return run_command (editor, "delete", error);
}

static int n_freed;

static void
free_queue (gpointer queue)
{
  g_async_queue_unref (queue);
  g_atomic_int_inc (&n_freed);
}

static void
test_cancel (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1200,\n");
  g_autoptr (TactusEditor) editor = tactus_test_play (song, "select-all");
  g_autoptr (GAsyncQueue) queue = g_async_queue_new ();
  guint n_calls = 0;
  TactusErrand *errand = tactus_errand_start (editor, delete_when_told, g_async_queue_ref (queue),
                                              free_queue, count_cb, &n_calls);

  g_assert_false (tactus_errand_wait_until (errand, g_get_monotonic_time () + 1000));
  tactus_errand_free (errand);
  g_async_queue_push (queue, "go on");

  while (g_atomic_int_get (&n_freed) == 0)
    g_main_context_iteration (NULL, FALSE);

  g_assert_cmpuint (n_calls, ==, 0);
  g_assert_true (tactus_editor_get_state (editor)->song == song);
  g_assert_cmpuint (tactus_editor_get_history (editor)->steps->len, ==, 0);
}

static void
test_overtaken (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1200,\n");
  g_autoptr (TactusEditor) editor = tactus_test_play (song, "select-all");
  guint n_calls = 0;
  g_autoptr (TactusErrand) errand = start (editor, "flip-color", &n_calls);

  g_assert_true (run_command (editor, "toggle-size", NULL));
  g_assert_true (tactus_errand_finish (errand, NULL));

  tactus_assert_notes (tactus_editor_get_state (editor)->song, 0, 0, "4@0 3@0.5");
  g_assert_cmpuint (tactus_editor_get_history (editor)->n_done, ==, 2);
}

static void
test_gesture_begun_meanwhile (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1200,\n");
  g_autoptr (TactusEditor) editor = tactus_test_play (song, "select-all");
  guint n_calls = 0;
  g_autoptr (TactusErrand) errand = start (editor, "flip-color", &n_calls);

  tactus_editor_begin_gesture (editor);
  g_assert_true (tactus_errand_finish (errand, NULL));
  tactus_editor_end_gesture (editor, FALSE);

  tactus_assert_notes (tactus_editor_get_state (editor)->song, 0, 0, "2@0 1@0.5");
}

static gboolean
has_sample (TactusEditor *editor, gpointer data, GError **error)
{
  return tactus_editor_get_sample (editor, 0) != NULL && !tactus_editor_is_loading (editor, 0)
         && tactus_editor_get_sample (editor, 1) == NULL && !tactus_editor_is_loading (editor, 1);
}

static void
test_knows_the_sounds (void)
{
  g_autoptr (TactusSong) song =
      tactus_test_bmson_read ("{'version':'1.0.0','info':{'init_bpm':120},'sound_channels':"
                              "[{'name':'a.wav','notes':[]},{'name':'gone.wav','notes':[]}]}");
  g_autoptr (TactusEditor) editor = tactus_editor_new (song, 0);
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  G_GNUC_UNUSED g_autofree char *path =
      tactus_test_write_audio (folder, "a.wav", TACTUS_TEST_WAV, 44100, 1, (float[]){ 1, 0 }, 2);
  g_autoptr (TactusSoundBank) sounds = tactus_sound_bank_new (folder, TACTUS_FAMILY_KEYS);
  g_autoptr (TactusErrand) errand = NULL;
  guint n_calls = 0;

  tactus_sound_bank_request (sounds, (const char *[]){ "a.wav", "gone.wav", NULL });
  tactus_sound_bank_wait (sounds);
  tactus_editor_set_sound_bank (editor, sounds);

  errand = tactus_errand_start (editor, has_sample, NULL, g_free, count_cb, &n_calls);
  g_assert_true (tactus_errand_finish (errand, NULL));
}

static void
test_which_take_long (void)
{
  g_autofree char *text = tactus_test_tja_repeat ("BPM:120\n#START\n", "1212121212121212,\n", 400);
  g_autoptr (TactusSong) large = tactus_test_tja_read (text, -1);
  g_autoptr (TactusSong) small = tactus_test_tja_read_chart ("1200,\n");
  g_autoptr (TactusEditor) few = tactus_test_play (large, "select-measure");
  g_autoptr (TactusEditor) many = tactus_test_play (large, "select-all");
  g_autoptr (TactusEditor) all_of_few = tactus_test_play (small, "select-all");

  g_assert_true (tactus_command_may_take_long (tactus_command_find ("reverse"), many, NULL));
  g_assert_true (tactus_command_may_take_long (tactus_command_find ("select-all"), few, NULL));
  g_assert_true (
      tactus_command_may_take_long (tactus_command_find ("paste-text"), all_of_few, text));
  g_assert_false (tactus_command_may_take_long (tactus_command_find ("reverse"), few, NULL));
  g_assert_false (tactus_command_may_take_long (tactus_command_find ("put-don"), many, NULL));
  g_assert_false (
      tactus_command_may_take_long (tactus_command_find ("select-all"), all_of_few, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/errand/same-result-as-on-the-spot", test_same_result);
  g_test_add_func ("/errand/waits-to-be-finished", test_waits_to_be_finished);
  g_test_add_func ("/errand/cancel", test_cancel);
  g_test_add_func ("/errand/overtaken-by-another-edit", test_overtaken);
  g_test_add_func ("/errand/outlasts-a-cancelled-gesture", test_gesture_begun_meanwhile);
  g_test_add_func ("/errand/knows-the-sounds", test_knows_the_sounds);
  g_test_add_func ("/errand/which-take-long", test_which_take_long);

  return g_test_run ();
}
