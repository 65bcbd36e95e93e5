/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "edit/tactus-command.h"
#include "recovery/tactus-drafter.h"
#include "recovery/tactus-recovery.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-saving.h"

#define BMSON                                                                                      \
  "{\"version\":\"1.0.0\",\"info\":{\"mode_hint\":\"ez2-7k\"},"                                    \
  "\"sound_channels\":[{\"name\":\"a.wav\"},{\"name\":\"b.wav\"}]}"

#define FOLDER_VARIABLE "TACTUS_TEST_SONG"
#define COUNT_VARIABLE "TACTUS_TEST_RENAMES"

typedef struct
{
  const char *renames; /* each a sound's index and its new name */
  const char *names[2];
  gboolean has_draft;
} Case;

static const char *const contents[] = { "first", "second" };

static int renames_to_live = -1;

/* Every step of a save ends in a rename. This takes the place of the C library's, in GLib too. */
__attribute__ ((visibility ("default"))) int
rename (const char *from, const char *to) /* NOLINT(readability-inconsistent-*) */
{
  int result = renameat (AT_FDCWD, from, AT_FDCWD, to);

  if (renames_to_live > 0 && --renames_to_live == 0)
    _exit (1);

  return result;
}

static void
save_until_killed (const Case *test)
{
  g_autoptr (TactusDocument) document =
      tactus_document_open (g_getenv (FOLDER_VARIABLE), NULL, NULL);
  TactusEditor *editor = tactus_document_get_editor (document);

  for (const char *at = test->renames; *at != '\0'; at += 2)
    {
      tactus_editor_set_sound (editor, at[0] - '0');
      g_assert_true (tactus_command_run (tactus_command_find ("rename-sound"), editor,
                                         (char[]){ at[1], '\0' }, NULL));
    }
  if (test->has_draft)
    tactus_drafter_close (tactus_drafter_new (document));

  renames_to_live = (int) g_ascii_strtoll (g_getenv (COUNT_VARIABLE), NULL, 10);
  g_assert_true (tactus_test_save (document, NULL, NULL));
}

/* Returns NULL in the process that saves. */
static TactusTestFolder *
interrupt (const Case *test, guint n_renames)
{
  g_autofree char *count = g_strdup_printf ("%u", n_renames);
  TactusTestFolder *folder;

  if (g_test_subprocess ())
    {
      save_until_killed (test);
      return NULL;
    }

  folder = tactus_test_folder_new ();
  g_free (tactus_test_write (folder, "a.wav", contents[0], -1));
  g_free (tactus_test_write (folder, "b.wav", contents[1], -1));
  g_free (tactus_test_write (folder, "one.bmson", BMSON, -1));
  g_free (tactus_test_write (folder, "two.bmson", BMSON, -1));
  g_setenv (FOLDER_VARIABLE, folder, TRUE);
  g_setenv (COUNT_VARIABLE, count, TRUE);
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_stderr ("");

  return folder;
}

static void
assert_holds (const char *folder, const char *name, const char *expected)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = tactus_test_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
save_drafts (void)
{
  g_autoptr (GPtrArray) offered = tactus_recovery_list ();

  for (guint i = 0; i < offered->len; i++)
    {
      g_assert_true (
          tactus_test_save (((TactusRecovery *) offered->pdata[i])->document, NULL, NULL));
      g_assert_true (tactus_recovery_discard (offered->pdata[i], NULL));
    }
}

static void
assert_renamed (const Case *test, const char *folder)
{
  g_autoptr (TactusDocument) document = tactus_document_open (folder, NULL, NULL);
  const TactusSong *song = tactus_editor_get_state (tactus_document_get_editor (document))->song;
  g_autofree char *journals = g_build_filename (g_get_user_state_dir (), "tactus", "saves", NULL);
  g_autoptr (GPtrArray) left = tactus_test_list_tree (journals);
  g_autoptr (GPtrArray) files = tactus_test_list_tree (folder);

  g_assert_cmpuint (left->len, ==, 0);
  g_assert_cmpuint (song->charts->len, ==, 2);
  for (guint sound = 0; sound < G_N_ELEMENTS (contents); sound++)
    {
      assert_holds (folder, test->names[sound], contents[sound]);
      for (guint i = 0; i < song->charts->len; i++)
        g_assert_cmpstr (tactus_chart_get_sound_name (tactus_song_get_chart (song, i), sound), ==,
                         test->names[sound]);
    }

  for (guint i = 0; i < files->len; i++)
    g_assert_false (g_str_has_suffix (files->pdata[i], ".renaming"));
}

