/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Kills a program that edits, saves and drafts, at seeded random moments. Each edit puts its number
 * in the title, and the program notes when it made it. "-m thorough" kills 25 times a family. */

#include <stdlib.h>
#include <string.h>

#include "edit/tactus-command.h"
#include "formats/tactus-format.h"
#include "recovery/tactus-drafter.h"
#include "recovery/tactus-recovery.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-songs.h"

#define MAX_LOSS_MS 3000
#define EDIT_MS 20

typedef struct
{
  TactusDocument *document;
  GRand *rand;
  guint n_edits;
  guint save_odds; /* one edit in so many is followed by a save; 0 for none */
  gboolean is_saving;
} Author;

static const char *program;

static void
make_edit (TactusDocument *document, guint number)
{
  g_autofree char *title = g_strdup_printf ("%u", number);

  g_assert_true (tactus_command_run (tactus_command_find ("set-title"),
                                     tactus_document_get_editor (document), title, NULL));
}

static void
saved_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  Author *author = user_data;

  g_assert_true (tactus_document_save_finish (author->document, result, NULL));
  author->is_saving = FALSE;
}

static gboolean
edit_cb (gpointer user_data)
{
  Author *author = user_data;

  make_edit (author->document, ++author->n_edits);
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());

  if (!author->is_saving && author->save_odds > 0
      && g_rand_int_range (author->rand, 0, (int) author->save_odds) == 0)
    {
      author->is_saving = TRUE;
      tactus_document_save_async (author->document, 0, NULL, saved_cb, author);
    }

  return G_SOURCE_CONTINUE;
}

/* It ends by itself if the test does not get to kill it. */
static int
be_the_author (const char *path, guint seed, guint save_odds)
{
  Author author = { tactus_document_open (path, NULL, NULL), g_rand_new_with_seed (seed),
                    .save_odds = save_odds };
  TactusDrafter *drafter = tactus_drafter_new (author.document);

  g_timeout_add (EDIT_MS, edit_cb, &author);
  while (author.n_edits < 120000 / EDIT_MS)
    g_main_context_iteration (NULL, TRUE);

  tactus_drafter_close (drafter);
  return EXIT_FAILURE;
}

static GBytes *
write_song (const TactusSong *song)
{
  return tactus_format_for_family (song->family)->write (song, 0, NULL);
}

static const TactusSong *
get_song (TactusDocument *document)
{
  return tactus_editor_get_state (tactus_document_get_editor (document))->song;
}

/* Returns the number of the last edit in @document, which must be just what that edit made. */
static guint
check_version (TactusDocument *document, const char *original)
{
  g_autoptr (TactusDocument) expected = tactus_document_open (original, NULL, NULL);
  g_autoptr (GBytes) bytes = write_song (get_song (document));
  g_autoptr (GBytes) expected_bytes = write_song (get_song (expected));
  guint number;

  if (g_bytes_equal (bytes, expected_bytes))
    return 0;

  number = (guint) g_ascii_strtoull (tactus_song_get_title (get_song (document), 0), NULL, 10);
  make_edit (expected, number);
  g_bytes_unref (expected_bytes);
  expected_bytes = write_song (get_song (expected));
  g_assert_true (g_bytes_equal (bytes, expected_bytes));

  return number;
}

/* Returns the time of each edit, a line each. */
static GStrv
run_and_kill (const char *path, guint save_odds, gint64 *killed)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *seed = g_strdup_printf ("%d", g_test_rand_int_range (0, G_MAXINT));
  g_autofree char *odds = g_strdup_printf ("%u", save_odds);
  g_autoptr (GSubprocess) child = NULL;
  g_autoptr (GPtrArray) offered = NULL;
  g_autofree char *rest = NULL;
  g_autofree char *output = NULL;
  char first[2] = "";

  child = g_subprocess_launcher_spawn (launcher, NULL, program, "author", path, seed, odds, NULL);
  g_assert_cmpint (g_input_stream_read (g_subprocess_get_stdout_pipe (child), first, 1, NULL, NULL),
                   ==, 1);
  g_usleep ((gulong) g_test_rand_int_range (save_odds > 0 ? 0 : MAX_LOSS_MS, MAX_LOSS_MS * 3 / 2)
            * 1000);

  offered = tactus_recovery_list ();
  g_assert_cmpuint (offered->len, ==, 0);

  *killed = g_get_monotonic_time ();
  g_subprocess_force_exit (child);
  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &rest, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (child));
  output = g_strconcat (first, rest, NULL);

  return g_strsplit (g_strchomp (output), "\n", -1);
}

static void
kill_once (TactusFamily family, guint save_odds)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusTestFolder) spare = tactus_test_folder_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (GBytes) bytes = tactus_test_messy_song (rand, family);
  const char *name = family == TACTUS_FAMILY_KEYS ? "song.bmson" : "song.tja";
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *path = tactus_test_write (folder, name, data, (gssize) size);
  g_autofree char *original = tactus_test_write (spare, name, data, (gssize) size);
  gint64 killed;
  g_auto (GStrv) times = run_and_kill (path, save_odds, &killed);
  g_autoptr (TactusDocument) on_disk = tactus_document_open (path, NULL, NULL);
  g_autoptr (GPtrArray) offered = tactus_recovery_list ();
  gint64 loss_ms = 0;
  guint n_kept;

  g_assert_nonnull (on_disk);
  n_kept = check_version (on_disk, original);

  g_assert_cmpuint (offered->len, <=, 1);
  if (offered->len > 0)
    {
      const TactusRecovery *recovery = offered->pdata[0];
      guint n_drafted;

      g_assert_nonnull (recovery->document);
      n_drafted = check_version (recovery->document, original);
      n_kept = MAX (n_kept, n_drafted);
      g_assert_true (tactus_recovery_discard (recovery, NULL));
    }

  if (n_kept < g_strv_length (times))
    loss_ms = (killed - g_ascii_strtoll (times[n_kept], NULL, 10)) / 1000;

  g_test_message ("oldest lost edit: %d ms", (int) loss_ms);
  g_assert_cmpint (loss_ms, <=, MAX_LOSS_MS);
}

/* Some authors never save, some are always saving, and some save now and then. */
static void
test_kills (gconstpointer family)
{
  static const guint save_odds[] = { 0, 1, 60 };

  for (guint i = 0; i < (g_test_thorough () ? 25 : G_N_ELEMENTS (save_odds)); i++)
    kill_once (GPOINTER_TO_INT (family), save_odds[i % G_N_ELEMENTS (save_odds)]);
}

int
main (int argc, char **argv)
{
  g_autoptr (TactusTestFolder) state = NULL;

  if (argc == 5 && g_str_equal (argv[1], "author"))
    return be_the_author (argv[2], (guint) g_ascii_strtoull (argv[3], NULL, 10),
                          (guint) g_ascii_strtoull (argv[4], NULL, 10));

  program = argv[0];
  state = tactus_test_folder_new ();
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", state, TRUE);

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/recovery/kills/taiko", GINT_TO_POINTER (TACTUS_FAMILY_TAIKO), test_kills);
  g_test_add_data_func ("/recovery/kills/keys", GINT_TO_POINTER (TACTUS_FAMILY_KEYS), test_kills);

  return g_test_run ();
}
