/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Kills a program that edits, saves and drafts, at seeded random moments. It notes when it begins
 * each edit. "-m thorough" kills 32 times for each kind of song. */

#include <stdlib.h>

#include "recovery/tactus-drafter.h"
#include "recovery/tactus-recovery.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-kills.h"

#define EDIT_MS 20

typedef struct
{
  TactusTestKillKind kind;
  GRand *rand;
  guint save_odds;
  TactusDocument *document;
  guint n_edits;
} Author;

static const char *program;

static void
saved_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  tactus_document_save_finish (TACTUS_DOCUMENT (object), result, &error);
  g_assert_no_error (error);
}

static gboolean
edit_cb (gpointer user_data)
{
  Author *author = user_data;

  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  tactus_test_kill_edit (author->kind, author->document, ++author->n_edits);

  if (!tactus_document_is_saving (author->document) && author->save_odds > 0
      && g_rand_int_range (author->rand, 0, (int) author->save_odds) == 0)
    tactus_document_save_async (author->document, 0, NULL, saved_cb, NULL);

  return G_SOURCE_CONTINUE;
}

static guint
parse (const char *number)
{
  return (guint) g_ascii_strtoull (number, NULL, 10);
}

/* It ends by itself if the test does not get to kill it. */
static int
be_the_author (char **arguments)
{
  Author author = { parse (arguments[0]), g_rand_new_with_seed (parse (arguments[1])),
                    parse (arguments[2]),
                    tactus_test_kill_open (parse (arguments[0]), arguments[3]) };
  TactusDrafter *drafter = tactus_drafter_new (author.document);

  g_timeout_add (EDIT_MS, edit_cb, &author);
  while (author.n_edits < 120000 / EDIT_MS)
    g_main_context_iteration (NULL, TRUE);

  tactus_drafter_close (drafter);
  return EXIT_FAILURE;
}

static void
kill_once (TactusTestKill *kill)
{
  g_autofree char *kind = g_strdup_printf ("%u", kill->kind);
  g_autofree char *seed = g_strdup_printf ("%d", g_test_rand_int_range (0, G_MAXINT));
  g_autofree char *odds = g_strdup_printf ("%u", kill->save_odds);
  g_autoptr (GSubprocess) child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program,
                                                    "author", kind, seed, odds, kill->path, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  g_autoptr (GPtrArray) offered = NULL;
  gint64 killed;

  g_usleep ((gulong) kill->lifetime_ms * 1000);
  offered = tactus_recovery_list ();
  g_assert_cmpuint (offered->len, ==, 0);

  killed = g_get_monotonic_time ();
  g_subprocess_force_exit (child);
  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (child));

  for (; line != NULL; line = g_data_input_stream_read_line (output, NULL, NULL, NULL))
    {
      gint64 time = g_ascii_strtoll (line, NULL, 10);

      g_array_append_val (kill->times, time);
      g_free (line);
    }

  tactus_test_kill_check (kill, killed);
}

static void
test_kills (gconstpointer data)
{
  TactusTestKillKind kind = GPOINTER_TO_UINT (data);
  guint n_rounds = g_test_thorough () ? 32 : kind < TACTUS_TEST_KILL_NEW_TAIKO ? 3 : 1;

  for (guint i = 0; i < n_rounds; i++)
    {
      g_autoptr (TactusTestKill) kill = tactus_test_kill_new (kind, i);

      kill_once (kill);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (TactusTestFolder) state = NULL;

  if (argc >= 5 && g_str_equal (argv[1], "author"))
    return be_the_author (argv + 2);

  program = argv[0];
  state = tactus_test_folder_new ();
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", state, TRUE);

  g_test_init (&argc, &argv, NULL);
  tactus_test_kills_add ("/recovery/kills", test_kills);

  return g_test_run ();
}