static void
test_every_moment (gconstpointer data)
{
  const Case *test = data;
  guint n_renames = test->has_draft ? 0 : 1; /* the first is the journal's own */

  do
    {
      g_autoptr (TactusTestFolder) folder = interrupt (test, ++n_renames);

      if (folder == NULL)
        return;

      save_drafts ();
      assert_renamed (test, folder);
    }
  while (!g_test_trap_has_passed ());

  /* The journal, three moves or more, and two charts. */
  g_assert_cmpuint (n_renames, >, 6);
}

static void
test_later_changes (gconstpointer data)
{
  g_autoptr (TactusTestFolder) folder = interrupt (data, 3);

  if (folder == NULL)
    return;

  g_free (tactus_test_write (folder, "two.bmson", BMSON "\n", -1));
  g_object_unref (tactus_document_open (folder, NULL, NULL));
  assert_holds (folder, "two.bmson", BMSON "\n");
  assert_holds (folder, "b.wav", contents[0]);
}

static void
test_nothing_moved (gconstpointer data)
{
  g_autoptr (TactusTestFolder) folder = interrupt (data, 1);

  if (folder == NULL)
    return;

  g_free (tactus_test_write (folder, "two.bmson", BMSON "\n", -1));
  g_object_unref (tactus_document_open (folder, NULL, NULL));
  assert_holds (folder, "one.bmson", BMSON);
  assert_holds (folder, "a.wav", contents[0]);
  assert_holds (folder, "b.wav", contents[1]);
}

static void
test_replaced_sound (gconstpointer data)
{
  g_autoptr (TactusTestFolder) folder = interrupt (data, 3);

  if (folder == NULL)
    return;

  g_free (tactus_test_write (folder, "b.wav.renaming", "third", -1));
  g_object_unref (tactus_document_open (folder, NULL, NULL));
  assert_holds (folder, "one.bmson", BMSON);
  assert_holds (folder, "a.wav.renaming", contents[0]);
  assert_holds (folder, "b.wav.renaming", "third");
}

static void
test_second_try (gconstpointer data)
{
  g_autoptr (TactusTestFolder) folder = interrupt (data, 3);
  g_autofree char *obstacle = NULL;

  if (folder == NULL)
    return;

  obstacle = tactus_test_write (folder, "a.wav", "in the way", -1);
  g_object_unref (tactus_document_open (folder, NULL, NULL));
  assert_holds (folder, "a.wav", "in the way");
  assert_holds (folder, "one.bmson", BMSON);

  g_assert_no_errno (unlink (obstacle));
  assert_renamed (data, folder);
}

int
main (int argc, char **argv)
{
  static const Case swap = { "0c1a0b", { "b.wav", "a.wav" } };
  static const Case drafted_swap = { "0c1a0b", { "b.wav", "a.wav" }, TRUE };
  static const Case chain = { "1c0b", { "b.wav", "c.wav" } };
  g_autoptr (TactusTestFolder) home = NULL;

  if (g_getenv (FOLDER_VARIABLE) == NULL)
    {
      home = tactus_test_folder_new ();
      g_setenv ("XDG_STATE_HOME", home, TRUE);
    }
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/interrupted/a-swap-is-finished", &swap, test_every_moment);
  g_test_add_data_func ("/interrupted/a-draft-does-not-swap-again", &drafted_swap,
                        test_every_moment);
  g_test_add_data_func ("/interrupted/a-chain-is-finished", &chain, test_every_moment);
  g_test_add_data_func ("/interrupted/a-chart-changed-since-stays", &swap, test_later_changes);
  g_test_add_data_func ("/interrupted/a-sound-changed-since-ends-it", &swap, test_replaced_sound);
  g_test_add_data_func ("/interrupted/before-any-move-nothing-happens", &swap, test_nothing_moved);
  g_test_add_data_func ("/interrupted/what-cannot-be-finished-is-tried-again", &swap,
                        test_second_try);

  return g_test_run ();
}
